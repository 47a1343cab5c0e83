"""One application for each file of tests. Each test has a club of its own in it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from pentarcade.clubs.app import clubs_app
from pentarcade.clubs.settings import Settings
from pentarcade.tools.catalog import load
from tests.support.clubs import TALLY, TODAY, Member


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('clubs')}/clubs.db"


@pytest.fixture(scope="module")
def settings(database, tmp_path_factory):
    """Two games, `tally` and `other`, which make a pentathlon."""
    other = tmp_path_factory.mktemp("game") / "other.py"
    other.write_text(TALLY.read_text("utf-8").replace('id="tally"', 'id="other"'), "utf-8")
    return Settings.of(database, [load(str(TALLY)), load(str(other))])


@pytest.fixture(scope="module")
def running(settings):
    clock = SimpleNamespace(now=0)
    with TestClient(clubs_app(settings, lambda: clock.now)) as client:
        yield client, clock


@pytest.fixture
def clock(running):
    running[1].now = TODAY * 86_400 + 43_200
    return running[1]


@pytest.fixture
def client(running, clock):
    return running[0]


@pytest.fixture
def clubs(client):
    return client.app.state.clubs


@pytest.fixture
def limit(clubs, monkeypatch):
    return lambda **lower: monkeypatch.setattr(clubs, "limits", replace(clubs.limits, **lower))


@pytest.fixture
def ada(client):
    """The founder."""
    return Member.founding(client)


@pytest.fixture
def bo(ada):
    return ada.inviting("Bo")
