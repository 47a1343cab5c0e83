"""Stands in for Pyodide's event loop, which needs asyncio."""

# A memory snapshot expects the JavaScript objects that the real module holds.
from pyodide_js._api import scheduleCallback  # noqa: F401


def _initialize_event_loop() -> None:
    pass
