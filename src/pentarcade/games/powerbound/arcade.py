"""What the arcade ladder's pages show."""

from . import art, text
from .bios import BIOS
from .progress import Progress, Run
from .rules import RUNGS, Bout, Hero, Medal, rival_of


def ladder(progress: Progress, hero: Hero) -> dict[str, object]:
    """For the roster and the ladder."""
    run = progress.run_of(hero)
    reached = RUNGS.index(run.stage)
    rivals = {stage: rival_of(hero, stage) for stage in RUNGS}
    return {
        "medals": {owner.value: medal for owner, medal in progress.medals.items()},
        "rungs": {
            stage.value: {
                "state": "cleared" if n < reached else "next" if n == reached else "later",
                "rival": text.VERSUS(fighter=BIOS[rival].name),
                "portrait": art.body(rival, "hurt" if n < reached else "fierce"),
            }
            for n, (stage, rival) in enumerate(rivals.items())
        },
        "defeats": text.DEFEATS(n=run.defeats),
        "begun": run != Run(),
    }


def after_fight(progress: Progress, bout: Bout, medal: Medal | None) -> dict[str, object]:
    """For the end screen, or for the ending if the fight won a medal."""
    hero = bout.heroes[0]
    if medal:
        return {
            "end": "ending",
            "medal": medal,
            "medal_name": text.MEDALS[medal],
            "story": BIOS[hero].ending,
            "medal_count": text.MEDAL_COUNT(n=len(progress.medals)),
        }
    run = progress.run_of(hero)
    rival = BIOS[rival_of(hero, run.stage)].name
    number, stage = RUNGS.index(run.stage) + 1, text.STAGES[run.stage]
    return {
        "advanced": run.stage is not bout.stage,
        "up_next": text.UP_NEXT(n=number, fighter=rival, stage=stage),
        "defeats": text.DEFEATS(n=run.defeats),
    }
