"""Every string, in English and Korean."""

from pentarcade import Text

from .rules import Color

TITLE = Text("Color Link Arena", "컬러 링크 아레나")
ABOUT = Text(
    "Link neon circles in one stroke, and fell the beast before it strikes.",
    "네온 원을 한 번에 이어서, 괴수가 덮치기 전에 쓰러뜨리세요.",
)
CONTROLS = Text("Drag, or use the arrow keys and Space", "드래그 또는 방향키와 스페이스")

# The title screen.
INTRO = Text(
    "Connect circles of one color in a single stroke.", "같은 색 원을 한붓그리기로 연결하세요."
)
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
    Color.GREEN: Text("+5 HP a node", "원마다 체력 +5"),
    Color.YELLOW: Text("+5 damage a node", "원마다 피해 +5"),
}

# The end screen.
GAME_OVER = Text("Battle over", "전투 종료")
FELL = Text("You fell on wave {wave}.", "웨이브 {wave}에서 쓰러졌습니다.")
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
        "With keys or a pad, move the cursor and press Link to begin, then again to attack. "
        "Two directions at once make a diagonal.",
        "키보드나 패드로는 커서를 옮겨 연결 버튼으로 시작하고, 한 번 더 눌러 공격합니다. "
        "두 방향을 함께 누르면 대각선으로 움직입니다.",
    ),
)
