"""Scripts that watch a page, or stand in for what a headless browser cannot do."""

from scripts.stage import expose_screen

# The length of each sound that starts, and every audio context.
COUNT_SOUNDS = """
window.sounds = [];
window.contexts = [];
const startSound = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
  if (!this.loop) sounds.push(this.buffer.duration);
  startSound.apply(this, times);
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};
"""

# A display of any refresh rate: after refresh(rate, seconds), only such calls make frames.
DISPLAY = """
const realFrame = requestAnimationFrame;
let waiting = null;
let clock = 0;
window.requestAnimationFrame = (callback) =>
  waiting ? waiting.push(callback) : realFrame((now) => callback((clock = now)));
window.refresh = async (rate, seconds) => {
  waiting ??= [];
  await new Promise(realFrame);
  for (let frame = 0; frame < Math.round(rate * seconds); frame++) {
    clock += 1000 / rate;
    for (const callback of waiting.splice(0)) callback(clock);
  }
};
window.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
};
"""

_WATCH_SCREEN = """
pointers, handle = [], screen.on_pointer
screen.on_pointer = lambda pointer: (pointers.append(pointer), handle(pointer))
"""

# Three.js smooths edges only with a graphics card, so a test may claim one.
CLAIM_RENDERER = """
const ask = WebGL2RenderingContext.prototype.getParameter;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  return name === 0x9246 /* UNMASKED_RENDERER_WEBGL */ ? "%s" : ask.call(this, name);
};
"""


def watch_screen(player):
    """Returns a function that evaluates Python beside the page's `screen` and its `pointers`."""
    expose_screen(player.page)
    player.page.evaluate("source => { _pyodide.runPython(source) }", _WATCH_SCREEN)

    def ask(expression):
        script = "source => (arcade.tick(), JSON.parse(_pyodide.runPython(source)))"
        return player.page.evaluate(script, f"import json; json.dumps({expression})")

    return ask
