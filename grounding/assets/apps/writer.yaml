extends: _libreoffice
name: Writer
command: [soffice, --norestore, --nologo, --nolockcheck, --writer]
same_as:
  Context menu of Document > Character > Emphasis: Styles > Emphasis
  Context menu of Document > Character > No Character Style: Styles > No Character Style
  Context menu of Document > Character > Quotation: Styles > Quotation
  Context menu of Document > Character > Source Text: Styles > Source Text
  Context menu of Document > Character > Strong Emphasis: Styles > Strong Emphasis
  Context menu of Document > Clear Direct Formatting: Format > Clear Direct Formatting
  Context menu of Document > Clone Formatting: Format > Clone Formatting
  Context menu of Document > Insert Comment: Insert > Comment
  Context menu of Document > List > Bullet • List Style: Styles > Bullet • List Style
  Context menu of Document > List > No List: Styles > No List
  Context menu of Document > List > Numbering 123 List Style: Styles > Numbering 123 List Style
  Context menu of Document > List > Numbering ABC List Style: Styles > Numbering ABC List Style
  Context menu of Document > List > Numbering IVX List Style: Styles > Numbering IVX List Style
  Context menu of Document > List > Numbering abc List Style: Styles > Numbering abc List Style
  Context menu of Document > List > Numbering ivx List Style: Styles > Numbering ivx List Style
  Context menu of Document > Paragraph > Heading 1: Styles > Heading 1
  Context menu of Document > Paragraph > Heading 2: Styles > Heading 2
  Context menu of Document > Paragraph > Heading 3: Styles > Heading 3
  Context menu of Document > Paragraph > Preformatted Text: Styles > Preformatted Text
  Context menu of Document > Paragraph > Text Body: Styles > Text Body
  Context menu of Document > Paste: Edit > Paste
  Formatting > Bold: Format > Text > Bold
  Formatting > Center: Format > Align Text > Centered
  Formatting > Clear: Format > Clear Direct Formatting
  Formatting > Decrease: Format > Spacing > Decrease Indent
  Formatting > Increase: Format > Spacing > Increase Indent
  'Formatting > Increase #2': Format > Spacing > Increase Paragraph Spacing
  Formatting > Italic: Format > Text > Italic
  Formatting > Justified: Format > Align Text > Justified
  Formatting > Left: Format > Align Text > Left
  Formatting > No List: Format > Lists > No List
  Formatting > Ordered List: Format > Lists > Ordered List
  Formatting > Right: Format > Align Text > Right
  Formatting > Strikethrough: Format > Text > Strikethrough
  Formatting > Subscript: Format > Text > Subscript
  Formatting > Superscript: Format > Text > Superscript
  Formatting > Underline: Format > Text > Single Underline
  Formatting > Unordered List: Format > Lists > Unordered List
  Formatting > Update: Styles > Update Selected Style
  Insert > Media > Gallery: View > Gallery
  Insert > Page Number: Insert > Field > Page Number
  Sidebar > Gallery: View > Gallery
  Sidebar > Styles: View > Styles
  Standard > Clone: Format > Clone Formatting
  Standard > Comment: Insert > Comment
  Standard > Copy: Edit > Copy
  Standard > Cut: Edit > Cut
  Standard > Endnote: Insert > Footnote and Endnote > Endnote
  Standard > Footnote: Insert > Footnote and Endnote > Footnote
  Standard > Formatting Marks: View > Formatting Marks
  Standard > Page Break: Insert > Page Break
  Standard > Paste: Edit > Paste
  Standard > Redo: Edit > Redo
  Standard > Text Box: Insert > Text Box
  Standard > Undo: Edit > Undo
  Styles > Manage Styles: View > Styles
