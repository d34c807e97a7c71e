# Model-written.
groups:
  Shipment:
  - {names: [New shipment, Create, Ship], role: button, icon: plus, purposes: [send a parcel, start posting a box, book a consignment, mail this order to the customer]}
  - {names: [From, Sender], role: input, opposite: To, purposes: [enter where the parcel starts, type my own address, set the origin, say who is posting it]}
  - {names: [To, Recipient], role: input, opposite: From, purposes: [enter where the parcel goes, type the customer's address, set the destination, say who will get it]}
  - {names: [Validate address], role: button, purposes: [check the street exists, confirm the postcode is right, make sure it is deliverable, catch typos in the destination]}
  - {names: [Address book], role: link, icon: book-user, purposes: [pick a saved contact, reuse someone I sent to before, manage my frequent recipients, look up a stored destination]}
  - {names: [Weight], role: input, purposes: [say how heavy the box is, enter the kilograms, type what the scale shows, set the parcel to two pounds]}
  - {names: [Dimensions, Size], role: input, purposes: [enter the length in centimetres, say how big the box is, type the measurements, give the parcel's width and height]}
  - {names: [Packaging], role: dropdown, icon: package, purposes: [choose envelope or box, send it in a tube, pick the container type, say it goes on a pallet]}
  - {names: [Add parcel], role: button, opposite: Remove parcel, purposes: [include a second box, send one more piece, put another carton in this shipment, make it a multi-piece consignment]}
  - {names: [Remove parcel], role: button, opposite: Add parcel, purposes: [take out the second box, send one piece fewer, drop a carton from this shipment, delete the extra package]}
  - {names: [Reference], role: input, purposes: [put our order number on the label, add my own ID, note the PO for billing, enter an internal code]}
  Service:
  - {names: [Get rates, Quote], role: button, purposes: [see how much postage costs, compare delivery prices, find the cheapest way to send, estimate the charge]}
  - {names: [Carrier], role: dropdown, icon: truck, purposes: [choose the delivery company, switch to another courier, pick who transports it, use the postal service]}
  - {names: [Express], role: radio, opposite: Economy, purposes: [get it there tomorrow, send it the fastest way, pay more for speed, rush this parcel]}
  - {names: [Economy], role: radio, opposite: Express, purposes: [send it the slow way, use the low-cost service, save money as there is no hurry, let it take a week]}
  - {names: [Insurance], role: checkbox, icon: shield, purposes: [cover the parcel against loss, protect a valuable item, pay extra for compensation, be repaid if it goes missing]}
  - {names: [Signature required], role: checkbox, opposite: Leave in safe place, purposes: [make someone sign for it, hand it over in person only, never leave it at the door, insist the recipient is present]}
  - {names: [Leave in safe place], role: checkbox, opposite: Signature required, purposes: [put it in the porch, deliver even if nobody is home, drop it behind the gate, let the driver go without signing]}
  - {names: [Fragile], role: checkbox, purposes: [warn that it can break, ask for careful handling, say there is glass inside, mark the box as delicate]}
  - {names: [Dangerous goods], role: checkbox, icon: triangle-alert, purposes: [declare lithium batteries, say it holds flammable liquid, flag hazardous contents, report aerosols in the box]}
  - {names: [Cash on delivery], role: checkbox, purposes: [have the driver collect payment, let the buyer pay at the door, take the money on arrival, charge when it is handed over]}
  Labels and customs:
  - {names: [Buy label], role: button, opposite: Void label, purposes: [pay for the postage, purchase shipping at this rate, confirm and get a barcode, order the stamp for this box]}
  - {names: [Void label], role: button, opposite: Buy label, purposes: [cancel the unused postage, get a refund on this sticker, invalidate the barcode, undo a postage purchase]}
  - {names: [Print label], role: button, icon: printer, purposes: [get the sticker for the box, put the barcode on paper, send the postage to my printer, run off the address sticker]}
  - {names: [Packing slip], role: button, purposes: [print the list of contents, get the sheet that goes inside, make a dispatch note, show the customer what is enclosed]}
  - {names: [Return label], role: button, purposes: [let the customer send it back, make prepaid postage for an exchange, arrange the reverse trip, email the buyer a way to post it back]}
  - {names: [Customs form], role: button, purposes: [declare the contents for export, fill in the border paperwork, describe the goods going abroad, complete the international declaration]}
  - {names: [HS code], role: input, purposes: [enter the tariff number, classify the goods for duty, type the commodity identifier, give the harmonised category]}
  - {names: [Declared value], role: input, purposes: [say what the contents are worth, enter the price of the goods, state the amount for duty, give the item's cost]}
  - {names: [Manifest, End of day], role: button, purposes: [close out today's shipments, make the driver's handover sheet, list all parcels going out, finalise the daily batch]}
  Collection:
  - {names: [Schedule pickup], role: button, icon: calendar, opposite: Cancel pickup, purposes: [have a driver collect it, book a van for tomorrow, get the boxes fetched from my office, arrange a collection]}
  - {names: [Cancel pickup], role: button, opposite: Schedule pickup, purposes: [tell the driver not to come, call off the collection, drop tomorrow's van booking, say there is nothing to fetch]}
  - {names: [Find drop-off], role: link, icon: map-pin, purposes: [see where I can hand it in, locate the nearest parcel shop, look for a locker to post from, take it to a counter myself]}
  Tracking:
  - {names: [Track], role: button, purposes: [see where my parcel is, check the delivery progress, find out when it arrives, follow the shipment]}
  - {names: [Reschedule], role: button, purposes: [have it come another day, change the delivery date, pick a time I am home, book a second attempt]}
  - {names: [Redirect], role: button, purposes: [send it to a different address, divert it to my office, reroute the parcel in transit, deliver to a neighbour instead]}
  - {names: [Hold], role: button, opposite: Release, purposes: [keep it at the depot, stop this shipment moving for now, pause delivery while I am away, have the carrier store it]}
  - {names: [Release], role: button, opposite: Hold, purposes: [let the parcel continue, send on the paused shipment, resume the delivery, clear it to leave the depot]}
  - {names: [Proof of delivery], role: link, purposes: [see who signed for it, view the doorstep photo, get evidence it arrived, download the receipt confirmation]}
  - {names: [File claim], role: button, purposes: [report a damaged parcel, ask for compensation, say my box was lost, get money back for broken goods]}
  - {names: [Exceptions], role: tab, purposes: [list shipments with problems, see the delayed parcels, find failed deliveries, check what is stuck in customs]}
  - {names: [Notify me], role: switch, icon: bell, purposes: [text me when it is delivered, get status updates by email, alert me as it moves, tell me when the van is near]}
things:
- noun: shipment
  actions: [Track, Print label, Void, File claim]
  columns:
    Tracking: [PK204981, PK204997, PK205013, PK205120, PK205188, PK205240]
    Recipient: [Elsa Norin, Raj Pillai, Dunmore Books, Chloe Baptiste]
    Status: [Label created, In transit, Delivered, Delayed]
- noun: address
  actions: [Ship to, Edit, Delete]
  columns:
    Name: [Head office, Kestrel Cycles, Marco Bellini, Returns depot, Aunt Vera, Fjord Supplies]
    City: [Leeds, Turin, Denver, Bergen]
    Type: [Business, Residential]
