# Model-written.
groups:
  Find events:
  - {names: [Search], role: input, icon: search, purposes: [look up a band, find a show by name, see if a comedian is touring, type the team I want to watch]}
  - {names: [Location, City], role: dropdown, icon: map-pin, purposes: [see what is on near me, change the town, browse gigs somewhere else, limit events to my area]}
  - {names: [Dates, When], role: dropdown, icon: calendar, purposes: [see what is on this weekend, pick the night I am free, show events in July, choose a day to go]}
  - {names: [Category], role: dropdown, purposes: [show only concerts, browse theatre, filter to sport, choose the kind of event]}
  - {names: [Follow], role: button, opposite: Unfollow, purposes: [hear when this artist tours, get updates from the organiser, track this performer, be told about their new shows]}
  - {names: [Unfollow], role: button, opposite: Follow, purposes: [stop updates about this artist, drop this organiser, quit tracking the performer, no more news of their shows]}
  - {names: [Line-up], role: tab, purposes: [see who is playing, check the support acts, list the performers, find the headliner]}
  - {names: [Venue info], role: tab, purposes: [see how to get there, check the bag policy, find parking at the arena, read about the building]}
  - {names: [Join waitlist], role: button, opposite: Leave waitlist, purposes: [tell me if seats free up, queue for the sold-out show, get in line for returns, put my name down for a place]}
  - {names: [Leave waitlist], role: button, opposite: Join waitlist, purposes: [take my name out of the queue, stop waiting for returns, give up my place in line, cancel alerts for freed seats]}
  Buying:
  - {names: [Get tickets, Buy], role: button, icon: ticket, purposes: [book for this show, start purchasing seats, go to this concert, secure entry to the match]}
  - {names: [Increase, Add one], role: button, icon: plus, opposite: Decrease, purposes: [get one more ticket, raise the quantity, bring an extra person, make it three instead of two]}
  - {names: [Decrease, Remove one], role: button, icon: minus, opposite: Increase, purposes: [get one fewer ticket, lower the quantity, drop a person from the order, make it two instead of three]}
  - {names: [Ticket type], role: dropdown, purposes: [choose adult or child, get the student rate, pick a day pass, select a concession]}
  - {names: [Seat map, Choose seats], role: button, purposes: [pick where I sit, see the hall plan, select a row myself, find two places by the aisle]}
  - {names: [Best available], role: button, purposes: [let the system pick my seats, give me the closest free spots, assign good places automatically, find the top remaining seats]}
  - {names: [Standing, General admission], role: radio, opposite: Seated, purposes: [be on the floor, get entry without a seat, go in the pit, stay on my feet near the stage]}
  - {names: [Seated, Reserved seating], role: radio, opposite: Standing, purposes: [have my own chair, sit down for the show, get a numbered place, watch from the tiers]}
  - {names: [Max price], role: slider, purposes: [hide expensive seats, stay under fifty, set my budget, limit the cost per ticket]}
  - {names: [Accessible seating], role: checkbox, icon: accessibility, purposes: [find a wheelchair space, show step-free places, book with a carer, get seats for disabled guests]}
  - {names: [Presale code], role: input, purposes: [unlock early access, enter my fan club password, buy before the public, use my priority booking key]}
  - {names: [Promo code], role: input, purposes: [apply a discount, enter my voucher, get money off the order, use a coupon]}
  - {names: [Ticket protection], role: checkbox, purposes: [insure my booking, be covered if I fall ill, add cancellation cover, pay extra in case I cannot go]}
  - {names: [Pay, Place order], role: button, opposite: Request refund, purposes: [complete the purchase, charge my card, confirm these seats, finish checking out]}
  My tickets:
  - {names: [Show ticket, View barcode], role: button, icon: qr-code, purposes: [bring up my QR at the door, display my entry pass, get the code for scanning, present my admission]}
  - {names: [Add to wallet], role: button, icon: wallet, purposes: [store the pass on my phone, keep it with my mobile cards, put the ticket on my watch, have it ready offline on my handset]}
  - {names: [Print, Download PDF], role: button, icon: printer, purposes: [get a paper copy, save the tickets as a file, make a hard copy to bring, run off my passes at home]}
  - {names: [Transfer], role: button, opposite: Cancel transfer, purposes: [send a ticket to my friend, give my seat to someone, pass this to another account, forward one to my sister]}
  - {names: [Cancel transfer], role: button, opposite: Transfer, purposes: [take back the ticket I sent, stop the handover, reclaim the seat from my friend, undo sending it to the wrong person]}
  - {names: [Sell, Resell], role: button, opposite: Remove listing, purposes: [offer my spare to other fans, put my seats on the market, find a buyer for these, list the ticket at face value]}
  - {names: [Remove listing], role: button, opposite: Sell, purposes: [take my seats off the market, stop offering my spare, keep the ticket after all, withdraw it from resale]}
  - {names: [Exchange], role: button, purposes: [swap for a different night, change to the matinee, move my booking to another date, trade these for other seats]}
  - {names: [Request refund], role: button, opposite: Pay, purposes: [get my money back, cancel the booking and be repaid, claim for the postponed show, return my tickets for cash]}
  - {names: [Add to calendar], role: button, icon: calendar-plus, purposes: [put the show in my diary, save the date, block the evening in my schedule, download the ICS file]}
  Organiser:
  - {names: [Create event], role: button, purposes: [set up my own gig, list a new workshop, host something and sell entry, add our festival]}
  - {names: [Capacity], role: input, purposes: [limit how many can come, set the total places, cap attendance at two hundred, enter the room's maximum]}
  - {names: [Attendees, Guest list], role: tab, icon: users, purposes: [see who is coming, look up a buyer, list everyone registered, view the names for the door]}
  - {names: [Check in], role: button, opposite: Undo check-in, purposes: [admit this guest, mark them as arrived, let this person through the door, record their attendance]}
  - {names: [Undo check-in], role: button, opposite: Check in, purposes: [mark them as not arrived, reverse a mistaken scan, make the ticket unused again, clear their attendance]}
  - {names: [Pause sales], role: button, opposite: Resume sales, purposes: [stop people buying for now, put bookings on hold, close the box office temporarily, halt new orders]}
  - {names: [Resume sales], role: button, opposite: Pause sales, purposes: [let people buy again, reopen bookings, put tickets back on offer, accept new orders again]}
  - {names: [Issue comp], role: button, purposes: [give someone free entry, create a complimentary pass, send the press a ticket, add a guest at no charge]}
  - {names: [Cancel event], role: button, purposes: [call off the show, tell everyone it is not happening, scrap the concert, abandon the whole date]}
things:
- noun: event
  actions: [Get tickets, Share, Save]
  columns:
    Event: [Harbour Jazz Night, The Paper Kites Play, City Derby, Comedy Cellar Late, Winter Ballet, Street Food Fair]
    Venue: [Corn Hall, Riverside Arena, The Old Depot]
    Date: [Fri 6 Jun, Sat 14 Jun, Sun 20 Jul]
- noun: attendee
  actions: [Check in, Resend ticket, Refund]
  columns:
    Name: [Rosa Quill, Idris Bello, Hana Novak, Theo Marsh, Wen Liu, Paula Ek]
    Ticket: [Standard, VIP, Student]
    Seat: [A12, C4, F19, M7]
