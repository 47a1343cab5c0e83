"""The palette."""

from ...rules.units import Side

INK, WHITE, YELLOW, FLAME = "#1e293b", "#ffffff", "#facc15", "#fb923c"
AMBER = "#b45309"
TEAM = {Side.BLUE: "#2f7bf6", Side.RED: "#ef4444"}
GROUND = {Side.BLUE: "#eef6ff", Side.RED: "#fff1f3"}
PAINTS = ("#22b14c", "#f472b6", YELLOW)
