# Model-written.
groups:
  Campaigns:
  - {names: [Create, New campaign], role: button, icon: plus, purposes: [write this month's issue, start another mailing, draft an email to my readers, make a fresh newsletter]}
  - {names: [Duplicate, Replicate], role: item, icon: copy, purposes: [copy last week's issue, reuse this mailing, start from the previous edition, clone the campaign]}
  - {names: [Delete], role: item, icon: trash-2, purposes: [remove this draft, get rid of the campaign, erase this issue, throw away the unsent mailing]}
  - {names: [Templates], role: link, purposes: [pick a ready-made design, browse email layouts, use our branded look, choose a starting style]}
  - {names: [Automations, Sequences], role: link, purposes: [set up a welcome series, mail people when they join, build a drip course, send birthday messages by themselves]}
  - {names: [Archive, Past issues], role: link, purposes: [read earlier editions, see everything we have published, find the March mailing, browse the back catalogue]}
  Compose:
  - {names: [Subject], role: input, purposes: [write the email's headline, set the title shown in the inbox, change the topic line, type what the issue is called]}
  - {names: [Preview text, Preheader], role: input, purposes: [write the snippet after the subject, set the inbox teaser, change the grey summary line, add a hook seen before opening]}
  - {names: [From name, Sender], role: input, opposite: Recipients, purposes: [set who it appears to come from, show our shop as the author, send under my own name, change the displayed originator]}
  - {names: [Reply-to], role: input, purposes: [choose where answers go, route responses to support, set the address for people writing back, collect reader responses in another mailbox]}
  - {names: [Recipients, Send to], role: dropdown, opposite: From name, purposes: [choose who gets this issue, pick the mailing list, target only paying readers, select the audience]}
  - {names: [Personalise, Merge tag], role: button, purposes: [insert the reader's first name, greet each person individually, add a placeholder field, fill in their company automatically]}
  - {names: [Add block], role: button, purposes: [insert a picture section, put another paragraph in, drop in a call to action, place a divider in the layout]}
  - {names: [Desktop], role: tab, icon: monitor, opposite: Mobile, purposes: [see it on a wide screen, check the computer layout, view the email as on a laptop, preview at full width]}
  - {names: [Mobile], role: tab, icon: smartphone, opposite: Desktop, purposes: [see it on a phone, check the narrow layout, view the email on a small screen, preview at handset width]}
  - {names: [Check links], role: button, purposes: [find broken URLs, make sure every address works, test where the buttons lead, catch dead pages before sending]}
  Sending:
  - {names: [Send, Send now], role: button, icon: send, purposes: [mail it to everyone immediately, deliver this issue, get the newsletter out, launch the campaign]}
  - {names: [Send test], role: button, purposes: [email a trial copy to myself, check it in my own inbox, give my editor a proof, try it on one address first]}
  - {names: [Schedule], role: button, icon: calendar-clock, opposite: Unschedule, purposes: [have it go out on Tuesday, pick a delivery time, send it later, queue this for the morning]}
  - {names: [Unschedule], role: button, opposite: Schedule, purposes: [cancel the planned delivery, take it out of the queue, stop it going out tomorrow, turn it back into a draft]}
  - {names: [A/B test], role: button, purposes: [try two subject lines, compare versions on a sample, see which variant performs better, split the audience for an experiment]}
  - {names: [Resend to non-openers], role: button, purposes: [mail those who ignored it, give people who missed it another chance, repeat it for unread recipients, follow up with whoever did not look]}
  - {names: [Publish to web], role: checkbox, purposes: [also post it on the site, give the issue a public page, make it readable online, put this edition on the blog]}
  Audience:
  - {names: [Add subscriber], role: button, icon: user-plus, purposes: [put one person on the list, enter a new reader by hand, sign up a customer myself, create a contact]}
  - {names: [Import], role: button, icon: upload, opposite: Export, purposes: [upload a CSV of addresses, bring in my old mailing list, load contacts from a spreadsheet, add many readers at once]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download my subscriber list, save the contacts as a spreadsheet, get all addresses in a file, take my readers to another service]}
  - {names: [Unsubscribe], role: item, opposite: Resubscribe, purposes: [stop mailing this person, opt this reader out, take them off future issues, honour their request to leave]}
  - {names: [Resubscribe], role: item, opposite: Unsubscribe, purposes: [start mailing this person again, opt this reader back in, put them back on the list, restore a reader who left]}
  - {names: [Segments], role: link, purposes: [group readers by conditions, build a slice of the list, define an audience of recent buyers, save a filter of contacts]}
  - {names: [Add tag], role: item, icon: tag, opposite: Remove tag, purposes: [label these contacts, mark this reader as VIP, put a keyword on them, flag them as event guests]}
  - {names: [Remove tag], role: item, opposite: Add tag, purposes: [take the label off these contacts, unmark this reader as VIP, clear a keyword from them, drop their event flag]}
  - {names: [Signup forms], role: link, purposes: [collect addresses on my website, design the join box, make a subscription popup, get the embed for new readers]}
  - {names: [Double opt-in], role: switch, purposes: [make people confirm their address, send a verification before adding them, require a second consent step, stop fake signups]}
  - {names: [Clean list], role: button, purposes: [purge inactive readers, drop dead addresses, prune people who never open, tidy up stale contacts]}
  Reports:
  - {names: [Opens], role: tab, purposes: [see who read the email, check how many viewed it, get the read rate, count people who looked at it]}
  - {names: [Clicks], role: tab, purposes: [see which links were followed, check who pressed the button, find the most visited URL, count visits from the email]}
  - {names: [Bounces], role: tab, purposes: [see which addresses failed, list undelivered emails, find full or invalid mailboxes, check what was rejected]}
  - {names: [Complaints], role: tab, purposes: [see who marked it as spam, count the junk reports, check abuse feedback, find readers who flagged us]}
  - {names: [Growth], role: tab, icon: trending-up, purposes: [see how the list is expanding, chart signups over time, check readers gained this month, track audience size]}
  - {names: [Verify domain], role: button, purposes: [prove we own the sending address, set up DKIM and SPF, authenticate our mail, check the DNS records]}
things:
- noun: campaign
  actions: [Edit, Duplicate, View report, Delete]
  columns:
    Campaign: [April roundup, Summer sale, Welcome note, Product update, Reader survey, Year in review]
    Status: [Draft, Scheduled, Sent]
    Open rate: [18%, 34%, 52%]
- noun: subscriber
  actions: [Edit, Add tag, Unsubscribe, Delete]
  columns:
    Email: [ada@example.com, boris@example.com, cara@example.com, dinesh@example.com, eva@example.com, femi@example.com]
    Source: [Signup form, Import, Checkout]
    Status: [Subscribed, Pending, Bounced]
