"""Loads a save from the browser's storage, and imports and exports save files."""

from collections.abc import Iterator, Sequence

from ..present.progress import date_of
from ..simulate.text import Text
from . import text
from .runs import Runs
from .saves import BadSave, Save
from .session import Session


def take_stored(session: Session, stored: str) -> None:
    """Load the stored save, when the page starts or after another tab has changed it."""
    try:
        session.page.save.take(Save.read(session.page.game, stored))
        if session.page.save.newly_unread:
            session.page.notify(text.PARTLY_READ)
        if not session.saver:  # it plays on a copy
            session.save.take(session.page.save.copy())
    except BadSave as problem:
        session.outbox.append(
            ("unreadable", "newer" if problem.reason is text.NEWER else "damaged")
        )


def recover(session: Session, key: str, stored: str) -> None:
    """Merge in a save that was set aside under `key` as damaged, if it can now be read."""
    if not session.saver:
        return
    try:
        old = Save.read(session.page.game, stored)
    except BadSave:
        return
    session.save.merge_older(old)
    session.outbox.append(("recovered", key, session.save.dump()))
    if old.newly_unread:
        session.page.notify(text.PARTLY_READ)


def export(session: Session, damaged: Sequence[str]) -> None:
    name = f"{session.page.game.id}-save-{date_of(session.screen.day)}.json"
    session.outbox.append(("download", name, session.page.save.dump(damaged=damaged)))


def import_file(session: Session, file: str, content: str, restoring: bool) -> None:
    """Replace the save with a file's. Ask first, unless there is nothing to lose."""
    page = session.page
    save, game = page.save, page.game
    try:
        incoming = Save.read(game, content, imported=True)
    except BadSave as problem:
        page.notify(text.NOT_IMPORTED(file=file, reason=problem.reason))
        return

    def nothing_to_lose() -> bool:
        return save.dump() in (Save(game).dump(), incoming.dump())

    def replace() -> None:
        old, new = save.dump(), incoming.dump()
        page.outbox.append(
            ("store", new) if nothing_to_lose() else ("replace", old, new, restoring)
        )
        page.notify(text.RESTORED if restoring else text.IMPORTED(file=file))
        if incoming.newly_unread:
            page.notify(text.PARTLY_READ)
        save.take(incoming)

    if not session.saver:
        page.notify(text.NOT_IMPORTED(file=file, reason=text.WATCHING))
    elif nothing_to_lose():
        replace()
    else:
        losses = [*_losses(save, incoming, session.screen.day), text.RESTORABLE]
        question = text.RESTORE if restoring else text.REPLACE(file=file)
        accept = text.RESTORE_IT if restoring else text.REPLACE_IT
        session.ask(question, replace, losses, accept, text.KEEP_SAVE)


def _losses(old: Save, new: Save, today: int) -> Iterator[str]:
    """A line for each thing that the player would lose if `new` replaced `old`."""
    for name, mode in old.game.modes.items():
        best, other = old.records.get(name, 0), new.records.get(name, 0)
        if mode._beats(best, other):
            record = f"{mode.title} · {mode.record}"
            yield text.LOWER(what=record, now=mode._shown(best), then=mode._shown(other))
    now, then = _figures(old, today), _figures(new, today)
    fresh = _figures(Save(old.game), today)
    for what, mine in now.items():
        theirs = then.get(what, 0)
        if isinstance(mine, int) and isinstance(theirs, int):
            lost = theirs < mine
        else:  # something that the player made, such as a deck
            lost = mine not in (theirs, fresh.get(what))
        if lost:
            yield text.LOWER(what=what, now=mine, then=theirs)
    runs = Runs(old.game)
    for saved in runs.lost(old.progress, new.progress):
        yield text.RUN_LOST(run=runs.describe(saved))


def _figures(save: Save, today: int) -> dict[Text | str, int | str]:
    game = save.game
    figures: dict[Text | str, int | str] = {}
    if any(mode.streak for mode in game.modes.values()):
        figures[text.STREAK_DAYS] = save.progress.streak.current(today)
    for what, figure in game.earned(save.progress).items() if game.earned else ():
        figures[str(what)] = figure
    return figures
