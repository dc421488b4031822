"""Draws the cards. A card is 100 by 140 units, with a margin all round for its shadow."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import Surface

from game.engine.cards import Card, Rank, Suit
from game.ui.art import emblems, fonts
from game.ui.art.backs import USUAL_BACK, Back, design_of
from game.ui.art.cache import cached
from game.ui.art.card_style import CardStyle
from game.ui.art.courts import court
from game.ui.art.fonts import Font
from game.ui.art.render_budget import BUDGET, PictureSteps
from game.ui.art.svg import dot, path, place, rect, render
from game.ui.art.theme import CREAM, GOLD, INK, RED, VIOLET, mix

ASPECT = 1.4
_MARGIN = 7
# The rank's size, its greatest width, and its middle:
_INDEX = (25, 20, 13, 17)
_JUMBO_INDEX = (50, 35, 21, 28)
_VIEW = (100 + 2 * _MARGIN, 140 + 2 * _MARGIN)

_TWO_COLOURS = {Suit.CLUBS: INK, Suit.SPADES: INK, Suit.HEARTS: RED, Suit.DIAMONDS: RED}
_FOUR_COLOURS = {**_TWO_COLOURS, Suit.CLUBS: "#17734a", Suit.DIAMONDS: "#1c5fc4"}

# Each number's pips, as (column, row) from the middle of the card.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_EIGHT = (*_CORNERS, (-1, -0.34), (1, -0.34), (-1, 0.34), (1, 0.34))
_PIPS: dict[Rank, tuple[tuple[float, float], ...]] = {
    Rank.TWO: ((0, -0.7), (0, 0.7)),
    Rank.THREE: ((0, -1), (0, 0), (0, 1)),
    Rank.FOUR: _CORNERS,
    Rank.FIVE: (*_CORNERS, (0, 0)),
    Rank.SIX: (*_CORNERS, (-1, 0), (1, 0)),
    Rank.SEVEN: (*_CORNERS, (-1, 0), (1, 0), (0, -0.5)),
    Rank.EIGHT: (*_CORNERS, (-1, 0), (1, 0), (0, -0.5), (0, 0.5)),
    Rank.NINE: (*_EIGHT, (0, 0)),
    Rank.TEN: (*_EIGHT, (0, -0.67), (0, 0.67)),
}


class Blank(Enum):
    """What a sprite shows when it is not a card of the deck."""

    BACK = auto()
    WON_JOKER = auto()


Side = Card | Blank


def ink_of(card: Card, style: CardStyle) -> str:
    return (_FOUR_COLOURS if style.four_colour and card.rank is not Rank.JOKER else _TWO_COLOURS)[card.suit]


def _card(side: Side | Back, width: int, style: CardStyle, rim: str | None = None) -> Surface:
    """A picture of one card. `width` is in pixels, and does not include the margin."""
    scale = width / 100
    picture = _blank_card(width, rim).copy()
    if rim and isinstance(side, Card):  # only the edge differs from the plain card's
        face = pygame.Rect([round(length * scale) for length in (_MARGIN + 3, _MARGIN + 4, 94, 132)])
        picture.blit(card_picture(side, width, style, None), face, face)
        return picture
    picture.blit(render(place(_design(side, style), _MARGIN, _MARGIN), _VIEW, picture.size))
    if isinstance(side, Card) and side.rank is not Rank.JOKER:
        (size, widest, x, y) = _JUMBO_INDEX if style.jumbo else _INDEX
        index = _index(side, style, size * scale, widest * scale)
        corners = [(index, x, y), *[(pygame.transform.rotate(index, 180), 100 - x, 140 - y)] * (not style.jumbo)]
        for turned, x, y in corners:
            picture.blit(turned, turned.get_rect(center=((x + _MARGIN) * scale, (y + _MARGIN) * scale)))
    return picture


def _index(card: Card, style: CardStyle, size: float, widest: float) -> Surface:
    """The rank as it is printed. Two letters are squeezed into the room for one."""
    index = fonts.lettering(style.index_of(card.rank), Font.DISPLAY, round(size), ink_of(card, style))
    return pygame.transform.smoothscale(index, (round(widest), index.height)) if index.width > widest else index


def card_when_ready(side: Side | Back, width: int, style: CardStyle) -> Surface:
    """As `card_picture`, for a page with many cards. The card is blank until a frame has time to render it."""
    return BUDGET.picture(partial(_card_in_one_step, side, width, style)) or _blank_card(width, None)


def _card_in_one_step(side: Side | Back, width: int, style: CardStyle) -> PictureSteps:
    yield
    return _card(side, width, style)


@cached
def _blank_card(width: int, rim: str | None) -> Surface:
    shadow = "".join(rect(-s, 2 - s, 100 + 2 * s, 140 + 2 * s, "#0503101c", 9 + s) for s in (0.5, 2, 3.5))
    ground = rect(-3.5, -3.5, 107, 147, rim, 12) if rim else shadow
    blank = rect(0, 0, 100, 140, CREAM, 9, "#b9ac94", 0.9)
    size = (round(_VIEW[0] * width / 100), round(_VIEW[1] * width / 100))
    return render(place(ground + blank, _MARGIN, _MARGIN), _VIEW, size)


card_picture = cached(_card)


@cached
def chip_picture(card: Card, height: int, style: CardStyle) -> Surface:
    """A small picture of a card's rank and suit, for the log."""
    ink = ink_of(card, style)
    scale = height / 24
    joker = card.rank is Rank.JOKER
    emblem = (
        place(emblems.jester(ink, ink), 17, 12, 0.19) if joker else place(emblems.suit(card.suit, ink), 26, 12, 0.125)
    )
    picture = render(rect(0, 0, 35, 24, CREAM, 5) + emblem, (35, 24), (round(35 * scale), height))
    if not joker:
        index = _index(card, style, 16 * scale, 19 * scale)
        picture.blit(index, index.get_rect(center=(11 * scale, 12 * scale)))
    return picture


@cached
def small_picture(card: Card, width: int, style: CardStyle, rim: str | None = None) -> Surface:
    """A card with only its rank and suit, at the left, for sizes at which a whole card could not be read."""
    ink = ink_of(card, style)
    scale = width / 100
    emblem = emblems.jester(ink, ink) if card.rank is Rank.JOKER else emblems.suit(card.suit, ink)
    edge = rect(3, 3, 94, 134, "#ffeab0", 11, rim, 6) if rim else rect(1, 1, 98, 138, CREAM, 12, "#6c6358", 2)
    body = edge + place(emblem, 25, 78, 0.36) + place(emblem, 68, 110, 0.4)
    picture = render(body, (100, 140), (width, round(width * ASPECT)))
    if card.rank is not Rank.JOKER:
        index = _index(card, style, 52 * scale, 41 * scale)
        picture.blit(index, index.get_rect(center=(25 * scale, 32 * scale)))
    return picture


def _design(side: Side | Back, style: CardStyle) -> str:
    if isinstance(side, Back):
        return design_of(side)
    if side is Blank.BACK:
        return design_of(USUAL_BACK)
    if side is Blank.WON_JOKER:
        return rect(5, 5, 90, 130, VIOLET, 6) + place(emblems.jester("#ff6b78", "#4fd6c0"), 50, 68, 0.8)
    ink = ink_of(side, style)
    if side.rank is Rank.JOKER:
        star = path("M0 -10 L3 -3 L10 -3 L4.5 2 L6.5 9 L0 5 L-6.5 9 L-4.5 2 L-10 -3 L-3 -3Z", ink)
        return _at_both_ends(place(star, -37, -53) + place(star, -37, -32, 0.7)) + place(
            emblems.jester(ink, VIOLET), 50, 70, 0.66
        )
    pip = emblems.suit(side.suit, ink)
    if style.jumbo:
        return place(pip, 20, 70, 0.32) + place(pip, 66, 103, 0.52)
    index = _at_both_ends(place(pip, -37, -30, 0.17))
    if side.rank is Rank.ACE:
        halo = dot(50, 70, 27, mix(CREAM, GOLD, 0.3)) + dot(50, 70, 30, "none", mix(CREAM, GOLD, 0.7), 1)
        return index + halo + place(pip, 50, 70, 0.4)
    if side.rank in _PIPS:
        size = 0.26 if side.rank <= Rank.THREE else 0.19 if side.rank <= Rank.SIX else 0.165
        spots = (place(pip, 50 + 14.5 * x, 70 + 43 * y, size, 180 if y > 0 else 0) for x, y in _PIPS[side.rank])
        return index + "".join(spots)
    frame = rect(25, 12, 50, 116, mix(CREAM, ink, 0.13), 5, mix(CREAM, ink, 0.5), 0.8)
    return index + frame + _at_both_ends(court(side.rank, side.suit, ink))


def _at_both_ends(body: str) -> str:
    return place(body, 50, 70) + place(body, 50, 70, angle=180)
