# Aspects of consumer product reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
quality: [quality, durability, sturdy, flimsy, material, workmanship, broke, defective, well-made, "-sound quality", "-picture quality"]
performance: [performance, speed, power, efficient, accurate, accuracy, battery, sound quality, picture quality]
ease_of_use: [easy, instructions, setup, set-up, install, assembly, intuitive, user-friendly, confusing, complicated]
design: [design, color, colour, style, stylish, size, shape, weight, sleek, bulky]
price: [price, value, money, cost, expensive, cheap, overpriced, bargain, affordable, inexpensive, worth]
delivery: [delivery, shipping, shipment, packaging, courier, arrived]
support: [customer service, customer support, tech support, warranty, refund, seller, helpline]
