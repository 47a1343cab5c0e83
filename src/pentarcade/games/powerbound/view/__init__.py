"""State and events become pictures, effects and sounds."""
