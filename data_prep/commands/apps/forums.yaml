# Model-written.
groups:
  Browse:
  - {names: [New topic, New thread], role: button, icon: plus, purposes: [start a discussion, ask the community a question, open a fresh conversation, raise a subject on this board]}
  - {names: [Categories, Boards], role: link, purposes: [see the forum's sections, browse discussions by area, list the subforums, find the right place to ask]}
  - {names: [Latest, Newest], role: tab, purposes: [see the most recent threads, show what was just posted, list discussions by date, check today's activity]}
  - {names: [Top, Popular], role: tab, icon: flame, purposes: [see the most liked threads, show the best of the week, list the busiest discussions, find what everyone is reading]}
  - {names: [Unanswered], role: tab, purposes: [find questions with no replies, see who still needs help, list threads nobody responded to, show posts waiting for a response]}
  - {names: [Unread], role: tab, purposes: [see posts I have not opened, catch up since my last visit, list threads with something new, show what I missed]}
  - {names: [My posts], role: link, purposes: [see what I have written, find the question I asked, list my own replies, review my contributions]}
  - {names: [Search], role: input, icon: search, purposes: [look for an existing thread, check if someone asked this already, find posts about batteries, type keywords to look up]}
  - {names: [Guidelines, Rules], role: link, purposes: [read what is allowed here, see the code of conduct, check the posting policy, learn the community etiquette]}
  - {names: [Members], role: link, icon: users, purposes: [see who belongs to the forum, browse the user directory, find a person's profile, list the most active people]}
  Post:
  - {names: [Reply], role: button, icon: reply, purposes: [answer this post, add my comment to the thread, respond to the question, join this discussion]}
  - {names: [Quote], role: button, icon: quote, purposes: [include their words in my reply, cite this passage, respond with the original text shown, repeat what she wrote above mine]}
  - {names: [Upvote], role: button, icon: arrow-up, opposite: Downvote, purposes: [give this answer a point, rate this post as helpful, raise its score, show I agree]}
  - {names: [Downvote], role: button, icon: arrow-down, opposite: Upvote, purposes: [take a point off this answer, rate this post as unhelpful, lower its score, show I disagree]}
  - {names: [Edit], role: button, icon: pencil, purposes: [fix a typo in my post, change what I wrote, add details to my question, reword my reply]}
  - {names: [Delete], role: button, icon: trash-2, purposes: [remove my post, take down this comment, erase this reply, get rid of what I wrote]}
  - {names: [Report, Flag], role: button, icon: flag, purposes: [tell the moderators about this, complain about an abusive post, mark this as spam, alert staff to a rule breach]}
  - {names: [Accept answer, Mark as solution], role: button, icon: check, opposite: Unaccept, purposes: [say this reply fixed my problem, choose the best response, show my question is solved, give this the green tick]}
  - {names: [Unaccept, Unmark solution], role: button, opposite: Accept answer, purposes: [say this did not fix it after all, take the green tick away, show my question as unsolved again, withdraw my choice of best reply]}
  - {names: [Bookmark, Save], role: button, icon: bookmark, purposes: [keep this post for later, add it to my reading list, remember this answer, store this so I can find it]}
  - {names: [Permalink, Share], role: button, icon: link, purposes: [copy the address of this post, get a direct link, send this answer to a friend, grab the URL of the comment]}
  - {names: [Watch, Subscribe], role: button, icon: bell, opposite: Unwatch, purposes: [notify me of new replies, follow this thread, email me when someone answers, keep track of this discussion]}
  - {names: [Unwatch, Mute], role: button, icon: bell-off, opposite: Watch, purposes: [stop alerts for this thread, unfollow this discussion, no more emails about replies, silence this topic]}
  Composer:
  - {names: [Title], role: input, purposes: [name my thread, type the subject line, sum up my question, write the topic's heading]}
  - {names: [Tags], role: input, icon: tag, purposes: [add keywords to my topic, label the question, say which products it concerns, attach subject terms]}
  - {names: [Preview], role: button, icon: eye, purposes: [see how my post will look, check the formatting first, render the markdown, view it before submitting]}
  - {names: [Post, Submit], role: button, opposite: Discard, purposes: [publish my reply, send what I wrote, put my question on the board, make my comment public]}
  - {names: [Discard], role: button, opposite: Post, purposes: [throw away my draft, abandon this reply, close the editor without sending, scrap what I typed]}
  - {names: [Add poll], role: button, purposes: [let people vote on options, ask a multiple-choice question, survey the members, put a ballot in my post]}
  - {names: [Spoiler], role: button, purposes: [hide the ending until clicked, blur this text, cover up plot details, conceal part of my post]}
  Moderation:
  - {names: [Lock, Close topic], role: item, icon: lock, opposite: Unlock, purposes: [stop further replies, make the thread read-only, end this argument, prevent new comments]}
  - {names: [Unlock, Reopen], role: item, opposite: Lock, purposes: [allow replies again, let the discussion continue, make the thread writable, accept new comments once more]}
  - {names: [Pin, Sticky], role: item, icon: pin, opposite: Unpin, purposes: [keep this thread at the top, fix the announcement above the rest, show this first on the board, hold the FAQ in view]}
  - {names: [Unpin], role: item, opposite: Pin, purposes: [take this thread off the top, let the announcement sink, return it to normal order, stop showing this first]}
  - {names: [Move], role: item, purposes: [put this in the right category, send the thread to another board, relocate the topic, refile this under off-topic]}
  - {names: [Merge], role: item, opposite: Split, purposes: [combine duplicate threads, join these two topics, fold this into the older discussion, make them one conversation]}
  - {names: [Split], role: item, opposite: Merge, purposes: [break these replies into their own thread, separate the side discussion, divide the topic in two, spin off the tangent]}
  - {names: [Ban, Suspend user], role: item, icon: ban, opposite: Unban, purposes: [kick this member off the forum, stop this person posting, bar the spammer, block the account for a week]}
  - {names: [Unban], role: item, opposite: Ban, purposes: [let this member back in, lift the suspension, allow them to post again, reinstate the account]}
  - {names: [Warn], role: item, purposes: [give this member a strike, send a formal caution, tell them they broke the rules, issue an infraction]}
  - {names: [Review queue], role: link, purposes: [see reported posts, check what awaits moderation, handle pending flags, go through held comments]}
things:
- noun: topic
  actions: [Reply, Watch, Pin, Lock, Delete]
  columns:
    Topic: [Best soil for tomatoes, Chain keeps slipping, Introduce yourself, Spring meetup, Firmware will not install, Show your workshop]
    Author: [mossyoak, tinker_jay, Priya_K, oldpiston]
    Category: [General, Help, Announcements, Projects]
- noun: member
  actions: [Message, Warn, Ban]
  columns:
    Username: [quietfox, bramble77, Nils_H, solderqueen, redkite, Amara_O]
    Rank: [Newcomer, Regular, Moderator]
    Posts: ["3", "48", "512", "2074"]
