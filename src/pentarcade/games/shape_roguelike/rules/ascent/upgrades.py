"""The upgrades, by the ids that saves hold. A new one is one entry here."""

from collections.abc import Callable
from typing import NamedTuple

from pentarcade import Text

from .perks import Perks

TOP_LEVEL = 3


class Upgrade(NamedTuple):
    """An upgrade's name and description, and what each of its levels gives."""

    name: Text
    effect: Text
    gives: Perks
    # An optional extra effect of each kill, called once for each level as on_kill(arena, enemy).
    # powers.py has the arena's methods.
    on_kill: Callable[..., object] | None = None


UPGRADES = {
    "heavy": Upgrade(
        Text("Heavy Shot", "강타"),
        Text(
            "+25% damage, for blasts and satellites too.", "피해 +25%. 폭발과 위성에도 적용됩니다."
        ),
        Perks(damage=0.25),
    ),
    "rapid": Upgrade(
        Text("Rapid Fire", "속사"),
        Text("+25% fire rate.", "연사 속도 +25%."),
        Perks(rate=0.25),
    ),
    "fan": Upgrade(
        Text("Fan", "산탄"),
        Text("One more shot in a volley, and +30% damage in all.", "탄환이 1발 늘고 총 피해 +30%."),
        Perks(shots=1, volley=0.3),
    ),
    "drill": Upgrade(
        Text("Drill", "관통탄"),
        Text(
            "+1 pierce, through squares too. +40% damage per enemy passed.",
            "관통 +1, 사각형도 뚫습니다. 뚫을 때마다 피해 +40%.",
        ),
        Perks(pierce=1, drill=0.4),
    ),
    "ricochet": Upgrade(
        Text("Ricochet", "도탄"),
        Text(
            "Shots turn on the next enemy. Levels reach farther.",
            "맞힌 탄환이 다음 적에게 튑니다. 단계마다 더 멀리 튑니다.",
        ),
        Perks(bounce=3),
    ),
    "close": Upgrade(
        Text("Point Blank", "근접 사격"),
        Text("+45% shot damage to enemies near you.", "가까운 적에게 탄환 피해 +45%."),
        Perks(close=0.45),
    ),
    "frost": Upgrade(
        Text("Frost", "서리"),
        Text("Enemies that you hit slow down by 20%.", "맞은 적이 20% 느려집니다."),
        Perks(frost=0.2),
    ),
    "volatile": Upgrade(
        Text("Volatile", "연쇄 폭발"),
        Text(
            "Kills explode for 150% damage, and can chain.",
            "처치한 적이 폭발해 150% 피해를 줍니다.",
        ),
        Perks(kill_blast=1.5),
    ),
    "orbit": Upgrade(
        Text("Satellites", "위성"),
        Text(
            "Blades circle you for 150% damage. Levels add one.",
            "위성이 돌며 150% 피해를 줍니다. 단계마다 하나씩 늡니다.",
        ),
        Perks(satellites=1, graze=1.5),
    ),
    "thorns": Upgrade(
        Text("Thorns", "가시"),
        Text("When hit, you explode for 500% damage.", "맞으면 주변에 500% 피해를 줍니다."),
        Perks(thorns=5),
    ),
    "sprint": Upgrade(
        Text("Sprint", "질주"),
        Text(
            "+12% speed, and the dash recharges sooner.",
            "이동 속도 +12%, 대시가 더 빨리 충전됩니다.",
        ),
        Perks(speed=0.12, recharge=0.24),
    ),
    "wake": Upgrade(
        Text("Aftershock", "여진"),
        Text("A dash leaves a blast of 400% damage.", "대시한 자리가 폭발해 400% 피해를 줍니다."),
        Perks(dash_blast=4),
    ),
    "rush": Upgrade(
        Text("Rush", "폭주"),
        Text("+60% fire rate for 1.5 s after a dash.", "대시 후 1.5초 동안 연사 속도 +60%."),
        Perks(rush=0.6),
    ),
    "vigor": Upgrade(
        Text("Vigour", "활력"),
        Text("+30 maximum HP in every form. Heals 30.", "최대 체력 +30, 체력을 30 회복합니다."),
        Perks(hp=30),
    ),
    "leech": Upgrade(
        Text("Leech", "흡수"),
        Text("Each kill heals 1 HP.", "처치할 때마다 체력을 1 회복합니다."),
        Perks(leech=1),
    ),
    "shield": Upgrade(
        Text("Shield", "보호막"),
        Text(
            "Blocks a hit every 12 s. Levels recharge sooner.",
            "12초마다 공격을 한 번 막습니다. 단계마다 빨라집니다.",
        ),
        Perks(shields=1),
    ),
    "nova": Upgrade(
        Text("Nova", "신성"),
        Text(
            "Mutating fires a ring of shots at 200% damage.",
            "변이할 때 200% 피해의 탄환을 사방에 쏩니다.",
        ),
        Perks(nova=2),
    ),
    "flux": Upgrade(
        Text("Flux", "급변"),
        Text(
            "Mutate, and so heal, 2 kills sooner.", "변이와 회복에 필요한 처치 수가 2 줄어듭니다."
        ),
        Perks(flux=2),
    ),
}
