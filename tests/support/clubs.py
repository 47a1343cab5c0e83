"""Replays to enter, and a client for the clubs' API."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pentarcade import Skill
from pentarcade.engine.simulate.replay import Replay, encode
from pentarcade.engine.simulate.table import Table
from pentarcade.tools.catalog import load
from tests.support import tally

TALLY = Path(tally.__file__)
TODAY = 20_000  # Friday, 4 October 2024


def played(game, mode="classic", seed=1, setup=None, skill="average", ticks=None, opponent=None):
    """A bots' match as a `Replay`. `game` is a bundled game's name, or a `Game`."""
    game = load(game).game if isinstance(game, str) else game
    table = Table(game, mode, seed, setup).seat_bots(Skill(skill), opponent)
    while table.running and table.tick != ticks:
        table.step()
    return Replay.of(table)


@cache
def code(*arguments, **options):
    return encode(played(*arguments, **options))


def scoring(points, mode="classic", seed=1, game="tally", ticks=1, word="win"):
    """The code of a match of Tally."""
    table = Table(replace(tally.GAME, id=game), mode, seed)
    for _ in range(ticks - 1):
        table.step()
    table.step([tally.Say(word, points)])
    return encode(Replay.of(table))


class Member:
    """`member.get("boards")` asks for `api/clubs/CLUB/boards` with their key."""

    def __init__(self, client, response):
        assert response.status_code == 201, response.text
        self.client = client
        vars(self).update(response.json())

    @staticmethod
    def founding(client, name="Class 4", nickname="Ada"):
        return Member(client, client.post("/api/clubs", json={"name": name, "nickname": nickname}))

    def inviting(self, nickname):
        return Member(self.client, self.post("members", invite=self.invite, nickname=nickname))

    def ask(self, method, path="", body=None, language="en"):
        headers = {"authorization": f"Bearer {self.key}", "accept-language": language}
        address = f"/api/clubs/{self.club}/{path}".removesuffix("/")
        return self.client.request(method, address, json=body, headers=headers)

    def get(self, path="", language="en"):
        response = self.ask("GET", path, language=language)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, **body):
        return self.ask("POST", path, body)

    def delete(self, path=""):
        return self.ask("DELETE", path)

    def enter(self, replay, **more):
        response = self.post("results", replay=replay, **more)
        assert response.status_code == 201, response.text
        return response.json()

    def board(self, path):
        return [(row["nickname"], row["figure"]) for row in self.get(path)["rows"]]


def refusal(response):
    return response.status_code, response.json()["reason"]
