"""Whatever befalls either page at any step, the two come to agree, and can play again."""

from random import Random

import pytest

from pentarcade.engine.simulate.online.messages import Tally
from pentarcade.engine.simulate.plain import digest
from tests.support.duel import Network, Page
from tests.support.tag import GAME

SPELLS = (0.05, 0.3, 2, 5, 29, 35)  # seconds


class Friends:
    """Two people in one room. One who leaves comes back by the link, as somebody new."""

    def __init__(self, seed):
        self.dice, self.network = Random(seed), Network(seed, frame=0.05)
        self.unused = self.dice.sample(range(100, 999), 99)
        self.stamps = [str(self.unused.pop()) for _ in range(2)]
        self.closed = {}  # when each discarded tab is opened again, and its journal
        self.seats = {}  # that a pair of stamps first agreed on
        self.results = {}  # of each pair of stamps, by match
        for who, stamp in enumerate(self.stamps):
            self.open(stamp, invited=who == 1)

    @property
    def rooms(self):
        return [page.room for page in map(self.network.pages.get, self.stamps) if page]

    def open(self, stamp, **arrival):
        page = Page(GAME, "classic", self.network.now, {"hp": "30"}, **arrival)
        self.network.join(stamp, page).eager = False

    def step(self):
        dice, network, who = self.dice, self.network, self.dice.randrange(2)
        stamp, spell = self.stamps[who], dice.choice(SPELLS)
        if stamp in self.closed:
            return
        room = network.pages[stamp].room
        awake = network.asleep[stamp] <= network.now
        steps = {"ready": 14, "unready": 2, "pick": 2, "change": 1, "leave": 1}
        steps |= {"hide": 2, "reload": 2, "discard": 2, "drop": 2}
        match dice.choices(list(steps), list(steps.values()))[0]:
            case "ready" if awake:
                room.get_ready()
            case "unready" if awake:
                room.get_ready(False)
            case "pick" if awake and not room.playing:
                room.change_picks()
                hat, hp = dice.choice(["cap", "crown"]), dice.choice(["30", "30", "300"])
                room.pick("classic", {"hat": hat, "hp": hp})
            case "change" if awake:
                room.change_picks()
            case "leave" if awake:
                room.leave()
                network.frame()
                network.close(stamp)
                self.stamps[who] = str(self.unused.pop())
                self.open(self.stamps[who], invited=True)
            case "hide":
                network.asleep[stamp] = network.now + spell
            case "reload":
                self.open(stamp, journal=network.close(stamp).journal)
            case "discard":
                self.closed[stamp] = network.now + spell, network.close(stamp).journal
            case "drop":
                network.drop(stamp, spell)

    def run(self, seconds):
        network, end = self.network, self.network.now + seconds
        while network.now < end:
            for stamp, (due, journal) in list(self.closed.items()):
                if due <= network.now:
                    del self.closed[stamp]
                    self.open(stamp, journal=journal)
            network.frame()
            self.watch()
            for room in self.rooms:
                if room.me.partner not in self.stamps:  # they left unheard, and ask for their seat
                    room.free_the_seat()

    def run_until(self, condition, most):
        for _ in range(most):
            self.run(1)
            if condition():
                return
        pytest.fail(f"stuck: {[(room.seating, room.phase) for room in self.rooms]}")

    def watch(self):
        """What must hold at every moment."""
        pair, said = tuple(self.stamps), [room.me for room in self.rooms]
        for room, me in zip(self.rooms, said, strict=True):
            if me.finished and me.partner in pair:
                ending = room.current.table.match.outcome, me.deal
                assert self.results.setdefault(pair, {}).setdefault(me.deal.token, ending) == ending
        if tuple(me.partner for me in reversed(said)) == pair:
            seats = [me.seat for me in said]
            assert sorted(seats) == [0, 1] and self.seats.setdefault(pair, seats) == seats

    def together(self):
        rooms = self.rooms
        return len(rooms) == 2 and all(room.friend_is_here and not room.playing for room in rooms)

    def untroubled(self):
        network = self.network
        ends = [max(network.asleep[each], network.offline[each]) for each in self.stamps]
        return not self.closed and max(ends) < network.now


@pytest.mark.parametrize("seed", range(25))
def test_two_pages_agree_and_play_again_whatever_befalls_them(seed):
    friends = Friends(seed)
    for _ in range(40):
        friends.step()
        friends.run(friends.dice.choice((0.05, 0.05, 0.2, 1, 6)))
    friends.run_until(friends.untroubled, 36)
    friends.run(2)
    friends.run_until(friends.together, 100)
    friends.run(1)
    friends.run_until(friends.together, 100)  # both may have been ready

    one, two = friends.rooms
    assert (one.friend.picks, two.friend.picks, one.terms) == (two.picks, one.picks, two.terms)
    tally = Tally()
    for outcome, _ in friends.results.get(tuple(friends.stamps), {}).values():
        tally = tally.after(outcome)
    assert one.me.tally == two.me.tally == tally

    for room in (one, two):
        room.pick("classic", room.picks | {"hp": "30"})
    friends.run(1)
    for room in (one, two):
        room.get_ready()
    friends.run_until(lambda: one.me.tally == two.me.tally != tally, 20)
    assert one.me.tally.played == tally.played + 1
    assert digest(one.current.table.match) == digest(two.current.table.match)
