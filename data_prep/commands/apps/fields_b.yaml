# Model-written.
groups:
  Ranges:
  - {names: [From], role: input, opposite: To, purposes: [enter where the trip begins, set the earliest date to include, type the departure city, give the start of the range, choose the account the money leaves]}
  - {names: [To], role: input, opposite: From, purposes: [enter where the trip ends, set the latest date to include, type the arrival city, give the end of the range, choose the account the money reaches]}
  - {names: [Start date, Start], role: input, opposite: End date, purposes: [set the first day, say when the project begins, pick the day my leave begins, enter when the sale opens, choose the beginning of the period]}
  - {names: [End date, End], role: input, opposite: Start date, purposes: [set the last day, say when the project finishes, pick the day my leave is over, enter when the sale closes, choose the close of the period]}
  - {names: [Start time], role: input, opposite: End time, purposes: [begin the meeting at nine, set the hour it opens, enter when my shift begins, move the kickoff earlier, type the opening hour]}
  - {names: [End time], role: input, opposite: Start time, purposes: [finish the meeting at five, set the hour it closes, enter when my shift is over, make the event run later, type the closing hour]}
  - {names: [Min, Minimum], role: input, opposite: Max, purposes: [set the lowest allowed value, enter the lower bound, hide anything under 10, give the smallest price, require at least two]}
  - {names: [Max, Maximum], role: input, opposite: Min, purposes: [set the highest allowed value, enter the upper bound, hide anything over 100, cap the price, allow at most five]}
  - {names: [Source], role: dropdown, opposite: Destination, purposes: [choose where the data comes from, pick the folder to copy out of, select the original language, set the branch with my changes, give the origin of the traffic]}
  - {names: [Destination, Target], role: dropdown, opposite: Source, purposes: [choose where the data goes, pick the folder to copy into, select the language to translate into, set the branch to merge into, say where backups are written]}
  Time:
  - {names: [Date], role: input, purposes: [pick the day it happened, enter 3 March, choose the day of the visit, set the day on the invoice, change it to yesterday]}
  - {names: [Due date, Deadline], role: input, purposes: [set when it must be finished, say when payment is owed, give the task until Friday, pick the hand-in day, push back the cutoff]}
  - {names: [Duration], role: input, purposes: [set how long it lasts, make the meeting 30 minutes, enter the hours spent, give the length of the clip, say how many days it runs]}
  - {names: [Frequency, Interval, Repeat], role: dropdown, purposes: [choose how often it runs, make it weekly, check every five minutes, set the gap between backups, get the digest daily]}
  - {names: [Period, Time range], role: dropdown, purposes: [show the last 30 days, look at this quarter, limit the chart to the past hour, change the reporting window, see the whole year]}
  - {names: [Time zone], role: dropdown, purposes: [show times in UTC, set my local offset, use Tokyo time, fix clocks being an hour off, choose the region for the clock]}
  - {names: [Timeout], role: input, purposes: [set how long to wait, give up after 30 seconds, allow slow requests more time, enter the idle limit, say when a connection is dropped]}
  - {names: [All day], role: checkbox, purposes: [make the event last the whole date, drop the start and end hours, block out morning to night, mark it as a full-day event, book it without a time]}
  Size and position:
  - {names: [Width], role: input, opposite: Height, purposes: [set how wide it is, enter the pixels across, make the column narrower, give the horizontal size, make the image broader]}
  - {names: [Height], role: input, opposite: Width, purposes: [set how tall it is, enter the pixels top to bottom, make the row shorter, give the vertical size, make the banner taller]}
  - {names: [Weight], role: input, purposes: [enter how heavy the parcel is, type the kilograms, give the mass, record 70 kilos, fill in the pounds and ounces]}
  - {names: [Latitude], role: input, opposite: Longitude, purposes: [enter the degrees north, type the north-south coordinate, give the distance from the equator, set how far south it is, fill in the first GPS number]}
  - {names: [Longitude], role: input, opposite: Latitude, purposes: [enter the degrees east, type the east-west coordinate, give the distance from the meridian, set how far west it is, fill in the second GPS number]}
  - {names: [Color], role: input, purposes: [make the label green, enter a hex shade, pick the line's hue, choose the tint of the marker, paint the calendar blue]}
  - {names: [Font], role: dropdown, purposes: [change the typeface, use a serif, pick monospaced letters, choose the lettering style, set the text in another face]}
  - {names: [Font size], role: dropdown, purposes: [make the letters bigger, set the text to 12 point, shrink the type, enlarge the heading text, choose how large words appear]}
  - {names: [Opacity], role: slider, purposes: [make the layer see-through, fade the overlay, set the transparency, make the fill fully solid, let the background show through]}
  Connection:
  - {names: [Host, Server], role: input, purposes: [enter the machine to connect to, type the database's domain name, give the IP of the mail relay, point it at another machine, fill in the remote computer's name]}
  - {names: [Port], role: input, purposes: [enter the number it listens on, change 80 to 8080, type the TCP number, connect on 5432, give the number after the colon]}
  - {names: [URL, Endpoint], role: input, purposes: [paste the web address, enter the link to call, say where the webhook posts, type the feed's address, give the API's location]}
  - {names: [Path, Directory], role: input, purposes: [enter where the files are kept, type the folder location, set the place on disk, point to the log folder, give the mount location]}
  - {names: [Protocol], role: dropdown, purposes: [choose TCP or UDP, switch to HTTPS, pick how to connect, use IMAP for mail, select the transport]}
  - {names: [Method], role: dropdown, purposes: [choose GET or POST, pick the HTTP verb, send it as a PUT, select how it is calculated, choose the technique to use]}
  - {names: [Database], role: input, purposes: [name the schema to connect to, enter which data store to use, type the catalogue holding my tables, pick the DB to query, say where the tables live]}
  - {names: [Proxy], role: input, purposes: [route requests through another server, enter the company gateway, set the intermediary address, send traffic via a relay, give the SOCKS address]}
  - {names: [Use SSL, TLS], role: checkbox, purposes: [encrypt the connection, require a secure link, connect over HTTPS, protect traffic with a certificate, stop sending in plain text]}
  Data:
  - {names: [Key], role: input, opposite: Value, purposes: [name the variable, enter the header's name, type the left side of the pair, give the property name, say which setting this is]}
  - {names: [Value], role: input, opposite: Key, purposes: [enter what the variable holds, type the header's content, fill in the right side of the pair, give the number to compare with, set what the property equals]}
  - {names: [Prefix], role: input, opposite: Suffix, purposes: [add text before each number, start every name with INV, enter the leading characters, put a symbol in front, match keys beginning with this]}
  - {names: [Suffix], role: input, opposite: Prefix, purposes: [add text after each number, end every name with old, enter the trailing characters, put a unit at the end, match files ending in this]}
  - {names: [Search, Query], role: input, purposes: [type what I am looking for, enter a keyword, look up an order number, find a user by name, write the terms to match]}
  - {names: [Replace with], role: input, purposes: [type the substitute word, enter the new text for matches, say what it should become, give the corrected spelling, fill in what goes there instead]}
  - {names: [Include], role: input, opposite: Exclude, purposes: [list the files to cover, limit it to these folders, enter patterns to keep, name the hosts to take in, say what must be counted]}
  - {names: [Exclude], role: input, opposite: Include, purposes: [list the files to skip, leave out these folders, enter patterns to ignore, name the hosts to omit, say what must not be counted]}
  - {names: [Format], role: dropdown, purposes: [choose CSV or JSON, pick the file type, save it as PNG, select the kind of output, change how dates are written]}
  - {names: [Delimiter, Separator], role: dropdown, purposes: [split columns on semicolons, use tabs between fields, choose the character between values, say the file uses commas, set what divides the cells]}
  - {names: [Encoding, Charset], role: dropdown, purposes: [read the file as UTF-8, fix garbled accents, choose the character set, switch to Latin-1, pick the code page]}
  - {names: [Version], role: dropdown, purposes: [choose which release to use, switch the docs to 2.1, pick an older edition, select the runtime release, say which build has the bug]}
  Listing:
  - {names: [Sort by, Order by], role: dropdown, purposes: [list the newest first, arrange results by price, put names in alphabetical order, rank by rating, choose the column that sets the order]}
  - {names: [Group by], role: dropdown, purposes: [bucket the tasks by owner, total the sales per month, cluster rows by status, break the chart down by country, gather files by type]}
  - {names: [Per page, Page size], role: dropdown, purposes: [show 50 rows at a time, list more results at once, change how many entries appear, display only ten items, make the table longer]}
  - {names: [Language], role: dropdown, purposes: [switch the interface to French, read the site in German, choose my locale, put the menus in English, pick the tongue I speak]}
  - {names: [Theme], role: dropdown, purposes: [switch to dark mode, change the colour scheme, pick a lighter look, choose another skin, match the system appearance]}
  Flags:
  - {names: [Enabled, Active], role: checkbox, purposes: [switch this rule on, keep the account usable, turn the webhook off for now, let the job run, put the entry into effect]}
  - {names: [Required], role: checkbox, purposes: [make the question mandatory, stop people leaving it blank, force an answer, make the field optional again, insist on a value]}
  - {names: [Default, Primary], role: checkbox, purposes: [use this address unless I say otherwise, make this my main card, preselect this option, set it as the usual printer, prefer this one automatically]}
  - {names: [Read only], role: checkbox, purposes: [prevent changes to it, allow viewing but not editing, block writes to the share, protect the field from edits, mount the disk without write access]}
  - {names: [Public], role: radio, opposite: Private, purposes: [let anyone see it, open the project to the world, make the list visible to all, allow access without login, show my profile to everybody]}
  - {names: [Private], role: radio, opposite: Public, purposes: [keep it to myself, restrict the project to invited people, hide the list from others, require access to view it, keep strangers off my profile]}
  - {names: [Match case, Case sensitive], role: checkbox, purposes: [tell capitals from small letters, find Apple but not apple, respect upper and lower case, match the exact capitalisation, stop ignoring capitals]}
  - {names: [Overwrite], role: checkbox, purposes: [replace files that already exist, write over the old records, let the import clobber duplicates, save on top of the earlier copy, discard the existing values]}
  - {names: [Notify me], role: checkbox, purposes: [email me when it finishes, alert me about replies, tell me when it is in stock, send me updates, let me know of changes]}
things:
- noun: connection
  actions: [Test, Edit, Remove]
  columns:
    Name: [Orders store, Mail relay, Report replica, File share, Search cluster, Staging cache]
    Host: [db.example.com, mail.example.com, files.example.com]
    Port: ["5432", "587", "443", "22"]
- noun: variable
  actions: [Edit, Copy, Delete]
  columns:
    Key: [LOG_LEVEL, REGION, PAGE_SIZE, SITE_NAME, RETRY_COUNT, CACHE_TTL]
    Scope: [Production, Staging, Development]
    Updated: [Today, Last week, 9 May]
