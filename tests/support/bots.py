"""Writes small bots into files."""

import json
from textwrap import indent

HEAD = """import itertools, os, sys, time
from pentarcade import Bot
from pentarcade.games.{game}.agent import *
class Mine(Bot):
    def act(self, picture):
"""


def bot(folder, body, name="mine", game="powerbound", after=""):
    """`act` is on line 5, and its body starts on line 6. `after` follows the class."""
    folder.mkdir(parents=True, exist_ok=True)
    code = HEAD.format(game=game) + indent(body, " " * 8) + "\n" + after
    (folder / f"{name}.py").write_text(code)
    return f"{folder / name}.py:Mine"


def lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
