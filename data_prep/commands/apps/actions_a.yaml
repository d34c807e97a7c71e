# Model-written.
groups:
  Making and removing:
  - {names: [Add], role: button, opposite: Remove, purposes: [put another row in the table, include one more recipient, enter an extra phone number, append a rule to the list, put this product in the bundle]}
  - {names: [Remove], role: button, opposite: Add, purposes: [take this entry off the list, drop the second address, get rid of the attachment, take her out of the group, delete this condition]}
  - {names: [New], role: button, purposes: [start a blank document, make a fresh folder, begin another ticket, create a project from scratch, open an empty invoice form]}
  - {names: [Create], role: button, opposite: Delete, purposes: [make a new repository, set up the account, add a new dashboard, make the event with these details, register a new customer]}
  - {names: [Delete], role: button, opposite: Create, purposes: [remove this entry, erase the selected files, throw away the draft, get rid of the old backup, destroy this record]}
  - {names: [Insert], role: button, purposes: [put a picture at the cursor, add a row above this one, place the snippet in the text, drop a chart into the slide, slot a step between these two]}
  - {names: [Clear], role: button, purposes: [empty the search box, wipe the console output, erase what I typed, blank out the date, remove all my filters]}
  - {names: [Purge, Empty], role: button, purposes: [permanently erase everything in the bin, flush the cached pages, drop all queued messages, wipe old records for good, throw out all expired sessions]}
  - {names: [Clone, Duplicate], role: button, purposes: [make a copy of this dashboard, create an identical rule, start a new invoice from this one, replicate the virtual machine, make a second slide like this]}
  Changing:
  - {names: [Edit, Modify], role: button, purposes: [change the details of this entry, fix a typo in my comment, correct the delivery address, alter the schedule, rewrite the description]}
  - {names: [Rename], role: item, purposes: [give the file another name, change the folder's title, call this sheet something else, fix the spelling of the list name, relabel the column]}
  - {names: [Move, Move to], role: item, purposes: [put the file in another folder, shift this card to another board, relocate the page, send the ticket to a different queue, place these photos elsewhere]}
  - {names: [Replace], role: button, purposes: [swap this image for another, substitute the word with a new one, use a different file instead, overwrite the old certificate, change every match to the new text]}
  - {names: [Update], role: button, purposes: [save the changes to this record, store my new address, install the newer plugin version, apply the edited quantity, bring the profile up to date]}
  - {names: [Convert], role: button, purposes: [turn the document into a PDF, change the video to another format, make this lead a customer, turn the quote into an order, change miles into kilometres]}
  - {names: [Resize], role: button, purposes: [change the image dimensions, make the disk larger, scale the picture down, give the server more memory, shrink the canvas]}
  - {names: [Rotate], role: button, purposes: [turn the photo 90 degrees, stand the sideways scan upright, spin the shape clockwise, turn the page on its side, fix the upside-down picture]}
  - {names: [Reorder, Arrange], role: button, purposes: [change the sequence of the steps, shuffle the menu items by hand, put the chapters in another order, drag the columns into position, decide which photo comes first]}
  Keeping:
  - {names: [Save], role: button, opposite: Discard, purposes: [keep my changes, store the new settings, write the file to disk, record these edits, keep this query for next time]}
  - {names: [Discard], role: button, opposite: Save, purposes: [throw away my edits, drop the unsent draft, abandon the pending changes, leave without keeping the text, scrap this recording]}
  - {names: [Save as], role: item, purposes: [store it under a different name, keep a copy in another format, write this to a new file, keep my edits as a separate report, choose where the new copy goes]}
  - {names: [Save draft], role: button, purposes: [keep the post without publishing, store the unfinished form, finish this message later, hold my answers without submitting, keep the half-written article]}
  - {names: [Apply], role: button, purposes: [use the filters I picked, put the settings into effect, use this coupon on my order, make the new theme take effect, run with the chosen date range]}
  - {names: [Submit], role: button, purposes: [send the completed form, hand in my answers, file the expense claim, turn in the assignment, send off my request]}
  - {names: [Confirm], role: button, opposite: Cancel, purposes: [say yes to the prompt, go ahead with the deletion, finalise the booking, agree that the details are right, proceed with the transfer]}
  - {names: [Cancel], role: button, opposite: Confirm, purposes: [go back to the list without saving, back out of this dialog, call off the upload, leave the form unchanged, stop editing and keep the old value]}
  Going back in time:
  - {names: [Undo], role: button, opposite: Redo, purposes: [take back my last change, reverse the move I just made, bring back the text I just erased, step back one edit, cancel that last stroke]}
  - {names: [Redo], role: button, opposite: Undo, purposes: [put back the edit I reversed, reapply the last change, step forward one edit, do the undone action again, reinstate the stroke I took back]}
  - {names: [Restore, Recover], role: button, opposite: Back up, purposes: [bring back the deleted file, load the data from a snapshot, get this page out of the bin, reinstate the removed user, return the database to last night's copy]}
  - {names: [Back up], role: button, opposite: Restore, purposes: [make a safety copy of the database, take a snapshot of the disk, keep a spare copy of my settings, protect my photos against loss, dump the site before upgrading]}
  - {names: [Revert, Roll back], role: button, purposes: [go back to the previous version, reverse this commit, return to the last saved text, undo the bad deployment, put the earlier revision back]}
  - {names: [Reset, Defaults], role: button, purposes: [put the settings back as they came, return the form to its initial values, set the counter to zero, drop my customisations, go back to the original layout]}
  Combining:
  - {names: [Merge, Combine], role: button, opposite: Split, purposes: [join these two contacts into one, bring the branch into main, make one file from these PDFs, fold the duplicate tickets together, join the selected cells]}
  - {names: [Split], role: button, opposite: Merge, purposes: [divide the clip in two, break the order into shipments, separate the PDF into pages, divide the bill between us, cut the column at each comma]}
  - {names: [Group], role: button, opposite: Ungroup, purposes: [bundle the selected shapes, gather rows by category, treat these objects as one, cluster the alerts by host, collect tasks under their owner]}
  - {names: [Ungroup], role: button, opposite: Group, purposes: [separate the bundled shapes, show the rows as a flat list, break the object into its parts, stop clustering the alerts, edit the pieces individually]}
  - {names: [Link], role: button, opposite: Unlink, purposes: [relate this ticket to another, tie the payment to an invoice, associate my other account, connect the contact with a company, reference a related task]}
  - {names: [Unlink], role: button, opposite: Link, purposes: [break the relation between these tickets, separate the payment from the invoice, dissociate my other account, remove the tie to that company, drop the related task reference]}
  - {names: [Attach], role: button, opposite: Detach, purposes: [add a file to the email, include a screenshot with the report, enclose my CV, hook the volume to the server, add the receipt to this claim]}
  - {names: [Detach], role: button, opposite: Attach, purposes: [unhook the disk from the server, pop the panel into its own window, take the policy off this role, separate the copy from its template, free the address from the machine]}
  - {names: [Compare, Diff], role: button, purposes: [see what changed between two versions, view these products side by side, show how the branches differ, check this month against last, contrast the two plans]}
  Clipboard and selection:
  - {names: [Copy], role: button, opposite: Paste, purposes: [put the text on the clipboard, grab the API key, take this command to use elsewhere, get the code snippet, grab the tracking number]}
  - {names: [Paste], role: item, opposite: Copy, purposes: [insert what is on the clipboard, drop the copied cells here, put the cut files in this folder, fill in the text I grabbed, place the copied shape]}
  - {names: [Cut], role: item, purposes: [lift the paragraph out to move it, remove the cells onto the clipboard, pick up these files for moving, take this line to put elsewhere, snip out the selection]}
  - {names: [Copy link, Permalink], role: item, purposes: [get the URL of this comment, put the page address on the clipboard, grab an address I can send, get a stable URL for this view, take the address of this heading]}
  - {names: [Select all], role: button, opposite: Deselect all, purposes: [tick every row, highlight the whole text, mark each message in the list, check every box, pick the entire set of photos]}
  - {names: [Deselect all, Select none], role: button, opposite: Select all, purposes: [untick every row, clear my selection, unmark the chosen messages, uncheck every box, leave no photo picked]}
  - {names: [Select, Choose], role: button, purposes: [pick this plan, use this address, go with this template, take the morning flight, mark this option as mine]}
  - {names: [Invert], role: item, purposes: [flip which rows are ticked, pick everything except these, reverse the selection, swap black and white, negate the condition]}
  In and out:
  - {names: [Import], role: button, opposite: Export, purposes: [load contacts from a CSV, bring in data from another tool, read the settings from a file, add many products from a spreadsheet, pull in my old bookmarks]}
  - {names: [Export], role: button, opposite: Import, purposes: [download the table as a spreadsheet, save the results as CSV, get my data out as JSON, write the contacts to a file, take the report into another tool]}
  - {names: [Upload], role: button, opposite: Download, purposes: [send a file from my computer, put my photo on the site, add the scan to the server, submit the chosen document, transfer these videos to my storage]}
  - {names: [Download], role: button, opposite: Upload, purposes: [save the file to my computer, get the installer, fetch the invoice PDF, keep a local copy of the photo, grab the zip archive]}
  - {names: [Browse, Choose file], role: button, purposes: [pick a document from my disk, open the file picker, locate the image on my computer, find the folder to use, select which CSV to send]}
  - {names: [Print], role: button, purposes: [get a paper copy, put the ticket on paper, make a hard copy of the recipe, run off the shipping label, output the page on A4]}
  - {names: [Share], role: button, purposes: [give a colleague access to this file, send the article to a friend, let others see my board, post this to social media, pass the album to my family]}
  - {names: [Embed], role: button, purposes: [get the iframe code, put this video on my website, show the chart inside my blog, get HTML for the widget, include the map in another page]}
  - {names: [Compress, Zip], role: item, opposite: Extract, purposes: [pack these files into one archive, make the PDF smaller, reduce the file size, bundle the folder as a tarball, shrink the video for sending]}
  - {names: [Extract, Unzip], role: item, opposite: Compress, purposes: [unpack the archive, get the files out of the tarball, open up the bundle here, pull the text out of the scan, decompress the download]}
  Shelving:
  - {names: [Archive], role: button, opposite: Unarchive, purposes: [put this project away without deleting, file the old thread, shelve the finished board, retire the channel but keep its history, take the card off the active list]}
  - {names: [Unarchive], role: button, opposite: Archive, purposes: [make the shelved project active again, return the thread to my inbox, take the board out of storage, revive the retired channel, put the card back on the active list]}
  - {names: [Pin], role: item, opposite: Unpin, purposes: [keep this message at the top, stick the note first in the list, fix this column in place, hold the tab in the bar, keep the sidebar always open]}
  - {names: [Unpin], role: item, opposite: Pin, purposes: [stop keeping this at the top, unstick the note, let the column scroll again, release the tab from the bar, let the sidebar slide away]}
  - {names: [Tag, Label], role: button, purposes: [add a keyword to this photo, categorise the ticket, mark the issue as a bug, classify these contacts, put a topic on the note]}
things:
- noun: file
  actions: [Rename, Move, Download, Delete]
  columns:
    Name: [budget.csv, logo.png, notes.txt, contract.pdf, intro.mp4, site.zip]
    Size: [12 KB, 340 KB, 2 MB, 48 MB]
    Owner: [Tara Quill, Ben Adeyemi, Noor Haddad]
- noun: template
  actions: [Edit, Clone, Export, Archive]
  columns:
    Name: [Welcome letter, Late reminder, Weekly summary, Order receipt, Event invite, Price quote]
    Language: [English, Spanish, German]
    Status: [Active, Draft, Retired]
