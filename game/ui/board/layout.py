"""Where everything at the table goes: a pure function of the window's size and the seats."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.art.canvas import box

PLATE = (156, 36)
PILE_CARD = 92
FAN_CARD = 36
RING_RADIUS = 90

_PANEL_WIDTH = 250
_WIDEST_STAGE = 1320

# The plates of the seats across the table, clockwise up to the middle: the share of the way to the side, and y.
_ARCS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 198)],
    2: [(0.5, 212)],
    3: [(0.88, 300), (0, 198)],
    4: [(0.97, 376), (0.37, 204)],
    5: [(1, 404), (0.56, 218), (0, 198)],
    6: [(1, 420), (0.74, 234), (0.245, 198)],
    7: [(1, 424), (0.82, 236), (0.41, 204), (0, 198)],
}


class SeatPlace(NamedTuple):
    plate: Vector2
    jokers: Vector2
    note: Vector2
    mouth: Vector2  # where a speech bubble points


@dataclass(frozen=True)
class Layout:
    stage: FRect
    table: FRect
    panel: FRect
    log: FRect
    pile: Vector2
    bust_width: float
    left_plaque: FRect
    right_plaque: FRect
    aside: Vector2
    hand: FRect
    seats: tuple[SeatPlace, ...]
    holder: int | None  # whose hand is held up to the screen
    faceless: int | None  # a person alone, who looks out through the screen
    below_buttons: int | None  # who has no room above their head

    @property
    def pile_area(self) -> FRect:
        return box(self.pile, (2 * RING_RADIUS + 20, 2 * RING_RADIUS))

    def in_row(self, row: int, left: float, width: float) -> FRect:
        """A place in one of the two rows of buttons, measured from the middle of the table."""
        top, height = ((333, 50), (275, 36))[row]
        return FRect(self.stage.centerx + left, self.hand.bottom - top, width, height)

    def panel_button(self, index: int) -> FRect:
        """Counted from the bottom."""
        return FRect(self.panel.x + 12, self.panel.bottom - 50 - 46 * index, self.panel.w - 24, 38)


def lay_out(area: FRect, seats: int, people: int, holder: int | None) -> Layout:
    """A person alone sits at the bottom. Several keep their seats round the table, whoever is looking."""
    panel_buttons = 2 if not people else 4 if people == 1 else 5
    faceless = holder if people == 1 else None
    nearest, on_the_arc = faceless or 0, min(seats, max(_ARCS)) if people > 1 else seats - 1
    panel = FRect(area.right - _PANEL_WIDTH - 12, 12, _PANEL_WIDTH, area.h - 24)
    stage = box(((panel.x - 2) / 2, area.centery), (min(panel.x - 2, _WIDEST_STAGE), area.h))
    spare = area.h - 800  # shared between the room above the table and the felt
    top, middle, reach = spare * 0.45, stage.centerx, stage.w / 2 - 88
    pile = Vector2(middle, 338 + spare * 0.72)

    half = _ARCS[on_the_arc]
    arc = [(-x, y) for x, y in half] + [(x, y) for x, y in reversed(half) if x]
    across = [_across(Vector2(middle + x * reach, y + top + spare * 0.3 * (y - 198) / 226), y > 400) for x, y in arc]
    corner = Vector2(stage.x + 86, area.h - 96)
    if faceless is not None:
        near = SeatPlace(corner, corner + Vector2(0, 56), corner + Vector2(0, -40), corner + Vector2(0, -56))
    else:
        near = _across(corner + Vector2(0, 24) if people else Vector2(middle, area.h - 72))
    places = [near, *across][-seats:]
    return Layout(
        stage=stage,
        table=FRect(stage.x + 18, 178 + top, stage.w - 36, 690 + spare - top),
        panel=panel,
        log=FRect(panel.x + 6, panel.y + 44, panel.w - 12, panel.h - 60 - 46 * panel_buttons),
        pile=pile,
        bust_width=150 if on_the_arc <= 4 else 132,
        left_plaque=box(pile + Vector2(-184, 8), (136, 116)),
        right_plaque=box(pile + Vector2(184, 8), (136, 116)),
        aside=pile + Vector2(-292, 62),
        hand=FRect(stage.x + 178, area.h - 204, stage.w - 206, 204),
        seats=tuple(places[(seat - nearest) % seats] for seat in range(seats)),
        holder=holder,
        faceless=faceless,
        below_buttons=0 if faceless is None and on_the_arc < seats else None,
    )


def _across(plate: Vector2, hemmed_in: bool = False) -> SeatPlace:
    """A seat that is `hemmed_in` has another above it, or buttons below."""
    jokers, mouth = ((58, -44), (0, -114)) if hemmed_in else ((60, 43), (0, -152))
    return SeatPlace(plate, plate + Vector2(jokers), plate + Vector2(0, 32), plate + Vector2(mouth))
