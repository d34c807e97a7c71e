# Model-written.
groups:
  Starting points:
  - {names: [Home], role: link, purposes: [go to the front page, return to the main screen, get back to the start, open the landing page, go to the top level of the site]}
  - {names: [Dashboard], role: link, purposes: [see my key numbers at a glance, open the page of widgets, check the main charts, view my control panel, see how things stand today]}
  - {names: [Overview, Summary], role: tab, purposes: [see the main facts about this project, get the big picture, read the short rundown, view the totals, check the basics of this server]}
  - {names: [Activity, Timeline], role: tab, purposes: [see what happened lately, check what my team has been doing, follow the latest changes, view events in order, catch up on this record]}
  - {names: [Explore, Discover], role: link, purposes: [find something new, browse popular projects, see what is trending, get recommendations, look around public content]}
  - {names: [Recent], role: link, purposes: [find the file I had open yesterday, see what I last viewed, get back to my latest work, list the newest items, reopen something from earlier]}
  - {names: [Favorites, Saved], role: link, purposes: [see the items I starred, open my bookmarks, find what I kept for later, list the pages I like most, view my shortlist]}
  Work:
  - {names: [Projects], role: link, purposes: [list the things we are working on, open another workspace, see all our initiatives, find the website redesign, browse the team's ongoing efforts]}
  - {names: [Tasks, To do], role: link, purposes: [see what I need to get done, list work assigned to me, check my open action items, find overdue work, view today's chores]}
  - {names: [Issues, Tickets], role: tab, purposes: [see the reported bugs, list open problems, check the support queue, find a customer's complaint, browse feature requests]}
  - {names: [Board], role: tab, purposes: [see cards in columns, open the kanban view, drag work between stages, check the current sprint, view tasks by status]}
  - {names: [Calendar], role: link, purposes: [see my week, check upcoming meetings, find a free day, view things by date, look at next month's plans]}
  - {names: [Roadmap, Milestones], role: link, purposes: [see what is planned next, check the long-term plan, view the target dates, find when a feature is coming, track progress toward the release]}
  - {names: [Approvals], role: link, purposes: [see what waits for my sign-off, review pending requests, authorise my team's expenses, check who agreed to it, clear my decision queue]}
  - {names: [Notes], role: tab, purposes: [read what I jotted down, see remarks on this client, open my memos, find the meeting write-up, view my scribbles]}
  Content:
  - {names: [Files, Documents], role: link, purposes: [browse my folders, find an uploaded PDF, see what is stored here, open the shared paperwork, look for the contract]}
  - {names: [Media, Gallery], role: link, purposes: [browse the uploaded pictures, see the photos and videos, find an image to reuse, look through the screenshots, manage the site's artwork]}
  - {names: [Pages], role: link, purposes: [edit the site's static content, list the parts of my website, find the about text to change, manage the landing screens, see the wiki entries]}
  - {names: [Posts, Articles], role: link, purposes: [list my blog entries, manage the stories we wrote, find a piece to edit, see what this user published, browse the written content]}
  - {names: [Templates], role: link, purposes: [start from a ready-made layout, edit the standard email wording, browse reusable designs, manage the boilerplate, pick a preset document]}
  - {names: [Categories], role: link, purposes: [browse by topic, manage how products are grouped, see the departments, organise the subject tree, list the kinds of content]}
  - {names: [Tags, Labels], role: link, purposes: [manage the keywords, see all the coloured markers, browse posts by keyword, rename a hashtag, tidy the terms used on issues]}
  - {names: [Library, Collections], role: link, purposes: [see everything I own, browse my albums and books, open my curated sets, find a stored asset, look through the shelves]}
  - {names: [Attachments], role: tab, purposes: [see files added to this ticket, find the enclosed receipt, open the screenshot they sent, list documents on this record, get the files from the thread]}
  - {names: [Drafts], role: link, opposite: Published, purposes: [find my unfinished posts, continue an unsent message, see what is not live yet, list work in progress, open what I half wrote]}
  - {names: [Published], role: tab, opposite: Drafts, purposes: [see what is live, list the posts readers can see, check the released articles, view what went out, find pages already online]}
  - {names: [Archived], role: tab, purposes: [find a project I put away, see the shelved items, look at old inactive boards, browse retired records, list what was filed away]}
  - {names: [Trash, Recycle bin], role: link, purposes: [find a file I deleted, see the removed items, get back something thrown away, look through discarded notes, check what will be erased soon]}
  - {names: [Shared with me], role: link, purposes: [see files others gave me access to, find a colleague's document, list what people sent my way, open a folder I was invited to, browse items owned by others]}
  Talk:
  - {names: [Inbox, Messages], role: link, opposite: Sent, purposes: [read what people wrote to me, check for new mail, open my conversations, see unread chats, find the seller's answer]}
  - {names: [Sent, Outbox], role: link, opposite: Inbox, purposes: [see what I mailed, check that my message went, find my earlier reply, list outgoing mail, reread what I wrote to them]}
  - {names: [Notifications], role: link, purposes: [see my latest alerts, check who mentioned me, choose which emails I get, view unread updates, turn off push alerts]}
  - {names: [Comments, Discussion], role: tab, purposes: [read what people said about it, moderate reader replies, follow the conversation, see feedback on the post, open the talk thread]}
  - {names: [Reviews, Ratings], role: tab, purposes: [see what buyers think, read customer opinions, check how many stars it has, find complaints about the product, view guest feedback]}
  - {names: [Community, Forum], role: link, purposes: [ask other users, browse the message board, meet fellow members, read public threads, swap tips with others]}
  - {names: [Contacts], role: link, purposes: [open my address book, look up a phone number, list the people I know, find someone's email, manage my acquaintances]}
  Trade:
  - {names: [Products, Catalog], role: link, purposes: [browse what is for sale, manage the items we sell, see the whole range, edit a listing, look through the goods]}
  - {names: [Orders], role: link, purposes: [see what I bought, track a purchase, list sales to fulfil, check my past purchases, find what a customer bought]}
  - {names: [Customers, Clients], role: link, purposes: [list the people who buy from us, look up a buyer, see a shopper's details, manage the accounts we serve, find who we sell to]}
  - {names: [Suppliers, Vendors], role: link, purposes: [list the firms we buy from, look up a wholesaler, manage our providers, find who delivers the parts, edit a contractor's details]}
  - {names: [Inventory, Stock], role: link, purposes: [see how many are left, check warehouse levels, find items running low, count the goods on hand, list the equipment we own]}
  - {names: [Invoices], role: link, purposes: [see the bills we issued, download last month's bill, find unpaid bills, get a receipt for tax, check what clients owe]}
  - {names: [Transactions, Payments], role: link, purposes: [see money in and out, find a charge, check that the transfer arrived, list recent spending, review the account movements]}
  - {names: [Cart, Basket], role: link, purposes: [see what I am about to buy, review my chosen items, head to checkout, change quantities before paying, check my running total]}
  - {names: [Reports], role: link, purposes: [get the monthly figures, run a sales breakdown, open the saved summaries, produce numbers for management, view the year-end statement]}
  - {names: [Analytics, Statistics, Insights], role: link, purposes: [see how many people visited, view traffic charts, check engagement trends, find the most viewed page, study the conversion numbers]}
  Site:
  - {names: [About us], role: link, purposes: [learn who runs this site, read the company story, see the mission, meet the founders, find out what the organisation does]}
  - {names: [Contact us], role: link, purposes: [get in touch with the company, find their phone number, write to the staff, get the office address, send an enquiry]}
  - {names: [Pricing, Plans], role: link, purposes: [see how much it costs, compare the tiers, check for a free option, find the monthly fee, look at the rates]}
  - {names: [Features], role: link, purposes: [see what the product can do, read its capabilities, take the product tour, check if it does what I need, list the selling points]}
  - {names: [Blog, News], role: link, purposes: [read the latest articles, see company announcements, catch up on stories, browse recent write-ups, find the press updates]}
  - {names: [Events], role: link, purposes: [see what is on, find an upcoming webinar, browse meetups near me, check the conference dates, list coming workshops]}
  - {names: [Careers], role: link, purposes: [see open positions, apply to work there, find a vacancy, check if they are hiring, look for an internship]}
  - {names: [Downloads], role: link, purposes: [get the installer, find the desktop app, fetch the latest drivers, see files I saved, pick a build for my system]}
  - {names: [Help, Support], role: link, purposes: [get assistance with a problem, reach customer service, find troubleshooting steps, ask how to use this, open a case with the staff]}
  - {names: [FAQ], role: link, purposes: [read the common questions, find a quick answer, see what others often ask, check the usual queries about delivery, browse questions and answers]}
  - {names: [Documentation, Docs], role: link, purposes: [read the manual, look up how a function works, open the user guide, find the setup instructions, check the technical reference]}
  - {names: [Getting started, Tutorials], role: link, purposes: [learn the basics, follow a beginner's walkthrough, take my first steps, see the quick start, work through a lesson]}
  - {names: [Terms, Terms of service], role: link, purposes: [read the legal conditions, see the user agreement, check the rules of use, view the small print, find the contract I accepted]}
  - {names: [Privacy policy], role: link, purposes: [read how my data is used, see what they collect, check who gets my details, find my data rights, view the data protection notice]}
  - {names: [Feedback], role: link, purposes: [tell them what I think, suggest an improvement, send my opinion of the app, propose a feature, rate my experience]}
things:
- noun: page
  actions: [View, Edit, Delete]
  columns:
    Title: [Our story, Opening hours, Delivery info, Meet the team, Press kit, Returns]
    Status: [Published, Draft, Archived]
    Author: [Nell Ashby, Ravi Menon, Ola Strand]
- noun: report
  actions: [Open, Download, Share]
  columns:
    Name: [Monthly sales, Stock levels, Late invoices, Site visits, Team hours, Refund totals]
    Period: [This week, Last month, This year]
    Format: [PDF, CSV, Chart]
