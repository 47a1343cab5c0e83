"""For tests, pictures and benchmarks: hosts a built site, and reaches into its page's Python."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        pass  # a closed page drops its downloads


@contextmanager
def hosting(handler: "type[BaseHTTPRequestHandler] | partial[Any]") -> Iterator[str]:
    """Yields the address, on loopback, with no slash at its end."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def hosting_folder(folder: Path) -> Iterator[str]:
    with hosting(partial(_QuietFiles, directory=str(folder))) as address:
        yield address


def expose_screen(page: Page) -> None:
    """Bind `screen` in the page's Python."""
    source = """
import gc
from pentarcade import Screen
gc.unfreeze()  # or it is not listed
screen = next(thing for thing in gc.get_objects() if Screen in type(thing).__mro__)
gc.freeze()
"""
    page.evaluate("source => { _pyodide.runPython(source) }", source)
