"""The text that players see, in English and Korean.

The heroes' names and descriptions are in rules/heroes.py.
"""

from pentarcade import Skill, Text

from .rules import HEROES, Bout, Stage
from .rules.commands import Stance
from .rules.ladder import Medal
from .rules.practice import Practice

TITLE = Text("Powerbound Arena", "파워바운드 아레나")
LOGO = Text("POWERBOUND ARENA", "파워바운드 아레나")
ABOUT = Text(
    "A couch-fight platform brawler with superpowered heroes, dangerous stages, and CPU battles.",
    "초능력 영웅, 위험한 스테이지, CPU 대전까지. 나란히 앉아 즐기는 플랫폼 격투 게임.",
)
CONTROLS = Text(
    "One keyboard for two, gamepads, or touch", "키보드 하나로 둘이서, 또는 게임패드나 터치로"
)
P1_HINT = Text(
    "P1 uses {p1_jump}{p1_left}{p1_shield}{p1_right} to move, {p1_shield} to shield, "
    "{p1_attack} to attack, {p1_special} for special, and {p1_power_jump} for power jump",
    "P1: {p1_jump}{p1_left}{p1_shield}{p1_right} 이동, {p1_shield} 방어, {p1_attack} 공격, "
    "{p1_special} 필살기, {p1_power_jump} 파워 점프",
    devices=("keys",),
)
P2_HINT = Text(
    "P2 uses {p2_jump}{p2_left}{p2_shield}{p2_right} to move, {p2_shield} to shield, "
    "{p2_attack} to attack, {p2_special} for special, and {p2_power_jump} for power jump",
    "P2: {p2_jump}{p2_left}{p2_shield}{p2_right} 이동, {p2_shield} 방어, {p2_attack} 공격, "
    "{p2_special} 필살기, {p2_power_jump} 파워 점프",
    devices=("keys",),
)
PAD_HINT = Text(
    "Pad: {p1_jump} jump, {p1_attack} attack, {p1_special} special, {p1_power_jump} power jump, "
    "shoulders shield",
    "패드: {p1_jump} 점프, {p1_attack} 공격, {p1_special} 필살기, {p1_power_jump} 파워 점프, "
    "숄더 버튼 방어",
    devices=("pad",),
)
TOUCH_HINT = Text(
    "Your left thumb moves, and your right thumb jumps, shields and attacks",
    "왼손 엄지로 이동하고, 오른손 엄지로 점프, 방어, 공격합니다",
    devices=("touch",),
)
HOW_TO_PLAY = (
    Text(
        "Knock your opponent out, or have more health when the 90 seconds are up.",
        "상대를 쓰러뜨리거나, 90초가 끝났을 때 체력이 더 많으면 이깁니다.",
    ),
    Text(
        "An attack deals 24. A special deals 36 and costs 35 energy. A power jump costs 20.",
        "공격은 피해 24, 필살기는 에너지 35를 써서 피해 36을 줍니다. 파워 점프에는 20이 듭니다.",
    ),
    Text(
        "Shield an attack and the attacker is left open. A special breaks a shield, "
        "but you can jump or interrupt its wind-up.",
        "공격을 막으면 상대에게 빈틈이 생깁니다. 필살기는 방어를 깨지만, "
        "준비 동작을 보고 뛰어 피하거나 먼저 때려 끊을 수 있습니다.",
    ),
    Text("Every hazard warns you a second ahead.", "위험 요소는 항상 1초 전에 경고합니다."),
    Text(
        "In Stocks, damage only throws you further. Jump again in mid-air, and off the stage "
        "a third time, to get back.",
        "장외전에서는 피해가 쌓일수록 멀리 날아갑니다. 공중에서 한 번 더, 무대 밖에서는 "
        "두 번 더 점프해 돌아오세요.",
    ),
    P1_HINT,
    P2_HINT,
    PAD_HINT,
    TOUCH_HINT,
)

CLASSIC = Text("Versus", "대전")
CLASSIC_ABOUT = Text("Fight the CPU or a friend.", "CPU나 친구와 겨룹니다.")
CLASSIC_RECORD = Text("Wins against the CPU", "CPU전 승리")

STOCKS = Text("Stocks", "장외전")
STOCKS_ABOUT = Text(
    "Three lives. Knock them off the stage.", "목숨은 셋. 상대를 무대 밖으로 날려 보내세요."
)

PRACTICE = Text("Practice", "연습")
PRACTICE_ABOUT = Text("Try every move on a dummy.", "연습 상대에게 모든 기술을 써 보세요.")
PRACTICE_RECORD = Text("Moves learned", "익힌 기술")
MOVES_DONE = Text("{n} of 5 moves", "기술 {n}/5")

MASTERED = Text("MASTERED!", "마스터!")
DUMMY = Text("Dummy", "연습 상대")
STANCES = {
    Stance.STAND: Text("Stands", "서 있기"),
    Stance.SHIELD: Text("Shields", "방어"),
    Stance.FIGHT: Text("Fights back", "반격"),
}
DUMMY_IS = Text("Dummy: {stance}", "상대: {stance}")
CHANGE_DUMMY = Text("Practice: change the dummy", "연습: 상대 행동 바꾸기")
PRACTISE_AGAIN = Text("Practice again", "다시 연습")
FINISH = Text("Finish", "끝내기")
ATTACK_NOTE = Text("24 damage, reach {n}", "피해 24, 사거리 {n}")
DRILL_NOTES = {
    "jump": Text("Reaches the low platform", "낮은 발판까지"),
    "power_jump": Text("20 energy, to the high one", "에너지 20, 높은 발판까지"),
    "special": Text("36 damage for 35 energy", "에너지 35로 피해 36"),
    "shield": Text("Block a dummy that fights back", "반격하는 상대의 공격 막기"),
}

ARCADE = Text("Arcade", "아케이드")
ARCADE_ABOUT = Text(
    "Climb five stages and win each fighter a medal.",
    "다섯 스테이지를 올라 파이터마다 메달을 따세요.",
)
ARCADE_RECORD = Text("Ladder wins", "아케이드 승리")

START = Text("Start Fighting", "대전 시작")
WAYS_TO_PLAY = Text("The CPU, or two on this keyboard", "CPU와, 또는 한 키보드로 둘이서")
ONLINE = Text("Online, by a link", "링크로 온라인에서")
CHOOSE_BATTLE = Text("Choose Battle", "대전 선택")
FIGHT_CPU = Text("Fight CPU", "CPU와 대전")
DUEL = Text("2 Player Duel", "2인 대결")
CPU_LEVEL = Text("CPU level", "CPU 난이도")
LEVELS = {
    Skill.NOVICE: Text("Easy", "쉬움"),
    Skill.AVERAGE: Text("Normal", "보통"),
    Skill.EXPERT: Text("Hard", "어려움"),
}
ROUNDS = Text("Rounds", "라운드")
LENGTHS = {1: Text("Single", "단판"), 3: Text("First to 3", "3선승")}
CHOOSE_FIGHTERS = Text("Choose Fighters", "파이터 선택")
CHOOSE_STAGE = Text("Choose Stage", "스테이지 선택")
CONTINUE = Text("Continue", "계속")
BACK = Text("Back", "뒤로")
ENTER_ARENA = Text("Enter Arena", "아레나 입장")
SHORTCUT_WARNING = Text(
    "Ctrl with W can close this tab. Full screen stops that in some browsers.",
    "Ctrl과 W를 함께 누르면 탭이 닫힐 수 있습니다. 일부 브라우저는 전체 화면에서 이를 막아 줍니다.",
)
TOUCH_WARNING = Text(
    "Touch works P1 only. P2 needs a keyboard or a gamepad.",
    "터치로는 P1만 조작합니다. P2는 키보드나 게임패드가 필요합니다.",
)
FULL_SCREEN = Text("Full screen", "전체 화면")

P1, P2, CPU = Text("P1", "P1"), Text("P2", "P2"), Text("CPU", "CPU")
YOU = Text("YOU", "나")
MY_SIDE, FRIEND = Text("You", "나"), Text("Friend", "친구")
YOU_WIN, YOU_LOSE = Text("You win", "이겼습니다"), Text("You lose", "졌습니다")
ENERGY = Text("Energy {n}%", "에너지 {n}%")
FIGHT = Text("FIGHT!", "파이트!")
KO = Text("KO!", "KO!")
TIME = Text("TIME!", "시간 종료!")
LEVEL_BEATEN = Text("CPU level {n} of 3", "CPU 3단계 중 {n}단계")
STAGE_WON = Text("Stage {n} of 5", "스테이지 5개 중 {n}번째")
WINS = Text("{fighter} wins on {stage}", "{stage}에서 {fighter} 승리")
DRAW = Text("Draw on {stage}", "{stage}에서 무승부")
HITS, BLOCKS, WON = Text("Hits", "명중"), Text("Blocks", "방어"), Text("Wins", "승리")
LIVES_LEFT, DAMAGE = Text("Lives", "목숨"), Text("Damage", "피해")
NEXT_OPPONENT = Text("Next opponent: {fighter}", "다음 상대: {fighter}")
EASIER = Text("Easier opponent: {level}", "더 쉬운 상대: {level}")
FIGHTER, STAGE = Text("Fighter", "파이터"), Text("Stage", "스테이지")
REMATCH = Text("Rematch", "재대결")
MAIN_MENU = Text("Main Menu", "메인 메뉴")
LOW_ENERGY = Text("Low energy", "에너지 부족")
SHIELD_BREAK = Text("Break!", "방어 파괴!")
OPEN = Text("Open!", "빈틈!")

ROUND = Text("Round {n}", "{n}라운드")
SET_SCORE = Text("Rounds won: {won} to {lost}", "라운드 점수: {won} 대 {lost}")

LADDER = Text("Arcade Ladder", "아케이드 도전")
MEDAL_RULE = Text(
    "Gold for none, silver for up to three, then bronze. Quitting once hit is a defeat.",
    "무패는 금, 3패까지는 은, 그 밖에는 동메달. 맞은 뒤에 나가면 패배입니다.",
)
DEFEATS = Text("Defeats: {n}", "패배: {n}")
VERSUS = Text("vs {fighter}", "상대: {fighter}")
CLEARED = Text("Cleared", "클리어")
START_OVER = Text("Start Over", "처음부터")
ERASE_CLIMB = Text("Start this fighter's climb over?", "이 파이터의 도전을 처음부터 할까요?")
CLIMB = Text("{fighter}: stage {n} of 5", "{fighter}: 스테이지 {n}/5")
FORFEIT = Text("Give up this fight?", "이 대전을 포기할까요?")
FORFEIT_COST = Text(
    "You have been hit, so it counts as a defeat.", "이미 피해를 입어 패배로 기록됩니다."
)
GIVE_UP, FIGHT_ON = Text("Give up", "포기"), Text("Fight on", "계속 싸우기")
KEEP_CLIMB = Text("Keep my climb", "도전 그대로 두기")
CONTINUE_CLIMB = Text("Continue · {climb}", "이어하기 · {climb}")
MEDALS_WON = Text("Medals", "메달")
GOLD_MEDALS = Text("Gold medals", "금메달")
BETTER_MEDALS = Text("Silver or gold medals", "은메달 이상")
NEXT_STAGE = Text("Next Stage", "다음 스테이지")
UP_NEXT = Text("Next: {fighter} on {stage} ({n} of 5)", "다음: {stage}의 {fighter} ({n}/5)")
CHAMPION = Text("CHAMPION!", "챔피언!")
MEDAL_COUNT = Text("Fighters with a medal: {n} of {all}", "메달을 딴 파이터: {all}명 중 {n}명")
NEXT_FIGHTER = Text("Next Fighter", "다음 파이터")
MEDALS = {
    Medal.BRONZE: Text("Bronze medal", "동메달"),
    Medal.SILVER: Text("Silver medal", "은메달"),
    Medal.GOLD: Text("Gold medal", "금메달"),
}

MOVE = Text("Move", "이동")
MOVES = {
    "left": Text("Left", "왼쪽"),
    "right": Text("Right", "오른쪽"),
    "jump": Text("Jump", "점프"),
    "shield": Text("Shield", "방어"),
    "attack": Text("Attack", "공격"),
    "special": Text("Special", "필살기"),
    "power_jump": Text("Power jump", "파워 점프"),
}

STAGES = {
    Stage.SKYLINE: Text("Skyline Rooftop", "스카이라인 옥상"),
    Stage.MAGMA: Text("Magma Foundry", "마그마 주조소"),
    Stage.CRYSTAL: Text("Crystal Cavern", "수정 동굴"),
    Stage.JUNGLE: Text("Jungle Ruins", "정글 유적"),
    Stage.MOON: Text("Moon Temple", "달의 신전"),
}
HAZARDS = {
    Stage.SKYLINE: Text("Falling satellite", "추락하는 위성"),
    Stage.MAGMA: Text("Rising lava", "차오르는 용암"),
    Stage.CRYSTAL: Text("Crystal spikes", "수정 가시"),
    Stage.JUNGLE: Text("Vine sweep", "휩쓰는 덩굴"),
    Stage.MOON: Text("Moon beams", "달빛 광선"),
}


def online(match: Bout, people: tuple[int, ...]) -> bool:
    """Whether the other fighter is a friend's, on another page."""
    return len(people) == 1 and match.cpu is None


def side(match: Bout, people: tuple[int, ...], seat: int) -> Text:
    """The label of whoever controls a seat, such as P1, CPU or Friend."""
    if seat == 1 and isinstance(match, Practice) and seat not in people:
        return DUMMY
    if online(match, people):
        return MY_SIDE if seat in people else FRIEND
    return P1 if seat == 0 else CPU if match.cpu and seat not in people else P2


# The pentathlon.
PENTATHLON = Text("Pentathlon", "펜타슬론")
PENTATHLON_ABOUT = Text(
    "Knock out rival after rival in 90 seconds, and keep your health.",
    "90초 동안 체력을 지키며 상대를 차례로 쓰러뜨리세요.",
)
BEST_POINTS = Text("Most points", "최고 점수")
POINTS = Text("{n} points", "{n}점")
KNOCKOUTS = Text("Knockouts: {mine} · Knocked out: {theirs}", "KO {mine}회 · 다운 {theirs}회")
MULTIPLIER = Text("Next KO \u00d7{n}", "다음 KO {n}배")
RIVAL = Text("Rival {n}", "{n}번째 상대")


def twist(hero: str, stage: Stage) -> Text:
    name, place = HEROES[hero].name, STAGES[stage]
    return Text(f"{name.en} on {place.en}", f"{place.ko}의 {name.ko}")
