"""Each stage's look, in a module of its own."""

from ....rules import Stage
from . import crystal, jungle, magma, moon, skyline

THEMES = {
    Stage.SKYLINE: skyline.THEME,
    Stage.MAGMA: magma.THEME,
    Stage.CRYSTAL: crystal.THEME,
    Stage.JUNGLE: jungle.THEME,
    Stage.MOON: moon.THEME,
}
