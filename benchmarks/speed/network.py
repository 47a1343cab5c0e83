"""A static host that compresses, throttles and counts: page throttling would miss a worker."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from pentarcade.site.static import TYPES, in_brotli

SLOW_BYTES_A_SECOND = 9_000_000 / 8
SLOW_LATENCY = 0.06
CHUNK = 16_384
ALREADY_PACKED = (".zip", ".woff2", ".webp", ".png")


class Network:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.slow, self.encoding = False, "gzip"
        self.sent: list[str] = []  # the paths served
        self._line_free_at = 0.0
        self._lock = threading.Lock()

    def prepare(self, slow: bool, encoding: str) -> None:
        """Compresses ahead, as a static host does. "br" is as `serve` sends it."""
        self.slow, self.encoding = slow, encoding
        for path in self.files:
            self.body(path)

    def body(self, path: str) -> bytes:
        content = self.files[path]
        return content if path.endswith(ALREADY_PACKED) else _compress(content, self.encoding)

    def bytes_sent(self) -> int:
        return sum(len(self.body(path)) for path in set(self.sent))

    def _wait_for_line(self, size: int) -> None:
        """All connections share the bandwidth. A little slack makes up for oversleeping."""
        with self._lock:
            start = max(self._line_free_at, time.monotonic() - 0.02)
            done = self._line_free_at = start + size / SLOW_BYTES_A_SECOND
        time.sleep(max(0, done - time.monotonic()))

    def handler(self) -> type[BaseHTTPRequestHandler]:
        network = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def log_message(self, format: str, *args: Any) -> None:
                pass

            def do_GET(self) -> None:
                path = urlsplit(self.path).path[1:]
                path = path if path in network.files else f"{path}index.html"
                if path not in network.files:
                    return self.send_error(404)
                network.sent.append(path)
                body = network.body(path)
                time.sleep(SLOW_LATENCY if network.slow else 0)
                self.send_response(200)
                kind = TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0]
                self.send_header("Content-Type", kind or "application/octet-stream")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
                # An isolated page has a clock fine enough to time one frame.
                self.send_header("Cross-Origin-Opener-Policy", "same-origin")
                self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
                if not path.endswith(ALREADY_PACKED):
                    self.send_header("Content-Encoding", network.encoding)
                self.end_headers()
                for at in range(0, len(body), CHUNK):
                    if network.slow:
                        network._wait_for_line(min(CHUNK, len(body) - at))
                    self.wfile.write(body[at : at + CHUNK])

        return Handler


@cache
def _compress(content: bytes, encoding: str) -> bytes:
    return gzip.compress(content) if encoding == "gzip" else in_brotli(content)
