"""The manual's links lead somewhere, and it names all that is public."""

import re
from pathlib import Path

import typer

from pentarcade.cli import app
from pentarcade.tools.catalog import PACKAGE
from scripts import reference
from tests.support.command import pentarcade

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def code_in(*names):
    """Every word that these pages set as code."""
    text = "".join((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in names)
    code = " ".join(re.findall(r"```.*?```|`.*?`", text, re.DOTALL))
    return set(re.findall(r"[\w-]+", code))


def test_every_link_resolves_and_every_page_is_linked():
    broken, reached = [], {PAGES[0]}
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)(.*?)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            reached.add(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
    assert [page.name for page in PAGES if page not in reached] == []


def test_the_reference_is_what_the_docstrings_give():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "run `make reference`"


def test_the_references_examples_make_a_game_that_passes_check():
    result = pentarcade("check", reference.EXAMPLE)
    assert (result.returncode, result.stdout.strip()) == (0, "coins passes every check.")


def test_every_template_part_is_documented():
    parts = (PACKAGE / "builder/templates/arcade/parts.html").read_text("utf-8")
    assert set(re.findall(r"macro ([a-z]\w+)", parts)) - code_in("page") == set()


def test_every_command_and_option_is_documented():
    page = (ROOT / "docs/commands.md").read_text("utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        rows = " ".join(re.findall(rf"^\| `pentarcade {name} .*", page, re.MULTILINE))
        options = {each for p in command.params for each in p.opts if each.startswith("--")}
        assert rows, name
        assert options - set(re.findall(r"--[\w-]+", rows)) == set(), name
