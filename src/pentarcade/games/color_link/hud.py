"""Works out the values that the HTML in page/ shows."""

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
        "enemy_hp": _shorten(match.enemy_hp),
        "power": len(match.path),
        "color": match.color_of(match.path) if match.path else "",
        "wave": match.wave,
        "longest": match.longest,
        "fell": text.FELL(wave=match.wave),
        "fell_watched": text.FELL_WATCHED(wave=match.wave),
    }


def build(match: Expedition, lit: list[str]) -> Values:
    """Return the boss and the relics. `lit` names the relics that the current link would use."""
    return {
        "foe": match.trick or "beast",
        "foe_name": text.BOSS_NAMES[match.boss] if match.boss else "",
        "stagger": text.HINT_STAGGER(n=match.poise),
        "relics": {relic: "lit" if relic in lit else "held" for relic in match.relics},
        "any_relics": bool(match.relics),
        "crowded": len(match.relics) > MOST_PICKS,
        "hardest": match.hardest,
        "summit": match.at_summit,
        "beyond": match.won and not match.at_summit,
        # At the summit the rules already count the next wave, which the player may never begin.
        "wave": match.wave - 1 if match.at_summit else match.wave,
    }


def saved_build(relics: list[str]) -> Values:
    """Return the relics of the saved run, for the title screen."""
    return {"relics": dict.fromkeys(relics, "held"), "any_relics": bool(relics)}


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


def _shorten(number: int) -> str:
    """Write a large number as 12k or 3M, so that it fits its counter."""
    if number < 10_000:
        return str(number)
    return f"{number // 1000}k" if number < 1_000_000 else f"{number // 1_000_000}M"


def result(match: Expedition, label: str, streak: int) -> str:
    """Describe a daily run in a few lines that the player can paste into a chat."""
    reached = text.WON if match.at_summit else text.MILESTONE(n=match.wave)
    days = text.DAY_STREAK(n=streak) if streak else ""
    lines = (
        f"{text.TITLE} · {text.DAILY} {label}",
        str(text.QUEEN_FELL) if match.won else "",
        text.RESULT(reached=reached, longest=match.longest) + days,
        ", ".join(str(RELICS[relic].name) for relic in match.relics),
        "{page}?mode=daily",
    )
    return "\n".join(filter(None, lines))
