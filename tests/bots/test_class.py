"""A class's tournament: a folder of pupils' files, its replays and its report."""

import re

import pytest

from pentarcade.engine.simulate.replay import decode
from pentarcade.tools.catalog import UserError
from pentarcade.tools.replays import verified
from pentarcade.tools.report import prepare_report, write_report
from pentarcade.tools.sim import Plan
from pentarcade.tools.tournament import Tournament
from tests.support.bots import bot, lines
from tests.support.command import pentarcade

SWING = """gap = picture.foe.x - picture.me.x
return [Hold(1 if gap > 0 else -1)] if abs(gap) > picture.me.reach else [Press(Move.ATTACK)]"""


def test_a_folder_with_mistakes_in_it_is_ranked_recorded_and_reported(tmp_path):
    folder = tmp_path / "class"
    bot(folder / "ann", SWING, "bot")
    bot(folder, "if picture.tick == 9: os._exit(0)\nreturn []", "<b>bo")
    bot(folder, "return [", "cy")
    bot(folder, "return []", "di")
    (folder / "di.py").write_text((folder / "di.py").read_text(), "utf-16")
    (folder / "train.py").write_text("open('trained', 'w')")
    (folder / "ann/shapes.py").write_text("class Box(tuple): ...")
    options = ("--matches", 1, "--json", "--record", "replays", "--report", "out/report.html")
    result = pentarcade("tournament", "powerbound", "class", *options, cwd=tmp_path)

    assert [[e[k] for k in ("bot", "wins", "losses", "forfeits")] for e in lines(result)] == [
        ["ann/bot.py", 6, 0, 0],
        ["<b>bo.py", 4, 2, 2],
        ["cy.py", 0, 6, 6],
        ["di.py", 0, 6, 6],
    ]
    assert "hold no bot: ann/shapes.py, train.py" in result.stderr
    assert "cy.py, line 6: SyntaxError" in result.stderr
    assert re.search(r"di\.py.*is not UTF-8 text", result.stderr)
    assert "bo.py: it ended its process, with exit code 0 (Mine, on seed 0" in result.stderr
    assert not (tmp_path / "trained").exists()

    replays = sorted((tmp_path / "replays").iterdir())
    assert [each.name for each in replays] == ["0-ann_bot-b_bo.replay", "0-b_bo-ann_bot.replay"]
    assert [verified(each, None).result["ticks"] for each in replays] == [9, 9]
    page = (tmp_path / "out/report.html").read_text("utf-8")
    assert "<b>" not in page and "&lt;b&gt;bo.py" in page
    assert all(each.read_text().strip() in page for each in replays)
    cells = re.findall(r'lost">(\d).(\d)<', page)
    assert " ".join(map("".join, cells)) == "20 20 20 02 20 20 02 02 02 02 02 02"
    assert {*re.findall(r'href="#(.+?)"', page)} == {*re.findall(r'<section id="(.+?)"', page)}


def test_a_report_of_one_seat_has_each_bots_matches(tmp_path):
    contest = Tournament(Plan("color-link"), ["novice", "expert"], range(2), replays=True)
    played = contest.play()
    write_report(tmp_path / "r.html", contest, played, contest.standings(played))
    page = (tmp_path / "r.html").read_text("utf-8")
    codes = re.findall(r"data:text/plain,(.+?)\"", page)
    assert [decode(code).seed for code in codes] == [0, 1, 0, 1]
    assert re.findall(r"<h3>(\w+)", page) == ["expert", "novice"]


def test_what_would_be_played_in_vain_is_refused_first(tmp_path):
    with pytest.raises(UserError, match=r"has no \.py files"):
        Tournament(Plan("powerbound"), [str(tmp_path), "novice"], range(1))
    result = pentarcade("tournament", "powerbound", "novice", "expert", "--report", "mine.py")
    assert "--report takes a file that ends in .html" in result.stderr


def test_a_report_replaces_an_earlier_report_and_no_other_page(tmp_path):
    file = tmp_path / "index.html"
    file.write_text("<h1>Class 4</h1>")
    with pytest.raises(UserError, match="is not an earlier report"):
        prepare_report(file)

    contest = Tournament(Plan("grid-clash"), ["novice", "expert"], range(1), replays=True)
    played = contest.play()
    write_report(file, contest, played, contest.standings(played))
    prepare_report(file)
