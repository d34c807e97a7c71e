# Model-written.
groups:
  Navigation:
  - {names: [Buy, For sale], role: tab, opposite: Sell, purposes: [find a house to purchase, I want to own a place, browse homes on the market, get on the property ladder]}
  - {names: [Sell, List your home], role: tab, opposite: Buy, purposes: [put my house on the market, find a purchaser for my flat, advertise the place I own, I am ready to part with my property]}
  - {names: [Rent, To let], role: tab, purposes: [find a flat to lease, look for a place as a tenant, browse monthly apartments, I need somewhere for a year]}
  - {names: [Home value, Valuation], role: link, purposes: [what is my house worth, get an estimate for my place, see how much I could get, appraise my property]}
  - {names: [Find an agent, Agents], role: link, icon: users, purposes: [get a professional to represent me, compare local brokers, look for a realtor, browse estate offices nearby]}
  - {names: [Saved homes, Favorites], role: link, icon: heart, purposes: [see the places I liked, open my shortlist, go back to the ones I hearted, review the flats I kept]}
  - {names: [Recently sold, Sold prices], role: link, purposes: [what did the house next door go for, see completed deals nearby, check comparables, look at what buyers really paid]}
  Filters:
  - {names: [Location, City or neighborhood], role: input, icon: map-pin, purposes: [type where I want to live, enter a postcode, search another town, name the district]}
  - {names: [Min price, Price from], role: input, opposite: Max price, purposes: [hide the very cheap ones, set the bottom of my range, enter the least I would spend, only show above a certain cost]}
  - {names: [Max price, Price to], role: input, opposite: Min price, purposes: [hide what I cannot afford, set the top of my budget, enter the most I would spend, only show under a certain cost]}
  - {names: [Bedrooms, Beds], role: dropdown, icon: bed, purposes: [choose how many rooms to sleep in, each child needs their own room, show studios only, I need at least a three-bed]}
  - {names: [Bathrooms, Baths], role: dropdown, icon: bath, purposes: [choose how many showers, we need two toilets, require a second washroom, set the number of loos]}
  - {names: [Property type, Home type], role: dropdown, purposes: [show only bungalows, choose between house and flat, leave out condos, pick the kind of building]}
  - {names: [Floor area, Square footage], role: input, purposes: [enter how big it must be, at least eighty square metres, rule out tiny places, set the living space I need]}
  - {names: [Pets allowed, Pet friendly], role: checkbox, icon: paw-print, purposes: [I have a dog, find landlords who accept cats, my animals are coming with me, only places that take a puppy]}
  - {names: [Parking, Garage], role: checkbox, icon: car, purposes: [I need somewhere for my car, must have a driveway, require an off-street space, only places with room for a vehicle]}
  Results:
  - {names: [Map view, Map], role: button, icon: map, opposite: List view, purposes: [see where they all are, show the homes as pins, browse geographically, plot the results on streets]}
  - {names: [List view, List], role: button, icon: list, opposite: Map view, purposes: [show the homes one under another, scroll through them as rows, get rid of the pins, see results as cards]}
  - {names: [Draw area, Draw boundary], role: button, icon: pencil, opposite: Remove boundary, purposes: [circle the streets I like, outline my own zone, sketch where to look, trace a custom region]}
  - {names: [Remove boundary, Clear area], role: button, opposite: Draw area, purposes: [erase the shape I drew, look beyond my outline, drop the custom zone, stop limiting to those streets]}
  - {names: [Lowest price first, Cheapest], role: item, opposite: Highest price first, purposes: [put the bargains on top, order from least expensive, start with the most affordable, sort by cost ascending]}
  - {names: [Highest price first, Most expensive], role: item, opposite: Lowest price first, purposes: [put the luxury ones on top, order from dearest, start with the mansions, sort by cost descending]}
  - {names: [Save search, Create alert], role: button, icon: bell, purposes: [tell me when new matches come up, remember these criteria, email me fresh listings, keep watching this area]}
  Listing:
  - {names: [Photos, Gallery], role: tab, icon: images, purposes: [see pictures of the place, look at shots of the kitchen, flip through the images, what does it look like]}
  - {names: [Floor plan, Layout], role: tab, purposes: [see how the rooms connect, check the dimensions of each room, show the blueprint, will my sofa fit]}
  - {names: [Virtual tour, 3D walkthrough], role: tab, icon: rotate-3d, purposes: [wander through it online, look around in 360, explore inside without going there, move room to room on screen]}
  - {names: [Price history, Past sales], role: tab, purposes: [has the asking figure been cut, what did the owners pay, see when it last changed hands, track this home's cost over the years]}
  - {names: [Schools, Nearby schools], role: tab, icon: graduation-cap, purposes: [where would my kids study, check the catchment, see local education ratings, is there a good primary close by]}
  - {names: [Commute, Travel time], role: tab, icon: train-front, purposes: [how long to get to work from here, check the journey to my office, is the station close, see the rush hour drive]}
  - {names: [Energy rating, Efficiency certificate], role: link, icon: leaf, purposes: [is it well insulated, will it be costly to heat, see how green the building is, check the EPC]}
  Next steps:
  - {names: [Book a viewing, Request a tour], role: button, icon: calendar-plus, opposite: Cancel viewing, purposes: [go and see it in person, arrange a visit, have someone show me round, set up a showing]}
  - {names: [Cancel viewing, Cancel tour], role: button, opposite: Book a viewing, purposes: [call off my visit, I cannot come to see it, drop the showing, free up my appointment]}
  - {names: [Contact agent, Ask a question], role: button, icon: mail, purposes: [message whoever listed this, find out if it is still available, enquire about the place, get in touch with the broker]}
  - {names: [Make an offer, Place a bid], role: button, opposite: Withdraw offer, purposes: [tell the seller what I will pay, propose a figure, try to buy this one, put in below asking]}
  - {names: [Withdraw offer, Retract bid], role: button, opposite: Make an offer, purposes: [pull out of the purchase, take back my figure, I changed my mind about buying, walk away from the deal]}
  - {names: [Save home, Add to favorites], role: button, icon: heart, opposite: Hide home, purposes: [shortlist this place, I love this one, keep it for later, remember this flat]}
  - {names: [Hide home, Not interested], role: button, icon: eye-off, opposite: Save home, purposes: [never show this place again, rule this one out, take it out of my results, dismiss this flat]}
  Mortgage calculator:
  - {names: [Down payment, Deposit], role: input, purposes: [enter the cash I put in up front, type how much I have saved, put twenty percent in at the start, set my own contribution]}
  - {names: [Interest rate, APR], role: input, purposes: [enter the percentage the bank charges, try it at five percent a year, set the cost of borrowing, use the figure my lender quoted]}
  - {names: [Loan term, Repayment period], role: dropdown, purposes: [pay it off over thirty years, choose how long I borrow for, shorten the mortgage, spread it across more time]}
  - {names: [Fixed rate, Fixed], role: radio, opposite: Variable rate, purposes: [keep my payments the same, lock in the interest, I want no surprises, protect me from rises]}
  - {names: [Variable rate, Adjustable], role: radio, opposite: Fixed rate, purposes: [let the interest follow the market, use a tracker, go with a floating loan, accept payments that may change]}
  - {names: [Get pre-approved, Agreement in principle], role: button, purposes: [find out what a bank will lend me, prove I can get financing, start qualifying for a loan, obtain a lender's letter]}
  Tenant settings:
  - {names: [Autopay, Automatic rent payment], role: switch, purposes: [take the money each month by itself, never be late to my landlord, set up a standing order, stop the recurring debit]}
  - {names: [Request repair, Maintenance request], role: button, icon: wrench, purposes: [the boiler is broken, get the landlord to fix a leak, send a plumber, report damage in my flat]}
  - {names: [Renew lease, Extend tenancy], role: button, opposite: Give notice, purposes: [stay another year, keep living here, sign on for a further term, prolong my contract]}
  - {names: [Give notice, End tenancy], role: button, opposite: Renew lease, purposes: [tell the landlord I am moving out, leave the flat, terminate my contract, vacate next month]}
  - {names: [Add roommate, Add occupant], role: button, icon: user-plus, purposes: [my partner is moving in, put another person on the lease, register a flatmate, share the place with a friend]}
things:
- noun: property
  actions: [View, Save, Book a viewing, Hide]
  columns:
    Address: [14 Larkfen Road, 2B Copperwick Court, 90 Ostler Quay, 7 Mirren Close, 311 Dunlow Avenue, 5 Pellbrook Mews, 48 Harrowgate Rise, 126 Tansy Wharf]
    Type: [Apartment, Townhouse, Detached, Bungalow]
    Bedrooms: [Studio, "2", "3", "5"]
    Price: ["$189,000", "$342,500", "$615,000", "$1,150,000"]
    Status: [New, Reduced, Under offer, Sold]
- noun: tenant
  actions: [Message, View lease, Record payment]
  columns:
    Tenant: [Marta Ellery, Kenji Doyle, Abena Ruiz, Lars Whitcombe, Pilar Novak, Ezra Kimani, Thea Marlin, Vikram Stroud]
    Unit: [1A, 2C, 4B, Garden flat]
    Rent: [$780, "$1,150", "$1,620", "$2,300"]
    Lease ends: [31 Jan, 30 Apr, 31 Aug, Rolling]
