"""The rules. They take commands and report events, and never draw or read a key or a clock."""
