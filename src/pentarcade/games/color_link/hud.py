"""The values that page.html shows."""

from math import ceil

from . import art, text
from .rules import Battle, Strike
from .rules.expedition import Expedition, RelicId, Volley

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


def build(run: Expedition, preview: Strike | None, recalls: int) -> Values:
    """The boss and the relics, with those lit that the link being drawn would use."""
    lit = preview.relics if isinstance(preview, Volley) else ()
    return {
        "foe": run.boss or "beast",
        "relics": {relic: "lit" if relic in lit else "held" for relic in run.relics},
        "recalled": ["", *run.relics][recalls % (len(run.relics) + 1)],
        "any_relics": bool(run.relics),
        "crowded": len(run.relics) > RELICS_IN_A_ROW,
        "hardest": run.hardest if run.outcome else 0,
    }


def card(relic: RelicId) -> Values:
    (name, about), (color, icon) = text.RELICS[relic], art.ICONS[relic]
    return {"name": name, "about": about, "color": color, "icon": icon}


def result(run: Expedition, label: str, streak: int) -> str:
    """A daily run in a few lines, to paste anywhere."""
    lines = (
        f"{text.TITLE} · {text.DAILY} {label}",
        text.RESULT(wave=run.wave, longest=run.longest, streak=streak),
        ", ".join(str(text.RELICS[relic][0]) for relic in run.relics),
        "{page}?mode=daily",
    )
    return "\n".join(filter(None, lines))
