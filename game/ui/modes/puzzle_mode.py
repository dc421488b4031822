"""A puzzle at a real table: the game stands still, and the person chooses among a few moves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.actions import Action, Play
from game.skill.puzzles import SECONDS, Puzzle
from game.table.prompt import Ask, NotNow, Prompt, only
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, INK, TEAL
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.modes.mode import Mode, TableContext
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import PLAIN, draw_slab
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.small_cards import small_cards

_CHOICE_HEIGHT = 70


@dataclass(eq=False)
class _MoveChoice(Plate):
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        draw_slab(canvas, self.rect, PLAIN, hot)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


class PuzzleMode(Mode):
    def __init__(
        self, table: TableContext, puzzle: Puzzle, title: str, answer: Callable[[int, bool], object], time_up: Handler
    ) -> None:
        """`answer` is given the index of the chosen move, and whether it came in time."""
        super().__init__(table)
        self._puzzle = puzzle
        self._title = title
        self._answer = answer
        self._time_up = time_up
        self._clock = table.live_game.pace.clock(SECONDS)
        self._taken = 0.0
        self._answered = False

    def prompt(self) -> Prompt:
        left = 1 - self._taken / self._clock
        idle = only(Ask.NOTHING, because=NotNow.CARDS_IN_FLIGHT())
        return Prompt(idle.ask, idle.refusals, ring=left if 0 < left < 1 and not self._answered else None)

    def update(self, seconds: float) -> bool:
        is_reading = self.table.drawer.being_read or self.table.app.sounds.holds_the_clocks
        if not (self._answered or is_reading or self.table.director.busy):
            if self._taken <= self._clock < self._taken + seconds:
                self._time_up()
            self._taken += seconds
        return False

    @property
    def holds_the_clocks(self) -> bool:
        return True

    def standings(self) -> list[Control]:
        return [Plate(Label(self._title, 17, "#ffffff", Font.BOLD), fill=TEAL, margin=(12, 4), announced=True)]

    def controls(self) -> list[Control]:
        if self._answered:
            return []
        board = self.table.board
        choices = Column([self._choice(place, index) for place, index in enumerate(self._puzzle.order)], gap=4)
        play = board.layout.play
        height = choices.measure(board.canvas, play.w).y
        on_turn = board.view.turn in (None, board.view.seat)
        question = Paragraph(
            board.say("puzzles.your_turn" if on_turn else "puzzles.out_of_turn"), 20, INK, Font.BOLD, centred=True
        )
        if board.layout.is_compact:
            for each in choices.items:
                each.grow = 1
                each.height = 0
            asked = Control(spoken=question.text, announced=True)
            row = Row(choices.items, gap=4, align="fill", wraps=False)
            return [asked, row.place(board.canvas, board.layout.call.union(play).inflate(0, 10))]
        return [
            Plate(question, fill=CREAM, edge=INK, margin=(10, 2), announced=True).place(
                board.canvas, board.layout.call
            ),
            choices.place(board.canvas, FRect(play.x, play.bottom - height, play.w, height)),
        ]

    def _choice(self, place: int, index: int) -> Control:
        move: Action | None = self._puzzle.moves[index]
        say = self.table.board.say
        words: Control
        if isinstance(move, Play):
            claim = say("puzzles.play_blind" if move.among else "puzzles.play", claim=move.claim)
            cards = small_cards(sorted(move.among or move.cards))
            words = Column([cards, Label(claim, 19, CREAM, Font.DISPLAY, anchor="center")], gap=0)
        else:
            words = Label(
                say(f"puzzles.moves.{move.do if move else 'quiet'}"), 24, CREAM, Font.DISPLAY, anchor="center"
            )
        choose = partial(self._choose, index)
        return _MoveChoice(
            words,
            choose,
            name=f"choice.{place}",
            margin=(12, 2 if self.table.board.layout.is_compact else 9),
            height=_CHOICE_HEIGHT,
        )

    def _choose(self, index: int) -> None:
        self._answered = True
        self._answer(index, self._taken <= self._clock)
