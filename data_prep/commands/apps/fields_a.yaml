# Model-written.
groups:
  Person:
  - {names: [First name, Given name], role: input, opposite: Last name, purposes: [enter my forename, type what friends call me, fill in Maria for Maria Lopez, give the customer's forename, correct my Christian name]}
  - {names: [Last name, Surname], role: input, opposite: First name, purposes: [enter my family name, type the name I share with my parents, fill in Lopez for Maria Lopez, give the customer's family name, change to my married name]}
  - {names: [Full name], role: input, purposes: [enter my forename and surname together, type who I am, write my name as on my passport, fill in Maria Lopez, give the guest's whole name]}
  - {names: [Display name, Nickname], role: input, purposes: [set what others see me as, choose an alias for chat, change the name on my posts, enter how I like to be called, pick my public name]}
  - {names: [Date of birth, Birthday], role: input, purposes: [enter when I was born, give the patient's birth date, prove how old I am, type the day I was born, fill in my DOB]}
  - {names: [Gender], role: dropdown, purposes: [choose male or female, say I am a woman, select non-binary, state the patient's sex, pick how I identify]}
  - {names: [Company, Organization], role: input, purposes: [enter where I work, type my employer, give the business name, fill in the client's firm, name my institution]}
  - {names: [Job title, Position], role: input, purposes: [enter what I do at work, type my occupation, say I am an engineer, give the contact's post, fill in my profession]}
  Contact:
  - {names: [Email, Email address], role: input, purposes: [enter where to mail me, type jo@example.com, give the inbox for receipts, fill in the contact's mailbox, say where the link should be sent]}
  - {names: [Phone, Mobile], role: input, purposes: [enter the number to call me on, type my cell number, give a number for text messages, fill in the office landline, add a contact number]}
  - {names: [Website], role: input, purposes: [enter my homepage, link to the company site, type my blog's address, add my portfolio link, give the shop's domain]}
  - {names: [Address, Street], role: input, purposes: [enter the house number and road, type where I live, say where to deliver, fill in 12 Mill Lane, give the office location]}
  - {names: [Address line 2, Apartment], role: input, purposes: [enter my flat number, add the suite or floor, type the unit, give the building name, fill in the extra delivery line]}
  - {names: [City, Town], role: input, purposes: [enter the place I live in, type Lisbon, give the municipality, fill in my village, name the locality for delivery]}
  - {names: [State, Province], role: dropdown, purposes: [choose my region, select Ontario, pick the county, set it to Texas, give the territory of the address]}
  - {names: [Postal code, ZIP], role: input, purposes: [enter my postcode, type the five digits after the state, give the mail area code, fill in 10115, add the delivery district code]}
  - {names: [Country], role: dropdown, purposes: [choose the nation I live in, select Canada, ship to Japan, pick where the business is registered, change it to Brazil]}
  Credentials:
  - {names: [Username, Login], role: input, purposes: [enter my account name, type my user ID, choose a handle, fill in admin as the user, give the name I sign in with]}
  - {names: [Password], role: input, purposes: [enter my secret to sign in, type my passphrase, fill in the login secret, give the database user's secret, type the word that unlocks my account]}
  - {names: [Current password, Old password], role: input, opposite: New password, purposes: [enter the passphrase I use now, type my existing secret, give the one I am replacing, prove it is me before changing it, fill in my previous passphrase]}
  - {names: [New password], role: input, opposite: Current password, purposes: [choose a different passphrase, type the secret I want from now on, set a stronger one, enter the replacement passphrase, make up a fresh login secret]}
  - {names: [Confirm password, Repeat password], role: input, purposes: [type the passphrase a second time, retype the secret to check it, enter the same one again, make both entries match, re-enter my chosen passphrase]}
  - {names: [Verification code, One-time code], role: input, purposes: [enter the six digits I was texted, type the number from my authenticator, fill in the OTP, give the second factor, paste the digits from the email]}
  - {names: [API key, Token], role: input, purposes: [paste the access secret, enter the credential for the service, give the bearer string, fill in the integration secret, authorise requests with my key]}
  - {names: [Remember me], role: checkbox, purposes: [stay signed in, keep my session on this device, skip the login next time, save my login here, avoid being logged out]}
  - {names: [I agree, Accept terms], role: checkbox, purposes: [consent to the conditions, tick the legal box, say I read the policy, give my consent, sign up to the licence rules]}
  Describing:
  - {names: [Name], role: input, purposes: [say what to call the project, label the new folder, type what this rule is called, enter an identifier for the server, change what the list is called]}
  - {names: [Title], role: input, purposes: [enter the headline, type the heading of the post, name the article, give the issue a one-line heading, set the text above the chart]}
  - {names: [Description], role: input, purposes: [explain what the project is for, write details about the product, say more about the bug, add a longer explanation, tell people what the event involves]}
  - {names: [Summary, Excerpt], role: input, purposes: [write a short version, sum up the article, add a teaser, give the gist in a sentence, enter the abstract]}
  - {names: [Subject], role: input, purposes: [say what the email is about, type the topic line, enter the heading of my enquiry, fill in the line shown in their inbox, give the message a topic]}
  - {names: [Message, Body], role: input, purposes: [write the text of the email, type what I want to say, enter the main content, compose my question to support, write the letter itself]}
  - {names: [Notes, Comments], role: input, purposes: [add any extra remarks, jot something for myself, leave special instructions, record internal observations, mention anything else]}
  - {names: [Reason], role: input, purposes: [explain why I am cancelling, justify the request, say why it was refused, give grounds for the change, state the cause of the return]}
  - {names: [Tags, Keywords], role: input, purposes: [add labels to the post, type topics separated by commas, enter terms to find it by, mark the photo as holiday, attach a few search words]}
  - {names: [Slug], role: input, purposes: [set the last part of the URL, type the hyphenated page name, change the permalink ending, enter a URL-friendly name, shorten the post's address]}
  Classifying:
  - {names: [Category], role: dropdown, purposes: [choose which section it belongs in, file the expense under travel, pick the product department, classify the article, select the topic area]}
  - {names: [Type, Kind], role: dropdown, purposes: [choose what sort of record this is, say if it is a bug or task, make the column an integer, pick the variety of account, select the class of device]}
  - {names: [Status], role: dropdown, purposes: [set it to in progress, show only closed tickets, change the order's state, mark the record active, pick the workflow stage]}
  - {names: [Priority, Severity], role: dropdown, purposes: [say how urgent it is, mark the bug critical, lower the task's importance, set it to high, rate how serious the incident is]}
  - {names: [Assignee, Owner], role: dropdown, purposes: [choose who works on it, give the task to Priya, pick the person responsible, show tickets handled by me, change who is in charge]}
  - {names: [Author, Created by], role: dropdown, purposes: [choose who wrote it, show posts written by Sam, set the byline, filter by who opened the issue, credit another writer]}
  - {names: [Role], role: dropdown, purposes: [make her an admin, choose the access level, give him read-only rights, set what the user may do, change the member to editor]}
  - {names: [Parent], role: dropdown, purposes: [nest this page under another, choose the containing category, make it a subtask, pick the level above, put the group inside another]}
  - {names: [Visibility], role: dropdown, purposes: [choose who can see it, make the project private, open the page to everyone, limit viewing to my team, set the video to unlisted]}
  Paying:
  - {names: [Amount], role: input, purposes: [enter how much to send, type the sum of money, give 50 euros, set the size of the payment, fill in what I spent]}
  - {names: [Quantity, Qty], role: input, purposes: [enter how many I want, order three of them, change the number of units, set the item count, type the pieces received]}
  - {names: [Price], role: input, purposes: [set what it costs, enter the charge per unit, sell it for 20 dollars, change the rate customers pay, type the asking figure]}
  - {names: [Discount], role: input, purposes: [take ten percent off, enter the reduction, mark the item down, give the client a rebate, set the saving]}
  - {names: [Currency], role: dropdown, purposes: [show prices in euros, bill in dollars, choose the money unit, switch to yen, pay in pounds]}
  - {names: [Card number], role: input, purposes: [enter the sixteen digits, type the long number on my card, fill in my credit card, give the debit card digits, add the card to charge]}
  - {names: [Expiry date, Expires], role: input, purposes: [enter when the card runs out, set when the token stops working, type the valid-until month, give the link an end of life, say when the offer lapses]}
  - {names: [CVV, Security code], role: input, purposes: [enter the three digits on the back, type the card check value, fill in the CVC, give the short number by the signature, add the card's verification digits]}
  - {names: [Coupon, Promo code], role: input, purposes: [enter my voucher, type the offer code, use a code for money off, paste the code from the advert, claim the sale deal]}
  Mail:
  - {names: [Recipient, Send to], role: input, opposite: Sender, purposes: [enter who gets the message, address the email, choose who receives the money, type the addressee, say who the gift is for]}
  - {names: [Sender, Sent by], role: input, opposite: Recipient, purposes: [enter who the message comes from, set the outgoing address, find mail written by Ana, choose which identity I write as, say who posted the parcel]}
  - {names: [Cc], role: input, purposes: [copy my manager in, add a visible extra recipient, keep a colleague in the loop, send a carbon copy, include the team openly]}
  - {names: [Bcc], role: input, purposes: [copy someone in secretly, add a hidden recipient, send a blind copy, keep the addresses private, include my boss unseen]}
things:
- noun: customer
  actions: [View, Edit, Delete]
  columns:
    Name: [Elsa Norby, Rafael Pinto, Jin Park, Amara Diallo, Owen Pratt, Leila Aziz]
    City: [Bergen, Recife, Busan, Dakar]
    Status: [Active, Lapsed, New]
- noun: address
  actions: [Edit, Remove, Set as default]
  columns:
    Label: [Home, Office, Warehouse, Studio, Parents, Cabin]
    Street: [4 Elm Row, 18 Dock Road, 72 Hill Street, 9 Orchard Way]
    Country: [Ireland, Canada, Kenya]
