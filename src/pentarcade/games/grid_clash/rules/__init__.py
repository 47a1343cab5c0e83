"""The rules: plain data in, events out. They know no pixel, key or clock."""
