"""Run with `python -m unittest` in this folder, or with pytest."""

import unittest

from game import GAME

from pentarcade import simulate


class BotsPlay(unittest.TestCase):
    def test_a_match_ends(self):
        self.assertIsNotNone(simulate(GAME, seed=1).outcome)

    def test_a_seed_repeats_its_match(self):
        self.assertEqual(simulate(GAME, seed=2), simulate(GAME, seed=2))
