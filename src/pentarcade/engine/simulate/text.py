"""On-screen strings in English and Korean."""

from typing import Literal

Language = Literal["en", "ko"]


class Text:
    """Text in English and Korean. `str()` picks the language, and calling it fills in `{fields}`.

    Until the player picks a language, a text shows in its `default` one, or else in its game's.

    With `devices` it is a hint. The page shows it only to a player on one of those, with the key or
    pad button that the action `jump` has now in place of `{jump}`.
    """

    def __init__(
        self,
        en: str,
        ko: str | None = None,
        *,
        default: Language | None = None,
        devices: tuple[Literal["keys", "pad", "touch"], ...] = (),
    ) -> None:
        self.en = en
        """The English."""
        self.ko = en if ko is None else ko
        """The Korean, or the English if none was given."""
        self.default = default
        """The language that shows until the player picks one, if not the game's."""
        self.devices = devices
        """For a hint, the devices whose players see it."""

    def __str__(self) -> str:
        return self.ko if (_chosen or self.default or _native) == "ko" else self.en

    def __call__(self, **fields: object) -> str:
        return str(self).format_map(fields)


BLANK = Text("", "")
_chosen: Language | None = None
_native: Language = "en"


def speak(chosen: Language | None, native: Language) -> None:
    """Set the player's choice and the game's own language. A page has one game and one player."""
    global _chosen, _native
    _chosen, _native = chosen, native
