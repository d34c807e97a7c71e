# Model-written.
groups:
  Navigation:
  - {names: [Explore, Nearby], role: tab, icon: compass, purposes: [what is around here, discover the neighborhood, browse local spots, find something close to do]}
  - {names: [Saved, Your places], role: tab, icon: bookmark, purposes: [see the spots I starred, open my lists, show my bookmarked locations, where are my favorites]}
  - {names: [Timeline, Location history], role: link, icon: history, purposes: [where was I last Tuesday, retrace my movements, see everywhere I have been, review past visits]}
  - {names: [Offline maps], role: link, icon: download, purposes: [use it with no signal, download this area, get around abroad without data, keep the city on my phone]}
  - {names: [Location sharing, Share my location], role: link, purposes: [let my family see where I am, broadcast my position, have a friend follow me live, send my whereabouts]}
  - {names: [Add a missing place], role: link, purposes: [put my shop on the map, this cafe is not listed, submit a new business, contribute an unlisted spot]}
  Map controls:
  - {names: [Zoom in], role: button, icon: plus, opposite: Zoom out, purposes: [get closer, see the small streets, magnify this block, show more detail]}
  - {names: [Zoom out], role: button, icon: minus, opposite: Zoom in, purposes: [pull back, see the whole region, show a wider area, look from higher up]}
  - {names: [My location, Recenter], role: button, icon: locate-fixed, purposes: [where am I, jump to the blue dot, find my position, bring the view back to me]}
  - {names: [Compass, Reset north], role: button, purposes: [straighten the map, undo the rotation, put it the right way up, fix the orientation]}
  - {names: [Street view], role: button, icon: person-standing, purposes: [look around at ground level, see the building from the sidewalk, open the panorama, drop the little man]}
  - {names: [Measure distance], role: item, icon: ruler, purposes: [how far apart are these points, use the ruler, get the length as the crow flies, count the meters across]}
  - {names: [Drop a pin], role: item, icon: map-pin, purposes: [mark this exact spot, place a marker, flag these coordinates, put a point here]}
  Layers:
  - {names: [Satellite, Aerial], role: radio, opposite: Default map, purposes: [see real photos from above, show imagery from space, look at the rooftops, switch to the earth picture]}
  - {names: [Default map, Standard], role: radio, opposite: Satellite, purposes: [go back to the plain drawing, turn off the imagery, show the ordinary road style, use the regular look]}
  - {names: [Terrain, Topographic], role: radio, icon: mountain, purposes: [show the hills, see elevation, display contour lines, how steep is it]}
  - {names: [Traffic], role: switch, purposes: [show the jams, how congested are the roads, see where cars are backed up, color roads by speed]}
  - {names: [3D buildings], role: switch, purposes: [show the skyline with depth, raise the towers, see how tall things are, model the city blocks]}
  Directions:
  - {names: [Starting point, From], role: input, opposite: Destination, purposes: [type where I set off, enter my origin, say where the trip begins, leave from my office]}
  - {names: [Destination, To], role: input, opposite: Starting point, purposes: [type where I am going, enter the address to reach, say where the trip ends, set my target]}
  - {names: [Reverse route, Swap], role: button, icon: arrow-up-down, purposes: [show the way back, flip start and end, go the opposite direction, plan the return journey]}
  - {names: [Add stop, Add waypoint], role: button, icon: circle-plus, opposite: Remove stop, purposes: [swing by the pharmacy on the way, include a detour, go via another place, pick someone up en route]}
  - {names: [Remove stop], role: button, icon: x, opposite: Add stop, purposes: [skip the pharmacy after all, drop the detour, take out that waypoint, go straight there instead]}
  - {names: [Driving, Car], role: tab, icon: car, purposes: [I will be behind the wheel, get the road route, how long by automobile, go in my own vehicle]}
  - {names: [Walking], role: tab, icon: footprints, purposes: [go on foot, get the pedestrian route, how long is the stroll, use sidewalks and paths]}
  - {names: [Public transit, Transit], role: tab, icon: bus, purposes: [take the bus, get there by train, which subway do I catch, use the tram]}
  - {names: [Cycling, Bike], role: tab, icon: bike, purposes: [go by bicycle, pedal there, use the cycle lanes, ride over on two wheels]}
  - {names: [Arrive by], role: input, purposes: [I must be there at nine, set my deadline, work back from my appointment, enter when I need to get in]}
  Guidance:
  - {names: [Start navigation, Go], role: button, icon: navigation, opposite: End navigation, purposes: [guide me there, begin turn by turn, let us hit the road, lead the way]}
  - {names: [End navigation, Exit], role: button, opposite: Start navigation, purposes: [stop guiding me, I know the way from here, quit turn by turn, I have arrived]}
  - {names: [Mute voice], role: button, icon: volume-x, opposite: Unmute voice, purposes: [stop talking to me, silence the spoken turns, guide me quietly, no more announcements]}
  - {names: [Unmute voice], role: button, icon: volume-2, opposite: Mute voice, purposes: [say the turns aloud, talk to me again, bring back spoken instructions, I want to hear the announcements]}
  - {names: [Report incident], role: button, icon: triangle-alert, purposes: [warn others of a crash, flag roadworks, there is debris in the lane, tell drivers about a hazard]}
  - {names: [Share ETA, Share trip progress], role: button, purposes: [tell them when I will get there, send my arrival time, let her know how far off I am, text how long I will be]}
  Place:
  - {names: [Directions, Get directions], role: button, icon: route, purposes: [how do I get there, plan a route to it, show me the way, work out the journey]}
  - {names: [Call], role: button, icon: phone, purposes: [ring the restaurant, phone this business, dial their number, speak to the shop]}
  - {names: [Opening hours, Hours], role: button, purposes: [when do they close, is it open on Sunday, check the business times, can I still go tonight]}
  - {names: [Reviews], role: tab, purposes: [is this place any good, read what visitors say, see the ratings, check people's opinions]}
  - {names: [Save place], role: button, opposite: Unsave place, purposes: [bookmark this spot, remember this cafe, add it to my list, star the location]}
  - {names: [Unsave place], role: button, opposite: Save place, purposes: [drop the bookmark, forget this cafe, take it off my list, unstar the location]}
  Route settings:
  - {names: [Avoid tolls], role: switch, purposes: [I do not want to pay for roads, keep to free routes, skip the turnpike fees, no charged bridges]}
  - {names: [Avoid highways, Avoid motorways], role: switch, purposes: [take the back roads, stay off the freeway, keep me from the interstate, use slower country lanes]}
  - {names: [Avoid ferries], role: switch, purposes: [no boats, stay on land, skip water crossings, I get seasick]}
  - {names: [Wheelchair accessible], role: switch, purposes: [find step-free routes, I cannot use stairs, prefer elevators and ramps, suit limited mobility]}
  - {names: [Distance units], role: dropdown, purposes: [switch to kilometers, use miles, go metric, show feet instead of meters]}
  - {names: [Home address, Set home], role: input, purposes: [enter where I live, I moved house, type my own street, store my residence]}
things:
- noun: place
  actions: [Directions, Save, Call, Share]
  columns:
    Place: [Juniper Bakery, Riverside Library, Halcyon Park, Eastgate Garage, Marlin Pool, Tin Roof Diner, Corvid Museum, Elm Pharmacy]
    Distance: [200 m, 0.8 km, 2.4 km, 11 km]
    Rating: ["3.9", "4.2", "4.6", "4.9"]
    Hours: [Open now, Closes soon, Closed, Open 24 hours]
- noun: route
  actions: [Start, Preview, Send to phone]
  columns:
    Route: [Via Ring Road, Via Harbor Bridge, Via Mill Lane, Via Coast Highway, Via Tunnel, Via Station Street, Via Hill Pass, Via Canal Path]
    Time: [14 min, 22 min, 47 min, 1 h 10 min]
    Length: [5 km, 12 km, 31 km, 68 km]
    Traffic: [Light, Moderate, Heavy, Road closed]
