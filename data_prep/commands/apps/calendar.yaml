# Model-written.
groups:
  Navigation:
  - {names: [Today], role: button, purposes: [jump to the current date, bring me back to now, return to the present, show where we are right now]}
  - {names: [Next week, Next period], role: button, icon: chevron-right, opposite: Previous week, purposes: [go forward seven days, see what is coming after this, page into the future, advance the dates]}
  - {names: [Previous week, Previous period], role: button, icon: chevron-left, opposite: Next week, purposes: [go back seven days, see what happened before this, page into the past, rewind the dates]}
  - {names: [Day], role: tab, purposes: [see a single date hour by hour, focus on just 24 hours, switch to the daily layout, show one column only]}
  - {names: [Week], role: tab, purposes: [see Monday through Sunday, show seven days side by side, switch to the weekly layout, view seven columns]}
  - {names: [Month], role: tab, purposes: [see all of March at once, show the thirty-day grid, switch to the monthly layout, view it like a wall planner]}
  - {names: [Agenda, Schedule], role: tab, purposes: [list my upcoming appointments, show events as plain rows, give me a rundown without the grid, read my commitments in order]}
  Event:
  - {names: [New event, Create event], role: button, icon: calendar-plus, opposite: Delete event, purposes: [book a meeting, put something in my diary, add an appointment, pencil in lunch with Jo]}
  - {names: [Delete event, Cancel meeting], role: button, icon: trash-2, opposite: New event, purposes: [call it off, take this out of my diary, remove the appointment, it is not happening any more]}
  - {names: [Edit event], role: button, icon: pencil, purposes: [change the appointment details, fix what the entry says, update this booking, amend the meeting]}
  - {names: [Duplicate, Copy event], role: item, icon: copy, purposes: [make another one like this, clone the appointment, reuse these details for a second meeting, replicate the entry]}
  - {names: [Join meeting, Join call], role: button, icon: video, purposes: [dial in now, hop on the conference, enter the video room, it is starting so connect me]}
  - {names: [Email guests, Message attendees], role: button, icon: mail, purposes: [write to everyone invited, tell the participants I am late, send the group a note, contact the people coming]}
  Event details:
  - {names: [Title, Event name], role: input, purposes: [type what the meeting is called, enter a heading, say what the appointment is, label the entry]}
  - {names: [Start time, Starts], role: input, opposite: End time, purposes: [set when it begins, make it kick off at nine, enter the opening hour, say when people should arrive]}
  - {names: [End time, Ends], role: input, opposite: Start time, purposes: [set when it finishes, make it run until five, enter the closing hour, say when we wrap up]}
  - {names: [All day], role: checkbox, purposes: [block the entire date, it has no particular hour, make it last morning to night, drop the start and end times]}
  - {names: [Repeat, Recurrence], role: dropdown, icon: repeat, purposes: [make it happen every Tuesday, turn it into a series, set how often it occurs, have this come round yearly]}
  - {names: [Location, Where], role: input, icon: map-pin, purposes: [type the venue, enter the address we meet at, say which cafe, fill in the place]}
  - {names: [Reminder, Alert], role: dropdown, icon: bell, purposes: [warn me ten minutes before, nudge me ahead of time, make sure I do not forget, ping me when it is near]}
  Guests:
  - {names: [Add guests, Invite attendees], role: input, opposite: Remove guest, purposes: [type who should come, ask Priya to the meeting, include more people, enter the participants]}
  - {names: [Remove guest, Uninvite], role: button, icon: x, opposite: Add guests, purposes: [take him off the meeting, drop a participant, she need not come after all, withdraw the invitation]}
  - {names: [Find a time, Scheduling assistant], role: tab, purposes: [see when everyone is available, compare our diaries, look for a common gap, avoid clashes with the others]}
  - {names: [Rooms, Book a room], role: tab, purposes: [reserve a conference space, get us somewhere to sit, see which boardroom is empty, claim a meeting booth]}
  - {names: [Add video conferencing, Online meeting], role: button, purposes: [generate a call link, let people attend remotely, make it virtual, include dial-in details]}
  - {names: [Busy], role: radio, opposite: Free, purposes: [show me as unavailable, block this slot, stop others booking me then, mark the time as taken]}
  - {names: [Free, Available], role: radio, opposite: Busy, purposes: [let others book over this, do not block the slot, keep that time looking open, show I can still be reached then]}
  Invitation:
  - {names: [Accept, Going], role: button, icon: check, opposite: Decline, purposes: [I will be there, count me in, RSVP yes, confirm my attendance]}
  - {names: [Decline, Not going], role: button, icon: x, opposite: Accept, purposes: [I cannot make it, turn down the invite, RSVP no, send my regrets]}
  - {names: [Maybe, Tentative], role: button, purposes: [I am not sure I can come, answer without committing, say I might attend, give a provisional reply]}
  - {names: [Propose new time, Suggest another time], role: button, purposes: [ask to move it, see if Friday works instead, counter with a different slot, request a reschedule]}
  - {names: [Delegate, Forward invitation], role: item, purposes: [send someone in my place, have my deputy attend, hand the meeting to a colleague, pass the invite on]}
  My calendars:
  - {names: [Show calendar], role: item, icon: eye, opposite: Hide calendar, purposes: [display these events again, overlay the team entries, make this layer visible, bring its appointments back on the grid]}
  - {names: [Hide calendar], role: item, icon: eye-off, opposite: Show calendar, purposes: [stop displaying these events, declutter the grid, make this layer invisible, take its appointments out of sight]}
  - {names: [Share calendar, Sharing], role: item, purposes: [let my partner see my diary, give my assistant access, open my schedule to the team, grant viewing rights]}
  - {names: [Subscribe from URL, Add by link], role: item, purposes: [follow an iCal feed, get the football fixtures automatically, paste a webcal address, track an outside schedule]}
  - {names: [Import, Import ICS], role: item, opposite: Export, purposes: [load events from a file, bring in my old diary, migrate appointments to here, upload a saved schedule]}
  - {names: [Export, Export ICS], role: item, opposite: Import, purposes: [save my events to a file, back up my diary, take my appointments elsewhere, download the schedule]}
  Calendar settings:
  - {names: [Week starts on, First day of week], role: dropdown, purposes: [put Monday on the left, begin rows with Sunday, choose the leading weekday, change which column comes first]}
  - {names: [Working hours, Office hours], role: button, purposes: [tell people I do nine to five, stop meetings being booked in my evenings, set when I am on duty, define my shift]}
  - {names: [Time zone], role: dropdown, purposes: [show everything in Tokyo hours, set my UTC offset, I am traveling and the clock is off, use local hours]}
  - {names: [Show weekends], role: checkbox, purposes: [hide Saturday and Sunday, display only the five workdays, include my days off in the grid, bring Saturday back]}
  - {names: [Default duration, Default event length], role: dropdown, purposes: [make new meetings half an hour, set how long appointments usually last, stop everything being sixty minutes, choose the standard slot size]}
  - {names: [Time format, 24-hour clock], role: dropdown, purposes: [use AM and PM, switch to military style, write one in the afternoon as 13, change how hours are written]}
things:
- noun: event
  actions: [Edit, Delete, Accept, Decline, Join]
  columns:
    Event: [Sprint planning, Dentist, Lunch with Ana, Board review, Piano lesson, Hiring sync, Flight to Oslo, Parents evening]
    Date: [Mon 3 Mar, Tue 4 Mar, Thu 13 Mar, Fri 21 Mar, Sat 5 Apr]
    Time: ["9:00 AM", "11:30 AM", "2:00 PM", All day]
    Organizer: [Ana Birch, Kofi Mensar, Ruth Ellery, Tom Vasik]
- noun: room
  actions: [Book, View schedule, Release]
  columns:
    Room: [Aspen, Harbor, Lighthouse, Meadow, Orbit, Quarry, Summit, Willow]
    Capacity: ["4", "8", "12", "30"]
    Floor: [Ground, First, Second, Roof]
    Equipment: [Projector, Whiteboard, Video wall, Speakerphone]
