"""Every string. The HUD's labels are English until the player picks a language."""

from pentarcade import Text

from .rules import Form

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
        "Move with WASD or the arrows. Aim with the mouse and click to fire, or fire with IJKL.",
        "WASD나 방향키로 움직입니다. 마우스로 조준해 클릭하거나 IJKL 키로 발사합니다.",
    ),
    Text(
        "On a touch screen or a pad, the left stick moves and the right stick fires.",
        "터치 화면과 패드에서는 왼쪽 스틱으로 움직이고 오른쪽 스틱으로 발사합니다.",
    ),
    Text(
        "A shot passes through up to 3 enemies, so line them up.",
        "탄환은 적을 3기까지 꿰뚫습니다. 한 줄로 몰아서 쏘세요.",
    ),
    Text(
        "In Classic, every 6th kill changes your shape and heals 25 HP. Every 12th begins a wave.",
        "클래식에서는 6기를 처치할 때마다 변이하며 체력을 25 회복하고, 12기마다 웨이브가 오릅니다.",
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
BEST_SCORE = Text("Best score", "최고 점수")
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
HOLD_TO_FIRE = Text("Hold the mouse button to keep firing", "마우스를 누르고 있으면 연속 발사")
