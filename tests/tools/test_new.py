import re
import subprocess
import sys

import pytest

from pentarcade.engine.host.saves import BadSave, Save
from pentarcade.tools.catalog import UserError, bundled_names, load
from pentarcade.tools.new import new_game


def test_the_starters_own_tests_pass(starter):
    result = subprocess.run([sys.executable, "-m", "unittest"], cwd=starter, capture_output=True)
    assert result.returncode == 0
    assert b"Ran 2 tests" in result.stderr


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / ".notes").write_text("mine")
    with pytest.raises(UserError, match="not empty"):
        new_game(tmp_path, None)
    assert [file.name for file in tmp_path.iterdir()] == [".notes"]


@pytest.mark.parametrize(
    ("folder", "id", "title"),
    [
        ("My Links_2", "my-links-2", "My Links 2"),
        ("color-link", "my-color-link", "Color Link"),
        ("a<b>'s", "a-b-s", "A<B>'S"),
        ("별", "game-7fcb5c11", "별"),
    ],
)
def test_a_remix_has_its_own_name_and_save(tmp_path, folder, id, title):
    new_game(tmp_path / folder, "color-link")
    game = load(str(tmp_path / folder)).game
    assert (game.id, game.title.en) == (id, title)


def test_two_games_of_one_name_share_an_address_and_no_save(tmp_path):
    games = []
    for author in ("ann", "bo"):
        new_game(tmp_path / author / "mine", None)
        games.append(load(str(tmp_path / author / "mine")).game)
    assert [game.id for game in games] == ["mine", "mine"]
    assert games[0].save_key != games[1].save_key
    with pytest.raises(BadSave, match="another game"):
        Save.read(games[0], Save(games[1]).dump())


def test_a_game_with_no_save_key_saves_under_its_id(starter):
    init = starter / "game/__init__.py"
    init.write_text(re.sub(r"save_key=.*", "", init.read_text("utf-8")), "utf-8")
    games = [load(name).game for name in (*bundled_names(), str(starter))]
    assert [game.save_key for game in games] == [*bundled_names(), "sky"]
    save = Save.read(
        games[-1],
        '{"format": "pentarcade-save", "version": 1, "game": "sky", "records": {"classic": 9},'
        ' "progress_version": 1, "progress": {}}',
    )
    assert save.records == {"classic": 9}
