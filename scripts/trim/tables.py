"""Runs inside Pyodide: finds the Chinese, Japanese and Korean codecs' tables in its memory.

The interpreter is sent without them. A game that uses such an encoding brings its tables.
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


def codec_tables() -> dict[str, list[tuple[int, bytes]]]:
    """Each codec module's tables, as their addresses and bytes."""
    tables = {}
    for module in (f"_codecs_{region}" for region in ("cn", "hk", "jp", "kr", "tw")):
        spans = {
            span
            for name, capsule in vars(import_module(module)).items()
            if name.startswith("__map_") and not name.endswith("_pair")  # pairs have no rows
            for span in _spans(capsule)
        }
        tables[module] = [(at, ctypes.string_at(at, end - at)) for at, end in sorted(spans)]
    return tables


def codec_spans() -> str:
    """The starts and ends of all the tables, as JSON."""
    tables = codec_tables().values()
    return json.dumps([(at, at + len(table)) for spans in tables for at, table in spans])
