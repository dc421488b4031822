"""The middle of the table: the joker tray, the pile's total, the ring, and the plaque with the top claim."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ai.decision import Gesture
from game.engine.views import View
from game.table.game_features import GameFeatures
from game.ui.art import svg
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK
from game.ui.board.layout import GESTURE_BADGE, RING_RADIUS, Layout, gesture_badge
from game.ui.figures.gesture_picture import gesture_picture
from game.ui.text.catalogue import TextCatalogue

_GROUND = "#100d2488"
_PALE = "#d5e1f7"
_TRAY = (
    svg.path("M3 66 H129 V77 H3Z", "#6b3f1f", INK, 3)
    + svg.path("M11 2 H121 L129 66 H3Z", "#b0763c", INK, 3)
    + svg.path("M17 8 H115 L121 60 H11Z", "#3b1f52", INK, 2)
    + "".join(svg.rect(x, 11, 36, 46, "none", 4, "#ffffff38", 1.5) for x in (24, 72))
)


def draw_under_cards(canvas: Canvas, layout: Layout, view: View, features: GameFeatures) -> None:
    if features.joker_slots and not layout.is_compact:
        canvas.shape(_TRAY, (132, 79), layout.tray.center, layout.tray.w)
    if not view.pile:
        canvas.panel(box(layout.pile, (82, 112)), "#ffffff0e", 10, edge="#ffffff34")


def draw_totals(canvas: Canvas, layout: Layout, view: View, say: TextCatalogue) -> None:
    if view.pile_size != (view.top.claim.size if view.top else 0):  # otherwise the plaque already gives the total
        total = view.running_total
        words = say("table.pile.claimed", claim=total) if total else say("table.pile.size", count=view.pile_size)
        canvas.label(words, layout.heap + Vector2(-4, 14), 17, CREAM, f"{INK}e8", Font.BOLD)
    if view.aside_size:
        canvas.label(
            say("table.pile.aside", count=view.aside_size), layout.aside + Vector2(0, 6), 15, _PALE, f"{INK}d0"
        )


def draw_plaque(canvas: Canvas, rect: FRect, view: View, names: Sequence[str], say: TextCatalogue) -> None:
    due = say("table.due", rank=view.rank_due) if view.rank_due else ""
    widest = rect.w - 16
    if view.top:
        canvas.panel(rect, _GROUND, 16)
        canvas.text(
            say("table.top.whose", who=names[view.top.seat]), rect.move(0, -29).center, 17, _PALE, widest=widest
        )
        canvas.text(
            say("table.top.claim", claim=view.top.claim),
            rect.move(0, -2).center,
            31,
            CREAM,
            Font.DISPLAY,
            widest=widest - 12,  # clear of a gesture's picture
        )
        canvas.text(due, rect.move(0, 27).center, 17, GOLD, Font.BOLD, widest=widest)
    elif due:
        canvas.panel(rect.inflate(0, -44), _GROUND, 16)
        canvas.text(due, rect.center, 21, GOLD, Font.DISPLAY, widest=widest)


def draw_gesture(canvas: Canvas, plaque: FRect, character: str, gesture: Gesture) -> None:
    """What came with the top claim, pinned to the plaque's edge."""
    if picture := gesture_picture(character, gesture, canvas.px(GESTURE_BADGE)):
        canvas.put(picture, gesture_badge(plaque).center)


def draw_ring(canvas: Canvas, layout: Layout, share: float) -> None:
    side = 2 * RING_RADIUS + 14
    sweep = 2 * math.pi * min(share, 0.999)
    end = Vector2(0, -RING_RADIUS).rotate_rad(-sweep)
    arc = f"M0 {-RING_RADIUS} A{RING_RADIUS} {RING_RADIUS} 0 {int(sweep > math.pi)} 0 {end.x} {end.y}"
    body = svg.place(svg.dot(0, 0, RING_RADIUS, "none", "#100d24a0", 12) + svg.line(arc, GOLD, 7), side / 2, side / 2)
    canvas.put(svg.render(body, (side, side), (canvas.px(side), canvas.px(side))), layout.pile)
