"""Mode `pentathlon`: 90 seconds against a horde, with a build and form that the date chooses.

Kills raise a multiplier, and each hit taken lowers it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from pentarcade import Rng, lerp, points_for, seconds

from .ascent.builds import EVOLUTIONS
from .ascent.foes import Foe
from .ascent.match import Climb
from .ascent.upgrades import TOP_LEVEL
from .forms import FORMS, another_form

DURATION = seconds(90)
FIRST_WAVE = 4
CROWD, CROWD_PER_WAVE = 8, 2  # the cap on living enemies
FIRST_HARM, WARM_UP = 0.15, seconds(25)  # hits begin soft, so that a newcomer has time to learn
KILLS_PER_STEP, STEPS_PER_HIT, TOP_MULTIPLIER = 10, 2, 9
TABLE = (560, 830, 1240)  # the multiplied kills that are worth 250, 550 and 900 points


class Kit(NamedTuple):
    """A day's build: an evolution, and one more upgrade at its top level."""

    evolution: str
    upgrade: str
    strength: int  # what it scores, in per cent of an ordinary day


KITS = (
    Kit("railgun", "ricochet", 330),
    Kit("shatter", "rapid", 90),
    Kit("hydra", "close", 100),
    Kit("halo", "heavy", 100),
    Kit("railgun", "fan", 100),
    Kit("hydra", "nova", 95),
)
# Six and five have no common factor, so both change daily, and every pair comes once in 30 days.
TWISTS = [(KITS[n % 6], FORMS[n % 5]) for n in range(30)]


@dataclass(kw_only=True)
class Horde(Climb):
    """Ascent against the clock, with larger crowds and no picks."""

    strength: int
    multiplier: int = 1
    streak: int = 0  # kills since the player was last hurt
    worth: int = 0  # kills, each times the multiplier

    @property
    def points(self) -> int:
        return points_for(self.worth * 100 // self.strength, *TABLE)

    def most_enemies(self) -> int:
        return CROWD + CROWD_PER_WAVE * self.wave

    def after_kill(self, enemy: Foe) -> None:
        self.worth += self.multiplier
        self.streak += 1
        if self.streak % KILLS_PER_STEP == 0:
            self.multiplier = min(TOP_MULTIPLIER, self.multiplier + 1)
        super().after_kill(enemy)

    def hurt(self, damage: float, from_x: float, from_y: float) -> None:
        if not self.shielded:
            self.streak, self.multiplier = 0, max(1, self.multiplier - STEPS_PER_HIT)
        share = lerp(FIRST_HARM, 1, min(1, self.clock / WARM_UP))
        super().hurt(damage * share, from_x, from_y)

    def begin_wave(self) -> None:
        self.offer = []
        super().begin_wave()

    def update(self) -> None:
        super().update()
        if self.clock >= DURATION and not self.outcome:
            self.outcome = "win"

    def summary(self) -> dict[str, int | str]:
        figures = super().summary() | {"points": self.points, "worth": self.worth}
        del figures["victory"]
        return figures


def start_horde(day: int) -> Horde:
    kit, form = TWISTS[day % len(TWISTS)]
    build = dict.fromkeys((*EVOLUTIONS[kit.evolution].pair, kit.upgrade), TOP_LEVEL)
    # `victory` starts as True, so that beating a boss never opens the victory screen.
    match = Horde(Rng(day), seed=day, build=build, origin=form, victory=True, strength=kit.strength)
    match.player.form, match.next_form = form, another_form(form, match.rng)
    match.add_up_perks()
    match.player.hp = match.max_hp()
    while match.wave < FIRST_WAVE:
        match.next_wave()
    match.begin_wave()
    match.just_evolved = kit.evolution
    return match
