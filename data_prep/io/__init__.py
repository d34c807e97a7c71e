"""Files, text, tables, XML and TFRecords. Nothing in here knows what a screen is."""
