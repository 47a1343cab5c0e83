"""The rules know no pixel, key or clock. Begin with match.py; ascent/ builds on it."""
