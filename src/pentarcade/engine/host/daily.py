"""Which day a daily match is for, and what the page says about it."""

from typing import NamedTuple

from ..present.progress import Streak, date_of
from . import text


class Calendar(NamedTuple):
    """Today's day number, and the seed from `?seed` in the address, if any."""

    today: int
    fixed: int | None

    @property
    def open_days(self) -> tuple[int, ...]:
        """The seeds whose runs can be continued: today's and yesterday's, or else `?seed`."""
        return (self.today, self.today - 1) if self.fixed is None else (self.fixed,)

    def counts(self, seed: int) -> bool:
        """Whether a match begun now counts for the streak. Another day's by `?seed` is practice."""
        return self.fixed in (None, self.today) and seed in self.open_days

    def line(self, seed: int, counts: bool, streak: Streak) -> str:
        """The line of text for a daily match: its day, whether it is done, and the streak."""
        if not counts:
            return text.PRACTICE(seed=seed)
        today = text.TODAY_DONE if streak.last_day == self.today else text.TODAY_OPEN
        day = (today if seed == self.today else text.YESTERDAY)(date=date_of(seed))
        days = streak.current(self.today)
        return f"{day} · {text.STREAK(days=days)}" if days else day
