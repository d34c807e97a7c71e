# Model-written.
groups:
  Navigation:
  - {names: [Accounts, Balances], role: link, icon: wallet, purposes: [how much money do I have, see my checking and savings, check my funds, show what is in the bank]}
  - {names: [Transactions, Activity], role: link, icon: list, purposes: [see what I was charged lately, did my salary arrive, list money in and out, review recent purchases]}
  - {names: [Statements, Documents], role: link, icon: file-text, purposes: [get last month's PDF, I need official paperwork for my landlord, download the monthly summary, find my tax forms]}
  - {names: [Cards], role: link, icon: credit-card, purposes: [manage my plastic, see my debit and credit, go to my Visa, open the controls for my Mastercard]}
  - {names: [Loans, Borrowing], role: link, purposes: [check my mortgage, how much do I still owe, apply for financing, see my debt]}
  - {names: [Insights, Spending analysis], role: link, icon: chart-pie, purposes: [where does my money go, break down expenses by category, see how much went on food, chart my habits]}
  - {names: [Find an ATM, Branches and ATMs], role: link, icon: map-pin, purposes: [where is the nearest cash machine, locate a teller, I need to visit in person, show cashpoints around me]}
  Move money:
  - {names: [Send money, Pay someone], role: button, icon: send, opposite: Request money, purposes: [give my friend twenty dollars, wire funds to a person, settle up with Tom, reimburse my sister]}
  - {names: [Request money], role: button, opposite: Send money, purposes: [ask a friend to pay me, collect what I am owed, bill my roommate, chase Tom for his share]}
  - {names: [Transfer between accounts, Internal transfer], role: button, icon: arrow-left-right, purposes: [shift funds from checking to savings, move my own money around, rebalance my pots, cover my checking from my other balance]}
  - {names: [Pay bills, Bill pay], role: button, icon: receipt, purposes: [settle the electricity, take care of my utilities, clear the phone invoice, cover what the water company wants]}
  - {names: [Deposit, Add money, Top up], role: button, opposite: Withdraw, purposes: [put funds in, load my balance, pay in a check, fund the account]}
  - {names: [Withdraw, Cash out], role: button, opposite: Deposit, purposes: [take funds out, pull my money, draw down the balance, get banknotes from my account]}
  - {names: [Exchange, Convert currency], role: button, purposes: [turn dollars into euros, buy foreign money, swap to yen, get pounds for my trip]}
  New payment:
  - {names: [From account, Pay from], role: dropdown, opposite: Payee, purposes: [choose where the money comes out, use my savings for this, pick the source of funds, select which balance is debited]}
  - {names: [Payee, Recipient, Beneficiary], role: dropdown, opposite: From account, purposes: [choose who gets the money, pick my landlord, select the person being paid, say whom it goes to]}
  - {names: [Amount], role: input, purposes: [type how much, enter the sum, make it two hundred dollars, fill in the figure to send]}
  - {names: [Account number, IBAN], role: input, purposes: [type the digits that identify their account, enter their long banking ID, paste the string starting with DE89, fill in their personal bank digits]}
  - {names: [Routing number, Sort code, BIC], role: input, purposes: [identify their bank, enter the SWIFT, type the nine-digit ABA, fill in the branch identifier]}
  - {names: [Reference, Memo], role: input, purposes: [say what it is for, add a note they will see, write March rent, quote the invoice ID]}
  - {names: [Payment date, Send on], role: input, purposes: [choose when it goes out, schedule it for the first, delay it until payday, pick the day it leaves]}
  - {names: [Repeat payment, Standing order], role: checkbox, purposes: [do this every month, make it recurring, send the rent regularly, have it go out weekly]}
  Card:
  - {names: [Freeze card, Lock card], role: button, icon: snowflake, opposite: Unfreeze card, purposes: [block spending for now, I misplaced it so pause it, suspend my plastic temporarily, stop charges until I find it]}
  - {names: [Unfreeze card, Unlock card], role: button, opposite: Freeze card, purposes: [I found it so let it work, allow spending again, lift the temporary block, resume using my plastic]}
  - {names: [Report lost or stolen], role: button, purposes: [my wallet was taken, a thief has my card, kill it permanently, I was pickpocketed]}
  - {names: [Activate card], role: button, purposes: [my new one came in the mail, start using the plastic I just received, enable it for the first time, confirm it arrived]}
  - {names: [Change PIN], role: button, purposes: [pick a new four-digit code, set different ATM digits, someone saw my number at the till, update my keypad secret]}
  - {names: [Spending limit], role: slider, purposes: [cap what can be charged per day, set a ceiling on purchases, raise my daily maximum, keep myself from overspending]}
  - {names: [Travel notice], role: link, icon: plane, purposes: [tell the bank I am going abroad, avoid declines on holiday, register my trip, warn them I will be overseas]}
  Transaction:
  - {names: [Dispute charge, Dispute transaction], role: button, purposes: [I did not make this purchase, start a chargeback, contest the debit, I was billed twice]}
  - {names: [Split bill], role: button, icon: split, purposes: [share this cost with friends, divide the dinner among us, go halves, work out each person's part]}
  - {names: [Change category, Categorize], role: dropdown, purposes: [count this as groceries, reclassify the expense, file it under travel, it is in the wrong budget]}
  - {names: [Attach receipt], role: button, icon: paperclip, purposes: [add a photo of the till slip, keep proof with this purchase, upload the invoice, store the paperwork]}
  - {names: [Stop payment], role: button, purposes: [halt it before it clears, void the check I wrote, cancel the pending debit, keep this from going through]}
  Preferences:
  - {names: [Turn on autopay, Enroll in autopay], role: button, opposite: Turn off autopay, purposes: [settle my card automatically, never miss a due date, set up direct debit, let the bank take it each month]}
  - {names: [Turn off autopay, Cancel autopay], role: button, opposite: Turn on autopay, purposes: [I will settle it by hand, stop the automatic collection, end the direct debit, quit taking it each month]}
  - {names: [Hide balances], role: button, icon: eye-off, opposite: Show balances, purposes: [mask the figures, blur my totals in public, keep onlookers from seeing my money, go discreet]}
  - {names: [Show balances], role: button, icon: eye, opposite: Hide balances, purposes: [unmask the figures, unblur my totals, reveal the amounts, leave discreet mode]}
  - {names: [Paperless, E-statements], role: switch, purposes: [stop mailing me letters, go digital only, no more envelopes, get documents online instead of by post]}
  - {names: [Low balance alert], role: switch, purposes: [warn me when I am nearly broke, tell me if funds drop under a hundred, ping me before I run out, notify me when money is short]}
  - {names: [Overdraft protection], role: switch, purposes: [cover me if I go below zero, avoid bounced payments, pull from savings when I am short, guard against going negative]}
  - {names: [Round-ups, Save the change], role: switch, purposes: [put spare cents aside, stash the pennies from each purchase, build savings a little at a time, sweep the leftover to the next dollar]}
things:
- noun: transaction
  actions: [Details, Dispute, Split, Categorize]
  columns:
    Merchant: [Greenbasket Market, Metro Transit, Cafe Orlo, Brightwatt Energy, Pagewise Books, Northgate Fuel, Lumen Cinema, Kestrel Pharmacy]
    Date: [1 May, 3 May, 9 May, 17 May, 26 May]
    Amount: [$4.60, $27.35, $82.10, $143.00]
    Category: [Groceries, Transport, Utilities, Leisure]
- noun: payee
  actions: [Pay, Edit, Remove]
  columns:
    Payee: [Harlow Lettings, Nina Costa, City Water, Ben Achterberg, Little Oaks Nursery, Swiftline Mobile, Uma Desai, Penrose Dental]
    Account: [Ending 0412, Ending 7735, Ending 2290, Ending 5861]
    Last paid: [Yesterday, 1 April, 15 February, Never]
    Schedule: [Monthly, Weekly, One-off, Quarterly]
