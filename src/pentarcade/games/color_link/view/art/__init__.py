"""Vector art. Each sprite is described once, and the host keeps it as a bitmap."""
