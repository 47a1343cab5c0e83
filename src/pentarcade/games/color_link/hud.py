"""The values that page.html shows."""

from math import ceil

from . import text
from .rules.expedition.match import Expedition
from .rules.expedition.relics import RELICS
from .rules.match import Battle
from .view.art.relics import ICONS, KIND_COLORS

LOW_HP = 30
RELICS_IN_A_ROW = 7  # with their names; more show as icons alone

Values = dict[str, object]


def counters(match: Battle) -> Values:
    return {
        "hp": ceil(match.hp),
        "low": match.hp <= LOW_HP,
        "enemy_hp": match.enemy_hp,
        "power": len(match.path),
        "color": match.color_of(match.path) if match.path else "",
        "wave": match.wave,
    }


def ending(match: Battle) -> Values:
    return {"fell": text.FELL(wave=match.wave), "longest": match.longest}


def build(match: Expedition) -> Values:
    """The boss and the relics, with those lit that the link being drawn would use."""
    lit = match.strike(match.path).relics if match.preview() else []
    return {
        "foe": match.boss or "beast",
        "relics": {relic: "lit" if relic in lit else "held" for relic in match.relics},
        "any_relics": bool(match.relics),
        "crowded": len(match.relics) > RELICS_IN_A_ROW,
        "hardest": match.hardest if match.outcome else 0,
    }


def card(name: str) -> Values:
    relic, icon = RELICS[name], ICONS[name]
    return {
        "name": relic.name,
        "about": relic.about,
        "color": KIND_COLORS[relic.kind],
        "icon": icon,
    }


def result(match: Expedition, label: str, streak: int) -> str:
    """A daily run in a few lines, to paste anywhere."""
    lines = (
        f"{text.TITLE} · {text.DAILY} {label}",
        text.RESULT(wave=match.wave, longest=match.longest, streak=streak),
        ", ".join(str(RELICS[relic].name) for relic in match.relics),
        "{page}?mode=daily",
    )
    return "\n".join(filter(None, lines))
