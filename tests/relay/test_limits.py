"""Each limit has its refusal, and harms nobody else."""

import contextlib
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from pentarcade.relay.access import Access
from tests.support.relay import close_code, wait_until


@pytest.mark.parametrize("code", ["a" * 9, "a" * 33, "ABCDEFGHIJ", "abcde12345/x"])
def test_a_bad_code(relay, knock, code):
    page = knock(relay().address, code)
    page.send(f"{code} a secret of sixteen")
    assert close_code(page) == 4400


def test_a_path_with_the_code_itself(relay):
    with connect(f"ws://127.0.0.1:{relay().port}/relay/abcde12345", proxy=None) as page:
        assert close_code(page) == 4400


def test_the_path_alone_neither_opens_a_room_nor_crowds_it(relay, knock, join):
    site = relay(per_room=1, secret_within=60)
    knock(site.address)
    guesser = knock(site.address)
    guesser.send("other12345 a secret of sixteen")
    assert close_code(guesser) == 4400
    assert site.relay.rooms == {}
    assert join(site.address).stamp


def test_a_bad_secret_or_a_message_that_is_not_text(relay, knock, join):
    address = relay().address
    pages = [knock(address), knock(address), join(address), join(address)]
    pages[0].send("abcde12345 " + "s" * 15)
    pages[1].send("abcde12345 " + "s" * 65)
    pages[2].send(b"bytes")
    pages[3].send(b"\xff", text=True)
    assert [close_code(page) for page in pages] == [4400] * 4


@pytest.mark.parametrize(
    "large", ["x" * 8193, ["x" * 5000] * 2, "x" * 500_000], ids=["whole", "in pieces", "huge"]
)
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
    for code, refusal in (("abcde12345", 4429), ("third00000", 4503)):
        page = knock(site.address, code)
        page.send(f"{code} a secret of sixteen")
        assert close_code(page) == refusal
    alone.close()
    wait_until(lambda: len(site.relay.rooms) == 1)
    assert join(site.address, "third00000").stamp


def test_an_address_is_believed_only_from_a_named_proxy(relay, knock, join):
    def said(hops):
        return {"additional_headers": {"X-Forwarded-For": hops}}

    direct = relay(per_address=1).address
    join(direct, **said("192.0.2.1"))
    assert close_code(knock(direct, **said("192.0.2.2"))) == 4429
    proxied = relay(Access(proxies=["127.0.0.1"]), per_address=1).address
    for hops in ("192.0.2.1", "192.0.2.2", "2001:db8::1"):
        join(proxied, **said(hops))
    for hops in ("192.0.2.9, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2"):
        assert close_code(knock(proxied, **said(hops))) == 4429


def test_a_proxy_is_known_in_either_form_of_its_address():
    assert Access(proxies=["10.0.0.0/8"]).proxies == ["10.0.0.0/8", "::ffff:10.0.0.0/104"]


def test_other_origins_must_be_named(relay, knock, join):
    address = relay(Access(["https://Games.example:443/arcade/"])).address
    for origin in (address[:-1], "https://games.example"):
        assert join(address, origin=origin).stamp
    for origin in ("http://games.example", "https://games.example.net", "http://127.0.0.1", "null"):
        assert close_code(knock(address, origin=origin)) == 4403


def test_a_secret_that_never_comes_and_a_page_that_never_speaks(relay, knock, join):
    assert close_code(knock(relay(secret_within=0.1).address)) == 4408
    assert close_code(join(relay(idle_for=0.1).address)) == 4408


def test_a_hidden_tab_outlasts_one_that_answers_no_pings(relay, join):
    site = relay(ping_every=0.1, silent_for=2)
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
