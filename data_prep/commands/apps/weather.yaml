# Model-written.
groups:
  Forecast:
  - {names: [Now, Current], role: tab, purposes: [see what it is like outside, check the temperature this minute, show present conditions, find out how warm it is]}
  - {names: [Hourly], role: tab, opposite: Daily, purposes: [see how this afternoon develops, check conditions at three o'clock, break today down by time, view the next few hours]}
  - {names: [Daily, 10 day], role: tab, opposite: Hourly, purposes: [see the week ahead, check next Thursday, view highs and lows for each date, get the longer outlook]}
  - {names: [Weekend], role: tab, purposes: [see Saturday and Sunday, check Sunday's barbecue weather, get the outlook for my days off, find out if Saturday is dry]}
  - {names: [Previous day], role: button, icon: chevron-left, opposite: Next day, purposes: [go back one date, see the day before, step to an earlier forecast, return from Friday to Thursday]}
  - {names: [Next day], role: button, icon: chevron-right, opposite: Previous day, purposes: [go forward one date, see the day after, step to a later forecast, move on to tomorrow]}
  - {names: [History, Past weather], role: link, purposes: [see how much it rained last month, look up an earlier date, check last winter's readings, view recorded observations]}
  - {names: [Averages, Climate], role: link, purposes: [see what May is usually like, find the typical rainfall, check the normal temperatures, learn the warmest month to visit]}
  - {names: [Refresh], role: button, icon: refresh-cw, purposes: [get the latest readings, update the forecast, reload the stale data, fetch new conditions]}
  Details:
  - {names: [Precipitation, Rain], role: tab, icon: cloud-rain, purposes: [see if I need an umbrella, check the chance of showers, find out how wet it will be, view expected millimetres]}
  - {names: [Wind], role: tab, icon: wind, purposes: [see how strong the gusts are, check which way it blows, find out if it is breezy, get conditions for flying a kite]}
  - {names: [Humidity], role: tab, icon: droplets, purposes: [see how muggy it is, check the moisture in the air, find the dew point, know if it will feel sticky]}
  - {names: [UV index], role: tab, icon: sun, purposes: [see if I need sunscreen, check the risk of burning, find how strong the sun is, know when to stay in the shade]}
  - {names: [Air quality], role: tab, purposes: [see the pollution level, check for smog, find out about smoke and particles, know if it is safe to breathe]}
  - {names: [Pollen], role: tab, icon: flower, purposes: [check my hay fever risk, see the grass and tree counts, get the allergy outlook, know if I will be sneezing]}
  - {names: [Pressure], role: tab, icon: gauge, purposes: [read the barometer, see the millibars, check if a low is coming, view the hectopascal trend]}
  - {names: [Visibility], role: tab, purposes: [see how foggy it is, check how far I can see, find out about mist on the roads, know if the view is clear]}
  - {names: [Feels like], role: tab, purposes: [see the wind chill, check the apparent temperature, get the heat index, know how cold it really seems]}
  - {names: [Sunrise], role: link, icon: sunrise, opposite: Sunset, purposes: [see when it gets light, find the time of dawn, check when the sun comes up, know when daylight begins]}
  - {names: [Sunset], role: link, icon: sunset, opposite: Sunrise, purposes: [see when it gets dark, find the time of dusk, check when the sun goes down, know when daylight ends]}
  - {names: [Tides], role: link, icon: waves, purposes: [see when high water is, check when the sea goes out, get the harbour water levels, time a walk on the sands]}
  - {names: [Snow report], role: link, icon: snowflake, purposes: [check the ski conditions, see the depth on the slopes, find fresh powder, view the mountain snowfall]}
  Map:
  - {names: [Radar], role: tab, icon: radar, purposes: [see where it is raining on a map, track the approaching storm, watch the showers move, locate the nearest downpour]}
  - {names: [Satellite], role: tab, icon: satellite, purposes: [see the clouds from space, view orbital pictures, look at the cloud cover from above, show the infrared imagery]}
  - {names: [Play], role: button, icon: play, opposite: Pause, purposes: [animate the map, run the radar loop, set the frames moving, start the time-lapse]}
  - {names: [Pause], role: button, icon: pause, opposite: Play, purposes: [freeze the map, stop the radar loop, hold on this frame, halt the time-lapse]}
  - {names: [Zoom in], role: button, icon: plus, opposite: Zoom out, purposes: [look closer at my town, magnify the map, see street-level detail, focus on a smaller area]}
  - {names: [Zoom out], role: button, icon: minus, opposite: Zoom in, purposes: [see the whole country, pull the map back, get a wider view, cover a larger area]}
  - {names: [Layers], role: button, icon: layers, purposes: [choose what the map shows, overlay lightning strikes, add isobars to the view, pick a different overlay]}
  Places:
  - {names: [Search, City or postcode], role: input, icon: search, purposes: [look up the weather in Lisbon, find another town, type a place name, enter my zip code]}
  - {names: [Use my location], role: button, icon: locate, purposes: [get the forecast where I am, find me by GPS, show conditions right here, detect my position]}
  - {names: [Add, Save place], role: button, icon: star, opposite: Remove, purposes: [keep this city in my list, bookmark this town, follow my parents' village, put this among my favourites]}
  - {names: [Remove], role: button, icon: trash-2, opposite: Add, purposes: [delete this city from my list, forget this town, stop following the holiday spot, take this out of my favourites]}
  - {names: [Set as default, Make home], role: item, icon: house, purposes: [always open on this city, make this my main place, show this town first, use this location at startup]}
  Alerts and units:
  - {names: [Warnings, Alerts], role: link, icon: triangle-alert, purposes: [see official storm notices, check for flood advisories, read about dangerous conditions, find out if a gale is declared]}
  - {names: [Rain notifications], role: switch, icon: bell, purposes: [tell me before it starts pouring, ping me about coming showers, warn me to bring the washing in, stop the drizzle messages]}
  - {names: [Morning summary], role: switch, purposes: [send me the forecast when I wake, get a daily briefing, message me the outlook at seven, stop the breakfast update]}
  - {names: [Celsius, °C], role: radio, opposite: Fahrenheit, purposes: [show temperatures in centigrade, use metric degrees, use the scale that freezes at zero, switch to European degrees]}
  - {names: [Fahrenheit, °F], role: radio, opposite: Celsius, purposes: [show temperatures the American way, use imperial degrees, use the scale that freezes at 32, switch to US degrees]}
  - {names: [Wind units], role: dropdown, purposes: [show gusts in knots, use miles per hour, switch to the Beaufort scale, change how speed is measured]}
  - {names: [Data source, Model], role: dropdown, purposes: [choose who supplies the forecast, switch to another provider, use a different prediction service, pick the national weather office]}
  - {names: [Report conditions], role: button, purposes: [say it is actually hailing here, submit my own observation, correct a wrong reading, tell them what I see outside]}
things:
- noun: place
  actions: [View, Set as default, Remove]
  columns:
    Place: [Lisbon, Oslo, Nairobi, Osaka, Halifax, Cusco, Perth]
    Conditions: [Sunny, Overcast, Showers, Snow]
    Temperature: [2°, 11°, 19°, 31°]
- noun: warning
  actions: [Details, Share, Dismiss]
  columns:
    Warning: [High winds, Flash flood, Dense fog, Extreme heat, Black ice, Thunderstorms]
    Area: [North coast, River valley, Uplands, City centre]
    Level: [Yellow, Amber, Red]
