"""The bot that "Write a bot" begins with, for a copy of a bundled game."""

import re

from ...tools.new_bot import STARTERS


def starter_bot(game: str) -> dict[str, str] | None:
    """The code that `pentarcade bot` writes for a copy of this game, and the mode that it plays."""
    file = STARTERS / f"{game.replace('-', '_')}.py"
    if not file.exists():
        return None
    code = file.read_text("utf-8")
    agent = re.findall(r"(?m)^from (\S+\.agent) import .+\n", code)[0]
    mode = next(iter(re.findall(r"--mode (\w+)", code)), "classic")
    return {"code": code.replace(agent, "game.agent"), "agent": agent, "mode": mode}
