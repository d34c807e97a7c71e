# Model-written.
groups:
  Sign in:
  - {names: [Username, User ID, Login name], role: input, purposes: [type my handle, enter who I log on as, fill in my account identifier, where does my screen alias go]}
  - {names: [Password, Passphrase], role: input, purposes: [type my secret, enter the hidden characters that let me in, fill in my passcode, where does my secret word go]}
  - {names: [Show password, Reveal], role: button, icon: eye, opposite: Hide password, purposes: [let me see what I typed, unmask the characters, turn the dots into letters, check my secret for typos]}
  - {names: [Hide password, Conceal], role: button, icon: eye-off, opposite: Show password, purposes: [mask the characters, someone is looking over my shoulder, turn the letters into dots, cover up what I typed]}
  - {names: [Remember me, Keep me signed in], role: checkbox, purposes: [do not ask for credentials next time, stay logged on, persist my session on this computer, save me from logging on every day]}
  - {names: [Forgot password, Reset password, Trouble signing in], role: link, purposes: [I cannot remember my secret, I am locked out, recover access to my account, email me a recovery link]}
  - {names: [Sign in, Log in], role: button, opposite: Sign out, purposes: [get into my account, submit my credentials, authenticate me, I am a returning member]}
  - {names: [Continue with SSO, Single sign-on], role: button, purposes: [use my company identity, authenticate through my employer, go via SAML, get in with my work provider]}
  Create account:
  - {names: [First name, Given name], role: input, purposes: [type my forename, enter what friends call me, fill in Maria from Maria Lopez, put my Christian name]}
  - {names: [Last name, Surname, Family name], role: input, purposes: [enter Lopez from Maria Lopez, type the name I share with my parents, fill in what follows Mr or Ms, put my married name]}
  - {names: [Email, Email address], role: input, purposes: [type where you can write to me, enter my mailbox, give an inbox for the activation link, fill in sam@example.com]}
  - {names: [Confirm password, Repeat password], role: input, purposes: [type the secret a second time, retype it so they match, enter the same passphrase again, verify my chosen secret]}
  - {names: [Date of birth, Birthday], role: input, purposes: [say when I was born, enter my DOB, show how old I am, give the day that proves my age]}
  - {names: [I agree to the terms, Accept terms], role: checkbox, purposes: [consent to the conditions, tick the legal box, acknowledge the fine print, say I will follow the rules]}
  - {names: [Sign up, Register, Create account], role: button, opposite: Delete account, purposes: [become a member, I am new here, join the service, enroll as a user]}
  Account menu:
  - {names: [Profile, Personal info], role: link, icon: user, purposes: [see the details about me, open my own page, review how I appear to others, go to my bio and picture]}
  - {names: [Security, Login and security], role: link, icon: shield, purposes: [protect myself from hackers, open the safety settings, harden my account, review how access is guarded]}
  - {names: [Billing, Payments], role: link, icon: credit-card, purposes: [see my invoices, update the card on file, what am I being charged, find my receipts]}
  - {names: [Connected apps, Linked accounts], role: link, icon: plug, purposes: [see which third parties have access, manage my integrations, review OAuth grants, what outside services are hooked up]}
  - {names: [Switch account, Change user], role: item, icon: users, purposes: [use my other identity, hop over to my work login, become someone else without leaving, swap to a different profile]}
  - {names: [Sign out, Log out], role: item, icon: log-out, opposite: Sign in, purposes: [end my session here, leave this computer safely, log me off, I am finished and someone else needs the machine]}
  Edit profile:
  - {names: [Upload photo, Change avatar], role: button, icon: camera, opposite: Remove photo, purposes: [put up a new picture of me, set my headshot, use a better selfie, replace my profile image]}
  - {names: [Remove photo, Delete avatar], role: button, icon: trash, opposite: Upload photo, purposes: [take my picture down, go back to plain initials, I do not want my face shown, clear my headshot]}
  - {names: [Display name, Nickname], role: input, purposes: [set what others see me called, enter my public alias, choose how I am credited on posts, type what I go by]}
  - {names: [Bio, About me], role: input, purposes: [describe myself, write a short introduction, tell people who I am, add a personal blurb]}
  - {names: [Pronouns], role: dropdown, purposes: [choose she or he or they, say how to refer to me, set they/them, tell people how to speak of me]}
  - {names: [Website, Homepage URL], role: input, purposes: [link to my blog, enter my portfolio address, add my personal site, type my domain]}
  Security:
  - {names: [Change password, Update password], role: button, icon: key-round, purposes: [pick a new secret, rotate my credentials, my passphrase leaked so replace it, set a stronger passcode]}
  - {names: [Enable two-factor authentication, Turn on 2-step verification], role: button, opposite: Disable two-factor authentication, purposes: [require a code as well when I log in, set up 2FA, add an authenticator app, give my login an extra layer]}
  - {names: [Disable two-factor authentication, Turn off 2-step verification], role: button, opposite: Enable two-factor authentication, purposes: [stop asking for a code at login, remove 2FA, drop the authenticator app, let my password alone be enough]}
  - {names: [Add passkey, Create a passkey], role: button, icon: fingerprint, purposes: [log in with my fingerprint, go passwordless, register a hardware key, use my face to get in]}
  - {names: [Backup codes, Recovery codes], role: link, purposes: [get emergency numbers in case I lose my phone, print the one-time fallback list, see my spare login tokens, prepare for losing my authenticator]}
  - {names: [Active sessions, Your devices], role: link, icon: monitor-smartphone, purposes: [where am I logged in, check whether someone else is using my account, list the computers with access, review recent logins]}
  - {names: [Sign out everywhere, Log out of all devices], role: button, purposes: [kick off every other computer, end all my sessions, revoke access on my stolen laptop too, force a fresh login on each machine]}
  Privacy:
  - {names: [Public, Visible to everyone], role: radio, opposite: Private, purposes: [let anyone see my profile, open my page to the world, allow strangers to view me, make myself discoverable]}
  - {names: [Private, Only me], role: radio, opposite: Public, purposes: [hide my profile from others, keep strangers out, nobody else should see my page, make myself undiscoverable]}
  - {names: [Personalized ads, Ad personalization], role: switch, purposes: [stop targeting me with commercials, do not tailor advertising to my habits, opt out of interest-based marketing, control whether sponsors use my activity]}
  - {names: [Download my data, Export data], role: button, icon: download, purposes: [get a copy of everything you hold on me, request my archive, make a GDPR access request, take my information with me]}
  - {names: [Deactivate account, Pause account], role: button, opposite: Reactivate account, purposes: [take a break without losing anything, disappear temporarily, suspend my profile for a while, go dormant]}
  - {names: [Reactivate account, Resume account], role: button, opposite: Deactivate account, purposes: [come back from my break, wake my dormant profile, lift my own suspension, I am ready to return]}
  - {names: [Delete account, Close account], role: button, opposite: Sign up, purposes: [leave for good, erase me permanently, wipe my profile forever, terminate my membership]}
  Notifications:
  - {names: [Email notifications, Email alerts], role: switch, purposes: [stop mailing me about activity, send updates to my inbox, control the activity mail I get, write to my mailbox when something happens]}
  - {names: [Push notifications, Mobile alerts], role: switch, purposes: [stop the banners on my phone, pop up updates on my lock screen, let the app buzz me, control pings from the app]}
  - {names: [SMS, Text messages], role: switch, purposes: [stop texting me, send updates to my cell number, reach me through my carrier, I want texts when something happens]}
  - {names: [Subscribe to newsletter, Join mailing list], role: button, opposite: Unsubscribe, purposes: [send me offers and product news, opt in to marketing, I want the monthly bulletin, keep me posted on promotions]}
  - {names: [Unsubscribe, Leave mailing list], role: button, opposite: Subscribe to newsletter, purposes: [no more promotions, opt out of marketing, stop the monthly bulletin, quit sending me the newsletter]}
  - {names: [Quiet hours, Do not disturb], role: switch, icon: moon, purposes: [leave me alone at night, silence alerts while I sleep, schedule a time without pings, hold everything until morning]}
things:
- noun: session
  actions: [Sign out, Details, Trust device]
  columns:
    Device: [Work laptop, Kitchen tablet, Home desktop, Personal phone, Library computer, Living room TV, Old phone, Studio workstation]
    Location: [Lisbon, Toronto, Osaka, Nairobi, Leeds]
    Browser: [Firefox, Chrome, Safari, Edge]
    Last active: [Now, 20 minutes ago, Yesterday, 4 May, 2 months ago]
- noun: connected app
  actions: [Revoke access, View permissions, Reconnect]
  columns:
    App: [Notewell, Fitloop, Snapshelf, Taskharbor, Budgetfox, Mailpiper, Tunegrove, Calbridge]
    Access: [Read profile, Read and write, Contacts only, Full access]
    Connected: [12 January, 3 April, 27 June, 9 October]
    Status: [Active, Expired, Paused, Needs review]
