"""The real processes: the site's, the API's and the workers'."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient

from pentarcade.clubs.app import clubs_app
from pentarcade.clubs.gateway import Gateway
from pentarcade.clubs.limits import ClubLimits
from pentarcade.engine.simulate.replay import decode, encode
from pentarcade.relay.access import Access
from pentarcade.relay.rooms import Relay
from pentarcade.site.serve import site_app
from tests.support.clubs import Member, code, refusal, scoring
from tests.support.command import serving
from tests.support.relay import wait_until

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and its limits")


def saying(word):
    """A replay that nobody could have recorded."""
    replay = decode(scoring(1))
    replay.moves.groups[0].fields[0] = [word]
    return encode(replay)


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(each) for file in files for each in file.read_text().split()]


def ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


@on_linux
def test_play_keeps_clubs_with_no_set_up_and_through_a_kill(tmp_path):
    environment = os.environ | {"PENTARCADE_DATA": str(tmp_path)}
    with (
        serving("play", env=environment) as (address, process),
        httpx2.Client(base_url=address, trust_env=False, timeout=120) as client,
    ):
        assert process.stdout.readline() == f"Clubs are kept in {tmp_path / 'clubs.db'}\n"
        ada = Member.founding(client)
        figure = ada.enter(code("tower-clash"))["figure"]
        [api] = children(process.pid)
        [worker] = children(api)
        os.kill(api, signal.SIGKILL)
        wait_until(lambda: ended(worker) and ada.ask("GET").status_code == 200, 120)
        assert ada.board("boards/tower-clash/classic") == [("Ada", figure)]
        assert ada.ask("GET").headers["cache-control"] == "no-store"
        [api] = children(process.pid)
        process.kill()
        wait_until(lambda: ended(api))
        assert process.stderr.read() == ""


def test_the_sites_process_loads_none_of_the_apis_libraries():
    script = "import sys, pentarcade.cli, pentarcade.site.serve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pentarcade.clubs.gateway" in loaded
    assert not {"fastapi", "pydantic", "sqlalchemy", "alembic"} & set(loaded)


@on_linux
def test_a_replay_is_held_to_its_time_and_memory_and_delays_nobody_else(settings):
    limits = ClubLimits(replay_seconds=1, waiting_per_member=1)
    app = clubs_app(replace(settings, limits=limits))
    with TestClient(app) as client, ThreadPoolExecutor() as threads:
        ada = Member.founding(client)
        bo = ada.inviting("Bo")
        endless = threads.submit(bo.post, "results", replay=saying("spin"))
        wait_until(lambda: app.state.clubs.pool.waiting)
        assert refusal(bo.post("results", replay=scoring(2))) == (429, "too_many_requests")
        assert ada.board("boards/tally/classic") == [] and not endless.done()
        ada.enter(scoring(1))
        assert refusal(endless.result()) == (422, "too_costly")
        assert refusal(bo.post("results", replay=saying("grow"))) == (422, "too_costly")
        bo.enter(scoring(2))


def test_requests_are_held_to_their_limits_and_the_site_goes_on(settings):
    limits = ClubLimits(request_burst=5, requests_a_second=0, bytes_in_flight=4000)
    gateway = Gateway(replace(settings, limits=limits))
    relay = Relay(access=Access(["https://friend.example"]))
    app = site_app({"api/index.html": b"A game named api"}, relay=relay, clubs=gateway)
    with TestClient(app) as client:
        assert refusal(client.post("/api/clubs", content=bytes(3_100_001))) == (413, "too_large")
        unmeasured = iter([bytes(3_100_001)])
        assert refusal(client.post("/api/clubs", content=unmeasured)) == (413, "too_large")
        assert refusal(client.post("/api/clubs", content=bytes(1001))) == (429, "too_many_requests")
        for origin, allowed in (("https://friend.example", True), ("https://no.example", False)):
            answer = client.get("/api/modes", headers={"origin": origin})
            assert answer.json()["modes"]
            assert ("access-control-allow-origin" in answer.headers) == allowed
        asked = {"origin": "https://friend.example", "access-control-request-method": "DELETE"}
        asked["access-control-request-headers"] = "authorization, content-type"
        assert client.options("/api/clubs/x", headers=asked).status_code == 200
        over = client.get("/api/modes")
        assert (refusal(over), over.headers["retry-after"]) == ((429, "too_many_requests"), "10")
        assert (client.get("/api/").text, gateway.in_flight.total()) == ("A game named api", 0)


def test_a_server_without_clubs_says_so():
    with TestClient(site_app({})) as client:
        assert refusal(client.post("/api/clubs", json={})) == (503, "off")
