"""Finds nats-server for `make cluster`. Run as a program, it installs one if need be."""

import os
import shutil
import subprocess
import sys


def find() -> str | None:
    return shutil.which("nats-server") or shutil.which("nats-server", path="/usr/sbin")


def install() -> None:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit(
            "Install nats-server first: Debian, conda-forge and Homebrew have it by that name."
        )
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-qq", "-y", "nats-server"], check=True)


if __name__ == "__main__" and not find():
    install()
