"""The calendar, the streak, and a ticket for the chosen day."""

import time
from collections.abc import Callable, Container
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.ai.characters import NAMES
from game.road import daily
from game.road.daily_par import TRIES, par_search
from game.storage import timestamps
from game.storage.journal import Day
from game.table.revealed_game import RevealedGame
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import GOLD, INK, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.daily.calendar import month_of
from game.ui.scenes.daily.share_text import score_against, story_in_marks, story_in_words
from game.ui.scenes.page import Page
from game.ui.scenes.player_chooser import who_button
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.fields import Choice
from game.ui.widgets.fitted_text import FittedText
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import paper
from game.ui.widgets.ticket import FADED_PRINT, ticket

_CALENDAR_WIDTH = 600
_LINE_UP_HEIGHT = 80
_PAR_HEIGHT = 50
_WORK_A_FRAME = 0.008  # seconds


def _months_around(first: date) -> list[date]:
    """The first days of the month before, this one and the next, as far as there are such dates."""
    days = (first.toordinal() + step for step in (-1, 0, 31))
    return [date.fromordinal(day).replace(day=1) for day in days if 1 <= day <= date.max.toordinal()]


class DailyPage(Page):
    def __init__(self, app: App, play: Callable[[date], object], just_played: RevealedGame | None = None) -> None:
        super().__init__(app)
        self._play = play
        self._just_played = just_played
        self._today = timestamps.today()
        self.day = (daily.date_in(just_played.origin.day) if just_played else None) or self._today
        self._month = self.day
        self.tree.focus = "copy" if just_played else "play"

    def scenery(self) -> str:
        return daily.table_for(self.day).game

    def back(self) -> None:
        self.app.go_home()

    def update(self, seconds: float) -> bool:
        before = self._today
        self._today = timestamps.today()
        if before != self._today and self.day == before and not self._just_played:
            self.day = self._month = self._today
        elif before != self._today and self._month.replace(day=1) == before.replace(day=1):
            self._month = self._today
        return self._work_on_the_par() or before != self._today

    def _work_on_the_par(self) -> bool:
        """Returns whether it has just become known."""
        search = par_search(self.day)
        until = time.perf_counter() + _WORK_A_FRAME
        while not search.par and time.perf_counter() < until:
            search.step()
            if search.par:
                return True
        return False

    def _par(self, played: Day | None) -> Control:
        par = par_search(self.day).par
        if not par:
            return Label(self.say("daily.par.waiting"), 18, FADED_PRINT, height=_PAR_HEIGHT)
        words = self.say("daily.par.about", count=par.cards, wins=par.wins, tries=TRIES)
        if played and played.finished:
            words = f"{score_against(par, played, self.say)} {words}"
        return Column([FittedText(words, 18, font=Font.BOLD, grow=1)], height=_PAR_HEIGHT)

    @property
    def _unfinished(self) -> Container[date]:
        return daily.unfinished_tries(self.app.history, self.app.players.current_id)

    def layout(self) -> Control:
        say = self.say
        days = self.app.players.current.days
        now, best = daily.streak(days, self._today)
        streak = [
            Label(say("daily.streak", count=now), 24, GOLD, Font.DISPLAY),
            Label(say("daily.best", count=best), 19),
        ]
        first = self._month.replace(day=1)
        months = _months_around(first)
        names = {month: say("daily.month", day=month, year=month.year) for month in months}
        pager = Choice("", names, first, partial(setattr, self, "_month"), name="month", guarded=False)
        calendar = paper(
            Column([pager, month_of(first, self.day, self._today, days, self._choose, say)]), width=_CALENDAR_WIDTH
        )
        header = self.header(
            say("daily.heading"), Plate(Row(streak[: 1 + bool(best)], gap=16), margin=(16, 8)), who_button(self.app)
        )
        return Column([header, Row([calendar, self._ticket(days.get(self.day.isoformat()))], align="fill", grow=1)])

    def _ticket(self, played: Day | None) -> Control:
        say = self.say
        (game, rivals) = daily.table_for(self.day)
        captions = [
            Column(
                [
                    Label(say.name(NAMES[rival.character]), 22, INK, Font.DISPLAY),
                    Label(say(f"common.level.{rival.player}"), 17, FADED_PRINT),
                ],
                gap=-4,
                align="centre",
                grow=1,
            )
            for rival in rivals
        ]
        line_up = Drawing(partial(self._draw_rivals, played), height=_LINE_UP_HEIGHT, grow=3)
        if played and played.finished:
            account = [Paragraph(self._outcome(played), 28, INK, Font.DISPLAY), story_in_marks(played, say)]
        else:
            account = [
                Paragraph(self._status(played), 28, INK, Font.DISPLAY),
                Paragraph(say("daily.about"), 19, FADED_PRINT),
            ]
        face = Column(
            [line_up, Row(captions, gap=0), Gap(), *account, self._par(played), Gap(), *self._buttons(played)], gap=8
        )
        return ticket(say("daily.ticket", day=self.day, number=self.day.day, game=say.title(game)), RED, face)

    def _draw_rivals(self, played: Day | None, canvas: Canvas, rect: FRect) -> None:
        rivals = daily.table_for(self.day).rivals
        pitch = rect.w / len(rivals)
        over = played is not None and played.finished
        with before_rays(canvas, rect, VIOLET):
            for index, rival in enumerate(rivals):
                won = played is not None and played.winner == NAMES[rival.character] and not played.won
                act = Act.WINNING if won else Act.LOSING if over else Act.REST
                picture = still(rival.character, act, canvas.px(min(rect.h - 12, pitch * 1.35)), cards=0 if over else 5)
                canvas.put(picture, (rect.x + pitch * (index + 0.5), rect.bottom - 2), "midbottom")

    def _outcome(self, played: Day) -> str:
        words = (
            self.say("daily.won") if played.won else self.say("daily.lost", who=played.winner, count=played.cards_left)
        )
        return self.say("daily.xrayed", outcome=words) if played.xrayed else words

    def _status(self, played: Day | None) -> str:
        if self.day in self._unfinished:
            return self.say("daily.begun")
        if daily.has_a_try(self.app.players, self.day):
            return self.say("daily.fresh")
        if played and not played.xrayed:
            return self.say("daily.given_up")
        return self.say("daily.seen" if played or self.day == self._today else "daily.missed")

    def _buttons(self, played: Day | None) -> list[Control]:
        say = self.say
        play = Button(say("daily.for_fun"), partial(self._play, self.day), name="play", meaning=self.day, grow=1)
        if played and played.finished:
            others: list[Control] = [play]
            if (game := self._just_played) and game.origin.day == self.day.isoformat():
                others.append(
                    Button(say("game_over.xray"), lambda: self.app.push(XRay(self.app, game)), name="xray", grow=1)
                )
            return [
                Row(others),
                Button(say("daily.copy"), partial(self._copy, played), MAIN, name="copy", size=28, height=62),
            ]
        if self.day in self._unfinished or daily.has_a_try(self.app.players, self.day):
            play.label = say("road.ticket.carry_on") if played else say("daily.play")
        play.style = MAIN
        play.size = 30
        play.height = 66
        play.grow = 0
        return [play]

    def _choose(self, day: date) -> None:
        self.day = day

    def _copy(self, played: Day) -> None:
        streak = daily.streak(self.app.players.current.days, self._today).now if self.day == self._today else 0
        try:
            pygame.scrap.put_text(story_in_words(self.day, played, par_search(self.day).finish(), streak, self.say))
        except pygame.error as error:
            self.app.notify(self.say("daily.not_copied", error=str(error)))
        else:
            self.app.notify(self.say("daily.copied"))
