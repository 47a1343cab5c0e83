"""The text that players see, in English and Korean."""

from typing import NamedTuple

from pentarcade import Text

from .rules import HAND_SIZE
from .rules.cards import CARDS, Kind
from .rules.ladder import Rival

TITLE = Text("Tower Clash", "타워 클래시")
ABOUT = Text(
    "Spend elixir, send creatures over the river and topple the King.",
    "엘릭서로 병력을 소환하고 강을 건너 킹 타워를 무너뜨리세요.",
)
CONTROLS = Text("Tap or drag a card, or use keys 1-4", "카드를 탭하거나 드래그, 또는 1-4 키")
HOW_TO_PLAY = (
    Text(
        "Tap a card and then your half of the field, or drag the card there. Cards cost elixir, "
        "which refills faster in the final minute.",
        "카드를 고른 뒤 내 진영을 탭하거나 카드를 끌어다 놓으세요. 카드는 엘릭서를 소모하며, "
        "마지막 1분에는 엘릭서가 더 빨리 찹니다.",
    ),
    Text(
        "Destroy the King Tower to win. Its shield holds until both Princess Towers fall; only "
        "the Goliath Snail ignores it.",
        "킹 타워를 파괴하면 승리합니다. 프린세스 타워 둘이 무너질 때까지는 방패가 킹 타워를 "
        "지키며, 골리앗 달팽이만 이를 무시합니다.",
    ),
    Text(
        "After two minutes, more towers standing wins, then more tower HP.",
        "2분이 지나면 남은 타워 수로, 같으면 남은 타워 체력으로 승부를 가립니다.",
    ),
    Text(
        "{card1} {card2} {card3} {card4}: pick. {up}{down}{left}{right}: aim. {deploy}: deploy.",
        "{card1} {card2} {card3} {card4}: 선택, {up}{down}{left}{right}: 조준, {deploy}: 배치.",
        devices=("keys",),
    ),
    Text(
        "{previous} and {next} pick a card, the stick aims, {deploy} deploys.",
        "{previous}, {next}: 카드 선택, 스틱: 조준, {deploy}: 배치.",
        devices=("pad",),
    ),
)

CLASSIC = Text("Classic", "클래식")
CLASSIC_ABOUT = Text(
    "Two minutes to topple the red King Tower.", "2분 안에 붉은 킹 타워를 무너뜨리세요."
)
WINS = Text("Victories", "승리 횟수")
PLAY = Text("Play", "시작")

# In a match.
ELIXIR = Text("ELIXIR", "엘릭서")
NEXT = Text("NEXT", "다음")
FINAL_MINUTE = Text("Faster elixir!", "엘릭서 가속!")
CROWNS_IN_A_WIN = Text("Crowns in a win: {n}", "승리한 경기의 왕관: {n}")
RIVAL_BEATEN = Text("Rival {n} of 8", "라이벌 8명 중 {n}번째")
YOUR_CROWNS = Text("Your crowns", "내 왕관")
THEIR_CROWNS = Text("Opponent's crowns", "상대 왕관")
STATS = {
    "health": Text("Health", "체력"),
    "damage": Text("Damage a second", "초당 피해"),
    "speed": Text("Speed", "속도"),
    "range": Text("Range", "사거리"),
}
HINTS = {
    "deploy": Text("Tap your half to deploy.", "내 진영을 탭해 배치하세요."),
    "not_enough_elixir": Text("Not enough elixir", "엘릭서가 부족합니다"),
    "not_your_half": Text(
        "Only on your half, below the river", "강 아래 내 진영에만 배치할 수 있습니다"
    ),
    "no_such_card": Text("Pick a card first", "먼저 카드를 고르세요"),
}

# After it.
RESULTS = {
    "win": Text("VICTORY", "승리"),
    "loss": Text("DEFEAT", "패배"),
    "draw": Text("DRAW", "무승부"),
}
TIEBREAK = Text("Tower HP: {mine} to {theirs}", "타워 체력 {mine} 대 {theirs}")
SPENT = Text("Elixir spent", "사용한 엘릭서")
WASTED = Text("Elixir wasted", "낭비한 엘릭서")
BEST_TROOP = Text("Best troop", "최고의 유닛")
DAMAGE = Text("{n} damage", "피해량 {n}")
PLAY_AGAIN = Text("Play Again", "다시 하기")
MENU = Text("Menu", "메뉴")

# Keys and pads.
CARD_KEYS = [Text(f"Card {n + 1}", f"카드 {n + 1}") for n in range(HAND_SIZE)]
LEGEND = (
    Text(
        "Pick: {card1} {card2} {card3} {card4}",
        "선택: {card1} {card2} {card3} {card4}",
        devices=("keys",),
    ),
    Text("Pick: {previous}{next}", "선택: {previous}{next}", devices=("pad",)),
    Text("Aim: {up}{down}{left}{right}", "조준: {up}{down}{left}{right}", devices=("keys",)),
    Text("Aim: left stick", "조준: 왼쪽 스틱", devices=("pad",)),
    Text("Deploy: {deploy}", "배치: {deploy}", devices=("keys", "pad")),
)
PREVIOUS_CARD = Text("Previous card", "이전 카드")
NEXT_CARD = Text("Next card", "다음 카드")
AIM_UP = Text("Aim up", "위로 조준")
AIM_DOWN = Text("Aim down", "아래로 조준")
AIM_LEFT = Text("Aim left", "왼쪽으로 조준")
AIM_RIGHT = Text("Aim right", "오른쪽으로 조준")
DEPLOY = Text("Deploy", "배치")
PUT_BACK = Text("Put the card back", "선택 취소")

# The ladder.
LADDER = Text("Ladder", "도전")
LADDER_ABOUT = Text(
    "Build a deck and climb past eight rivals.", "덱을 짜서 여덟 명의 라이벌을 차례로 꺾으세요."
)
CROWNS = Text("Ladder crowns", "모은 왕관")
BEATEN = Text("Rivals beaten", "꺾은 라이벌")
BATTLE = Text("Battle", "전투")
NEXT_RIVAL = Text("Next Rival", "다음 상대")
BACK = Text("Back", "뒤로")
CHAMPION = Text("You have topped the ladder!", "모든 라이벌을 꺾었습니다!")
RIVALS = {
    Rival.PIP: Text("Pip the Page", "견습생 핍"),
    Rival.MEG: Text("Mossy Meg", "이끼 마녀 메그"),
    Rival.FLIT: Text("Count Flit", "플릿 백작"),
    Rival.SHELBY: Text("Old Shelby", "셸비 영감"),
    Rival.CINDER: Text("Cinder", "불씨 신더"),
    Rival.SKITTER: Text("Doc Skitter", "스키터 박사"),
    Rival.BRACK: Text("Warden Brack", "수문장 브랙"),
    Rival.AURELIA: Text("Queen Aurelia", "아우렐리아 여왕"),
}
HABITS = {
    Rival.PIP: Text(
        "Plays any card, anywhere, when he remembers to.",
        "생각날 때마다 아무 카드나 아무 데나 냅니다.",
    ),
    Rival.MEG: Text(
        "Marches down the left lane and never looks back.",
        "뒤도 돌아보지 않고 왼쪽 길로만 밀고 옵니다.",
    ),
    Rival.FLIT: Text(
        "Rushes both bridges with cheap, quick troops.",
        "싸고 빠른 병력으로 양쪽 다리를 몰아칩니다.",
    ),
    Rival.SHELBY: Text(
        "Starts Snails from the very back, with an escort.",
        "맨 뒤에서 달팽이를 출발시키고 호위를 붙입니다.",
    ),
    Rival.CINDER: Text(
        "Burns your crowds with Foxes. From here on, bring a deck of your own.",
        "여우로 뭉친 병력을 태웁니다. 이제부터는 직접 짠 덱이 필요합니다.",
    ),
    Rival.SKITTER: Text(
        "Saves a full bar, and drops Mites on your Archers.",
        "엘릭서를 가득 모으고, 궁수에게 진드기 떼를 떨굽니다.",
    ),
    Rival.BRACK: Text(
        "Walls off every attack, then walks the wall at you.",
        "공격을 철벽처럼 막고 그대로 역습합니다.",
    ),
    Rival.AURELIA: Text(
        "Lures you under her towers, and takes the lane that you left open.",
        "타워 밑으로 끌어들인 뒤 비어 있는 길을 노립니다.",
    ),
}


class Lines(NamedTuple):
    """What a rival says at the start, on taking a tower, and on losing one."""

    greeting: Text
    gloat: Text
    groan: Text


LINES = {
    Rival.PIP: Lines(
        Text("Is it my turn? Which card is which?", "제 차례예요? 이건 무슨 카드죠?"),
        Text("Did I do that?", "제가 한 거예요?"),
        Text("I was meant to be minding that!", "그거 제가 지켜야 하는 건데!"),
    ),
    Rival.MEG: Lines(
        Text("Left is the only way, dearie.", "길은 왼쪽뿐이란다, 얘야."),
        Text("Moss will suit those stones.", "저 돌엔 이끼가 잘 어울리겠구나."),
        Text("Mind my toadstools!", "내 버섯 조심해!"),
    ),
    Rival.FLIT: Lines(
        Text("Do try to keep up.", "어디 한번 따라와 보시지."),
        Text("You blinked.", "눈을 깜빡이셨군."),
        Text("How very rude.", "참으로 무례하군."),
    ),
    Rival.SHELBY: Lines(
        Text("No hurry. They will get there.", "서두를 것 없네. 결국 도착하니까."),
        Text("Told you they would.", "거 보게, 도착했지."),
        Text("Eh? Slow down!", "응? 좀 천천히 하게!"),
    ),
    Rival.CINDER: Lines(
        Text("Stand close together. Closer.", "바짝 붙어 서. 더 바짝."),
        Text("Now that is a bonfire!", "이게 바로 모닥불이지!"),
        Text("Hey! I do the burning here!", "야! 태우는 건 내 일이야!"),
    ),
    Rival.SKITTER: Lines(
        Text("Hatch, my little ones!", "깨어나라, 내 아가들아!"),
        Text("Just as I calculated.", "계산한 그대로군."),
        Text("That was not in my notes!", "이건 내 기록에 없는데!"),
    ),
    Rival.BRACK: Lines(
        Text("Nobody crosses my river.", "내 강은 아무도 못 건넌다."),
        Text("Call that a wall?", "그것도 성벽이라고?"),
        Text("A breach! To the wall!", "뚫렸다! 성벽으로!"),
    ),
    Rival.AURELIA: Lines(
        Text("Show me what you will leave open.", "어디를 비워 둘지 보여 주렴."),
        Text("One more for my collection.", "내 수집품이 하나 늘었구나."),
        Text("You dare?", "네가 감히?"),
    ),
}

DUEL = Text("Duel", "대결")
YOU, FRIEND = Text("You", "나"), Text("Friend", "친구")
YOUR_DECK, EDIT_DECK = Text("Your deck", "내 덱"), Text("Edit deck", "덱 고치기")
DUEL_RESULTS = {
    "win": Text("You win", "이겼습니다"),
    "loss": Text("You lose", "졌습니다"),
    "draw": RESULTS["draw"],
}
DUEL_ABOUT = Text("Your ladder deck against a friend's.", "내 도전 덱으로 친구와 겨루세요.")

# The deck builder.
DECK = Text("Your deck", "내 덱")
AVERAGE_COST = Text("Average cost {cost}", "평균 비용 {cost}")
MORE = Text("One more {name}", "{name} 한 장 넣기")
FEWER = Text("One fewer {name}", "{name} 한 장 빼기")
KEEP = Text("Save deck", "덱 저장")
DECK_RULE = Text("{size} cards, up to {copies} of each", "총 {size}장, 종류마다 {copies}장까지")
RESET = Text("Reset", "초기화")
CANCEL = Text("Cancel", "취소")

# The pentathlon.
PENTATHLON = Text("Pentathlon", "펜타슬론")
PENTATHLON_ABOUT = Text(
    "Hit their towers for points, and keep yours healthy.",
    "상대 타워를 때려 점수를 얻고, 내 타워는 지키세요.",
)
BEST_POINTS = Text("Most points", "최고 점수")
POINTS = Text("{n} points", "{n}점")
HEALTH_SCORES = Text(
    "In the last 30 seconds, your towers' health scores too.",
    "마지막 30초에는 내 타워의 체력도 점수가 됩니다.",
)


def twist(first: Kind, second: Kind) -> Text:
    a, b = CARDS[first].name, CARDS[second].name
    return Text(f"Both decks: mainly {a.en} and {b.en}", f"양쪽 덱의 주력: {a.ko}, {b.ko}")
