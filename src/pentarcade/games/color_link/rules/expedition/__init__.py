"""The roguelike run: the classic battle with relics, bosses, and links that stagger."""
