"""Finds actions and keys that do not exist, and so could never be pressed."""

from collections.abc import Iterator

from ...kit.spelling import hint
from ...lint.keys import binding_problem
from .uses import Mistake, Uses


def control_mistakes(uses: Uses) -> Iterator[Mistake]:
    actions = uses.source.game.actions
    for use in uses.of("action"):
        if use.value not in actions:
            yield use.mistake(f'there is no action "{use.value}"{hint(str(use.value), actions)}')
    for action in actions.values():
        for field, given in (("keys", action.keys), ("pad", action.pad)):
            alone = isinstance(given, str)
            for name in map(str, [given] if alone else given):
                if wrong := binding_problem(field, name, alone):
                    yield Mistake(f"{uses.place_of(name, field=field)}: {wrong}")
