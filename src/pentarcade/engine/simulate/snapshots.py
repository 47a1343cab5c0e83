"""Copies of a match to go back to, in bounded memory."""

from copy import deepcopy

from .match import Match, seconds

MOST = 400


def copy_of(match: Match) -> Match:
    """Copy a match. Pickling is quickest, unless the match has its own `__deepcopy__`."""
    if hasattr(match, "__deepcopy__"):
        return deepcopy(match)
    from pickle import dumps, loads

    copy: Match = loads(dumps(match, protocol=5))
    return copy


class Snapshots:
    """Pickled matches, by tick. They never come from outside the page or leave it."""

    def __init__(self) -> None:
        self._kept: dict[int, bytes] = {}
        self.spacing = seconds(2)  # ticks between the snapshots that `offer` keeps

    def keep(self, match: Match, offset: int = 0) -> None:
        from pickle import dumps  # here, since a match that only goes forward needs none

        self._kept[offset + match.tick] = dumps(match, protocol=5)

    def offer(self, match: Match, offset: int = 0) -> None:
        """Keep a snapshot if one is due. When there are too many, drop every second one."""
        tick = offset + match.tick
        if tick % self.spacing == 0 and tick not in self._kept:
            self.keep(match, offset)
            if len(self._kept) > MOST:
                self.spacing *= 2
                self._kept = {t: kept for t, kept in self._kept.items() if t % self.spacing == 0}

    def latest(self, tick: int) -> int | None:
        """The tick of the last snapshot at or before `tick`."""
        return max((each for each in self._kept if each <= tick), default=None)

    def restore(self, tick: int) -> Match:
        from pickle import loads

        match: Match = loads(self._kept[tick])
        return match
