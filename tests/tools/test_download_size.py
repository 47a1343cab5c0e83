"""A first visit is at most 4 MB, from a host that compresses with gzip."""

import gzip
import re
from functools import cache

import pytest

from pentarcade.site.build import build_site
from pentarcade.tools.catalog import PACKAGE, bundled_names, load

FETCHED_LATER = ("all-hangul", "icon", "qr")


@cache
def sent(content, packed):
    return len(content if packed else gzip.compress(content, 6))


@pytest.mark.parametrize("game", [*bundled_names(), "starter"])
def test_a_first_visit_is_at_most_4_mb(game):
    source = load(str(PACKAGE / game) if game == "starter" else game)
    site = build_site([source], offline=False, lobby=False)
    named = re.findall(r"static/[-\w.]+", site["index.html"].decode())
    paths = {"index.html", *(path for path in named if not path[7:].startswith(FETCHED_LATER))}
    size = sum(sent(site[path], path.endswith((".zip", ".woff2"))) for path in paths)
    assert 3_000_000 < size <= 4_000_000
