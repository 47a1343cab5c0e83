"""Handles the page's requests about replays, which come from web/replays/."""

from time import monotonic

from ...present.game import Game
from ...simulate.replay import BadReplay, Replay, decode, encode, play_through
from ...simulate.replay.faults import TWO_PEOPLE, UNREPEATABLE
from ..result_words import result_in_words
from ..session import Session
from ..sessions import Sessions
from . import words
from .challenge import Challenge, can_be_challenged
from .failures import reason_for
from .viewer import Viewer

LONGEST_CHECK = 2.0  # seconds; a browser copies text only soon after the click


def handle(sessions: Sessions, verb: str, value: str) -> None:
    session, page = sessions.top, sessions.page
    controller = session.controller
    try:
        if verb == "open":
            _open(sessions, value)
        elif verb == "close" and session is not sessions.own:
            sessions.close(session)
        elif verb == "start" and isinstance(controller, Challenge):
            controller.start()
        elif verb in ("watch", "beat", "share", "challenge", "file"):
            _use_the_match(sessions, verb)
        elif isinstance(controller, Viewer):
            controller.control(verb, value)
    except BadReplay as problem:
        wording = words.CANNOT_OPEN if verb == "open" else words.CANNOT_RECORD
        page.notify(wording(reason=problem))
    except Exception as error:  # the game's screen, which may expect its menus to have come first
        top = sessions.top.controller
        if verb != "open" and isinstance(top, Viewer | Challenge):
            top.recover(error)
        else:
            page.notify(words.CANNOT_OPEN(reason=reason_for(error)))
    if verb == "open" and session is sessions.top and session.playing and not _in_duel(sessions):
        page.outbox.append(("pause",))  # the page closed its pause menu to show the replay


def code_of(session: Session) -> str | None:
    """The replay code of the current match so far."""
    return encode(_replay_of(session)) if session.table else None


def _open(sessions: Sessions, code: str) -> None:
    if _in_duel(sessions):
        raise BadReplay(words.IN_A_DUEL)
    replay = decode(code)
    opened = (Viewer if replay.moves else Challenge)(sessions, replay).session
    for other in sessions.above(sessions.own):
        # A challenge in play waits under a replay, as the player's own match does.
        if not (replay.moves and other.to_beat and other.playing):
            sessions.remove(other)
    sessions.open(opened)


def _in_duel(sessions: Sessions) -> bool:
    return any(each.controller.kind == "online" and each.playing for each in sessions.all)


def _use_the_match(sessions: Sessions, verb: str) -> None:
    """Watch, beat, share or download the match that is on screen."""
    page, table = sessions.page, sessions.top.table
    if table is None:
        return
    game, send, replay = page.game, page.outbox.append, _replay_of(sessions.top)
    result = replay.result.read(table)._replace(seat=replay.seat)
    about = f"{table.rules.title} · {result_in_words(table.rules, result)}"
    file = f"{replay.game}-{replay.mode}-{replay.seed}.replay"
    invitation = words.BEAT_THIS(game=game.title, result=about)
    if verb in ("share", "challenge", "file") and not isinstance(sessions.top.controller, Viewer):
        _check_repeatable(game, replay)
    if verb == "watch":
        sessions.open(Viewer(sessions, replay, trusted=True).session)
    elif verb == "beat":
        challenge = Challenge(sessions, replay)
        sessions.remove(*sessions.above(sessions.own))
        sessions.open(challenge.session)
        challenge.start()
        send(("address", _challenge_link(replay)))  # so that a reload comes back to it
    elif verb == "file":
        send(("download", file, encode(replay)))
    elif verb == "share":
        # The page offers these where the link would be too long.
        instead: dict[str, object] = {"file": file}
        if can_be_challenged(game, replay):
            instead["challenge"] = _challenge_link(replay), invitation
        send(("share", f"#replay={encode(replay)}", f"{game.title} · {about}", instead))
    elif can_be_challenged(game, replay):
        send(("share", _challenge_link(replay), invitation, {"file": file}))
    else:
        page.notify(words.NO_CHALLENGE(reason=TWO_PEOPLE))


def _challenge_link(replay: Replay) -> str:
    return f"#beat={encode(replay.as_challenge())}"


def _check_repeatable(game: Game, replay: Replay) -> None:
    """Check that a replay plays back before sharing it. Rules with global state would fail."""
    if game.screen.__module__.startswith("pentarcade."):
        return  # the tests cover the bundled games
    give_up = monotonic() + LONGEST_CHECK
    try:
        for _ in play_through(replay, replay.table(game)):
            if monotonic() > give_up:
                return
    except BadReplay as error:
        raise BadReplay(UNREPEATABLE) from error


def _replay_of(session: Session) -> Replay:
    if isinstance(session.controller, Viewer):
        return session.controller.replay
    assert session.table is not None
    return Replay.of(session.table, session.to_beat)
