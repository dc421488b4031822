"""The named places at the table: a pure function of the window's size, the seats, and what the game has in it."""

from collections.abc import Sequence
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
GESTURE_BADGE = 76
TWIST_BADGE = 42
NARROW_PLATE = 110  # one that is narrower has its count under the name

_MARGIN = 16
_GAP = 9
_PLATE = (150, 34)
_CALL = (236, 82)
_PLAY = (288, 82)
_SMALL_BUTTON = 42
_HAND_HEIGHT = 168
_DRAWER = 284
CLAIM_ROW = 38
_CLAIM_ROWS = 3 * (CLAIM_ROW + 4)  # the height of two rows of ranks and one of arrows
_RISK = 36  # the height of the line that gives a miscount's odds
_TAB = 20  # the height of one row of tabs or stars on top of a plate
_JOKER = 30  # from a joker's middle to its edge
_JOKER_LABEL = 68  # from a joker's middle to the top of its label
_HAT = 80  # its height, in a figure's own units
_TOOLBAR = 50
_TOOL_GROUPS = (190, 400)
_WIDEST_ARC = 1560
_FAR_EDGE = 388
_CENTRE_ROW = 548

# The figures' scale for each number of far seats. A head is a fifth of the window high at four, an eighth at eight.
_SCALES = {1: 0.78, 2: 0.78, 3: 0.765, 4: 0.765, 5: 0.62, 6: 0.56, 7: 0.51, 8: 0.48}


class SeatLayout(NamedTuple):
    spot: Spot | None  # None for a person who plays alone, who has no figure
    plate: FRect
    jokers: Vector2
    note: Vector2

    @property
    def fan(self) -> Vector2:
        return self.spot.fan() if self.spot else Vector2(self.plate.center)


def head_of(spot: Spot) -> FRect:
    """A figure's face from the brow to the chin, without the room for gestures that `Spot.face` includes."""
    face = spot.face()
    return anchored((face.centerx, face.top + 55 * spot.scale), Vector2(230, 205) * spot.scale, "midtop")


def hat_of(spot: Spot) -> FRect:
    """The place of a figure's hat, which some gestures use."""
    face = spot.face()
    return anchored(face.midtop, Vector2(0.7 * face.w, _HAT * spot.scale), "midbottom")


def gesture_badge(plaque: FRect) -> FRect:
    return box((plaque.right + GESTURE_BADGE / 2 - 12, plaque.centery - 8), (GESTURE_BADGE, GESTURE_BADGE))


@dataclass(frozen=True)
class Layout:
    area: FRect
    is_compact: bool  # then it comes from compact_layout.py, and `claim` is all the room for making a claim
    edge: Edge
    seats: tuple[SeatLayout, ...]
    holder: int | None  # whose hand is held up to the screen
    tabs: float  # the height of the tabs and stars on top of a plate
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
    def controls(self) -> list[FRect]:
        """The places that belong to controls, whether or not those are shown now."""
        return [self.hand, self.call, self.tod, self.own, self.catch, self.play, self.passing]

    @property
    def reserved(self) -> list[FRect]:
        """The places of the controls, the plates and the things on the felt."""
        plates = [place.plate.union(place.plate.move(0, -self.tabs)) for place in self.seats]
        felt = self.tray.unionall([box(self.aside, (110, 110)), self.pile_area, self.plaque])
        return [*self.controls, *plates, felt]

    @property
    def tags(self) -> FRect:
        """The row just above the hand, for the buttons that go with the picked cards."""
        return FRect(self.hand.x, self.hand.top - 42, self.hand.w, 32)

    @property
    def verdict(self) -> Vector2:
        """Where a verdict is stamped: below the cards that it is about."""
        return Vector2(self.pile.x, self.pile.y + 142)

    def drawer_clear_of(self, jokers: Sequence[int]) -> FRect:
        """The unpinned drawer, cut short above any jokers that lie beneath it. `jokers` is each seat's count."""
        held = [place.jokers for place, count in zip(self.seats, jokers, strict=True) if count]
        tops = [at.y - _JOKER_LABEL for at in held if at.x + _JOKER_LABEL > self.drawer.left]
        return self.drawer.move_to(height=min([self.drawer.bottom, *tops]) - self.drawer.top)

    @property
    def toolbar(self) -> FRect:
        return FRect(0, 0, self.area.w, _TOOLBAR).inflate(-2 * _MARGIN, -_MARGIN)

    @property
    def advice(self) -> FRect:
        """The room for a hint, between the toolbar's two groups of buttons."""
        left, right = _TOOL_GROUPS
        return FRect(self.toolbar.x + left, self.toolbar.y, self.toolbar.w - left - right, self.toolbar.h)


def lay_out(
    area: FRect,
    features: GameFeatures,
    seats: int,
    holder: int | None,
    alone: bool,
    log_pinned: bool,
    stars: bool = False,
) -> Layout:
    """Lay out the table. A person `alone` sits at the near edge; several sit across it, whoever is looking.

    With `stars`, each plate carries the wins of a match.
    """
    spare = area.h - 800  # shared between the room above the table and the felt
    edge = Edge(area.centerx, _FAR_EDGE + spare * 0.55, area.w * 0.7)
    pile = Vector2(area.centerx, _CENTRE_ROW + spare * 0.78)
    inside = area.inflate(-2 * _MARGIN, -1.5 * _MARGIN)
    call = anchored(inside.bottomleft, _CALL, "bottomleft")
    play = anchored(inside.bottomright, _PLAY, "bottomright")
    tod = _above(call, _SMALL_BUTTON)
    passing = _above(play, _SMALL_BUTTON)
    own = _above(tod if Do.TOD in features.moves else call, _SMALL_BUTTON)
    claim = _above(passing if features.turns_can_be_passed else play, CLAIM_ROW)
    above_the_claim = claim.bottom - _CLAIM_ROWS - (0 if features.turns_can_be_passed else _RISK)
    drawer = FRect(inside.right - _DRAWER, _TOOLBAR, _DRAWER, above_the_claim - _TOOLBAR)

    room = FRect(0, 0, drawer.left if log_pinned else area.w, above_the_claim)
    tabs = _TAB * (1 + stars)
    places = _across(room, edge, seats - 1 if alone else seats, tabs)
    if not log_pinned:  # the seats do not move for it, so it ends above their plates
        tops = [place.plate.top - tabs - 4 for place in places if place.plate.right + 8 > drawer.left]
        drawer.h = min([drawer.bottom, *tops]) - drawer.top
    if alone and holder is not None:
        plate = anchored(own.midleft, _PLATE, "midleft")
        places = [SeatLayout(None, plate, Vector2(plate.right + 54, plate.centery - 14), Vector2()), *places]
        places = [places[(seat - holder) % seats] for seat in range(seats)]
    tray = box(pile + Vector2(-288, 8), (132, 78))
    return Layout(
        area=area,
        is_compact=False,
        edge=edge,
        seats=tuple(places),
        holder=holder,
        tabs=tabs,
        tray=tray,
        aside=Vector2(tray.left - 44, pile.y + 14) if features.joker_slots else Vector2(tray.center),
        heap=pile + Vector2(-152, 0),
        pile=pile,
        plaque=box(pile + Vector2(202, -2), (190, 86)),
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


def _across(room: FRect, edge: Edge, count: int, tabs: float) -> list[SeatLayout]:
    """The far seats from left to right, with their plates inside `room`. Those at the sides face the middle."""
    pitch = min(room.w - 2 * _MARGIN, _WIDEST_ARC) / max(count, 2.4)
    scale = _SCALES[count] * (min(1.0, room.w / 1280) if count > 3 else 1)
    places = []
    for index in range(count):
        offset = (index - (count - 1) / 2) * pitch
        anchor = (room.centerx + offset, edge.y_at(room.centerx + offset))
        facing = 0 if abs(offset) < pitch / 4 else -1 if offset > 0 else 1
        plate = box((anchor[0], anchor[1] + 20 + 58 * scale), (min(_PLATE[0], pitch - 8), _PLATE[1]))
        plate.bottom = min(plate.bottom, room.bottom - 4)
        beside = pitch > 300
        jokers = Vector2(plate.right + 42, plate.centery)
        if not beside:
            jokers = Vector2(plate.right - 34, plate.top - tabs - _JOKER)
        if beside and facing > 0:
            jokers.x = plate.left - 42
        over_the_pile = beside and abs(anchor[0] - edge.middle) < 2 * RING_RADIUS - 10
        note = Vector2(plate.left - 76, plate.centery) if over_the_pile else Vector2(plate.centerx, plate.bottom + 13)
        if over_the_pile:
            jokers.x = plate.right + 42
        places.append(SeatLayout(Spot(anchor, scale, facing), plate, jokers, note))
    return places
