"""Turns a match and its events into pictures, effects and sound, for one seat.

That seat's half is always at the bottom and in blue. So the view speaks of sides, not seats:
side 0 is the viewer's own, and side 1 the opponent's.
"""
