"""Makes and reads zip files in memory."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from .project import Files

INNER = "files.zip"


def zipped(files: Mapping[str, bytes], method: int = ZIP_DEFLATED) -> bytes:
    """A zip with no dates in it, so that the same files give the same hashed name."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


def solid(files: Mapping[str, bytes]) -> bytes:
    """A zip of an uncompressed zip, which web/python/download.ts opens.

    Files that are compressed together come out up to a quarter smaller.
    """
    return zipped({INNER: zipped(files, ZIP_STORED)})


def files_of_solid(archive: bytes) -> Files:
    return unzipped(opened(archive).read(INNER))


@lru_cache(maxsize=4)
def opened(archive: bytes) -> ZipFile:
    return ZipFile(BytesIO(archive))


def unzipped(archive: bytes) -> Files:
    return {name: opened(archive).read(name) for name in opened(archive).namelist()}


def bytecode_key(name: str, source: bytes) -> str:
    """A file's name in bytecode.zip. It depends on the source, so stale bytecode is never used."""
    return sha256(name.encode() + source).hexdigest()


def bytecode_of(name: str, source: bytes, compiled: bytes) -> bytes | None:
    """The bytecode of one of Pentarcade's own files, if bytecode.zip has it for this source."""
    try:
        return opened(compiled).read(bytecode_key(name, source))
    except KeyError:
        return None


def precompiled(sources: Mapping[str, bytes], compiled: bytes) -> Files:
    """Pentarcade's own files: bytecode where there is some, and the source where not."""
    files = {}
    for name, source in sources.items():
        code = bytecode_of(name, source, compiled)
        files[f"{name}c" if code else name] = code or source
    return files
