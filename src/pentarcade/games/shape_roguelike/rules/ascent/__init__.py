"""Ascent: waves with an upgrade between each two, a dash, traits, behaviours and elites."""
