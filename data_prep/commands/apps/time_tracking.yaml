# Model-written.
groups:
  Timer:
  - {names: [Start, Start timer], role: button, icon: play, opposite: Stop, purposes: [begin tracking this task, set the stopwatch going, count my time from now, record what I am working on now]}
  - {names: [Stop, Stop timer], role: button, icon: square, opposite: Start, purposes: [finish tracking this task, end the running entry, quit counting and save the time, halt the stopwatch]}
  - {names: [Discard], role: button, icon: x, purposes: [throw away the running timer, cancel this without logging it, scrap the time I started by mistake, drop the unsaved minutes]}
  - {names: [Clock in], role: button, icon: log-in, opposite: Clock out, purposes: [begin my shift, record that I arrived, punch in for the day, mark myself as at work]}
  - {names: [Clock out], role: button, icon: log-out, opposite: Clock in, purposes: [end my shift, record that I am leaving, punch out for the day, mark myself as gone home]}
  - {names: [Take break], role: button, icon: coffee, opposite: End break, purposes: [go to lunch, pause my shift, step away for ten minutes, log a rest period]}
  - {names: [End break], role: button, opposite: Take break, purposes: [come back from lunch, resume my shift, return to work after resting, say I am at my desk again]}
  - {names: [Continue], role: button, purposes: [track yesterday's task again, restart the timer on this entry, pick this activity back up, do more of the same work]}
  Entry:
  - {names: [Add, Log time], role: button, icon: plus, purposes: [enter hours by hand, record work I forgot to track, create a manual entry, put in two hours for yesterday]}
  - {names: [Description, Notes], role: input, purposes: [say what I worked on, write a comment on these hours, explain the activity, type a summary of the task]}
  - {names: [Project], role: dropdown, purposes: [choose which job this is for, book the hours to the redesign, assign this entry to an engagement, pick what to charge the time to]}
  - {names: [From, Start time], role: input, opposite: To, purposes: [set when I began, say I started at nine, move the beginning earlier, enter the hour work commenced]}
  - {names: [To, End time], role: input, opposite: From, purposes: [set when I finished, say I stopped at five, move the finish later, enter the hour work ceased]}
  - {names: [Duration, Hours], role: input, purposes: [enter how long it took, make this ninety minutes, type the total time spent, change the entry's length]}
  - {names: [Billable], role: radio, opposite: Non-billable, purposes: [charge the client for this, count these hours on the invoice, mark it as paid work, make this time chargeable]}
  - {names: [Non-billable], role: radio, opposite: Billable, purposes: [do not charge for this, keep these hours off the invoice, mark it as internal work, give this time for free]}
  - {names: [Split], role: item, purposes: [divide this entry in two, break the block at noon, share these hours between projects, cut the record into parts]}
  - {names: [Duplicate], role: item, icon: copy, purposes: [copy this entry, make another record like this, log the same thing twice, clone this time block]}
  - {names: [Delete], role: button, icon: trash-2, purposes: [remove this entry, erase these logged hours, get rid of the wrong record, take this row off my timesheet]}
  Timesheet:
  - {names: [Previous week], role: button, icon: chevron-left, opposite: Next week, purposes: [see last week's hours, go back seven days, open the earlier timesheet, step to the period before]}
  - {names: [Next week], role: button, icon: chevron-right, opposite: Previous week, purposes: [see the following week's hours, go forward seven days, open the later timesheet, step to the period after]}
  - {names: [Copy last week], role: button, purposes: [reuse the previous timesheet's rows, fill in the same hours as before, prefill with my usual projects, repeat the earlier period's entries]}
  - {names: [Submit], role: button, opposite: Withdraw, purposes: [send my hours for approval, hand in the timesheet, give this week to my manager, turn in my time]}
  - {names: [Withdraw, Recall], role: button, opposite: Submit, purposes: [take back my timesheet, cancel the approval request, pull my hours back to fix them, undo handing in this week]}
  - {names: [Approve], role: button, icon: check, opposite: Reject, purposes: [sign off these hours, accept her timesheet, confirm the week is correct, pass this time for payroll]}
  - {names: [Reject], role: button, opposite: Approve, purposes: [send the timesheet back, refuse these hours, ask him to correct his week, decline the submitted time]}
  - {names: [Lock period], role: button, icon: lock, opposite: Unlock period, purposes: [prevent edits to last month, freeze the past entries, close the books on these weeks, stop late changes]}
  - {names: [Unlock period], role: button, opposite: Lock period, purposes: [allow edits to last month, reopen the closed weeks, let people fix old entries, permit late changes]}
  - {names: [Remind], role: button, icon: bell, purposes: [chase missing timesheets, nudge people to log hours, email those who have not submitted, prompt the late staff]}
  Reports:
  - {names: [Summary], role: tab, opposite: Detailed, purposes: [see total hours per project, get an overview of the month, view the rolled-up figures, check where time went overall]}
  - {names: [Detailed], role: tab, opposite: Summary, purposes: [see every single entry, list the hours line by line, view an itemised log, check each record individually]}
  - {names: [Date range], role: dropdown, icon: calendar, purposes: [report on last quarter, choose the period to cover, show only March, change which days are included]}
  - {names: [Client], role: dropdown, purposes: [show hours for one customer, filter by who we work for, pick the company being billed, narrow the report to one account]}
  - {names: [Export], role: button, icon: download, purposes: [download the hours as a spreadsheet, save this report as PDF, get a CSV for payroll, take the time data out]}
  - {names: [Create invoice], role: button, icon: receipt, purposes: [bill the client for these hours, turn tracked time into a bill, request payment for the month, charge for unbilled work]}
  - {names: [Overtime], role: tab, purposes: [see hours beyond my contract, check who worked extra, view time above forty hours, find my surplus balance]}
  - {names: [Utilisation], role: tab, purposes: [see how busy the team is, check the share of chargeable time, find who has spare capacity, compare logged against available hours]}
  Settings:
  - {names: [Hourly rate], role: input, purposes: [set what I charge, change the price of an hour, enter the billing fee, raise my cost to clients]}
  - {names: [Budget, Estimate], role: input, purposes: [cap the project at eighty hours, enter the planned effort, set the time allowance, say how long the job should take]}
  - {names: [Rounding], role: dropdown, purposes: [bill in quarter hours, snap entries to six minutes, choose the time increment, count up to the nearest five]}
  - {names: [Idle detection], role: switch, purposes: [notice when I leave the keyboard, ask about time I was away, catch timers left running, spot inactivity]}
  - {names: [Week starts on], role: dropdown, purposes: [make Monday the first day, begin timesheets on Sunday, change the first column's weekday, set where the seven days begin]}
things:
- noun: time entry
  actions: [Continue, Edit, Duplicate, Delete]
  columns:
    Description: [Homepage mockups, Client call, Bug triage, Site survey, Write proposal, Team planning, Code review]
    Project: [Harbour rebrand, Mobile app, Internal, Annual audit]
    Duration: [15 min, 45 min, 2 h, 6 h 30 min]
- noun: timesheet
  actions: [View, Approve, Reject]
  columns:
    Person: [Ivy Chandler, Mateo Rojas, Suki Arai, Piet de Wit, Zainab Musa, Owen Tate]
    Week: [3 Mar, 10 Mar, 17 Mar]
    Status: [Open, Submitted, Approved]
