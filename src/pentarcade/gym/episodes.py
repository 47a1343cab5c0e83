"""What both kinds of environment share: playing a match in steps, and observing it as numbers."""

from importlib import import_module
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray

from ..engine.simulate.bots import Player, Skill
from ..engine.simulate.replay import Replay, encode
from ..engine.simulate.table import TICK_LIMIT, Table
from ..tools.botfiles import entrant, player
from ..tools.catalog import UserError, bundled_names, load
from .tasks import Task

Observation = NDArray[np.float32]
_POINTS = {"win": 1, "loss": -1, "draw": 0, None: 0}  # for seat 0
_OUTCOMES = {1: "win", -1: "loss", 0: "draw"}
_LOW, _HIGH = np.float32(-1), np.float32(1)


class Episodes:
    """One match after another. Learners take the first `learners` seats, and bots the rest."""

    def __init__(
        self,
        game: str,
        learners: int,
        *,
        opponent: Player | str | None = None,
        mode: str | None = None,
        setup: object = None,
        ticks: int | None = None,
        max_ticks: int = TICK_LIMIT,
        record: str | PathLike[str] | None = None,
        render_mode: None = None,
    ) -> None:
        if game not in bundled_names():
            raise ValueError(f"there is no game {game!r}; there are {', '.join(bundled_names())}")
        self.task: Task[Any] = import_module(f"{__package__}.tasks.{game.replace('-', '_')}").TASK
        self.mode, self.setup = mode or self.task.modes[0], setup
        self.opponent = _player(opponent, game) if isinstance(opponent, str) else opponent
        self.ticks, self.max_ticks = self.task.ticks if ticks is None else ticks, max_ticks
        self.seats, self.record = range(learners), Path(record) if record else None
        if render_mode is not None:
            raise TypeError("nothing is rendered: give record=DIR, and use `pentarcade watch`")
        if self.mode not in self.task.modes:
            raise ValueError(f"mode must be one of {', '.join(self.task.modes)}, not {mode!r}")
        for name, number in (("ticks", self.ticks), ("max_ticks", max_ticks)):
            if index(number) < 1:
                raise ValueError(f"{name} must be 1 or more, not {number}")
        self.live = False
        self.begin(0)  # so that a bad setup is refused at once
        self.live = False
        self._size, self._actions = len(self.observation(0)), len(self.mask(0))

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        return Box(-1, 1, (self._size,), np.float32), Discrete(self._actions)

    def begin(self, seed: int) -> None:
        self.cut_short()
        self.table = table = Table(self.task.game, self.mode, seed, self.setup)
        if table.match.seats < len(self.seats):
            raise ValueError(f"{table.game.id}'s {self.mode} has one seat, so it cannot be a duel")
        if len(self.seats) == 1 and len(table.seat_bots(opponent=self.opponent).people) > 1:
            table.seat_bots(opponent=Skill.AVERAGE)  # the mode has no rival of its own
        self.live = True
        self.pictures = [self.task.look(table.match, seat) for seat in self.seats]

    def step(self, *actions: SupportsIndex) -> list[float]:
        """Takes an action for each learner, and returns their rewards."""
        if not self.live:
            raise ResetNeeded("no episode is under way: call reset()")
        task, table, before = self.task, self.table, self.pictures
        match, commands = table.match, []
        for seat, action in enumerate(actions):
            if not 0 <= (number := index(action)) < self._actions:
                raise ValueError(f"an action must be from 0 to {self._actions - 1}, not {number}")
            for command in task.commands(before[seat], number):
                command.seat = seat
                commands.append(command)
        table.step(commands)
        for _ in range(min(self.ticks - 1, self.max_ticks - match.tick)):
            table.step()
        while task.idle and task.idle(match) and not match.outcome and match.tick < self.max_ticks:
            table.step()

        self.live = not match.outcome and match.tick < self.max_ticks
        if not self.live:
            self._write_replay()
        self.pictures = after = [task.look(match, seat) for seat in self.seats]
        return [task.reward(before[seat], after[seat]) + self._points(seat) for seat in self.seats]

    def cut_short(self) -> None:
        """Record the episode under way, which is being left or truncated from outside."""
        if self.live and self.table.match.tick > self.table.start:
            self._write_replay()

    @property
    def ending(self) -> tuple[bool, bool]:
        """Whether it has terminated, and whether it was truncated."""
        over = self.table.match.outcome is not None
        return over, not (over or self.live)

    def observation(self, seat: int) -> Observation:
        values = np.array(self.task.observe(self.pictures[seat]), np.float32)
        return np.minimum(np.maximum(values, _LOW), _HIGH)  # several times as fast as `clip`

    def mask(self, seat: int) -> NDArray[np.int8]:
        return np.frombuffer(bytearray(self.task.mask(self.pictures[seat])), np.int8)

    def info(self, seat: int) -> dict[str, Any]:
        match = self.table.match
        info = {"action_mask": self.mask(seat), "seed": self.table.seed, "tick": match.tick}
        return info if self.live else info | self.last_info(seat)

    def last_info(self, seat: int) -> dict[str, Any]:
        match = self.table.match
        outcome = _OUTCOMES[self._points(seat)] if match.outcome else "unfinished"
        return {"outcome": outcome, "summary": match.summary()}

    def replay(self) -> str:
        return encode(Replay.of(self.table))

    def _write_replay(self) -> None:
        if self.record:
            self.record.mkdir(parents=True, exist_ok=True)
            (self.record / f"{self.table.seed}.replay").write_text(self.replay() + "\n", "ascii")

    def _points(self, seat: int) -> int:
        return _POINTS[self.table.match.outcome] * (-1 if seat else 1)


def _player(name: str, game: str) -> Player:
    try:
        return player(entrant(name), load(game))
    except UserError as error:
        raise ValueError(str(error)) from error


def match_seed(given: int | None, generator: np.random.Generator) -> int:
    """The seed that `reset` is given is the match's own, as it is in `sim`."""
    return int(generator.integers(1 << 31)) if given is None else given
