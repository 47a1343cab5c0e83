"""The text that players see, in English and Korean. The relics' text is with the relics."""

from pentarcade import Text

from .rules.board import Color
from .rules.expedition.bosses import BossId
from .rules.expedition.relics import RELICS, Kind

TITLE = Text("Color Link Arena", "컬러 링크 아레나")
ABOUT = Text(
    "Link neon circles in one stroke, and fell the beast before it strikes.",
    "네온 원을 한 번에 이어서, 괴수가 덮치기 전에 쓰러뜨리세요.",
)
CONTROLS = Text("Drag, or use the arrow keys and Space", "드래그 또는 방향키와 스페이스")

# The title screen.
INTRO = Text("Link same-colored circles in one stroke.", "같은 색 원을 한붓그리기로 연결하세요.")
LONGER = Text("The longer the link, the harder it hits.", "길게 연결할수록 공격력이 높아집니다.")
NOTE = Text(
    "Do not cross your line. Each character has a unique skill.",
    "선을 교차하지 마세요. 캐릭터마다 고유 스킬이 있습니다.",
)
START = Text("Start battle", "전투 시작")
CLASSIC = Text("Classic", "클래식")
CLASSIC_ABOUT = Text(
    "Endless waves. How far can you get?", "끝없는 웨이브, 어디까지 버틸 수 있을까요?"
)
MILESTONE = Text("Wave {n}", "웨이브 {n}")
BEST_WAVE = Text("Best wave", "최고 웨이브")

# The battle.
BANNER = Text("COLOR LINK ARENA", "컬러 링크 아레나", default="en")
PLAYER_HP = Text("Your health", "내 체력")
ENEMY_HP = Text("Enemy health", "적 체력")
POWER = Text("Link power", "링크 파워")
WAVE = Text("Wave", "웨이브")
HINT = Text("Link one color in one stroke", "같은 색 원을 한붓그리기로 연결")
HINT_RELEASE = Text(
    "Let go to attack at once · the circles refill", "손을 떼면 즉시 공격 · 원이 다시 채워집니다."
)
BEAST = Text("VOID BEAST", "공허의 괴수", default="en")
LINK_HIT = Text(
    "{name} · {count} LINK · -{damage}", "{name} · {count} 링크 · -{damage}", default="en"
)
HP_LOST = Text("-{hp} HP", "체력 -{hp}", default="en")
HP_GAINED = Text("+{hp} HP", "체력 +{hp}", default="en")
NEW_WAVE = Text("WAVE {wave}!", "웨이브 {wave}!", default="en")

NAMES = {
    Color.RED: Text("Blaze", "블레이즈"),
    Color.BLUE: Text("Frost", "프로스트"),
    Color.GREEN: Text("Leaf", "리프"),
    Color.YELLOW: Text("Volt", "볼트"),
}
SKILLS = {
    Color.RED: Text("Blast damage", "폭발 피해"),
    Color.BLUE: Text("Delay attacks", "공격 지연"),
    Color.GREEN: Text("Heal", "체력 회복"),
    Color.YELLOW: Text("Chain boost", "연쇄 강화"),
}
SKILL_NUMBERS = {
    Color.RED: Text("+12 damage", "피해 +12"),
    Color.BLUE: Text("Half speed, 3 s", "3초간 절반 속도"),
    Color.GREEN: Text("+5 HP each", "원마다 체력 +5"),
    Color.YELLOW: Text("+5 damage each", "원마다 피해 +5"),
}

# The end screen.
GAME_OVER = Text("Battle over", "전투 종료")
FELL = Text("You fell on wave {wave}.", "웨이브 {wave}에서 쓰러졌습니다.")
FELL_WATCHED = Text("The run ended on wave {wave}.", "웨이브 {wave}에서 끝났습니다.")
ADVICE = Text("Try connecting longer links of one color.", "같은 색을 더 길게 연결해 보세요.")
LONGEST = Text("Longest link", "최장 링크")
RESTART = Text("Restart", "다시 시작")
TO_TITLE = Text("Title screen", "처음 화면")

# Keys.
UP, DOWN = Text("Up", "위"), Text("Down", "아래")
LEFT, RIGHT = Text("Left", "왼쪽"), Text("Right", "오른쪽")
UP_LEFT, UP_RIGHT = Text("Up and left", "왼쪽 위"), Text("Up and right", "오른쪽 위")
DOWN_LEFT, DOWN_RIGHT = Text("Down and left", "왼쪽 아래"), Text("Down and right", "오른쪽 아래")
LINK = Text("Link, attack", "연결, 공격")
DROP = Text("Cancel", "취소")
RECALL = Text("Relics", "유물 설명")

HOW_TO_PLAY = (
    Text(
        "Drag through neighboring circles of one color, in any of eight directions, and let go "
        "to attack. Drag back to undo a step. A line cannot cross itself.",
        "이웃한 같은 색 원을 여덟 방향으로 이은 뒤 손을 떼면 공격합니다. "
        "되돌아가면 한 칸 취소되고, 선은 교차할 수 없습니다.",
    ),
    Text(
        "The beast strikes when the ring around it is full. Blue slows it, and green heals you.",
        "괴수를 둘러싼 고리가 가득 차면 공격받습니다. 파랑은 공격을 늦추고 초록은 체력을 채웁니다.",
    ),
    Text(
        "Or move the cursor with {up}{left}{down}{right} and press {link} to begin, then again to "
        "attack. Two directions at once make a diagonal, and {drop} cancels.",
        "{up}{left}{down}{right} 입력으로 커서를 옮기고 {link} 버튼으로 시작한 뒤, 한 번 더 눌러 "
        "공격해도 됩니다. 두 방향을 함께 누르면 대각선이고, 취소는 {drop}입니다.",
        devices=("keys", "pad"),
    ),
)

# Expeditions.
EXPEDITION = Text("Expedition", "원정")
EXPEDITION_ABOUT = Text(
    "Build with relics, and dethrone the Void Queen on wave 25.",
    "유물을 조합해 웨이브 25의 공허의 여왕을 쓰러뜨리세요.",
)
DAILY = Text("Daily", "오늘의 도전")
DAILY_ABOUT = Text(
    "Today's expedition, the same for everybody.", "모두에게 똑같이 주어지는 오늘의 원정입니다."
)
HINT_STAGGER = Text(
    "Each link fills a third of its gauge · {n} or more empties it",
    "링크마다 적의 게이지가 3분의 1 찹니다 · {n}개 이상이면 비워집니다",
)
STAGGER = Text("STAGGER!", "경직!")
BLOCKED = Text("Blocked", "막힘")
RESONANCE = Text("RESONANCE \u00d7{n}", "공명 \u00d7{n}")
TIMES, AT_LEAST = Text("\u00d7{n}", "\u00d7{n}"), Text("{n}+", "{n}+")
MASK_BROKEN = Text("MASK BROKEN!", "가면 파괴!")
VICTORY = Text("VICTORY!", "승리!")
QUEEN_FELL = Text("Nyx, the Void Queen, has fallen.", "공허의 여왕 닉스를 쓰러뜨렸습니다.")
BEYOND = Text("The waves beyond her never end.", "그 너머의 웨이브는 끝이 없습니다.")
GO_ON, RETIRE = Text("Fight on", "계속 싸우기"), Text("End the run", "원정 마치기")
VICTORIES = Text("Victories", "승리 횟수")
YOUR_VICTORIES = Text("Your victories so far:", "지금까지의 승리 횟수:")
CHOOSE = Text("Choose a relic", "유물을 고르세요")
ON_OFFER = Text("Relics on offer", "제시된 유물")
RESONANCE_RULE = Text(
    "Relics of one kind resonate. Light two with one link for \u00d72 damage, three for \u00d75, "
    "four for \u00d712.",
    "같은 계열 유물은 공명합니다. 한 링크로 둘을 밝히면 피해 2배, 셋은 5배, 넷은 12배입니다.",
)
RESONATES = Text("With those held: up to \u00d7{n}", "가진 유물과 최대 {n}배")
KINDS = {
    Kind.PATH: Text("Path", "길"),
    Kind.BLAST: Text("Blast", "폭발"),
    Kind.SHAPE: Text("Shape", "모양"),
    Kind.RHYTHM: Text("Rhythm", "리듬"),
}
YOUR_RELICS = Text("Your relics", "모은 유물")
HARDEST = Text("Hardest hit", "최고 피해")
SHARE = Text("Copy result", "결과 복사")
RESULT = Text("{reached} · longest link {longest}", "{reached} · 최장 링크 {longest}")
WON = Text("Victory", "승리")
DAY_STREAK = Text(" · day streak {n}", " · {n}일 연속")

BOSS_NAMES = {
    BossId.GOLEM: Text("VOID GOLEM", "공허의 골렘", default="en"),
    BossId.WARDEN: Text("VOID WARDEN", "공허의 간수", default="en"),
    BossId.TITAN: Text("VOID TITAN", "공허의 거인", default="en"),
    BossId.MAW: Text("VOID MAW", "공허의 아귀", default="en"),
    BossId.QUEEN: Text("QUEEN NYX", "여왕 닉스", default="en"),
}
TRICKS = {
    BossId.GOLEM: Text(
        "Wears the most common color as armor. Links of that color deal a quarter.",
        "가장 많은 색을 갑옷으로 두릅니다. 그 색 링크는 피해가 4분의 1입니다.",
    ),
    BossId.WARDEN: Text(
        "Locks circles. End a link beside a lock to break it.",
        "원을 자물쇠로 잠급니다. 자물쇠 옆에서 링크를 끝내면 부서집니다.",
    ),
    BossId.TITAN: Text(
        "Charges a triple blow. Interrupt it with a link of 4 or more.",
        "3배 공격을 충전합니다. 4개 이상 이어서 끊으세요.",
    ),
    BossId.MAW: Text(
        "Swallows short links. Only 4 or more will do harm.",
        "짧은 링크를 삼킵니다. 4개 이상 이어야 피해를 줍니다.",
    ),
}

# The pentathlon.
PENTATHLON = Text("Pentathlon", "펜타슬론")
PENTATHLON_ABOUT = Text(
    "Deal all the damage you can in 90 seconds.", "90초 동안 최대한 많은 피해를 주세요."
)
POINTS, BEST_POINTS = Text("{n} points", "{n}점"), Text("Most points", "최고 점수")
CLOCK_WAITS = Text("Your first link starts the clock.", "첫 링크부터 시간이 흐릅니다.")
TIME_LEFT, TIME_UP = Text("Time left", "남은 시간"), Text("Time!", "시간 종료!")
DAMAGE = Text("Damage", "총 피해")


def twist(relics: tuple[str, str, str]) -> Text:
    a, b, c = (RELICS[relic].name for relic in relics)
    return Text(f"Three relics: {a.en}, {b.en} and {c.en}", f"유물 셋: {a.ko}, {b.ko}, {c.ko}")
