# Model-written.
groups:
  Navigation:
  - {names: [Movies, Films], role: link, icon: film, purposes: [find a feature for tonight, browse cinema titles, show full-length pictures, I want a blockbuster]}
  - {names: [TV shows, Series], role: link, icon: tv, purposes: [find something to binge, browse sitcoms, show box sets, I want a multi-season drama]}
  - {names: [Live], role: link, icon: radio, purposes: [what is on air now, see current broadcasts, watch the match as it happens, who is streaming]}
  - {names: [Trending, Popular], role: link, icon: flame, purposes: [what is everyone watching, show viral clips, see what is hot, browse the most viewed]}
  - {names: [Subscriptions], role: link, purposes: [see uploads from creators I follow, open my channels feed, what did my favorites post, catch up on followed channels]}
  - {names: [Watch history, History], role: link, icon: history, purposes: [find the clip I saw yesterday, list what I have viewed, look back at past viewing, what did I play before]}
  - {names: [Downloads], role: link, icon: download, purposes: [see what is stored for the flight, open my offline titles, what is saved on this device, watch without internet]}
  Player:
  - {names: [Play], role: button, icon: play, opposite: Pause, purposes: [start the film, roll it, resume watching, get the clip going]}
  - {names: [Pause], role: button, icon: pause, opposite: Play, purposes: [freeze the picture, hold on while I get a snack, stop it for a second, halt the film]}
  - {names: [Rewind 10 seconds, Skip back], role: button, icon: rotate-ccw, opposite: Forward 10 seconds, purposes: [I missed that line, see that bit again, go a little earlier, replay the last moment]}
  - {names: [Forward 10 seconds, Skip ahead], role: button, icon: rotate-cw, opposite: Rewind 10 seconds, purposes: [jump past this bit, go a little later, nudge it on, hop over the dull moment]}
  - {names: [Skip intro], role: button, purposes: [bypass the opening titles, I have heard the theme song enough, get straight to the story, jump the opening credits]}
  - {names: [Next episode], role: button, icon: skip-forward, opposite: Previous episode, purposes: [watch the following part, on to the one after this, continue the season, play the subsequent installment]}
  - {names: [Previous episode], role: button, icon: skip-back, opposite: Next episode, purposes: [watch the part before, go to the one I slept through, step back in the season, play the earlier installment]}
  Display:
  - {names: [Full screen], role: button, icon: maximize, opposite: Exit full screen, purposes: [fill my monitor, make the picture as big as possible, maximize the player, go edge to edge]}
  - {names: [Exit full screen], role: button, icon: minimize, opposite: Full screen, purposes: [return to the normal size, stop filling my monitor, show the page around it again, go back to windowed]}
  - {names: [Picture in picture, Miniplayer], role: button, icon: picture-in-picture, purposes: [keep watching in a corner, float it over other apps, pop it into a small window, watch while I work]}
  - {names: [Subtitles, Captions, CC], role: button, icon: captions, purposes: [show the dialogue as text, I am hard of hearing, put words at the bottom, let me read what they say]}
  - {names: [Audio track, Audio language], role: dropdown, purposes: [hear it dubbed in Spanish, use the original voices, change the spoken tongue, listen to the commentary]}
  - {names: [Playback speed], role: dropdown, icon: gauge, purposes: [watch at double pace, slow it down, they talk too fast, run it at 2x]}
  - {names: [Quality, Resolution], role: dropdown, purposes: [it looks blurry, switch to 1080p, watch in 4K, make the picture sharper]}
  - {names: [Cast, Play on TV], role: button, icon: cast, purposes: [send it to the television, beam it to the living room, watch on the big set, stream to another device]}
  Below the video:
  - {names: [Like], role: button, icon: thumbs-up, opposite: Dislike, purposes: [give it a thumbs up, I enjoyed this, upvote the clip, show my approval]}
  - {names: [Dislike], role: button, icon: thumbs-down, opposite: Like, purposes: [give it a thumbs down, this was bad, downvote the clip, show my disapproval]}
  - {names: [Subscribe], role: button, opposite: Unsubscribe, purposes: [follow this creator, get their future uploads, keep up with the channel, become a regular viewer]}
  - {names: [Unsubscribe], role: button, opposite: Subscribe, purposes: [stop following this creator, no more of their uploads, leave the channel, drop them from my feed]}
  - {names: [Add to watchlist, Watch later], role: button, icon: list-plus, opposite: Remove from watchlist, purposes: [save it for the weekend, put it on my list, remember this title, I will see it another time]}
  - {names: [Remove from watchlist], role: button, icon: list-minus, opposite: Add to watchlist, purposes: [take it off my list, I no longer plan to see it, unsave this title, cross it off]}
  - {names: [Trailer], role: button, purposes: [see a preview first, play the teaser, get a taste of it, show the promo]}
  - {names: [Transcript], role: item, purposes: [read everything said, get the full text with timestamps, search the spoken words, open the script]}
  Upload details:
  - {names: [Title], role: input, purposes: [name my clip, type the headline, say what the upload is called, enter the heading viewers see]}
  - {names: [Description], role: input, purposes: [explain what the clip is about, write the text under it, add show notes, enter a synopsis]}
  - {names: [Thumbnail], role: button, purposes: [pick the cover picture, choose the still people click, set the poster frame, upload a preview image]}
  - {names: [Tags, Keywords], role: input, purposes: [add search terms, help people find it, enter topics, type words for discovery]}
  - {names: [Visibility], role: dropdown, purposes: [make it unlisted, choose who can see it, keep it private, set the audience to everyone]}
  - {names: [Allow comments], role: checkbox, purposes: [let viewers respond, turn off the discussion, stop people posting under it, permit replies]}
  Viewing settings:
  - {names: [Autoplay], role: switch, purposes: [stop it rolling into another one, keep going by itself, start the following video automatically, binge without clicking]}
  - {names: [Parental controls, Maturity rating], role: link, purposes: [block adult titles, keep it safe for my kids, set an age limit, restrict what children see]}
  - {names: [Manage profiles], role: link, purposes: [add a viewer for my partner, edit who is watching, set up household members, give my son his own space]}
  - {names: [Download over Wi-Fi only], role: switch, purposes: [do not save shows on cellular, protect my data plan, wait for home internet to fetch, avoid mobile charges]}
  - {names: [Clear watch history], role: button, purposes: [erase what I have seen, wipe my viewing record, forget everything I played, hide my past viewing]}
things:
- noun: title
  actions: [Play, Add to watchlist, Download, Details]
  columns:
    Title: [The Ninth Harbor, Copper Season, Night Bus to Avelor, Wild Estuaries, Second Helpings, Signal Hollow, A Quiet Heist, Moth and Moon]
    Genre: [Drama, Comedy, Documentary, Thriller]
    Year: ["1998", "2011", "2019", "2024"]
    Runtime: [24 min, 52 min, 1 h 38 min, 2 h 14 min]
- noun: video
  actions: [Edit, Analytics, Share, Delete]
  columns:
    Video: [Sourdough basics, Fixing a flat tire, Studio tour, Alps in winter, Chess openings, Desk makeover, Puppy's first swim, Viewer questions]
    Views: ["86", 1.2K, 47K, 310K]
    Visibility: [Public, Unlisted, Private, Scheduled]
    Uploaded: [Today, 3 days ago, Last month, 2 years ago]
