# Model-written.
groups:
  Workflows:
  - {names: [Create, New workflow], role: button, icon: plus, purposes: [build another automation, start a blank flow, automate a task from scratch, set up a fresh process]}
  - {names: [Activate, Turn on], role: button, opposite: Deactivate, purposes: [make this automation live, let the flow respond to events, enable this workflow, start it working by itself]}
  - {names: [Deactivate, Turn off], role: button, opposite: Activate, purposes: [stop this automation from firing, disable this workflow, make the flow ignore new events, switch it off without deleting]}
  - {names: [Run, Execute], role: button, icon: play, opposite: Stop, purposes: [start the flow once now, trigger the whole thing by hand, launch this automation immediately, process the waiting items now]}
  - {names: [Stop], role: button, icon: square, opposite: Run, purposes: [halt the current execution, abort the flow midway, cancel what is in progress, kill the looping run]}
  - {names: [Duplicate, Clone], role: item, icon: copy, purposes: [make a copy of this flow, create a second one like it, reuse this automation as a base, replicate the workflow]}
  - {names: [Delete], role: item, icon: trash-2, purposes: [remove this automation for good, get rid of the whole flow, erase this workflow, throw away the unused process]}
  - {names: [Templates], role: link, purposes: [browse ready-made automations, start from an example, find a prebuilt flow, see common recipes]}
  - {names: [Import], role: item, icon: upload, opposite: Export, purposes: [load a flow from a file, upload a JSON definition, bring in a colleague's automation, add a workflow saved elsewhere]}
  - {names: [Export], role: item, icon: download, opposite: Import, purposes: [download this flow as JSON, save the definition to a file, take the automation to another account, get an offline copy of the workflow]}
  Steps:
  - {names: [Add step, Add action], role: button, opposite: Remove step, purposes: [put another node in the flow, do one more thing after this, insert a block here, append a task to the chain]}
  - {names: [Remove step], role: button, opposite: Add step, purposes: [delete this node, take this block out of the flow, drop the selected action, cut this task from the chain]}
  - {names: [Trigger], role: dropdown, icon: zap, purposes: [choose what starts the flow, pick the event to watch, begin when a form is submitted, change what sets it off]}
  - {names: [Condition, If/else], role: item, icon: split, purposes: [branch depending on a value, take different paths for yes and no, add a decision point, handle big orders differently]}
  - {names: [Filter], role: item, icon: filter, purposes: [only continue for matching items, drop records without an email, let just paid orders through, ignore events I do not need]}
  - {names: [Loop, For each], role: item, icon: repeat, purposes: [repeat for every row, go through the list one by one, iterate over the attachments, do this to all items]}
  - {names: [Delay, Wait], role: item, icon: timer, purposes: [pause an hour between steps, hold until tomorrow before continuing, add a gap before the email, sleep for ten seconds]}
  - {names: [Merge], role: item, icon: merge, purposes: [join two branches together, combine both inputs, bring the paths back into one, unite data from separate steps]}
  - {names: [HTTP request], role: item, icon: globe, purposes: [call an outside API, post data to a URL, fetch JSON from a service, hit a REST endpoint]}
  - {names: [Code, Script], role: item, icon: code, purposes: [write custom JavaScript, run my own function, add a bit of Python, program the logic myself]}
  - {names: [Approval], role: item, purposes: [ask a manager before continuing, require a person to sign off, add a human check, wait for someone to say yes]}
  Step settings:
  - {names: [Test step], role: button, purposes: [try just this node, check this action with sample data, see if this block works, dry-run the selected task]}
  - {names: [Map fields], role: button, purposes: [match columns between the apps, say which value goes where, feed the name into the subject, pair source and target properties]}
  - {names: [Input], role: tab, opposite: Output, purposes: [see what this step received, view the incoming data, check what was passed in, inspect the payload going in]}
  - {names: [Output], role: tab, opposite: Input, purposes: [see what this step produced, view the outgoing data, check what it returned, inspect the node's result]}
  - {names: [Retry on failure], role: switch, purposes: [try again automatically after errors, reattempt when the service is down, give it three chances, repeat the call if it times out]}
  - {names: [Continue on error], role: switch, purposes: [keep going if this step fails, ignore problems in this node, skip bad items and carry on, do not halt the flow on failure]}
  - {names: [Webhook URL], role: input, purposes: [get the address that starts this flow, see where to send events, copy the listening endpoint, find the callback link]}
  - {names: [Schedule], role: dropdown, icon: clock, purposes: [run this every morning, set how often it fires, repeat the flow weekly, pick the recurring time]}
  Connections:
  - {names: [Connect, Add connection], role: button, icon: plug, opposite: Disconnect, purposes: [link my calendar account, authorise another app, sign in to the service, hook up our CRM]}
  - {names: [Disconnect], role: button, icon: unplug, opposite: Connect, purposes: [unlink this account, revoke the app's access, remove the integration, cut the tie to our CRM]}
  - {names: [Reauthorise, Reconnect], role: button, purposes: [renew the expired token, sign in to this app again, fix the broken account link, refresh the stale login]}
  - {names: [Variables], role: link, purposes: [define a value all flows share, store a reusable constant, change the global sender address, manage named settings]}
  Runs:
  - {names: [History, Executions], role: tab, icon: history, purposes: [see past runs, check whether it fired last night, list each time the flow ran, view the log of activity]}
  - {names: [Errors, Failed], role: tab, purposes: [show only runs that broke, find what went wrong, list unsuccessful executions, see the problems needing attention]}
  - {names: [Replay], role: button, purposes: [redo this run with the same data, process that event again, resubmit the failed execution, repeat yesterday's attempt]}
  - {names: [Versions], role: tab, purposes: [see who changed this flow, go back to an earlier design, compare saved revisions, list edits to the automation]}
  - {names: [Usage], role: link, purposes: [see how many tasks I have left, check my monthly quota, count operations consumed, find which flow costs most]}
  - {names: [Tidy up, Auto-layout], role: button, purposes: [arrange the nodes neatly, straighten the diagram, untangle the canvas, line up the blocks]}
things:
- noun: workflow
  actions: [Run, Edit, Duplicate, Turn off, Delete]
  columns:
    Name: [Welcome new hires, Chase late invoices, Sync leads, Weekly digest, Archive receipts, Route support mail]
    Trigger: [Schedule, Webhook, New row, Form entry]
    Status: [Active, Paused, Draft]
- noun: connection
  actions: [Test, Reconnect, Disconnect]
  columns:
    Name: [Team calendar, Sales sheet, Billing API, Support inbox, Orders database, Office chat]
    Owner: [Rita Kovac, Yusuf Demir, Lena Ortiz]
    State: [Connected, Expired, Error]
