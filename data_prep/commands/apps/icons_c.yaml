# Model-written.
groups:
  People:
  - {names: [Account, user circle, person], role: button, icon: circle-user, purposes: [the head and shoulders, click the round avatar, the silhouette in a circle, open my profile, see who I am signed in as]}
  - {names: [Members, users, people], role: button, icon: users, purposes: [the two people, click the group of heads, the overlapping silhouettes, see who is on the team, list the participants]}
  - {names: [Add user, user plus, person add], role: button, icon: user-plus, opposite: Remove user, purposes: [the person with a plus, click the head with a +, the silhouette and plus sign, invite a colleague, create a new contact]}
  - {names: [Remove user, user minus, person dash], role: button, icon: user-minus, opposite: Add user, purposes: [the person with a minus, click the head with a dash, the silhouette and minus sign, take him off the team, drop this member]}
  - {names: [Manage user, user cog, manage accounts], role: button, icon: user-cog, purposes: [the person with a gear, click the head with a cogwheel, the silhouette beside a sprocket, change her role, administer this login]}
  - {names: [Contacts, address book], role: button, icon: book-user, purposes: [the book with a face, click the tabbed notebook, the binder with a silhouette, look up a phone number, choose a recipient]}
  Messages:
  - {names: [Email, envelope, mail], role: button, icon: mail, purposes: [the envelope, click the sealed letter, the rectangle with a v flap, check my messages, write to the customer]}
  - {names: [Send, paper plane, paper airplane], role: button, icon: send, purposes: [the paper plane, click the folded dart, the notched triangle flying right, post my message, deliver the reply]}
  - {names: [Comment, chat bubble, message square], role: button, icon: message-square, purposes: [the speech bubble, click the talk balloon, the box with a little tail, leave a remark, open the discussion]}
  - {names: [Call, phone, telephone], role: button, icon: phone, purposes: [the handset, click the telephone receiver, the curved green receiver, ring this contact, dial the number]}
  - {names: [Notifications, bell, bell o], role: button, icon: bell, opposite: Mute notifications, purposes: [the little bell, click the bell with a red dot, the dome with a clapper, see my alerts, check what needs my attention]}
  - {names: [Mute notifications, bell slash, notifications off], role: button, icon: bell-off, opposite: Notifications, purposes: [the crossed-out bell, click the bell with a line through it, the slashed dome, stop alerts from this channel, silence the reminders]}
  - {names: [Share, share alt, share nodes], role: button, icon: share-2, purposes: [the three connected dots, click the sideways v with circles, the dots joined by two lines, send this page to a friend, give others the link]}
  - {names: [Announcements, bullhorn, campaign], role: button, icon: megaphone, purposes: [the megaphone, click the loudhailer, the horn with a handle, read the product news, broadcast to everyone]}
  - {names: [Feed, rss, rss feed], role: button, icon: rss, purposes: [the orange square with arcs, click the dot with two curves, the quarter-circle waves, follow the blog in my reader, subscribe to new posts]}
  Marks:
  - {names: [Favorite, star, star border], role: button, icon: star, purposes: [the little star, click the five-pointed shape, the yellow star outline, mark this project as important, keep it among my top items]}
  - {names: [Like, heart, favorite border], role: button, icon: heart, purposes: [the heart, click the love symbol, the red heart outline, show I love this photo, add it to my wish list]}
  - {names: [Bookmark, bookmark border], role: button, icon: bookmark, purposes: [the ribbon with a notch, click the hanging ribbon, the page marker, save the article for later, remember my place]}
  - {names: [Pin, thumbtack, push pin], role: button, icon: pin, purposes: [the drawing pin, click the tack, the slanted pushpin, keep this note at the top, fix the panel in place]}
  - {names: [Report, flag, outlined flag], role: button, icon: flag, purposes: [the little flag, click the pennant, the banner on a pole, tell moderators about this post, mark it as inappropriate]}
  - {names: [Labels, tag, local offer], role: button, icon: tag, purposes: [the price tag, click the luggage label, the pointed card with a hole, categorise this ticket, add keywords to the photo]}
  - {names: [Upvote, thumbs up, thumb up], role: button, icon: thumbs-up, opposite: Downvote, purposes: [the raised thumb, click the hand with its thumb up, the approving fist, say the answer helped, rate this reply as good]}
  - {names: [Downvote, thumbs down, thumb down], role: button, icon: thumbs-down, opposite: Upvote, purposes: [the lowered thumb, click the hand with its thumb down, the disapproving fist, say the answer did not help, rate this reply as bad]}
  Status:
  - {names: [Information, info circle, circle info], role: button, icon: info, purposes: [the i in a circle, click the small letter i, the round blue i, see details about this file, read the note on this field]}
  - {names: [Help, question circle, help outline], role: button, icon: circle-help, purposes: [the question mark, click the circled question mark, "the round ? symbol", find out how this works, open the user guide]}
  - {names: [Warnings, exclamation triangle, alert], role: button, icon: triangle-alert, purposes: [the triangle with an exclamation mark, click the yellow triangle, the hazard sign, see the possible problems, read the cautions]}
  - {names: [Errors, exclamation circle, error outline], role: button, icon: circle-alert, purposes: [the exclamation mark in a circle, click the red round alert, the circled ! symbol, see what failed, find out why the build broke]}
  - {names: [Resolved, check circle, task alt], role: button, icon: circle-check, purposes: [the tick in a circle, click the round green check, the ringed check mark, mark the thread as settled, show the passed checks]}
  - {names: [Tips, lightbulb, light bulb], role: button, icon: lightbulb, purposes: [the light bulb, click the lamp, the glowing yellow bulb, get a hint, show suggested fixes]}
  - {names: [Debug, bug, bug report], role: button, icon: bug, purposes: [the beetle, click the little insect, the oval with six legs, report a defect, step through the program]}
  - {names: [Quick actions, bolt, zap], role: button, icon: zap, purposes: [the lightning bolt, click the flash, the yellow zigzag, trigger an automation, open the shortcuts]}
  Tools and security:
  - {names: [Settings, cog, gear], role: button, icon: settings, purposes: [the gear wheel, click the cogwheel, the toothed circle, change my preferences, configure the app]}
  - {names: [Tools, wrench, build], role: button, icon: wrench, purposes: [the spanner, click the slanted wrench, the mechanic's tool, open the admin utilities, run maintenance]}
  - {names: [Lock, lock fill], role: button, icon: lock, opposite: Unlock, purposes: [the closed padlock, click the shut padlock, the box with a closed shackle, stop others editing the page, make the album private]}
  - {names: [Unlock, lock open], role: button, icon: lock-open, opposite: Lock, purposes: [the open padlock, click the undone padlock, the box with a raised shackle, allow edits again, remove the protection]}
  - {names: [Credentials, key, vpn key], role: button, icon: key, purposes: [the little key, click the door key, the ring with a toothed stem, change the password, manage access tokens]}
  - {names: [Security, shield alt, shield halved], role: button, icon: shield, purposes: [the shield, click the crest shape, the badge with a pointed bottom, review my protection settings, check for vulnerabilities]}
  - {names: [Power, power off, power settings new], role: button, icon: power, purposes: [the circle with a line at the top, click the standby symbol, the broken ring with a stroke, shut down the machine, switch the device on]}
  - {names: [Extensions, puzzle piece, extension], role: button, icon: puzzle, purposes: [the jigsaw piece, click the puzzle shape, the square with knobs, manage my plugins, install an add-on]}
  Places and time:
  - {names: [Home, house, house door], role: button, icon: house, purposes: [the little house, click the roof and door, the hut shape, go to the start page, return to the main screen]}
  - {names: [Location, map marker alt, place], role: button, icon: map-pin, purposes: [the upside-down teardrop, click the map pin, the pointed marker with a hole, show the address on a map, say where this happened]}
  - {names: [Locate me, crosshairs, my location], role: button, icon: locate-fixed, purposes: [the crosshair, click the target, the ring with four ticks, centre the map where I am, use my current position]}
  - {names: [Language, globe, public], role: button, icon: globe, purposes: [the globe, click the little earth, the sphere with grid lines, switch the site to French, choose my region]}
  - {names: [Pick date, calendar alt, event], role: button, icon: calendar, purposes: [the little calendar, click the page with two rings, the square with a grid of days, choose the due day, select when the trip starts]}
  - {names: [Pick time, clock o, schedule], role: button, icon: clock, purposes: [the clock face, click the circle with two hands, the round dial, choose the hour, send the message later]}
  - {names: [Timer, stopwatch], role: button, icon: timer, purposes: [the stopwatch, click the watch with a knob, the dial with a button on top, track how long I work, start a countdown]}
  - {names: [Dark mode, moon, moon o], role: button, icon: moon, opposite: Light mode, purposes: [the crescent, click the half moon, the sickle shape, switch to the night theme, make the background black]}
  - {names: [Light mode, sun, wb sunny], role: button, icon: sun, opposite: Dark mode, purposes: [the little sun, click the circle with rays, the sunshine symbol, switch to the day theme, make the background white]}
  Commerce:
  - {names: [Cart, shopping cart, cart shopping], role: button, icon: shopping-cart, purposes: [the trolley, click the basket on wheels, the supermarket cart, see what I am buying, go to checkout]}
  - {names: [Payment, credit card], role: button, icon: credit-card, purposes: [the bank card, click the card with a stripe, the rounded rectangle with a band, pay the bill, update how I am charged]}
  - {names: [Shipping, truck, local shipping], role: button, icon: truck, purposes: [the lorry, click the delivery van, the boxy vehicle, track my parcel, dispatch the order]}
  - {names: [Rewards, gift, card giftcard], role: button, icon: gift, purposes: [the wrapped present, click the box with a bow, the parcel with a ribbon, redeem a voucher, claim my bonus]}
  - {names: [QR code, qrcode, qr code scanner], role: button, icon: qr-code, purposes: [the square of pixels, click the square barcode, the pattern with three corner boxes, open this on my phone, scan the ticket]}
  Developer:
  - {names: [Terminal, console], role: button, icon: terminal, purposes: [the prompt with an underscore, click the black box with a caret, the greater-than sign and dash, open a shell, type a command]}
  - {names: [Branch, code branch, git branch], role: button, icon: git-branch, purposes: [the forked line with dots, click the twig with circles, the y shape with nodes, switch to another line of work, open source control]}
  - {names: [Database, storage], role: button, icon: database, purposes: [the stacked cylinder, click the pile of discs, the striped barrel, browse the tables, choose a data source]}
  - {names: [Dashboard, tachometer alt, speedometer2], role: button, icon: gauge, purposes: [the speedometer, click the dial with a needle, the half-round gauge, see the overview, check performance at a glance]}
  - {names: [Keyboard shortcuts, keyboard], role: button, icon: keyboard, purposes: [the little keyboard, click the rectangle full of keys, the box with dots and a space bar, list the hotkeys, see which keys do what]}
  - {names: [Documentation, book, menu book], role: button, icon: book-open, purposes: [the open book, click the two facing pages, the little manual, read the reference, look up the instructions]}
  - {names: [Desktop view, desktop, display], role: button, icon: monitor, opposite: Mobile view, purposes: [the computer monitor, click the screen on a stand, the wide display, preview at full width, see the page as on a PC]}
  - {names: [Mobile view, mobile alt, smartphone], role: button, icon: smartphone, opposite: Desktop view, purposes: [the cell phone, click the tall rounded rectangle, the narrow handheld screen, preview at narrow width, see the page as on a phone]}
things:
- noun: contact
  actions: [Call, Email, Favorite]
  columns:
    Name: [Rhea Santos, Olaf Birk, Meera Nair, Jonah Teague, Lucia Ferri, Kofi Anane]
    Team: [Sales, Support, Design, Finance]
    City: [Porto, Leeds, Pune, Accra]
- noun: post
  actions: [Like, Comment, Share, Report]
  columns:
    Title: [Garden update, New bike route, Soup recipe, Lost cat, Book swap, Street fair]
    Author: [Pia Lorne, Sam Okafor, Ivo Marek, Hana Sato]
    Posted: [Today, Yesterday, Last week]
