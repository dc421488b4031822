"""The host's own dares."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.reasons import Reason
from game.storage import background
from game.storage.dares_file import (
    LONGEST_DARE,
    DareList,
    add_dares,
    dares_in,
    dares_path,
    read_dares,
    read_own_dares,
    remove_dare,
)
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


def _add_all(found: DareList) -> Reason | None:
    add_dares(found.dares)
    return found.warning


class OwnDares(Popup):
    width = 1000.0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dares: list[str] = []
        self.trouble: Reason | None = None
        self._typed = ""
        self._page = 0
        self._change(lambda: None)

    def heading(self) -> str:
        return self.say("party.own.heading")

    def back(self) -> None:
        """Whatever is in the field is added first."""
        self._add()
        super().back()

    def body(self) -> Control:
        say = self.say
        shown = self.dares[self._page * _ROWS :][:_ROWS]
        field = TextField(self._typed, say("party.own.example"), self._type, LONGEST_DARE, name="dare", grow=1)
        field.enter = self._add
        field.paste_lines = self._paste
        field.open_keyboard = partial(open_keyboard, self.app)
        add = Button(say("party.own.add"), self._add, MAIN, name="add", width=130)
        about = self.say.reason(self.trouble) if self.trouble else say("party.own.about", path=str(dares_path()))
        rows = [self._row(index, dare) for index, dare in enumerate(shown)]
        return Column([Row([field, add]), *rows, Paragraph(about, 17, ROSE if self.trouble else MUTED)], gap=8)

    def footer(self) -> Control:
        count = -(-len(self.dares) // _ROWS)
        nearby = sorted({(self._page + step) % count for step in (-1, 0, 1)}) if count else []  # there may be thousands
        pages = {page: self.say("history.page", page=page + 1, pages=count) for page in nearby}
        pager = [Choice("", pages, self._page, self._turn_to, name="page", width=230)] if len(pages) > 1 else []
        return self.foot(*pager)

    def take_file(self, path: Path) -> bool:
        self._change(lambda: _add_all(read_dares(path)), path.name)
        return True

    def _row(self, index: int, dare: str) -> Control:
        remove = partial(self._change, partial(remove_dare, dare))
        button = Button(self.say("party.own.remove"), remove, QUIET, name=f"remove.{index}", meaning=dare)
        button.size = 18
        button.width = 130
        button.height = 40
        return Row([Label(dare, 20, grow=1), button], is_group=True)

    def _type(self, text: str) -> None:
        self._typed = text

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _add(self) -> None:
        if typed := self._typed.strip():
            self._typed = ""
            self._change(partial(add_dares, [typed]), put_back=typed)

    def _paste(self, text: str) -> None:
        self._typed = ""
        self._change(partial(_add_all, dares_in(text.splitlines())), self.say("party.own.pasted"))

    def _change(self, change: Callable[[], Reason | None], source: str = "", put_back: str = "") -> None:
        """Run `change` on the storage thread, and list the dares again.

        `source` names where new dares come from. `put_back` returns to the field if they cannot be stored.
        """

        def about(name: str, cause: Reason | None) -> Reason | None:
            return cause and FileNotice.ABOUT_A_FILE(path=name or dares_path().name, cause=cause)

        def work() -> tuple[list[str], Reason | None]:
            try:
                read_own_dares()
            except StorageError as error:
                return [], about("", error.reason)
            try:
                trouble = about(source, change())
                own = read_own_dares()
            except StorageError as error:
                return self.dares, about(source, error.reason)
            return own.dares[::-1], trouble or about("", own.warning)

        def show(result: tuple[list[str], Reason | None]) -> None:
            before = len(self.dares)
            self.dares, self.trouble = result
            self._page = 0 if len(self.dares) > before else min(self._page, max(0, len(self.dares) - 1) // _ROWS)
            if self.trouble and len(self.dares) == before:
                self._typed = self._typed or put_back
            if self.trouble and put_back and self not in self.app.scenes:
                self.app.notify(self.say.reason(self.trouble))

        background.read(work, show)
