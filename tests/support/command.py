"""Runs the `pentarcade` command as a user does."""

import contextlib
import re
import subprocess
import sys

COMMAND = [sys.executable, "-m", "pentarcade"]


def pentarcade(*arguments, command=COMMAND, **options):
    line = [*command, *map(str, arguments)]
    return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=200, **options)


@contextlib.contextmanager
def serving(*arguments, port=0, **options):
    """Yields the address that it printed, and the process."""
    line = [*COMMAND, *map(str, arguments), "--port", str(port)]
    line += [] if arguments[0] == "serve" else ["--no-browser"]
    pipe = subprocess.PIPE
    with subprocess.Popen(line, stdout=pipe, stderr=pipe, encoding="utf-8", **options) as process:
        try:
            found = re.search(r"http://\S+", process.stdout.readline())
            assert found, process.stderr.read()
            yield found[0], process
        finally:
            process.terminate()


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
