"""Codes as chats deliver them, and small files that ask for much work."""

import html
from dataclasses import replace
from itertools import count
from pathlib import Path
from urllib.parse import quote

import pytest

from pentarcade.engine.host.replays import viewer
from pentarcade.engine.simulate.replay import BadReplay, Replay, decode, encode, record
from pentarcade.engine.simulate.table import Table
from pentarcade.games.grid_clash import GAME
from pentarcade.games.grid_clash.rules.commands import Swap
from pentarcade.games.grid_clash.rules.draft.campaign import Campaign
from pentarcade.tools.replays import verified
from tests.support.headless import Headless

CODE = (Path(__file__).parents[1] / "frozen/replays/powerbound.classic.1.replay").read_text()
LINK = f"https://example.com/powerbound/#replay={CODE.strip()}"
LINES = [LINK[place : place + 70] for place in range(0, len(LINK), 70)]
DELIVERED = {
    "markdown": LINK.replace("_", r"\_").replace("-", r"\-").replace("=", r"\="),
    "escaped, then an address": LINK.replace("_", "%5C_"),
    "backticks": f"`{CODE.strip()}`",
    "quotes": f"look: “{CODE.strip()}”!",
    "italics": f"_{CODE.strip()}_",
    "a redirect": "https://example.org/?to=" + quote(quote(LINK).replace("_", "%5F")),
    "entities": html.escape(LINK).replace("_", "&#95;").replace("-", "&#x2D;"),
    "a quoted mail": "".join(f"> > {line}\r\n" for line in LINES),
    "quoted-printable": "=\r\n".join(line.replace("=", "=3D") for line in LINES),
    "break hints": "\u200b".join(LINES),
    "after other words": f"see PR7-notes and {LINK}",
}


@pytest.mark.parametrize("way", DELIVERED)
def test_a_code_is_found_in_any_wrapping_that_loses_nothing(way):
    assert "_" in CODE
    assert decode(DELIVERED[way]) == decode(CODE)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_verify_reads_a_file_as_windows_saves_it(encoding, tmp_path):
    (tmp_path / "a.replay").write_text(CODE, encoding)
    assert verified(tmp_path / "a.replay", None).code == CODE.strip()


def swapping(each_tick, ticks):
    table = Table(GAME, "draft", 1, {"troops": [{"kind": "bomber", "rank": 1}] * 6})
    table.step()
    replay = Replay.of(table)
    swaps = (table.codec.pack(Swap(0, 1), 0),) * each_tick
    moves = replay.moves.of(dict.fromkeys(range(1, ticks + 1), swaps), ticks)
    return replace(replay, result=replace(replay.result, ticks=ticks), moves=moves)


def test_a_tick_of_swaps_lines_the_armies_up_once(monkeypatch):
    table, resets, reset = swapping(255, 1).table(GAME), count(), Campaign.reset_field
    monkeypatch.setattr(Campaign, "reset_field", lambda match: (next(resets), reset(match)))
    table.play_logged()
    assert next(resets) == 1


def test_commands_faster_than_any_play_are_refused():
    assert swapping(20, 200).table(GAME).head == 200
    with pytest.raises(BadReplay, match="over 2400 commands in two seconds"):
        swapping(21, 200).table(GAME)


def test_a_match_that_is_slower_to_check_than_to_play_is_refused(monkeypatch):
    replay = swapping(1, 200)
    monkeypatch.setattr(record, "perf_counter", count(step=0.01).__next__)
    assert len(list(record.play_through(replay, replay.table(GAME)))) == 200
    monkeypatch.setattr(record, "perf_counter", count(step=0.05).__next__)
    with pytest.raises(BadReplay, match="longer than playing"):
        list(record.play_through(replay, replay.table(GAME)))


def test_checking_can_be_closed_before_the_moves_are_even_read(monkeypatch):
    monkeypatch.setattr(viewer, "perf_counter", count(step=0.001).__next__)
    page = Headless(GAME)
    page.frame(["replay", "open", encode(swapping(20, 500))])
    assert page.shows("arcade_replay")["stage"] == "proving"
    assert len(page.runtime.session.controller.checked.log) < 5
    page.frame(["replay", "close", ""])
    assert page.shows("arcade_replay") is None


def test_a_long_seek_is_spread_over_frames(monkeypatch):
    page = Headless(GAME, mode="draft", debug="")
    page.frame(["press", "play", ""])
    page.runtime.debug("advance", 500)
    monkeypatch.setattr(viewer, "perf_counter", count().__next__)
    page.frame(["replay", "watch", ""])
    page.frame(["replay", "seek", "400"])
    ticks = [page.screen.match.tick]
    for _ in range(3):
        page.frame()
        ticks.append(page.screen.match.tick)
    assert ticks == [120, 240, 360, 400]
