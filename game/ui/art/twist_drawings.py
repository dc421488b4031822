"""A drawing of each house twist and of each of Tod's cheats, centred on (0, 0) and about 76 units across."""

from game.ui.art import emblems
from game.ui.art.svg import both_sides, dot, line, oval, path, place
from game.ui.art.theme import CREAM, GOLD, INK, RED, VIOLET
from game.ui.art.trophy_drawings import BLUE, GLASS, GRASS, PEN, WHITE, WOOD, block, cord, inked, sparkle

_SKIN = "#f4c39c"


def _card(x: float, y: float, angle: float = 0, face_up: bool = False, scale: float = 1) -> str:
    middle = place(emblems.heart(RED), 0, 0, 0.17) if face_up else dot(0, 0, 5, GOLD)
    return place(block(-13, -18, 26, 36, WHITE if face_up else RED) + middle, x, y, scale, angle)


def _eye(x: float, y: float, scale: float = 1) -> str:
    return place(
        inked("M-22 0 Q0 -22 22 0 Q0 22 -22 0Z", WHITE) + dot(3, 0, 8, BLUE, INK, 2) + dot(3, 0, 3.5, INK), x, y, scale
    )


def _arrow(colour: str) -> str:
    return inked("M-26 -7 H4 V-17 L28 0 L4 17 V7 H-26Z", colour)


def _glass_pile() -> str:
    panes = (place(block(-15, -21, 30, 42, f"{GLASS}b0"), x, y, 1, turn) for x, y, turn in ((-14, 4, -22), (14, 4, 22)))
    return "".join(panes) + _card(0, -2, face_up=True, scale=1.15) + sparkle(24, -26)


def _loser_leads() -> str:
    face = dot(0, -13, 19, GOLD, INK, PEN) + both_sides(dot(7, -18, 2.6, INK)) + line("M-8 -3 Q0 -12 8 -3", INK, 3)
    return face + place(_arrow(CREAM), 0, 21, 0.9)


def _winner_leads() -> str:
    return place(emblems.star(GOLD), 0, -13, 0.5) + place(_arrow(CREAM), 0, 21, 0.9)


def _bonfire() -> str:
    flame = inked("M0 -36 Q6 -18 14 -14 L19 -23 Q38 16 0 24 Q-36 18 -20 -14 L-13 -8 Q-12 -26 0 -36Z", "#ff7a2a")
    return cord("M-26 31 L26 21 M26 31 L-26 21", WOOD, 5) + flame + path("M0 -8 Q20 14 0 20 Q-18 14 0 -8Z", GOLD)


def _marked_cards() -> str:
    return (
        _card(-17, 6, -18)
        + _card(17, 6, 18)
        + _card(0, -6, face_up=True, scale=1.2)
        + cord("M14 -34 l12 12 m0 -12 l-12 12", GOLD, 3)
    )


def _pillory() -> str:
    head = dot(0, -8, 14, _SKIN, INK, PEN) + both_sides(dot(5, -11, 2, INK)) + line("M-5 0 Q0 -5 5 0", INK, 2.5)
    stocks = block(-6, 0, 12, 36, WOOD) + block(-36, -22, 72, 30, WOOD) + line("M-35 -7 H35", INK, 2.5)
    return stocks + head + both_sides(dot(26, -7, 6, _SKIN, INK, 3))


def _butter_fingers() -> str:
    butter = oval(-4, 24, 30, 8, WHITE, INK, PEN) + block(-22, 6, 36, 18, "#ffe27a")
    return butter + _card(10, -14, 38, face_up=True) + line("M-18 -24 q-6 6 -5 14 M-27 -22 q-4 5 -4 10", WHITE, 3)


def _nosy_neighbour() -> str:
    fence = "".join(inked(f"M{x} 32 V8 l8 -8 l8 8 V32Z", WOOD) for x in (-32, -16, 0, 16))
    eyes = both_sides(oval(9, -11, 7, 8, WHITE, INK, 2.5)) + dot(-6, -10, 3, INK) + dot(12, -10, 3, INK)
    return dot(0, -8, 24, _SKIN, INK, PEN) + eyes + fence


def _one_on_one() -> str:
    return both_sides(place(cord("M0 30 V-32", "#dfe4f2", 4) + cord("M-9 17 H9", GOLD, 3), 0, 0, 1, 42)) + sparkle(
        0, -24
    )


def _hot_potato() -> str:
    potato = inked("M-28 14 Q-32 -8 -6 -10 Q28 -14 30 10 Q30 32 0 30 Q-24 31 -28 14Z", "#d9a05a")
    return (
        potato
        + line("M-14 8 h3 M8 2 h3 M4 18 h3", INK, 3)
        + line("M-14 -18 q-6 -7 0 -14 M0 -20 q-6 -7 0 -14 M14 -19 q-6 -7 0 -14", WHITE, 4)
    )


def _bragging_rights() -> str:
    tails = both_sides(inked("M2 6 L8 36 L15 28 L25 32 L16 2Z", BLUE))
    return (
        tails
        + dot(0, -9, 24, BLUE, INK, PEN)
        + dot(0, -9, 16, CREAM, INK, 2.5)
        + place(emblems.star(GOLD), 0, -9, 0.27)
    )


def _free_shot() -> str:
    glass = inked("M-20 -14 H20 L15 30 H-15Z", GLASS) + path("M-16.5 0 H16.5 L14 22 H-14Z", "#e8962e")
    return glass + oval(0, -27, 19, 6, "none", INK, 9) + oval(0, -27, 19, 6, "none", GOLD, 4)


def _backfire() -> str:
    boomerang = inked(
        "M-31 20 Q-16 -30 4 -29 Q20 -26 33 18 Q27 28 20 18 Q8 -6 2 -8 Q-8 -4 -19 23 Q-29 30 -31 20Z", GOLD
    )
    return boomerang + line("M-23 0 l10 5 M25 -3 l-10 6", RED, 4) + line("M-8 26 Q2 32 11 24", WHITE, 3.5)


def _mirror() -> str:
    return (
        cord("M0 16 V35", GOLD, 5)
        + oval(0, -9, 23, 27, GOLD, INK, PEN)
        + oval(0, -9, 17, 21, GLASS, INK, 2)
        + _eye(0, -9, 0.62)
    )


def _trapdoor() -> str:
    return (
        inked("M-26 6 H26 L34 28 H-34Z", "#0a0718")
        + _card(4, 4, 24, scale=0.9)
        + inked("M-34 28 L-26 6 L-22 -30 L-34 -14Z", WOOD)
        + block(-35, 25, 70, 8, WOOD, 2)
    )


def _treason() -> str:
    axe = cord("M0 -32 V35", WOOD, 5) + inked("M2 -24 Q16 -22 24 -32 Q38 -12 24 6 Q16 -6 2 -6Z", "#dfe4f2")
    return place(axe, -4, 0, 1, -20)


def _tribute() -> str:
    sack = inked("M-9 -14 L-17 -30 H17 L9 -14 Q34 4 27 22 Q22 33 0 33 Q-22 33 -27 22 Q-34 4 -9 -14Z", GRASS)
    return sack + cord("M-11 -14 H11", GOLD, 3) + place(emblems.crown(), 0, 11, 0.34)


def _throne() -> str:
    back = inked("M-20 12 V-22 L-10 -25 L0 -36 L10 -25 L20 -22 V12Z", GOLD) + block(-12, -18, 24, 30, VIOLET)
    return back + both_sides(block(19, -2, 10, 34, GOLD)) + block(-20, 10, 40, 12, VIOLET)


TWIST_DRAWINGS = {
    "glass_pile": _glass_pile,
    "loser_leads": _loser_leads,
    "winner_leads": _winner_leads,
    "bonfire": _bonfire,
    "marked_cards": _marked_cards,
    "pillory": _pillory,
    "butter_fingers": _butter_fingers,
    "nosy_neighbour": _nosy_neighbour,
    "one_on_one": _one_on_one,
    "hot_potato": _hot_potato,
    "bragging_rights": _bragging_rights,
    "free_shot": _free_shot,
    "backfire": _backfire,
    "mirror": _mirror,
    "trapdoor": _trapdoor,
    "treason": _treason,
    "tribute": _tribute,
    "throne": _throne,
}
