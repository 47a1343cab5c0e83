"""Hides the player's army from the friend's browser until both players are ready."""

from dataclasses import dataclass, field
from os import urandom

from pentarcade import Command

from ..rules.arena import ROWS, Army
from ..rules.commands import Lock, Place, Reveal, Seal
from ..rules.duel import Contest, fingerprint
from ..rules.units import Kind

REPEAT_EVERY = 10  # ticks to wait for a command to reach the match before sending it again


@dataclass
class SecretArmy:
    """The player and bots send `Place` and `Lock`. The friend gets only `Seal` and `Reveal`."""

    army: list[Kind | None] = field(default_factory=lambda: [None] * ROWS)
    # Every army sealed in this round, by fingerprint, since a later change may arrive too late.
    sealed: dict[str, tuple[Army, str]] = field(default_factory=dict)
    quiet_until: int = 0

    def filter(
        self, commands: list[Command], shown: Contest, confirmed: Contest, seat: int
    ) -> list[Command]:
        public: list[Command] = []
        self.show(shown, seat)
        for command in commands:
            if shown.problem(command):
                continue
            if isinstance(command, Place):
                self.army[command.row] = command.kind
                self.show(shown, seat)
            elif isinstance(command, Lock):
                public.append(self._seal(seat) if command.locked else command)
        if confirmed.phase == "battle":
            self.sealed.clear()
        elif confirmed.phase == shown.phase == "reveal" and shown.tick >= self.quiet_until:
            public += self._owed(shown, confirmed, seat)
        return public

    def show(self, shown: Contest, seat: int) -> None:
        if shown.phase == "build":
            shown.plans[seat] = list(self.army)

    def _owed(self, shown: Contest, confirmed: Contest, seat: int) -> list[Command]:
        self.quiet_until = shown.tick + REPEAT_EVERY
        if not shown.locked[seat]:  # time is up
            return [self._seal(seat)]
        # Wait until the friend's seal is confirmed. Before that, they could still take it back.
        if all(confirmed.locked) and shown.seals[seat] and confirmed.seals[seat] in self.sealed:
            army, salt = self.sealed[confirmed.seals[seat]]
            self.army = list(army)
            return [Reveal(army, salt)]
        return []

    def _seal(self, seat: int) -> Seal:
        army, salt = tuple(self.army), urandom(16).hex()
        seal = Seal(fingerprint(army, salt, seat))
        self.sealed[seal.fingerprint] = army, salt
        return seal
