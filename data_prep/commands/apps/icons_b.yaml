# Model-written.
groups:
  Editing:
  - {names: [Edit, pencil alt, pen to square], role: button, icon: pencil, purposes: [the little pencil, click the slanted pen, the pen over a square, change this entry, correct the address]}
  - {names: [Delete, trash alt, trash can], role: button, icon: trash-2, purposes: [the rubbish bin, click the red garbage can, the wastebasket with a lid, remove this entry, throw the file away]}
  - {names: [Copy, clone, content copy], role: button, icon: copy, opposite: Paste, purposes: [the icon with two overlapping squares, click the two sheets of paper, the doubled rectangle, put the token on the clipboard, duplicate this row]}
  - {names: [Paste, clipboard, content paste], role: button, icon: clipboard-paste, opposite: Copy, purposes: [the clipboard with a page, click the board with a clip, the notepad with a clamp on top, insert what I copied, drop the cut text here]}
  - {names: [Cut, scissors, content cut], role: button, icon: scissors, purposes: [the pair of scissors, click the shears, the two blades with rings, take the selection out to move it, trim the clip]}
  - {names: [Save, floppy disk, floppy o], role: button, icon: save, purposes: [the little floppy disk, click the diskette, the square with a clipped corner, keep my changes, store the document]}
  - {names: [Print, printer], role: button, icon: printer, purposes: [the little printer, click the machine with paper coming out, the box with a sheet on top, get a paper copy, put the invoice on paper]}
  - {names: [Erase, eraser], role: button, icon: eraser, purposes: [the rubber, click the tilted two-tone block, the slanted eraser shape, rub out this stroke, wipe part of the drawing]}
  Letter styles:
  - {names: [Bold, format bold, type bold], role: button, icon: bold, purposes: [the thick letter B, click the dark B, the heavy capital B, make the text heavier, thicken the selected words]}
  - {names: [Italic, format italic, type italic], role: button, icon: italic, purposes: [the slanted letter I, click the leaning I, the tilted capital I, slant the selected words, set the book title in sloping type]}
  - {names: [Underline, format underlined], role: button, icon: underline, purposes: [the U with a line below, click the letter U, the U sitting on a bar, draw a line under the words, put a rule beneath the heading]}
  - {names: [Strikethrough, strikethrough s], role: button, icon: strikethrough, purposes: [the S with a line through it, click the crossed-out letter, the struck S, cross out the sentence, draw a line through the old price]}
  - {names: [Superscript], role: button, icon: superscript, opposite: Subscript, purposes: [the x with a small raised 2, click the x squared, the letter with a tiny number above, write an exponent, raise the digit above the line]}
  - {names: [Subscript], role: button, icon: subscript, opposite: Superscript, purposes: [the x with a small lowered 2, click the x with a low digit, the letter with a tiny number below, write a chemical formula, drop the digit below the line]}
  - {names: [Text color, format color text, font], role: button, icon: baseline, purposes: [the A with a coloured bar, click the A above a red stripe, the underlined capital A, make the words red, recolour the letters]}
  - {names: [Highlight, highlighter, marker], role: button, icon: highlighter, purposes: [the marker pen, click the chisel-tip pen, the felt tip over a yellow stripe, mark the passage in yellow, colour behind the words]}
  - {names: [Clear formatting, remove format, format clear], role: button, icon: remove-formatting, purposes: [the T with a small x, click the slashed T, the crossed-out capital T, make the text plain again, strip the styles]}
  - {names: [Heading, header, type h1], role: button, icon: heading, purposes: [the capital H, click the H1, the big letter H, turn the line into a title, start a new section title]}
  Paragraph:
  - {names: [Align left, format align left, text left], role: button, icon: align-left, opposite: Align right, purposes: [the lines flush on the left, click the stripes ragged on the right, the uneven bars starting together, push the text to the left margin, line the cells up on the left]}
  - {names: [Align right, format align right, text right], role: button, icon: align-right, opposite: Align left, purposes: [the lines flush on the right, click the stripes ragged on the left, the uneven bars ending together, push the text to the right margin, line the numbers up on the right]}
  - {names: [Center, align center, text center], role: button, icon: align-center, purposes: [the centred lines, click the stripes ragged on both sides, the symmetrical uneven bars, put the title in the middle, place the caption midway between margins]}
  - {names: [Justify, align justify], role: button, icon: align-justify, purposes: [the four equal lines, click the block of even stripes, the bars all the same length, stretch the text to both margins, give the paragraph straight edges]}
  - {names: [Bulleted list, list ul, list unordered], role: button, icon: list, purposes: [the lines with dots in front, click the three dots and stripes, the dotted rows, turn these lines into points, add bullets]}
  - {names: [Numbered list, list ol, list ordered], role: button, icon: list-ordered, purposes: [the lines with 1 2 3, click the digits beside stripes, the rows with tiny numerals, number the steps, make a ranked sequence]}
  - {names: [Task list, tasks, list check], role: button, icon: list-checks, purposes: [the lines with ticks, click the check marks beside stripes, the ticked rows, add checkboxes to the note, start a to-do section]}
  - {names: [Increase indent, indent], role: button, icon: indent-increase, opposite: Decrease indent, purposes: [the lines with a right arrow, click the stripes pushed right, the right wedge beside bars, nest this bullet deeper, shift the paragraph inward]}
  - {names: [Decrease indent, outdent, dedent], role: button, icon: indent-decrease, opposite: Increase indent, purposes: [the lines with a left arrow, click the stripes pulled left, the left wedge beside bars, bring the bullet out a level, shift the paragraph toward the margin]}
  - {names: [Blockquote, quote right, format quote], role: button, icon: quote, purposes: [the quotation marks, click the two big commas, the speech marks, cite a passage, set off what someone said]}
  Insert:
  - {names: [Insert link, chain, link 45deg], role: button, icon: link, opposite: Remove link, purposes: [the chain links, click the two joined ovals, the bit of chain, add a web address to the text, make the words clickable]}
  - {names: [Remove link, chain broken, link off], role: button, icon: unlink, opposite: Insert link, purposes: [the broken chain, click the slashed chain, the two ovals pulled apart, take the address off this text, make the words unclickable]}
  - {names: [Attach, paperclip, attach file], role: button, icon: paperclip, purposes: [the paper clip, click the bent wire loop, the slanted clip, add a file to the message, include my receipt]}
  - {names: [Insert image, picture o, photo], role: button, icon: image, purposes: [the frame with mountains and a sun, click the tiny landscape, the square with hills, add a picture to the post, put a screenshot here]}
  - {names: [Insert table, table, grid on], role: button, icon: table, purposes: [the grid with a header row, click the box divided into cells, the little spreadsheet, add rows and columns, lay the figures out in cells]}
  - {names: [Code, code slash], role: button, icon: code, purposes: [the angle brackets, click the less-than and greater-than signs, the brackets around a slash, view the HTML source, format this as a snippet]}
  - {names: [Emoji, smile o, face smile], role: button, icon: smile, purposes: [the smiley face, click the round happy face, the grinning circle, add a reaction, put an emoticon in the message]}
  - {names: [Mention, at, alternate email], role: button, icon: at-sign, purposes: [the at sign, click the a in a swirl, the @ symbol, tag a colleague, notify someone in the comment]}
  - {names: [Sum, sigma, functions], role: button, icon: sigma, purposes: [the Greek letter like an E, click the sideways M, the zigzag maths sign, total the column, insert a formula]}
  Files:
  - {names: [New file, file plus, note add], role: button, icon: file-plus, purposes: [the page with a plus, click the sheet with a + on it, the dog-eared paper with a plus, start a blank document, create another script]}
  - {names: [New folder, folder plus, create new folder], role: button, icon: folder-plus, purposes: [the folder with a plus, click the tabbed sleeve with a +, the plus on a manila folder, make a directory, create a place to group files]}
  - {names: [Open, folder open, folder2 open], role: button, icon: folder-open, purposes: [the opened folder, click the yellow folder, the folder with its flap down, load an existing project, browse for a document]}
  - {names: [Document, file alt, file lines], role: button, icon: file-text, purposes: [the page with lines, click the sheet with a folded corner, the written piece of paper, read the notes, view the log text]}
  - {names: [Export PDF, file pdf, picture as pdf], role: button, icon: file-down, purposes: [the red page icon, click the sheet marked PDF, the paper with three red letters, download a printable version, save the report as a fixed document]}
  - {names: [Export spreadsheet, file excel, file csv], role: button, icon: file-spreadsheet, purposes: [the green page with an X, click the sheet with a grid, the paper with cells on it, download the table rows, save the results as CSV]}
  - {names: [Archive, box archive, inventory 2], role: button, icon: archive, purposes: [the box with a lid, click the storage carton, the filing box with a slot, put this project away, shelve the thread without deleting]}
  - {names: [Back up, cloud upload alt, cloud arrow up], role: button, icon: cloud-upload, opposite: Fetch from cloud, purposes: [the cloud with an up arrow, click the arrow rising into a cloud, the puffy shape with a rising arrow, store my files online, push this copy to the server]}
  - {names: [Fetch from cloud, cloud download alt, cloud arrow down], role: button, icon: cloud-download, opposite: Back up, purposes: [the cloud with a down arrow, click the arrow falling from a cloud, the puffy shape with a falling arrow, keep a copy offline, pull the remote files]}
  Drawing:
  - {names: [Crop, crop alt, crop simple], role: button, icon: crop, purposes: [the two overlapping right angles, click the interlocking corners, the square with overshooting edges, trim the photo, cut away the borders]}
  - {names: [Brush, paint brush, paintbrush], role: button, icon: paintbrush, purposes: [the paintbrush, click the handle with bristles, the artist's tool, draw freehand, paint on the canvas]}
  - {names: [Fill, fill drip, format color fill], role: button, icon: paint-bucket, purposes: [the tipping bucket, click the paint can, the pot with a drip, colour the cell background, flood the shape with blue]}
  - {names: [Pick color, eye dropper, colorize], role: button, icon: pipette, purposes: [the pipette, click the dropper, the slanted tube with a bulb, sample a shade from the photo, match this exact tone]}
  - {names: [Theme, palette, color lens], role: button, icon: palette, purposes: [the painter's palette, click the board with paint blobs, the oval with coloured dots, change the colour scheme, restyle the app]}
  - {names: [Select, mouse pointer, arrow pointer], role: button, icon: mouse-pointer-2, purposes: [the cursor arrow, click the slanted pointer, the mouse arrow, pick an object on the canvas, choose shapes to move]}
  - {names: [Pan, hand paper, pan tool], role: button, icon: hand, purposes: [the open hand, click the palm, the five fingers, drag the canvas around, slide the view sideways]}
  - {names: [Auto fix, magic, wand magic sparkles], role: button, icon: wand-sparkles, purposes: [the magic wand, click the stick with stars, the sparkles, improve the photo automatically, tidy up the query for me]}
  - {names: [Layers, layer group, stack], role: button, icon: layers, purposes: [the stacked diamonds, click the pile of sheets, the three flat plates, choose the map overlays, see what lies on top of what]}
  - {names: [Measure, ruler, straighten], role: button, icon: ruler, purposes: [the little ruler, click the bar with tick marks, the notched strip, find the distance between points, check how long the wall is]}
  Layout:
  - {names: [Grid view, th large, view module], role: button, icon: layout-grid, opposite: List view, purposes: [the four squares, click the two by two tiles, the little window panes, show the files as thumbnails, display the products as cards]}
  - {names: [List view, th list, view list], role: button, icon: layout-list, opposite: Grid view, purposes: [the small squares with lines, click the stacked rows, the stripes with boxes in front, show one file per row, display the products line by line]}
  - {names: [Columns, table columns, view column], role: button, icon: columns-3, purposes: [the three upright bars, click the box split vertically, the side by side panels, choose which fields the table shows, split the editor in two]}
  - {names: [Toggle sidebar, layout sidebar, sidebar collapse], role: button, icon: panel-left, purposes: [the rectangle with a left strip, click the window with a narrow pane, the box with a line near one side, hide the side panel, bring back the navigation pane]}
  - {names: [Bar chart, chart bar, chart column], role: button, icon: chart-column, purposes: [the bars of different heights, click the little histogram, the columns on an axis, see the statistics, compare totals by category]}
  - {names: [Line chart, chart line, show chart], role: button, icon: chart-line, purposes: [the zigzag on an axis, click the rising line, the jagged graph, see the trend, plot the values over time]}
  - {names: [Pie chart, chart pie], role: button, icon: chart-pie, purposes: [the circle with a slice out, click the wedge and disc, the sliced round graph, see each share of the total, show the percentage breakdown]}
  - {names: [Hierarchy, sitemap, account tree], role: button, icon: network, purposes: [the boxes joined by lines, click the little org chart, the one square branching into three, show parents and children, view the structure as a tree]}
things:
- noun: document
  actions: [Edit, Copy, Print, Delete]
  columns:
    Name: [Lease notes, Cover letter, Meeting minutes, Price list, Style guide, Trip plan]
    Author: [Ines Moral, Karl Dunmore, Sana Idris, Wen Tao]
    Format: [PDF, Text, Spreadsheet]
- noun: layer
  actions: [Edit, Copy, Delete]
  columns:
    Name: [Background, Sky, Logo, Shadow, Caption, Border]
    Kind: [Image, Shape, Text]
    Opacity: [100%, 80%, 50%, 25%]
