# Model-written.
groups:
  Running:
  - {names: [Run, Execute], role: button, purposes: [launch the script, get the results of this query, trigger the job now, evaluate the code cell, kick off the pipeline]}
  - {names: [Start], role: button, opposite: Stop, purposes: [boot the virtual machine, begin the timer, bring the service up, launch the container, begin the quiz]}
  - {names: [Stop], role: button, opposite: Start, purposes: [halt the running job, bring the service down, end the timer, shut the container down, finish the recording]}
  - {names: [Pause], role: button, opposite: Resume, purposes: [put the download on hold, freeze the timer for a moment, suspend the queue for now, take a break from the campaign, hold the live updates]}
  - {names: [Resume], role: button, opposite: Pause, purposes: [carry on with the download, continue where I left off, let the held queue run again, get the campaign going again, unfreeze the timer]}
  - {names: [Restart, Reboot], role: button, purposes: [turn the server off and on, bounce the service, power cycle the router, relaunch the app, stop the kernel and bring it up again]}
  - {names: [Retry, Rerun], role: button, purposes: [try the failed job again, attempt the payment once more, repeat the broken build, have another go at the upload, send the failed request again]}
  - {names: [Abort, Terminate, Kill], role: button, purposes: [force the stuck process to end, cut the build short, end the hung query at once, break off the migration, force quit the task]}
  - {names: [Schedule], role: button, purposes: [send this tomorrow morning, set the job to run nightly, pick a time for the post, book the meeting for later, plan when the report goes out]}
  - {names: [Skip], role: button, purposes: [pass over this step, leave this question unanswered, bypass the tour, go on without a photo, miss out next week's delivery]}
  Switching:
  - {names: [Enable, Turn on], role: button, opposite: Disable, purposes: [switch this feature on, make the rule active, start using two-step login, let the plugin run, put the alert into service]}
  - {names: [Disable, Turn off], role: button, opposite: Enable, purposes: [switch this feature off, make the rule inactive, stop using two-step login, keep the plugin from running, take the alert out of service]}
  - {names: [Activate], role: button, opposite: Deactivate, purposes: [make this account usable, start my licence, put the new card into use, make this the live theme, bring the SIM into service]}
  - {names: [Deactivate, Suspend], role: button, opposite: Activate, purposes: [put this account out of use, freeze the leaver's login, release the licence from this device, close my profile temporarily, take the SIM out of service]}
  - {names: [Lock], role: button, opposite: Unlock, purposes: [prevent edits to this page, stop further replies to the thread, protect the layer from changes, make the sheet read-only, secure the vault]}
  - {names: [Unlock], role: button, opposite: Lock, purposes: [allow edits to this page again, let people reply again, open the vault with my password, make the sheet writable, free the frozen account]}
  - {names: [Connect], role: button, opposite: Disconnect, purposes: [join this network, open a session to the database, hook up my calendar, pair the headset, bring the VPN up]}
  - {names: [Disconnect], role: button, opposite: Connect, purposes: [leave this network, close the database session, unhook my calendar, drop the link to the headset, take the VPN down]}
  Software:
  - {names: [Install], role: button, opposite: Uninstall, purposes: [add this plugin to my site, put the app on my device, set up the package, get this extension, load the language pack]}
  - {names: [Uninstall], role: button, opposite: Install, purposes: [remove this plugin from my site, take the app off my device, get rid of the package, delete this extension, drop the language pack]}
  - {names: [Upgrade], role: button, opposite: Downgrade, purposes: [move to a bigger plan, get the paid features, go to the newer version, buy the premium tier, raise my storage allowance]}
  - {names: [Downgrade], role: button, opposite: Upgrade, purposes: [move to a cheaper plan, go back to the free tier, use an older version, give up the paid features, pay less for fewer seats]}
  - {names: [Deploy], role: button, purposes: [push this version to production, roll out the release, ship the app to staging, put the model on the server, send the config to all devices]}
  - {names: [Build, Compile], role: button, purposes: [make a binary from the source, produce the container image, typeset the paper, assemble the project, package the code]}
  - {names: [Configure, Set up], role: button, purposes: [change this plugin's options, enter the integration details, adjust how the job works, fill in the mail server settings, prepare single sign-on]}
  - {names: [Sync], role: button, purposes: [bring both copies up to date, match my phone with the server, fetch changes from the directory, mirror the folder now, get the calendars to agree]}
  - {names: [Refresh, Reload], role: button, purposes: [show the latest data, fetch the list again, check for new rows, update the status shown, redraw the chart with current numbers]}
  Checking:
  - {names: [Test], role: button, purposes: [check that the connection works, send a trial notification, try the webhook, see whether my microphone works, try the rule on sample data]}
  - {names: [Validate], role: button, purposes: [check the config for errors, see if the JSON is well formed, check the form before sending, lint the template, make sure the syntax is right]}
  - {names: [Verify], role: button, purposes: [prove this email is mine, confirm the six-digit code, prove I own the domain, check the signature is genuine, confirm my identity]}
  - {names: [Scan], role: button, purposes: [look for viruses, discover devices on the network, search the library for new files, check the image for vulnerabilities, read the barcode]}
  - {names: [Analyze], role: button, purposes: [get insights from this data, examine why the query is slow, break down the results, study the text for patterns, profile the page speed]}
  - {names: [Repair, Fix], role: button, purposes: [mend the corrupted table, correct the errors found, heal the broken index, solve the problem automatically, put the damaged install right]}
  - {names: [Generate], role: button, purposes: [make a new API token, produce the monthly report, come up with a random password, create a key pair, write a summary for me]}
  - {names: [Calculate], role: button, purposes: [work out the total, compute my monthly payment, estimate the shipping cost, figure out the tax, get the answer from these numbers]}
  - {names: [Preview], role: button, purposes: [see how the post will look, check the email before sending, view the rendered markdown, look at the file without downloading, see the first rows before importing]}
  Deciding:
  - {names: [Approve], role: button, opposite: Reject, purposes: [sign off on the expense, grant the leave request, pass the pending comment, give the change the go-ahead, authorise the purchase]}
  - {names: [Reject], role: button, opposite: Approve, purposes: [turn down the expense, refuse the leave request, fail the submitted document, send the change back unapproved, say no to this candidate]}
  - {names: [Accept], role: button, opposite: Decline, purposes: [say yes to the invitation, agree to the terms, take the offer, answer the incoming call, use the suggested wording]}
  - {names: [Decline], role: button, opposite: Accept, purposes: [say no to the invitation, refuse the terms, pass on the offer, send the call to voicemail, tell them I cannot attend]}
  - {names: [Allow, Grant], role: button, opposite: Deny, purposes: [let the app use my camera, permit this domain, give her access, authorise the login attempt, let this traffic through]}
  - {names: [Deny], role: button, opposite: Allow, purposes: [keep the app from my camera, forbid this domain, refuse her access, turn away the login attempt, stop this traffic getting through]}
  - {names: [Revoke], role: button, purposes: [invalidate this token, take back his access, withdraw the invitation, make the certificate untrusted, end that device's session]}
  - {names: [Renew, Extend], role: button, purposes: [keep the licence another year, push back the expiry date, borrow the book for longer, get a fresh certificate, prolong my membership]}
  - {names: [Publish], role: button, opposite: Unpublish, purposes: [make the article live, put the page on the site, release the form to the public, let readers see this post, list the product in the shop]}
  - {names: [Unpublish], role: button, opposite: Publish, purposes: [take the article offline, pull the page from the site, turn the post back into a draft, hide the course from the public, delist the product]}
  Workflow:
  - {names: [Assign], role: button, opposite: Unassign, purposes: [give this ticket to a colleague, choose who does the task, make her responsible, allocate the laptop to an employee, put me on this issue]}
  - {names: [Unassign], role: button, opposite: Assign, purposes: [take this ticket away from him, leave the task without an owner, take me off this issue, free up the seat, put the case back in the pool]}
  - {names: [Resolve], role: button, opposite: Reopen, purposes: [mark the problem as fixed, settle this comment thread, close the incident, say the ticket is solved, end the discussion as handled]}
  - {names: [Reopen], role: button, opposite: Resolve, purposes: [make the closed ticket active again, say the bug is back, revive the settled thread, continue the finished case, undo closing the issue]}
  - {names: [Escalate], role: button, purposes: [pass the case to a manager, raise this to second-line support, call in a senior engineer, send the complaint higher up, page the next person on call]}
  - {names: [Acknowledge], role: button, purposes: [say I have seen the alert, confirm I read the policy, show I am handling the alarm, note that the message arrived, tell the team I know]}
  - {names: [Snooze, Postpone], role: button, purposes: [remind me again in an hour, put the task off until Monday, quiet the alert for a while, deal with this later, delay the reminder]}
  - {names: [Complete, Mark done], role: button, purposes: [tick off this task, say the lesson is finished, finish the to-do, record the job as carried out, cross the chore off]}
  - {names: [Transfer], role: button, purposes: [hand the project to a new owner, move money between accounts, pass the call to another agent, send stock to another warehouse, move my domain to another registrar]}
  - {names: [Ignore], role: button, purposes: [disregard this warning, leave the spelling as it is, treat the finding as harmless, stop tracking this file, overlook the suggestion]}
  Money:
  - {names: [Buy, Purchase], role: button, opposite: Sell, purposes: [order this product, get ten shares, acquire a licence, get tickets for the show, order more credits]}
  - {names: [Sell], role: button, opposite: Buy, purposes: [cash in my shares, list my bike for money, offload this holding, put the item on the market, trade my coins for cash]}
  - {names: [Pay], role: button, opposite: Refund, purposes: [settle the invoice, charge my card, clear the balance due, send the money I owe, cover this month's bill]}
  - {names: [Refund], role: button, opposite: Pay, purposes: [give the customer their money back, reverse the charge, reimburse this order, return the deposit, credit the buyer's card]}
  - {names: [Book, Reserve], role: button, purposes: [hold a table for two, take this appointment slot, get the room for Friday, secure a seat, claim a desk for tomorrow]}
  - {names: [Redeem], role: button, purposes: [use my gift card, spend my points, cash in the voucher, claim the reward, use the promo code]}
things:
- noun: job
  actions: [Run, Pause, Stop, Retry]
  columns:
    Name: [Nightly backup, Index rebuild, Invoice mailer, Log cleanup, Price import, Usage rollup]
    State: [Running, Queued, Failed, Finished]
    Interval: [Hourly, Daily, Weekly]
- noun: request
  actions: [Approve, Reject, Assign]
  columns:
    Subject: [New laptop, Conference trip, Parking permit, Software licence, Extra leave, Desk move]
    Requester: [Lior Benn, Ada Mwangi, Felix Roth, Uma Desai]
    Priority: [Low, Normal, Urgent]
