"""A Grid Clash bot for --mode draft, puzzles or duel: it buys what it can, and fights."""

from pentarcade import Bot, Command
from pentarcade.games.grid_clash.agent import Buy, Deploy, Fight, Lock, Picture, Place


class MyBot(Bot[Picture]):
    def act(self, picture: Picture) -> list[Command]:
        """Called on every tick, 60 times a second. Returns this tick's commands."""
        cards = [card for card in picture.cards if card and card.price <= picture.coins]
        if picture.phase == "deploy":  # a puzzle takes a whole army at once
            card = self.rng.choice(cards)
            return [Deploy((card.kind,) * min(6, picture.coins // card.price))]
        if picture.phase == "build" and not picture.locked:  # a duel, a row at a time
            rows = [row for row, unit in enumerate(picture.mine) if unit is None]
            return [Place(rows[0], self.rng.choice(cards).kind) if rows and cards else Lock(True)]
        if picture.phase != "shop":
            return []  # units fight by themselves
        for card in cards:
            for row, unit in enumerate(picture.mine):
                # To try next: answer picture.theirs row by row, and Reroll, Swap and Sell.
                if unit is None or (unit.card == card and unit.rank < 5):
                    return [Buy(picture.cards.index(card), row)]  # two of a kind merge
        return [Fight()]
