"""The values that the page shows."""

from math import ceil
from typing import Any

from pentarcade import TICKS_PER_SECOND, date_of

from . import art, text
from .rules import Arena, Ascent

LOW_HP = 0.3


def status(arena: Arena[Any]) -> dict[str, object]:
    hp = ceil(arena.player.hp)  # never 0 while alive
    health = hp / arena.max_hp()
    return {
        "form": arena.player.form,
        "form_name": text.FORM_NAMES[arena.player.form],
        "hp": hp,
        "health": health,
        "low": health < LOW_HP,
        "score": arena.score,
        "kills": arena.kills,
        "wave": arena.wave,
        "wave_progress": arena.wave_progress(),
    }


def ascent_status(run: Ascent) -> dict[str, object]:
    values: dict[str, object] = {
        "climbing": True,
        "trait": text.TRAITS[run.player.form],
        "next_form": run.next_form,
        "next_name": text.FORM_NAMES[run.next_form],
        "charge": min(1, run.charge / run.kills_to_mutate()),
        "dash_ready": not run.dash_in,
    }
    if run.offer or run.outcome:
        values |= {"between": True, "build": run.build, "time": duration(run)}
    if run.offer:
        values["cleared"] = text.CLEARED(n=run.wave - 1)
        values["offer"] = [
            {
                "name": text.UPGRADES[upgrade][0],
                "effect": text.UPGRADES[upgrade][1],
                "level": text.LEVEL(n=run.level(upgrade) + 1),
                "color": art.ICONS[upgrade][0],
                "id": upgrade,
            }
            for upgrade in run.offer
        ]
    return values


def duration(run: Ascent) -> str:
    minutes, seconds = divmod(run.clock // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def daily_result(run: Ascent, day: int, streak: int) -> str:
    """A few lines to paste into a chat."""
    highest = sorted(run.build, key=run.level, reverse=True)[:3]
    lines = [
        f"{text.TITLE} {date_of(day)}",
        text.RESULT(wave=run.wave, kills=run.kills, time=duration(run)),
        ", ".join(f"{text.UPGRADES[upgrade][0]} {run.level(upgrade)}" for upgrade in highest),
        text.STREAK(n=streak),
        "{page}?mode=daily",
    ]
    return "\n".join(line for line in lines if line)
