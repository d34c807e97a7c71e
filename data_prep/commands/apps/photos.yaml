# Model-written.
groups:
  Library:
  - {names: [Albums], role: link, icon: images, purposes: [see my collections, open the sets I organized, browse my picture folders, find the wedding set]}
  - {names: [People, Faces], role: link, icon: users, purposes: [find pictures of my mother, browse by who is in them, see shots grouped by person, show everyone recognized]}
  - {names: [Places, Map], role: link, icon: map, purposes: [browse by where they were taken, find my shots from Rome, see pictures by location, show the geotagged ones]}
  - {names: [Memories, On this day], role: link, purposes: [what was I doing a year ago, show me throwbacks, relive old moments, feel nostalgic]}
  - {names: [Duplicates], role: link, purposes: [find identical shots, see pictures I have twice, clean up repeats, list redundant copies]}
  - {names: [Recently deleted, Trash], role: link, purposes: [see the shots I threw away, open the bin, look for one I erased, browse removed pictures]}
  Viewer:
  - {names: [Next photo], role: button, icon: chevron-right, opposite: Previous photo, purposes: [show the following picture, swipe onward, see the one after, advance one shot]}
  - {names: [Previous photo], role: button, icon: chevron-left, opposite: Next photo, purposes: [show the picture before, swipe back, see that last one again, go back one shot]}
  - {names: [Favorite], role: button, icon: heart, opposite: Unfavorite, purposes: [I love this shot, heart it, mark it as one of my best, star the picture]}
  - {names: [Unfavorite], role: button, icon: heart-off, opposite: Favorite, purposes: [take the heart off, it is not one of my best, unstar the picture, I have gone off this shot]}
  - {names: [Info, Details], role: button, icon: info, purposes: [which camera took this, see the EXIF, check the shutter speed, view the metadata]}
  - {names: [Slideshow], role: item, icon: play, purposes: [play them one after another, cycle through automatically, present these to the family, run them hands free]}
  - {names: [Delete], role: button, icon: trash-2, purposes: [get rid of this shot, bin the blurry one, erase the picture, throw it away]}
  Photo menu:
  - {names: [Add to album], role: item, opposite: Remove from album, purposes: [put it with the holiday set, file this in a collection, group it with the others, include it in the wedding set]}
  - {names: [Remove from album], role: item, opposite: Add to album, purposes: [take it out of this set but keep it, it does not belong in this collection, ungroup this shot, exclude it from the wedding set]}
  - {names: [Hide, Move to locked folder], role: item, icon: eye-off, opposite: Unhide, purposes: [keep this one private, conceal it from the grid, do not let others stumble on it, tuck it out of sight]}
  - {names: [Unhide], role: item, icon: eye, opposite: Hide, purposes: [put it back in the main grid, make it visible again, it need not be secret, bring it out of concealment]}
  - {names: [Set as wallpaper], role: item, purposes: [use it as my background, put it on my lock screen, make it my desktop, show it behind my icons]}
  - {names: [Order prints], role: item, purposes: [get physical copies mailed, buy it on canvas, have it developed, get glossy paper versions]}
  - {names: [Create collage], role: item, purposes: [combine several into one picture, make a montage, tile these together, arrange shots side by side]}
  Transform:
  - {names: [Crop], role: button, icon: crop, purposes: [trim the edges, cut it down to a square, frame it tighter, keep just the middle]}
  - {names: [Rotate left], role: button, icon: rotate-ccw, opposite: Rotate right, purposes: [turn it counterclockwise, spin it a quarter anticlockwise, go minus ninety degrees, tip it to the left]}
  - {names: [Rotate right], role: button, icon: rotate-cw, opposite: Rotate left, purposes: [turn it clockwise, spin it a quarter the way clocks go, go plus ninety degrees, tip it to the right]}
  - {names: [Flip, Mirror], role: button, icon: flip-horizontal, purposes: [reverse left and right, the writing reads backwards, reflect the image, make her face the other way]}
  - {names: [Straighten], role: slider, purposes: [level the horizon, it is a bit crooked, fix the tilt, correct the slant]}
  - {names: [Retouch, Object eraser], role: button, icon: eraser, purposes: [remove the stranger in the back, get rid of a blemish, paint out the power lines, heal this spot]}
  - {names: [Auto enhance], role: button, icon: wand-sparkles, opposite: Revert to original, purposes: [make it look better in one tap, fix it for me, use the magic wand, improve everything at once]}
  - {names: [Revert to original], role: button, opposite: Auto enhance, purposes: [undo all my edits, get the untouched shot back, discard every adjustment, show it as it was taken]}
  Adjust:
  - {names: [Brightness, Exposure], role: slider, icon: sun, purposes: [it is too dark, lighten the picture, dim the whole shot, fix a washed out image]}
  - {names: [Contrast], role: slider, icon: contrast, purposes: [separate darks from lights more, it looks flat, give it more punch, widen the tonal range]}
  - {names: [Saturation, Vibrance], role: slider, purposes: [make the colors pop, drain it toward gray, get richer hues, tone down the garish reds]}
  - {names: [Warmth, Temperature], role: slider, icon: thermometer, purposes: [it looks too blue, fix the white balance, give it a golden glow, remove the orange cast]}
  - {names: [Sharpen, Sharpness], role: slider, opposite: Blur, purposes: [make it crisper, bring out fine detail, it is a bit soft, define the edges]}
  - {names: [Blur], role: slider, opposite: Sharpen, purposes: [soften the background, make it hazy, put it out of focus, add bokeh]}
  - {names: [Vignette], role: slider, purposes: [darken the corners, shade around the border, draw the eye to the center, fade the rim]}
  Export:
  - {names: [Format, File type], role: dropdown, purposes: [save as JPEG, get a PNG, convert from HEIC, choose the encoding]}
  - {names: [Width], role: input, opposite: Height, purposes: [set how many pixels across, enter the horizontal size, make it narrower, type how broad it is]}
  - {names: [Height], role: input, opposite: Width, purposes: [set how many pixels tall, enter the vertical size, make it shorter, type the top to bottom measure]}
  - {names: [Keep aspect ratio, Lock proportions], role: checkbox, purposes: [do not stretch it, scale both sides together, avoid distortion, preserve the shape]}
  - {names: [Watermark], role: input, purposes: [stamp my name on it, type a copyright overlay, brand the image, deter people from stealing it]}
  - {names: [Remove location data, Strip GPS], role: checkbox, purposes: [do not reveal where it was taken, drop the geotag, leave out the coordinates, keep my address secret]}
  Backup settings:
  - {names: [Back up and sync, Cloud backup], role: switch, purposes: [keep my pictures safe online, upload my camera roll automatically, never lose shots if my phone dies, copy everything to my account]}
  - {names: [Upload quality], role: dropdown, purposes: [store them at full resolution, compress to use less quota, keep originals online, choose how much they are shrunk]}
  - {names: [Use mobile data], role: switch, purposes: [upload without Wi-Fi, allow cellular transfers, protect my phone plan, sync over 5G]}
  - {names: [Free up space], role: button, purposes: [clear local copies already in the cloud, my phone is full, reclaim storage, make room on this device]}
  - {names: [Face grouping, Face recognition], role: switch, purposes: [stop identifying people, cluster shots by person automatically, turn off biometric matching, let it learn who is who]}
things:
- noun: photo
  actions: [Favorite, Edit, Share, Delete]
  columns:
    Photo: [Harbor at dusk, Birthday cake, First snow, Market stalls, Grandpa's boat, Rooftop garden, Desert road, Sleeping cat]
    Taken: [4 Jan, 22 Apr, 16 Jul, 31 Oct]
    Place: [Porto, Kyoto, Home, Lake district]
    Size: [1.8 MB, 3.2 MB, 7.5 MB, 24 MB]
- noun: album
  actions: [Open, Rename, Share, Delete]
  columns:
    Album: [Summer trip, Wedding, Renovation, School play, Hiking, Family reunion, Garden, Graduation]
    Photos: ["18", "64", "203", "1120"]
    Shared with: [Nobody, Family, Ella Norrin, Anyone with link]
    Created: [February, May, August, December]
