"""The clubs' database: its tables, and every query."""
