"""Why a replay cannot be made or played."""

from ..text import Text

NOT_A_REPLAY = Text("it is not a Pentarcade replay", "펜타케이드 리플레이가 아닙니다")
CUT_SHORT = Text("it is cut short", "중간에 잘렸습니다")
DAMAGED = Text("it is damaged", "손상되었습니다")
NEWER = Text("it comes from a newer release", "더 새로운 버전에서 만들었습니다")
FOREIGN = Text("it belongs to another game, {what}", "다른 게임({what})의 리플레이입니다")
NO_SUCH_MODE = Text(
    "this release of the game has no mode {what}", "이 버전의 게임에는 {what} 모드가 없습니다"
)
OTHER_RULES = Text(
    "it ends otherwise than it claims, so it was made by other rules or altered",
    "기록된 결과와 다르게 끝납니다. 다른 규칙으로 만들었거나 고친 것입니다",
)
NO_MOVES = Text("it is a challenge, which holds no moves", "도전장에는 경기 내용이 없습니다")
TWO_PEOPLE = Text("it is a duel between two people", "두 사람이 겨룬 경기입니다")
NOT_PLAIN = Text(
    "the game's commands or setup are not all plain data", "이 게임의 입력은 기록할 수 없습니다"
)
TOO_LARGE = Text("it is over {what} MB", "{what} MB를 넘습니다")
TOO_LARGE_UNPACKED = Text("it unpacks to over {what} MB", "압축을 풀면 {what} MB를 넘습니다")
LARGE_SETUP = Text("its setup is over {what} KB", "설정이 {what} KB를 넘습니다")
LARGE_COMMANDS = Text(
    "its commands hold over {what} KB of lists", "명령 속 목록이 {what} KB를 넘습니다"
)
TOO_NESTED = Text(
    "it has too many lists, or they are nested too deep", "목록이 너무 많거나 너무 깊습니다"
)
TOO_LONG = Text("it lasts over {what} minutes", "{what}분을 넘습니다")
LONG_SEED = Text("its seed has over {what} digits", "시드가 {what}자리를 넘습니다")
TOO_BUSY = Text("it has over {what} commands in one tick", "한 틱의 명령이 {what}개를 넘습니다")


class BadReplay(Exception):
    """`str()` of it is the cause, in the player's language."""

    def __init__(self, reason: Text, what: object = "") -> None:
        # A terminal would obey the control codes in a stranger's text.
        super().__init__(reason(what="".join(filter(str.isprintable, str(what)[:40]))))
        self.reason = reason
