"""First visits to the site, from a process of their own.

A visit fetches every file that the offline worker holds, over six connections as a browser does,
as fast as loopback allows. Each visitor starts again as soon as it has finished.
"""

import asyncio
import json
import multiprocessing
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_int64
from http.client import HTTPConnection

CONNECTIONS = 6
REQUEST = "GET /{} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip, br\r\n\r\n"


@contextmanager
def visiting(port: int, visitors: int) -> Iterator[Callable[[], int]]:
    """Yields a function that gives the bytes downloaded so far."""
    if not visitors:
        yield lambda: 0
        return
    site = HTTPConnection("127.0.0.1", port, timeout=30)
    site.request("GET", "/worker.js")
    listing = re.findall(r"const FILES = (.*);", site.getresponse().read().decode())[0]
    site.close()
    paths = [each["url"] for each in json.loads(listing)]
    context = multiprocessing.get_context("fork")
    downloaded = context.RawValue(c_int64)
    process = context.Process(target=run, args=(port, visitors, paths, downloaded), daemon=True)
    process.start()
    try:
        yield lambda: int(downloaded.value)
        if not process.is_alive():
            sys.exit("A visit failed")
    finally:
        process.terminate()
        process.join()


def run(port: int, visitors: int, paths: list[str], downloaded: c_int64) -> None:
    os.nice(19)  # it may share a core with the duels' pages, whose waits would count as delay

    async def fetch(remaining: Iterator[str]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for path in remaining:
            writer.write(REQUEST.format(path).encode())
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            left = int(re.findall(rb"content-length: (\d+)", head)[0])
            while left:
                size = len(await reader.readexactly(min(left, 64 * 1024)))
                left -= size
                downloaded.value += size
        writer.close()

    async def visit_for_ever() -> None:
        while True:
            remaining = iter(paths)
            await asyncio.gather(*(fetch(remaining) for _ in range(CONNECTIONS)))

    async def crowd() -> None:
        await asyncio.gather(*(visit_for_ever() for _ in range(visitors)))

    asyncio.run(crowd())
