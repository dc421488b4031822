"""The list of puzzles, with the person's own blunders under it."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.skill.blunders import own_blunders, read_blunder
from game.skill.puzzles import SECONDS, Puzzle, written_puzzles
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, ROSE, TEAL
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.lesson_offer import offer_the_lesson
from game.ui.scenes.page import Page
from game.ui.scenes.player_chooser import who_button
from game.ui.scenes.skill.puzzle_table import open_puzzle
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import FADED_INK, PAPER_SHADE, card_title, paper
from game.ui.widgets.stars import draw_star

_ACROSS = 18
_CELL_HEIGHT = 36
_FILLS = {"": PAPER_SHADE, "missed": ROSE, "solved": TEAL, "starred": INK}


@dataclass(eq=False)
class _Cell(Control):
    number: int
    result: str
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        canvas.panel(
            rect, _FILLS[self.result], 8, GOLD if hot else INK if self.result == "missed" else None, 3 if hot else 2
        )
        if self.result == "starred":
            draw_star(canvas, rect.center, rect.h - 6)
        else:
            canvas.text(str(self.number), rect.center, 17, CREAM if self.result == "solved" else INK, Font.BOLD)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def open_the_puzzles(app: App) -> None:
    app.loader.refresh(lambda: app.open(PuzzlePage(app)))


def _open_written(app: App, index: int) -> None:
    puzzle = written_puzzles()[index].read()
    game = written_puzzles()[index].game
    title = app.say("puzzles.number", number=index + 1, game=app.say.title(game))
    onward = partial(_open_next, app, index + 1)
    offer_the_lesson(app, game, partial(open_puzzle, app, puzzle, title, onward, partial(open_the_puzzles, app)))


def _open_own(app: App, key: str, path: Path) -> None:
    def show(puzzle: Puzzle | None) -> None:
        if puzzle:
            open_puzzle(
                app, puzzle, app.say("puzzles.own_title"), partial(_open_next, app), partial(open_the_puzzles, app)
            )
        else:
            app.players.current.blunders.pop(key, None)
            app.players.save()
            app.notify(app.say("puzzles.gone"))

    app.loader.read(partial(read_blunder, key, path), show)


def _open_next(app: App, start: int = 0) -> None:
    """An untried blunder of the person's own, or else the next untried puzzle, or else one that was missed."""
    results = app.players.current.puzzles
    own = [(key, path) for key, path in own_blunders(app.players.current, app.history).items() if key not in results]
    keys = [each.key for each in written_puzzles()]
    order = [*range(start, len(keys)), *range(start)]
    waiting = [index for wanted in (None, "missed") for index in order if results.get(keys[index]) == wanted]
    if own:
        _open_own(app, *own[0])
    elif waiting:
        _open_written(app, waiting[0])
    else:
        app.notify(app.say("puzzles.all_done"))
        open_the_puzzles(app)


class PuzzlePage(Page):
    has_a_grid = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._keys = [each.key for each in written_puzzles()]
        self.tree.focus = "next"

    def layout(self) -> Control:
        app = self.app
        say = self.say
        results = app.players.current.puzzles
        blunders = list(own_blunders(app.players.current, app.history).items())[:_ACROSS]
        own = [
            self._cell(f"own.{index}", index, key, partial(_open_own, app, key, path))
            for index, (key, path) in enumerate(blunders)
        ]
        written = [
            self._cell(f"puzzle.{index}", index, key, partial(_open_written, app, index))
            for index, key in enumerate(self._keys)
        ]
        counts = Counter(results.get(key) for key in self._keys)
        tally = say(
            "puzzles.tally", solved=counts["solved"] + counts["starred"], count=len(written), stars=counts["starred"]
        )
        rows = self._rows(written)
        title = Row([card_title(say("puzzles.written")), Label(tally, 19, INK, Font.BOLD, anchor="midright", grow=1)])
        yours = (
            Column(self._rows(own), gap=4)
            if own
            else Label(say("puzzles.no_blunders"), 18, FADED_INK, height=_CELL_HEIGHT)
        )
        sheet = Column([title, *rows, Gap(), card_title(say("puzzles.own")), yours], gap=4)
        go = Button(say("puzzles.next"), partial(_open_next, app), MAIN, name="next", size=26, width=250, height=56)
        foot = Row([Paragraph(say("puzzles.about", seconds=SECONDS), 18, grow=1), go])
        return Column([self.header(say("puzzles.heading"), who_button(app)), paper(sheet, grow=1), foot], gap=8)

    def _cell(self, name: str, index: int, key: str, action: Handler) -> Control:
        result = self.app.players.current.puzzles.get(key, "")
        spoken = self.say(f"narrator.puzzle.{result or 'new'}", number=index + 1)
        return _Cell(index + 1, result, action, name=name, spoken=spoken, height=_CELL_HEIGHT, grow=1)

    def _rows(self, cells: list[Control]) -> list[Control]:
        across = _ACROSS // 2 if self.app.canvas.is_compact else _ACROSS
        cells = [*cells, *(Gap() for _ in range(-len(cells) % across))]
        return [Row(cells[first : first + across], gap=4, wraps=False) for first in range(0, len(cells), across)]
