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
CHANGED = Text("the game has changed since it was recorded", "기록한 뒤에 게임이 바뀌었습니다")
OTHER_RULES = Text(
    "it ends differently now, so the game has changed since it was recorded",
    "기록된 결과와 다르게 끝납니다. 기록한 뒤에 게임이 바뀌었습니다",
)
UNREPEATABLE = Text(
    "the game does not play it the same way twice", "게임이 같은 경기를 똑같이 재현하지 못합니다"
)
NO_MOVES = Text("it is a challenge, which holds no moves", "도전장에는 경기 내용이 없습니다")
TWO_PEOPLE = Text("it is a duel between two people", "두 사람이 겨룬 경기입니다")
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
TOO_MANY_PARTS = Text("it was continued over {what} times", "이어하기가 {what}번을 넘습니다")
NOT_SAVED_THERE = Text(
    "it is continued from a place where it was not saved", "저장되지 않은 곳에서 이어집니다"
)
TOO_MANY_IN_A_TICK = Text(
    "it has over {what} commands in one tick", "한 틱의 명령이 {what}개를 넘습니다"
)
TOO_MANY_IN_TWO_SECONDS = Text(
    "it has over {what} commands in two seconds", "2초 동안의 명령이 {what}개를 넘습니다"
)
TOO_SLOW = Text(
    "checking it takes longer than playing it did", "확인하는 데 경기 시간보다 오래 걸립니다"
)


class BadReplay(Exception):
    """A replay cannot be made or played. `str()` gives the reason in the player's language."""

    def __init__(self, reason: Text, what: object = "") -> None:
        # Remove control codes, which a terminal would act on.
        self.what = "".join(filter(str.isprintable, str(what)[:40]))
        super().__init__(reason(what=self.what))
        self.reason = reason
