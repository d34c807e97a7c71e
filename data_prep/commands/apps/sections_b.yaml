# Model-written.
groups:
  Personal:
  - {names: [Profile], role: link, purposes: [change my photo and bio, see my public page, edit my personal details, update my display name, check how others see me]}
  - {names: [Account], role: link, purposes: [change my login email, manage my membership, close my login for good, see my user details, update my sign-in information]}
  - {names: [Settings, Preferences], role: link, purposes: [change how the app behaves, adjust my options, configure the workspace, set my defaults, open the configuration]}
  - {names: [General], role: tab, purposes: [change the site name, edit the basic options, set the main details, see the common settings, adjust the everyday configuration]}
  - {names: [Appearance, Display], role: tab, purposes: [switch to a dark theme, change the colours, make the text larger, adjust how it looks, set the logo and fonts]}
  - {names: [Security], role: tab, purposes: [change my password, set up two-step login, protect my account, add a passkey, review suspicious sign-ins]}
  - {names: [Privacy], role: tab, purposes: [control who sees my details, turn off tracking, hide my online status, limit data sharing, manage blocked people]}
  - {names: [Sessions], role: tab, purposes: [see where I am signed in, log out another browser, list active logins, check who is connected now, end a login I do not recognise]}
  - {names: [Accessibility], role: tab, purposes: [set up the screen reader, turn on high contrast, reduce animations, adapt it for poor eyesight, get help for limited mobility]}
  - {names: [Localization, Region], role: tab, purposes: [change the date format, set the language and time zone, manage translations, choose metric units, pick my country's conventions]}
  - {names: [Shortcuts], role: tab, purposes: [see the hotkeys, change a key binding, learn the keyboard commands, assign a key combination, find the keys for saving]}
  Administration:
  - {names: [Admin, Administration], role: link, purposes: [manage the whole site, open the back office, reach the superuser tools, change settings for everyone, go to the management console]}
  - {names: [Users, Members], role: link, purposes: [see who has an account, add a colleague's login, list the people in this workspace, reset someone's password, remove a person who left]}
  - {names: [Groups, Teams], role: link, purposes: [organise people into units, see who is in marketing, manage sets of users, create a department, find my squad]}
  - {names: [Roles], role: link, purposes: [define what an editor is, list the access levels, create a custom set of rights, compare admin and viewer, manage the kinds of user]}
  - {names: [Permissions, Access], role: tab, purposes: [control who can edit this, see who may open the folder, grant read rights, restrict what guests do, check my privileges]}
  - {names: [Invitations], role: tab, purposes: [see who has not joined yet, check pending join emails, cancel a join request I sent, view offers to join a team, track the people I asked in]}
  - {names: [Authentication, Single sign-on], role: link, purposes: [set how people log in, connect the identity provider, configure SAML, use the company directory for login, require a second factor for all]}
  - {names: [Audit log], role: link, purposes: [see who changed what, trace an admin's actions, find who deleted the record, get the compliance trail, review past permission changes]}
  - {names: [Policies, Rules], role: link, purposes: [set what is allowed, edit the conditions we enforce, define the retention requirements, see the firewall entries, manage the restrictions]}
  - {names: [Moderation], role: link, purposes: [review flagged posts, handle abuse reports, check the spam queue, approve held comments, deal with banned users]}
  Costs:
  - {names: [Billing], role: link, purposes: [update my credit card, see what I am charged, change the invoice address, check the next payment, manage how we pay]}
  - {names: [Subscription], role: link, purposes: [change my plan, cancel my membership, see when it renews, add more seats, check which tier I am on]}
  - {names: [Usage, Quotas], role: link, purposes: [see how much I have consumed, check my remaining allowance, view this month's API calls, find how near the limit we are, track the minutes spent]}
  - {names: [License], role: link, purposes: [enter the product key, see when our entitlement expires, read the terms for reusing the code, check the edition we own, activate the paid edition]}
  Extending:
  - {names: [Integrations], role: link, purposes: [connect another service, hook up our chat tool, see linked third-party apps, sync with the calendar provider, manage outside connections]}
  - {names: [Plugins, Extensions], role: link, purposes: [manage the installed add-ons, add extra functionality, turn off a module, update an add-on, see which modules are loaded]}
  - {names: [Marketplace], role: link, purposes: [shop for add-ons, browse third-party apps, find a theme to buy, see what partners offer, search the app directory]}
  - {names: [API keys, Tokens], role: link, purposes: [get a credential for my script, revoke a leaked key, create programmatic access, list developer credentials, rotate an access secret]}
  - {names: [Webhooks], role: link, purposes: [call my server when something changes, set a callback address, see failed event deliveries, post events to another system, manage outgoing HTTP notices]}
  - {names: [Automation, Workflows], role: link, purposes: [make things happen by themselves, set up triggers and actions, edit the approval flow, close stale tickets automatically, build an if-then sequence]}
  - {names: [Custom fields], role: link, purposes: [add my own attribute to records, define an extra property, put another box on the form, manage additional columns, track a detail that is missing]}
  - {names: [Developer, API], role: link, purposes: [read about the endpoints, build my own integration, get the SDK, register a client app, try requests from code]}
  System:
  - {names: [System], role: link, purposes: [see the machine's details, check the installed version, change the host name, view the uptime and hardware, adjust server-wide options]}
  - {names: [Network], role: link, purposes: [change the IP address, set the DNS servers, configure the interfaces, check the connection settings, edit the subnets]}
  - {names: [Storage, Disks], role: link, purposes: [see how much space is free, manage the volumes, add a drive, find what fills the disk, check the buckets]}
  - {names: [Devices], role: link, purposes: [list the connected hardware, pair a new phone, see the registered laptops, remove an old tablet, find a sensor]}
  - {names: [Servers, Hosts, Nodes], role: link, purposes: [list our machines, see the cluster members, check which box is down, open a virtual machine, view the fleet]}
  - {names: [Services], role: link, purposes: [see which daemons are running, restart a background program, list the deployed components, check the web process, manage what starts at boot]}
  - {names: [Databases], role: link, purposes: [browse the tables, see our data stores, open a schema, manage the SQL instances, find where records are kept]}
  - {names: [Domains], role: link, purposes: [use my own web address, edit DNS records, add a hostname to the site, see the names we registered, point a subdomain here]}
  - {names: [Certificates], role: link, purposes: [set up HTTPS, check when the TLS file expires, upload a trusted authority, renew the site's SSL, manage signing identities]}
  - {names: [Backups, Snapshots], role: link, purposes: [see the saved copies of my data, restore from last night, schedule safety copies, find a recovery point, check the last dump succeeded]}
  - {names: [Updates], role: link, purposes: [check for a newer version, install the pending patches, get the latest firmware, see what is out of date, set automatic upgrades]}
  - {names: [Maintenance, Tools], role: link, purposes: [clear the cache, run housekeeping, rebuild the search index, open the utilities, take the site down for work]}
  Watching:
  - {names: [Status, Health], role: link, purposes: [check if everything is up, see whether there is an outage, view the state of each component, find out if the service is down, confirm the checks pass]}
  - {names: [Metrics, Monitoring], role: tab, purposes: [see CPU and memory graphs, watch response times, check the load, view request rates, track performance over time]}
  - {names: [Alerts], role: link, purposes: [see what is firing, set a threshold warning, review triggered alarms, get warned when it fails, list current warnings]}
  - {names: [Logs], role: tab, purposes: [read the application output, search for an error line, see what the server recorded, follow the live messages, find the stack trace]}
  - {names: [Diagnostics, Troubleshooting], role: link, purposes: [find out why it is not working, run a ping test, collect a support bundle, do a self-check, gather debug information]}
  - {names: [Jobs, Queues], role: link, purposes: [see background work in progress, check what is waiting to run, find failed tasks, view the workers' backlog, watch the import run]}
  - {names: [Schedules], role: link, purposes: [see when tasks will run, edit the cron entries, view the on-call rota, plan recurring runs, check the timetable]}
  - {names: [Console, Terminal], role: tab, purposes: [type commands on the server, open a shell, get a command prompt, run a quick statement, reach the machine's command line]}
  Development:
  - {names: [Code, Repository], role: tab, purposes: [browse the source files, read the implementation, see the project tree, get the clone address, look at the program text]}
  - {names: [Commits], role: tab, purposes: [see the list of code changes, find who pushed last, read the change messages, browse the revision log, locate a change by its hash]}
  - {names: [Branches], role: tab, purposes: [list the lines of development, find my feature work, delete merged heads, see what is ahead of main, protect the main line]}
  - {names: [Pull requests, Merge requests], role: tab, purposes: [review proposed code changes, see patches waiting to go in, find my open contribution, check what needs my review, propose my branch for inclusion]}
  - {names: [Pipelines, Builds], role: tab, purposes: [see whether CI passed, check the test runs, find the failing stage, watch the compile progress, get the run's artifacts]}
  - {names: [Deployments, Environments], role: tab, purposes: [see what is live in production, check the staging version, view past rollouts, find when we last shipped, roll back the site]}
  - {names: [Releases, Changelog], role: link, purposes: [see what is new in this version, list the published versions, read about recent fixes, get an older version, check the breaking changes]}
  - {names: [Variables, Secrets], role: link, purposes: [set environment values, store a password for the build, edit the config parameters, add a key the app reads, manage hidden credentials]}
  - {names: [Dependencies, Packages], role: tab, purposes: [see which libraries it uses, find outdated modules, check what this relies on, browse the published artifacts, list required components]}
things:
- noun: service
  actions: [Restart, Stop, View logs]
  columns:
    Name: [web, worker, scheduler, mailer, search, gateway]
    Health: [Healthy, Degraded, Down]
    Region: [North, West, Central]
- noun: integration
  actions: [Configure, Disable, Remove]
  columns:
    Name: [Team chat, Calendar sync, Payment gateway, Error tracker, Mailing list, File storage]
    Status: [Connected, Paused, Needs attention]
    Added by: [Vera Holt, Musa Kante, Ian Crewe]
