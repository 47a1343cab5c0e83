"""The values that the page shows."""

from math import ceil
from typing import Any

from pentarcade import TICKS_PER_SECOND, Streak, date_of, seconds

from . import text
from .rules.ascent.match import Climb
from .rules.match import Arena
from .view.art.icons import ICONS

LOW_HP = 0.3
ELITE_BANNER = seconds(3.5)


def status(match: Arena[Any]) -> dict[str, object]:
    hp = ceil(match.player.hp)  # never 0 while alive
    health = hp / match.max_hp()
    return {
        "form": match.player.form,
        "form_name": text.FORM_NAMES[match.player.form],
        "hp": hp,
        "health": health,
        "low": health < LOW_HP,
        "score": match.score,
        "kills": match.kills,
        "wave": match.wave,
        "wave_progress": match.wave_progress(),
    }


def ascent_status(match: Climb) -> dict[str, object]:
    values: dict[str, object] = {
        "climbing": True,
        "trait": text.TRAITS[match.player.form],
        "next_form": match.next_form,
        "next_name": text.FORM_NAMES[match.next_form],
        "charge": min(1, match.charge / match.kills_to_mutate()),
        "dash_ready": not match.dash_in,
    }
    if match.offer or match.outcome:
        values |= {"between": True, "build": match.build, "time": duration(match)}
    if match.offer:
        values["cleared"] = text.CLEARED(n=match.wave - 1)
        values["offer"] = [
            {
                "name": text.UPGRADES[upgrade][0],
                "effect": text.UPGRADES[upgrade][1],
                "level": text.LEVEL(n=match.level(upgrade) + 1),
                "color": ICONS[upgrade][0],
                "id": upgrade,
            }
            for upgrade in match.offer
        ]
    elif match.elite and not match.outcome:
        if match.clock < match.wave_began + ELITE_BANNER:
            values["elite"] = text.ELITES[match.elite.form]
        elif match.wave_progress() == 1:
            values["elite_remains"] = True  # or a full bar would seem stuck
    return values


def duration(match: Climb) -> str:
    minutes, rest = divmod(match.clock // TICKS_PER_SECOND, 60)
    return f"{minutes}:{rest:02}"


def daily_result(match: Climb, today: int, streak: Streak) -> str:
    """A few lines to paste into a chat, with a link to the very run that was played."""
    counted = streak.last_day == match.seed
    highest = sorted(match.build, key=match.level, reverse=True)[:3]
    lines = [
        f"{text.TITLE} {date_of(match.seed) if counted else text.SEED(n=match.seed)}",
        text.RESULT(wave=match.wave, kills=match.kills, time=duration(match)),
        ", ".join(f"{text.UPGRADES[upgrade][0]} {match.level(upgrade)}" for upgrade in highest),
        text.STREAK(n=streak.days) if counted else "",
        "{page}?mode=daily" + ("" if match.seed == today else f"&seed={match.seed}"),
    ]
    return "\n".join(line for line in lines if line)
