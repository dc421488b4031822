"""Past games, and the ones that were left unfinished."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from heapq import merge
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.engine.errors import GameError
from game.engine.games import GAMES
from game.storage import records
from game.table.hindsight import Hindsight
from game.table.history import Summary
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
        app.notify(sentence(error.reason))
    else:
        app.push(XRay(app, Hindsight(stored.record, stored.seats, stored.cues)))


class HistorySheet(Sheet):
    """A sheet that shows the history, and fills in any of it that has to be rebuilt."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.history.refresh()
        self.games = app.history.games()

    def update(self, seconds: float) -> bool:
        if changed := self.app.history.catch_up(3):
            self.games = self.app.history.games()
        return changed

    def about(self) -> str:
        missing = self.app.history.missing
        return f"Reading {missing:,} older games…" if missing else super().about()


class PastGames(HistorySheet):
    heading = "History"
    size = (1060, 690)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves, self._page = records.save_ids(), 0

    def controls(self) -> list[Control]:
        sheet, place = self.sheet, column(self.sheet.x + 32, self.sheet.y + 92, self.sheet.w - 64, 46, 10)
        about = "Choose a game to see its X-ray. A friend's record can be dropped on the window."
        kinds: tuple[Iterable[str | Summary], ...] = (self._saves, self.games)
        entries = list(islice(merge(*kinds, key=_id_of, reverse=True), (self._page + 1) * _ROWS))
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
        if not self._saves and not self.games:
            canvas.text("No games yet. Go and tell some lies.", self.sheet.center, 22, MUTED)

    @property
    def _pages(self) -> int:
        return max(1, -(-(len(self._saves) + len(self.games)) // _ROWS))

    def _turn(self, page: int) -> None:
        self._page = page

    def _row(self, entry: str | Summary) -> tuple[str, Callable[[], None]]:
        if isinstance(entry, str):
            game = GAMES.get(entry.rpartition("-")[2])
            title = wording.title(game(), self.app.settings) if game else "A game"
            return f"{_when(entry)}  ·  {title}  ·  unfinished: continue it", partial(continue_game, self.app, [entry])
        title = wording.title(GAMES[entry.game](), self.app.settings)
        winner = "Nobody" if entry.winner is None else entry.names[entry.winner]
        words = f"{_when(entry.id)}  ·  {title}  ·  {len(entry.names)} players  ·  {winner} won"
        return words, partial(open_xray, self.app, records.finished_path(entry.id))


def _id_of(entry: str | Summary) -> str:
    return entry if isinstance(entry, str) else entry.id


def _when(game_id: str) -> str:
    try:
        return f"{datetime.strptime(f'{game_id[:15]}Z', '%Y%m%d-%H%M%S%z').astimezone():%d %b %Y, %H:%M}"
    except ValueError:  # somebody has put a record there by hand
        return game_id
