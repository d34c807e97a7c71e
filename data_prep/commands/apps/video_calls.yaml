# Model-written.
groups:
  Home:
  - {names: [New meeting, Start a call], role: button, icon: video, opposite: End for all, purposes: [open a room right now, get people together immediately, host an instant conference, begin a huddle]}
  - {names: [Join, Join with code], role: button, opposite: Leave, purposes: [get into the meeting I was invited to, enter the room, hop on the call, attend using the ID they sent]}
  - {names: [Schedule, Plan a meeting], role: button, icon: calendar-plus, purposes: [set up a call for next week, book a conference for later, put one on the calendar, arrange a future session]}
  - {names: [Recordings, Past videos], role: link, icon: film, purposes: [watch the session I missed, replay yesterday's meeting, find the saved footage, rewatch the webinar]}
  - {names: [Call history, Recents], role: link, icon: history, purposes: [see who rang me, check for missed calls, list whom I spoke to lately, when did we last talk]}
  Call controls:
  - {names: [Mute, Turn off microphone], role: button, icon: mic-off, opposite: Unmute, purposes: [stop them hearing me, silence myself, cut my audio, I need to cough in private]}
  - {names: [Unmute, Turn on microphone], role: button, icon: mic, opposite: Mute, purposes: [let them hear me, I want to talk now, open my audio, they say I am silent]}
  - {names: [Start video, Turn on camera], role: button, icon: video, opposite: Stop video, purposes: [let them see me, show my face, enable the webcam, appear on screen]}
  - {names: [Stop video, Turn off camera], role: button, icon: video-off, opposite: Start video, purposes: [stop them seeing me, hide my face, disable the webcam, go audio only]}
  - {names: [Share screen, Present], role: button, icon: screen-share, opposite: Stop sharing, purposes: [show everyone my slides, let them see my desktop, broadcast this window, demo what is on my monitor]}
  - {names: [Stop sharing, Stop presenting], role: button, icon: screen-share-off, opposite: Share screen, purposes: [take my slides down, hide my desktop again, I am done with the demo, quit broadcasting my window]}
  - {names: [Leave, Hang up], role: button, icon: phone-off, opposite: Join, purposes: [drop off the call, I have to go, exit while the others carry on, disconnect myself]}
  Engage:
  - {names: [Raise hand, Ask to speak], role: button, icon: hand, opposite: Lower hand, purposes: [signal that I have a question, get in line to talk, catch the host's attention, I would like a turn]}
  - {names: [Lower hand, Put hand down], role: button, opposite: Raise hand, purposes: [my question was answered, leave the queue to talk, I no longer need a turn, withdraw my request for the floor]}
  - {names: [Reactions, Emoji], role: button, icon: smile, purposes: [give a thumbs up, applaud the speaker, send a heart, show I am laughing]}
  - {names: [Chat, Messages], role: button, icon: message-square, purposes: [type something to everyone, paste a link for the group, read what people wrote, comment without interrupting]}
  - {names: [Participants, People], role: button, icon: users, purposes: [see who is here, list the attendees, has my boss arrived, count how many joined]}
  - {names: [Whiteboard, Sketch board], role: button, icon: presentation, purposes: [draw something together, open a shared canvas, scribble a diagram for the group, brainstorm with sticky notes]}
  - {names: [Captions, Live subtitles], role: button, icon: captions, purposes: [read what is being said, show speech as text, I am hard of hearing, display the words at the bottom]}
  Host tools:
  - {names: [Record, Start recording], role: button, icon: circle-dot, opposite: Stop recording, purposes: [capture this for people who are absent, tape the session, save a video of the meeting, keep this to watch later]}
  - {names: [Stop recording, End recording], role: button, icon: circle-stop, opposite: Record, purposes: [finish taping, do not capture the rest, halt the saved video here, the next part should not be kept]}
  - {names: [Admit, Let in], role: button, opposite: Deny entry, purposes: [bring the waiting guest inside, accept the person knocking, open the door for her, allow him to join]}
  - {names: [Deny entry, Turn away], role: button, opposite: Admit, purposes: [keep the waiting stranger out, refuse the person knocking, reject this request to join, he was not invited]}
  - {names: [Mute all, Silence everyone], role: button, purposes: [quiet the whole room, cut every attendee's microphone, too many people are talking, hush the audience]}
  - {names: [Breakout rooms, Small groups], role: button, purposes: [split people into teams, send pairs off to discuss, divide the class up, create side sessions]}
  - {names: [End for all, End meeting], role: button, opposite: New meeting, purposes: [close the call for everybody, disconnect the whole group, shut the room down, finish the session and send everyone off]}
  Participant menu:
  - {names: [Pin, Pin video], role: item, icon: pin, opposite: Unpin, purposes: [keep this person large on my screen, always show me the interpreter, fix her tile in place, stay focused on him]}
  - {names: [Unpin, Remove pin], role: item, icon: pin-off, opposite: Pin, purposes: [stop keeping this person large, release the fixed tile, let the view change again, quit focusing on him]}
  - {names: [Make co-host, Promote to moderator], role: item, purposes: [let her help run the meeting, give him organiser rights, share control of the room, put someone else in charge too]}
  - {names: [Remove from call, Kick], role: item, icon: user-x, purposes: [throw this person out, eject the troublemaker, boot him from the room, disconnect this attendee]}
  - {names: [Gallery view, Grid], role: item, icon: layout-grid, opposite: Speaker view, purposes: [see everyone at once, show equal tiles, put all the faces on screen, use the mosaic layout]}
  - {names: [Speaker view, Active speaker], role: item, opposite: Gallery view, purposes: [show whoever is talking large, follow the current voice, one big face at a time, switch the picture to who has the floor]}
  Meeting details:
  - {names: [Topic, Meeting title], role: input, purposes: [type what the call is about, name the session, enter the subject of the invite, call it weekly sync]}
  - {names: [Invitees, Guests], role: input, purposes: [enter who should attend, add colleagues by email, type the people to ask along, list who gets the link]}
  - {names: [Duration, Length], role: dropdown, purposes: [make it half an hour, choose how long it runs, allow ninety minutes, shorten the slot]}
  - {names: [Passcode, Meeting password], role: input, purposes: [set a secret to get in, type the PIN attendees need, protect the room with a code, choose the entry phrase]}
  - {names: [Waiting room, Lobby], role: checkbox, purposes: [hold people until I let them in, vet everyone who arrives, make guests knock first, screen attendees at the door]}
  - {names: [Recurring, Repeat], role: checkbox, purposes: [hold it every week, make it a series, reuse the same slot daily, set up a standing call]}
  Audio and video settings:
  - {names: [Microphone, Input device], role: dropdown, icon: mic, purposes: [choose what picks up my voice, talk through my headset instead, select the USB mic, change my sound source]}
  - {names: [Speakers, Output device], role: dropdown, icon: volume-2, purposes: [choose where the sound comes out, listen through my earbuds, play the call on the monitor, hear people on headphones]}
  - {names: [Camera, Video source], role: dropdown, purposes: [choose which webcam is used, film me with the external one, select another lens, change the capture device]}
  - {names: [Blur background, Background effects], role: switch, purposes: [hide my messy room, make what is behind me fuzzy, keep my home private, soften my surroundings]}
  - {names: [Noise suppression, Noise cancellation], role: switch, purposes: [filter out my keyboard clatter, stop them hearing the dog, clean up my sound, remove the hum around me]}
  - {names: [Mirror my video, Flip self view], role: switch, purposes: [my picture looks backwards, swap left and right in my preview, see myself as a reflection, the writing on my shirt is reversed]}
things:
- noun: meeting
  actions: [Join, Copy link, Edit, Cancel]
  columns:
    Topic: [Morning standup, Design critique, Budget review, Client kickoff, Book club, Hiring debrief, All hands, Piano lesson]
    Host: [Carla Wynn, Dmitri Oyelaran, Fern Aoki, Gil Navarro]
    When: ["Today 09:30", "Today 15:00", "Tuesday 11:00", "Friday 16:45"]
    Length: [15 min, 30 min, 1 hour, 2 hours]
- noun: participant
  actions: [Mute, Pin, Make co-host, Remove]
  columns:
    Name: [Esme Kaplan, Bruno Adeleke, Wei Halloran, Sofia Brekke, Malik Turnbull, Anouk Rao, Pedro Lisle, Kira Mbeki]
    Role: [Host, Co-host, Presenter, Guest]
    Audio: [Muted, Speaking, By phone, Not connected]
    Joined: ["09:28", "09:30", "09:34", "09:51"]
