import re
from itertools import combinations

from tests.games.shape_roguelike.staging import CLEAR_WAVE, DOOM, EMPTY, NAME, SMALL, arrange
from tests.support.player import PHONE
from tests.support.spies import watch_screen
from tests.support.vision import colourless, difference

NAVY = (0x1A, 0x1A, 0x2E)

# Three.js shows its renderer to its developer tools, and so to this.
WATCH_THREE = """
window.seen = {cameras: new Set(), materials: new Set(), instanced: new Set(), buffers: 0};
window.__THREE_DEVTOOLS__ = new EventTarget();
__THREE_DEVTOOLS__.addEventListener("observe", ({detail}) => {
  if (!detail.isWebGLRenderer) return;
  const {render} = window.renderer = detail;
  detail.render = (scene, camera) => {
    seen.cameras.add(camera.type);
    for (const mesh of scene.children) {
      seen.materials.add(mesh.material);
      seen.instanced.add(!!mesh.isInstancedMesh);
    }
    render.call(detail, scene, camera);
  };
});
for (const [name, change] of [["createBuffer", 1], ["deleteBuffer", -1]]) {
  const real = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    seen.buffers += change;
    return real.apply(this, args);
  };
}
"""
# One bot's run from a restart, painted once a second, and the counts after it.
ONE_RUN = """() => {
  document.querySelector("#arcade-pause [data-action=restart]").click();
  for (let n = 0; n < 15; n++) arcade.advance(60);
  const {memory, programs} = renderer.info;
  return [memory.geometries, programs.length, seen.materials.size, seen.buffers];
}"""
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;"


def walk(player, key):
    before = player.state()["player"]
    player.page.keyboard.down(key)
    player.advance(12)
    player.page.keyboard.up(key)
    after = player.state()["player"]
    return round(after["x"] - before["x"], 2), round(after["y"] - before["y"], 2)


def main_colours(player):
    picture = player.picture()
    return [colour for _, colour in sorted(picture.getcolors(10**6), reverse=True)[:2]]


def test_a_player_walks_aims_kills_dies_and_restarts(play):
    player = play(NAME, "seed=1", size=SMALL, still=True)
    page = player.page
    assert "도형 로그라이크" in player.text()
    arrange(player.start(), EMPTY)
    assert re.search(r"원\s+HP: 100\s+Score: 0\s+Kills: 0\s+Wave 1", player.text())

    steps = [(0, -1.1), (-1.1, 0), (0, 1.1), (1.1, 0)]
    assert [walk(player, key) for key in "wasd"] == steps
    assert [walk(player, f"Arrow{key}") for key in ("Up", "Left", "Down", "Right")] == steps

    arrange(player, EMPTY + "match.add_enemy(Form.TRIANGLE, 7, -5).speed = 0")
    for _ in range(5):  # 66.5 HP, at 14.4 a shot
        page.mouse.click(*player.locate("field:7:-5"))
        player.advance(40)
    assert re.search(r"Score: 10\s+Kills: 1", player.text())

    # The panel is clicked on the very frame that shows it, as by a player who is still firing.
    arrange(player, DOOM)
    player.stop_clock()
    player.advance(1)
    page.mouse.click(*player.centre(".over [data-primary]"))
    player.frames()
    player.run_clock()
    page.locator(".over").wait_for()
    assert player.status == "over"
    assert re.search(r"HP: 0\s.*게임 오버\s+최종 점수\s+10\s.*다시 시작", player.text(), re.DOTALL)
    page.get_by_role("button", name="다시 시작").click()
    player.wait("playing")
    state = player.state()
    assert (state["kills"], state["spawn_interval"], state["shots"]) == (0, 1.2, [])
    assert (len(state["enemies"]), state["player"]["x"], state["player"]["hp"]) == (4, 0, 100)

    # The forms differ without their colours, and the player differs from an enemy of its form.
    row = "for n, form in enumerate(FORMS): match.add_enemy(form, 3 + 3 * n, 0)"
    arrange(player, EMPTY + row + "\nscreen.time += 1")
    points = [player.locate(f"field:{3 * n}:0") for n in range(6)]
    looks = colourless(player, *points, radius=12)
    assert min(difference(a, b) for a, b in combinations(looks, 2)) > 0.03


def test_twin_sticks_play_ascent_on_a_phone_either_way_up(play):
    player = play(NAME, "seed=1&mode=ascent", size=PHONE, touch=True, still=True)
    page = player.page
    page.locator("[data-primary]:visible").tap()
    player.wait("playing")
    for width, height in (PHONE, PHONE[::-1]):
        page.set_viewport_size({"width": width, "height": height})
        arrange(player, EMPTY + "match.shots.clear()")
        left, right = (80, height - 80), (width - 120, height - 80)
        player.touch("down", left)
        player.touch("down", right, finger=1)
        player.touch("move", (left[0] + 60, left[1]))
        player.touch("move", (right[0], right[1] - 60), finger=1)
        player.frames()
        player.advance(30)
        player.touch("cancel")
        player.advance(11)
        state = player.state()
        assert (round(state["player"]["x"], 2), state["player"]["y"]) == (2.75, 0)
        assert [(shot["dx"], shot["dy"]) for shot in state["shots"]] == [(0, -0.3)] * 3
    page.locator(".dash").tap()
    player.advance(12)
    assert round(player.state()["player"]["y"], 2) == -4.8

    arrange(player, CLEAR_WAVE)
    player.advance(1)
    wanted = player.state()["offer"][1]
    page.locator(".cards button").nth(1).tap()
    player.advance(1)
    assert player.state()["build"] == {wanted: 1}

    # The longest summary fits a phone on its side without scrolling.
    arrange(player, DOOM + "; match.build = dict.fromkeys(UPGRADES, 1); match.shield_in = 999")
    player.advance(1)
    player.wait("over")
    page.locator(".over").wait_for()
    assert page.locator(".over .build li:visible").count() == 18
    assert page.locator(".over").evaluate("panel => panel.scrollHeight - panel.clientHeight") == 0


def test_a_daily_run_by_pad_and_keys_survives_a_reload_and_is_shared(play):
    clipboard = ["clipboard-read", "clipboard-write"]
    player = play(NAME, "mode=daily", size=SMALL, permissions=clipboard, still=True)
    page = player.page
    card_is_live = "document.activeElement.matches('.cards button') && !window['arcade-shield']"
    arrange(player.start(), EMPTY)
    player.plug()
    player.pad_tilt(left=(-1, 0), right=(0, 1))
    player.pad_press("rb")
    player.advance(12)
    state = player.state()
    assert (round(state["player"]["x"], 2), state["shots"][0]["dy"]) == (-4.8, 0.3)
    player.pad_tilt()

    arrange(player, CLEAR_WAVE)
    player.advance(1)
    player.until(card_is_live)
    first = player.state()["offer"][2]
    player.pad_press("right", "right", "a")
    player.advance(1)
    arrange(player, CLEAR_WAVE)
    player.advance(1)
    before = player.state()
    assert (before["wave"], before["build"]) == (3, {first: 1})

    player.open(NAME, "mode=classic")  # which points to the waiting run
    page.get_by_role("button", name="이어하기 · 오늘의 도전, 웨이브 3").click()
    player.until(card_is_live)
    after = player.state()
    assert all(after[key] == before[key] for key in ("seed", "wave", "build", "offer", "next_form"))
    page.keyboard.press("1")
    player.step_until("arcade.state().offer.length == 0")

    arrange(player, DOOM + "; match.shield_in = 999")
    player.advance(1)
    player.wait("over")
    page.locator(".over").wait_for()
    assert page.locator(".over .build li:visible").count() == len({first, after["offer"][0]})
    page.get_by_role("button", name="결과 복사").click()
    player.notice("복사했습니다")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"도형 로그라이크 2026-12-26\n웨이브 3, .*\n.+\n1일 연속\nhttp.+", shared)
    page.get_by_role("button", name="처음 화면").click()
    player.wait("menu")
    assert "이어하기" not in player.text()


def test_three_js_keeps_its_counts_flat_and_outlives_a_lost_context(play):
    player = play(NAME, "seed=1&autoplay", size=(320, 240), script=WATCH_THREE, still=True)
    page = player.page
    ask = watch_screen(player)
    arrange(player, "fired = []; react = screen.on_event")
    count = "screen.on_event = lambda m, e: (isinstance(e, Fired) and fired.append(e), react(m, e))"
    arrange(player, count)
    counts = [page.evaluate(ONE_RUN) for _ in range(6)]
    assert counts[1:] == [counts[0]] * 5
    assert counts[0][1:3] == [1, 1]
    assert ask("len(fired)") > 300
    assert page.evaluate("[...seen.cameras]") == ["OrthographicCamera"]
    assert page.evaluate("[...seen.materials].map(m => [m.type, m.map])") == [
        ["MeshBasicMaterial", None]
    ]
    assert page.evaluate("[...seen.instanced]") == [True]

    arrange(player, "screen.restart(); screen.speed = 0.1")
    page.evaluate("window.lose = renderer.getContext().getExtension('WEBGL_lose_context')")
    page.evaluate("lose.loseContext()")
    player.let_run().wait("paused")
    tick = player.tick()
    player.frames(20)
    assert player.tick() == tick
    page.evaluate("lose.restoreContext()")
    player.wait("playing")
    player.until(f"arcade.tick() > {tick}")
    # The page behind the canvas has the floor's colours too, so it is blacked out.
    page.add_style_tag(content="body { background: #000 } .hud { display: none }")
    background, second = main_colours(player)
    assert background == NAVY
    assert second[2] > NAVY[2]  # the grid


def test_the_title_has_its_floor_while_python_loads(visit, site):
    player = visit(site(NAME), size=SMALL)
    held = player.hold_back("**/*.wasm")
    with player.page.expect_request("**/three.*.js"):  # by when WebGL has been opened
        player.page.goto(f"{player.address}/{NAME}/", wait_until="commit")
    assert player.picture().getpixel((5, 3)) == NAVY
    held().continue_()
    player.ready()


def test_without_webgl_the_page_says_so(visit, site):
    player = visit(site(NAME), script=NO_WEBGL)
    player.page.goto(f"{player.address}/{NAME}/")
    player.wait("error")
    assert "WebGL이 필요합니다" in player.text()
