"""The hand that is held up: which cards are picked, pointed at and dragged."""

from pygame import Vector2

from game.engine.cards import Card, Cards, Rank
from game.ui.art.canvas import Canvas, box
from game.ui.art.card_pictures import ASPECT, Side
from game.ui.art.svg import dot, path
from game.ui.art.theme import GOLD, INK, VIOLET
from game.ui.board import card_positions
from game.ui.board.card_positions import CardPose
from game.ui.board.layout import Layout

_LIFT = 22
_DRAG_AFTER = 14
_CURSOR_DROP = 74  # from the card's top edge, so that the cursor lies on the card just below its index
_COMPACT_CURSOR_DROP = 44
_CURSOR = path("M5 27 H35 L20 5Z", VIOLET, INK, 4)
_NEW = dot(10, 10, 7, "#2fc4e8", INK, 2.5)


class Hand:
    def __init__(self) -> None:
        self.cards: Cards = ()
        self.picked: list[Card] = []  # in the order picked: a lead's claim starts at the first
        self.new: set[Card] = set()
        self._rest: dict[Card, CardPose] = {}
        self._cursor = 0
        self.cursor_shown = False
        self._hovered: Card | None = None
        self._grip: tuple[Card, Vector2] | None = None
        self._dragged_to: Vector2 | None = None
        self._lean = 0.0

    @property
    def chosen(self) -> Cards:
        """The picked cards, and the one being dragged."""
        dragged = [self._grip[0]] if self._grip and self.dragging else []
        return tuple(dict.fromkeys([*self.picked, *dragged]))

    @property
    def dragging(self) -> bool:
        return self._dragged_to is not None

    @property
    def lifted(self) -> Cards:
        return self.chosen if self.dragging else ()

    def hold(self, cards: Cards, face_down: int, layout: Layout) -> list[CardPose]:
        """Lay out these cards. Returns the poses of the face-down ones, which follow them."""
        spread = card_positions.hand([*(card.rank for card in cards), *[None] * face_down], layout.hand, layout.pile.x)
        self.cards = cards
        self._rest = dict(zip(cards, spread, strict=False))
        self.picked = [card for card in self.picked if card in cards]
        self._cursor = max(0, min(self._cursor, len(cards) - 1))
        if self._grip and self._grip[0] not in cards:
            self.let_go()
        return spread[len(cards) :]

    def looks(self) -> dict[Side, tuple[CardPose, str | None]]:
        """Each card's pose, and the colour of its rim."""
        looks: dict[Side, tuple[CardPose, str | None]] = {}
        for card in self.cards:
            pose = self._pose(card)
            if card == self._hovered and not self.dragging:
                pose = pose.raised(5)
            looks[card] = pose, GOLD if card in self.picked else None
        if self._dragged_to is not None:
            for index, card in enumerate(self.chosen):
                offset = (index - (len(self.chosen) - 1) / 2) * min(26, 240 / len(self.chosen))
                x, y = self._dragged_to
                looks[card] = CardPose(x + offset, y, card_positions.HAND_CARD, round(self._lean + offset / 9)), GOLD
        return looks

    def card_at(self, point: Vector2) -> Card | None:
        # A picked card keeps the place that it rose from, so that a second click finds it again.
        hits = (
            card
            for card in reversed(self.cards)
            if self._pose(card).contains(point) or self._rest[card].contains(point)
        )
        return next(hits, None)

    def point_at(self, point: Vector2) -> bool:
        """Follow the pointer. Returns whether any card should move."""
        if self._grip and (self.dragging or point.distance_to(self._grip[1]) > _DRAG_AFTER):
            self._lean = max(-14.0, min(14.0, (point - (self._dragged_to or point)).x * 0.6))
            self._dragged_to = point
        before = self._hovered
        self._hovered = self.card_at(point)
        return self.dragging or before != self._hovered

    def grip(self, card: Card, point: Vector2) -> None:
        self._grip = (card, point)
        self._cursor = self.cards.index(card)
        self.cursor_shown = False

    def let_go(self) -> Card | None:
        """Returns the card that was clicked, if it was not dragged."""
        clicked = self._grip[0] if self._grip and not self.dragging else None
        self._grip = None
        self._dragged_to = None
        return clicked

    def put_cursor_on(self, card: Card) -> None:
        self._cursor = self.cards.index(card)

    def move_cursor(self, step: int) -> None:
        self._cursor = (self._cursor + step) % max(1, len(self.cards))
        self.cursor_shown = True

    def at_cursor(self) -> Card | None:
        self.cursor_shown = True
        return self.cards[self._cursor] if self.cards else None

    def toggle(self, card: Card) -> None:
        if card in self.picked:
            self.picked.remove(card)
        else:
            self.picked.append(card)

    def has_unpicked(self, rank: Rank) -> bool:
        return any(card.rank is rank and card not in self.picked for card in self.cards)

    def toggle_rank(self, rank: Rank) -> None:
        group = [card for card in self.cards if card.rank is rank]
        missing = [card for card in group if card not in self.picked]
        for card in missing or group:
            self.toggle(card)

    def draw_marks(self, canvas: Canvas) -> None:
        for card in self.new.intersection(self.cards).difference(self.lifted):
            canvas.shape(_NEW, (20, 20), self.over_index(card, -1), 16)
        if self.cursor_shown and self.cards:
            at = self.over_index(
                self.cards[self._cursor], -_COMPACT_CURSOR_DROP if canvas.is_compact else -_CURSOR_DROP
            )
            with canvas.region(box(at, (28, 22)), "cursor"):
                canvas.shape(_CURSOR, (40, 32), at, 28)

    def _pose(self, card: Card) -> CardPose:
        rest = self._rest[card]
        return rest.raised(_LIFT * rest.width / card_positions.HAND_CARD) if card in self.picked else rest

    def over_index(self, card: Card, height: float) -> Vector2:
        """The point `height` above the card's top edge, in line with its index."""
        x, y, width, angle = self._pose(card)
        return Vector2(x, y) + Vector2(
            -14 if width <= card_positions.SMALL_CARD else -0.37 * width, -width * ASPECT / 2 - height
        ).rotate(angle)
