"""What runs in both the browser and desktop Python. Standard library only."""
