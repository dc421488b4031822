"""What a table with phones shows where the hand would be: what is happening, and how to join."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.qr_code import qr_picture
from game.ui.art.theme import CREAM, GLASS, GOLD, MUTED
from game.ui.board.board import Board
from game.ui.input.keymap import Command, Keymap
from game.ui.widgets.boxes import Column, Gap, Plate, Row, pin
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph

_SMALL_CODE = 132


def status(board: Board, rect: FRect, lines: Sequence[str], stand_in: Handler | None, keymap: Keymap) -> Control:
    """Large enough for a sofa. `stand_in` lets the computer play for whoever the table is waiting for."""
    heading, *notes = lines
    small = bool(stand_in) or board.layout.is_compact
    rows: list[Control] = [
        Label(heading, 28 if board.layout.is_compact else 34 if small else 50, GOLD, Font.DISPLAY, anchor="center")
    ]
    rows += [Paragraph(note, 19 if small else 26, CREAM, Font.BOLD, centred=True) for note in notes]
    if stand_in:
        button = Button(board.say("evening.out.leave"), stand_in, MAIN, name="stand in", meaning=heading, height=46)
        button.key = keymap.label(Command.HINT)
        button.commands = [Command.HINT]
        button.focusable = False
        rows.append(Row([Gap(), button, Gap()]))
    plate = Plate(Column([Gap(), *rows, Gap()], gap=2), fill=GLASS, radius=22, margin=(18, 4), announced=True)
    return plate.place(board.canvas, rect.inflate(0, -4 if board.layout.is_compact else -20))


def invitation(board: Board, corner: FRect, url: str, code: str) -> Control:
    words = [Paragraph(board.say("night.late"), 16, MUTED, Font.BOLD), Label(code, 21, CREAM, Font.DISPLAY)]
    row = Row(
        [Drawing(partial(_draw_qr, url), width=_SMALL_CODE, height=_SMALL_CODE), Column(words, gap=2, grow=1)], gap=8
    )
    plate = Plate(row, fill=GLASS, radius=14, margin=(8, 8), width=corner.w)
    return pin(board.canvas, plate, corner.bottomleft, "bottomleft")


def bare_invitation(room: FRect, url: str) -> Control:
    """The QR code alone, at the left of `room`."""
    return Drawing(partial(_draw_qr, url), rect=room.move_to(width=room.h).inflate(-4, -4))


def _draw_qr(url: str, canvas: Canvas, rect: FRect) -> None:
    canvas.put(qr_picture(url, canvas.px(rect.w)), rect.center)
