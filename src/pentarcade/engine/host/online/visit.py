"""A visit to a room: web/online/ is the other side."""

from time import time
from traceback import print_exception

from ...simulate.bots import Skill
from ...simulate.online import Room
from ...simulate.online.rollback import MOST_GUESSED
from ...simulate.rng import Rng
from ..guest import Guest
from ..replays import keep
from ..session import Session
from . import card, words


def obey(home: Session, verb: str, value: str) -> None:
    visit = next((guest for guest in home.guests if isinstance(guest, Visit)), None)
    if verb == "enter":
        build, *journal = value.split("\n")
        Visit(home, build, journal).open()
    elif visit:
        visit.obey(verb, value)


class Visit(Guest):
    source = "online"

    def __init__(self, home: Session, build: str, journal: list[str]) -> None:
        self.duels = {name: mode.duel for name, mode in home.game.modes.items() if mode.duel}
        mode = home.screen.mode if home.screen.mode in self.duels else next(iter(self.duels))
        super().__init__(home, home.screen.mode)
        self.chosen: dict[str, str] = {}
        self.room = Room(self.game, build, mode, self._picks(mode), time())
        self.room.seed = home.fixed_seed
        if journal:
            self.room.restore(journal)
            self.chosen = {k: v for k, v in self.room.me.picks.items() if isinstance(v, str)}
        self.refusal = ""  # why the line to the relay is down, in web/online/line.ts's word
        self.invited = False  # came by a link, and has yet to meet its sender
        self._set_aside = None if self.room.bout is None or self.room.playing else self.room.bout

    @property
    def playing(self) -> bool:
        return self.table is not None and self.room.playing

    @property
    def pace(self) -> float:
        return self.room.bout.pace if self.room.bout and self.room.may_tick else 0

    def obey(self, verb: str, value: str) -> None:
        room = self.room
        room.set_clock(time())
        first, _, rest = value.partition(" ")
        match verb:
            case "hear":
                room.hear(first, rest)
            case "stamp":
                room.stamp, self.refusal = value, ""
            case "lost":
                room.stamp, self.refusal = "", value
            case "invited":
                self.invited = True
            case "mode":
                room.pick(value, self._picks(value))
            case "pick":
                self.chosen[first] = rest
                room.pick(room.me.mode, self._picks(room.me.mode))
            case "ready":
                room.get_ready(value != "no")
            case "picks" if not room.playing:
                room.get_ready(False)
                self._set_aside = room.bout
                Session.leave(self)
            case "leave":
                self.close()

    def leave_page(self) -> None:
        self.room.leave()
        self._post()
        self.outbox.append(("room", "exit", ""))
        super().leave_page()

    def leave(self) -> None:
        """Only the room's own buttons and the pause menu leave it: see `press`."""

    def play(self, setup: object, seed: int) -> None:
        pass

    def press(self, action: str, value: str) -> None:
        if action == "leave":
            self.close()
        elif self.playing and action not in ("play", "restart", "mode"):
            super().press(action, value)

    def on_action(self, action: str) -> None:
        if self.playing:
            super().on_action(action)

    def tick(self) -> None:
        if self.table and self.room.may_tick:
            self.room.tick(self.commands(self.table))

    def work(self) -> None:
        room = self.room
        room.set_clock(time())
        if room.me.mode != room.host.mode:
            room.pick(room.host.mode, self._picks(room.host.mode))
        self.invited &= room.friend is None
        if self.table and not room.playing and room.terms_changed:
            self.obey("picks", "")  # "Rematch" would start another game unseen
        if self.home.autoplay and room.friend and not room.bout:
            room.get_ready()
        was_playing, before = room.playing, room.bout.table.match.tick if room.bout else 0
        events = room.update()
        self._post()
        if room.bout is None and self.table:  # another tab has the seat
            Session.leave(self)
        if room.bout is None or room.bout is self._set_aside:
            return
        table = room.bout.table
        if table is not self.table:
            self._take_seat()
        elif table.match.tick - before > 2 * MOST_GUESSED:  # it has caught up after a reload
            self.sit(table)
        self.screen.match = table.match
        for event in events:
            self.screen.on_event(table.match, event)
        if was_playing and table.match.outcome:
            self.screen.on_finish(table.match)
            if table.people:
                keep(self)

    def survives(self, error: Exception) -> bool:
        """What the other page sent must not take this one down."""
        if self.table is None:
            return False
        print_exception(error)
        self.room.stop("nonsense")
        self._set_aside = self.room.bout
        Session.leave(self)
        return True

    def values(self) -> dict[str, object]:
        room = self.room
        if self.playing:
            shown = card.during(room, self.refusal) | {"live": True}
            return super().values() | {"arcade_room": shown}
        shown = card.between(room, self.refusal)
        if self.table:
            stage = {"stage": "broken" if room.me.broken else "over"}
            return super().values() | {"record": 0, "arcade_room": shown | stage}
        pictures = {
            name: {option: choice.picture(option) for option in choice.options}
            for name, choice in self.duels[room.host.mode].choices.items()
            if choice.picture
        }
        shown |= card.picks(room) | {"stage": "room"}
        if self.invited and room.stamp and not shown["shut"]:
            shown |= {"status": words.EXPECTED, "guest": True}
        return super().values() | {"arcade_room": shown, "arcade_pictures": pictures}

    def _take_seat(self) -> None:
        assert self.room.bout is not None
        table = self.room.bout.table
        if self.home.autoplay:
            rng = Rng(table.seed, f"bot {table.seat}")
            table.bots[table.seat], table.people = (
                table.make_bot(table.seat, Skill.AVERAGE, rng),
                (),
            )
        del self.home.guests[self.home.guests.index(self) + 1 :]  # a replay of the last match
        self.sit(table)

    def _picks(self, mode: str) -> dict[str, object]:
        duel = self.duels[mode]
        picks: dict[str, object] = {
            name: self.chosen[name]
            if self.chosen.get(name) in choice.options
            else next(iter(choice.options))
            for name, choice in duel.choices.items()
        }
        return picks | (duel.brings(self.screen.progress) if duel.brings else {})

    def _post(self) -> None:
        room = self.room
        self.outbox += [("room", "keep", line) for line in room.journal]
        self.outbox += [("room", "say", text) for text in room.outgoing]
        room.journal.clear()
        room.outgoing.clear()
