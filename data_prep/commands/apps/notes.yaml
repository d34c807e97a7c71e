# Model-written.
groups:
  Notebooks:
  - {names: [New note, Add, New], role: button, icon: plus, purposes: [start a blank page, jot something down, create an empty note, write down a quick idea]}
  - {names: [New notebook, Add folder], role: button, icon: folder-plus, purposes: [make a folder for my notes, create a separate collection, start a binder for this course, set up a place to group pages]}
  - {names: [Search, Find notes], role: input, icon: search, purposes: [look for a word in my notebooks, locate the page about the boiler, type a keyword to look up, see which pages mention the budget]}
  - {names: [Recent], role: link, icon: clock, purposes: [see what I edited lately, go to the last notes I opened, list the pages from this morning, get back to my latest work]}
  - {names: [Trash, Recently deleted], role: link, purposes: [see the notes I threw away, open the bin, look through removed pages, find a note I erased yesterday]}
  - {names: [Templates], role: link, purposes: [start from a ready-made layout, use the standard meeting outline, browse prebuilt pages, pick a preset for a new note]}
  - {names: [Sort by, Order], role: dropdown, purposes: [put the newest notes first, arrange the list alphabetically, list pages by creation date, change the sequence of the list]}
  - {names: [Shared with me], role: link, icon: users, purposes: [see notes other people sent, open a colleague's notebook, list pages I was invited to, find the note my partner owns]}
  Note:
  - {names: [Pin, Pin to top], role: button, icon: pin, opposite: Unpin, purposes: [keep this note first in the list, stick this page above the others, hold this note at the head, fix this where I always see it]}
  - {names: [Unpin], role: button, icon: pin-off, opposite: Pin, purposes: [stop keeping this note at the top, let this drop back into the list, unstick this page, return it to its normal position]}
  - {names: [Delete, Move to trash], role: button, icon: trash-2, opposite: Restore, purposes: [remove this note, throw this page away, get rid of this entry, put this note in the bin]}
  - {names: [Restore, Recover], role: button, opposite: Delete, purposes: [bring back the deleted note, take this page out of the trash, undelete this entry, get my erased note back]}
  - {names: [Lock, Lock note], role: item, icon: lock, opposite: Unlock, purposes: [protect this page with a password, hide the contents behind a code, stop others opening this note, secure my diary entry]}
  - {names: [Unlock, Remove lock], role: item, icon: lock-open, opposite: Lock, purposes: [take the password off this page, open the protected note, stop asking for a code here, make this readable without a passcode]}
  - {names: [Duplicate, Make a copy], role: item, icon: copy, purposes: [clone this note, create a second identical page, start a new one with the same text, replicate this checklist]}
  - {names: [Move to, Move], role: item, purposes: [put this in another notebook, file the note under Work, change which folder holds this, transfer the page to a different section]}
  - {names: [Rename], role: item, purposes: [change the title of this note, call this page something else, fix the typo in its name, give the notebook a different name]}
  - {names: [History, Versions], role: item, icon: history, purposes: [see who changed this page, view earlier drafts of the note, check what it said last week, list the past edits]}
  Editor:
  - {names: [Checklist, To-do list], role: button, icon: list-checks, purposes: [add tick boxes to these lines, turn this into tasks, make items I can cross off, start a shopping list with boxes]}
  - {names: [Table, Insert table], role: button, icon: table, purposes: [add rows and columns, put a grid in the note, lay this out in cells, make a three-column comparison]}
  - {names: [Attach, Add file], role: button, icon: paperclip, purposes: [put a PDF in this note, upload a document to the page, include the receipt from my computer, keep a spreadsheet with this entry]}
  - {names: [Record, Voice memo], role: button, icon: mic, purposes: [capture audio of the lecture, speak instead of typing, add a sound clip, tape the meeting]}
  - {names: [Sketch, Draw], role: button, icon: pen-tool, purposes: [write by hand with the stylus, doodle a diagram, scribble on the page, add a freehand picture]}
  - {names: [Highlight], role: button, icon: highlighter, purposes: [mark this sentence in yellow, colour behind the selected words, make this passage stand out, use the marker pen on this line]}
  - {names: [Indent], role: button, opposite: Outdent, purposes: [nest this bullet under the last, move the line to the right, make this a sub-item, push this point one level deeper]}
  - {names: [Outdent], role: button, opposite: Indent, purposes: [move the line to the left, take this bullet up a level, stop nesting this item, turn the sub-item into a main point]}
  - {names: [Collapse all, Fold], role: button, opposite: Expand all, purposes: [show only the headings, close every section, hide the nested bullets, shrink the outline]}
  - {names: [Expand all, Unfold], role: button, opposite: Collapse all, purposes: [open every section, show the text under the headings, reveal the nested bullets, see the whole outline]}
  Organise:
  - {names: [Tags, Add tag], role: input, icon: tag, purposes: [label this note as work, give the page a keyword, categorise this entry, put a topic on this note]}
  - {names: [Reminder, Remind me], role: button, icon: bell, purposes: [alert me about this tomorrow, set an alarm for this note, get a nudge on Friday, notify me when this is due]}
  - {names: [Backlinks, Linked mentions], role: tab, purposes: [see which pages point here, list notes that refer to this one, find where this is cited, show incoming references]}
  - {names: [Graph, Graph view], role: tab, purposes: [see a map of my notes, visualise how pages are linked, show the network of ideas, view connections as a diagram]}
  - {names: [Colour, Background], role: dropdown, icon: palette, purposes: [make this card green, change the tint of the note, pick a different paper shade, turn the sticky pink]}
  - {names: [Merge, Merge notes], role: button, purposes: [combine the selected pages, join these two into one, put both entries together, consolidate my scattered jottings]}
  - {names: [Today, Daily note], role: button, icon: calendar, purposes: [open the journal for this date, write this morning's diary entry, go to the current day's page, log what I did this afternoon]}
  Share and sync:
  - {names: [Share, Invite], role: button, icon: share-2, opposite: Stop sharing, purposes: [let a colleague edit this note, give my partner access, add someone to this notebook, work on this page with others]}
  - {names: [Stop sharing, Make private], role: button, opposite: Share, purposes: [remove everyone else's access, keep this note to myself again, turn off the public link, take collaborators off this page]}
  - {names: [Copy link], role: item, icon: link, purposes: [get the address of this note, put the URL on my clipboard, grab a reference to paste in chat, get a permalink to the page]}
  - {names: [Export], role: item, icon: download, opposite: Import, purposes: [save this note as a PDF, download the notebook as Markdown, get my pages out as files, take my notes to another app]}
  - {names: [Import], role: item, icon: upload, opposite: Export, purposes: [bring in notes from another app, load my text files, upload an old notebook, add pages from a zip file]}
  - {names: [Sync, Sync now], role: button, icon: refresh-cw, purposes: [get the changes from my phone, update notes on all devices, push my edits to the cloud, fetch the latest from the server]}
  - {names: [Available offline], role: switch, purposes: [keep this notebook on the device, read my notes without internet, store pages locally for the flight, use this with no connection]}
  - {names: [Print], role: item, icon: printer, purposes: [get this note on paper, make a hard copy, send the page to the printer, run off the checklist]}
things:
- noun: note
  actions: [Pin, Share, Duplicate, Delete]
  columns:
    Title: [Packing list, Boiler manual, Book ideas, Standup minutes, Gift ideas, Garden plan, Spanish verbs, Car service]
    Notebook: [Personal, Work, Study, House]
    Edited: [Today, Yesterday, 3 Mar, 18 Jan]
- noun: notebook
  actions: [Open, Rename, Export, Delete]
  columns:
    Name: [Journal, Thesis, Renovation, Client calls, Trips, Reading log]
    Owner: [Ines Varga, Tom Adeyemi, Mei Soong, Pavel Rusk]
    Pages: ["4", "17", "52", "130"]
