"""An editor's help is made from the docstrings, so every public name has one, with its units."""

import re

import pentarcade
from pentarcade.tools.reference import entries

ENTRIES = {each.name: each for each in entries()}
# Words that a docstring must have, by the name of a field or of an argument.
UNITS = {
    "angle|spread": "radians",
    "alpha": "0.* to 1",
    "life|delay|duration|gap|time|attack|sustain|release|echo|jump_after": "seconds",
    "frequency|lowpass|slide": "hertz",
    "x|y|width|height|radius|rise|pixels": "units|pixels|radians",
}


def test_every_public_name_method_and_field_has_a_docstring():
    """A field's is a string on the line after it."""
    samples = {"Mode.start", "Frame.blend", "Screen.seat", "Effects.burst", "TileMap.bounds"}
    assert {*pentarcade.__all__, *samples} <= ENTRIES.keys()
    assert [name for name, each in ENTRIES.items() if not each.doc] == []


def test_every_measure_names_its_unit():
    lacking = [
        f"{name} lacks {unit}"
        for name, each in ENTRIES.items()
        for measures, unit in UNITS.items()
        if re.search(rf"[.( ]({measures}): float", name + each.signature)
        and not re.search(unit, " ".join(each.doc.lower().split()))
    ]
    assert "angle: float" in ENTRIES["Frame.sprite"].signature
    assert lacking == []
