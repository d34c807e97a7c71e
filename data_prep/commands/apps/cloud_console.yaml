# Model-written.
groups:
  Services:
  - {names: [Virtual machines, Instances, Compute], role: link, icon: server, purposes: [see my servers, list the boxes we rent, manage the running hosts, where are my VMs]}
  - {names: [Object storage, Buckets], role: link, icon: archive, purposes: [find the uploaded files, store blobs, browse our static assets, somewhere to keep large media]}
  - {names: [Functions, Serverless], role: link, purposes: [run code without managing a machine, see my event handlers, deploy a small snippet on demand, list the pay-per-call scripts]}
  - {names: [Load balancers, Traffic distribution], role: link, purposes: [spread requests over several servers, put one front door before the fleet, manage backend pools, share visitors between machines]}
  - {names: [DNS, Domains], role: link, icon: globe, purposes: [point my web address at a server, add a CNAME, edit the zone records, set up a subdomain]}
  - {names: [IAM, Identity and access], role: link, icon: users, purposes: [give a colleague permissions, manage roles and policies, control who may do what, create a service account]}
  - {names: [Billing, Costs], role: link, icon: credit-card, purposes: [see how much we are spending, download last month's invoice, why is this so expensive, check the charges so far]}
  Instance actions:
  - {names: [Start, Power on], role: button, icon: play, opposite: Stop, purposes: [boot the machine, bring the server up, wake this box, get the halted VM running]}
  - {names: [Stop, Power off], role: button, icon: square, opposite: Start, purposes: [shut the server down but keep it, halt the machine, bring the box down overnight, park the VM to save money]}
  - {names: [Reboot, Restart], role: button, icon: rotate-cw, purposes: [turn it off and on again, bounce the server, cycle the hung machine, boot it afresh after the update]}
  - {names: [Terminate, Destroy], role: button, icon: trash-2, opposite: Launch instance, purposes: [delete this server for good, tear the machine down, decommission the box, get rid of the VM permanently]}
  - {names: [Launch instance, Create server], role: button, icon: plus, opposite: Terminate, purposes: [spin up a new machine, provision another box, I need one more VM, rent a fresh host]}
  - {names: [Connect, SSH], role: button, icon: terminal, purposes: [get a shell on this server, log in to the machine, open a remote prompt, run commands on the box]}
  - {names: [Resize, Change plan], role: button, purposes: [give this server more memory, move it to a bigger tier, downgrade the oversized box, add cores to the existing machine]}
  New instance:
  - {names: [Instance name, Hostname], role: input, purposes: [type what the server is called, label the new machine, enter an identifier for the box, call it web-03]}
  - {names: [Region, Location], role: dropdown, purposes: [choose the data centre, host it in Europe, put it near my customers, pick where in the world it runs]}
  - {names: [Image, Operating system], role: dropdown, purposes: [choose the Linux distribution, pick what it boots, select the preinstalled software, use a different OS]}
  - {names: [Key pair, SSH key], role: dropdown, purposes: [choose the credential I will log in with, authorise my laptop on the new box, select the public half to install, set up passwordless access]}
  - {names: [User data, Startup script], role: input, purposes: [enter commands to run on first boot, paste the bootstrap config, install packages as it comes up, type the provisioning steps]}
  - {names: [Spot, Preemptible], role: radio, opposite: On-demand, purposes: [use cheap spare capacity, I do not mind interruptions, take the discount and risk eviction, run on leftover machines]}
  - {names: [On-demand, Standard pricing], role: radio, opposite: Spot, purposes: [pay the regular hourly rate, make sure it is never evicted, use uninterrupted capacity, go with full price and no commitment]}
  Volumes:
  - {names: [Attach volume, Mount disk], role: button, opposite: Detach volume, purposes: [plug this drive into a server, hook the storage up to my machine, give the VM a second drive, connect the block device]}
  - {names: [Detach volume, Unmount disk], role: button, opposite: Attach volume, purposes: [unplug this drive from the server, free the storage from its machine, take the drive off but keep it, disconnect the block device]}
  - {names: [Take snapshot, Create backup], role: button, icon: camera, opposite: Restore snapshot, purposes: [save the drive's current state, make a point-in-time copy, checkpoint before the upgrade, keep a safety copy now]}
  - {names: [Restore snapshot, Roll back], role: button, opposite: Take snapshot, purposes: [return the drive to an earlier state, recover from yesterday's copy, undo the bad upgrade, get the old contents again]}
  - {names: [Capacity, Disk size], role: input, purposes: [enter how many gigabytes, give the drive more room, we are running out of space, grow the storage]}
  - {names: [Encrypt, Encryption at rest], role: checkbox, purposes: [scramble the stored data, protect the drive with a key, make a stolen disk unreadable, cipher what is written]}
  Firewall:
  - {names: [Inbound rules, Ingress], role: tab, opposite: Outbound rules, purposes: [control what can reach the server, manage incoming traffic, see who may connect to us, filter arriving packets]}
  - {names: [Outbound rules, Egress], role: tab, opposite: Inbound rules, purposes: [control what the server can reach, manage outgoing traffic, see where we may connect to, filter departing packets]}
  - {names: [Allow, Accept], role: radio, opposite: Deny, purposes: [let this traffic through, permit matching packets, make the rule open the way, whitelist these connections]}
  - {names: [Deny, Drop], role: radio, opposite: Allow, purposes: [block this traffic, refuse matching packets, make the rule shut them out, blacklist these connections]}
  - {names: [Port range, Ports], role: input, purposes: [enter 443 for the rule, type which service numbers it covers, say which listeners are affected, apply it to 8000 through 8080]}
  - {names: [Source, CIDR block], role: input, purposes: [enter the addresses traffic comes from, limit it to our office IP, type the originating network, say which callers it applies to]}
  Scaling:
  - {names: [Minimum instances, Min size], role: input, opposite: Maximum instances, purposes: [always keep two servers running, set the floor for the group, enter the fewest machines allowed, never shrink below this]}
  - {names: [Maximum instances, Max size], role: input, opposite: Minimum instances, purposes: [cap the fleet at ten, set the ceiling for the group, enter the most machines allowed, never grow beyond this]}
  - {names: [Autoscaling, Scale automatically], role: switch, purposes: [add servers when it gets busy, let the fleet follow demand, grow and shrink without me, handle traffic peaks by itself]}
  - {names: [Target CPU, Target utilization], role: slider, purposes: [set how busy machines get before adding more, aim for sixty percent load, choose the processor level to hold, leave more headroom]}
  - {names: [Cooldown, Stabilization period], role: input, purposes: [enter the wait between adjustments, stop the group flapping, pause after each resize, let things settle before reacting again]}
  Account settings:
  - {names: [Budget alert, Spending limit], role: input, purposes: [warn me when the bill passes an amount, enter our monthly allowance, avoid a surprise invoice, set how much we can afford]}
  - {names: [Request quota increase, Raise limits], role: button, purposes: [ask to be allowed more cores, we hit the resource cap, apply for extra GPUs, get our allocation lifted]}
  - {names: [Create access key, Generate API token], role: button, icon: key, opposite: Revoke access key, purposes: [get credentials for my script, let the CLI authenticate, issue a new secret, set up programmatic login]}
  - {names: [Revoke access key, Disable API token], role: button, opposite: Create access key, purposes: [kill the leaked credential, stop that secret working, cut off the old script, invalidate programmatic login]}
  - {names: [Deletion protection, Termination lock], role: switch, purposes: [guard against removing things by accident, make production impossible to destroy, put a safety catch on teardown, keep resources from being wiped]}
things:
- noun: instance
  actions: [Connect, Stop, Reboot, Terminate]
  columns:
    Name: [api-prod-1, api-prod-2, bastion, etl-nightly, gpu-train, staging-web, mail-relay, wiki-host]
    Region: [Europe North, Asia South, US West, Brazil East]
    Size: [1 vCPU 2 GB, 2 vCPU 8 GB, 8 vCPU 32 GB, 16 vCPU 64 GB]
    State: [Running, Stopped, Provisioning, Rebooting]
- noun: bucket
  actions: [Browse, Upload, Edit policy, Delete]
  columns:
    Bucket: [site-assets, nightly-dumps, user-avatars, raw-telemetry, invoices-pdf, build-cache, video-masters, temp-exports]
    Access: [Private, Public read, Team only, Signed links]
    Class: [Standard, Infrequent, Cold, Deep archive]
    Stored: [220 MB, 14 GB, 610 GB, 3.2 TB]
