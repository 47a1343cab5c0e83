"""The middle floor: what a game shows, plays and asks of a person. It imports only `simulate`."""
