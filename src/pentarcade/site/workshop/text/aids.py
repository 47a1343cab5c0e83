"""The words of the editor's aids: numbers, colours, sounds, "Try this", files and pixels."""

from ....engine.simulate.text import Text

PHRASES = {
    "drag-number": Text("Drag sideways, or press Ctrl+↑ or Ctrl+↓", "옆으로 끌거나 Ctrl+↑, Ctrl+↓"),
    "smaller": Text("Smaller", "줄이기"),
    "larger": Text("Larger", "늘리기"),
    "pick-colour": Text("Pick a color (Ctrl+.)", "색 고르기 (Ctrl+.)"),
    "play-sound": Text("Listen (Ctrl+.)", "들어 보기 (Ctrl+.)"),
    "sound-needs": Text(
        "This sound uses a value that only the running game has. {cause}",
        "이 소리는 게임이 실행 중일 때만 있는 값을 씁니다. {cause}",
    ),
    "cannot-play": Text(
        "This sound is too long, or has a value that cannot be played.",
        "소리가 너무 길거나, 재생할 수 없는 값이 있습니다.",
    ),
    "no-such-file": Text("The project has no {name}.", "프로젝트에 {name} 파일이 없습니다."),
    "no-help": Text(
        "Put the cursor on one of Pentarcade's names for help.",
        "도움말을 보려면 Pentarcade의 이름 위에 커서를 두세요.",
    ),
    "cm-completions": Text("Completions", "자동 완성"),
    "try-this": Text("Try this", "해 보세요"),
    "try-number": Text("Idea {number}", "아이디어 {number}"),
    "try-it": Text("Do it for me", "대신 해 주기"),
    "try-next": Text("Next idea", "다음 아이디어"),
    "try-gone": Text(
        "That line has changed too much to find.", "그 줄이 많이 바뀌어 찾을 수 없습니다."
    ),
    "add-files": Text("Add files", "파일 가져오기"),
    "drop-here": Text(
        "Drop images, sounds and Tiled maps here", "그림, 소리, Tiled 맵을 여기에 놓으세요"
    ),
    "files-added": Text("Added {names}", "추가했습니다: {names}"),
    "files-replaced": Text("Replaced or added {names}", "바꾸거나 추가했습니다: {names}"),
    "files-refused": Text("Not added", "추가하지 못한 파일"),
    "wrong-kind": Text(
        "{name} cannot be added as it is. Try PNG, JPEG, WAV, MP3, OGG or a Tiled map.",
        "{name}: 추가할 수 없는 종류입니다. PNG, JPEG, WAV, MP3, OGG 또는 Tiled 맵을 쓰세요.",
    ),
    "file-too-large": Text("{name} is larger than {most} MB.", "{name}: {most} MB보다 큽니다."),
    "image-too-large": Text(
        "{name} is {width} by {height} pixels. The most is {most} each way.",
        "{name}: 가로 {width}, 세로 {height}픽셀입니다. 각각 {most}까지 됩니다.",
    ),
    "unreadable": Text("{name} could not be read.", "{name}: 읽을 수 없습니다."),
    "empty-file": Text("{name} is empty.", "{name}: 빈 파일입니다."),
    "not-an-image": Text(
        "{name} is damaged, or is not an image.", "{name}: 손상되었거나 그림이 아닙니다."
    ),
    "not-a-sound": Text(
        "{name} is damaged, or is not a sound that this browser can play.",
        "{name}: 손상되었거나 이 브라우저가 재생할 수 없는 소리입니다.",
    ),
    "not-utf-8": Text(
        "{name} is not UTF-8 text. Save it as UTF-8.",
        "{name}: UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.",
    ),
    "not-from-tiled": Text(
        "{name} is damaged, or is not a file as Tiled saves one.",
        "{name}: 손상되었거나 Tiled가 저장한 파일이 아닙니다.",
    ),
    "picture-of": Text("A picture of {name}", "{name}의 그림"),
    "use-it": Text("In your code:", "코드에서 쓰는 법:"),
    "edit-as-text": Text("Edit as text", "텍스트로 편집"),
    "map-ignores": Text("The game leaves out {parts}.", "게임에서 빠지는 것: {parts}"),
    "new-picture": Text("New picture", "새 그림"),
    "picture-size": Text("Size in pixels", "픽셀 크기"),
    "drawing": Text("Drawing", "그림판"),
    "tools": Text("Tools", "도구"),
    "pencil": Text("Pencil", "연필"),
    "fill": Text("Fill", "채우기"),
    "eraser": Text("Eraser", "지우개"),
    "take-colour": Text("Pick", "색 추출"),
    "colours": Text("Palette", "팔레트"),
    "colour": Text("Color {hex}", "색 {hex}"),
    "another-colour": Text("Another color", "다른 색"),
    "frames": Text("Frames", "프레임"),
    "frame": Text("Frame {number}", "프레임 {number}"),
    "pixel-keys": Text(
        "Arrows move, Space draws, and Shift with an arrow draws a line.",
        "방향키로 이동, Space로 찍기, Shift+방향키로 선 긋기.",
    ),
}
