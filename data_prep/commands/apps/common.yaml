# Model-written.
groups:
  Dialog:
  - {names: [OK, Confirm], role: button, icon: check, opposite: Cancel, purposes: [go ahead with it, say yes to the prompt, I am sure about this, answer in the affirmative, that is fine so proceed, approve what the popup asks]}
  - {names: [Cancel, Never mind], role: button, opposite: OK, purposes: [back out of this, abort the operation, I changed my mind, do not go through with it, call the whole thing off, say no to the prompt]}
  - {names: [Close, Dismiss], role: button, icon: x, opposite: Open, purposes: [get rid of this popup, shut the window, make the banner go away, exit the dialog, I have read this and want it gone, x out of the overlay]}
  - {names: [Save, Save changes], role: button, icon: save, opposite: Discard, purposes: [keep my edits, store what I have done, write this to disk, make sure I do not lose my work, persist the modifications, commit the new values]}
  - {names: [Discard, Don't save, Discard changes], role: button, opposite: Save, purposes: [throw away my edits, leave without keeping anything, abandon what I typed, scrap the modifications, I do not want these changes kept, drop the unsaved work]}
  - {names: [Apply], role: button, purposes: [put these settings into effect, make my choices take effect now, use the options I picked, activate the new values without closing, let the adjustments kick in, enact this configuration]}
  - {names: [Retry, Try again], role: button, icon: rotate-cw, purposes: [give it another go, repeat the failed request, have a second attempt, it errored so run it once more, take another shot at it, reattempt the operation]}
  - {names: [Remind me later, Not now, Maybe later], role: button, purposes: [put this prompt off, ask me some other time, postpone the decision, I will deal with this tomorrow, defer it for a while, come back to me about it]}
  - {names: [Don't show this again, Never ask again], role: checkbox, purposes: [stop this popup from coming back, suppress the warning for good, quit nagging me, silence this prompt permanently, I am tired of seeing this notice, make this the last time it appears]}
  Wizard:
  - {names: [Get started, Begin, Start], role: button, opposite: Finish, purposes: [kick off the setup, let us get going, launch the onboarding, take the first step, I am ready to dive in, commence the process]}
  - {names: [Continue, Next, Proceed], role: button, icon: arrow-right, opposite: Back, purposes: [move on to the following step, carry on, advance in the wizard, keep going, I have filled in this part so go on, take me a stage further]}
  - {names: [Back, Go back, Previous step], role: button, icon: arrow-left, opposite: Continue, purposes: [return to the screen before, take me to where I just was, revisit the earlier stage, I need to fix my last answer, retreat one screen, return to the prior view]}
  - {names: [Skip, Skip this step], role: link, purposes: [bypass this part, move on without filling it in, jump over the intro, I do not need this stage, pass on the tutorial, leave out the optional bit]}
  - {names: [Finish, Done, Complete], role: button, opposite: Get started, purposes: [wrap it up, end the setup, I am all through, conclude the wizard, that was the last step, finalize everything]}
  - {names: [Submit, Send form], role: button, opposite: Reset, purposes: [hand in my answers, turn this in, send off what I filled in, file my response, post the entered data, lodge the application]}
  - {names: [Reset, Clear form, Start over], role: button, opposite: Submit, purposes: [wipe everything I entered, blank all the fields, begin again from scratch, empty the inputs, give me a clean slate, erase my answers]}
  - {names: [Preview], role: button, icon: eye, purposes: [see how it will look, check the result before sending, show a mock-up first, take a peek at the outcome, what will others see, render it without publishing]}
  Pagination:
  - {names: [Next page, Older], role: button, icon: chevron-right, opposite: Previous page, purposes: [show the following results, flip forward, go one page on, see the subsequent batch, advance through the list, what comes after these rows]}
  - {names: [Previous page, Prev, Newer], role: button, icon: chevron-left, opposite: Next page, purposes: [show the preceding results, flip backward, go one page back, see the batch before this, return to the earlier rows, what came before these rows]}
  - {names: [First page, First], role: button, icon: chevrons-left, opposite: Last page, purposes: [jump to the beginning of the results, return to page one, go all the way back in the list, show the opening batch, rewind to the very start, see the initial rows]}
  - {names: [Last page, Last], role: button, icon: chevrons-right, opposite: First page, purposes: [jump to the end of the results, go to the final page, go all the way forward in the list, show the closing batch, skip to the very end, see the tail of the table]}
  - {names: [Rows per page, Page size, Items per page], role: dropdown, purposes: [show fifty at a time, change how many results are listed at once, fit more entries on one screen, set the batch length, display only ten records each time, choose the number of lines shown]}
  - {names: [Go to page, Page number], role: input, purposes: [jump straight to page twelve, type which sheet of results I want, hop to a specific spot in the results, enter the index to land on, skip directly to the seventh screenful, pick an exact position in the pager]}
  - {names: [Load more, More results], role: button, purposes: [fetch additional items, extend the list, bring in another batch below, append further entries, keep the feed going, I want extra rows under these]}
  - {names: [Back to top, Scroll to top], role: button, icon: arrow-up-to-line, purposes: [jump up to the header, return to the start of this long page, go all the way up, take me to the beginning of the screen, get up there without scrolling, zip up to the heading]}
  Search and filter:
  - {names: [Search, Find], role: input, icon: search, opposite: Clear search, purposes: [look something up, type a keyword, where do I enter my query, hunt for an item by name, locate a record, look for a word]}
  - {names: [Clear search, Clear query], role: button, icon: circle-x, opposite: Search, purposes: [erase the keywords I typed, empty the lookup box, wipe the search text, get rid of my terms, blank out what I was looking for, delete the typed phrase]}
  - {names: [Advanced search, Search options], role: link, purposes: [build a detailed query, look up by several fields at once, use boolean operators, do a more precise lookup, open the query builder, I need more than a keyword box]}
  - {names: [Filter, Filters, Refine], role: button, icon: filter, opposite: Clear filters, purposes: [narrow down the list, show only some of the results, restrict by criteria, whittle these down, limit what is displayed, add a condition on the rows]}
  - {names: [Clear filters, Reset filters], role: button, icon: filter-x, opposite: Filter, purposes: [remove all the criteria, stop narrowing the list, bring back every result, drop the conditions I set, unfilter the table, lift the restrictions on the rows]}
  - {names: [Sort by, Order by, Sort], role: dropdown, icon: arrow-up-down, purposes: [rearrange the results, choose what the list is ranked on, change the sequence of the rows, arrange these by date, pick which come first, rank the entries differently]}
  - {names: [Ascending, Sort A to Z, Low to high], role: button, icon: arrow-up-narrow-wide, opposite: Descending, purposes: [put the smallest first, list alphabetically, use increasing order, start from the least, have the biggest at the bottom, arrange with rising values]}
  - {names: [Descending, Sort Z to A, High to low], role: button, icon: arrow-down-wide-narrow, opposite: Ascending, purposes: [put the largest first, list in reverse alphabetical order, use decreasing order, start from the greatest, have the smallest at the bottom, arrange with falling values]}
  - {names: [Group by], role: dropdown, icon: group, purposes: [bucket the rows by category, cluster similar entries, split the list into sections, gather items with the same status, organize under headings, bundle related records together]}
  - {names: [Date range, Period, Time frame], role: dropdown, icon: calendar-range, purposes: [show only the last thirty days, pick from when to when, limit it to this month, choose the span of days covered, look at last year instead, set the reporting window]}
  Edit:
  - {names: [Undo], role: button, icon: undo-2, opposite: Redo, purposes: [take back my last action, revert that mistake, oops put it how it was, reverse what I just did, step back one edit, roll back the latest change]}
  - {names: [Redo], role: button, icon: redo-2, opposite: Undo, purposes: [reapply what I took back, bring back the change I reverted, step forward one edit, I undid too much, reinstate the reversed action, do the undone thing again]}
  - {names: [Cut], role: item, icon: scissors, opposite: Paste, purposes: [remove the selection to put it elsewhere, snip this out, move the text to the clipboard, lift it out of here, take this away for pasting, ctrl x]}
  - {names: [Copy, Copy to clipboard], role: button, icon: copy, opposite: Paste, purposes: [grab this text to use elsewhere, put it on the clipboard and leave the original, ctrl c, I want to paste this in another app, pick up the value without removing it, take the snippet with me]}
  - {names: [Paste], role: item, icon: clipboard-paste, opposite: Copy, purposes: [insert what is on the clipboard, drop in what I copied, put the cut text here, ctrl v, place the grabbed content at the cursor, stick it in this spot]}
  - {names: [Select all, Check all], role: checkbox, opposite: Deselect all, purposes: [tick every row, highlight everything, mark the whole list, pick the lot, choose each item at once, include every entry]}
  - {names: [Deselect all, Clear selection, Select none], role: button, opposite: Select all, purposes: [untick every row, unhighlight everything, unmark the whole list, I want nothing chosen, let go of the picked items, uncheck the lot]}
  - {names: [Find and replace, Replace], role: item, icon: replace, purposes: [swap one word for another everywhere, substitute a phrase, change every occurrence, fix the same typo throughout, switch out a term globally, exchange matching text]}
  Item:
  - {names: [New, Add, Create], role: button, icon: plus, opposite: Delete, purposes: [make another entry, start a blank one, insert a fresh record, put one more in the list, set up an item from scratch, where do I make one]}
  - {names: [Open, View], role: button, opposite: Close, purposes: [look at this item, bring it up, go into this record, let me read it, pull up its contents, display this one]}
  - {names: [Edit, Modify], role: button, icon: pencil, purposes: [change this entry, correct the information, make some alterations, update what it says, fix a mistake in the record, revise its contents]}
  - {names: [Delete, Remove, Move to trash], role: button, icon: trash-2, opposite: Restore, purposes: [get rid of this item, erase the entry, bin it, throw this one away, I do not need this record any more, take it off the list]}
  - {names: [Restore, Recover], role: button, icon: archive-restore, opposite: Delete, purposes: [bring back the deleted item, undelete it, pull it out of the trash, I binned this by accident, rescue the erased record, get the removed entry back]}
  - {names: [Duplicate, Clone, Make a copy], role: item, icon: copy-plus, purposes: [create another just like this, replicate the entry, I want a second identical one, give me a twin of it, use this as the basis for a new one, double this record]}
  - {names: [Rename, Change name], role: item, icon: text-cursor-input, purposes: [call it something else, give it a different title, retitle this, fix what it is called, relabel the item, edit its name]}
  - {names: [Details, Properties, Info], role: item, icon: info, purposes: [see its metadata, when was this created, inspect the attributes, tell me the facts about this item, check the size and owner, show the particulars]}
  - {names: [More actions, More, More options], role: button, icon: ellipsis-vertical, purposes: [open the overflow menu, what else can I do with this, the three dots, show the remaining commands, reveal the extra choices, pop the kebab menu]}
  Organize:
  - {names: [Add to favorites, Star, Favorite], role: button, icon: star, opposite: Remove from favorites, purposes: [mark this as one I love, bookmark it, keep it among my preferred items, put this on my shortlist, flag it as special to me, fave this]}
  - {names: [Remove from favorites, Unstar], role: button, icon: star-off, opposite: Add to favorites, purposes: [I no longer love this one, drop the bookmark, take it off my shortlist, unfavorite it, it is not special to me any more, take the star away]}
  - {names: [Pin, Pin to top], role: button, icon: pin, opposite: Unpin, purposes: [keep this above the others, make it sticky, hold it at the head of the list, always show this one first, fasten it in place, anchor the item up there]}
  - {names: [Unpin], role: button, icon: pin-off, opposite: Pin, purposes: [stop keeping this at the top, unstick it, let it fall back among the others, release it from the head of the list, it need not stay first, unfasten the item]}
  - {names: [Move up], role: button, icon: arrow-up, opposite: Move down, purposes: [raise it one place, put this earlier in the order, swap with the one above, bump it higher, promote the row a spot, shift it toward the top]}
  - {names: [Move down], role: button, icon: arrow-down, opposite: Move up, purposes: [lower it one place, put this later in the order, swap with the one below, push it beneath the next, demote the row a spot, shift it toward the bottom]}
  - {names: [Lock], role: button, icon: lock, opposite: Unlock, purposes: [prevent any changes, make it read-only, protect this from edits, freeze the item, stop people tampering with it, seal it as it is]}
  - {names: [Unlock], role: button, icon: lock-open, opposite: Lock, purposes: [allow changes again, make it editable, lift the protection, unfreeze the item, take off read-only mode, remove the padlock]}
  - {names: [Add tag, Label, Tags], role: button, icon: tag, purposes: [categorize this, attach a keyword to it, classify the item, mark it with a topic, stick a category on it, assign a colored marker]}
  File:
  - {names: [Import, Import data], role: item, icon: import, opposite: Export, purposes: [bring in records from a CSV, load entries from another app, migrate my stuff into here, read in a spreadsheet, ingest an existing dataset, bulk add from a file]}
  - {names: [Export, Export data], role: item, icon: file-output, opposite: Import, purposes: [get these records out as a CSV, dump the table to a file, take my stuff to another app, turn this into a spreadsheet, write out the dataset, extract the list for Excel]}
  - {names: [Upload, Choose file, Browse], role: button, icon: upload, opposite: Download, purposes: [send a document from my computer, pick something from my disk, put my file on the server, add a picture from this device, supply a local PDF, transfer it up to the cloud]}
  - {names: [Download], role: button, icon: download, opposite: Upload, purposes: [save it to my computer, get a local copy, grab the file, put this on my device, pull it down from the server, keep it on my hard drive]}
  - {names: [Print], role: button, icon: printer, purposes: [get this on paper, make a hard copy, send it to the printer, I need a physical version, run off a few sheets, produce a printout]}
  - {names: [Share], role: button, icon: share-2, purposes: [send this to a friend, let others see it, pass it along, give a colleague access, post it to another app, spread this around]}
  - {names: [Copy link, Get link, Permalink], role: button, icon: link, purposes: [grab the URL, put the web address on my clipboard, I need an address that points here, give me a URL to paste, take the hyperlink, obtain the address of this page]}
  - {names: [Refresh, Reload], role: button, icon: refresh-cw, purposes: [get the latest data, update what is shown, this looks stale, fetch it afresh, check whether anything changed, bring the screen up to date]}
  - {names: [Quit, Exit], role: item, icon: power, purposes: [shut down the program, leave the application, close the whole app, terminate the software, stop running this altogether, kill the app]}
  View:
  - {names: [List view, List], role: button, icon: list, opposite: Grid view, purposes: [show the items as rows, one entry per line, switch to a table layout, stack them vertically, I prefer lines to tiles, lay it out as plain rows]}
  - {names: [Grid view, Tiles, Cards], role: button, icon: layout-grid, opposite: List view, purposes: [show the items as thumbnails, lay them out in squares, switch to a gallery layout, see big icons side by side, I prefer boxes to rows, arrange as a mosaic]}
  - {names: [Zoom in, Magnify], role: button, icon: zoom-in, opposite: Zoom out, purposes: [make it bigger, get a closer look, enlarge the content, this is too tiny to see, increase the scale, blow it up]}
  - {names: [Zoom out], role: button, icon: zoom-out, opposite: Zoom in, purposes: [make it smaller, see it from farther away, shrink the content, this is too large, decrease the scale, pull back for a wider look]}
  - {names: [Full screen, Maximize], role: button, icon: maximize, opposite: Exit full screen, purposes: [fill the whole display, take over the monitor, make the window as large as possible, go edge to edge, use all the space, hide everything around it]}
  - {names: [Exit full screen, Restore down], role: button, icon: minimize, opposite: Full screen, purposes: [return to a normal window, stop filling the display, go back to windowed mode, unmaximize it, give me my desktop edges back, leave the edge to edge mode]}
  - {names: [Expand all, Expand], role: button, icon: chevrons-up-down, opposite: Collapse all, purposes: [unfold every section, open up the whole tree, reveal the nested items, show what is under each heading, spread out the accordions, display the child rows]}
  - {names: [Collapse all, Collapse], role: button, icon: chevrons-down-up, opposite: Expand all, purposes: [fold every section, close up the whole tree, hide the nested items, show only the headings, roll up the accordions, tuck away the child rows]}
  - {names: [Columns, Customize columns], role: button, icon: columns-3, purposes: [choose which fields the table shows, hide a field from the table, pick the visible headers, add an attribute to the grid, configure the table headings, decide what each row displays]}
  Panels:
  - {names: [Menu, Main menu, Open navigation], role: button, icon: menu, purposes: [tap the hamburger, show the site sections, slide out the drawer, the three lines, where are the other pages, list the places I can go]}
  - {names: [Show sidebar, Open side panel], role: button, icon: panel-left-open, opposite: Hide sidebar, purposes: [bring back the left pane, reveal the rail, I want the pane at the edge visible, expand the side column, display the docked pane, unhide the left strip]}
  - {names: [Hide sidebar, Close side panel], role: button, icon: panel-left-close, opposite: Show sidebar, purposes: [get the left pane out of the way, tuck away the rail, give the content more width, collapse the side column, put away the docked pane, lose the left strip]}
  - {names: [Show more, Read more], role: link, opposite: Show less, purposes: [see the rest of the text, reveal the truncated part, give me the full description, continue the paragraph, unfold the long version, what comes after the ellipsis]}
  - {names: [Show less, Read less], role: link, opposite: Show more, purposes: [shorten the text again, truncate the description, go back to the excerpt, fold the paragraph up, just the brief version, hide the extra lines]}
  - {names: [Open in new tab, Open in new window, Pop out], role: button, icon: external-link, purposes: [view it separately, detach this, look at it without leaving this page, launch it alongside, break it out on its own, give it a separate browser tab]}
  Navigation:
  - {names: [Home, Main page], role: link, icon: house, purposes: [go to the front page, return to the landing screen, take me to the start of the site, back to the index, head to the root of the app, show the welcome screen]}
  - {names: [Dashboard, Overview], role: link, icon: layout-dashboard, purposes: [see the summary of everything, show my key numbers, how are things at a glance, open the widgets and charts, give me the big picture, check the headline metrics]}
  - {names: [Settings, Preferences, Options], role: link, icon: settings, purposes: [configure the app, change how it behaves, tweak the setup, the gear, customize things to my liking, open the configuration]}
  - {names: [Notifications, Alerts], role: button, icon: bell, purposes: [see what I missed, check the bell, has anyone pinged me, show the unread updates, what needs my attention, view recent notices]}
  - {names: [Profile, My account], role: link, icon: circle-user, purposes: [see my personal details, open my user page, click my avatar, view the information about me, go to my own page, check who I am logged in as]}
  - {names: [History, Recent activity], role: link, icon: history, purposes: [see what I did earlier, show the log of past actions, who changed what, look back over previous events, open the audit trail, review what happened yesterday]}
  - {names: [Sign in, Log in], role: button, icon: log-in, opposite: Sign out, purposes: [get into my account, authenticate, enter my credentials, I am already a member, start my session, identify myself to the site]}
  - {names: [Sign out, Log out], role: button, icon: log-out, opposite: Sign in, purposes: [end my session, leave my account, get me off this shared computer, disconnect my user, log off, stop being authenticated]}
  Help:
  - {names: [Help, Help center, Support], role: link, icon: circle-help, purposes: [I am stuck, get assistance, the question mark, how does this work, troubleshoot my problem, I need a hand]}
  - {names: [Documentation, Docs, User guide], role: link, icon: book-open, purposes: [read the manual, open the reference, find the written instructions, consult the handbook, look through the technical pages, study the how-to articles]}
  - {names: [FAQ, Common questions], role: link, purposes: [see what people usually ask, find quick answers, others must have wondered the same, browse the Q and A, read frequently asked things, check the typical queries]}
  - {names: [Contact us, Get in touch], role: link, icon: mail, purposes: [write to the company, talk to a human, find their phone number, reach the team, send the staff a message, how do I email them]}
  - {names: [Send feedback, Give feedback], role: item, icon: message-square, purposes: [tell them what I think, suggest an improvement, share my opinion of the app, request a feature, offer an idea, comment on my experience]}
  - {names: [Report a problem, Report a bug], role: item, icon: bug, purposes: [tell them something is broken, file a defect, flag a glitch, let the developers know it crashed, log an issue, this is malfunctioning]}
  - {names: [Keyboard shortcuts, Hotkeys], role: item, icon: keyboard, purposes: [see the key combinations, which keys do what, work without the mouse, list the key bindings, show the accelerator cheat sheet, learn the quick keystrokes]}
  - {names: [What's new, Release notes, Changelog], role: item, purposes: [see the latest features, what did the update bring, read about recent improvements, list the fixes in this version, catch up on product announcements, find out what they shipped]}
  - {names: [About], role: item, purposes: [which version am I running, who makes this, see the build number, show the credits, learn who is behind the product, view the app information]}
  Preferences:
  - {names: [Dark mode, Dark theme, Night mode], role: radio, icon: moon, opposite: Light mode, purposes: [make the background black, the screen is too bright, use white text on black, go easy on my eyes in the evening, switch to dim colors, turn the lights off]}
  - {names: [Light mode, Light theme, Day mode], role: radio, icon: sun, opposite: Dark mode, purposes: [make the background white, the screen is too gloomy, use black text on white, switch to bright colors, I want the pale look, get out of the dark look]}
  - {names: [System default, Match device], role: radio, icon: monitor, purposes: [follow my computer's appearance, use whatever the OS uses, switch colors automatically, keep the theme in step with my phone, inherit the platform look, let the machine pick the scheme]}
  - {names: [Language, Display language, Locale], role: dropdown, icon: languages, purposes: [switch to Spanish, read this in my own tongue, put the interface in French, I do not understand English, translate the menus, show everything in German]}
  - {names: [Time zone], role: dropdown, purposes: [show hours for where I live, set my UTC offset, the clock is three hours off, use Pacific hours, I moved to another part of the world, match my local clock]}
  - {names: [Text size, Font size], role: slider, icon: a-large-small, purposes: [make the letters larger, the writing is too small, scale the type, shrink the words, adjust how big the characters are, I need large print]}
  - {names: [Enable, Turn on, Activate], role: button, opposite: Disable, purposes: [switch this feature on, make it active, start using this function, let it run, put it into service, I want this working]}
  - {names: [Disable, Turn off, Deactivate], role: button, opposite: Enable, purposes: [switch this feature off, make it inactive, stop using this function, keep it from running, take it out of service, shut this capability down]}
  - {names: [Restore defaults, Reset to default], role: button, purposes: [go back to the original settings, undo all my customizing, use the factory configuration, make it as it came, return to stock values, forget my tweaks]}
  Consent:
  - {names: [Accept all, Allow all cookies], role: button, opposite: Reject all, purposes: [consent to the tracking, say yes to cookies, let the site store whatever it likes, opt in to everything, I am fine with being tracked, agree to every tracker]}
  - {names: [Reject all, Decline, Only necessary], role: button, opposite: Accept all, purposes: [refuse the tracking, say no to cookies, opt out of everything, keep just the essential ones, deny consent, I do not want to be tracked]}
  - {names: [Manage cookies, Cookie settings], role: button, icon: cookie, purposes: [pick which trackers are allowed, customize my consent, choose category by category, permit analytics but not ads, fine-tune what the site stores, review the tracking vendors]}
  - {names: [Privacy policy, Privacy notice], role: link, purposes: [how is my data used, read what they collect about me, see who gets my information, the data protection statement, learn my GDPR rights, do they sell personal details]}
  - {names: [Terms of service, Terms and conditions], role: link, purposes: [read the legal agreement, see the fine print, what am I agreeing to, view the user contract, check the rules for using the site, open the legalese]}
  Contact form:
  - {names: [Name, Full name, Your name], role: input, purposes: [say who I am, type what I am called, enter Jane Doe, fill in my first and last, identify the sender, put down who is writing]}
  - {names: [Email, Email address], role: input, purposes: [type where they can write back, enter jane@example.com, give my mailbox, fill in my e-mail, where the reply should be sent, provide an inbox to reach me]}
  - {names: [Phone, Phone number, Mobile], role: input, purposes: [type where they can call me, enter my cell, give the digits to ring, fill in my telephone, how to text me, leave a callback line]}
  - {names: [Subject, Title], role: input, purposes: [say briefly what this concerns, give it a heading, enter a one-line summary, type the topic, write the headline, sum it up in a few words]}
  - {names: [Description, Message, Comments], role: input, purposes: [explain in my own words, write the main text, type out the whole story, fill in the body, add a longer explanation, elaborate on my request]}
  - {names: [Attach file, Add attachment], role: button, icon: paperclip, purposes: [include a screenshot, the paperclip, enclose a document, send a PDF along with this, clip something to my request, append supporting evidence]}
things:
- noun: item
  actions: [Open, Edit, Duplicate, Delete]
  columns:
    Name: [Spring campaign, Budget draft, Onboarding checklist, Vendor shortlist, Office move, Quarterly goals, Brand refresh, Training plan]
    Owner: [Mira Halden, Tobias Okoro, Lena Vasquez, Arjun Pell, Sofie Marsh]
    Status: [Active, Draft, Archived, In review]
    Updated: [Today, Yesterday, 3 March, 18 January, Last week]
- noun: user
  actions: [View, Edit, Disable, Remove]
  columns:
    Name: [Nadia Brandt, Colm Ferris, Yuki Amano, Pedro Salcedo, Imani Wekesa, Greta Lund, Omar Tahan, Bea Whitlock]
    Email: [nadia@example.com, colm@example.com, yuki@example.com, pedro@example.com, imani@example.com, greta@example.com]
    Role: [Admin, Editor, Viewer, Guest]
    Last active: [Just now, 2 hours ago, Monday, Never]
