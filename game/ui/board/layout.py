"""The named places at the table: a pure function of the window's size, the seats, and what the game has in it."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.actions import Do
from game.table.game_features import GameFeatures
from game.ui.art.canvas import anchored, box
from game.ui.art.table_top import Edge
from game.ui.figures.figure import Spot

PILE_CARD = 76
RING_RADIUS = 80

_MARGIN = 16
_GAP = 9
_PLATE = (150, 34)
_CALL = (236, 82)
_PLAY = (288, 82)
_SMALL_BUTTON = 42
_HAND_HEIGHT = 168
_DRAWER = 284
_TOOLBAR = 50
_TOOL_GROUPS = (190, 400)
_WIDEST_ARC = 1560
_FAR_EDGE = 388
_CENTRE_ROW = 548

# By how many sit across the table. Up to four have heads a fifth of the window high, and eight an eighth.
_SCALES = {1: 0.78, 2: 0.78, 3: 0.765, 4: 0.765, 5: 0.62, 6: 0.56, 7: 0.51, 8: 0.48}


class SeatLayout(NamedTuple):
    spot: Spot | None  # a person alone has no figure, and looks out through the screen
    plate: FRect
    jokers: Vector2
    note: Vector2

    @property
    def fan(self) -> Vector2:
        return self.spot.fan() if self.spot else Vector2(self.plate.center)


@dataclass(frozen=True)
class Layout:
    area: FRect
    edge: Edge
    seats: tuple[SeatLayout, ...]
    holder: int | None  # whose hand is held up to the screen
    # Across the middle of the felt:
    tray: FRect
    aside: Vector2
    heap: Vector2  # the pile below its top play
    pile: Vector2  # the top play
    plaque: FRect
    # Along the near edge, and up its two corners:
    hand: FRect
    call: FRect
    tod: FRect
    own: FRect  # the holder's plate, or the button that hides their hand
    catch: FRect
    play: FRect
    passing: FRect
    claim: FRect
    drawer: FRect

    @property
    def pile_area(self) -> FRect:
        return box(self.pile, (2 * RING_RADIUS + 20, 122)).union(box(self.heap, (120, 110)))

    @property
    def verdict(self) -> Vector2:
        """Under whatever is laid out, so that a stamp does not cover it."""
        return Vector2(self.pile.x, self.pile.y + 142)

    @property
    def toolbar(self) -> FRect:
        return FRect(0, 0, self.area.w, _TOOLBAR).inflate(-2 * _MARGIN, -_MARGIN)

    @property
    def advice(self) -> FRect:
        """Between the toolbar's two groups of buttons."""
        left, right = _TOOL_GROUPS
        return FRect(self.toolbar.x + left, self.toolbar.y, self.toolbar.w - left - right, self.toolbar.h)


def lay_out(
    area: FRect, features: GameFeatures, seats: int, holder: int | None, alone: bool, log_pinned: bool
) -> Layout:
    """A person `alone` sits at the near edge. Several keep their seats across the table, whoever is looking."""
    spare = area.h - 800  # shared between the room above the table and the felt
    edge = Edge(area.centerx, _FAR_EDGE + spare * 0.55, area.w * 0.7)
    pile = Vector2(area.centerx, _CENTRE_ROW + spare * 0.78)
    inside = area.inflate(-2 * _MARGIN, -1.5 * _MARGIN)
    call = anchored(inside.bottomleft, _CALL, "bottomleft")
    play = anchored(inside.bottomright, _PLAY, "bottomright")
    tod = _above(call, _SMALL_BUTTON)
    passing = _above(play, _SMALL_BUTTON)
    own = _above(tod if Do.TOD in features.moves else call, _SMALL_BUTTON)
    claim = _above(passing if features.turns_can_be_passed else play, 38)
    drawer = FRect(inside.right - _DRAWER, _TOOLBAR, _DRAWER, pile.y - _TOOLBAR)

    room = FRect(0, 0, drawer.left if log_pinned else area.w, area.h)
    places = _across(room, edge, seats - 1 if alone else seats)
    if alone and holder is not None:
        plate = anchored(own.midleft, _PLATE, "midleft")
        places = [SeatLayout(None, plate, Vector2(plate.right + 44, plate.centery - 10), Vector2()), *places]
        places = [places[(seat - holder) % seats] for seat in range(seats)]
    tray = box(pile + Vector2(-288, 8), (132, 78))
    return Layout(
        area=area,
        edge=edge,
        seats=tuple(places),
        holder=holder,
        tray=tray,
        aside=Vector2(tray.left - 52, pile.y + 28) if features.joker_slots else Vector2(tray.center),
        heap=pile + Vector2(-152, 0),
        pile=pile,
        plaque=box(pile + Vector2(202, 4), (190, 86)),
        hand=FRect(call.right + _MARGIN, area.h - _HAND_HEIGHT, play.left - call.right - 2 * _MARGIN, _HAND_HEIGHT),
        call=call,
        tod=tod,
        own=own,
        catch=_above(passing, _SMALL_BUTTON),
        play=play,
        passing=passing,
        claim=claim,
        drawer=drawer,
    )


def _above(rect: FRect, height: float) -> FRect:
    return FRect(rect.x, rect.y - _GAP - height, rect.w, height)


def _across(room: FRect, edge: Edge, count: int) -> list[SeatLayout]:
    """Clockwise, which is from left to right. Those at the sides turn towards the middle."""
    pitch = min(room.w - 2 * _MARGIN, _WIDEST_ARC) / max(count, 2.4)
    scale = _SCALES[count] * (min(1.0, room.w / 1280) if count > 3 else 1)
    places = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        anchor = (room.centerx + offset, edge.y_at(room.centerx + offset))
        facing = 0 if abs(offset) < pitch / 4 else -1 if offset > 0 else 1
        plate = box((anchor[0], anchor[1] + 20 + 58 * scale), (min(_PLATE[0], pitch - 8), _PLATE[1]))
        beside = pitch > 300
        jokers = Vector2(plate.right + 36, plate.centery) if beside else Vector2(plate.right - 26, plate.top - 22)
        if beside and facing > 0:
            jokers.x = plate.left - 36
        over_the_pile = beside and abs(anchor[0] - edge.middle) < 2 * RING_RADIUS - 10
        note = Vector2(plate.left - 76, plate.centery) if over_the_pile else Vector2(plate.centerx, plate.bottom + 13)
        if over_the_pile:
            jokers.x = plate.right + 36
        places.append(SeatLayout(Spot(anchor, scale, facing), plate, jokers, note))
    return places
