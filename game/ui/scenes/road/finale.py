"""The end of the Road: Tod kneels, and each character's fate is told."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from game.ai.characters import NAMES
from game.road.stops import epilogue, most_stars
from game.ui.app.application import App
from game.ui.app.menu_scene import MenuScene
from game.ui.art.canvas import Canvas
from game.ui.art.rays_and_shouts import Sky
from game.ui.art.theme import VIOLET
from game.ui.audio.music import THEME
from game.ui.board.animations.wins import coronation, draw_crowning
from game.ui.board.cutscene import Actor, Cutscene
from game.ui.figures.figure import Act, Figure
from game.ui.figures.looks import likeness
from game.ui.input.keymap import Command
from game.ui.widgets.control import Control, Handler, Hotspot

_A_FATE = 5.5  # seconds for each character's fate
_COURT = {"priya": -560, "rocco": 560, "nils": -410, "dez": 410, "shaz": -250, "tod": 260}  # the outermost first


def _figure(character: str, act: Act) -> Figure:
    figure = Figure(character)
    figure.act(act, math.inf)
    figure.headwear = "deposed" if character == "tod" else ""
    return figure


class Finale(MenuScene):
    piece = THEME

    def __init__(self, app: App, face: str, stars: int, then: Handler) -> None:
        super().__init__(app)
        self._face = face
        self._stars = stars
        self._then = then
        self.tableau: Cutscene
        self._to_come = deque(self._tableaux())
        self._next()

    def back(self) -> None:
        self._then()

    def update(self, seconds: float) -> bool:
        if self.tableau.over and not self.app.sounds.holds_the_clocks:
            self._next()
            return True
        return self.tableau.update(seconds, self.app.settings.reduced_motion)

    def resized(self) -> None:
        self._prerendering = self._prerender_next()

    def use_spare_time(self) -> bool:
        return next(self._prerendering, False) is None

    def controls(self) -> Sequence[Control]:
        skip = self.back_button()
        keys = [Command.PLAY, Command.PICK]
        skip.hidden = True
        return [
            Hotspot(self._next, name="next", meaning=self.tableau.caption, commands=keys, rect=self.app.canvas.area),
            skip,
        ]

    def draw(self, canvas: Canvas) -> None:
        self.tableau.draw(canvas, self.app.settings.reduced_motion)

    def _next(self) -> None:
        if not self._to_come:
            self._then()
            return
        self.tableau, sound = self._to_come.popleft()
        self.app.sounds.play(sound)
        self.resized()

    def _prerender_next(self) -> Iterator[None]:
        for tableau, _ in list(self._to_come)[:1]:
            yield from tableau.prerender(self.app.canvas, ([actor.figure.doing] for actor in tableau.actors))

    def _tableaux(self) -> Iterator[tuple[Cutscene, str]]:
        """The finale's cutscenes in order, each with the name of its sound."""
        say = self.say
        crowning = coronation(_figure(self._face, Act.WINNING), _figure("tod", Act.KNEELING), say)
        crowning.caption = say("road.finale.crowned")
        crowning.lasts = 6
        yield crowning, "tod"
        for character, act, words in epilogue():
            fate = Cutscene(Sky(likeness(character).colour), [Actor(_figure(character, Act(act)), 0, 0.9)], _A_FATE)
            fate.shout(say.name(NAMES[character]), "#ffffff")
            fate.caption = say.fill(words)
            yield fate, "flip"
        court = [
            Actor(_figure(character, Act.KNEELING), across, 0.62, 1 if across < 0 else -1)
            for character, across in _COURT.items()
            if character != self._face
        ]
        end = Cutscene(Sky(VIOLET), [*court, Actor(_figure(self._face, Act.WINNING), 0, 0.9)])
        end.in_front = partial(draw_crowning, victor=end.actors[-1])
        left = most_stars() - self._stars
        end.shout(say("road.finale.end"))
        end.caption = say("road.finale.left", count=left) if left else say("road.finale.all")
        end.confetti = True
        yield end, "win"
