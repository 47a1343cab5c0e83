"""Every string. The HUD's labels are English until the player picks a language."""

from pentarcade import Text

from .rules.ascent.upgrades import Upgrade
from .rules.forms import Form

TITLE = Text("Shape Roguelike", "도형 로그라이크")
ABOUT = Text(
    "Outshoot a swarm of shapes while your own keeps changing.",
    "몰려오는 도형을 쏘며 버티세요. 내 모양도 계속 바뀝니다.",
)
CONTROLS = Text(
    "WASD or arrows to move, mouse to aim, click to fire",
    "WASD나 방향키로 이동, 마우스로 조준, 클릭으로 발사",
)
HOW_TO_PLAY = (
    Text(
        "Move with {up}{left}{down}{right}. Aim with the mouse and click to fire, "
        "or hold {fire_up}{fire_left}{fire_down}{fire_right}.",
        "{up}{left}{down}{right} 키로 움직입니다. 마우스로 조준해 클릭하거나 "
        "{fire_up}{fire_left}{fire_down}{fire_right} 키로 발사합니다.",
        devices=("keys",),
    ),
    Text(
        "The left stick moves and the right stick fires.",
        "왼쪽 스틱으로 움직이고 오른쪽 스틱으로 발사합니다.",
        devices=("pad", "touch"),
    ),
    Text(
        "A shot passes through up to 3 enemies, so line them up.",
        "탄환은 적을 3기까지 꿰뚫습니다. 한 줄로 몰아서 쏘세요.",
    ),
    Text(
        "In Classic, every 6th kill changes your shape and heals 25 HP. Every 12th begins a wave.",
        "클래식에서는 6기를 처치할 때마다 변이하며 체력을 25 회복하고, 12기마다 웨이브가 오릅니다.",
    ),
    Text(
        "In Ascent and Daily, hold to fire. Nothing hurts you in a dash.",
        "등반과 오늘의 도전에서는 누르고 있으면 연사합니다. 대시하는 동안은 무적입니다.",
    ),
    Text("Dash with {dash}.", "{dash} 입력으로 대시합니다.", devices=("keys", "pad")),
    Text(
        "In those two modes circles split, triangles charge, squares stop shots, pentagons shoot "
        "and stars spiral in.",
        "두 모드에서 원은 갈라지고, 삼각형은 돌진하고, 사각형은 탄환을 막고, "
        "오각형은 쏘고, 별은 맴돕니다.",
    ),
)

FORM_NAMES = {
    Form.CIRCLE: Text("Circle", "원"),
    Form.TRIANGLE: Text("Triangle", "삼각형"),
    Form.SQUARE: Text("Square", "사각형"),
    Form.PENTAGON: Text("Pentagon", "오각형"),
    Form.STAR: Text("Star", "별"),
}
HP = Text("HP:", "체력:", default="en")
SCORE = Text("Score:", "점수:", default="en")
KILLS = Text("Kills:", "처치:", default="en")
WAVE = Text("Wave", "웨이브", default="en")

CLASSIC = Text("Classic", "클래식")
CLASSIC_ABOUT = Text(
    "Every sixth kill changes your shape. Last as long as you can.",
    "여섯 번 처치할 때마다 모양이 바뀝니다. 끝까지 버텨 보세요.",
)
ASCENT, DAILY = Text("Ascent", "등반"), Text("Daily", "오늘의 도전")
ASCENT_ABOUT = Text(
    "Pick an upgrade after each wave, dash, and bring down the elites.",
    "웨이브마다 강화를 고르고, 대시로 피하며 정예를 쓰러뜨리세요.",
)
DAILY_ABOUT = Text(
    "The same Ascent run for everybody today. Keep up your streak.",
    "오늘은 모두가 같은 등반에 도전합니다. 연속 기록을 이어 가세요.",
)
BEST_WAVE = Text("Best wave", "최고 웨이브")
BEST_SCORE = Text("Best score", "최고 점수")
AT_WAVE, POINTS = Text("Wave {n}", "웨이브 {n}"), Text("{n} points", "{n}점")
START = Text("Start", "시작")
GAME_OVER = Text("Game Over", "게임 오버")
FINAL_SCORE = Text("Final score", "최종 점수")
RESTART = Text("Restart", "다시 시작")
TO_TITLE = Text("Title screen", "처음 화면")

MOVE, FIRE = Text("Move", "이동"), Text("Fire", "발사")
CLICK = Text("Click", "클릭")
LEFT_STICK, RIGHT_STICK = Text("Left stick", "왼쪽 스틱"), Text("Right stick", "오른쪽 스틱")
UP, DOWN = Text("Move up", "위로 이동"), Text("Move down", "아래로 이동")
LEFT, RIGHT = Text("Move left", "왼쪽으로 이동"), Text("Move right", "오른쪽으로 이동")
FIRE_UP, FIRE_DOWN = Text("Fire up", "위로 발사"), Text("Fire down", "아래로 발사")
FIRE_LEFT, FIRE_RIGHT = Text("Fire left", "왼쪽으로 발사"), Text("Fire right", "오른쪽으로 발사")
HOLD_TO_FIRE = Text("Hold the mouse to fire in Classic", "클래식에서 마우스를 눌러 연사")
DASH = Text("Dash", "대시")
DASH_BUTTON = Text("Dash button", "대시 버튼")
PICK_1, PICK_2 = Text("First upgrade", "첫째 강화"), Text("Second upgrade", "둘째 강화")
PICK_3 = Text("Third upgrade", "셋째 강화")

# Ascent and Daily.

NEXT = Text("Next:", "다음:")
CLEARED = Text("Wave {n} cleared", "웨이브 {n} 돌파")
CHOOSE = Text("Choose an upgrade", "강화를 하나 고르세요")
LEVEL = Text("Level {n}", "{n}단계")
BUILD = Text("Your build", "내 빌드")
WAVE_REACHED, KILL_COUNT, TIME = Text("Wave", "웨이브"), Text("Kills", "처치"), Text("Time", "시간")
STREAK = Text("{n}-day streak", "{n}일 연속")
SEED = Text("Seed {n}", "시드 {n}")
SHARE = Text("Copy result", "결과 복사")
RESULT = Text("Wave {wave}, kills {kills}, time {time}", "웨이브 {wave}, 처치 {kills}, 시간 {time}")

TRAITS = {
    Form.CIRCLE: Text("Regains 2 HP a second", "초당 체력 2 회복"),
    Form.TRIANGLE: Text("Dashes twice as often", "대시 충전 2배"),
    Form.SQUARE: Text("Takes 30% less damage", "받는 피해 30% 감소"),
    Form.PENTAGON: Text("Shots pierce 2 more", "관통 2 증가"),
    Form.STAR: Text("Fires 25% faster", "연사 속도 25% 증가"),
}
ELITE = Text("Elite", "정예 출현")
ELITE_REMAINS = Text("Defeat the elite to clear the wave", "정예를 쓰러뜨려야 웨이브가 끝납니다")
ELITES = {
    Form.SQUARE: Text("Get out of the marked circle", "표시된 원에서 벗어나세요"),
    Form.TRIANGLE: Text("Step aside from its charge", "돌진 경로에서 비키세요"),
    Form.PENTAGON: Text("Dash through its ring of bolts", "퍼지는 탄막을 대시로 뚫으세요"),
}
# Each one's name, and what a level of it adds.
UPGRADES = {
    Upgrade.HEAVY: (
        Text("Heavy Shot", "강타"),
        Text(
            "+25% damage, for blasts and satellites too.", "피해 +25%. 폭발과 위성에도 적용됩니다."
        ),
    ),
    Upgrade.RAPID: (Text("Rapid Fire", "속사"), Text("+25% fire rate.", "연사 속도 +25%.")),
    Upgrade.FAN: (
        Text("Fan", "산탄"),
        Text("One more shot in a volley, and +30% damage in all.", "탄환이 1발 늘고 총 피해 +30%."),
    ),
    Upgrade.DRILL: (
        Text("Drill", "관통탄"),
        Text(
            "+1 pierce, through squares too. +40% damage per enemy passed.",
            "관통 +1, 사각형도 뚫습니다. 뚫을 때마다 피해 +40%.",
        ),
    ),
    Upgrade.RICOCHET: (
        Text("Ricochet", "도탄"),
        Text(
            "Shots turn on the next enemy. Levels reach farther.",
            "맞힌 탄환이 다음 적에게 튑니다. 단계마다 더 멀리 튑니다.",
        ),
    ),
    Upgrade.CLOSE: (
        Text("Point Blank", "근접 사격"),
        Text("+45% shot damage to enemies near you.", "가까운 적에게 탄환 피해 +45%."),
    ),
    Upgrade.FROST: (
        Text("Frost", "서리"),
        Text("Enemies that you hit slow down by 20%.", "맞은 적이 20% 느려집니다."),
    ),
    Upgrade.VOLATILE: (
        Text("Volatile", "연쇄 폭발"),
        Text(
            "Kills explode for 150% damage, and can chain.",
            "처치한 적이 폭발해 150% 피해를 줍니다.",
        ),
    ),
    Upgrade.ORBIT: (
        Text("Satellites", "위성"),
        Text(
            "Blades circle you for 150% damage. Levels add one.",
            "위성이 돌며 150% 피해를 줍니다. 단계마다 하나씩 늡니다.",
        ),
    ),
    Upgrade.THORNS: (
        Text("Thorns", "가시"),
        Text("When hit, you explode for 500% damage.", "맞으면 주변에 500% 피해를 줍니다."),
    ),
    Upgrade.SPRINT: (
        Text("Sprint", "질주"),
        Text(
            "+12% speed, and the dash recharges sooner.",
            "이동 속도 +12%, 대시가 더 빨리 충전됩니다.",
        ),
    ),
    Upgrade.WAKE: (
        Text("Aftershock", "여진"),
        Text("A dash leaves a blast of 400% damage.", "대시한 자리가 폭발해 400% 피해를 줍니다."),
    ),
    Upgrade.RUSH: (
        Text("Rush", "폭주"),
        Text("+60% fire rate for 1.5 s after a dash.", "대시 후 1.5초 동안 연사 속도 +60%."),
    ),
    Upgrade.VIGOR: (
        Text("Vigour", "활력"),
        Text("+30 maximum HP in every form. Heals 30.", "최대 체력 +30, 체력을 30 회복합니다."),
    ),
    Upgrade.LEECH: (
        Text("Leech", "흡수"),
        Text("Each kill heals 1 HP.", "처치할 때마다 체력을 1 회복합니다."),
    ),
    Upgrade.SHIELD: (
        Text("Shield", "보호막"),
        Text(
            "Blocks a hit every 12 s. Levels recharge sooner.",
            "12초마다 공격을 한 번 막습니다. 단계마다 빨라집니다.",
        ),
    ),
    Upgrade.NOVA: (
        Text("Nova", "신성"),
        Text(
            "Mutating fires a ring of shots at 200% damage.",
            "변이할 때 200% 피해의 탄환을 사방에 쏩니다.",
        ),
    ),
    Upgrade.FLUX: (
        Text("Flux", "급변"),
        Text(
            "Mutate, and so heal, 2 kills sooner.", "변이와 회복에 필요한 처치 수가 2 줄어듭니다."
        ),
    ),
}
