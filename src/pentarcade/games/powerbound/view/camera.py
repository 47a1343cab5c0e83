"""Where the camera looks. In world units the ground is at y = 0, and up is negative."""

from pentarcade import Box, Camera, Screen, clamp, seconds

from ..rules import Bout
from ..rules.arena import MIDDLE, WALLED, WIDTH
from ..rules.stocks import ABSENCE, BOTTOM_BOUND, DROP_HEIGHT, SIDE_BOUND, TOP_BOUND

OPENING = seconds(0.8)  # a round shows the whole arena for this long
HEADROOM = 300  # the height above the ground that the whole arena takes
NARROW = 700  # CSS pixels; below this, margins are spent on larger fighters
PUNCH = 1.35  # how much closer than its closest the camera goes for a knockout
BESIDE = 240  # a loser this near is in the last picture too
GLIDE, SNAP = 4, 12
ELBOW_ROOM = 62  # kept between a fighter's middle and the window's edge
TOWER = Box(MIDDLE - 440, -290, 880, 290)
ALL_THE_WAY_OUT = Box(MIDDLE - SIDE_BOUND, -480, 2 * SIDE_BOUND, 680)
LOOK_AHEAD = 0.25  # seconds of a launch


def camera_for(screen: Screen[Bout], match: Bout, sky: Box) -> Camera:
    """`sky` is the room between the HUD and the floor."""
    whole = screen.calm or match.round_time - match.clock < OPENING
    if match.arena is WALLED:
        camera = _walled(match, sky, whole)
    elif whole:  # a camera that will never move must hold the ways back as well
        camera = _holding(ALL_THE_WAY_OUT if screen.calm else TOWER, sky)
    else:
        camera = _holding(_the_fight(match, narrow=sky.width < NARROW), sky)
    if not screen.calm:
        camera = screen.effects.follow(camera, SNAP if match.verdict else GLIDE)
        if not match.verdict:
            camera = _keeping_both(camera, match, sky)
    room = screen.areas.get("ending")
    if not (match.outcome and room and room.width):
        return camera
    star = match.fighters[match.winner or 0]
    stars = [each for each in match.fighters if abs(each.x - star.x) < BESIDE and not each.out]
    stars = match.fighters if match.winner is None else stars or [star]
    xs = [each.x for each in stars]
    height = star.y if star.adrift else star.floor
    scale = min(room.width / (max(xs) - min(xs) + 170), room.height / 230)
    zoom = max(0.01, min(scale, 3.2)) / camera.scale
    return screen.effects.close_in(camera, (min(xs) + max(xs)) / 2, -height - 62, room, zoom)


def _keeping_both(camera: Camera, match: Bout, sky: Box) -> Camera:
    """A glide lags behind a dash or a launch, so the camera is pushed along by whoever leads."""
    xs = [each.x for each in match.fighters if not 0 < each.out < ABSENCE / 3] or [MIDDLE]
    left, right = min(xs) - ELBOW_ROOM, max(xs) + ELBOW_ROOM
    x, y, scale = camera
    if sky.x <= x + left * scale and x + right * scale <= sky.x + sky.width:
        return camera
    scale = max(0.01, min(scale, sky.width / (right - left)))
    return Camera(clamp(x, sky.x - left * scale, sky.x + sky.width - right * scale), y, scale)


def _walled(match: Bout, sky: Box, whole: bool) -> Camera:
    """The floor keeps its place in the window, and the view closes in above it."""
    first, second = match.fighters
    closest, margin = (330, 190) if sky.width < NARROW else (600, 380)
    beyond = 30 if sky.width < NARROW else 22  # shown past each end of the arena
    middle, focus = (first.x + second.x) / 2, 0.0
    span = clamp(abs(first.x - second.x) + margin, closest, WIDTH + 2 * beyond)
    tall = max(max(each.floor + 215, each.y + 120) for each in match.fighters)
    if whole:
        middle, span, tall = MIDDLE, WIDTH + 2 * beyond, HEADROOM
    elif fallen := [each for each in match.fighters if not each.hp]:
        middle, focus = (fallen[0].x * 2 + middle) / 3, fallen[0].y
        span, tall = closest / PUNCH, 215 / PUNCH
    scale = max(0.01, min(sky.width / span, sky.height / tall))
    across = Camera.on(middle, 0, sky, scale, within=Box(-beyond, 0, WIDTH + 2 * beyond, 0))
    return across._replace(y=sky.y + max(sky.height, sky.height * 0.7 + focus * scale))


def _the_fight(match: Bout, narrow: bool) -> Box:
    """On a tower: both fighters, and the nearest of the ground."""
    ground, left, right = match.arena.ground, MIDDLE - SIDE_BOUND, MIDDLE + SIDE_BOUND
    xs, ys = [], [0.0]
    for each in match.fighters:
        ahead = LOOK_AHEAD if each.stun and not each.out else 0
        returning = 0 < each.out < ABSENCE / 3
        x = MIDDLE if returning else clamp(each.x + each.vx * ahead, left, right)
        y = DROP_HEIGHT if returning else each.y + each.vy * ahead / 2
        xs += [x, clamp(x, ground.left, ground.right)]
        ys += [clamp(y, BOTTOM_BOUND, TOP_BOUND), max(0, each.floor) + 70]
    closest, margin = (300, 160) if narrow else (540, 280)
    span, top = max(closest, max(xs) - min(xs) + margin), max(ys) + 115
    return Box((min(xs) + max(xs) - span) / 2, -top, span, top - min(ys) + 8)


def _holding(world: Box, sky: Box) -> Camera:
    scale = max(0.01, min(sky.width / world.width, sky.height / world.height))
    slack = sky.height / scale - world.height  # a tall window gives most of it to the sky
    x, y = world.center
    return Camera.on(x, y - slack * 0.4, sky, scale)
