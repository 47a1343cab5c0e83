"""The engine's own text for players."""

from ..simulate.text import Text

DAMAGED = Text("it is damaged", "손상된 파일입니다")
NOT_A_SAVE = Text("it is not a Pentarcade save", "펜타케이드 저장 파일이 아닙니다")
FOREIGN = Text("it belongs to another game", "다른 게임의 저장 파일입니다")
NEWER = Text("it comes from a newer release", "더 새로운 버전에서 만든 파일입니다")
WATCHING = Text("nothing is saved while you watch", "관전 중에는 저장되지 않습니다")

PARTLY_READ = Text(
    "Part of your progress does not fit this version of the game. "
    "It is kept, and Settings exports it with your save.",
    "진행 상황 일부가 이 버전의 게임과 맞지 않습니다. "
    "그 부분은 보관되며, 설정에서 저장 데이터와 함께 내보낼 수 있습니다.",
)

IMPORTED = Text("{file} was imported.", "{file} 파일을 불러왔습니다.")
NOT_IMPORTED = Text(
    "{file} was not imported: {reason}.", "{file} 파일을 불러오지 못했습니다: {reason}."
)
REPLACE = Text("Replace your save with {file}?", "저장 데이터를 {file} 파일로 바꿀까요?")
RESTORE = Text("Go back to the save that was replaced?", "바꾸기 전의 저장 데이터로 되돌릴까요?")
RESTORE_IT = Text("Restore", "되돌리기")
RESTORED = Text("Your earlier save is back.", "이전 저장 데이터로 되돌렸습니다.")
REPLACE_IT = Text("Replace", "바꾸기")
LOWER = Text("{what}: {now} becomes {then}", "{what}: {now}에서 {then}(으)로 바뀝니다")
RUN_LOST = Text("Your saved run: {run}", "저장된 도전: {run}")
STREAK_DAYS = Text("Days in a row", "연속 일수")
RESTORABLE = Text(
    "All your present progress is replaced. Settings can restore it.",
    "지금의 진행 상황이 모두 바뀝니다. 설정에서 되돌릴 수 있습니다.",
)

ERASE = Text("Erase", "지우기")
ERASE_RUN = Text("Erase your saved run and start again?", "저장된 도전을 지우고 새로 시작할까요?")
KEEP = Text("Keep it", "그대로 두기")
KEEP_RUN = Text("Keep my run", "도전 그대로 두기")
KEEP_SAVE = Text("Keep my save", "지금 저장 그대로 두기")
RUN_ELSEWHERE = Text(
    "Your save no longer has this run: it was played in another tab, or replaced.",
    "이 도전은 다른 탭에서 진행되었거나 교체되어 여기서는 이어 갈 수 없습니다.",
)
VICTORY = Text("Victory", "승리")
CONTINUE = Text("Continue · {run}", "이어하기 · {run}")

TODAY_OPEN = Text("{date} · Not done yet", "{date} · 아직 완료 전")
TODAY_DONE = Text("{date} · Done for today", "{date} · 오늘 완료")
YESTERDAY = Text("{date} · Yesterday's", "{date} · 어제의 도전")
PRACTICE = Text("Seed {seed} · Practice, not today's", "시드 {seed} · 연습 (오늘의 도전 아님)")
NOT_FOR_THE_STREAK = Text(
    "{date} · Does not count for your streak", "{date} · 연속 기록에 반영 안 됨"
)
STREAK = Text("{days}-day streak", "{days}일 연속")
