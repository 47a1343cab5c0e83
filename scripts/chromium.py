"""Finds Chromium for the tests and benchmarks. Run as a program, it installs one if need be."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

FLAGS = [
    "--disable-quic",
    # WebGL on a machine without a graphics card.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # That software GPU is far slower at 2D than plain rasterising, so it is kept to WebGL.
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
]
QUICK_START_FLAGS = [
    # Optimising the wasm takes two fifths of start-up's processor time, more than a test saves.
    "--liftoff",
    "--no-wasm-tier-up",
    "--no-wasm-dynamic-tiering",
    # Checking the functions that a visit never calls takes a quarter of what is left.
    "--wasm-lazy-validation",
]


def find() -> str | None:
    """The system's Chromium, or None for Playwright's own."""
    # The headless shell comes first, as it opens a page in half the time.
    preferred = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (preferred, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright) -> Browser:
    flags = [*FLAGS, f"--js-flags={' '.join(QUICK_START_FLAGS)}"]
    return playwright.chromium.launch(executable_path=find(), args=flags)


def install() -> None:
    if shutil.which("apt-get") and os.path.exists("/etc/debian_version") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qq", "-y", "chromium-headless-shell"], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find():
    install()
