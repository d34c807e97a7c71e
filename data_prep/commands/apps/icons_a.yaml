# Model-written.
groups:
  Arrows:
  - {names: [Back, arrow left, arrow back], role: button, icon: arrow-left, opposite: Forward, purposes: [the arrow pointing left, click the leftward arrow, the line with a tip facing left, return to the list, go to the screen before]}
  - {names: [Forward, arrow right, arrow forward], role: button, icon: arrow-right, opposite: Back, purposes: [the arrow pointing right, click the rightward arrow, the line with a tip facing right, go on to the next screen, continue to the following step]}
  - {names: [Move up, arrow up, arrow upward], role: button, icon: arrow-up, opposite: Move down, purposes: [the arrow pointing up, click the rising arrow, the line with a tip on top, put this row one place higher, raise the rule in the list]}
  - {names: [Move down, arrow down, arrow downward], role: button, icon: arrow-down, opposite: Move up, purposes: [the arrow pointing down, click the falling arrow, the line with a tip at the bottom, put this row one place lower, lower the step in the list]}
  - {names: [Swap, exchange, swap horiz], role: button, icon: arrow-left-right, purposes: [the two arrows pointing opposite ways, click the left and right arrows, the pair of sideways arrows, switch origin and destination, flip the two languages]}
  - {names: [Move, arrows alt, open with], role: button, icon: move, purposes: [the four-way arrow, click the cross with arrowheads, the arrows pointing in all directions, reposition the widget, drag the shape somewhere else]}
  - {names: [Scroll to top, arrow up to line, vertical align top], role: button, icon: arrow-up-to-line, opposite: Scroll to bottom, purposes: [the up arrow touching a bar, click the arrow under a line, the arrow hitting the ceiling, jump to the start of the page, go to the first log line]}
  - {names: [Scroll to bottom, arrow down to line, vertical align bottom], role: button, icon: arrow-down-to-line, opposite: Scroll to top, purposes: [the down arrow touching a bar, click the arrow standing on a line, the arrow hitting the floor, jump to the end of the page, go to the last log line]}
  Chevrons:
  - {names: [Previous, chevron left, angle left], role: button, icon: chevron-left, opposite: Next, purposes: [the less-than sign, click the small left-pointing bracket, the sideways v facing left, show the month before, go back one slide]}
  - {names: [Next, chevron right, angle right], role: button, icon: chevron-right, opposite: Previous, purposes: [the greater-than sign, click the small right-pointing bracket, the sideways v facing right, show the following 20 results, advance one slide]}
  - {names: [Expand, chevron down, expand more], role: button, icon: chevron-down, opposite: Collapse, purposes: [the little v shape, click the small downward caret, the tiny arrowhead facing down, open this section, show the details under the row]}
  - {names: [Collapse, chevron up, expand less], role: button, icon: chevron-up, opposite: Expand, purposes: [the upside-down v, click the small upward caret, the tiny arrowhead facing up, fold this section away, hide the details under the row]}
  - {names: [First page, angle double left, angles left], role: button, icon: chevrons-left, opposite: Last page, purposes: [the two arrowheads pointing left, click the double less-than sign, the doubled left chevron, jump to the start of the results, go back to page one]}
  - {names: [Last page, angle double right, angles right], role: button, icon: chevrons-right, opposite: First page, purposes: [the two arrowheads pointing right, click the double greater-than sign, the doubled right chevron, jump to the end of the results, show the final rows]}
  - {names: [Expand all, unfold more, chevron expand], role: button, icon: chevrons-up-down, opposite: Collapse all, purposes: [the two carets pointing apart, click the chevrons facing outward, the arrowheads back to back, open every folder in the tree, unfold each section]}
  - {names: [Collapse all, unfold less, chevron contract], role: button, icon: chevrons-down-up, opposite: Expand all, purposes: [the two carets pointing together, click the chevrons facing inward, the arrowheads tip to tip, close every folder in the tree, fold up each section]}
  Curved arrows:
  - {names: [Refresh, sync, arrows rotate], role: button, icon: refresh-cw, purposes: [click the circular arrow, the two arrows chasing each other, the ring made of arrows, reload the table, get the latest data]}
  - {names: [Undo, arrow counterclockwise, arrow rotate left], role: button, icon: undo-2, opposite: Redo, purposes: [the arrow curving back to the left, click the left-bending arrow, the u-turn arrow facing left, take back my last edit, reverse what I just typed]}
  - {names: [Redo, arrow clockwise, arrow rotate right], role: button, icon: redo-2, opposite: Undo, purposes: [the arrow curving to the right, click the right-bending arrow, the u-turn arrow facing right, apply the undone edit again, bring back the change I reversed]}
  - {names: [History, clock rotate left, clock history], role: button, icon: history, purposes: [the clock with an arrow around it, click the backwards clock, the dial inside a circular arrow, see earlier versions, list my past queries]}
  - {names: [Reply, mail reply], role: button, icon: reply, purposes: [the hooked arrow pointing left, click the swooping left arrow, the bent arrow with one head, answer this comment, write back to the sender]}
  - {names: [Repeat, retweet, loop], role: button, icon: repeat, purposes: [the two arrows forming a rectangle, click the looping arrows, the racetrack of arrows, play the song over and over, make the task recur]}
  - {names: [Shuffle, random], role: button, icon: shuffle, purposes: [the two crossing arrows, click the intertwined arrows, the x-shaped arrows, mix up the playlist, play tracks in any order]}
  Arrows with boxes:
  - {names: [Download, file download, get app], role: button, icon: download, opposite: Upload, purposes: [the arrow pointing down into a tray, click the down arrow over a bracket, the arrow dropping into a box, save the file to my computer, get a copy of the report]}
  - {names: [Upload, file upload], role: button, icon: upload, opposite: Download, purposes: [the arrow rising out of a tray, click the up arrow over a bracket, the arrow lifting from a box, add a file from my computer, send my photo to the server]}
  - {names: [Open in new tab, external link, box arrow up right], role: button, icon: external-link, purposes: [the square with an arrow leaving its corner, click the box with a diagonal arrow, the little pop-out arrow, view the site in another window, follow the link separately]}
  - {names: [Log in, sign in alt, right to bracket], role: button, icon: log-in, opposite: Log out, purposes: [the arrow entering a door, click the arrow going into a bracket, the doorway with an inward arrow, get into my account, start a session]}
  - {names: [Log out, sign out alt, right from bracket], role: button, icon: log-out, opposite: Log in, purposes: [the arrow leaving a door, click the arrow coming out of a bracket, the doorway with an outward arrow, leave my account, end my session]}
  - {names: [Full screen, expand, fullscreen], role: button, icon: maximize, opposite: Exit full screen, purposes: [the four corners of a square, click the outward corner brackets, the diagonal arrows pointing apart, make the video fill the display, enlarge the editor to the whole window]}
  - {names: [Exit full screen, compress, fullscreen exit], role: button, icon: minimize, opposite: Full screen, purposes: [the four corners turned inward, click the inward corner brackets, the diagonal arrows pointing together, return the video to normal size, shrink the editor back]}
  Playback:
  - {names: [Play, play arrow, play fill], role: button, icon: play, opposite: Pause, purposes: [the triangle pointing right, click the green triangle, the sideways solid triangle, start the video, run the job]}
  - {names: [Pause, pause fill], role: button, icon: pause, opposite: Play, purposes: [the two vertical bars, click the pair of upright lines, the two parallel stripes, hold the song for a moment, suspend the download]}
  - {names: [Stop, stop fill, square], role: button, icon: square, purposes: [the solid square, click the red square, the small filled block, end the recording, halt the running query]}
  - {names: [Record, fiber manual record, circle dot], role: button, icon: circle-dot, purposes: [the red dot, click the filled circle, the dot inside a ring, start capturing the meeting, begin taping a macro]}
  - {names: [Next track, step forward, skip next], role: button, icon: skip-forward, opposite: Previous track, purposes: [the right triangle with a bar, click the triangle against a line on its right, the play symbol with an end stop, skip this song, go to the following episode]}
  - {names: [Previous track, step backward, skip previous], role: button, icon: skip-back, opposite: Next track, purposes: [the left triangle with a bar, click the triangle against a line on its left, the reversed play symbol with an end stop, play the song before, go back one episode]}
  - {names: [Fast forward, forward fill], role: button, icon: fast-forward, opposite: Rewind, purposes: [the two triangles pointing right, click the double play symbol, the twin right wedges, jump ahead in the clip, speed through the recording]}
  - {names: [Rewind, backward, fast rewind], role: button, icon: rewind, opposite: Fast forward, purposes: [the two triangles pointing left, click the reversed double triangle, the twin left wedges, go back a few seconds, hear that part again]}
  Sound and picture:
  - {names: [Volume, volume up, volume high], role: button, icon: volume-2, opposite: Mute, purposes: [the speaker with sound waves, click the loudspeaker, the cone with curved lines, turn the sound on, make the audio louder]}
  - {names: [Mute, volume off, volume xmark], role: button, icon: volume-x, opposite: Volume, purposes: [the speaker with an x, click the crossed-out loudspeaker, the cone with a slash, turn the sound off, silence the video]}
  - {names: [Voice input, microphone, mic], role: button, icon: mic, opposite: Microphone off, purposes: [the little microphone, click the capsule on a stand, the studio mic symbol, dictate my message, search by speaking]}
  - {names: [Microphone off, microphone slash, mic mute], role: button, icon: mic-off, opposite: Voice input, purposes: [the crossed-out mic, click the mic with a line through it, the slashed capsule on a stand, stop others hearing me, silence myself in the call]}
  - {names: [Take photo, camera, photo camera], role: button, icon: camera, purposes: [the little camera, click the box with a round lens, the camera seen from the front, snap a picture, capture a screenshot]}
  - {names: [Video call, video camera, videocam], role: button, icon: video, purposes: [the camcorder, click the rectangle with a triangle on its side, the movie camera, start a meeting, turn on my webcam]}
  - {names: [Captions, closed captioning, subtitles], role: button, icon: captions, purposes: [the box with CC in it, click the two letter Cs, the screen with lines along the bottom, show the dialogue as text, read what is being said]}
  - {names: [Listen, headphones, headset], role: button, icon: headphones, purposes: [the pair of headphones, click the arch with two ear cups, the earphones symbol, hear the article aloud, join with audio only]}
  Crosses and signs:
  - {names: [Close, times, xmark], role: button, icon: x, purposes: [the x in the corner, click the little cross, the two crossed diagonal lines, dismiss this dialog, get rid of the banner]}
  - {names: [Clear, times circle, x circle fill], role: button, icon: circle-x, purposes: [the x inside a circle, click the round cross, the grey disc with an x, empty the search box, erase what I typed]}
  - {names: [Add, plus, plus lg], role: button, icon: plus, opposite: Remove, purposes: [the plus sign, click the upright cross, the + symbol, create a new entry, put in another row]}
  - {names: [Remove, minus, dash], role: button, icon: minus, opposite: Add, purposes: [the minus sign, click the short horizontal line, the single dash, take this row out, lower the quantity by one]}
  - {names: [Confirm, check, done], role: button, icon: check, purposes: [the tick, click the check mark, the green tick symbol, accept the new value, mark the task finished]}
  - {names: [Block, ban, circle slash], role: button, icon: ban, purposes: [the circle with a line through it, click the no-entry sign, the slashed ring, bar this user, deny the address access]}
  Dots and bars:
  - {names: [Menu, bars, three bars], role: button, icon: menu, purposes: [the three horizontal lines, click the hamburger, the stack of three stripes, open the navigation, show the list of pages]}
  - {names: [More actions, ellipsis v, more vert], role: button, icon: ellipsis-vertical, purposes: [the three vertical dots, click the kebab, the dots stacked in a column, see what else I can do here, open the options for this row]}
  - {names: [More, ellipsis h, kebab horizontal], role: button, icon: ellipsis, purposes: [the three dots in a row, click the dot dot dot, the horizontal meatball dots, show the remaining commands, open the overflow list]}
  - {names: [Drag to reorder, grip vertical, drag indicator], role: button, icon: grip-vertical, purposes: [the six dots, grab the dotted handle, the two columns of dots, rearrange the rows, pull this card to another position]}
  - {names: [Apps, th, grid 3x3 gap], role: button, icon: grip, purposes: [the nine dots, click the waffle, the three by three grid of dots, switch to another product, open the launcher]}
  - {names: [Filter, funnel, filter alt], role: button, icon: funnel, purposes: [the funnel shape, click the cone with a spout, the three lines getting shorter, narrow down the results, show only matching rows]}
  - {names: [Adjust, sliders h, tune], role: button, icon: sliders-horizontal, purposes: [the lines with little knobs, click the equalizer, the three slider bars, change the display options, tweak the search parameters]}
  - {names: [Sort ascending, sort amount up, sort asc], role: button, icon: arrow-up-narrow-wide, opposite: Sort descending, purposes: [the up arrow beside growing bars, click the lines with a rising arrow, the staircase with an up arrow, put the smallest first, order names from A to Z]}
  - {names: [Sort descending, sort amount down, sort desc], role: button, icon: arrow-down-wide-narrow, opposite: Sort ascending, purposes: [the down arrow beside shrinking bars, click the lines with a falling arrow, the staircase with a down arrow, put the largest first, order names from Z to A]}
  Looking:
  - {names: [Search, magnifying glass], role: button, icon: search, purposes: [the magnifier, click the lens with a handle, the circle on a stick, find a customer, look up a keyword]}
  - {names: [Zoom in, search plus, magnifying glass plus], role: button, icon: zoom-in, opposite: Zoom out, purposes: [the magnifier with a plus, click the lens with a + inside, the loupe with a plus sign, make the picture bigger, look closer at the map]}
  - {names: [Zoom out, search minus, magnifying glass minus], role: button, icon: zoom-out, opposite: Zoom in, purposes: [the magnifier with a minus, click the lens with a dash inside, the loupe with a minus sign, make the picture smaller, see more of the diagram]}
  - {names: [Show, eye, visibility], role: button, icon: eye, opposite: Hide, purposes: [the open eye, click the eyeball, the almond shape with a pupil, reveal the password, view this record]}
  - {names: [Hide, eye slash, visibility off], role: button, icon: eye-off, opposite: Show, purposes: [the crossed-out eye, click the eye with a line through it, the closed eye, mask the password, make the layer invisible]}
things:
- noun: track
  actions: [Play, Download, Remove]
  columns:
    Title: [Slow Harbour, Paper Kites, Night Ferry, Amber Road, Low Tide, Glass Garden]
    Artist: [Ona Pell, The Marrows, Kito Vane, Dune Choir]
    Genre: [Folk, Jazz, Ambient, Pop]
- noun: slide
  actions: [Move up, Move down, Hide, Remove]
  columns:
    Title: [Welcome, Agenda, Market size, Roadmap, Team, Questions]
    Layout: [Title only, Two columns, Picture, Blank]
    Status: [Shown, Hidden, Draft]
