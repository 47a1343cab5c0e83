"""Records what `build` last released, to find changes that would break saves or replays.

docs/formats.md gives the file's format.
"""

from .changes import Losses, losses_since
from .record import Release, read_release, record_file, write_release

__all__ = ["Losses", "Release", "losses_since", "read_release", "record_file", "write_release"]
