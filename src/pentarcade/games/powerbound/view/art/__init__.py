"""Cached sprites. A hero's whole look is one entry in costumes.py."""
