# Aspects of hotel reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
room: [room, bed, bedroom, bathroom, suite, shower, pillow, mattress, furniture, spacious, air conditioning, "-room service"]
cleanliness: [clean, cleanliness, dirty, spotless, filthy, stain, dust, mould, mold, smell, immaculate, hygiene]
location: [location, neighbourhood, neighborhood, downtown, central, station, subway, airport, nearby, distance, walk, "-walk-in"]
service: [service, staff, reception, receptionist, front desk, concierge, manager, check-in, helpful, rude, courteous, porter]
food: [food, breakfast, dinner, lunch, buffet, meal, menu, coffee, chef, delicious, tasty]
value: [value, price, money, cost, expensive, cheap, overpriced, bargain, affordable, pricey, worth, fee]
facilities: [facilities, pool, gym, wifi, wi-fi, internet, parking, spa, sauna, elevator, fitness center, business center]
