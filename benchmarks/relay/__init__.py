"""How many duels one relay holds."""
