"""What the covers share, and the code that renders them with the host's own painter."""

import subprocess
from array import array
from base64 import b64encode
from html import escape
from io import BytesIO
from math import cos, sin, tau
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser

from pentarcade import Frame, Gradient, Shape, Sprite
from pentarcade.engine.present.outbox import Outbox
from pentarcade.tools.packing import BUILT

WIDTH, HEIGHT = 800, 450
ROOT = Path(__file__).parents[2]
PAGE = """
<style>
@font-face {{ font-family: Logo; src: url(data:font/woff2;base64,{font}) }}
body {{ margin: 0; overflow: hidden }}
canvas {{ display: block; width: 100vw; height: 100vh }}
h1 {{ position: absolute; top: {top}px; left: 34px; margin: 0; font: 1px/.92 Logo; rotate: -5deg;
  filter: drop-shadow(0 7px {edge}) drop-shadow(0 6px 14px #0006) }}
div {{ -webkit-text-stroke: 15px {edge}; paint-order: stroke }}
</style>
<script type="application/json" id="arcade-config">{{}}</script>
<canvas id="arcade-canvas"></canvas><h1>{words}</h1>
"""
PAINT = """async ([numbers, messages, width, height]) => {
  const painter = new host.CanvasPainter(document.querySelector("canvas"));
  const [[, names]] = JSON.parse(messages);
  painter.paint(new Float32Array(numbers), names, {width, height, density: devicePixelRatio});
  await document.fonts.ready;
}"""


class Logo(NamedTuple):
    words: list[tuple[str, int, str]]  # a line each, with its size and colour
    edge: str
    top: int = 44


def spotlight(frame: Frame, x: float, y: float, *colors: str, rays: float = 0.07) -> None:
    """A backdrop that is brightest about (x, y), with rays spreading from there."""
    sky = Sprite(WIDTH, HEIGHT)
    x, y = x - WIDTH / 2, y - HEIGHT / 2
    light = Gradient(colors, (x, y), (x + 640, y), radial=True)
    sky.rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, fill=light)
    for n in range(0, 32, 2):
        edges = [(x + 999 * cos(k * tau / 32), y + 999 * sin(k * tau / 32)) for k in (n, n + 1)]
        sky.polygon([(x, y), *edges], fill="#fff", alpha=rays)
    frame.sprite(sky, WIDTH / 2, HEIGHT / 2)


def sparks(frame: Frame, x: float, y: float, reach: float, *colors: str) -> None:
    """Slivers that fly out from (x, y)."""
    sliver, dice = Shape([(1, 0), (0.3, 0.22), (-1.6, 0), (0.3, -0.22)]), Random(4)
    for n in range(30):
        angle, far = (n + dice.random()) * tau / 30, reach * dice.uniform(0.65, 1.2)
        at = x + far * cos(angle), y + far * sin(angle)
        frame.shape(sliver, *at, colors[n % len(colors)], dice.uniform(6, 16), angle)


def render_cover(browser: Browser, cover: ModuleType) -> Image.Image:
    frame, outbox = Frame(), Outbox()
    cover.draw(frame)
    outbox.append(("names", frame._names.new))
    logo: Logo = cover.LOGO
    words = "".join(
        f'<div style="font-size: {size}px; color: {color}">{escape(word)}</div>'
        for word, size, color in logo.words
    )
    font = b64encode((BUILT / "bungee.woff2").read_bytes()).decode()
    bundle = ["node_modules/.bin/esbuild", "web/paint/canvas.ts", "--bundle", "--global-name=host"]
    painter = subprocess.run(bundle, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=2)
    page.set_content(PAGE.format(font=font, words=words, edge=logo.edge, top=logo.top))
    page.add_script_tag(content=painter)
    page.evaluate(PAINT, [list(array("f", frame._take())), outbox.take(), WIDTH, HEIGHT])
    return Image.open(BytesIO(page.screenshot())).resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
