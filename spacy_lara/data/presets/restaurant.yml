# Aspects of restaurant reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
food: [food, dish, menu, dessert, appetizer, sauce, flavor, flavour, portion, delicious, tasty, bland]
drinks: [drink, wine, beer, cocktail, coffee, beverage, martini, margarita, champagne]
service: [service, staff, waiter, waitress, server, waitstaff, hostess, manager, bartender, rude, courteous, reservation]
price: [price, value, money, cost, expensive, cheap, overpriced, inexpensive, affordable, pricey, bargain]
ambience: [ambience, ambiance, atmosphere, decor, music, interior, vibe, cozy, cosy, noisy, romantic, patio]
location: [location, neighborhood, neighbourhood, parking, downtown, subway]
