"""The work behind the commands: loading, simulating, checking and copying games."""
