"""Each upgrade's icon: its family's colour, and strokes in a 24 by 24 box."""

from ...rules.ascent.upgrades import Upgrade
from ...rules.forms import Form
from . import COLORS, GOLD, ICE, ORANGE

GUN, AREA, DASH, BODY, MUTATION = GOLD, ORANGE, ICE, COLORS[Form.CIRCLE], "#cfa2ff"
ICONS = {
    Upgrade.HEAVY: (GUN, "M12 3l10 17H2zM12 11l3 5H9z"),
    Upgrade.RAPID: (GUN, "M3 6l6 6-6 6M9 6l6 6-6 6M15 6l6 6-6 6"),
    Upgrade.FAN: (GUN, "M12 21V4M9 20L3 7M15 20l6-13"),
    Upgrade.DRILL: (GUN, "M2 12h20M18 8l4 4-4 4M7 5v14M13 5v14"),
    Upgrade.RICOCHET: (GUN, "M3 19L8 6l6 12 7-12M16 6h5v5"),
    Upgrade.CLOSE: (GUN, "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M12 9l3 3-3 3-3-3z"),
    Upgrade.FROST: (AREA, "M12 2v20M3 7l18 10M3 17L21 7M9 3l3 3 3-3M9 21l3-3 3 3"),
    Upgrade.VOLATILE: (AREA, "M12 2l2 7 7-4-4 7 5 4-7 0-2 6-3-6-7 2 4-6-4-6 7 3z"),
    Upgrade.ORBIT: (AREA, "M20 12a8 8 0 1 1-5-7.4M12 10l2 2-2 2-2-2zM19 4l2.5 3-2.5 3-2.5-3z"),
    Upgrade.THORNS: (AREA, "M2 20l3-11 3.5 8L12 4l3.5 13L19 9l3 11z"),
    Upgrade.SPRINT: (DASH, "M13 5l8 7-8 7M2 12h12M5 7h4M5 17h4"),
    Upgrade.WAKE: (DASH, "M11 12h11M18 8l4 4-4 4M12 6a7 7 0 1 0 0 12"),
    Upgrade.RUSH: (DASH, "M14 2L4 14h7l-1 8 10-12h-7z"),
    Upgrade.VIGOR: (BODY, "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"),
    Upgrade.LEECH: (BODY, "M12 2l6 10a7 7 0 1 1-12 0z"),
    Upgrade.SHIELD: (BODY, "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z"),
    Upgrade.NOVA: (MUTATION, "M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3 3M16 16l3 3M5 19l3-3M16 8l3-3"),
    Upgrade.FLUX: (MUTATION, "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5"),
}
