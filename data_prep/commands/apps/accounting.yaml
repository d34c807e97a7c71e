# Model-written.
groups:
  Navigation:
  - {names: [Invoices, Receivables], role: link, opposite: Bills, purposes: [see what customers owe us, list what we have charged clients, check money due to come in, open our sales documents]}
  - {names: [Bills, Payables], role: link, opposite: Invoices, purposes: [see what we owe suppliers, list what vendors have charged us, check money due to go out, open our purchase documents]}
  - {names: [Banking, Bank feeds], role: link, icon: landmark, purposes: [see the current account transactions, look at the imported statement lines, what cleared this week, check card activity]}
  - {names: [Chart of accounts, Ledger accounts], role: link, purposes: [edit the bookkeeping categories, add a nominal code, see how the books are organised, list the headings we post to]}
  - {names: [Fixed assets, Asset register], role: link, purposes: [track our vans and equipment, run depreciation, see the book value of machinery, list long-lived property]}
  - {names: [Tax returns, VAT], role: link, purposes: [file with the revenue office, see what we owe the government, prepare the quarterly declaration, submit the sales levy figures]}
  Invoice:
  - {names: [Send invoice, Email to customer], role: button, icon: send, purposes: [deliver this to the client, ask them for the money for the first time, mail out the finished document, issue it to the buyer]}
  - {names: [Record payment, Mark as paid], role: button, opposite: Refund, purposes: [the client has settled up, note that the money arrived, log the cheque we received, clear the outstanding balance]}
  - {names: [Refund, Return payment], role: button, opposite: Record payment, purposes: [give the customer their money back, reimburse the overcharge, send the funds back to their card, repay the buyer]}
  - {names: [Send reminder, Chase], role: button, icon: bell, purposes: [nudge the late payer, tell them it is overdue, follow up on the unpaid amount, prod the client again]}
  - {names: [Void, Cancel invoice], role: item, purposes: [annul this but keep the number, it was issued by mistake, make the document invalid, nullify the charge]}
  - {names: [Write off, Bad debt], role: item, purposes: [we will never collect this, give up on getting paid, treat the balance as a loss, the client went bankrupt]}
  - {names: [Make recurring, Repeat], role: item, icon: repeat, purposes: [bill this every month, charge the retainer automatically, put it on a regular cycle, reissue it each quarter]}
  New invoice:
  - {names: [Customer, Bill to], role: dropdown, purposes: [choose who is being charged, pick the client, say who has to pay, address it to a buyer]}
  - {names: [Issue date, Invoice date], role: input, purposes: [enter the day it was raised, backdate the document, set when it was written, type the day of the sale]}
  - {names: [Payment terms, Due in], role: dropdown, purposes: [give them thirty days, choose how long they have to settle, make it payable on receipt, set net 60]}
  - {names: [Quantity, Qty], role: input, purposes: [enter how many were sold, type the hours worked, change the count on this line, charge for three of them]}
  - {names: [Unit price, Rate], role: input, purposes: [enter what each one costs, type my hourly fee, set the charge per item, change how much one goes for]}
  - {names: [Discount, Reduction], role: input, purposes: [knock ten percent off, give them a better deal, enter the rebate, lower the total as a favour]}
  - {names: [Tax inclusive, Gross amounts], role: radio, opposite: Tax exclusive, purposes: [my prices already contain VAT, treat the figures as final totals, the levy is built in, do not add anything on top]}
  - {names: [Tax exclusive, Net amounts], role: radio, opposite: Tax inclusive, purposes: [add VAT on top of my prices, the figures are before the levy, show duty as an extra, my numbers leave out sales tax]}
  Reconciliation:
  - {names: [Match, Reconcile], role: button, icon: check, opposite: Unmatch, purposes: [pair this bank line with its invoice, confirm these two are the same payment, tie the deposit to our books, tick it off against the statement]}
  - {names: [Unmatch, Unreconcile], role: button, opposite: Match, purposes: [I paired the wrong ones, break the link to the bank line, separate the deposit from that invoice, undo ticking it off]}
  - {names: [Split transaction, Split], role: button, icon: split, purposes: [divide this payment among categories, part was travel and part was meals, break the amount up, allocate it to several codes]}
  - {names: [Transfer, Move between accounts], role: button, icon: arrow-left-right, purposes: [this went from checking to savings, it is just our own money shifting, record an internal movement, book it as paying off our card]}
  - {names: [Exclude, Ignore], role: button, purposes: [leave this line out of the books, it was a personal purchase, skip the duplicate bank entry, do not count this one]}
  - {names: [Import statement, Upload bank file], role: button, icon: upload, purposes: [load transactions from a CSV, bring in last month's activity, add the OFX I downloaded, feed in missing lines by hand]}
  Journal entry:
  - {names: [Debit, Dr], role: input, opposite: Credit, purposes: [enter the left-hand amount, increase the expense account, type what raises the asset, fill in the left side of the entry]}
  - {names: [Credit, Cr], role: input, opposite: Debit, purposes: [enter the right-hand amount, increase the income account, type what raises the liability, fill in the right side of the entry]}
  - {names: [Memo, Narration], role: input, purposes: [explain the reason for the adjustment, leave a note for the auditor, describe this entry, write what it is for]}
  - {names: [Post, Post journal], role: button, opposite: Reverse, purposes: [commit the entry to the ledger, book the adjustment, make it count in the accounts, finalise these lines]}
  - {names: [Reverse, Reverse journal], role: button, opposite: Post, purposes: [cancel it with an opposite entry, back out the accrual, undo the booked adjustment, create the mirror image]}
  Reports:
  - {names: [Profit and loss, Income statement], role: link, purposes: [did we make money this year, compare revenue with costs, see our earnings, show the bottom line]}
  - {names: [Balance sheet, Financial position], role: link, purposes: [see what we own and owe, show assets against liabilities, what is the company worth, check our equity]}
  - {names: [Cash flow, Cash summary], role: link, purposes: [see money moving in and out, will we run short next month, check our liquidity, where did the funds go]}
  - {names: [Aged debtors, Aging report], role: link, purposes: [who is more than ninety days late, group unpaid amounts by how old they are, find our slowest payers, show arrears by period]}
  - {names: [Trial balance, Account totals], role: link, purposes: [check that debits equal credits, list every ledger's closing figure, verify the books add up, give the accountant the sums per code]}
  - {names: [Budget variance, Budget vs actual], role: link, purposes: [did we overspend, compare the plan with reality, see how far off target costs are, check results against what we allowed]}
  Financial settings:
  - {names: [Fiscal year end, Financial year], role: dropdown, purposes: [our books run to March, choose when the annual cycle finishes, set the last month of the accounts, change the twelve-month reporting window]}
  - {names: [Close period, Lock books], role: button, icon: lock, opposite: Reopen period, purposes: [stop changes to last month, freeze the filed figures, prevent backdated entries, finalise the quarter]}
  - {names: [Reopen period, Unlock books], role: button, icon: lock-open, opposite: Close period, purposes: [allow changes to last month again, unfreeze the old figures, I must correct a finished quarter, permit backdated entries]}
  - {names: [Cash basis, Cash accounting], role: radio, opposite: Accrual basis, purposes: [count income when it is paid, recognise costs as money leaves, ignore unpaid invoices in reports, go by when funds actually move]}
  - {names: [Accrual basis, Accrual accounting], role: radio, opposite: Cash basis, purposes: [count income when it is earned, recognise costs as they are incurred, include unpaid invoices in reports, go by the billing date]}
  - {names: [Invoice prefix, Numbering], role: input, purposes: [type the letters before each serial, start references with INV, change the document sequence, put the year in our references]}
things:
- noun: invoice
  actions: [Send, Record payment, Download PDF, Void]
  columns:
    Number: [INV-2041, INV-2042, INV-2047, INV-2053, INV-2060, INV-2066, INV-2071, INV-2088]
    Customer: [Marlow Bakery, Teskin Studio, Orrel Farms, Vanta Plumbing]
    Total: [$180.00, "$1,245.50", $96.20, "$7,300.00"]
    Status: [Draft, Sent, Overdue, Paid]
- noun: expense
  actions: [Categorize, Attach receipt, Split, Delete]
  columns:
    Description: [Office rent, Train to client, Printer toner, Web hosting, Team lunch, Van insurance, Courier fees, Electricity]
    Category: [Premises, Travel, Supplies, Utilities, Meals]
    Amount: [$14.90, $62.00, $310.75, "$1,800.00"]
    Date: [2 Jan, 17 Feb, 9 Mar, 28 Apr]
