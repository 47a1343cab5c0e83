"""scene.py draws the state afresh each frame, and cues.py turns events into effects and sound."""
