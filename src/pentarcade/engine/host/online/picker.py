"""Remembers what this page's player has picked in the room, across all modes."""

from ...simulate.online.messages import Picks
from ..page import Page


class Picker:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.duels = {name: mode.duel for name, mode in page.game.modes.items() if mode.duel}
        self.chosen: dict[str, str] = {}

    def recall(self, picks: Picks) -> None:
        self.chosen = {name: value for name, value in picks.items() if isinstance(value, str)}

    def take_guest_defaults(self, mode: str) -> bool:
        """Use the guest's default for each choice not yet made. Returns whether there were any."""
        defaults = {
            name: choice.guest_default
            for name, choice in self.duels[mode].choices.items()
            if choice.guest_default and name not in self.chosen
        }
        self.chosen |= defaults
        return bool(defaults)

    def picks(self, mode: str) -> Picks:
        duel = self.duels[mode]
        picks: Picks = {
            name: self.chosen[name]
            if self.chosen.get(name) in choice.options
            else next(iter(choice.options))
            for name, choice in duel.choices.items()
        }
        return picks | (duel.brings(self.page.save.progress) if duel.brings else {})

    def pictures(self, mode: str) -> dict[str, dict[str, object]]:
        return {
            name: {option: choice.picture(option) for option in choice.options}
            for name, choice in self.duels[mode].choices.items()
            if choice.picture
        }
