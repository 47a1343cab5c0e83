"""Runs inside Pyodide: finds the Chinese, Japanese and Korean codecs' tables in its memory.

The trimmed library has none of those encodings, so nothing can ever read them.
"""

import ctypes
import json
from collections.abc import Iterator
from importlib import import_module
from struct import iter_unpack, unpack

ROWS = 256
ROW = "<IBBxx"  # the address of its two-byte codes, and the first and last column that it has


def _spans(capsule: object) -> Iterator[tuple[int, int]]:
    opened = ctypes.pythonapi.PyCapsule_GetPointer
    opened.restype = ctypes.c_void_p
    charset = opened(ctypes.py_object(capsule), b"multibytecodec.map")
    _name, *indexes = unpack("<3I", ctypes.string_at(charset, 12))
    for index in filter(None, indexes):
        for row, first, last in iter_unpack(ROW, ctypes.string_at(index, 8 * ROWS)):
            if row:
                yield row, row + 2 * (last - first + 1)


def codec_tables() -> str:
    """Their starts and ends, as JSON."""
    spans: list[tuple[int, int]] = []
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            if name.startswith("__map_") and not name.endswith("_pair"):  # pairs have no rows
                spans += _spans(capsule)
    return json.dumps(spans)
