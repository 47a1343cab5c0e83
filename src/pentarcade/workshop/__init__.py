"""The workshop's Python, which runs in its sandboxed iframe. web/workshop/frame calls it.

Every file here is sent to the iframe, with the parts of Pentarcade that it imports.
"""
