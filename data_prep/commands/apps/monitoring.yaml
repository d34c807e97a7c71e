# Model-written.
groups:
  Navigation:
  - {names: [Dashboards, Boards], role: link, icon: layout-dashboard, purposes: [open my saved graph pages, see the wall of charts, find the team's overview screens, browse the panel collections]}
  - {names: [Logs, Log explorer], role: link, icon: scroll-text, purposes: [read what the app printed, search the error output, look through the raw messages, find the lines written before the crash]}
  - {names: [Traces, APM], role: link, purposes: [follow one request across services, see which span was slow, open the latency waterfall, find where a call spent its time]}
  - {names: [Hosts, Infrastructure], role: link, icon: server, purposes: [list the machines we watch, check CPU on each server, see the health of the fleet, which box is out of memory]}
  - {names: [Service map, Topology], role: link, icon: network, purposes: [see what talks to what, draw the dependencies, show upstream and downstream systems, view the architecture as a graph]}
  - {names: [On-call, Schedules], role: link, icon: calendar, purposes: [who has the pager tonight, see the duty rota, swap my weekend shift, find the engineer covering now]}
  - {names: [SLOs, Objectives], role: link, purposes: [check the remaining error budget, are we meeting our reliability target, see how many nines we hit, review availability promises]}
  Time range:
  - {names: [Time range, Period], role: dropdown, icon: clock, purposes: [show the last six hours, look at yesterday instead, choose the dates plotted, pick the window for the graphs]}
  - {names: [Zoom in, Narrow range], role: button, icon: zoom-in, opposite: Zoom out, purposes: [look closer at the spike, magnify this stretch, see finer detail, focus on fewer minutes]}
  - {names: [Zoom out, Widen range], role: button, icon: zoom-out, opposite: Zoom in, purposes: [see the bigger picture, show more context around the spike, cover a longer stretch, pull back from the graph]}
  - {names: [Earlier, Move back], role: button, icon: chevron-left, opposite: Later, purposes: [see what happened before this, slide the window into the past, pan to the preceding hour, show older points]}
  - {names: [Later, Move forward], role: button, icon: chevron-right, opposite: Earlier, purposes: [see what happened after this, slide the window towards now, pan to the following hour, show newer points]}
  - {names: [Auto refresh, Refresh interval], role: dropdown, icon: refresh-cw, purposes: [update the charts every ten seconds, keep the screen current by itself, choose how often it reloads, stop the graphs redrawing]}
  Incident:
  - {names: [Acknowledge, Ack], role: button, opposite: Unacknowledge, purposes: [tell everyone I am on it, confirm I have seen the page, take this alarm, show that someone is looking]}
  - {names: [Unacknowledge, Release], role: button, opposite: Acknowledge, purposes: [I cannot handle this after all, put the page back as unclaimed, withdraw my claim, show that nobody is on it]}
  - {names: [Resolve, Close incident], role: button, icon: check, opposite: Reopen, purposes: [the outage is over, mark the problem fixed, declare all clear, say service has recovered]}
  - {names: [Reopen, Retrigger], role: button, opposite: Resolve, purposes: [the outage is back, we closed this too soon, the fix did not hold, make the problem active again]}
  - {names: [Escalate, Page next level], role: button, purposes: [wake up the backup engineer, I need someone more senior, push this up the chain, call in second line]}
  - {names: [Runbook, Playbook], role: link, icon: book-open, purposes: [show the steps to fix this, what do I do when this fires, open the response instructions, read the troubleshooting guide]}
  - {names: [Write postmortem, Start retrospective], role: button, purposes: [document what went wrong, record lessons learned, draft the root cause analysis, create the after-action report]}
  Alert rule:
  - {names: [Metric, Signal], role: dropdown, purposes: [choose what to measure, watch disk usage instead, pick the series to evaluate, select the quantity being checked]}
  - {names: [Threshold, Trigger value], role: input, purposes: [enter the number that sets it off, fire at ninety percent, set the limit that counts as bad, raise the bar for alarming]}
  - {names: [Above, Greater than], role: radio, opposite: Below, purposes: [fire when it gets too high, warn if the value exceeds the limit, catch spikes, alarm on going over]}
  - {names: [Below, Less than], role: radio, opposite: Above, purposes: [fire when it gets too low, warn if the value falls under the limit, catch dips, alarm on a drop]}
  - {names: [Pending period, Duration], role: input, purposes: [enter how long it must stay bad, ignore brief blips, wait five minutes before firing, require a sustained breach]}
  - {names: [Severity, Priority], role: dropdown, purposes: [say how serious it is, make this critical, downgrade it to a warning, rate the impact]}
  - {names: [Notify, Contact point], role: dropdown, purposes: [choose who gets told, send it to the ops channel, pick the recipients, route this alarm to my team]}
  Log viewer:
  - {names: [Live tail, Stream], role: button, icon: play, opposite: Pause stream, purposes: [watch lines as they arrive, follow the output in real time, keep showing new messages, see events as they happen]}
  - {names: [Pause stream, Freeze], role: button, icon: pause, opposite: Live tail, purposes: [stop the lines scrolling, hold still so I can read, halt the incoming messages, it is moving too fast]}
  - {names: [Log level, Level], role: dropdown, purposes: [show only errors, hide the debug chatter, include info messages, choose the verbosity]}
  - {names: [Show context, Surrounding lines], role: button, purposes: [see the messages around this one, what was printed just before and after, view neighbouring entries, read this event in sequence]}
  - {names: [Wrap lines, Wrap text], role: switch, purposes: [fit long messages on screen, avoid scrolling sideways, stop entries being cut off, break wide output over rows]}
  - {names: [Download logs, Export], role: button, icon: download, purposes: [save this output to a file, get a copy for the vendor, keep these messages offline, dump the entries to disk]}
  Monitor actions:
  - {names: [Mute, Silence], role: item, icon: bell-off, opposite: Unmute, purposes: [stop this one paging me, quiet the noisy alarm, suppress its notifications, shut it up for now]}
  - {names: [Unmute, End silence], role: item, icon: bell, opposite: Mute, purposes: [let it page me again, turn its notifications back on, lift the suppression, I want to hear from this alarm again]}
  - {names: [Send test alert, Test notification], role: item, purposes: [check that paging works, fire a fake alarm, see if the message reaches my phone, do a dry run of delivery]}
  - {names: [Schedule downtime, Maintenance window], role: item, purposes: [announce planned work for Sunday, expect an outage during the upgrade, block out hours for patching, exclude tonight's reboot from uptime]}
  - {names: [Clone monitor, Duplicate], role: item, icon: copy, purposes: [make another check like this, copy the rule for staging, reuse this setup, start from this one as a template]}
  - {names: [Delete monitor, Remove check], role: item, icon: trash-2, purposes: [get rid of this rule for good, we no longer need to watch this, erase the alarm definition, scrap the obsolete probe]}
  Settings:
  - {names: [Retention, Keep data for], role: dropdown, purposes: [choose how long history is stored, purge points after thirty days, hold on to a year of measurements, age out old records sooner]}
  - {names: [Sampling rate, Sample percentage], role: slider, purposes: [capture only one request in ten, collect fewer traces, set the share of traffic recorded, record every single call]}
  - {names: [Data sources, Integrations], role: link, icon: plug, purposes: [hook up another metrics backend, pull numbers from our database, configure where measurements come from, connect a new feed]}
  - {names: [Install agent, Add collector], role: button, purposes: [start watching a new server, get the daemon for my machine, set up the reporting program, make this box send its stats]}
  - {names: [Public status page, Publish status], role: switch, purposes: [let customers see whether we are up, show outages to the outside world, share uptime openly, put our health on the web]}
things:
- noun: alert
  actions: [Acknowledge, Mute, Escalate, Resolve]
  columns:
    Alert: [Disk almost full, Checkout latency high, Queue backlog growing, Certificate expiring, Replica lagging, Error rate spike, Heartbeat missing, Memory pressure]
    Service: [checkout, search, mailer, gateway, billing]
    Severity: [Critical, High, Warning, Info]
    Since: [2 min, 18 min, 3 h, 1 day]
- noun: host
  actions: [Inspect, View logs, Mute, Remove]
  columns:
    Host: [web-01, web-02, db-main, cache-east, batch-07, edge-lis, build-3, mq-west]
    CPU: [4%, 37%, 72%, 98%]
    Uptime: [3 hours, 6 days, 41 days, 210 days]
    State: [Healthy, Degraded, Down, Unknown]
