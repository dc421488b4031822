"""Charts of shares."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.theme import CREAM, MUTED, NIGHT, PLUM_EDGE

Bar = tuple[str, int, int, str]  # its label, a part, the whole, and a colour
Series = tuple[str, Sequence[float | None], str]

# So that lines differ by more than their colour.
_MARKERS = ("M-5 0 a5 5 0 1 0 10 0 a5 5 0 1 0 -10 0", "M-4.5 -4.5 h9 v9 h-9Z", "M0 -6 L6 5 H-6Z")


def draw_bars(canvas: Canvas, area: FRect, bars: Sequence[Bar]) -> None:
    labels = [canvas.lettering(label, 18, CREAM, widest=area.w * 0.4) for label, *_ in bars]
    left = area.x + max(canvas.measure(label).x for label in labels) + 12
    for index, ((_, part, whole, colour), label) in enumerate(zip(bars, labels, strict=True)):
        y = area.y + (index + 0.5) * area.h / len(bars)
        track = FRect(left, y - 9, area.right - left - 140, 18)
        canvas.put(label, (area.x, y), "midleft")
        canvas.panel(track, NIGHT, 6)
        if part:
            canvas.panel(FRect(track.topleft, (max(8, track.w * part / whole), track.h)), colour, 6)
        figure = f"{part / whole:.0%} of {whole:,}" if whole else "none yet"
        canvas.text(figure, (area.right, y), 18, CREAM if whole else MUTED, anchor="midright", widest=132)


def draw_lines(canvas: Canvas, area: FRect, series: Sequence[Series]) -> None:
    plot = FRect(area.x + 46, area.y, area.w - 46, area.h - 26)
    body, x = "", plot.x
    for share in (0, 0.5, 1):
        y = 8 + (plot.h - 16) * (1 - share)
        body += svg.line(f"M0 {y} H{plot.w}", PLUM_EDGE, 1)
        canvas.text(f"{share:.0%}", (plot.x - 6, plot.y + y), 15, MUTED, anchor="midright")
    for (name, shares, colour), marker in zip(series, _MARKERS, strict=False):
        step = (plot.w - 20) / max(1, len(shares) - 1)
        points = [
            (10 + step * i, 8 + (plot.h - 16) * (1 - share)) for i, share in enumerate(shares) if share is not None
        ]
        body += svg.line("M" + " L".join(f"{a} {b}" for a, b in points), colour, 2.5) if points else ""
        body += "".join(svg.place(svg.path(marker, colour), *point) for point in points)
        canvas.shape(svg.place(svg.path(marker, colour), 8, 8), (16, 16), (x + 8, area.bottom - 8), 16)
        x = canvas.text(name, (x + 20, area.bottom - 9), 16, CREAM, anchor="midleft").right + 18
    canvas.shape(body, plot.size, plot.center, plot.w)
    canvas.text("latest", (area.right, area.bottom - 9), 15, MUTED, anchor="midright")
