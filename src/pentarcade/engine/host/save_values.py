"""What the page shows of the player's save: the record, a run to continue, and the day's streak."""

from ..present.progress import date_of
from . import text
from .daily import Calendar
from .session import Session


def save_values(session: Session) -> dict[str, object]:
    game, table, saver = session.page.game, session.table, session.saver
    mode = session.screen.mode
    rules = game.modes[mode]
    record = session.save.records.get(mode, 0)
    if session.to_beat and not saver:
        record = 0  # this match cannot change the record
    victory = record == rules.victory_at
    values: dict[str, object] = {
        "record": text.VICTORY if victory else rules._shown(record),
        # Beside a result, a bare record would be read as part of it.
        "arcade_record": {"labelled": victory or bool(table), "of": not victory and mode},
        "new_record": bool(table and saver and saver.record_set_by is table),
    }
    if table and not table.match.outcome:
        return values
    today, here = session.screen.day, None
    if saver and not table:
        here = saver.saved_run(mode, today)
        # A mode without saved runs offers to continue another mode's.
        latest = None if rules.checkpoint else saver.latest_run(today)
        if saved := here or (latest and saver.saved_run(latest.mode, today)):
            words = text.CONTINUE(run=saver.runs.describe(saved, with_mode=not here))
            values["arcade_run"] = {
                "here": bool(here),
                "other": not here and saved.mode,
                "words": words,
            }
    if any(each.streak for each in game.modes.values()):
        calendar, streak = Calendar(today, session.fixed_seed), session.save.progress.streak
        values["arcade_done"] = streak.last_day == today
        if rules.streak:
            seed = table.seed if table else here.run.seed if here else calendar.open_days[0]
            counts = saver.counts_for_the_day if saver and table else calendar.counts(seed)
            values["arcade_daily"] = calendar.line(seed, counts, streak)
            if session.to_beat and not saver:
                values["arcade_daily"] = text.NOT_FOR_THE_STREAK(date=date_of(seed))
    return values
