"""A Tower Clash bot: it meets the deepest attacker, and otherwise saves up to push."""

from pentarcade import Bot, Command
from pentarcade.games.tower_clash.agent import Deploy, Picture


class MyBot(Bot[Picture]):
    # A new one is made for each match, with self.seat and its own self.rng.

    def act(self, picture: Picture) -> list[Command]:
        """Called 60 times a game-second. Returns this tick's commands."""
        slots = [slot for slot, card in enumerate(picture.hand) if card.cost <= picture.elixir]
        # Depth runs from the river toward your own King, whichever seat you have.
        attackers = [troop for troop in picture.their_troops if troop.depth > 0]
        if slots and attackers:
            deepest = max(attackers, key=lambda troop: troop.depth)
            return [Deploy(self.rng.choice(slots), deepest.x, picture.y_at(150))]
        if picture.elixir == 10:
            # To try next: choose by card.flies, card.splash and picture.their_towers.
            toughest = max(slots, key=lambda slot: picture.hand[slot].hp)
            return [Deploy(toughest, 110, picture.y_at(40))]  # at the left bridge
        return []
