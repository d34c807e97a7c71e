# Model-written.
groups:
  Library:
  - {names: [My books, Bookshelf], role: link, icon: library, purposes: [see every title I own, browse my collection, pick something else from what I have, go back to all my volumes]}
  - {names: [Continue reading, Reading now], role: link, icon: book-open, purposes: [pick up where I left off, return to my current novel, resume last night's story, open what I am in the middle of]}
  - {names: [Store, Discover], role: link, icon: shopping-bag, purposes: [buy a new novel, shop for titles, browse the bestsellers, find something to purchase]}
  - {names: [Want to read, Wish list], role: link, icon: heart, purposes: [see titles I saved for someday, open my to-be-read pile, what did I plan to try next, show the ones I am hoping to get]}
  - {names: [Reading stats, Goals], role: link, icon: chart-column, purposes: [check my streak, how many have I finished this year, see my minutes per day, track my annual challenge]}
  - {names: [Import file, Add document], role: button, icon: file-plus, purposes: [open a PDF from my computer, sideload an EPUB, bring in my own ebook, put a paper into the app]}
  Page navigation:
  - {names: [Next page, Forward], role: button, icon: chevron-right, opposite: Previous page, purposes: [turn over, read on, flip ahead one, show what follows]}
  - {names: [Previous page, Back], role: button, icon: chevron-left, opposite: Next page, purposes: [turn back one, reread the bit I just passed, flip to the one before, I went a leaf too far]}
  - {names: [Go to page, Page number], role: input, purposes: [jump to 142, type where I want to land, enter an exact location, skip straight to a given sheet]}
  - {names: [Contents, Table of contents], role: button, icon: list, purposes: [see the list of chapters, jump to another section, show the book's outline, find where part two begins]}
  - {names: [Thumbnails, Page previews], role: button, icon: layout-grid, purposes: [see miniatures of every sheet, skim the document visually, show little pictures in the sidebar, spot the one with the diagram]}
  - {names: [Search in book, Find], role: button, icon: search, purposes: [locate a phrase, where is this character first mentioned, look for a word in the text, hunt down that quote]}
  - {names: [Add bookmark, Bookmark this page], role: button, icon: bookmark, opposite: Remove bookmark, purposes: [save my place, dog-ear this spot, remember where I am, put a ribbon here]}
  - {names: [Remove bookmark, Delete bookmark], role: button, icon: bookmark-x, opposite: Add bookmark, purposes: [forget this saved place, undo the dog-ear, take the ribbon out, I no longer need this spot marked]}
  Selection:
  - {names: [Highlight, Marker], role: button, icon: highlighter, opposite: Remove highlight, purposes: [colour this passage yellow, make this sentence stand out, mark the important bit, run a fluorescent pen over it]}
  - {names: [Remove highlight, Clear marking], role: button, icon: eraser, opposite: Highlight, purposes: [take the yellow off, make this passage plain again, I coloured the wrong sentence, rub out the tint]}
  - {names: [Add note, Comment], role: button, icon: sticky-note, purposes: [write in the margin, jot my thoughts on this passage, attach a remark, annotate this line]}
  - {names: [Define, Dictionary], role: button, icon: book-a, purposes: [what does this word mean, look up the term, explain this vocabulary, I do not know this expression]}
  - {names: [Translate, Translation], role: button, icon: languages, purposes: [put this into English, show it in my language, render the French passage for me, convert this foreign sentence]}
  - {names: [Copy, Copy text], role: button, icon: copy, purposes: [put this on the clipboard, grab the passage to paste elsewhere, take this quote for my essay, lift these words]}
  View:
  - {names: [Zoom in, Enlarge], role: button, icon: zoom-in, opposite: Zoom out, purposes: [magnify the diagram, look closer at the scan, blow up the sheet, see the fine detail]}
  - {names: [Zoom out, Shrink], role: button, icon: zoom-out, opposite: Zoom in, purposes: [see more of the sheet, reduce the magnification, pull back from the scan, it is too close up]}
  - {names: [Fit width, Page width], role: button, icon: move-horizontal, purposes: [fill the window side to side, stop horizontal scrolling, scale it to span my screen, stretch it edge to edge]}
  - {names: [Single page, One page], role: radio, opposite: Two pages, purposes: [show a sheet at a time, stop the side by side layout, display only one leaf, turn off the spread]}
  - {names: [Two pages, Spread], role: radio, icon: book-open, opposite: Single page, purposes: [show it like an open book, put sheets side by side, see facing leaves, use a double layout]}
  - {names: [Rotate, Rotate clockwise], role: button, icon: rotate-cw, purposes: [this scan is sideways, turn it a quarter, make the landscape table upright, spin the sheet]}
  - {names: [Full screen, Immersive mode], role: button, icon: maximize, purposes: [hide everything but the text, read without distractions, take over the whole display, get rid of the toolbars]}
  Document:
  - {names: [Print, Print document], role: button, icon: printer, purposes: [get this on paper, make a hard copy, send it to the inkjet, run off a few sheets]}
  - {names: [Sign, Add signature], role: button, icon: signature, purposes: [put my name on the contract, initial this form, autograph the dotted line, endorse the PDF]}
  - {names: [Download, Keep offline], role: item, icon: download, opposite: Remove download, purposes: [have it available on the plane, store it on this device, read without internet, save a local copy]}
  - {names: [Remove download, Remove from device], role: item, opposite: Download, purposes: [free up storage, keep it only in the cloud, delete the local copy, clear it off my tablet]}
  - {names: [Mark as finished, Mark as read], role: item, icon: check, opposite: Mark as unread, purposes: [I got to the end, count this one as done, move it to my completed shelf, record that I have been through it]}
  - {names: [Mark as unread, Reset progress], role: item, opposite: Mark as finished, purposes: [treat it as never opened, put it back to zero percent, I have not actually started this, make it look new again]}
  - {names: [Export annotations, Export notes], role: item, purposes: [get all my highlights in a file, send my margin comments elsewhere, save what I marked for studying, pull out my clippings]}
  Listening:
  - {names: [Read aloud, Listen], role: button, icon: play, opposite: Pause narration, purposes: [speak the text to me, let me hear it while I cook, start text to speech, turn this into audio]}
  - {names: [Pause narration, Stop reading], role: button, icon: pause, opposite: Read aloud, purposes: [be quiet a moment, halt the speech, hold the audio, stop talking]}
  - {names: [Speed, Speaking rate], role: slider, purposes: [make it talk faster, slow the narrator down, play at one and a half times, change the pace]}
  - {names: [Voice, Narrator], role: dropdown, purposes: [have someone else speak, choose a different accent, pick a deeper sounding reader, make it less robotic]}
  - {names: [Sleep timer, Auto stop], role: button, icon: moon, purposes: [turn off after twenty minutes, I might doze off, end playback by itself, do not play all night]}
  Reading settings:
  - {names: [Larger text, Increase font size], role: button, icon: a-arrow-up, opposite: Smaller text, purposes: [make the letters bigger, I forgot my glasses, the print is too tiny, bump up the type]}
  - {names: [Smaller text, Decrease font size], role: button, icon: a-arrow-down, opposite: Larger text, purposes: [make the letters tinier, fit more words per screen, the print is huge, take the type down a notch]}
  - {names: [Typeface, Font], role: dropdown, purposes: [switch to a serif, use dyslexia friendly lettering, change the style of the characters, pick different letterforms]}
  - {names: [Line spacing, Leading], role: slider, purposes: [put more air between rows, the text feels cramped vertically, double space it, pack the rows tighter]}
  - {names: [Margins, Page padding], role: slider, purposes: [leave more blank at the sides, make the column narrower, let words run closer to the edge, trim the white border]}
  - {names: [Night mode, Dark theme], role: switch, icon: moon, purposes: [use white letters on black, go easy on my eyes in bed, get rid of the bright background, invert the colours]}
  - {names: [Sync position, Sync across devices], role: switch, purposes: [keep my place on phone and tablet, carry my progress everywhere, open at the same spot on my other reader, stop sharing where I am between gadgets]}
things:
- noun: book
  actions: [Read, Download, Mark as finished, Remove]
  columns:
    Title: [The Salt Cartographer, Winter at Orlow Mill, A Grammar of Bees, Nine Borrowed Lanterns, The Tin Orchard Papers, Letters from Vessary, Slow Rivers Explained, The Clockmender of Ash Lane]
    Author: [Imogen Tarrow, Basil Okonde, Runa Helvig, Casimir Dole]
    Genre: [Mystery, History, Science, Fantasy, Memoir]
    Progress: [New, 14%, 62%, Finished]
- noun: document
  actions: [Open, Print, Share, Delete]
  columns:
    File: [lease-agreement.pdf, oven-manual.pdf, thesis-draft.pdf, trail-guide.epub, tax-summary.pdf, lecture-07.pdf, choir-score.pdf, recipes.epub]
    Pages: ["4", "36", "118", "420"]
    Size: [210 KB, 1.8 MB, 9 MB, 54 MB]
    Opened: [Today, Yesterday, 11 Nov, Never]
