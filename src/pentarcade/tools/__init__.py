"""What the command line does besides building: load, simulate, check and copy games."""
