"""Rows, columns and plates, which measure what is in them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.art.canvas import Anchor, Canvas, anchored
from game.ui.art.theme import INK
from game.ui.widgets.control import Control

Align = Literal["start", "centre", "end", "fill"]
_SHARES = {"start": 0.0, "centre": 0.5, "end": 1.0, "fill": 0.0}


@dataclass(eq=False)
class Gap(Control):
    """Takes up the spare room, unless it is given a size and `grow=0`."""

    _: KW_ONLY
    grow: float = 1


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
    """Items side by side. Those with `grow` share the width that the others leave."""

    items: Sequence[Control]
    _: KW_ONLY
    gap: float = 12
    align: Align = "centre"

    def parts(self) -> Sequence[Control]:
        return self.items

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        widths = self._widths(canvas, room)
        heights = (item.measure(canvas, width).y for item, width in zip(self.items, widths, strict=True))
        return Vector2(sum(widths) + self.gap * max(0, len(widths) - 1), max(heights, default=0))

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        x = rect.x
        for item, width in zip(self.items, self._widths(canvas, rect.w), strict=True):
            height = rect.h if self.align == "fill" else item.measure(canvas, width).y
            item.place(canvas, FRect(x, rect.y + (rect.h - height) * _SHARES[self.align], width, height))
            x += width + self.gap
        return super().place(canvas, rect)

    def _widths(self, canvas: Canvas, room: float) -> list[float]:
        fixed = [0.0 if item.grow else item.measure(canvas, room).x for item in self.items]
        return _share_out(self.items, fixed, room - self.gap * (len(fixed) - 1))


@dataclass(eq=False)
class Column(_Box):
    items: Sequence[Control]
    _: KW_ONLY
    gap: float = 12
    align: Align = "fill"

    def parts(self) -> Sequence[Control]:
        return self.items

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
            item.place(canvas, FRect(rect.x + (rect.w - width) * _SHARES[self.align], y, width, height))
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

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return self.item.measure(canvas, room - 2 * self.margin[0]) + 2 * Vector2(self.margin)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        self.item.place(canvas, rect.inflate(-2 * self.margin[0], -2 * self.margin[1]))
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, self.fill, self.radius, self.edge, 3)


def columns(items: Sequence[Control], count: int, gap: float = 12) -> Row:
    """The items in `count` columns of equal width, filled downwards."""
    depth = -(-len(items) // count)
    stacks = [Column(items[depth * index : depth * (index + 1)], gap=gap, grow=1) for index in range(count)]
    return Row(stacks, gap=gap, align="start")


def pin(canvas: Canvas, control: Control, at: Point, anchor: Anchor = "center") -> Control:
    """Place a control at the size that it wants."""
    return control.place(canvas, anchored(at, control.measure(canvas, canvas.area.w), anchor))


def _share_out(items: Sequence[Control], lengths: Sequence[float], room: float) -> list[float]:
    spare = max(0.0, room - sum(lengths))
    shares = sum(item.grow for item in items) or 1
    return [length + spare * item.grow / shares for item, length in zip(items, lengths, strict=True)]
