# Model-written.
groups:
  Navigation:
  - {names: [Directory, People], role: link, icon: users, purposes: [look up a coworker, find someone's extension, list all staff, browse the employees]}
  - {names: [Org chart, Company structure], role: link, icon: network, purposes: [see who reports to whom, view the hierarchy, find my boss's boss, show the management tree]}
  - {names: [Payslips, Pay stubs], role: link, purposes: [see what I earned last month, check my deductions, download proof of my wages, why was my take-home lower]}
  - {names: [Benefits, Perks], role: link, icon: heart-pulse, purposes: [choose my health plan, see the pension options, sign up for dental cover, what extras does the company offer]}
  - {names: [Performance, Reviews], role: link, purposes: [open my annual appraisal, do my self-assessment, see how my manager rated me, evaluate my team]}
  - {names: [Handbook, Policies], role: link, icon: book, purposes: [read the company rules, what is the dress code, look up the code of conduct, check the remote work guidelines]}
  - {names: [Expense claims, Reimbursements], role: link, icon: receipt, purposes: [get paid back for a taxi, hand in my receipts, recover what I spent on the trip, submit mileage]}
  Request time off:
  - {names: [Leave type, Absence reason], role: dropdown, purposes: [choose between holiday and sickness, say why I will be away, make it parental, take it as unpaid]}
  - {names: [First day, From], role: input, opposite: Last day, purposes: [enter when my holiday begins, set the start of the absence, say when I leave, pick the date I go away]}
  - {names: [Last day, Until], role: input, opposite: First day, purposes: [enter when my holiday ends, set the finish of the absence, say how late I stay away, pick the final date off]}
  - {names: [Half day, Partial day], role: checkbox, purposes: [take only the morning, I just need the afternoon, be away for a few hours, use 0.5 of my allowance]}
  - {names: [Cover person, Delegate], role: dropdown, purposes: [choose who stands in for me, name my substitute, pick a colleague to mind my work, say who to ask while I am gone]}
  - {names: [Submit request, Apply for leave], role: button, opposite: Withdraw request, purposes: [send this to my manager, ask for these days, book my vacation, put in for the holiday]}
  - {names: [Withdraw request, Cancel leave], role: button, opposite: Submit request, purposes: [I no longer need those days, call off my vacation, take back what I asked for, my trip fell through]}
  Approvals:
  - {names: [Approve, Grant], role: button, icon: check, opposite: Decline, purposes: [say yes to their holiday, let them have the days, sign off on the absence, authorise this request]}
  - {names: [Decline, Reject], role: button, icon: x, opposite: Approve, purposes: [say no to their holiday, turn the request down, refuse the absence, we cannot spare them then]}
  - {names: [Ask for details, Request more info], role: button, purposes: [I need an explanation before deciding, query it with the employee, have them supply a doctor's note, send it back with a question]}
  - {names: [Team calendar, Who is out], role: link, icon: calendar, purposes: [see who else is away that week, check for overlapping holidays, will we be short staffed, view everyone's absences]}
  - {names: [View balance, Remaining allowance], role: link, purposes: [how many vacation days are left, check the accrued entitlement, see the unused holiday, is there enough PTO]}
  Attendance:
  - {names: [Clock in, Punch in], role: button, icon: log-in, opposite: Clock out, purposes: [start my shift, record that I have arrived, begin my working day, I just got to work]}
  - {names: [Clock out, Punch out], role: button, icon: log-out, opposite: Clock in, purposes: [finish my shift, record that I am leaving, end my working day, I am heading home]}
  - {names: [Start break, Take a break], role: button, icon: coffee, opposite: End break, purposes: [I am going to lunch, pause my hours, step away for a rest, grab a coffee off the clock]}
  - {names: [End break, Resume work], role: button, opposite: Start break, purposes: [I am back from lunch, continue counting my hours, my rest is over, return to my desk]}
  - {names: [Overtime, Extra hours], role: input, purposes: [enter how long I stayed late, claim for the weekend I worked, record time beyond my contract, log the additional evening]}
  - {names: [Swap shift, Trade shift], role: button, icon: arrow-left-right, purposes: [exchange my slot with a coworker, get someone to take my Saturday, switch places on the rota, work her day instead of mine]}
  Employee record:
  - {names: [Job title, Position], role: input, purposes: [type what their role is called, record the promotion to senior, enter their designation, say what they do here]}
  - {names: [Manager, Reports to], role: dropdown, purposes: [choose their boss, change the supervisor, pick who oversees them, move them under another lead]}
  - {names: [Salary, Base pay], role: input, purposes: [enter what they earn a year, give them a raise, set their compensation, type the annual wage]}
  - {names: [Hire date, Joined on], role: input, purposes: [enter when they started with us, set the beginning of employment, fix their work anniversary, record when the contract began]}
  - {names: [Employment type, Contract], role: dropdown, purposes: [switch them to part time, say whether they are permanent, mark them as a freelancer, choose intern or staff]}
  - {names: [Emergency contact, Next of kin], role: input, purposes: [enter who to ring after an accident, add my spouse's number just in case, name a relative to notify, say who to tell if I am hurt]}
  - {names: [Bank account, Direct deposit], role: input, purposes: [change where my wages go, enter my IBAN, get paid somewhere else, type my routing details]}
  Employee actions:
  - {names: [Onboard, Add new hire], role: button, icon: user-plus, opposite: Offboard, purposes: [set up someone who is joining, register a recruit, begin the welcome checklist, bring a starter into the system]}
  - {names: [Offboard, Terminate employment], role: button, icon: user-minus, opposite: Onboard, purposes: [process a resignation, this person is leaving the company, begin the exit checklist, let someone go]}
  - {names: [Award bonus, One-time payment], role: item, purposes: [give a cash reward, add something extra this month only, pay out an incentive, thank them with a lump sum]}
  - {names: [Request signature, Send to sign], role: item, icon: signature, purposes: [get their name on the contract, have them initial the agreement, collect an e-signed NDA, ask them to endorse the form]}
  - {names: [Run payroll, Process pay], role: button, purposes: [send everyone their wages, do this month's salaries, calculate and issue staff earnings, it is payday]}
  Company settings:
  - {names: [Public holidays, Company closures], role: link, purposes: [set the days everyone has off, add New Year to the calendar, mark when the office is shut, load the national days]}
  - {names: [Carry over, Rollover limit], role: input, purposes: [enter how much unused leave moves to next year, let staff keep five spare days, cap banked vacation, make it use it or lose it]}
  - {names: [Pay frequency, Pay schedule], role: dropdown, purposes: [choose weekly or monthly wages, set how often salaries go out, switch to fortnightly, change the payroll cycle]}
  - {names: [Probation period, Trial length], role: input, purposes: [enter how long before starters are confirmed, give recruits six months to prove themselves, set the initial assessment span, shorten the wait to become permanent]}
  - {names: [Show birthdays, Celebrations], role: switch, icon: cake, purposes: [let colleagues see when someone turns a year older, announce special days, keep dates of birth off the feed, remind the team to bring cake]}
things:
- noun: employee
  actions: [View profile, Edit, Message, Offboard]
  columns:
    Name: [Alma Reinholt, Chidi Marsh, Yara Benedek, Oscar Imai, Tess Galloway, Nikhil Roos, Lucia Fenn, Bashir Olsen]
    Title: [Payroll specialist, Site engineer, Account manager, Designer, Warehouse lead]
    Department: [Finance, Operations, Sales, Product]
    Location: [Lisbon, Toronto, Nairobi, Remote]
- noun: leave request
  actions: [Approve, Decline, View]
  columns:
    Employee: [Petra Sandoval, Jonas Achebe, Mina Clarke, Ravi Ostrom, Elodie Park, Sam Vukovic, Ingrid Bello, Theo Nakai]
    Type: [Vacation, Sick, Parental, Unpaid]
    Dates: [3 to 7 Jun, 12 Jul, 1 to 15 Aug, 22 to 23 Sep]
    Status: [Pending, Approved, Declined, Withdrawn]
