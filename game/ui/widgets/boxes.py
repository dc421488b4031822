"""Rows, columns and plates, which measure what is in them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.art.canvas import Anchor, Canvas, anchored
from game.ui.art.theme import INK
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label

Align = Literal["start", "centre", "end", "fill"]
_SHARES = {"start": 0.0, "centre": 0.5, "end": 1.0, "fill": 0.0}
_LONGEST_KEPT = 420  # a longer line that grows is given no more room than this one
_LEAST_SHARE = 0.7  # of its width, to which a line of text can shrink
# In a compact window, a picture is left out unless it can be this wide and this high:
_DECORATION = 240
_LOWEST_DECORATION = 110


@dataclass(eq=False)
class Gap(Control):
    """Takes up the spare room, unless it is given a size and `grow=0`."""

    _: KW_ONLY
    grow: float = 1
    least: tuple[float, float] = (0, 8)


@dataclass(eq=False)
class _Box(Control):
    """A control that holds others. It remembers its size, because each box round it asks for that several times."""

    _sizes: dict[tuple[Canvas, float], Vector2] = field(default_factory=dict, init=False, repr=False)

    def measure(self, canvas: Canvas, room: float) -> Vector2:
        if (canvas, room) not in self._sizes:
            self._sizes[canvas, room] = super().measure(canvas, room)
        return self._sizes[canvas, room].copy()


@dataclass(eq=False)
class Row(_Box):
    """Items side by side. Those with `grow` share the width that the others leave. In a compact window it wraps."""

    items: Sequence[Control]
    _: KW_ONLY
    gap: float = 12
    align: Align = "centre"
    wraps: bool = True

    def parts(self) -> Sequence[Control]:
        return self.items

    def least_width(self, canvas: Canvas) -> float:
        needed = [item for item in self.items if not _is_decoration(item, canvas)]
        return sum(item.least_width(canvas) for item in needed) + self.gap * max(0, len(needed) - 1)

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        if wrapped := self._wrapped(canvas, room):
            return Vector2(room, wrapped.contents(canvas, room).y)
        widths = self._widths(canvas, room)
        heights = (item.measure(canvas, width).y for item, width in zip(self.items, widths, strict=True))
        return Vector2(sum(widths) + self.gap * max(0, len(widths) - 1), max(heights, default=0))

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        if wrapped := self._wrapped(canvas, rect.w):
            for item in self.items:
                item.hidden |= _is_decoration(item, canvas)
            wrapped.place(canvas, rect)
            return super().place(canvas, rect)
        x = rect.x
        for item, width in zip(self.items, self._widths(canvas, rect.w), strict=True):
            height = rect.h if self.align == "fill" else item.measure(canvas, width).y
            _put(item, canvas, FRect(x, rect.y + (rect.h - height) * _SHARES[self.align], width, height))
            x += width + self.gap
        return super().place(canvas, rect)

    def _widths(self, canvas: Canvas, room: float) -> list[float]:
        fixed = [0.0 if item.grow else item.measure(canvas, room).x for item in self.items]
        spare = room - self.gap * (len(fixed) - 1)
        if not (canvas.is_compact and self.wraps):
            return _share_out(self.items, self._shrunk(canvas, fixed, spare), spare)
        widths = _share_out(self.items, fixed, spare)
        least = [min(room, item.least_width(canvas)) for item in self.items]
        if sum(widths) <= spare + 1 and all(width + 1 >= needed for width, needed in zip(widths, least, strict=True)):
            return widths
        rigid = not any(item.grow for item in self.items if not isinstance(item, Gap))
        shares = [fixed[index] - least[index] if rigid else item.grow for index, item in enumerate(self.items)]
        left = max(0.0, spare - sum(least))
        return [width + left * share / (sum(shares) or 1) for width, share in zip(least, shares, strict=True)]

    def _shrunk(self, canvas: Canvas, fixed: list[float], room: float) -> list[float]:
        """If a language's words are too long for the row, all that have no set width give up the same share."""
        yielding = [0.0 if item.width else width for item, width in zip(self.items, fixed, strict=True)]
        growing = (item for item in self.items if item.grow and isinstance(item, Label | Button))
        wanted = sum(_LEAST_SHARE * min(_LONGEST_KEPT, item.measure(canvas, room).x) for item in growing)
        share = min(1 - _LEAST_SHARE, max(0.0, sum(fixed) + wanted - room) / (sum(yielding) or 1))
        return [width - share * each for width, each in zip(fixed, yielding, strict=True)]

    def _wrapped(self, canvas: Canvas, room: float) -> "Column | None":
        """The items in as many lines as they need, without any decoration, or None if all fit on one."""
        if not (canvas.is_compact and self.wraps):
            return None
        needs = [
            _DECORATION if _is_decoration(item, canvas) and item.grow else item.least_width(canvas)
            for item in self.items
        ]
        if sum(needs) + self.gap * (len(needs) - 1) <= room + 1:
            return None
        lines: list[list[Control]] = []
        used = room
        for item, need in zip(self.items, needs, strict=True):
            if _is_decoration(item, canvas) or (isinstance(item, Gap) and (not item.grow or used + self.gap > room)):
                continue
            if not lines or used + self.gap + need > room:
                lines.append([])
                used = -self.gap
            lines[-1].append(item)
            used += self.gap + need
        return Column([self._line(line) for line in lines if not all(isinstance(each, Gap) for each in line)], gap=8)

    def _line(self, items: Sequence[Control]) -> Control:
        solid = [item for item in items if not isinstance(item, Gap)]
        return _WholeLine(solid[0]) if len(solid) == 1 else Row(items, gap=self.gap, align=self.align)


@dataclass(eq=False)
class _WholeLine(Control):
    """Gives a control that is alone on its line the whole width, whatever width it has asked for."""

    item: Control

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        item = self.item
        return Vector2(room, max(item.height, item.least[1], item.contents(canvas, room).y))

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        return self.item.place(canvas, rect)


@dataclass(eq=False)
class Column(_Box):
    items: Sequence[Control]
    _: KW_ONLY
    gap: float = 12
    align: Align = "fill"

    def parts(self) -> Sequence[Control]:
        return self.items

    def least_width(self, canvas: Canvas) -> float:
        return self.width or max((item.least_width(canvas) for item in self.items), default=0)

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        sizes = [item.measure(canvas, room) for item in self.items]
        height = sum(size.y for size in sizes) + self.gap * max(0, len(sizes) - 1)
        return Vector2(max((size.x for size in sizes), default=0), height)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        sizes = [item.measure(canvas, rect.w) for item in self.items]
        y = rect.y
        heights = _share_out(self.items, [size.y for size in sizes], rect.h - self.gap * (len(sizes) - 1))
        for item, size, height in zip(self.items, sizes, heights, strict=True):
            width = rect.w if self.align == "fill" else min(rect.w, size.x)
            _put(item, canvas, FRect(rect.x + (rect.w - width) * _SHARES[self.align], y, width, height))
            y += height + self.gap
        return super().place(canvas, rect)


@dataclass(eq=False)
class Plate(_Box):
    """A panel behind one control, with a margin."""

    item: Control
    _: KW_ONLY
    fill: str = INK
    edge: str | None = None
    radius: float = 14
    margin: tuple[float, float] = (16, 12)

    def parts(self) -> Sequence[Control]:
        return (self.item,)

    def least_width(self, canvas: Canvas) -> float:
        return self.width or self.least[0] or self.item.least_width(canvas) + 2 * self.margin[0]

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return self.item.measure(canvas, room - 2 * self.margin[0]) + 2 * Vector2(self.margin)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        self.item.place(canvas, rect.inflate(-2 * self.margin[0], -2 * self.margin[1]))
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, self.fill, self.radius, self.edge, 3)


@dataclass(eq=False)
class Overlay(Plate):
    """A plate that, in a compact window, may lie over what has already been drawn."""

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.lay_over(self.rect)
        super().draw(canvas, hot)


@dataclass(eq=False)
class Placed(Control):
    """Controls that have each been placed already."""

    items: Sequence[Control]

    def parts(self) -> Sequence[Control]:
        return self.items


def columns(items: Sequence[Control], count: int, gap: float = 12) -> Row:
    """The items in `count` columns of equal width, filled downwards."""
    depth = -(-len(items) // count)
    stacks = [Column(items[depth * index : depth * (index + 1)], gap=gap, grow=1) for index in range(count)]
    return Row(stacks, gap=gap, align="start")


def pin(canvas: Canvas, control: Control, at: Point, anchor: Anchor = "center") -> Control:
    """Place a control at the size that it wants."""
    return control.place(canvas, anchored(at, control.measure(canvas, canvas.area.w), anchor))


def _is_decoration(item: Control, canvas: Canvas) -> bool:
    """A picture that takes whatever height it is given, and no input."""
    return not (isinstance(item, Gap) or item.name or item.measure(canvas, canvas.area.w).y)


def _put(item: Control, canvas: Canvas, rect: FRect) -> None:
    item.hidden |= canvas.is_compact and rect.h < _LOWEST_DECORATION and _is_decoration(item, canvas)
    item.place(canvas, rect)


def _share_out(items: Sequence[Control], lengths: Sequence[float], room: float) -> list[float]:
    spare = max(0.0, room - sum(lengths))
    shares = sum(item.grow for item in items) or 1
    return [length + spare * item.grow / shares for item, length in zip(items, lengths, strict=True)]
