"""The API's errors. Each has a status, a name for programs and a sentence for people."""

from enum import Enum

from starlette.responses import JSONResponse

from ..engine.simulate.text import Text

RETRY_AFTER = 10  # seconds


class Why(Enum):
    def __init__(self, status: int, english: str, korean: str) -> None:
        self.status, self.text = status, Text(english, korean)

    NOT_A_MEMBER = (
        401,
        "This key does not belong to a member of this club.",
        "이 클럽 회원의 키가 아닙니다.",
    )
    BAD_INVITATION = (
        403,
        "This invitation no longer works. Ask the founder for a new one.",
        "이 초대는 더 이상 쓸 수 없습니다. 클럽장에게 새 초대를 받으세요.",
    )
    BAD_TICKET = (
        403,
        "This link has been used or has run out. Ask for a new one.",
        "이미 썼거나 기한이 지난 링크입니다. 새 링크를 받으세요.",
    )
    NOT_THE_FOUNDER = 403, "Only the founder can do that.", "클럽장만 할 수 있습니다."
    NOT_FOUND = 404, "That is not here, or has been deleted.", "없거나 삭제되었습니다."
    NO_BOARD = 404, "That mode has no board.", "이 모드에는 순위표가 없습니다."
    WRONG_METHOD = 405, "That address takes another method.", "이 주소에 맞지 않는 메서드입니다."
    NICKNAME_TAKEN = (
        409,
        "Someone in this club already has that nickname.",
        "이 클럽에 같은 별명이 이미 있습니다.",
    )
    FOUNDER_LEAVING = (
        409,
        "Hand the club on before you leave, or delete it.",
        "나가기 전에 클럽을 넘기거나 삭제하세요.",
    )
    TOO_MANY_MEMBERS = (
        409,
        "This club is full: it has {n} members.",
        "회원이 {n}명으로 가득 찼습니다.",
    )
    TOO_MANY_BOTS = (
        409,
        "You have entered {n} bots. Use one of their names.",
        "이미 봇을 {n}개 등록했습니다. 그중 한 이름을 쓰세요.",
    )
    TOO_MANY_GAMES = (
        409,
        "You have {n} games on the shelf. Take one off first.",
        "선반에 게임이 {n}개 있습니다. 먼저 하나를 내리세요.",
    )
    TOO_LARGE = 413, "That is over {n} MB.", "{n} MB를 넘습니다."
    BAD_REQUEST = 422, "The request is not valid: {what}", "잘못된 요청입니다: {what}"
    BAD_NAME = (
        422,
        "A name needs 1 to {n} characters that can be seen.",
        "이름은 눈에 보이는 글자 1~{n}자여야 합니다.",
    )
    BAD_REPLAY = 422, "This replay does not count: {what}.", "기록되지 않는 리플레이입니다: {what}."
    OTHER_VERSION = (
        422,
        "This replay cannot be verified here: {what}.",
        "여기서 확인할 수 없는 리플레이입니다: {what}.",
    )
    DAY_OVER = 422, "It is too late for this result: {what}.", "너무 늦은 기록입니다: {what}."
    DAY_TO_COME = 422, "It is too early for this result: {what}.", "너무 이른 기록입니다: {what}."
    ALREADY_ENTERED = (
        422,
        "Someone else has already entered this replay.",
        "다른 사람이 이미 올린 리플레이입니다.",
    )
    TOO_COSTLY = (
        422,
        "This replay takes too much time or memory to check.",
        "이 리플레이는 확인하는 데 시간이나 메모리가 너무 많이 듭니다.",
    )
    TOO_MANY_REQUESTS = (
        429,
        "Too many requests have come from you. Try again in a moment.",
        "요청이 너무 많습니다. 잠시 뒤에 다시 해 보세요.",
    )
    TOO_MANY_CLUBS = (
        429,
        "{n} clubs have been started from your address today. Try again tomorrow.",
        "오늘 이 주소에서 클럽을 {n}개 만들었습니다. 내일 다시 해 보세요.",
    )
    BUSY = 503, "The server is busy. Try again soon.", "서버가 바쁩니다. 곧 다시 해 보세요."
    UNAVAILABLE = (
        503,
        "The clubs' database cannot be used just now. Try again later.",
        "지금은 클럽 데이터베이스를 쓸 수 없습니다. 나중에 다시 해 보세요.",
    )
    OFF = 503, "This server has no clubs.", "이 서버에는 클럽이 없습니다."
    CLUB_FULL = (
        507,
        "This club has used its {n} MB. Delete some entries, links or games.",
        "이 클럽은 {n} MB를 다 썼습니다. 기록이나 링크, 게임을 지우세요.",
    )
    SERVER_FULL = (
        507,
        "The server has no room to store more.",
        "서버에 더 저장할 공간이 없습니다.",
    )


class Refusal(Exception):
    """`fields` fill in the sentence. One that is a `Text` is given in the same language."""

    def __init__(self, why: Why, **fields: object) -> None:
        super().__init__(why.name)
        self.why, self.fields = why, fields

    def response(self, language: str) -> JSONResponse:
        why = self.why
        fields = {
            name: say(value, language) if isinstance(value, Text) else value
            for name, value in self.fields.items()
        }
        body = {"detail": say(why.text, language).format_map(fields), "reason": why.name.lower()}
        headers = {"www-authenticate": "Bearer"} if why.status == 401 else {}
        if why.status in (429, 503):
            headers["retry-after"] = str(RETRY_AFTER)
        return JSONResponse(body, why.status, headers)


def say(text: Text, language: str) -> str:
    """`language` is a request's Accept-Language."""
    return text.ko if language.lower().startswith("ko") else text.en
