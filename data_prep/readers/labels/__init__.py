"""Commands that users wrote for their own screens: a table, or JSON with a screen per line."""
