"""Each game's cover for the lobby: its `LOGO`, over one large subject that `draw(frame)` paints."""
