"""A session beside the player's own, for a replay, a challenge or a duel."""

from .saves import Save
from .session import Session


class Guest(Session):
    """It has a screen of its own and a copy of the save, so nothing that it does can be kept.

    Closing it shows the player's own screen just as they left it.
    """

    def __init__(self, home: Session, mode: str) -> None:
        super().__init__(home.game, {"mode": mode}, home.outbox)
        self.home, self.coach, self.newcomer = home, home.coach, home.newcomer
        self.keeper.stores = False
        self.keeper.take(Save.read(home.game, home.keeper.save.dump()))
        for name in ("controls", "box", "areas", "options", "calm", "device", "time"):
            setattr(self.screen, name, getattr(home.screen, name))
        self.screen.effects._calm = home.screen.calm
        self.game.screen.__init__(self.screen)

    def open(self, alone: bool = True) -> None:
        """Take the page: from all other guests, or only until this one closes."""
        for guest in list(self.home.guests) if alone else ():
            if isinstance(guest, Guest):
                guest.leave_page()
        self.home.guests.append(self)

    def leave(self) -> None:
        # A screen may leave as it sets itself up, before it has the page.
        if self in self.home.guests:
            self.close()
        else:
            super().leave()

    def close(self) -> None:
        self.leave_page()
        if self.home.visits()[-1].playing:
            self.outbox.append(("pause",))

    def leave_page(self) -> None:
        self.home.guests.remove(self)
        self.home.visits()[-1].resume()
