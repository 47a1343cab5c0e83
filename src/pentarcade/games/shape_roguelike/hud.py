"""Works out the values that the HTML in page/ shows.

They come from the match, so that a replay can show them too.
"""

from functools import lru_cache
from math import ceil
from typing import Any

from pentarcade import TICKS_PER_SECOND, Box, Camera, Streak, clamp, date_of, seconds

from . import text
from .progress import Progress
from .rules.ascent.builds import EVOLUTIONS, LEADS_TO, STEPS, evolutions_of, steps_toward
from .rules.ascent.match import SUMMIT, Climb
from .rules.ascent.upgrades import UPGRADES
from .rules.match import Arena
from .view.art import COLORS
from .view.art.icons import ICONS
from .view.art.places import stretch_of

LOW_HP = 0.3
SHORT_BUILD = 8  # entries whose names fit on a phone, in play
BANNER_TIME, CALLOUT_TIME = seconds(3.5), seconds(1.5)
CALLOUT_GAP, CALLOUT_INSET = 3.2, 115  # units from the player; pixels from the window's side

Values = dict[str, object]


def status(match: Arena[Any]) -> Values:
    hp, form = ceil(match.player.hp), match.player.form  # never 0 while alive
    health = hp / match.max_hp()
    return {
        "form": form,
        "form_name": text.FORM_NAMES[form],
        "form_note": text.FORM_NOTES[form],
        "hp": hp,
        "health": health,
        "low": health < LOW_HP,
        "score": match.score,
        "kills": match.kills,
        "wave": match.wave,
        "wave_progress": round(match.wave_progress(), 2),
    }


def callout(match: Arena[Any], camera: Camera, box: Box) -> Values | None:
    """Where to show a new form's name: beside the player, away from the window's edge."""
    if match.outcome or match.tick > match.mutated_at + CALLOUT_TIME:
        return None
    x, y = camera.to_screen(match.player.x, match.player.y)
    below = y < box.height * 0.42
    y += CALLOUT_GAP * camera.scale * (1 if below else -1)
    x = clamp(x, CALLOUT_INSET, box.width - CALLOUT_INSET)
    return {"x": round(x), "y": round(y), "below": below, "color": COLORS[match.player.form]}


def starting_forms(progress: Progress) -> Values:
    origin = progress.starting_form()
    return {
        "origin": origin,
        "locked": not progress.victories,
        "won_as": dict.fromkeys(progress.victories, True),
        "origin_note": text.KEEPS(trait=text.TRAITS[origin])
        if progress.victories
        else text.LOCKED(n=SUMMIT),
    }


def ascent_status(match: Climb) -> Values:
    trait, stretch = text.TRAITS[match.player.form], stretch_of(match.wave - match.at_summit)
    values: Values = {
        "climbing": True,
        "trait": trait,
        "form_note": trait,
        "next_form": match.next_form,
        "next_name": text.FORM_NAMES[match.next_form],
        "stretch": stretch.name,
        "stretch_color": stretch.wall,
        "build": chips(*match.build.items()),
        "dash_ready": not match.dash_in,
    }
    return values | (between_waves(match) if match.resting or match.outcome else banners(match))


@lru_cache(maxsize=1)
def chips(*levels: tuple[str, int]) -> dict[str, int]:
    """The build as the HUD lists it. An evolution replaces its two upgrades."""
    evolved = evolutions_of(dict(levels))
    apart = {name: n for name, n in levels if LEADS_TO.get(name) not in evolved}
    shown = apart | dict.fromkeys(evolved, True)
    return shown | {"any": bool(shown), "long": len(shown) > SHORT_BUILD}


def banners(match: Climb) -> Values:
    values: Values = {}
    leader, opening = match.leader, match.clock < match.wave_began + BANNER_TIME
    if leader and match.boss_wave:
        values["boss"] = {"hp": round(leader.hp / leader.max_hp, 3), "color": COLORS[leader.form]}
        values["advice"] = text.ATTACKS[leader.form]
    elif leader and opening:
        values |= {"elite": True, "advice": text.ATTACKS[leader.form]}
    elif leader and match.wave_progress() == 1:
        values["advice"] = text.ELITE_REMAINS  # or a full bar would seem stuck
    if match.fury():
        values["advice"] = text.FURY
    if opening and match.just_evolved:
        evolution = EVOLUTIONS[match.just_evolved]
        values["evolved"] = {"name": text.EVOLVED(name=evolution.name), "effect": evolution.effect}
    return values


def between_waves(match: Climb) -> Values:
    picking = not (match.at_summit or match.outcome)
    return {
        "between": True,
        # At the summit the rules have counted the next wave, which may never come.
        "wave": match.wave - match.at_summit,
        "time": duration(match),
        "victory": match.victory,
        "summit": match.at_summit and not match.outcome,
        "cleared": text.CLEARED(n=match.wave - 1),
        "ahead": text.BOSS_NEXT if match.boss_wave else text.CHOOSE,
        "offer": picking and [card(name, match) for name in match.offer],
    }


def card(name: str, match: Climb) -> Values:
    values: Values = {
        "name": UPGRADES[name].name,
        "effect": UPGRADES[name].effect,
        "level": text.LEVEL(n=match.level(name) + 1),
        "color": ICONS[name][0],
        "icon": ICONS[name][1],
    }
    if name in LEADS_TO:
        evolution, steps = EVOLUTIONS[LEADS_TO[name]], steps_toward(LEADS_TO[name], match.build) + 1
        other = next(UPGRADES[each].name for each in evolution.pair if each != name)
        values["path"] = text.TOWARD(name=evolution.name, other=other, n=steps, of=STEPS)
        if steps == STEPS:
            path = text.EVOLVES(name=evolution.name)
            values |= {"evolves": True, "path": path, "effect": evolution.effect}
    return values


def duration(match: Climb) -> str:
    minutes, rest = divmod(match.clock // TICKS_PER_SECOND, 60)
    return f"{minutes}:{rest:02}"


def daily_result(match: Climb, today: int, streak: Streak) -> str:
    """A few lines to paste into a chat, with a link to the very run that was played."""
    counted = streak.last_day == match.seed
    highest = sorted(match.build, key=match.level, reverse=True)[:3]
    reached = text.WON if match.at_summit else text.AT_WAVE(n=match.wave)
    lines = [
        f"{text.TITLE} {date_of(match.seed) if counted else text.SEED(n=match.seed)}",
        str(text.BOSS_FELL) if match.victory else "",
        text.RESULT(reached=reached, kills=match.kills, time=duration(match)),
        ", ".join(f"{UPGRADES[name].name} {match.level(name)}" for name in highest),
        text.STREAK(n=streak.days) if counted else "",
        "{page}?mode=daily" + ("" if match.seed == today else f"&seed={match.seed}"),
    ]
    return "\n".join(line for line in lines if line)
