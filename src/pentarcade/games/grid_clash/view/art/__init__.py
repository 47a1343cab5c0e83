"""Sprites, each painted once."""
