"""Each mode's own part of the screen: its pages, its presses, its HUD values and its score."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar, cast

from pentarcade import Event, Frame, Screen, Skill

from . import hud, sounds, text
from .progress import Checkpoint, Stake
from .rules import HEROES, Bout, Setup, Stage
from .rules.commands import Finish, Order, Stance
from .rules.events import Hurt, RoundEnded
from .rules.ladder import LadderSetup, Medal
from .rules.practice import Practice, PracticeSetup
from .rules.stocks import LIVES, Brawl, StocksSetup
from .view.art.stages import stocks_badge
from .view.reach import draw_reach

T = TypeVar("T")


@dataclass
class Choices:
    """What has been chosen in the menus. It outlasts a match, and all modes share it."""

    p1: str
    p2: str = "ember"
    stage: Stage = Stage.SKYLINE
    level: Skill = Skill.AVERAGE
    duel: bool = False
    first_to: Literal[1, 3] = 1
    stance: Stance = Stance.STAND

    @property
    def cpu(self) -> Skill | None:
        return None if self.duel else self.level


def _after(item: T, items: Iterable[T]) -> T:
    """The next one, round and round."""
    ring = [*items]
    return ring[(ring.index(item) + 1) % len(ring)]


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
        return Setup(chosen.p1, chosen.p2, chosen.stage, chosen.cpu, chosen.first_to)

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
            case "stance":
                chosen.stance = Stance(value)
            case "step" if screen.match and (step := self._step(screen.match)):
                vars(chosen).update(vars(step[1]))
                return screen.play(self.setup())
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
        if not match.outcome:
            return {}
        step = self.tally and self._step(match)
        return {"tally": self.tally, "step": step and step[0], "badge": stocks_badge()}

    def draw(self, frame: Frame, match: Bout) -> None:
        """Behind the fighters."""

    def danger(self, match: Bout) -> float:
        """How near the end is, from 0 to 1, for the music."""
        return 1 - min(fighter.hp for fighter in match.fighters) / 100

    def finish(self, match: Bout) -> None:
        if self.tally and match.winner is not None:
            self.tally[match.winner] += 1

    def score(self, match: Bout, record: int) -> int:
        return record + (match.winner == self.screen.seat and match.cpu is not None)

    def _step(self, match: Bout) -> tuple[str, Choices] | None:
        """What the end screen offers besides a rematch: after a loss an easier CPU, or the next."""
        chosen, levels = self.choices, [*Skill]
        if not (match.outcome and match.cpu):
            return None
        if match.winner == 1 - self.screen.seat and match.cpu is not levels[0]:
            level = levels[levels.index(match.cpu) - 1]
            return text.EASIER(level=text.LEVELS[level]), replace(chosen, level=level)
        p2, stage = _after(match.heroes[1], HEROES), _after(match.stage, Stage)
        return text.NEXT_OPPONENT(fighter=HEROES[p2].name), replace(chosen, p2=p2, stage=stage)


class Stocks(Classic):
    def setup(self) -> object:
        chosen = self.choices
        return StocksSetup(chosen.p1, chosen.p2, chosen.stage, chosen.cpu)

    def hud(self, match: Bout) -> dict[str, object]:
        return super().hud(match) | hud.stocks(cast(Brawl, match))

    def danger(self, match: Bout) -> float:
        brawl = cast(Brawl, match)
        gone = [
            LIVES - lives + min(1, damage / hud.DIRE_DAMAGE)
            for lives, damage in zip(brawl.lives, brawl.damage, strict=True)
        ]
        return max(gone) / LIVES


class Training(Classic):
    first_page = "fighters"

    def setup(self) -> object:
        chosen = self.choices
        return PracticeSetup(chosen.p1, chosen.p2, chosen.stage, chosen.stance)

    def menus(self) -> dict[str, object]:
        return {"opponent": text.DUMMY, "duel": False}

    def press(self, action: str, value: str) -> None:
        match = self.screen.match
        if action == "dummy" and match:
            self.screen.send(Order(_after(cast(Practice, match).dummy, Stance)))
        elif action == "finish":
            self.screen.send(Finish())
        else:
            super().press(action, value)

    def hud(self, match: Bout) -> dict[str, object]:
        return hud.practice(cast(Practice, match))

    def draw(self, frame: Frame, match: Bout) -> None:
        draw_reach(frame, match)

    def danger(self, match: Bout) -> float:
        return 0.3 if cast(Practice, match).dummy is Stance.FIGHT else 0


class Ladder(Classic):
    first_page = "fighters"
    stake: Stake | None = None
    won = False  # the stake is settled in the player's favour
    medal: Medal | None = None  # won by the last fight

    @property
    def checkpoint(self) -> Checkpoint:
        checkpoint: Checkpoint = self.screen.progress.checkpoint_of(self.choices.p1)
        return checkpoint

    def stage(self) -> Stage:
        return self.checkpoint.stage

    def setup(self) -> object:
        return LadderSetup(self.choices.p1, self.checkpoint.stage, self.choices.first_to)

    def menus(self) -> dict[str, object]:
        return hud.ladder(self.choices.p1, self.checkpoint) | {
            "medals": self.screen.progress.medals
        }

    def press(self, action: str, value: str) -> None:
        if action != "start_over":
            return super().press(action, value)
        screen, hero, checkpoint = self.screen, self.choices.p1, self.checkpoint

        def erase() -> None:
            if screen.progress.runs.get(hero) == checkpoint:  # another tab may have moved it on
                del screen.progress.runs[hero]
                screen.save()

        place = text.CLIMB(fighter=HEROES[hero].name, n=checkpoint.cleared + 1)
        return screen.ask(text.ERASE_CLIMB, erase, [place])

    def begin(self, match: Bout) -> None:
        hero = match.heroes[0]
        checkpoint = self.screen.progress.checkpoint_of(hero)
        self.stake = Stake(hero, checkpoint) if checkpoint.stage is match.stage else None
        self.won, self.medal = False, None

    def abandon(self, then: Callable[[], None]) -> None:
        match = self.screen.match
        if match and not match.outcome and self.stake and self.stake.lost and not self.won:
            self.screen.ask(text.FORFEIT, then, [text.FORFEIT_COST], accept=text.GIVE_UP)
        else:
            then()

    def on_event(self, match: Bout, event: Event) -> None:
        if not self.stake or self.won:
            return
        match event:
            case Hurt(seat=0) if not self.stake.lost:
                self.stake.lose(self.screen.progress)
                self.screen.save()
            # At the last blow, since the player may leave while its slow motion plays.
            case RoundEnded(winner=0) if match.needs_one_round(0):
                self.won, self.medal = True, self.stake.win(self.screen.progress)
                self.screen.save()

    def hud(self, match: Bout) -> dict[str, object]:
        if not (match.outcome and self.stake):
            return {}
        hero, progress = self.stake.hero, self.screen.progress
        if self.medal:
            return hud.champion(hero, self.medal, len(progress.medals))
        return hud.next_rung(hero, progress.checkpoint_of(hero), match.stage)

    def finish(self, match: Bout) -> None:
        if not self.stake or self.won:
            return
        if match.winner == 0:
            self.medal = self.stake.win(self.screen.progress)
        else:
            self.stake.lose(self.screen.progress)


PARTS = {"classic": Classic, "stocks": Stocks, "arcade": Ladder, "practice": Training}
