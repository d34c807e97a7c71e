# Model-written.
groups:
  Search:
  - {names: [Search, Keywords], role: input, icon: search, purposes: [look for a book, find something about volcanoes, type what I want to read, check if the library has it]}
  - {names: [Advanced search], role: link, purposes: [combine several criteria, build a query with AND and OR, look in specific fields, get more ways to look things up]}
  - {names: [Author], role: input, purposes: [find books by one writer, enter who wrote it, look up a novelist's surname, type the poet's name]}
  - {names: [Title], role: input, purposes: [enter the name of the book, type what the work is called, look up a novel by its name, give the words on the cover]}
  - {names: [ISBN], role: input, purposes: [enter the thirteen-digit book number, type the code from the back cover, look up an exact edition by number, paste the publisher's identifier]}
  - {names: [Subject], role: dropdown, purposes: [narrow the results by topic, show only history books, choose a field of study, filter by what it is about]}
  - {names: [Format], role: dropdown, purposes: [show only audiobooks, find it in large print, choose between DVD and paperback, filter by kind of material]}
  - {names: [Language], role: dropdown, purposes: [show books in Polish, find a Spanish edition, limit results to English, choose what tongue it is written in]}
  - {names: [Published after], role: input, opposite: Published before, purposes: [show only newer books, set the earliest year, find works since 2015, leave out old editions]}
  - {names: [Published before], role: input, opposite: Published after, purposes: [show only older books, set the latest year, find works up to 1950, leave out recent editions]}
  - {names: [Available now], role: checkbox, purposes: [hide books that are on loan, show what is on the shelf, list what I can take today, skip titles with a queue]}
  - {names: [New arrivals], role: link, purposes: [see what the library just bought, browse recently added books, check this month's acquisitions, find the latest titles]}
  Record:
  - {names: [Place hold, Reserve], role: button, opposite: Cancel hold, purposes: [join the queue for this book, have a copy kept for me, request it when it comes back, get on the waiting list]}
  - {names: [Borrow, Check out], role: button, opposite: Return, purposes: [take this book on loan, get this title on my card, take it home for three weeks, start a loan of the ebook]}
  - {names: [Copies, Holdings], role: tab, purposes: [see which branches have it, find the shelf mark, check how many the library owns, locate it in the building]}
  - {names: [Read online], role: link, icon: book-open, purposes: [open the full text, view the digital edition, see the article in my browser, access the electronic copy]}
  - {names: [Cite], role: button, icon: quote, purposes: [get a reference for my essay, copy this in APA style, make a bibliography entry, get the BibTeX]}
  - {names: [Add to list, Save], role: button, icon: bookmark, opposite: Remove from list, purposes: [remember this book for later, put it on my reading shelf, keep track of this title, note it as one to read]}
  - {names: [Remove from list], role: button, opposite: Add to list, purposes: [take this off my reading shelf, forget this saved title, drop it from my wishes, unsave this book]}
  - {names: [Similar titles], role: tab, purposes: [find more books like this, get suggestions for what to read next, see related works, show comparable novels]}
  - {names: [Contents], role: tab, purposes: [see the chapter headings, check which stories are inside, view the book's sections, look at what it covers]}
  - {names: [Other editions], role: link, purposes: [find a different printing, see earlier versions of this work, look for the revised release, list every publication of it]}
  - {names: [MARC view, Staff view], role: link, purposes: [see the raw catalogue record, inspect the numbered fields, view the cataloguer's data, show the bibliographic tags]}
  My account:
  - {names: [Loans, Checked out], role: tab, purposes: [see what I have borrowed, check when my books are due, list the items I have at home, find what is overdue]}
  - {names: [Holds, Reservations], role: tab, purposes: [see what I am waiting for, check my place in the queue, find out if my request arrived, list books ready to collect]}
  - {names: [Renew], role: button, icon: refresh-cw, purposes: [keep this book longer, extend the due date, get more time to finish, prolong this loan]}
  - {names: [Renew all], role: button, purposes: [extend every loan at once, keep each of my books longer, push back all the due dates, get more time on everything]}
  - {names: [Return, Check in], role: button, opposite: Borrow, purposes: [give this book back, end my loan early, hand in the ebook, take this title off my card]}
  - {names: [Cancel hold], role: button, opposite: Place hold, purposes: [leave the queue for this book, withdraw my reservation, say I no longer want it, drop my request]}
  - {names: [Freeze hold], role: button, opposite: Unfreeze hold, purposes: [pause my request while I travel, keep my place but delay delivery, suspend the reservation, let others go first for now]}
  - {names: [Unfreeze hold], role: button, opposite: Freeze hold, purposes: [resume my paused request, say I am ready for the book, reactivate the reservation, start moving up the queue again]}
  - {names: [Pickup location], role: dropdown, icon: map-pin, purposes: [choose where to collect it, send it to my local branch, change the collection desk, have it delivered to the central library]}
  - {names: [Pay fines], role: button, icon: credit-card, purposes: [settle my late fees, clear what I owe, cover the overdue charge, bring my balance to zero]}
  - {names: [Reading history], role: link, icon: history, purposes: [see books I borrowed before, find the novel I had last year, list my past loans, check whether I already read it]}
  - {names: [Report lost], role: item, purposes: [say I cannot find the book, declare this item missing, tell them I left it on a train, arrange to replace a mislaid copy]}
  - {names: [Change PIN], role: button, purposes: [set a new code for my card, update my four digits, pick another login number, replace my passcode]}
  Services:
  - {names: [Interlibrary loan], role: link, purposes: [get a book from another library, request something not held here, borrow from a partner institution, order it from outside the county]}
  - {names: [Suggest a purchase], role: link, purposes: [ask the library to buy this, recommend a title for the collection, propose a new book, request that they stock it]}
  - {names: [Ask a librarian], role: link, icon: message-circle, purposes: [get help with my research, chat with the staff, send a question to the desk, talk to someone about sources]}
  - {names: [Book a room], role: link, purposes: [reserve a study space, get a quiet booth, find a place for our group, hire the meeting area]}
  - {names: [Get a card, Join], role: link, purposes: [become a member, sign up to borrow, register as a reader, apply for membership]}
  - {names: [Opening hours], role: link, icon: clock, purposes: [see when the branch closes, check if it is open Sunday, find the holiday times, know when I can visit]}
things:
- noun: book
  actions: [Place hold, Add to list, Cite]
  columns:
    Title: [The Salt Orchard, A Year of Moths, Bridges Explained, Winter at Kell, Bread for Beginners, The Ninth Lantern]
    Author: [Maren Oakes, Tobias Wren, Lila Banerjee, Colm Farrow]
    Format: [Hardback, Ebook, Audiobook, Large print]
- noun: loan
  actions: [Renew, Return, Report lost]
  columns:
    Item: [Small Boats, The Glass Tax, Easy Italian, Maps of Nowhere, Pond Life, Night Trains]
    Due: [Today, 4 May, 11 May, 2 Jun]
    Branch: [Central, Eastfield, Mill Lane]
