"""The story of the game, how everybody stands, and what next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ai.decision import Mood
from game.engine.views import View
from game.table.hindsight import Hindsight
from game.table.scoreboard import Scoreboard
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards, sunburst
from game.ui.cast.figure import Act
from game.ui.cast.portrait import still
from game.ui.inputs import Order, Press
from game.ui.scenes.cameos import Face
from game.ui.scenes.screen import Page
from game.ui.scenes.xray import XRay
from game.ui.story import Highlight, highlights
from game.ui.theme import CREAM, GOLD, INK, MUTED, PLUM, PLUM_EDGE, RED, SLATE, VIOLET
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import PAPER
from game.ui.wording import who

_TOD = "tod"
_PODIUM_WIDTH, _TALLEST_WINNER = 470, 400
_FIGURE_WIDTH = 92
_STANDINGS_HEIGHT, _TALLEST_ROW = 360, 84
_AWARD_HEIGHT = 176


@dataclass(eq=False)
class Award(Plate):
    """It opens the X-ray at its play."""

    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, CREAM if hot else PAPER, 18, GOLD if hot else INK, 3)

    def activate(self, by: Order | Press) -> object:
        return self.action()


class GameOver(Page):
    def __init__(
        self, app: App, view: View, hindsight: Hindsight, scoreboard: Scoreboard, rematch: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._winner, self._game, self._scoreboard, self._rematch = view.winner, hindsight, scoreboard, rematch
        self._left = [len(hand) for hand in hindsight.view(-1).hands]
        self._order = sorted(view.seats, key=lambda seat: (-scoreboard.wins.get(seat, 0), self._left[seat]))
        self._story = highlights(hindsight, self.say)
        losers = [seat for seat in reversed(self._order) if seat != view.winner]
        self._losers = sorted(losers, key=lambda seat: hindsight.seats[seat].id != _TOD)
        self._beat_tod = view.winner is not None and hindsight.seats[self._losers[0]].id == _TOD
        self.tree.focus = "again"

    def scenery(self) -> str:
        return self._game.rules.name

    def back(self) -> None:
        self.app.go_home()

    def heading(self) -> str:
        if self._winner is None:
            return self.say("game_over.nobody")
        winner = who(self._game.seats[self._winner])
        if self._scoreboard.customs.match > 1 and self._scoreboard.champion is not None:
            return self.say("game_over.match_won", who=winner)
        return self.say("game_over.tod_beaten", who=winner) if self._beat_tod else self.say("game_over.won", who=winner)

    def layout(self) -> Control:
        say = self.say
        again = say("game_over.next_game") if self._scoreboard.match_goes_on else say("game_over.rematch")
        buttons = [
            self.back_button(say("common.menu")),
            Gap(),
            Button(say("game_over.xray"), self._open_xray, name="xray"),
            Button(again, self._rematch, MAIN, name="again", size=28, width=250, height=58),
        ]
        podium = Drawing(self._draw_podium, width=_PODIUM_WIDTH)
        awards = [Row([self._award(index, each) for index, each in enumerate(self._story)])] if self._story else []
        heading = Label(self.heading(), 52, GOLD, Font.DISPLAY, anchor="center", height=58)
        return Column([heading, Row([podium, self._standings()], align="fill", grow=1), *awards, Row(buttons)], gap=10)

    def _draw_podium(self, canvas: Canvas, rect: FRect) -> None:
        rays = sunburst(VIOLET if self._beat_tod else RED, rect.size, (canvas.px(rect.w), canvas.px(rect.h)))
        canvas.put(rays, rect.topleft, "topleft")
        seats, height, floor = self._game.seats, min(rect.h - 20, _TALLEST_WINNER), rect.bottom - 2
        if self._winner is not None:
            winner = still(seats[self._winner].face, Act.WINNING, canvas.px(height / 0.92))
            canvas.put(winner, (rect.centerx, floor - height), "midtop", above=floor)
        for side, seat in zip((-1, 1), self._losers, strict=False):
            act = Act.KNEELING if self._beat_tod and seats[seat].id == _TOD else Act.LOSING
            loser = still(seats[seat].face, act, canvas.px(height * 0.58), -side)
            canvas.put(loser, (rect.centerx + side * rect.w * 0.33, floor - height * 0.52), "midtop", above=floor)
        canvas.panel(rect, "none", 18, INK, 3)

    def _standings(self) -> Control:
        height = min(_TALLEST_ROW, _STANDINGS_HEIGHT / len(self._order) - 4)
        titles = [self._cell(self.say(f"game_over.columns.{name}"), 15, MUTED) for name in self._figures(0)]
        rows: list[Control] = [Plate(Row([Gap(), *titles], gap=0), fill="none", margin=(8, 0))]
        for seat in self._order:
            player, won = self._game.seats[seat], seat == self._winner
            ink, mood = (INK, Mood.GLEEFUL) if won else (CREAM, Mood.CALM)
            cells = [
                Face(player.face, height - 2, mood, width=height + 8),
                Label(player.name, 21, ink, Font.DISPLAY, grow=1),
                *(self._cell(figure, 20, ink) for figure in self._figures(seat).values()),
            ]
            rows.append(Plate(Row(cells, gap=0), fill=GOLD if won else PLUM, margin=(8, 0), height=height, grow=1))
        return Plate(Column(rows, gap=4), fill=SLATE, edge=PLUM_EDGE, radius=18, margin=(12, 10), grow=1)

    def _cell(self, text: str, size: float, ink: str) -> Label:
        return Label(text, size, ink, Font.BOLD, anchor="center", width=_FIGURE_WIDTH)

    def _figures(self, seat: int) -> dict[str, str]:
        deeds, scoreboard, customs = self._game.deeds, self._scoreboard, self._scoreboard.customs
        lies = [deed for deed in deeds if deed.play.seat == seat and deed.faults]
        calls = [deed for deed in deeds if deed.caller == seat]

        def share(part: int, whole: int) -> str:
            return self.say("game_over.share", part=part, count=whole)

        figures = {
            "cards": str(self._left[seat]),
            "lies": share(sum(deed.got_away for deed in lies), len(lies)),
            "calls": share(sum(bool(deed.faults) for deed in calls), len(calls)),
        }
        if customs.match > 1:
            figures["wins"] = share(scoreboard.wins.get(seat, 0), customs.match)
        if customs.party != "off":
            figures[customs.party] = str(scoreboard.forfeits.get(seat, 0)) if self._game.seats[seat].is_person else "–"
        return figures

    def _award(self, index: int, award: Highlight) -> Control:
        def draw(canvas: Canvas, rect: FRect) -> None:
            draw_cards(canvas, award.deed.play.cards, rect, self.app.settings.four_colour)

        words = [Label(award.title, 23, RED, Font.DISPLAY), Drawing(draw, grow=1), Paragraph(award.text, 17, INK)]
        face = Row(
            [Face(self._game.seats[award.seat].face, 104, award.mood), Column(words, gap=3, grow=1)], align="fill"
        )
        show = partial(self._open_xray, award.deed.step)
        return Award(face, show, name=f"award.{index}", margin=(14, 10), height=_AWARD_HEIGHT, grow=1)

    def _open_xray(self, step: int = 0) -> None:
        xray = XRay(self.app, self._game)
        xray.go_to(step)
        self.app.push(xray)
