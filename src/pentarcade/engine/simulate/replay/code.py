"""A replay as text that is safe in a link: "PR1-", then compressed JSON in URL-safe base64."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from typing import Any

from ..plain import TooDeep, from_plain, read_json, to_plain
from . import faults
from .faults import BadReplay
from .moves import CommandGroup, Moves
from .pasted import find_code
from .record import Replay

VERSION = 2
LARGEST = 3  # MB, as text
LARGEST_UNPACKED = 4  # MB
LARGEST_SETUP = 20  # KB
MOST_LISTS = 100_000
_MB = 1_000_000
_LAST_LETTER = "Z"  # chat apps leave a final - or _ out of a link


def encode(replay: Replay) -> str:
    data, moves = to_plain(replace(replay, moves=None)), replay.moves
    version = _lowest_version(data)
    if moves:
        data["moves"] = moves.to_plain()
    payload = json.dumps(data, separators=(",", ":")).encode()
    _check_size(payload)
    _check_setup_size(replay.setup)
    packed = urlsafe_b64encode(zlib.compress(payload)).decode().rstrip("=")
    return f"PR{version}-{packed}{_LAST_LETTER}"


def _lowest_version(data: dict[str, Any]) -> int:
    """Drop the fields that version 2 added where they are empty, and return the version needed."""
    results = filter(None, (data["result"], data["answers"]))
    version = 1
    for holder, name in [(data, "continued_at"), *((each, "play_ticks") for each in results)]:
        if holder[name] in (None, []):
            del holder[name]
        else:
            version = 2
    return version


def decode(text: str) -> Replay:
    """Read a replay from a code, or from a link or message that contains one."""
    if len(text) > LARGEST * _MB:
        raise BadReplay(faults.TOO_LARGE, LARGEST)
    found = find_code(text)
    if not found:
        begun = re.fullmatch(r"(P(R[0-9]?)?)?", text.strip())
        raise BadReplay(faults.CUT_SHORT if begun else faults.NOT_A_REPLAY)
    version, letters = found
    if not 1 <= version <= VERSION:
        raise BadReplay(faults.NEWER if version > VERSION else faults.DAMAGED)
    try:
        return _read(read_json(_inflate(letters).decode()))
    except TooDeep as error:
        raise BadReplay(faults.TOO_NESTED) from error
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error) as error:
        raise BadReplay(faults.DAMAGED) from error


def _inflate(letters: str) -> bytes:
    whole = letters[:-1] if len(letters) % 4 == 1 else letters  # one extra letter is not a byte
    inflater = zlib.decompressobj()
    payload = inflater.decompress(urlsafe_b64decode(whole + "=="), LARGEST_UNPACKED * _MB + 1)
    _check_size(payload)
    if not inflater.eof:
        raise BadReplay(faults.CUT_SHORT)
    return payload


def _check_size(payload: bytes) -> None:
    if len(payload) > LARGEST_UNPACKED * _MB:
        raise BadReplay(faults.TOO_LARGE_UNPACKED, LARGEST_UNPACKED)
    if payload.count(b"[") + payload.count(b"{") > MOST_LISTS:
        raise BadReplay(faults.TOO_NESTED)


def _check_setup_size(setup: object) -> None:
    """Refuse a huge setup, since checking the type of each value would freeze the page."""
    if len(json.dumps(setup, separators=(",", ":"))) > LARGEST_SETUP * 1000:
        raise BadReplay(faults.LARGE_SETUP, LARGEST_SETUP)


def _read(data: dict[str, object]) -> Replay:
    _check_setup_size(data["setup"])
    replay: Replay = from_plain(Replay, data | {"moves": None}, "the replay")
    if data["moves"] is not None:
        # The long columns are checked in bulk, where `from_plain` would take seconds.
        groups, order, gaps = from_plain(
            tuple[list[object], object, object], data["moves"], "moves"
        )
        replay.moves = Moves([_group(*each) for each in groups], _numbers(order), _numbers(gaps))
    return replay


def _group(seat: object, name: object, fields: object, picks: object) -> CommandGroup:
    if not (type(seat) is int and type(name) is str and type(fields) is list):
        raise TypeError("a group is a seat, a name, columns and picks")
    return CommandGroup(seat, name, fields, _numbers(picks))


def _numbers(column: object) -> list[int]:
    if type(column) is not list or set(map(type, column)) - {int}:
        raise TypeError("a column must hold whole numbers")
    return column
