"""The five games as Gymnasium environments, and the two duels for PettingZoo: see docs/gym.md."""

try:
    import gymnasium

    from .parallel import parallel_env
    from .single import EndAtTimeLimit
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"pentarcade.gym needs {error.name}: install Pentarcade with its `gym` extra",
        name=error.name,
    ) from error

from ..tools.catalog import bundled_names

__all__ = ["parallel_env"]

for _game in bundled_names():
    gymnasium.register(
        f"Pentarcade/{_game.title().replace('-', '')}-v0",
        "pentarcade.gym.single:GameEnv",
        kwargs={"game": _game},
        additional_wrappers=(EndAtTimeLimit.wrapper_spec(),),
    )
