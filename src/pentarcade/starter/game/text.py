"""The text that players see. A second string in a `Text` is its Korean."""

from pentarcade import Text

TITLE = Text("Star Catcher")
ABOUT = Text("Catch the falling stars. Three misses and it is over.")
CONTROLS = Text("Point, drag, or use the arrow keys")
LEFT, RIGHT = Text("Left"), Text("Right")
BEST = Text("Most stars")
