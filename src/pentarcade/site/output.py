"""Writes a site to disk, and touches no file there that an earlier build did not write."""

import json
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from ..builder.archives import zipped
from ..builder.project import Files
from ..errors import UserError
from ..tools.files import write_atomically

FILE_LIST = ".pentarcade-files.json"


def write_folder(files: Files, out: Path) -> None:
    _need_folders({(out / name).parent for name in files})
    ours = _written_before(out)
    for name, content in files.items():
        path = out / name
        if name not in ours and path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise UserError(f"{path} is in the way, and no build wrote it: choose another folder")
    # The list is written first, so that a later build can replace the files of an interrupted one.
    _write_file_list(out, ours | files.keys())
    # The folder may be in use, so each page is written after the files that it names, and the
    # worker last.
    for name in sorted(files, key=lambda name: (name == "worker.js", name.endswith(".html"))):
        write_atomically(out / name, files[name])
    for name in ours - files.keys():
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    _write_file_list(out, set(files))


def write_zip(files: Files, file: Path) -> None:
    _need_folders({file.parent})
    if file.exists() and not _is_our_zip(file):
        raise UserError(f"{file} is in the way, and no build wrote it: choose another name")
    write_atomically(file.resolve(), zipped(files))


def _is_our_zip(file: Path) -> bool:
    """Whether a build wrote this zip and nobody added to it: it has our licence and no dates."""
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


def _written_before(out: Path) -> set[str]:
    file_list = out / FILE_LIST
    try:
        return (
            set(map(str, json.loads(file_list.read_bytes())["files"]))
            if file_list.exists()
            else set()
        )
    except (ValueError, LookupError, TypeError) as error:
        raise UserError(f"{file_list} is damaged: build into an empty folder") from error


def _write_file_list(out: Path, names: set[str]) -> None:
    write_atomically(out / FILE_LIST, json.dumps({"version": 1, "files": sorted(names)}).encode())
