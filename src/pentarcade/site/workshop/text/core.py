"""The words of the front page, the editor and a shared game."""

from ....engine.simulate.text import Text

PHRASES = {
    "workshop": Text("The workshop", "작업실"),
    "make-your-own": Text("Make your own", "직접 만들기"),
    "tagline": Text(
        "Change a number, feel the difference, and send a friend the link. It is real Python, "
        "with nothing to install.",
        "숫자를 바꾸고, 차이를 느끼고, 친구에게 링크를 보내 보세요. 설치 없이 쓰는 진짜 "
        "파이썬입니다.",
    ),
    "your-projects": Text("Your projects", "내 프로젝트"),
    "start-small": Text("Start small", "작게 시작하기"),
    "start-from-a-game": Text("Or change a whole game", "완성된 게임 바꾸기"),
    "starter-title": Text("Hop", "홉"),
    "starter-about": Text(
        "A whole game in one short file. Begin here.",
        "짧은 파일 하나로 된 게임입니다. 여기서 시작하세요.",
    ),
    "platformer-title": Text("Platformer", "플랫포머"),
    "platformer-about": Text(
        "A fox, pixel art and a level to redraw.",
        "여우와 픽셀 그림, 그리고 고쳐 그릴 레벨이 있습니다.",
    ),
    "kept-here": Text(
        "Projects are kept in this browser only. Share or download the ones that you love.",
        "프로젝트는 이 브라우저에만 보관됩니다. 아끼는 것은 공유하거나 내려받아 두세요.",
    ),
    "bin": Text("Deleted projects", "삭제한 프로젝트"),
    "restore": Text("Restore", "되살리기"),
    "erase": Text("Erase for ever", "영구 삭제"),
    "erase-about": Text(
        '"{name}" and its history cannot be brought back after this.',
        '이후에는 "{name}" 프로젝트와 기록을 되살릴 수 없습니다.',
    ),
    "keep": Text("Keep it", "그대로 두기"),
    "duplicate": Text("Make a copy of {name}", "{name} 복사"),
    "copy-of": Text("Copy of {name}", "{name} 사본"),
    "download-named": Text("Download {name}", "{name} 내려받기"),
    "delete-named": Text("Delete {name}", "{name} 삭제"),
    "deleted": Text("Deleted {name}", "삭제함: {name}"),
    "name": Text("Project name", "프로젝트 이름"),
    "saved": Text("Saved", "저장됨"),
    "not-saved": Text("Not saved", "저장 안 됨"),
    "storage-blocked": Text(
        "This browser will not store your work. Download it before you leave.",
        "이 브라우저에 작업을 저장할 수 없습니다. 나가기 전에 내려받으세요.",
    ),
    "storage-full": Text(
        "This browser's storage is full, so your work is not saved. Download it before you leave.",
        "브라우저 저장 공간이 가득 차서 작업이 저장되지 않았습니다. 나가기 전에 내려받으세요.",
    ),
    "cannot-read": Text(
        "This browser blocks storage, so projects cannot be kept or opened here.",
        "이 브라우저가 저장소를 막고 있어 프로젝트를 보관하거나 열 수 없습니다.",
    ),
    "no-project": Text(
        "That project is not in this browser. To send one to another device, use Share.",
        "이 브라우저에는 그 프로젝트가 없습니다. 다른 기기로 보내려면 공유를 쓰세요.",
    ),
    "newer-project": Text(
        "A newer version of the workshop saved that project. Update this page to open it.",
        "더 새로운 작업실에서 저장한 프로젝트입니다. 페이지를 업데이트한 뒤 여세요.",
    ),
    "no-start": Text(
        'There is nothing called "{name}" to start from. Pick one below.',
        '"{name}" 이름의 시작 프로젝트가 없습니다. 아래에서 고르세요.',
    ),
    "no-download": Text(
        "{file} could not be downloaded. Check the connection, and try again.",
        "{file} 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.",
    ),
    "files": Text("Files", "파일"),
    "code": Text("Code", "코드"),
    "game": Text("Game", "게임"),
    "search": Text("Search", "찾기"),
    "history": Text("History", "기록"),
    "problems": Text("Problems", "문제"),
    "console": Text("Console", "콘솔"),
    "undo": Text("Undo", "실행 취소"),
    "redo": Text("Redo", "다시 실행"),
    "close": Text("Close", "닫기"),
    "done": Text("OK", "확인"),
    "keys-hint": Text(
        "Ctrl+Enter goes to the game and back. Esc and then Tab leaves the code.",
        "Ctrl+Enter로 게임과 코드를 오갑니다. Esc 다음 Tab으로 코드에서 나갑니다.",
    ),
    "new-file": Text("New file", "새 파일"),
    "rename": Text("Rename this file", "파일 이름 바꾸기"),
    "delete-file": Text("Delete this file", "파일 삭제"),
    "path": Text("The file's folder and name", "파일의 폴더와 이름"),
    "not-text": Text("This file is not text.", "텍스트 파일이 아닙니다."),
    "not-a-text-name": Text(
        "{path} is not the name of a text file. End it in .py, .html, .css or .txt.",
        "{path}: 텍스트 파일 이름이 아닙니다. .py, .html, .css, .txt로 끝나야 합니다.",
    ),
    "bad-path": Text(
        '"{path}" cannot be a file\'s name. Use up to 120 letters, digits, _ and -, with / '
        "after a folder.",
        '"{path}": 파일 이름으로 쓸 수 없습니다. 글자, 숫자, _, -를 120자까지 쓰고 폴더 '
        "뒤에는 /를 붙이세요.",
    ),
    "path-taken": Text("There is already a file called {path}.", "{path} 파일이 이미 있습니다."),
    "too-many-files": Text(
        "A project can have up to 500 files.", "프로젝트에는 파일을 500개까지 넣을 수 있습니다."
    ),
    "too-large": Text("A project can be up to 20 MB.", "프로젝트는 20MB까지 가능합니다."),
    "search-all": Text("Search all files", "모든 파일에서 찾기"),
    "hits": Text("Lines found: {count}", "찾은 줄: {count}"),
    "history-about": Text(
        "A version is kept for each minute of editing, and before anything is deleted.",
        "편집하는 동안 1분마다, 그리고 무언가를 지우기 전에 버전을 보관합니다.",
    ),
    "before-changes": Text("Before changes to {names}", "{names} 변경 전"),
    "go-back": Text("Go back to this", "이 버전으로"),
    "went-back": Text("Went back to {when}", "{when} 버전으로 돌아갔습니다"),
    "starting": Text("Starting Python…", "파이썬을 시작하는 중…"),
    "status-loading": Text("Getting ready…", "준비하는 중…"),
    "status-running": Text("Running. Edits keep your place", "실행 중. 고쳐도 이어서 합니다"),
    "status-held": Text(
        "Waiting for you. Click the game to play on", "기다리는 중. 게임을 누르면 이어집니다"
    ),
    "status-error": Text("Something needs fixing", "고칠 곳이 있습니다"),
    "restart": Text("Start again from the title", "타이틀부터 다시 시작"),
    "wide": Text("Make the game big", "게임 크게 보기"),
    "timeline": Text("Go back to a moment of the match", "경기의 한 순간으로 돌아가기"),
    "hold": Text("Hold the match", "경기 멈추기"),
    "play-on": Text("Play on from here", "여기서부터 계속하기"),
    "run": Text("Run", "실행"),
    "not-running": Text("The game is not running.", "게임이 실행 중이 아닙니다."),
    "stopped": Text(
        "The game stopped answering, so it was ended. Look for a loop that never ends.",
        "게임이 응답하지 않아 종료했습니다. 끝나지 않는 반복문이 있는지 살펴보세요.",
    ),
    "hung-last-time": Text(
        "This game got stuck last time, so it was not started. Fix it, or press Run.",
        "지난번에 게임이 멈춰서 시작하지 않았습니다. 고치거나 실행을 누르세요.",
    ),
    "no-problems": Text("No problems", "문제 없음"),
    "place": Text("{file}, line {line}", "{file}, {line}번째 줄"),
    "called-from": Text(
        "from {name}: {file}, line {line}", "{name}에서 호출: {file}, {line}번째 줄"
    ),
    "console-about": Text(
        "What your game prints with print() shows here.",
        "게임이 print()로 출력한 내용이 여기에 나옵니다.",
    ),
    "clear": Text("Clear", "지우기"),
    "hint-SyntaxError": Text(
        "Python cannot read this line. Look for a missing bracket, quote, comma or colon, "
        "here or just above.",
        "파이썬이 이 줄을 읽지 못합니다. 이 줄이나 바로 위에 괄호, 따옴표, 쉼표, 콜론이 "
        "빠졌는지 보세요.",
    ),
    "hint-IndentationError": Text(
        "Lines that belong together must begin with the same number of spaces.",
        "같은 블록의 줄은 같은 수의 공백으로 시작해야 합니다.",
    ),
    "hint-NameError": Text(
        "Nothing has this name yet. Check its spelling, or give it a value first.",
        "아직 이 이름이 없습니다. 철자를 확인하거나 먼저 값을 넣으세요.",
    ),
    "hint-AttributeError": Text(
        "The thing before the dot has nothing of this name. Check the spelling.",
        "점 앞의 대상에 이 이름이 없습니다. 철자를 확인하세요.",
    ),
    "hint-TypeError": Text(
        "A value is of the wrong kind, or a call has too many or too few.",
        "값의 종류가 맞지 않거나, 호출에 넘긴 값의 개수가 다릅니다.",
    ),
    "hint-ZeroDivisionError": Text("Something was divided by 0.", "0으로 나누었습니다."),
    "hint-IndexError": Text(
        "The list has no item at this position. The first is at 0.",
        "리스트의 그 위치에 항목이 없습니다. 첫 항목은 0번입니다.",
    ),
    "hint-KeyError": Text(
        "The dictionary has no entry with this key.", "딕셔너리에 이 키가 없습니다."
    ),
    "hint-ModuleNotFoundError": Text(
        "A game can import its own files, pentarcade and Python's standard library.",
        "게임은 자기 파일과 pentarcade, 파이썬 표준 라이브러리만 불러올 수 있습니다.",
    ),
    "hint-RecursionError": Text(
        "A function keeps calling itself, and never stops.", "함수가 자기 자신을 끝없이 호출합니다."
    ),
    "hint-EndlessLoop": Text(
        "It ran for 3 seconds without a break, so it was stopped. The engine repeats update "
        "and draw for you.",
        "3초 동안 쉬지 않고 실행되어 멈췄습니다. update와 draw는 엔진이 반복해 줍니다.",
    ),
    "hint-MemoryError": Text("The game ran out of memory.", "메모리가 부족합니다."),
    "hint-Download": Text(
        "The game needs this file, which could not be downloaded. Check the connection.",
        "게임에 필요한 이 파일을 내려받지 못했습니다. 연결을 확인하세요.",
    ),
    "share": Text("Share", "공유"),
    "share-title": Text("Share your game", "게임 공유하기"),
    "share-about": Text(
        "The whole game is in this link, so a friend can play it at once. After more changes, "
        "send a new one.",
        "이 링크에 게임이 모두 들어 있어 친구가 바로 할 수 있습니다. 더 고친 뒤에는 새 링크를 "
        "보내세요.",
    ),
    "share-too-long": Text(
        "This game has grown too big for a link in a chat. Download it, and send the file.",
        "게임이 커져서 채팅 링크에 담기 어렵습니다. 내려받아 파일로 보내세요.",
    ),
    "long-link": Text("Show the long link ({length} characters)", "긴 링크 보기 ({length}자)"),
    "take-away": Text("Take it with you", "가져가기"),
    "download": Text("Download", "내려받기"),
    "link": Text("The link", "링크"),
    "copy": Text("Copy", "복사"),
    "send": Text("Send", "보내기"),
    "copied": Text("Copied", "복사했습니다"),
    "copy-by-hand": Text("Select the text, and copy it", "글을 선택해서 복사하세요"),
    "from-the-game": Text("From the game", "게임에서 보낸 내용"),
    "game-link-long": Text(
        "This is too long for some chat apps. Email it, or send the project's file and the "
        "replay's.",
        "일부 채팅 앱에는 너무 깁니다. 이메일로 보내거나 프로젝트와 리플레이 파일을 보내세요.",
    ),
    "players-game": Text("A player's game", "플레이어가 만든 게임"),
    "see-inside": Text("See inside", "속 들여다보기"),
    "damaged-link": Text(
        "This link is damaged or cut short. Ask your friend to send it again.",
        "링크가 손상되었거나 잘렸습니다. 친구에게 다시 보내 달라고 하세요.",
    ),
    "large-link": Text(
        "This link holds more than a link may. Ask your friend for the project's file.",
        "링크에 담긴 내용이 너무 큽니다. 친구에게 프로젝트 파일을 달라고 하세요.",
    ),
    "newer-link": Text(
        "A newer version of the workshop made this link. Update this page to open it.",
        "더 새로운 작업실에서 만든 링크입니다. 페이지를 업데이트한 뒤 여세요.",
    ),
    "cm-find": Text("Find", "찾기"),
    "cm-replace-with": Text("Replace", "바꿀 내용"),
    "cm-next": Text("next", "다음"),
    "cm-previous": Text("previous", "이전"),
    "cm-all": Text("all", "모두"),
    "cm-case": Text("match case", "대소문자 구분"),
    "cm-regexp": Text("regexp", "정규식"),
    "cm-word": Text("by word", "단어 단위"),
    "cm-replace": Text("replace", "바꾸기"),
    "cm-replace-all": Text("replace all", "모두 바꾸기"),
    "cm-close": Text("close", "닫기"),
}
