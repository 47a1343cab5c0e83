"""Each mode's own part of the screen: its pages, its presses, its HUD values and its score."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pentarcade import Event, Screen, Skill

from . import hud, sounds, text
from .progress import Climb, Stake
from .rules import HEROES, Bout, Setup, Stage
from .rules.events import Hurt
from .rules.ladder import LadderSetup, Medal


@dataclass
class Choices:
    """What has been chosen in the menus. It outlasts a match, and all modes share it."""

    p1: str
    p2: str = "ember"
    stage: Stage = Stage.SKYLINE
    level: Skill = Skill.AVERAGE
    duel: bool = False
    first_to: Literal[1, 3] = 1


class Classic:
    first_page = "battle"

    def __init__(self, screen: Screen[Bout], choices: Choices) -> None:
        self.screen, self.choices = screen, choices
        self.tally: list[int] | None = None  # each seat's wins since the opponent changed
        self._against: Skill | None = None

    def stage(self) -> Stage:
        """The one that the menus would fight on."""
        return self.choices.stage

    def setup(self) -> object:
        chosen = self.choices
        cpu = None if chosen.duel else chosen.level
        return Setup(chosen.p1, chosen.p2, chosen.stage, cpu, chosen.first_to)

    def menus(self) -> dict[str, object]:
        return {"opponent": text.P2 if self.choices.duel else text.CPU}

    def press(self, action: str, value: str) -> None:
        screen, chosen = self.screen, self.choices
        match action:
            case "begin":
                screen.leave()
                screen.pages.open(self.first_page)
            case "battle":
                chosen.duel = value == "duel"
                screen.pages.open("fighters")
            case "p1" | "p2":
                setattr(chosen, action, value)
            case "level":
                chosen.level = Skill(value)
            case "first_to":
                chosen.first_to = 3 if value == "3" else 1
            case "stage":
                chosen.stage = Stage(value)
            case "fight":
                return screen.play(self.setup())
            case _:
                return None
        return screen.sound(sounds.PICK)

    def begin(self, match: Bout) -> None:
        """The player began this match themselves: it is no replay, challenge or online duel."""
        if not self.tally or match.cpu is not self._against:
            self.tally, self._against = [0, 0], match.cpu

    def abandon(self, then: Callable[[], None]) -> None:
        """The player asks to restart or to leave."""
        then()

    def on_event(self, match: Bout, event: Event) -> None:
        """Before its cue."""

    def hud(self, match: Bout) -> dict[str, object]:
        return {"tally": self.tally} if match.outcome else {}

    def finish(self, match: Bout) -> None:
        if self.tally and match.winner is not None:
            self.tally[match.winner] += 1

    def score(self, match: Bout, record: int) -> int:
        return record + (match.winner == self.screen.seat and match.cpu is not None)


class Ladder(Classic):
    first_page = "fighters"
    stake: Stake | None = None
    medal: Medal | None = None  # won by the last fight

    @property
    def climb(self) -> Climb:
        climb: Climb = self.screen.progress.climb_of(self.choices.p1)
        return climb

    def stage(self) -> Stage:
        return self.climb.stage

    def setup(self) -> object:
        return LadderSetup(self.choices.p1, self.climb.stage, self.choices.first_to)

    def menus(self) -> dict[str, object]:
        return hud.ladder(self.choices.p1, self.climb) | {"medals": self.screen.progress.medals}

    def press(self, action: str, value: str) -> None:
        if action != "start_over":
            return super().press(action, value)
        screen, hero, climb = self.screen, self.choices.p1, self.climb

        def erase() -> None:
            if screen.progress.runs.get(hero) == climb:  # another tab may have moved it on
                del screen.progress.runs[hero]
                screen.save()

        place = text.CLIMB(fighter=HEROES[hero].name, n=climb.cleared + 1)
        return screen.ask(text.ERASE_CLIMB, erase, [place])

    def begin(self, match: Bout) -> None:
        hero = match.heroes[0]
        climb = self.screen.progress.climb_of(hero)
        self.stake = Stake(hero, climb) if climb.stage is match.stage else None
        self.medal = None

    def abandon(self, then: Callable[[], None]) -> None:
        match = self.screen.match
        if match and not match.outcome and self.stake and self.stake.lost:
            self.screen.ask(text.FORFEIT, then, [text.FORFEIT_COST], accept=text.GIVE_UP)
        else:
            then()

    def on_event(self, match: Bout, event: Event) -> None:
        if self.stake and not self.stake.lost and isinstance(event, Hurt) and event.seat == 0:
            self.stake.lose(self.screen.progress)
            self.screen.save()

    def hud(self, match: Bout) -> dict[str, object]:
        if not (match.outcome and self.stake):
            return {}
        hero, progress = self.stake.hero, self.screen.progress
        if self.medal:
            return hud.champion(hero, self.medal, len(progress.medals))
        return hud.next_rung(hero, progress.climb_of(hero), match.stage)

    def finish(self, match: Bout) -> None:
        if self.stake and match.winner == 0:
            self.medal = self.stake.win(self.screen.progress)
        elif self.stake:
            self.stake.lose(self.screen.progress)


PARTS = {"classic": Classic, "arcade": Ladder}
