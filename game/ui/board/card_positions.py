"""How cards lie: in a hand, on the pile, and laid out for all to see."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.cards import Rank
from game.ui.art.card_pictures import ASPECT
from game.ui.board.layout import PILE_CARD, Layout, SeatLayout

HAND_CARD = 100
SMALL_CARD = 57  # a card this small has a face that is nearly all index
_FAN_CARD = 68  # in a figure's own units
_MOST_IN_A_ROW = 18


class CardPose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0.0  # clockwise, in degrees

    def contains(self, point: Vector2) -> bool:
        local = (point - Vector2(self.x, self.y)).rotate(-self.angle)
        return abs(local.x) <= self.width / 2 and abs(local.y) <= self.width * ASPECT / 2

    def raised(self, height: float, growth: float = 1.0) -> "CardPose":
        return CardPose(self.x, self.y - height, self.width * growth, self.angle)


def hand(ranks: Sequence[Rank | None], area: FRect, middle: float) -> list[CardPose]:
    """A sorted hand, with a gap between ranks. A long one takes two rows of small cards, split between ranks."""
    if len(ranks) <= _MOST_IN_A_ROW:
        spread = []
        for x in _along(ranks, area, middle, HAND_CARD, 54):
            lean = (x - middle) / 430
            spread.append(CardPose(x, area.top + 86 + 10 * lean**2, HAND_CARD, round(6 * lean)))
        return spread
    breaks = [index for index in range(1, len(ranks)) if ranks[index] != ranks[index - 1]] or [len(ranks) // 2]
    split = min(breaks, key=lambda index: abs(index - len(ranks) / 2))
    rows = ((ranks[:split], area.top + 42), (ranks[split:], max(area.top + 88, area.bottom - 43)))
    return [CardPose(x, y, SMALL_CARD) for row, y in rows for x in _along(row, area, middle, SMALL_CARD, 46)]


def _along(ranks: Sequence[Rank | None], area: FRect, middle: float, width: float, widest_step: float) -> list[float]:
    steps = [0.0]
    for index in range(1, len(ranks)):
        steps.append(steps[-1] + (1.0 if ranks[index] == ranks[index - 1] else 1.2))
    step = min(widest_step, (area.w - width) / max(1.0, steps[-1]))
    span = step * steps[-1]
    left = max(area.left + width / 2, min(middle - span / 2, area.right - width / 2 - span))
    return [left + step * offset for offset in steps[: len(ranks)]]


def in_fan(place: SeatLayout) -> CardPose:
    """The pose in a figure's fan of cards, which cards fly to and from."""
    return CardPose(place.fan.x, place.fan.y, _FAN_CARD * (place.spot.scale if place.spot else 1))


def top_play(count: int, pile: Vector2) -> list[CardPose]:
    """The top play's cards, spread so that they can be counted."""
    step = min(34.0, 112 / max(1, count - 1))
    offsets = [(index - (count - 1) / 2) * step for index in range(count)]
    return [CardPose(pile.x + x, pile.y - 4 + x * x / 500, PILE_CARD, 2 * round(x / 10)) for x in offsets]


def buried(index: int, heap: Vector2) -> CardPose:
    """A card's pose in the heap under the top play. It looks random, but depends only on `index`."""
    slot = index % 11
    return CardPose(heap.x + 14 * math.sin(slot * 2.4), heap.y - 2 + 7 * math.cos(slot * 1.7), 60, slot * 47 % 130 - 70)


def stacked(index: int, at: Vector2, width: float) -> CardPose:
    return CardPose(at.x - index // 4 * 0.5, at.y - index // 4 * 0.9, width)


def showcase(sizes: Sequence[int], layout: Layout) -> list[list[CardPose]]:
    """Groups of cards side by side, in as few rows and as large as will fit, with room under each for a caption."""
    room = min(1400, layout.area.w - (16 if layout.is_compact else 80))
    tallest = min(360, layout.area.h - 60)
    for width, overlap in ((HAND_CARD, 1.06), (HAND_CARD, 0.45), (84, 0.36), (SMALL_CARD, 0.5), (44, 0.48), (36, 0.46)):
        spans = [max(96 if len(sizes) > 1 else 0, width * (1 + overlap * (size - 1))) for size in sizes]
        rows: list[list[int]] = [[]]
        for index, span in enumerate(spans):
            if rows[-1] and sum(spans[other] + 16 for other in rows[-1]) + span > room:
                rows.append([])
            rows[-1].append(index)
        pitch = width * ASPECT + 54
        if max(spans) <= room and (len(rows) == 1 or (width < 100 and len(rows) * pitch <= tallest)):
            break
    middle = layout.area.centery - 6 if layout.is_compact else layout.pile.y + (12 if len(rows) == 1 else 84)
    poses = []
    for number, row in enumerate(rows):
        x = layout.area.centerx - (sum(spans[index] + 16 for index in row) - 16) / 2
        y = middle + (number - (len(rows) - 1) / 2) * pitch
        for index in row:
            first = x + spans[index] / 2 - width * overlap * (sizes[index] - 1) / 2
            poses.append([CardPose(first + width * overlap * card, y, width) for card in range(sizes[index])])
            x += spans[index] + 16
    return poses


def close_up(count: int, area: FRect) -> list[CardPose]:
    """The poses of a called play's cards in a face-off, between the caller and the accused."""
    step = min(132.0, 560 / max(1, count - 1))
    offsets = [(index - (count - 1) / 2) * step for index in range(count)]
    return [CardPose(area.centerx + x, area.h - 172 + x * x / 3200, 126, round(x / 34)) for x in offsets]


def jokers(at: Vector2, count: int, small: bool) -> list[CardPose]:
    width = 30 if small else 38
    return [CardPose(at.x + 20 * (index - (count - 1) / 2), at.y, width, -8 + 16 * index) for index in range(count)]


def in_tray(tray: FRect, index: int) -> CardPose:
    return CardPose(tray.centerx - 24 + 48 * index, tray.centery - 7, 38, -3 + 7 * index)
