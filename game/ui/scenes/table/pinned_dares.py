"""The list of pinned dares, in which each can be waived, and the controls that open it."""

from functools import partial

from game.table.notes import OpenDare
from game.ui.art.theme import CREAM, MUTED
from game.ui.modes.mode import TableContext
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Hotspot
from game.ui.widgets.labels import Label, Paragraph


class PinnedDares(Popup):
    width = 1100.0

    def __init__(self, table: TableContext) -> None:
        super().__init__(table.app)
        self._table = table
        self._dares = table.live_game.dares.pinned()

    def heading(self) -> str:
        return self.say("party.pinned")

    def update(self, seconds: float) -> bool:
        before = self._dares
        self._dares = self._table.live_game.dares.pinned()
        if not self._dares:
            self.back()
        return before != self._dares

    def body(self) -> Control:
        return Column([self._row(dare) for dare in self._dares], gap=8)

    def _row(self, dare: OpenDare) -> Control:
        seat = dare.seats[0]
        owner = self._table.live_game.seats[seat]
        name = Label(self.say.name(self._table.board.short_names[seat]), 19, MUTED, width=150)
        waive = Button(self.say("party.waive"), partial(self._waive, dare), name=f"waive.{seat}", size=20, width=150)
        return Row(
            [Face(owner.face, 48), name, Paragraph(self.say.dare(dare.text), 19, CREAM, grow=1), waive], is_group=True
        )

    def _waive(self, dare: OpenDare) -> None:
        self._table.live_game.dares.settle(dare, "dare_waived")
        self._table.director.host.withdraw(dare)


def pin_controls(table: TableContext) -> list[Control]:
    """A click on a pinned dare opens the list."""
    places = table.board.pins.places.items()
    return [Hotspot(partial(_open, table), name=f"pin.{seat}", rect=rect, focusable=False) for seat, rect in places]


def pinned_dares_button(table: TableContext) -> list[Button]:
    """The pause menu's way to the list, while any dare is pinned."""
    if not table.live_game.dares.pinned():
        return []
    return [Button(table.app.say("party.pinned"), partial(_open, table), name="pinned dares")]


def _open(table: TableContext) -> None:
    table.app.push(PinnedDares(table))
