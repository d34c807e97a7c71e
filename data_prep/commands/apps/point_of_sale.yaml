# Model-written.
groups:
  Sale:
  - {names: [New sale], role: button, icon: plus, purposes: [serve the next customer, start a fresh transaction, begin ringing up, open an empty basket]}
  - {names: [Scan], role: button, icon: scan-barcode, purposes: [read the product's barcode, ring this up with the camera, beep the item through, capture the code on the tin]}
  - {names: [Search, Item lookup], role: input, icon: search, purposes: [find a product by name, type the PLU, locate something with no barcode, look for bananas in the catalogue]}
  - {names: [Custom amount, Misc item], role: button, purposes: [ring up something not in the catalogue, key in a one-off charge, sell an unlisted product, add an open-priced line]}
  - {names: [Qty, Quantity], role: input, purposes: [make it three of these, change how many they are buying, enter the number of units, sell a dozen]}
  - {names: [Remove, Void item], role: button, icon: x, purposes: [take this line off the bill, delete the thing I scanned twice, drop one product from the basket, cancel just this entry]}
  - {names: [Void sale, Clear cart], role: button, icon: trash-2, purposes: [cancel the whole transaction, empty the basket, scrap everything I rang up, abandon this order]}
  - {names: [Hold, Park sale], role: button, opposite: Recall, purposes: [set this basket aside, save the order while they fetch money, suspend the transaction, keep this for later and serve another]}
  - {names: [Recall, Retrieve sale], role: button, opposite: Hold, purposes: [bring back the parked basket, resume the suspended transaction, reopen the saved order, continue with the earlier customer]}
  - {names: [Note], role: button, purposes: [write no onions on the order, add a comment to this line, record a special request, leave an instruction for the kitchen]}
  - {names: [Eat in], role: radio, opposite: Takeaway, purposes: [serve it at a table, mark the order for here, say they are staying, put it on a plate]}
  - {names: [Takeaway, To go], role: radio, opposite: Eat in, purposes: [pack it to carry out, mark the order as leaving, say they are not staying, bag the food]}
  Pricing:
  - {names: [Discount], role: button, icon: percent, opposite: Surcharge, purposes: [take ten percent off, give the staff reduction, knock five off the total, lower the bill]}
  - {names: [Surcharge, Service charge], role: button, opposite: Discount, purposes: [add a fee to the bill, put on the holiday extra, raise the total for large groups, include a handling cost]}
  - {names: [Price override], role: button, purposes: [change what this item costs, match the shelf label, type a different unit amount, correct a wrongly priced product]}
  - {names: [Price check], role: button, purposes: [see what this costs without selling it, tell the customer how much it is, look up the amount only, verify the shelf label]}
  - {names: [Tax exempt], role: switch, purposes: [remove VAT from this sale, sell without sales tax, zero-rate the charity's order, waive the duty]}
  - {names: [Add customer], role: button, icon: user-plus, opposite: Remove customer, purposes: [attach a shopper to this sale, link their loyalty account, record who is buying, put a name on the order]}
  - {names: [Remove customer], role: button, opposite: Add customer, purposes: [detach the shopper from this sale, unlink the wrong loyalty account, make the purchase anonymous, take the name off the order]}
  - {names: [Redeem points], role: button, purposes: [spend their loyalty balance, use the customer's rewards, claim the free coffee, trade stamps for money off]}
  Payment:
  - {names: [Charge, Pay], role: button, opposite: Refund, purposes: [take the customer's money, go to tender, settle the bill, finish and collect the total]}
  - {names: [Cash], role: button, icon: banknote, opposite: Card, purposes: [take notes and coins, accept a twenty and give change, record payment in paper money, enter the bills they handed me]}
  - {names: [Card], role: button, icon: credit-card, opposite: Cash, purposes: [let them tap to pay, take debit or credit, send the total to the reader, use chip and PIN]}
  - {names: [Gift card], role: button, icon: gift, purposes: [accept a voucher as payment, use their prepaid balance, take a store certificate, pay with the token they were given]}
  - {names: [Split], role: button, purposes: [divide the bill between friends, take half cash and half card, let each guest pay their share, use two payment methods]}
  - {names: [Tip, Gratuity], role: button, purposes: [add something for the waiter, enter the extra they left, include a thank-you for staff, record money for the server]}
  - {names: [Print receipt], role: button, icon: printer, purposes: [give them a paper slip, run off proof of purchase, hand over the till copy, get the bill on paper]}
  - {names: [Email receipt], role: button, icon: mail, purposes: [send proof of purchase to their inbox, give a digital copy, mail them the bill, go paperless for this sale]}
  - {names: [Gift receipt], role: button, purposes: [print a slip without prices, give proof for a present, hide the cost on the copy, let the recipient swap it later]}
  - {names: [Refund, Return], role: button, opposite: Charge, purposes: [give the customer their money back, take back a faulty product, reverse a completed payment, credit their card]}
  - {names: [Exchange], role: button, purposes: [swap it for another size, trade this for a different product, replace the item they bought, change the shirt for a blue one]}
  Register:
  - {names: [Open register], role: button, opposite: Close register, purposes: [start the trading day, enter the morning float, begin my till shift, get the till ready for sales]}
  - {names: [Close register], role: button, opposite: Open register, purposes: [end the trading day, cash up for the night, finish my till shift, count the takings and shut down]}
  - {names: [No sale, Open drawer], role: button, purposes: [pop the till without a purchase, get at the coins to make change, release the cash tray, break a note for someone]}
  - {names: [Paid in, Cash in], role: button, opposite: Paid out, purposes: [add coins to the drawer, top up the float, record money put in the till, log extra change from the bank]}
  - {names: [Paid out, Cash out], role: button, opposite: Paid in, purposes: [take money from the drawer, record petty cash for milk, move notes to the safe, log a withdrawal from the till]}
  - {names: [Transactions], role: link, icon: history, purposes: [find an earlier sale, look up this morning's receipts, list past payments, check what was rung up yesterday]}
  - {names: [X report, Shift summary], role: button, purposes: [see takings so far, check totals without closing, get a midday reading, view today's sales by tender]}
  - {names: [Switch cashier], role: button, icon: users, purposes: [hand the till to a colleague, sign in as another clerk, change who is serving, let the next operator take over]}
  - {names: [Pair reader], role: button, icon: bluetooth, purposes: [connect the card machine, set up the payment terminal, link the contactless device, add a new PIN pad]}
  - {names: [Sold out], role: switch, purposes: [mark the soup as unavailable, say we have none left, stop selling this today, grey out the product]}
things:
- noun: sale
  actions: [View, Reprint, Refund]
  columns:
    Receipt: [R-5012, R-5013, R-5019, R-5024, R-5031, R-5040]
    Cashier: [Mina, Jorge, Abby, Kwame]
    Total: [$4.50, $18.20, $63.00, $112.75]
    Tender: [Cash, Card, Gift card]
- noun: line item
  actions: [Discount, Add note, Remove]
  columns:
    Item: [Flat white, Almond croissant, Tomato soup, Tote bag, Sparkling water, Cheese toastie]
    Qty: ["1", "2", "4"]
    Price: [$2.80, $3.60, $7.50]
