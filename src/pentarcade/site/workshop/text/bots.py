"""Words for the bots' tests, for writing a bot, and for zips."""

from ....engine.simulate.text import Text

PHRASES = {
    "bots": Text("Bots", "봇"),
    "write-a-bot": Text("Write a bot", "봇 만들기"),
    "write-a-bot-about": Text(
        "Teach the computer to play in about 20 lines. Watch it, fight it, and see how it ranks.",
        "20줄 남짓한 코드로 컴퓨터에게 게임을 가르쳐 보세요. 지켜보고, 겨루고, 실력을 확인하세요.",
    ),
    "bot": Text("bot", "봇"),
    "test-change": Text("Bots test your change", "봇으로 변경 사항 시험"),
    "test-change-about": Text(
        "Bots play {count} matches of your version, and the same seeds of the one you started "
        "from. A bot's result is not a player's.",
        "봇이 내 버전과 처음 버전을 같은 시드로 {count}판씩 플레이합니다. 사람이 플레이한 결과와는 "
        "다를 수 있습니다.",
    ),
    "test-alone-about": Text(
        "Bots play {count} matches. There is no earlier version with this mode to compare with.",
        "봇이 {count}판을 플레이합니다. 이 모드가 있는 처음 버전이 없어 비교하지는 않습니다.",
    ),
    "watch-bot": Text("Watch", "관전"),
    "fight-bot": Text("Fight it", "대결"),
    "bot-goes-first": Text(
        "Your bot plays first. Then try to beat it.",
        "봇이 먼저 플레이합니다. 그 기록을 넘어 보세요.",
    ),
    "rank-bot": Text("Rank it", "실력 측정"),
    "rank-title": Text("Your bot and the three skills", "내 봇과 세 가지 실력"),
    "rank-against-about": Text(
        "Your bot plays {count} matches against each of the game's own bots.",
        "내 봇이 게임의 봇과 실력별로 {count}판씩 겨룹니다.",
    ),
    "rank-beside-about": Text(
        "Your bot and the game's own bots play the same {count} seeds. Yours wins a seed by "
        "getting further.",
        "내 봇과 게임의 봇이 같은 시드 {count}개를 플레이합니다. 기록이 더 좋으면 승리입니다.",
    ),
    "bot-mode": Text("Mode", "모드"),
    "bot-skill": Text("Bots' skill", "봇의 실력"),
    "novice": Text("Novice", "초급"),
    "average": Text("Average", "중급"),
    "expert": Text("Expert", "고급"),
    "against-novice": Text("Against novice", "초급 상대"),
    "against-average": Text("Against average", "중급 상대"),
    "against-expert": Text("Against expert", "고급 상대"),
    "your-bot": Text("Your bot", "내 봇"),
    "your-version": Text("Yours", "내 버전"),
    "first-version": Text("Original", "처음 버전"),
    "chart-wins": Text("Wins", "승리"),
    "chart-lengths": Text("Length of a match", "경기 시간"),
    "chart-times": Text("Seconds to win", "승리까지 걸린 시간(초)"),
    "outcome-win": Text("Won", "승"),
    "outcome-draw": Text("Drawn", "무"),
    "outcome-loss": Text("Lost", "패"),
    "outcome-unfinished": Text("Unfinished", "미완료"),
    "won-of": Text("{won} of {count}", "{count}판 중 {won}승"),
    "median": Text("median {value}", "중앙값 {value}"),
    "spread": Text("From {least} to {most}", "{least}부터 {most}까지"),
    "matches-played": Text("{done} of {count} matches", "{count}판 중 {done}판"),
    "matches-cancelled": Text("Stopped at {done} of {count}", "{count}판 중 {done}판에서 중단"),
    "matches-progress": Text("Matches played", "진행한 경기"),
    "cancel-matches": Text("Cancel", "취소"),
    "test-again": Text("Test again", "다시 시험"),
    "see-results": Text("Results", "결과"),
    "no-answer": Text(
        "The code stopped answering, so it was ended. Look for a very long calculation.",
        "코드가 응답하지 않아 중단했습니다. 아주 오래 걸리는 계산이 있는지 확인하세요.",
    ),
    "not-a-bot": Text(
        "This project has no bot for a game of this site.",
        "이 프로젝트에는 이 사이트의 게임을 위한 봇이 없습니다.",
    ),
    "open-file": Text("Open a .zip or .py file", ".zip 또는 .py 파일 열기"),
    "not-a-project": Text(
        '"{name}" is not a .zip or a .py file.', '"{name}": .zip 또는 .py 파일이 아닙니다.'
    ),
    "damaged-zip": Text(
        '"{name}" is damaged, or has a password. Zip or download it again.',
        '"{name}": 손상되었거나 암호가 걸려 있습니다. 다시 압축하거나 내려받으세요.',
    ),
    "no-game-in-zip": Text(
        '"{name}" has no game/__init__.py, so it is no project. A zip for itch.io cannot be '
        "opened here.",
        '"{name}": game/__init__.py가 없어 프로젝트가 아닙니다. itch.io용 zip은 열 수 없습니다.',
    ),
    "games-in-zip": Text(
        '"{name}" has more than one game. Zip one of them by itself.',
        '"{name}": 게임이 둘 이상 들어 있습니다. 하나만 압축하세요.',
    ),
    "empty-file": Text('"{name}" is empty.', '"{name}": 빈 파일입니다.'),
    "not-utf-8": Text(
        '"{path}" is not UTF-8 text. Save it as UTF-8.',
        '"{path}": UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.',
    ),
    "playable": Text("Playable zip for itch.io", "itch.io용 zip"),
    "building": Text("Building the zip…", "zip을 만드는 중…"),
    "built": Text(
        "On itch.io, upload it as an HTML project.", "itch.io에 HTML 프로젝트로 올리세요."
    ),
}
