# Model-written.
groups:
  Navigation:
  - {names: [Leads, Prospects], role: link, purposes: [see people who might buy, work through new enquiries, list unqualified interest, who should I cold call]}
  - {names: [Contacts, People], role: link, icon: contact, purposes: [open the address book, look up a customer's details, find an individual we know, list everyone we deal with]}
  - {names: [Accounts, Companies], role: link, icon: building-2, purposes: [see the businesses we sell to, look up a client firm, list customer organisations, find an employer's record]}
  - {names: [Pipeline, Deals, Opportunities], role: link, icon: kanban, purposes: [see the sales in progress, view the funnel by stage, what are we negotiating, show my open business]}
  - {names: [Forecast, Projections], role: link, icon: trending-up, purposes: [will we hit quota, see expected revenue this quarter, predict what we will bring in, check the sales outlook]}
  - {names: [Campaigns, Marketing], role: link, icon: megaphone, purposes: [manage our promotions, see how the spring mailshot did, plan a mass outreach, track advertising pushes]}
  Contact:
  - {names: [Call, Dial], role: button, icon: phone, purposes: [ring this person, get them on the phone, speak to the customer now, give her a buzz]}
  - {names: [Log a call, Record activity], role: button, purposes: [note down the conversation we just had, register that I phoned them, write up the outcome of our chat, track that I left a voicemail]}
  - {names: [Send email, Compose], role: button, icon: mail, purposes: [write to this customer, drop them a line, message their inbox, mail the buyer]}
  - {names: [Schedule meeting, Book appointment], role: button, icon: calendar-plus, purposes: [set up a demo, find a time to get together, put a visit on the calendar, arrange to see the client]}
  - {names: [Add reminder, Follow-up task], role: button, icon: alarm-clock, purposes: [nudge me to chase them next week, do not let me forget this client, make a to-do for getting back to them, prompt me in three days]}
  - {names: [Merge duplicates, Combine records], role: button, icon: merge, purposes: [this person is in here twice, fold two entries into one, join the copies, dedupe this customer]}
  Deal:
  - {names: [Mark as won, Closed won], role: button, icon: trophy, opposite: Mark as lost, purposes: [they signed the contract, we got the sale, record a successful outcome, the customer said yes]}
  - {names: [Mark as lost, Closed lost], role: button, opposite: Mark as won, purposes: [they went with a competitor, the sale fell through, record a failed outcome, the customer said no]}
  - {names: [Next stage, Advance], role: button, icon: chevron-right, opposite: Previous stage, purposes: [move the sale one step along, progress it down the funnel, push it on to negotiation, promote this opportunity]}
  - {names: [Previous stage, Move back], role: button, icon: chevron-left, opposite: Next stage, purposes: [return the sale to an earlier step, we are not that far along, demote this opportunity, slip it up the funnel]}
  - {names: [Create quote, Generate proposal], role: button, purposes: [prepare a price offer, put our terms in a document, draw up an estimate for them, tell the buyer formally what it costs]}
  - {names: [Add products, Line items], role: button, purposes: [list what they are buying, attach items from the catalogue, include ten licences, specify the goods in this sale]}
  New deal:
  - {names: [Deal name, Opportunity title], role: input, purposes: [type what to call this sale, label the piece of business, enter a heading for it, rename the negotiation]}
  - {names: [Amount, Value], role: input, purposes: [enter how much it is worth, type the contract size, put in the money at stake, record the price we expect]}
  - {names: [Expected close date, Closing date], role: input, purposes: [enter when they should sign, set the day we get a decision, slip it to next quarter, say when the sale will land]}
  - {names: [Probability, Likelihood], role: slider, purposes: [set our chance of winning, say how confident I am, put the odds at seventy percent, rate how sure this sale is]}
  - {names: [Owner, Sales rep], role: dropdown, purposes: [choose who handles this sale, hand it to a colleague, pick who gets the commission, reassign the opportunity]}
  - {names: [Lead source, Origin], role: dropdown, purposes: [say how they heard of us, attribute it to the trade show, choose the channel that brought them, record that it was a referral]}
  - {names: [Competitors, Rival vendors], role: input, purposes: [enter who else is bidding, list the alternatives they are considering, note who we are up against, type the other suppliers in the running]}
  Lead actions:
  - {names: [Qualify, Mark qualified], role: button, opposite: Disqualify, purposes: [this prospect is a good fit, confirm they have budget and need, say they are worth pursuing, accept the enquiry as serious]}
  - {names: [Disqualify, Mark unqualified], role: button, opposite: Qualify, purposes: [this prospect is a bad fit, rule them out, they are not worth pursuing, reject the time waster]}
  - {names: [Convert, Convert to contact], role: button, purposes: [turn this prospect into a customer record, make an account and deal out of it, graduate the enquiry, transform the lead into an opportunity]}
  - {names: [Enroll in sequence, Start cadence], role: button, opposite: Unenroll, purposes: [put them on automatic follow-ups, begin the drip emails, add them to the nurture series, let the system chase them]}
  - {names: [Unenroll, Stop cadence], role: button, opposite: Enroll in sequence, purposes: [take them off automatic follow-ups, end the drip emails, pull them from the nurture series, they replied so quit chasing]}
  - {names: [Enrich, Auto-fill details], role: button, icon: sparkles, purposes: [look up their missing information, fetch company size and job title, complete the profile from public data, find out more about them automatically]}
  Communication preferences:
  - {names: [Opted in, Subscribed], role: radio, opposite: Opted out, purposes: [they agreed to marketing, record their consent, they want our newsletter, allow promotional mail to them]}
  - {names: [Opted out, Unsubscribed], role: radio, opposite: Opted in, purposes: [they refused marketing, record that consent was withdrawn, they do not want our newsletter, suppress promotional mail to them]}
  - {names: [Do not call, No phone contact], role: checkbox, purposes: [they asked us never to ring, keep telesales away from them, block dialling this number, flag that they hate being telephoned]}
  - {names: [Preferred language, Correspondence language], role: dropdown, purposes: [write to them in Spanish, choose what they speak, set their locale, they would rather read French]}
  - {names: [Best time to reach, Availability], role: dropdown, purposes: [note that mornings suit them, choose when they usually pick up, they are only free after five, record their convenient hours]}
  Sales settings:
  - {names: [Lead scoring, Scoring rules], role: link, purposes: [rank prospects automatically, give points for opening emails, define what makes someone hot, tune how interest is graded]}
  - {names: [Territories, Sales regions], role: link, icon: map, purposes: [divide the map between reps, decide who covers the north, set up geographic patches, split customers by area]}
  - {names: [Round robin, Rotate assignment], role: switch, purposes: [share new enquiries evenly, let reps take turns, distribute prospects fairly, deal out leads one each]}
  - {names: [Track opens, Read tracking], role: switch, purposes: [tell me when they view my email, know if a message was seen, add the invisible pixel, find out whether they looked at it]}
  - {names: [Sync mailbox, Connect inbox], role: button, purposes: [pull my emails in automatically, link my mail account, have correspondence appear on records, stop copying messages by hand]}
  - {names: [Default currency, Currency], role: dropdown, purposes: [show amounts in euros, choose the money we report in, switch from dollars, set the monetary unit]}
things:
- noun: deal
  actions: [Edit, Mark as won, Mark as lost, Delete]
  columns:
    Deal: [Fleet renewal, Clinic rollout, Annual support, Pilot for stores, Campus licences, Warehouse sensors, Training bundle, Regional upgrade]
    Company: [Tarnwell Logistics, Ovida Health, Pellam Retail, Kirrow College]
    Stage: [Discovery, Demo, Proposal, Negotiation]
    Amount: ["$4,800", "$19,500", "$72,000", "$130,000"]
- noun: lead
  actions: [Call, Email, Convert, Disqualify]
  columns:
    Name: [Amara Voss, Henrik Paz, Jolene Adeyemi, Marco Thiel, Suki Rahman, Pavel Quinn, Dalia Frost, Emeka Lund]
    Email: [avoss@example.com, henrik@example.com, jolene.a@example.com, mthiel@example.com]
    Source: [Webinar, Referral, Trade show, Website]
    Rating: [Hot, Warm, Cold, Unrated]
