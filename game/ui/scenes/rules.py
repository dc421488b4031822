"""The rule pages, from assets/games.toml, for the options in force."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.ui import voices
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.assets import read_toml
from game.ui.inputs import Input, KeyPress
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.theme import CREAM, GOLD
from game.ui.widgets.controls import MAIN, PLAIN, Button, Control, Style

_PAGES = {"rules": "How to play", "rulings": "Fine print", "controls": "Controls"}


class RulePages(Sheet):
    size = (1160, 750)

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules, self._page = rules, "rules"
        self.heading = voices.title(rules, app.settings)

    def controls(self) -> list[Control]:
        left, top = self.sheet.right - 32 - 200 * len(_PAGES) + 10, self.sheet.bottom - 76
        tabs: list[Control] = [
            Button(FRect(left + 200 * index, top, 190, 48), label, partial(self._turn, page), self._style(page))
            for index, (page, label) in enumerate(_PAGES.items())
        ]
        return [*tabs, self.back_button()]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyPress) and event.command is Command.RULES:
            self.back()
        else:
            super().handle(event)

    def draw_contents(self, canvas: Canvas) -> None:
        area = FRect(self.sheet.x + 40, self.sheet.y + 88, self.sheet.w - 80, self.sheet.h - 176)
        width, entries = area.w / 2 - 20, self.entries()
        halves = entries[: (len(entries) + 1) // 2], entries[(len(entries) + 1) // 2 :]
        size = 20.0  # and smaller, if that is what it takes to fit
        while max(self._height(canvas, half, size, width) for half in halves) > area.h and size > 12:
            size -= 1
        for x, half in zip((area.x, area.centerx + 20), halves, strict=True):
            y = area.y
            for heading, text in half:
                canvas.text(heading, (x, y + 13), 21, GOLD, Font.DISPLAY, "midleft", width)
                y = canvas.put(canvas.paragraph(text, size, CREAM, width), (x, y + 29), "topleft").bottom + 13

    def entries(self) -> list[tuple[str, str]]:
        book, options = read_toml("games.toml"), self._rules.options
        conditions = {None, *(name if value else f"no {name}" for name, value in options.items())}
        blanks = {command.value: self.app.keymap.label(command) for command in Command}
        blanks["shout"] = voices.shout(self._rules, self.app.settings)
        return [
            (entry["heading"].format(**blanks), voices.for_audience(entry["text"], self.app.settings).format(**blanks))
            for entry in (*book["every"].get(self._page, ()), *book[self._rules.name].get(self._page, ()))
            if entry.get("when") in conditions
        ]

    def _height(self, canvas: Canvas, entries: list[tuple[str, str]], size: float, width: float) -> float:
        return sum(42 + canvas.measure(canvas.paragraph(text, size, CREAM, width)).y for _, text in entries)

    def _style(self, page: str) -> Style:
        return MAIN if page == self._page else PLAIN

    def _turn(self, page: str) -> None:
        self._page = page
