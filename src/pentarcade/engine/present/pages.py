"""The stack of open menu pages. Back and Esc close the top one."""

from collections.abc import Sequence


class Pages:
    """A screen's `pages`. Starting or leaving a match closes them all."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._open: list[str] = []

    @property
    def top(self) -> str | None:
        """The page that shows, or None on the title and in play."""
        return self._open[-1] if self._open else None

    @property
    def depth(self) -> int:
        """How many are open."""
        return len(self._open)

    def open(self, *names: str) -> None:
        """Open each on top of the last. Opening one that is already open goes back to it."""
        for name in names:
            if name not in self._names:
                raise ValueError(f"{name!r} is not one of Game.pages: {', '.join(self._names)}")
            if name in self._open:
                del self._open[self._open.index(name) :]
            self._open.append(name)

    def back(self) -> None:
        """Close the top page."""
        del self._open[-1:]

    def close(self) -> None:
        """Close them all."""
        self._open.clear()
