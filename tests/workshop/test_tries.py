"""Makes each "Try this" change to its start, and looks for the effect that it promises."""

import pytest

from pentarcade import simulate
from pentarcade.lint import problems_in
from pentarcade.site.workshop.bases import STARTS, base_of
from pentarcade.tools.catalog import load
from tests.support.headless import Headless
from tests.support.workshop import in_node


def changed(text, change):
    return text.replace(change["old"], change.get("new") or change["add"] + change["old"], 1)


def command(game, name, *given):
    return next(each for each in game.commands if each.__name__ == name)(*given)


def started(game, mode="classic", seed=1, **setup):
    """The match, after the first tick of a simulation."""

    class Enough(Exception):
        pass

    def stop(match, events):
        raise Enough(match)

    with pytest.raises(Enough) as stopped:
        simulate(game, mode=mode, seed=seed, setup=setup or None, watch=stop)
    return stopped.value.args[0]


def after(match, ticks, *commands):
    for tick in range(ticks):
        match.step([] if tick else [*commands])
    return match


def hop(game):
    return game.modes["classic"].start(1)


def told_the_host(game):
    return str(Headless(game).messages)


def flown_with_four_points(game):
    match = hop(game)
    match.score = 4
    return after(match, 10).x


def jump_height(game):
    match = after(hop(game), 30)
    ground = match.y
    after(match, 1, command(game, "Steer", 0, True))
    return round((ground - min(after(match, 1).y for _ in range(60))) / 16)


def jump_pitch(game):
    page = Headless(game)
    page.frame(["press", "play", ""])
    page.frame(["action", "jump", True])
    page.frame(elapsed=0.1)
    return page.said("define-sound")[0][0]


def jumps_in_mid_air(game):
    match = after(after(hop(game), 30), 25, command(game, "Steer", 0, True))
    after(match, 1, command(game, "Steer", 0, False))
    return after(match, 1, command(game, "Steer", 0, True)).fall < 0


def linked(game, *columns):
    match = hop(game)
    extend = [command(game, "Extend", 0, column) for column in columns]
    after(match, 1, command(game, "Begin", 0, 0), *extend, command(game, "Release"))
    return match.enemy_max_hp - match.enemy_hp


def blast_victims(game):
    hits, armies = [], {"blue": [None, "rocketeer"], "red": ["swordman"] * 3}

    def watch(match, events):
        hits.append(sum(getattr(each, "damage", 0) == 500 for each in events))

    simulate(game, setup=armies, watch=watch)
    return next(filter(None, hits))


def fighter_path(game):
    """The top speed of a run, and the height of a jump."""
    match = started(game, "practice")
    while match.fighters[0].vx == 0:
        match.fighters[0].steer = 1
        after(match, 1)
    speed = after(match, 15).fighters[0].vx
    fighter = match.fighters[0]
    fighter.steer, ground = 0, fighter.y
    fighter.jump(powered=False)
    return speed, round(max(abs(after(match, 1).fighters[0].y - ground) for _ in range(50)), -2)


def shots_in_a_second(game):
    match = hop(game)
    match.shoot()
    return round(60 / match.player.cooldown)


def mites(game):
    match = hop(game)
    match.players[0].hand[0] = "mite"
    return len(after(match, 1, command(game, "Deploy", 0, 180, 450)).troops)


def on_offer(game, mode, name, **setup):
    return any(
        name in game.modes[mode].start(seed, game.modes[mode].setup(**setup)).offer
        for seed in range(30)
    )


def takes(game, **options):
    try:
        return simulate(game, **options).outcome is not None
    except ValueError:
        return False


# What to measure, with its value before the change and after it.
EFFECTS = {
    "starter": [
        (lambda game: round(after(hop(game), 1, command(game, "Flap")).y, 1), 293.5, 295.5),
        (lambda game: "#a855f7" in told_the_host(game), False, True),
        (flown_with_four_points, 25, 35),
    ],
    "platformer": [(jump_height, 3, 7), (jump_pitch, 300, 700), (jumps_in_mid_air, False, True)],
    "color-link": [
        (lambda game: linked(game, 1), 28, 76),
        (lambda game: linked(game, 1, 2, 3), 28, 52),
        (lambda game: on_offer(game, "expedition", "anchor", wave=4), False, True),
    ],
    "grid-clash": [
        (lambda game: started(game, blue=["baller"], red=["bomber"]).units[0].hp, 100, 400),
        (lambda game: blast_victims(game) == 3, False, True),
        (lambda game: takes(game, setup={"blue": ["archer"]}), False, True),
    ],
    "powerbound": [
        (lambda game: fighter_path(game)[0], 320, 520),
        (lambda game: fighter_path(game)[1], 100, 200),
        (lambda game: takes(game, setup={"p1": "tide"}), False, True),
    ],
    "shape-roguelike": [
        (shots_in_a_second, 5, 15),
        (lambda game: len(after(hop(game), 45).enemies) >= 40, False, True),
        (lambda game: on_offer(game, "ascent", "plating", wave=3, choosing=True), False, True),
    ],
    "tower-clash": [
        (lambda game: hop(game).spawn(0, "mudling", 180, 450).hp, 280, 900),
        (mites, 3, 5),
        (lambda game: "wisp" in (player := hop(game).players[0]).hand + player.deck, False, True),
    ],
}


def game_of(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return load(str(folder)).game


@pytest.mark.parametrize("start", STARTS)
def test_each_change_has_its_effect(start, tmp_path):
    files, tries = dict(base_of(start).files), STARTS[start]["tries"]
    game = game_of(files, tmp_path / "before")
    assert [measure(game) for measure, *_ in EFFECTS[start]] == [each[1] for each in EFFECTS[start]]
    together = dict(files)
    for number, (change, (measure, _, effect)) in enumerate(
        zip(tries, EFFECTS[start], strict=True)
    ):
        path = change["file"]
        alone = files | {path: changed(files[path].decode(), change).encode()}
        together[path] = changed(together[path].decode(), change).encode()
        assert measure(game_of(alone, tmp_path / f"after-{number}")) == effect, change["say"][0]

    assert [each for each in problems_in(together) if each.level != "note"] == []
    page = Headless(game_of(together, tmp_path / "together"), autoplay="", seed="1")
    page.runtime.debug("advance", 300)
    page.frame(elapsed=0.1)


def test_the_editor_finds_each_line_and_knows_when_the_change_is_made():
    cases = [
        (change, text := base_of(start).files[change["file"]].decode(), changed(text, change))
        for start in STARTS
        for change in STARTS[start]["tries"]
    ]
    script = "return given.map(([each, ...all]) => all.map((t) => suggestions.locate(each, t)));"
    for (change, text, _), (before, made) in zip(
        cases, in_node(script, cases, "aids/suggestions"), strict=True
    ):
        assert text.count(change["old"]) == 1 and len(change["say"]) == 2
        assert (text[before["from"] : before["to"]], before["done"]) == (change["old"], False)
        assert made["done"] and 0 <= made["from"] - before["from"] <= 8
