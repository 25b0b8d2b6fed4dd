# Aspects of airline reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
seat: [seat, legroom, leg room, recline, armrest, headrest, cramped, cushion, flat bed]
service: [service, crew, staff, attendant, stewardess, steward, purser, rude, courteous, helpful]
food: [food, meal, snack, drink, beverage, breakfast, lunch, dinner, wine, coffee, menu, catering]
entertainment: [entertainment, movie, film, screen, ife, tv, headphones, wifi, wi-fi, "-security screening"]
punctuality: [punctuality, delay, late, on-time, cancelled, schedule, rescheduled, missed connection]
airport: [check-in, boarding, gate, lounge, terminal, queue, counter, "-on board"]
baggage: [baggage, luggage, bag, suitcase, carry-on, carousel]
value: [value, price, fare, money, cost, expensive, cheap, overpriced, fee, affordable]
