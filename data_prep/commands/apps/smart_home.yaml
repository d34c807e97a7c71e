# Model-written.
groups:
  Navigation:
  - {names: [Rooms, Areas], role: tab, icon: house, purposes: [see what is in the kitchen, browse by part of the house, go to the bedroom's gadgets, view things by location]}
  - {names: [Scenes, Moods], role: tab, icon: sparkles, purposes: [set up movie night in one tap, pick a saved ambience, apply a preset to several lamps, choose the dinner look]}
  - {names: [Automations, Routines], role: tab, icon: workflow, purposes: [make things happen by themselves, run something at sunset, edit my if-then rules, have the house react when I arrive]}
  - {names: [Energy, Power usage], role: tab, icon: zap, purposes: [see how much electricity we use, what is driving up the bill, check solar output, show kilowatt hours]}
  - {names: [Cameras, Live view], role: tab, icon: cctv, purposes: [see who is on the porch, watch the garden feed, look in on the baby, check the driveway]}
  - {names: [Activity, Event history], role: tab, icon: history, purposes: [when was the door last opened, see what happened while I was out, review the sensor log, who came home at noon]}
  Lights:
  - {names: [All lights on, Turn on lights], role: button, icon: lightbulb, opposite: All lights off, purposes: [it is dark in here, illuminate the whole house, switch every lamp on, I cannot see a thing]}
  - {names: [All lights off, Turn off lights], role: button, icon: lightbulb-off, opposite: All lights on, purposes: [make the house dark, kill every lamp, put the bulbs out for bed, black everything out]}
  - {names: [Brightness, Dimmer], role: slider, icon: sun, purposes: [make the lamp softer, set the bulb to half, it is too glaring, get a stronger glow]}
  - {names: [Color, Hue], role: slider, icon: palette, purposes: [make the lamp purple, tint the room red, pick a shade for the bulb, go from green to pink]}
  - {names: [White tone, Color temperature], role: slider, purposes: [get a cosy candle-like glow, use crisp daylight for reading, set the kelvin, make the bulb less yellow]}
  - {names: [Open blinds, Raise shades], role: button, icon: blinds, opposite: Close blinds, purposes: [let the sun in, uncover the windows, I want to see outside, draw back the curtains]}
  - {names: [Close blinds, Lower shades], role: button, opposite: Open blinds, purposes: [keep the sun out, cover the windows, stop neighbours looking in, pull the curtains shut]}
  Thermostat:
  - {names: [Warmer, Increase temperature], role: button, icon: plus, opposite: Cooler, purposes: [I am cold, bump it up a degree, it is chilly in here, raise the setpoint]}
  - {names: [Cooler, Decrease temperature], role: button, icon: minus, opposite: Warmer, purposes: [I am too hot, knock it down a degree, it is sweltering in here, lower the setpoint]}
  - {names: [Heat, Heating mode], role: radio, icon: flame, opposite: Air conditioning, purposes: [run the furnace, switch the system to winter, use the boiler, get the radiators going]}
  - {names: [Air conditioning, Cooling mode], role: radio, icon: snowflake, opposite: Heat, purposes: [run the AC, switch the system to summer, use the chiller, blow cold through the vents]}
  - {names: [Eco, Energy saver], role: switch, icon: leaf, purposes: [use less gas, keep the bills down, run it economically, go for the green setting]}
  - {names: [Fan speed, Airflow], role: dropdown, icon: fan, purposes: [make it blow harder, get a gentler breeze, slow the noisy blower, choose how fast it circulates]}
  - {names: [Target humidity, Moisture level], role: slider, icon: droplets, purposes: [the air is too dry, make it less damp, set it to forty percent RH, cut the mugginess]}
  Security:
  - {names: [Arm, Arm alarm], role: button, icon: shield-check, opposite: Disarm, purposes: [guard the house while we are out, set the burglar system, start watching for intruders, activate protection]}
  - {names: [Disarm, Turn off alarm], role: button, icon: shield-off, opposite: Arm, purposes: [we are home so stand down, deactivate the burglar system, stop watching for intruders, let me walk in without setting it off]}
  - {names: [Lock door, Lock], role: button, icon: lock, opposite: Unlock door, purposes: [bolt the front entrance, secure the way in, throw the deadbolt, make sure nobody can walk in]}
  - {names: [Unlock door, Unlock], role: button, icon: lock-open, opposite: Lock door, purposes: [let the visitor in, release the deadbolt, I forgot my keys, buzz the cleaner through]}
  - {names: [Sound siren, Panic], role: button, icon: siren, purposes: [scare off the intruder, make a loud noise now, someone is breaking in, set off the horn]}
  - {names: [Talk, Intercom], role: button, icon: mic, purposes: [speak to the courier outside, answer the doorbell by voice, say something through the camera, tell the visitor to wait]}
  - {names: [Guest code, Temporary PIN], role: button, icon: key, purposes: [give the dog walker a way in this week, make keypad digits for a friend, issue short-term entry, create a key that expires]}
  Appliances:
  - {names: [Start cleaning, Vacuum now], role: button, icon: play, opposite: Return to dock, purposes: [send the robot out, hoover the floors, sweep up the crumbs, get the carpets done]}
  - {names: [Return to dock, Go charge], role: button, icon: battery-charging, opposite: Start cleaning, purposes: [send the robot home, park the hoover, put it back on its base, let it top up its battery]}
  - {names: [No-go zones, Restricted areas], role: button, purposes: [keep the robot away from the pet bowls, draw a virtual wall, make it avoid the rug, fence off part of the map]}
  - {names: [Water garden, Run sprinklers], role: button, icon: droplet, opposite: Rain delay, purposes: [give the lawn a drink, irrigate the beds, the plants look thirsty, soak the grass]}
  - {names: [Rain delay, Skip watering], role: button, icon: cloud-rain, opposite: Water garden, purposes: [hold off irrigation for a few days, the lawn is wet enough, pause the sprinklers for the storm, do not soak the grass today]}
  New automation:
  - {names: [Automation name, Routine name], role: input, purposes: [type what to call this rule, label it good morning, give it a title, enter how it appears in the list]}
  - {names: [Trigger, When], role: dropdown, purposes: [choose what sets it off, start on motion, fire at sunrise, pick the event that begins it]}
  - {names: [Condition, Only if], role: dropdown, purposes: [run it just when someone is home, add a requirement, skip it unless it is dark, limit the circumstances]}
  - {names: [Action, Then], role: dropdown, purposes: [choose what should happen, pick the result, say what the devices do, select the effect of the rule]}
  - {names: [Delay, Wait], role: input, purposes: [enter the minutes before it acts, pause between steps, hold off thirty seconds, leave a gap first]}
  - {names: [Repeat on, Days], role: dropdown, purposes: [run it on weekdays, choose Saturday and Sunday, pick which mornings it applies, leave out Mondays]}
  Home settings:
  - {names: [Add device, Pair accessory], role: button, icon: plus, opposite: Remove device, purposes: [set up my new bulb, connect a gadget I bought, link another sensor, install a smart plug]}
  - {names: [Remove device, Unpair accessory], role: button, opposite: Add device, purposes: [forget this bulb, I sold that gadget, disconnect the sensor for good, delete the broken plug]}
  - {names: [Household members, Family], role: link, icon: users, purposes: [let my partner control things, invite a flatmate, see who can run the house, take my old lodger off]}
  - {names: [Geofencing, Presence detection], role: switch, purposes: [use my phone's location to know I am home, notice when everyone has left, sense when I am nearby, stop tracking where I am]}
  - {names: [Motion sensitivity, Detection level], role: slider, purposes: [stop the cat causing alerts, pick up smaller movements, get fewer false alarms, make the sensor less jumpy]}
  - {names: [Vacation mode, Simulate occupancy], role: switch, icon: plane, purposes: [make it look like we are in, we are away for two weeks, flick lamps at random while we travel, put the house on holiday]}
things:
- noun: device
  actions: [Turn on, Turn off, Rename, Remove]
  columns:
    Device: [Reading lamp, Front door lock, Hall thermostat, Porch camera, Kettle plug, Leak sensor, Ceiling fan, Robot vacuum]
    Room: [Living room, Kitchen, Bedroom, Hallway, Garage]
    State: ["On", "Off", Standby, Unreachable]
    Battery: [9%, 46%, 88%, Mains]
- noun: routine
  actions: [Run now, Edit, Disable, Delete]
  columns:
    Routine: [Good morning, Leaving home, Movie night, Bedtime, Porch at dusk, School run, Frost guard, Welcome back]
    Trigger: [Sunset, Motion, Voice, Door opens]
    Days: [Every day, Weekdays, Weekends, Fridays]
    Last run: [1 hour ago, This morning, Yesterday, Never]
