"""The cabinet: every trophy that a person has carried, and their best nights."""

from pygame import FRect

from game.engine.twists.twist_list import TWISTS
from game.lock_in.night_code import LAST_POOL
from game.lock_in.night_run import MOST_TROPHIES
from game.lock_in.trophy_pool import pool_of
from game.storage.lock_in_progress import PastNight
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import GOLD, GREEN, INK, MUTED, PLUM_EDGE, mix
from game.ui.scenes.lock_in.night_page import NightPage
from game.ui.text.twist_text import games_of, tip_on_twist
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, card_title, paper

_ON_A_SHELF = 7
_BADGE = 92
_WOOD = "#7c4524"
_BEST_NIGHTS = 6


class Cabinet(NightPage):
    def back(self) -> None:
        self.app.pop()

    def layout(self) -> Control:
        say = self.say
        trophies = pool_of(LAST_POOL)
        found = sum(each in self.run.progress.found for each in trophies)
        shelves: list[Control] = []
        for first in range(0, len(trophies), _ON_A_SHELF):
            things = Row([self._trophy(each) for each in trophies[first : first + _ON_A_SHELF]], gap=12)
            shelves += [Gap(), things, Drawing(_draw_shelf, height=12)]
        case = Plate(Column(shelves, gap=2), fill=mix(_WOOD, INK, 0.7), edge=_WOOD, radius=18, margin=(22, 14))
        nights = [self._night(each) for each in self.run.best_nights()[:_BEST_NIGHTS]]
        rows = nights or [Paragraph(say("lock_in.cabinet.no_nights"), 19, FADED_INK)]
        best = paper(Column([card_title(say("lock_in.cabinet.best")), *rows], gap=14), grow=1)
        count = Label(say("lock_in.cabinet.found", found=found, of=len(trophies)), 24, GOLD, Font.DISPLAY)
        header = self.header(say("lock_in.cabinet.heading"), count)
        return Column(
            [header, Row([case, best], align="fill", grow=1), Row([self.help_line(say("lock_in.cabinet.help"))])],
            gap=10,
        )

    def _trophy(self, trophy: str) -> Control:
        say = self.say
        name = f"trophy.{trophy}"
        if trophy not in self.run.progress.found and trophy not in pool_of(self.run.pool):
            return Drawing(_draw_unknown, name=name, about=say("lock_in.cabinet.locked"), width=_BADGE, height=_BADGE)
        times = self.run.progress.found.get(trophy, 0)
        badge = self.badge(trophy, _BADGE, name, faded=not times)
        badge.about = say(
            "lock_in.cabinet.about", tip=tip_on_twist(trophy, say), games=games_of(trophy, say), count=times
        )
        return badge

    def _night(self, night: PastNight) -> Control:
        say = self.say
        heading = (
            say("lock_in.cabinet.won", tier=night.code[:1])
            if night.won
            else say("lock_in.cabinet.lost", tier=night.code[:1])
        )
        words = [
            Label(heading, 20, GREEN if night.won else INK, Font.DISPLAY),
            Label(say("lock_in.cabinet.night", count=night.tables, seed=night.code), 16, FADED_INK),
        ]
        carried = (self.badge(each, 40, "") for each in night.trophies[:MOST_TROPHIES] if each in TWISTS)
        return Row([Column(words, gap=0, grow=1), *carried], gap=3)


def _draw_shelf(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect.inflate(24, 0), _WOOD, 4, INK)


def _draw_unknown(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect.inflate(-8, -8), "#00000040", rect.w / 2, PLUM_EDGE)
    canvas.text("?", rect.center, 40, MUTED, Font.DISPLAY)
