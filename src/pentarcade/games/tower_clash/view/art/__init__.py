"""Vector art, painted once into cached sprites."""
