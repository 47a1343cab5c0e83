"""Mode `expedition`: the classic battle with relics, bosses, and links that stagger the enemy."""
