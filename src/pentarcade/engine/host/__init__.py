"""The top floor: runs a screen for the page, and keeps what the player earned."""
