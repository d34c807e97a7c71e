# Model-written.
groups:
  Navigator:
  - {names: [Data, Browse rows], role: tab, icon: table, purposes: [see what is stored in this table, look at the records, view the contents as a grid, page through the entries]}
  - {names: [Structure, Schema], role: tab, purposes: [see the columns and their types, how is this table defined, inspect the field layout, check the table design]}
  - {names: [Indexes, Keys], role: tab, purposes: [see what speeds up lookups here, check for a b-tree on this column, manage the search accelerators, find which fields are indexed]}
  - {names: [Triggers, Table hooks], role: tab, purposes: [see what fires on insert, find code that runs when rows change, manage the automatic reactions, why does an update cause side effects]}
  - {names: [ER diagram, Relationships], role: tab, icon: network, purposes: [draw how the tables connect, see a map of the foreign keys, visualise the data model, show boxes and lines for the entities]}
  - {names: [Privileges, Grants], role: tab, icon: shield, purposes: [control who can read this table, give an analyst select rights, revoke write access, check what each role may do]}
  - {names: [Sessions, Process list], role: tab, purposes: [see who is connected right now, find what is holding the lock, list the active backends, check what other clients are running]}
  Query editor:
  - {names: [Run, Execute], role: button, icon: play, opposite: Cancel query, purposes: [send this statement to the server, get the results of my SQL, fire off the select, evaluate what I wrote]}
  - {names: [Cancel query, Stop], role: button, icon: square, opposite: Run, purposes: [abort the slow statement, this is taking too long, interrupt my select, give up waiting for results]}
  - {names: [Explain, Execution plan], role: button, purposes: [find out why this is slow, see whether it uses an index, show the optimiser's strategy, estimate the cost of the statement]}
  - {names: [Format SQL, Beautify], role: button, purposes: [tidy up my statement, indent the clauses neatly, make this one-liner readable, pretty print the query]}
  - {names: [Commit, Commit transaction], role: button, icon: check, opposite: Rollback, purposes: [make my changes permanent, finalise the pending writes, let other sessions see my updates, persist what I did]}
  - {names: [Rollback, Revert transaction], role: button, icon: undo-2, opposite: Commit, purposes: [throw away the pending writes, undo my uncommitted update, I forgot the where clause, put the data back as it was before I began]}
  - {names: [Query history, Recent statements], role: button, icon: history, purposes: [see what I ran earlier, find yesterday's select, bring back SQL I typed before, list my past commands]}
  Result grid:
  - {names: [Insert row, Add record], role: button, icon: plus, opposite: Delete row, purposes: [put a new entry in the table, append a blank line to fill in, create one more tuple, type in fresh data]}
  - {names: [Delete row, Remove record], role: button, icon: minus, opposite: Insert row, purposes: [get rid of this entry, erase the highlighted line, drop just this one tuple, this customer should not be in the table]}
  - {names: [Sort ascending, Order A to Z], role: item, icon: arrow-up-narrow-wide, opposite: Sort descending, purposes: [put the smallest first, arrange from low to high, show the oldest dates on top, list alphabetically]}
  - {names: [Sort descending, Order Z to A], role: item, icon: arrow-down-wide-narrow, opposite: Sort ascending, purposes: [put the largest first, arrange from high to low, show the newest dates on top, list in reverse alphabetical sequence]}
  - {names: [Set to NULL, Clear value], role: item, purposes: [blank out this cell, mark the field as missing, store nothing here, make this one unknown]}
  - {names: [Export results, Download CSV], role: button, icon: download, purposes: [get these rows as a spreadsheet, save the output to a file, take the answer into another tool, write the grid to disk]}
  Connection:
  - {names: [Host, Server address], role: input, purposes: [enter the machine to talk to, type the IP it runs on, say where the instance lives, put in the endpoint]}
  - {names: [Port, Port number], role: input, purposes: [enter the TCP number it listens on, change 5432 to something else, type the digits after the colon, set the listener's socket number]}
  - {names: [Username, Login], role: input, purposes: [enter the account to connect as, type who I am signing in as, use the admin identity, fill in the database user]}
  - {names: [Password, Secret], role: input, purposes: [type my passphrase, enter the hidden credential, supply what authenticates the account, fill in the masked box]}
  - {names: [Use SSL, Require TLS], role: checkbox, purposes: [encrypt the traffic, secure the link to the server, avoid sending data in the clear, protect it in transit]}
  - {names: [Test connection, Verify], role: button, purposes: [check that these details work, see if the server is reachable, try the credentials before saving, ping the database]}
  - {names: [Connect, Open connection], role: button, icon: plug, opposite: Disconnect, purposes: [log on to the server, start a session, attach to the database, get me into this instance]}
  - {names: [Disconnect, Close connection], role: button, icon: unplug, opposite: Connect, purposes: [log off the server, end my session, detach from the database, hang up on this instance]}
  Column definition:
  - {names: [Column name, Field name], role: input, purposes: [type what the attribute is called, enter its identifier, change the heading, write the label used in queries]}
  - {names: [Data type, Type], role: dropdown, purposes: [choose between text and integer, say what kind of values it holds, make it a timestamp, store it as a decimal]}
  - {names: [Default value, Default], role: input, purposes: [enter what is used when nothing is given, set the fallback, prefill new rows with zero, say what omitted inserts get]}
  - {names: [Not null, Required], role: checkbox, purposes: [forbid empty values, make the field mandatory, reject rows that leave it blank, insist it is always filled]}
  - {names: [Unique, No duplicates], role: checkbox, purposes: [stop two rows sharing a value, each email may appear only once, reject repeats, enforce distinct entries]}
  - {names: [Auto increment, Identity], role: checkbox, purposes: [number new rows by itself, generate sequential ids, count up on each insert, make it a serial]}
  Maintenance:
  - {names: [Back up, Dump database], role: item, opposite: Restore, purposes: [make a safety copy, snapshot everything before the migration, save the whole thing to an archive, protect against data loss]}
  - {names: [Restore, Load backup], role: item, opposite: Back up, purposes: [recover from last night's copy, bring the lost data back, rebuild from a snapshot, go back to the archived state]}
  - {names: [Create table, New table], role: item, opposite: Drop table, purposes: [define another relation, make somewhere to store orders, add an entity to the schema, set up a fresh set of columns]}
  - {names: [Drop table, Delete table], role: item, opposite: Create table, purposes: [remove it along with its definition, destroy this relation entirely, take this entity out of the schema, get rid of both structure and rows]}
  - {names: [Truncate, Empty table], role: item, purposes: [wipe all rows but keep the columns, clear out the contents, start over with no records, purge the data and leave the structure]}
  - {names: [Vacuum, Compact], role: item, purposes: [reclaim wasted disk space, clean up dead tuples, shrink the bloated files, defragment storage]}
  Preferences:
  - {names: [Auto-commit, Commit automatically], role: switch, purposes: [apply each statement straight away, skip manual transactions, make writes stick without confirming, stop holding changes as pending]}
  - {names: [Read-only mode, Safe mode], role: switch, purposes: [prevent accidental writes, let me look but not modify, block updates on production, allow selects and nothing else]}
  - {names: [Row limit, Max rows], role: input, purposes: [cap how many results come back, fetch no more than a thousand, set the size of the result set, stop loading millions of records]}
  - {names: [Statement timeout, Query timeout], role: input, purposes: [enter how long SQL may run, give up after thirty seconds, cut off runaways automatically, set the maximum wait]}
  - {names: [Autocomplete, Code completion], role: switch, purposes: [suggest table names as I type, turn off the popup hints, finish keywords for me, offer columns while writing]}
things:
- noun: table
  actions: [Browse, Export, Truncate, Drop]
  columns:
    Table: [customers, order_items, shipments, audit_events, price_lists, sessions, warehouses, refunds]
    Schema: [public, sales, staging, archive]
    Rows: ["312", "18,440", "902,115", "0"]
    Size: [48 kB, 12 MB, 340 MB, 2.1 GB]
- noun: connection
  actions: [Connect, Edit, Duplicate, Remove]
  columns:
    Name: [Orders primary, Orders replica, Local dev, Reporting, Staging, Legacy billing, Search cache, Sandbox]
    Host: [db1.example.com, replica.example.com, dev.example.com, dw.example.com]
    User: [app_rw, analyst, admin, readonly]
    Status: [Connected, Idle, Unreachable, Connecting]
