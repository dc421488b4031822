"""The rule pages, from assets/games.toml, for the options in force."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.resources import read_toml
from game.ui import wording
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_vignette
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.theme import CREAM, GOLD, SLATE
from game.ui.widgets.controls import MAIN, PLAIN, Button, Control, Style

_PAGES = {"rules": "How to play", "rulings": "Fine print", "controls": "Controls"}


class Entry(NamedTuple):
    heading: str
    text: str
    picture: list[str]


class RulePages(Sheet):
    size = (1160, 750)
    closing_key = Command.RULES

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules, self._page = rules, "rules"
        self.heading = wording.title(rules, app.settings)

    def controls(self) -> list[Control]:
        left, top = self.sheet.right - 32 - 200 * len(_PAGES) + 10, self.sheet.bottom - 76
        tabs: list[Control] = [
            Button(FRect(left + 200 * index, top, 190, 48), label, partial(self._turn, page), self._style(page))
            for index, (page, label) in enumerate(_PAGES.items())
        ]
        return [*tabs, self.back_button()]

    def draw_contents(self, canvas: Canvas) -> None:
        area = FRect(self.sheet.x + 36, self.sheet.y + 92, self.sheet.w - 72, self.sheet.h - 180)
        entries = self.entries()
        rows = max(3, (len(entries) + 1) // 2)
        for index, entry in enumerate(entries):
            across, down = divmod(index, rows)
            cell = FRect(
                area.x + across * (area.w / 2 + 8), area.y + down * area.h / rows, area.w / 2 - 8, area.h / rows - 10
            )
            self._draw_entry(canvas, entry, cell)

    def entries(self) -> list[Entry]:
        book, options = read_toml("games.toml"), self._rules.options
        fill = partial(wording.with_keys, rules=self._rules, settings=self.app.settings, keymap=self.app.keymap)
        return [
            Entry(fill(entry["heading"]), fill(entry["text"]), entry.get("picture", "").split())
            for entry in (*book["every"].get(self._page, ()), *book[self._rules.name].get(self._page, ()))
            if options.get(entry.get("when"), True)
        ]

    def _draw_entry(self, canvas: Canvas, entry: Entry, cell: FRect) -> None:
        canvas.panel(cell, SLATE, 14)
        left = cell.x + (142 if entry.picture else 18)
        width, size = cell.right - left - 12, 19.0
        while canvas.measure(text := canvas.paragraph(entry.text, size, CREAM, width)).y > cell.h - 42 and size > 11:
            size -= 1
        top = cell.centery - (canvas.measure(text).y + 29) / 2
        canvas.text(entry.heading, (left, top + 13), 21, GOLD, Font.DISPLAY, "midleft", width)
        canvas.put(text, (left, top + 27), "topleft")
        draw_vignette(canvas, entry.picture, (cell.x + 72, cell.centery), self.app.settings.four_colour)

    def _style(self, page: str) -> Style:
        return MAIN if page == self._page else PLAIN

    def _turn(self, page: str) -> None:
        self._page = page
