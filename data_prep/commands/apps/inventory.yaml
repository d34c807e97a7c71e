# Model-written.
groups:
  Items:
  - {names: [Add, New item], role: button, icon: plus, opposite: Delete, purposes: [create a product record, enter an article we now carry, put another part in the catalogue, register a product for the first time]}
  - {names: [Edit], role: button, icon: pencil, purposes: [change this item's details, correct the product description, update the part's name, modify this record]}
  - {names: [Delete, Remove], role: button, icon: trash-2, opposite: Add, purposes: [get rid of this item record, erase the duplicate product, drop this part from the catalogue, take this entry off the list]}
  - {names: [Scan, Scan barcode], role: button, icon: scan-barcode, purposes: [read the label with the camera, identify this box by its code, look up an item with the reader, capture the QR on the carton]}
  - {names: [Print labels], role: button, icon: printer, purposes: [make barcode stickers, get shelf tags on paper, produce tags for these items, run off stickers for the boxes]}
  - {names: [Import], role: button, icon: upload, opposite: Export, purposes: [load products from a spreadsheet, upload a CSV of items, bring in the old stock list, add many parts from a file]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download the table as a spreadsheet, save the stock list as CSV, get these rows in a file, take the item data out]}
  - {names: [Discontinue, Deactivate], role: item, opposite: Reactivate, purposes: [stop carrying this product, retire the item but keep its history, mark this part as end of life, phase out this line]}
  - {names: [Reactivate], role: item, opposite: Discontinue, purposes: [start carrying this product again, bring back a retired item, make the old part orderable again, return this line to the range]}
  Stock:
  - {names: [Stock in, Receive], role: button, opposite: Stock out, purposes: [book in the delivery, record goods that arrived, add the new units to the shelf, log the incoming pallet]}
  - {names: [Stock out, Issue], role: button, opposite: Stock in, purposes: [record goods leaving the store, hand out parts for a job, deduct the units we used, log an outgoing quantity]}
  - {names: [Transfer], role: button, icon: arrow-left-right, purposes: [move stock to another warehouse, send ten units to the shop, shift goods between sites, relocate this pallet]}
  - {names: [Adjust, Adjustment], role: button, purposes: [correct the quantity on record, fix a wrong stock figure, set the number to what is there, account for a discrepancy]}
  - {names: [Reserve, Allocate], role: button, opposite: Release, purposes: [set units aside for a customer, hold stock for this order, earmark five of these, stop these being sold to others]}
  - {names: [Release, Unreserve], role: button, opposite: Reserve, purposes: [free up the held units, make the earmarked stock available, cancel the hold on these goods, let others order these again]}
  - {names: [Write off, Scrap], role: button, purposes: [record damaged goods as a loss, dispose of the expired units, take broken stock off the books, log these as unsellable]}
  - {names: [Stocktake, Cycle count], role: button, icon: clipboard-list, purposes: [start a physical inventory check, tally what is on the shelves, audit this aisle, verify the quantities by hand]}
  - {names: [Movements, History], role: tab, icon: history, purposes: [see who changed the quantity, list everything in and out, trace where the units went, view past transfers of this item]}
  Item details:
  - {names: [SKU, Item code], role: input, purposes: [enter our internal part number, type the product identifier, give the article a unique reference, set the catalogue number]}
  - {names: [Unit, Unit of measure], role: dropdown, purposes: [count this in kilograms, choose boxes or pieces, track the cable by the metre, say how the quantity is expressed]}
  - {names: [Cost, Purchase price], role: input, opposite: Sale price, purposes: [enter what we pay for it, record the supplier's charge, set the buying amount per unit, type how much we spent on each]}
  - {names: [Sale price, Retail price], role: input, opposite: Cost, purposes: [enter what customers pay, set how much we charge, type the selling amount, change the figure on the shelf tag]}
  - {names: [Minimum stock, Reorder point], role: input, opposite: Maximum stock, purposes: [warn me below ten units, set the lowest level allowed, say when to buy more, enter the replenishment threshold]}
  - {names: [Maximum stock], role: input, opposite: Minimum stock, purposes: [cap how many we hold, set the highest level allowed, avoid keeping over a hundred, enter the upper storage limit]}
  - {names: [Bin, Location], role: dropdown, purposes: [say which shelf it is on, choose the aisle and rack, set where this is stored, assign a storage slot]}
  - {names: [Lot, Batch number], role: input, purposes: [enter the production run code, record which run these came from, type the code used for recalls, identify the manufacturing group]}
  - {names: [Expiry date, Best before], role: input, purposes: [enter when this goes off, record the use-by day, set the end of shelf life, say how long the batch keeps]}
  - {names: [Track serial numbers], role: checkbox, purposes: [identify each unit individually, follow every device by its own ID, require a unique code per piece, know exactly which laptop was sold]}
  Purchasing:
  - {names: [New purchase order, Reorder], role: button, purposes: [buy more of this item, ask the supplier for stock, replenish what ran out, raise a PO]}
  - {names: [Suppliers, Vendors], role: link, purposes: [see who we buy from, list our wholesalers, find the distributor's phone number, manage the firms that deliver to us]}
  - {names: [Approve], role: button, icon: check, opposite: Reject, purposes: [sign off this purchase, authorise the order, accept the stock request, let the buying go ahead]}
  - {names: [Reject], role: button, icon: x, opposite: Approve, purposes: [turn down this purchase, refuse the stock request, deny the order, say no to this requisition]}
  - {names: [Return to supplier], role: button, purposes: [send the faulty goods back, ship the wrong delivery back, give the vendor their excess units, get credit for defective parts]}
  - {names: [Lead time], role: input, purposes: [enter how long delivery takes, set days from order to arrival, record the supplier's usual wait, say restocking needs two weeks]}
  - {names: [Backorders], role: tab, purposes: [see what is still owed, list orders waiting for stock, check the undelivered remainder, show lines that could not be filled]}
  - {names: [Auto-reorder], role: switch, purposes: [buy more without asking me, replenish by itself when low, raise purchase orders automatically, keep shelves topped up unattended]}
  Reports:
  - {names: [Low stock], role: tab, purposes: [see what is running out, list items below their minimum, find products nearly gone, check what needs buying soon]}
  - {names: [Valuation], role: link, purposes: [see what our stock is worth, total the cost of goods held, get the inventory figure for accounts, check money tied up on shelves]}
  - {names: [Turnover], role: link, purposes: [see how fast products sell, find the slow movers, check how often stock is replaced, compare the rate items leave]}
  - {names: [Forecast], role: link, icon: trending-up, purposes: [predict next month's demand, estimate when we will run out, see projected stock needs, plan quantities for the season]}
  - {names: [Warehouse, Site], role: dropdown, icon: warehouse, purposes: [switch to the north depot, show stock for one building, choose which storeroom to view, see another branch's quantities]}
  - {names: [Expiring soon], role: tab, purposes: [list goods about to go off, see batches near their use-by, find what must sell this week, check short-dated products]}
things:
- noun: item
  actions: [Edit, Adjust, Transfer, Reorder, Delete]
  columns:
    Item: [Hex bolt M8, Packing tape, Nitrile gloves, Copper pipe, Cable ties, Wood glue, Door hinge, LED bulb]
    Warehouse: [North depot, Main store, Dockside, Van 2]
    On hand: ["0", "12", "85", "640"]
    Status: [In stock, Low, Sold out]
- noun: purchase order
  actions: [View, Approve, Receive, Cancel]
  columns:
    Order: [PO-3101, PO-3102, PO-3117, PO-3125, PO-3140, PO-3166]
    Supplier: [Brackwell Fixings, Orlo Packaging, Vantry Tools, Helm Electrical]
    Status: [Draft, Ordered, Part received, Closed]
