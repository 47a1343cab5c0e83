"""What differs between the modes outside the rules: menus, buttons and the values on the page."""

from typing import cast

from pentarcade import Flow, Screen, clamp, seconds

from . import hud, sounds, text
from .rules import CARDS, Battle, ladder
from .rules.ladder import Deck, LadderBattle, LadderSetup, Rival
from .view.art.faces import face
from .view.art.troops import parade

BRIEFING_TIME = seconds(4)


class Classic(Flow[Battle]):
    """A match against Pip, whose record counts wins."""

    @property
    def rival(self) -> Rival | None:
        """The computer opponent, or None when the match is watched from the rival's side."""
        return None if self.screen.seat else Rival.PIP

    def menus(self) -> dict[str, object]:
        return {"parade": parade()}

    def hud(self, match: Battle) -> dict[str, object]:
        return {"ladder_icon": face(Rival.AURELIA)}

    def score(self, match: Battle, record: int) -> int:
        return record + (match.result(self.screen.seat) == "win")


class WithOwnDeck(Classic):
    """Adds the deck builder's page."""

    def __init__(self, screen: Screen[Battle]) -> None:
        super().__init__(screen)
        self._draft: Deck = {}  # the deck being built, which may be the wrong size for a while

    def menus(self) -> dict[str, object]:
        values: dict[str, object] = {"cards": {kind: hud.card(kind) for kind in CARDS}}
        return values | self._builder() if self.screen.pages.top == "deck" else values

    def on_press(self, action: str, value: str) -> None:
        screen, building = self.screen, self.screen.pages.top == "deck"
        match action:
            case "deck" if not screen.match:
                self._draft = dict.fromkeys(CARDS, 0) | screen.progress.deck
                screen.pages.open("deck")
            case "more" | "fewer" if building:
                copies = self._draft[value] + (1 if action == "more" else -1)
                self._draft[value] = clamp(copies, 0, ladder.MOST_COPIES)
            case "reset" if building:
                self._draft = dict.fromkeys(CARDS, 0) | ladder.starter_deck()
            case "keep" if building and sum(self._draft.values()) == ladder.DECK_SIZE:
                screen.progress.deck = dict(self._draft)
                screen.save()
                screen.pages.back()
            case _:
                return
        screen.sound(sounds.PICK)

    def _builder(self) -> dict[str, object]:
        size = sum(self._draft.values())
        cost = sum(CARDS[kind].cost * copies for kind, copies in self._draft.items())
        return {
            "draft": self._draft,
            "size": size,
            "unfinished": size != ladder.DECK_SIZE,
            "average": text.AVERAGE_COST(cost=f"{cost / max(1, size):.1f}"),
        }


class Ladder(WithOwnDeck):
    """Adds the rivals' page."""

    def __init__(self, screen: Screen[Battle]) -> None:
        super().__init__(screen)
        # The rival picked on the page; if empty, the highest unlocked one is used.
        self._chosen = ""

    @property
    def chosen(self) -> Rival:
        # Importing a save can lock a rival who was unlocked when the player picked them.
        rivals = self.screen.progress.open_rivals()
        return Rival(self._chosen if self._chosen in rivals else rivals[-1])

    @property
    def rival(self) -> Rival | None:
        match = self.screen.match
        return None if self.screen.seat else _rival(match) if match else self.chosen

    def menus(self) -> dict[str, object]:
        page = self.screen.pages.top
        if page is None:
            return Classic.menus(self)
        return super().menus() | (self._rivals() if page == "ladder" else {})

    def play(self, setup: object = None, seed: int | None = None) -> None:
        if setup is None and self.screen.match is None:
            self.screen.pages.open("ladder")
        else:
            super().play(setup, seed)

    def on_press(self, action: str, value: str) -> None:
        screen = self.screen
        match action:
            case "rival":
                self._chosen = value
            case "challenge":
                screen.play(LadderSetup(self.chosen, dict(screen.progress.deck)))
            case "ladder" if screen.match:
                rival = _rival(screen.match)
                self._chosen = (rival.above or rival) if screen.match.outcome == "win" else rival
                screen.leave()
                screen.pages.open("ladder")
            case _:
                return super().on_press(action, value)
        return screen.sound(sounds.PICK)

    def hud(self, match: Battle) -> dict[str, object]:
        if self.screen.seat:
            return {}  # this is the rival's own seat
        rival, won = _rival(match), match.outcome == "win"
        return {
            "climbed": won and rival.above is not None,
            "champion": won and rival.above is None,
        }

    def on_finish(self, match: Battle) -> None:
        if match.outcome == "win" and self.screen.people == (0,):
            self.screen.progress.record_win(_rival(match), match.crowns(0))

    def score(self, match: Battle, record: int) -> int:
        return int(self.screen.progress.total_crowns)

    def _rivals(self) -> dict[str, object]:
        progress = self.screen.progress
        return {
            "faces": {rival: face(rival) for rival in Rival},
            "open": dict.fromkeys(progress.open_rivals(), True),
            "won": dict(progress.crowns),
            "total_crowns": progress.total_crowns,
            "chosen": self.chosen,
            "their_deck": ladder.RIVAL_DECKS[self.chosen],
        }


class Duel(WithOwnDeck):
    """An online match between two people. The waiting room shows the player's deck."""

    def menus(self) -> dict[str, object]:
        return super().menus() | {"deck": dict.fromkeys(CARDS, 0) | self.screen.progress.deck}

    def hud(self, match: Battle) -> dict[str, object]:
        return {"with_friend": bool(self.screen.people)}

    @property
    def rival(self) -> None:
        return None


class Pentathlon(Classic):
    """Shows the day's rival, and explains the goal during the first seconds."""

    @property
    def rival(self) -> Rival | None:
        match = self.screen.match
        return _rival(match) if match and not self.screen.seat else None

    def hud(self, match: Battle) -> dict[str, object]:
        return {"briefing": match.tick < BRIEFING_TIME}


def _rival(match: Battle) -> Rival:
    return cast(LadderBattle, match).rival
