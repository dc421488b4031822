"""Everybody's award on one page, as a grid of cards."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.ai.decision import Mood
from game.history.awards import Prize
from game.history.evening import Evening, Standing
from game.ui.art.fonts import Font
from game.ui.art.theme import INK, RED
from game.ui.figures.figure import Act
from game.ui.text.award_text import AwardText, award_text
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import paper

MOST_CARDS_A_PAGE = 12

_PROUD = (Mood.GLEEFUL, Act.WINNING)
# How people take each award, on its card and in the ceremony. They are proud of any that is not listed.
_REACTIONS = {
    (Mood.SMUG, Act.GLOATING): ("silver_tongue", "daredevil", "storyteller", "poker_face", "smooth_talker", "chancer"),
    (Mood.SUSPICIOUS, Act.CALLING): ("sharpest_nose", "sure_shot", "sleuth", "speaks_up", "trigger_happy"),
    (Mood.CALM, Act.CLEARED): ("honest_soul", "clean_hands", "straight_talker", "cleared", "usual_suspect"),
    (Mood.NERVOUS, Act.CAUGHT): ("open_book",),
    (Mood.SHOCKED, Act.SHOCKED): ("collector", "big_gulp", "trusting_heart"),
}


class AwardCard(NamedTuple):
    holder: Standing
    name: str  # as it is shown
    prize: Prize
    text: AwardText
    mood: Mood
    act: Act


class _Sizes(NamedTuple):
    face: float
    title: float
    name: float
    sentence: float
    upright: bool  # whether the face is above the words, and not beside them


_SIZES_BY_ROWS = {1: _Sizes(270, 48, 40, 32, True), 2: _Sizes(112, 32, 28, 23, True), 3: _Sizes(72, 26, 22, 19, False)}


def award_cards(evening: Evening, say: TextCatalogue) -> list[AwardCard]:
    """One card for each person, in the order of the standings."""
    prizes = evening.awards()
    cards = []
    for person in evening.people:
        prize = prizes[person.id]
        reaction = next((each for each, names in _REACTIONS.items() if prize.name in names), _PROUD)
        cards.append(AwardCard(person, say.name(person.name), prize, award_text(prize, person.name, say), *reaction))
    return cards


def award_grid(cards: Sequence[AwardCard]) -> Control:
    """Up to `MOST_CARDS_A_PAGE` cards, which fill the room that they are given."""
    rows = 1 if len(cards) <= 3 else 2 if len(cards) <= 8 else 3
    across = ceil(len(cards) / rows)
    lines: list[Control] = []
    for first in range(0, len(cards), across):
        shown = [_card(each, _SIZES_BY_ROWS[rows]) for each in cards[first : first + across]]
        if spare := across - len(shown):
            shown = [Gap(grow=spare / 2), *shown, Gap(grow=spare / 2)]
        lines.append(Row(shown, gap=8, align="fill", height=1, grow=1))
    return Column(lines, gap=8, grow=1)


def _card(card: AwardCard, sizes: _Sizes) -> Control:
    face = Face(card.holder.face, sizes.face, card.mood)
    title = Label(card.text.title, sizes.title, RED, Font.DISPLAY, anchor="center")
    sentence = Paragraph(card.text.sentence, sizes.sentence, INK, centred=True, grow=1)
    if sizes.upright:
        lines = [title, face, Label(card.name, sizes.name, INK, Font.DISPLAY, anchor="center"), sentence]
    else:
        lines = [
            title,
            Row([face, Paragraph(card.name, sizes.name, INK, Font.DISPLAY, grow=1)], gap=6),
            sentence,
        ]
    return paper(Column(lines, gap=0), grow=1, margin=(14, 24 if sizes is _SIZES_BY_ROWS[1] else 8))
