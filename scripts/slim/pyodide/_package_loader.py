"""Stands in for Pyodide's package installer, which needs pathlib, shutil, tempfile and zipfile."""

# A memory snapshot expects the JavaScript objects that the real module holds.
from pyodide_js import loadedPackages  # noqa: F401


class _Folder:
    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
