"""Runs a game in the browser, and saves the player's records and progress."""
