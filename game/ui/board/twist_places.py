"""Where each twist's badge lies, and the cards that a twist has turned face up."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.twists.twist import Twist
from game.engine.views import View
from game.ui.art.canvas import Canvas, anchored
from game.ui.art.card_pictures import chip_picture
from game.ui.board.layout import TWIST_BADGE, Layout

_PITCH = TWIST_BADGE + 3
# From the first badge to the last. Those that do not fit overlap.
_LONGEST_ROW = 180
_ON_A_PLATE = 3 * TWIST_BADGE  # four just touch, and stay clear of the jokers
_BESIDE_A_FIGURE = 190  # in its own units
_CHIP = (36, 24)
_CHIPS_IN_A_ROW = 4


def badge_places(layout: Layout, twists: Sequence[Twist]) -> dict[Twist, Vector2]:
    """House twists hang under the toolbar. Trophies stand beside their holder, or over the plate of somebody alone."""
    places: dict[Twist, Vector2] = {}
    for holder in {twist.holder for twist in twists}:
        own = [twist for twist in twists if twist.holder == holder]
        (first, step) = _row_of(layout, holder)
        squeeze = min(
            1.0, (_LONGEST_ROW if step.y or holder is None else _ON_A_PLATE) / (_PITCH * max(1, len(own) - 1))
        )
        places |= {twist: first + step * index * squeeze for index, twist in enumerate(own)}
    return {twist: places[twist] for twist in twists}


def _row_of(layout: Layout, holder: int | None) -> tuple[Vector2, Vector2]:
    half = TWIST_BADGE / 2
    if holder is None:
        return Vector2(layout.toolbar.bottomleft) + Vector2(half, half + 8), Vector2(_PITCH, 0)
    place = layout.seats[holder]
    if not place.spot:
        return Vector2(place.plate.left + half, place.plate.top - half - 6), Vector2(_PITCH, 0)
    (x, y) = place.spot.anchor
    gaps = [abs(other.spot.anchor[0] - x) for other in layout.seats if other.spot and other is not place]
    aside = min(_BESIDE_A_FIGURE * place.spot.scale, *(gap / 2 - half + 4 for gap in gaps), x - half - 4)
    return Vector2(x - aside, min(y, place.plate.top - layout.tabs) - half - 4), Vector2(0, -_PITCH)


def draw_face_up_cards(canvas: Canvas, layout: Layout, view: View) -> None:
    """As chips, as near to each plate as there is room."""
    for place, cards in zip(layout.seats, view.face_up, strict=False):
        if not cards:
            continue
        rows = -(-len(cards) // _CHIPS_IN_A_ROW)
        size = (_CHIP[0] * min(len(cards), _CHIPS_IN_A_ROW), _CHIP[1] * rows)
        below = anchored(place.plate.move(0, 3).midbottom, size, "midtop")
        room: FRect = canvas.free_place(below if place.spot else below.move_to(midleft=place.plate.move(8, 0).midright))
        canvas.keep_clear(room)
        for index, card in enumerate(cards):
            (down, across) = divmod(index, _CHIPS_IN_A_ROW)
            at = Vector2(room.topleft) + Vector2(across * _CHIP[0], down * _CHIP[1])
            canvas.put(chip_picture(card, canvas.px(_CHIP[1] - 1), canvas.card_style), at, "topleft")
