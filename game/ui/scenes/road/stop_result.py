"""After a try at a stop: its stars, what they opened, and the coach's notes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.road.stops import Souvenirs, Stop, prices_of_backs, souvenirs, stars_at, total_stars
from game.storage.journal import Progress, StopProgress
from game.table.revealed_game import RevealedGame
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, PLUM_EDGE, RED
from game.ui.art.tween import Countdown
from game.ui.figures.figure import Act, Figure
from game.ui.figures.portrait import standing
from game.ui.scenes.notebook_page import notebook_button
from game.ui.scenes.page import Page
from game.ui.scenes.road.goals import goal_rows
from game.ui.scenes.road.souvenirs import BackPicture, RoomPicture, SouvenirShelf
from game.ui.scenes.xray.coach_panel import CoachPanel
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.character_widgets import quote
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.ticket import ticket

_COACH_WIDTH = 450
_HOST_WIDTH = 290
_BETWEEN_STARS = 0.55


class TryOver(NamedTuple):
    stop: Stop
    game: RevealedGame
    seat: int
    champion: int | None
    counts: bool
    stars_before: Sequence[str]
    souvenirs_before: Souvenirs


class StopResult(Page):
    def __init__(
        self, app: App, progress: Progress, outcome: TryOver, to_the_map: Handler, ways_on: Sequence[Button]
    ) -> None:
        super().__init__(app)
        self._progress = progress
        self._outcome = outcome
        self._to_the_map = to_the_map
        self._ways_on = ways_on
        self.room = outcome.stop.id
        self._won = outcome.champion == outcome.seat
        stop = outcome.stop
        tries = progress.stops.get(outcome.stop.id, StopProgress()).tries
        self._hosts_word = stop.beaten if self._won else stop.lost[(tries - 1) % len(stop.lost)]
        self._coaching = CoachPanel(app, outcome.game, outcome.seat)
        self._lit: list[str] = []
        took_it = outcome.champion == stop.hosts_seat(outcome.game.seats)
        self._host = Figure(stop.host)
        self._host.act(Act.LOSING if self._won else Act.GLOATING if took_it else Act.TALKING, math.inf)
        self._host.settle()
        self._next_star = Countdown()
        self.uncovered()
        self.tree.focus = ways_on[-1].name

    def entered(self) -> None:
        self.speak(self._outcome.stop.host, self._hosts_word)

    def uncovered(self) -> None:
        """Naming a tell in the notebook can earn a star while this page waits."""
        shown = (*self._outcome.stars_before, *self._lit)
        self._to_light = [star for star in stars_at(self._progress, self._outcome.stop) if star not in shown]
        if self.app.sounds.narrator.is_on:  # or it would read them as not yet earned
            self._lit += self._to_light
            self._to_light = []
        self._next_star.start(_BETWEEN_STARS)

    def back(self) -> None:
        self._to_the_map()

    def update(self, seconds: float) -> bool:
        if lights := bool(self._to_light) and self._next_star.update(seconds):
            self._lit.append(self._to_light.pop(0))
            self._next_star.start(_BETWEEN_STARS)
            self.app.sounds.play("chime")
        self.move_mouths([self._host])
        return self._coaching.work() | self._host.update(seconds, still=True) or lights

    def layout(self) -> Control:
        say = self.say
        (stop, game, _, champion, *_) = self._outcome
        winner = game.seats[champion or 0].name
        words = (
            say("road.result.won", stop=say.fill(stop.name))
            if self._won
            else say("road.result.lost", who=winner, stop=say.fill(stop.name))
        )
        host = Row(
            [Drawing(self._draw_host, width=_HOST_WIDTH), Column([Gap(), *self._news(), Gap()], grow=1)],
            gap=24,
            align="fill",
            grow=1,
        )
        left = Column([host, self._stars()], gap=10, grow=1)
        coach = Column([self._coaching.in_brief(self._open_xray)], width=_COACH_WIDTH)
        self._ways_on[-1].size = 26
        self._ways_on[-1].height = 58
        buttons = [
            self.back_button(say("road.to_the_map")),
            notebook_button(self.app, self._progress, game.seats, stop.host),
            Button(say("game_over.xray"), self._open_xray, name="xray"),
            Gap(),
            *self._ways_on,
        ]
        heading = Label(words, 52, GOLD, Font.DISPLAY, anchor="center", height=58)
        return Column([heading, Row([left, coach], align="fill", grow=1), Row(buttons)], gap=10)

    def _stars(self) -> Control:
        stop = self._outcome.stop
        held = [*self._outcome.stars_before, *self._lit]
        rows = goal_rows(self.app, stop, held, explained=True, new=self._lit)
        heading = self.say.fill(stop.twist) if self._outcome.counts else self.say("road.result.xrayed")
        card = ticket(heading, stop.colour if self._outcome.counts else RED, Column(rows, gap=8))
        card.grow = 0
        return card

    def _news(self) -> list[Control]:
        say = self.say
        progress = self._progress
        said = self._hosts_word
        opened = souvenirs(progress).since(self._outcome.souvenirs_before)
        news = []
        if self._to_light:
            return [quote(say.fill(said), 22)]
        for back in sorted(opened.backs)[:1]:
            news.append(self._gift(BackPicture(back, width=44, height=62), say("road.result.new_back"), "new_back"))
        for room in sorted(opened.rooms):
            news.append(self._gift(RoomPicture(room, width=96, height=62), say("road.result.new_room"), "new_room"))
        stars = total_stars(progress)
        if not news and (
            short := min((price - stars for price in prices_of_backs().values() if price > stars), default=0)
        ):
            news.append(Plate(Paragraph(say("road.result.next_back", count=short), 18, centred=True), margin=(12, 8)))
        return [quote(say.fill(said), 22), *news]

    def _gift(self, picture: Control, words: str, name: str) -> Control:
        look = Button(
            self.say("road.result.look"), lambda: self.app.push(SouvenirShelf(self.app)), name=name, size=18, height=44
        )
        return Plate(
            Row([picture, Paragraph(words, 19, CREAM, Font.BOLD, grow=1), look]), edge=PLUM_EDGE, margin=(12, 8)
        )

    def _draw_host(self, canvas: Canvas, rect: FRect) -> None:
        stop = self._outcome.stop
        with before_rays(canvas, rect, stop.colour):
            self._host.draw_whole(canvas, standing((rect.centerx, rect.bottom - 2), min(rect.h - 10, rect.w * 1.15)))

    def _open_xray(self, step: int | None = None) -> None:
        xray = XRay(self.app, self._outcome.game)
        xray.coaching = self._coaching
        self._coaching.page = "overview"
        if step is not None:
            xray.go_to(step)
        self.app.push(xray)
