"""Writes a site to disk, and touches no file there that an earlier build did not write."""

import json
from pathlib import Path
from zipfile import is_zipfile

from ..tools.catalog import UserError
from .build import Files
from .bundle import zipped

LEDGER = ".pentarcade-files.json"


def write_folder(files: Files, out: Path) -> None:
    ours = _written_before(out)
    for name, content in files.items():
        path = out / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise UserError(f"{path} is in the way, and no build wrote it: choose another folder")
    # The ledger comes first, so that an interrupted build can still be built over.
    out.mkdir(parents=True, exist_ok=True)
    _write_ledger(out, ours | files.keys())
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for name in ours - files.keys():
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    _write_ledger(out, set(files))


def write_zip(files: Files, file: Path) -> None:
    if file.exists() and not is_zipfile(file):
        raise UserError(f"{file} is in the way, and it is not a zip: choose another name")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(zipped(files))


def _written_before(out: Path) -> set[str]:
    ledger = out / LEDGER
    try:
        return set(map(str, json.loads(ledger.read_bytes())["files"])) if ledger.exists() else set()
    except (ValueError, LookupError, TypeError) as error:
        raise UserError(f"{ledger} is damaged: build into an empty folder") from error


def _write_ledger(out: Path, names: set[str]) -> None:
    (out / LEDGER).write_text(json.dumps({"version": 1, "files": sorted(names)}), "utf-8")
