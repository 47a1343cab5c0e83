"""The text that players see, in English and Korean.

The units' names are in rules/units.py, and the puzzles' names and clues are in puzzle_text.py.
"""

from pentarcade import Text

from .rules.units import Kind

TITLE = Text("GRID CLASH", "그리드 클래시")
ABOUT = Text(
    "Line up two armies, press start, and watch them fight it out.",
    "두 군대를 배치하고 시작을 누르면 알아서 싸웁니다.",
)
CONTROLS = Text("Tap a unit, then a row", "유닛을 고른 뒤 줄을 누르세요")
HOW_TO_PLAY = (
    Text(
        "Pick a unit in the shop, then tap a row on either side. Each row holds one unit a side.",
        "상점에서 유닛을 고르고 원하는 진영의 줄을 누르세요. 한 줄에는 진영마다 하나만 놓습니다.",
    ),
    Text(
        "Units march and attack the nearest enemy by themselves. The last side standing wins.",
        "유닛은 스스로 전진해 가장 가까운 적을 공격합니다. 끝까지 남은 진영이 이깁니다.",
    ),
    Text(
        "In a puzzle you build only blue, on a budget, and a cheaper win earns more stars. "
        "Tap one of your units to swap it or take it back.",
        "퍼즐에서는 예산 안에서 블루만 배치하며, 적게 쓰고 이길수록 별을 많이 받습니다. "
        "놓은 유닛을 누르면 바꾸거나 뺄 수 있습니다.",
    ),
    Text(
        "In the draft, put a card or a unit on its twin to merge them: each star adds its HP and "
        "damage again. Put a unit on another to swap rows. Tap a red unit to see its numbers.",
        "드래프트에서는 카드나 유닛을 같은 유닛 위에 놓으면 합쳐지고, 별마다 체력과 피해가 "
        "늘어납니다. 다른 유닛 위에 놓으면 줄을 바꿉니다. 레드 유닛을 누르면 능력치를 봅니다.",
    ),
    Text(
        "Arrows move between buttons. {previous_unit} and {next_unit} pick a unit, "
        "{undo} undoes, {start} starts the battle and {speed} changes its speed.",
        "방향키로 버튼 사이를 옮깁니다. {previous_unit}, {next_unit}: 유닛 선택 · "
        "{undo}: 되돌리기 · {start}: 전투 시작 · {speed}: 속도",
        devices=("keys", "pad"),
    ),
)

SANDBOX = Text("Sandbox", "자유 전투")
SANDBOX_ABOUT = Text("Build both armies, with no limits.", "두 군대를 마음대로 꾸려 보세요.")
MOST_DAMAGE = Text("Most damage by one unit", "한 유닛의 최고 피해량")
DAMAGE_BY_ONE = Text("{n} damage by one unit", "한 유닛의 피해량 {n}")
PUZZLES = Text("Puzzles", "퍼즐")
PUZZLES_ABOUT = Text("Beat 24 armies on a budget.", "정해진 예산으로 24개 군대를 꺾으세요.")
PUZZLE_SOLVED = Text("Hardest puzzle: {n}", "가장 어려운 퍼즐: {n}")
ALL_STARS = Text("Stars", "모은 별")
DAILY = Text("Daily", "일일 퍼즐")
DAILY_ABOUT = Text("A new puzzle each day, the same for all.", "날마다 모두에게 같은 새 퍼즐.")
LONGEST_STREAK = Text("Longest streak", "최장 연속 일수")
DRAFT = Text("Draft", "드래프트")
DRAFT_ABOUT = Text("Grow one army through ten rounds.", "군대 하나를 키워 10라운드를 돌파하세요.")
MOST_ROUNDS = Text("Most rounds won", "최다 승리 라운드")
ROUNDS_WON = Text("{n} of 10 won", "10라운드 중 {n}승")
VICTORIES = Text("Drafts won", "드래프트 우승")

SUBTITLE = Text("Tap a unit, then tap a side to deploy", "유닛을 고른 뒤 진영을 눌러 배치하세요")
SIDES = {"blue": Text("BLUE", "블루"), "red": Text("RED", "레드")}
HALVES = {"blue": Text("BLUE SIDE", "블루 진영"), "red": Text("RED SIDE", "레드 진영")}
ROW = Text("{side} row {n}", "{side} {n}번째 줄")
COUNT = Text("{blue} vs {red}", "{blue} 대 {red}")

SHOP = Text("Unit shop", "유닛 상점")

CLEAR = Text("CLEAR", "지우기")
UNDO = Text("Undo", "되돌리기")
RANDOM = Text("Random", "무작위")
SPEED = Text("Speed", "속도")
EDIT = Text("EDIT", "다시 배치")
REMATCH = Text("REMATCH", "재대결")
START = Text("START BATTLE", "전투 시작")
RUNNING = Text("BATTLE RUNNING", "전투 중")
COMPLETE = Text("BATTLE COMPLETE", "전투 종료")
BEGIN = Text("Begin the fight", "전투 개시")
EMPTY = Text("Empty the field", "경기장 비우기")
PREVIOUS_UNIT = Text("Previous unit", "이전 유닛")
NEXT_UNIT = Text("Next unit", "다음 유닛")

BUILD = Text("Build your army before the battle", "전투 전에 군대를 배치하세요")
SHARED_ARMIES = Text(
    "These armies are ready — tap START BATTLE", "군대가 준비되었습니다 — 전투 시작을 누르세요"
)
PICKED = Text("{hp} HP, range {range}, {ability}", "체력 {hp}, 사거리 {range}, {ability}")
FIGHTING = Text(
    "Battle in progress — units fight automatically", "전투 진행 중 — 유닛이 자동으로 싸웁니다"
)
WINNERS = {
    "win": Text("BLUE WINS", "블루 승리"),
    "loss": Text("RED WINS", "레드 승리"),
    "draw": Text("DRAW", "무승부"),
}
ENDED = Text(
    "{winner} — tap CLEAR to build another battle", "{winner} — 지우기를 눌러 새 전투를 준비하세요"
)
STALEMATE = Text("Stalemate: decided on HP left", "교착 상태: 남은 체력으로 판정")
DAMAGE = Text("Damage dealt", "입힌 피해")
STUNS = Text("stun \u00d7{n}", "기절 {n}회")

WATCH = Text("Watch a battle", "전투 구경하기")
TRY_PUZZLE = Text("Try puzzle {n}", "{n}번 퍼즐 도전")
LIST = Text("All puzzles", "퍼즐 목록")
CLOSE = Text("Close", "닫기")
NEXT = Text("NEXT", "다음")
COINS = Text("Coins", "코인")
PRICE = Text("Price: {n}", "가격: {n}")
STARS = Text("{n} of 3 stars", "별 3개 중 {n}개")
AT_MOST = Text("{n} or less", "{n} 이하")
VERDICTS = (  # by stars
    Text("Not this time — tap EDIT and try again", "아쉽네요 — 다시 배치해서 도전하세요"),
    *[Text("Solved! Spend {par} for three stars", "성공! 코인 {par}개로 이기면 별 3개")] * 2,
    Text("Solved with three stars!", "별 3개로 성공!"),
)
UNSOLVED = Text("Not solved", "실패")
DAILY_PUZZLE = Text("Daily puzzle", "오늘의 퍼즐")
NEW_DAY = Text("A new day, and a new puzzle.", "날이 바뀌어 새 퍼즐이 나왔습니다.")
MAKING_DAILY = Text("Making today's puzzle…", "오늘의 퍼즐을 만드는 중…")
COPY_RESULT = Text("Copy result", "결과 복사")
DAILY_RESULT = Text(
    "{title} {day}: {stars}/3 stars, {spent} of {budget} coins",
    "{title} {day}: 별 {stars}/3, 코인 {spent}/{budget}",
)
DAILY_STREAK = Text(", streak {days}", ", 연속 {days}일")

DRAFT_RULES = Text(
    "Buy units, merge twins and arrange your rows. Beat ten armies with three lives.",
    "유닛을 사고, 같은 유닛을 합치고, 줄을 바꾸세요. 목숨 3개로 열 개의 군대를 꺾으면 우승입니다.",
)
DRAFT_TIP = Text(
    "Each star adds a unit's HP and damage again. Units attack the nearest enemy, so rows matter.",
    "별마다 체력과 피해가 늘어납니다. 유닛은 가장 가까운 적을 노리니 줄 배치가 중요합니다.",
)
BROWSE = Text("Pick a unit to see its numbers", "유닛을 고르면 능력치가 보입니다")
TIMES_WON = Text("Won \u00d7{n}", "우승 {n}회")
START_DRAFT = Text("START DRAFT", "드래프트 시작")
NEW_DRAFT = Text("NEW DRAFT", "새 드래프트")
ROUND = Text("Round {n} of {of}", "라운드 {n} / {of}")
LIVES = Text("Lives: {n}", "목숨: {n}")
HP = Text("HP", "체력")
RECRUIT = Text("Pick a card, then a blue row", "카드를 고른 뒤 블루 진영의 줄을 누르세요")
ARRANGE = Text("Buy, or move a unit: twins merge", "사거나 옮기세요. 같은 유닛은 합쳐집니다")
SHOPPING = Text("In the shop, before the battle", "전투 전 상점에서 준비 중")
RANKED = Text("{name}: {hp} HP, {blow}", "{name}: 체력 {hp}, {blow}")
DEALS = Text("{n} dmg", "피해 {n}")
STUNS_FOR = Text("{n} s stun", "기절 {n}초")
MERGES = Text("Merges", "합치기")
SOLD = Text("Bought", "구매 완료")
REROLL = Text("Reroll", "새 카드")
SELL = Text("Sell", "팔기")
REROLL_CARDS = Text("Draft: reroll", "드래프트: 새 카드")
SELL_UNIT = Text("Draft: sell", "드래프트: 팔기")
TO_SHOP = Text("TO THE SHOP", "상점으로")
ROUND_WON = Text("ROUND WON", "라운드 승리")
LIFE_LOST = Text("A LIFE LOST", "목숨을 잃었습니다")
PAID = Text("+{n} coins", "코인 +{n}")
AGAIN = Text("+{n} coins — face this army again", "코인 +{n} — 같은 군대와 다시 싸웁니다")
VICTORY = Text("VICTORY!", "우승!")
DEFEAT = Text("OUT OF LIVES", "목숨이 다했습니다")
CHAMPION = Text(
    "All ten armies beaten. Lives left: {n}", "열 개의 군대를 모두 꺾었습니다. 남은 목숨: {n}"
)
FELL = Text("The army fell in round {n}", "{n}라운드에서 쓰러졌습니다")

SHARE = Text("Share", "공유")
SHARE_ABOUT = Text(
    "Everyone with this code sees the same battle, on any screen.",
    "이 코드를 가진 사람은 어떤 화면에서든 같은 전투를 봅니다.",
)
COPY_LINK = Text("Copy link", "링크 복사")
COPY_CODE = Text("Copy code", "코드 복사")
PASTE = Text("Paste a code or a link", "코드나 링크 붙여넣기")
LOAD = Text("Load", "불러오기")

DUEL = Text("Duel", "대결")
DUEL_ABOUT = Text(
    "Each builds a side in secret on 10 coins, then both watch. Best of three.",
    "코인 10개로 각자 몰래 군대를 짜고 함께 지켜봅니다. 3판 2선승제.",
)
DUELS_WON = Text("Duels won", "대결 승리")
DUEL_SCORE = Text("Blue {blue} : {red} Red", "블루 {blue} : {red} 레드")
ROUNDS_SCORE = Text("Rounds: You {mine} : {theirs} Friend", "라운드: 나 {mine} : {theirs} 친구")
PLAY_A_FRIEND = Text("Play a friend", "친구와 대결")
YOU, FRIEND = Text("You", "나"), Text("Friend", "친구")
DUEL_RESULTS = {"win": Text("You win!", "이겼습니다!"), "loss": Text("You lose", "졌습니다")}
ROUND_RESULTS = {
    "win": Text("You win the round", "라운드 승리"),
    "loss": Text("You lose the round", "라운드 패배"),
}
REVEALING = Text("The armies take the field…", "군대가 전장에 나서는 중…")
NOT_REVEALED = Text(
    "An army arrived late or changed, and loses the round.",
    "늦게 도착했거나 바뀐 군대는 라운드에서 집니다.",
)
YOUR_SIDES = {
    "blue": Text("You are Blue", "나는 블루"),
    "red": Text("You are Red", "나는 레드"),
}
SECONDS_LEFT = Text("{n} s", "{n}초")
BUILD_IN_SECRET = Text(
    "Build your side. Your friend cannot see it.", "군대를 짜세요. 친구에게는 보이지 않습니다."
)
FRIEND_IS_READY = Text("Your friend's army is ready.", "친구의 군대가 준비되었습니다.")
LOCKED_IN = Text("Waiting for your friend's army.", "친구의 군대를 기다립니다.")
LOCK_IN = Text("READY", "준비 완료")
UNLOCK = Text("CHANGE", "고치기")

PROBLEMS = {
    "friends_side": Text("That side is your friend's.", "그쪽은 친구의 진영입니다."),
    "locked_in": Text("Press CHANGE first.", "먼저 고치기를 누르세요."),
    "enemy_side": Text(
        "Red is the puzzle — build on the blue side.", "레드는 상대입니다 — 블루 진영에 배치하세요."
    ),
    "banned": Text(
        "That unit is not for sale in this puzzle.", "이 퍼즐에서는 쓸 수 없는 유닛입니다."
    ),
    "over_budget": Text("Not enough coins for that unit.", "코인이 부족합니다."),
    "code_damaged": Text(
        "That army code is damaged or incomplete.", "군대 코드가 손상되었거나 잘렸습니다."
    ),
    "code_newer": Text(
        "That army code needs a newer release.", "더 새로운 버전에서 만든 군대 코드입니다."
    ),
    "code_too_long": Text("That is too long to be an army code.", "군대 코드라기에는 너무 깁니다."),
    "occupied": Text(
        "That row is occupied — choose another row.",
        "이미 유닛이 있는 줄입니다 — 다른 줄을 고르세요.",
    ),
    "nothing_to_undo": Text("There is nothing to undo.", "되돌릴 것이 없습니다."),
    "no_card": Text("Pick a card or one of your units first.", "먼저 카드나 내 유닛을 고르세요."),
    "sold_out": Text("That card has been bought.", "이미 산 카드입니다."),
    "top_rank": Text("Five stars is the most.", "별은 5개가 최대입니다."),
    "empty_row": Text("Pick one of your units first.", "먼저 내 유닛을 고르세요."),
    "no_coins": Text("Not enough coins to reroll.", "새 카드를 받을 코인이 부족합니다."),
    "no_selection": Text("Pick a unit from the shop first.", "먼저 상점에서 유닛을 고르세요."),
    "no_units": Text("Place at least one unit first.", "먼저 유닛을 하나 이상 배치하세요."),
    "battle_running": Text(
        "Units cannot be placed during a battle.", "전투 중에는 유닛을 배치할 수 없습니다."
    ),
    "battle_over": Text(
        "The battle is over — tap EDIT or CLEAR.",
        "전투가 끝났습니다 — 다시 배치나 지우기를 누르세요.",
    ),
}


def shop_slot(n: int) -> Text:
    return Text(f"Unit {n}", f"{n}번 유닛")


# The pentathlon.
PENTATHLON = Text("Pentathlon", "펜타슬론")
PENTATHLON_ABOUT = Text(
    "Beat Red. The coins and health that you save are points.",
    "레드를 이기세요. 남긴 코인과 체력이 점수가 됩니다.",
)
BEST_POINTS = Text("Most points", "최고 점수")
POINTS = Text("{n} points", "{n}점")
PUZZLE_OF = Text("Puzzle {n} of {of}", "퍼즐 {n}/{of}")
COINS_LEFT, TIME_LEFT = Text("Coins left", "남은 코인"), Text("Time left", "남은 시간")
BUY_AN_ARMY = Text(
    "Pick a unit, then a blue row. You can retry.",
    "유닛을 고르고 파란 줄을 누르세요. 재도전 가능!",
)
PRESS_START = Text("START begins the clock.", "시작을 누르면 시간이 흐릅니다.")
GAINED = Text("+{n} points", "+{n}점")
TRY_AGAIN, OUT_OF_TIME = Text("Try again", "다시 도전"), Text("Out of time", "시간 초과")
SOLVED = Text("{n} of {of} solved", "{of}개 중 {n}개 해결")


def twist(shop: tuple[Kind, ...]) -> Text:
    """Describe a day's shop by what it sells or by what it lacks, whichever is shorter."""
    missing = [kind for kind in Kind if kind not in shop]
    few = len(missing) < len(shop)
    names = [kind.stats.name for kind in (missing if few else shop)]
    *others, last = (name.en.replace("\u00ad", "").title() for name in names)
    en, ko = ", ".join(others), ", ".join(name.ko for name in names)
    if few:
        return Text(f"No {en} or {last}", f"{ko} 없이")
    return Text(f"Only {en} and {last}", f"{ko}만으로")
