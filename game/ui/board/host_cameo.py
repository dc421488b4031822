"""Draws Tod and his speech bubble where they cover nothing, when he hosts a table without a seat at it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.table.seats import Seat
from game.ui.art.canvas import Canvas, anchored
from game.ui.art.fonts import Font
from game.ui.art.svg import line, path
from game.ui.art.theme import CREAM, INK
from game.ui.board.host_portrait import draw_host_portrait
from game.ui.board.layout import Layout, hat_of, head_of
from game.ui.figures.figure import Spot

_MARGIN = 6
_SCAN_STEP = 16
TAIL_ROOM = 16
_PADDING = Vector2(30, 14)
_TEXT_SIZES = (32, 29, 26, 23, 20, 18, 16)
_TAIL = path("M24 2 L4 12 L24 22Z", CREAM) + line("M19 4.5 L4 12 L19 19.5", INK, 3.5)
_MIRRORED_TAIL = path("M0 2 L20 12 L0 22Z", CREAM) + line("M5 4.5 L20 12 L5 19.5", INK, 3.5)
# The side of the portrait and the room for the bubble, in order of preference.
_SIZES = (
    (150, (520, 108)),
    (124, (470, 104)),
    (150, (250, 200)),
    (104, (390, 104)),
    (92, (320, 104)),
    (84, (400, 84)),
    (84, (400, 72)),
    (72, (310, 72)),
    (72, (230, 72)),
)
_COMPACT_SIDE = 48
_COMPACT_TEXT = 18
_COMPACT_INDENT = 88
_UNDER_THE_TOOLBAR = 50
_UNDER_A_SHOUT = (190, 215, 240)


class _Place(NamedTuple):
    portrait: FRect
    bubble: FRect  # the most that a bubble may take


class _Surroundings(NamedTuple):
    """What the host keeps clear of."""

    always: list[FRect]
    hats: list[FRect]  # a bubble may cover these, but the portrait may not

    def allow(self, place: _Place, bubble: bool = True) -> bool:
        is_portrait_clear = place.portrait.collidelist(self.always) < 0 and place.portrait.collidelist(self.hats) < 0
        return is_portrait_clear and not (bubble and place.bubble.collidelist(self.always) >= 0)


class HostCameo:
    def __init__(self) -> None:
        self.stays = False  # whether he is shown while he is silent
        self.words = ""
        self.mouth: int | None = None
        self._place: _Place | None = None
        self._placed_among: _Surroundings | None = None

    def place_again(self) -> None:
        """Have him take the best place again in the next frame. Otherwise he moves only if he is covered."""
        self._place = None

    def draw_at_the_table(self, canvas: Canvas, layout: Layout, players: Sequence[Seat]) -> None:
        """Call this after the texts and controls are drawn. During a private look he is shown only while he speaks."""
        if not (self.words or (self.stays and layout.holder is None and not layout.is_compact)):
            return
        always = [*canvas.taken(), *layout.reserved]
        hats = []
        for player, place in zip(players, layout.seats, strict=True):
            if place.spot and player.is_person:
                always.append(head_of(place.spot))
                hats.append(head_of(place.spot).union(hat_of(place.spot).move(0, 30 * place.spot.scale)))
            elif place.spot:  # an opponent's gesture may be a tell
                always += [place.spot.face(), hat_of(place.spot)]
        self._draw(canvas, _Surroundings(always, hats), (_UNDER_THE_TOOLBAR, _MARGIN), layout.catch.top - 4)

    def draw_over_a_cutscene(self, canvas: Canvas, spots: Sequence[Spot]) -> None:
        if self.words:
            around = _Surroundings([*canvas.taken(), *map(head_of, spots)], [*map(hat_of, spots)])
            self._draw(canvas, around, _UNDER_A_SHOUT, canvas.area.centery)

    def _draw(self, canvas: Canvas, around: _Surroundings, tops: Sequence[float], bottom: float) -> None:
        place = self._place
        if canvas.is_compact:
            if not (place := _place_to_cover(canvas, self.words)):
                return
            canvas.lay_over(place.portrait.union(place.bubble))
        elif not place or (around != self._placed_among and not around.allow(place, bubble=bool(self.words))):
            place = next(filter(around.allow, _places(canvas.area, tops, bottom)), None)
            place = place or _nearest_place(canvas, around)
            self._place = place
            self._placed_among = around
        draw_host_portrait(canvas, place.portrait, self.mouth)
        canvas.keep_clear(place.portrait)
        if self.words:
            draw_host_bubble(canvas, self.words, place.bubble, place.portrait)


def draw_host_bubble(canvas: Canvas, words: str, room: FRect, portrait: FRect) -> None:
    """Draw a bubble at the end of `room` that is nearer the portrait, in the largest type that fits."""
    width = room.w - _PADDING.x
    fitting = (size for size in _TEXT_SIZES if _fits(canvas, words, size, room))
    picture = canvas.paragraph(words, next(fitting, _TEXT_SIZES[-1]), INK, width, Font.BOLD, centred=True)
    rect = FRect((0, 0), canvas.measure(picture) + _PADDING)
    rect.centery = portrait.y + 0.62 * portrait.h
    is_to_the_right = room.centerx > portrait.centerx
    rect.x = room.x if is_to_the_right else room.right - rect.w
    rect.clamp_ip(room)
    if rect.h > room.h and not canvas.is_compact:
        rect = canvas.free_place(rect, [portrait])
    y = max(rect.top + 24, min(rect.bottom - 24, portrait.y + 0.62 * portrait.h))
    with canvas.region(rect, words):
        canvas.panel(rect, CREAM, 17, INK, 3.5)
        if is_to_the_right:
            canvas.shape(_TAIL, (24, 24), (rect.left - 7, y), 24)
        else:
            canvas.shape(_MIRRORED_TAIL, (24, 24), (rect.right + 7, y), 24)
        canvas.put(picture, rect.center)


def _fits(canvas: Canvas, words: str, size: int, room: FRect) -> bool:
    return canvas.paragraph_size(words, size, room.w - _PADDING.x, Font.BOLD).y + _PADDING.y <= room.h


def _places(area: FRect, tops: Sequence[float], bottom: float) -> Iterator[_Place]:
    """Places that hang from one of `tops` or stand on `bottom`: the larger first, and then from left to right."""
    for side, room in _SIZES:
        width = side + TAIL_ROOM + room[0]
        for top, bubble_top in (*((top, top) for top in tops), (bottom - side, bottom - room[1])):
            for left in range(_MARGIN, round(area.w - _MARGIN - width) + 1, _SCAN_STEP):
                yield _Place(FRect(left, top, side, side), FRect((left + side + TAIL_ROOM, bubble_top), room))
                yield _Place(FRect(left + width - side, top, side, side), FRect((left, bubble_top), room))


def _nearest_place(canvas: Canvas, around: _Surroundings) -> _Place:
    """The smallest place, wherever it fits. It covers a face only if nothing else would keep it off the texts."""
    side, room = _SIZES[-1]
    both = canvas.free_place(FRect(0, 0, side + TAIL_ROOM + room[0], max(side, room[1])), around.always)
    both = canvas.free_place(both)
    return _Place(FRect(both.topleft, (side, side)), anchored(both.topright, room, "topright"))


def _place_to_cover(canvas: Canvas, words: str) -> _Place | None:
    """In a compact window: a strip along the top, beside the Menu button, or wherever else he hides nothing needed."""
    width = canvas.area.w - _COMPACT_INDENT - _COMPACT_SIDE - TAIL_ROOM - _MARGIN
    size = canvas.paragraph_size(words, _COMPACT_TEXT, width - _PADDING.x, Font.BOLD) + _PADDING + Vector2(4, 1)
    wanted = FRect(_COMPACT_INDENT, 4, _COMPACT_SIDE + TAIL_ROOM + size.x, max(size.y, _COMPACT_SIDE))
    if not (both := canvas.place_to_cover(wanted)):
        return None
    return _Place(FRect(both.topleft, (_COMPACT_SIDE, _COMPACT_SIDE)), anchored(both.midright, size, "midright"))
