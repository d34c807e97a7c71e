# Model-written.
groups:
  Navigation:
  - {names: [Flights], role: tab, icon: plane, purposes: [find plane tickets, I want to fly somewhere, look up airfares, compare airlines]}
  - {names: [Hotels, Stays], role: tab, icon: bed, purposes: [find somewhere to sleep, look for accommodation, get a room for the night, browse lodging]}
  - {names: [Car rental, Car hire], role: tab, icon: car, purposes: [get a vehicle for the week, I want to drive while there, find some wheels, reserve an SUV]}
  - {names: [Things to do, Attractions], role: tab, icon: ticket, purposes: [find tours, get museum tickets, browse sightseeing, plan an excursion]}
  - {names: [My trips, Bookings], role: link, icon: luggage, purposes: [see what I have reserved, open my itinerary, find my upcoming holiday, look up my confirmation]}
  - {names: [Rewards, Miles], role: link, icon: award, purposes: [check my loyalty points, see my frequent flyer tier, what perks have I earned, spend my points]}
  Search flights:
  - {names: [From, Origin, Leaving from], role: input, opposite: To, purposes: [type where I start, enter my home airport, say which city I take off in, set where the journey begins]}
  - {names: [To, Destination, Going to], role: input, opposite: From, purposes: [type where I am headed, enter the arrival airport, say which city I land in, set where the journey ends]}
  - {names: [Departure date, Depart], role: input, opposite: Return date, purposes: [pick when I leave, choose the outbound day, set off on the fifth, say when I fly out]}
  - {names: [Return date, Return], role: input, opposite: Departure date, purposes: [pick when I come home, choose the inbound day, get back on the twelfth, say when I fly back]}
  - {names: [Round trip], role: radio, opposite: One way, purposes: [go there and back, include the flight home, book both directions, I need a return ticket]}
  - {names: [One way], role: radio, opposite: Round trip, purposes: [I am not coming back, just the outbound leg, get a single ticket, no flight home]}
  - {names: [Passengers, Travelers], role: dropdown, purposes: [say how many are flying, two adults and a child, add an infant, set the size of our party]}
  - {names: [Cabin class, Cabin], role: dropdown, purposes: [fly business, stick to economy, look at premium fares, choose the level of comfort]}
  - {names: [Swap airports, Swap], role: button, icon: arrow-left-right, purposes: [reverse the route, flip the two cities, I entered them backwards, go the other direction]}
  Filters:
  - {names: [Nonstop, Direct flights only], role: checkbox, purposes: [no layovers, avoid changing planes, skip connections, get there in one hop]}
  - {names: [Airlines, Carriers], role: dropdown, purposes: [choose who I fly with, exclude budget operators, stick to one alliance, pick the company]}
  - {names: [Flexible dates], role: checkbox, purposes: [give or take three days, I can go whenever is cheapest, check nearby days too, my schedule is loose]}
  - {names: [Free cancellation, Refundable], role: checkbox, purposes: [only ones I can back out of, money back if plans change, no penalty for dropping it, hide locked-in rates]}
  - {names: [Track prices, Price alert], role: switch, icon: bell, purposes: [tell me if the fare drops, watch this route, ping me when it is cheaper, monitor the cost]}
  - {names: [Max duration], role: slider, purposes: [nothing longer than ten hours, limit the journey time, hide marathon itineraries, cap how long it takes]}
  Stay:
  - {names: [Check-in date], role: input, opposite: Check-out date, purposes: [pick my first night, say when I arrive at the hotel, set the start of my stay, choose when I get the keys]}
  - {names: [Check-out date], role: input, opposite: Check-in date, purposes: [pick my last morning, say when I leave the hotel, set the end of my stay, choose when I hand back the keys]}
  - {names: [Breakfast included], role: checkbox, purposes: [I want a morning meal, get bed and board, with food when I wake up, come with the buffet]}
  - {names: [Pet friendly, Pets allowed], role: checkbox, purposes: [I am bringing my dog, places that take animals, my cat comes too, find rooms that welcome a puppy]}
  - {names: [Special requests], role: input, purposes: [ask for a quiet room, tell them we need a crib, write a note to the property, mention we arrive late]}
  - {names: [Reserve, Book now], role: button, opposite: Cancel booking, purposes: [I will take this room, lock it in, secure my stay, hold this place for me]}
  Manage booking:
  - {names: [Online check-in, Check in], role: button, purposes: [confirm I am flying tomorrow, skip the airport desk, register for my flight, tell the airline I am coming]}
  - {names: [Boarding pass], role: button, icon: qr-code, purposes: [show the code for the gate, get what I scan at security, put my ticket in my wallet, pull up the barcode]}
  - {names: [Choose seat, Seat map], role: button, icon: armchair, purposes: [get a window, sit next to my partner, pick an aisle spot, decide where I sit]}
  - {names: [Add baggage, Add bags], role: button, opposite: Remove baggage, purposes: [bring a suitcase, buy hold luggage, I need more kilos, pay for my skis]}
  - {names: [Remove baggage], role: button, opposite: Add baggage, purposes: [drop the suitcase, I will go with carry-on only, take the hold luggage off, travel light after all]}
  - {names: [Change flight, Rebook], role: button, purposes: [go on a different day, switch to a later plane, reschedule my journey, move my ticket]}
  - {names: [Cancel booking], role: button, opposite: Reserve, purposes: [call off the trip, I am no longer going, void my reservation, give up my ticket]}
  - {names: [Flight status], role: link, purposes: [is my plane on time, check for delays, which gate is it, has it landed]}
  Traveler preferences:
  - {names: [Passport number], role: input, purposes: [enter my travel document ID, type the code on my photo page, fill in my border papers, give my identity document digits]}
  - {names: [Frequent flyer number, Loyalty number], role: input, purposes: [enter my airline membership, get miles credited to me, type my club ID, link my points account]}
  - {names: [Meal preference], role: dropdown, purposes: [order vegetarian on board, I eat kosher, choose my in-flight food, ask for gluten free]}
  - {names: [Special assistance, Accessibility needs], role: checkbox, purposes: [I need a wheelchair, get help through the airport, arrange support for a disability, I have reduced mobility]}
  - {names: [Travel insurance, Trip protection], role: checkbox, purposes: [cover me if I get sick, add a policy for mishaps, be compensated for lost luggage, buy medical cover abroad]}
  - {names: [Emergency contact], role: input, purposes: [say who to call if something happens, enter my next of kin, give my wife's phone for accidents, name someone back home]}
things:
- noun: flight
  actions: [Select, Details, Track price]
  columns:
    Flight: [QV 204, QV 918, ZL 77, ZL 1306, XN 452, XN 89, YB 630, YB 2115]
    Route: [Lisbon to Oslo, Denver to Lima, Seoul to Perth, Cairo to Rome]
    Departs: ["06:15", "10:40", "15:05", "22:30"]
    Stops: [Nonstop, 1 stop, 2 stops, Overnight layover]
    Fare: [$129, $348, $612, $940]
- noun: hotel
  actions: [Reserve, Save, View rooms, Show on map]
  columns:
    Hotel: [The Saltmarsh Inn, Casa Verdana, Hotel Miravel, Pinecrest Lodge, Quayside Suites, The Old Granary, Villa Ondine, Lantern House]
    Area: [Old town, Beachfront, Near airport, City center]
    Rating: ["7.8", "8.4", "9.1", "9.6"]
    Per night: [$74, $118, $205, $390]
