# Model-written.
groups:
  Vault:
  - {names: [Add, New login], role: button, icon: plus, purposes: [save a password for a site, create another entry, store my new account details, put credentials in the vault]}
  - {names: [Lock, Lock now], role: button, icon: lock, opposite: Unlock, purposes: [close the vault while I am away, secure my passwords right now, require the master password again, shut access before I leave]}
  - {names: [Unlock], role: button, icon: lock-open, opposite: Lock, purposes: [open my vault, get into my saved passwords, submit the master password, regain access to my entries]}
  - {names: [Search], role: input, icon: search, purposes: [find my bank login, look up an entry by name, type the site I need, locate a saved account]}
  - {names: [Cards, Payment cards], role: link, icon: credit-card, purposes: [see my saved debit numbers, find my CVV, list what I pay with, check when my credit card expires]}
  - {names: [Secure notes], role: link, purposes: [read my private text entries, find the safe combination I wrote down, open confidential memos, see secrets that are not logins]}
  - {names: [Identities], role: link, purposes: [see my saved name and address, find my passport number, manage personal details for forms, view my contact profiles]}
  - {names: [Passkeys], role: link, icon: key-round, purposes: [see my passwordless sign-ins, list sites that need no password, manage WebAuthn credentials, view device-based logins]}
  - {names: [New folder], role: button, icon: folder-plus, purposes: [make a group for work logins, create a collection, add a category for entries, set up a place for banking items]}
  Entry:
  - {names: [Show, Reveal], role: button, icon: eye, opposite: Hide, purposes: [see the password in plain text, display what is behind the dots, let me read the secret, unmask the characters]}
  - {names: [Hide, Conceal], role: button, icon: eye-off, opposite: Show, purposes: [mask the password again, turn the characters into dots, stop displaying the secret, cover it from onlookers]}
  - {names: [Copy password], role: button, icon: copy, purposes: [put the secret on my clipboard, grab the passphrase to paste, take the hidden value for pasting, get the passcode ready to paste]}
  - {names: [Copy username], role: button, purposes: [put the login name on my clipboard, grab the account email to paste, take the user ID for pasting, get my sign-in name ready to paste]}
  - {names: [One-time code, TOTP], role: button, purposes: [get the six digits, grab the two-factor number, see the authenticator token, fetch the second step for signing in]}
  - {names: [Autofill, Fill], role: button, purposes: [enter my login on this page, type the credentials for me, complete the sign-in form, put these details in the boxes]}
  - {names: [Launch, Open website], role: button, icon: external-link, purposes: [go to this entry's site, visit the sign-in page, load the saved URL, take me to the service]}
  - {names: [Edit], role: button, icon: pencil, purposes: [change this entry, update the stored username, correct the saved address, modify this login's details]}
  - {names: [Delete], role: button, icon: trash-2, opposite: Restore, purposes: [remove this entry, get rid of the old login, forget this account, move this item to the bin]}
  - {names: [Restore], role: button, opposite: Delete, purposes: [bring back the removed login, take this entry out of the bin, undelete this item, recover the account I erased]}
  - {names: [Password history], role: link, icon: history, purposes: [see what I used before, find the previous secret, list older values for this login, check when it last changed]}
  Generator:
  - {names: [Generate, Regenerate], role: button, icon: refresh-cw, purposes: [make a random password, suggest a strong one, give me a different suggestion, come up with a new secret]}
  - {names: [Length], role: slider, purposes: [make the password longer, use twenty characters, shorten it to fit the site, set how many characters it has]}
  - {names: [Symbols, Special characters], role: checkbox, purposes: [include punctuation, allow signs like dollar and hash, leave out exclamation marks, mix in non-alphanumerics]}
  - {names: [Numbers], role: checkbox, purposes: [include digits, mix in zero to nine, leave numerals out, require at least one digit]}
  - {names: [Uppercase], role: checkbox, opposite: Lowercase, purposes: [include capital letters, mix in some capitals, allow big letters, use caps in the password]}
  - {names: [Lowercase], role: checkbox, opposite: Uppercase, purposes: [include small letters, mix in non-capitals, allow little letters, use uncapitalised characters]}
  - {names: [Passphrase], role: radio, purposes: [use several random words, make something easy to remember, build it from dictionary words, switch to a memorable style]}
  - {names: [Avoid ambiguous characters], role: checkbox, purposes: [leave out look-alike letters, skip O and zero, make it easy to read out, prevent mixing up l and 1]}
  Sharing and health:
  - {names: [Share], role: button, icon: share-2, opposite: Revoke, purposes: [give this login to my partner, let a teammate use the account, send the password securely, grant someone this entry]}
  - {names: [Revoke, Stop sharing], role: button, opposite: Share, purposes: [take away their access, cancel the link I sent, make this login mine only, cut a teammate off this entry]}
  - {names: [Weak passwords], role: link, purposes: [find logins that are easy to guess, list the ones that are too short, see which need strengthening, check for low-strength entries]}
  - {names: [Reused passwords], role: link, purposes: [find accounts with the same secret, list duplicates across sites, see where I repeated one, check which logins are not unique]}
  - {names: [Breach report, Compromised], role: link, icon: shield-alert, purposes: [see if my details leaked, list logins exposed in hacks, check for stolen credentials, find accounts on the dark web]}
  - {names: [Emergency access], role: link, purposes: [name someone to inherit my vault, let family in if I am ill, set a trusted contact, plan for when I cannot sign in]}
  Settings:
  - {names: [Import], role: button, icon: upload, opposite: Export, purposes: [bring in logins from my browser, load a CSV of passwords, move in from another manager, upload my old vault]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download all my logins, save the vault to a file, get a CSV of my passwords, take my entries to another manager]}
  - {names: [Change master password], role: button, purposes: [set a new main passphrase, replace the secret that opens the vault, update what I type to unlock, pick a stronger primary key]}
  - {names: [Auto-lock, Vault timeout], role: dropdown, purposes: [close the vault after five idle minutes, set how long it stays open, stop it asking so often, secure it when the computer sleeps]}
  - {names: [Biometrics], role: switch, icon: fingerprint, purposes: [unlock with my fingerprint, open the vault with my face, use touch instead of typing, turn off the thumb reader]}
  - {names: [Clear clipboard], role: dropdown, purposes: [wipe copied passwords after thirty seconds, set how long a copy stays pasteable, forget what I copied automatically, stop secrets lingering after pasting]}
  - {names: [Recovery kit], role: button, purposes: [print my backup key, save the sheet for lockouts, get codes in case I forget, download the account rescue document]}
things:
- noun: login
  actions: [Copy password, Launch, Edit, Share, Delete]
  columns:
    Name: [Fernbank Savings, Home router, Tax portal, Streamlark, Work mail, City library, Gym account]
    Username: [jo@example.com, admin, jmarsh, jo.marsh82]
    Strength: [Weak, Fair, Strong]
- noun: vault
  actions: [Open, Rename, Export, Delete]
  columns:
    Vault: [Personal, Family, Finance team, Servers, Marketing, Travel]
    Owner: [Jo Marsh, Karim Belal, Oda Lind]
    Items: ["6", "24", "91", "203"]
