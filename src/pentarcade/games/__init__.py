"""The games that ship with Pentarcade. A folder here is a registered game."""
