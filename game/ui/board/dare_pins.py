"""The lasting dares, each on a slip of paper that is pinned to its owner."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.table.notes import OpenDare
from game.ui.art import svg
from game.ui.art.canvas import Canvas, anchored, box
from game.ui.art.fonts import Font
from game.ui.art.theme import GOLD, INK, MINT, RED, mix
from game.ui.board.layout import Layout, SeatLayout, head_of

_LINGER = 2.5  # seconds. A dare such as "Applaud the next play" is needed most just as it ends
_PADDING = Vector2(14, 15)
_PINHEAD = 5  # how far it stands above the paper
_TEXT_SIZES = (23, 21, 19, 17, 16)
_WIDEST = 270
_DISPLACED_WIDTHS = (270, 440, 700)
_NARROWEST = 110
_TALLEST = 100  # unless the type is at its smallest
_SCRAP = (26, 22)
_HAIR = 70  # its height, in a figure's own units
_JOKER = (60, 68)  # the room for a seat's jokers
_PAPER = mix(GOLD, "#ffffff", 0.55)
_PIN = svg.dot(10, 10, 7, RED, INK, 2.5) + svg.dot(8, 8, 2, "#ffffff")
_TICK = svg.dot(10, 10, 8.5, MINT, INK, 2) + svg.line("M6 10.5 L9 13.5 L14 7", INK, 2.5)


class _Placing(NamedTuple):
    rect: FRect
    text: str
    size: int
    width: float  # at which the words wrap


@dataclass
class _Pin:
    dare: OpenDare
    placing: _Placing | None = None
    is_displaced: bool = False  # whether it had no room on its owner
    left: float | None = None  # once the dare has ended, the seconds until the slip goes


class DarePins:
    def __init__(self) -> None:
        self._pins: dict[int, _Pin] = {}  # by seat

    @property
    def places(self) -> dict[int, FRect]:
        """Where each seat's dare was last drawn, for the dares that are still in force."""
        return {seat: pin.placing.rect for seat, pin in self._pins.items() if pin.placing and pin.left is None}

    def follow(self, pinned: Sequence[OpenDare]) -> bool:
        """Show these dares, and mark any other as ended. Returns whether anything has changed."""
        changed = False
        for pin in self._pins.values():
            if pin.left is None and pin.dare not in pinned:
                pin.left = _LINGER
                changed = True
        owned = {seat: dare for dare in pinned for seat in dare.seats}
        for seat, dare in owned.items():
            if seat not in self._pins or self._pins[seat].dare != dare:
                self._pins[seat] = _Pin(dare)
                changed = True
        return changed

    def place_again(self) -> None:
        """Call this when the window or the seats have changed."""
        for pin in self._pins.values():
            pin.placing = None

    def update(self, seconds: float) -> bool:
        before = len(self._pins)
        for pin in self._pins.values():
            if pin.left is not None:
                pin.left -= seconds
        self._pins = {seat: pin for seat, pin in self._pins.items() if pin.left is None or pin.left > 0}
        return len(self._pins) != before

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        jokers: Sequence[int],
        worded: Callable[[str], str],
        signed: Callable[[int, str], str],
    ) -> None:
        """Call this after the plates and controls are drawn.

        `jokers` is each seat's count. `worded` translates a dare, and `signed` also adds a seat's name, for one that
        has no room on its owner.
        """
        if not self._pins:
            return
        if layout.is_compact:
            self._draw_pins_alone(canvas, layout)
            return
        held = [box(place.jokers, _JOKER) for place, count in zip(layout.seats, jokers, strict=True) if count]
        heads = [head_of(place.spot) for place in layout.seats if place.spot]
        avoided = [*heads, *held, *layout.reserved]
        pins = sorted(self._pins.items())
        for seat, pin in pins:
            if not (pin.placing and (pin.is_displaced or _is_clear(canvas, pin.placing.rect, held))):
                choices = _choices(canvas, layout, layout.seats[seat], worded(pin.dare.text))
                pin.placing = next((each for each in choices if _is_clear(canvas, each.rect, avoided)), None)
                pin.is_displaced = pin.placing is None
            if pin.placing and not pin.is_displaced:
                _draw_slip(canvas, pin.placing, ended=pin.left is not None)
        for seat, pin in pins:  # displaced slips come last, so that they take no other seat's place
            if pin.is_displaced:
                if not (pin.placing and _is_clear(canvas, pin.placing.rect, held)):
                    pin.placing = _nearest(canvas, layout.seats[seat], signed(seat, pin.dare.text), avoided)
                _draw_slip(canvas, pin.placing, ended=pin.left is not None)

    def _draw_pins_alone(self, canvas: Canvas, layout: Layout) -> None:
        """With no room for a slip, a scrap of one marks its owner. A click on it opens the list."""
        for seat, pin in self._pins.items():
            scrap = anchored(layout.seats[seat].plate.move(0, -2).midtop, _SCRAP, "midbottom")
            pin.placing = _Placing(scrap, "", 0, 0)
            canvas.cover(scrap)
            canvas.panel(scrap, _PAPER, 4, INK)
            canvas.shape(_PIN if pin.left is None else _TICK, (20, 20), scrap.center, 18)


def _is_clear(canvas: Canvas, rect: FRect, avoided: Sequence[FRect]) -> bool:
    return canvas.area.contains(rect) and canvas.is_free(rect) and rect.collidelist(avoided) < 0


def _choices(canvas: Canvas, layout: Layout, seat: SeatLayout, text: str) -> Iterator[_Placing]:
    """Places in order of preference: on the chest, beside any joker there, and over the head."""
    x = seat.plate.centerx
    gaps = [abs(other.plate.centerx - x) for other in layout.seats if other is not seat and other.spot and seat.spot]
    width = min([_WIDEST, *gaps]) - 6
    chest = seat.plate.top - layout.tabs - 2
    left = x - width / 2
    spans = [(left, width, chest)]
    if _NARROWEST <= (beside := seat.jokers.x - _JOKER[0] / 2 - left - 2) < width:
        spans.append((left, beside, chest))
    if seat.spot:
        spans.append((left, width, head_of(seat.spot).top - _HAIR * seat.spot.scale))
    for left, width, foot in spans:
        wrap = width - _PADDING.x
        for size in _TEXT_SIZES:
            room = canvas.paragraph_size(text, size, wrap, Font.BOLD) + _PADDING
            if room.y <= _TALLEST or size == _TEXT_SIZES[-1]:
                yield _Placing(anchored((left + width / 2, foot), room, "midbottom"), text, size, wrap)


def _nearest(canvas: Canvas, seat: SeatLayout, text: str, avoided: Sequence[FRect]) -> _Placing:
    """The free place nearest to the seat's plate. It ignores `avoided` only if no slip can keep clear of it."""
    size = _TEXT_SIZES[-1]
    for obstacles in (avoided, ()):
        for width in _DISPLACED_WIDTHS:
            room = canvas.paragraph_size(text, size, width, Font.BOLD) + _PADDING
            rect = canvas.free_place(anchored(seat.plate.midbottom, room, "midtop"), obstacles)
            if _is_clear(canvas, rect, obstacles):
                return _Placing(rect, text, size, width)
    return _Placing(rect, text, size, width)


def _draw_slip(canvas: Canvas, placing: _Placing, ended: bool) -> None:
    rect, text, size, width = placing
    with canvas.region(rect, text):
        paper = FRect(rect.x, rect.y + _PINHEAD, rect.w, rect.h - _PINHEAD)
        canvas.panel(paper, mix(MINT, "#ffffff", 0.4) if ended else _PAPER, 5, INK, 2.5)
        canvas.shape(_TICK if ended else _PIN, (20, 20), (rect.centerx, paper.top + 3), 17)
        canvas.put(canvas.paragraph(text, size, INK, width, Font.BOLD, centred=True), paper.move(0, 2).center)
