"""How each game is posed for its picture, and kept busy for the frame benchmark.

`pose(player)` takes a 1280x720 page opened with `QUERY`.
The benchmark runs the Python in `BUSY` in the page every 30 frames.
"""
