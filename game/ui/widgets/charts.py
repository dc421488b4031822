"""Charts of shares, in ink on paper."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import INK
from game.ui.widgets.control import Control
from game.ui.widgets.paper import FADED_INK, PAPER_SHADE

# Each line has its own marker, so that colour is not the only difference.
_MARKERS = ("M-5 0 a5 5 0 1 0 10 0 a5 5 0 1 0 -10 0", "M-4.5 -4.5 h9 v9 h-9Z", "M0 -6 L6 5 H-6Z")
_BAR = 22
_AXIS_ROOM = 48
_LEGEND_ROOM = 28


class ChartBar(NamedTuple):
    label: str
    share: float | None
    figure: str
    colour: str


class ChartLine(NamedTuple):
    label: str
    shares: Sequence[float | None]
    colour: str


@dataclass(eq=False)
class BarChart(Control):
    bars: Sequence[ChartBar]
    figure_room: float = 130

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2(min(room, 400), 30 * len(self.bars)) if canvas.is_compact else Vector2()

    def draw(self, canvas: Canvas, hot: bool) -> None:
        area = self.rect
        labels = [canvas.lettering(bar.label, 18, INK, widest=area.w * 0.4) for bar in self.bars]
        left = area.x + max(canvas.measure(label).x for label in labels) + 12 * any(bar.label for bar in self.bars)
        for index, (bar, label) in enumerate(zip(self.bars, labels, strict=True)):
            y = area.y + (index + 0.5) * area.h / len(self.bars)
            track = FRect(left, y - _BAR / 2, area.right - left - self.figure_room, _BAR)
            canvas.put(label, (area.x, y), "midleft")
            canvas.panel(track, PAPER_SHADE, 8)
            if bar.share:
                canvas.panel(FRect(track.topleft, (max(16, track.w * bar.share), track.h)), bar.colour, 8, INK)
            ink = FADED_INK if bar.share is None else INK
            font = Font.BODY if bar.share is None else Font.BOLD
            canvas.text(bar.figure, (area.right, y), 18, ink, font, "midright", self.figure_room - 8)


@dataclass(eq=False)
class LineChart(Control):
    lines: Sequence[ChartLine]
    end: str  # the label at the right-hand end
    _: KW_ONLY
    least: tuple[float, float] = (480, 200)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        area = self.rect
        plot = FRect(area.x + _AXIS_ROOM, area.y, area.w - _AXIS_ROOM, area.h - _LEGEND_ROOM)

        def height(share: float) -> float:
            return 8 + (plot.h - 16) * (1 - share)

        body = ""
        x = plot.x
        foot = area.bottom - 10
        for share in (0, 0.5, 1):
            body += svg.line(f"M0 {height(share)} H{plot.w}", PAPER_SHADE, 2)
            canvas.text(f"{share:.0%}", (plot.x - 6, plot.y + height(share)), 15, FADED_INK, anchor="midright")
        for (label, shares, colour), marker in zip(self.lines, _MARKERS, strict=False):
            step = (plot.w - 20) / max(1, len(shares) - 1)
            points = [(10 + step * index, height(share)) for index, share in enumerate(shares) if share is not None]
            body += svg.line("M" + " L".join(f"{a} {b}" for a, b in points), colour, 3) if points else ""
            body += "".join(svg.place(svg.path(marker, colour), *point) for point in points)
            canvas.shape(svg.place(svg.path(marker, colour), 8, 8), (16, 16), (x + 8, foot), 16)
            x = canvas.text(label, (x + 20, foot), 16, INK, anchor="midleft").right + 18
        canvas.shape(body, plot.size, plot.center, plot.w)
        canvas.text(self.end, (area.right, foot), 15, FADED_INK, anchor="midright")
