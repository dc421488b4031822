"""The twelve stops, drawn as a railway line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.road.stops import WIN, Stop, furthest, is_open, road, stars_at
from game.storage.journal import Progress
from game.ui.art import emblems, svg
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, VIOLET
from game.ui.figures.portrait import portrait
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.refusals import Refusal
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.paper import FADED_INK, PAPER
from game.ui.widgets.stars import draw_star
from game.ui.widgets.states import ControlState

_UNTRAVELLED = "#b9b0c6"
_TRACK = 13
_FACE = 70
_CHOSEN_FACE = 88
_STATION_HEIGHT = 140
_LEG_HEIGHT = 176
_TRACK_DOWN = 48
_STEP_UP = 44
_RING = svg.dot(50, 50, 38, CREAM, "#8d87a3", 20)
_HALO = svg.dot(50, 50, 47, GOLD, INK, 3.5)
_THRONE = svg.dot(50, 50, 46, VIOLET, INK, 5) + svg.place(emblems.crown(GOLD, INK), 50, 52, 0.58)


@dataclass(eq=False)
class Station(Control):
    stop: Stop
    label: str
    stars: Sequence[str]
    action: Handler

    @property
    def on_the_track(self) -> Vector2:
        return Vector2(self.rect.centerx, self.rect.y + _TRACK_DOWN)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        at = self.on_the_track
        size = _CHOSEN_FACE if self.chosen else _FACE
        if self.refusal:
            last = self.stop is road()[-1]
            canvas.shape(_THRONE if last else _RING, (100, 100), at, 76 if last else 36)
            below = 54 if last else 34
        else:
            if self.chosen or hot:
                canvas.shape(_HALO, (100, 100), at + Vector2(0, 1.5), size + 10)
            mood = Mood.DESPAIRING if WIN in self.stars else Mood.SMUG
            canvas.put(portrait(self.stop.host, canvas.px(size), mood), at)
            for index, star in enumerate(self.stop.stars):
                draw_star(canvas, at + Vector2(24 * (index - 1), 58), 25, star in self.stars)
            below = 82
        ink = FADED_INK if self.refusal else INK
        font = Font.BODY if self.refusal else Font.BOLD
        canvas.text(self.label, at + Vector2(0, below), 16, ink, font, widest=self.rect.w + 2)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


@dataclass(eq=False)
class LineMap(Control):
    progress: Progress
    shown: Stop
    choose: Callable[[Stop], object]
    say: TextCatalogue
    stations: list[Station] = field(init=False)
    announced: bool | None = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        self.stations = [
            Station(
                stop,
                self.say.fill(stop.name),
                stars_at(self.progress, stop),
                partial(self.choose, stop),
                name=f"stop.{stop.id}",
                refusal=None
                if is_open(self.progress, stop)
                else Refusal.SHUT(stop=self.say.fill(furthest(self.progress).name)),
                chosen=stop is self.shown,
                state=ControlState.STARS(count=len(stars_at(self.progress, stop)), of=len(stop.stars)),
                guarded=False,
            )
            for stop in road()
        ]

    def parts(self) -> Sequence[Control]:
        return self.stations

    def least_width(self, canvas: Canvas) -> float:
        return canvas.area.w

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        if canvas.is_compact:
            return Vector2(room, len(self._legs()) * _LEG_HEIGHT)
        return Vector2(room, _STATION_HEIGHT + _STEP_UP + 26)

    def place(self, canvas: Canvas, rect: FRect) -> Control:
        """In a compact window each city has a line of its own."""
        legs = self._legs()
        pitch = rect.w / (max(map(len, legs)) if canvas.is_compact else len(self.stations))
        left = rect.x
        for leg, stations in enumerate(legs):
            top = rect.centery - _STATION_HEIGHT / 2 + 14 + _STEP_UP * (0.5 - leg % 2)
            if canvas.is_compact:
                top = rect.top + (leg + 1) * _LEG_HEIGHT - _STATION_HEIGHT
                left = rect.centerx - pitch * len(stations) / 2
            for station in stations:
                station.place(canvas, FRect(left, top, pitch, _STATION_HEIGHT))
                left += pitch
        return super().place(canvas, rect)

    def draw(self, canvas: Canvas, hot: bool) -> None:
        for here, there in pairwise(self.stations):
            if canvas.is_compact and here.stop.city != there.stop.city:
                continue
            start = here.on_the_track
            run = there.on_the_track - here.on_the_track
            view = (run.x, abs(run.y) + 2 * _TRACK)
            steps = f"M0 {(view[1] - run.y) / 2} l{run.x} {run.y}"
            track = svg.line(steps, _UNTRAVELLED if there.refusal else there.stop.colour, _TRACK)
            crossing = svg.line(steps, PAPER, _TRACK / 3) if run.y else ""
            canvas.shape(track + crossing, view, start + run / 2, run.x)
        for first, *_, last in self._legs():
            sign = ((first.rect.centerx + last.rect.centerx) / 2, first.rect.y - 16)
            colour = FADED_INK if first.refusal else first.stop.colour
            canvas.text(self.say.fill(first.stop.city).upper(), sign, 18, colour, Font.DISPLAY)

    def _legs(self) -> list[list[Station]]:
        return [list(leg) for _, leg in groupby(self.stations, key=lambda station: station.stop.city)]
