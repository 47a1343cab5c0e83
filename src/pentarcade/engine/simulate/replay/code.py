"""A replay as text that survives a link: "PR1-", then deflated JSON in URL-safe base64."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from ..plain import TooDeep, from_plain, read_json, to_plain
from . import faults
from .faults import BadReplay
from .moves import Moves, Voice
from .record import Replay

VERSION = 1
LARGEST = 3  # MB, as text
LARGEST_UNPACKED = 4  # MB
LARGEST_SETUP = 20  # KB
MOST_LISTS = 100_000
_MB = 1_000_000
_LAST_LETTER = "Z"  # chat apps leave a final - or _ out of a link


def encode(replay: Replay) -> str:
    data, moves = to_plain(replace(replay, moves=None)), replay.moves
    if moves:
        data["moves"] = [[list(vars(v).values()) for v in moves.voices], moves.order, moves.gaps]
    payload = json.dumps(data, separators=(",", ":")).encode()
    _hold_to_size(payload)
    _hold_setup(replay.setup)
    packed = urlsafe_b64encode(zlib.compress(payload)).decode().rstrip("=")
    return f"PR{VERSION}-{packed}{_LAST_LETTER}"


def decode(text: str) -> Replay:
    """From a code, or from a link or a message that holds one. What follows the code is ignored."""
    if len(text) > LARGEST * _MB:
        raise BadReplay(faults.TOO_LARGE, LARGEST)
    # Mail breaks long lines.
    found = re.search(r"(?:^|=|\s)PR([0-9]{1,9})-([-\w\s]*)", text, re.ASCII)
    if not found:
        begun = f"PR{VERSION}-".startswith(text.strip())
        raise BadReplay(faults.CUT_SHORT if begun else faults.NOT_A_REPLAY)
    if int(found[1]) != VERSION:
        raise BadReplay(faults.NEWER if int(found[1]) > VERSION else faults.DAMAGED)
    try:
        return _read(read_json(_inflate("".join(found[2].split())).decode()))
    except TooDeep as error:
        raise BadReplay(faults.TOO_NESTED) from error
    except (ValueError, TypeError, LookupError, AttributeError, zlib.error) as error:
        raise BadReplay(faults.DAMAGED) from error


def _inflate(letters: str) -> bytes:
    whole = letters[:-1] if len(letters) % 4 == 1 else letters  # a lone letter is no byte
    inflater = zlib.decompressobj()
    payload = inflater.decompress(urlsafe_b64decode(whole + "=="), LARGEST_UNPACKED * _MB + 1)
    _hold_to_size(payload)
    if not inflater.eof:
        raise BadReplay(faults.CUT_SHORT)
    return payload


def _hold_to_size(payload: bytes) -> None:
    if len(payload) > LARGEST_UNPACKED * _MB:
        raise BadReplay(faults.TOO_LARGE_UNPACKED, LARGEST_UNPACKED)
    if payload.count(b"[") + payload.count(b"{") > MOST_LISTS:
        raise BadReplay(faults.TOO_NESTED)


def _hold_setup(setup: object) -> None:
    """Each of its values is checked by type, which for megabytes would stall the page."""
    if len(json.dumps(setup, separators=(",", ":"))) > LARGEST_SETUP * 1000:
        raise BadReplay(faults.LARGE_SETUP, LARGEST_SETUP)


def _read(data: dict[str, object]) -> Replay:
    _hold_setup(data["setup"])
    replay: Replay = from_plain(Replay, data | {"moves": None}, "the replay")
    if data["moves"] is not None:
        # The long columns are checked in bulk, where `from_plain` would take seconds.
        voices, order, gaps = from_plain(
            tuple[list[object], object, object], data["moves"], "moves"
        )
        replay.moves = Moves([_voice(*each) for each in voices], _numbers(order), _numbers(gaps))
    return replay


def _voice(seat: object, name: object, fields: object, picks: object) -> Voice:
    if not (type(seat) is int and type(name) is str and type(fields) is list):
        raise TypeError("a voice is a seat, a name, columns and picks")
    return Voice(seat, name, fields, _numbers(picks))


def _numbers(column: object) -> list[int]:
    if type(column) is not list or set(map(type, column)) - {int}:
        raise TypeError("a column must hold whole numbers")
    return column
