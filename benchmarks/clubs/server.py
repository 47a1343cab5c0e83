"""A server to measure, and its members. Run as a program, it is `serve` with no pages."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

from pentarcade.clubs.gateway import Gateway
from pentarcade.relay.limits import Limits
from pentarcade.relay.rooms import Relay
from pentarcade.site.serve import listen, serve, site_app

from ..relay.__main__ import Page
from .events import settings_for


class Member(NamedTuple):
    club: str
    key: str

    def ask(self, port: int, path: str, body: object = None) -> tuple[int, Any]:
        return ask(port, f"/{self.club}/{path}", body, self.key)


def ask(port: int, path: str, body: object, key: str = "") -> tuple[int, Any]:
    headers = {"content-type": "application/json", "authorization": f"Bearer {key}"}
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
    with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
        connection.request(method, f"/api/clubs{path}", content, headers)
        response = connection.getresponse()
        text = response.read().decode()
    return response.status, text if path.endswith(".csv") else json.loads(text)


def start_class(port: int, size: int) -> list[Member]:
    """The founder is first."""
    _, first = ask(port, "", {"name": "Class", "nickname": "0"})
    joins = ({"invite": first["invite"], "nickname": str(n)} for n in range(1, size))
    others = (ask(port, f"/{first['club']}/members", each)[1] for each in joins)
    return [Member(each["club"], each["key"]) for each in (first, *others)]


@contextmanager
def running(line: list[str]) -> Iterator[tuple[int, int]]:
    """The server's port and process id."""
    with subprocess.Popen([sys.executable, *line], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield int(re.findall(r":(\d+)/", server.stdout.readline())[0]), server.pid
        finally:
            server.terminate()


@contextmanager
def duelling(port: int, duels: int) -> Iterator[list[Page]]:
    pages = [Page(port, f"{number // 2:010}") for number in range(2 * duels)]
    try:
        yield pages
    finally:
        for page in pages:
            page.socket.close()


def process_tree(pid: int) -> list[int]:
    """A process, and all that it has started."""
    children: list[str] = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # a thread has just ended
            children += file.read_text().split()
    return [pid, *(each for child in children for each in process_tree(int(child)))]


if __name__ == "__main__":
    clubs = Gateway(settings_for(sys.argv[1]), eager=True)
    app = site_app({}, relay=Relay(Limits(per_address=1000)), clubs=clubs)
    serve(app, listen("127.0.0.1", 0), "", browser=False, qr=False)
