"""Sets up each game for its picture, and keeps it busy for the frame benchmark.

`pose(player)` takes a 1280x720 page opened with `QUERY`. `BUSY` has Python for each timed mode,
which the benchmark runs in the page every 30 frames. Memory is measured in the last of those modes.
`ALSO_BUSY` is the same for the modes that share their drawing, which only the full table times.
"""
