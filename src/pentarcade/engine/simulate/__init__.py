"""Rules, their random numbers, and the code that plays and records a match. Nothing here draws."""
