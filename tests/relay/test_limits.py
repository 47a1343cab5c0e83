"""Each limit has its refusal, and harms nobody else."""

import contextlib
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from pentarcade.relay.door import Door
from tests.support.relay import close_code, wait_until


@pytest.mark.parametrize("code", ["a" * 9, "a" * 33, "ABCDEFGHIJ", "abcde12345/x"])
def test_a_bad_code(relay, knock, code):
    assert close_code(knock(relay().address, code)) == 4400


def test_a_bad_secret_or_a_message_that_is_not_text(relay, knock, join):
    address = relay().address
    pages = [knock(address), knock(address), join(address), join(address)]
    for page, sent in zip(pages, ["s" * 15, "s" * 65, b"bytes"], strict=False):
        page.send(sent)
    pages[3].send(b"\xff", text=True)
    assert [close_code(page) for page in pages] == [4400] * 4


@pytest.mark.parametrize("large", ["x" * 8193, ["x" * 5000] * 2], ids=["whole", "in pieces"])
def test_a_large_message(relay, join, large):
    address = relay().address
    ann, bo = join(address), join(address)
    ann.send("x" * 8192)
    assert len(bo.recv(30)) == 17 + 8192
    with contextlib.suppress(ConnectionClosed):
        ann.send(large)
    assert close_code(ann) == 4413


@pytest.mark.parametrize("how", ["send", "pong"])
def test_a_flood(relay, join, how):
    page = join(relay().address)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(5000):
            getattr(page, how)("x")
    assert close_code(page) == 4429


def test_a_crowded_room_and_a_full_relay(relay, knock, join):
    site = relay(rooms=2)
    alone = join(site.address, "second0000")
    for _ in range(8):
        join(site.address)
    assert close_code(knock(site.address)) == 4429
    assert close_code(knock(site.address, "third00000")) == 4503
    alone.close()
    wait_until(lambda: len(site.relay.rooms) == 1)
    assert join(site.address, "third00000").stamp


def test_an_address_is_believed_only_from_a_named_proxy(relay, knock, join):
    def said(hops):
        return {"additional_headers": {"X-Forwarded-For": hops}}

    direct = relay(per_address=1).address
    join(direct, **said("192.0.2.1"))
    assert close_code(knock(direct, **said("192.0.2.2"))) == 4429
    proxied = relay(Door(proxies=["127.0.0.1"]), per_address=1).address
    for hops in ("192.0.2.1", "192.0.2.2", "2001:db8::1"):
        join(proxied, **said(hops))
    for hops in ("192.0.2.9, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2"):
        assert close_code(knock(proxied, **said(hops))) == 4429


def test_other_origins_must_be_named(relay, knock, join):
    address = relay(Door(["https://Games.example:443/arcade/"])).address
    for origin in (address[:-1], "https://games.example"):
        assert join(address, origin=origin).stamp
    for origin in ("http://games.example", "https://games.example.net", "http://127.0.0.1", "null"):
        assert close_code(knock(address, origin=origin)) == 4403


def test_a_secret_that_never_comes_and_a_page_that_never_speaks(relay, knock, join):
    assert close_code(knock(relay(secret_within=0.1).address)) == 4408
    assert close_code(join(relay(secret_within=1, idle_for=0.1).address)) == 4408


def test_a_hidden_tab_outlasts_one_that_answers_no_pings(relay, join):
    site = relay(secret_within=1, ping_every=0.1, silent_for=2)
    hidden, dead = join(site.address), join(site.address)
    dead.protocol.send_frame = lambda frame: None
    wait_until(lambda: site.relay.refusals)
    join(site.address).send("still there?")
    assert hidden.recv(30).endswith("still there?")
    assert site.relay.refusals == {"no answer to pings": 1}


def test_a_slow_reader_is_dropped_and_the_room_goes_on(relay, join):
    site = relay()
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", site.port))
    slow = join(site.address, sock=line, max_queue=1)
    ann, bo = join(site.address), join(site.address)
    for _ in range(100):
        ann.send("x" * 8000)
        bo.recv(30)
    assert site.relay.refusals == {"a reader that fell too far behind": 1}
    assert close_code(slow) is None
