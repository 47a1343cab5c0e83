"""Does what a step of docs/tutorial.md says."""

import re
import shlex
from pathlib import Path

from tests.support.command import edit, pentarcade

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8")
BLOCK = re.compile(r'```(\w+)(?: title="(.+?)")?(?: until="(.+?)")?\n(.*?)```', re.DOTALL)


def follow(step, folder):
    for kind, name, until, block in BLOCK.findall(step):
        lines, file = block.splitlines(keepends=True), folder / name
        if kind == "sh":
            for _, *arguments in (shlex.split(line) for line in lines if " dev " not in line):
                result = pentarcade(*["3" if a == "100" else a for a in arguments], cwd=folder)
                assert result.returncode == 0, result.stdout + result.stderr
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            edit(file, old, new)
        else:
            kept = "".join(file.read_text("utf-8").partition(until)[1:]) if until else ""
            file.write_text(block + kept, "utf-8")
