"""Classic: kills alone drive the mutations and the waves."""

from pentarcade import Rng

from .arena import FIRST_ENEMIES, Arena
from .bodies import Enemy
from .events import WaveBegan
from .forms import FORMS, Form, Stats, another_form

KILLS_PER_MUTATION = 6
KILLS_PER_WAVE = 12
MOST_ENEMIES = 300


def scaling(wave: int) -> Stats:
    return Stats(hp=0.8 + wave * 0.15, speed=0.9 + wave * 0.05, damage=0.9 + wave * 0.08)


class Classic(Arena[Enemy]):
    """Every enemy comes straight at the player, and ever more of them."""

    def new_enemy(self, form: Form, x: float, y: float) -> Enemy:
        enemy = Enemy(self.born, form, x, y)
        enemy.scale(scaling(self.wave))
        return enemy

    def after_kill(self, enemy: Enemy) -> None:
        if self.kills % KILLS_PER_MUTATION == 0:
            self.mutate(another_form(self.player.form, self.rng))
        if self.kills % KILLS_PER_WAVE == 0:
            self.next_wave()
            self.emit(WaveBegan(self.wave))

    def most_enemies(self) -> int:
        return MOST_ENEMIES

    def wave_progress(self) -> float:
        return self.kills % KILLS_PER_WAVE / KILLS_PER_WAVE


def start_classic(seed: int) -> Classic:
    arena = Classic(Rng(seed))
    for _ in range(FIRST_ENEMIES):
        arena.add_enemy(arena.rng.choice(FORMS), *arena.spawn_point())
    return arena
