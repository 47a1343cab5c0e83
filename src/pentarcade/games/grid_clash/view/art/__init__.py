"""The sprites. Each is described once as shapes, and the browser keeps it as a bitmap."""
