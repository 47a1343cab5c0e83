"""The editor's aids: numbers, colours, sounds, help, dropped files and the pixel editor."""

import base64
import json
import wave
from io import BytesIO

from PIL import Image

from pentarcade.site.workshop.reference import api_file
from pentarcade.tools.reference import entries
from tests.support.layout import axe_findings
from tests.support.player import PHONE
from tests.support.relay import wait_until
from tests.support.workshop import MAIN, Author, in_node

GAME = "color-link"  # any game's site has the starter and the platformer
EAR = """{
  const start = AudioBufferSourceNode.prototype.start;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function () {
    const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    heard.push([this.buffer.duration, loud]);
    start.call(this);
  };
}"""
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, code] of files)
    dataTransfer.items.add(new File([Uint8Array.from(atob(code), (c) => c.charCodeAt(0))], name));
  const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
  document.querySelector(".cm-content").dispatchEvent(event);
}"""
STORED = """(path) => new Promise((found) => {
  indexedDB.open("pentarcade-workshop").onsuccess = ({target: {result: database}}) => {
    const reading = database.transaction("projects").objectStore("projects").getAll();
    reading.onsuccess = () => (found([...reading.result[0].files.get(path)]), database.close());
  };
})"""
GAME_SHOWS = """([red, green, blue]) => {
  const canvas = document.querySelector("#arcade-canvas");
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((each, n) => each === red && data[n + 1] === green && data[n + 2] === blue);
}"""
# A list that is out of date stays for a moment, and takes no click.
COMPLETIONS = ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li"
PIXELS = "new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer)"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def until_code_has(page, text):
    page.wait_for_function(
        "([path, text]) => workshop.files()[path].includes(text)", arg=[MAIN, text]
    )


def test_numbers_colours_sounds_and_help_in_the_code(visit, site):
    author = Author(visit(site(GAME), size=(1366, 650), script=EAR))
    page, keys = author.open("?from=starter&debug").page, author.page.keyboard
    x, y = middle(page.locator(".cm-number", has_text="-6.5"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y, steps=3)
    assert "self.fall = -5.5\n" in author.files()[MAIN]
    page.mouse.move(x + 120, y + 40, steps=3)
    page.mouse.up()
    assert "self.fall = -4.5\n" in author.files()[MAIN]
    assert page.locator("#tries .made").count() == 1
    keys.press("Control+z")
    assert "self.fall = -6.5\n" in author.files()[MAIN]
    author.press("Idea 1")
    keys.press("Control+ArrowUp")
    keys.press("Control+Shift+ArrowDown")
    assert "self.fall = -7.4\n" in author.files()[MAIN]

    author.press("Next idea")
    keys.press("Control+.")
    picker = page.locator(".cm-swatch:focus")
    assert picker.input_value() == "#ff7a45"
    for colour in ("#112233", "#12ab34"):  # the picker stays open from one to the next
        picker.fill(colour)
    assert 'flight.y, 16, "#12ab34")' in author.files()[MAIN]
    keys.press("Escape")
    author.until(GAME_SHOWS, [0x12, 0xAB, 0x34])
    author.press("Next idea")
    author.press("Do it for me")
    assert "self.x += self.score / 4" in page.inner_text(".cm-activeLine")

    keys.press("Control+Home")
    page.get_by_role("button", name="Listen").click()
    page.wait_for_function("heard.length")
    page.get_by_role("button", name="Listen").click()
    keys.press("Control+End")
    keys.type("BEEP = pa.Sou")
    page.wait_for_selector(".cm-completionInfo:has-text('A short tone')")
    page.locator(COMPLETIONS, has_text="Sound").click()
    keys.type("(300, rel")
    page.locator(COMPLETIONS, has_text="release=").click()
    keys.type("0.5")
    keys.press("Control+i")
    page.wait_for_selector(".api:has-text('A short tone')")
    keys.press("Control+.")
    page.wait_for_function("heard.length > 1")
    (tune, tune_sounds), (beep, beep_sounds) = page.evaluate("heard")
    assert (round(tune), round(beep, 1), tune_sounds, beep_sounds) == (6, 0.5, True, True)

    page.locator(".cm-line span", has_text="circle").last.hover()
    page.wait_for_selector(".cm-tooltip-hover:has-text('Frame.circle')")
    assert axe_findings(author.player) == []

    author.write("game/more.py", "SKY = (159, 220, 245)\nWAIT = ")
    page.click("[data-file='game/more.py']")
    page.locator(".cm-swatch").fill("#0a141e")
    page.locator(".cm-content").press("Control+End")
    keys.type("secon")
    page.locator(COMPLETIONS, has_text="seconds").click()
    more = author.files()["game/more.py"]
    assert more == "from pentarcade import seconds\nSKY = (10, 20, 30)\nWAIT = seconds"


def png(size, colour="red"):
    Image.new("RGB", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def wav():
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(128 + (n % 20 - 10) * (4000 - n) // 400 for n in range(4000)))
    return file.getvalue()


def test_dropped_files_and_drawing_on_a_sheet(visit, site):
    author = Author(visit(site(GAME), size=(1366, 650)))
    page, keys = author.open("?from=platformer&debug").page, author.page.keyboard
    assert page.locator(".cm-activeLine .cm-number").count() == 3
    bad = {
        "notes.png": (b"no picture", "damaged"),
        "wall.png": (png((5000, 1)), "5000 by 1"),
        "hum.mp3": (b"no sound", "damaged"),
        "long.wav": (bytes(5_000_001), "5 MB"),
        "torn.tmx": (b"<map><layer>", "Tiled"),
        "void.tmj": (b"", "empty"),
        "essay.docx": (b"PK", "Try PNG"),
    }
    files = {"내 소리.WAV": wav(), "rock.png": png((8, 8))} | {
        n: each[0] for n, each in bad.items()
    }
    page.evaluate(DROP, [[name, base64.b64encode(each).decode()] for name, each in files.items()])
    page.wait_for_selector("dialog[open]")
    refusals = page.locator("dialog p").all_text_contents()
    for refusal, (name, (_, cause)) in zip(refusals, bad.items(), strict=True):
        assert name in refusal and cause in refusal
    keys.press("Escape")
    page.wait_for_function("document.querySelector('.asset audio')?.duration === 0.5")
    assert 'Sound(file="내 소리.WAV")' in page.inner_text(".asset")
    assert page.locator("[data-file^='assets/']").count() == 6

    page.click("[data-file='assets/meadow.tmx']")
    page.wait_for_function(
        f"(c) => new Set({PIXELS}).size > 8", arg=page.wait_for_selector("canvas.map")
    )

    def sheet():
        author.saved()
        return Image.open(BytesIO(bytes(page.evaluate(STORED, "assets/sprites.png")))).convert(
            "RGBA"
        )

    def changed(least):
        """The pixels painted since `before`, once so many are stored. A stroke goes in parts."""
        found = set()

        def enough():
            now = sheet()
            spots = [(x, y) for x in range(now.width) for y in range(now.height)]
            found.clear()
            found.update(
                s for s in spots if now.getpixel(s) != before.getpixel(s) and now.getpixel(s)[3]
            )
            return len(found) >= least

        wait_until(enough)
        return found

    before = sheet()
    page.click("[data-file='assets/sprites.png']")
    page.get_by_label("Another color").fill("#fe01dc")
    box = page.locator(".board").bounding_box()
    page.mouse.move(box["x"] + 3, box["y"] + box["height"] * 0.53)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 30, box["y"] + box["height"] * 0.53)
    assert changed(16) == {(x, 8) for x in range(16)}  # and nothing of the next frame
    author.until(GAME_SHOWS, [0xFE, 0x01, 0xDC])  # before the stroke ends
    page.mouse.up()
    assert axe_findings(author.player) == []

    before = sheet()
    page.get_by_label("Frame 0", exact=True).press("ArrowRight")
    page.locator(".board").press("ArrowLeft")
    keys.press("Space")
    assert changed(1) == {(30, 8)}
    before = sheet()
    page.get_by_role("radio", name="Eraser").check()
    page.locator(".board").press("Space")
    page.get_by_role("radio", name="Fill").check()
    page.locator(".board").click(position={"x": 3, "y": 3})
    filled = changed(21)
    assert all(16 <= x < 32 and y < 16 for x, y in filled)
    for _ in range(4):
        keys.press("Control+z")
    assert page.locator(".pixels").get_by_label("Undo").is_disabled()
    author.until(f"(colour) => !({GAME_SHOWS})(colour)", [0xFE, 0x01, 0xDC])


def test_a_finger_changes_a_number_and_draws_in_korean(visit, site):
    player = visit(site(GAME), size=PHONE, touch=True)
    author = Author(player).open("?from=starter&debug")
    page = author.page
    page.locator("[data-host=language][data-value=ko]").dispatch_event("click")
    player.frames()
    x, y = middle(page.locator(".cm-number", has_text="-6.5"))
    player.touch("down", (x, y))
    for far in (20, 40, 60):
        player.touch("move", (x + far, y))
    until_code_has(page, "self.fall = -5.5\n")
    player.touch("up")
    page.get_by_role("button", name="늘리기").tap()
    until_code_has(page, "self.fall = -5.4\n")
    page.get_by_role("button", name="아이디어 2").tap()
    page.locator(".cm-line span", has_text="circle").first.tap()
    page.wait_for_selector(".api:has-text('Frame.circle')")

    author.press("파일")
    author.press("새 그림")
    page.keyboard.type("별\n")
    page.locator(".board canvas").wait_for()
    player.frames()
    x, y = middle(page.locator(".board"))
    player.touch("down", (x - 100, y + 5))
    player.touch("move", (x + 100, y + 5))
    player.touch("up")
    page.wait_for_selector(".pixels .tool:enabled")
    assert 'Sprite(16, 16, file="별.png", smooth=False)' in page.inner_text(".asset")
    assert author.too_small() == []
    assert page.evaluate("document.querySelector('#sheet').scrollWidth") <= PHONE[0]
    assert page.locator(".board canvas").evaluate(f"(c) => {PIXELS}.filter(Boolean).length") == 10


def test_a_step_keeps_a_numbers_kind_and_suits_its_size():
    cases = {("280", 1): "290", ("34", -1): "33", ("0.35", 2): "0.37", ("1.0", -11): "-0.1"}
    cases |= {("-0.1", 1): "0.0", ("0", -1): "-1", ("1300", 3): "1600", (".5", 0): ".5"}
    script = "return given.map((each) => steps.stepped(...each));"
    assert in_node(script, [*cases], "aids/steps") == [*cases.values()]


def test_frames_are_those_that_a_sheet_cuts():
    script = (
        "return given.map((each) => picture.framesOf(...each).map((f) => [f.x, f.y, f.width]));"
    )
    cases = [
        ["s.png", 32, 32, 'Sheet("s.png", 8, 8, margin=8)'],
        ["s.png", 17, 8, 'pa.Sheet("s.png", width=8, height=8, spacing=1)'],
        ["s.png", 20, 10, 'Sheet("other.png", 8, 8)'],
        ["s.png", 130, 10, ""],
    ]
    assert in_node(script, cases, "assets/picture") == [
        [[8, 8, 8], [16, 8, 8], [8, 16, 8], [16, 16, 8]],
        [[0, 0, 8], [9, 0, 8]],
        [[0, 0, 20]],
        [[0, 0, 64], [64, 0, 64], [128, 0, 2]],
    ]


def test_the_help_has_every_public_name_and_knows_what_leads_where():
    api = {each["name"]: each for each in json.loads(api_file())}
    assert {name: each["doc"] for name, each in api.items()} == {e.name: e.doc for e in entries()}
    leads = ("Screen.effects", "Camera.on", "Music.layer", "FlowScreen", "Bot.rng")
    assert [api[name]["type"] for name in leads] == ["Effects", "Camera", "Music", "Screen", "Rng"]
    assert api["Sheet"]["keywords"] == ["file", "width", "height", "margin", "spacing", "smooth"]
    assert {"tint", "angle"} <= {*api["Frame.sprite"]["keywords"]}
    assert "stroke" in api["Sprite.circle"]["keywords"]
