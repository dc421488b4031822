"""The table's places in a compact window, which may be as small as 640 by 400 units.

It is laid out in bands: the seats, the middle of the felt, one row of buttons, and the top of the hand.
"""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.actions import Do
from game.table.game_features import GameFeatures
from game.ui.art.canvas import anchored, box
from game.ui.art.table_top import Edge
from game.ui.board.layout import GESTURE_BADGE, NARROW_PLATE, Layout, SeatLayout
from game.ui.figures.figure import Spot

_MARGIN = 8
_GAP = 6
_HAND = 92
_BUTTONS = 56
# Of the call, Tod, the pass and the play. In a game without Tod, that place is for passing until the rank changes.
_BUTTON_SHARES = {True: (0.22, 0.26, 0.19, 0.33), False: (0.2, 0.23, 0.24, 0.33)}
_FELT = 112
_PLATE = (150, 34)
_OWN = (140, 34)
_TALL_PLATE = 44
_PLAQUE = (176, 86)
_DRAWER = 284
_FIGURE_HEIGHT = 470  # from its anchor to the top of its head, in its own units
_FIGURE_WIDTH = 330


def lay_out_compactly(area: FRect, features: GameFeatures, seats: int, holder: int | None, alone: bool) -> Layout:
    spare = area.h - 400
    inside = area.inflate(-2 * _MARGIN, 0)
    hand = anchored(inside.midbottom, (inside.w, _HAND + 0.25 * spare), "midbottom")
    (call, tod, passing, play) = _buttons(
        FRect(inside.x, hand.top - _BUTTONS - _GAP, inside.w, _BUTTONS), _BUTTON_SHARES[Do.TOD in features.moves]
    )
    felt = FRect(inside.x, 0, inside.w, _FELT + 0.2 * spare).move_to(bottom=call.top - _GAP)
    places = _across(inside, felt.top - 2, seats - 1 if alone else seats)
    own = anchored(felt.bottomleft, _OWN, "bottomleft")
    if alone and holder is not None:
        places = [SeatLayout(None, own, Vector2(own.right - 10, own.top - 32), Vector2()), *places]
        places = [places[(seat - holder) % seats] for seat in range(seats)]
    plaque = anchored((felt.right - GESTURE_BADGE + 16, felt.centery), _PLAQUE, "midright")
    pile = Vector2(min(area.centerx + 40, plaque.left - 84), felt.centery)
    tray = FRect(felt.x, own.top - 64, 96, 78)
    return Layout(
        area=area,
        is_compact=True,
        edge=Edge(area.centerx, places[-1 if places[-1].spot else 0].plate.top + 4, area.w * 4),
        seats=tuple(places),
        holder=holder,
        tabs=20,
        tray=tray,
        aside=Vector2(own.right + 54, felt.top + 10) if features.joker_slots else Vector2(tray.centerx, own.top - 34),
        heap=pile + Vector2(-92, 0),
        pile=pile,
        plaque=plaque,
        hand=hand,
        call=call,
        tod=tod,
        own=own,
        catch=play if Do.TOD in features.moves else tod,  # nobody plays while a catch is possible
        play=play,
        passing=passing,
        claim=felt,
        drawer=FRect(inside.right - _DRAWER, 46, _DRAWER, hand.top - 50),
    )


def _buttons(row: FRect, shares: Sequence[float]) -> list[FRect]:
    room = row.w - _GAP * (len(shares) - 1)
    rects = []
    x = row.x
    for share in shares:
        rects.append(FRect(x, row.y, room * share, row.h))
        x += room * share + _GAP
    return rects


def _across(room: FRect, foot: float, count: int) -> list[SeatLayout]:
    pitch = room.w / max(count, 2.4)
    width = min(_PLATE[0], pitch - 4)
    places = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        plate = box((room.centerx + offset, 0), (width, _TALL_PLATE if width < NARROW_PLATE else _PLATE[1]))
        plate.bottom = foot
        scale = min(plate.top / _FIGURE_HEIGHT, pitch / _FIGURE_WIDTH)
        spot = Spot((plate.centerx, plate.top + 6), scale, 0 if abs(offset) < pitch / 4 else -1 if offset > 0 else 1)
        jokers = Vector2(plate.left + 20, plate.top - 20)
        places.append(SeatLayout(spot, plate, jokers, Vector2(plate.centerx, plate.bottom + 13)))
    return places
