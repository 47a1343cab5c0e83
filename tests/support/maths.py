"""Figures that must have the same bits on the desktop and in a browser, in every release."""

FIGURES = """[
    [pa.sin(x), pa.cos(x), pa.atan2(x, y), pa.Vec(x, y).rotate(x).normalize(),
     rng.randrange(10**12), rng.sample(range(99), 3)]
    for rng in [pa.Rng(1)] for size in (1, 400, 1e9, 1e100) for _ in range(250)
    for x, y in [(rng.uniform(-size, size), rng.uniform(-size, size))]
]"""
BITS = "291a761e62064a40"
