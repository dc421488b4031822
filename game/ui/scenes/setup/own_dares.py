"""The host's own dares."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.reasons import Reason
from game.english import sentence
from game.storage.dares_file import LONGEST_DARE, add_dares, dares_path, read_dares, remove_dare
from game.storage.file_errors import FileNotice, StorageError
from game.ui.app.application import App
from game.ui.art.theme import MUTED, ROSE
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, QUIET, Button
from game.ui.widgets.control import Control
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.text_field import TextField

_ROWS = 6


class OwnDares(Popup):
    width = 1000.0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dares: list[str] = []
        self.trouble: Reason | None = None
        self._typed = ""
        self._page = 0
        self._attempt(lambda: None)

    def heading(self) -> str:
        return self.say("party.own.heading")

    def back(self) -> None:
        """What was typed is kept."""
        self._add()
        super().back()

    def body(self) -> Control:
        say = self.say
        shown = self.dares[self._page * _ROWS :][:_ROWS]
        field = TextField(self._typed, say("party.own.example"), self._type, LONGEST_DARE, name="dare", grow=1)
        field.enter = self._add
        field.open_keyboard = partial(open_keyboard, self.app)
        add = Button(say("party.own.add"), self._add, MAIN, name="add", width=130)
        about = sentence(self.trouble) if self.trouble else say("party.own.about", path=str(dares_path()))
        rows = [self._row(index, dare) for index, dare in enumerate(shown)]
        return Column([Row([field, add]), *rows, Paragraph(about, 17, ROSE if self.trouble else MUTED)], gap=8)

    def footer(self) -> Control:
        pages = dict(enumerate(self._page_names()))
        pager = [Choice("", pages, self._page, self._turn_to, name="page", width=230)] if len(pages) > 1 else []
        return self.foot(*pager)

    def take_file(self, path: Path) -> bool:
        self._attempt(lambda: add_dares(read_dares(path)), path)
        return True

    def _page_names(self) -> list[str]:
        pages = -(-len(self.dares) // _ROWS)
        return [self.say("history.page", page=page + 1, pages=pages) for page in range(pages)]

    def _row(self, index: int, dare: str) -> Control:
        remove = partial(self._attempt, partial(remove_dare, dare))
        button = Button(self.say("party.own.remove"), remove, QUIET, name=f"remove.{index}", meaning=dare)
        button.size = 18
        button.width = 130
        button.height = 40
        return Row([Label(dare, 20, grow=1), button])

    def _type(self, text: str) -> None:
        self._typed = text

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _add(self) -> None:
        if self._typed.strip():
            self._attempt(partial(add_dares, [self._typed.strip()]))
            self._typed = self._typed if self.trouble else ""
            self._page = 0

    def _attempt(self, change: Callable[[], None], path: Path | None = None) -> None:
        try:
            change()
            self.dares = read_dares(dares_path())[::-1]
            self.trouble = None
        except StorageError as error:
            self.trouble = FileNotice.ABOUT_A_FILE(path=(path or dares_path()).name, cause=error.reason)
        self._page = min(self._page, max(0, len(self.dares) - 1) // _ROWS)
