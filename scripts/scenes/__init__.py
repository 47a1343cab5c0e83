"""How each game is posed for its picture, and kept busy for the frame benchmark.

`pose(player)` takes a 1280x720 page opened with `QUERY`. The lobby's cover is all of it, or the
`CLOSE_UP` (left, top, width). The benchmark runs the Python in `BUSY` in the page every 30 frames.
"""
