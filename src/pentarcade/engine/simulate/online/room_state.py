"""What one page knows about its room, and what follows from that. room.py changes it."""

import json
from typing import Literal

from ..mode import Rulebook
from ..plain import to_plain
from .contact import AWAY_AFTER, Contact
from .journal import Journal, StoredRoom
from .messages import (
    Offer,
    Picks,
    Presence,
    Tally,
)
from .online_match import OnlineMatch
from .phases import Finished, Phase, Picking, Playing, Stopped, latest
from .seating import Alone, Left, Paired, Seating

GIVE_UP_AFTER = 30  # seconds without the friend, after which a match stops

Obstacle = Literal["", "full", "builds", "picks"]


class RoomState:
    def __init__(
        self,
        game: Rulebook,
        build: str,
        mode: str,
        picks: Picks,
        now: float,
        *,
        invited: bool = False,
        age: float = 0,
    ) -> None:
        """`now` is from a monotonic clock. `age` is the seconds since this seat entered."""
        self.game, self.build = game, build
        self.seed: int | None = None  # for every match, if the address gave one
        self.stamp = ""  # this page's id from the relay; empty while it is not connected
        self.journal, self.outgoing = Journal(), list[str]()

        self.seating: Seating = Alone(invited)
        self.phase: Phase = Picking()
        self.contact = Contact()
        self.mode, self.picks = mode, to_plain(picks)
        self.offer: Offer | None = None
        self._offered_picks: Picks = {}

        self.now, self._entered = now, now - age
        self._moved_at = self._heartbeat_at = self._sent_at = now
        self._obstacle: tuple[Obstacle, float] = ("", now)
        self._stored: StoredRoom | None = None

    @property
    def me(self) -> Presence:
        """This page's state, as it is sent to the friend."""
        seating, match = self.seating, latest(self.phase)
        pair = seating if isinstance(seating, Paired) else None
        return Presence(
            self.mode,
            self.picks,
            self.offer,
            partner=pair.partner if pair else None,
            seat=pair.seat if pair else 0,
            tally=pair.tally if pair else Tally(),
            invited=isinstance(seating, Alone) and seating.invited,
            vacancy=self.vacancy,
            left=isinstance(seating, Left),
            deal=match.match.deal if match else None,
            finished=isinstance(match, Finished),
            broken=match.why if isinstance(match, Stopped) else None,
        )

    @property
    def friend(self) -> Presence | None:
        return self.contact.friend

    @property
    def friend_is_here(self) -> bool:
        return bool(self.friend and self.stamp and self._age - self.contact.heard_at < AWAY_AFTER)

    @property
    def friend_is_long_away(self) -> bool:
        return self.contact.silence > GIVE_UP_AFTER and not self.playing

    @property
    def vacancy(self) -> bool:
        """Whether a newcomer may take the other seat.

        If that ends a tally, the player must agree.
        """
        if isinstance(self.seating, Paired):
            return self.friend_is_long_away and (
                self.contact.given_up or not self.seating.tally.played
            )
        return isinstance(self.seating, Alone) and self.obstacle != "full"

    @property
    def obstacle(self) -> Obstacle:
        """What stops this page from starting a match, if anything."""
        what, when = self._obstacle
        applies = what == "picks" or not self.friend_is_here
        return what if applies and self.now - when < AWAY_AFTER else ""

    @property
    def current(self) -> OnlineMatch | None:
        """The latest match, which may be over."""
        phase = latest(self.phase)
        return phase.match if phase else None

    @property
    def playing(self) -> bool:
        return isinstance(self.phase, Playing)

    @property
    def starts_in(self) -> float:
        return max(0, self.phase.starts_at - self.now) if isinstance(self.phase, Playing) else 0

    @property
    def may_tick(self) -> bool:
        phase = self.phase
        if not isinstance(phase, Playing) or self.now < phase.starts_at:
            return False
        return phase.match.acknowledged is not None and not phase.match.rollback.behind

    @property
    def waited(self) -> float:
        """Seconds for which the match has stood still."""
        return self.now - self._moved_at if self.playing else 0

    @property
    def is_guest(self) -> bool:
        return isinstance(self.seating, Paired) and self.seating.seat == 1

    @property
    def host(self) -> "Presence | RoomState":
        """The page whose mode and shared choices are used."""
        return self.friend if self.friend and self.is_guest else self

    @property
    def terms(self) -> str:
        """The mode and the shared choices, as text that both pages can compare."""
        return self._terms(self.host.mode, self.host.picks)

    @property
    def terms_changed(self) -> bool:
        """Whether the friend has picked another mode or stage since the last match began."""
        deal = self.current.deal if self.current and self.host is self.friend else None
        return deal is not None and self.terms != self._terms(deal.mode, deal.picks[0])

    @property
    def _age(self) -> float:
        return self.now - self._entered

    def _terms(self, mode: str, picks: Picks) -> str:
        duel = self.game.modes[mode].duel
        shared = [name for name, choice in duel.choices.items() if choice.shared] if duel else []
        return json.dumps([mode, *map(picks.get, shared)])
