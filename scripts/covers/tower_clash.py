"""A blue troop charges the red King's tower."""

from pentarcade import Frame, Gradient, Sprite
from pentarcade.games.tower_clash.view.art import castles, troops

from .poster import Logo, sparks, spotlight

LOGO = Logo([("Tower", 88, "#ffd54a"), ("Clash", 88, "#ffffff")], "#231a2b", 38)


def draw(frame: Frame) -> None:
    spotlight(frame, 620, 220, "#fff3b8", "#6cc8ff", "#2f7be0", rays=0.14)
    hill = Sprite(800, 450)
    grass = Gradient(("#9be05a", "#3a9440"), (0, 60), (0, 225))
    hill.path("M-400 130Q0 50 400 100V225H-400Z", fill=grass)
    hill.path("M-330 225Q0 150 190 150L250 170Q60 180-40 225Z", fill="#ecd39a")
    frame.sprite(hill, 400, 225)
    sparks(frame, 630, 200, 200, "#fff", "#ffd54a")
    frame.sprite(castles.castle(True, 1, False), 630, 268, 3.5)
    frame.rect(497, 67, 190, 17, "#ff5a4d", radius=6)  # its health, in the frame that it carries
    frame.sprite(troops.troop("archer", 0, troops.GUARD), 130, 346, 3.4)
    frame.sprite(troops.troop("boulder", 0, troops.WIND_UP), 380, 306, 4.7)
