"""Turns a replay's fault into the API's error."""

from ..engine.simulate.replay import BadReplay, faults, ranked
from ..engine.simulate.text import Text
from .refusals import Refusal, Why

Verdict = tuple[ranked.Entry, str] | tuple[Why, dict[str, object]]

_OTHER_VERSION = (
    *(faults.NEWER, faults.CHANGED, faults.OTHER_RULES, faults.NO_SUCH_MODE),
    *(ranked.EARLIER_RULES, ranked.OTHER_RIVAL),
)
_WHY = {
    ranked.DAY_OVER: Why.DAY_OVER,
    ranked.DAY_TO_COME: Why.DAY_TO_COME,
    **dict.fromkeys(_OTHER_VERSION, Why.OTHER_VERSION),
}


def refusal_for(fault: BadReplay) -> Refusal:
    cause = Text(*(each.format(what=fault.what) for each in (fault.reason.en, fault.reason.ko)))
    return Refusal(_WHY.get(fault.reason, Why.BAD_REPLAY), what=cause)
