"""Stands in for asyncio, which Pyodide imports as it starts, along with ssl, logging and more.

Nothing here awaits, and Pyodide only looks these names up.
"""


def get_event_loop() -> None:
    raise RuntimeError("asyncio is not in the trimmed standard library")


class Future:
    pass
