"""The ten heroes. Each has a power that changes how it moves or attacks, and one special."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pentarcade import Rng, Text, seconds

from .shapes import BEHIND, Path, Zone, ball, box, flight, ray, rings, stars, still


class Power(NamedTuple):
    """How a hero moves and attacks. The defaults describe a fighter with no power."""

    name: Text
    speed: float = 320
    friction: float = 1800
    knocked: float = 1  # the share of any knockback that is felt
    # The normal attack. Reach is measured between the two fighters' centres.
    reach: float = 70
    height: float = 50
    push: float = 460
    lift: float = 180
    slows: int = 0
    # The power jump.
    dash: float = 0
    flip: int = 0
    copies: bool = False  # the opponent's power is used instead
    # An optional extra effect of a hit that is not blocked, called as on_hit(fighter, opponent).
    on_hit: Callable[..., object] | None = None


class Special(NamedTuple):
    """A zone that follows a path from its origin, and hits once."""

    name: Text
    zone: Zone | None  # if None, another hero's special is picked at random each time
    reach: float  # the range at which bots use it, and at which a mark can be placed
    life: int = 6
    path: Path = still
    origin: Literal["body", "floor", "mark"] = "body"
    push: float = 680
    lift: float = 260
    slows: int = 0
    holds: int = 0  # a longer stun than usual


class Hero(NamedTuple):
    """A fighter. Its key in HEROES also names its power and its special when Mimic borrows them."""

    name: Text
    power: Power
    special: Special
    tip: Text
    ending: Text  # shown when this hero finishes the arcade ladder
    force: float = 1  # in stocks, it scales what damage adds to this hero's knockback


HEROES = {
    "volt": Hero(
        Text("Volt", "볼트"),
        Power(Text("electric dash", "전기 대시"), dash=760),
        Special(Text("Lightning Burst", "라이트닝 버스트"), box(-150, 150, -85, 85), 150),
        Text(
            "The power jump dashes. The burst hits both sides.",
            "파워 점프로 돌진하고, 필살기는 양옆을 칩니다.",
        ),
        Text(
            "Volt lights the whole city for a night, and sends nobody the bill.",
            "볼트는 하룻밤 온 도시를 밝혔고, 요금은 아무에게도 받지 않았습니다.",
        ),
    ),
    "ember": Hero(
        Text("Ember", "엠버"),
        Power(Text("fire uppercut", "화염 어퍼컷"), lift=600),
        Special(
            Text("Flame Wave", "플레임 웨이브"),
            box(-40, 40, -20, 78),
            170,
            life=24,
            path=flight(25, 200, 24),
            origin="floor",
        ),
        Text(
            "Attacks launch upward. The wave runs along the ground.",
            "공격으로 띄우고, 불길은 바닥을 타고 갑니다.",
        ),
        Text(
            "Ember reopens the foundry as a bakery. Everything is well done.",
            "엠버는 주조소를 빵집으로 바꿨습니다. 빵은 늘 바싹 구워져 나옵니다.",
        ),
        force=1.13,
    ),
    "terra": Hero(
        Text("Terra", "테라"),
        Power(Text("stone armor", "바위 갑옷"), speed=270, knocked=0.5),
        Special(
            Text("Boulder Crash", "볼더 크래시"),
            ball(46),
            170,
            life=20,
            path=flight(20, 170, 20, peak=70),
        ),
        Text(
            "Slower, but hard to knock back. Lobs a boulder.",
            "느리지만 잘 밀려나지 않고, 바위를 던집니다.",
        ),
        Text(
            "Terra sits down on the temple steps. Maps now show a new hill.",
            "테라는 신전 계단에 앉아 쉬었습니다. 지도에 언덕이 하나 늘었습니다.",
        ),
        force=0.73,
    ),
    "nova": Hero(
        Text("Nova", "노바"),
        Power(Text("gravity flip", "중력 반전"), flip=seconds(0.2)),
        Special(Text("Starfall", "스타폴"), stars, 180, life=14, origin="mark"),
        Text(
            "The power jump flips gravity. Stars fall on a marked spot.",
            "파워 점프로 중력을 뒤집고, 표식에 별을 떨굽니다.",
        ),
        Text(
            "Nova falls upward one last time, and waves from the moon.",
            "노바는 마지막으로 하늘로 떨어져, 달에서 손을 흔듭니다.",
        ),
        force=0.81,
    ),
    "bramble": Hero(
        Text("Bramble", "브램블"),
        Power(Text("thorn snare", "가시 올가미"), slows=seconds(1.5)),
        Special(
            Text("Vine Lash", "바인 래시"),
            box(BEHIND, 200, -45, 45),
            200,
            push=-680,
            lift=60,
            # Without the hold, whoever is reeled in would wake first and get a free hit.
            holds=seconds(0.5),
        ),
        Text(
            "Every hit slows. The lash reels the opponent in.",
            "맞은 상대는 느려지고, 채찍에 끌려옵니다.",
        ),
        Text(
            "Bramble plants the trophy. By spring there are twelve.",
            "브램블은 트로피를 심었습니다. 봄이 되자 열두 개가 열렸습니다.",
        ),
        force=1.09,
    ),
    "frost": Hero(
        Text("Frost", "프로스트"),
        Power(Text("ice slide", "얼음 슬라이드"), speed=400, friction=1200),
        Special(
            Text("Glacier Beam", "글레이셔 빔"),
            box(BEHIND, 220, -60, 60),
            220,
            life=seconds(0.45),
            slows=seconds(2.0),
        ),
        Text(
            "Fast and slippery. The long beam chills.", "빠르게 미끄러지고, 긴 광선으로 얼립니다."
        ),
        Text(
            "Frost freezes the arena and gives free skating lessons.",
            "프로스트는 아레나를 얼려 무료 스케이트 교실을 열었습니다.",
        ),
        force=0.62,
    ),
    "aero": Hero(
        Text("Aero", "에어로"),
        Power(Text("wind blade", "바람 칼날"), reach=80, push=320),
        Special(
            Text("Cyclone", "사이클론"),
            box(-44, 44, -40, 75),
            150,
            life=24,
            path=flight(40, 120, 24),
            push=220,
            lift=680,
        ),
        Text(
            "Attacks reach further and push less. The cyclone lifts.",
            "공격이 길고 덜 밀어내며, 회오리로 띄웁니다.",
        ),
        Text(
            "Aero is gone before the applause, and so are all the hats.",
            "에어로는 박수가 터지기도 전에 사라졌습니다. 관중의 모자도 함께요.",
        ),
        force=1.31,
    ),
    "pulse": Hero(
        Text("Pulse", "펄스"),
        Power(Text("sonic strike", "음파 타격"), push=640),
        Special(Text("Echo Boom", "에코 붐"), rings, 130, life=20),
        Text(
            "Attacks push further. The ring has a late, wider echo.",
            "멀리 밀어내고, 파동 뒤에 더 큰 메아리가 옵니다.",
        ),
        Text(
            "Pulse throws a victory concert. The echo is still on tour.",
            "펄스는 우승 콘서트를 열었습니다. 메아리는 아직도 순회공연 중입니다.",
        ),
        force=0.91,
    ),
    "mimic": Hero(
        Text("Mimic", "미믹"),
        Power(Text("power copy", "능력 복사"), copies=True),
        Special(Text("Wild Card", "와일드 카드"), None, 140),
        Text(
            "Copies their power. The special is random.",
            "상대의 능력을 쓰고, 필살기는 무작위로 나갑니다.",
        ),
        Text(
            "Mimic has been everyone, and at last tries being Mimic.",
            "모두가 되어 본 미믹은 이제 미믹으로 살아 보기로 했습니다.",
        ),
    ),
    "lumen": Hero(
        Text("Lumen", "루멘"),
        Power(Text("light spear", "빛의 창"), reach=85, height=16),
        Special(Text("Prism Ray", "프리즘 레이"), ray, 150),
        Text(
            "A long, thin attack. The ray fans upward.", "공격이 길고 가늘며, 광선은 위로 퍼집니다."
        ),
        Text(
            "Lumen keeps the temple lit, so that every rival finds the way home.",
            "루멘은 신전에 불을 밝혀, 모든 맞수의 귀갓길을 비춥니다.",
        ),
        force=1.19,
    ),
}
POWERS = {key: hero.power for key, hero in HEROES.items()}
SPECIALS = {key: hero.special for key, hero in HEROES.items()}
# Replays depend on these two lists, so a hero added at the end of HEROES joins neither.
FIRST_TEN = tuple(HEROES)[:10]
COPYABLE = tuple(key for key in FIRST_TEN if not POWERS[key].copies)


def check_heroes(*keys: str) -> None:
    for key in keys:
        if key not in HEROES:
            raise ValueError(f"a fighter must be one of {', '.join(HEROES)}, not {key[:40]!r}")


def power_of(hero: str, opponent: str, rng: Rng) -> str:
    """Whose power a hero fights with."""
    if not POWERS[hero].copies:
        return hero
    return rng.choice(COPYABLE) if POWERS[opponent].copies else opponent


def special_of(hero: str, rng: Rng) -> str:
    """Whose special a hero lets loose this time."""
    return hero if SPECIALS[hero].zone else rng.choice(COPYABLE)
