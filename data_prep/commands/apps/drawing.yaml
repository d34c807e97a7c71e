# Model-written.
groups:
  Tools:
  - {names: [Brush, Paintbrush], role: button, icon: brush, opposite: Eraser, purposes: [paint freehand, lay down some strokes, sketch by hand, doodle on the canvas]}
  - {names: [Eraser, Erase], role: button, icon: eraser, opposite: Brush, purposes: [rub out part of the picture, wipe away a stray mark, remove paint by hand, clean up my smudges]}
  - {names: [Paint bucket, Flood fill], role: button, icon: paint-bucket, purposes: [colour in a whole area at once, pour red into this region, cover the enclosed space, tip colour inside the outline]}
  - {names: [Eyedropper, Pick color], role: button, icon: pipette, purposes: [sample a shade from the picture, match that exact blue, grab the hue under the cursor, reuse a tone already on the canvas]}
  - {names: [Lasso, Free select], role: button, icon: lasso, purposes: [draw around the part I want, mark an irregular area, circle a region to move it, trace a selection by hand]}
  - {names: [Text, Type tool], role: button, icon: type, purposes: [write words on the picture, add a caption, put lettering here, place a label]}
  - {names: [Rectangle, Box], role: button, icon: square, purposes: [draw a square, make a four-sided shape, add a block with corners, drag out an oblong]}
  - {names: [Ellipse, Oval], role: button, icon: circle, purposes: [draw a circle, make a round shape, add a disc, drag out a ring]}
  - {names: [Hand, Pan], role: button, icon: hand, purposes: [drag the view around, slide to another part of the canvas, scroll by grabbing, move about without changing anything]}
  Arrange:
  - {names: [Bring to front, Move to top], role: item, icon: bring-to-front, opposite: Send to back, purposes: [put this over everything else, stop it being covered, raise it above the other shapes, make it the foremost object]}
  - {names: [Send to back, Move to bottom], role: item, icon: send-to-back, opposite: Bring to front, purposes: [put this behind everything else, tuck it under the other shapes, make it the backdrop, sink it in the stack]}
  - {names: [Group, Group selection], role: item, icon: group, opposite: Ungroup, purposes: [make these move as one, bundle the shapes, tie the pieces together, treat them as a single object]}
  - {names: [Ungroup, Break apart], role: item, icon: ungroup, opposite: Group, purposes: [separate the pieces, let me move each shape alone, undo the bundling, split it into its parts]}
  - {names: [Align left, Left edges], role: button, icon: align-start-vertical, opposite: Align right, purposes: [line these up on the left side, make them start at the same x, flush them to the leftmost shape, even up where they begin]}
  - {names: [Align right, Right edges], role: button, icon: align-end-vertical, opposite: Align left, purposes: [line these up on the right side, make them end at the same x, flush them to the rightmost shape, even up where they finish]}
  - {names: [Distribute, Space evenly], role: button, purposes: [make the gaps equal, spread the shapes out regularly, put the same distance between them, fix the uneven intervals]}
  Transform:
  - {names: [Rotate right, Rotate clockwise], role: button, icon: rotate-cw, opposite: Rotate left, purposes: [turn it the way a clock goes, spin it a quarter to the right, tip it ninety degrees rightwards, swing the top over to the east]}
  - {names: [Rotate left, Rotate counterclockwise], role: button, icon: rotate-ccw, opposite: Rotate right, purposes: [turn it anticlockwise, spin it a quarter to the left, tip it against the clock, swing the top over to the west]}
  - {names: [Flip horizontal, Mirror], role: button, icon: flip-horizontal, purposes: [make it face the other way, swap left and right, reverse it sideways, show it as in a looking glass]}
  - {names: [Flip vertical, Invert vertically], role: button, icon: flip-vertical, purposes: [turn it upside down, swap top and bottom, reflect it like in a lake, stand it on its head]}
  - {names: [Crop, Trim], role: button, icon: crop, purposes: [cut off the edges, keep only the middle of the picture, frame it tighter, chop away the margins]}
  - {names: [Lock aspect ratio, Constrain proportions], role: checkbox, icon: link, purposes: [resize without stretching, keep width and height in step, stop it getting squashed, preserve the shape while scaling]}
  Layers:
  - {names: [New layer, Add layer], role: button, icon: plus, opposite: Delete layer, purposes: [give me a clear sheet on top, paint separately from the sketch, stack another level, start a fresh overlay]}
  - {names: [Delete layer, Remove layer], role: button, icon: trash-2, opposite: New layer, purposes: [throw this sheet away, discard this level and its contents, get rid of the sketch overlay for good, bin it from the stack]}
  - {names: [Hide layer, Make invisible], role: button, icon: eye-off, opposite: Show layer, purposes: [see the picture without this sheet, turn off the sketch for now, conceal this level, take it out of view but keep it]}
  - {names: [Show layer, Make visible], role: button, icon: eye, opposite: Hide layer, purposes: [bring the hidden sheet back, turn the sketch on again, reveal this level, let me see it once more]}
  - {names: [Merge down, Flatten], role: button, purposes: [fuse this with the sheet below, combine two levels into one, bake them together, collapse the stack]}
  - {names: [Add mask, Layer mask], role: button, purposes: [conceal parts without erasing, let only some of it show through, apply a stencil, cut it out non-destructively]}
  Properties:
  - {names: [Fill color, Background color], role: input, purposes: [make the inside of the shape green, choose the interior shade, enter the hex for its body, recolour the middle]}
  - {names: [Stroke color, Outline color], role: input, purposes: [make the border black, choose the shade of the edge, enter the hex for its contour, recolour the rim]}
  - {names: [Stroke width, Line thickness], role: slider, purposes: [make the border heavier, use a finer outline, fatten the edge, set it to a hairline]}
  - {names: [Opacity, Transparency], role: slider, purposes: [make it see-through, fade the shape, let the background show, make it fully solid]}
  - {names: [Corner radius, Roundness], role: input, purposes: [soften the sharp points of the box, make it pill shaped, curve the angles, enter how blunt the corners are]}
  - {names: [Drop shadow, Shadow], role: checkbox, purposes: [make it look lifted off the page, add depth beneath it, put a dark blur behind, have it seem to float]}
  View:
  - {names: [Zoom in, Magnify], role: button, icon: zoom-in, opposite: Zoom out, purposes: [get closer to the detail, see individual pixels, enlarge my view, look at this bit up close]}
  - {names: [Zoom out, Reduce view], role: button, icon: zoom-out, opposite: Zoom in, purposes: [step back a little, see more of the canvas, I am too close, view it from further away]}
  - {names: [Fit to screen, Zoom to fit], role: item, icon: scan, purposes: [show the entire artwork at once, size the view to my window, frame everything, get the whole drawing in sight]}
  - {names: [Rulers, Show rulers], role: item, icon: ruler, purposes: [put measurements along the edges, see the scale at the top and side, display inch marks, check positions against a gauge]}
  - {names: [Grid, Show grid], role: item, icon: grid-3x3, purposes: [draw on graph paper, overlay squares to guide me, display a mesh behind my work, turn off the crisscross lines]}
  Preferences:
  - {names: [Snapping, Snap to objects], role: switch, icon: magnet, purposes: [make shapes stick to each other's edges, stop things jumping as I drag, have items click into place, turn on magnetic alignment]}
  - {names: [Pressure sensitivity, Pen pressure], role: switch, purposes: [get thicker lines when I push harder, respond to stylus force, ignore how firmly I press, vary strokes with my touch]}
  - {names: [Smoothing, Stabilizer], role: slider, purposes: [steady my shaky hand, get less wobbly lines, iron out jitter, make curves cleaner as I draw]}
  - {names: [Canvas size, Document dimensions], role: input, purposes: [give me more room to draw, make the page A4, enter the artboard width and height, extend the working area]}
  - {names: [Units, Measurement units], role: dropdown, purposes: [work in millimetres, switch from pixels to inches, choose how lengths are expressed, use points for print]}
things:
- noun: drawing
  actions: [Open, Duplicate, Export, Delete]
  columns:
    Name: [Fox study, Cafe logo, Garden plan, Comic page 4, Birthday card, Harbour at dusk, Icon sheet, Poster draft]
    Size: [512 x 512, 1920 x 1080, A4, 3000 x 4000]
    Format: [SVG, PNG, PDF, TIFF]
    Edited: [Today, Monday, 6 Mar, Last year]
- noun: layer
  actions: [Hide, Lock, Rename, Delete]
  columns:
    Layer: [Background, Rough sketch, Line art, Flat colours, Shadows, Highlights, Lettering, Paper texture]
    Kind: [Raster, Vector, Text, Adjustment]
    Blend: [Normal, Multiply, Screen, Overlay]
    Opacity: [20%, 55%, 80%, 100%]
