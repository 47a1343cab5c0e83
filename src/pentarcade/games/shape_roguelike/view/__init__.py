"""Draws the match and plays its effects. Nothing here changes the match."""
