"""A project's link: its size, what chat apps do to it, its limits, and those of each release."""

import random

from pentarcade.builder.archives import unzipped
from pentarcade.site.workshop.bases import FROZEN, Base, base_of
from pentarcade.tools.catalog import load
from scripts.bases import ADDED_LINE, LINKS, link_code
from tests.support.headless import Headless
from tests.support.workshop import MAIN, in_node

THERE_AND_BACK = """
const base = new Map(Object.entries(given.base));
return Promise.all(given.projects.map(async (files) => {
  const about = {name: "My 게임", start: "x", base: "0123456789ab"};
  const draft = {...about, files: new Map(Object.entries(files))};
  const code = await link.encode(draft, base);
  const back = await link.decode(code, async () => base);
  return [code, back.name, Object.fromEntries(back.files)];
}));"""
OPEN = """
const base = async (hash) => new Map(Object.entries(given.bases[hash]));
return Promise.all(given.codes.map((code) => link.decode(code, base).then(
  (draft) => Object.fromEntries(draft.files), (error) => error.reason)));"""


def texts(files):
    return {name: content.decode() for name, content in files.items() if not name.endswith(".png")}


def test_three_changed_numbers_make_a_short_link():
    base = texts(base_of("tower-clash").files)
    cards = base["game/rules/cards.py"]
    for old, new in (("hp=280", "hp=999"), ("damage=34", "damage=70"), ("cost=5", "cost=1")):
        assert old in cards
        cards = cards.replace(old, new, 1)
    mine = base | {"game/rules/cards.py": cards, MAIN: base[MAIN].replace("00000000", "5f3a9c1e")}
    [(code, name, back)] = in_node(THERE_AND_BACK, {"base": base, "projects": [mine]})
    assert (name, back) == ("My 게임", mine)
    assert len(f"https://some-long-name.example.com/pentarcade/make/#open={code}") < 600


def test_any_edits_come_back_whole():
    base, rng, projects = texts(base_of("starter").files), random.Random(1), []
    for _ in range(60):
        text = base[MAIN]
        for _ in range(rng.randrange(6)):
            at = rng.randrange(len(text) + 1)
            added = rng.choice(["", "1", "\n", "\r\n", "여우 🦊", "🦉", "x = 1\n" * 3])
            text = text[:at] + added + text[at + rng.choice([0, 1, 40, 900]) :]
        projects.append(base | {MAIN: text, "game/새.py": rng.choice(["", "y"])})
        del projects[-1]["README.md"]
    found = in_node(THERE_AND_BACK, {"base": base, "projects": projects})
    assert [back for _, _, back in found] == projects


def test_a_mangled_link_opens_and_a_bad_one_is_refused_by_its_cause():
    good = link_code("A", "", "", {"game.py": "x = 1\n" * 40 + "?>~" * 9})
    mangled = [f"{good}).", f"{good}_", good.replace("-", "\\-").replace("_", "\\_")]
    refused = {
        good[:-9]: "damaged-link",
        good[:20] + good[21:]: "damaged-link",
        "": "damaged-link",
        f"2{good[1:]}": "newer-link",
        good + "A" * 200_100: "large-link",
        link_code("A", "", "", {"game.py": " " * 3_000_000}): "large-link",
        link_code("A", "", "../worker", {}): "damaged-link",
        link_code("A", "", "", {"game.py": [[0, 0, "x"]]}): "damaged-link",
        link_code("A", "", "", {"game.py": 7}): "damaged-link",
        link_code("A", "", "", {f"{n}.py": "" for n in range(501)}): "too-many-files",
        link_code("A", "", "", {"a.py": "", "A.py": ""}): "path-taken",
        link_code("A", "", "", {"a": "", "a/b.py": ""}): "path-taken",
    } | {
        link_code("A", "", "", {path: ""}): "bad-path"
        for path in ("../a.py", "/a.py", "a//b.py", "a\\b.py", "C:a.py", ".git/x", "a" * 121, "a\n")
    }
    found = in_node(OPEN, {"codes": [good, *mangled, *refused], "bases": {}})
    assert found[0]["game.py"].startswith("x = 1")
    assert found[1:] == [found[0]] * len(mangled) + list(refused.values())


def test_every_frozen_link_opens_and_plays(tmp_path):
    bases = {file.stem: unzipped(file.read_bytes()) for file in FROZEN.glob("*.zip")}
    assert bases
    assert {file.stem for file in LINKS.iterdir()} == bases.keys()
    assert [Base("", files).hash for files in bases.values()] == list(bases)
    codes = [(LINKS / f"{name}.txt").read_text("utf-8") for name in bases]
    opened = in_node(OPEN, {"codes": codes, "bases": {n: texts(f) for n, f in bases.items()}})
    for (name, files), found in zip(bases.items(), opened, strict=True):
        assert found == texts(files) | {MAIN: ADDED_LINE + files[MAIN].decode()}
        for path, content in (files | {MAIN: found[MAIN].encode()}).items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(content)
        playing = Headless(load(str(tmp_path / name)).game, autoplay="", seed="1")
        for _ in range(10):
            playing.frame(elapsed=0.1)
        assert playing.screen.match.tick > 0
