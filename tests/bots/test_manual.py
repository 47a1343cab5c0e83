"""Follows docs/bots.md from its first command to its last."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from pentarcade.tools.replays import verified
from tests.support.command import pentarcade, serving

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")


@pytest.mark.many_matches
def test_the_page_ends_with_a_bot_that_beats_the_novice_and_its_replay(tmp_path):
    said = {}
    for name, block in re.findall(r'```(?:sh|python title="(.+?)")\n(.*?)```', PAGE, re.DOTALL):
        if name:
            (tmp_path / name).write_text(block, "utf-8")
            continue
        for _, *arguments in map(shlex.split, block.splitlines()):
            if arguments[0] in ("watch", "play"):
                with serving(*arguments, cwd=tmp_path) as (address, _), urlopen(address) as page:
                    assert b"Powerbound" in page.read()
            else:
                result = pentarcade(*arguments, cwd=tmp_path)
                assert result.returncode == 0, result.stderr
                said[arguments[0]] = result.stdout

    assert re.findall(r"mine|novice|expert", said["tournament"]) == ["mine", "expert", "novice"]
    assert verified(tmp_path / "replays/0.replay", None).result["outcome"] == "win"
    assert int(subprocess.check_output([sys.executable, "count.py"], cwd=tmp_path)) >= 9
