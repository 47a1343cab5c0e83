"""What the page can ask about replays: web/replays/ is the other side."""

from dataclasses import replace

from ...present.screen import Screen
from ...simulate.replay import BadReplay, Replay, decode, encode
from ...simulate.replay.faults import TWO_PEOPLE
from ..guest import Guest
from ..session import Session
from . import words
from .challenge import Challenge, can_be_challenged
from .guest import ReplayGuest, reason_for
from .viewer import Viewer

LONGEST_LINK = 8000  # characters of code that chats and mail can be trusted with


def obey(home: Session, verb: str, value: str) -> None:
    session = home.visits()[-1]
    try:
        if verb == "open":
            _open(home, value)
        elif verb == "close" and isinstance(session, Guest):
            session.close()
        elif isinstance(session, Challenge) and verb == "start":
            session.start()
        elif session.table:
            _about_the_match(home, session, verb, value)
    except BadReplay as problem:
        wording = words.CANNOT_OPEN if verb == "open" else words.CANNOT_RECORD
        home.screen.notify(wording(reason=problem))
    except Exception as error:  # the game's screen, which may expect its menus to have come first
        top = home.visits()[-1]
        if verb != "open" and isinstance(top, ReplayGuest):
            top.survives(error)
        else:
            home.screen.notify(words.CANNOT_OPEN(reason=reason_for(error)))
    if verb == "open" and session is home.visits()[-1] and session.playing and not _in_duel(home):
        home.outbox.append(("pause",))  # the page closed its pause menu to show the replay


def code_of(session: Session) -> str | None:
    """The present match's, so far."""
    return encode(_replay_of(session)) if session.table else None


def keep(session: Session) -> None:
    """Hand a finished match to the page's list of the last and the best."""
    try:
        replay = _replay_of(session)
        code = encode(replay)
    except BadReplay:
        return  # Watch and Share say why
    mode = session.game.modes[replay.mode]
    said = words.result_in_words(mode, replay.result, replay.seat)
    merit = None
    if session.keeper.stores:
        # Where a game has its own score, the match that set the record is the best.
        keeper, scored = session.keeper, type(session.screen).score is not Screen.score
        best = keeper.save.records[replay.mode] if keeper.set_a_record is session.table else 0
        counted = scored and not (mode.reached or mode.fastest)
        merit = [best if counted else 0, *replay.result.merit(replay.seat)]
    entry = {"code": code, "mode": replay.mode, "merit": merit, "en": said.en, "ko": said.ko}
    session.outbox.append(("recorded", entry))


def _open(home: Session, code: str) -> None:
    """A challenge in play waits under a replay, as the player's own match does."""
    if _in_duel(home):
        raise BadReplay(words.IN_A_DUEL)
    replay = decode(code)
    if not replay.moves:
        return Challenge(home, replay).open()
    viewer = Viewer(home, replay)
    for guest in list(home.guests):
        if isinstance(guest, Guest) and not (isinstance(guest, Challenge) and guest.playing):
            guest.leave_page()
    viewer.open(alone=False)


def _in_duel(home: Session) -> bool:
    return any(guest.source == "online" and guest.playing for guest in home.guests)


def _about_the_match(home: Session, session: Session, verb: str, value: str) -> None:
    say = home.outbox.append
    if verb not in ("watch", "beat", "share", "dare", "file"):
        if isinstance(session, Viewer):
            session.steer(verb, value)
        return
    replay = _replay_of(session)
    mode = home.game.modes[replay.mode]
    result = f"{mode.title} · {words.result_in_words(mode, replay.result, replay.seat)}"
    if verb == "watch":
        Viewer(home, replay, trusted=True).open(alone=False)
    elif verb == "beat":
        challenge = Challenge(home, replay)
        challenge.open()
        challenge.start()
    elif verb == "dare":
        if not can_be_challenged(home.game, replay):
            home.screen.notify(words.NO_CHALLENGE(reason=TWO_PEOPLE))
            return
        code = encode(replace(replay, moves=None, answers=None, summary={}))
        say(("share", f"#beat={code}", words.BEAT_THIS(game=home.game.title, result=result)))
    elif verb == "file":
        say(("download", f"{replay.game}-{replay.mode}-{replay.seed}.replay", encode(replay)))
    elif len(code := encode(replay)) > LONGEST_LINK:
        say(("too-long",))
    else:
        say(("share", f"#replay={code}", f"{home.game.title} · {result}"))


def _replay_of(session: Session) -> Replay:
    if isinstance(session, Viewer):
        return session.replay
    assert session.table is not None
    return Replay.of(session.table, session.dare.result if isinstance(session, Challenge) else None)
