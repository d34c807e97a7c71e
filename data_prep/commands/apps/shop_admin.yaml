# Model-written.
groups:
  Navigation:
  - {names: [Orders], role: link, icon: inbox, purposes: [see what people bought, check today's purchases, what do I need to pack, list incoming sales]}
  - {names: [Products, Catalog], role: link, icon: tag, purposes: [manage what I sell, see my listings, browse my merchandise, open my range of goods]}
  - {names: [Customers], role: link, icon: users, purposes: [see who buys from me, look up a shopper, open my client list, find a buyer's details]}
  - {names: [Inventory, Stock], role: link, icon: warehouse, purposes: [how many units are left, check what is running low, see warehouse levels, count what is on the shelves]}
  - {names: [Analytics, Reports], role: link, icon: chart-line, purposes: [how is business doing, see revenue trends, check my conversion rate, view the best sellers]}
  - {names: [Payouts], role: link, icon: banknote, purposes: [when do I get my money, see deposits to my bank, check settled earnings, review transfers from the processor]}
  - {names: [Abandoned checkouts, Abandoned carts], role: link, purposes: [see who left without paying, chase unfinished purchases, recover lost sales, list baskets people gave up on]}
  Order:
  - {names: [Mark as fulfilled, Fulfill], role: button, opposite: Mark as unfulfilled, purposes: [record that it shipped, the parcel has gone out, flag it dispatched, I have packed and sent this]}
  - {names: [Mark as unfulfilled, Cancel fulfillment], role: button, opposite: Mark as fulfilled, purposes: [it has not shipped after all, undo the dispatch, put it back in the packing queue, revert to unsent]}
  - {names: [Capture payment, Collect payment], role: button, opposite: Refund, purposes: [charge the card now, take the authorized money, bill the buyer, settle the held funds]}
  - {names: [Refund], role: button, opposite: Capture payment, purposes: [give the money back, reimburse the buyer, reverse the charge, repay the customer]}
  - {names: [Create shipping label, Buy label], role: button, purposes: [purchase postage, get the sticker for the box, book the courier, generate the carrier barcode]}
  - {names: [Print packing slip], role: item, icon: printer, purposes: [get the contents sheet for the box, make the paper that goes inside, produce a pick list, run off the delivery note]}
  - {names: [Add tracking, Tracking number], role: input, purposes: [enter the courier reference, let the buyer follow the parcel, type the consignment code, paste the waybill ID]}
  - {names: [Cancel order], role: item, purposes: [void this sale, call off the purchase, we cannot supply this one, kill the transaction before it ships]}
  Product details:
  - {names: [Title, Product name], role: input, purposes: [type what the item is called, enter the listing headline, label the merchandise, write the heading shoppers see]}
  - {names: [Price], role: input, purposes: [set what shoppers pay, enter how much I charge, sell it for twenty dollars, type the retail amount]}
  - {names: [Compare-at price, Original price], role: input, purposes: [show a crossed-out amount, enter what it was before the sale, display the markdown, type the was figure]}
  - {names: [Cost per item, Unit cost], role: input, purposes: [enter what I pay the supplier, record the wholesale amount, let it work out my margin, type my own outlay]}
  - {names: [SKU, Item code], role: input, purposes: [enter my internal reference, type the stock keeping unit, give it a warehouse identifier, set my own part number]}
  - {names: [Barcode, UPC, EAN], role: input, purposes: [type the digits the scanner reads, enter the GTIN, fill in the ISBN, add the number under the stripes]}
  - {names: [Weight], role: input, purposes: [say how heavy it is, enter the grams, give the mass for postage, type two kilos]}
  Listing actions:
  - {names: [Add product, New product], role: button, icon: plus, opposite: Delete product, purposes: [list something for sale, create a listing, start selling another item, extend my range]}
  - {names: [Delete product], role: button, icon: trash-2, opposite: Add product, purposes: [erase the listing for good, remove it from my catalog entirely, scrap this item, wipe the merchandise record]}
  - {names: [Publish, Set as active], role: button, opposite: Unpublish, purposes: [make it live, let shoppers see it, put it on the storefront, launch the listing]}
  - {names: [Unpublish, Set as draft], role: button, opposite: Publish, purposes: [hide it from shoppers, take it off the storefront for now, pull the listing temporarily, make it not live]}
  - {names: [Add variant, Add options], role: button, purposes: [offer another size, sell it in more colors, create a different version, let buyers choose a material]}
  - {names: [Add to collection], role: item, purposes: [put it in the summer range, group it with similar goods, assign a category, file it under a shop section]}
  - {names: [Bulk edit], role: button, purposes: [change many at once, update all selected listings together, mass modify prices, open the spreadsheet editor]}
  Discount:
  - {names: [Discount code, Coupon code], role: input, purposes: [type the word shoppers enter, name the voucher, call it SUMMER20, set the promo phrase]}
  - {names: [Percentage], role: radio, opposite: Fixed amount, purposes: [take a tenth off, reduce by a proportion, make it half price, scale the saving with the total]}
  - {names: [Fixed amount], role: radio, opposite: Percentage, purposes: [take five dollars off, give a flat reduction, knock off a set sum, same saving whatever the total]}
  - {names: [Minimum purchase], role: input, purposes: [require spending fifty first, set the qualifying threshold, only for big enough baskets, enter how much they must buy]}
  - {names: [Usage limit], role: input, purposes: [only the first hundred people, cap the redemptions, say how many times it works, restrict how often it is claimed]}
  - {names: [Start date, Valid from], role: input, opposite: End date, purposes: [set when the promotion begins, launch the offer on Friday, pick its first day, schedule the opening of the sale]}
  - {names: [End date, Expires], role: input, opposite: Start date, purposes: [set when the promotion stops, finish the offer on Sunday, pick its last day, schedule the close of the sale]}
  Store settings:
  - {names: [Shipping rates, Shipping and delivery], role: link, purposes: [set what I charge for postage, define zones I send to, offer free postage over fifty, configure courier fees]}
  - {names: [Taxes, Taxes and duties], role: link, purposes: [set up VAT, charge GST, handle customs levies, configure what the government gets]}
  - {names: [Payment providers, Gateways], role: link, purposes: [accept credit cards, connect a processor, choose how buyers can pay, enable digital wallets]}
  - {names: [Domains], role: link, purposes: [use my own web address, change the shop URL, connect my dot com, set up DNS]}
  - {names: [Themes, Storefront design], role: link, purposes: [change how my shop looks, pick a template, restyle the site, customize colors and layout]}
  - {names: [Staff, Users and permissions], role: link, purposes: [give my employee a login, manage who can run the shop, add a coworker, limit what helpers can do]}
  - {names: [Allow backorders, Continue selling when out of stock], role: checkbox, purposes: [take orders at zero inventory, let people buy before I resupply, permit overselling, never show sold out]}
  - {names: [Guest checkout], role: switch, purposes: [let people buy without an account, do not force registration, require shoppers to log in, allow anonymous purchases]}
things:
- noun: order
  actions: [Fulfill, Refund, Print packing slip, Cancel]
  columns:
    Order: ["#1041", "#1042", "#1043", "#1047", "#1052", "#1058", "#1063", "#1070"]
    Customer: [Rosa Imber, Felix Danjuma, Thea Korn, Marcus Oyle, Lin Baptiste]
    Total: [$18.00, $64.90, $112.35, $249.00]
    Payment: [Paid, Authorized, Refunded, Pending]
    Fulfillment: [Unfulfilled, Fulfilled, Partial, On hold]
- noun: product
  actions: [Edit, Duplicate, Unpublish, Delete]
  columns:
    Product: [Cedar candle, Stoneware bowl, Oat soap, Felt slippers, Brass hook, Herb planter, Cotton apron, Walnut tray]
    SKU: [CND-01, BWL-14, SOP-07, SLP-22, HOK-03]
    Stock: ["0", "6", "48", "310"]
    Status: [Active, Draft, Archived, Scheduled]
