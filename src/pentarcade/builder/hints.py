"""A hint's HTML with the default keys, which shows until web/shell/hints.ts updates it."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from ..engine.present.controls import Action
from ..engine.simulate.text import Text
from .text import PHRASES

_FIELD = re.compile(r"\{([^{}]+)\}")
_PRINTED = {"Control": "Ctrl", "Slash": "/", "Period": ".", "Comma": ",", "Semicolon": ";"}
_ARROWS = re.compile("(?:Up|Left|Down|Right){4}")


def markup(hint: Text, languages: Markup, shown: str, actions: Mapping[str, Action]) -> Markup:
    for name in _FIELD.findall(hint.en + hint.ko):
        if name not in actions:
            raise ValueError(
                f"the hint {hint.en!r} names {name!r}, which is not one of the game's actions"
            )
    if unknown := set(hint.devices) - {"keys", "pad", "touch"}:
        raise ValueError(
            f"a hint's devices are a tuple of keys, pad and touch, not {min(unknown)!r}"
        )

    def first_key(field: re.Match[str]) -> str:
        code = "".join(actions[field[1]].keys[:1])
        name = re.sub("^(Key|Digit|Arrow)|(?<=[lt])(Left|Right)$", "", code)
        return _PRINTED.get(name, name)

    arrows = PHRASES["arrows"]
    return Markup('<span data-hint data-devices="{}" {}{}>{}</span>').format(
        " ".join(hint.devices),
        languages,
        "" if "keys" in hint.devices else " data-other-device",
        _ARROWS.sub(arrows.en if shown == hint.en else arrows.ko, _FIELD.sub(first_key, shown)),
    )
