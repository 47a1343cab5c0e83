"""The environments, under Gymnasium's and PettingZoo's own checks and ours."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from pentarcade import Bot, Rng
from pentarcade.engine.simulate.match import Refused
from pentarcade.engine.simulate.table import Table
from pentarcade.gym import parallel_env
from pentarcade.gym.tasks import grid_clash
from pentarcade.tools.catalog import load
from pentarcade.tools.replays import verified

pytestmark = pytest.mark.filterwarnings("error")

# Policies are trained on these sizes, so they never change: observations, then actions.
SIZES = {
    ("ColorLink", "classic"): (126, 27),
    ("ColorLink", "expedition"): (241, 27),
    ("GridClash", "draft"): (108, 71),
    ("Powerbound", "classic"): (66, 18),
    ("Powerbound", "stocks"): (66, 18),
    ("Powerbound", "practice"): (66, 18),
    ("Powerbound", "arcade"): (66, 18),
    ("ShapeRoguelike", "classic"): (185, 104),
    ("ShapeRoguelike", "ascent"): (185, 104),
    ("TowerClash", "classic"): (149, 37),
    ("TowerClash", "ladder"): (149, 37),
}
DUELS = ["powerbound", "tower-clash"]


def make(name, **options):
    return gymnasium.make(f"pentarcade.gym:Pentarcade/{name}-v0", **options)


class Idle(Bot):
    def act(self, picture):
        return []


@pytest.mark.parametrize("name, mode", SIZES)
def test_gymnasiums_checks_pass(name, mode):
    env = make(name, mode=mode).unwrapped
    check_env(env)
    assert (*env.observation_space.shape, env.action_space.n) == SIZES[name, mode]


@pytest.mark.parametrize("game", DUELS)
def test_pettingzoos_checks_pass(game):
    parallel_api_test(parallel_env(game, max_ticks=900), num_cycles=200)
    parallel_seed_test(lambda: parallel_env(game, max_ticks=900))
    for mode in load(game).game.modes:
        parallel_api_test(parallel_env(game, mode=mode, max_ticks=60))


@pytest.mark.parametrize(
    "name, options",
    [
        ("ColorLink", {}),
        ("ColorLink", {"mode": "expedition", "setup": {"wave": 10}}),
        ("GridClash", {"setup": {"coins": 60}, "max_ticks": 6000}),
        ("Powerbound", {}),
        ("Powerbound", {"mode": "stocks"}),
        ("ShapeRoguelike", {"mode": "ascent", "setup": {"wave": 3, "choosing": True}}),
        ("TowerClash", {}),
    ],
)
def test_what_the_mask_allows_is_never_refused_and_replays(name, options, tmp_path, monkeypatch):
    events, step = [], Table.step
    monkeypatch.setattr(Table, "step", lambda *arguments: events.extend(step(*arguments)))
    env = make(name, record=tmp_path, **{"max_ticks": 2000} | options)
    env.action_space.seed(0)
    observation, info = env.reset(seed=5)
    seen = {observation.tobytes()}
    while "outcome" not in info:
        assert list(env.unwrapped.action_masks()) == list(info["action_mask"])
        observation, _, _, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space
        seen.add(observation.tobytes())
    assert len(seen) > 10
    assert [each for each in events if isinstance(each, Refused) and each.seat == 0] == []
    result = verified(tmp_path / "5.replay", None).result
    assert (result["outcome"], result["ticks"]) == (info["outcome"], info["tick"])


def test_the_drafts_mask_is_exactly_what_the_rules_take():
    match = Table(grid_clash.TASK.game, "draft", 2, {"coins": 300}).match
    rng, allowed_once = Rng(0), set()
    for _ in range(400):
        mask = grid_clash.mask(grid_clash.look(match, 0))
        assert mask == [not match.problem(move) for move in grid_clash.MOVES]
        moves = [move for move, allowed in zip(grid_clash.MOVES, mask, strict=True) if allowed]
        allowed_once.update(map(type, moves))
        match.step([rng.choice(moves[1:] or [grid_clash.Reroll()])])
    assert len(allowed_once) == 6


def test_a_knockout_terminates_and_pays_for_the_health_and_the_win():
    env = make("Powerbound", opponent=Idle, setup={"stage": "crystal"}, ticks=3)
    (observation, info), rewards = env.reset(seed=1), []
    while "outcome" not in info:
        observation, reward, *ending, info = env.step(8 if observation[1] < -0.2 else 6)
        rewards.append(reward)
    assert (ending, info["outcome"], info["summary"]["p2_hp"]) == ([True, False], "win", 0)
    assert 0.24 in rewards
    assert sum(rewards) == pytest.approx(1 + info["summary"]["p1_hp"] / 100)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_limit_truncates_at_its_very_tick():
    env = make("TowerClash", ticks=7, max_ticks=10)
    env.reset(seed=0)
    steps = [env.step(0)[2:] for _ in range(2)]
    assert [(*ending, info["tick"]) for *ending, info in steps] == [
        (False, False, 7),
        (False, True, 10),
    ]


def test_a_seed_is_the_matchs_and_decides_those_after_it():
    first, second = make("ColorLink"), make("ColorLink")
    seeds = [[env.reset(seed=s)[1]["seed"] for s in (9, None, None)] for env in (first, second)]
    assert seeds[0] == seeds[1] and seeds[0][0] == 9 and len(set(seeds[0])) == 3


def test_a_duel_is_zero_sum_and_each_agent_has_its_own_seat():
    env = parallel_env("powerbound", setup={"stage": "crystal"}, ticks=3)
    (seen, infos), earned = env.reset(seed=1), 0
    while env.agents:
        actions = {"player_0": 0, "player_1": 8 if seen["player_1"][1] < -0.2 else 6}
        seen, rewards, _, _, infos = env.step(actions)
        assert rewards["player_0"] == -rewards["player_1"]
        earned += rewards["player_1"]
    assert [info["outcome"] for info in infos.values()] == ["loss", "win"] and earned > 1


def test_vector_environments_work_under_spawn():
    results = []
    for options in ({"vector_kwargs": {"context": "spawn"}}, {}):
        kind = "async" if options else "sync"
        envs = gymnasium.make_vec("pentarcade.gym:Pentarcade/Powerbound-v0", 2, kind, **options)
        envs.reset(seed=3)
        results.append([envs.step(np.array([6, 8]))[0] for _ in range(200)])
        envs.close()
    assert np.array_equal(*results)


def test_a_pickled_copy_keeps_the_options_and_draws_its_own_seeds():
    for env in (make("Powerbound", ticks=2), parallel_env("powerbound", ticks=2)):
        env.reset(seed=1)
        seeds = set()
        for copy in (pickle.loads(pickle.dumps(env)) for _ in range(3)):
            copy.reset()
            info = copy.step({"player_0": 0, "player_1": 0} if hasattr(env, "agents") else 0)[4]
            info = info.get("player_0", info)
            seeds.add(info["seed"])
            assert info["tick"] == 2
        assert len(seeds) == 3


def test_an_episode_that_is_ended_from_outside_is_recorded(tmp_path):
    env = make("Powerbound", record=tmp_path, max_episode_steps=20)
    env.reset(seed=1)
    *_, truncated, info = [env.step(0) for _ in range(20)][-1]
    assert (truncated, info["outcome"]) == (True, "unfinished")
    assert verified(tmp_path / "1.replay", None).result["ticks"] == 120
    for seed, steps in ((2, 1), (3, 0), (4, 2)):
        env.reset(seed=seed)
        for _ in range(steps):
            env.step(0)
    env.close()
    ticks = {file.stem: verified(file, None).result["ticks"] for file in tmp_path.iterdir()}
    assert ticks == {"1": 120, "2": 6, "4": 12}


def test_mistakes_are_refused_when_the_environment_is_made():
    for name, options, words in (
        ("GridClash", {"mode": "classic"}, "mode must be one of draft"),
        ("Powerbound", {"setup": {"p1": "nobody"}}, "a fighter must be one of"),
        ("Powerbound", {"opponent": "master"}, "'master' is not one of novice"),
        ("Powerbound", {"ticks": 0}, "ticks must be 1 or more"),
        ("ColorLink", {"opponent": "novice"}, "one seat"),
    ):
        with pytest.raises(ValueError, match=words):
            make(name, **options)
    with pytest.raises(ValueError, match="cannot be a duel"):
        parallel_env("color-link")
    env = make("Powerbound").unwrapped
    env.reset()
    with pytest.raises(ValueError, match="from 0 to 17, not -1"):
        env.step(-1)


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import pentarcade.gym"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "install Pentarcade with its `gym` extra" in result.stderr


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs/gym.md").read_text("utf-8")
    single, duel = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(single, {})
    assert verified(tmp_path / "replays/1.replay", None).result["seed"] == 1
    exec(duel, names := {})
    assert names["truncations"] == {"player_0": True, "player_1": True}
