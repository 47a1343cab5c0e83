import json

import pytest


@pytest.mark.parametrize("keys", [{}, {"p1_jump": ["KeyI"], "p2_attack": ["Period"]}], ids=str)
def test_the_warning_shows_only_while_ctrl_and_w_are_bound(keys, visit, site):
    settings = json.dumps({"version": 1, "keys": {"powerbound": keys}})
    script = f"localStorage['pentarcade:settings'] = {json.dumps(settings)};"
    player = visit(site("powerbound"), script=script).open("powerbound")
    player.primary()
    player.page.click("[data-value=duel]")
    player.page.click("[data-open=stage]")
    player.page.locator("[data-action=fight]:visible").wait_for()
    assert player.page.get_by_text("Ctrl with W").is_visible() == (not keys)
