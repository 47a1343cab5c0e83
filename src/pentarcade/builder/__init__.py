"""Turns a game's files into a page and a bundle.

All that it reads is handed to it as bytes. It uses no disk, no thread and no library but Jinja,
so that it can run in a browser too.
"""
