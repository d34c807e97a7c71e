# Model-written.
groups:
  Library:
  - {names: [Upload, Add], role: button, icon: upload, opposite: Download, purposes: [put new pictures in the library, bring in a video from my computer, send our logo files up, import the photos from the shoot]}
  - {names: [New folder], role: button, icon: folder-plus, purposes: [make a directory for the campaign, create a place for these files, add a subfolder, set up somewhere to keep logos]}
  - {names: [Search], role: input, icon: search, purposes: [find a picture of a beach, look up a file by name, locate last year's banner, type a keyword for an asset]}
  - {names: [Type, File type], role: dropdown, purposes: [show only videos, filter down to images, list just the audio, narrow the results to PDFs]}
  - {names: [Sort], role: dropdown, purposes: [put the newest uploads first, order files by size, arrange assets alphabetically, list the oldest at the top]}
  - {names: [Grid], role: button, icon: layout-grid, opposite: List, purposes: [show the files as thumbnails, switch to tiles, see a gallery of previews, browse by picture]}
  - {names: [List], role: button, icon: list, opposite: Grid, purposes: [show the files as rows, switch to a table, see names and sizes in columns, use the detailed layout]}
  - {names: [Select all], role: button, opposite: Deselect, purposes: [tick every file, choose the whole page of assets, mark everything in this folder, highlight each image here]}
  - {names: [Deselect, Clear selection], role: button, opposite: Select all, purposes: [untick the chosen files, leave nothing marked, drop what I picked, uncheck every image]}
  - {names: [Find duplicates], role: item, purposes: [spot files uploaded twice, list identical pictures, check for repeated assets, see which images are copies]}
  - {names: [Unused], role: tab, purposes: [see files no page needs, list orphaned images, find assets never placed anywhere, show what is safe to remove]}
  Asset:
  - {names: [Download], role: button, icon: download, opposite: Upload, purposes: [save this image to my computer, get the original file, fetch the full-size version, take a local copy of the clip]}
  - {names: [Preview], role: button, icon: eye, purposes: [see this picture larger, take a quick look at the file, watch the clip here, open it in the viewer]}
  - {names: [Replace], role: button, purposes: [swap this file for a newer one, upload a corrected version over it, change the image but keep its link, overwrite the old logo]}
  - {names: [Rename], role: item, purposes: [change the file name, call this asset something else, give the photo a proper name, fix the typo in its name]}
  - {names: [Move], role: item, purposes: [put this in another folder, relocate the selected files, file the image under products, change where this is stored]}
  - {names: [Delete], role: button, icon: trash-2, opposite: Restore, purposes: [remove this file, get rid of the blurry photo, erase the selected assets, throw this clip away]}
  - {names: [Restore], role: button, opposite: Delete, purposes: [bring back the removed file, take this image out of the bin, undelete the clip, recover the erased asset]}
  - {names: [Copy URL], role: button, icon: link, purposes: [get this file's web address, put the image link on my clipboard, grab the direct path, get a link to paste elsewhere]}
  - {names: [Embed], role: button, icon: code, purposes: [get the HTML for this video, put the player on another site, copy the iframe snippet, get code for my blog]}
  - {names: [Used in, References], role: tab, purposes: [see which pages show this image, find where the file appears, check what breaks if I delete it, list posts with this asset]}
  - {names: [Versions], role: tab, icon: history, purposes: [see earlier uploads of this file, check who replaced the image, find the previous artwork, list the asset's revisions]}
  Details:
  - {names: [Alt text], role: input, purposes: [describe the image for screen readers, write an accessible description, tell blind visitors what it shows, set the words shown if loading fails]}
  - {names: [Caption], role: input, purposes: [write the line under the photo, add visible text below the image, give the figure a legend, type the words printed beneath it]}
  - {names: [Tags, Keywords], role: input, icon: tag, purposes: [label this so it is searchable, add subject terms, mark the photo as summer, categorise the asset]}
  - {names: [Credit, Author], role: input, purposes: [name the photographer, say who made this, attribute the artwork, enter the creator]}
  - {names: [Licence, Usage rights], role: dropdown, purposes: [say how this may be reused, mark it royalty free, restrict it to editorial purposes, choose the copyright terms]}
  - {names: [Public], role: radio, opposite: Private, purposes: [let anyone see this file, make the asset open to the world, allow viewing without login, expose the image on the web]}
  - {names: [Private], role: radio, opposite: Public, purposes: [keep this file to our team, hide the asset from outsiders, require a login to view, make the image internal]}
  - {names: [Info, Metadata], role: tab, icon: info, purposes: [see the dimensions and size, check which camera took it, read the EXIF, find out when it was shot]}
  Editing:
  - {names: [Crop], role: button, icon: crop, purposes: [cut off the picture's edges, make the photo square, keep only the middle, frame it more tightly]}
  - {names: [Resize], role: button, purposes: [change the pixel dimensions, make it 800 wide, scale the image down, set a new width and height]}
  - {names: [Rotate left], role: button, icon: rotate-ccw, opposite: Rotate right, purposes: [turn the picture anticlockwise, spin it a quarter counterclockwise, tip the photo to the left, turn it minus ninety degrees]}
  - {names: [Rotate right], role: button, icon: rotate-cw, opposite: Rotate left, purposes: [turn the picture clockwise, spin it a quarter clockwise, tip the photo to the right, turn it plus ninety degrees]}
  - {names: [Focal point], role: button, purposes: [mark the important part of the photo, keep the face in every crop, choose where thumbnails centre, set the spot that stays visible]}
  - {names: [Compress, Optimise], role: button, purposes: [reduce the file size, make the image load faster, cut down the megabytes, lighten it for the web]}
  - {names: [Convert], role: button, purposes: [turn this PNG into a JPEG, change the file format, transcode the clip to MP4, make a WebP of it]}
  - {names: [Watermark], role: checkbox, purposes: [stamp our logo on the picture, overlay a copyright mark, brand the previews, put faint text across the image]}
  - {names: [Trim], role: button, icon: scissors, purposes: [shorten the video, cut the start off the clip, set the in and out points, remove the last few seconds]}
  - {names: [Subtitles], role: button, icon: captions, purposes: [add an SRT file, show the dialogue as text, upload a track for deaf viewers, attach timed text to the video]}
  - {names: [Poster, Thumbnail], role: button, purposes: [choose the video's cover frame, set the still shown before playing, change the clip's preview picture, pick the opening image]}
things:
- noun: file
  actions: [Preview, Download, Rename, Replace, Delete]
  columns:
    File: [hero-spring.jpg, logo-dark.svg, team-photo.png, promo-cut.mp4, jingle.mp3, brochure.pdf, shopfront.webp]
    Size: [48 KB, 1.2 MB, 6.5 MB, 310 MB]
    Uploaded by: [Nina Falk, Omar Said, Cleo Dunn]
- noun: collection
  actions: [Open, Share, Delete]
  columns:
    Name: [Brand kit, Autumn campaign, Headshots, Product shots, Press pack, Event footage]
    Assets: ["9", "34", "118", "460"]
    Visibility: [Public, Private]
