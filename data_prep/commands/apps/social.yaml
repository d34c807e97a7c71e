# Model-written.
groups:
  Navigation:
  - {names: [Feed, Home, Timeline], role: link, icon: house, purposes: [see what my friends posted, scroll the latest updates, go to the main stream, catch up on everyone]}
  - {names: [Explore, Discover], role: link, icon: compass, purposes: [see what is trending, find new accounts, browse beyond my circle, show viral stuff]}
  - {names: [Messages, Inbox], role: link, icon: mail, purposes: [open my DMs, read private chats, who wrote to me, check my conversations]}
  - {names: [Notifications, Activity], role: link, icon: bell, purposes: [who liked my photo, see my mentions, check reactions to my stuff, tap the bell]}
  - {names: [Groups, Communities], role: link, icon: users, purposes: [open my clubs, find people with my hobby, go to the forums I joined, browse interest circles]}
  - {names: [Marketplace], role: link, icon: store, purposes: [buy used things locally, sell my sofa, browse classifieds, find secondhand bargains]}
  Post:
  - {names: [Like], role: button, icon: heart, opposite: Unlike, purposes: [heart this, show I enjoyed it, give it some love, thumbs up]}
  - {names: [Unlike], role: button, icon: heart-off, opposite: Like, purposes: [take my heart back, remove my reaction, I tapped that by accident, withdraw my thumbs up]}
  - {names: [Comment, Reply], role: button, icon: message-circle, purposes: [say something under it, respond publicly, add my two cents, join the discussion]}
  - {names: [Repost, Reshare, Boost], role: button, icon: repeat-2, opposite: Undo repost, purposes: [pass it on to my followers, put this on my own timeline, amplify it, spread it as it is]}
  - {names: [Undo repost], role: item, opposite: Repost, purposes: [take their post off my timeline, stop amplifying it, I regret passing that on, withdraw my boost]}
  - {names: [Quote], role: item, icon: quote, purposes: [share it with my own take, embed this under my remark, pass it on with commentary, cite it in a new post]}
  - {names: [Bookmark, Save], role: button, icon: bookmark, purposes: [keep this for later, stash it privately, I want to find this again, add to my collection]}
  - {names: [Not interested, Hide post], role: item, purposes: [show me less of this, stop suggesting such things, get it out of my feed, this topic bores me]}
  - {names: [Report], role: item, icon: flag, purposes: [tell the moderators, flag this as abusive, this breaks the rules, complain about harassment]}
  Profile:
  - {names: [Follow], role: button, icon: user-plus, opposite: Unfollow, purposes: [get her posts in my feed, subscribe to this person, keep up with him, see their future updates]}
  - {names: [Unfollow], role: button, icon: user-minus, opposite: Follow, purposes: [unsubscribe from this person, stop keeping up with him, I am no longer a fan, end my subscription to her updates]}
  - {names: [Block], role: item, icon: ban, opposite: Unblock, purposes: [stop him contacting me, cut this person off completely, ban her from my page, keep them from seeing me]}
  - {names: [Unblock], role: item, opposite: Block, purposes: [let him contact me again, lift the ban, forgive this person, allow her back on my page]}
  - {names: [Mute], role: item, icon: volume-x, opposite: Unmute, purposes: [hide her posts without her knowing, silence him but stay friends, take a quiet break from them, tune this person out]}
  - {names: [Unmute], role: item, icon: volume-2, opposite: Mute, purposes: [show her posts again, stop silencing him, end my quiet break from them, tune this person back in]}
  - {names: [Followers], role: tab, opposite: Following, purposes: [who subscribes to me, see my audience, list my fans, who gets my posts]}
  - {names: [Following], role: tab, opposite: Followers, purposes: [who do I subscribe to, list the accounts I keep up with, see my subscriptions, whose posts do I get]}
  Friends:
  - {names: [Add friend, Connect], role: button, opposite: Unfriend, purposes: [send her a request, I know this person, invite him to my network, link up with them]}
  - {names: [Unfriend, Remove connection], role: button, opposite: Add friend, purposes: [we are no longer pals, drop him from my network, end our link, take her off my contacts]}
  - {names: [Accept request, Confirm], role: button, opposite: Decline request, purposes: [say yes to his invitation, approve her, let them into my network, agree to be pals]}
  - {names: [Decline request, Ignore], role: button, opposite: Accept request, purposes: [say no to his invitation, turn her down, I do not know this person, refuse to be pals]}
  - {names: [People you may know, Suggestions], role: link, purposes: [find old classmates, see recommended contacts, who shares mutuals with me, grow my network]}
  Create post:
  - {names: [What's on your mind, Post text], role: input, purposes: [write my status, type an update, say what I am thinking, enter the caption]}
  - {names: [Photo or video, Add media], role: button, icon: image, purposes: [attach a picture, include a clip, upload my selfie, pick from my camera roll]}
  - {names: [Tag people], role: button, purposes: [say who I was with, mention my friends in it, name those in the picture, credit a companion]}
  - {names: [Add location, Check in], role: button, icon: map-pin, purposes: [say where I am, show the restaurant, geotag it, attach a place]}
  - {names: [Audience, Who can see this], role: dropdown, purposes: [limit it to friends, make this one public, keep coworkers from reading it, set the visibility]}
  - {names: [Alt text, Image description], role: input, purposes: [describe the picture for blind users, write something for screen readers, make the photo accessible, explain what is shown]}
  - {names: [Post, Publish], role: button, opposite: Delete post, purposes: [put it out there, send my update, share what I wrote, make it appear on my page]}
  - {names: [Delete post], role: item, icon: trash-2, opposite: Post, purposes: [take down what I wrote, erase my update, I regret saying that, remove it from my page]}
  Privacy settings:
  - {names: [Private account, Protect my posts], role: switch, purposes: [approve each new follower, lock my profile, keep strangers from viewing me, only people I let in]}
  - {names: [Activity status], role: switch, purposes: [hide that I am online, turn off the green dot, appear offline, show when I am around]}
  - {names: [Who can message me], role: dropdown, purposes: [stop DMs from strangers, open my inbox to all, limit private chats to friends, control incoming contact]}
  - {names: [Review tags, Approve tags], role: switch, purposes: [ask me before I am named in photos, vet pictures linked to me, stop friends labeling me freely, screen what lands on my profile]}
  - {names: [Muted words, Hidden words], role: input, purposes: [filter out spoilers, type phrases I never want to see, block a hashtag, enter terms to screen]}
  - {names: [Sensitive content], role: switch, purposes: [blur graphic images, allow adult material, warn me before gore, hide NSFW stuff]}
things:
- noun: person
  actions: [Follow, Message, Mute, Block]
  columns:
    Name: [Zara Whitcombe, Emeka Dole, Lotte Sand, Ravi Kessler, Maeve Orrin, Tariq Bellam, June Okada, Sergio Lume]
    Handle: [zara_w, emeka.d, lottesand, ravik, maeve_o]
    Followers: ["84", "612", 3.1K, 58K]
    Mutual friends: ["0", "2", "11", "37"]
- noun: post
  actions: [Like, Comment, Repost, Bookmark]
  columns:
    Post: [Finished my first marathon, New job news, Sunset from the pier, Anyone know a plumber, Our puppy is home, Book recommendations please, Moving to Ghent, Homemade ramen]
    Author: [Cleo Banner, Idris Fenn, Noa Lindt, Paco Rivas]
    Likes: ["5", "42", "318", 2.4K]
    Posted: [5 min ago, 3 hours ago, Yesterday, Last week]
