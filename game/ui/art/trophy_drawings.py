"""A drawing of each trophy, centred on (0, 0) and about 76 units across."""

from game.ui.art import emblems
from game.ui.art.svg import both_sides, dot, line, oval, path, place, rect
from game.ui.art.theme import CREAM, GOLD, INK, RED, TEAL, VIOLET

PEN = 3.5
WHITE = "#ffffff"
PINK = "#ff8fb8"
BLUE = "#3d6ed0"
GLASS = "#cdeeff"
GRASS = "#4cb85a"
WOOD = "#a8693a"


def inked(steps: str, fill: str) -> str:
    return path(steps, fill, INK, PEN)


def cord(steps: str, colour: str, width: float) -> str:
    return line(steps, INK, width + 2 * PEN - 1) + line(steps, colour, width)


def block(x: float, y: float, w: float, h: float, fill: str, radius: float = 4) -> str:
    return rect(x, y, w, h, fill, radius, INK, PEN)


def sparkle(x: float, y: float, scale: float = 1) -> str:
    return place(path("M0 -10 Q2 -2 10 0 Q2 2 0 10 Q-2 2 -10 0 Q-2 -2 0 -10Z", "#fff6c8", INK, 2), x, y, scale)


def _glasses() -> str:
    lens = dot(19, 2, 15, GLASS, INK, 9) + dot(19, 2, 15, "none", GOLD, 4) + line("M20 10 Q26 8 27 1", WHITE, 3)
    return cord("M-5 -1 Q0 -6 5 -1", GOLD, 3) + both_sides(cord("M33 -4 L37 -16", GOLD, 3) + lens)


def _red_pen() -> str:
    pen = inked("M-7 20 L0 38 L7 20Z", CREAM) + block(-7, -34, 14, 54, RED) + block(-7, -36, 14, 15, GOLD)
    return cord("M-32 -12 l8 9 l15 -22", "#ff5a5a", 4) + place(pen, 6, 2, 1, 32)


def _pearls() -> str:
    beads = ((22, -26), (28, -11), (25, 5), (15, 18))
    strand = "".join(dot(x, y, 8, "#fdeef6", INK, 3) + dot(x - 2, y - 2, 2, WHITE) for x, y in beads)
    return both_sides(strand) + dot(0, 25, 11, "#fdeef6", INK, 3) + sparkle(0, -10, 1.1)


def _teacup() -> str:
    cup = inked("M-28 -8 Q-28 24 -2 24 Q24 24 24 -8Z", CREAM) + oval(-2, -8, 26, 7, "#9a5628", INK, PEN)
    steam = line("M-12 -20 q-6 -6 0 -12 M6 -20 q-6 -7 0 -14", WHITE, 4)
    return (
        oval(-2, 25, 32, 7, CREAM, INK, PEN) + cord("M22 -2 Q40 2 18 16", CREAM, 3) + cup + dot(-2, 10, 5, BLUE) + steam
    )


def _mug() -> str:
    heart = place(emblems.heart(RED), -6, 3, 0.24)
    return cord("M14 -12 Q38 -14 34 4 Q32 18 14 16", WHITE, 5) + block(-28, -24, 44, 52, WHITE, 8) + heart


def _darts() -> str:
    rings = "".join(dot(-4, 4, r, fill, INK, 3) for r, fill in ((30, CREAM), (20, GRASS), (9, RED)))
    return rings + cord("M-4 4 L22 -22", "#c8cede", 3) + inked("M18 -18 L19 -34 L28 -28 L34 -19Z", GOLD)


def _beanie() -> str:
    ribs = line("M-18 14 v10 M-6 14 v10 M6 14 v10 M18 14 v10", "#8f1c2a", 3)
    cap = inked("M-27 12 Q-28 -22 0 -22 Q28 -22 27 12Z", "#e0403a") + block(-31, 9, 62, 20, RED, 7)
    return cap + ribs + dot(0, -26, 10, CREAM, INK, PEN)


def _olive() -> str:
    olive = (
        oval(0, 0, 19, 24, "#8fb83a", INK, PEN) + oval(0, -12, 8, 6, RED, INK, 2) + line("M-11 2 q0 9 6 13", WHITE, 3)
    )
    return place(cord("M0 -36 V38", CREAM, 3) + olive + dot(0, -36, 5, GOLD, INK, 3), 0, 0, 1, 35)


def _flower() -> str:
    petals = "".join(place(oval(0, -19, 12, 17, WHITE, INK, 3), 0, 0, 1, angle) for angle in range(0, 360, 72))
    return petals + dot(0, 0, 9, GOLD, INK, 3)


def _black_book() -> str:
    book = block(-21, -28, 48, 60, CREAM) + block(-26, -32, 48, 58, "#3a3450") + line("M-17 -31 V25", INK, 3)
    return place(
        book + place(emblems.heart(PINK), 3, -4, 0.22) + inked("M6 26 v11 l5 -4 l5 4 v-11Z", RED), 0, 0, 0.95, -8
    )


def _jumper() -> str:
    wool = inked("M-11 -27 Q0 -19 11 -27 L27 -20 L37 14 L26 17 L21 0 V29 H-21 V0 L-26 17 L-37 14 L-27 -20Z", BLUE)
    return wool + line("M-18 -6 l6 -6 l6 6 l6 -6 l6 6 l6 -6 l6 6", WHITE, 3.5) + line("M-18 21 H18", WHITE, 3)


def _lost_bag() -> str:
    case = (
        cord("M-11 -16 v-9 h22 v9", WOOD, 3)
        + block(-32, -16, 64, 44, WOOD, 7)
        + line("M-19 -15 V27 M19 -15 V27", INK, 3)
    )
    return case + line("M-6 -1 Q0 -10 6 -2 Q7 3 0 7 v3", CREAM, 4) + dot(0, 18, 2.6, CREAM)


def _hanky() -> str:
    spots = "".join(dot(x, y, 3.5, BLUE) for x, y in ((-4, -12), (-16, 6), (2, 6), (-8, 20), (14, 14)))
    cloth = inked("M-6 -33 Q8 -8 30 14 Q14 32 0 27 Q-10 38 -31 14 Q-16 -8 -6 -33Z", WHITE)
    return cloth + spots + inked("M23 -30 Q35 -12 23 -10 Q11 -12 23 -30Z", "#7fd4ff")


def _camera() -> str:
    ears = both_sides(inked("M6 -28 L15 -38 L19 -26Z", PINK))
    phone = ears + block(-19, -30, 38, 64, PINK, 8) + dot(-6, -16, 8, "#3a3450", INK, 3) + dot(-8, -18, 2.5, WHITE)
    return place(phone, -4, 2, 0.95, -10) + sparkle(21, -16, 1.5)


def _gum() -> str:
    shine = line("M-18 -8 Q-16 -20 -4 -23", WHITE, 5)
    lips = inked("M-22 24 Q-10 12 0 17 Q10 12 22 24 Q0 44 -22 24Z", RED)
    return lips + dot(0, -5, 28, PINK, INK, PEN) + shine


def _hoodie() -> str:
    ears = both_sides(inked("M8 -22 L26 -35 L29 -8Z", GRASS) + path("M17 -21 L24 -27 L25 -16Z", PINK))
    hood = inked("M0 -25 Q32 -25 32 8 Q32 32 0 32 Q-32 32 -32 8 Q-32 -25 0 -25Z", GRASS)
    return ears + hood + oval(0, 7, 20, 17, INK) + both_sides(oval(8, 6, 4.5, 3, WHITE))


def _rabbit() -> str:
    ears = both_sides(place(oval(0, 0, 8, 20, WHITE, INK, PEN) + oval(0, 0, 3, 12, PINK), 12, -18, 1, 10))
    face = oval(0, 14, 24, 20, WHITE, INK, PEN) + both_sides(dot(9, 10, 3, INK)) + path("M-4 17 H4 L0 22Z", "#ff5f96")
    return ears + face + line("M-6 26 Q0 28 0 22 Q0 28 6 26", INK, 2)


def _wand() -> str:
    stick = block(-5, -32, 10, 68, "#3a3450", 3) + block(-5, -32, 10, 16, WHITE, 3)
    return place(stick, -4, 4, 1, 42) + sparkle(24, 6, 1.1) + sparkle(-6, -24, 1.3) + sparkle(27, -25, 0.8)


def _top_hat() -> str:
    card = place(block(-6, -9, 13, 18, WHITE, 2) + dot(0.5, 0, 3, RED), 11, -2, 1, 12)
    hat = inked("M-19 22 L-24 -29 Q0 -35 24 -29 L19 22Z", VIOLET)
    return oval(0, 22, 35, 9, VIOLET, INK, PEN) + hat + card + inked("M-20 8 H20 L19 21 Q0 25 -19 21Z", RED)


def _megaphone() -> str:
    horn = (
        block(-20, 6, 10, 22, WHITE)
        + inked("M-32 -8 L14 -27 V23 L-32 8Z", "#ff5fa8")
        + oval(14, -2, 7, 25, WHITE, INK, PEN)
    )
    return horn + line("M27 -14 l7 -5 M28 -2 h9 M27 10 l7 5", WHITE, 4)


def _shades() -> str:
    lens = path("M3 -10 H35 Q36 16 19 16 Q3 16 3 -10Z", "#3a3450", INK, 9) + path(
        "M3 -10 H35 Q36 16 19 16 Q3 16 3 -10Z", "none", WHITE, 4
    )
    return both_sides(lens) + line("M-26 4 l8 -8 M12 4 l8 -8", PINK, 3) + line("M-4 -9 H4", WHITE, 4)


def _cocktail() -> str:
    glass = cord("M-2 10 V30 M-16 31 H12", GLASS, 3) + inked("M-30 -16 H26 L-2 14Z", "#ff9a3a")
    return (
        line("M4 -8 L17 -28", INK, 3)
        + glass
        + place(inked("M-16 4 Q0 -16 16 4Z", TEAL), 17, -28, 1, 28)
        + dot(-12, -18, 6, RED, INK, 3)
    )


def _earrings() -> str:
    return both_sides(dot(18, 8, 14, "none", INK, 11) + dot(18, 8, 14, "none", GOLD, 5) + dot(18, -15, 7, PINK, INK, 3))


def _crown() -> str:
    points = inked("M-28 23 L-34 -15 L-15 0 L0 -24 L15 0 L34 -15 L28 23Z", GOLD) + line("M-28 15 H28", INK, 3)
    return points + both_sides(dot(33, -17, 5, GOLD, INK, 3)) + dot(0, -26, 5.5, GOLD, INK, 3) + dot(0, 4, 5, RED)


def _nail_file() -> str:
    teeth = line("M-4 -22 l8 4 M-4 -14 l8 4 M-4 -6 l8 4 M-4 2 l8 4", "#7a809a", 2)
    file = inked("M-7 12 V-24 L0 -39 L7 -24 V12Z", "#dfe4f2") + teeth + block(-8, 12, 16, 26, VIOLET, 6)
    return place(file, 0, 0, 1, 40) + sparkle(-16, -18, 1.2)


def _sceptre() -> str:
    head = dot(0, -16, 13, RED, INK, PEN) + block(-11, -5, 22, 7, GOLD, 3) + cord("M0 -30 v-6 M-4 -34 h8", GOLD, 2)
    return place(cord("M0 0 V35", GOLD, 5) + head + dot(-4, -20, 3, WHITE), 0, 0, 1, 32)


TROPHY_DRAWINGS = {
    "glasses": _glasses,
    "red_pen": _red_pen,
    "pearls": _pearls,
    "teacup": _teacup,
    "mug": _mug,
    "darts": _darts,
    "beanie": _beanie,
    "olive": _olive,
    "flower": _flower,
    "black_book": _black_book,
    "jumper": _jumper,
    "lost_bag": _lost_bag,
    "hanky": _hanky,
    "camera": _camera,
    "gum": _gum,
    "hoodie": _hoodie,
    "rabbit": _rabbit,
    "wand": _wand,
    "top_hat": _top_hat,
    "megaphone": _megaphone,
    "shades": _shades,
    "cocktail": _cocktail,
    "earrings": _earrings,
    "crown": _crown,
    "nail_file": _nail_file,
    "sceptre": _sceptre,
}
