"""`serve` and `build --relay`, as a host runs them."""

import gzip
import json
import socket
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from tests.support.command import pentarcade, serving
from tests.support.relay import close_code


def test_serve_from_start_to_stop(knock, join):
    options = ("--allow-origin", "https://games.example", "--max-rooms", 1)
    with serving("serve", "tower-clash", *options) as (address, process):
        assert address.startswith("http://127.0.0.1:")
        page = urlopen(Request(f"{address}tower-clash?seed=1", headers={"accept-encoding": "gzip"}))
        html = gzip.decompress(page.read()).decode()
        assert page.url == f"{address}tower-clash/?seed=1"
        assert '"relay": "../"' in html and '"worker": "../worker.js"' in html
        with pytest.raises(HTTPError, match="304"):
            urlopen(Request(page.url, headers={"if-none-match": page.headers["etag"]}))
        player = join(address, "topsecret0", origin="https://games.example")
        assert close_code(knock(address, "topsecret1")) == 4503
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{address}relay/topsecret2")
        health = json.load(urlopen(f"{address}health"))
        assert health == {"ok": True, "rooms": 1, "connections": 1, "messages": 0}
        process.terminate()
        log = "".join(process.communicate())
        assert (close_code(player), process.returncode) == (1012, 0)
        assert "refused 1: the relay is full" in log
        assert "topsecret" not in log and "Traceback" not in log


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --allow-origin example.com", "--allow-origin takes an address"),
        ("serve --trust-proxy nginx", "--trust-proxy takes an IP address"),
        ("serve --broker redis://127.0.0.1", "--broker takes an address"),
        ("serve --broker nats://me:hunter2@127.0.0.1:PORT", "cannot reach the broker at 127.0.0.1"),
        ("build tower-clash --out site --relay example.com", "--relay takes an address"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        arguments = arguments.replace("PORT", str(deaf.getsockname()[1]))
        result = pentarcade(*arguments.split(), cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1 and cause in line and "hunter2" not in line


def test_a_broker_needs_the_extra():
    script = "import sys; sys.modules['nats'] = None; from pentarcade.cli import main; main()"
    result = pentarcade("serve", "--broker", "x", command=[sys.executable, "-c", script])
    assert result.stderr == "pentarcade: --broker needs nats-py: pip install nats-py\n"


def test_a_static_site_names_its_relay(tmp_path):
    pentarcade("build", "tower-clash", "--out", tmp_path, "--relay", "https://duels.example/x")
    page = (tmp_path / "tower-clash/index.html").read_text("utf-8")
    assert '"relay": "https://duels.example/x/"' in page
