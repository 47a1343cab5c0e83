"""An action or a key that does not exist is never down."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import get_args

from ...engine.present.controls import PadButton
from ...kit.dev import NO_BREAKPOINT
from ...kit.spelling import hint
from .uses import Mistake, Uses, Weight

_SIDED = ("Shift", "Control", "Alt", "Meta", "Bracket")
_NUMPAD = (*"0123456789", "Add", "Subtract", "Multiply", "Divide", "Decimal", "Enter", "Equal")
# The values of KeyboardEvent.code that keyboards have.
KEYS = (
    *(f"Key{letter}" for letter in ascii_uppercase),
    *(f"Digit{n}" for n in range(10)),
    *(f"F{n}" for n in range(1, 25)),
    *(f"Lang{n}" for n in range(1, 6)),
    *(f"Numpad{name}" for name in (*_NUMPAD, "Comma")),
    *(f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")),
    *(f"{name}{side}" for name in _SIDED for side in ("Left", "Right")),
    *("Space", "Enter", "Tab", "Backspace", "Escape", "CapsLock", "ContextMenu", "Pause", "Help"),
    *("Insert", "Delete", "Home", "End", "PageUp", "PageDown", "NumLock", "ScrollLock"),
    *("Minus", "Equal", "Comma", "Period", "Slash", "Backslash", "Semicolon", "Quote", "Backquote"),
    *("IntlBackslash", "IntlRo", "IntlYen", "Convert", "NonConvert", "KanaMode", "PrintScreen"),
)
OTHER_NAMES = {
    **{key.removeprefix(start).lower(): key for start in ("Key", "Digit", "Arrow") for key in KEYS},
    **{" ": "Space", "return": "Enter", "esc": "Escape", "ctrl": "ControlLeft", "alt": "AltLeft"},
    **{"shift": "ShiftLeft", ",": "Comma", ".": "Period", "/": "Slash", "-": "Minus", "=": "Equal"},
}


def control_mistakes(uses: Uses) -> Iterator[Mistake]:
    actions = uses.source.game.actions
    for use in uses.of("action"):
        if use.value not in actions:
            yield use.mistake(f'there is no action "{use.value}"{hint(str(use.value), actions)}')
    for action in actions.values():
        for field, given in (("keys", action.keys), ("pad", action.pad)):
            if isinstance(given, str):
                place = uses.place_of(given, field=field)
                yield Mistake(f'{place}: {field} is a tuple; did you mean ("{given}",)?')
                continue
            known, what = (KEYS, "key") if field == "keys" else (get_args(PadButton), "pad button")
            for name in (str(each) for each in given if each not in known):
                meant = OTHER_NAMES.get(name.lower()) if field == "keys" else None
                advice = f'; did you mean "{meant}"?' if meant else hint(name, known)
                yield Mistake(
                    f'{uses.place_of(name, field=field)}: no {what} is called "{name}"{advice}'
                )
    for use in uses.of("breakpoint"):
        yield use.mistake(NO_BREAKPOINT, Weight.SPOILS)
