"""The pentathlon's text: for its own page, for the lobby and for end screens."""

from ..engine.simulate.text import Text

# The Korean font is cut to the syllables in our source, so those of dates are listed here:
# 년 월 화 수 목 금 토 일 요일.

PENTATHLON = Text("Pentathlon", "펜타슬론")
TODAYS = Text("Today's pentathlon", "오늘의 펜타슬론")
ABOUT = Text(
    "{count} short events a day, one score. The same for everyone.",
    "하루에 짧은 종목 {count}개, 점수는 하나. 모두에게 같은 문제입니다.",
)
PITCH = Text("{count} events, one score", "{count}종목, 점수는 하나")
DAILIES = Text("Daily runs", "일일 도전")
TODAY = Text("Today", "오늘")
EARLIER, LATER = Text("The day before", "이전 날"), Text("The day after", "다음 날")
PRACTICE = Text("Practice", "연습")
IS_PRACTICE = Text(
    "Only today's events count. What you play here is practice.",
    "오늘의 종목만 기록에 남습니다. 여기서 하는 것은 연습입니다.",
)
TO_TODAY = Text("Go to today", "오늘로 가기")
TOTAL = Text("Total", "합계")
UNFINISHED = Text("Unfinished", "미완료")
AGAIN = Text("Try again", "다시 도전")
WATCH = Text("Watch the replay: {name}", "{name} 리플레이 보기")
FRIEND = Text("Friend", "친구")
UNCHECKED = Text(
    "Your friend sent these points. They are not checked.",
    "보낸 사람이 알린 점수로, 검증되지 않았습니다.",
)
FORGET_CLAIM = Text("Remove the friend's points", "친구 점수 지우기")
YOUR_DAYS = Text("Your last 30 days", "최근 30일")
STREAK, COMPLETED = Text("Day streak", "연속 완주"), Text("Days finished", "완주한 날")
BEST_DAY = Text("Best day", "최고 기록")
NEXT_IN = Text("Next pentathlon in", "다음 펜타슬론까지")
RULES = Text(
    "Play in any order, as often as you like: your best in each event counts. "
    "Finish them all to keep your streak.",
    "순서는 자유이고 몇 번이든 다시 할 수 있습니다. 종목마다 최고 점수가 남습니다. "
    "모두 마치면 연속 기록이 이어집니다.",
)
COMPLETE = Text("Pentathlon complete!", "펜타슬론 완주!")
NEW_BEST = Text("Your best day yet", "역대 최고 기록")
CARD = Text("All events", "전체 종목")

PHRASES = {
    "bronze": Text("Bronze", "동메달"),
    "silver": Text("Silver", "은메달"),
    "gold": Text("Gold", "금메달"),
    "to-bronze": Text("{points} to bronze", "동메달까지 {points}점"),
    "to-silver": Text("{points} to silver", "은메달까지 {points}점"),
    "to-gold": Text("{points} to gold", "금메달까지 {points}점"),
    "start": Text("Start", "시작"),
    "next": Text("Next", "다음"),
    "start-with": Text("Start: {name}", "시작: {name}"),
    "next-event": Text("Next: {name}", "다음: {name}"),
    "today-next": Text("A new day: {name}", "새로운 하루: {name}"),
    "to-finish": Text("See your result", "결과 보기"),
    "to-card": Text("Back to all events", "전체 종목으로"),
    "event-number": Text("Event {number} of {count}", "{count}종목 중 {number}번째"),
    "practice": PRACTICE,
    "practice-on": Text("Practice: {date}", "연습: {date}"),
    "counted": Text("On the day you scored {points}.", "그날의 기록은 {points}점입니다."),
    "counted-for": Text("Counted for {date}", "{date} 기록으로 인정"),
    "best-stands": Text("Your best of {points} counts", "최고 점수 {points}점이 남습니다"),
    "improved": Text("{points} better than before", "이전보다 {points}점 올랐습니다"),
    "claims": Text("Friend claims {claim}", "친구 주장 {claim}점"),
    "friend-claims": Text("Your friend claims {claim} points", "친구가 주장하는 점수: {claim}점"),
    "ahead": Text("{points} ahead of your friend", "친구보다 {points}점 앞섭니다"),
    "behind": Text("{points} behind your friend", "친구보다 {points}점 뒤집니다"),
    "level": Text("Level with your friend", "친구와 동점입니다"),
    "bad-claim": Text(
        "The points in this link are cut short, or are for other events, so they are left out.",
        "링크의 점수가 잘렸거나 다른 종목의 것이어서 표시하지 않습니다.",
    ),
    "streak-days": Text("{days}-day streak", "{days}일 연속"),
    "no-days": Text("No days played yet", "아직 기록이 없습니다"),
    "share-title": Text("Pentathlon · {date}", "펜타슬론 · {date}"),
    "share-total": Text("{points} points", "{points}점"),
}
