"""Puts a guest's figure together."""

from colorsys import hsv_to_rgb

from game.table.guest_looks import PARTS, Look
from game.ui.art.theme import CREAM, mix
from game.ui.figures.common import cheeks, ear, nose
from game.ui.figures.likeness import Build, Features, Likeness, Outfit
from game.ui.figures.pen_marks import symmetrical


def draw_guest(look: Look) -> Likeness:
    skin = mix("#fbd0b2", "#6a4028", look.face / PARTS["face"])
    cloth = "#" + bytes(round(value) for value in hsv_to_rgb(look.colour / PARTS["colour"], 0.65, 220)).hex()
    hair = f"M0 -116 C60 -116 100 -80 96 {look.hair * 9 - 40} L78 -40 Q64 -56 56 -70 L0 -72"
    hat = f"M0 {-120 - look.hat * 6} Q90 -130 100 -76 L0 -80"
    return Likeness(
        colour=mix(cloth, CREAM, 0.6),
        skin=skin,
        build=Build(shoulder=96, height=176, slope=24, arm=28, waist=98, neck=26),
        features=Features(eye=(37, -2), eye_size=(19, 20), iris="#6a5a40", brow="#3a2830", brow_width=8),
        outfit=Outfit(cloth, cloth, CREAM, trousers="#4a5080", shoes="#8c5a34", front=[]),
        back_hair=[],
        skull=symmetrical("M0 -104 C56 -104 84 -68 84 -6 C84 62 50 110 0 110", skin) + cheeks(54, 50),
        ear=ear(skin, 86, 12, 0.9),
        hair=symmetrical(hair, "#5a3c34") if look.hair else [],
        nose=nose(skin, "M4 22 Q18 36 13 43 Q3 50 -9 43"),
        headwear={"usual": symmetrical(hat, cloth) if look.hat else []},
        things={"prop": symmetrical("M0 36 L20 36 L25 -22 L0 -22", "#cfeaff", 0, 4)},
    )
