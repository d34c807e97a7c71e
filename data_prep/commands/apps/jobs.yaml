# Model-written.
groups:
  Navigation:
  - {names: [Find jobs, Job search], role: link, icon: search, purposes: [look for work, browse open positions, see who is hiring, explore vacancies]}
  - {names: [My applications, Applied], role: link, icon: briefcase, purposes: [track the roles I went for, have I heard back from anyone, see where I sent my CV, check how my candidacies are going]}
  - {names: [Saved jobs, Favorites], role: link, icon: bookmark, purposes: [see the ads I bookmarked, open the roles I kept for later, find that posting I starred, review my collected vacancies]}
  - {names: [Company reviews, Employers], role: link, icon: building-2, purposes: [what is it like to work there, read what staff say, research a firm's culture, check a workplace's rating]}
  - {names: [Salary guide, Pay insights], role: link, icon: banknote, purposes: [what do nurses typically earn, am I underpaid, compare wages by city, look up the market rate]}
  - {names: [Messages, Inbox], role: link, icon: mail, purposes: [read what a recruiter wrote, answer the hiring manager, open my conversations, see if anyone contacted me]}
  - {names: [Post a job, Advertise a vacancy], role: button, opposite: Close posting, purposes: [I need to hire someone, list an opening at my firm, put up a help wanted ad, start recruiting]}
  Search filters:
  - {names: [Keywords, Job title or skill], role: input, purposes: [type the kind of work I want, look for welder roles, enter my profession, search by what I do]}
  - {names: [Location, Where], role: input, icon: map-pin, purposes: [type the city I want to work in, enter my postcode, look in another town, set the area]}
  - {names: [Distance, Radius], role: dropdown, purposes: [stay within ten miles, choose how far I will commute, widen the circle, keep it close to home]}
  - {names: [Remote, Work from home], role: radio, opposite: On-site, purposes: [show roles with no office, I want to telecommute, only things I can do from anywhere, skip anything needing a commute]}
  - {names: [On-site, In office], role: radio, opposite: Remote, purposes: [show roles at the employer's premises, I want to go in every day, only face to face positions, be physically with my team]}
  - {names: [Minimum salary, Pay from], role: input, purposes: [enter the least I would accept, hide poorly paid roles, only show above fifty thousand, set a wage floor]}
  - {names: [Experience level, Seniority], role: dropdown, purposes: [show roles for beginners, I am a fresh graduate, only director grade positions, match my career stage]}
  - {names: [Date posted, Listed within], role: dropdown, purposes: [only ads from this week, hide stale vacancies, show the last 24 hours, choose how recent they are]}
  Job posting:
  - {names: [Apply now, Apply], role: button, opposite: Withdraw application, purposes: [go for this role, put myself forward, throw my hat in the ring, I want this position]}
  - {names: [Withdraw application, Withdraw], role: button, opposite: Apply now, purposes: [pull out of the process, take my name out of the running, I took another position, retract my candidacy]}
  - {names: [Save job, Bookmark], role: button, icon: bookmark, opposite: Unsave job, purposes: [keep this ad for later, remember this role, star this vacancy, I will come back to this one]}
  - {names: [Unsave job, Remove bookmark], role: button, icon: bookmark-x, opposite: Save job, purposes: [drop this from my kept ads, unstar this vacancy, take it off my list, stop holding on to this role]}
  - {names: [Not interested, Hide job], role: button, icon: eye-off, purposes: [do not show me this again, dismiss this suggestion, this role is irrelevant to me, get it out of my results]}
  - {names: [Create alert, Email me similar jobs], role: button, icon: bell, purposes: [tell me when more like this appear, notify me of new openings, watch for matching roles, keep me posted on fresh vacancies]}
  - {names: [Report listing, Flag], role: link, icon: flag, purposes: [this ad looks like a scam, complain about a discriminatory posting, tell the moderators it is fake, they asked me for money]}
  Application form:
  - {names: [Upload resume, Attach CV], role: button, icon: upload, purposes: [add my career history file, send the PDF of my experience, include my curriculum vitae, pick the document listing my past roles]}
  - {names: [Cover letter, Motivation], role: input, purposes: [explain why I want the role, write my pitch to the employer, say why I am a good fit, introduce myself in a few paragraphs]}
  - {names: [Portfolio, Personal website], role: input, purposes: [link to samples of my work, paste the URL of my projects, show things I have made, enter my homepage]}
  - {names: [Expected salary, Desired pay], role: input, purposes: [tell them how much I want to earn, state my asking figure, enter my compensation hopes, name my price]}
  - {names: [Notice period, Availability], role: dropdown, purposes: [say how soon I can start, I must give my boss a month, choose when I could join, tell them I am free immediately]}
  - {names: [Needs visa sponsorship, Work permit required], role: checkbox, purposes: [I am not yet allowed to be employed here, say I need immigration support, flag that I lack local authorisation, the employer must arrange my papers]}
  - {names: [Willing to relocate, Open to moving], role: checkbox, purposes: [I would change cities for this, say I can live elsewhere, happy to uproot for the role, I am not tied to my town]}
  - {names: [References, Referees], role: input, purposes: [name people who will vouch for me, give my former boss's contact, enter who can recommend me, list someone to confirm my record]}
  Candidate:
  - {names: [Shortlist, Advance], role: button, icon: thumbs-up, opposite: Reject, purposes: [move this person to the next round, keep her in the running, he looks promising, put them among the finalists]}
  - {names: [Reject, Disqualify], role: button, icon: thumbs-down, opposite: Shortlist, purposes: [turn this applicant down, he is not a fit, pass on her, take them out of consideration]}
  - {names: [Schedule interview, Invite to interview], role: button, icon: calendar-plus, purposes: [set up a time to meet them, book a screening call, bring her in for a talk, arrange the panel]}
  - {names: [Send assessment, Skills test], role: button, purposes: [give them a take-home exercise, check what he can really do, assign the coding challenge, have her sit an aptitude quiz]}
  - {names: [Scorecard, Add evaluation], role: button, purposes: [rate how they did, write my verdict after meeting her, record interviewer feedback, grade him on each competency]}
  - {names: [Make offer, Extend offer], role: button, purposes: [we want to hire this person, send her the contract terms, propose a package, give him the position]}
  - {names: [Close posting, Mark as filled], role: button, opposite: Post a job, purposes: [take our ad down, we found someone, stop taking applicants, end recruiting for this role]}
  Offer:
  - {names: [Accept offer, Accept], role: button, icon: check, opposite: Decline offer, purposes: [say yes to the job, I will take it, agree to their terms, confirm I am joining]}
  - {names: [Decline offer, Decline], role: button, icon: x, opposite: Accept offer, purposes: [say no to the job, turn their proposal down, refuse the terms, tell them I am not joining]}
  - {names: [Negotiate, Counteroffer], role: button, purposes: [ask for more money, propose different terms, haggle over the package, push for extra holiday]}
  - {names: [Request more time, Extend deadline], role: link, purposes: [I need a few days to decide, let me think it over, delay my answer, wait until I hear from another firm]}
  - {names: [Download contract, Offer letter], role: link, icon: download, purposes: [get the terms as a PDF, save the agreement for my lawyer, read the paperwork offline, keep a copy of what they proposed]}
  Profile settings:
  - {names: [Public profile, Visible to recruiters], role: radio, opposite: Private profile, purposes: [let employers find me, appear in talent searches, allow headhunters to see my CV, make myself discoverable]}
  - {names: [Private profile, Hidden], role: radio, opposite: Public profile, purposes: [keep every employer from finding me, stay out of talent searches, show my CV only when I apply, browse unseen]}
  - {names: [Open to work, Actively looking], role: switch, purposes: [signal that I want a new role, show the available badge, say I am on the market, I am no longer job hunting]}
  - {names: [Blocked companies, Hide from employer], role: input, purposes: [make sure my boss cannot see me here, enter firms that must not view my CV, keep my search secret from one business, exclude my current workplace]}
  - {names: [Alert frequency, Email frequency], role: dropdown, purposes: [send matches weekly instead of daily, I get too many mails, choose how often I hear of openings, get a digest less often]}
things:
- noun: job
  actions: [Apply, Save, Share, Hide]
  columns:
    Position: [Pastry chef, Data analyst, Night nurse, Forklift driver, Maths teacher, Frontend developer, Legal assistant, Solar installer]
    Company: [Hollin Foods, Quarrel Analytics, Medway Oaks Care, Brightspan Energy]
    Type: [Full time, Part time, Contract, Internship]
    Pay: [$19 an hour, "$48,000", "$76,000", Not listed]
- noun: candidate
  actions: [View resume, Shortlist, Message, Reject]
  columns:
    Name: [Leila Storm, Anton Mwangi, Cora Villanueva, Hamid Roche, Signe Patel, Darius Webb, Noor Lindholm, Paulo Ferris]
    Stage: [Applied, Screening, Interview, Offer]
    Experience: [1 year, 4 years, 9 years, 15 years]
    Source: [Referral, Careers page, Agency, Job fair]
