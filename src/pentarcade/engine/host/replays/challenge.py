"""Beat this: a friend's seed and setup, played with their result in view."""

from dataclasses import replace

from ...present.game import Game
from ...simulate.replay import BadReplay, Replay, Result
from ...simulate.replay.faults import TWO_PEOPLE
from ...simulate.table import Table
from ..session import Session
from . import words
from .guest import ReplayGuest


def can_be_challenged(game: Game, replay: Replay) -> bool:
    """A duel between two people has no computer to take the other side."""
    return len(_table(game, replay).people) == 1


def _table(game: Game, replay: Replay) -> Table:
    return replace(replay, moves=None).table(game).seat_bots()


class Challenge(ReplayGuest):
    def __init__(self, home: Session, dare: Replay) -> None:
        if not can_be_challenged(home.game, dare):
            raise BadReplay(TWO_PEOPLE)
        self.dare, self.rules, self.started = dare, home.game.modes[dare.mode], False
        super().__init__(home, dare.mode)
        self.fixed_seed = dare.seed

    def start(self) -> None:
        self.started = True
        self.sit(_table(self.game, self.dare))

    def play(self, setup: object, seed: int) -> None:
        """Any way of playing again is this challenge, unless making the setup is the game."""
        if not self.rules.builds:
            self.start()
        elif (self.screen.mode, seed) == (self.dare.mode, self.dare.seed):
            super().play(setup, seed)
        else:  # the player has moved on, and what they earn from here is their own
            self.close()
            self.home.screen.mode = self.screen.mode
            self.home.screen.play(setup, seed)

    def leave(self) -> None:
        if self.started and self.rules.builds:
            Session.leave(self)  # to change the setup
        else:
            super().leave()

    def press(self, action: str, value: str) -> None:
        if action == "leave" and self.started and self.rules.builds:
            self.screen.leave()  # back to the setup; the strip's own button closes the challenge
        elif action in ("mode", "leave"):
            self.close()
            if action == "mode":
                self.home.press(action, value)
        elif action == "restart" and not self.rules.builds:
            self.start()
        elif self.started:
            super().press(action, value)

    def on_action(self, action: str) -> None:
        if self.started:
            super().on_action(action)

    def values(self) -> dict[str, object]:
        dare, table = self.dare, self.table
        result = words.result_in_words(self.rules, dare.result, dare.seat)
        shown: dict[str, object] = {"stage": "challenged", "about": words.TO_BEAT(result=result)}
        if not self.started:
            shown = {"stage": "invited", "about": f"{self.rules.title} · {result}"}
        elif table and table.match.outcome:
            answer = Result.at(table)
            shown["about"] = words.verdict(self.rules, answer, dare.result, dare.seat)
            shown["beaten"] = answer.merit(dare.seat) > dare.result.merit(dare.seat)
        return super().values() | {"arcade_replay": shown}
