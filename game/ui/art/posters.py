"""Pictures away from the table: on the title screen, the rule pages and the X-ray."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from game.ai.decision import Mood
from game.engine.cards import DECK, JOKERS, Card, Rank, Suit
from game.ui.art import emblems, faces
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas
from game.ui.art.cards import ASPECT, Blank, Side, card_picture, small_picture
from game.ui.art.rooms import room
from game.ui.art.svg import path, place, rect, render

_VIEW = (760.0, 408.0)
_ACES: tuple[Side, ...] = tuple(Card(Rank.ACE, list(Suit)[index % 4]) for index in range(7))
_TWO_TWOS: tuple[Side, ...] = (
    Blank.WON_JOKER,
    Card(Rank.KING, Suit.HEARTS),
    Card(Rank.QUEEN, Suit.SPADES),
    Card(Rank.SEVEN, Suit.DIAMONDS),
    Blank.BACK,
)
_SCENES = {
    "psycho": (("shaz", "rocco", "mali"), _ACES),
    "stockholm": (("ingrid", "tod", "nils"), _TWO_TWOS),
}
_SIDES: dict[str, Side] = {"back": Blank.BACK, "joker": Blank.WON_JOKER, **{str(card): card for card in DECK + JOKERS}}
_MOODS = {False: (Mood.SUSPICIOUS, Mood.SMUG, Mood.CALM), True: (Mood.SHOCKED, Mood.GLEEFUL, Mood.NERVOUS)}


@cached
def poster(game: str, size: tuple[int, int], lively: bool) -> Surface:
    (cast, cards), scale = _SCENES[game], size[0] / _VIEW[0]
    picture = room(game, _VIEW, size, (-90, 230, 940, 520)).convert_alpha()
    for side, character, mood in zip((-1, 0, 1), cast, _MOODS[lively], strict=True):
        bust = faces.bust(character, round(205 * scale), mood, (-side, 0))
        picture.blit(bust, bust.get_rect(midbottom=((380 + 236 * side) * scale, (262 + 26 * abs(side)) * scale)))
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        turned = pygame.transform.rotozoom(card_picture(card, round(112 * scale), False), -8 * offset, 1)
        picture.blit(turned, turned.get_rect(center=((380 + 54 * offset) * scale, (338 + 4 * offset**2) * scale)))
    corners = render(rect(0, 0, *_VIEW, "#ffffff", 12), _VIEW, size)
    picture.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


@cached
def backdrop(view: tuple[float, float], size: tuple[int, int]) -> Surface:
    rays = "".join(place(path("M0 0 L-190 2400 H190Z", "#231c4c"), view[0] / 2, 90, 1, a) for a in range(0, 360, 18))
    pips = "".join(
        place(emblems.suit(suit, "#30276a"), view[0] * x, view[1] * y, scale, angle)
        for suit, x, y, scale, angle in (
            (Suit.SPADES, 0.07, 0.11, 1.1, -18),
            (Suit.HEARTS, 0.93, 0.12, 1.1, 15),
            (Suit.DIAMONDS, 0.03, 0.9, 0.9, 12),
            (Suit.CLUBS, 0.97, 0.88, 0.9, -14),
        )
    )
    return render(rect(0, 0, *view, "#1a1540") + rays + pips, view, size).convert()


def draw_vignette(canvas: Canvas, things: Sequence[str], centre: Point, four_colour: bool) -> None:
    """A fan of cards ("KH", "back", "joker"), or a face ("tod:smug")."""
    for index, thing in enumerate(things):
        character, _, mood = thing.partition(":")
        offset = index - (len(things) - 1) / 2
        if mood:
            picture = faces.bust(character, canvas.px(96), Mood(mood))
        else:
            picture = pygame.transform.rotozoom(card_picture(_SIDES[thing], canvas.px(54), four_colour), -9 * offset, 1)
        canvas.put(picture, (centre[0] + min(22, 76 / len(things)) * offset, centre[1] + 1.5 * offset**2))


def draw_cards(canvas: Canvas, cards: Sequence[Side], area: FRect, four_colour: bool, centred: bool = False) -> None:
    """In a row as tall as the area, overlapping as much as they must."""
    width = min(84, area.h / ASPECT, area.w / (0.27 * len(cards) + 0.73))
    step = min(width + 3, (area.w - width) / max(1, len(cards) - 1))
    left = area.centerx - step * (len(cards) - 1) / 2 if centred else area.x + width / 2
    for index, card in enumerate(cards):
        if width < 56 and isinstance(card, Card):
            picture = small_picture(card, canvas.px(width), four_colour)
        else:
            picture = card_picture(card, canvas.px(width), four_colour)
        canvas.put(picture, (left + step * index, area.centery))
