"""A hint's markup as it stands until web/shell/hints.ts takes over: with the default keys."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from ..engine.present.controls import Action
from ..engine.simulate.text import Text

_FIELD = re.compile(r"\{([^{}]+)\}")


def markup(hint: Text, languages: Markup, shown: str, actions: Mapping[str, Action]) -> Markup:
    for name in _FIELD.findall(hint.en + hint.ko):
        if name not in actions:
            raise ValueError(f"the hint {hint.en!r} names {name!r}, which is no action of its page")
    if unknown := set(hint.devices) - {"keys", "pad", "touch"}:
        raise ValueError(
            f"a hint's devices are a tuple of keys, pad and touch, not {min(unknown)!r}"
        )

    def first_key(field: re.Match[str]) -> str:
        return re.sub("^(Key|Digit|Arrow)", "", "".join(actions[field[1]].keys[:1]))

    return Markup('<span data-hint data-devices="{}" {}{}>{}</span>').format(
        " ".join(hint.devices),
        languages,
        "" if "keys" in hint.devices else " data-other-device",
        _FIELD.sub(first_key, shown),
    )
