import pytest

from pentarcade import Action, Text
from pentarcade.builder.pages import environment

ACTIONS = {"jump": Action(Text("Jump"), keys=("KeyW", "Space"))}


def page(source, text):
    return environment({}, "en", ACTIONS).from_string(source).render(text=text)


def test_a_hint_names_the_default_key_until_the_host_arrives():
    hint = Text("{jump} jumps <{n}> high", devices=("keys",))
    assert page("{{ fill(text, n=3) }}", hint).endswith(">W jumps &lt;3&gt; high</span>")
    assert "data-other-device" in page("{{ text }}", Text("Tap", devices=("touch",)))


def test_a_mistake_in_a_hint_is_named():
    with pytest.raises(ValueError, match="names 'jmup', which is not one of"):
        page("{{ text }}", Text("{jmup}", devices=("keys",)))
    with pytest.raises(ValueError, match="keys, pad and touch, not 'mouse'"):
        page("{{ text }}", Text("Click", devices=("mouse",)))
