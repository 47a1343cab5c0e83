"""Follows the manual's recipe for a new relic, on a copy of the game."""

from pentarcade import Rng, Skill
from tests.support.remix import Remix, recipe

CORNERS = (0, 4, 15, 19)


def test_a_new_relic_is_one_entry_that_shows_and_that_bots_play_for(tmp_path):
    entry, icon = recipe("color-link", "a relic")
    copy = Remix(tmp_path, "color-link").add(
        "rules/expedition/relics.py", entry, before="}\n\n\ndef"
    )
    mode = copy.game.modes["expedition"]
    assert any("anchor" in mode.start(seed, mode.setup(wave=4)).offer for seed in range(20))
    assert "Anchor" in copy.page()

    def share_in_a_corner(*relics):
        runs = [mode.start(seed, mode.setup(wave=3, relics=[*relics])) for seed in range(20)]
        links = [mode.bot(0, Skill.EXPERT, Rng(1)).best_link(run) for run in runs]
        return sum(path[0] in CORNERS for path in links) / len(links)

    assert share_in_a_corner("anchor") > share_in_a_corner() + 0.2
    assert "M12 3V21M8 7H16" in copy.add("view/art/relics.py", icon, before="}\nfor").page()
