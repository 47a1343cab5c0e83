import wave

from PIL import Image

from tests.support.command import edit
from tests.support.spies import COUNT_SOUNDS


def test_an_outside_game_brings_packages_pictures_sounds_and_any_text(starter, visit, site):
    package = starter / "motto"
    package.mkdir()
    (package / "motto.txt").write_text("<b>뷁</b> & ñ", "utf-8")
    (package / "cli.py").write_text("import click\n")  # a corner that the game never reaches
    (package / "__init__.py").write_text(
        "import pathlib, fractions, sqlite3\n"
        "MOTTO = pathlib.Path(__file__).with_name('motto.txt').read_text('utf-8')\n"
    )
    Image.new("RGB", (8, 8), (255, 0, 255)).save(starter / "assets/my hero #1.png")
    with wave.open(str(starter / "assets/boom.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x00\x40" * 4000)
    screen = starter / "game/screen.py"
    hero = 'HERO = Sprite(400, 600, file="my hero #1.png")'
    edit(screen, "\nSTAR", f"\nimport motto\nfrom pentarcade import Sprite\n{hero}\nSTAR")
    edit(screen, "if sky := self", "frame.sprite(HERO, 200, 300)\n        if sky := self")
    edit(screen, "CATCH if event.caught else MISS", 'Sound(file="boom.wav")')
    edit(screen, '"lives": self.match.lives', '"lives": motto.MOTTO')

    player = visit(site(str(starter)), script=COUNT_SOUNDS).open("sky", "seed=1").start()
    assert "<b>뷁</b> & ñ" in player.text()
    pixel = "document.querySelector('canvas').getContext('2d').getImageData(420, 700, 1, 1).data"
    player.until(f"String({pixel}) == '255,0,255,255'")
    player.until("sounds.some((seconds) => Math.abs(seconds - 0.5) < 0.01)")
