"""The pages before a match: the title, the ladder and the deck builder."""

from typing import Literal

from pentarcade import Screen, clamp

from . import hud, sounds, text
from .art.faces import face
from .art.troops import parade
from .rules import (
    CARDS,
    DECK_SIZE,
    MOST_COPIES,
    RIVAL_DECKS,
    Battle,
    Challenge,
    Deck,
    Kind,
    LadderBattle,
    Rival,
    classic_deck,
)


class Menus:
    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.page: Literal["title", "ladder", "deck"] = "title"
        self._chosen = ""  # a rival; until one is picked, the highest open
        self._draft: Deck = {}  # the deck being built, which may be the wrong size for a while

    @property
    def rival(self) -> Rival:
        # An import can close a rival that was open when it was picked.
        rivals = self.screen.progress.open_rivals()
        return Rival(self._chosen if self._chosen in rivals else rivals[-1])

    def press(self, action: str, value: str) -> None:
        screen = self.screen
        match action:
            case "begin" if screen.mode == "classic":
                screen.play()
            case "begin" | "ladder":
                screen.leave()
                self.page = "ladder"
            case "title":
                self.page = "title"
            case "rival":
                self._chosen = value
            case "challenge":
                screen.play(Challenge(self.rival, dict(screen.progress.deck)))
            case "climb" if isinstance(screen.match, LadderBattle):
                self._chosen = screen.match.rival.above or ""
                screen.leave()
                self.page = "ladder"
            case "deck":
                self.page, self._draft = "deck", dict.fromkeys(Kind, 0) | screen.progress.deck
            case "more" | "fewer" if self.page == "deck":
                copies = self._draft[Kind(value)] + (1 if action == "more" else -1)
                self._draft[Kind(value)] = clamp(copies, 0, MOST_COPIES)
            case "reset":
                self._draft = classic_deck()
            case "keep" if sum(self._draft.values()) == DECK_SIZE:
                screen.progress.deck = dict(self._draft)
                screen.save()
                self.page = "ladder"
            case _:
                return
        screen.sound(sounds.PICK)

    def values(self) -> dict[str, object]:
        if self.page == "title":
            return {"page": "title", "parade": parade()}
        cards = {kind: hud.card(kind) for kind in Kind}
        return {"page": self.page, "cards": cards} | (
            self._ladder() if self.page == "ladder" else self._builder()
        )

    def _ladder(self) -> dict[str, object]:
        progress, chosen = self.screen.progress, self.rival
        rivals = progress.open_rivals()
        return {
            "faces": {rival: face(rival) for rival in Rival},
            "open": {rival: rival in rivals for rival in Rival},
            "won": dict(progress.crowns),
            "total_crowns": progress.total_crowns,
            "chosen": chosen,
            "their_deck": RIVAL_DECKS[chosen],
        }

    def _builder(self) -> dict[str, object]:
        size = sum(self._draft.values())
        cost = sum(CARDS[kind].cost * copies for kind, copies in self._draft.items())
        return {
            "draft": self._draft,
            "size": size,
            "unfinished": size != DECK_SIZE,
            "average": text.AVERAGE_COST(cost=f"{cost / max(1, size):.1f}"),
        }
