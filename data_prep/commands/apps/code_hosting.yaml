# Model-written.
groups:
  Repository navigation:
  - {names: [Code, Source, Files], role: tab, icon: code, purposes: [browse the project tree, read the implementation, look through the folders, see what the repo contains]}
  - {names: [Issues, Bug tracker], role: tab, icon: circle-dot, purposes: [see the reported problems, check whether this crash is known, look at feature wishes, where do people file defects]}
  - {names: [Pull requests, Merge requests], role: tab, icon: git-pull-request, purposes: [see the proposed changes, find patches awaiting review, list the open contributions, what code is waiting to go in]}
  - {names: [Pipelines, CI, Builds], role: tab, purposes: [see whether the tests passed, look at the automated runs, find out why the check is red, open the workflow logs]}
  - {names: [Releases, Downloads], role: link, icon: tag, purposes: [get the latest stable version, find the installer binaries, read what shipped in each version, grab a packaged build]}
  - {names: [Commits, History], role: link, icon: history, purposes: [see past changes in order, read the revision log, what was pushed last week, list earlier check-ins]}
  - {names: [Contributors, Authors], role: link, purposes: [see who built this project, find the most active developers, list the people who sent patches, who works on this]}
  Repository:
  - {names: [Star, Favorite], role: button, icon: star, opposite: Unstar, purposes: [bookmark this project, show that I like this repo, give the maintainers some love, keep it in my saved list]}
  - {names: [Unstar, Remove favorite], role: button, icon: star-off, opposite: Star, purposes: [drop this project from my bookmarks, take back my like, I am no longer a fan, take it off my saved list]}
  - {names: [Fork, Create fork], role: button, icon: git-fork, purposes: [make my own copy under my account, spin off a personal version, I want a hosted copy I can push to, derive a project from this one]}
  - {names: [Clone, Copy remote URL], role: button, purposes: [get the repo onto my machine, give me the SSH address, check it out locally, work on this from my laptop]}
  - {names: [Switch branch, Branches], role: dropdown, icon: git-branch, purposes: [view another line of development, change from main to develop, pick a different ref, look at the feature work instead]}
  - {names: [Blame, Annotate], role: button, purposes: [see who wrote each line, find the commit that introduced this, who last touched this statement, show authorship in the margin]}
  - {names: [Raw, Plain text], role: button, purposes: [view the file with no formatting, get the bare contents, show it without the page around it, open the unrendered version]}
  Review:
  - {names: [Approve, Accept changes], role: button, icon: check, opposite: Request changes, purposes: [sign off on this patch, looks good to me, give it my thumbs up, say it is fine to merge]}
  - {names: [Request changes, Needs work], role: button, opposite: Approve, purposes: [send it back to the author, block this until it is fixed, reject the patch as it stands, ask for another revision]}
  - {names: [Resolve conversation, Resolve thread], role: button, opposite: Unresolve conversation, purposes: [mark this feedback as dealt with, settle the discussion, I have addressed this remark, this nit is handled]}
  - {names: [Unresolve conversation, Reopen thread], role: button, opposite: Resolve conversation, purposes: [this feedback was not dealt with, bring the discussion back, the remark still stands, flag the point as unsettled]}
  - {names: [Split view, Side by side], role: radio, opposite: Unified view, purposes: [show old and new in two columns, compare before and after next to each other, put the original on the left, use a two-pane diff]}
  - {names: [Unified view, Inline], role: radio, opposite: Split view, purposes: [show the diff in a single column, interleave added and removed lines, use one pane for the changes, read it like a patch file]}
  - {names: [Hide whitespace, Ignore whitespace], role: checkbox, purposes: [skip indentation-only differences, leave out tab and space noise, do not show reformatted lines, filter blank changes from the diff]}
  Merge box:
  - {names: [Merge, Merge pull request], role: button, icon: git-merge, opposite: Revert, purposes: [land this change, bring the branch into main, integrate the patch, ship the approved work]}
  - {names: [Revert, Back out], role: button, icon: undo-2, opposite: Merge, purposes: [undo the change that landed, roll this patch off main, it broke production so reverse it, create the inverse commit]}
  - {names: [Squash commits, Squash], role: checkbox, purposes: [fold everything into one revision, flatten my messy history, combine the fixups when landing, leave only a single entry in the log]}
  - {names: [Update branch, Rebase], role: button, purposes: [catch up with main, pull in the newest upstream work, my patch is behind, replay my commits on the latest base]}
  - {names: [Convert to draft, Mark as draft], role: link, opposite: Ready for review, purposes: [show this is still work in progress, tell people not to look yet, flag the patch as unfinished, I opened it too early]}
  - {names: [Ready for review, Mark as ready], role: button, opposite: Convert to draft, purposes: [tell people they can look now, take it out of draft, my patch is finished, drop the work in progress flag]}
  - {names: [Re-run checks, Retry jobs], role: button, icon: rotate-cw, purposes: [try the flaky tests again, kick the build once more, restart the failed pipeline, give CI another go]}
  New pull request:
  - {names: [Base branch, Target], role: dropdown, opposite: Compare branch, purposes: [choose where the changes should land, pick the destination, aim this at the release line, select what I am merging into]}
  - {names: [Compare branch, Head], role: dropdown, opposite: Base branch, purposes: [choose where the changes come from, pick the ref holding my work, select my feature as the origin, say what I am merging from]}
  - {names: [Title, Subject], role: input, purposes: [type a one-line summary, name the proposal, write the headline of the patch, say in brief what it does]}
  - {names: [Description, Body], role: input, purposes: [explain why the change is needed, write out how I tested it, give the full context, fill in the long write-up]}
  - {names: [Reviewers, Request review], role: dropdown, purposes: [choose who should check my code, ask a teammate to take a look, get a second pair of eyes, pick who must approve]}
  - {names: [Milestone, Target version], role: dropdown, purposes: [choose which release this is planned for, tie it to a roadmap goal, schedule it for the next launch, slot it into a deadline]}
  Repository settings:
  - {names: [Make private, Restrict visibility], role: button, icon: lock, opposite: Make public, purposes: [hide the code from the world, let only my team see the repo, close the source, keep strangers from reading it]}
  - {names: [Make public, Publish repository], role: button, icon: globe, opposite: Make private, purposes: [open source this, let anybody read the code, show the project to the world, allow anonymous browsing]}
  - {names: [Branch protection, Push rules], role: link, purposes: [stop people committing straight to main, require approvals before landing, forbid rewriting history, insist on green checks]}
  - {names: [Webhooks, Event hooks], role: link, icon: webhook, purposes: [call my server on every push, notify an outside service, set a callback address, post payloads when something happens]}
  - {names: [Secrets, CI variables], role: link, icon: key, purposes: [store a token for the build, keep a password out of the code, give workflows an encrypted value, where do deployment credentials go]}
  - {names: [Transfer ownership, Move repository], role: button, purposes: [hand the project to someone else, put it under our organisation, give this repo away, change whose account it lives in]}
  - {names: [Delete repository, Remove project], role: button, icon: trash-2, purposes: [destroy the repo for good, wipe the code and all its issues, erase the whole thing, get rid of this codebase]}
things:
- noun: pull request
  actions: [Review, Merge, Close]
  columns:
    Title: [Cache avatar lookups, Fix race in uploader, Drop legacy parser, Add dark theme tokens, Bump test runner, Document retry policy, Speed up search index, Handle empty config]
    Author: [mkestrel, ana-dovic, tinwhistle, jorun9]
    Checks: [Passing, Failing, Running, Skipped]
    Updated: [5 minutes ago, Yesterday, 3 days ago, Last month]
- noun: repository
  actions: [Star, Fork, Clone, Archive]
  columns:
    Name: [ledger-core, tide-ui, infra-scripts, photo-sorter, docs-site, queue-worker, tiny-lexer, field-app]
    Language: [Python, Rust, TypeScript, Go, Kotlin]
    Visibility: [Public, Private, Internal, Archived]
    Stars: ["3", "48", "212", "1.4k"]
