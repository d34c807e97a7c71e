# Model-written.
groups:
  Views:
  - {names: [My tickets, Assigned to me], role: link, purposes: [see the cases I am handling, open my own queue, what do I have to answer, show my workload]}
  - {names: [Unassigned, Triage], role: link, purposes: [see requests nobody has picked up, find cases with no owner, what is waiting for an agent, sort through the new arrivals]}
  - {names: [Overdue, SLA breached], role: link, purposes: [see what we are late on, find cases past their deadline, where did we miss our promise, show customers kept waiting too long]}
  - {names: [Knowledge base, Help articles], role: link, icon: book-open, purposes: [look up a how-to guide, browse the FAQ, find documentation for a customer, open the self-service content]}
  - {names: [Satisfaction, CSAT], role: link, icon: smile, purposes: [see how customers rated us, read feedback on our support, are people happy with the answers, check the thumbs up score]}
  - {names: [Live chat, Messenger], role: link, icon: message-circle, purposes: [talk to visitors in real time, answer people on the website now, open the instant conversations, see who is typing to us]}
  Ticket:
  - {names: [Solve, Resolve, Close ticket], role: button, icon: check, opposite: Reopen, purposes: [the customer's problem is fixed, finish this case, mark the request as done, wrap this one up]}
  - {names: [Reopen, Open again], role: button, opposite: Solve, purposes: [the problem came back, revive the finished case, it was not really fixed, make the request active once more]}
  - {names: [Take it, Claim], role: button, opposite: Unassign, purposes: [I will handle this one, put my name on the case, make me the owner, grab this request]}
  - {names: [Unassign, Return to queue], role: button, opposite: Take it, purposes: [get my name off this case, let someone else pick it up, leave it with no owner, give the request back to the pool]}
  - {names: [Escalate, Send to tier 2], role: button, purposes: [pass it to a specialist, this is beyond me, get a supervisor involved, bump it up a level]}
  - {names: [Merge tickets, Combine], role: item, icon: merge, opposite: Split ticket, purposes: [they wrote twice about the same thing, join these cases, fold the duplicate in, make one thread of both]}
  - {names: [Split ticket, Separate], role: item, icon: split, opposite: Merge tickets, purposes: [this is really two problems, break the second question out, move this message to its own case, divide the thread]}
  - {names: [Snooze, Put on hold], role: button, icon: clock, purposes: [hide this until tomorrow, park it while we wait for parts, bring it back to me later, set the case aside for a while]}
  Reply box:
  - {names: [Public reply, Reply to customer], role: tab, opposite: Internal note, purposes: [write something the requester will see, answer the person who asked, respond to the client, get back to them]}
  - {names: [Internal note, Private comment], role: tab, opposite: Public reply, purposes: [write something only agents see, leave a hint for my teammates, add context hidden from the customer, whisper to colleagues]}
  - {names: [Canned responses, Macros, Saved replies], role: button, icon: zap, purposes: [use a prewritten answer, paste our standard refund text, pick a template, avoid typing the same thing again]}
  - {names: [Attach file, Add attachment], role: button, icon: paperclip, purposes: [include a screenshot, send them the PDF too, upload the return label, enclose a document]}
  - {names: [Translate, Translate message], role: button, icon: languages, purposes: [I cannot read this language, put it into English, convert my answer to German, understand a foreign customer]}
  - {names: [Send, Submit], role: button, icon: send, purposes: [deliver what I wrote, fire off my answer, post this message now, dispatch the finished response]}
  New ticket:
  - {names: [Requester, Customer], role: input, purposes: [enter who is asking for help, type the caller's email, say who has the problem, raise it on someone's behalf]}
  - {names: [Subject, Title], role: input, purposes: [sum up the problem in a line, type a heading for the case, name the request, write a brief topic]}
  - {names: [Description, Details], role: input, purposes: [explain what went wrong, write the steps to reproduce, tell the whole story, describe the fault at length]}
  - {names: [Priority, Urgency], role: dropdown, purposes: [say how pressing it is, flag it as an emergency, mark that it can wait, rank its importance]}
  - {names: [Group, Department], role: dropdown, purposes: [choose which team handles it, route it to billing, direct it to the right desk, pick the responsible unit]}
  - {names: [CC, Followers], role: input, purposes: [copy in their manager, enter others who should get updates, keep another person informed, add extra recipients]}
  - {names: [Channel, Source], role: dropdown, purposes: [record that it came by phone, say how they contacted us, choose email or walk-in, note the way it arrived]}
  Agent status:
  - {names: [Online, Available], role: radio, opposite: Offline, purposes: [start receiving chats, I am ready for customers, begin my shift, show me as on duty]}
  - {names: [Offline, Unavailable], role: radio, opposite: Online, purposes: [stop receiving chats for the day, I am going home, end my shift, show me as off duty]}
  - {names: [Away, On break], role: radio, purposes: [I am stepping out for lunch, back in ten minutes, pause briefly for coffee, show I have left my desk for a bit]}
  - {names: [Chat limit, Concurrent chats], role: input, purposes: [give me at most three conversations, cap how many I juggle, enter my simultaneous capacity, stop piling visitors on me]}
  - {names: [Signature, Sign-off], role: input, purposes: [type the text under my replies, add my name to every answer, change my closing line, edit my footer]}
  Requester panel:
  - {names: [Previous tickets, Interaction history], role: link, purposes: [has this person written before, see their earlier cases, review past conversations with them, check for repeat complaints]}
  - {names: [Recent orders, Purchases], role: link, purposes: [see what they bought, check their last delivery, find the item they are complaining about, look at their shopping]}
  - {names: [Suspend user, Block sender], role: button, icon: ban, opposite: Unsuspend user, purposes: [stop this person writing in, shut out an abusive customer, reject their future messages, ban the spammer]}
  - {names: [Unsuspend user, Unblock sender], role: button, opposite: Suspend user, purposes: [let this person write in again, lift their ban, accept their messages once more, reinstate the customer]}
  - {names: [Redact, Mask sensitive data], role: button, purposes: [black out the card number, scrub the password they pasted, censor personal details, permanently hide this bit of text]}
  Support settings:
  - {names: [Business hours, Operating schedule], role: link, purposes: [set when we are open, say we do not work weekends, define the staffed times, add a public holiday]}
  - {names: [SLA policies, Service targets], role: link, purposes: [promise an answer within four hours, define response deadlines, set how fast we must react, give premium clients quicker commitments]}
  - {names: [Auto-reply, Automatic acknowledgement], role: switch, purposes: [tell people we got their message, send an instant receipt, confirm new requests without an agent, turn off the robot thank-you]}
  - {names: [Routing rules, Triggers], role: link, purposes: [direct cases to teams automatically, assign by keyword, set up if-then handling, have refund requests sorted by themselves]}
  - {names: [Send rating survey, Ask for feedback], role: switch, purposes: [poll customers after a case closes, request a score when we finish, stop emailing how did we do, invite people to grade the agent]}
things:
- noun: ticket
  actions: [Reply, Assign, Solve, Mark as spam]
  columns:
    Subject: [Cannot reset password, Charged twice, Parcel arrived damaged, App freezes on launch, Change delivery address, Need a tax receipt, Printer not detected, Cancel my plan]
    Requester: [Nadia Pruitt, Colm Sato, Bea Okafor, Ivan Reyes]
    Priority: [Low, Normal, High, Urgent]
    Status: [New, Open, Pending, Solved]
- noun: agent
  actions: [Edit, View tickets, Deactivate]
  columns:
    Agent: [Rosa Ekdahl, Tariq Bloom, June Castell, Milo Anand, Freya Obi, Leon Tran, Zara Whitlock, Anders Pio]
    Team: [Billing, Technical, Returns, Onboarding]
    Open cases: ["2", "7", "13", "21"]
    Rating: [88%, 92%, 96%, 99%]
