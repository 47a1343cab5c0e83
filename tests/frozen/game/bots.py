from pentarcade import Bot, Command

from .rules import MoveTo, Sky


class Chaser(Bot[Sky]):
    """Heads for the lowest star, but looks only as often as its skill allows."""

    def act(self, match: Sky) -> list[Command]:
        looking = match.stars and match.tick % self.skill.reaction == 0
        return [MoveTo(match.stars[0].x)] if looking else []
