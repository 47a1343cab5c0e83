"""The computer player for expeditions. It judges links by their effect, so new relics just work."""

from pentarcade import Command, Rng, Skill, seconds

from ..rules.board import Path
from ..rules.commands import GoOn, Pick
from ..rules.expedition.match import Expedition
from ..rules.expedition.relics import RELICS, count_of
from ..rules.numbers import SHORTEST_LINK
from ..rules.strike import Strike, Volley
from .linker import Linker

READING_TIME = seconds(1.5)  # for an offer of relics, or the victory screen
PLANNING_TIME = seconds(0.9)  # the expert thinks longer here than in classic
STAGGER_WORTH = 6  # points of damage for each wave, since later enemies hit harder


class Explorer(Linker[Expedition]):
    """The novice takes any relic, and the others collect one kind. The expert also plans links."""

    def __init__(self, seat: int, skill: Skill, rng: Rng) -> None:
        super().__init__(seat, skill, rng)
        self.builds, self.plans = skill is not Skill.NOVICE, skill is Skill.EXPERT
        if self.plans:
            self.habits = self.habits._replace(thinking=PLANNING_TIME)
        self.read_for = 0

    def act(self, match: Expedition) -> list[Command]:
        if not (match.offer or match.at_summit):
            return super().act(match)
        self.read_for = (self.read_for + 1) % READING_TIME
        if self.read_for:
            return []
        return [GoOn() if match.at_summit else Pick(match.offer.index(self.choose(match)))]

    def choose(self, match: Expedition) -> str:
        """Pick a relic of the kind that the bot has most of. The novice picks at random."""
        offer = self.rng.shuffled(match.offer)
        if not self.builds:
            return offer[0]
        return max(offer, key=lambda relic: count_of(RELICS[relic].kind, match.relics))

    def best_link(self, match: Expedition) -> Path:
        if not self.plans:
            return super().best_link(match)
        return max(self.survey(match), key=lambda volley: self.worth(match, volley)).path

    def survey(self, match: Expedition) -> list[Volley]:
        """Trace one link from every node, and return the result of releasing it at each length."""
        paths = [self.trace(match, start) for start in match.next_steps([])]
        return [
            match.strike(path[:n]) for path in paths for n in range(SHORTEST_LINK, len(path) + 1)
        ]

    def worth(self, match: Expedition, strike: Strike) -> float:
        staggers = isinstance(strike, Volley) and strike.staggers
        return super().worth(match, strike) + STAGGER_WORTH * match.wave * staggers
