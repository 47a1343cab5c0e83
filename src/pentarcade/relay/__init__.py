"""Passes messages between the pages in a room. It knows no game and stores nothing."""
