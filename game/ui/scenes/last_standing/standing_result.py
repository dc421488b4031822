"""The end of Last one standing: who is left, the order in which the others fell, and the award for bets."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.decision import Mood
from game.table.knockout import Knockout
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, INK, PLUM, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.scenes.last_standing.goblet_stage import THRONE_ROOM
from game.ui.scenes.page import Page
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import paper

_PICTURE = 480
_TALLEST_ROW = 84
_ROWS = 490


class StandingResult(Page):
    room = THRONE_ROOM

    def __init__(self, app: App, score: Knockout, again: Handler, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._score = score
        self._again = again
        self._buttons = buttons
        self._order = sorted(score.entrants, key=lambda seat: -score.out.get(seat.id, score.deal + 1))
        left = [seat for seat in self._order if seat.id not in score.out]
        self._champion = left[0] if len(left) == 1 else None
        self.tree.focus = "again"
        if app.night:
            self.phone_screen = WaitingPhones(app.night, self.say, lambda guest: [self.heading(), self._award()])

    def entered(self) -> None:
        self.app.sounds.play("win" if self._champion else "oops")

    def back(self) -> None:
        self.app.go_home()

    def heading(self) -> str:
        return self.say("standing.champion", who=self._champion.name) if self._champion else self.say("standing.nobody")

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(seat.name for seat in self._order)
        super().draw(canvas)

    def layout(self) -> Control:
        say = self.say
        rows: list[Control] = [self._row(seat) for seat in self._order]
        if award := self._award():
            title = Label(say("standing.award.title"), 23, RED, Font.DISPLAY)
            rows.append(paper(Column([title, Paragraph(award, 18, INK)], gap=0), margin=(16, 8)))
        again = Button(say("standing.again"), self._again, MAIN, name="again", size=28, width=250, height=58)
        middle = Row(
            [Drawing(self._draw_the_champion, width=_PICTURE), Column([Gap(), *rows, Gap()], gap=4, grow=1)],
            align="fill",
            grow=1,
        )
        heading = Label(self.heading(), 52, GOLD, Font.DISPLAY, anchor="center", height=58)
        return Column(
            [heading, middle, Row([self.back_button(say("common.menu")), *self._buttons, Gap(), again])], gap=10
        )

    def _award(self) -> str:
        score = self._score
        best = [seat for seat in self._order if seat.id in score.best_bettors()]
        lines = (
            self.say(
                "standing.award.line",
                who=seat.name,
                right=score.right_bets[seat.id],
                wrong=score.wrong_bets.get(seat.id, 0),
            )
            for seat in best
        )
        return " ".join(lines)

    def _row(self, seat: Seat) -> Control:
        score = self._score
        out = seat.id in score.out
        survived = score.visits.get(seat.id, 0) - out
        fate = self.say("standing.fell", deal=score.out[seat.id]) if out else self.say("standing.still_in")
        height = min(_TALLEST_ROW, _ROWS / len(self._order) - 4)
        ink = INK if seat is self._champion else CREAM
        cells = [
            Face(seat.face, height - 2, Mood.DESPAIRING if out else Mood.GLEEFUL),
            Label(self.say.name(seat.name), 24, ink, Font.DISPLAY, grow=1),
            Label(self.say("standing.survived", count=survived), 18, ink, width=210),
            Label(fate, 18, ink, Font.BOLD, width=170),
        ]
        return Plate(
            Row(cells), fill=GOLD if seat is self._champion else PLUM, margin=(10, 0), height=height, announced=True
        )

    def _draw_the_champion(self, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, RED if self._champion else VIOLET):
            height = min(rect.h - 40, 1.05 * rect.w)
            (face, act) = (self._champion.face, Act.WINNING) if self._champion else ("tod", Act.GLOATING)
            canvas.put(still(face, act, canvas.px(height)), (rect.centerx, rect.bottom - 2), "midbottom")
