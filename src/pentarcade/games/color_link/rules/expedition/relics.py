"""The relics, one entry each. Saves hold their ids, and their icons are in view/art/relics.py."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from pentarcade import Text

from ..board import Path
from ..strike import Volley
from . import feats
from .position import Position


class Kind(StrEnum):
    """A link that uses several relics of one kind deals more. See `Expedition.strike`."""

    PATH = "path"  # opens new ways to link
    BLAST = "blast"  # changes the board
    SHAPE = "shape"  # rewards the line's shape
    RHYTHM = "rhythm"  # rewards the order and timing of links


@dataclass(frozen=True)
class Relic:
    name: Text
    wording: Text  # names in braces are filled from the numbers below, so the two always agree
    kind: Kind
    feat: Callable[[Position, Volley], int]
    nodes: int = 2  # the shortest link that can use it
    bonus: int = 0  # a percentage of the plain damage, added each time that the feat is done
    heal: int = 0  # the health restored each time that the feat is done
    staggers: bool = False
    uncrosses: bool = False  # lines may cross
    free_starts: tuple[int, ...] = ()  # from these cells, a path may go on in any colour
    leaps: Callable[[Position, Path], list[int]] = lambda match, path: []  # further cells in reach

    @property
    def about(self) -> Text:
        return Text(*(each.format_map(vars(self)) for each in (self.wording.en, self.wording.ko)))

    def apply(self, match: Position, volley: Volley) -> bool:
        """Add this relic's effect to the volley, and return whether it had any."""
        times = self.feat(match, volley) if len(volley.path) >= self.nodes else 0
        volley.bonus += self.bonus * times
        volley.heal += self.heal * times
        volley.staggers |= self.staggers and times > 0
        return times > 0


# Relics are applied in this order, whatever order they were picked in.
RELICS = {
    "prism": Relic(
        Text("Prism", "프리즘"),
        Text(
            "A link of {nodes} or more leaves a wild circle that joins any color.",
            "{nodes}개 이상 이으면 어떤 색과도 이어지는 만능 원이 남습니다.",
        ),
        Kind.PATH,
        feats.leaves_a_wild_node,
        nodes=4,
    ),
    "keystone": Relic(
        Text("Keystone", "주춧돌"),
        Text(
            "Start in a corner, and go on in any color.",
            "모서리에서 시작하면 어떤 색으로든 이어 갈 수 있습니다.",
        ),
        Kind.PATH,
        feats.starts_in_a_corner,
        free_starts=feats.CORNERS,
    ),
    "vault": Relic(
        Text("Vault", "도약"),
        Text(
            "Once a link, leap over another color along a row or column.",
            "링크마다 한 번, 다른 색 원을 가로나 세로로 뛰어넘습니다.",
        ),
        Kind.PATH,
        feats.leaps,
        leaps=feats.landings,
    ),
    "knot": Relic(
        Text("Knot", "매듭"),
        Text(
            "Your line may cross itself. Each crossing adds {bonus}% damage.",
            "선을 교차할 수 있습니다. 교차할 때마다 피해 +{bonus}%.",
        ),
        Kind.PATH,
        feats.crossings,
        bonus=100,
        uncrosses=True,
    ),
    "loop": Relic(
        Text("Loop", "고리"),
        Text(
            "End a link of {nodes} or more beside its start to take all of its color, "
            "at +{bonus}% each.",
            "{nodes}개 이상 이어 시작점 옆에서 끝내면 같은 색을 모두 터뜨립니다. "
            "하나마다 피해 +{bonus}%.",
        ),
        Kind.BLAST,
        feats.closes_a_loop,
        nodes=3,
        bonus=25,
    ),
    "comet": Relic(
        Text("Comet", "혜성"),
        Text(
            "A link of {nodes} or more flies on, and blasts the circles ahead at +{bonus}% each.",
            "{nodes}개 이상 이으면 마지막 방향 앞쪽의 원이 모두 터집니다. 하나마다 피해 +{bonus}%.",
        ),
        Kind.BLAST,
        feats.flies_on,
        nodes=3,
        bonus=30,
    ),
    "fuse": Relic(
        Text("Fuse", "도화선"),
        Text(
            "A link of {nodes} or more blows up the circles around its end, at +{bonus}% each.",
            "{nodes}개 이상 이으면 끝점 주변의 원이 터집니다. 하나마다 피해 +{bonus}%.",
        ),
        Kind.BLAST,
        feats.blasts_around_the_end,
        nodes=4,
        bonus=15,
    ),
    "brush": Relic(
        Text("Brush", "붓"),
        Text(
            "A link of {nodes} or more paints the four circles beside its start in its color.",
            "{nodes}개 이상 이으면 시작점의 상하좌우가 같은 색으로 물듭니다.",
        ),
        Kind.BLAST,
        feats.dyes_beside_the_start,
        nodes=3,
    ),
    "lance": Relic(
        Text("Lance", "창"),
        Text(
            "Each circle that your line runs straight through adds {bonus}% damage.",
            "꺾지 않고 곧게 지나간 원마다 피해 +{bonus}%.",
        ),
        Kind.SHAPE,
        feats.straights,
        bonus=50,
    ),
    "zigzag": Relic(
        Text("Zigzag", "지그재그"),
        Text("Each diagonal step adds {bonus}% damage.", "대각선으로 이을 때마다 피해 +{bonus}%."),
        Kind.SHAPE,
        feats.diagonals,
        bonus=15,
    ),
    "horizon": Relic(
        Text("Horizon", "지평선"),
        Text(
            "A link that touches two opposite edges heals {heal} HP.",
            "마주 보는 두 가장자리를 이으면 체력을 {heal} 회복합니다.",
        ),
        Kind.SHAPE,
        feats.spans_the_board,
        heal=8,
    ),
    "bridge": Relic(
        Text("Bridge", "다리"),
        Text(
            "End a link of {nodes} or more in the row where it began for +{bonus}% damage.",
            "{nodes}개 이상 이어 시작한 가로줄에서 끝내면 피해 +{bonus}%.",
        ),
        Kind.SHAPE,
        feats.ends_in_its_first_row,
        nodes=3,
        bonus=60,
    ),
    "rainbow": Relic(
        Text("Rainbow", "무지개"),
        Text(
            "Switch to a color that your last two links did not use for +{bonus}% damage.",
            "직전 두 링크와 다른 색으로 이으면 피해 +{bonus}%.",
        ),
        Kind.RHYTHM,
        feats.switches_color,
        bonus=50,
    ),
    "stairs": Relic(
        Text("Stairs", "계단"),
        Text(
            "A link longer than your last deals +{bonus}% damage.",
            "직전 링크보다 길게 이으면 피해 +{bonus}%.",
        ),
        Kind.RHYTHM,
        feats.outgrows_the_last,
        bonus=60,
    ),
    "relay": Relic(
        Text("Relay", "이어달리기"),
        Text(
            "Start where your last link ended for +{bonus}% damage.",
            "직전 링크가 끝난 자리에서 시작하면 피해 +{bonus}%.",
        ),
        Kind.RHYTHM,
        feats.goes_on_from_the_last,
        bonus=120,
    ),
    "parry": Relic(
        Text("Parry", "받아치기"),
        Text(
            "Land {nodes} or more in the gauge's last quarter to empty it, with +{bonus}% damage.",
            "게이지가 4분의 3 넘게 찼을 때 {nodes}개 이상 이으면 게이지를 비우고 피해 +{bonus}%.",
        ),
        Kind.RHYTHM,
        feats.meets_a_blow,
        nodes=3,
        bonus=50,
        staggers=True,
    ),
}


def count_of(kind: Kind, relics: list[str]) -> int:
    return [RELICS[relic].kind for relic in relics].count(kind)
