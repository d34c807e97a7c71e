# Model-written.
groups:
  Users:
  - {names: [Add, New user], role: button, icon: user-plus, opposite: Delete, purposes: [create an account for someone, set up the new employee, register another person, make a login for a colleague]}
  - {names: [Invite], role: button, icon: mail, opposite: Revoke invite, purposes: [email someone a link to join, ask a colleague to sign up, send a joining request, offer a teammate a place]}
  - {names: [Resend invite], role: item, purposes: [send the joining email again, remind them to accept, reissue the expired sign-up link, nudge the pending person]}
  - {names: [Revoke invite], role: item, opposite: Invite, purposes: [cancel the pending invitation, make the joining link stop working, withdraw the offer to join, take back the sign-up email]}
  - {names: [Edit], role: button, icon: pencil, purposes: [change this person's details, correct the surname, update their email address, modify the user's profile]}
  - {names: [Delete, Remove], role: button, icon: trash-2, opposite: Add, purposes: [erase this account for good, get rid of this user, take this person off the list, wipe the leaver's record]}
  - {names: [Suspend, Deactivate, Disable], role: button, opposite: Reactivate, purposes: [block sign-in but keep their data, turn this account off for now, freeze access during leave, stop this person logging in]}
  - {names: [Reactivate, Enable], role: button, opposite: Suspend, purposes: [turn this account back on, give the returning employee access, lift the suspension, reinstate this person]}
  - {names: [Import, Bulk upload], role: button, icon: upload, opposite: Export, purposes: [add many people from a CSV, load the staff spreadsheet, create accounts from a file, bring in a list of employees]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download the user list, save the table as a spreadsheet, get all accounts in a file, produce a CSV of members]}
  - {names: [Status], role: dropdown, purposes: [show only suspended accounts, filter to active people, list those still pending, narrow the table by account state]}
  Sign-in:
  - {names: [Reset password], role: item, icon: key, purposes: [help someone who forgot their login, issue a temporary passphrase, send a recovery link, give this user new credentials]}
  - {names: [Unlock account], role: item, icon: lock-open, purposes: [clear the failed attempts, end the lockout, let them retry after wrong passwords, free a user who mistyped too often]}
  - {names: [Reset MFA], role: item, purposes: [clear their authenticator app, help someone who lost their phone, make them enrol two-factor again, remove the old security key]}
  - {names: [Require MFA, Enforce two-factor], role: switch, purposes: [make everyone use a second step, demand a code at login, force authenticator use, stop password-only access]}
  - {names: [Sign out everywhere, End sessions], role: item, icon: log-out, purposes: [log this user off all devices, kick them out of open browsers, invalidate their current logins, disconnect the stolen laptop]}
  - {names: [Impersonate, View as], role: item, purposes: [see the app as this person does, act under their account, check what this user can see, reproduce their problem as them]}
  - {names: [Password policy], role: link, purposes: [set the minimum length, require digits and symbols, make credentials expire quarterly, change the complexity rules]}
  - {names: [Single sign-on, SSO], role: link, purposes: [set up SAML, use our identity provider, let staff use their company login, configure federated authentication]}
  - {names: [Session timeout], role: input, purposes: [log people out when idle, set how long a login lasts, shorten the inactivity limit, keep users signed in all day]}
  Access:
  - {names: [Role], role: dropdown, purposes: [make this person an editor, change their access level, set them to viewer, choose what kind of user they are]}
  - {names: [New role], role: button, purposes: [define a custom access level, create a set of permissions, add an auditor user type, make another rights profile]}
  - {names: [Permissions], role: tab, icon: shield, purposes: [see what they are allowed to do, review this role's rights, check who can delete records, list the privileges]}
  - {names: [Grant, Allow], role: button, opposite: Deny, purposes: [give them this permission, approve the access request, let this person in, permit use of the reports]}
  - {names: [Deny], role: button, opposite: Grant, purposes: [refuse this permission, turn down the access request, keep this person out, forbid use of the reports]}
  - {names: [Make admin, Promote], role: item, opposite: Remove admin, purposes: [give this person full control, let them manage other users, raise them to superuser, elevate this account]}
  - {names: [Remove admin, Demote], role: item, opposite: Make admin, purposes: [take away their full control, turn them into an ordinary member, drop the superuser rights, lower this account's privileges]}
  - {names: [Transfer ownership], role: item, purposes: [hand the organisation to someone else, name a new owner, pass the workspace to my successor, give up being the account holder]}
  - {names: [Access expires], role: input, purposes: [set the contractor's last day, end their account on a date, make the login temporary, choose when rights run out]}
  Groups and licences:
  - {names: [New group, Create team], role: button, icon: users, purposes: [set up a unit for marketing, make a collection of people, add a department, bundle users under one name]}
  - {names: [Add to group], role: item, opposite: Remove from group, purposes: [put this person in the sales team, make them a member of finance, include them in a department, enrol the selected users in a team]}
  - {names: [Remove from group], role: item, opposite: Add to group, purposes: [take this person out of the team, end their membership of finance, drop them from the department, exclude the selected users from a team]}
  - {names: [Assign licence], role: button, opposite: Unassign licence, purposes: [give this person a paid seat, allocate a subscription, let them use the full product, use a spare seat for her]}
  - {names: [Unassign licence], role: button, opposite: Assign licence, purposes: [free up this seat, take back their subscription, stop paying for this person, reclaim an unused seat]}
  - {names: [Manager, Reports to], role: dropdown, purposes: [set who their boss is, choose the supervisor, change the reporting line, name this person's team lead]}
  Directory:
  - {names: [Audit log], role: link, icon: history, purposes: [see who changed these permissions, review admin actions, find who deleted the account, trace edits to users]}
  - {names: [Login history], role: tab, purposes: [see when they last signed in, check failed attempts, find where they connected from, list this user's visits]}
  - {names: [Sync, Sync directory], role: button, icon: refresh-cw, purposes: [pull people from LDAP, update accounts from the HR system, fetch the latest staff changes, run provisioning now]}
  - {names: [Allowed domains], role: input, purposes: [limit sign-up to company emails, say which addresses may join, accept only our own mail suffix, keep personal mailboxes out]}
  - {names: [Service accounts], role: link, icon: bot, purposes: [manage logins used by scripts, see the non-human users, list bot identities, find the integration's credentials]}
  - {names: [Guests], role: tab, purposes: [see people outside the company, list external collaborators, review visitors with access, find partner accounts]}
things:
- noun: user
  actions: [Edit, Reset password, Suspend, Delete]
  columns:
    Name: [Adaeze Nwosu, Ben Calloway, Carmen Ruiz, Daan Visser, Esme Thorne, Faisal Karim, Greta Holm]
    Role: [Admin, Editor, Viewer, Guest]
    Status: [Active, Invited, Suspended, Locked]
- noun: group
  actions: [Add members, Rename, Delete]
  columns:
    Group: [Engineering, Finance, Contractors, Support, Legal, Field sales]
    Members: ["4", "11", "36", "120"]
    Source: [Manual, Directory, Rule]
