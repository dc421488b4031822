"""The guests' outfits, each with a colour of its own. They are drawn for a shoulder of 96 and a neck of 26."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.art.theme import CREAM, GOLD, INK, RED, mix
from game.ui.figures.guests import drinks
from game.ui.figures.likeness import Outfit
from game.ui.figures.pen_marks import Art, brush, cord, dot, line, moved, oval, paired, patch, puffs, solid, symmetrical

SHOULDER = 96

_DENIM = "#3e5a9c"
_WHITE = "#f6f4f8"
_NAVY = "#2c4a9c"
_STEEL = "#d0d4e4"
# Where a print is repeated on the chest.
_PRINT = ((-52, 176), (50, 182), (-18, 212), (26, 232), (-62, 246), (66, 268), (-20, 282), (24, 318), (-58, 330))


class Costume(NamedTuple):
    draw: Callable[[str], Outfit]  # takes `colour`
    colour: str
    hat: str
    trim: str  # of hats and hair bands
    backdrop: str  # of the portrait
    prop: Callable[[], Art]


def _collar(colour: str) -> Art:
    return paired(solid("M0 152 L27 112 L48 126 L34 170Z", colour, 0, 4))


def _crew_neck(colour: str) -> Art:
    return symmetrical("M0 142 Q20 142 28 118 L42 123 Q34 160 0 160", colour, 0, 4)


def _buttons(x: float, colour: str, top: int = 190) -> Art:
    return [mark for y in range(top, 380, 44) for mark in dot(x, y, 5.5, colour, 2.6)]


def _printed(motif: Art) -> Art:
    return [mark for x, y in _PRINT for mark in moved(motif, x, y, 1, x * 3)]


def _stripe(y: float, colour: str, width: float, reach: float = 88) -> Art:
    return line(f"M{-reach} {y} Q-44 {y + 7} 0 {y + 7} Q44 {y + 7} {reach} {y}", colour, width)


def _check_shirt(colour: str) -> Outfit:
    check = "#3a142850"
    front = paired(line("M30 150 L30 424 M66 150 L68 424", check, 15))
    for y in range(186, 400, 44):
        front += _stripe(y, check, 15, 84)
    front += line("M0 150 L0 430") + _buttons(10, CREAM) + _collar(mix(colour, CREAM, 0.15))
    motif = patch("M-10 -10 L10 -10 L10 10 L-10 10Z", check)
    return Outfit(colour, colour, "#6a4a3a", _DENIM, "#8c5a34", front, motif=motif, bare_forearms=True)


def _dungarees(colour: str) -> Outfit:
    bib = symmetrical("M0 196 L52 196 Q54 270 90 290 L92 430 L0 430", _DENIM, 9, 4)
    straps = paired(solid("M42 126 L62 132 L52 208 L32 208Z", _DENIM, 0, 4) + dot(41, 210, 8, GOLD, 3))
    pocket = line("M-24 232 L0 232 L24 232 L22 264 Q0 278 -22 264Z", "#a8c0f0", 3)
    front = _crew_neck(mix(colour, CREAM, 0.4)) + bib + straps + pocket
    return Outfit(colour, colour, "#5ac8a0", _DENIM, RED, front, bare_forearms=True)


def _raincoat(colour: str) -> Outfit:
    hood = symmetrical("M0 90 Q60 80 82 112 Q90 136 60 150 L0 150", mix(colour, "#c06a10", 0.4), 0)
    front = line("M0 160 L0 430") + paired(solid("M0 172 Q8 138 28 112 Q62 108 70 132 Q48 168 0 172Z", colour, 7, 4.5))
    for y in (206, 256, 306):
        front += line(f"M-22 {y} L22 {y}", INK, 3) + oval(9, y, 5.5, 13, "#a8683a", 3)
    return Outfit(colour, colour, _NAVY, "#3a4470", "#3a9a6a", front, back=hood)


def _football_shirt(colour: str) -> Outfit:
    front = paired(patch("M16 150 L42 128 L44 280 L44 428 L16 428 L16 280Z", _WHITE))
    front += symmetrical("M0 150 L27 116 L42 124 L0 174", mix(colour, INK, 0.4), 0, 4)
    front += solid("M36 184 L64 184 Q66 212 50 220 Q34 212 36 184Z", GOLD, 0, 3) + dot(50, 199, 5, RED)
    return Outfit(colour, colour, _WHITE, _WHITE, INK, front, bare_forearms=True)


def _island_shirt(colour: str) -> Outfit:
    petals = puffs([(0, -8), (8, -2), (5, 7), (-5, 7), (-8, -2), (0, -8)], 1)
    flower = patch("M4 4 Q22 2 22 18 Q6 22 4 4Z", "#0e6a60") + patch(petals, "#fff0e0") + dot(0, 0, 4, "#ff7a6a")
    lapels = paired(solid("M0 186 L27 114 L58 130 L54 162 L36 156Z", mix(colour, CREAM, 0.3), 0, 4))
    front = (
        _printed(flower) + symmetrical("M0 142 Q18 142 27 120 L0 190", CREAM, 0, 3.5) + line("M0 186 L0 430") + lapels
    )
    return Outfit(colour, colour, GOLD, "#d8c090", "#a8683a", front, motif=flower, bare_forearms=True)


def _denim_jacket(colour: str) -> Outfit:
    seam = mix(colour, _NAVY, 0.6)
    front = symmetrical("M0 142 Q20 142 28 120 L26 280 L30 430 L0 430", "#ff8a70", 0, 4)
    front += paired(solid("M40 204 L76 204 L74 226 L58 234 L42 226Z", colour, 0, 3.2) + dot(58, 220, 4, GOLD, 2))
    front += paired(line("M50 240 L52 420", seam, 3) + solid("M27 110 L62 126 L56 176 L24 152Z", CREAM, 6, 4))
    return Outfit(colour, colour, CREAM, "#3a3a5c", _WHITE, front + dot(-58, 256, 9, "#ffe25a", 3))


def _tracksuit(colour: str) -> Outfit:
    chevron = "M-84 178 L0 214 L84 178"
    front = line(chevron, _WHITE, 15) + moved(line(chevron, "#ff6a5a", 9), 0, 18)
    front += paired(solid("M0 156 L26 108 L42 112 L46 140Z", _WHITE, 0, 4)) + cord("M0 158 L0 428", _STEEL, 2)
    return Outfit(colour, colour, _WHITE, colour, _WHITE, front + oval(0, 176, 6, 11, _STEEL, 3))


def _suit(colour: str) -> Outfit:
    front = symmetrical("M0 140 L30 118 L38 126 L24 230 L0 290", _WHITE, 0, 4)
    front += symmetrical("M0 160 L7 162 L15 240 L0 268", "#f0645c", 0, 3.5)
    front += symmetrical("M0 144 L12 148 L7 166 L0 166", "#f0645c", 0, 3.5)
    front += paired(solid("M0 144 L26 112 L38 124 L24 162Z", _WHITE, 0, 3.5))
    front += paired(
        solid("M38 122 L60 132 L66 170 L52 178 L62 194 L0 296 Q32 210 38 122Z", mix(colour, CREAM, 0.16), 0, 4)
    )
    front += line("M0 296 L0 430") + dot(11, 318, 5.5, GOLD, 2.6) + solid("M54 226 L64 208 L76 226Z", "#f0645c", 0, 3)
    return Outfit(colour, colour, _WHITE, colour, "#6a3a2a", front)


def _star_jumper(colour: str) -> Outfit:
    star = patch("M0 -14 L4 -5 L13 -4 L6 3 L8 12 L0 7 L-8 12 L-6 3 L-13 -4 L-4 -5Z", "#ffe08a")
    rib = mix(colour, INK, 0.25)
    return Outfit(colour, colour, rib, "#3a3460", GOLD, _printed(star) + _crew_neck(rib), motif=star)


def _polka_dots(colour: str) -> Outfit:
    spot = dot(0, 0, 8, CREAM)
    collar = paired(solid("M0 144 Q20 140 28 116 Q62 122 54 152 Q40 178 14 168 Q2 160 0 144Z", CREAM, 0, 4))
    front = _printed(spot) + collar + dot(0, 186, 5.5, RED, 2.6)
    return Outfit(colour, colour, CREAM, "#5a3a70", RED, front, motif=spot)


def _sailors_stripes(colour: str) -> Outfit:
    front = _stripe(158, _NAVY, 11, 74)
    for y in range(188, 420, 30):
        front += _stripe(y, _NAVY, 11)
    scarf = solid("M8 152 Q40 160 46 194 Q16 188 8 152Z M8 152 Q-10 172 -2 200 Q18 182 8 152Z", RED, 0, 3.5)
    scarf += symmetrical("M0 138 Q20 138 28 116 L40 124 Q32 158 0 158", RED, 0, 4) + dot(8, 153, 9, RED, 3.5)
    return Outfit(colour, colour, _NAVY, _NAVY, "#a8683a", front + scarf)


def _leather_jacket(colour: str) -> Outfit:
    front = symmetrical("M0 142 Q20 142 28 120 L34 200 L0 290", _WHITE, 0, 4)
    front += patch("M4 168 L-12 198 L-2 198 L-6 224 L12 190 L2 190Z", RED)
    lapel = solid("M28 112 L64 126 L62 156 L48 162 L74 192 L0 296 Q30 210 28 112Z", mix(colour, CREAM, 0.14), 0, 4)
    front += paired(lapel + dot(52, 138, 4, _STEEL, 2) + dot(56, 192, 4, _STEEL, 2)) + cord("M0 296 L0 428", _STEEL, 2)
    return Outfit(colour, colour, _STEEL, _DENIM, INK, front + brush("M50 262 L74 246", _STEEL, 5))


# In the order of the names in assets/text/looks.toml.
COSTUMES = (
    Costume(_check_shirt, "#dc4440", "#dc4440", CREAM, "#ff9c94", drinks.juice_carton),
    Costume(_dungarees, "#f58a30", "#f58a30", _DENIM, "#ffbe80", drinks.jam_jar),
    Costume(_raincoat, "#fad232", "#fad232", _NAVY, "#fff09a", drinks.flask),
    Costume(_football_shirt, "#3aa040", "#3aa040", _WHITE, "#a4e088", drinks.sports_bottle),
    Costume(_island_shirt, "#1cb8a8", "#1cb8a8", "#ff8a70", "#84e8d8", drinks.coconut),
    Costume(_denim_jacket, "#84c0ee", "#84c0ee", "#ff8a70", "#c4e8ff", drinks.coffee_to_go),
    Costume(_tracksuit, "#2c6af0", "#2c6af0", _WHITE, "#88b4ff", drinks.can),
    Costume(_suit, "#3a5094", "#5068b4", "#f0645c", "#98a0d8", drinks.glass_of_tea),
    Costume(_star_jumper, "#9444d0", "#a458dc", "#ffe08a", "#d8acf8", drinks.bubble_tea),
    Costume(_polka_dots, "#f878b0", "#f878b0", CREAM, "#ffc4e0", drinks.milkshake),
    Costume(_sailors_stripes, _WHITE, _WHITE, RED, "#e4e0d8", drinks.tin_mug),
    Costume(_leather_jacket, "#4c4860", "#747088", RED, "#a8a4b4", drinks.cola),
)
