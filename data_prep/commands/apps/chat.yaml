# Model-written.
groups:
  Sidebar:
  - {names: [New chat, New conversation], role: button, icon: square-pen, purposes: [start talking to someone, write to a person for the first time, begin a fresh exchange, strike up a talk with a coworker]}
  - {names: [Direct messages, DMs], role: link, icon: messages-square, purposes: [see my one-to-one talks, open my private chats, who wrote to me personally, list personal conversations]}
  - {names: [Browse channels, Explore channels], role: link, icon: hash, purposes: [find rooms to join, see which groups exist, discover topic spaces, look through the public rooms]}
  - {names: [Mentions, Activity], role: link, icon: at-sign, purposes: [see where I was tagged, who pinged me, find posts that name me, check who called me out]}
  - {names: [Saved items, Bookmarks, Later], role: link, icon: bookmark, purposes: [find the messages I kept, open what I set aside, show my stashed posts, review things I wanted to return to]}
  - {names: [Set status, Update your status], role: button, purposes: [tell people I am at lunch, show that I am busy, change my availability, let the team know I am off sick]}
  Composer:
  - {names: [Type a message, Message], role: input, purposes: [write what I want to say, enter my text, where do I put my words, compose a line to them]}
  - {names: [Send], role: button, icon: send, opposite: Delete message, purposes: [post what I typed, fire it off, deliver my text, put it in the chat]}
  - {names: [Emoji, Insert emoji], role: button, icon: smile, purposes: [put a smiley in my text, pick an emoticon, add a little face to what I am typing, open the smileys]}
  - {names: [GIF], role: button, purposes: [send a funny animation, find a looping meme, post a moving picture, search animated clips]}
  - {names: [Attach, Upload a file], role: button, icon: paperclip, purposes: [share a document, send a photo from my computer, include a PDF, drop in a screenshot]}
  - {names: [Voice message, Record audio], role: button, icon: audio-lines, purposes: [speak instead of typing, leave a spoken note, send a sound clip, say it out loud for them to hear later]}
  - {names: [Poll, Create poll], role: item, icon: chart-bar, purposes: [let the group vote, ask everyone to choose, run a quick survey, put it to a ballot]}
  Message actions:
  - {names: [Add reaction, React], role: button, icon: smile-plus, purposes: [give it a thumbs up, put a heart on her post, acknowledge it without words, respond with an emoji]}
  - {names: [Reply in thread, Start thread], role: button, icon: message-square-reply, purposes: [answer under this post, respond without cluttering the channel, branch off a side discussion, comment on that one specifically]}
  - {names: [Forward], role: item, icon: forward, purposes: [pass this to another chat, relay it to someone else, send it along, repost it in a different room]}
  - {names: [Edit message, Edit], role: item, icon: pencil, purposes: [fix my typo, reword what I said, correct my post, change the text I already sent]}
  - {names: [Delete message, Unsend], role: item, icon: trash-2, opposite: Send, purposes: [take back what I said, erase my post, I wrote that in the wrong chat, retract it]}
  - {names: [Pin message, Pin], role: item, icon: pin, opposite: Unpin message, purposes: [keep this at the top for everyone, make the post sticky, stop it getting buried, feature it in the room]}
  - {names: [Unpin message, Unpin], role: item, icon: pin-off, opposite: Pin message, purposes: [take it off the top, unstick the post, it no longer needs featuring, let it sink with the rest]}
  Conversation:
  - {names: [Add people, Invite members], role: button, icon: user-plus, opposite: Remove member, purposes: [bring a colleague in, include someone else in this group, get Sam into the room, loop in a teammate]}
  - {names: [Remove member, Kick], role: item, icon: user-minus, opposite: Add people, purposes: [throw him out of the group, boot this person, eject a participant, take her off the room]}
  - {names: [Join channel, Join], role: button, opposite: Leave channel, purposes: [become part of this room, count me in this group, add myself here, start taking part]}
  - {names: [Leave channel, Exit group], role: item, icon: log-out, opposite: Join channel, purposes: [quit this room, remove myself, I do not belong here any more, drop out of the discussion]}
  - {names: [Mute conversation, Mute notifications], role: item, icon: bell-off, opposite: Unmute conversation, purposes: [stop this group pinging me, silence the chat, these people are too noisy, stay in but get no alerts]}
  - {names: [Unmute conversation, Unmute notifications], role: item, icon: bell, opposite: Mute conversation, purposes: [let this group ping me again, turn alerts back on here, stop silencing the chat, I keep missing posts in this room]}
  - {names: [Clear history, Clear chat], role: item, icon: eraser, purposes: [wipe everything we said, empty the whole log, erase all past messages, purge the transcript]}
  Call:
  - {names: [Voice call, Audio call], role: button, icon: phone, opposite: Hang up, purposes: [ring them, phone this person, talk live without cameras, dial her]}
  - {names: [Video call], role: button, icon: video, purposes: [talk face to face, see each other live, ring them with the camera on, start a webcam meeting]}
  - {names: [Hang up, End call], role: button, icon: phone-off, opposite: Voice call, purposes: [put the phone down, disconnect, get off the line, we are finished talking]}
  - {names: [Mute microphone, Mic off], role: button, icon: mic-off, opposite: Unmute microphone, purposes: [stop them hearing me, cut my audio, my dog is barking, silence myself]}
  - {names: [Unmute microphone, Mic on], role: button, icon: mic, opposite: Mute microphone, purposes: [let them hear me, I want to speak now, bring my audio back, nobody can hear what I say]}
  - {names: [Share screen, Present], role: button, icon: screen-share, purposes: [show them my desktop, broadcast my slides, let everyone see my window, demo what is on my monitor]}
  Create channel:
  - {names: [Channel name, Group name], role: input, purposes: [type what the room is called, give the space a title, enter its handle, christen the new room]}
  - {names: [Topic, Description], role: input, purposes: [say what the room is for, explain its purpose, write what we discuss here, enter a blurb for newcomers]}
  - {names: [Public, Open to everyone], role: radio, opposite: Private, purposes: [let anybody join, make the room discoverable, no invitation should be needed, allow the whole company in]}
  - {names: [Private, Invite only], role: radio, opposite: Public, purposes: [keep outsiders from joining, make the room secret, restrict it to chosen people, hide it from the directory]}
  - {names: [Posting permissions, Who can post], role: dropdown, purposes: [let only admins write, make it announcements only, limit who may speak, decide which members can send]}
  Chat settings:
  - {names: [Read receipts], role: switch, purposes: [hide that I have seen their messages, turn off the blue ticks, let senders know I opened it, look at texts without them knowing]}
  - {names: [Typing indicators], role: switch, purposes: [hide when I am writing, turn off the three bouncing dots, show that a reply is being composed, do not reveal I am mid-sentence]}
  - {names: [Last seen, Online presence], role: dropdown, purposes: [hide when I was active, choose who knows I am around, stop showing my green dot, conceal the time I opened the app]}
  - {names: [Disappearing messages, Auto-delete timer], role: dropdown, icon: timer, purposes: [make texts vanish after a day, have posts self-destruct, keep things ephemeral, set how long before they expire]}
  - {names: [Enter to send, Return key sends], role: checkbox, purposes: [stop posting when I want a new line, submit straight from the keyboard, change what the newline button does, avoid firing off half-written texts]}
  - {names: [Wallpaper, Chat background], role: button, icon: image, purposes: [change the picture behind the bubbles, set a backdrop, decorate the conversation, put my photo behind the texts]}
  - {names: [Blocked contacts, Block list], role: link, purposes: [see who I have banned, review people who cannot reach me, manage barred numbers, who did I cut off]}
things:
- noun: channel
  actions: [Join, Leave, Mute, Archive]
  columns:
    Channel: [general, design-crit, lunch-club, launch-plan, help-desk, book-swap, sales-wins, night-shift]
    Members: ["12", "48", "7", "230", "91"]
    Visibility: [Public, Private, Shared, Read-only]
    Last post: [Just now, 10 minutes ago, Yesterday, Last month]
- noun: member
  actions: [Message, Call, Make admin, Remove]
  columns:
    Name: [Ivy Calloway, Jonas Brekke, Keiko Mura, Leon Adeyemi, Marta Zielna, Noor Haddad, Owen Tully, Pia Castell]
    Status: [Online, Away, In a meeting, Offline]
    Role: [Owner, Admin, Member, Guest]
    Team: [Design, Support, Finance, Platform]
