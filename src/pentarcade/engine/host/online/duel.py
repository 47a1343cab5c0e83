"""Plays a room's matches on their own screen. web/online/ holds the connection."""

from time import monotonic
from traceback import print_exception

from ...simulate.bots import Skill
from ...simulate.match import Command, Event
from ...simulate.online import RoomClient
from ...simulate.online.phases import Finished, Picking
from ...simulate.online.rollback import MOST_GUESSED
from ...simulate.rng import Rng
from ...simulate.table import Table
from ..people import People
from ..session import Kind, Session
from ..sessions import Sessions
from . import card, words
from .picker import Picker


def handle(sessions: Sessions, verb: str, value: str) -> None:
    if verb == "enter":
        sessions.remove(*sessions.above(sessions.own))
        duel = OnlineDuel(sessions, value)
        sessions.open(duel.session, duel.leave_room)
        return
    for session in sessions.all[:]:
        if isinstance(session.controller, OnlineDuel):
            session.controller.handle(verb, value)


class RollbackClock:
    """Keeps in step with the friend's page. Events come from the room's `update`, not `tick`."""

    animation_rate = 1.0

    def __init__(self, room: RoomClient) -> None:
        self.room = room

    def pace(self, speed: float) -> float:
        return self.room.current.pace if self.room.current and self.room.may_tick else 0

    def runs(self, table: Table) -> bool:
        return self.room.playing

    def may_tick(self, table: Table) -> bool:
        return self.room.may_tick

    def tick(self, table: Table, commands: list[Command]) -> list[Event]:
        self.room.tick(commands)
        return []


class OnlineDuel:
    """The controller of a session in a room. It links the room, the screen and the page."""

    kind: Kind = "online"

    def __init__(self, sessions: Sessions, arrival: str) -> None:
        """`arrival` has a line of "BUILD made|invited AGE", and then the stored journal's lines."""
        self.sessions, self.page = sessions, sessions.page
        page, (header, *journal) = sessions.page, arrival.split("\n")
        build, how, age = header.split(" ")
        self.picker = picker = Picker(page)
        mode = sessions.own.screen.mode
        mode = mode if mode in picker.duels else next(iter(picker.duels))
        self.room = room = RoomClient(
            *(page.game, build, mode, picker.picks(mode), monotonic()),
            invited=how == "invited",
            age=float(age),
        )
        room.seed = page.fixed_seed
        if journal:
            room.restore(journal)
            picker.recall(room.picks)
        self.refusal = ""  # why the relay is not connected, as web/online/ names it
        self._goes_to = ""  # "lobby", if the page is to go there once the room is left
        self.people = People(page.input, lambda: self.session.playing)
        self.session: Session = Session(
            page, {"mode": room.mode}, self, RollbackClock(room), self.people
        )
        self.session.start()
        self._follow_the_room()

    def handle(self, verb: str, value: str) -> None:
        room = self.room
        room.set_clock(monotonic())
        first, _, rest = value.partition(" ")
        match verb:
            case "hear":
                room.hear(first, rest)
            case "stamp":
                room.stamp, self.refusal = value, ""
            case "lost":
                room.stamp, self.refusal = "", value
            case "moved":  # another tab has taken over this seat
                room.stamp, self.refusal = "", "moved"
                room.leave()
                room.change_picks()
            case "mode":
                self._pick(value)
            case "pick":
                self.picker.chosen[first] = rest
                self._pick(room.mode)
            case "ready":
                room.get_ready(value != "no")
            case "picks":
                room.change_picks()
            case "free":
                room.free_the_seat()
            case "leave":
                self._ask_to_leave(value)

    def leave_room(self) -> None:
        self.room.leave()
        self._send_to_page()
        self.page.outbox.append(("room", "exit", self._goes_to))

    def play(self, setup: object, seed: int) -> None:
        """Only the room starts a match, when both are ready."""

    def leave(self) -> None:
        """Only the room's own buttons and the pause menu leave it: see `press`."""

    def press(self, action: str, value: str) -> None:
        if action == "leave":
            self._ask_to_leave()
        elif self.session.table:
            self.people.press(self.session.screen, action, value)
        else:
            self._press_in_the_room(action, value)

    def update(self) -> None:
        room, session = self.room, self.session
        room.set_clock(monotonic())
        if room.terms_changed:
            room.change_picks()  # or "Rematch" would start a different game without warning
        mode, guest = room.host.mode, room.is_guest or room.me.invited
        if (guest and self.picker.take_guest_defaults(mode)) or room.mode != mode:
            self._pick(mode)
        if self.page.autoplay and room.friend and not room.current:
            room.get_ready()
        was_playing, before = room.playing, session.table.match.tick if session.table else 0
        events = room.update()
        self._send_to_page()
        if self._follow_the_room() or not (table := session.table):
            return
        if table.match.tick - before > 2 * MOST_GUESSED:  # it has caught up after a reload
            session.show(table)
        if was_playing or (isinstance(room.phase, Finished) and not session.result):
            session.report(table, events)

    def recover(self, error: Exception) -> bool:
        """Stop the match after an error, so that the other page's data cannot crash this page."""
        if self.session.table is None:
            return False
        print_exception(error)
        self.room.stop("nonsense")
        self.room.change_picks()
        self._follow_the_room()
        return True

    def values(self) -> dict[str, object]:
        room = self.room
        if room.playing:
            return {"arcade_room": card.during(room, self.refusal) | {"live": True}}
        shown = card.between(room, self.refusal)
        if self.session.table:
            return {"arcade_room": shown}
        if self.session.pages.top:  # one of the game's own, such as a deck builder
            shown["stage"] = "page"
        return {"arcade_room": shown, "arcade_pictures": self.picker.pictures(room.host.mode)}

    def _follow_the_room(self) -> bool:
        """Show the room's match, or else its menu. Returns whether that changed anything."""
        phase, session = self.room.phase, self.session
        table = None if isinstance(phase, Picking) else phase.match.table
        if table is None:
            session.screen.mode = self.room.host.mode
        if table is session.table:
            return False
        if table and self.page.autoplay:
            rng = Rng(table.seed, f"bot {table.seat}")
            table.bots[table.seat] = table.make_bot(table.seat, Skill.AVERAGE, rng)
            table.people = ()
        if table and session in self.sessions.all:
            self.sessions.remove(*self.sessions.above(session))  # a replay of the last match
        session.show(table)
        if isinstance(phase, Finished):  # it ended before a reload, so its replay is already listed
            session.show_result(phase.match.table)
        return True

    def _pick(self, mode: str) -> None:
        self.room.pick(mode, self.picker.picks(mode))

    def _press_in_the_room(self, action: str, value: str) -> None:
        """Handle one of the game's own buttons, such as a deck editor's, and save any change."""
        save, copy = self.page.save, self.session.save
        copy.take(save.copy())  # another tab may have changed it
        before = copy.dump()
        People(self.page.input).press(self.session.screen, action, value)
        if copy.dump() != before:
            save.take(copy.copy())
            self.sessions.own.store()
        self._pick(self.room.mode)

    def _ask_to_leave(self, goes_to: str = "") -> None:
        def leave() -> None:
            self._goes_to = goes_to
            if self.session in self.sessions.all:
                self.sessions.remove(*self.sessions.above(self.session))
                self.sessions.close(self.session)

        if self.room.playing:
            self.session.ask(
                words.LEAVE_MATCH, leave, [words.LEAVING_COSTS], words.LEAVE, words.STAY
            )
        else:
            leave()

    def _send_to_page(self) -> None:
        room, outbox = self.room, self.page.outbox
        outbox += [("room", "keep", line) for line in room.journal.take()]
        outbox += [("room", "say", text) for text in room.outgoing]
        room.outgoing.clear()
