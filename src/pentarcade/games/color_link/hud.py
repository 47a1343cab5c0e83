"""The values that page.html shows."""

from math import ceil

from . import text
from .rules.expedition.match import Expedition
from .rules.expedition.numbers import MOST_PICKS, resonance
from .rules.expedition.relics import RELICS, count_of
from .rules.match import Battle
from .view.art.relics import ICONS, KIND_COLORS

LOW_HP = 30

Values = dict[str, object]


def counters(match: Battle) -> Values:
    return {
        "hp": ceil(match.hp),
        "low": match.hp <= LOW_HP,
        "enemy_hp": _brief(match.enemy_hp),
        "power": len(match.path),
        "color": match.color_of(match.path) if match.path else "",
        "wave": match.wave,
        "longest": match.longest,
        "fell": text.FELL(wave=match.wave),
    }


def build(match: Expedition, lit: list[str]) -> Values:
    """The boss and the relics, with those lit that the link being drawn would use."""
    return {
        "foe": match.trick or "beast",
        "foe_name": text.BOSS_NAMES[match.boss] if match.boss else "",
        "stagger": text.HINT_STAGGER(n=match.poise),
        "relics": {relic: "lit" if relic in lit else "held" for relic in match.relics},
        "any_relics": bool(match.relics),
        "crowded": len(match.relics) > MOST_PICKS,
        "hardest": match.hardest,
        "summit": match.at_summit,
    }


def card(match: Expedition, name: str) -> Values:
    relic = RELICS[name]
    alike = count_of(relic.kind, match.relics)
    return {
        "name": relic.name,
        "about": relic.about,
        "kind": text.KINDS[relic.kind],
        "fit": text.RESONATES(n=resonance(alike + 1)) if alike else "",
        "color": KIND_COLORS[relic.kind],
        "icon": ICONS[name],
    }


def _brief(number: int) -> str:
    """Deep in an expedition, the enemy's health would not fit its pill."""
    if number < 10_000:
        return str(number)
    return f"{number // 1000}k" if number < 1_000_000 else f"{number // 1_000_000}M"


def result(match: Expedition, label: str, streak: int) -> str:
    """A daily run in a few lines, to paste anywhere."""
    lines = (
        f"{text.TITLE} · {text.DAILY} {label}",
        str(text.QUEEN_FELL) if match.won else "",
        text.RESULT(wave=match.wave, longest=match.longest, streak=streak),
        ", ".join(str(RELICS[relic].name) for relic in match.relics),
        "{page}?mode=daily",
    )
    return "\n".join(filter(None, lines))
