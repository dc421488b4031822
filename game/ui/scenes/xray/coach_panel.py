"""The coach's part of the X-ray: one seat's chance of winning, and its three moments."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.coach.moments import UNLUCKY, WELL_DONE, Moment, is_a_mistake, turning_points
from game.coach.review import Review
from game.english import sentence
from game.table.revealed_game import RevealedGame
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, GREEN, INK, RED, TEAL, VIOLET
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.xray.timeline import TITLE_NAME, Curve
from game.ui.text.catalogue import who
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import PAPER, PAPER_SHADE, paper

_WORK_A_FRAME = 0.006  # seconds
_TEXT_SIZES = (22, 20, 18, 17, 16, 15, 14, 13, 12)


@dataclass(eq=False)
class MomentCard(Control):
    number: int
    title: str
    text: str
    colour: str
    chosen: bool
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        lit = hot or self.chosen
        canvas.panel(rect, CREAM if lit else PAPER, 16, GOLD if lit else INK, 5 if self.chosen else 3)
        badge = FRect(rect.x + 14, rect.y + 10, 26, 26)
        canvas.panel(badge, self.colour, 13)
        canvas.text(str(self.number), badge.center, 17, "#ffffff", Font.DISPLAY)
        canvas.text(self.title, (badge.right + 9, badge.centery), 21, self.colour, Font.DISPLAY, "midleft", rect.w - 70)
        for size in _TEXT_SIZES:
            words = canvas.paragraph(self.text, size, INK, rect.w - 30)
            if canvas.measure(words).y <= rect.bottom - badge.bottom - 8:
                break
        canvas.put(words, (rect.x + 15, badge.bottom + 2), "topleft")

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


class CoachPanel:
    def __init__(self, app: App, game: RevealedGame, seat: int) -> None:
        self.seat = seat
        self.review = Review(game.whole_game, seat)
        self.moments = list[Moment]()
        self._say = app.say
        self._game = game
        person = who(game.seats[seat])
        name = app.canvas.short_name(person.name, [each.name for each in game.seats], *TITLE_NAME, Font.BOLD)
        self._curve = Curve(app.say("xray.coach.chance", who=replace(person, name=name)))
        self._tally = ""

    @property
    def steps(self) -> list[int]:
        """The timeline's step for each of the coach's moments: the table as it was when the seat decided."""
        return [self._step_of(each.decision_point.action, each.decision_point.made.action) for each in self.moments]

    def curve(self) -> Curve:
        return self._curve

    def work(self) -> bool:
        """Continue the review for part of a frame. Returns whether there was any work left."""
        if self.review.done:
            return False
        until = time.perf_counter() + _WORK_A_FRAME
        while not self.review.done and time.perf_counter() < until:
            self.review.step()
        if self.review.done:
            self._conclude()
        return True

    def notes(self, step: int, go_to: Callable[[int], object]) -> Control:
        if not self.moments:
            words = self._say("xray.coach.nothing") if self.review.done else self._say("xray.coach.thinking")
            bar = [] if self.review.done else [Drawing(self._draw_progress, height=22)]
            return paper(Column([Gap(), Paragraph(words, 21, INK, Font.BOLD, centred=True), *bar, Gap()]), grow=1)
        cards = [
            MomentCard(
                number,
                sentence(moment.verdict),
                " ".join(map(sentence, moment.sentences)),
                _colour_of(moment),
                own == step,
                partial(go_to, own),
                name=f"moment.{number}",
                guarded=False,
                grow=1,
            )
            for number, (moment, own) in enumerate(zip(self.moments, self.steps, strict=True), start=1)
        ]
        tally = Plate(Row([Label(self._tally, 16, CREAM, anchor="center", grow=1)]), margin=(8, 2))
        return Column([tally, *cards], gap=5, grow=1)

    def _conclude(self) -> None:
        review = self.review
        decision_points = self.review.decision_points
        self.moments = turning_points(review, [seat.name for seat in self._game.seats])
        points = [(self._step_of(each.action, each.made.action), each.made.win) for each in decision_points]
        if points:
            points = [(0, decision_points[0].best.win), *points]
            end = points[-1][1] if review.winner is None else float(review.winner == self.seat)
            points.append((len(self._game) - 1, end))
        pairs = zip(self.steps, self.moments, strict=True)
        flags = [(step, moment.decision_point.made.win, _colour_of(moment)) for step, moment in pairs]
        self._curve = self._curve._replace(points=tuple(points), flags=flags)
        sound = sum(not is_a_mistake(each) for each in decision_points)
        self._tally = self._say("xray.coach.tally", sound=sound, count=len(decision_points))

    def _step_of(self, action: int, made: object) -> int:
        return self._game.step_before(action + (made is None))

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, PAPER_SHADE, 10)
        canvas.panel(FRect(rect.topleft, (max(20, round(rect.w * self.review.progress, -1)), rect.h)), TEAL, 10, INK)


def _colour_of(moment: Moment) -> str:
    return GREEN if moment.verdict.cause in WELL_DONE else VIOLET if moment.verdict.cause in UNLUCKY else RED
