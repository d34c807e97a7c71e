# Model-written.
groups:
  Route:
  - {names: [Pickup, From], role: input, opposite: Destination, purposes: [say where to collect me, enter my starting address, set where the trip begins, have the car come to the hotel]}
  - {names: [Destination, Where to, Drop-off], role: input, opposite: Pickup, purposes: [say where I am going, enter the address to take me, set where the trip ends, go to the airport]}
  - {names: [Current location], role: button, icon: locate, purposes: [start from where I am standing, find me by GPS, use my position, put the pin right here]}
  - {names: [Add stop], role: button, icon: plus, opposite: Remove stop, purposes: [go via the pharmacy, collect a friend on the way, include another address, make a detour first]}
  - {names: [Remove stop], role: button, icon: x, opposite: Add stop, purposes: [skip the pharmacy after all, go straight there, delete the middle address, drop the detour]}
  - {names: [Saved places], role: link, icon: star, purposes: [pick one of my usual addresses, store the gym's address, manage home and work, see my favourite spots]}
  - {names: [Now], role: radio, opposite: Later, purposes: [leave right away, get a car immediately, travel as soon as possible, be collected at once]}
  - {names: [Later, Schedule], role: radio, icon: clock, opposite: Now, purposes: [book for tomorrow morning, reserve a car in advance, choose a future time, be collected at six]}
  Ride options:
  - {names: [Economy, Standard], role: radio, opposite: Premium, purposes: [take an ordinary car, get the basic affordable ride, choose the everyday option, keep the fare low]}
  - {names: [Premium, Executive], role: radio, opposite: Economy, purposes: [take a luxury car, get a high-end ride, travel in business class, pay more for comfort]}
  - {names: [XL, Van], role: radio, purposes: [get a car for six people, fit lots of luggage, order a bigger vehicle, take the whole group]}
  - {names: [Shared, Pool], role: radio, purposes: [ride with other passengers, travel with strangers to save money, take one seat only, join people going my way]}
  - {names: [Electric], role: radio, icon: leaf, purposes: [get a zero-emission car, choose the green option, ride in an EV, avoid petrol vehicles]}
  - {names: [Wheelchair accessible], role: checkbox, icon: accessibility, purposes: [get a vehicle with a ramp, travel in my mobility chair, request step-free boarding, order an adapted car]}
  - {names: [Child seat], role: checkbox, icon: baby, purposes: [travel safely with my toddler, ask for a booster, bring a baby along, get a restraint for my kid]}
  - {names: [Pet friendly], role: checkbox, icon: paw-print, purposes: [bring my dog, take the cat to the vet, find a driver who accepts animals, travel with a puppy]}
  - {names: [Switch rider, For someone else], role: dropdown, purposes: [order a car for my mother, book on behalf of a guest, change who is travelling, send a taxi to a friend]}
  - {names: [Note for driver], role: input, purposes: [add the gate code to my booking, say I will be at the side door, leave pickup instructions, describe what I am wearing]}
  - {names: [Request, Book, Confirm], role: button, opposite: Cancel ride, purposes: [order the car, get me a taxi, send a driver over, go ahead with this trip]}
  During the trip:
  - {names: [Cancel ride], role: button, opposite: Request, purposes: [call off the car, say I no longer need a taxi, drop this booking, tell the driver not to come]}
  - {names: [Call], role: button, icon: phone, purposes: [phone the driver, ring to say where I am, speak to the person collecting me, dial the cab]}
  - {names: [Message, Chat], role: button, icon: message-circle, purposes: [text the driver, write that I am two minutes away, send a quick line to the cab, type a reply to him]}
  - {names: [Share trip], role: button, icon: share-2, opposite: Stop sharing, purposes: [let my partner follow the ride, send my arrival time to a friend, show family where I am, give someone a live tracking link]}
  - {names: [Stop sharing], role: button, opposite: Share trip, purposes: [turn off the live tracking link, hide my location from friends, end my partner's view of the ride, make the journey private again]}
  - {names: [Emergency, SOS], role: button, icon: siren, purposes: [get help as I feel unsafe, contact the police, raise the alarm, summon an ambulance]}
  - {names: [Driver details], role: link, purposes: [check the number plate, see who is picking me up, find the car's colour and model, look at his photo and rating]}
  Payment:
  - {names: [Payment method], role: dropdown, icon: credit-card, purposes: [use a different card, pay in cash, choose how I am charged, switch to my wallet balance]}
  - {names: [Business], role: radio, icon: briefcase, opposite: Personal, purposes: [charge this to my company, mark it as a work trip, put it on expenses, use my employer's account]}
  - {names: [Personal], role: radio, opposite: Business, purposes: [pay for this myself, mark it as a private trip, keep it off expenses, use my own account]}
  - {names: [Promo code], role: input, icon: tag, purposes: [apply a discount, enter my voucher, get money off the ride, use a coupon]}
  - {names: [Split fare], role: button, purposes: [share the cost with friends, divide the price between us, ask others to pay their part, go halves on the taxi]}
  - {names: [Fare breakdown], role: link, purposes: [see why it costs this much, check the tolls and fees, understand the price, view the surge charge]}
  - {names: [Tip], role: button, purposes: [give the driver something extra, add a gratuity, thank her with a few dollars, pay a bit more for good service]}
  After the trip:
  - {names: [Rate], role: button, icon: star, purposes: [give the driver five stars, score this journey, say how the ride went, leave my feedback]}
  - {names: [Trips, Activity], role: link, icon: history, purposes: [see my past rides, find last Friday's journey, list where I have been, check my earlier bookings]}
  - {names: [Receipt], role: button, icon: receipt, purposes: [get proof of payment, download the invoice, email me the bill, save a PDF for my records]}
  - {names: [Rebook], role: button, purposes: [take the same trip again, repeat yesterday's journey, reuse this route, order another ride like this]}
  - {names: [Lost item], role: link, purposes: [say I left my phone in the car, get my bag back, report forgotten belongings, ask if my keys were found]}
  - {names: [Dispute fare], role: link, purposes: [say I was overcharged, ask for a refund, challenge the cancellation fee, complain about the price]}
  Driving:
  - {names: [Go online], role: button, opposite: Go offline, purposes: [start receiving ride requests, begin my driving shift, make myself available, look for passengers]}
  - {names: [Go offline], role: button, opposite: Go online, purposes: [stop receiving ride requests, end my driving shift, make myself unavailable, finish work for the day]}
  - {names: [Accept], role: button, icon: check, opposite: Decline, purposes: [take this job, agree to collect the passenger, say yes to the request, claim this fare]}
  - {names: [Decline], role: button, opposite: Accept, purposes: [pass on this job, refuse this passenger, say no to the request, skip this fare]}
  - {names: [Earnings], role: link, icon: wallet, purposes: [see how much I made today, check my weekly income, view my driving pay, total my fares and tips]}
things:
- noun: trip
  actions: [Receipt, Rebook, Rate, Get help]
  columns:
    Destination: [Airport Terminal 2, Central Station, Elm Street Clinic, Harbour Hotel, City Stadium, Northgate Mall]
    Date: [Today, Yesterday, 12 Mar, 27 Feb]
    Fare: [$8.40, $15.10, $42.00]
- noun: saved place
  actions: [Ride here, Edit, Remove]
  columns:
    Name: [Home, Work, Gym, School, Dentist, Grandma]
    Address: [14 Alder Road, 220 Foundry Lane, 5 Quay Street, 81 Birch Avenue]
