"""The site's files, and connections that ask for nothing or read nothing."""

import asyncio
import gzip
import random
import socket
from http.client import HTTPConnection

import brotli
import pytest

from pentarcade.site.static import SiteFiles, in_brotli
from pentarcade.tools.packing import BUILT
from tests.support.relay import wait_until

PAGE = b"<p>hello</p>" * 100


def ask(files, path, method="GET", on_send=lambda: None, **headers):
    """A coroutine for the status, headers and body."""
    headers = [(name.replace("_", "-").encode(), text.encode()) for name, text in headers.items()]
    scope = {"type": "http", "method": method, "path": path, "headers": headers}
    sent = []

    async def send(message):
        on_send()
        sent.append(message)

    async def run():
        await files(scope | {"query_string": b""}, asyncio.Event().wait, send)
        head, *parts = sent
        answered = {name.decode(): text.decode() for name, text in head["headers"]}
        return head["status"], answered, b"".join(part["body"] for part in parts)

    return run()


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
        ("gzip, deflate", "gzip", gzip.decompress),
        ("br; q=0, gzip;q=0.5", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_a_browser_gets_the_best_encoding_that_it_takes(accepted, encoding, decode):
    files = SiteFiles({"index.html": PAGE}, compress=True)
    _, headers, body = asyncio.run(ask(files, "/", accept_encoding=accepted))
    assert (headers.get("content-encoding"), decode(body)) == (encoding, PAGE)
    assert (headers["vary"], headers["content-length"]) == ("accept-encoding", str(len(body)))


def test_the_interpreter_goes_at_brotlis_best_quality():
    wasm = (BUILT / "pyodide.wasm").read_bytes()
    sent = in_brotli(wasm)
    assert brotli.decompress(sent) == wasm
    assert len(sent) < 2_450_000  # at quality 9 it is 2,680,000


def test_a_page_is_fetched_again_only_when_it_has_changed():
    site = {"index.html": b"one"}
    files = SiteFiles(site, compress=False)
    tag = asyncio.run(ask(files, "/"))[1]["etag"]
    assert asyncio.run(ask(files, "/", if_none_match=tag))[0] == 304
    site["index.html"] = b"two"
    assert asyncio.run(ask(files, "/", if_none_match=tag))[::2] == (200, b"two")


def test_thirty_downloads_leave_the_loop_free_between_their_chunks():
    content = random.Random(0).randbytes(300_000)
    files, sends = SiteFiles({"static/big": content}, compress=False), [0]

    def count():
        sends[-1] += 1

    async def run():
        downloads = asyncio.gather(*(ask(files, "/static/big", on_send=count) for _ in range(30)))
        while not downloads.done():
            sends.append(0)
            await asyncio.sleep(0)
        return downloads.result()

    assert [body for *_, body in asyncio.run(run())] == [content] * 30
    assert max(sends) <= 3  # a chunk, its file's end, and another's headers


@pytest.mark.parametrize(("rooms", "rest"), [([], 0), (["a duel"], 0.001)])
def test_downloads_rest_between_chunks_only_while_there_are_duels(monkeypatch, rooms, rest):
    rests, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: rests.append(seconds) or sleep(0))
    asyncio.run(SiteFiles({}, compress=False, rooms=rooms).wait_for_turn())
    assert rests == [rest]


@pytest.fixture
def dial(stack):
    return lambda site: stack.enter_context(socket.create_connection(("127.0.0.1", site.port), 30))


def read_to_the_end(line):
    try:
        return line.makefile("rb").read()
    except ConnectionResetError:
        return b""


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: x",
        b"GET /health HTTP/1.1\r\nHost: x\r\n\r\nG",
        b"GET /health HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n1",
    ],
    ids=["nothing", "half", "half of a second one", "half of a body"],
)
def test_a_request_that_never_comes(relay, dial, sent):
    site = relay(request_within=0.3)
    line = dial(site)
    line.sendall(sent)
    read_to_the_end(line)
    assert site.relay.refusals == {"no request came": 1}


def test_idle_connections_make_way_for_a_visitor_and_never_for_a_duel(relay, dial, join):
    site = relay(without_request=3, request_within=60)
    ann, bo = join(site.address), join(site.address)
    idle = [dial(site) for _ in range(5)]
    visitor = HTTPConnection("127.0.0.1", site.port, timeout=30)
    visitor.request("GET", "/health")
    assert visitor.getresponse().status == 200
    visitor.close()
    assert [read_to_the_end(line) for line in idle[:3]] == [b""] * 3
    assert site.relay.refusals == {"too many connections without a request": 3}
    ann.send("hello")
    assert bo.recv(30).endswith("hello")


def test_a_download_may_outlast_the_time_for_a_request_but_not_stall(relay, dial):
    site = relay(request_within=1, stalled_for=2)
    site.files["big"] = bytes(30_000_000)
    dial(site).sendall(b"GET /big HTTP/1.1\r\nHost: x\r\n\r\n")
    wait_until(lambda: site.relay.refusals)
    assert site.relay.refusals == {"a download that stalled": 1}


def test_unread_downloads_are_bounded_in_number_and_keep_no_visitor_out(relay, dial):
    site = relay(unread_downloads=2)
    site.files["big"] = bytes(30_000_000)
    for _ in range(5):
        dial(site).sendall(b"GET /big HTTP/1.1\r\nHost: x\r\n\r\n")
    wait_until(lambda: site.relay.refusals == {"too many unread downloads": 3})
    visitor = HTTPConnection("127.0.0.1", site.port, timeout=30)
    visitor.request("GET", "/big")
    assert len(visitor.getresponse().read()) == 30_000_000
    visitor.close()
