"""The curtain before each hand, where several people share a screen."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.ai.decision import Mood
from game.ui.art import rooms
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MINT
from game.ui.board.board import Board
from game.ui.figures.portrait import portrait
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.input.keymap import Command, Keymap
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label, Paragraph

_PORTRAIT = 128
_ALL_CLEAR_FRAME = 8

ShowHand = Callable[[ButtonDown | PointerDown | None], None]


@dataclass(eq=False)
class _Cloth(Plate):
    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.put(rooms.curtain(self.rect.size, (canvas.px(self.rect.w), canvas.px(self.rect.h))), self.rect.center)


@dataclass(eq=False)
class _Held(Button):
    """A button that passes on the key or click that pressed it, so that releasing that same one can undo it."""

    _: KW_ONLY
    gripped: ShowHand

    def activate(self, by: ButtonDown | PointerDown) -> None:
        self.gripped(by)


def curtain(board: Board, keymap: Keymap, seat: int, for_a_look: bool, show_hand: ShowHand) -> Control:
    def draw_face(canvas: Canvas, rect: FRect) -> None:
        canvas.put(portrait(board.players[seat].face, canvas.px(_PORTRAIT), Mood.SMUG), rect.center)

    say = board.say
    for_good = partial(show_hand, None)
    whose = say(
        "table.curtain.look" if for_a_look else "table.curtain.turn",
        who=(board.short_names if board.layout.is_compact else board.names)[seat],
    )
    buttons = {
        Command.PEEK: _Held(say("table.curtain.peek"), for_good, MAIN, name="peek", gripped=show_hand, grow=1),
        Command.PLAY: Button(say("table.curtain.show"), for_good, PLAIN, name="curtain", grow=1.15),
    }
    for command, button in buttons.items():
        button.key = keymap.label(command)
        button.commands = [command]
        button.focusable = False
        button.meaning = (seat, for_a_look, board.view.moves)
        button.size = 20
        button.height = 46
    words = [
        Label(whose, 28, CREAM, Font.DISPLAY, anchor="center"),
        Label(say("table.curtain.look_away"), 18, anchor="center"),
        Row(list(buttons.values()), gap=8),
    ]
    if board.layout.is_compact:
        heading = Plate(Label(whose, 20, CREAM, Font.DISPLAY, wraps=False), margin=(12, 1))
        rows = [Row([Gap(), heading, Gap()], gap=0, wraps=False), Row(list(buttons.values()), gap=8, wraps=False)]
        cloth = _Cloth(Column(rows, gap=2), margin=(12, 7), announced=True)
        return cloth.place(board.canvas, board.layout.hand)
    row = Row([Drawing(draw_face, width=_PORTRAIT, height=_PORTRAIT), Column(words, gap=3, grow=1)])
    return _Cloth(row, margin=(24, 0), announced=True).place(
        board.canvas, board.layout.hand.inflate(-24, -14).move(0, 2)
    )


def notice(board: Board, text: str) -> Control:
    """A question to everybody, shown in place of the hand."""
    if board.layout.is_compact:
        plate = Plate(Paragraph(text, 20, GOLD, Font.BOLD, centred=True), edge=GOLD, radius=18, announced=True)
        return plate.place(board.canvas, board.layout.hand.inflate(0, -8))
    words = Paragraph(text, 24, GOLD, Font.BOLD, centred=True)
    return Plate(words, edge=GOLD, radius=18, announced=True).place(
        board.canvas, board.layout.hand.inflate(-60, -70).move(0, 22)
    )


def warning(board: Board, seat: int) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(-2, -2), "none", 4, edge=GOLD, pen=5)
        if not canvas.is_compact:
            words = board.say("table.curtain.private", who=board.names[seat])
            canvas.label(words, (rect.centerx, board.layout.toolbar.bottom + 20), 19, INK, GOLD, Font.BOLD)

    return Drawing(draw, rect=board.layout.area)


def warning_in_the_toolbar(board: Board, seat: int) -> Control:
    """For a compact window."""
    words = Label(board.say("table.curtain.private", who=board.short_names[seat]), 17, INK, Font.BOLD, wraps=False)
    return Plate(words, fill=GOLD, margin=(10, 4), name="warning", focusable=False)


def all_clear(board: Board) -> Control:
    """What the chime tells: the hand is hidden. The frame is wide enough to catch the corner of an eye."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        with canvas.moving():
            canvas.panel(rect, "none", 4, edge=MINT, pen=_ALL_CLEAR_FRAME)
        words = board.say("table.curtain.look_back")
        wanted = canvas.label_rect(words, (rect.centerx, board.layout.toolbar.bottom + 26), 26, INK, Font.DISPLAY)
        canvas.label(
            words, (wanted if canvas.is_compact else canvas.free_place(wanted)).center, 26, INK, MINT, Font.DISPLAY
        )

    return Drawing(draw, rect=board.layout.area)
