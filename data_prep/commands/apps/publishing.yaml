# Model-written.
groups:
  Site menu:
  - {names: [Posts, Articles], role: link, icon: newspaper, purposes: [see all my blog entries, list the stories I have written, find an old piece, manage the dated content]}
  - {names: [Pages, Static pages], role: link, icon: file, purposes: [edit the about us section, manage the timeless content, find the contact and privacy texts, list the standalone parts of the site]}
  - {names: [Media, Library], role: link, icon: images, purposes: [browse the uploaded photos, manage my pictures and videos, find a file I used before, clean up old uploads]}
  - {names: [Comments, Responses], role: link, icon: message-square, purposes: [see what readers said, go through visitor feedback, open the moderation queue, read reactions to my posts]}
  - {names: [Subscribers, Audience], role: link, icon: users, purposes: [see who gets my newsletter, manage the mailing list, how many people signed up, list my followers]}
  - {names: [Appearance, Themes], role: link, icon: palette, purposes: [change how the blog looks, pick another design, restyle the site, try a different layout]}
  Editor:
  - {names: [Publish, Go live], role: button, opposite: Unpublish, purposes: [put this out for everyone now, release the article, make the story public, it is ready for readers]}
  - {names: [Unpublish, Revert to draft], role: button, opposite: Publish, purposes: [take the article offline, pull the story from the site, hide it from readers again, retract this piece]}
  - {names: [Save draft, Save for later], role: button, icon: save, purposes: [keep my work without releasing it, store the unfinished piece, I will finish this tomorrow, hold on to what I have written]}
  - {names: [Preview, View as reader], role: button, icon: eye, purposes: [see how it will look, check the layout before release, show the rendered article, try it out as visitors would see it]}
  - {names: [Schedule, Publish later], role: button, icon: calendar-clock, purposes: [release it on Monday morning, queue it for a future date, have it go out automatically, set a time for it to appear]}
  - {names: [Submit for review, Send to editor], role: button, purposes: [ask someone to approve my piece, get it proofread, hand it in for sign-off, pass the story to the desk]}
  - {names: [Move to trash, Delete post], role: button, icon: trash-2, purposes: [throw this article away, bin the story, get rid of this entry, scrap the whole piece]}
  Formatting:
  - {names: [Insert link, Hyperlink], role: button, icon: link, opposite: Remove link, purposes: [make these words clickable, point this text at a web address, add a URL here, send readers to another site]}
  - {names: [Remove link, Unlink], role: button, icon: unlink, opposite: Insert link, purposes: [make these words plain again, strip the URL from the text, stop this being clickable, take off the dead address]}
  - {names: [Insert image, Add picture], role: button, icon: image, purposes: [put a photo between the paragraphs, illustrate this section, drop a screenshot in here, place a figure in the text]}
  - {names: [Blockquote, Quote], role: button, icon: quote, purposes: [set off someone else's words, style this as a cited passage, indent what she said, highlight a testimonial]}
  - {names: [Footnote, Cite source], role: button, purposes: [add a reference at the bottom, back up this claim, put a little numbered note here, say where this fact came from]}
  - {names: [Table of contents, Outline], role: button, icon: list-tree, purposes: [list the sections at the top, let readers jump to headings, add an index of this article, generate in-page navigation]}
  Post details:
  - {names: [Title, Headline], role: input, purposes: [type what the article is called, name the story, write the big text at the top, reword the heading]}
  - {names: [Slug, Permalink], role: input, purposes: [change the web address of this post, type the last part of the URL, shorten its path, set where it lives on the site]}
  - {names: [Excerpt, Summary], role: input, purposes: [write a short teaser, enter the blurb shown in listings, describe the piece in two sentences, give readers a taste]}
  - {names: [Tags, Topics], role: input, icon: tag, purposes: [add keywords to the article, label what it is about, group it with similar stories, type the subjects covered]}
  - {names: [Author, Byline], role: dropdown, purposes: [choose who wrote it, credit a guest writer, put my colleague's name on it, attribute the piece]}
  - {names: [Featured image, Cover], role: button, purposes: [set the banner photo, choose the thumbnail for listings, pick the hero shot, give the story a lead visual]}
  Wiki page:
  - {names: [Edit source, Edit markup], role: tab, icon: pencil, purposes: [change the raw wikitext, fix a typo in the entry, modify the underlying code, rewrite this section]}
  - {names: [Page history, Revisions], role: tab, icon: history, purposes: [see earlier versions, who changed this entry, compare it with last week, list the past edits]}
  - {names: [Talk, Discussion], role: tab, purposes: [debate the wording with other editors, raise a concern about this entry, propose a rewrite to fellow contributors, see the arguments behind the article]}
  - {names: [What links here, Backlinks], role: link, purposes: [find pages that point to this one, see incoming references, where is this entry mentioned, check whether it is an orphan]}
  - {names: [Protect, Lock page], role: item, icon: lock, opposite: Unprotect, purposes: [stop others editing this, guard it from vandals, let only admins change it, freeze the entry]}
  - {names: [Unprotect, Unlock page], role: item, icon: lock-open, opposite: Protect, purposes: [let everyone edit again, lift the restriction, open the entry to contributors, unfreeze this article]}
  Moderation:
  - {names: [Approve, Accept], role: button, icon: check, opposite: Unapprove, purposes: [let this comment appear, allow the reader's remark, show it under the post, pass it through moderation]}
  - {names: [Unapprove, Hold], role: button, opposite: Approve, purposes: [send this comment back to pending, hide the remark while I think, withdraw my okay, return it to the queue]}
  - {names: [Spam, Mark as junk], role: button, opposite: Not spam, purposes: [this is a bot advert, flag the comment as unwanted promotion, teach the filter this is rubbish, report the link farm]}
  - {names: [Not spam, Not junk], role: button, opposite: Spam, purposes: [this comment is genuine, the filter got it wrong, rescue a real reader's remark, it was flagged by mistake]}
  - {names: [Reply, Respond], role: button, icon: reply, purposes: [answer this reader, write back under the comment, thank them for the remark, address their question]}
  - {names: [Ban commenter, Block user], role: button, icon: ban, purposes: [stop this troll ever posting again, kick this person out, bar them from the site, refuse everything from this visitor]}
  Site settings:
  - {names: [Tagline, Site description], role: input, purposes: [type the slogan under the blog's name, write our motto, say in a line what the blog is about, change the strapline]}
  - {names: [Custom domain, Site address], role: input, purposes: [use my own dot com, enter the hostname I bought, move off the free subdomain, serve the blog from our company URL]}
  - {names: [Allow comments, Enable discussion], role: switch, purposes: [let readers leave remarks, turn off visitor feedback, show a response box under articles, stop anyone replying to posts]}
  - {names: [Hide from search engines, Discourage indexing], role: checkbox, purposes: [keep crawlers away, stay out of web results, add noindex everywhere, I do not want to be found yet]}
  - {names: [Posts per page, Entries shown], role: input, purposes: [list ten articles at a time, make the front page longer, set how many stories before paging, display fewer items on the home screen]}
  - {names: [Redirects, URL forwarding], role: link, purposes: [send an old address to a new one, fix broken bookmarks after a move, set up a 301, keep outdated links working]}
things:
- noun: post
  actions: [Edit, Preview, Unpublish, Trash]
  columns:
    Title: [A winter of sourdough, Notes from the night train, Why we rewrote our guide, Ten balcony herbs, Repairing an old radio, The quiet office, Mapping our river, Year in review]
    Author: [Edda Moreau, Kofi Lane, Sunita Berg, Tom Iriarte]
    Status: [Published, Draft, Scheduled, In review]
    Views: ["0", "184", "2,930", "11,402"]
- noun: wiki page
  actions: [Edit, History, Move, Protect]
  columns:
    Page: [Onboarding checklist, Travel policy, Glossary, Release process, Office map, Style guide, Meeting rooms, Incident handbook]
    Space: [Engineering, People, Design, Operations]
    Last editor: [Bram Osei, Lina Kowal, Arjun Frey, Maud Silva]
    Edited: [Today, Tuesday, 8 Oct, Last year]
