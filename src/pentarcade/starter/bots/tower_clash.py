"""A Tower Clash bot: it defends against the nearest attacker, or else saves up to attack."""

from pentarcade import Bot, Command
from pentarcade.games.tower_clash.agent import Deploy, Picture


class MyBot(Bot[Picture]):
    # A new bot is made for each match. It has self.seat, and self.rng for random numbers.

    def act(self, picture: Picture) -> list[Command]:
        """Called on every tick, 60 times a second. Returns this tick's commands."""
        slots = [slot for slot, card in enumerate(picture.hand) if card.cost <= picture.elixir]
        # A troop's depth is how far it is past the river, toward your own King.
        attackers = [troop for troop in picture.their_troops if troop.depth > 0]
        if slots and attackers:
            deepest = max(attackers, key=lambda troop: troop.depth)
            return [Deploy(self.rng.choice(slots), deepest.x, picture.y_at(150))]
        if picture.elixir == 10:
            # To try next: choose by card.flies, card.splash and picture.their_towers.
            toughest = max(slots, key=lambda slot: picture.hand[slot].hp)
            return [Deploy(toughest, 110, picture.y_at(40))]  # at the left bridge
        return []
