"""What several people need at one screen: a curtain before each hand, and a buzzer each."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.storage.settings import Key
from game.ui.art import rooms
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.board.board import Board
from game.ui.cast.portrait import portrait
from game.ui.inputs import Order
from game.ui.keys import Command, Keymap
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler, Hotspot
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.marks import draw_key

_PORTRAIT = 128


@dataclass(eq=False)
class Buzzer(Hotspot):
    """A person's own key, and their plate."""

    key: Key | None
    _: KW_ONLY
    shown: bool = True

    def takes(self, order: Order) -> bool:
        return self.key is not None and order.key is not None and order.key.scancode == self.key.scancode

    def draw(self, canvas: Canvas, hot: bool) -> None:
        if self.key and self.shown:
            draw_key(canvas, self.key.label, Vector2(self.rect.topright) + Vector2(-11, -10), INK, GOLD)


@dataclass(eq=False)
class _Cloth(Plate):
    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.put(rooms.curtain(self.rect.size, (canvas.px(self.rect.w), canvas.px(self.rect.h))), self.rect.center)


def curtain(board: Board, keymap: Keymap, seat: int, for_a_look: bool, draw_back: Handler) -> Control:
    def draw_face(canvas: Canvas, rect: FRect) -> None:
        canvas.put(portrait(board.players[seat].face, canvas.px(_PORTRAIT), Mood.SMUG), rect.center)

    say, key = board.say, keymap.label(Command.PLAY)
    whose = say("table.curtain.look" if for_a_look else "table.curtain.turn", who=board.names[seat])
    show = Button(
        say("table.curtain.show"), draw_back, MAIN, name="curtain", key=key, commands=[Command.PLAY], focusable=False
    )
    show.meaning, show.width, show.height = (seat, for_a_look, board.view.moves), 280, 46
    words = [Label(whose, 28, CREAM, Font.DISPLAY), Label(say("table.curtain.look_away"), 18), show]
    row = Row([Drawing(draw_face, width=_PORTRAIT, height=_PORTRAIT), Column(words, gap=3, align="centre", grow=1)])
    return _Cloth(row, margin=(30, 0)).place(board.canvas, board.layout.hand.inflate(-24, -14).move(0, 2))


def warning(board: Board, seat: int) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(-2, -2), "none", 4, edge=GOLD, pen=5)
        canvas.label(
            board.say("table.curtain.private", who=board.names[seat]), (rect.centerx, 14), 19, INK, GOLD, Font.BOLD
        )

    return Drawing(draw, rect=board.layout.area)
