"""The text that players see, in English and Korean.

The HUD's labels stay in English until the player picks a language.
"""

from pentarcade import Text

from .rules.ascent.builds import EVOLUTIONS
from .rules.ascent.upgrades import UPGRADES
from .rules.forms import Form
from .rules.pentathlon import Kit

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
    Text(
        "There you also keep your starting form's trait, and some pairs of upgrades evolve once "
        "both are at level 3.",
        "시작 도형의 특성은 끝까지 유지됩니다. 짝을 이루는 두 강화가 모두 3단계가 되면 진화합니다.",
    ),
)

FORM_NAMES = {
    Form.CIRCLE: Text("Circle", "원"),
    Form.TRIANGLE: Text("Triangle", "삼각형"),
    Form.SQUARE: Text("Square", "사각형"),
    Form.PENTAGON: Text("Pentagon", "오각형"),
    Form.STAR: Text("Star", "별"),
}
FORM_NOTES = {
    Form.CIRCLE: Text("All-rounder", "균형형"),
    Form.TRIANGLE: Text("Fastest, deadliest, frailest", "가장 빠르고 강하지만 약한 체력"),
    Form.SQUARE: Text("Slow and tough", "느리지만 튼튼함"),
    Form.PENTAGON: Text("Sturdy and strong", "단단하고 묵직함"),
    Form.STAR: Text("Quick and sharp", "날쌔고 날카로움"),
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
    "Pick upgrades, evolve them, and bring down Proteus on wave 15.",
    "강화를 골라 진화시키고, 웨이브 15의 프로테우스를 쓰러뜨리세요.",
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
MUTATE, EVERY = Text("Mutate", "변이"), Text("Every {n} kills", "{n}기 처치마다")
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

SHALLOWS, FORGE = Text("The Shallows", "여울"), Text("The Forge", "용광로")
GLACIER, RIFT = Text("The Glacier", "빙하"), Text("The Rift", "균열")
PEAK = Text("The Summit", "정상")

NEXT = Text("Next:", "다음:")
CLEARED = Text("Wave {n} cleared", "웨이브 {n} 돌파")
CHOOSE = Text("Choose an upgrade", "강화를 하나 고르세요")
ON_OFFER = Text("Upgrades on offer", "제시된 강화")
LEVEL = Text("Level {n}", "{n}단계")
BUILD = Text("Your build", "내 빌드")
WAVE_REACHED, KILL_COUNT, TIME = Text("Wave", "웨이브"), Text("Kills", "처치"), Text("Time", "시간")
STREAK = Text("{n}-day streak", "{n}일 연속")
SEED = Text("Seed {n}", "시드 {n}")
SHARE = Text("Copy result", "결과 복사")
WON = Text("Victory", "승리")
RESULT = Text("{reached}, kills {kills}, time {time}", "{reached}, 처치 {kills}, 시간 {time}")

TRAITS = {
    Form.CIRCLE: Text("Regains 2 HP a second", "초당 체력 2 회복"),
    Form.TRIANGLE: Text("Dash recharges 100% faster", "대시 충전 속도 100% 증가"),
    Form.SQUARE: Text("Takes 30% less damage", "받는 피해 30% 감소"),
    Form.PENTAGON: Text("Shots pierce 2 more", "관통 2 증가"),
    Form.STAR: Text("Fires 25% faster", "연사 속도 25% 증가"),
}
ELITE = Text("Elite", "정예 출현")
ELITE_REMAINS = Text("Defeat the elite to clear the wave", "정예를 쓰러뜨려야 웨이브가 끝납니다")
ATTACKS = {
    Form.SQUARE: Text("Get out of the marked circle", "표시된 원에서 벗어나세요"),
    Form.TRIANGLE: Text("Step aside from its charge", "돌진 경로에서 비키세요"),
    Form.PENTAGON: Text("Dash through its ring of bolts", "퍼지는 탄막을 대시로 뚫으세요"),
    Form.CIRCLE: Text("Cut down its brood", "갈라져 나온 무리를 처치하세요"),
    Form.STAR: Text("Keep away from its whirl of bolts", "소용돌이 탄막에서 멀어지세요"),
}
FURY = Text("Hurry: the enemies are speeding up", "서두르세요. 적이 점점 빨라집니다")

EVOLVED = Text("Evolved: {name}", "진화: {name}")
EVOLVES = Text("Evolves into {name}!", "{name} 진화!")
TOWARD = Text("With {other}: {name} {n}/{of}", "{other} 조합: {name} {n}/{of}")

BOSS = Text("Proteus, the Fivefold", "다섯 얼굴의 프로테우스")
BOSS_NEXT = Text("Proteus is next. Choose well", "다음은 프로테우스입니다")
BOSS_FELL = Text("Proteus has fallen", "프로테우스 격파")
VICTORY = Text("Victory!", "승리!")
UNLOCKED = Text(
    "Ascent can now begin in any form", "이제 어떤 도형으로든 등반을 시작할 수 있습니다"
)
GO_ON, RETIRE = Text("Climb on", "계속 오르기"), Text("Finish here", "여기서 마치기")
ORIGIN = Text("Starting form", "시작 도형")
LOCKED = Text("Win wave {n} to start in other forms", "웨이브 {n} 승리로 다른 시작 도형 해금")
KEEPS = Text("All run: {trait}", "도전 내내: {trait}")
VICTORIES = Text("Starting forms that have won", "승리한 시작 도형")

# The pentathlon.
PENTATHLON = Text("Pentathlon", "펜타슬론")
PENTATHLON_ABOUT = Text(
    "90 seconds. Kills are worth more and more until you are hit.",
    "90초! 맞지 않고 처치할수록 점수 배율이 오릅니다.",
)
BEST_POINTS = Text("Most points", "최고 점수")
MULTIPLIER = Text("\u00d7{n}", "\u00d7{n}")
TIME_LEFT, TIME_UP = Text("Time left", "남은 시간"), Text("Time!", "시간 종료!")


def twist(kit: Kit, form: Form) -> Text:
    shape, first, second = (
        FORM_NAMES[form],
        EVOLUTIONS[kit.evolution].name,
        UPGRADES[kit.upgrade].name,
    )
    return Text(
        f"{shape.en} with {first.en} and {second.en}", f"{shape.ko}: {first.ko} + {second.ko}"
    )
