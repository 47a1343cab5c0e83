"""Finds NATS and PostgreSQL for `make cluster`. Run as a program, it fetches what is missing.

The system's packages are unpacked in the virtual environment. That needs no root, and leaves
no service running.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

UNPACKED = Path(sys.prefix, "servers")
FOLDERS = ("usr/sbin", "usr/lib/postgresql/*/bin")


def find(program: str, root: Path = UNPACKED) -> str | None:
    folders = [each for top in (root, Path("/")) for name in FOLDERS for each in top.glob(name)]
    return shutil.which(program, path=os.pathsep.join(map(str, folders))) or shutil.which(program)


def environment(root: Path = UNPACKED) -> dict[str, str]:
    """In which an unpacked program finds the libraries that came with it."""
    folders = [*map(str, root.glob("**/lib/*-linux-*")), os.environ.get("LD_LIBRARY_PATH", "")]
    return {**os.environ, "LD_LIBRARY_PATH": os.pathsep.join(filter(None, folders))}


def fetch(packages: list[str]) -> None:
    if not shutil.which("apt-get"):
        names = " and ".join(packages)
        sys.exit(f"Install {names} first: conda-forge and Homebrew use the same names.")
    with TemporaryDirectory() as scratch:
        for name in ("lists", "archives"):
            Path(scratch, name, "partial").mkdir(parents=True)
        own = {"Dir::State::Lists": f"{scratch}/lists", "Dir::Cache": scratch}
        own |= {"Debug::NoLocking": "true", "APT::Install-Recommends": "false"}
        apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in own.items())]
        subprocess.run([*apt, "update"], check=True)
        plan = subprocess.check_output([*apt, "--simulate", "install", *packages], text=True)
        # LLVM is most of the download, and only compiles queries far heavier than ours.
        needed = re.findall(r"^Inst (?!libllvm|libz3|locales)(\S+)", plan, re.MULTILINE)
        subprocess.run([*apt, "download", *needed], check=True, cwd=scratch)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg", "--extract", package, UNPACKED], check=True)


if __name__ == "__main__":
    wanted = {"nats-server": "nats-server", "postgres": "postgresql"}
    if missing := [package for program, package in wanted.items() if not find(program)]:
        fetch(missing)
