"""Small shapes, centred on (0, 0) and about 100 units across."""

from game.engine.cards import Suit
from game.ui.art.svg import both_sides, dot, line, oval, path, rect
from game.ui.art.theme import CREAM, GOLD, INK, RED

_STEM = "M-3 14 Q-4 40 -19 50 H19 Q4 40 3 14Z"
_SUITS = {
    Suit.HEARTS: "M0 48 C-18 28 -48 10 -48 -17 C-48 -48 -10 -54 0 -24 C10 -54 48 -48 48 -17 C48 10 18 28 0 48Z",
    Suit.DIAMONDS: "M0 -50 Q17 -22 40 0 Q17 22 0 50 Q-17 22 -40 0 Q-17 -22 0 -50Z",
    Suit.SPADES: "M0 -50 C16 -28 46 -14 46 11 C46 38 12 42 0 18 C-12 42 -46 38 -46 11 C-46 -14 -16 -28 0 -50Z",
}


def suit(which: Suit, colour: str) -> str:
    if which is Suit.CLUBS:
        leaves = dot(0, -25, 23, colour) + both_sides(dot(25, 11, 23, colour)) + dot(0, 2, 12, colour)
        return leaves + path(_STEM, colour)
    return path(_SUITS[which], colour) + (path(_STEM, colour) if which is Suit.SPADES else "")


def heart(colour: str) -> str:
    return suit(Suit.HEARTS, colour)


def crown(colour: str = GOLD, jewel: str = RED) -> str:
    points = path("M-38 26 L-46 -20 L-21 0 L0 -32 L21 0 L46 -20 L38 26Z", colour, colour, 5)
    tips = both_sides(dot(46, -23, 7, colour)) + dot(0, -35, 7.5, colour)
    return points + tips + rect(-40, 19, 80, 11, "#00000022", 4) + dot(0, 7, 6.5, jewel)


def jester(left: str, right: str) -> str:
    hat = path("M-22 -4 Q-30 -26 -46 -14 Q-40 -46 -8 -24 L0 -4Z", left)
    hat += path("M22 -4 Q30 -26 46 -14 Q40 -46 8 -24 L0 -4Z", right)
    hat += path("M-15 -4 Q-14 -36 2 -52 Q14 -30 15 -4Z", GOLD)
    bells = both_sides(dot(46, -10, 6, GOLD)) + dot(2, -53, 6, RED)
    ruff = path("M-30 36 L-34 56 L-16 48 L0 64 L16 48 L34 56 L30 36Z", GOLD)
    face = oval(0, 17, 25, 28, "#fff9ee", INK, 1.5) + rect(-26, -9, 52, 11, GOLD, 5)
    eyes = both_sides(line("M6 14 Q11 8 16 14", INK, 3))
    grin = path("M-15 24 Q0 28 15 24 Q11 39 0 39 Q-11 39 -15 24Z", RED) + path("M-12 25 Q0 29 12 25 V29 H-12Z", CREAM)
    return ruff + hat + face + bells + eyes + grin + dot(0, 20, 3.5, RED)


def chevron(colour: str, direction: int) -> str:
    return line(f"M{-14 * direction} -30 L{16 * direction} 0 L{-14 * direction} 30", colour, 15)


def star(fill: str, ink: str | None = INK) -> str:
    return path("M0 -45 L14 -17 L45 -12 L22 10 L28 41 L0 26 L-28 41 L-22 10 L-45 -12 L-14 -17Z", fill, ink or fill, 8)
