"""Each puzzle's name and clue, by its id."""

from pentarcade import Text

NAMES = {
    "cold-steel": Text("Cold Steel", "차가운 칼날"),
    "long-shot": Text("Long Shot", "더 멀리서"),
    "huddle": Text("Huddle", "옹기종기"),
    "short-fuse": Text("Short Fuse", "짧은 심지"),
    "art-class": Text("Art Class", "미술 시간"),
    "pebble-storm": Text("Pebble Storm", "돌멩이 소나기"),
    "far-apart": Text("Far Apart", "멀리 떨어져서"),
    "keep-away": Text("Keep Away", "접근 금지"),
    "big-spender": Text("Big Spender", "통 큰 지출"),
    "hold-still": Text("Hold Still", "꼼짝 마"),
    "minefield": Text("Minefield", "지뢰밭"),
    "two-doors": Text("Two Doors", "두 개의 문"),
    "bodyguards": Text("Bodyguards", "경호원"),
    "two-for-one": Text("Two for One", "일석이조"),
    "wings": Text("Wings", "양 날개"),
    "firing-squad": Text("Firing Squad", "일제 사격"),
    "escort": Text("Escort", "호위 작전"),
    "decoy": Text("Decoy", "미끼"),
    "bowling": Text("Bowling", "볼링"),
    "twin-barrels": Text("Twin Barrels", "쌍둥이 포"),
    "one-of-each": Text("One of Each", "종합 선물 세트"),
    "stampede": Text("Stampede", "돌격"),
    "peace-talks": Text("Peace Talks", "평화 회담"),
    "last-stand": Text("Last Stand", "최후의 결전"),
}
CLUES = {
    "cold-steel": Text(
        "Count blows, not heads. One good blade can be enough.",
        "머릿수보다 한 방입니다. 좋은 칼 하나면 충분합니다.",
    ),
    "long-shot": Text(
        "One rocket kills anything. But something here reaches farther.",
        "로켓은 한 발이면 끝입니다. 하지만 더 멀리 쏘는 유닛이 있습니다.",
    ),
    "huddle": Text(
        "Give them someone to crowd round, then drop in on the crowd.",
        "미끼 곁에 모이게 한 다음, 그 한가운데를 노리세요.",
    ),
    "short-fuse": Text(
        "A Bomber that never arrives does no harm. Make them walk.",
        "도착하지 못한 폭탄병은 무섭지 않습니다. 오래 걷게 하세요.",
    ),
    "art-class": Text(
        "Five painters, and not one can hurt you. Do not overpay.",
        "물감 전사가 다섯이지만 피해는 주지 못합니다. 아껴 쓰세요.",
    ),
    "pebble-storm": Text(
        "They shoot only the nearest. The rest of you get a free walk.",
        "적은 가장 가까운 하나만 쏩니다. 나머지는 그 틈에 다가가세요.",
    ),
    "far-apart": Text(
        "They are too far apart to help each other. Pick on one.",
        "둘은 너무 멀어 서로 돕지 못합니다. 한쪽부터 노리세요.",
    ),
    "keep-away": Text(
        "Swords are deadly up close and useless until then.",
        "칼은 붙으면 무섭지만, 붙기 전에는 아무것도 못 합니다.",
    ),
    "big-spender": Text(
        "Sometimes the dearest unit is the bargain.",
        "가장 비싼 유닛이 가장 싸게 먹힐 때도 있습니다.",
    ),
    "hold-still": Text(
        "A Swordman covered in paint cannot swing back.",
        "물감을 뒤집어쓴 검사는 반격하지 못합니다.",
    ),
    "minefield": Text(
        "Slow them down, and stand where one blast cannot take two.",
        "적의 발을 묶고, 한 번에 둘이 당하지 않게 떨어져 서세요.",
    ),
    "two-doors": Text(
        "A sword strikes before a bomb goes off, unless it is busy.",
        "칼은 폭탄보다 먼저 닿습니다. 칼이 한눈팔 때를 노리세요.",
    ),
    "bodyguards": Text(
        "Only one of the five is armed. Bring more than they can paint.",
        "다섯 중 무기를 든 것은 하나뿐입니다. 다 칠하지 못할 만큼 보내세요.",
    ),
    "two-for-one": Text(
        "While one takes the blows, a single bomb can take both.",
        "하나가 칼을 받아 주는 사이, 폭탄 하나로 둘을 잡을 수 있습니다.",
    ),
    "wings": Text(
        "Each wing has a sword and a sling. Break one, stall the other.",
        "날개마다 칼과 새총이 있습니다. 한쪽은 부수고 한쪽은 묶어 두세요.",
    ),
    "firing-squad": Text(
        "Every second that they spend in paint is a second without pebbles.",
        "적이 물감에 묶인 동안에는 돌멩이가 날아오지 않습니다.",
    ),
    "escort": Text(
        "A Rocketeer would win this, if only it lived to get in range.",
        "로켓병이 살아서 사거리까지만 가면 이깁니다.",
    ),
    "decoy": Text(
        "Two Rocketeers kill each other, unless one aims at something else.",
        "로켓병끼리는 함께 쓰러집니다. 적이 다른 것을 쏘게 하세요.",
    ),
    "bowling": Text(
        "Six pins. Herd them together and two throws will do.",
        "핀은 여섯 개. 잘 몰아 두면 두 번으로 충분합니다.",
    ),
    "twin-barrels": Text(
        "Every rocket spent on a cheap unit buys your slings more time.",
        "값싼 유닛이 로켓을 받을 때마다 새총병이 시간을 법니다.",
    ),
    "one-of-each": Text(
        "Six different problems. Solve the one with the rocket first.",
        "여섯 가지 골칫거리. 로켓부터 해결하세요.",
    ),
    "stampede": Text(
        "Nothing you have outranges it. Get there while it reloads.",
        "사거리로는 이길 수 없습니다. 재장전하는 사이에 파고드세요.",
    ),
    "peace-talks": Text(
        "If nothing moves or is hurt for 5 seconds, more HP wins.",
        "5초 동안 움직임도 피해도 없으면 체력이 많은 쪽이 이깁니다.",
    ),
    "last-stand": Text(
        "Two rockets, well guarded. You will need every trick.",
        "호위를 거느린 로켓병 둘. 배운 것을 모두 써야 합니다.",
    ),
}
