"""The small buttons along the top, and the log's drawer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.table.notes import was_xrayed
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, PLUM_EDGE, RED
from game.ui.board.board import Board
from game.ui.figures.portrait import portrait
from game.ui.input.keymap import Command, Keymap
from game.ui.widgets.boxes import Column, Gap, Overlay, Placed, Plate, Row
from game.ui.widgets.buttons import MAIN, QUIET, Button
from game.ui.widgets.control import Control, Handler, Hotspot
from game.ui.widgets.labels import Drawing, Label

_PAGE = 6
_GAP = 7
_SCORE = 50
_CROWDED = 7
_ROOM_ABOVE_THE_HEADS = 520  # in a lower window, every button hides part of a face


class Tool(NamedTuple):
    command: Command
    label: str
    action: Handler
    guarded: bool = True
    shows_its_key: bool = False


def toolbar(board: Board, left: list[Tool], standings: list[Control], right: list[Tool], keymap: Keymap) -> Control:
    middle = list(standings)
    scoreboard = board.scoreboard
    if (match := scoreboard.night.match) > 1:
        length = Label(board.say("table.match", count=match), 16, GOLD, Font.BOLD)
        middle.append(Plate(length, fill=QUIET.fill, radius=12, margin=(8, 5)))
    if deal := scoreboard.knockout.deal:
        progress = board.say("standing.deal", deal=deal, count=len(board.players))
        words = Label(progress if deal > 1 else board.say("standing.first_deal"), 16, GOLD, Font.BOLD)
        middle = [Plate(words, fill=QUIET.fill, radius=12, margin=(8, 5))]
    if was_xrayed(scoreboard.notes):
        middle.append(Plate(Label(board.say("common.xrayed"), 16, "#ffffff", Font.BOLD), fill=RED, margin=(10, 3)))
    room = board.layout.toolbar
    if board.layout.is_compact:
        return _compact(board, left, middle, right)
    for labels in (keymap.on_the_pad, {}):  # a pad's buttons are harder to guess than keys, so are shown if they fit
        keys = {tool.command: keymap.label(tool.command) for tool in right if tool.shows_its_key} | {**labels}
        before, after = ([_button(tool, keys.get(tool.command, "")) for tool in side] for side in (left, right))
        if not labels or Row([*before, *middle, *after], gap=_GAP).measure(board.canvas, room.w).x < room.w - _GAP:
            break
    return Row([*before, *middle, Gap(), *after], gap=_GAP).place(board.canvas, room)


def _compact(board: Board, left: list[Tool], middle: list[Control], right: list[Tool]) -> Control:
    """The menu, and then whatever fits, most needed first. A tool that does not fit keeps its key."""
    room = board.layout.toolbar.inflate(16, 0)
    (menu, *others) = (_button(tool, "") for tool in (*left, *right))
    news = [each for each in middle if each.announced and each.width]
    for each in news:
        each.width = room.w - menu.measure(board.canvas, room.w).x - _GAP
    shown: list[Control] = []
    spare = room.w
    wanted = [
        menu,
        *news,
        *(each for each in middle if each.name in ("twists", "warning")),
        *(tool for tool in others[::-1] if tool.name not in (Command.RULES, Command.SORT)),
    ]
    if board.layout.area.h >= _ROOM_ABOVE_THE_HEADS:
        wanted += [*middle, *others[::-1]]
    for each in dict.fromkeys(wanted):
        if (width := each.measure(board.canvas, room.w).x) <= spare + 1:
            shown.append(each)
            spare -= width + _GAP
    for each in others:
        each.hidden = each not in shown
    in_order = [
        each for each in (menu, others[0], *middle, Gap(), *others[1:]) if each in shown or isinstance(each, Gap)
    ]
    row = Row(in_order, gap=_GAP, wraps=False).place(board.canvas, room)
    return Placed([row, *(each for each in others if each.hidden)])


def score(board: Board, wins: Sequence[tuple[str, int]]) -> Control:
    """Each player's face, and their wins this evening."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        for index, (face, count) in enumerate(wins):
            x = rect.x + index * _SCORE
            canvas.put(portrait(face, canvas.px(28)), (x, rect.centery), "midleft")
            canvas.text(str(count), (x + 36, rect.centery), 18, GOLD if count else CREAM, Font.DISPLAY, widest=18)

    caption = [Label(board.say("evening.tonight"), 16, CREAM, Font.BOLD)] if len(wins) < _CROWDED else []
    row = Row([*caption, Drawing(draw, width=_SCORE * len(wins), height=28)], gap=8, wraps=False)
    return Plate(row, fill=QUIET.fill, radius=12, margin=(8, 2))


def _button(tool: Tool, key: str) -> Button:
    command, label, action, guarded, _ = tool
    button = Button(label, action, QUIET, name=command, commands=[command], guarded=guarded, focusable=False)
    button.size = 17
    button.font = Font.BOLD
    button.height = 32
    button.key = key
    return button


@dataclass(eq=False)
class _Pages(Control):
    board: Board

    def draw(self, canvas: Canvas, hot: bool) -> None:
        self.board.log.draw(canvas, self.rect)


@dataclass(eq=False)
class _Scroller(Hotspot):
    turn: Callable[[int], None]

    def scroll(self, steps: int) -> bool:
        self.turn(2 * steps)
        return True


class Drawer:
    """The log's drawer. While it is pinned it stays open, and the seats move over for it."""

    def __init__(self, board: Board, save_settings: Callable[[], None]) -> None:
        self._board = board
        self._save_settings = save_settings

    @property
    def being_read(self) -> bool:
        return self._board.log.pulled_out or self._board.log.scroll > 0

    def tool(self) -> Tool:
        action = self._pin if self._board.log_is_pinned else self._flip
        return Tool(Command.LOG, self._board.say("table.tool.log"), action, guarded=False)

    def put_away(self) -> None:
        self._board.log.pulled_out = False
        self._board.log.scroll = 0

    def controls(self) -> list[Control]:
        keys: list[Control] = [
            _Scroller(
                lambda: self._turn(_PAGE),
                self._turn,
                name="log back",
                commands=[Command.LOG_BACK],
                hidden=True,
                guarded=False,
            ),
            Hotspot(lambda: self._turn(-_PAGE), name="log on", commands=[Command.LOG_ON], hidden=True, guarded=False),
        ]
        if not (self._board.log.pulled_out or self._board.log_is_pinned):
            return keys
        board = self._board
        pin = board.say("log.unpin" if board.log_is_pinned else "log.pin")
        top = Row(
            [
                Label(board.say("log.heading"), 19, CREAM, Font.DISPLAY, grow=1),
                *[_small(Button(pin, self._pin, name="pin"))] * (not board.layout.is_compact),
            ]
        )
        latest = (
            [_small(Button(board.say("log.latest"), self._to_the_latest, MAIN, name="latest"))]
            if board.log.scroll
            else []
        )
        page = Column([top, _Pages(board, grow=1), *latest], gap=6)
        plate = Overlay(
            page, fill="#15112cf2", edge=PLUM_EDGE, margin=(10, 10), name="drawer", focusable=False, guarded=False
        )
        layout = board.layout
        rect = layout.drawer if board.log_is_pinned or layout.is_compact else layout.drawer_clear_of(board.view.jokers)
        return [*keys, plate.place(board.canvas, rect)]

    def _flip(self) -> None:
        self._board.log.pulled_out = not self._board.log.pulled_out
        self._board.log.scroll = 0

    def _pin(self) -> None:
        settings = self._board.settings
        settings.log_pinned = not settings.log_pinned
        self.put_away()
        self._save_settings()
        self._board.lay_out()

    def _to_the_latest(self) -> None:
        self._board.log.scroll = 0

    def _turn(self, rows: int) -> None:
        log = self._board.log
        if self._board.log.pulled_out and rows < 0 and not log.scroll:
            self._board.log.pulled_out = False
        elif self._board.log.pulled_out or self._board.log_is_pinned:
            log.scroll_by(rows)
        else:
            self._board.log.pulled_out = rows > 0


def _small(button: Button) -> Button:
    button.size = 16
    button.height = 32
    button.focusable = False
    return button
