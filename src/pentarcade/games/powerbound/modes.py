"""What differs between the modes outside the rules: menus, buttons and the values on the page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, cast

from pentarcade import Event, Flow, Frame, Skill, seconds

from . import hud, sounds, text
from .progress import Stake, run_key
from .rules import HEROES, Bout, Setup, Stage
from .rules.commands import Finish, Order, Stance
from .rules.events import Hurt, RoundBegan, RoundEnded
from .rules.ladder import LadderSetup, Medal
from .rules.pentathlon import Gauntlet
from .rules.practice import Practice, PracticeSetup
from .rules.stocks import LIVES, Brawl, StocksSetup
from .view.art.stages import stocks_badge
from .view.camera import OPENING
from .view.reach import draw_reach

T = TypeVar("T")
BRIEFING_TIME = seconds(4)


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


class Classic(Flow[Bout]):
    """The menus that set up a fight, and the count of wins on the end screen."""

    first_page = "battle"

    def __init__(self, screen: Any) -> None:
        super().__init__(screen)
        self.choices: Choices = screen.choices
        self.tally: list[int] | None = None  # each seat's wins since the opponent changed
        self._against: Skill | None = None

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would count as a defeat."""
        return False

    def stage(self) -> Stage:
        """The stage that is selected in the menus."""
        return self.choices.stage

    def setup(self) -> object:
        chosen = self.choices
        return Setup(chosen.p1, chosen.p2, chosen.stage, chosen.cpu, chosen.first_to)

    def menus(self) -> dict[str, object]:
        return {"opponent": text.P2 if self.choices.duel else text.CPU}

    def on_press(self, action: str, value: str) -> None:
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

    def play(self, setup: object = None, seed: int | None = None) -> None:
        """Start a match and keep count of wins. Replays and online duels do not come this way."""
        super().play(setup, seed)
        if (match := self.screen.match) and (not self.tally or match.cpu is not self._against):
            self.tally, self._against = [0, 0], match.cpu

    def hud(self, match: Bout) -> dict[str, object]:
        if not match.outcome:
            return {}
        step = self.tally and self._step(match)
        return {"tally": self.tally, "step": step and step[0], "badge": stocks_badge()}

    def draw(self, frame: Frame, match: Bout) -> None:
        """Draw anything that this mode adds behind the fighters."""

    def danger(self, match: Bout) -> float:
        """How near the end is, from 0 to 1, for the music."""
        return 1 - min(fighter.hp for fighter in match.fighters) / 100

    def on_finish(self, match: Bout) -> None:
        if self.tally and match.winner is not None:
            self.tally[match.winner] += 1

    def score(self, match: Bout, record: int) -> int:
        return record + (match.winner == self.screen.seat and match.cpu is not None)

    def _step(self, match: Bout) -> tuple[str, Choices] | None:
        """What the end screen offers besides a rematch: an easier CPU, or after a win the next."""
        chosen, levels = self.choices, [*Skill]
        if not (match.outcome and match.cpu):
            return None
        if match.winner != self.screen.seat:
            if match.winner is None or match.cpu is levels[0]:
                return None
            level = levels[levels.index(match.cpu) - 1]
            return text.EASIER(level=text.LEVELS[level]), replace(chosen, level=level)
        p2, stage = _after(match.heroes[1], HEROES), _after(match.stage, Stage)
        return text.NEXT_OPPONENT(fighter=HEROES[p2].name), replace(chosen, p2=p2, stage=stage)


class Stocks(Classic):
    """Shows lives and damage in place of health."""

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


class Arcade(Classic):
    """Adds the ladder's page, and saves each fighter's climb and medal."""

    first_page = "fighters"
    stake: Stake | None = None
    won = False  # this fight's win has been saved
    medal: Medal | None = None  # won by the last fight

    @property
    def climb(self) -> LadderSetup:
        return cast(LadderSetup, self.screen.progress.climb_of(self.choices.p1))

    def stage(self) -> Stage:
        return self.climb.stage

    def setup(self) -> object:
        return replace(self.climb, first_to=self.choices.first_to)

    def menus(self) -> dict[str, object]:
        waiting = self.screen.progress.latest_climb()
        return hud.ladder(self.climb) | {
            "medals": self.screen.progress.medals,
            "waiting": waiting and text.CONTINUE_CLIMB(climb=hud.climb_title(waiting)),
        }

    def on_press(self, action: str, value: str) -> None:
        if action == "continue" and (waiting := self.screen.progress.latest_climb()):
            self.choices.p1 = waiting.hero
            return self.screen.pages.open("fighters", "ladder")
        if action != "start_over":
            return super().on_press(action, value)
        screen, climb = self.screen, self.climb

        def erase() -> None:
            if screen.progress.climb_of(climb.hero) == climb:  # another tab may have moved it on
                screen.progress.runs.pop(run_key(climb.hero), None)
                screen.save()

        return screen.ask(
            text.ERASE_CLIMB, erase, [hud.climb_title(climb)], text.START_OVER, text.KEEP_CLIMB
        )

    def play(self, setup: object = None, seed: int | None = None) -> None:
        super().play(setup, seed)
        if match := self.screen.match:
            climb = self.screen.progress.climb_of(match.heroes[0])
            self.stake = Stake(self.screen.seed, climb) if climb.stage is match.stage else None
            self.won, self.medal = False, None

    @property
    def at_stake(self) -> bool:
        match = self.screen.match
        return bool(match and not match.outcome and self.stake and self.stake.lost and not self.won)

    def restart(self) -> None:
        """A stage that was cleared stays cleared, so the climb goes on from where it now is."""
        match = self.screen.match
        if self.stake and (self.won or (match and match.winner == 0)):
            self.choices.p1 = self.stake.climb.hero
            self.screen.play(self.setup())
        else:
            self._give_up(super().restart)

    def leave(self) -> None:
        self._give_up(super().leave)

    def _give_up(self, then: Callable[[], None]) -> None:
        if self.at_stake:
            self.screen.ask(text.FORFEIT, then, [text.FORFEIT_COST], text.GIVE_UP, text.FIGHT_ON)
        else:
            then()

    def on_event(self, match: Bout, event: Event) -> None:
        if not self.stake or self.won:
            return
        match event:
            case Hurt(seat=0) if not self.stake.lost:
                self.stake.lose(self.screen.progress)
                self.screen.save()
            # Save the win at the last blow, since the player may leave during the slow motion.
            case RoundEnded(winner=0) if match.needs_one_round(0):
                self.won, self.medal = True, self.stake.win(self.screen.progress)
                self.screen.save()

    def hud(self, match: Bout) -> dict[str, object]:
        if not (match.outcome and self.stake):
            return {}
        hero, progress = self.stake.climb.hero, self.screen.progress
        if self.medal:
            return hud.champion(hero, self.medal, len(progress.medals))
        return hud.next_rung(progress.climb_of(hero), match.stage)

    def on_finish(self, match: Bout) -> None:
        if not self.stake or self.won:
            return
        if match.winner == 0:
            self.medal = self.stake.win(self.screen.progress)
        else:
            self.stake.lose(self.screen.progress)


class PracticeFlow(Classic):
    """Adds the move list and the dummy's buttons, and draws each move's reach."""

    first_page = "fighters"

    def setup(self) -> object:
        chosen = self.choices
        return PracticeSetup(chosen.p1, chosen.p2, chosen.stage, chosen.stance)

    def menus(self) -> dict[str, object]:
        return {"opponent": text.DUMMY, "duel": False}

    def on_press(self, action: str, value: str) -> None:
        match = self.screen.match
        if action == "dummy" and match:
            self.screen.send(Order(_after(cast(Practice, match).dummy, Stance)))
        elif action == "finish":
            self.screen.send(Finish())
        else:
            super().on_press(action, value)

    def hud(self, match: Bout) -> dict[str, object]:
        return hud.practice(cast(Practice, match))

    def draw(self, frame: Frame, match: Bout) -> None:
        draw_reach(frame, match)

    def danger(self, match: Bout) -> float:
        return 0.3 if cast(Practice, match).dummy is Stance.FIGHT else 0


class Pentathlon(Classic):
    """Explains the goal during the first seconds, and counts the rivals."""

    began = 0  # the tick of the present round

    def setup(self) -> object:
        return None

    def on_start(self, match: Bout) -> None:
        self.began = 0

    def on_event(self, match: Bout, event: Event) -> None:
        if isinstance(event, RoundBegan):
            self.began = match.tick

    def hud(self, match: Bout) -> dict[str, object]:
        gauntlet = cast(Gauntlet, match)
        mine, theirs = gauntlet.knockouts
        if match.outcome:
            return {"call": text.TIME, "result": text.KNOCKOUTS(mine=mine, theirs=theirs)}
        values: dict[str, object] = {
            "briefing": match.tick < BRIEFING_TIME,
            "multiplier": text.MULTIPLIER(n=gauntlet.multiplier)
            if gauntlet.multiplier > 1
            else None,
        }
        if match.round > 1 and 0 <= match.tick - self.began < OPENING:
            values |= {"banner": text.FIGHT, "round": text.RIVAL(n=mine + 1)}
        return values

    def danger(self, match: Bout) -> float:
        return 1 - match.clock / match.round_time
