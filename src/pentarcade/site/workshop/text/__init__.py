"""The workshop's words. Each module has `PHRASES`, which scripts ask for by name."""
