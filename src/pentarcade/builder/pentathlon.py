"""Lists a site's pentathlon events, as JSON for its pages."""

from collections.abc import Iterable

from jinja2.utils import htmlsafe_json_dumps

from ..engine.present.game import Game
from ..engine.simulate.points import EVENT_MODE
from ..engine.simulate.text import Text
from ..errors import UserError

FOLDER = f"{EVENT_MODE}/"
# A game's page is made before the site's other games are known, so this stands for them.
PLACEHOLDER = '<script type="application/json" id="arcade-events">null</script>'


def games_in_pentathlon(games: Iterable[Game]) -> list[Game]:
    """The games that have an event, if there are two or more."""
    games = list(games)
    entered = [game for game in games if game._event]
    if len(entered) < 2:
        return []
    if any(game.id == EVENT_MODE for game in games):
        raise UserError(f"the pentathlon's card is at {FOLDER}, so no game can have that id")
    return entered


def events_script(games: list[Game], root: str, *, twists: bool = True) -> str:
    """What web/pentathlon/schedule.ts reads."""
    events = [
        {
            "game": game.save_key,
            "folder": game.id,
            "title": _both(game.title),
            "twists": [_both(twist) for twist in _twists(game)] if twists else [],
        }
        for game in games
    ]
    data = htmlsafe_json_dumps({"root": root, "events": events}, ensure_ascii=False)
    return PLACEHOLDER.replace("null", str(data))


def _twists(game: Game) -> list[Text]:
    mode = game.modes[EVENT_MODE]
    return [mode._twist(day) for day in range(len(mode.twists) or 1)]


def _both(text: Text) -> dict[str, str]:
    return {"en": text.en, "ko": text.ko}
