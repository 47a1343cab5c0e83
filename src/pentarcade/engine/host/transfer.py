"""Saves that come from storage or a file, or go to one."""

from collections.abc import Iterator

from ..present.progress import date_of
from ..simulate.text import Text
from . import text
from .runs import Runs
from .saves import BadSave, Save
from .session import Session


def take_stored(session: Session, stored: str) -> None:
    """From the page's start, or from another tab."""
    try:
        session.keeper.take(Save.read(session.game, stored))
    except BadSave as problem:
        session.outbox.append(
            ("unreadable", "newer" if problem.reason is text.NEWER else "damaged")
        )


def export(session: Session) -> None:
    name = f"{session.game.id}-save-{date_of(session.screen.day)}.json"
    session.outbox.append(("download", name, session.keeper.save.dump()))


def import_file(session: Session, file: str, content: str, restoring: bool) -> None:
    """Ask first, unless there is nothing to lose."""
    keeper, game, say = session.keeper, session.game, session.outbox.append
    try:
        incoming = Save.read(game, content)
    except BadSave as problem:
        say(("notice", text.NOT_IMPORTED(file=file, reason=problem.reason)))
        return

    def nothing_to_lose() -> bool:
        return keeper.save.dump() in (Save(game).dump(), incoming.dump())

    def replace() -> None:
        old, new = keeper.save.dump(), incoming.dump()
        say(("store", new) if nothing_to_lose() else ("replace", old, new, restoring))
        say(("notice", text.IMPORTED(file=file)))
        keeper.take(incoming)

    if not keeper.stores:
        say(("notice", text.NOT_IMPORTED(file=file, reason=text.WATCHING)))
    elif nothing_to_lose():
        replace()
    else:
        losses = [*_losses(keeper.save, incoming, session.screen.day), text.RESTORABLE]
        session.ask(text.REPLACE(file=file), replace, losses, text.REPLACE_IT)


def _losses(old: Save, new: Save, today: int) -> Iterator[str]:
    for name, mode in old.game.modes.items():
        mine, theirs = old.records.get(name, 0), new.records.get(name, 0)
        if mode._beats(mine, theirs):
            record = f"{mode.title} · {mode.record}"
            yield text.LOWER(what=record, now=mode._shown(mine), then=mode._shown(theirs))
    now, then = _figures(old, today), _figures(new, today)
    for what, figure in now.items():
        if then.get(what, 0) < figure:
            yield text.LOWER(what=what, now=figure, then=then.get(what, 0))
    runs = Runs(old.game)
    for saved in runs.saved(old.progress):
        if not runs.find(new.progress, saved.mode, saved.run):
            yield text.RUN_LOST(run=runs.describe(saved))


def _figures(save: Save, today: int) -> dict[Text | str, int]:
    game = save.game
    figures: dict[Text | str, int] = {}
    if any(mode.streak for mode in game.modes.values()):
        figures[text.STREAK_DAYS] = save.progress.streak.current(today)
    for what, figure in game.earned(save.progress).items() if game.earned else ():
        figures[str(what)] = figure
    return figures
