"""Turns a battle into pictures (scene.py), and its events into effects and sound (cues.py)."""
