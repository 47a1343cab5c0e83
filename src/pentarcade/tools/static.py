"""Runs the checks in `lint` on a game that is on disk."""

from ..lint import Problem, problems_in
from .catalog import Source, UserError
from .imports import follow


def static_problems(source: Source) -> list[Problem]:
    """The problems in a game's source, each with its file's full path."""
    folder = source.folder
    paths = {f"game/{file.relative_to(folder).as_posix()}": file for file in source.code}
    if folder.is_file():
        paths = {"game.py": folder}
    if source.project:
        beside = [f for f in follow(source.code, source.root) if f.parent == source.project]
        paths = {file.name: file for file in beside if file != folder} | paths
    found = problems_in({name: file.read_bytes() for name, file in paths.items()})
    return [each._replace(file=str(paths[each.file])) for each in found]


def refuse_errors(source: Source) -> None:
    """Raise `UserError` for any problem that would stop the game's replays from playing."""
    if errors := [str(each) for each in static_problems(source) if each.level == "error"]:
        raise UserError("\n".join(errors))
