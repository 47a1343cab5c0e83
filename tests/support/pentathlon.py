"""An author's games with events, made from event_game.py."""

from pathlib import Path

from pentarcade.tools.catalog import load


def author_games(folder, *names):
    source = Path(__file__).with_name("event_game.py").read_text("utf-8")
    for name in names:
        own = source.replace('"tally"', f'"{name.lower()}"').replace('"Tally"', f'"{name}"')
        (folder / f"{name.lower()}_game.py").write_text(own, "utf-8")
    return [load(str(folder / f"{name.lower()}_game.py")) for name in names]
