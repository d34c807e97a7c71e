# Model-written.
groups:
  Site:
  - {names: [Publish], role: button, icon: globe, opposite: Unpublish, purposes: [make my site live, put these changes online, let visitors see the new version, launch the website]}
  - {names: [Unpublish], role: button, opposite: Publish, purposes: [take my site offline, remove it from the web, stop visitors seeing it, turn the website back into a draft]}
  - {names: [Preview], role: button, icon: eye, purposes: [see the page as a visitor would, check how it looks before going live, try the site without the editor, view my draft]}
  - {names: [Save], role: button, icon: save, purposes: [keep my edits without going live, store the draft, hold on to these changes, record my work so far]}
  - {names: [Undo], role: button, icon: undo-2, opposite: Redo, purposes: [take back my last edit, reverse that change, put the block back as it was, go one step back]}
  - {names: [Redo], role: button, icon: redo-2, opposite: Undo, purposes: [reapply the edit I took back, put that change in again, go one step forward, bring back what I reversed]}
  - {names: [Desktop], role: button, icon: monitor, opposite: Mobile, purposes: [edit the wide-screen layout, see it on a computer, switch to the large breakpoint, design for laptops]}
  - {names: [Mobile], role: button, icon: smartphone, opposite: Desktop, purposes: [edit the phone layout, see it on a small screen, switch to the narrow breakpoint, design for handsets]}
  - {names: [History, Revisions], role: link, icon: history, purposes: [see who changed this page, go back to last week's site, list earlier saved versions, recover an older design]}
  Pages:
  - {names: [Add page, New], role: button, icon: plus, opposite: Delete page, purposes: [create an About screen, make another page for pricing, start a blank landing page, give the site somewhere for FAQs]}
  - {names: [Delete page], role: item, icon: trash-2, opposite: Add page, purposes: [remove this page from the site, get rid of the old landing page, erase the whole page, drop the outdated pricing page]}
  - {names: [Duplicate], role: item, icon: copy, purposes: [make a copy of this page, clone the layout, create another just like it, reuse this as a starting point]}
  - {names: [Set as homepage], role: item, icon: house, purposes: [make visitors land here first, use this as the front page, show this at the root address, change the start page]}
  - {names: [Show in menu], role: item, opposite: Hide from menu, purposes: [list this page in the navigation, add a link in the top bar, let visitors find it from the header, include it among the site's tabs]}
  - {names: [Hide from menu], role: item, opposite: Show in menu, purposes: [take this page out of the navigation, remove its link from the top bar, make it reachable only by URL, leave it off the site's tabs]}
  - {names: [Slug, URL], role: input, purposes: [change this page's address, edit the part after the slash, give it a shorter path, set the permalink]}
  - {names: [Password protect], role: switch, icon: lock, purposes: [require a code to view this page, keep strangers out, restrict it to people I tell, put the page behind a passphrase]}
  Elements:
  - {names: [Add section], role: button, purposes: [insert a new band on the page, put another row below this, make room for testimonials, drop in a content block]}
  - {names: [Text], role: item, icon: type, purposes: [add a paragraph, put a heading on the page, insert some words, write an introduction here]}
  - {names: [Image], role: item, icon: image, purposes: [add a single photo, put a picture here, insert a graphic, place my portrait on the page]}
  - {names: [Gallery], role: item, icon: images, purposes: [show several photos together, add a slideshow, make a grid of pictures, display my portfolio shots]}
  - {names: [Button], role: item, purposes: [add a call to action, insert something visitors can press, put a Book Now link here, place a clickable box]}
  - {names: [Form], role: item, purposes: [let visitors send me a message, collect names and emails, add contact fields, take enquiries on this page]}
  - {names: [Map], role: item, icon: map, purposes: [show where our shop is, add directions to the office, display our location, put a pin on our address]}
  - {names: [Embed, HTML], role: item, icon: code, purposes: [paste in a third-party widget, insert an iframe, add my own markup, include a booking snippet]}
  - {names: [Move up], role: button, icon: arrow-up, opposite: Move down, purposes: [put this section higher, swap with the block above, show this earlier on the page, shift it towards the top]}
  - {names: [Move down], role: button, icon: arrow-down, opposite: Move up, purposes: [put this section lower, swap with the block below, show this later on the page, shift it towards the bottom]}
  - {names: [Remove], role: button, icon: trash, purposes: [delete this block, take the element off the page, get rid of this section, erase the selected widget]}
  Design:
  - {names: [Theme, Template], role: link, purposes: [change the site's whole look, pick a different design, browse ready-made styles, switch to a minimal skin]}
  - {names: [Fonts, Typography], role: tab, purposes: [change the typeface, make headings serif, pick different lettering, set the body text style]}
  - {names: [Colours, Palette], role: tab, icon: palette, purposes: [use our brand blue, change the accent shade, pick a warmer scheme, set the tint of links]}
  - {names: [Background], role: button, purposes: [put a photo behind this section, change the backdrop, fill the area behind the text, add a gradient underneath]}
  - {names: [Padding], role: slider, opposite: Margin, purposes: [add space inside the box, keep text away from its border, tighten the inner spacing, give the contents more room]}
  - {names: [Margin], role: slider, opposite: Padding, purposes: [add space around the box, push neighbouring blocks away, tighten the outer spacing, widen the gap between elements]}
  - {names: [Animation], role: dropdown, purposes: [make this fade in, add an effect on scroll, have the block slide into view, stop the element moving]}
  - {names: [Custom CSS], role: link, purposes: [write my own style rules, override the stylesheet, tweak the look with code, add a class definition]}
  Settings:
  - {names: [Connect domain], role: button, opposite: Disconnect domain, purposes: [use my own web address, point the name I bought here, attach my dot com, replace the free subdomain]}
  - {names: [Disconnect domain], role: button, opposite: Connect domain, purposes: [stop using this web address, detach my dot com, free the name for another site, go back to the free subdomain]}
  - {names: [SEO], role: tab, purposes: [improve how we appear in search, edit the meta description, set the title shown in results, help people find the site]}
  - {names: [Favicon], role: button, purposes: [change the little browser tab picture, upload the site's tiny icon, set the bookmark image, put our logo beside the tab title]}
  - {names: [Redirects], role: link, purposes: [send an old address to a new one, forward a moved page, add a 301 rule, keep outdated links working]}
  - {names: [Cookie banner], role: switch, purposes: [ask visitors for tracking consent, show the privacy popup, add an accept or decline notice, turn off the consent bar]}
  - {names: [Analytics, Traffic], role: link, purposes: [see how many people visit, find the most viewed pages, check where visitors come from, view the site's statistics]}
  - {names: [Submissions], role: link, icon: inbox, purposes: [read messages visitors sent, see the contact form entries, check new enquiries, list who filled in the form]}
things:
- noun: page
  actions: [Edit, Duplicate, Hide, Delete]
  columns:
    Page: [Home, About us, Services, Pricing, Portfolio, Contact, Careers]
    Status: [Published, Draft, Hidden]
    Edited: [Today, Yesterday, 9 Feb]
- noun: site
  actions: [Edit, Preview, Publish, Delete]
  columns:
    Site: [Willow Bakery, Marlow Plumbing, Ana and Theo Wedding, Ridge Runners, Studio Okra, Pine Dental]
    Plan: [Free, Personal, Business]
    Visits: ["40", "920", "5600"]
