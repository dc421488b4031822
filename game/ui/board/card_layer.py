"""Owns every card sprite. Sprites are moved between its lists, and `arrange` sends each to where its list lies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import chain

from pygame import FRect

from game.engine.cards import Card, Cards
from game.engine.views import View
from game.ui.art.backs import Back
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import Blank, Side
from game.ui.art.theme import GOLD
from game.ui.board import card_positions
from game.ui.board.card_positions import CardPose
from game.ui.board.layout import Layout
from game.ui.board.sprite import Sprite

_DEEPEST_DRAWN = 11  # the most buried cards that are drawn; any more would be hidden by these


class CardLayer:
    def __init__(self, view: View) -> None:
        self.hands = [_sprites(cards, size) for cards, size in zip(view.hands, view.hand_sizes, strict=True)]
        self.pile = [_sprites(play.cards if view.seat is None else (), play.landed) for play in view.pile]
        self.aside = _sprites((), view.aside_size)
        self._was_moving = False
        self.showcase: list[list[Sprite]] = []
        self.jokers = [[Sprite(Blank.WON_JOKER) for _ in range(count)] for count in view.jokers]
        self.joker_stack = [Sprite(Blank.WON_JOKER) for _ in range(view.joker_stack)]
        if view.glimpsed:
            self.turn_up_on_top(view.glimpsed)

    def __iter__(self) -> Iterator[Sprite]:
        return chain(self.aside, *self.pile, self.joker_stack, *self.jokers, *self.hands, *self.showcase)

    def take(self, seat: int, cards: Cards, count: int) -> list[Sprite]:
        """Take cards out of a hand: those named where they can be seen, and face-down ones to make up the count."""
        hand = self.hands[seat]
        seen = {sprite.side: sprite for sprite in hand}
        unseen = [sprite for sprite in hand if sprite.side is Blank.BACK]
        wanted: list[Card | None] = [*cards, *[None] * (count - len(cards))]
        taken = [seen[card] if card and card in seen else unseen.pop() for card in wanted]
        self.hands[seat] = [sprite for sprite in hand if sprite not in taken]
        return taken

    def turn_up_on_top(self, cards: Cards) -> None:
        """Show these cards of the top play, uppermost, and turn every other card of the pile down."""
        faces = [*reversed(cards)]
        for sprite in reversed([*chain(*self.pile)]):
            sprite.turn_to(faces.pop() if faces and sprite in self.pile[-1] else Blank.BACK)

    def take_pile(self) -> list[Sprite]:
        sprites = [*chain(*self.pile, *self.showcase)]
        self.pile = []
        self.showcase = []
        return sprites

    def give(self, seat: int, sprites: Sequence[Sprite]) -> None:
        self.hands[seat] += sprites

    def arrange(
        self,
        layout: Layout,
        held: Mapping[Side, tuple[CardPose, str | None]],
        face_down: Sequence[CardPose],
        close_up: FRect | None,
    ) -> None:
        """Aim every sprite at its place. `held` and `face_down` are the poses in the hand that is held up.

        During a cutscene, `close_up` is its area.
        """
        for sprite in self:
            sprite.rim = None
        for seat, (hand, place) in enumerate(zip(self.hands, layout.seats, strict=True)):
            if seat == layout.holder:
                order = {side: index for index, side in enumerate(held)}
                hand.sort(key=lambda sprite: order.get(sprite.side, len(order)))
                _aim(hand[len(held) :], face_down)
                for sprite in hand[: len(held)]:
                    pose, sprite.rim = held[sprite.side]
                    sprite.aim(pose)
            else:
                _aim(hand, [card_positions.in_fan(place)] * len(hand))
            _aim(self.jokers[seat], card_positions.jokers(place.jokers, len(self.jokers[seat]), layout.is_compact))
        self._arrange_pile(layout)
        _aim(self.aside, [card_positions.stacked(index, layout.aside, 42) for index in range(len(self.aside))])
        _aim(self.joker_stack, [card_positions.in_tray(layout.tray, index) for index in range(len(self.joker_stack))])
        for group, spread in zip(self.showcase, self.showcase_poses(layout), strict=True):
            _aim(group, card_positions.close_up(len(group), close_up) if close_up else spread)

    def showcase_poses(self, layout: Layout) -> list[list[CardPose]]:
        return card_positions.showcase([len(group) for group in self.showcase], layout) if self.showcase else []

    def update(self, seconds: float) -> bool:
        moving = [sprite for sprite in self if sprite.moving]
        for sprite in moving:
            # Time spent at rest must not count towards a motion that has just started.
            sprite.update(seconds if self._was_moving else 0.0)
        self._was_moving = bool(moving)
        return self._was_moving

    def settle(self) -> None:
        for sprite in self:
            sprite.settle()

    def draw_felt(self, canvas: Canvas, back: Back) -> None:
        buried = [*chain(*self.pile[:-1])]
        in_sight = [sprite for index, sprite in enumerate(buried) if sprite.moving or index < _DEEPEST_DRAWN]
        _draw_grounded(canvas, chain(self.aside[::4], in_sight, *self.pile[-1:], self.joker_stack), back)

    def draw_held(self, canvas: Canvas, layout: Layout, back: Back, lifted: Sequence[Side]) -> None:
        held = [sprite for sprite in self._held(layout) if sprite.side not in lifted]
        for sprite in held:
            with canvas.moving() if sprite.moving else nullcontext():
                sprite.draw(canvas, back)
        if held:
            canvas.keep_clear(layout.hand)

    def draw_jokers(self, canvas: Canvas, back: Back) -> None:
        _draw_grounded(canvas, chain(*self.jokers), back)

    def draw_showcase(self, canvas: Canvas, back: Back) -> None:
        for sprite in chain(*self.showcase):
            sprite.draw(canvas, back)

    def draw_air(self, canvas: Canvas, layout: Layout, back: Back, lifted: Sequence[Side]) -> None:
        """Draw the cards that lie over everything else: the showcase, and those flying or being dragged."""
        held = set(self._held(layout))
        shown = set(chain(*self.showcase))
        for sprite in self:
            if sprite.side in lifted if sprite in held else sprite.airborne or sprite in shown:
                with canvas.moving() if sprite.moving or sprite in held else nullcontext():
                    sprite.draw(canvas, back)

    def _held(self, layout: Layout) -> list[Sprite]:
        return [] if layout.holder is None else self.hands[layout.holder]

    def _arrange_pile(self, layout: Layout) -> None:
        below = [*chain(*self.pile[:-1])]
        _aim(below, [card_positions.buried(index, layout.heap) for index in range(len(below))])
        for top in self.pile[-1:]:
            _aim(top, card_positions.top_play(len(top), layout.pile))
            for sprite in top:
                sprite.rim = GOLD


def _sprites(cards: Cards, size: int) -> list[Sprite]:
    return [*map(Sprite, cards), *(Sprite() for _ in range(size - len(cards)))]


def _draw_grounded(canvas: Canvas, sprites: Iterable[Sprite], back: Back) -> None:
    for sprite in sprites:
        if not sprite.airborne:
            sprite.draw(canvas, back)


def _aim(sprites: Sequence[Sprite], targets: Sequence[CardPose]) -> None:
    for sprite, pose in zip(sprites, targets, strict=False):
        sprite.aim(pose)
