"""How each game is posed for its picture, and kept busy for the frame benchmark."""
