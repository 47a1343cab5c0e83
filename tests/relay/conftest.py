import contextlib

import pytest
from websockets.sync.client import connect

from pentarcade.relay.limits import Limits
from tests.support.relay import RelayedSite, room_url


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def relay(stack):
    """relay(**limits) starts one with no site."""
    return lambda access=None, **limits: stack.enter_context(
        RelayedSite(limits=Limits(**limits), access=access)
    )


@pytest.fixture
def knock(stack):
    """knock(address) opens a socket to a room, and says nothing."""

    def knock(address, code="abcde12345", **options):
        options = {"proxy": None, "ping_interval": None, "close_timeout": 0.2} | options
        return stack.enter_context(connect(room_url(address, code), **options))

    return knock


@pytest.fixture
def join(knock):
    """join(address) is a socket that has been given its `stamp`."""

    def join(address, code="abcde12345", secret="a secret of sixteen", **options):
        page = knock(address, code, **options)
        page.send(f"{code} {secret}")
        page.stamp = page.recv(30)
        return page

    return join
