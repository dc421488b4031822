"""A person's rating in each game: its graph among the levels, and their title."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import attrgetter

from pygame import FRect

from game.engine.games import GAMES
from game.skill.rating import GAMES_FOR_A_TITLE, HEADROOM, LEVEL_RATINGS, Rating, Title, ratings_over_time, title_for
from game.storage.journal import RatedGame
from game.ui.app.application import App
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, RED, VIOLET
from game.ui.scenes.page import Page
from game.ui.scenes.player_chooser import who_button
from game.ui.text.rating_text import title_name
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.control import Control
from game.ui.widgets.fields import Choice
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, PAPER_SHADE, card_title, paper

_SIDE_WIDTH = 400
_LABELS = 130
_FEWEST_SHOWN = 10  # games across the graph
_MOST_SHOWN = 200
_MOST_DOTS = 60


class RatingPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        latest = max(app.players.current.rated.values(), key=attrgetter("order"), default=RatedGame())
        self.game = latest.game if latest.game in GAMES else next(iter(GAMES))

    def scenery(self) -> str:
        return self.game

    def layout(self) -> Control:
        say = self.say
        ratings = ratings_over_time(self.app.players.current.rated.values(), self.game)
        games = {each: say.title(each) for each in GAMES}
        choice = Choice("", games, self.game, partial(setattr, self, "game"), name="game", width=290)
        graph = Drawing(partial(self._draw_graph, ratings[-_MOST_SHOWN:]), grow=1, least=(400, 260), announced=False)
        about = Paragraph(say("rating.about", headroom=HEADROOM), 17, FADED_INK)
        right = paper(Column([card_title(say("rating.graph")), graph, about], gap=6), grow=1)
        header = self.header(say("rating.heading"), choice, who_button(self.app))
        return Column([header, Row([self._standing(ratings[-1]), right], align="fill", grow=1)], gap=10)

    def _standing(self, rating: Rating) -> Control:
        say = self.say
        title = title_for(rating, self.game)
        figure = str(round(rating.value)) if rating.games else say("rating.none_yet")
        if title:
            status = say("rating.sure", count=rating.games, margin=round(2 * rating.deviation))
        else:
            status = say("rating.provisional", count=GAMES_FOR_A_TITLE - rating.games)
        floors = [None, *LEVEL_RATINGS[self.game].values()]
        titles = [self._title_row(each, floor, each is title) for each, floor in zip(Title, floors, strict=True)]
        parts = [
            Label(figure, 84 if rating.games else 44, VIOLET, Font.DISPLAY, anchor="center", height=100),
            Paragraph(status, 19, INK, centred=True),
            Gap(),
            card_title(say("rating.titles_heading")),
            *reversed(titles),
        ]
        return paper(Column(parts, gap=8), width=_SIDE_WIDTH)

    def _title_row(self, title: Title, floor: int | None, held: bool) -> Control:
        needs = self.say("rating.from", rating=floor) if floor else ""
        line = Row([Label(title_name(title, self.say), 24, INK, Font.DISPLAY, grow=1), Label(needs, 18, INK)])
        return Plate(
            line,
            fill=GOLD if held else PAPER_SHADE,
            edge=INK if held else None,
            margin=(14, 0),
            height=58,
            announced=held,
        )

    def _draw_graph(self, ratings: Sequence[Rating], canvas: Canvas, rect: FRect) -> None:
        levels: Mapping[str, int] = LEVEL_RATINGS[self.game]
        values = [each.value for each in ratings]
        low = min(*values, *levels.values()) - 60
        high = max(*values, *levels.values()) + 60
        plot = FRect(rect.x + _LABELS, rect.y, rect.w - _LABELS, rect.h)

        def height(value: float) -> float:
            return plot.h * (high - value) / (high - low)

        body = ""
        for level, value in levels.items():
            body += svg.line(f"M0 {height(value):.1f} H{plot.w}", PAPER_SHADE, 3)
            label = self.say("rating.level", level=self.say(f"common.level.{level}"), rating=value)
            canvas.text(label, (plot.x - 8, plot.y + height(value)), 17, FADED_INK, Font.BOLD, "midright", _LABELS - 10)
        pitch = (plot.w - 24) / max(_FEWEST_SHOWN, len(values) - 1)
        points = [(12 + pitch * index, height(value)) for index, value in enumerate(values)]
        body += svg.line("M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points), VIOLET, 4)
        body += "".join(svg.dot(x, y, 4.5, CREAM, VIOLET, 3) for x, y in points) * (len(points) <= _MOST_DOTS)
        canvas.shape(body + svg.dot(*points[-1], 8, RED, INK, 2.5), plot.size, plot.center, plot.w)
