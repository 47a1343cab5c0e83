"""Two rooms with bots at the controls, and a network between them that needs no socket."""

from collections import Counter
from random import Random
from typing import NamedTuple

from pentarcade import Rng, Skill
from pentarcade.engine.host.online import duel as online
from pentarcade.engine.simulate.online import RoomClient
from pentarcade.engine.simulate.plain import digest
from pentarcade.engine.simulate.replay import Replay, play_through
from pentarcade.tools.catalog import load
from tests.support.headless import Headless

FRAME = 1 / 60


class Page:
    """What a browser does with a `RoomClient`, less the drawing. Call `frame` 60 times a second."""

    def __init__(self, game, mode, now=0.0, picks=None, build="one", journal=(), **arrival):
        duel = game.modes[mode].duel
        usual = {name: next(iter(choice.options)) for name, choice in duel.choices.items()}
        usual |= duel.brings(game.progress()) if duel.brings else {}
        self.room = RoomClient(game, build, mode, usual | (picks or {}), now, **arrival)
        self.journal = list(journal)
        if journal:
            self.room.restore(self.journal)
        self.eager = True  # gets ready for the first match
        self.has_bot = True
        self.events = []
        self.ticks = 0
        self._due = 0.0

    def frame(self, now, heard=(), elapsed=FRAME):
        """Takes (stamp, text) pairs, and returns the texts to send."""
        room = self.room
        room.set_clock(now)
        for stamp, text in heard:
            room.hear(stamp, text)
        if self.eager and room.friend and not room.current:
            room.get_ready()
        if room.may_tick:
            table = room.current.table
            if self.has_bot and not table.bots:
                rng = Rng(table.seed, f"bot {table.seat}")
                table.bots[table.seat] = table.make_bot(table.seat, Skill.AVERAGE, rng)
            self._due += room.current.pace * elapsed / FRAME
            while self._due >= 1 and room.may_tick:
                self._due -= 1
                self.ticks += 1
                room.tick(())
        self.events += room.update()
        for line in room.journal.take():
            self.journal = [*self.journal, line] if line else []
        sent = list(room.outgoing)
        room.outgoing.clear()
        return sent


class Network:
    """A relay and its pages, by stamp. Each message is late by `delay`, give or take `jitter`."""

    def __init__(self, seed=0, delay=0.075, jitter=0.015, frame=FRAME):
        self.dice, self.delay, self.jitter = Random(seed), delay, jitter
        self.now, self.frame_time = 0.0, frame
        self.pages, self.mail = {}, {}
        self.asleep = Counter()  # until when each page runs no frames
        self.offline = Counter()

    def join(self, stamp, page):
        self.pages[stamp], self.mail[stamp] = page, []
        return page

    def drop(self, stamp, seconds):
        """What was on its way to or from this page is lost."""
        self.offline[stamp] = self.now + seconds
        for to, mail in self.mail.items():
            mail[:] = [letter for letter in mail if stamp not in (to, letter[1])]

    def close(self, stamp):
        """The tab is gone with no word. Returns it, for its journal."""
        del self.mail[stamp]
        return self.pages.pop(stamp)

    def post(self, stamp, text):
        for to, mail in self.mail.items():
            if to != stamp and self.offline[to] <= self.now:
                due = self.now + self.delay + self.dice.uniform(-self.jitter, self.jitter)
                mail.append((max(due, mail[-1][0] if mail else 0), stamp, text))

    def frame(self):
        self.now += self.frame_time
        for stamp, page in self.pages.items():
            if self.asleep[stamp] <= self.now:
                page.room.stamp = stamp if self.offline[stamp] <= self.now else ""
                mail = self.mail[stamp]
                heard = [(by, text) for due, by, text in mail if due <= self.now]
                del mail[: len(heard)]
                for text in page.frame(self.now, heard, self.frame_time):
                    self.post(stamp, text)

    def run(self, seconds):
        for _ in range(round(seconds / self.frame_time)):
            self.frame()


class Screens:
    """Two pages with their real screens, on a line with no delay."""

    def __init__(self, game, monkeypatch):
        self.game, self.now = game, 0.0
        monkeypatch.setattr(online, "monotonic", lambda: self.now)
        self.pages, self.mail, self.journals = [None, None], [[], []], [[], []]
        self.sent = [[], []]  # every text, by seat
        for seat in (0, 1):
            self.open(seat)
        self.run(1)

    def open(self, seat):
        """For the first time, or as after a reload."""
        self.pages[seat], self.mail[seat] = Headless(self.game, seed="1"), []
        arrival = "\n".join([f"one {('made', 'invited')[seat]} 0", *self.journals[seat]])
        self.frame(seat, ["room", "enter", arrival], ["room", "stamp", "ba"[seat]])

    def frame(self, seat, *inputs, elapsed=0.0):
        heard, self.mail[seat] = self.mail[seat], []
        for kind, *details in self.pages[seat].frame(*heard, *inputs, elapsed=elapsed):
            match kind, *details:
                case "room", "say", text:
                    self.mail[1 - seat].append(["room", "hear", f"{'ba'[seat]} {text}"])
                    self.sent[seat].append(text)
                case "room", "keep", line:
                    self.journals[seat] = [*self.journals[seat], line] if line else []

    def run(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            for seat in (0, 1):
                self.frame(seat, elapsed=0.1)

    def begin(self):
        for seat in (0, 1):
            self.frame(seat, ["room", "ready", ""])
        self.run(2.5)

    def cards(self, name):
        return [page.shows("arcade_room").get(name) for page in self.pages]


def rough_duel(game, mode, seed, picks=(None, None)):
    """A whole match under delay, jitter, stalls, lost connections and reloads."""
    network = Network(seed, delay=0.02 + seed % 5 * 0.03, jitter=0.018)
    dice, pages = network.dice, network.pages
    for stamp, own in zip("ab", picks, strict=True):
        network.join(stamp, Page(game, mode, picks=own)).room.seed = seed
    rollbacks = 0
    while any(not page.room.current or page.room.playing for page in pages.values()):
        assert network.now < 3600, "the duel never ended"
        network.run(dice.uniform(0.5, 4))
        stamp, trouble = dice.choice("ab"), dice.random()
        page = pages[stamp]
        if trouble < 0.2:
            network.asleep[stamp] = network.now + dice.uniform(0.1, 1.5)
        elif trouble < 0.35:
            network.drop(stamp, dice.uniform(0.1, 2))
        elif trouble < 0.42 and page.room.playing:
            network.drop(stamp, dice.uniform(0, 2))
            rollbacks += page.room.current.rollback.rollbacks
            pages[stamp] = Page(game, mode, network.now, journal=page.journal)
            pages[stamp].events = page.events
    network.run(3)
    rollbacks += sum(page.room.current.rollback.rollbacks for page in pages.values())
    return list(pages.values()), rollbacks


class Trial(NamedTuple):
    seed: int
    alike: bool  # for both pages and in the replay, and played to its end
    blows: int
    rollbacks: int


BLOWS = ("Hurt", "Struck", "Hit")


def trial(name, seed):
    """A rough duel of a bundled game, with its mode and picks drawn from the seed."""
    game, dice = load(name).game, Random(seed)
    mode = dice.choice([name for name, mode in game.modes.items() if mode.duel])
    choices = game.modes[mode].duel.choices.items()
    picks = [{key: dice.choice(list(choice.options)) for key, choice in choices} for _ in "ab"]
    pages, rollbacks = rough_duel(game, mode, seed, picks)
    tables = [page.room.current.table for page in pages]
    replay = Replay.of(tables[seed % 2])
    again = replay.table(game)
    events = [type(event).__name__ for tick in play_through(replay, again) for event in tick]
    whole = again.match.outcome and not any(page.room.me.broken for page in pages)
    alike = len({digest(table.match) for table in (*tables, again)}) == 1
    return Trial(seed, bool(whole and alike), sum(map(events.count, BLOWS)), rollbacks)
