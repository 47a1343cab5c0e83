"""What a page can count on."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.command import serving
from tests.support.relay import SlowLine, close_code, wait_until


def test_a_stamp_is_the_hash_of_the_code_and_the_secret(relay, join):
    assert join(relay().address, "abcde12345", "0123456789abcdef").stamp == "58bda982b8585bf6"


def test_a_message_goes_in_order_to_all_the_others_in_its_room(relay, join):
    address = relay().address
    ann, bo, third = (join(address, secret=letter * 16) for letter in "abc")
    stranger, friend = join(address, "elsewhere0"), join(address, "elsewhere0")
    texts = ["", "한글 and spaces", *map(str, range(200))]
    for text in texts:
        ann.send(text)
    for page in (bo, third):
        assert [page.recv(30) for _ in texts] == [f"{ann.stamp} {text}" for text in texts]
    bo.send(["in ", "pieces"])
    friend.send("the first that it hears")
    assert ann.recv(30) == f"{bo.stamp} in pieces"
    assert stranger.recv(30) == f"{friend.stamp} the first that it hears"


def test_nothing_is_heard_before_the_secret_or_kept_for_later(relay, knock, join):
    address = relay().address
    ann, bo, late = join(address), join(address), knock(address)
    ann.send("early")
    bo.recv(30)
    late.send("abcde12345 " + "z" * 64)
    assert " " not in late.recv(30)
    ann.send("late")
    assert late.recv(30) == f"{ann.stamp} late"


def test_a_restart_says_1012_and_gives_the_same_stamp(relay, join):
    site = relay()
    before = join(site.address)
    site.stop()
    assert close_code(before) == 1012
    assert join(site.start().address).stamp == before.stamp


def test_a_slow_line_keeps_the_order_and_a_cut_one_leaves_nothing_behind(relay, join):
    site = relay()
    with SlowLine(site.address) as line:
        far, near = join(line.address, origin=line.address[:-1]), join(site.address)
        for number in range(50):
            far.send(str(number))
        assert [int(near.recv(30).split()[1]) for _ in range(50)] == list(range(50))
        line.drop()
        with pytest.raises(ConnectionClosed):
            far.recv(30)
        near.close()
        wait_until(lambda: not site.relay.rooms)
    assert dict(site.relay.addresses) == {}


@pytest.mark.parametrize("command", ["play", "dev"])
def test_the_commands_for_home_have_the_relay(command, starter, join):
    with serving(command, starter) as (address, _):
        root = address.removesuffix("sky/")
        ann, bo = join(root, origin=root[:-1]), join(root)
        ann.send("hello")
        assert bo.recv(30) == f"{ann.stamp} hello"
