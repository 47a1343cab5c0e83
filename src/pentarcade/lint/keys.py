"""The names of keys and of a pad's buttons."""

from string import ascii_uppercase
from typing import get_args

from ..engine.present.controls import PadButton
from ..kit.spelling import hint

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


def binding_problem(field: str, name: str, alone: bool = False) -> str:
    """What is wrong with a name in an `Action`'s "keys" or "pad". If `alone`, it has no tuple."""
    if alone:
        return f'{field} is a tuple; did you mean ("{name}",)?'
    known, what = (KEYS, "key") if field == "keys" else (get_args(PadButton), "pad button")
    if name in known:
        return ""
    meant = OTHER_NAMES.get(name.lower()) if field == "keys" else None
    advice = f'; did you mean "{meant}"?' if meant else hint(name, known)
    return f'no {what} is called "{name}"{advice}'
