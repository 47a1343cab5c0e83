"""The rules. They take commands and report events, and never draw or read a key or a clock.

Begin with match.py. The other modes build on it, in ascent/ and pentathlon.py.
"""
