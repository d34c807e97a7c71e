# Model-written.
groups:
  Header:
  - {names: [Cart, Basket, Bag], role: link, icon: shopping-cart, purposes: [see what I am about to buy, open my trolley, review the things I picked, how much have I piled up]}
  - {names: [Orders, Purchase history], role: link, icon: package, purposes: [see what I bought before, find last month's purchase, list everything I have paid for, look up an old buy]}
  - {names: [Deals, Sale, Offers], role: link, purposes: [show me bargains, what is discounted, browse the clearance, find marked-down stuff]}
  - {names: [New arrivals, Just in], role: link, purposes: [see the latest products, what came out this week, browse fresh stock, show recent additions]}
  - {names: [Departments, Categories], role: link, purposes: [browse by type of product, list the aisles, show the sections of the shop, find the electronics area]}
  - {names: [Store locator, Find a store], role: link, icon: map-pin, purposes: [where is the nearest branch, I want to shop in person, see outlets near me, get your opening hours]}
  Product:
  - {names: [Add to cart, Add to bag], role: button, opposite: Remove from cart, purposes: [I will take this and keep shopping, put it in my basket, toss it in the trolley, include this with my other items]}
  - {names: [Buy now], role: button, purposes: [purchase this one immediately, skip the cart and pay, get it in one click, order just this right away]}
  - {names: [Add to wishlist, Save to favorites], role: button, icon: heart, opposite: Remove from wishlist, purposes: [remember this for my birthday, heart it, I might want it someday, put it among my gift ideas]}
  - {names: [Remove from wishlist], role: button, icon: heart-off, opposite: Add to wishlist, purposes: [I no longer dream of this, unheart it, take it off my gift ideas, unfavorite the product]}
  - {names: [Size], role: dropdown, purposes: [pick a medium, choose the one that fits me, get it in XL, select a 42]}
  - {names: [Color, Colour], role: dropdown, purposes: [get it in blue, choose a shade, pick the black one, switch to another hue]}
  - {names: [Size guide, Size chart], role: link, icon: ruler, purposes: [check the measurements, will it fit me, convert UK to EU, see chest and waist in inches]}
  - {names: [Notify me, Email when available], role: button, purposes: [tell me when it is back in stock, alert me on restock, join the waiting list, it is sold out so keep me posted]}
  Refine:
  - {names: [Min price, Price from], role: input, opposite: Max price, purposes: [set the least it should cost, nothing under twenty dollars, leave out the cheap stuff, enter the lower bound]}
  - {names: [Max price, Price to], role: input, opposite: Min price, purposes: [set my budget, nothing over fifty dollars, leave out the expensive stuff, enter the most I will pay]}
  - {names: [Brand, Manufacturer], role: dropdown, purposes: [filter by who makes it, only one label's products, choose the maker, stick to a company I trust]}
  - {names: [In stock only], role: checkbox, purposes: [hide sold-out items, show what I can get today, skip unavailable products, no backorders]}
  - {names: [Customer rating], role: dropdown, purposes: [four stars and up, only well-reviewed products, hide poorly scored items, filter by what buyers think]}
  - {names: [Compare], role: checkbox, purposes: [see these side by side, weigh two models against each other, line up the specs, what is the difference between them]}
  Your cart:
  - {names: [Increase quantity], role: button, icon: plus, opposite: Decrease quantity, purposes: [one more of these, get an extra, bump up the count, make it three instead of two]}
  - {names: [Decrease quantity], role: button, icon: minus, opposite: Increase quantity, purposes: [one fewer of these, that is too many, lower the count, make it two instead of three]}
  - {names: [Remove from cart, Remove], role: button, icon: trash-2, opposite: Add to cart, purposes: [I do not want this after all, take it out of my basket, put it back on the shelf, drop this item]}
  - {names: [Save for later], role: link, purposes: [set this aside for next time, park it without buying today, hold it outside this order, postpone this item]}
  - {names: [Promo code, Coupon, Discount code], role: input, purposes: [enter my voucher, type SAVE10, get money off, redeem the offer from the newsletter]}
  - {names: [Checkout, Proceed to checkout], role: button, opposite: Continue shopping, purposes: [I am ready to pay, go to the till, move on to delivery and payment, ring these up]}
  - {names: [Continue shopping], role: link, opposite: Checkout, purposes: [keep browsing, go back to the products, I am not ready to pay, look for more things]}
  Delivery and payment:
  - {names: [Shipping address, Delivery address], role: input, purposes: [say where to send it, type my street, enter where the parcel goes, fill in my house number and road]}
  - {names: [ZIP code, Postcode], role: input, purposes: [type 90210, enter my postal area, fill in the mail sorting digits, give the bit after the city]}
  - {names: [Standard shipping, Economy], role: radio, opposite: Express shipping, purposes: [use the cheapest delivery, I am in no hurry, regular post is fine, take the slow option]}
  - {names: [Express shipping, Next day], role: radio, opposite: Standard shipping, purposes: [get it here fast, I need it tomorrow, rush the delivery, pay extra for speed]}
  - {names: [Card number], role: input, purposes: [type the sixteen digits, enter my Visa, fill in the long row on the front, give my credit details]}
  - {names: [Security code, CVV, CVC], role: input, purposes: [type the three digits on the back, enter the card verification value, fill in the bit by the signature strip, give the short check number]}
  - {names: [This is a gift, Gift wrap], role: checkbox, icon: gift, purposes: [it is a present, hide the prices from the recipient, put it in nice paper, add a ribbon and note]}
  - {names: [Place order, Pay now], role: button, opposite: Cancel order, purposes: [finalize my purchase, charge my card, seal the deal, confirm and buy everything]}
  Order:
  - {names: [Track package, Track order], role: button, icon: truck, purposes: [where is my parcel, when will it arrive, follow the shipment, check delivery progress]}
  - {names: [Cancel order], role: button, opposite: Place order, purposes: [stop it before it ships, call off my purchase, I bought this by mistake, do not send it]}
  - {names: [Return items, Start a return], role: button, purposes: [send it back, get a refund, it arrived broken, it does not fit and I want my money]}
  - {names: [Buy again, Reorder], role: button, purposes: [get the same once more, repeat this purchase, I ran out and need another, restock what I had]}
  - {names: [Write a review], role: button, purposes: [rate the product, give it five stars, tell others what I think, share my experience]}
  - {names: [Invoice, Receipt], role: link, purposes: [get proof of purchase, download the bill, I need paperwork for expenses, see the VAT document]}
  Shopping preferences:
  - {names: [Currency], role: dropdown, purposes: [show prices in euros, switch to pounds, use my own money, stop quoting dollars]}
  - {names: [Address book, Saved addresses], role: link, purposes: [manage the places I ship to, I moved house, delete my old flat, edit my stored destinations]}
  - {names: [Payment methods, Wallet], role: link, purposes: [manage my stored cards, replace my expired Visa, add another way to pay, remove an old debit card]}
  - {names: [Price drop alerts], role: switch, purposes: [tell me when things get cheaper, watch for markdowns, ping me if it goes on sale, follow cost reductions]}
  - {names: [Personalized recommendations], role: switch, purposes: [stop suggesting things from my browsing, tailor picks to my taste, turn off you may also like, use my history for ideas]}
things:
- noun: product
  actions: [Add to cart, Add to wishlist, Compare, Quick view]
  columns:
    Product: [Linen shirt, Cast iron pan, Trail shoes, Desk lamp, Wool blanket, Travel mug, Wireless earbuds, Canvas backpack]
    Brand: [Fernwick, Holloway Goods, Brisko, Altamar]
    Price: [$14.99, $39.00, $72.50, $129.00]
    Availability: [In stock, Only 2 left, Sold out, Preorder]
- noun: order
  actions: [Track, Return, Buy again, Invoice]
  columns:
    Order: [A-10482, A-10517, A-10633, A-10790, A-10846, A-10921, A-11005, A-11178]
    Placed: [2 Feb, 19 Mar, 7 Jul, 28 Nov]
    Total: [$23.40, $88.15, $140.00, $306.72]
    Status: [Processing, Shipped, Delivered, Returned]
