# Model-written.
groups:
  Showing:
  - {names: [Show, Reveal], role: button, opposite: Hide, purposes: [display the password, make the column visible, uncover the answer, let me see the secret key, bring the legend back]}
  - {names: [Hide], role: button, opposite: Show, purposes: [mask the password, make the column invisible, conceal my balance, take this post out of view, put the legend away]}
  - {names: [Expand], role: button, opposite: Collapse, purposes: [open up this section, unfold the tree node, see the nested rows, widen the side panel, unroll the thread]}
  - {names: [Collapse], role: button, opposite: Expand, purposes: [fold this section away, shut the tree node, tuck the nested rows in, narrow the side panel, roll up the thread]}
  - {names: [Open], role: button, opposite: Close, purposes: [load an existing file, go into this project, bring up the document, launch the attachment, enter this folder]}
  - {names: [Close], role: button, opposite: Open, purposes: [shut this dialog, get rid of the popup, exit the side panel, leave the preview window, put this tab away]}
  - {names: [Maximize], role: button, opposite: Minimize, purposes: [make the window fill the screen, enlarge this panel fully, give the editor all the space, blow up the chart, make the chat as big as possible]}
  - {names: [Minimize], role: button, opposite: Maximize, purposes: [send the window to the taskbar, shrink the chat to a bar, tuck the player in the corner, get this panel out of the way, reduce the draft to a tab]}
  - {names: [Show more, Read more], role: link, opposite: Show less, purposes: [see the rest of the text, view the full description, unfold the cut-off review, continue the article, reveal the remaining tags]}
  - {names: [Show less], role: link, opposite: Show more, purposes: [shorten the text again, go back to the excerpt, fold up the long review, trim the list to a few, hide the extra tags]}
  - {names: [Dismiss, Got it], role: button, purposes: [clear this notification, make the tip go away, remove the warning banner, wave off the message, close the notice I have read]}
  Inspecting:
  - {names: [View], role: link, purposes: [look at this record, read the invoice, see the order without editing, display the submitted form, check this user's page]}
  - {names: [Details], role: link, purposes: [see more about this entry, get the full information on the order, find out why the check failed, drill into this transaction, read the specifics of the event]}
  - {names: [Properties], role: item, purposes: [see the file's size and owner, check this object's attributes, view the document metadata, change the shape's settings, find when the folder was created]}
  - {names: [Raw, Source], role: button, opposite: Formatted, purposes: [see the plain file contents, view the unprocessed JSON, show the markup behind the page, read the original message text, get the unrendered version]}
  - {names: [Formatted, Pretty], role: button, opposite: Raw, purposes: [see the response nicely indented, view the rendered version, make the JSON readable, show the text with its styling, display the parsed output]}
  - {names: [History, Revisions], role: link, purposes: [see earlier versions of this page, find who changed the record, list past edits, look at previous runs, trace how the file evolved]}
  - {names: [Logs], role: link, purposes: [read the server output, see what the job printed, look for error messages, tail the container's lines, check what happened before the crash]}
  - {names: [Advanced], role: button, opposite: Basic, purposes: [show the expert options, get finer control over the search, reveal the rarely used settings, open the extra parameters, use the detailed editor]}
  - {names: [Basic, Simple], role: button, opposite: Advanced, purposes: [show only the essential options, use the easy search, hide the expert settings, go back to the beginner view, use the short form]}
  - {names: [About], role: item, purposes: [check the version number, see who made this app, read the licence and credits, find the build I am running, learn what this program is]}
  - {names: [Learn more], role: link, purposes: [read an explanation of this feature, get background on the warning, find out how the offer works, open the related help article, understand this setting better]}
  Finding:
  - {names: [Search, Find], role: button, purposes: [look up a customer, locate a word in the page, get results for my keywords, look for matching flights, query the catalogue]}
  - {names: [Filter], role: button, purposes: [narrow down the list, show only the open tickets, limit results to one category, leave out the rows I don't need, restrict the table by status]}
  - {names: [Sort], role: button, purposes: [order the rows by date, put the cheapest first, arrange the names alphabetically, list the newest on top, rank the files by size]}
  - {names: [Go], role: button, purposes: [jump to the page number I typed, load the address I entered, carry out the chosen bulk action, submit the quick lookup, take me to that line]}
  - {names: [View all, See all], role: link, purposes: [open the complete list, see every notification, browse the whole category, list each order and not just recent ones, go to the full set of results]}
  - {names: [Load more], role: button, purposes: [append further results below, fetch older comments, keep the feed going, add another batch to the list, bring in additional products]}
  - {names: [Customize], role: button, purposes: [choose which widgets appear, tailor the toolbar, personalise my home page, pick my own colours, set the layout my way]}
  - {names: [Manage], role: link, purposes: [administer my subscriptions, organise the saved cards, add or remove team members, look after the connected devices, maintain the list of labels]}
  - {names: [Options, More], role: button, purposes: [see other actions for this row, open the extra commands, show the overflow menu, list what else I can do, bring up further choices]}
  - {names: [Translate], role: button, purposes: [read this review in English, put the page in my language, get a Spanish version, understand the foreign comment, turn the text into German]}
  Paging:
  - {names: [Next], role: link, opposite: Previous, purposes: [show the following 20 results, go forward one page, move on to step two, see the photo after this, advance to the coming month]}
  - {names: [Previous], role: link, opposite: Next, purposes: [show the preceding 20 results, go back one page, return to the earlier question, see the photo before this, step to the month before]}
  - {names: [First], role: link, opposite: Last, purposes: [jump to page one, go to the start of the results, show the opening record, return to the beginning of the table, see the initial rows]}
  - {names: [Last], role: link, opposite: First, purposes: [jump to the final page, go to the end of the results, show the closing record, skip to the bottom of the table, see the final rows]}
  - {names: [Back], role: link, opposite: Continue, purposes: [return to the list, go to the screen I came from, leave this detail page, revisit the earlier step, return to my search results]}
  - {names: [Continue], role: button, opposite: Back, purposes: [go on to the next step, proceed to payment, carry on with the setup, move ahead with this email, keep going past the warning]}
  - {names: [Done, Finish], role: button, purposes: [end the wizard, leave edit mode, wrap up the setup, close this now that I am through, conclude the last step]}
  - {names: [Today], role: button, purposes: [jump to the current date, bring the calendar back to now, show this day's agenda, fill in the present date, return to the current week]}
  - {names: [Up, Parent folder], role: link, purposes: [go one level higher, leave this subdirectory, open the containing directory, climb out of this folder, see the enclosing category]}
  Talking:
  - {names: [Send], role: button, purposes: [deliver my message, email the invoice to the client, fire off the request, dispatch the newsletter, transmit the text I typed]}
  - {names: [Resend], role: link, purposes: [get another verification code, mail the invitation again, request a new confirmation email, deliver the receipt once more, text me the code again]}
  - {names: [Reply], role: button, purposes: [answer this message, respond to her comment, write back to the customer, answer in the thread, react to the review in words]}
  - {names: [Forward], role: button, purposes: [pass this email to a colleague, send the message on, relay the ticket to the supplier, let my boss have this thread, redirect the note to another chat]}
  - {names: [Comment], role: button, purposes: [leave a remark on this line, add my thoughts to the issue, write a note under the post, give feedback on the paragraph, join the discussion]}
  - {names: [Invite], role: button, purposes: [ask a colleague to join, bring a guest into the workspace, email someone a join link, add people to the meeting, get a friend on the team]}
  - {names: [Report, Flag], role: link, purposes: [tell moderators about this post, mark the review as abusive, complain about this user, say the listing is a scam, alert staff to spam]}
  Membership:
  - {names: [Sign in, Log in], role: link, opposite: Sign out, purposes: [get into my account, enter with my password, authenticate as an existing user, start my session, access the members' area]}
  - {names: [Sign out, Log out], role: link, opposite: Sign in, purposes: [leave my account, end my session, exit so someone else can use it, disconnect my user from this browser, stop being logged in]}
  - {names: [Register, Sign up], role: link, purposes: [create a new account, become a member, enrol as a first-time user, get a username, open a free account]}
  - {names: [Join], role: button, opposite: Leave, purposes: [enter the meeting, become part of this group, get into the channel, take part in the game, add myself to the waiting list]}
  - {names: [Leave], role: button, opposite: Join, purposes: [exit the meeting, quit this group, drop out of the channel, remove myself from the project, hang up on the call]}
  - {names: [Subscribe], role: button, opposite: Unsubscribe, purposes: [get the newsletter, receive updates on this issue, join the mailing list, hear about new episodes, be emailed when it changes]}
  - {names: [Unsubscribe], role: button, opposite: Subscribe, purposes: [stop getting the newsletter, end updates on this issue, get off the mailing list, opt out of these emails, stop hearing about new episodes]}
  - {names: [Follow, Watch], role: button, opposite: Unfollow, purposes: [see her posts in my feed, keep track of this topic, monitor changes to the page, keep up with this author, track activity in the project]}
  - {names: [Unfollow, Unwatch], role: button, opposite: Follow, purposes: [take her posts out of my feed, stop tracking this topic, quit monitoring the page, drop this author, stop seeing the project's activity]}
  - {names: [Mute], role: button, opposite: Unmute, purposes: [silence this conversation, turn off my microphone, cut the sound, stop pings from this channel, quiet the alarm]}
  - {names: [Unmute], role: button, opposite: Mute, purposes: [hear this conversation again, turn my microphone back on, bring the sound back, get pings from this channel again, let them hear me]}
  - {names: [Block, Ban], role: button, opposite: Unblock, purposes: [stop this person contacting me, bar the user from the forum, blacklist this address, keep the spammer out, refuse calls from this number]}
  - {names: [Unblock], role: button, opposite: Block, purposes: [let this person contact me again, readmit the user to the forum, take the address off the blacklist, lift the ban, accept calls from this number again]}
things:
- noun: member
  actions: [View, Follow, Mute, Block]
  columns:
    Name: [Cleo Varga, Tomas Reed, Aiko Mori, Idris Bello, Marta Kowal, Evan Shaw]
    Role: [Member, Moderator, Guest]
    Joined: [January, March, Last year]
- noun: topic
  actions: [Open, Reply, Subscribe, Hide]
  columns:
    Title: [Forum rules, Setup trouble, Feature ideas, Show your desk, Meetup plans, Release chat]
    Category: [General, Help, Ideas]
    Replies: ["3", "12", "47", "105"]
