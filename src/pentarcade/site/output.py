"""Writes a site to disk, and touches no file there that an earlier build did not write."""

import json
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..tools.catalog import UserError
from .build import Files
from .bundle import zipped

LEDGER = ".pentarcade-files.json"


def write_folder(files: Files, out: Path) -> None:
    _need_folders({(out / name).parent for name in files})
    ours = _written_before(out)
    for name, content in files.items():
        path = out / name
        if name not in ours and path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise UserError(f"{path} is in the way, and no build wrote it: choose another folder")
    # The ledger comes first, so that an interrupted build can still be built over.
    _write_ledger(out, ours | files.keys())
    # The folder may be live: a page comes after all that it names, and the worker last.
    for name in sorted(files, key=lambda name: (name == "worker.js", name.endswith(".html"))):
        _replace(out / name, files[name])
    for name in ours - files.keys():
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    _write_ledger(out, set(files))


def write_zip(files: Files, file: Path) -> None:
    _need_folders({file.parent})
    if file.exists() and not _is_our_zip(file):
        raise UserError(f"{file} is in the way, and no build wrote it: choose another name")
    _replace(file.resolve(), zipped(files))


def _is_our_zip(file: Path) -> bool:
    """Ours carry our licence and no dates, so one that somebody has added to is theirs."""
    try:
        with ZipFile(file) as archive:
            undated = all(entry.date_time == ZipInfo().date_time for entry in archive.infolist())
            return undated and archive.read("licenses.txt").startswith(b"==== Pentarcade ====")
    except (BadZipFile, KeyError, OSError):
        return False


def _need_folders(folders: set[Path]) -> None:
    for path in sorted({each for folder in folders for each in (folder, *folder.parents)}):
        if path.exists() and not path.is_dir():
            raise UserError(f"{path} is a file, where a folder is needed: choose another place")


def _replace(file: Path, content: bytes) -> None:
    """In one step, so that a build that is cut short leaves the old file whole."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.pentarcade-draft")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _written_before(out: Path) -> set[str]:
    ledger = out / LEDGER
    try:
        return set(map(str, json.loads(ledger.read_bytes())["files"])) if ledger.exists() else set()
    except (ValueError, LookupError, TypeError) as error:
        raise UserError(f"{ledger} is damaged: build into an empty folder") from error


def _write_ledger(out: Path, names: set[str]) -> None:
    _replace(out / LEDGER, json.dumps({"version": 1, "files": sorted(names)}).encode())
