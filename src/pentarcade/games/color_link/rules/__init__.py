"""The rules know no pixel, key or clock: commands come in, a tick passes, events go out."""
