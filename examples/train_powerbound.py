"""Teach a fighter with PPO, on one CPU thread. It needs the `gym` extra and stable-baselines3."""

import time
from collections.abc import Callable
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

ENV = "pentarcade.gym:Pentarcade/Powerbound-v0"
STEPS = 600_000
FRESH = range(2**31, 2**31 + 200)  # seeds that training never uses


def wins(policy: Callable[[Any], Any], record: str | None = None) -> int:
    env, won = gymnasium.make(ENV, opponent="average", record=record), 0
    for seed in FRESH:
        observation, info = env.reset(seed=seed)
        while "outcome" not in info:
            observation, _, _, _, info = env.step(policy(observation))
        won += info["outcome"] == "win"
    return won


torch.set_num_threads(1)
envs = make_vec_env(lambda: gymnasium.make(ENV, opponent="average"), n_envs=32, seed=0)
settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "gamma": 0.97, "ent_coef": 0.01}
model = PPO("MlpPolicy", envs, learning_rate=lambda left: 2e-3 * left, seed=0, **settings)
clock, work = time.perf_counter(), time.process_time()
model.learn(STEPS)
print(f"Trained in {time.perf_counter() - clock:.0f} s ({time.process_time() - work:.0f} s of CPU)")

trained = wins(lambda seen: model.predict(seen, deterministic=True)[0], record="replays")
print(f"PPO beat the average bot on {trained} of {len(FRESH)} seeds")
envs.action_space.seed(0)
print(f"Random actions did on {wins(lambda _: envs.action_space.sample())}")
print(f"Watch one: pentarcade watch replays/{FRESH[0]}.replay")
