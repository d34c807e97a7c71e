# Model-written.
groups:
  Backup:
  - {names: [Back up now, Run], role: button, icon: play, opposite: Restore, purposes: [save a copy of my files right away, start the job immediately, protect today's work, copy everything to the drive]}
  - {names: [Pause], role: button, icon: pause, opposite: Resume, purposes: [halt the upload for a while, put the backup on hold, suspend copying during my call, stop temporarily and keep the progress]}
  - {names: [Resume], role: button, opposite: Pause, purposes: [continue the suspended backup, carry on uploading, pick up where copying stopped, take the job off hold]}
  - {names: [Cancel, Abort], role: button, icon: x, purposes: [give up on this run, end the transfer for good, kill the backup in progress, abandon the current copy]}
  - {names: [New plan, Add], role: button, icon: plus, purposes: [set up another backup job, create a routine for the laptop, define a fresh backup task, start protecting a second server]}
  - {names: [Edit], role: button, icon: pencil, purposes: [change this job's settings, modify the backup plan, update the task details, reconfigure this routine]}
  - {names: [Log, Activity], role: tab, purposes: [see why last night's run failed, list the skipped files, read the error messages, check what the job did]}
  - {names: [Verify, Check integrity], role: button, icon: shield-check, purposes: [make sure the copy is not corrupt, test that the archive is readable, compare the checksums, confirm the saved data is intact]}
  Recovery:
  - {names: [Restore, Recover], role: button, opposite: Back up now, purposes: [get my lost files back, bring back the deleted folder, put the saved data on this computer, return to yesterday's copy]}
  - {names: [Browse], role: button, icon: folder-open, purposes: [look inside this snapshot, see which files were saved, explore the archive's folders, view the contents before restoring]}
  - {names: [Restore point, As of], role: dropdown, purposes: [choose which date to go back to, pick last Tuesday's copy, select the moment to recover, use an earlier snapshot]}
  - {names: [Original location], role: radio, opposite: Other location, purposes: [put files back where they were, recover into the same folder, restore in place, use the paths they came from]}
  - {names: [Other location], role: radio, opposite: Original location, purposes: [put recovered files somewhere else, restore into a different folder, send them to my desktop instead, recover to a new path]}
  - {names: [Overwrite existing], role: radio, opposite: Skip existing, purposes: [replace the files already there, let the saved copy win, write over current versions, swap my files for the recovered ones]}
  - {names: [Skip existing], role: radio, opposite: Overwrite existing, purposes: [leave current files untouched, only bring back what is missing, do not replace anything, keep the versions already on disk]}
  - {names: [Download], role: button, icon: download, purposes: [get this snapshot as a zip, save the archive to my computer, fetch the dump file, take a local copy of this backup]}
  - {names: [Create rescue media], role: button, purposes: [make a bootable USB stick, prepare an emergency startup disk, build a recovery ISO, have a way to boot a dead PC]}
  What to back up:
  - {names: [Include, Add folder], role: button, icon: folder-plus, opposite: Exclude, purposes: [also save my pictures directory, cover another path, choose more files to protect, put Documents in the backup]}
  - {names: [Exclude, Ignore], role: button, opposite: Include, purposes: [leave out the temp folder, skip video files, keep Downloads out of the backup, never copy this path]}
  - {names: [Full], role: radio, opposite: Incremental, purposes: [copy everything each time, make a complete backup, save all files even unchanged ones, start a new baseline]}
  - {names: [Incremental], role: radio, opposite: Full, purposes: [copy only what changed, save just new and edited files, upload differences since the last run, avoid resending unchanged data]}
  - {names: [Disk image], role: checkbox, icon: hard-drive, purposes: [capture the whole drive with the OS, clone every partition, save the system sector by sector, make a bare-metal copy]}
  - {names: [Destination, Target], role: dropdown, purposes: [choose where backups are stored, save to the external drive, send copies to the NAS, pick the cloud bucket]}
  - {names: [Test connection], role: button, purposes: [check the storage is reachable, see if the bucket login works, make sure the NAS responds, try the server details]}
  Schedule:
  - {names: [Frequency, Repeat], role: dropdown, purposes: [back up every hour, choose how often it runs, switch from daily to weekly, set the interval between copies]}
  - {names: [Start time], role: input, icon: clock, purposes: [run it at two in the morning, set the hour it begins, move the job to after work, choose when in the day to copy]}
  - {names: [Retention, Keep for], role: input, purposes: [hold copies for ninety days, set when old snapshots expire, limit how many versions stay, choose how far back history goes]}
  - {names: [Bandwidth limit, Throttle], role: slider, purposes: [slow down the upload, stop it hogging my internet, cap the transfer speed, let it use more of the network]}
  - {names: [Run on battery], role: switch, purposes: [back up even when unplugged, only copy while charging, save laptop power, allow jobs away from the mains]}
  - {names: [Catch up missed runs], role: checkbox, purposes: [back up at startup if it was off, make up for a skipped night, do overdue jobs on waking, run late rather than never]}
  - {names: [Email on failure], role: checkbox, icon: mail, purposes: [tell me when a backup breaks, send an alert about errors, notify me if a job does not finish, warn the admin of problems]}
  Storage:
  - {names: [Delete], role: button, icon: trash-2, purposes: [remove this snapshot, erase the selected backup, get rid of this copy, throw away this archive]}
  - {names: [Prune, Clean up], role: button, purposes: [clear out all expired snapshots, free space taken by old copies, drop data nothing refers to, thin out outdated versions]}
  - {names: [Keep forever, Hold], role: item, icon: lock, opposite: Release hold, purposes: [never let this snapshot expire, protect this copy from deletion, preserve the year-end backup, exempt it from cleanup]}
  - {names: [Release hold], role: item, opposite: Keep forever, purposes: [let this snapshot expire normally, allow this copy to be deleted, stop preserving this backup, lift the protection on it]}
  - {names: [Mount], role: button, opposite: Unmount, purposes: [attach the backup as a drive, show the image in my file manager, give the snapshot a drive letter, use it as a virtual disk]}
  - {names: [Unmount, Eject], role: button, opposite: Mount, purposes: [detach the backup drive, disconnect the virtual disk, safely unplug the volume, remove the image's drive letter]}
  - {names: [Encryption], role: switch, purposes: [protect backups with a passphrase, make the copies unreadable to others, scramble data before upload, secure the archive with a key]}
  - {names: [Compression], role: dropdown, purposes: [make the archives smaller, trade speed for space, choose how tightly data is packed, zip files as they are saved]}
  - {names: [Usage], role: tab, purposes: [see how much space is left, check the size of my backups, find what fills the storage, view the quota consumed]}
  - {names: [Replicate, Off-site copy], role: button, purposes: [mirror backups to a second place, keep a duplicate in another region, send snapshots to a remote site, guard against losing this building]}
things:
- noun: snapshot
  actions: [Restore, Browse, Download, Delete]
  columns:
    Name: [nightly-0412, nightly-0413, weekly-15, before-upgrade, month-end, manual-07]
    Type: [Full, Incremental]
    Size: [320 MB, 4.1 GB, 58 GB, 210 GB]
    Status: [Complete, Partial, Failed]
- noun: backup plan
  actions: [Run, Edit, Pause, Delete]
  columns:
    Plan: [Family photos, Office laptops, Mail server, Accounts share, Web database, Design archive]
    Destination: [USB drive, Basement NAS, Cloud vault]
    Schedule: [Hourly, Daily, Weekly]
