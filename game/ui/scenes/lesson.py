"""The lessons: rigged hands on the real table, with a coach. They are written in assets/lessons.toml."""

from functools import partial

from game.engine.actions import Action, Pass, Play, Say, Tod
from game.engine.games import GAMES
from game.engine.reading import read_action
from game.engine.reasons import Reason
from game.resources import read_toml
from game.storage.settings import Place
from game.table import rigging
from game.table.arranging import last_table
from game.table.pace import Pace
from game.table.prompt import Ask
from game.table.seats import PERSON
from game.table.sitting import Sitting
from game.ui import wording
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.board.hand_controls import HandControls
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.play import PlayScene
from game.ui.scenes.tables import start_table
from game.ui.theme import CREAM
from game.ui.tween import Countdown
from game.ui.unready import Unready
from game.ui.widgets.controls import MAIN, Button, Control, column


class Lesson(PlayScene):
    """Only the move that the coach asks for is taken, so no wrong input can strand anybody."""

    def __init__(self, app: App, game: str, number: int = 0) -> None:
        lesson = read_toml("lessons.toml")[game]
        self._game, self._number, self._hand = game, number, lesson["hands"][number]
        self._steps = self._hand["steps"]
        script = "; ".join(step["move"] for step in self._steps)
        self._moves = [read_action(action) for action in rigging.actions(script)]
        places = [Place(PERSON), *(Place("easy", character=character) for character in lesson["cast"])]
        start = rigging.record(game, self._hand["cards"], self._hand.get("before", ""))
        self._said, self._reading = "", Countdown()  # an opponent waits until the coach has been read
        self._first_move = start.position.moves
        super().__init__(app, Sitting(rigging.rigged(start, script, places=places), Pace(1, "untimed")))

    @property
    def wanted(self) -> Action | None:
        """The person's move, once the table has come to it."""
        index = self.sitting.view(0).moves - self._first_move
        return self._moves[index] if index < len(self._moves) and self._moves[index].seat == 0 else None

    def update(self, seconds: float) -> bool:
        assert self.controls
        self._reading.update(seconds)
        if self.sitting.caught_up and not self.director.busy:
            index = self.board.view.moves - self._first_move
            if index >= len(self._moves):
                self._finish()
                return True
            if not self.wanted and self.controls.prompt().ask in (Ask.RING, Ask.RACE):
                super()._offer(Pass(0))  # the lesson has no use for this chance to call
            self._coach(self._steps[index].get("coach", ""))
        return super().update(seconds)

    def _coach(self, text: str) -> None:
        note = wording.with_keys(text, self.board.view.rules, self.app.settings, self.app.keymap)
        if note and note != self._said:
            self._reading.start(0 if self.wanted else 1 + len(note) / 20)
        self._said = note
        self.board.effects.pin(note)

    def _clocks_run(self) -> bool:
        return not self.director.busy and not self._reading

    def _offer(self, wish: Action) -> Reason | None:
        wanted = self.wanted
        early_tod = isinstance(wish, Tod) and not self.sitting.caught_up
        if isinstance(wish, Say) or early_tod or (wanted and _same(wish, wanted)):
            return super()._offer(wish)
        return Unready.FOLLOW_THE_COACH(key=self.app.keymap.label(Command.HINT))

    def _hint(self, controls: HandControls) -> None:
        if isinstance(wanted := self.wanted, Play):
            controls.propose(wanted)

    def _finish(self) -> None:
        if self.app.scenes[-1] is self:
            self.board.effects.pin("")
            self.app.push(Moral(self.app, self._game, self._number))


def _same(wish: Action, wanted: Action) -> bool:
    if isinstance(wish, Play) and isinstance(wanted, Play):
        return (set(wish.cards), wish.claim, wish.among) == (set(wanted.cards), wanted.claim, None)
    return wish == wanted


class Moral(Sheet):
    size = (640, 320)

    def __init__(self, app: App, game: str, number: int) -> None:
        super().__init__(app)
        hands = read_toml("lessons.toml")[game]["hands"]
        self._game, self._number, self._last = game, number, number == len(hands) - 1
        self.heading, self._text = hands[number]["title"], hands[number]["moral"]

    def controls(self) -> list[Control]:
        app, rect = self.app, self.back_button().rect.move(self.sheet.w - 304, 0)
        rect.w = 240
        if self._last:
            onward = Button(
                rect, "Play for real", partial(start_table, app, self._game, last_table(app.settings, self._game)), MAIN
            )
        else:
            onward = Button(rect, "Next hand", lambda: app.open(Lesson(app, self._game, self._number + 1)), MAIN)
        return [onward, self.back_button("Menu")]

    def back(self) -> None:
        self.app.go_home()

    def draw_contents(self, canvas: Canvas) -> None:
        text = wording.with_keys(self._text, GAMES[self._game](), self.app.settings, self.app.keymap)
        canvas.put(canvas.paragraph(text, 21, CREAM, self.sheet.w - 80, centred=True), self.sheet.move(0, -2).center)


class Lessons(Sheet):
    heading = "Learn in three minutes"
    size = (520, 320)

    def controls(self) -> list[Control]:
        app, place = self.app, column(self.sheet.x + 32, self.sheet.y + 92, self.sheet.w - 64, 56, 12)
        lessons = [
            Button(place(), wording.title(GAMES[game](), app.settings), partial(self._begin, game), MAIN)
            for game in read_toml("lessons.toml")
        ]
        return [*lessons, self.back_button()]

    def _begin(self, game: str) -> None:
        self.app.open(Lesson(self.app, game))
