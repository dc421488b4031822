"""The base of the Lock-in's pages, and the strip along their top: lives, tables, trophies, and what Tod has waiting."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ai.characters import TOD
from game.lock_in.night_run import MOST_TROPHIES, NightRun
from game.lock_in.night_tables import hand_sizes
from game.lock_in.tiers import TABLES, most_lives
from game.ui.app.application import App
from game.ui.art import emblems
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.svg import dot, line, place
from game.ui.art.theme import CREAM, GLASS, GOLD, INK, MUTED, PLUM, PLUM_EDGE, RED, TEAL
from game.ui.scenes.page import Page
from game.ui.text.twist_text import games_of, text_of_twist, tip_on_twist, title_of_twist
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.character_widgets import TICK, Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.states import ControlState
from game.ui.widgets.twist_badge import TwistBadge

PUB = "dog_and_duck"
_HEART = 34
_PIP = 27
_POCKET = 54
_CROSS = dot(13, 13, 11.5, RED, INK, 2) + line("M8.5 8.5 l9 9 m0 -9 l-9 9", CREAM, 3)


class NightPage(Page):
    room = PUB
    counts = True  # so that a second running copy cannot play the same night
    looks_ahead = True  # whether it is about the next table, and not the last

    def __init__(self, app: App, run: NightRun) -> None:
        super().__init__(app)
        self.run = run

    def back(self) -> None:
        self.app.go_home()

    def badge(self, twist: str, size: float, name: str, faded: bool = False) -> TwistBadge:
        """One that explains itself in the help line."""
        about = self.say("lock_in.trophy", tip=tip_on_twist(twist, self.say), games=games_of(twist, self.say))
        return TwistBadge(
            twist, size, name=name, spoken=title_of_twist(twist, self.say), about=about, faded=faded, guarded=False
        )

    def help_line(self, usual: str = "") -> Control:
        return Paragraph(self.about() or usual, 18, CREAM, Font.BOLD, centred=True, grow=1, height=50, announced=False)

    def strip(self) -> Control:
        return Row([self._progress(), self._pockets(), self._tods_table()], gap=8, align="fill", height=104)

    def _group(self, heading: str, items: Sequence[Control]) -> Plate:
        return Plate(Column([Label(heading, 18, GOLD, Font.DISPLAY), *items], gap=3), fill=GLASS, margin=(14, 7))

    def _progress(self) -> Control:
        night = self.run.night
        heading = self.say("lock_in.strip.table", number=min(TABLES, len(night.played) + self.looks_ahead), of=TABLES)
        lives = Drawing(partial(draw_lives, night.lives, most_lives(self.run.code.tier)), height=_HEART)
        return self._group(heading, [Drawing(self._draw_tables, width=_PIP * TABLES, height=_PIP), lives])

    def _pockets(self) -> Control:
        carried = self.run.night.trophies
        slots: list[Control] = [self.badge(each, _POCKET, f"carried.{each}") for each in carried]
        slots += [
            Drawing(_draw_empty_pocket, width=_POCKET, height=_POCKET) for _ in range(MOST_TROPHIES - len(carried))
        ]
        pockets = self._group(self.say("lock_in.strip.trophies"), [Gap(), Row(slots, gap=6), Gap()])
        pockets.announced = False  # each trophy is read when it has the focus
        return pockets

    def _tods_table(self) -> Control:
        say = self.say
        table = self.run.night.last_table
        (cheat, *trophies) = table.rivals[0].trophies
        heading = say("lock_in.strip.tod", game=say.title(table.game), cards=hand_sizes(self.run, table)[1])
        row = [
            self.badge(cheat, _POCKET, "cheat"),
            Paragraph(text_of_twist(cheat, say), 17, CREAM, grow=1),
            *(self.badge(each, 46, f"tods.{each}") for each in trophies),
        ]
        words = Column([Label(heading, 18, GOLD, Font.DISPLAY), Gap(), Row(row, gap=8), Gap()], gap=0, grow=1)
        plate = Plate(Row([Face(TOD, 84), words], align="fill"), fill=GLASS, edge=PLUM_EDGE, margin=(12, 7), grow=1)
        plate.announced = self.looks_ahead and not self.run.night.played
        return plate

    def _draw_tables(self, canvas: Canvas, rect: FRect) -> None:
        played = self.run.night.played
        for index in range(TABLES):
            at = (rect.x + _PIP * (index + 0.5), rect.centery)
            if index == TABLES - 1:
                canvas.shape(place(emblems.crown(), 50, 52), (100, 100), at, _PIP)
            elif index < len(played):
                canvas.shape(TICK if played[index].won else _CROSS, (26, 26), at, _PIP - 3)
            else:
                canvas.panel(box(at, (18, 18)), PLUM, 9, TEAL if index == len(played) else MUTED)


def draw_lives(lives: int, most: int, canvas: Canvas, rect: FRect) -> None:
    if most > 1:  # one heart alone is a decoration
        canvas.describe(ControlState.LIVES(count=lives))
    for index in range(most):
        heart = place(emblems.heart(INK), 50, 50) + place(
            emblems.heart("#ff4a5e" if index < lives else PLUM_EDGE), 50, 50, 0.84
        )
        canvas.shape(heart, (100, 100), (rect.x + rect.h * 1.06 * index, rect.centery), rect.h - 2, "midleft")


def _draw_empty_pocket(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect.inflate(-4, -4), "#ffffff10", rect.w / 2, PLUM_EDGE)
