"""Draws the match and plays its effects. Nothing here changes the match.

The viewer's half is always at the bottom and in blue. So the view speaks of sides, not seats:
side 0 is the viewer's own, and side 1 the opponent's.
"""
