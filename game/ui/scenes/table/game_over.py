"""The page after a game: its highlights, the standings, and the buttons for what to do next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ai.characters import TOD
from game.ai.decision import Mood
from game.engine.views import View
from game.table.notes import was_xrayed
from game.table.revealed_game import RevealedGame
from game.table.scoreboard import Scoreboard
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays, draw_cards
from game.ui.art.theme import CREAM, GOLD, INK, MUTED, PLUM, PLUM_EDGE, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.page import Page
from game.ui.scenes.table.pause import ExtraButtons
from game.ui.scenes.xray.xray_page import XRay
from game.ui.text.game_story import Highlight, highlights
from game.ui.text.spoken_text import in_one_breath
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import PAPER

_PODIUM_WIDTH = 460
_TALLEST_WINNER = 400
_FIGURE_WIDTH = 84
_WIDE_FIGURE = 108
_STANDINGS_HEIGHT = 360
_RATING_HEIGHT = 48
_TALLEST_ROW = 150
_AWARD_HEIGHT = 170


@dataclass(eq=False)
class Award(Plate):
    """A highlight that opens the X-ray at its play when pressed."""

    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, CREAM if hot else PAPER, 18, GOLD if hot else INK, 3)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


class GameOver(Page):
    def __init__(
        self,
        app: App,
        view: View,
        revealed: RevealedGame,
        scoreboard: Scoreboard,
        rematch: Callable[[], None],
        extra_buttons: ExtraButtons = list,
        rating: str = "",
    ) -> None:
        super().__init__(app)
        self._rating = rating
        self._winner = view.winner
        self._game = revealed
        self._scoreboard = scoreboard
        self._rematch = rematch
        self._left = [len(hand) for hand in revealed.view(-1).hands]
        self._order = sorted(view.seats, key=lambda seat: (-scoreboard.wins.get(seat, 0), self._left[seat]))
        self._story = highlights(revealed, self.say)
        losers = [seat for seat in reversed(self._order) if seat != view.winner]
        self._losers = sorted(losers, key=lambda seat: revealed.seats[seat].id != TOD)
        decided = view.winner is not None and not scoreboard.match_goes_on
        self._beat_tod = decided and revealed.seats[self._losers[0]].id == TOD
        self._extra_buttons = extra_buttons
        self.tree.focus = "again"

    def scenery(self) -> str:
        return next((scene.room for scene in self.app.scenes if scene.room), self._game.rules.name)

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self.say.names(seat.name for seat in self._game.seats)
        super().draw(canvas)

    def back(self) -> None:
        self.app.go_home()

    def heading(self) -> str:
        if self._winner is None:
            return self.say("game_over.nobody")
        winner = self._game.seats[self._winner].name
        if self._scoreboard.night.match > 1 and self._scoreboard.champion is not None:
            return self.say("game_over.match_won", who=winner)
        return self.say("game_over.tod_beaten", who=winner) if self._beat_tod else self.say("game_over.won", who=winner)

    def playing_again(self) -> str:
        return self.say("game_over.next_game" if self._scoreboard.match_goes_on else "game_over.rematch")

    def layout(self) -> Control:
        say = self.say
        buttons = [
            self.back_button(say("common.menu")),
            *self._extra_buttons(),
            Gap(),
            Button(say("game_over.xray"), self._open_xray, name="xray"),
            Button(self.playing_again(), self._rematch, MAIN, name="again", size=28, width=250, height=58),
        ]
        podium = Drawing(self._draw_podium, width=_PODIUM_WIDTH)
        awards = [Row([self._award(index, each) for index, each in enumerate(self._story)])] if self._story else []
        words = say("game_over.xrayed", heading=self.heading()) if was_xrayed(self._game.notes) else self.heading()
        heading = Label(words, 52, GOLD, Font.DISPLAY, anchor="center", height=58)
        rating = Plate(Label(self._rating, 20, CREAM, Font.BOLD, anchor="center"), edge=PLUM_EDGE, margin=(12, 6))
        figures = Column([self._standings(), *[rating] * bool(self._rating)], gap=6, grow=1)
        return Column([heading, Row([podium, figures], align="fill", grow=1), *awards, Row(buttons)], gap=10)

    def _draw_podium(self, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, VIOLET if self._beat_tod else RED):
            seats = self._game.seats
            height = min(rect.h - 30, _TALLEST_WINNER)
            floor = rect.bottom - 2
            if self._winner is not None:
                winner = still(seats[self._winner].face, Act.WINNING, canvas.px(height))
                canvas.put(winner, (rect.centerx, floor - height), "midtop", above=floor)
            for side, seat in zip((-1, 1), self._losers, strict=False):
                act = Act.KNEELING if self._beat_tod and seats[seat].id == TOD else Act.LOSING
                loser = still(seats[seat].face, act, canvas.px(height * 0.52), -side)
                canvas.put(loser, (rect.centerx + side * rect.w * 0.34, floor - height * 0.47), "midtop", above=floor)

    def _standings(self) -> Control:
        height = min(_TALLEST_ROW, (_STANDINGS_HEIGHT - _RATING_HEIGHT * bool(self._rating)) / len(self._order) - 4)
        columns = list(self._figures(0))
        width = _WIDE_FIGURE if len(columns) < 5 else _FIGURE_WIDTH
        size = min(width / 4.3, 15 + height / 8)
        titles = [
            Paragraph(self.say(f"game_over.columns.{name}"), 14, MUTED, Font.BOLD, centred=True, width=width)
            for name in columns
        ]
        rows: list[Control] = [
            Plate(Row([Gap(), *titles], gap=0, align="end", wraps=False), fill="none", margin=(8, 0), announced=False)
        ]
        for seat in self._order:
            player = self._game.seats[seat]
            won = seat == self._winner
            ink = INK if won else CREAM
            mood = Mood.GLEEFUL if won else Mood.CALM
            cells = [
                Face(player.face, height - 2, mood, width=height + 8),
                Label(self.say.name(player.name), size, ink, Font.DISPLAY, grow=1, wraps=False),
                *(
                    Label(each, size, ink, Font.BOLD, anchor="center", width=width)
                    for each in self._figures(seat).values()
                ),
            ]
            named = (f"{title.text} {each}" for title, each in zip(titles, self._figures(seat).values(), strict=True))
            spoken = in_one_breath([self.say.name(player.name), *named])
            rows.append(
                Plate(
                    Row(cells, gap=0, spoken=spoken, wraps=False),
                    fill=GOLD if won else PLUM,
                    margin=(8, 0),
                    height=height,
                    grow=1,
                )
            )
        return Plate(Column(rows, gap=4), fill=INK, edge=PLUM_EDGE, radius=18, margin=(12, 8), grow=1, least=(600, 0))

    def _figures(self, seat: int) -> dict[str, str]:
        plays = self._game.plays
        scoreboard = self._scoreboard
        night = self._scoreboard.night
        lies = [revealed_play for revealed_play in plays if revealed_play.author == seat and revealed_play.faults]
        calls = [revealed_play for revealed_play in plays if revealed_play.called_by == seat]

        def share(part: int, whole: int) -> str:
            return self.say("game_over.share", part=part, count=whole)

        figures = {
            "cards": str(self._left[seat]),
            "lies": share(sum(revealed_play.got_away for revealed_play in lies), len(lies)),
            "calls": share(sum(bool(revealed_play.faults) for revealed_play in calls), len(calls)),
        }
        if night.match > 1:
            figures["wins"] = share(scoreboard.wins.get(seat, 0), night.match)
        if night.party != "off":
            figures[night.party] = str(scoreboard.forfeits.get(seat, 0)) if self._game.seats[seat].is_person else "–"
        return figures

    def _award(self, index: int, award: Highlight) -> Control:
        roomy = len(self._story) < 3

        def draw(canvas: Canvas, rect: FRect) -> None:
            draw_cards(canvas, award.revealed_play.play.cards, rect, centred=roomy)

        winner = Face(self._game.seats[award.seat].face, 120 if roomy else 100, award.mood)
        cards = Drawing(draw, grow=1, least=(120, 64))
        title = Label(award.title, 23, RED, Font.DISPLAY)
        text = Paragraph(award.text, 19 if roomy else 17, INK)
        if roomy:
            face = Row([winner, Column([Gap(), title, text, Gap()], gap=3, grow=1), cards], align="fill")
        else:
            face = Row([winner, Column([title, cards, text], gap=3, grow=1)], align="fill")
        show = partial(self._open_xray, award.revealed_play.step)
        return Award(face, show, name=f"award.{index}", margin=(14, 10), height=_AWARD_HEIGHT, grow=1)

    def _open_xray(self, step: int | None = None) -> None:
        xray = XRay(self.app, self._game)
        if step is not None:
            xray.show_the_table(step)
        self.app.push(xray)
