"""Every string has both languages, and every glyph is one that we ship or that any system has."""

import ast
import re
from io import BytesIO
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from pentarcade.site.fonts import hangul_font
from pentarcade.tools.catalog import PACKAGE, load
from pentarcade.tools.imports import parse
from tests.support.games import GAMES

HANGUL = "[\uac00-\ud7a3]"
COMMON_PUNCTUATION = "\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026"


def folders(game):
    return [load(game).folder, PACKAGE / "builder", PACKAGE / "engine"]


def nodes(game):
    files = [file for folder in folders(game) for file in folder.rglob("*.py")]
    return [node for file in files for node in ast.walk(parse(file))]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text)} - {None}


@pytest.mark.parametrize("game", GAMES)
def test_every_text_has_english_and_korean_with_the_same_fields(game):
    calls = [n for n in nodes(game) if isinstance(n, ast.Call) and ast.unparse(n.func) == "Text"]
    pairs = [[a.value for a in call.args] for call in calls if all(map(is_literal, call.args))]
    assert len(pairs) > 60
    faults = [
        pair
        for pair in pairs
        if len(pair) != 2
        or re.search(HANGUL, pair[0])
        or fields(pair[0]) != fields(pair[1])
        or (
            not re.search(HANGUL, pair[1])
            and re.search("[A-Za-z]{4}", re.sub("{.*?}", "", pair[1]))
        )
    ]
    assert faults == []


def is_literal(node):
    return isinstance(node, ast.Constant)


@pytest.mark.parametrize("game", GAMES)
def test_no_glyph_can_show_as_a_box(game):
    strings = [n.value for n in nodes(game) if is_literal(n) and isinstance(n.value, str)]
    for folder in folders(game):
        files = [file for file in folder.rglob("*") if file.suffix in (".html", ".css")]
        strings += [file.read_text("utf-8") for file in files]
    shipped = TTFont(BytesIO(hangul_font([load(game)]))).getBestCmap()
    assert 100 < len(shipped) < 1000  # cut to what is used, from 11,172
    unusual = {c for c in "".join(strings) if ord(c) > 0xFF and c not in COMMON_PUNCTUATION}
    assert {c for c in unusual if ord(c) not in shipped} == set()
