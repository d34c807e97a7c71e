# Model-written.
groups:
  Activity bar:
  - {names: [Explorer, Project files], role: tab, icon: files, purposes: [show the folder tree, browse my workspace, see the directory structure, open the sidebar listing my sources]}
  - {names: [Find in files, Global search], role: tab, icon: search, purposes: [grep the whole project, look for a string everywhere, which modules contain this text, scan the codebase for a word]}
  - {names: [Extensions, Plugins], role: tab, icon: blocks, purposes: [install support for another language, browse add-ons, get a new linter from the marketplace, add features to the editor]}
  - {names: [Terminal, Console], role: tab, icon: terminal, purposes: [give me a shell, type a command line, open a prompt, I need to run something in bash]}
  - {names: [Problems, Diagnostics], role: tab, icon: triangle-alert, purposes: [list the errors and warnings, see what the linter complains about, why does it not compile, show all the red squiggles]}
  - {names: [Outline, Structure], role: tab, icon: list-tree, purposes: [list the functions in this file, see the classes and methods at a glance, show this module's symbols, give me a table of contents for the code]}
  Edit:
  - {names: [Undo, Undo edit], role: item, icon: undo-2, opposite: Redo, purposes: [take back what I just typed, reverse my last change, oops that was a mistake, go back one keystroke]}
  - {names: [Redo, Redo edit], role: item, icon: redo-2, opposite: Undo, purposes: [put back the change I reversed, reapply that typing, I went back one too many, restore what I just undid]}
  - {names: [Indent, Increase indent], role: item, icon: indent-increase, opposite: Outdent, purposes: [push these lines to the right, nest the block one level deeper, add a leading tab, shift the selection inwards]}
  - {names: [Outdent, Decrease indent], role: item, icon: indent-decrease, opposite: Indent, purposes: [pull these lines to the left, unnest the block a level, remove a leading tab, shift the selection towards the margin]}
  - {names: [Toggle comment, Comment out], role: item, purposes: [disable these lines without deleting them, put slashes in front of the selection, make the compiler ignore this bit, turn this code into a remark]}
  - {names: [Format document, Reformat code], role: item, purposes: [tidy up the spacing, prettify this file, apply the style rules, clean up the messy layout]}
  - {names: [Fold all, Collapse all], role: item, opposite: Unfold all, purposes: [hide the function bodies, show only the signatures, shrink every block, close up the regions]}
  - {names: [Unfold all, Expand all], role: item, opposite: Fold all, purposes: [reveal the function bodies, open every block, show the hidden lines again, spread the regions back out]}
  Code actions:
  - {names: [Go to definition, Jump to declaration], role: item, purposes: [show where this function is written, take me to the source of this class, where does this variable come from, open the code behind this call]}
  - {names: [Find references, Show usages], role: item, purposes: [who calls this function, list everywhere this variable is read, see what depends on this method, is this used anywhere]}
  - {names: [Rename symbol, Refactor name], role: item, purposes: [call this variable something else everywhere, change the identifier safely, give the function a better name, relabel this class across the project]}
  - {names: [Extract function, Extract method], role: item, purposes: [pull these lines into a helper, turn the selection into its own routine, factor this block out, make this chunk reusable]}
  - {names: [Quick fix, Show suggestions], role: item, icon: lightbulb, purposes: [let the editor repair this error, offer ways to solve the warning, correct this squiggle for me, propose a remedy here]}
  - {names: [Organize imports, Optimize imports], role: item, purposes: [drop the unused includes, sort the modules loaded at the top, clean up the require lines, tidy the using statements]}
  Debug:
  - {names: [Start debugging, Debug], role: button, icon: bug, opposite: Stop, purposes: [launch with the debugger attached, run so it halts at my breakpoints, begin tracking down the fault live, inspect the program as it executes]}
  - {names: [Stop, Terminate], role: button, icon: square, opposite: Start debugging, purposes: [kill the running program, end the debug session, abort execution, shut the process down]}
  - {names: [Continue, Resume], role: button, icon: play, opposite: Pause, purposes: [carry on to the next breakpoint, let the program keep going, unfreeze execution, proceed at full speed]}
  - {names: [Pause, Break], role: button, icon: pause, opposite: Continue, purposes: [freeze the program where it is, interrupt it to see what it is doing, suspend execution, hold it for a moment]}
  - {names: [Step over, Next line], role: button, icon: redo-dot, purposes: [run this statement without entering the call, advance by one in the same function, skip the internals of this call, execute just this statement]}
  - {names: [Step into, Step in], role: button, icon: arrow-down-to-dot, opposite: Step out, purposes: [follow the call inside, enter the function being invoked, descend a stack frame, trace what this method does]}
  - {names: [Step out, Step return], role: button, icon: arrow-up-from-dot, opposite: Step into, purposes: [finish this function and go to its caller, leave the current method, climb a stack frame, get me back up a level]}
  Find and replace:
  - {names: [Find, Search for], role: input, purposes: [type the text to locate in this file, enter the word I am looking for, put in the old string, specify what should be matched]}
  - {names: [Replace with, Replacement], role: input, purposes: [type the new text, enter what it should become, put in the substitute, specify the wording to swap in]}
  - {names: [Match case, Case sensitive], role: checkbox, icon: case-sensitive, purposes: [treat capitals as different, respect upper and lower letters, only hits with the same capitalisation, do not mix up Foo and foo]}
  - {names: [Whole word, Words only], role: checkbox, icon: whole-word, purposes: [skip partial hits, do not match inside longer names, find cat but not category, require boundaries around the term]}
  - {names: [Regular expression, Regex], role: checkbox, icon: regex, purposes: [search by pattern, use wildcards and capture groups, treat my query as special syntax, allow character classes]}
  - {names: [Replace all, Change all], role: button, icon: replace-all, purposes: [swap every occurrence, substitute throughout the file, rewrite each hit in one go, do the substitution everywhere]}
  Source control:
  - {names: [Stage changes, Add to index], role: button, icon: plus, opposite: Unstage changes, purposes: [include this file in the next commit, mark my edits for check-in, git add this, queue it up to be recorded]}
  - {names: [Unstage changes, Remove from index], role: button, icon: minus, opposite: Stage changes, purposes: [leave this file out of the next commit, I added that by mistake, keep the edits but do not check them in, take it off the queue]}
  - {names: [Commit, Check in], role: button, icon: check, purposes: [record a snapshot of my work, save a revision to history, make a local changeset, seal what I staged]}
  - {names: [Push, Upload commits], role: button, icon: arrow-up, opposite: Pull, purposes: [send my work to the remote, share my revisions with the team, get my branch onto the server, publish to origin]}
  - {names: [Pull, Get latest], role: button, icon: arrow-down, opposite: Push, purposes: [bring in my teammates' work, download new commits, catch up with the remote, update from origin]}
  - {names: [Stash, Shelve], role: item, purposes: [set my edits aside for later, park the unfinished work, clear the tree temporarily, tuck this away while I switch branches]}
  Editor settings:
  - {names: [Font size, Text size], role: input, purposes: [make the letters bigger, the code is too tiny to read, enter the point height of characters, shrink the type]}
  - {names: [Tab size, Indent width], role: input, purposes: [use two spaces per level, set how deep each nesting goes, enter the columns per level, switch to four spaces]}
  - {names: [Word wrap, Soft wrap], role: switch, purposes: [stop scrolling sideways, make long lines fit the window, continue overflow on the next row, keep text from running off the edge]}
  - {names: [Auto save, Save automatically], role: switch, purposes: [write to disk as I type, never lose unsaved edits, spare me pressing control S, store files when focus changes]}
  - {names: [Color theme, Color scheme], role: dropdown, icon: palette, purposes: [switch to a dark look, change the syntax highlighting palette, pick a lighter background, restyle the editor]}
things:
- noun: file
  actions: [Open, Rename, Stage, Delete]
  columns:
    File: [main.py, router.ts, parser.rs, styles.css, config.toml, test_cart.py, Makefile, utils.go]
    Folder: [src, tests, lib/core, web/assets]
    Change: [Modified, Added, Renamed, Untracked]
    Lines: ["24", "118", "402", "1260"]
- noun: extension
  actions: [Install, Disable, Update, Uninstall]
  columns:
    Extension: [Bracket Tint, Spell Scout, Table Peek, Tidy Imports, Harbor Theme, Test Lantern, Path Hints, Snippet Shelf]
    Publisher: [Quillworks, Moss Labs, Nine Owls, Brightfen]
    Version: [0.9.2, 1.4.0, 2.11.3, 5.0.1]
    Installs: [8K, 92K, 410K, 2M]
