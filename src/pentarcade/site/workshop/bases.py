"""A base is the files that a project starts with. A link holds a base's hash and the changes."""

import re
import tempfile
import tomllib
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ...builder.project import Files
from ...tools.catalog import PACKAGE
from ...tools.files import files_in
from ...tools.new import new_game

FROZEN = Path(__file__).parent / "frozen"  # the bases of every release, since old links name them
STARTS: dict[str, dict[str, Any]] = tomllib.loads(
    (PACKAGE / "starter/starts.toml").read_text("utf-8")
)
# The starting points that are not copies of a bundled game.
WITHOUT_A_GAME = ("starter", "platformer")


class Base(NamedTuple):
    title: str
    files: Files

    @property
    def hash(self) -> str:
        """A hash of the files, not of their zip, which could vary."""
        digests = [f"{name} {sha256(self.files[name]).hexdigest()}" for name in sorted(self.files)]
        return sha256("\n".join(digests).encode()).hexdigest()[:12]


@cache
def base_of(start: str) -> Base:
    """The files that `pentarcade new` makes. The workshop gives each copy its own `save_key`."""
    name = "hop" if start == "starter" else f"my-{start}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        if start == "starter":
            new_game(folder, "platformer")  # for the README and the test
            new_game(Path(scratch, "hop.py"), None)
            Path(scratch, "hop.py").replace(folder / "game/__init__.py")
        else:
            new_game(folder, start)
        files = {f.relative_to(folder).as_posix(): f.read_bytes() for f in files_in(folder)}
        left_out = ("game/cover.webp", "assets/") if start == "starter" else "game/cover.webp"
        files = {name: content for name, content in files.items() if not name.startswith(left_out)}
        main = files["game/__init__.py"]
        files["game/__init__.py"] = re.sub(rb'(save_key="[-\w]+-)\w{8}"', rb'\g<1>00000000"', main)
        return Base(name.replace("-", " ").title(), files)
