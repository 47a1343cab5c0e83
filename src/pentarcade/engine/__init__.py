"""The engine. It runs in the browser and on the desktop, using only the standard library."""
