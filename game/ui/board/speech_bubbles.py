"""Speech bubbles. Each finds a place where it covers no text, control, face or gesture."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.art.canvas import Canvas, anchored, box
from game.ui.art.fonts import Font
from game.ui.art.svg import line, path, place
from game.ui.art.theme import CREAM, INK, RED
from game.ui.art.tween import overshoot
from game.ui.board.layout import Layout, SeatLayout, hat_of

_POP = 0.14
_LINGER = 0.9
_PADDING = Vector2(28, 16)
_WIDTHS = (330, 220, 140)
_LARGE_WIDTHS = (460, 330, 220)
_SHORT = 18  # letters
_TAIL = 24
_TAIL_LENGTHS = (19, 11, 5)


class _Placing(NamedTuple):
    rect: FRect
    width: int  # at which the words wrap
    towards: Vector2


@dataclass
class _Bubble:
    text: str
    loud: bool
    lasts: float
    gives_way: bool
    large: bool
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

    def say(
        self, seat: int, text: str, loud: bool = False, lasts: float = 0, gives_way: bool = False, large: bool = False
    ) -> None:
        """Show a bubble. With `gives_way`, nothing is shown if that seat's last remark is still being read."""
        old = self._bubbles.get(seat)
        if gives_way and old and not old.gives_way and old.age < reading_time(old.text):
            return
        self._bubbles.pop(seat, None)
        self._bubbles[seat] = _Bubble(text, loud, lasts or _LINGER + reading_time(text), gives_way, large)

    def withdraw(self, seat: int, text: str) -> None:
        """Remove a seat's bubble if it has these words."""
        if seat in self._bubbles and self._bubbles[seat].text == text:
            del self._bubbles[seat]

    def place_again(self) -> None:
        """Call this when the seats have moved."""
        for bubble in self._bubbles.values():
            bubble.placing = None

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

    def draw(self, canvas: Canvas, layout: Layout, still: bool) -> None:
        """Call this after the texts and controls are drawn. A bubble moves if one has appeared beneath it."""
        for seat, bubble in list(self._bubbles.items()):
            if seat in self._bubbles and not (bubble.placing and _may_stay(canvas, bubble.placing.rect)):
                self._place(canvas, layout, seat, bubble)
        for bubble in self._bubbles.values():
            if bubble.placing:
                rise = 0 if still or bubble.age >= _POP else 10 * (1 - overshoot(bubble.age / _POP))
                canvas.cover(bubble.placing.rect.inflate(_TAIL, _TAIL))
                with canvas.region(bubble.placing.rect, bubble.text), canvas.moving() if rise else nullcontext():
                    _draw(canvas, bubble, bubble.placing, rise)

    def _place(self, canvas: Canvas, layout: Layout, seat: int, bubble: _Bubble) -> None:
        bubble.placing = None
        faces = [each.spot.face() for each in layout.seats if each.spot]
        hats = [hat_of(each.spot) for each in layout.seats if each.spot]
        avoided = [*faces, layout.pile_area, *(layout.controls if bubble.large else ())]
        others = self.places
        choices = list(_choices(canvas, layout, layout.seats[seat], bubble))

        def is_clear(placing: _Placing) -> bool:
            return canvas.is_free(placing.rect) and not _overlap(placing.rect, avoided)

        def moved_clear(placing: _Placing) -> _Placing:
            return placing._replace(rect=canvas.free_place(placing.rect, [*avoided, *others]))

        if layout.is_compact:  # there is no clear place, so it lies over the other seats and the toolbar, or waits
            places = ((each, canvas.place_to_cover(each.rect, [*layout.controls, layout.plaque])) for each in choices)
            if not (allowed := [each._replace(rect=rect) for each, rect in places if rect]):
                return
            speaker = layout.seats[seat]
            own = [speaker.plate, *([speaker.spot.face()] if speaker.spot else [])]
            best = min(
                allowed,
                key=lambda each: [_overlap(each.rect, own), each not in choices, _overlap(each.rect, others + faces)],
            )
        elif clear := list(filter(is_clear, choices)):
            best = min(clear, key=lambda each: [_overlap(each.rect, hats), _overlap(each.rect, others)])
        else:
            best = min(map(moved_clear, choices), key=lambda each: each.towards.distance_to(each.rect.center))
        if bubble.large and not layout.is_compact and _overlap(best.rect, faces):
            bubble.large = False
            self._place(canvas, layout, seat, bubble)
            return
        bubble.placing = best
        for other, old in list(self._bubbles.items()):
            if other != seat and old.placing and old.placing.rect.colliderect(best.rect):
                del self._bubbles[other]  # the newer bubble replaces the one that it would cover


def _may_stay(canvas: Canvas, rect: FRect) -> bool:
    return not canvas.is_kept_clear(rect) if canvas.is_compact else canvas.is_free(rect)


def _type_of(bubble: _Bubble) -> tuple[int, Font]:
    if bubble.loud or len(bubble.text) <= _SHORT:
        return 27, Font.DISPLAY
    return 26 if bubble.large else 19, Font.BOLD


def _choices(canvas: Canvas, layout: Layout, seat: SeatLayout, bubble: _Bubble) -> Iterator[_Placing]:
    """Places in order of preference: over the hat, beside the head, at the top of the window, and on the felt."""
    size, font = _type_of(bubble)
    widths = _LARGE_WIDTHS if bubble.large else _WIDTHS
    sized = [(width, canvas.paragraph_size(bubble.text, size, width, font) + _PADDING) for width in widths]
    inside = layout.area.inflate(-12, -10)
    if seat.spot is None:
        width, room = sized[1]
        rect = anchored(seat.plate.midtop, room, "midbottom").move(0, -_TAIL)
        yield _Placing(rect.clamp(inside), width, Vector2(seat.plate.center))
        return
    face = seat.spot.face()
    mouth = seat.spot.mouth()
    hat = hat_of(seat.spot).h
    for width, room in sized:
        if (rect := anchored((face.centerx, face.top - hat - 8), room, "midbottom")).top > layout.toolbar.bottom:
            yield _Placing(rect.clamp(inside), width, mouth)
    for width, room in sized:
        sides = [anchored(face.topright, room, "topleft"), anchored(face.topleft, room, "topright")]
        for rect in sides[:: seat.spot.facing or 1]:
            yield _Placing(rect.clamp(inside), width, mouth)
    for width, room in sized:
        yield _Placing(anchored((face.centerx, face.top - 12), room, "midbottom").clamp(inside), width, mouth)
    width, room = sized[0]
    yield _Placing(anchored(seat.plate.midbottom, room, "midtop").move(0, 20).clamp(inside), width, mouth)


def _overlap(rect: FRect, others: Sequence[FRect]) -> int:
    return round(sum(common.w * common.h for common in map(rect.clip, others)) / 100)


def _draw(canvas: Canvas, bubble: _Bubble, placing: _Placing, rise: float) -> None:
    fill, ink = (RED, "#ffffff") if bubble.loud else (CREAM, INK)
    size, font = _type_of(bubble)
    rect = placing.rect.move(0, rise)
    root, angle = _root_of_tail(rect, placing.towards)
    length = _tail_length(canvas, Vector2(root), angle)
    outline = line(f"M-11 -2 L0 {length} L11 -2", INK, 3.5)
    tail = place(path(f"M-10 -5 V-2 L0 {length} L10 -2 V-5Z", fill) + outline, _TAIL, _TAIL, 1, angle)
    canvas.panel(rect, fill, 17, INK, 3.5)
    canvas.shape(tail, (2 * _TAIL, 2 * _TAIL), root, 2 * _TAIL)
    canvas.put(canvas.paragraph(bubble.text, size, ink, placing.width, font, centred=True), rect.center)
    canvas.keep_clear(box(root, (_TAIL, _TAIL)))


def _tail_length(canvas: Canvas, root: Vector2, angle: int) -> int:
    """The longest tail that touches no text or control."""

    def is_free(length: int) -> bool:
        reach = Vector2(0, length + 2).rotate(angle)
        return canvas.is_free(box(root + reach / 2, (abs(reach.x) + 1, 16) if angle % 180 else (16, abs(reach.y))))

    return next(filter(is_free, _TAIL_LENGTHS), 0)


def _root_of_tail(rect: FRect, towards: Vector2) -> tuple[tuple[float, float], int]:
    if towards.x < rect.left:
        return (rect.left, max(rect.centery, rect.bottom - 26)), 90
    if towards.x > rect.right:
        return (rect.right, max(rect.centery, rect.bottom - 26)), -90
    x = max(rect.left + 26, min(rect.right - 26, towards.x))
    return ((x, rect.bottom), 0) if towards.y > rect.centery else ((x, rect.top), 180)
