"""Checks the screen that is showing: its fit at every size, and its accessibility."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
SCREENS = {
    (320, 480): NO_NOTCH,
    (546, 263): NO_NOTCH,  # a laptop at 250% zoom
    (568, 320): NO_NOTCH,
    (640, 280): NO_NOTCH,
    (802, 293): NO_NOTCH,
    (360, 640): NO_NOTCH,
    (390, 844): NO_NOTCH | {"top": 47, "bottom": 34},
    (844, 390): NO_NOTCH | {"left": 47, "right": 47, "bottom": 21},
    (800, 450): NO_NOTCH,
    (2560, 1440): NO_NOTCH,
    (1280, 720): NO_NOTCH,
}
FINISH_ANIMATIONS = """document.getAnimations().forEach((animation) => {
  if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
})"""


def layout_faults(player, sizes=SCREENS):
    """What is cut off, covered, overlapping or too small to read or touch, at each size."""
    page, faults = player.page, []
    before = page.viewport_size
    finder = Path(__file__).with_suffix(".js").read_text("utf-8")
    for width, height in sizes:
        insets = SCREENS.get((width, height), NO_NOTCH)
        player.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        player.resize(width, height)
        script = f"insets => {{ {FINISH_ANIMATIONS}; {finder}; return layoutFaults(insets) }}"
        found = page.evaluate(script, insets)
        faults += [f"{width}x{height}: {fault}" for fault in dict.fromkeys(found)]
    player.resize(**before)
    return faults


def axe_findings(player):
    """axe-core's serious and critical findings."""
    page = player.page
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    page.evaluate(FINISH_ANIMATIONS)
    results = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        f"{violation['id']}: {node['html'][:120]}"
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
