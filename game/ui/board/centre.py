"""The middle of the table: the pile's label and ring, the joker tray, and the rank due."""

import math

from pygame import FRect, Vector2

from game.engine.views import View
from game.table.outline import Outline
from game.ui.art import svg
from game.ui.art.canvas import Canvas, box
from game.ui.art.cards import rank_label
from game.ui.art.fonts import Font
from game.ui.board import poses
from game.ui.board.layout import RING_RADIUS, Layout
from game.ui.theme import CREAM, GLASS, GOLD, INK, RED
from game.words import cards, in_figures, noun

_PLAQUE, _PLAQUE_EDGE, _PALE = "#100d2468", "#ffffff38", "#cfdcf5"


def draw_under_cards(canvas: Canvas, layout: Layout, view: View, outline: Outline) -> None:
    if not view.pile:
        canvas.panel(box(layout.pile, (96, 132)), "#ffffff0c", 10, edge="#ffffff30")
    if outline.joker_slots:
        _plaque(canvas, layout.left_plaque, "JOKER STACK")
        for index in range(outline.joker_slots):
            canvas.panel(box(poses.tray_slot(layout, index), (52, 73)), "none", 6, edge=_PLAQUE_EDGE)
    else:
        total = view.running_total
        _plaque(
            canvas, layout.left_plaque, noun(total.rank, total.size).upper() + ", THEY SAY" if total else "IN THE PILE"
        )
        size = 50 + 3 * min(6, view.pile_size // 4)
        canvas.text(str(view.pile_size), layout.left_plaque.move(0, -13).center, size, CREAM, Font.DISPLAY)
    _draw_rank_due(canvas, layout.right_plaque, view, outline)
    if view.aside_size:
        canvas.label(f"{view.aside_size} aside", layout.aside + Vector2(0, 46), 16, _PALE, _PLAQUE)


def draw_label(canvas: Canvas, layout: Layout, view: View, invitation: str, hot: bool) -> None:
    total = in_figures(view.running_total) if view.running_total else cards(view.pile_size)
    if text := " · ".join(filter(None, [total if view.pile else "", invitation])):
        fill, ink = ((GOLD, INK) if invitation == "drop to play" else (RED, "#ffffff")) if hot else (GLASS, CREAM)
        canvas.label(text, layout.pile + Vector2(0, RING_RADIUS + 18), 18, ink, fill)


def draw_ring(canvas: Canvas, layout: Layout, share: float) -> None:
    side, sweep = 2 * RING_RADIUS + 10, 2 * math.pi * min(share, 0.999)
    end = Vector2(0, -RING_RADIUS).rotate_rad(-sweep)
    arc = f"M0 {-RING_RADIUS} A{RING_RADIUS} {RING_RADIUS} 0 {int(sweep > math.pi)} 0 {end.x} {end.y}"
    body = svg.place(svg.dot(0, 0, RING_RADIUS, "none", "#100d2480", 8) + svg.line(arc, GOLD, 7), side / 2, side / 2)
    canvas.put(svg.render(body, (side, side), (canvas.px(side), canvas.px(side))), layout.pile)


def _draw_rank_due(canvas: Canvas, rect: FRect, view: View, outline: Outline) -> None:
    _plaque(canvas, rect, "RANK DUE")
    due, middle = view.rank_due, Vector2(rect.center) - Vector2(0, 13)
    canvas.text(rank_label(due) if due else "Any", middle, 54 if due else 38, GOLD, Font.DISPLAY)
    if due and outline.ranks_climb:
        for step in (-1, 1):
            canvas.text(rank_label(due.above(step)), middle + Vector2(48 * step, 3), 21, _PALE, Font.DISPLAY, widest=26)


def _plaque(canvas: Canvas, rect: FRect, caption: str) -> None:
    canvas.panel(rect, _PLAQUE, 14, edge=_PLAQUE_EDGE)
    canvas.text(caption, (rect.centerx, rect.bottom - 17), 15, _PALE, Font.BOLD, widest=rect.w - 12)
