# Model-written.
groups:
  Locations:
  - {names: [My files, My drive], role: link, icon: hard-drive, purposes: [see everything I own, go to my root folder, open my personal storage area, browse my own documents]}
  - {names: [Shared with me], role: link, icon: users, purposes: [see what others sent me, find the document my colleague gave me access to, browse other people's files, where is the folder I was invited to]}
  - {names: [Recent], role: link, icon: clock, purposes: [find what I opened yesterday, show my latest documents, pick up what I was working on, list the last things I touched]}
  - {names: [Starred, Favorites], role: link, icon: star, purposes: [show the ones I marked important, open my bookmarked documents, see my shortlist, go to my hand-picked files]}
  - {names: [Trash, Recycle bin], role: link, icon: trash, purposes: [see what I deleted, look for something I threw out, open the wastebasket, browse removed items]}
  - {names: [Storage, Manage storage], role: link, icon: cloud, purposes: [how much space is left, see what is eating my quota, check my gigabytes, find out why I am full]}
  - {names: [Up one level, Parent folder], role: button, icon: corner-left-up, purposes: [go to the enclosing directory, step out of this folder, climb the tree, back out to what contains this]}
  Toolbar:
  - {names: [New folder, Create folder], role: button, icon: folder-plus, purposes: [make a directory, add a place to group these, mkdir here, start an empty container]}
  - {names: [Upload, Upload files], role: button, icon: upload, opposite: Download, purposes: [put my document in the cloud, add something from my computer, send a local PDF here, transfer photos up from my laptop]}
  - {names: [Download], role: button, icon: download, opposite: Upload, purposes: [save it to my computer, get a local copy, pull this onto my laptop, fetch the file to my disk]}
  - {names: [Scan document, Scan], role: button, icon: scan-line, purposes: [digitize a paper, photograph this receipt as a PDF, capture a page with the camera, turn a printout into a file]}
  - {names: [Request files], role: button, purposes: [ask someone to send me documents, collect submissions, set up a drop box for clients, let outsiders upload to me]}
  - {names: [Compress, Zip], role: item, icon: file-archive, opposite: Extract, purposes: [pack these into one archive, make them smaller for mailing, bundle the selection, create a tarball]}
  - {names: [Extract, Unzip], role: item, opposite: Compress, purposes: [unpack the archive, get the contents out, decompress it, expand the tarball]}
  File menu:
  - {names: [Open with], role: item, purposes: [choose which app to use, launch it in another program, pick a different viewer, edit this in other software]}
  - {names: [Rename], role: item, icon: pencil, purposes: [call it something else, change the filename, retitle this document, fix the typo in its name]}
  - {names: [Move to, Move], role: item, icon: folder-input, purposes: [put it in another folder, relocate this, file it somewhere else, shift it to a different directory]}
  - {names: [Make a copy, Duplicate], role: item, icon: copy, purposes: [clone the document, give me a second one, replicate it so the original stays safe, create an identical file]}
  - {names: [Version history, Previous versions], role: item, icon: history, purposes: [see older revisions, get back last week's draft, who changed this and when, roll back to an earlier state]}
  - {names: [Get info, Properties], role: item, icon: info, purposes: [how big is it, see its metadata, check when it was created, inspect the type and owner]}
  - {names: [Delete, Move to trash], role: item, icon: trash-2, opposite: Restore, purposes: [remove the file, throw this away, bin it, get rid of the document]}
  Deleted items:
  - {names: [Restore, Put back], role: button, icon: rotate-ccw, opposite: Delete, purposes: [undelete it, recover the document, I removed this by mistake, return it to its old folder]}
  - {names: [Delete forever, Delete permanently], role: button, purposes: [destroy this one beyond recovery, shred the file, erase it for good, make this item unrecoverable]}
  - {names: [Empty trash, Empty recycle bin], role: button, purposes: [purge everything I threw away, clear out the whole wastebasket, flush all deleted items, take out the garbage]}
  - {names: [Keep deleted files for, Retention period], role: dropdown, purposes: [purge automatically after thirty days, set how long removed things linger, choose the recovery window, extend the grace time]}
  - {names: [Deleted by], role: dropdown, purposes: [show what one person removed, filter on who threw it out, see only things Sam binned, pick whose removals to list]}
  Share:
  - {names: [Add people, Invite], role: input, opposite: Remove access, purposes: [type who should get the file, give a colleague access, enter an email to share with, let Dana in on this]}
  - {names: [Remove access, Stop sharing], role: button, opposite: Add people, purposes: [revoke their permission, kick him off this document, unshare it, she should not see this any more]}
  - {names: [Viewer, Can view], role: radio, opposite: Editor, purposes: [make it read-only for them, let them look but not touch, stop them changing anything, grant just reading rights]}
  - {names: [Editor, Can edit], role: radio, opposite: Viewer, purposes: [let them make changes, grant write permission, allow her to modify it, give full working rights]}
  - {names: [Copy link, Get link], role: button, icon: link, purposes: [grab the URL, give me an address to paste, put its web location on my clipboard, I need a URL for the chat]}
  - {names: [Expiration date, Link expires], role: input, purposes: [make access end on Friday, set when the URL stops working, put a time limit on it, enter the cutoff day]}
  - {names: [Link password, Require password], role: input, purposes: [protect the URL with a secret, set a code visitors must type, lock it behind a passphrase, enter a PIN for recipients]}
  - {names: [Transfer ownership, Make owner], role: item, purposes: [hand the file over for good, put someone else in charge of it, it should belong to my successor, give the document away]}
  Sync settings:
  - {names: [Pause syncing], role: button, icon: pause, opposite: Resume syncing, purposes: [hold the transfers for now, stop updating the cloud a while, suspend background uploads, halt mirroring temporarily]}
  - {names: [Resume syncing], role: button, icon: play, opposite: Pause syncing, purposes: [carry on with the transfers, start updating the cloud again, continue background uploads, get mirroring going again]}
  - {names: [Make available offline, Always keep on this device], role: item, opposite: Free up space, purposes: [let me use it without internet, I need this on the plane, cache it locally, have it ready with no connection]}
  - {names: [Free up space, Online only], role: item, opposite: Make available offline, purposes: [keep it just in the cloud, drop the local copy, reclaim room on my disk, leave only a placeholder here]}
  - {names: [Bandwidth limit, Transfer rate], role: input, purposes: [stop it hogging my internet, throttle the uploads, cap the network speed, enter the maximum megabits]}
  - {names: [Show hidden files], role: checkbox, purposes: [reveal dotfiles, display invisible system items, let me see the concealed folders, list the config entries too]}
  - {names: [Show file extensions], role: checkbox, purposes: [display the suffix after the dot, see pdf or docx in names, reveal the type endings, stop trimming the format from names]}
things:
- noun: file
  actions: [Download, Rename, Share, Move, Delete]
  columns:
    Name: [budget-final.xlsx, lease.pdf, team-photo.jpg, pitch-deck.pptx, notes.txt, logo.svg, interview.mp3, backup-june.zip]
    Size: [12 KB, 840 KB, 3.4 MB, 56 MB, 1.2 GB]
    Owner: [Me, Carla Nyberg, Sanjay Rao, Tilda Moss]
    Modified: [Today, Yesterday, 8 Aug, 22 Nov]
- noun: folder
  actions: [Open, Share, Rename, Delete]
  columns:
    Folder: [Taxes, Contracts, Holiday photos, Design assets, Receipts, Thesis, Recipes, Scans]
    Items: ["3", "27", "114", "902"]
    Access: [Only me, Team, Anyone with link, 3 people]
    Sync: [Up to date, Syncing, Paused, Online only]
