"""A bot, which plays in `pentarcade sim`, `check` and the tests."""

from pentarcade import Bot, Command

from .rules import MoveTo, Sky


class Chaser(Bot[Sky]):
    """Moves toward the lowest star. At a lower skill, it looks less often."""

    def act(self, match: Sky) -> list[Command]:
        looking = match.stars and match.tick % self.skill.reaction == 0
        return [MoveTo(match.stars[0].x)] if looking else []
