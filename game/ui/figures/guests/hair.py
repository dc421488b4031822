"""The guests' hair styles. Each is drawn in the face's hair colour, and has a form that fits under a hat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.art.theme import INK, mix
from game.ui.figures.guests.faces import strand_colour
from game.ui.figures.pen_marks import (
    Art,
    Mark,
    brush,
    cord,
    corners,
    dot,
    line,
    moved,
    oval,
    paired,
    patch,
    puffs,
    solid,
    spin,
    symmetrical,
)

# Under a hat, hair is pressed into this ellipse, fully above the first height and not at all below the second.
_CROWN_CENTRE = -10j
_CROWN_RADII = (92, 104)
_PRESSED = (-72, -30)


class Styling(NamedTuple):
    colour: str
    skin: str
    tie: str  # the colour of bands and beads
    under_a_hat: bool

    @property
    def dark(self) -> str:
        return mix(self.colour, INK, 0.24)

    def strands(self, steps: str, width: float = 5) -> Art:
        return brush(steps, strand_colour(self.colour), width)


class Hair(NamedTuple):
    front: Sequence[Mark] = ()
    back: Sequence[Mark] = ()
    top: float = -120  # the y at which something that is worn on the hair rests
    hides_ears: bool = False
    fits_a_hat: bool = False  # its back needs no pressing


def draw_hair(index: int, styling: Styling) -> Hair:
    hair = STYLES[index](styling)
    if not styling.under_a_hat:
        return hair
    return hair._replace(front=_pressed(hair.front), back=hair.back if hair.fits_a_hat else _pressed(hair.back))


def _pressed(art: Sequence[Mark]) -> Art:
    def press(point: complex) -> complex:
        offset = point - _CROWN_CENTRE
        reach = abs(complex(offset.real / _CROWN_RADII[0], offset.imag / _CROWN_RADII[1]))
        share = min(1, max(0, (point.imag - _PRESSED[1]) / (_PRESSED[0] - _PRESSED[1])))
        return point - offset * share * (1 - 1 / reach) if reach > 1 else point

    def pressed(mark: Mark) -> Mark:
        if all(press(point) == point for point in mark.points):
            return mark
        return mark._replace(points=[press(point) for point in corners(mark)], curved=False)

    return [pressed(mark) for mark in art]


def _cloud(x: float, y: float, rx: float, ry: float, count: int, bulge: float) -> str:
    """The path of an ellipse of curls."""
    ways = [spin(90 + 360 * (step % count) / count) for step in range(count + 1)]
    return puffs([(x + way.real * rx, y + way.imag * ry) for way in ways], bulge) + "Z"


def _coils(styling: Styling, places: Sequence[tuple[float, float]]) -> Art:
    coil = line("M-7 3 Q-6 -7 3 -6 Q8 -4 7 2", strand_colour(styling.colour), 3.5)
    return [mark for x, y in places for mark in moved(coil, x, y, 1, x * 0.6)]


def _swept_back(styling: Styling) -> Art:
    """Hair that is drawn back from a centre parting."""
    art = symmetrical(
        "M0 -116 C58 -120 94 -84 90 -22 L84 2 Q74 -18 72 -42 Q28 -52 0 -86",
        styling.colour,
        9,
    )
    return art + paired(styling.strands("M12 -96 Q40 -68 74 -60 M30 -106 Q58 -92 72 -76", 4.5))


def _bald(styling: Styling) -> Hair:
    return Hair(brush("M18 -88 Q42 -84 54 -66", "#ffffff70", 8), top=-106)


def _cropped(styling: Styling) -> Hair:
    cap = "M0 -118 C58 -118 90 -86 88 -26 L84 4 L76 0 L73 -36 Q64 -46 62 -68 Q30 -76 0 -75"
    ticks = styling.strands("M10 -104 L12 -90 M32 -102 L36 -88 M54 -94 L58 -82 M74 -68 L76 -54", 4)
    return Hair(symmetrical(cap, styling.colour, 9) + paired(ticks), top=-118)


def _side_parting(styling: Styling) -> Hair:
    shape = "M-84 4 C-104 -50 -94 -104 -50 -112 C-20 -142 62 -138 88 -92 Q102 -50 84 4 L75 -2 Q75 -40 66 -58"
    shape += " Q0 -50 -44 -84 Q-66 -68 -72 -40 L-75 -2Z"
    strands = styling.strands("M-32 -104 Q16 -122 66 -96 M-24 -90 Q24 -88 72 -72 M-60 -96 Q-80 -76 -82 -46")
    return Hair(solid(shape, styling.colour, 11) + line("M-44 -84 Q-52 -98 -50 -112") + strands, top=-128)


def _quiff(styling: Styling) -> Hair:
    shape = "M-84 4 Q-98 -50 -82 -88 C-86 -138 -34 -164 22 -156 Q66 -150 96 -164 Q108 -126 82 -96 Q98 -50 84 4"
    shape += " L75 -2 Q74 -44 60 -68 Q24 -82 -8 -70 Q-40 -60 -60 -70 Q-74 -44 -75 -2Z"
    strands = "M-58 -86 Q-58 -132 0 -140 M-26 -82 Q-14 -124 72 -138 M14 -88 Q40 -110 78 -114"
    return Hair(solid(shape, styling.colour, 12) + styling.strands(strands, 6), top=-134)


def _afro(styling: Styling) -> Hair:
    cloud = _cloud(0, -6, 130, 80, 16, 0.3) if styling.under_a_hat else _cloud(0, -46, 132, 122, 20, 0.26)
    hairline = "M-85 4 Q-74 -14 -72 -42 Q-58 -74 0 -74 Q58 -74 72 -42 Q74 -14 85 4"
    front = patch(f"{hairline} L92 -8 C96 -146 -96 -146 -92 -8Z", styling.colour) + line(hairline, INK, 4.5)
    places = [(110, -22), (106, 16)]
    if not styling.under_a_hat:
        places += [(104, -72), (70, -120), (24, -140)]
        front += paired(_coils(styling, [(18, -98), (56, -88)]))
    return Hair(front, solid(cloud, styling.colour, 14) + paired(_coils(styling, places)), top=-140, fits_a_hat=True)


def _curls(styling: Styling) -> Hair:
    rim = [(-84, 2), (-100, -36), (-94, -80), (-64, -116), (-20, -134), (28, -132), (70, -112), (96, -76), (100, -34)]
    rim += [(84, 2), (72, -34), (52, -62), (18, -70), (-16, -66), (-50, -64), (-72, -36), (-84, 2)]
    coils = _coils(styling, [(-76, -66), (-48, -94), (-10, -110), (28, -106), (62, -90), (84, -54), (6, -80)])
    return Hair(solid(puffs(rim, 0.42), styling.colour, 10) + coils, top=-134)


def _bob(styling: Styling) -> Hair:
    back = symmetrical("M0 -110 C70 -110 100 -60 102 10 Q106 92 60 94 L0 90", styling.dark, 0)
    shape = "M0 -124 C66 -124 104 -84 106 -14 Q114 60 92 86 Q76 94 62 84 Q78 40 73 -20 L70 -52 Q36 -60 0 -59"
    strands = styling.strands("M16 -106 Q24 -88 22 -68 M44 -102 Q56 -86 54 -66 M88 -46 Q98 10 88 66")
    return Hair(symmetrical(shape, styling.colour, 11) + paired(strands), back, -124, hides_ears=True)


def _long(styling: Styling) -> Hair:
    back = symmetrical("M0 -110 C70 -110 100 -60 100 0 Q124 50 112 90 Q132 140 108 176 L0 176", styling.dark, 0)
    shape = "M0 -116 C56 -134 106 -88 104 -20 Q102 14 110 44 Q116 76 96 108 Q84 130 80 150 Q76 184 46 200"
    shape += " Q56 176 48 152 Q44 120 66 88 Q82 56 75 -2 Q70 -50 38 -62 Q12 -70 0 -90"
    strands = styling.strands("M16 -102 Q72 -100 88 -36 M90 -6 Q102 50 88 88 M74 104 Q60 136 64 168")
    front = symmetrical(shape, styling.colour, 11) + line("M0 -116 L0 -90") + paired(strands)
    return Hair(front, back, -122, hides_ears=True)


def _braids(styling: Styling) -> Hair:
    plait = solid("M60 168 Q38 190 50 212 Q76 198 70 168Z", styling.colour, 0, 4)
    for index, (x, y) in reversed(list(enumerate([(94, 44), (88, 68), (82, 92), (76, 116), (70, 140), (66, 160)]))):
        link = oval(0, 0, 17 - index * 0.7, 19, styling.colour, 4) + line(
            "M-5 -6 Q4 -2 5 8", strand_colour(styling.colour)
        )
        plait += moved(link, x + (3 if index % 2 else -3), y, 1, 32 if index % 2 else -14)
    plait += oval(63, 177, 13, 7, styling.tie, 3.5)
    back = symmetrical("M0 -100 Q92 -100 98 -20 Q108 20 100 44 L0 44", styling.dark, 0)
    return Hair(_swept_back(styling) + line("M0 -116 L0 -86") + paired(plait), back, -118)


def _bun(styling: Styling) -> Hair:
    bun = dot(0, 0, 37, styling.colour, 5, 11) + styling.strands("M-22 6 Q-18 -26 16 -20 M-6 12 Q0 -10 22 -4")
    wisps = paired(solid("M74 -40 Q66 0 76 36 Q72 44 68 48 Q88 40 82 14 Q80 -14 84 -36", styling.colour, 0, 3.5))
    if styling.under_a_hat:
        return Hair(wisps + _swept_back(styling), moved(bun, -78, 66))
    band = oval(10, -120, 28, 11, styling.tie, 4)
    return Hair(wisps + _swept_back(styling), moved(bun, 14, -152) + band, -118)


def _locs(styling: Styling) -> Hair:
    hanging = "M60 -90 Q120 -60 120 30 Q120 70 126 96 M60 -60 Q104 0 102 70 Q100 100 106 124 M60 0 Q86 60 82 128"
    back = oval(0, 20, 92, 96, styling.dark) + paired(_ropes(hanging, styling.dark))
    cap = symmetrical("M0 -114 C56 -114 88 -80 86 -30 L72 -40 Q40 -66 0 -76", styling.dark, 0)
    over = (
        "M8 -116 Q92 -140 106 -40 Q110 0 108 44 M6 -102 Q82 -108 92 -26 Q96 30 92 84 M6 -84 Q62 -84 76 -36 Q80 -14 80 8"
    )
    ridges = "M44 -124 L42 -116 M88 -94 L82 -90 M102 -20 L110 -20 M52 -96 L48 -88 M88 10 L97 10 M54 -70 L49 -64"
    side = _ropes(over, styling.colour) + line(ridges, strand_colour(styling.colour), 3)
    side += oval(93, 62, 11, 8, styling.tie, 3)
    return Hair(cap + paired(side), back, -128, hides_ears=True)


def _ropes(steps: str, colour: str) -> Art:
    """Thick cords, each outlined over the one before."""
    return [mark for one in steps.split("M")[1:] for mark in cord(f"M{one}", colour, 14)]


def _ponytail(styling: Styling) -> Hair:
    tail = solid("M0 0 C0 -56 76 -60 88 6 Q94 50 84 84 Q80 112 94 134 Q40 124 38 70 Q40 30 20 16Z", styling.colour, 11)
    tail += styling.strands("M20 -14 Q62 -40 70 20 M56 10 Q62 50 58 76 Q58 98 68 112")
    if styling.under_a_hat:
        back = moved(tail, 62, 16, 0.8, 6) + moved(oval(0, 0, 10, 19, styling.tie, 4), 92, 40, 1, 30)
    else:
        back = moved(tail, 54, -112) + moved(oval(0, 0, 12, 22, styling.tie, 4), 62, -108, 1, -48)
    shape = "M-84 2 C-104 -70 -66 -120 0 -120 C66 -120 102 -70 84 2 Q74 -20 70 -44 Q48 -56 36 -80 Q-6 -46 -70 -46"
    front = solid(f"{shape} Q-74 -20 -84 2Z", styling.colour, 10)
    return Hair(
        front + styling.strands("M26 -102 Q-14 -68 -64 -62 M4 -108 Q-36 -100 -62 -80 M50 -94 Q62 -70 76 -58"), back
    )


def _shaggy(styling: Styling) -> Hair:
    back = "M0 -100 Q96 -100 98 0 Q100 40 118 58 Q102 66 90 60 Q92 80 102 92 Q70 98 50 80 L0 80"
    shape = "M-86 22 Q-104 4 -102 -26 L-116 -24 Q-102 -46 -100 -66 C-92 -116 -44 -132 -6 -126 Q0 -146 22 -148"
    shape += " Q14 -136 18 -126 C66 -128 98 -100 102 -60 Q104 -42 116 -28 L102 -28 Q104 2 86 22 Q74 -8 70 -48"
    shape += (
        " Q56 -52 46 -70 Q40 -54 24 -48 Q24 -60 18 -70 Q4 -52 -22 -48 Q-14 -60 -14 -70 Q-38 -50 -70 -46 Q-74 -8 -86 22Z"
    )
    strands = styling.strands("M-14 -110 Q-56 -102 -76 -66 M4 -106 Q0 -88 -4 -76 M30 -110 Q68 -98 82 -56")
    return Hair(solid(shape, styling.colour, 11) + strands, symmetrical(back, styling.dark, 0), -128)


def _two_puffs(styling: Styling) -> Hair:
    puff = solid(_cloud(0, 0, 45, 45, 10, 0.34), styling.colour, 10) + _coils(
        styling, [(-14, -18), (18, -12), (10, 18)]
    )
    if styling.under_a_hat:
        return Hair(_swept_back(styling), paired(moved(puff, 100, 44, 0.86)))
    band = moved(oval(0, 0, 26, 9, styling.tie, 4), 64, -98, 1, 42)
    return Hair(_swept_back(styling) + line("M0 -116 L0 -86"), paired(moved(puff, 88, -122) + band), -118)


def _mohawk(styling: Styling) -> Hair:
    shaved = "M0 -102 C54 -102 82 -68 82 -8 L75 -8 L72 -38 Q62 -48 60 -64 Q30 -74 0 -72"
    sides = symmetrical(shaved, mix(styling.skin, styling.colour, 0.45), 0, 0)
    crest = "M0 -58 Q-30 -70 -32 -100 L-50 -134 L-28 -130 L-34 -168 L-10 -150 L4 -190 L18 -150 L42 -166 L34 -128"
    crest += " L54 -130 L33 -98 Q30 -70 0 -58Z"
    strands = styling.strands("M-10 -80 Q-18 -110 -18 -136 M3 -84 L4 -156 M14 -84 Q20 -110 24 -134", 4.5)
    return Hair(sides + solid(crest, styling.colour, 9) + strands, top=-108)


def _receding(styling: Styling) -> Hair:
    side = solid("M62 -76 Q86 -84 92 -62 Q108 -52 98 -34 Q104 -14 86 -2 L77 2 Q78 -44 62 -76Z", styling.colour, 7, 4.5)
    wisps = cord("M-12 -103 Q-16 -124 2 -126 M8 -103 Q12 -118 28 -116", styling.colour, 2)
    shine = brush("M14 -88 Q36 -86 48 -72", "#ffffff70", 8)
    return Hair(paired(side + styling.strands("M80 -62 Q90 -44 86 -20", 4)) + wisps + shine, top=-106)


# In the order of the names in assets/text/looks.toml.
STYLES: tuple[Callable[[Styling], Hair], ...] = (
    _bald,
    _cropped,
    _side_parting,
    _quiff,
    _afro,
    _curls,
    _bob,
    _long,
    _braids,
    _bun,
    _locs,
    _ponytail,
    _shaggy,
    _two_puffs,
    _mohawk,
    _receding,
)
