"""Each mode's own part of the screen: its pages, its presses, its HUD values and its score."""

from typing import cast

from pentarcade import Screen, clamp

from . import hud, sounds, text
from .rules import CARDS, Battle, ladder
from .rules.ladder import Deck, LadderBattle, LadderSetup, Rival
from .view.art.faces import face
from .view.art.troops import parade


class Classic:
    first_page = ""  # what Play opens, where there is something to choose before a match

    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen

    @property
    def rival(self) -> Rival | None:
        """Who sits opposite, or is about to. Nobody does, as seen from the rival's own seat."""
        return None if self.screen.seat else Rival.PIP

    def menus(self) -> dict[str, object]:
        return {"parade": parade()}

    def press(self, action: str, value: str) -> None:
        """A button of a menu or of the end screen."""

    def hud(self, match: Battle) -> dict[str, object]:
        return {"ladder_icon": face(Rival.AURELIA)}

    def finish(self, match: Battle) -> None:
        """Keep what the match earned."""

    def score(self, match: Battle, record: int) -> int:
        return record + (match.result(self.screen.seat) == "win")


class Ladder(Classic):
    """Adds two pages: the rivals, and the deck builder."""

    first_page = "ladder"

    def __init__(self, screen: Screen[Battle]) -> None:
        super().__init__(screen)
        self._chosen = ""  # a rival; until one is picked, the highest open
        self._draft: Deck = {}  # the deck being built, which may be the wrong size for a while

    @property
    def chosen(self) -> Rival:
        # An import can close a rival that was open when it was picked.
        rivals = self.screen.progress.open_rivals()
        return Rival(self._chosen if self._chosen in rivals else rivals[-1])

    @property
    def rival(self) -> Rival | None:
        match = self.screen.match
        return None if self.screen.seat else _rival(match) if match else self.chosen

    def menus(self) -> dict[str, object]:
        page = self.screen.pages.top
        if page is None:
            return super().menus()
        cards = {kind: hud.card(kind) for kind in CARDS}
        return {"cards": cards} | (self._rivals() if page == "ladder" else self._builder())

    def press(self, action: str, value: str) -> None:
        screen, building = self.screen, self.screen.pages.top == "deck"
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

    def hud(self, match: Battle) -> dict[str, object]:
        if self.screen.seat:
            return {}  # this is the rival's own seat
        rival, won = _rival(match), match.outcome == "win"
        return {
            "climbed": won and rival.above is not None,
            "champion": won and rival.above is None,
        }

    def finish(self, match: Battle) -> None:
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

    def _builder(self) -> dict[str, object]:
        size = sum(self._draft.values())
        cost = sum(CARDS[kind].cost * copies for kind, copies in self._draft.items())
        return {
            "draft": self._draft,
            "size": size,
            "unfinished": size != ladder.DECK_SIZE,
            "average": text.AVERAGE_COST(cost=f"{cost / max(1, size):.1f}"),
        }


class Duel(Classic):
    """Both seats are people's, and nothing is saved."""

    @property
    def rival(self) -> None:
        return None


def _rival(match: Battle) -> Rival:
    return cast(LadderBattle, match).rival


PARTS = {"classic": Classic, "ladder": Ladder, "duel": Duel}
