"""How each game is posed for its picture, and kept busy for the frame benchmark.

`pose(player)` takes a 1280x720 page opened with `QUERY`.
`BUSY` has Python for each mode that is timed, which the benchmark runs in the page every 30 frames.
Memory is weighed in the last of those modes.
"""
