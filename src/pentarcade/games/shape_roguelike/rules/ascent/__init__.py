"""Mode `ascent`, which adds upgrades between waves, a dash, traits, enemy attacks and elites."""
