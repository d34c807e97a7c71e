# Model-written.
groups:
  Services:
  - {names: [Taxes, Tax and revenue], role: link, purposes: [file my annual return, declare my income, see what I owe the state, claim back an overpayment on my earnings]}
  - {names: [Benefits, Financial support], role: link, purposes: [get help after losing my job, claim child allowance, apply for welfare, I cannot afford my rent]}
  - {names: [Passports, Travel documents], role: link, purposes: [get papers to go abroad, mine expires before my holiday, replace the booklet I show at the border, apply for ID to fly overseas]}
  - {names: [Driving and vehicles, Motoring], role: link, icon: car, purposes: [register my car, book a road test, renew my licence to drive, transfer number plates]}
  - {names: [Voting, Elections], role: link, icon: vote, purposes: [get on the electoral roll, find my polling station, request a postal ballot, have my say on who governs]}
  - {names: [Waste and recycling, Bins], role: link, icon: recycle, purposes: [when is rubbish collected, get an old sofa taken away, find the nearest tip, which day is garbage pickup]}
  - {names: [Planning, Building permits], role: link, purposes: [get permission for an extension, see what my neighbour wants to construct, check zoning rules, ask to convert my loft]}
  - {names: [Vital records, Certificates], role: link, purposes: [register a birth, get proof of my marriage, report a death, order a copy of my birth entry]}
  Applicant details:
  - {names: [Given name, First name], role: input, purposes: [type my forename, enter what friends call me, fill in the name my parents chose, put Maria in]}
  - {names: [Family name, Surname], role: input, purposes: [type my last name, enter the name I share with my relatives, fill in my married name, put what follows Mr or Ms]}
  - {names: [Date of birth, Birthday], role: input, purposes: [enter when I was born, show how old I am, fill in my DOB, give the day I came into the world]}
  - {names: [National ID number, Social security number], role: input, purposes: [type my personal identifier, enter the digits on my identity card, fill in my citizen code, give my SSN]}
  - {names: [Nationality, Citizenship], role: dropdown, purposes: [choose which country I belong to, say I am Canadian, pick the state that issued my passport, declare where I am a national]}
  - {names: [Marital status, Civil status], role: dropdown, purposes: [say whether I am single, record that I am divorced, show I have a spouse, choose widowed]}
  - {names: [Postcode, ZIP code], role: input, purposes: [type the last bit of my address, enter my mailing area, fill in the delivery district digits, give the code for where I live]}
  - {names: [Dependants, Children in household], role: input, purposes: [enter how many kids I support, count the people relying on me, say I have two sons, give the number I provide for]}
  Application:
  - {names: [Check eligibility, See if you qualify], role: button, purposes: [am I entitled to this, find out whether I can get it, do I meet the conditions, test if the scheme covers me]}
  - {names: [Save and return later, Save progress], role: button, purposes: [finish the form another day, keep my answers so far, I need a break from this, stop without losing anything]}
  - {names: [Upload evidence, Supporting documents], role: button, icon: upload, purposes: [attach proof of address, send a scan of my payslip, add the paperwork they asked for, provide a utility bill]}
  - {names: [Declaration, I confirm this is true], role: checkbox, purposes: [swear my answers are honest, attest that nothing is false, accept the legal statement, certify the information]}
  - {names: [Submit application, Send claim], role: button, opposite: Withdraw application, purposes: [lodge the completed form, hand it in to the office, file my request officially, I am ready to apply]}
  - {names: [Withdraw application, Cancel claim], role: button, opposite: Submit application, purposes: [I no longer want to apply, pull my form from consideration, retract my request, tell the office to stop processing it]}
  - {names: [Track status, Check progress], role: link, purposes: [has a decision been made, see where my case is, how much longer will it take, find out if it was approved]}
  Penalty notice:
  - {names: [Pay fine, Pay now], role: button, opposite: Appeal, purposes: [settle my parking ticket, accept the charge and clear it, hand over the full amount, get this penalty off my back]}
  - {names: [Appeal, Challenge], role: button, opposite: Pay fine, purposes: [contest the ticket, I think this is unfair, dispute the decision, fight the charge]}
  - {names: [View photos, See evidence], role: link, icon: camera, purposes: [look at what the camera caught, show me proof of the offence, see the warden's pictures, check it was really my car]}
  - {names: [Payment plan, Instalments], role: link, purposes: [spread the cost over months, I cannot afford it all at once, clear it bit by bit, arrange smaller regular amounts]}
  - {names: [Nominate driver, Transfer liability], role: link, purposes: [someone else was at the wheel, say who had my car, pass the ticket to the person responsible, my brother was driving]}
  - {names: [Notice number, Ticket reference], role: input, purposes: [type the code on the letter, enter the citation ID, look up my penalty by its serial, copy the digits from the slip]}
  Report a problem:
  - {names: [Pothole, Road damage], role: radio, purposes: [there is a hole in the street, the tarmac is broken, the surface wrecked my tyre, the carriageway needs patching]}
  - {names: [Street light, Lighting fault], role: radio, purposes: [the lamp outside is out, our road is dark at night, a lamppost keeps flickering, the bulb on the corner has gone]}
  - {names: [Illegal dumping, Fly-tipping], role: radio, purposes: [someone left a mattress in the lane, junk has been abandoned here, there is a pile of rubble on the verge, people are ditching trash in the woods]}
  - {names: [Noise, Noise complaint], role: radio, purposes: [the neighbours are too loud, a dog barks all night, I cannot sleep for the music, builders start drilling at dawn]}
  - {names: [Graffiti, Vandalism], role: radio, purposes: [someone spray painted the wall, there are tags on the bridge, the bus shelter was defaced, get the scrawl cleaned off]}
  - {names: [Report anonymously, Withhold my name], role: checkbox, purposes: [do not say it came from me, keep my identity secret, tell them without giving my details, stay unidentified]}
  Accessibility:
  - {names: [Larger text, Increase text size], role: button, icon: a-arrow-up, opposite: Smaller text, purposes: [make the writing bigger, I cannot read this tiny print, enlarge the letters, magnify the words]}
  - {names: [Smaller text, Decrease text size], role: button, icon: a-arrow-down, opposite: Larger text, purposes: [shrink the writing, the print is too big, fit more words on screen, reduce the letters]}
  - {names: [High contrast, Contrast mode], role: switch, icon: contrast, purposes: [make the colours easier to tell apart, use stark black and white, the grey is too faint for me, help with my low vision]}
  - {names: [Easy read, Plain language], role: link, purposes: [explain it more simply, give me the version without jargon, use short sentences and pictures, this is hard to understand]}
  - {names: [Sign language, Signed video], role: link, icon: hand, purposes: [I am deaf and prefer an interpreter, watch this in ASL, show it with hand gestures, see someone signing the page]}
  Account settings:
  - {names: [Paperless, Digital letters], role: radio, opposite: By post, purposes: [get official mail online, stop sending me envelopes, deliver notices electronically, email my correspondence]}
  - {names: [By post, Paper letters], role: radio, opposite: Paperless, purposes: [send notices to my house, I want printed correspondence, put it through my letterbox, use ordinary mail]}
  - {names: [Change of address, Report a move], role: link, purposes: [tell them I live somewhere new, update my residence, we have relocated, register my new home]}
  - {names: [Verify identity, Prove who you are], role: button, purposes: [confirm it is really me, do the selfie and passport check, get my account authenticated, pass the ID check]}
  - {names: [Appoint representative, Authorised agent], role: link, purposes: [let my accountant act for me, give someone power of attorney, have my son deal with this, name a person to speak on my behalf]}
things:
- noun: application
  actions: [View, Add documents, Withdraw]
  columns:
    Service: [Resident parking permit, Passport renewal, Housing support, Street party licence, School place, Loft conversion, Fishing licence, Postal vote]
    Reference: [AP-70412, AP-70988, AP-71355, AP-72019]
    Submitted: [4 Jan, 21 Feb, 13 May, 30 Aug]
    Status: [Received, In review, Needs evidence, Approved, Refused]
- noun: report
  actions: [View on map, Follow, Add update]
  columns:
    Problem: [Blocked drain, Fallen tree, Broken swing, Faded crossing, Abandoned van, Missed collection, Loose paving, Damaged sign]
    Street: [Tanner Row, Elmhook Road, Quarry Walk, Saffron Close]
    Department: [Highways, Parks, Sanitation, Enforcement]
    State: [Logged, Inspected, Scheduled, Fixed]
