"""The end of an evening: who won most, and who is remembered for what."""

from pygame import FRect

from game.ai.decision import Mood
from game.history.evening import Evening, Prize, Standing
from game.ui.app.application import App
from game.ui.art import emblems, svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import CREAM, GOLD, INK, MUTED, PLUM, PLUM_EDGE, RED, VIOLET
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.scenes.page import Page
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import paper

_STEPS = {1: (150, GOLD), 2: (112, "#cfd6e6"), 3: (84, "#d9965b")}  # height and metal, by place
_MOST_ON_THE_STEPS = 4
_MOST_LISTED = 10
_MOST_FACES = 3
_CROWN = svg.place(emblems.crown(INK, GOLD), 50, 52, 0.9)
_MOODS = {"liar": Mood.SMUG, "nose": Mood.SUSPICIOUS, "saint": Mood.CALM, "trigger": Mood.NERVOUS}


class Podium(Page):
    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self.evening = evening
        self._placed = [each for each in evening.standings if each.wins and evening.place_of(each) in _STEPS]
        self.tree.focus = "good_night"
        app.sounds.play("win")

    def draw(self, canvas: Canvas) -> None:
        canvas.names = tuple(each.name for each in self.evening.standings)
        super().draw(canvas)

    def layout(self) -> Control:
        say = self.say
        best = [each.name for each in self._placed if self.evening.place_of(each) == 1]
        heading = Label(say("evening.champion", names=best, count=len(best)), 48, GOLD, Font.DISPLAY, anchor="center")
        awards = [self._award(each) for each in self.evening.awards()]
        good_night = Button(
            say("evening.good_night"), self._end, MAIN, name="good_night", size=28, width=250, height=58
        )
        return Column(
            [
                heading,
                Row([Drawing(self._draw_steps, grow=1), self._standings()], align="fill", grow=1),
                Row(awards, gap=8, align="fill", height=176),
                Row([self.back_button(say("evening.play_on")), Gap(), good_night]),
            ],
            gap=10,
        )

    def _draw_steps(self, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, VIOLET):
            placed = self._placed[:_MOST_ON_THE_STEPS]
            in_a_row = [*placed[1::2][::-1], *placed[::2]]  # the first in the middle
            width = min(240, (rect.w - 40) / max(1, len(placed)))
            for index, each in enumerate(in_a_row):
                place = self.evening.place_of(each)
                (height, metal) = _STEPS[place]
                x = rect.centerx + (index - len(placed) / 2) * width
                step = FRect(x + 3, rect.bottom - height, width - 6, height)
                tall = min(rect.h - _STEPS[1][0] + 20, 340)
                figure = still(each.face, Act.WINNING if place == 1 else Act.GLOATING, canvas.px(tall))
                canvas.put(figure, (step.centerx, step.top - tall * 0.9), "midtop", above=step.top + 2)
                canvas.panel(step, metal, 10, INK, 3)
                canvas.text(each.name, (step.centerx, step.y + 26), 27, INK, Font.DISPLAY, widest=step.w - 16)
                wins = self.say("evening.wins", count=each.wins)
                canvas.text(wins, (step.centerx, step.y + 58), 21, INK, Font.BOLD)
                if place == 1:
                    canvas.shape(_CROWN, (100, 100), (step.centerx, step.bottom - 38), 66)

    def _standings(self) -> Control:
        listed = self.evening.standings[:_MOST_LISTED]
        title = Label(self.say("evening.games", count=self.evening.games), 19, MUTED, Font.BOLD, anchor="center")
        rows = [self._standing(each, min(56, 340 / len(listed) - 4)) for each in listed]
        return Plate(Column([title, *rows], gap=4), edge=PLUM_EDGE, radius=18, margin=(12, 8), width=400)

    def _standing(self, standing: Standing, height: float) -> Control:
        first = standing.wins > 0 and self.evening.place_of(standing) == 1
        ink = INK if first else CREAM
        score = self.say("game_over.share", part=standing.wins, count=standing.games)
        cells = [
            Face(standing.face, height - 2, Mood.GLEEFUL if first else Mood.CALM),
            Label(standing.name, 21, ink, Font.DISPLAY, grow=1),
            Label(score, 20, ink, Font.BOLD),
        ]
        return Plate(Row(cells, gap=8), fill=GOLD if first else PLUM, margin=(10, 0), height=height, grow=1)

    def _award(self, award: Prize) -> Control:
        mood = _MOODS.get(award.name, Mood.DESPAIRING)
        names = [each.name for each in award.winners]
        faces = [Face(each.face, 64, mood) for each in award.winners[:_MOST_FACES]]
        lines = [
            Label(self.say(f"evening.titles.{award.name}"), 21, RED, Font.DISPLAY, anchor="center"),
            Row([Gap(), *faces, Gap()], gap=0),
            Label(self.say("evening.winners", names=names), 20, INK, Font.DISPLAY, anchor="center"),
            Paragraph(self.say(f"evening.awards.{award.name}", count=award.times), 16, INK, centred=True),
        ]
        return paper(Column(lines, gap=2), grow=1, margin=(10, 10))

    def _end(self) -> None:
        self.app.history.end_the_evening()
        self.app.save_settings()
        self.app.go_home()
