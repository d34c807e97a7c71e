# Model-written.
groups:
  Sections:
  - {names: [Top stories, Headlines], role: link, purposes: [what is the big news today, show the front page, give me the main events, see the lead items]}
  - {names: [World, International], role: link, icon: globe, opposite: Local, purposes: [what is happening abroad, read foreign affairs, see global coverage, stories from other countries]}
  - {names: [Local], role: link, opposite: World, purposes: [what is happening in my town, read about my area, see neighborhood coverage, stories close to home]}
  - {names: [Politics], role: link, purposes: [follow the election, what is the government doing, read about parliament, see campaign coverage]}
  - {names: [Business, Economy], role: link, purposes: [how are the markets, read about companies, check on inflation, see financial coverage]}
  - {names: [Sports], role: link, purposes: [who won the game, check the scores, read about football, see the league table]}
  - {names: [Opinion, Editorials], role: link, purposes: [read the columnists, see the op-eds, I want arguments and viewpoints, find commentary]}
  - {names: [Weather], role: link, icon: cloud-sun, purposes: [will it rain, check the forecast, how hot is tomorrow, do I need a coat]}
  - {names: [Puzzles, Games], role: link, icon: puzzle, purposes: [do the crossword, play sudoku, try today's brain teaser, take the daily quiz]}
  Article:
  - {names: [Save article, Read later], role: button, icon: bookmark, opposite: Remove from saved, purposes: [keep this for my commute, bookmark the story, I have no time now so hold it, clip this piece]}
  - {names: [Remove from saved], role: button, icon: bookmark-x, opposite: Save article, purposes: [drop the bookmark, take it off my reading list, I have finished this piece, unclip the story]}
  - {names: [Listen, Read aloud], role: button, icon: headphones, purposes: [play the audio version, narrate it to me, I would rather hear it, speak the story]}
  - {names: [Gift article], role: button, icon: gift, purposes: [let a friend read it free, send a link past the paywall, unlock this for a non-subscriber, give this piece to someone]}
  - {names: [Larger text], role: button, icon: a-arrow-up, opposite: Smaller text, purposes: [make the letters bigger, I cannot read this tiny print, increase the font, enlarge the type]}
  - {names: [Smaller text], role: button, icon: a-arrow-down, opposite: Larger text, purposes: [shrink the letters, fit more words on screen, decrease the font, the type is huge]}
  - {names: [Full coverage, Related stories], role: link, purposes: [see how other outlets report it, get more on this event, find similar pieces, read the background]}
  - {names: [Report an error, Suggest a correction], role: link, purposes: [tell the editors a fact is wrong, flag a typo, this piece is inaccurate, point out a mistake]}
  Personalize:
  - {names: [Follow topic], role: button, opposite: Unfollow topic, purposes: [keep me posted on this subject, track this issue, add climate to my interests, stay on top of this theme]}
  - {names: [Unfollow topic], role: button, opposite: Follow topic, purposes: [stop tracking this subject, remove climate from my interests, I am done with this issue, drop this theme]}
  - {names: [More like this], role: item, icon: thumbs-up, opposite: Fewer like this, purposes: [this was a good pick, recommend similar things, I enjoy this kind, boost such stories]}
  - {names: [Fewer like this], role: item, icon: thumbs-down, opposite: More like this, purposes: [this was a poor pick, stop recommending such things, I am tired of this kind, tone down these stories]}
  - {names: [Hide source, Block publisher], role: item, opposite: Unhide source, purposes: [never show this outlet, I do not trust that paper, ban the tabloid, exclude this site]}
  - {names: [Unhide source], role: item, opposite: Hide source, purposes: [show this outlet again, give that paper another chance, lift the ban on the tabloid, let this site back in]}
  Comments:
  - {names: [Add a comment, Join the discussion], role: input, purposes: [write my view, type a response to the piece, have my say, enter my reaction]}
  - {names: [Upvote, Recommend], role: button, icon: arrow-big-up, opposite: Downvote, purposes: [I agree with this reader, endorse the remark, push this reply higher, good point]}
  - {names: [Downvote], role: button, icon: arrow-big-down, opposite: Upvote, purposes: [I disagree with this reader, bury the remark, push this reply lower, bad take]}
  - {names: [Flag comment], role: button, icon: flag, purposes: [alert the moderators, this reader is abusive, report the troll, that remark is offensive]}
  - {names: [Newest first], role: radio, opposite: Oldest first, purposes: [see the latest remarks on top, start with recent replies, use reverse chronological order, what was just said]}
  - {names: [Oldest first], role: radio, opposite: Newest first, purposes: [see the earliest remarks on top, read from the beginning, use chronological order, start with the original replies]}
  Subscription:
  - {names: [Subscribe, Become a member], role: button, opposite: Cancel subscription, purposes: [get past the paywall, pay for unlimited reading, buy full access, sign up for the paper]}
  - {names: [Cancel subscription], role: button, opposite: Subscribe, purposes: [stop paying for the paper, end my membership, do not renew, quit for good]}
  - {names: [Billing period, Plan], role: dropdown, purposes: [pay yearly, choose monthly charges, pick how often I am charged, switch to annual]}
  - {names: [Delivery address], role: input, purposes: [say where the print copy goes, type my street, enter my doorstep for the paper, fill in where I live]}
  - {names: [Offer code], role: input, purposes: [enter my voucher, type the promo, redeem a discount, use my student coupon]}
  - {names: [Vacation hold, Suspend delivery], role: link, purposes: [stop the paper while I am away, pause the print copy, skip two weeks, no papers piling up on my porch]}
  Reader settings:
  - {names: [Breaking news alerts], role: switch, purposes: [ping me when something major happens, stop the urgent pushes, tell me of big events at once, control the newsflashes]}
  - {names: [Daily briefing, Morning newsletter], role: switch, purposes: [email me a summary each day, get a digest at breakfast, send the roundup, stop the early recap]}
  - {names: [Edition, Region], role: dropdown, purposes: [switch to the UK version, pick my country, read the Australian site, change which nation it focuses on]}
  - {names: [Autoplay videos], role: switch, purposes: [stop clips starting by themselves, keep footage still until I tap, roll clips as I scroll, no surprise playback]}
  - {names: [Offline reading], role: switch, purposes: [download stories for the subway, have articles with no signal, prefetch the issue, keep pieces on my device]}
things:
- noun: article
  actions: [Read, Save, Share, Listen]
  columns:
    Headline: [Council approves new tram line, Harvest beats forecasts, Rovers win in extra time, Library extends its hours, Comet visible this weekend, Port strike ends, Rents level off, Lost painting found in attic]
    Section: [Local, Business, Sports, Science, Culture]
    Author: [Petra Gill, Anselm Rook, Dina Farouk, Joel Tamm]
    Published: [12 min ago, 2 hours ago, Yesterday, Sunday]
- noun: newsletter
  actions: [Sign up, Preview, Unsubscribe]
  columns:
    Newsletter: [Early Edition, Market Close, Weekend Reads, The Touchline, Green Notes, Table Talk, Circuit Brief, Evening Wrap]
    Frequency: [Daily, Weekdays, Weekly, Monthly]
    Editor: [Hal Morrow, Sunita Crewe, Olga Benn, Remy Achard]
    Topic: [General, Finance, Food, Technology]
