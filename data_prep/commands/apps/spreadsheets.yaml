# Model-written.
groups:
  Ribbon:
  - {names: [Formulas], role: tab, purposes: [browse the function library, open the calculation tools, where are the lookup functions, go to the math commands]}
  - {names: [Data], role: tab, purposes: [open the sorting and cleanup tools, where are the import commands, go to queries and connections, find the tools for tidying records]}
  - {names: [Page layout], role: tab, purposes: [set things up for printing, where are margins and orientation, define the print area, fit it on one piece of paper]}
  - {names: [Review], role: tab, purposes: [open the proofing tools, where are comments and spelling, go to the checking commands, look over colleagues' notes]}
  - {names: [Macros, Automate], role: tab, purposes: [record repetitive steps, run a script, open the VBA tools, replay a sequence of actions]}
  Number format:
  - {names: [Currency, Format as currency], role: button, icon: dollar-sign, purposes: [show these as money, add a dollar sign, display the values as prices, put euros on the amounts]}
  - {names: [Percent, Format as percent], role: button, icon: percent, purposes: [show it out of a hundred, display the ratio as a rate, turn the fraction into a percentage, express these as shares of 100]}
  - {names: [Increase decimal places], role: button, opposite: Decrease decimal places, purposes: [show more digits after the point, give me finer precision, stop rounding so much, reveal the cents]}
  - {names: [Decrease decimal places], role: button, opposite: Increase decimal places, purposes: [show fewer digits after the point, round it off, use coarser precision, hide the cents]}
  - {names: [Fill color, Cell shading], role: button, icon: paint-bucket, purposes: [paint the background, make this box yellow, tint the header row, use the bucket]}
  - {names: [Borders], role: button, icon: grid-2x2, purposes: [draw lines around the cells, box in the total, outline this range, add a frame]}
  - {names: [Wrap text], role: button, icon: wrap-text, purposes: [break long entries over several lines, stop words spilling over, keep the sentence inside its cell, my label is cut off]}
  - {names: [Merge cells], role: button, icon: table-cells-merge, opposite: Unmerge cells, purposes: [join these boxes into one, span the title across columns, combine the selection, fuse the range]}
  - {names: [Unmerge cells], role: button, icon: table-cells-split, opposite: Merge cells, purposes: [split the big box apart, stop spanning columns, separate the joined range, break it back into singles]}
  Rows and columns:
  - {names: [Insert row], role: item, opposite: Delete row, purposes: [add a blank line, make room for another record, put a new horizontal strip here, squeeze in one more entry]}
  - {names: [Delete row], role: item, opposite: Insert row, purposes: [remove this line, get rid of the record, take out the horizontal strip, drop this entry]}
  - {names: [Insert column], role: item, opposite: Delete column, purposes: [add another field, make room between B and C, put a new vertical strip here, squeeze in one more heading]}
  - {names: [Delete column], role: item, opposite: Insert column, purposes: [remove this field, get rid of all of C, take out the vertical strip, drop this heading and its values]}
  - {names: [Freeze panes, Freeze], role: item, opposite: Unfreeze panes, purposes: [keep the header visible while scrolling, pin the top row, make the titles sticky, hold the labels in place]}
  - {names: [Unfreeze panes, Unfreeze], role: item, opposite: Freeze panes, purposes: [let the header scroll away, unpin the top row, release the sticky titles, let everything move again]}
  - {names: [Autofit width, Fit to data], role: item, purposes: [size the column to its contents, get rid of the hash marks, make it just wide enough, resize so everything shows]}
  Analyze:
  - {names: [AutoSum, Sum], role: button, icon: sigma, purposes: [add up these numbers, total the column, what do they come to, tally the amounts]}
  - {names: [Insert chart, Chart], role: button, icon: chart-column, purposes: [graph these figures, plot the trend, visualize it as bars, make a pie]}
  - {names: [Pivot table], role: button, purposes: [summarize by category, cross-tabulate the records, aggregate sales per region, slice and dice the figures]}
  - {names: [Create filter, AutoFilter], role: button, icon: filter, purposes: [show only matching rows, put arrows on the headers, narrow down the records, hide entries that do not qualify]}
  - {names: [Remove duplicates], role: item, purposes: [keep only unique entries, dedupe the list, drop repeated records, some people appear twice]}
  - {names: [Text to columns, Split text], role: item, purposes: [separate at the commas, break full names into first and last, parse by delimiter, spread one field over several]}
  - {names: [Conditional formatting], role: item, purposes: [turn negatives red automatically, color cells by their value, make a heat map, highlight anything over budget]}
  Data validation:
  - {names: [Apply to range, Cell range], role: input, purposes: [type A1 to B20, say which area the rule covers, enter the block to check, pick where it takes effect]}
  - {names: [Criteria, Allow], role: dropdown, purposes: [accept only whole numbers, restrict it to dates, choose what kind of entry is valid, limit input to a list]}
  - {names: [Minimum, Min value], role: input, opposite: Maximum, purposes: [set the lowest allowed, nothing below zero, enter the floor, type the lower bound]}
  - {names: [Maximum, Max value], role: input, opposite: Minimum, purposes: [set the highest allowed, nothing above a hundred, enter the ceiling, type the upper bound]}
  - {names: [Error message, Error alert], role: input, purposes: [write what people see after a bad entry, explain why it was refused, type the warning, word the rejection]}
  - {names: [Ignore blank], role: checkbox, purposes: [let cells stay empty, do not complain about missing values, skip the unfilled ones, make the entry optional]}
  Sheet:
  - {names: [Add sheet, New worksheet], role: button, icon: plus, opposite: Delete sheet, purposes: [make another tab, give the workbook one more page, start a fresh grid, I need a tab for April]}
  - {names: [Delete sheet], role: item, opposite: Add sheet, purposes: [remove this tab, drop the page from the workbook, get rid of the whole grid, scrap the April tab]}
  - {names: [Rename sheet], role: item, purposes: [call the tab something else, retitle this page, change the label at the bottom, give the tab a proper name]}
  - {names: [Protect sheet], role: item, icon: lock, opposite: Unprotect sheet, purposes: [stop others changing my formulas, lock the tab, make the grid read-only, guard against edits]}
  - {names: [Unprotect sheet], role: item, icon: lock-open, opposite: Protect sheet, purposes: [allow edits again, unlock the tab, make the grid writable, lift the restriction on the cells]}
  Workbook settings:
  - {names: [Gridlines, Show gridlines], role: checkbox, purposes: [hide the faint gray lattice, make the background plain white, display the cell mesh, toggle the light rules between boxes]}
  - {names: [Show formulas], role: checkbox, purposes: [see the expressions instead of results, reveal how each value is computed, display the equations, audit what is behind the numbers]}
  - {names: [Recalculation, Calculation mode], role: dropdown, purposes: [update results only when I ask, stop recomputing on every edit, choose when totals refresh, switch to manual evaluation]}
  - {names: [Iterative calculation], role: switch, purposes: [allow circular references, let a cell depend on itself, loop until values converge, permit self-referring formulas]}
  - {names: [Locale, Region], role: dropdown, purposes: [use a comma as the decimal mark, follow German number conventions, put the day before the month, pick the country for formats]}
things:
- noun: expense
  actions: [Edit, Duplicate, Delete]
  columns:
    Item: [Office rent, Printer toner, Train tickets, Web hosting, Team lunch, Insurance, Postage, Trade fair stand]
    Category: [Facilities, Supplies, Travel, Software]
    Amount: [$42.10, $180.00, $1250.00, $9.99, $615.40]
    Month: [January, April, July, October]
- noun: named range
  actions: [Edit, Go to, Delete]
  columns:
    Name: [TaxRate, SalesQ1, Regions, Headcount, PriceList, Targets, Holidays, Discounts]
    Range: [B2, "A2:A40", "C1:F12", "D5:D90"]
    Sheet: [Summary, Inputs, Forecast, Raw data]
    Scope: [Workbook, This sheet, Shared, Hidden]
