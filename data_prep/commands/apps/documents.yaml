# Model-written.
groups:
  Font:
  - {names: [Bold], role: button, icon: bold, purposes: [make the text thicker, give these words a heavy weight, use strong lettering, fatten the heading]}
  - {names: [Italic], role: button, icon: italic, purposes: [slant the words, use leaning letters, style it like a book title, make the text oblique]}
  - {names: [Underline], role: button, icon: underline, purposes: [draw a line beneath the words, underscore this, put a rule below the text, add a stroke under it]}
  - {names: [Strikethrough], role: button, icon: strikethrough, purposes: [cross it out, put a line through the words, show this as scratched, score out the sentence]}
  - {names: [Superscript], role: button, icon: superscript, opposite: Subscript, purposes: [write an exponent, raise the character above the line, type x squared, make it small and high]}
  - {names: [Subscript], role: button, icon: subscript, opposite: Superscript, purposes: [write the 2 in H2O, drop the character below the line, type a chemical index, make it small and low]}
  - {names: [Highlight, Highlight color], role: button, icon: highlighter, purposes: [mark it in yellow, run a marker pen over this, shade behind the words, give the passage a bright background]}
  - {names: [Font family, Typeface], role: dropdown, purposes: [switch to Arial, use a serif, pick different lettering, choose a handwriting look]}
  - {names: [Clear formatting, Remove formatting], role: button, icon: remove-formatting, purposes: [make it plain text, strip the styling, undo all the bold and color, reset the look of this passage]}
  Paragraph:
  - {names: [Align left], role: button, icon: align-left, opposite: Align right, purposes: [push the text to the left margin, make it ragged right, line it up at the starting edge, flush it to where lines begin]}
  - {names: [Align right], role: button, icon: align-right, opposite: Align left, purposes: [push the text to the right margin, make it ragged left, line it up at the far edge, flush it to where lines end]}
  - {names: [Center, Align center], role: button, icon: align-center, purposes: [put the title in the middle, place it midway across, balance it between the margins, equal space on either side]}
  - {names: [Bulleted list, Bullets], role: button, icon: list, purposes: [put a dot before each line, make unordered points, itemize without numbers, turn these into dot points]}
  - {names: [Numbered list, Numbering], role: button, icon: list-ordered, purposes: [count the steps 1 2 3, make ordered points, enumerate these lines, put a digit before each item]}
  - {names: [Increase indent, Indent], role: button, icon: indent-increase, opposite: Decrease indent, purposes: [push the paragraph inward, nest this bullet deeper, tab it over, make it a sub-point]}
  - {names: [Decrease indent, Outdent], role: button, icon: indent-decrease, opposite: Increase indent, purposes: [pull the paragraph back toward the margin, unnest this bullet, promote it a level, take one tab away]}
  - {names: [Line spacing], role: dropdown, purposes: [double space my essay, add room between rows of text, tighten the leading, make it less cramped vertically]}
  Insert:
  - {names: [Image, Picture], role: item, icon: image, purposes: [add a photo, put in an illustration, embed a screenshot, place a graphic here]}
  - {names: [Table], role: item, icon: table, purposes: [add rows and columns, put in a grid, lay the data out in cells, make a three by three]}
  - {names: [Link, Hyperlink], role: item, icon: link, purposes: [make these words clickable, point this to a website, attach a URL, turn it into a web reference]}
  - {names: [Footnote], role: item, purposes: [add a note at the bottom of the page, put a little numbered aside, annotate below the text, add a remark with a reference mark]}
  - {names: [Page break], role: item, purposes: [start on a fresh sheet, push the rest to the next page, begin the chapter overleaf, force a new sheet here]}
  - {names: [Table of contents], role: item, purposes: [list the chapters at the front, generate an index of headings, add a TOC, build a section listing with page numbers]}
  - {names: [Equation, Formula], role: item, icon: sigma, purposes: [write some math, add a fraction, typeset an integral, put in LaTeX]}
  Review:
  - {names: [Add comment, Comment], role: button, icon: message-square-plus, opposite: Resolve, purposes: [leave a note in the margin, give feedback on this sentence, ask the author a question, remark on this passage]}
  - {names: [Resolve, Mark as resolved], role: button, icon: check, opposite: Add comment, purposes: [close this discussion, that feedback is dealt with, settle the margin note, finish the comment thread]}
  - {names: [Track changes, Suggesting], role: switch, purposes: [record my edits for review, redline the contract, show my revisions as markup, propose edits without overwriting]}
  - {names: [Accept change, Accept suggestion], role: button, opposite: Reject change, purposes: [keep her edit, approve this revision, take the proposed wording, merge the redline in]}
  - {names: [Reject change, Reject suggestion], role: button, opposite: Accept change, purposes: [throw out her edit, turn down this revision, keep my original wording, refuse the redline]}
  - {names: [Spelling and grammar, Spell check], role: button, icon: spell-check, purposes: [find my typos, proofread this, look for writing mistakes, catch misspelled words]}
  - {names: [Word count], role: item, purposes: [how long is my essay, see the number of characters, am I over the limit, show length statistics]}
  Page setup:
  - {names: [Portrait], role: radio, opposite: Landscape, purposes: [make the page tall, stand the sheet upright, use vertical orientation, have it higher than it is wide]}
  - {names: [Landscape], role: radio, opposite: Portrait, purposes: [make the page wide, turn the sheet sideways, use horizontal orientation, have it broader than it is tall]}
  - {names: [Paper size], role: dropdown, purposes: [switch to A4, use US Letter, choose the sheet dimensions, set it up for legal stock]}
  - {names: [Margins], role: input, purposes: [set the white space around the edges, leave an inch all round, narrow the blank border, let text run closer to the edge]}
  - {names: [Header, Header text], role: input, opposite: Footer, purposes: [repeat my name atop every page, type the running head, write in the top strip, put a line above each sheet]}
  - {names: [Footer, Footer text], role: input, opposite: Header, purposes: [repeat a notice at the base of every page, type the running foot, write in the bottom strip, put a line below each sheet]}
  Navigation:
  - {names: [Templates, Template gallery], role: link, purposes: [start from a ready-made resume, browse premade layouts, use a boilerplate letter, pick a starter design]}
  - {names: [Outline, Navigation pane], role: tab, purposes: [jump between headings, see the structure at the side, hop to a chapter, show the skeleton of my text]}
  - {names: [Version history, Revisions], role: link, icon: history, purposes: [see yesterday's draft, go back to an earlier state, who wrote what and when, browse past saves]}
  - {names: [Blank document, New document], role: link, icon: file-plus, purposes: [start writing from scratch, give me an empty page, begin a fresh text, open a clean sheet]}
  - {names: [Download as PDF, Export to PDF], role: item, purposes: [make a fixed copy to send, get an Acrobat file, produce a print-ready version, save it in a format nobody edits]}
  Editor settings:
  - {names: [Autosave], role: switch, purposes: [keep my work as I type, store changes continuously, never lose edits in a crash, stop writing to disk by itself]}
  - {names: [Autocorrect], role: checkbox, purposes: [fix typos as I type, stop it changing my words, repair slips on the fly, quit replacing what I write]}
  - {names: [Smart quotes], role: checkbox, purposes: [use curly apostrophes, keep speech marks straight, get typographic punctuation, stop curling my inverted commas]}
  - {names: [Show ruler], role: checkbox, icon: ruler, purposes: [display the measuring bar, see the tab stops, put inches along the top, hide the scale above the page]}
  - {names: [Formatting marks, Non-printing characters], role: checkbox, icon: pilcrow, purposes: [reveal spaces and tabs, see the pilcrows, display invisible symbols, show where paragraphs end]}
things:
- noun: document
  actions: [Open, Rename, Share, Delete]
  columns:
    Title: [Cover letter, Meeting minutes, Grant proposal, Chapter three, Style guide, Press release, Rental agreement, Wedding speech]
    Author: [Edith Lowe, Mateo Quiroz, Sana Iqbal, Piet Vos]
    Words: ["320", "1450", "5208", "18900"]
    Last edited: [Today, Tuesday, 6 June, 30 September]
- noun: suggestion
  actions: [Accept, Reject, Reply]
  columns:
    Change: [Shorten the opening, Fix the date, Add a source, Remove repeated word, Reword the title, Merge two paragraphs, Spell out acronym, Move the chart]
    Author: [Jill Aberg, Rafi Stone, Wen Liao, Dara Quill]
    Section: [Introduction, Methods, Budget, Appendix]
    Status: [Open, Accepted, Rejected, Outdated]
