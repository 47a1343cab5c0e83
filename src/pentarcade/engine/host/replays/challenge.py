""" "Beat this": the player tries to beat a friend's result on the same seed and setup."""

from dataclasses import replace

from ...present.game import Game
from ...simulate.replay import BadReplay, Replay
from ...simulate.replay.faults import TWO_PEOPLE
from ...simulate.table import Table
from ..clock import RealTime
from ..people import People
from ..result_words import result_in_words, verdict
from ..save_values import save_values
from ..saver import Saver
from ..session import Kind, Session
from ..sessions import Sessions
from . import words
from .failures import close_with_reason


def can_be_challenged(game: Game, replay: Replay) -> bool:
    """False for a duel between two people, since no bot could take the other seat."""
    return len(_table(game, replay).people) == 1


def _table(game: Game, replay: Replay) -> Table:
    return replace(replay, moves=None).table(game).seat_bots()


def _counts(table: Table) -> bool:
    """Whether the player could have begun this match by themselves."""
    rules = table.rules
    usual = table.version == rules._version and table.people == (0,)
    return usual and not rules.builds and rules._is_ordinary(table.setup)


class Challenge:
    """The controller of a session in which the player tries to beat a result."""

    kind: Kind = "live"

    def __init__(self, sessions: Sessions, replay: Replay) -> None:
        page = sessions.page
        table = _table(page.game, replay)
        if len(table.people) != 1:
            raise BadReplay(TWO_PEOPLE)
        self.sessions, self.replay, self.rules = sessions, replay, table.rules
        self.to_beat = replay.result.read(table)
        self.started = False
        self.people = People(page.input, lambda: self.started)
        self.saver = Saver(page, replay.seed) if sessions.own.saver and _counts(table) else None
        query = {"mode": replay.mode, "seed": str(replay.seed)}
        self.session = Session(page, query, self, RealTime(page.coach), self.people, self.saver)
        self.session.fixed_seed, self.session.to_beat = replay.seed, self.to_beat
        self.session.start()

    def start(self) -> None:
        self.started = True
        table, saver = _table(self.sessions.page.game, self.replay), self.saver
        if saver:
            if last_try := saver.run_in_play(table):
                saver.erase(last_try)
            saver.begin(table, self.session.screen.day)
        self.session.show(table)

    def play(self, setup: object, seed: int) -> None:
        """Play the challenge again. In a mode with `builds`, use the player's own setup."""
        session, own = self.session, self.sessions.own
        mode = session.screen.mode
        if not self.rules.builds:
            self.start()
        elif (mode, seed) == (self.replay.mode, self.replay.seed):
            session.restart_setup = setup
            session.show(Table(session.page.game, mode, seed, setup).seat_bots())
        else:  # the player has moved on, and what they earn from here is their own
            self.sessions.close(session)
            own.screen.mode = mode
            own.screen.play(setup, seed)

    def leave(self) -> None:
        if self.started and self.rules.builds:
            self.session.show(None)  # to change the setup
        else:
            self.sessions.close(self.session)

    def press(self, action: str, value: str) -> None:
        screen, building = self.session.screen, self.started and self.rules.builds
        match action:
            case "leave" if building:
                screen.leave()  # back to the setup; the challenge has its own button to close it
            case "leave":
                self.sessions.close(self.session)
            case "mode":
                self.sessions.close(self.session)
                self.sessions.own.controller.press(action, value)
            case "restart" if building:
                screen.restart()
            case "restart" if not self.rules.builds:
                self.start()
            case "play" if self.started:
                screen.play()
            case _:
                self.people.press(screen, action, value)

    def update(self) -> None:
        """Nothing happens between ticks."""

    def values(self) -> dict[str, object]:
        answer, result = self.session.result, result_in_words(self.rules, self.to_beat)
        shown: dict[str, object] = {"stage": "challenged", "about": words.TO_BEAT(result=result)}
        if not self.started:
            shown = {"stage": "invited", "about": f"{self.rules.title} · {result}"}
        elif answer:
            shown["about"] = verdict(self.rules, answer, self.to_beat)
            shown["beaten"] = answer.timed_like(self.to_beat).merit > self.to_beat.merit
        if not self.saver:
            shown["about"] = f"{shown['about']} · {words.DOES_NOT_COUNT}"
        return save_values(self.session) | {"arcade_replay": shown}

    def recover(self, error: Exception) -> bool:
        return close_with_reason(self.sessions, self.session, error)
