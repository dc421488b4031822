"""The whole cast along one table, with Tod in the middle, for the title screen."""

import math
from collections.abc import Mapping

from game.ui.art.canvas import Canvas
from game.ui.art.posters import draw_long_table, sag
from game.ui.art.tween import overshoot
from game.ui.figures.figure import Act, Figure, Spot

HOST = "tod"

# Each one's place, from -1 at the left of the table to 1 at its right. The middle ones arrive first, and sit in front.
_PLACES = {
    HOST: 0.0,
    "shaz": -0.265,
    "ingrid": 0.265,
    "nils": -0.475,
    "dez": 0.485,
    "rocco": -0.685,
    "mali": 0.695,
    "priya": -0.885,
    "stranger": 0.89,
}
_SCALE = 0.46
_HOSTS_SCALE = 0.55
_ARRIVAL_GAP = 0.06  # seconds
_RISE = 0.3  # seconds
_HANDS_UP = _RISE / 3  # until then their hands are under the table
_DEPTH = 70  # how far below their place they start
_REACTION_GAP = 0.05
_WIDEST = 1500


class MenuCast:
    """They arrive one by one, and react one by one, so that no frame has to draw more than one of them anew."""

    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self._ages: dict[str, float] = {}
        self._wanted: Mapping[str, Act] = {}
        self._wait = 1e-6  # the first frame goes without them

    def react(self, acts: Mapping[str, Act]) -> None:
        """Give these characters an act. Everybody else rests."""
        self._wanted = acts

    def update(self, seconds: float, still: bool) -> bool:
        rising = [character for character, age in self._ages.items() if age < _RISE]
        for character in rising:
            self._ages[character] += seconds
        self._wait -= seconds
        busy = self._wait > 0 or self._take_next_cue(still)
        moved = [figure.update(seconds, still) for figure in self.figures.values()]
        return any(moved) or busy or bool(rising)

    def idle(self, drowsy: bool) -> bool:
        moved = [figure.idle(drowsy) for figure in self.figures.values()]
        return any(moved)

    def draw(self, canvas: Canvas, game: str, edge: float) -> None:
        """`edge` is the height of the table's far edge, in the middle."""
        seated = [(self.figures[each], self._spot(canvas, each, edge)) for each in reversed(self.figures)]
        for figure, spot in seated:
            figure.draw_body(canvas, spot)
        draw_long_table(canvas, game, edge)
        for figure, _ in reversed(seated):  # their props are on the inner side
            if self._ages[figure.character] >= _HANDS_UP:
                figure.draw_arms(canvas)

    def _take_next_cue(self, still: bool) -> bool:
        for character in _PLACES:
            if character not in self.figures:
                self.figures[character] = Figure(character)
                self.figures[character].cards = 5
                self._ages[character] = _RISE if still else 0.0
                self._wait = _ARRIVAL_GAP
                return True
        for character, figure in self.figures.items():
            if figure.doing is not (act := self._wanted.get(character, Act.REST)):
                figure.act(act, math.inf)
                self._wait = _REACTION_GAP
                return True
        return False

    def _spot(self, canvas: Canvas, character: str, edge: float) -> Spot:
        across = _PLACES[character]
        middle = canvas.area.centerx
        offset = across * min(canvas.area.w, _WIDEST) / 2
        sunk = _DEPTH * (1 - overshoot(self._ages[character] / _RISE))
        facing = 0 if character == HOST else -1 if across > 0 else 1
        scale = _HOSTS_SCALE if character == HOST else _SCALE
        return Spot((middle + offset, edge + sag(offset / middle) + 4 + sunk), scale, facing)
