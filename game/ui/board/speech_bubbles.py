"""Speech bubbles. Each finds a place where it covers no face and no gesture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.art.canvas import Canvas, anchored
from game.ui.art.fonts import Font
from game.ui.art.svg import line, path, place
from game.ui.art.theme import CREAM, INK, RED
from game.ui.art.tween import overshoot
from game.ui.board.layout import Layout, SeatLayout
from game.ui.figures.figure import Spot

_POP = 0.14
_LINGER = 0.9
_PADDING = Vector2(28, 16)
_WIDTHS = (330, 220, 140)
_SHORT = 18  # letters
_TAIL = 24
_HAT = 80  # its height, in a figure's own units


class _Placing(NamedTuple):
    rect: FRect
    words: Surface
    towards: Vector2


@dataclass
class _Bubble:
    text: str
    loud: bool
    lasts: float
    gives_way: bool
    age: float = 0.0
    placing: _Placing | None = None


def reading_time(text: str) -> float:
    return 0.5 + len(text) / 20


class SpeechBubbles:
    def __init__(self) -> None:
        self._bubbles: dict[int, _Bubble] = {}

    @property
    def places(self) -> list[FRect]:
        return [bubble.placing.rect for bubble in self._bubbles.values() if bubble.placing]

    def say(self, seat: int, text: str, loud: bool = False, lasts: float = 0, gives_way: bool = False) -> None:
        """What the table shows anyway, such as a claim, `gives_way` to a remark of that seat's that is being read."""
        old = self._bubbles.get(seat)
        if gives_way and old and not old.gives_way and old.age < reading_time(old.text):
            return
        self._bubbles.pop(seat, None)
        self._bubbles[seat] = _Bubble(text, loud, lasts or _LINGER + reading_time(text), gives_way)

    def hush(self) -> None:
        self._bubbles.clear()

    def update(self, seconds: float) -> bool:
        changed = False
        for seat, bubble in list(self._bubbles.items()):
            changed |= bubble.age < _POP
            bubble.age += seconds
            if bubble.age > bubble.lasts:
                del self._bubbles[seat]
                changed = True
        return changed

    def draw(self, canvas: Canvas, layout: Layout, still: bool, being_read: list[FRect]) -> None:
        for seat, bubble in list(self._bubbles.items()):
            if bubble.placing is None:
                self._place(canvas, layout, seat, bubble, being_read)
        for bubble in self._bubbles.values():
            if bubble.placing:
                rise = 0 if still else 10 * (1 - overshoot(bubble.age / _POP))
                _draw(canvas, bubble.placing, RED if bubble.loud else CREAM, rise)

    def _place(self, canvas: Canvas, layout: Layout, seat: int, bubble: _Bubble, being_read: list[FRect]) -> None:
        faces = [each.spot.face() for each in layout.seats if each.spot]
        others = self.places
        middle = [layout.pile_area, layout.plaque]
        hats = [_hat(each.spot) for each in layout.seats if each.spot]
        bubble.placing = best = min(
            _choices(canvas, layout, layout.seats[seat], bubble),
            key=lambda each: [_overlap(each.rect, clear) for clear in (faces, being_read, middle, hats, others)],
        )
        for other, old in list(self._bubbles.items()):
            if other != seat and old.placing and old.placing.rect.colliderect(best.rect):
                del self._bubbles[other]  # the newer word has the floor


def _choices(canvas: Canvas, layout: Layout, seat: SeatLayout, bubble: _Bubble) -> Iterator[_Placing]:
    """The best first: over the hat, beside the head, pressed to the ceiling, and last on the felt."""
    ink = "#ffffff" if bubble.loud else INK
    large = bubble.loud or len(bubble.text) <= _SHORT
    size, font = (27, Font.DISPLAY) if large else (19, Font.BOLD)
    settings = [canvas.paragraph(bubble.text, size, ink, width, font, centred=True) for width in _WIDTHS]
    sized = [(words, canvas.measure(words) + _PADDING) for words in settings]
    inside = layout.area.inflate(-12, -10)
    if seat.spot is None:
        words, room = sized[1]
        rect = anchored(seat.plate.midtop, room, "midbottom").move(0, -_TAIL)
        yield _Placing(rect.clamp(inside), words, Vector2(seat.plate.center))
        return
    face = seat.spot.face()
    mouth = seat.spot.mouth()
    hat = _HAT * seat.spot.scale
    for words, room in sized:
        if (rect := anchored((face.centerx, face.top - hat - 8), room, "midbottom")).top > layout.toolbar.bottom:
            yield _Placing(rect.clamp(inside), words, mouth)
    for words, room in sized:
        sides = [anchored(face.topright, room, "topleft"), anchored(face.topleft, room, "topright")]
        for rect in sides[:: seat.spot.facing or 1]:
            yield _Placing(rect.clamp(inside), words, mouth)
    for words, room in sized:
        yield _Placing(anchored((face.centerx, face.top - 12), room, "midbottom").clamp(inside), words, mouth)
    words, room = sized[0]
    yield _Placing(anchored(seat.plate.midbottom, room, "midtop").move(0, 14).clamp(inside), words, mouth)


def _hat(spot: Spot) -> FRect:
    """Some gestures are made with one, and a neighbour may be remarking on the same play."""
    face = spot.face()
    return anchored(face.midtop, Vector2(0.7 * face.w, _HAT * spot.scale), "midbottom")


def _overlap(rect: FRect, others: Sequence[FRect]) -> int:
    return round(sum(common.w * common.h for common in map(rect.clip, others)) / 100)


def _draw(canvas: Canvas, placing: _Placing, fill: str, rise: float) -> None:
    rect = placing.rect.move(0, rise)
    canvas.panel(rect, fill, 17, INK, 3.5)
    root, angle = _root_of_tail(rect, placing.towards)
    steps = "M-11 -2 L0 19 L11 -2"
    tail = place(path("M-10 -5 V-2 L0 19 L10 -2 V-5Z", fill) + line(steps, INK, 3.5), _TAIL, _TAIL, 1, angle)
    canvas.shape(tail, (2 * _TAIL, 2 * _TAIL), root, 2 * _TAIL)
    canvas.put(placing.words, rect.center)


def _root_of_tail(rect: FRect, towards: Vector2) -> tuple[tuple[float, float], int]:
    if towards.x < rect.left:
        return (rect.left, max(rect.centery, rect.bottom - 26)), 90
    if towards.x > rect.right:
        return (rect.right, max(rect.centery, rect.bottom - 26)), -90
    x = max(rect.left + 26, min(rect.right - 26, towards.x))
    return ((x, rect.bottom), 0) if towards.y > rect.centery else ((x, rect.top), 180)
