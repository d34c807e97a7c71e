# Model-written.
groups:
  Toolbar:
  - {names: [Back], role: button, icon: arrow-left, opposite: Forward, purposes: [return to the page before, take me where I just was, go to the previous site, retreat one step]}
  - {names: [Forward], role: button, icon: arrow-right, opposite: Back, purposes: [go to the page I came back from, advance one step, I went back too far, move ahead again]}
  - {names: [Reload, Refresh], role: button, icon: rotate-cw, opposite: Stop loading, purposes: [fetch the page again, get the latest version, it did not display properly, hit F5]}
  - {names: [Stop loading, Stop], role: button, icon: x, opposite: Reload, purposes: [halt this slow page, abort the request, quit fetching, end the endless spinner]}
  - {names: [Home], role: button, icon: house, purposes: [go to my start page, open my default site, return to the landing screen, take me to my usual first page]}
  - {names: [Address bar, Search or enter URL], role: input, purposes: [type a website, go to example.com, enter where I want to surf, paste a link to visit]}
  - {names: [Bookmark this page, Add to favorites], role: button, icon: star, opposite: Remove bookmark, purposes: [remember this site, star it, keep this link for later, save the address]}
  - {names: [Site information], role: button, icon: lock, purposes: [is this connection secure, view the certificate, click the padlock, check who runs this domain]}
  Tabs:
  - {names: [New tab], role: item, icon: plus, opposite: Close tab, purposes: [open a blank page alongside, start browsing something else too, give me another page, ctrl t]}
  - {names: [Close tab], role: item, icon: x, opposite: Reopen closed tab, purposes: [get rid of this page, I am done with this site, shut just this one, ctrl w]}
  - {names: [Reopen closed tab], role: item, opposite: Close tab, purposes: [bring back the page I shut, I lost that site by accident, restore what I just dismissed, undo the close]}
  - {names: [Close other tabs], role: item, purposes: [keep only this page, shut all the rest, clear everything except this one, leave me with just the current site]}
  - {names: [Pin tab], role: item, icon: pin, opposite: Unpin tab, purposes: [keep this site always open at the left, shrink it to a fixed icon, stick it to the strip, anchor this page]}
  - {names: [Unpin tab], role: item, icon: pin-off, opposite: Pin tab, purposes: [make it a normal one again, release it from the left, unstick this site, stop anchoring this page]}
  - {names: [Mute tab, Mute site], role: item, icon: volume-x, opposite: Unmute tab, purposes: [silence this page, stop that noisy ad, kill its sound, shut it up]}
  - {names: [Unmute tab, Unmute site], role: item, icon: volume-2, opposite: Mute tab, purposes: [let this page make sound, I cannot hear the video, restore its audio, stop silencing it]}
  - {names: [New private window, Incognito], role: item, icon: venetian-mask, purposes: [browse without leaving a trace, surf off the record, do not save what I visit, shop for a gift secretly]}
  Library:
  - {names: [History], role: link, icon: history, purposes: [find the site I saw yesterday, list pages I visited, where have I been, look through past browsing]}
  - {names: [Downloads], role: link, icon: download, purposes: [where did that file go, see what I saved from the web, check the transfer progress, find the PDF I fetched]}
  - {names: [Bookmarks, Favorites], role: link, icon: book-marked, purposes: [see my saved sites, organize my starred links, open the pages I kept, browse my stored addresses]}
  - {names: [Extensions, Add-ons], role: link, icon: puzzle, purposes: [manage my plugins, install an ad blocker, get extra features, disable a toolbar widget]}
  - {names: [Passwords, Saved logins], role: link, icon: key-round, purposes: [look up my credentials, what is my secret for that site, open the vault, see stored sign-ins]}
  Page tools:
  - {names: [Find in page], role: item, icon: text-search, purposes: [look for a word here, locate a phrase in this article, ctrl f, jump to where it mentions price]}
  - {names: [Zoom in], role: button, icon: zoom-in, opposite: Zoom out, purposes: [make the page bigger, enlarge everything, the text is tiny, magnify the site]}
  - {names: [Zoom out], role: button, icon: zoom-out, opposite: Zoom in, purposes: [make the page smaller, shrink everything, fit more on screen, reduce the magnification]}
  - {names: [Translate], role: item, icon: languages, purposes: [put this in English, I cannot read this language, convert it from Japanese, show it in my own tongue]}
  - {names: [Reader view, Reading mode], role: item, icon: book-open, purposes: [show just the article, strip the clutter, give me clean text, remove the distractions]}
  - {names: [Developer tools, Inspect], role: item, icon: code, purposes: [open the console, debug this site, examine the DOM, watch the network requests]}
  - {names: [Request desktop site], role: checkbox, opposite: Request mobile site, purposes: [show the full computer version, get the wide layout, leave the phone design, pretend I am on a PC]}
  - {names: [Request mobile site], role: checkbox, opposite: Request desktop site, purposes: [show the phone version, get the narrow layout, use the touch-friendly design, pretend I am on a handset]}
  Edit bookmark:
  - {names: [Name], role: input, purposes: [type what the saved link is called, retitle it, enter a shorter label, change its caption]}
  - {names: [URL, Location], role: input, purposes: [change where the saved link points, fix its web address, enter the target, update the dead link]}
  - {names: [Folder], role: dropdown, purposes: [choose where it is filed, put it with my recipes, move it to the bar, pick its directory]}
  - {names: [Keyword, Shortcut], role: input, purposes: [set letters that open it quickly, give it an alias, type an abbreviation to launch it, assign a trigger word]}
  - {names: [Remove bookmark], role: button, opposite: Bookmark this page, purposes: [unstar this site, forget the saved link, take it out of my favorites, I no longer need this kept]}
  Settings:
  - {names: [Clear browsing data], role: button, purposes: [wipe my history and cache, erase my tracks, delete the cookies, forget where I have been]}
  - {names: [Search engine], role: dropdown, purposes: [change who answers my queries, use a different lookup provider, pick where my typed questions go, switch the results provider]}
  - {names: [Block pop-ups], role: switch, purposes: [stop sites opening extra windows, no more surprise ad windows, prevent things springing open, allow the bank's little window]}
  - {names: [Block third-party cookies, Tracking protection], role: switch, purposes: [stop advertisers following me, prevent cross-site profiling, keep trackers out, limit who spies on my surfing]}
  - {names: [Make default browser], role: button, purposes: [open all links with this app, use this as my main one, set it as the system choice, always surf with this]}
  - {names: [Restore previous session, Continue where you left off], role: checkbox, purposes: [reopen my tabs at startup, keep my pages after a restart, launch with what I had, remember my windows]}
  - {names: [Autofill], role: switch, purposes: [complete forms for me, enter my address automatically, stop suggesting my card, remember what I type in fields]}
things:
- noun: download
  actions: [Open, Show in folder, Retry, Remove]
  columns:
    File: [timetable.pdf, installer.dmg, wallpaper.png, tickets.pdf, dataset.csv, lecture.mp4, fonts.zip, recipe.docx]
    Source: [files.example.com, news.example.com, shop.example.com, learn.example.com]
    Size: [64 KB, 2.1 MB, 88 MB, 740 MB]
    Status: [Complete, Paused, Failed, Downloading]
- noun: extension
  actions: [Enable, Disable, Options, Remove]
  columns:
    Extension: [Tab Tamer, Quiet Page, Clipnest, Shade Reader, Price Owl, Grammar Finch, Snapframe, Keyhold]
    Version: [1.0.4, 2.3.1, 5.12.0, 0.9.7]
    Access: [All sites, On click, Specific sites, No access]
    Status: [Enabled, Disabled, Update ready, Blocked]
