extends: _libreoffice
name: Calc
command: [soffice, --norestore, --nologo, --nolockcheck, --calc]
enter_after_typing: true
names:
  Formula Tool Bar: Name Box
same_as:
  Context menu of Document > Clear Direct Formatting: Format > Clear Direct Formatting
  Context menu of Document > Clone Formatting: Format > Clone Formatting
  Context menu of Document > Copy: Edit > Copy
  Context menu of Document > Cut: Edit > Cut
  Context menu of Document > Insert Comment: Insert > Comment
  Context menu of Document > Styles > Accent 1: Styles > Accent 1
  Context menu of Document > Styles > Accent 2: Styles > Accent 2
  Context menu of Document > Styles > Accent 3: Styles > Accent 3
  Context menu of Document > Styles > Bad: Styles > Bad
  Context menu of Document > Styles > Error: Styles > Error
  Context menu of Document > Styles > Footnote: Styles > Footnote
  Context menu of Document > Styles > Good: Styles > Good
  Context menu of Document > Styles > Neutral: Styles > Neutral
  Context menu of Document > Styles > Note: Styles > Note
  Context menu of Document > Styles > Warning: Styles > Warning
  Context menu of Sheet1 > Duplicate Sheet: Sheet > Duplicate Sheet
  Context menu of Sheet1 > Select All Sheets: Edit > Select > Select All Sheets
  Context menu of Sheet1 > View Grid Lines: View > View Grid Lines
  Context menu of Standard / Column > Delete Columns: Sheet > Delete Columns
  Context menu of Standard / Column > Freeze First Column: View > Freeze Cells > Freeze First Column
  Context menu of Standard / Column > Hide Columns: Format > Columns > Hide
  Context menu of Standard / Column > Insert Columns After: Sheet > Insert Columns > Columns After
  Context menu of Standard / Column > Insert Columns Before: Sheet > Insert Columns > Columns Before
  Context menu of Standard / Column > Show Columns: Format > Columns > Show
  Context menu of Standard / Row > Delete Rows: Sheet > Delete Rows
  Context menu of Standard / Row > Freeze First Row: View > Freeze Cells > Freeze First Row
  Context menu of Standard / Row > Hide Rows: Format > Rows > Hide
  Context menu of Standard / Row > Insert Rows Above: Sheet > Insert Rows > Rows Above
  Context menu of Standard / Row > Insert Rows Below: Sheet > Insert Rows > Rows Below
  Context menu of Standard / Row > Show Rows: Format > Rows > Show
  Formatting > Align Bottom: Format > Align Text > Bottom
  Formatting > Align Center: Format > Align Text > Centered
  Formatting > Align Left: Format > Align Text > Left
  Formatting > Align Right: Format > Align Text > Right
  Formatting > Align Top: Format > Align Text > Top
  Formatting > Bold: Format > Text > Bold
  Formatting > Center Vertically: Format > Align Text > Center
  Formatting > Currency: Format > Number Format > Currency
  Formatting > Date: Format > Number Format > Date
  Formatting > Italic: Format > Text > Italic
  Formatting > Number: Format > Number Format > Number
  Formatting > Percent: Format > Number Format > Percent
  Formatting > Underline: Format > Text > Single Underline
  Formatting > Wrap Text: Format > Text > Wrap Text
  Insert > Media > Gallery: View > Gallery
  Sidebar > Functions: View > Function List
  Sidebar > Gallery: View > Gallery
  Sidebar > Styles: View > Styles
  Standard > AutoFilter: Data > AutoFilter
  Standard > Clear: Format > Clear Direct Formatting
  Standard > Clone: Format > Clone Formatting
  Standard > Comment: Insert > Comment
  Standard > Copy: Edit > Copy
  Standard > Cut: Edit > Cut
  Standard > Freeze Rows and Columns: View > Freeze Rows and Columns
  Standard > Paste: Edit > Paste
  Standard > Redo: Edit > Redo
  Standard > Sort Ascending: Data > Sort Ascending
  Standard > Sort Descending: Data > Sort Descending
  Standard > Split Window: View > Split Window
  Standard > Undo: Edit > Undo
  Styles > Manage Styles: View > Styles
