"""Past games, and the ones that were left unfinished."""

from collections.abc import Callable, Iterable
from functools import partial
from heapq import merge
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.engine.errors import GameError
from game.engine.games import GAMES
from game.storage import records, stamps
from game.storage.errors import FileNotice
from game.storage.records import Save
from game.table.history import PastGame
from game.table.stored_game import read_stored_game
from game.ui import wording
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.inputs import Input, Wheel
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.tables import continue_game
from game.ui.scenes.xray import XRay
from game.ui.theme import MUTED
from game.ui.widgets.controls import Button, Choice, Control, column
from game.words import sentence

_ROWS = 9


def open_xray(app: App, path: Path) -> None:
    try:
        stored = read_stored_game(path)
    except GameError as error:
        app.notify(sentence(FileNotice.CANNOT_OPEN(path=path.name, cause=error.reason)))
    else:
        for warning in stored.warnings:
            app.notify(sentence(warning))
        app.push(XRay(app, stored.hindsight()))


class HistorySheet(Sheet):
    """A sheet that shows the history, and fills in any of it that has to be rebuilt."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.history.refresh()

    @property
    def games(self) -> list[PastGame]:
        return self.app.history.games

    def update(self, seconds: float) -> bool:
        return self.app.history.catch_up() or self.app.history.busy

    def about(self) -> str:
        missing = self.app.history.missing
        return f"Reading {missing:,} older games…" if missing else super().about()


class PastGames(HistorySheet):
    heading = "History"
    size = (1060, 690)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves, self._page = records.saves(), 0

    def controls(self) -> list[Control]:
        sheet, place = self.sheet, column(self.sheet.x + 32, self.sheet.y + 92, self.sheet.w - 64, 46, 10)
        about = "Choose a game to see its X-ray. A friend's record can be dropped on the window."
        kinds: tuple[Iterable[Save | PastGame], ...] = (self._saves, self.games)
        entries = list(islice(merge(*kinds, key=_stamp_of, reverse=True), (self._page + 1) * _ROWS))
        rows: list[Control] = [
            Button(place(), *self._row(entry), font=Font.BODY, about=about) for entry in entries[self._page * _ROWS :]
        ]
        pages = {page: f"{page + 1} of {self._pages}" for page in range(self._pages)}
        pager = Choice(FRect(sheet.right - 232, sheet.bottom - 76, 200, 48), "", pages, self._page, self._turn)
        return [*rows, self.back_button(), pager]

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel):
            self._turn(max(0, min(self._pages - 1, self._page - round(event.steps))))
        super().handle(event)

    def draw_contents(self, canvas: Canvas) -> None:
        if not (self._saves or self.games or self.app.history.busy):
            canvas.text("No games yet. Go and tell some lies.", self.sheet.center, 22, MUTED)

    @property
    def _pages(self) -> int:
        return max(1, -(-(len(self._saves) + len(self.games)) // _ROWS))

    def _turn(self, page: int) -> None:
        self._page = page

    def _row(self, entry: Save | PastGame) -> tuple[str, Callable[[], None]]:
        when = f"{stamps.time_of(_stamp_of(entry)).astimezone():%d %b %Y, %H:%M}"
        if isinstance(entry, Save):
            title = wording.title(GAMES[entry.game](), self.app.settings) if entry.game else "A game"
            return f"{when}  ·  {title}  ·  unfinished: continue it", partial(self._continue, entry)
        path, summary = entry
        title = wording.title(GAMES[summary.game](), self.app.settings)
        winner = "Nobody" if summary.winner is None else summary.names[summary.winner]
        words = f"{when}  ·  {title}  ·  {len(summary.names)} players  ·  {winner} won"
        return words, partial(open_xray, self.app, path)

    def _continue(self, save: Save) -> None:
        continue_game(self.app, [save.path])
        if self.app.scenes[-1] is self:  # it would not open, and may have been set aside
            self._saves = records.saves()


def _stamp_of(entry: Save | PastGame) -> str:
    return entry.stamp if isinstance(entry, Save) else entry.summary.stamp
