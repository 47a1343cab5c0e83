"""A process that plays replays again, within limits. It runs only the server's own games."""

import sys
import traceback
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from time import process_time

from ..engine.simulate.replay import BadReplay, decode, encode
from ..engine.simulate.replay.faults import FOREIGN
from ..engine.simulate.replay.ranked import Entry, judge
from ..engine.simulate.replay.record import StoredResult
from ..tools import catalog
from .child import Parent
from .limits import ClubLimits
from .refusals import Why
from .settings import Settings
from .verdicts import Verdict, refusal_for

NICENESS = 4  # on top of the API's. Much more, and a busy machine would never get to a replay

load = lru_cache(maxsize=1)(catalog.load)  # only one outside game can be imported at a time


def check(code: str, settings: Settings) -> tuple[Entry, str]:
    """The verified result, and a code to store that leaves out anything extra that was sent."""
    replay = decode(code)
    if replay.game not in settings.games:
        raise BadReplay(FOREIGN, replay.game)
    _, entry = judge(replay, load(settings.games[replay.game]).game)
    return entry, encode(replace(replay, result=StoredResult.of(entry.result), answers=None))


def verdict(code: str, settings: Settings) -> Verdict:
    try:
        return check(code, settings)
    except BadReplay as fault:
        if isinstance(fault.__cause__, MemoryError):
            return Why.TOO_COSTLY, {}
        refusal = refusal_for(fault)
        return refusal.why, refusal.fields
    except MemoryError:
        return Why.TOO_COSTLY, {}
    except Exception:  # a fault of the game's, so the page should keep the replay and try later
        traceback.print_exc()
        return Why.BUSY, {}


def limit(limits: ClubLimits) -> None:
    """Limit this process's CPU time and memory. On Windows, only the pool's timeout applies."""
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, int(process_time()) + 1 + limits.replay_seconds),
            (resource.RLIMIT_AS, limits.replay_bytes),
        ):
            with suppress(ValueError):  # the system's own limit is lower, or macOS has none
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def main() -> None:
    parent = Parent(NICENESS)
    for number, code in parent.messages:
        limit(parent.settings.limits)
        parent.answer(number, verdict(code, parent.settings))


if __name__ == "__main__":
    main()
