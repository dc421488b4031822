"""How cards lie: in a hand, in a fan, on the pile, and laid out for all to see."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.cards import Rank
from game.ui.art.cards import ASPECT
from game.ui.board.layout import FAN_CARD, PILE_CARD, Layout

HAND_CARD = 120
_ROW_CARD = 104
_MOST_IN_A_ROW = 17
_WIDEST_FAN = 11


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0.0  # clockwise, in degrees

    def contains(self, point: Vector2) -> bool:
        local = (point - Vector2(self.x, self.y)).rotate(-self.angle)
        return abs(local.x) <= self.width / 2 and abs(local.y) <= self.width * ASPECT / 2

    def raised(self, height: float, growth: float = 1.0) -> "Pose":
        return Pose(self.x, self.y - height, self.width * growth, self.angle)


def hand(ranks: Sequence[Rank | None], area: FRect, middle: float) -> list[Pose]:
    """A sorted hand, with a gap between ranks. A long one takes two rows, split between ranks."""
    if len(ranks) <= _MOST_IN_A_ROW:
        spread = []
        for x in _along(ranks, area, middle, HAND_CARD, 52):
            lean = (x - middle) / 430
            spread.append(Pose(x, area.bottom - 66 + 22 * lean**2, HAND_CARD, round(7 * lean)))
        return spread
    breaks = [index for index in range(1, len(ranks)) if ranks[index] != ranks[index - 1]] or [len(ranks) // 2]
    split = min(breaks, key=lambda index: abs(index - len(ranks) / 2))
    rows = ((ranks[:split], area.top + 80), (ranks[split:], area.bottom - 18))
    return [Pose(x, y, _ROW_CARD) for row, y in rows for x in _along(row, area, middle, _ROW_CARD, 44)]


def _along(ranks: Sequence[Rank | None], area: FRect, middle: float, width: float, widest_step: float) -> list[float]:
    steps = [0.0]
    for index in range(1, len(ranks)):
        steps.append(steps[-1] + (1.0 if ranks[index] == ranks[index - 1] else 1.25))
    step = min(widest_step, (area.w - width) / max(1.0, steps[-1]))
    left = max(area.left + width / 2, middle - step * steps[-1] / 2)
    return [left + step * offset for offset in steps[: len(ranks)]]


def fan(count: int, plate: Vector2) -> list[Pose]:
    places = min(count, _WIDEST_FAN)  # more would only be stripes, so they lie on one another
    step = min(13.0, 108 / max(1, places - 1))
    offsets = [(index * places // count - (places - 1) / 2) * step for index in range(count)]
    return [Pose(plate.x + x, plate.y - 21 + x * x / 330, FAN_CARD, 2 * round(x / 5.5)) for x in offsets]


def top_play(count: int, pile: Vector2) -> list[Pose]:
    """Spread, so that it can be counted."""
    step = min(24.0, 96 / max(1, count - 1))
    offsets = [(index - (count - 1) / 2) * step for index in range(count)]
    return [Pose(pile.x + 6 + x, pile.y - 4 + x * x / 700, PILE_CARD, 2 * round(x / 12)) for x in offsets]


def buried(index: int, pile: Vector2) -> Pose:
    """Untidy, but the same every time."""
    slot = index % 11
    return Pose(
        pile.x - 8 + 17 * math.sin(slot * 2.4), pile.y + 10 + 7 * math.cos(slot * 1.7), 84, slot * 47 % 110 - 75
    )


def stacked(index: int, at: Vector2, width: float) -> Pose:
    return Pose(at.x - index // 4 * 0.5, at.y - index // 4 * 0.9, width)


def showcase(sizes: Sequence[int], layout: Layout) -> list[list[Pose]]:
    """Groups of cards side by side, in as few rows and as large as will fit, with room under each for a caption."""
    room = layout.stage.w - 110
    for width, overlap in ((124, 1.06), (112, 0.45), (88, 0.36), (64, 0.4), (48, 0.42), (38, 0.44)):
        spans = [max(96 if len(sizes) > 1 else 0, width * (1 + overlap * (size - 1))) for size in sizes]
        rows: list[list[int]] = [[]]
        for index, span in enumerate(spans):
            if rows[-1] and sum(spans[other] + 16 for other in rows[-1]) + span > room:
                rows.append([])
            rows[-1].append(index)
        pitch = width * ASPECT + 54
        if max(spans) <= room and (len(rows) == 1 or (width < 100 and len(rows) * pitch <= 470)):
            break
    poses = []
    for number, row in enumerate(rows):
        x = layout.stage.centerx - (sum(spans[index] + 16 for index in row) - 16) / 2
        y = layout.pile.y + 14 + 24 * len(rows) + (number - (len(rows) - 1) / 2) * pitch
        for index in row:
            first = x + spans[index] / 2 - width * overlap * (sizes[index] - 1) / 2
            poses.append([Pose(first + width * overlap * card, y, width) for card in range(sizes[index])])
            x += spans[index] + 16
    return poses


def jokers(layout: Layout, seat: int, count: int) -> list[Pose]:
    at = layout.seats[seat].jokers
    if seat == layout.faceless:
        return [Pose(at.x - 46 + 30 * index, at.y, 44, -6 + 12 * index) for index in range(count)]
    return [Pose(at.x - 4 + 15 * index, at.y, 33, 6 + 8 * index) for index in range(count)]


def tray_slot(layout: Layout, index: int) -> tuple[float, float]:
    at = Vector2(layout.left_plaque.center) + Vector2(-30 + 60 * index, -12)
    return at.x, at.y
