"""The palette."""

from ...rules.units import Side

INK, WHITE, YELLOW, FLAME = "#1e293b", "#ffffff", "#facc15", "#fb923c"
AMBER, WOOD, STEEL = "#b45309", "#b9773a", "#e8eef7"
TEAM = {Side.BLUE: "#2f7bf6", Side.RED: "#ef4444"}
DARK = {Side.BLUE: "#15358a", Side.RED: "#861421"}
PALE = {Side.BLUE: "#b5d3ff", Side.RED: "#ffc0c6"}
GROUND = {Side.BLUE: "#eef6ff", Side.RED: "#fff1f3"}
PAINTS = ("#22b14c", "#f472b6", YELLOW)
