# Model-written.
groups:
  Services:
  - {names: [Start], role: button, icon: play, opposite: Stop, purposes: [bring this service up, launch the daemon now, get the web server running, run the stopped unit]}
  - {names: [Stop], role: button, icon: square, opposite: Start, purposes: [bring this service down, halt the daemon now, end the running web server, take the unit offline]}
  - {names: [Restart], role: button, icon: rotate-cw, purposes: [bounce this service, stop and start the daemon, cycle the web server, relaunch the hung unit]}
  - {names: [Reload], role: button, purposes: [reread the config without downtime, apply new settings to the daemon, pick up the edited file, refresh its configuration gracefully]}
  - {names: [Enable, Start on boot], role: button, opposite: Disable, purposes: [have it come up with the machine, launch this automatically at startup, keep it running after reboots, add it to autostart]}
  - {names: [Disable], role: button, opposite: Enable, purposes: [keep it from launching at boot, remove it from autostart, leave it off after reboots, make this service manual]}
  - {names: [Logs, Journal], role: tab, purposes: [see why the service crashed, read recent system messages, check the errors from last night, view what the daemon printed]}
  - {names: [Scheduled tasks, Cron jobs], role: link, icon: clock, purposes: [run a script every night, see the recurring commands, set up a weekly cleanup, edit the timers]}
  Machine:
  - {names: [Reboot], role: button, purposes: [restart the whole server, cycle the machine, boot into the new kernel, turn the host off and on]}
  - {names: [Shut down, Power off], role: button, icon: power, opposite: Power on, purposes: [turn the server off, halt the machine completely, switch the host off for maintenance, bring the computer down]}
  - {names: [Power on, Wake], role: button, opposite: Shut down, purposes: [turn the server on, boot the sleeping machine, switch the host back on, bring the computer up]}
  - {names: [Terminal, Console], role: link, icon: terminal, purposes: [open a shell, type commands on the server, get a command line, work at the prompt]}
  - {names: [Hostname], role: input, purposes: [rename this machine, change what the server is called, set the computer's network name, give the box a new name]}
  - {names: [Time zone], role: dropdown, purposes: [set the clock to UTC, use local hours in logs, change the server's region time, fix the one-hour offset]}
  - {names: [Processes], role: tab, purposes: [see what is running, find what is eating the CPU, list programs by memory, look up a PID]}
  - {names: [Kill, End process], role: button, purposes: [force this program to quit, terminate the runaway task, send it a fatal signal, get rid of the frozen PID]}
  - {names: [Performance], role: tab, icon: activity, purposes: [see the load graphs, check overall memory use, watch CPU over time, find out how busy the server is]}
  - {names: [Hardware], role: tab, icon: cpu, purposes: [see the processor model, check how much RAM is fitted, find the serial number, list attached devices]}
  Software:
  - {names: [Install], role: button, opposite: Uninstall, purposes: [add this package, put the program on the server, set up the database software, get this tool onto the machine]}
  - {names: [Uninstall, Remove], role: button, opposite: Install, purposes: [delete this package, take the program off the server, purge the unused software, get rid of this tool]}
  - {names: [Check for updates], role: button, icon: refresh-cw, purposes: [see if patches are available, look for newer versions, refresh the package lists, find out what is outdated]}
  - {names: [Upgrade, Apply updates], role: button, purposes: [patch the system now, bring all packages up to date, put in the security fixes, move to the newer versions]}
  - {names: [Automatic updates], role: switch, purposes: [patch without asking me, let fixes go in overnight, keep the system current unattended, stop it upgrading by itself]}
  - {names: [Repositories, Sources], role: link, purposes: [choose where packages come from, add a vendor's feed, change the mirror, manage the software channels]}
  Storage:
  - {names: [Mount], role: button, opposite: Unmount, purposes: [attach this volume, make the disk available under a folder, connect the file system, bring the share online]}
  - {names: [Unmount], role: button, opposite: Mount, purposes: [detach this volume, release the disk so I can unplug it, disconnect the file system, take the share offline]}
  - {names: [Format], role: button, purposes: [wipe the disk and start clean, put a new file system on it, erase this partition as ext4, prepare the blank drive]}
  - {names: [Grow, Extend], role: button, opposite: Shrink, purposes: [make the volume bigger, give the partition more space, add gigabytes to this disk, use the unallocated room]}
  - {names: [Shrink], role: button, opposite: Grow, purposes: [make the volume smaller, take space from the partition, cut gigabytes off this disk, reduce its size]}
  - {names: [Disk usage], role: tab, icon: hard-drive, purposes: [see what fills the drive, check the free space, find the largest folders, learn why the volume is full]}
  - {names: [Disk health, SMART], role: tab, purposes: [check if the drive is failing, look for bad sectors, see the SSD's wear, read the drive's self-test]}
  - {names: [Quota], role: input, purposes: [limit how much a user can store, cap home folders at ten gigabytes, set a space allowance, raise her storage limit]}
  Network and access:
  - {names: [Firewall], role: switch, icon: shield, purposes: [turn on packet filtering, protect the host from unwanted traffic, switch off all the port rules, guard the network interfaces]}
  - {names: [Allow], role: radio, opposite: Deny, purposes: [let this traffic through, open the port, accept connections from the office, permit this address]}
  - {names: [Deny, Block], role: radio, opposite: Allow, purposes: [drop this traffic, close the port, refuse connections from outside, ban this address]}
  - {names: [DHCP, Automatic], role: radio, opposite: Static, purposes: [get an address from the router, let the network assign the IP, use a leased address, configure the interface dynamically]}
  - {names: [Static, Manual], role: radio, opposite: DHCP, purposes: [give the server a fixed IP, type the address myself, keep the same address forever, configure the interface by hand]}
  - {names: [DNS servers], role: input, purposes: [change the name resolvers, say where lookups are sent, fix domain resolution, enter the nameserver address]}
  - {names: [SSH keys], role: link, icon: key, purposes: [add my public key, log in remotely without a password, see which keys are authorised, remove an old laptop's access]}
  - {names: [Accounts, Users], role: link, icon: users, purposes: [see who can log in here, create a local login, give someone sudo, manage people on this machine]}
  - {names: [Certificates], role: link, purposes: [renew the TLS cert, set up HTTPS, check when SSL expires, upload a trusted CA]}
  - {names: [Permissions], role: button, purposes: [make this file executable, change who can write to the folder, set the mode bits, make it read-only for others]}
things:
- noun: service
  actions: [Start, Stop, Restart, View logs]
  columns:
    Service: [web-frontend, mail-relay, print-spooler, time-sync, file-share, job-worker, log-shipper]
    State: [Running, Stopped, Failed]
    Startup: [Automatic, Manual, Disabled]
- noun: server
  actions: [Connect, Update, Reboot, Shut down]
  columns:
    Host: [app-01, app-02, db-primary, files-01, mail-01, staging-03]
    Uptime: [2 hours, 9 days, 143 days]
    Location: [Rack A, Rack B, Branch office]
