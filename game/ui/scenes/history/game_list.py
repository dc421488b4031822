"""Past games, and the ones that were left unfinished."""

from functools import partial
from operator import attrgetter

from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GLASS, MUTED, PLUM_EDGE
from game.ui.figures.figure import Act
from game.ui.input.keymap import Command
from game.ui.scenes.continue_game import continue_game
from game.ui.scenes.history.game_rows import Listing, date_of, game_row, listing_of, title_of
from game.ui.scenes.history.history_page import HistoryPage
from game.ui.scenes.xray.xray_warning import open_xray
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, QUIET, Button
from game.ui.widgets.character_widgets import nothing_yet
from game.ui.widgets.control import Control, Hotspot
from game.ui.widgets.fields import Choice, Wheeled
from game.ui.widgets.labels import Label

ROWS = 8
_ROW_HEIGHT = 76
_BUTTON_WIDTH = 104


class PastGames(HistoryPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listings: list[Listing] = []
        self.page = 0
        self._touched: dict[str, Listing] = {}  # a deleted game keeps its row, for the way back
        self._read = False
        self.tree.focus = "row.0"
        app.history.refresh(check_every_file=True)
        app.history.deleted.clear()  # what was deleted on an earlier visit has no row, unless its file has come back
        if app.history.games or app.history.saves:
            self.recompute()

    def recompute(self) -> None:
        history = self.app.history
        found = [*map(listing_of, history.saves), *map(listing_of, history.games)]
        present = {each.fingerprint: each for each in found}
        self._touched = {key: each for key, each in self._touched.items() if key in history.deleted or history.busy}
        self.listings = sorted((self._touched | present).values(), key=attrgetter("order", "fingerprint"), reverse=True)
        self._read = True
        self._turn_by(0)

    def draw(self, canvas: Canvas) -> None:
        shown = self.listings[self.page * ROWS : (self.page + 1) * ROWS]
        canvas.names = self.say.names(sorted({name for listing in shown for name in listing.line_up.names}))
        super().draw(canvas)

    def layout(self) -> Control:
        say = self.say
        shown = self.listings[self.page * ROWS : (self.page + 1) * ROWS]
        if not shown:
            empty = nothing_yet("dez", Act.TALKING, self.scenery(), say("history.empty")) if self._read else Gap()
            return Column([self.header(say("history.heading")), empty])
        pages = {page: say("history.page", page=page + 1, pages=self._pages) for page in self._nearby_pages()}
        pager = [Choice("", pages, self.page, self._turn_to, name="page", width=230)] if self._pages > 1 else []
        return Column(
            [
                self.header(say("history.heading"), *pager),
                Column([self._row(index, listing) for index, listing in enumerate(shown)], gap=6, grow=1),
                Label(self.about() or say("history.advice"), 17, CREAM, anchor="center"),
                Row(self._page_turners(), gap=0),
            ],
            gap=6,
        )

    def _page_turners(self) -> list[Control]:
        keys = {"newer": (Command.LOG_BACK, -1), "older": (Command.LOG_ON, 1)}
        return [
            Wheeled(lambda steps: self._turn_by(-steps)),
            *(
                Hotspot(partial(self._turn_by, step), name=name, commands=[command], hidden=True, guarded=False)
                for name, (command, step) in keys.items()
            ),
        ]

    def _row(self, index: int, listing: Listing) -> Control:
        say = self.say
        history = self.app.history
        key = listing.fingerprint
        if key in history.deleted:
            words = say("history.deleted", game=title_of(listing, say), date=date_of(listing, say))
            row: Control = Plate(Label(words, 19, MUTED), fill=GLASS, edge=PLUM_EDGE, radius=16, grow=1)
            button = Button(say("history.undo"), partial(self._undelete, index, listing), MAIN, name=f"undo.{index}")
        else:
            row = game_row(listing, partial(self._open, listing), f"row.{index}", say)
            row.about = say("history.about_a_game") if listing.finished else say("history.about_a_save")
            button = Button(say("history.delete"), partial(self._delete, index, listing), QUIET, name=f"delete.{index}")
            button.about = say("history.about_deleting")
        button.meaning = key
        button.width = _BUTTON_WIDTH
        button.size = 19
        return Row([row, button], gap=8, align="fill", height=_ROW_HEIGHT, wraps=False)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.listings) // ROWS))

    def _nearby_pages(self) -> list[int]:
        """The pages that one step of the pager can reach. There may be hundreds in all."""
        return sorted({(self.page + step) % self._pages for step in (-1, 0, 1)})

    def _turn_to(self, page: int) -> None:
        self.page = page

    def _turn_by(self, pages: int) -> None:
        self.page = max(0, min(self._pages - 1, self.page + pages))

    def _open(self, listing: Listing) -> None:
        if listing.finished:
            open_xray(self.app, listing.path)
            return
        continue_game(self.app, listing.path, otherwise=self.app.history.refresh)  # it may have been set aside

    def _delete(self, index: int, listing: Listing) -> None:
        self._touched[listing.fingerprint] = listing
        self.app.history.delete(listing.fingerprint)
        self.tree.focus = f"undo.{index}"

    def _undelete(self, index: int, listing: Listing) -> None:
        self.app.history.undelete(listing.fingerprint)
        self.tree.focus = f"row.{index}"
