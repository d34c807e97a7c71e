# Model-written.
groups:
  Administration:
  - {names: [Dashboard, Overview], role: link, icon: layout-dashboard, purposes: [go to the admin start page, see the key numbers at a glance, take me back home, show the summary screen]}
  - {names: [Users, Accounts], role: link, icon: users, purposes: [see who has a login, manage the people registered here, where do I find a member, list everyone who can sign in]}
  - {names: [Roles, Permissions], role: link, icon: shield, purposes: [control what staff are allowed to do, set up access levels, define the rights of an editor, restrict what a group of users can touch]}
  - {names: [Audit log, Activity trail], role: link, purposes: [find out who changed what across the system, review what admins did yesterday, trace a suspicious edit, see every recorded action]}
  - {names: [Media library, Assets], role: link, icon: images, purposes: [browse the uploaded pictures, manage stored images and videos, find a photo we used before, where are the uploaded files kept]}
  - {names: [Trash, Recycle bin], role: link, purposes: [see what was thrown away, look through deleted records, find an entry I removed by mistake, open the discarded items]}
  List:
  - {names: [Create, Add new, New record], role: button, icon: plus, opposite: Delete selected, purposes: [start a blank entry, put another row in the table, register something that is not listed yet, I need to enter a fresh item]}
  - {names: [Import, Upload CSV], role: button, icon: upload, opposite: Export, purposes: [load rows from a spreadsheet, bring in data from a file, bulk add entries from my computer, feed in the old system's records]}
  - {names: [Export, Download CSV], role: button, icon: download, opposite: Import, purposes: [get this table as a spreadsheet, save the rows to my computer, take the data out, I need this list in a file]}
  - {names: [Add filter, Filters], role: button, icon: filter, opposite: Clear filters, purposes: [narrow down the list, show only rows meeting a condition, limit the results by a criterion, cut the table down to what matters]}
  - {names: [Clear filters, Reset filters], role: button, icon: filter-x, opposite: Add filter, purposes: [show all the rows again, drop my conditions, stop narrowing the list, get the full table back]}
  - {names: [Columns, Visible fields], role: button, icon: columns-3, purposes: [choose which attributes the table displays, hide the phone column, add another heading to the grid, there are too many headers showing]}
  - {names: [Refresh, Reload], role: button, icon: refresh-cw, purposes: [fetch the latest rows, this list looks stale, check for new entries, pull the data again]}
  - {names: [Search records, Quick find], role: input, purposes: [type a keyword to locate an entry, look someone up by name, enter the text to match, hunt for a particular row]}
  Bulk actions:
  - {names: [Select all, Check all], role: button, opposite: Deselect all, purposes: [tick every row, mark the whole list, grab everything in the table, include each entry in the batch]}
  - {names: [Deselect all, Clear selection], role: button, opposite: Select all, purposes: [untick every row, I want nothing marked, let go of the chosen entries, remove the ticks]}
  - {names: [Delete selected, Remove checked], role: button, icon: trash-2, opposite: Create, purposes: [get rid of the ticked rows, erase these entries in one go, throw away what I marked, wipe this batch]}
  - {names: [Activate, Enable], role: button, opposite: Deactivate, purposes: [turn these entries back on, make them usable again, lift the suspension, put them into service]}
  - {names: [Deactivate, Disable], role: button, opposite: Activate, purposes: [switch these off without deleting them, suspend the ticked accounts, take them out of service, stop them being used for now]}
  - {names: [Merge, Combine duplicates], role: button, icon: merge, purposes: [turn two entries into one, these rows are the same customer, consolidate the doubles, fold the copies together]}
  Pagination:
  - {names: [Next page, Next], role: button, icon: chevron-right, opposite: Previous page, purposes: [show the following rows, move forward in the list, see more results, advance one screen]}
  - {names: [Previous page, Prev], role: button, icon: chevron-left, opposite: Next page, purposes: [show the rows before these, step back in the list, return to the results I just saw, go back one screen]}
  - {names: [First page, First], role: button, icon: chevrons-left, opposite: Last page, purposes: [jump to the start of the list, go all the way back, show the very beginning, return to row one]}
  - {names: [Last page, Last], role: button, icon: chevrons-right, opposite: First page, purposes: [jump to the end of the list, go all the way forward, show the final results, skip to the tail of the table]}
  - {names: [Rows per page, Page size], role: dropdown, purposes: [show a hundred entries at once, choose how many results fit on a screen, make the list longer, display fewer items at a time]}
  Record details:
  - {names: [Display name, Title], role: input, purposes: [type what this entry is called, rename the item, enter the heading people will see, fix the spelling of its label]}
  - {names: [Reference, External ID], role: input, purposes: [enter the code from the other system, type its unique identifier, fill in the tracking number, record the lookup key]}
  - {names: [Category, Type], role: dropdown, purposes: [choose what kind of thing this is, classify the entry, pick the group it belongs in, file it under another class]}
  - {names: [Owner, Responsible person], role: dropdown, purposes: [choose who looks after this entry, hand it to a colleague, pick who is in charge, say whose record this is]}
  - {names: [Valid from, Effective date], role: input, opposite: Valid until, purposes: [enter the day it starts to apply, set when it kicks in, type its first day, say when it begins]}
  - {names: [Valid until, Expiry date], role: input, opposite: Valid from, purposes: [enter the day it stops applying, set when it runs out, type its final day, say when it lapses]}
  - {names: [Internal notes, Remarks], role: input, purposes: [jot down something for other staff, write a private comment, add background customers will not see, leave free text about this entry]}
  Form actions:
  - {names: [Save, Apply changes], role: button, icon: save, opposite: Discard changes, purposes: [keep my edits, store what I typed, commit the form, write this to the database]}
  - {names: [Save and add another, Save and new], role: button, purposes: [store this one and give me a blank form, finish this entry and start the next, I have more to enter after this, submit and carry on with a fresh record]}
  - {names: [Discard changes, Cancel], role: button, opposite: Save, purposes: [leave without keeping my edits, forget what I typed, back out of the form, never mind this update]}
  - {names: [Duplicate, Clone], role: button, icon: copy, purposes: [make a copy of this entry, create another just like it, use this one as a starting point, I need a second identical record]}
  - {names: [Lock record, Make read-only], role: button, icon: lock, opposite: Unlock record, purposes: [stop anyone editing this, freeze the entry, protect it from changes, prevent further modification]}
  - {names: [Unlock record, Allow editing], role: button, icon: lock-open, opposite: Lock record, purposes: [let people change this again, unfreeze the entry, lift the write protection, I need to modify a frozen item]}
  Site settings:
  - {names: [Maintenance mode, Take site offline], role: switch, purposes: [keep visitors out while we work, show a be right back page, close the service temporarily, put up the downtime notice]}
  - {names: [Allow registration, Open sign-ups], role: switch, purposes: [let newcomers create accounts, stop strangers joining, control whether anyone can enrol, make membership invite only]}
  - {names: [Session timeout, Idle limit], role: input, purposes: [set how long before people get logged out, enter the minutes of inactivity allowed, stop it kicking me out so soon, sign out unattended screens faster]}
  - {names: [Date format, Date style], role: dropdown, purposes: [put the day before the month, show the year first, choose how calendar values are written, use slashes rather than dashes in dates]}
  - {names: [Require two-factor, Enforce MFA], role: switch, purposes: [make all staff enter a code at login, demand more than a password, force authenticator apps on everyone, add a compulsory second sign-in step]}
things:
- noun: user
  actions: [Edit, Suspend, Reset password, Delete]
  columns:
    Name: [Ines Varga, Tobias Okoro, Mei Lindqvist, Rafael Dunne, Priya Holt, Yusuf Brandt, Clara Nwosu, Owen Takeda]
    Email: [ivarga@example.com, tob@example.com, mei.l@example.com, rdunne@example.com]
    Role: [Administrator, Editor, Viewer, Auditor]
    Status: [Active, Invited, Suspended, Locked]
- noun: supplier
  actions: [View, Edit, Duplicate, Delete]
  columns:
    Supplier: [Alderwick Paper, Brisa Packaging, Corvin Metals, Dunmere Foods, Eskola Textiles, Fenlow Glass, Garrity Tools, Halvik Freight]
    Reference: [SUP-1042, SUP-1187, SUP-2203, SUP-3051]
    Country: [Portugal, Canada, Finland, Kenya, Vietnam]
    Updated: [3 Mar, 19 Apr, Yesterday, 2 hours ago]
