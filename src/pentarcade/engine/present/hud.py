"""Finds which of the page's values have changed, so that the browser updates only those."""

from collections.abc import Mapping

from ..simulate.text import Text
from .sprite import Sprite

_UNSENT = object()


class Hud:
    def __init__(self) -> None:
        self._sent: dict[str, object] = {}

    def changes(self, values: Mapping[str, object]) -> dict[str, object]:
        """What differs from the last call. A value that is gone becomes None."""
        sent = self._sent
        if values == sent:
            return {}
        changed = {key: None for key in sent if key not in values} | {
            key: value for key, value in values.items() if sent.get(key, _UNSENT) != value
        }
        self._sent = {
            key: _snapshot(value) if key in changed else sent[key] for key, value in values.items()
        }
        return changed

    def resend(self) -> None:
        self._sent = dict.fromkeys(self._sent, _UNSENT)


def _snapshot(value: object) -> object:
    """Copy lists and dicts, since the game may change them after returning them."""
    if isinstance(value, dict):
        return {key: _snapshot(item) for key, item in value.items()}
    return [_snapshot(item) for item in value] if isinstance(value, list) else value


def encode(value: object) -> object:
    """Convert a `Text` or a `Sprite` to something that JSON can hold."""
    if isinstance(value, Text):
        hint = {"hint": str(value), "devices": " ".join(value.devices)}
        return hint if value.devices else str(value)
    if isinstance(value, Sprite):
        return value._send()
    raise TypeError(
        f"the page cannot show a {type(value).__name__}: use plain data, Text or Sprite"
    )
