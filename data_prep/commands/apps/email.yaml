# Model-written.
groups:
  Mailboxes:
  - {names: [Compose, New message, Write], role: button, icon: square-pen, purposes: [start a fresh email, drop someone a line, begin a blank letter, I want to mail somebody]}
  - {names: [Inbox], role: link, icon: inbox, opposite: Sent, purposes: [see my incoming mail, what has arrived, check what people wrote me, go to received messages]}
  - {names: [Sent, Sent items], role: link, icon: send, opposite: Inbox, purposes: [see what I mailed out, did my email go, review my outgoing correspondence, find what I wrote to them]}
  - {names: [Drafts], role: link, icon: file, purposes: [find my unfinished emails, resume the one I was writing, show half-written messages, where is the letter I never sent]}
  - {names: [Starred, Flagged], role: link, icon: star, purposes: [show the ones I marked for follow-up, list my highlighted mail, see my favorite threads, where are the emails I singled out]}
  - {names: [Spam, Junk], role: link, icon: octagon-alert, purposes: [see what got filtered as unwanted, open the bulk folder, check whether a real email was caught, browse the suspicious mail]}
  - {names: [Trash, Deleted items, Bin], role: link, purposes: [find an email I threw away, open the wastebasket, look through discarded mail, where do erased messages go]}
  Message:
  - {names: [Archive, Archive message], role: button, icon: archive, opposite: Move to inbox, purposes: [get this out of my inbox without deleting it, file this email away, I am done with this thread but want to keep it, stash the conversation]}
  - {names: [Move to inbox, Unarchive], role: button, icon: archive-restore, opposite: Archive, purposes: [put this back with my current mail, take it out of storage, I filed this away too soon, return the thread to the main list]}
  - {names: [Delete, Move to trash], role: button, icon: trash-2, purposes: [throw this email away, get rid of the message, erase the thread, I never need to see this again]}
  - {names: [Mark as read], role: button, icon: mail-open, opposite: Mark as unread, purposes: [show that I have seen this, clear the bold on it, remove the new dot, count it as opened]}
  - {names: [Mark as unread], role: button, icon: mail, opposite: Mark as read, purposes: [make it look new again, turn it bold again, pretend I have not opened it, put the blue dot back]}
  - {names: [Snooze, Remind me], role: button, icon: clock, purposes: [bring this back tomorrow, hide it until Monday, I will deal with this later, resurface the thread next week]}
  - {names: [Report spam, Mark as junk], role: button, icon: shield-alert, opposite: Not spam, purposes: [this is unsolicited rubbish, flag it as a scam, teach the filter to catch these, tell them it is unwanted advertising]}
  - {names: [Not spam, Not junk], role: button, opposite: Report spam, purposes: [this one is legitimate, the filter got it wrong, rescue it from the bulk folder, vouch for this email]}
  Respond:
  - {names: [Reply], role: button, icon: reply, purposes: [answer just the sender, write back, respond to this person only, get back to her]}
  - {names: [Reply all, Reply to everyone], role: button, icon: reply-all, purposes: [answer the whole group, write back to each recipient, respond and keep the others in the loop, get back to the entire thread]}
  - {names: [Forward], role: button, icon: forward, purposes: [pass this on to someone else, send it along to my boss, relay the email, let a colleague have this message]}
  - {names: [Block sender], role: item, icon: ban, opposite: Unblock sender, purposes: [never hear from this person again, ban this address, blacklist whoever wrote it, stop him from mailing me]}
  - {names: [Unblock sender], role: item, opposite: Block sender, purposes: [let this person write to me again, lift the ban on the address, take them off the blacklist, accept his mail once more]}
  - {names: [Unsubscribe], role: link, purposes: [get off this mailing list, stop this newsletter, opt out of these promotions, no more campaigns from this shop]}
  - {names: [Show original, View source], role: item, icon: code, purposes: [inspect the raw headers, see the MIME text, check which servers it came through, look at the unformatted message]}
  New message:
  - {names: [To, Recipients], role: input, opposite: From, purposes: [say who gets this, enter the main addressee, type the person I am writing, address the email]}
  - {names: [From, Send as], role: dropdown, opposite: To, purposes: [choose which of my addresses to use, write under my work alias, pick the sender identity, change who it appears to come by]}
  - {names: [Cc, Carbon copy], role: input, purposes: [keep my manager visibly in the loop, add someone for information, list secondary readers everyone can see, openly copy a colleague]}
  - {names: [Bcc, Blind copy], role: input, purposes: [add a recipient the others cannot see, secretly copy someone in, enter the hidden recipients, include my boss without anyone knowing]}
  - {names: [Subject], role: input, purposes: [give the email a title, say what it is about, type the headline, enter the topic line]}
  - {names: [Message body, Email text], role: input, purposes: [write the letter itself, type what I want to say, fill in the main content, where do my paragraphs go]}
  Send options:
  - {names: [Send, Send now], role: button, icon: send-horizontal, opposite: Undo send, purposes: [fire it off, mail it right away, deliver this email, dispatch what I wrote]}
  - {names: [Undo send, Recall], role: button, opposite: Send, purposes: [take that email back, stop it before it arrives, retract what I just mailed, I fired it off too early]}
  - {names: [Schedule send, Send later], role: item, icon: calendar-clock, purposes: [deliver it tomorrow morning, delay the delivery, have it go out at nine, queue this for Monday]}
  - {names: [Attach files, Add attachment], role: button, icon: paperclip, purposes: [include a PDF, enclose my resume, send a document along, clip the report to this]}
  - {names: [Save draft], role: button, icon: save, opposite: Discard draft, purposes: [keep this to finish later, hold on to it unsent, store what I wrote so far, park my unfinished email]}
  - {names: [Discard draft], role: button, icon: trash, opposite: Save draft, purposes: [scrap what I was writing, abandon this unsent email, I decided not to write after all, toss my unfinished letter]}
  - {names: [Request read receipt], role: checkbox, purposes: [tell me when they open it, confirm that it was seen, track whether she looked at it, get notified on viewing]}
  - {names: [High importance, High priority], role: button, icon: circle-alert, opposite: Low importance, purposes: [mark it urgent, add the red exclamation, show this cannot wait, tell them it is critical]}
  - {names: [Low importance, Low priority], role: button, icon: arrow-down, opposite: High importance, purposes: [mark it as not urgent, show this can wait, signal there is no rush, tell them it is minor]}
  Mail settings:
  - {names: [Signature], role: input, purposes: [set the text at the bottom of my emails, add my job title to every message, write my sign-off, edit my footer]}
  - {names: [Vacation responder, Automatic replies, Out of office], role: switch, purposes: [tell people I am away, answer for me while I am on holiday, set an absence notice, let senders know I am back next week]}
  - {names: [Filters, Rules], role: link, icon: filter, purposes: [sort incoming mail automatically, always put receipts in a folder, automate what happens on arrival, act on messages that match conditions]}
  - {names: [Forwarding address, Auto-forward to], role: input, purposes: [redirect all my mail to another account, enter where everything should be relayed, pass every new message to my other mailbox, reroute incoming email]}
  - {names: [Conversation view, Group by thread], role: switch, purposes: [bundle replies together, show each email separately, stack related messages, keep a back-and-forth in one row]}
  - {names: [Reading pane, Preview pane], role: dropdown, purposes: [show the email beside the list, split the screen, put the open message underneath, choose where the content is displayed]}
  - {names: [Load remote images, Display external images], role: switch, purposes: [block tracking pixels, always show pictures in newsletters, ask before fetching graphics, control whether photos appear automatically]}
things:
- noun: message
  actions: [Archive, Delete, Mark as read, Snooze, Reply]
  columns:
    Subject: [Lunch on Thursday, Your parcel is on its way, Contract for review, Photos from the weekend, Invoice 2291, Team offsite agenda, Lease renewal, Welcome aboard]
    From: [Hanna Roake, Dev Malhotra, Parcelwing, Luis Ferrao, Oakline Lettings, Tess Obuya]
    Received: ["9:14 AM", Yesterday, Monday, 14 Feb, 2 Jan]
    Label: [Work, Family, Receipts, Travel]
- noun: contact
  actions: [Edit, Delete, Send message]
  columns:
    Name: [Alma Reyes, Bruno Keel, Chioma Eze, Dmitri Sorel, Elin Haugen, Farid Nasser, Gwen Pryce, Hiro Tanabe]
    Email: [alma@example.com, bruno@example.com, chioma@example.com, dmitri@example.com, elin@example.com]
    Company: [Larkfield, Copperleaf Studio, Norvane, Tidewell Labs]
    Group: [Clients, Friends, Suppliers, Colleagues]
