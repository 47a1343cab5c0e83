"""Loads one `pentarcade serve` on one core with duel messages, while visitors load the site.

Linux only. The messages are shaped like Powerbound's. A delay runs from write to read, so it
includes this program's own waiting, and overstates what the relay adds.
"""

import argparse
import os
import re
import selectors
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from pentarcade.relay.rooms import room_name

from .visitors import visiting

SIZES = [400, *[60] * 7, *[110] * 3]  # bytes, twice a second from each page
RATE = 2 * len(SIZES)
WARM_UP = 3  # seconds
MOST_DELAY = 20  # milliseconds at the 99th percentile, for 100 duels
MOST_GROWTH = 1  # megabytes


class Page:
    def __init__(self, port: int, code: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.framing = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/relay/{room_name(code)}"))
        self.framing.send_request(self.framing.connect())
        self.flush()
        self.read()
        self.say(f"{code} a secret of sixteen".encode())
        self.read()

    def flush(self) -> None:
        for data in self.framing.data_to_send():
            self.socket.sendall(data)

    def say(self, text: bytes) -> None:
        self.framing.send_text(text)
        self.flush()

    def read(self) -> list[bytes]:
        if not (data := self.socket.recv(65536)):
            sys.exit(f"The relay closed a connection: {self.framing.close_rcvd}")
        self.framing.receive_data(data)
        self.flush()
        frames = [each for each in self.framing.events_received() if isinstance(each, Frame)]
        return [bytes(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def usage(pid: int) -> Usage:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return Usage(seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6)


def talk(pages: list[Page], seconds: float) -> list[float]:
    """Every message's delay in milliseconds, the shortest first."""
    delays: list[float] = []
    with selectors.DefaultSelector() as selector:
        for page in pages:
            selector.register(page.socket, selectors.EVENT_READ, page)
        gap, began, sent = 1 / (RATE * len(pages)), time.perf_counter(), 0
        total = int(seconds / gap)
        while len(delays) < total:
            now = time.perf_counter()
            if now > began + seconds + 30:
                sys.exit(f"{total - len(delays)} messages did not arrive")
            for _ in range(min(total, int((now - began) / gap), sent + 50) - sent):
                turn, index = divmod(sent, len(pages))
                text = b"%f" % time.perf_counter()
                pages[index].say(text.ljust(SIZES[(turn + index) % len(SIZES)]))
                sent += 1
            for key, _ in selector.select(0.001):
                delays += [(time.perf_counter() - float(m[17:])) * 1000 for m in key.data.read()]
    return sorted(delays)


def measure(port: int, pid: int, duels: int, visitors: int, seconds: float) -> bool:
    pages = [Page(port, f"{duels:05}{number // 2:05}") for number in range(2 * duels)]
    with visiting(port, visitors) as downloaded:
        talk(pages, WARM_UP)
        before, began, bytes_before = usage(pid), time.perf_counter(), downloaded()
        delays = talk(pages, seconds)
        after, took, sent = usage(pid), time.perf_counter() - began, downloaded() - bytes_before
    if visitors and not sent:
        sys.exit("The visitors loaded nothing")
    for page in pages:
        page.socket.close()
    busy, growth = after.seconds - before.seconds, after.megabytes - before.megabytes
    median, worst = delays[len(delays) // 2], delays[len(delays) * 99 // 100]
    each = "" if visitors else f"{busy / len(delays) * 1e6:.0f} µs"
    print(
        f"| {duels} | {visitors} | {len(delays) / took:,.0f} | {median:.1f} ms | {worst:.1f} ms "
        f"| {sent / took / 1e6:.0f} MB/s | {busy / took:.0%} | {each} "
        f"| {after.megabytes:.0f} MB ({growth:+.1f}) | {os.getloadavg()[0]:.1f} |",
        flush=True,
    )
    return worst < MOST_DELAY and growth < MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, nargs="+", default=[100])
    parser.add_argument("--visitors", type=int, nargs="+", default=[0, 30])
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    if not (all(0 < n <= 2000 for n in options.duels) and 1 <= options.seconds <= 600):
        parser.error("it takes 1 to 2,000 duels, for 1 to 600 seconds")
    if not all(0 <= n <= 60 for n in options.visitors):
        parser.error("it takes 0 to 60 visitors")
    line = [sys.executable, "-m", "pentarcade", "serve", "--port", "0"]
    line += ["--max-rooms", "4000", "--max-per-address", "8000"]
    with (
        TemporaryDirectory() as data,
        subprocess.Popen(
            [*line, "--database", f"sqlite:///{data}/clubs.db"], stdout=subprocess.PIPE, text=True
        ) as relay,
    ):
        try:
            assert relay.stdout
            port = int(re.findall(r":(\d+)/", relay.stdout.readline())[0])
            own, *others = os.sched_getaffinity(0)
            os.sched_setaffinity(relay.pid, [own])
            os.sched_setaffinity(0, others or [own])
            print("| Duels | Visitors | Messages a second | Median | 99th | Downloads ", end="")
            print("| Core | CPU a message | Memory (growth) | Load average |")
            print("|---" * 10 + "|")
            held = [
                measure(port, relay.pid, duels, visitors, options.seconds) or duels > 100
                for duels in options.duels
                for visitors in options.visitors
            ]
        finally:
            relay.terminate()
    if not all(held):
        sys.exit(f"Missed: 100 duels under {MOST_DELAY} ms, growing under {MOST_GROWTH} MB")


if __name__ == "__main__":
    main()
