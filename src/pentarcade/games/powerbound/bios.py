"""The heroes' names and stories, in English and Korean."""

from typing import NamedTuple

from pentarcade import Text

from .rules import Hero


class Bio(NamedTuple):
    """What is said of a hero."""

    name: Text
    power: Text
    special: Text
    tip: Text
    ending: Text  # at the top of the arcade ladder


BIOS = {
    Hero.VOLT: Bio(
        Text("Volt", "볼트"),
        Text("electric dash", "전기 대시"),
        Text("Lightning Burst", "라이트닝 버스트"),
        Text(
            "The power jump dashes. The burst hits both sides.",
            "파워 점프로 돌진하고, 필살기는 양옆을 칩니다.",
        ),
        Text(
            "Volt lights the whole city for a night, and sends nobody the bill.",
            "볼트는 하룻밤 온 도시를 밝혔고, 요금은 아무에게도 받지 않았습니다.",
        ),
    ),
    Hero.EMBER: Bio(
        Text("Ember", "엠버"),
        Text("fire uppercut", "화염 어퍼컷"),
        Text("Flame Wave", "플레임 웨이브"),
        Text(
            "Attacks launch upward. The wave runs along the ground.",
            "공격으로 띄우고, 불길은 바닥을 타고 갑니다.",
        ),
        Text(
            "Ember reopens the foundry as a bakery. Everything is well done.",
            "엠버는 주조소를 빵집으로 바꿨습니다. 빵은 늘 바싹 구워져 나옵니다.",
        ),
    ),
    Hero.TERRA: Bio(
        Text("Terra", "테라"),
        Text("stone armor", "바위 갑옷"),
        Text("Boulder Crash", "볼더 크래시"),
        Text(
            "Slower, but takes half the knockback. Lobs a boulder.",
            "느리지만 절반만 밀려나고, 바위를 던집니다.",
        ),
        Text(
            "Terra sits down on the temple steps. Maps now show a new hill.",
            "테라는 신전 계단에 앉아 쉬었습니다. 지도에 언덕이 하나 늘었습니다.",
        ),
    ),
    Hero.NOVA: Bio(
        Text("Nova", "노바"),
        Text("gravity flip", "중력 반전"),
        Text("Starfall", "스타폴"),
        Text(
            "The power jump flips gravity. Stars fall on a marked spot.",
            "파워 점프로 중력을 뒤집고, 표식에 별을 떨굽니다.",
        ),
        Text(
            "Nova falls upward one last time, and waves from the moon.",
            "노바는 마지막으로 하늘로 떨어져, 달에서 손을 흔듭니다.",
        ),
    ),
    Hero.BRAMBLE: Bio(
        Text("Bramble", "브램블"),
        Text("thorn snare", "가시 올가미"),
        Text("Vine Lash", "바인 래시"),
        Text(
            "Every hit slows. The lash reels the opponent in.",
            "맞은 상대는 느려지고, 채찍에 끌려옵니다.",
        ),
        Text(
            "Bramble plants the trophy. By spring there are twelve.",
            "브램블은 트로피를 심었습니다. 봄이 되자 열두 개가 열렸습니다.",
        ),
    ),
    Hero.FROST: Bio(
        Text("Frost", "프로스트"),
        Text("ice slide", "얼음 슬라이드"),
        Text("Glacier Beam", "글레이셔 빔"),
        Text(
            "Fast and slippery. The long beam chills.",
            "빠르게 미끄러지고, 긴 광선으로 얼립니다.",
        ),
        Text(
            "Frost freezes the arena and gives free skating lessons.",
            "프로스트는 아레나를 얼려 무료 스케이트 교실을 열었습니다.",
        ),
    ),
    Hero.AERO: Bio(
        Text("Aero", "에어로"),
        Text("wind blade", "바람 칼날"),
        Text("Cyclone", "사이클론"),
        Text(
            "Attacks reach further and push less. The cyclone lifts.",
            "공격이 길고 덜 밀어내며, 회오리로 띄웁니다.",
        ),
        Text(
            "Aero is gone before the applause, and so are all the hats.",
            "에어로는 박수가 터지기도 전에 사라졌습니다. 관중의 모자도 함께요.",
        ),
    ),
    Hero.PULSE: Bio(
        Text("Pulse", "펄스"),
        Text("sonic strike", "음파 타격"),
        Text("Echo Boom", "에코 붐"),
        Text(
            "Attacks push further. The ring has a late, wider echo.",
            "멀리 밀어내고, 파동 뒤에 더 큰 메아리가 옵니다.",
        ),
        Text(
            "Pulse throws a victory concert. The echo is still on tour.",
            "펄스는 우승 콘서트를 열었습니다. 메아리는 아직도 순회공연 중입니다.",
        ),
    ),
    Hero.MIMIC: Bio(
        Text("Mimic", "미믹"),
        Text("power copy", "능력 복사"),
        Text("Wild Card", "와일드 카드"),
        Text(
            "Copies their power. The special is random.",
            "상대의 능력을 쓰고, 필살기는 무작위로 나갑니다.",
        ),
        Text(
            "Mimic has been everyone, and at last tries being Mimic.",
            "모두가 되어 본 미믹은 이제 미믹으로 살아 보기로 했습니다.",
        ),
    ),
    Hero.LUMEN: Bio(
        Text("Lumen", "루멘"),
        Text("light spear", "빛의 창"),
        Text("Prism Ray", "프리즘 레이"),
        Text(
            "A long, thin attack. The ray fans upward.",
            "공격이 길고 가늘며, 광선은 위로 퍼집니다.",
        ),
        Text(
            "Lumen keeps the temple lit, so that every rival finds the way home.",
            "루멘은 신전에 불을 밝혀, 모든 맞수의 귀갓길을 비춥니다.",
        ),
    ),
}
