"""Pictures and cues. Nothing here has a say in the match."""
