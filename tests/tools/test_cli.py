import json
import socket
from urllib.request import urlopen

import pytest

from pentarcade.cli import with_bare_host_filled
from pentarcade.tools import sim
from tests.support.command import pentarcade, serving


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play pong", "pong is not a game"),
        ("play --prot 1", "No such option: --prot"),
        ("play --port 70000", "65535"),
        ("build", "--out DIR or --zip FILE"),
        ("build --zip a.zip", "exactly one game"),
        ("sim color-link --bot god", "'god' is not one of"),
        ("sim color-link --mode zen", "no mode 'zen'"),
        ("sim color-link --opponent expert", "no opponent"),
        ("sim powerbound --setup {", "--setup is not JSON"),
        ('sim powerbound --setup {"x":1}', "setup has no field 'x'"),
        ("new fresh --from pong", "cannot copy pong"),
        ("dev nowhere", "nowhere is not a folder"),
    ],
)
def test_a_mistake_gets_one_clear_line(arguments, cause, tmp_path):
    result = pentarcade(*arguments.split(), cwd=tmp_path)
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_gets_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = pentarcade("play", "--port", port, "--no-browser")
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f"cannot listen on 127.0.0.1 port {port}" in line


def test_play_serves_on_loopback_with_no_worker():
    with serving("play", "color-link") as (url, _), urlopen(url.removesuffix("/")) as response:
        assert url.startswith("http://127.0.0.1:")
        assert response.url == url
        assert '"worker": null' in response.read().decode()


def test_a_host_brings_a_qr_code(starter):
    with serving("play", starter, "--host", "127.0.0.1") as (_, process):
        assert "█▀" in "".join(process.stdout.readline() for _ in range(8))


def test_a_bare_host_means_every_network():
    assert with_bare_host_filled(["play", "--host"]) == ["play", "--host=0.0.0.0"]
    assert with_bare_host_filled(["--host", "--no-browser"]) == ["--host=0.0.0.0", "--no-browser"]
    assert with_bare_host_filled(["--host", "::1"]) == ["--host", "::1"]


def test_sim_prints_a_line_a_match():
    output = pentarcade("sim", "color-link", "--seed", 5, "--matches", 2, "--json").stdout
    lines = [json.loads(line) for line in output.splitlines()]
    assert [(line["seed"], line["outcome"]) for line in lines] == [(5, "loss"), (6, "loss")]
    assert {"ticks", "digest", "wave"} <= lines[0].keys()


def test_sim_ends_with_a_table(starter):
    table = pentarcade("sim", starter, "--matches", 4).stdout
    assert all(word in table for word in ("loss", "100%", "median", "longest"))


def test_many_processes_give_the_results_of_one(starter, monkeypatch):
    plan = sim.Plan(str(starter))
    alone = [plan.play(seed) for seed in range(8)]
    monkeypatch.setattr(sim, "WORTH_SHARING", 0)
    assert list(sim.play_all(plan, range(8))) == alone
