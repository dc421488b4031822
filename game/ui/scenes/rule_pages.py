"""The rule pages, from assets/games.toml, for the options in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.engine.rules import Rules
from game.resources import read_toml
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.canvas import SMALLEST_TYPE, Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_fan
from game.ui.art.theme import INK, RED
from game.ui.figures.portrait import portrait
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.scenes.page import Page
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.character_widgets import Face, quote
from game.ui.widgets.control import Control
from game.ui.widgets.paper import PAPER, draw_keycap

_PAGES = ("rules", "rulings", "controls", "friends")
_PICTURE_ROOM = 150
_MARGIN = 20
_HEADING = 32
_LARGEST_TEXT = 21
_COMPACT_TEXT = 19
_MOST_KEYS = 3
_KEY = 42
_TOD = 110  # the height of Tod's picture and the least height of a card, so that the two columns stay level


class Entry(NamedTuple):
    heading: str
    text: str
    picture: list[str]  # a fan of cards ("KH", "back", "joker"), or a face ("tod:smug")
    keys: list[str]  # the labels of the keys that the text names, which are shown if there is no picture


@dataclass(eq=False)
class RuleCard(Control):
    entry: Entry
    size: float = _LARGEST_TEXT

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        """Only a compact page asks, since it scrolls. Any other gives each card an equal share."""
        if not canvas.is_compact:
            return Vector2()
        text = canvas.paragraph_size(self.entry.text, _COMPACT_TEXT, room - self._indent - _MARGIN)
        keys = 0 if self.entry.picture else (_KEY + 3) * len(self.entry.keys[:_MOST_KEYS]) + _MARGIN
        return Vector2(room, max(keys, text.y + _HEADING + 1.5 * _MARGIN + 1))

    def fitting_size(self, canvas: Canvas) -> float:
        sizes = range(_LARGEST_TEXT, SMALLEST_TYPE, -1)
        room = self.rect.h - _HEADING - 1.5 * _MARGIN
        return next((size for size in sizes if self._text_height(canvas, size) <= room), SMALLEST_TYPE)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        words = self._words
        picture = self.entry.picture
        canvas.panel(self.rect, PAPER, 18, INK, 3)
        top = words.centery - (self._text_height(canvas, self.size) + _HEADING) / 2
        canvas.text(self.entry.heading, (words.x, top + _HEADING / 2 - 1), 23, RED, Font.DISPLAY, "midleft", words.w)
        canvas.put(canvas.paragraph(self.entry.text, self.size, INK, words.w), (words.x, top + _HEADING), "topleft")
        centre = Vector2(self.rect.x + _PICTURE_ROOM / 2 + 2, self.rect.centery)
        if not picture:
            _draw_keys(canvas, self.entry.keys[:_MOST_KEYS], centre)
        elif ":" in picture[0]:
            character, mood = picture[0].split(":")
            canvas.put(portrait(character, canvas.px(min(120, self.rect.h - 16)), Mood(mood)), centre)
        else:
            draw_fan(canvas, picture, centre, 54)

    @property
    def _indent(self) -> float:
        return _PICTURE_ROOM if self.entry.picture or self.entry.keys else _MARGIN

    @property
    def _words(self) -> FRect:
        left = self.rect.x + self._indent
        return FRect(left, self.rect.y, self.rect.right - _MARGIN - left, self.rect.h)

    def _text_height(self, canvas: Canvas, size: float) -> float:
        return canvas.paragraph_size(self.entry.text, size, self._words.w).y


def _draw_keys(canvas: Canvas, labels: list[str], centre: Vector2) -> None:
    for index, label in enumerate(labels):
        size = (_KEY if len(label) == 1 else 2.2 * _KEY, _KEY)
        draw_keycap(canvas, label, box(centre + Vector2(0, (index - (len(labels) - 1) / 2) * (_KEY + 3)), size))


class RulePages(Page):
    closing_keys = (Command.PAUSE, Command.RULES)

    def __init__(self, app: App, rules: Rules, seats: Sequence[Seat] = ()) -> None:
        super().__init__(app)
        self._buzzers = [(seat.name, seat.buzzer.label) for seat in seats if seat.buzzer]
        self._rules = rules
        self._page = _PAGES[0]
        self.tree.focus = f"page.{self._page}"

    def scenery(self) -> str:
        return self._rules.name

    def entries(self) -> list[Entry]:
        book = read_toml("games.toml")
        options = self._rules.options
        fill = partial(self.say.with_keys, rules=self._rules)
        return self._buzzers_at_this_table() + [
            Entry(
                fill(entry["heading"]),
                fill(entry["text"]),
                entry.get("picture", "").split(),
                self._keys_in(entry["text"]),
            )
            for entry in (*book["every"].get(self._page, ()), *book[self._rules.name].get(self._page, ()))
            if options.get(entry.get("when"), True)
        ]

    def layout(self) -> Control:
        tabs = Row([self._tab(page) for page in _PAGES], gap=8)
        cells: list[Control] = [
            RuleCard(entry, height=_TOD, grow=1, spoken=f"{entry.heading}. {entry.text}") for entry in self.entries()
        ]
        if len(cells) % 2:
            cells.append(self._last_word())
        half = len(cells) // 2
        grid = Row([Column(cells[:half], grow=1), Column(cells[half:], grow=1)], align="fill", grow=1)
        return Column([self.header(self.say.title(self._rules.name), tabs), grid], gap=14)

    def draw(self, canvas: Canvas) -> None:
        cards = [control for control in self.tree.controls if isinstance(control, RuleCard)]
        size = min(card.fitting_size(canvas) for card in cards)
        for card in cards:
            card.size = size
        super().draw(canvas)

    def _buzzers_at_this_table(self) -> list[Entry]:
        if self._page != "friends" or len(self._buzzers) < 2:
            return []
        keys = [self.say("rules.buzzers.each", name=name, key=key) for name, key in self._buzzers]
        return [Entry(self.say("rules.buzzers.heading"), self.say("rules.buzzers.all", keys=keys), [], [])]

    def _keys_in(self, text: str) -> list[str]:
        named = [command for command in DEFAULT_KEYS if f"{{{command}}}" in text]
        return [self.app.keymap.label(each) for each in sorted(named, key=lambda each: text.index(f"{{{each}}}"))]

    def _tab(self, page: str) -> Button:
        style = MAIN if page == self._page else PLAIN
        return Button(
            self.say(f"rules.pages.{page}"), partial(self._turn, page), style, name=f"page.{page}", chosen=style is MAIN
        )

    def _last_word(self) -> Control:
        """Tod's face and a remark, for the gap that an odd number of cards leaves."""
        words = quote(self.say(f"rules.last_words.{self._page}"))
        return Row([Gap(), Face("tod", _TOD, Mood.SMUG), words, Gap()], gap=26, grow=1)

    def _turn(self, page: str) -> None:
        self._page = page
