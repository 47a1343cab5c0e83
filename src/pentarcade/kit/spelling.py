"""The nearest right spelling, for error messages."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # here, since only a mistake needs it

    spellings = {each.lower(): each for each in known}
    close = get_close_matches(word.lower(), spellings, 1)
    return spellings[close[0]] if close else None


def hint(word: str, known: Iterable[str]) -> str:
    """The end of an error message: the nearest spelling, or else the choices if they are few."""
    names = sorted(known)
    if close := nearest(word, names):
        return f'; did you mean "{close}"?'
    return f"; the choices are {', '.join(names)}" if 0 < len(names) <= 8 else ""
