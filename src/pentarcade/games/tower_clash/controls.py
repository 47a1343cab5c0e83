"""Taps, drags, keys and pads become a selected card, an aim, and at last a `Deploy`."""

from dataclasses import dataclass
from math import hypot

from pentarcade import Action, Camera, Command, Pointer, Screen, clamp, seconds

from . import sounds, text
from .rules import CARDS, HAND_SIZE, Battle, Deploy, Kind, arena

SLOTS = {"card1": 0, "card2": 1, "card3": 2, "card4": 3}  # by action
ACTIONS = {
    **{name: Action(text.CARD_KEYS[n], keys=(f"Digit{n + 1}",)) for name, n in SLOTS.items()},
    "previous": Action(text.PREVIOUS_CARD, keys=("KeyQ",), pad=("lb",)),
    "next": Action(text.NEXT_CARD, keys=("KeyE",), pad=("rb",)),
    "up": Action(text.AIM_UP, keys=("ArrowUp", "KeyW"), pad=("up",)),
    "down": Action(text.AIM_DOWN, keys=("ArrowDown", "KeyS"), pad=("down",)),
    "left": Action(text.AIM_LEFT, keys=("ArrowLeft", "KeyA"), pad=("left",)),
    "right": Action(text.AIM_RIGHT, keys=("ArrowRight", "KeyD"), pad=("right",)),
    "deploy": Action(text.DEPLOY, keys=("Space", "Enter"), pad=("a",)),
    "cancel": Action(text.PUT_BACK, keys=("Backspace",), pad=("b",)),
}

CURSOR_SPEED = 6  # logical pixels a tick
CURSOR_MARGIN = 20
FIRST_AIM = (arena.BRIDGES[0], arena.y_at(0, 80))
GOOD_SPOT = (200, arena.y_at(0, 80))  # for a newcomer's first card
DRAG_DISTANCE = 14  # CSS pixels; a press that moves less is a tap
COMPLAINT_TIME = 1.4  # seconds
GRACE = seconds(0.15)  # a card may be asked for this long before it can be paid for


@dataclass
class Wish:
    """A card asked for too early. It is granted if its elixir comes while the wish lasts."""

    slot: int
    until: int  # the last tick, which is put off while the press is held
    spot: tuple[float, float] | None = None  # where it was let go, if it was


class Hands:
    """What the player is doing with their cards. None of it is the match's business."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.selected: int | None = None
        self.last_picked: Kind | None = None
        self.aim: tuple[float, float] = FIRST_AIM  # as the player sees it, from the bottom
        self.drift = (0.0, 0.0)  # how far keys or a stick moved the aim on the last tick
        self.pointing = False  # whether a pointer is over the field
        self._press: Pointer | None = None  # the one that is holding a card
        self._was_selected = False  # whether that card already was
        self._sent: list[Command] = []  # for the coming tick
        self._wish: Wish | None = None
        self._complaint = ("", 0.0)  # a refusal's reason, and when it stops showing

    @property
    def complaint(self) -> str:
        reason, until = self._complaint
        return reason if self.screen.time < until else ""

    @property
    def steered(self) -> bool:
        """Whether the aim is a cursor, which always shows."""
        return self.screen.device in ("keys", "pad")

    @property
    def carried(self) -> int | None:
        """The slot whose card follows the aim. One that is dragged may not be selected yet."""
        return self._wish.slot if self._wish and self._press else self.selected

    def commands(self, match: Battle) -> list[Command]:
        self._steer()
        if self._wish:
            self._follow_wish(match, self._wish)
        commands, self._sent = self._sent, []
        return commands

    def press(self, match: Battle, action: str) -> None:
        if action in SLOTS:
            self._toggle(match, SLOTS[action])
        elif action in ("previous", "next"):
            self._cycle(match, 1 if action == "next" else -1)
        elif action == "deploy" and self.selected is None and not self._wish:
            self._cycle(match, 1)
        elif action == "deploy":
            self._drop(match)
        elif action == "cancel":
            self._put_back()

    def point(self, match: Battle, pointer: Pointer, camera: Camera) -> None:
        x, y = camera.to_world(pointer.x, pointer.y)
        on_field = 0 <= x <= arena.WIDTH and 0 <= y < arena.BOTTOM
        gone = pointer.phase == "cancel" or (pointer.phase == "up" and pointer.touch)
        self.pointing = on_field and not gone
        if on_field:
            self.aim = (x, y)
        if pointer.source:
            self._handle_card(match, pointer, on_field)
        elif pointer.phase == "up" and on_field:
            self._drop(match)

    def coach(self, match: Battle, camera: Camera) -> None:
        """Show a newcomer the next step of playing a card."""
        coach, player = self.screen.coach, match.players[self.screen.seat]
        slot = next(filter(player.can_afford, range(HAND_SIZE)), None)
        x, y = self.aim if self.steered else GOOD_SPOT
        spot, over_its_head = camera.to_screen(x, y), camera.to_screen(x, y - 40)
        if self.selected is not None:
            coach.show("deploy", tap=spot, actions=("deploy",), at=over_its_head)
        elif slot is not None:
            card = f"card:{slot}"
            action = "next" if self.screen.device == "pad" else list(SLOTS)[slot]
            coach.show("deploy", drag=[card, spot], actions=(action,), at=card)

    def complain(self, reason: str) -> None:
        self._complaint = (reason, self.screen.time + COMPLAINT_TIME)
        self.screen.sound(sounds.REFUSE)

    def _steer(self) -> None:
        """Move the cursor by one tick. It stays where a card may land."""
        self.drift = (0.0, 0.0)
        if self.steered:
            controls, (x, y) = self.screen.controls, self.aim
            dx, dy = controls.stick("left")
            if not (dx or dy):
                dx, dy = controls.axis("left", "right"), controls.axis("up", "down")
            nearest, farthest = arena.y_at(0, arena.BANK), arena.BOTTOM - CURSOR_MARGIN
            self.aim = (
                clamp(x + dx * CURSOR_SPEED, CURSOR_MARGIN, arena.WIDTH - CURSOR_MARGIN),
                clamp(y + dy * CURSOR_SPEED, nearest, farthest),
            )
            self.drift = (self.aim[0] - x, self.aim[1] - y)

    def _follow_wish(self, match: Battle, wish: Wish) -> None:
        key = list(SLOTS)[wish.slot]
        held = self.screen.controls.held(key) or (self._press and self._press.source == key)
        if match.players[self.screen.seat].can_afford(wish.slot):
            self._select(match, wish.slot)
            if wish.spot:
                self._deploy(match, wish.spot)
        elif held and not wish.spot:
            wish.until = match.tick + GRACE
        elif match.tick >= wish.until:
            self._wish = None
            if wish.spot:
                self.complain("not_enough_elixir")

    def _handle_card(self, match: Battle, pointer: Pointer, on_field: bool) -> None:
        """A card is selected as it is pressed, so that the same press can drag it out."""
        slot, press = SLOTS[pointer.source], self._press
        if pointer.phase == "down":
            self._press, self._was_selected = pointer, self.selected == slot
            if not self._was_selected:
                self._select(match, slot)
        elif pointer.phase != "move" and press and press.id == pointer.id:
            carried, self._press = self.carried, None
            tapped = hypot(pointer.x - press.x, pointer.y - press.y) < DRAG_DISTANCE
            if pointer.phase == "cancel" or carried != slot:
                self._wish = None
            elif on_field and self._wish:
                self._wish.spot = self.aim
            elif on_field:
                self._deploy(match, self.aim)
            elif tapped and self._was_selected:
                self._put_back()

    def _toggle(self, match: Battle, slot: int) -> None:
        if slot == self.selected:
            self._put_back()
        else:
            self._select(match, slot)

    def _select(self, match: Battle, slot: int) -> None:
        player = match.players[self.screen.seat]
        self.last_picked = player.hand[slot]
        if player.can_afford(slot):
            self.selected, self._wish, self._complaint = slot, None, ("", 0.0)
            self.screen.sound(sounds.PICK)
        else:
            self._wish = Wish(slot, match.tick + GRACE)
            self.complain("not_enough_elixir")

    def _put_back(self) -> None:
        if self.selected is not None:
            self.screen.sound(sounds.PUT_BACK)
        self.selected = self._wish = None

    def _cycle(self, match: Battle, step: int) -> None:
        """Select the next affordable card in this direction, or else wish for the cheapest."""
        player = match.players[self.screen.seat]
        start = self.selected if self.selected is not None else -1 if step > 0 else 0
        slots = [(start + step * n) % HAND_SIZE for n in range(1, HAND_SIZE + 1)]
        cheapest = min(slots, key=lambda slot: CARDS[player.hand[slot]].cost)
        self._select(match, next(filter(player.can_afford, slots), cheapest))

    def _drop(self, match: Battle) -> None:
        if self.selected is None and self._wish:
            self._wish.spot, self._wish.until = self.aim, match.tick + GRACE
        else:
            self._deploy(match, self.aim)

    def _deploy(self, match: Battle, spot: tuple[float, float]) -> None:
        """A bad spot leaves the card selected for another try."""
        if self.selected is None:
            return self.complain("no_such_card")
        seat, (x, y) = self.screen.seat, spot
        deploy = Deploy(self.selected, round(x), arena.seen_by(seat, round(y)), seat=seat)
        if reason := match.objection(deploy):
            return self.complain(reason)
        self._sent.append(deploy)
        self.screen.coach.done("deploy")
        self.selected, self._wish, self._complaint = None, None, ("", 0.0)
