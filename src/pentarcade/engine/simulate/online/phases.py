"""Whether a page is picking, playing or finished: the second of a room's two state machines.

Picking -- both ready --> Playing --> Finished -- change picks --> Picking
                           |   ^         |
                           v   +---------+-- both ready again
                          Stopped -------+
"""

from dataclasses import dataclass

from .messages import Presence, StopReason
from .online_match import OnlineMatch


@dataclass(frozen=True)
class Playing:
    """A match is under way. This includes the countdown, and waiting for either page."""

    match: OnlineMatch
    starts_at: float = 0


@dataclass(frozen=True)
class Finished:
    match: OnlineMatch


@dataclass(frozen=True)
class Stopped:
    match: OnlineMatch
    why: StopReason


@dataclass(frozen=True)
class Picking:
    # Kept, since the friend may still need its last commands.
    last: Finished | Stopped | None = None


Phase = Picking | Playing | Finished | Stopped

_AS_THE_OTHER_SEES_IT: dict[StopReason, StopReason] = {
    "silence": "away",
    "away": "silence",
    "cut_off": "silence",
}


def latest(phase: Phase) -> Playing | Finished | Stopped | None:
    return phase.last if isinstance(phase, Picking) else phase


def after_stop(phase: Phase, why: StopReason) -> Phase:
    """Stop a match. A finished one keeps its result, unless the two pages disagree about it."""
    if isinstance(phase, Playing) or (isinstance(phase, Finished) and why == "different"):
        return Stopped(phase.match, why)
    return phase


def after_friend(phase: Phase, them: Presence, ready: bool) -> Phase:
    """The phase after the friend's latest message. `ready` is whether this page is ready."""
    if isinstance(phase, Picking):
        return phase
    deal = phase.match.deal
    if them.deal != deal:
        on_its_way = them.offer is not None and them.offer.token == deal.token
        if on_its_way or not isinstance(phase, Playing):
            return phase
        begun = phase.match.acknowledged is not None
        return Stopped(phase.match, "left") if begun else Picking()
    if them.broken:
        return after_stop(phase, _AS_THE_OTHER_SEES_IT.get(them.broken, them.broken))
    timed_out = isinstance(phase, Stopped) and phase.why in _AS_THE_OTHER_SEES_IT
    if timed_out and them.finished and not ready:
        return Playing(phase.match)  # only the friend's last commands were missing
    return phase
