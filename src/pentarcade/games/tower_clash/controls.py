"""Turns the player's input into commands for the match."""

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
DRAG_DISTANCE = 14  # CSS pixels; a press that moves less is a tap
COMPLAINT_TIME = 1.4  # seconds
GRACE = seconds(0.15)  # a card may be asked for this long before it can be paid for


@dataclass
class EarlyPick:
    """A card that was picked too early. It is selected if the elixir arrives in time."""

    slot: int
    until: int  # the tick at which it expires, which moves on while the press is held
    spot: tuple[float, float] | None = None  # where it was let go, if it was


class Hands:
    """Tracks the selected card and the aim. The rules see only the final `Deploy`."""

    def __init__(self, screen: Screen[Battle]) -> None:
        self.screen = screen
        self.selected: int | None = None
        self.last_picked: Kind | None = None
        self.aim: tuple[float, float] = FIRST_AIM  # as the player sees it, from the bottom
        self.drift = (0.0, 0.0)  # how far keys or a stick moved the aim on the last tick
        self.pointing = False  # whether a pointer is over the field
        self._press: Pointer | None = None  # the pointer that is pressing a card
        self._finger: int | None = None  # the pointer that is carrying or aiming a card
        self._was_selected = False  # whether that card was selected before the press
        self._sent: list[Command] = []  # for the coming tick
        self._early: EarlyPick | None = None
        self._complaint = ("", 0.0)  # a refusal's reason, and when it stops showing

    @property
    def complaint(self) -> str:
        reason, until = self._complaint
        return reason if self.screen.time < until else ""

    @property
    def steered(self) -> bool:
        """Whether keys or a pad move the aim, which is then always drawn as a cursor."""
        return self.screen.device in ("keys", "pad")

    @property
    def carried(self) -> int | None:
        """The slot whose card follows the aim. A dragged card may not be affordable yet."""
        return self._early.slot if self._early and self._press else self.selected

    def commands(self, match: Battle) -> list[Command]:
        self._steer()
        if self._early:
            self._wait_for_elixir(match, self._early)
        commands, self._sent = self._sent, []
        return commands

    def press(self, match: Battle, action: str) -> None:
        if action in SLOTS:
            self._toggle(match, SLOTS[action])
        elif action in ("previous", "next"):
            self._cycle(match, 1 if action == "next" else -1)
        elif action == "deploy" and self.selected is None and not self._early:
            self._cycle(match, 1)
        elif action == "deploy":
            self._drop(match)
        elif action == "cancel":
            self._put_back()

    def point(self, match: Battle, pointer: Pointer, camera: Camera) -> None:
        if self._finger not in (None, pointer.id):
            return
        if pointer.phase != "move":
            begins = pointer.phase == "down" and (pointer.source or self.selected is not None)
            self._finger = pointer.id if begins else None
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

    def _wait_for_elixir(self, match: Battle, early: EarlyPick) -> None:
        key = list(SLOTS)[early.slot]
        held = self.screen.controls.held(key) or (self._press and self._press.source == key)
        if match.players[self.screen.seat].can_afford(early.slot):
            self._select(match, early.slot)
            if early.spot:
                self._deploy(match, early.spot)
        elif held and not early.spot:
            early.until = match.tick + GRACE
        elif match.tick >= early.until:
            self._early = None
            if early.spot:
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
                self._early = None
            elif on_field and self._early:
                self._early.spot = self.aim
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
            self.selected, self._early, self._complaint = slot, None, ("", 0.0)
            self.screen.sound(sounds.PICK)
        else:
            self._early = EarlyPick(slot, match.tick + GRACE)
            self.complain("not_enough_elixir")

    def _put_back(self) -> None:
        if self.selected is not None:
            self.screen.sound(sounds.PUT_BACK)
        self.selected = self._early = None

    def _cycle(self, match: Battle, step: int) -> None:
        """Select the next affordable card in this direction, or else wait for the cheapest."""
        player = match.players[self.screen.seat]
        start = self.selected if self.selected is not None else -1 if step > 0 else 0
        slots = [(start + step * n) % HAND_SIZE for n in range(1, HAND_SIZE + 1)]
        cheapest = min(slots, key=lambda slot: CARDS[player.hand[slot]].cost)
        self._select(match, next(filter(player.can_afford, slots), cheapest))

    def _drop(self, match: Battle) -> None:
        if self.selected is None and self._early:
            self._early.spot, self._early.until = self.aim, match.tick + GRACE
        else:
            self._deploy(match, self.aim)

    def _deploy(self, match: Battle, spot: tuple[float, float]) -> None:
        """Play the selected card. If the spot is illegal, the card stays selected."""
        if self.selected is None:
            return self.complain("no_such_card")
        seat, (x, y) = self.screen.seat, spot
        deploy = Deploy(self.selected, round(x), arena.seen_by(seat, round(y)), seat=seat)
        if reason := match.problem(deploy):
            return self.complain(reason)
        self._sent.append(deploy)
        self.screen.coach.done("deploy")
        self.selected, self._early, self._complaint = None, None, ("", 0.0)
