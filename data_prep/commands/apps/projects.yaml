# Model-written.
groups:
  Workspace:
  - {names: [My tasks, Assigned to me], role: link, purposes: [see what is on my plate, show the work I have to do, what am I responsible for, open my personal to-do list]}
  - {names: [Backlog, Unplanned work], role: link, purposes: [see what has not been scheduled yet, groom the pile of future tickets, look at ideas waiting for a sprint, open the queue of things for later]}
  - {names: [Board, Kanban], role: tab, icon: kanban, purposes: [see the cards in columns, drag work between stages, show the swimlanes, view tasks as sticky notes]}
  - {names: [Timeline, Gantt], role: tab, icon: chart-gantt, purposes: [see tasks as bars over the weeks, check how the phases overlap, view the schedule chart, show the critical path]}
  - {names: [Workload, Capacity], role: tab, purposes: [see who is overbooked, find someone with spare hours, check how busy the team is, balance effort between people]}
  - {names: [Burndown, Sprint report], role: link, purposes: [see whether we are on pace, chart the remaining effort, will we finish this iteration in time, graph the points left per day]}
  Task:
  - {names: [Mark complete, Done], role: button, icon: check, opposite: Reopen, purposes: [tick this off, I have finished this one, close out the task, cross it off the list]}
  - {names: [Reopen, Mark incomplete], role: button, opposite: Mark complete, purposes: [this is not finished after all, bring the closed task back, undo ticking it off, it needs more work]}
  - {names: [Watch, Follow], role: button, icon: eye, opposite: Unwatch, purposes: [tell me when this card changes, keep me in the loop, subscribe to its updates, get alerts about this ticket]}
  - {names: [Unwatch, Unfollow], role: button, icon: eye-off, opposite: Watch, purposes: [stop telling me about this card, take me out of the loop, mute this ticket, I no longer care about its updates]}
  - {names: [Add subtask, Create child item], role: button, icon: list-tree, purposes: [break this into smaller steps, split the work up, nest a to-do under this one, put a smaller piece beneath it]}
  - {names: [Add dependency, Blocked by], role: button, icon: link, purposes: [say this must wait for another ticket, record a prerequisite, something else has to finish first, link the task holding this up]}
  - {names: [Attach file, Add attachment], role: button, icon: paperclip, purposes: [upload the mockup to this card, include a screenshot, put a document on the ticket, add the spec from my computer]}
  New task:
  - {names: [Summary, Task name], role: input, purposes: [type a one-line title, say briefly what needs doing, enter the card's headline, write what the ticket is called]}
  - {names: [Description, Details], role: input, purposes: [explain the work in full, write the acceptance criteria, give the longer background, spell out the requirements]}
  - {names: [Assignee, Owner], role: dropdown, purposes: [choose who will do it, give this to a teammate, delegate the work, put someone in charge]}
  - {names: [Start date, Begins], role: input, opposite: Due date, purposes: [enter when work kicks off, set the first day, say when we pick this up, schedule the day it gets under way]}
  - {names: [Due date, Deadline], role: input, opposite: Start date, purposes: [enter when it must be finished, set the delivery day, give it another week, say when we need it by]}
  - {names: [Priority, Urgency], role: dropdown, purposes: [say how important it is, flag this as critical, rank it as low, show that it cannot wait]}
  - {names: [Estimate, Story points], role: input, purposes: [enter how much effort it will take, size the ticket, guess how big the job is, put in the expected hours]}
  - {names: [Labels, Tags], role: dropdown, icon: tag, purposes: [categorise the card, mark it as design work, stick a coloured keyword on it, classify it by topic]}
  List actions:
  - {names: [Add card, New item], role: button, icon: plus, purposes: [put another task in this column, jot down a to-do, create a ticket here, capture a fresh piece of work]}
  - {names: [Collapse list, Minimize column], role: item, opposite: Expand list, purposes: [fold this lane away, shrink the stage to a strip, make this stack take less room, tuck these cards out of sight]}
  - {names: [Expand list, Show column], role: item, opposite: Collapse list, purposes: [unfold this lane, open the narrow strip back up, reveal the tucked away cards, make the stage full width again]}
  - {names: [Move left, Shift left], role: item, icon: arrow-left, opposite: Move right, purposes: [put this stage earlier, swap with the preceding column, bring the lane nearer the start, place it before its neighbour]}
  - {names: [Move right, Shift right], role: item, icon: arrow-right, opposite: Move left, purposes: [put this stage later, swap with the following column, push the lane towards the end, place it after its neighbour]}
  - {names: [Set WIP limit, Maximum cards], role: item, purposes: [cap how much can be in progress, allow only five things in this stage, stop the lane overflowing, restrict concurrent work]}
  Sprint:
  - {names: [Start sprint, Begin iteration], role: button, opposite: Complete sprint, purposes: [kick off the next two weeks, launch the planned cycle, get this timebox going, planning is over so let us go]}
  - {names: [Complete sprint, End iteration], role: button, opposite: Start sprint, purposes: [wrap up these two weeks, close the current cycle, finish the timebox and roll over leftovers, conclude this round of work]}
  - {names: [Sprint goal, Objective], role: input, purposes: [write what this cycle should achieve, state the team's aim, enter our focus for the fortnight, describe the outcome we want]}
  - {names: [Start timer, Track time], role: button, icon: play, opposite: Stop timer, purposes: [clock in on this task, begin counting my minutes, run the stopwatch, I am working on it as of now]}
  - {names: [Stop timer, End tracking], role: button, icon: square, opposite: Start timer, purposes: [clock out of this task, quit counting my minutes, halt the stopwatch, I am taking a break]}
  - {names: [Log work, Add time entry], role: button, icon: clock, purposes: [record the hours I spent yesterday, fill in my timesheet by hand, book three hours to this, report effort already put in]}
  Project settings:
  - {names: [Private, Members only], role: radio, opposite: Public, purposes: [hide the project from the rest of the company, keep outsiders from seeing it, make this confidential, restrict it to invited people]}
  - {names: [Public, Everyone], role: radio, opposite: Private, purposes: [let the whole company see the project, open it up to anybody, make it visible to all, no invitation needed to look]}
  - {names: [Invite people, Add members], role: button, icon: user-plus, purposes: [bring a colleague onto the project, give a contractor access, grow the team, ask someone to join]}
  - {names: [Automations, Rules], role: link, icon: zap, purposes: [make cards move by themselves, set up a trigger and an action, stop doing the same step by hand, have new tickets assigned automatically]}
  - {names: [Custom fields, Properties], role: link, purposes: [track an extra attribute on every task, add a budget box to cards, define our own data on tickets, I need somewhere to store the client name]}
  - {names: [Archive project, Close project], role: button, icon: archive, opposite: Restore project, purposes: [shelve this whole effort, retire it but keep the history, put the finished initiative away, mothball everything here]}
  - {names: [Restore project, Unarchive], role: button, icon: archive-restore, opposite: Archive project, purposes: [bring the shelved initiative back, revive this old effort, take it out of storage, make the retired workspace active again]}
things:
- noun: task
  actions: [Edit, Assign, Mark complete, Delete]
  columns:
    Task: [Draft launch brief, Fix signup redirect, Order booth banners, Review vendor contract, Migrate old invoices, Interview beta testers, Refresh icon set, Plan spring offsite]
    Assignee: [Noor Haddad, Felix Amari, Greta Sol, Dev Marchetti]
    Status: [To do, In progress, In review, Blocked, Done]
    Due: [Today, Friday, 14 May, 2 Jun]
- noun: project
  actions: [Open, Share, Duplicate, Archive]
  columns:
    Project: [Website relaunch, Office move, Mobile onboarding, Annual report, Partner portal, Warehouse audit, Brand refresh, Billing cleanup]
    Lead: [Hana Petrov, Luis Abara, Wren Cole, Samir Ek]
    Health: [On track, At risk, Delayed, On hold]
    Progress: [12%, 40%, 67%, 95%]
