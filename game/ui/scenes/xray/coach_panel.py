"""The coach's review of one seat: its overview, its note on each decision, and its lesson."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Literal

from pygame import FRect

from game.coach.decision_notes import note_on, short_note_on
from game.coach.habit_lesson import HabitTally, lesson_from, lesson_of, tally_of
from game.coach.luck import Slide, worst_slide
from game.coach.moments import UNLUCKY, WELL_DONE, Moment, turning_points
from game.coach.review import DecisionPoint, Review
from game.history.summaries import PersonSummary
from game.table.revealed_game import RevealedGame
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import GREEN, INK, RED, TEAL, VIOLET
from game.ui.scenes.xray.note_cards import decision_card, grade_tally, habit_chart, moment_card
from game.ui.scenes.xray.timeline import TITLE_NAME, Curve
from game.ui.text.short_names import short_name
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.fitted_text import FittedText
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import PAPER_SHADE, paper

_WORK_A_FRAME = 0.006  # seconds
_GAMES_IN_A_LESSON = 10

GoTo = Callable[[int], object]


class CoachPanel:
    def __init__(self, app: App, game: RevealedGame, seat: int) -> None:
        self.seat = seat
        notes = [each.noted for each in game.seats] if game.seats[seat].is_person else []
        self.review = Review(game.whole_game, seat, notes, game.gestures)
        self.moments = list[Moment]()
        self.page: Literal["overview", "decision", "lesson"] = "overview"
        self._app = app
        self._say = app.say
        self._game = game
        self._names = [each.name for each in game.seats]
        self._slide: Slide | None = None
        self._decisions: dict[int, int] = {}  # the index of each decision, by its step on the timeline
        name = short_name(self._names[seat], self._names, app.say, app.canvas, *TITLE_NAME, Font.BOLD)
        self._curve = Curve(app.say("xray.coach.chance", who=name))

    @property
    def steps(self) -> list[int]:
        """The timeline's step for each of the coach's moments: the table as it was when the seat decided."""
        return [self._step_of(self.review.decision_points[each.decision]) for each in self.moments]

    @property
    def decision_steps(self) -> list[int]:
        return list(self._decisions)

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

    def turn_the_page(self, step: int, go_to: GoTo) -> None:
        """From the overview through the moments to the lesson, and round again."""
        later = [each for each in self.steps if self.page == "overview" or each > step]
        if self.page == "lesson":
            self.page = "overview"
        elif later:
            go_to(later[0])
        else:
            self.page = "lesson"

    def in_brief(self, go_to: GoTo) -> Control:
        """The whole review in one column."""
        if not self._decisions:
            return self._waiting()
        tally = paper(grade_tally(self.review.decision_points, self._say), margin=(10, 5))
        return Column([tally, *self._moment_cards(go_to), self._lesson(grow=1.1)], gap=5, grow=1)

    def in_full(self, step: int, go_to: GoTo) -> list[Control]:
        """The tabs, and the open page. There is no page for a step at which the seat had nothing to decide."""
        if not self._decisions:
            return [self._waiting()]
        tabs = self._tabs(step, go_to)
        if self.page == "overview":
            return [tabs, self._overview()]
        if self.page == "lesson":
            return [tabs, self._lesson(grow=1, charted=True)]
        if (index := self._decisions.get(step)) is None:
            return [tabs]
        title = next((self._say.reason(each.verdict()) for each in self.moments if each.decision == index), "")
        note = note_on(self.review, index, self._names)
        return [tabs, decision_card(self._app, self.review.decision_points[index], note, title)]

    def _tabs(self, step: int, go_to: GoTo) -> Control:
        def tab(name: str, label: str, action: Handler, lit: bool, grow: float) -> Button:
            return Button(
                label,
                action,
                MAIN if lit else PLAIN,
                name=name,
                chosen=lit,
                guarded=False,
                size=18,
                height=40,
                grow=grow,
            )

        def page(name: Literal["overview", "lesson"]) -> Button:
            label = self._say(f"xray.coach.pages.{name}")
            return tab(name, label, partial(setattr, self, "page", name), self.page == name, 2.2)

        moments = [
            tab(f"moment.{number}", str(number), partial(go_to, own), self.page == "decision" and own == step, 1)
            for number, own in enumerate(self.steps, start=1)
        ]
        for number, (each, moment) in enumerate(zip(moments, self.moments, strict=True), start=1):
            each.spoken = self._say("xray.coach.moment", number=number, title=moment.verdict())
        return Row([page("overview"), *moments, page("lesson")], gap=5)

    def _overview(self) -> Control:
        story = self._say.reasons(self._slide.sentences) if self._slide else self._say("xray.coach.no_slide")
        moments = [
            Label(self._say("xray.coach.moment", number=number, title=each.verdict()), 19, _colour_of(each), Font.BOLD)
            for number, each in enumerate(self.moments, start=1)
        ]
        parts = [
            grade_tally(self.review.decision_points, self._say),
            FittedText(story, 20, grow=1),
            Column(moments, gap=0),
        ]
        return paper(Column(parts, gap=8), grow=1, margin=(16, 12))

    def _moment_cards(self, go_to: GoTo) -> list[Control]:
        cards = []
        for number, (moment, step) in enumerate(zip(self.moments, self.steps, strict=True), start=1):
            text = self._say.reasons(short_note_on(self.review, moment.decision, self._names))
            cards.append(
                moment_card(number, self._say.reason(moment.verdict()), _colour_of(moment), text, partial(go_to, step))
            )
        return cards

    def _lesson(self, grow: float, charted: bool = False) -> Control:
        """From the person's last games of this kind. For a seat with under two in History, it is from this game."""
        player = self._game.seats[self.seat]
        summaries = (each.summary for each in self._app.history.games if each.summary.game == self._game.rules.name)
        own = (each.people[player.id] for each in summaries if player.is_person and player.id in each.people)
        tallies = [_tally_in(each) for each in islice(own, _GAMES_IN_A_LESSON)]
        if len(tallies) > 1:
            tally = HabitTally(*map(sum, zip(*tallies, strict=True)))
            lesson = lesson_from(tally)
        else:
            tally = tally_of(self.review)
            lesson = lesson_of(self.review)
        title = Label(self._say("xray.coach.lesson", count=max(1, len(tallies))), 21, TEAL, Font.DISPLAY)
        parts = [
            title,
            FittedText(self._say.reason(lesson), 22, grow=1),
            *[habit_chart(self._say, tally)] * charted,
        ]
        return paper(Column(parts, gap=2), grow=grow, margin=(14, 8))

    def _waiting(self) -> Control:
        words = self._say("xray.coach.nothing") if self.review.done else self._say("xray.coach.thinking")
        words = self._say("xray.coach.twists") if self.review.withheld else words
        bar = [] if self.review.done else [Drawing(self._draw_progress, height=22)]
        return paper(Column([Gap(), Paragraph(words, 21, INK, Font.BOLD, centred=True), *bar, Gap()]), grow=1)

    def _conclude(self) -> None:
        review = self.review
        decisions = review.decision_points
        self.moments = turning_points(review)
        self._slide = worst_slide(review, self._names)
        self._decisions = {self._step_of(each): index for index, each in enumerate(decisions)}
        marks = tuple((self._step_of(each), each.made.win, each.grade) for each in decisions)
        points = [(step, win) for step, win, _ in marks]
        if points:
            end = points[-1][1] if review.winner is None else float(review.winner == self.seat)
            points = [(0, decisions[0].best.win), *points, (len(self._game) - 1, end)]
        flags = [(step, _colour_of(moment)) for step, moment in zip(self.steps, self.moments, strict=True)]
        self._curve = self._curve._replace(points=tuple(points), marks=marks, flags=flags)

    def _step_of(self, point: DecisionPoint) -> int:
        return self._game.step_before(point.actions_before)

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, PAPER_SHADE, 10)
        canvas.panel(FRect(rect.topleft, (max(20, round(rect.w * self.review.progress, -1)), rect.h)), TEAL, 10, INK)


def _tally_in(game: PersonSummary) -> HabitTally:
    calls = game.calls - game.doubted_the_winner
    chances = max(calls, game.plays_heard)
    caught = game.bluffs - game.bluffs_through
    return HabitTally(game.plays, game.bluffs, caught, chances, calls, game.calls_right, game.cards_lost_by_calls)


def _colour_of(moment: Moment) -> str:
    return GREEN if moment.verdict in WELL_DONE else VIOLET if moment.verdict in UNLUCKY else RED
