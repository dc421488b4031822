"""The jack, queen and king: half a figure, 50 units wide, standing on (0, 0) with its head up."""

from game.engine.cards import Rank, Suit
from game.ui.art import emblems
from game.ui.art.svg import both_sides, dot, line, oval, path, place, rect
from game.ui.art.theme import CREAM, GOLD, INK, RED

# The colours of skin, hair and trim for each suit.
_COLOURS_BY_SUIT = {
    Suit.CLUBS: ("#a8683f", "#2a1c22", "#2f9e78"),
    Suit.DIAMONDS: ("#f7cfae", "#d9772b", "#f08a3c"),
    Suit.SPADES: ("#e9b88c", "#8e93ad", "#5477d8"),
    Suit.HEARTS: ("#d99a68", "#5a2e22", "#f48fa0"),
}


def court(rank: Rank, suit: Suit, ink: str) -> str:
    skin, hair, trim = _COLOURS_BY_SUIT[suit]
    robe = path("M-24.6 0 V-7 Q-22 -18 -8 -19 H8 Q22 -18 24.6 -7 V0Z", ink)
    robe += path("M-11 -19 L-6 0 H6 L11 -19Z", trim) + both_sides(line("M11 -18 L6.5 -1", GOLD, 1.8))
    robe += rect(-24.6, -1.2, 49.2, 1.3, GOLD) + place(emblems.suit(suit, CREAM), -16.5, -7.5, 0.08)
    head = rect(-3.5, -23, 7, 7, skin, 3) + oval(0, -31, 10, 11.5, skin)
    # Every court figure looks sideways.
    eyes = "".join(oval(x, -32.5, 2.7, 2, "#ffffff") + dot(x + 1.1, -32.4, 1.4, INK) for x in (-4.3, 4.3))
    eyes += line("M-7 -36 L-2 -35.4 M2 -36 Q5 -38.5 7.5 -36.4", INK, 1)
    if rank is Rank.KING:
        behind = oval(0, -30, 13.5, 11, hair) + line("M19 -4 V-40", "#8d96b8", 2.6) + line("M15 -13 H23", GOLD, 2.2)
        beard = path("M-10 -30 Q-11 -15 0 -10 Q11 -15 10 -30 Q6 -26 0 -28 Q-6 -26 -10 -30Z", hair)
        front = beard + line("M-3 -23.5 Q0 -22 3 -24", CREAM, 1.2) + place(emblems.crown(), 0, -46.5, 0.27)
    elif rank is Rank.QUEEN:
        behind = path("M0 -45 Q-15 -45 -14 -28 Q-19 -17 -10 -16 H10 Q19 -17 14 -28 Q15 -45 0 -45Z", hair)
        lips = path("M-3.2 -25 Q0 -26.6 3.2 -25.4 Q0 -21.6 -3.2 -25Z", RED)
        fringe = path("M-11 -32 Q-12 -44 0 -44 Q12 -44 11 -32 Q8 -40 0 -40.5 Q-8 -40 -11 -32Z", hair)
        flower = line("M19 -6 V-22", "#2f9e78", 1.2) + dot(19, -25, 4, trim) + dot(19, -25, 1.7, GOLD)
        front = lips + fringe + flower + place(emblems.crown(GOLD, trim), 0, -47.5, 0.19)
        front += "".join(dot(x, -15 - abs(x) * 0.45, 1.3, CREAM) for x in (-6, -3, 0, 3, 6))
    else:
        behind = rect(-13, -40, 26, 17, hair, 5)
        cap = path("M-15 -38 Q-17 -49 0 -49 Q16 -49 14 -40 Q0 -43 -15 -38Z", ink) + line(
            "M-12 -39 Q0 -43 12 -40", GOLD, 2
        )
        feather = path("M6 -44 Q9 -57 22 -55 Q19 -45 6 -44Z", trim)
        front = cap + feather + line("M-3 -25 Q1 -23 4.5 -26.5", INK, 1.1) + oval(0, -18, 10, 2.6, CREAM)
    return behind + robe + head + eyes + front
