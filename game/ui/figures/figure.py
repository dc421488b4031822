"""One figure at the table: its present act, mood and idle animation, and how to draw them."""

import math
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ai.decision import Mood
from game.ui.art.backs import USUAL_BACK
from game.ui.art.canvas import Canvas
from game.ui.art.display_list import Stroke
from game.ui.art.render_budget import BUDGET, Steps
from game.ui.figures.extras import fan_size
from game.ui.figures.poses import KeyFrame, Routine, pose_set, routine
from game.ui.figures.rig import CUT_OFF, TABLE_EDGE, FigureState, Piece, assemble
from game.ui.figures.tiles import bands, prepare, tile

PLAY_RELEASE = 0.22

_TICK = 0.25  # seconds between calls of `idle`
_BREATH = (0, 0, 0, 1, 2, 3, 3, 3, 2, 1, 0, 0, 0, 0)
_BLINK_SECONDS = 4.5
_DROWSY_BLINK_SECONDS = 25
_PASTIME_SECONDS = 30
_LEAN_STEPS = 3
_LEAN_STEP = 8
_SCOWL = "braced"
_PASTIME = "pastime"
_USUAL_WEAR = "usual"
_SLIPPED = "slipped"


class Act(StrEnum):
    REST = auto()
    THINKING = auto()
    PLAYING = auto()
    PASSING = auto()
    CALLING = auto()
    ACCUSED = auto()
    CAUGHT = auto()
    CLEARED = auto()
    GLOATING = auto()
    RAKING = auto()
    KNEELING = auto()
    WINNING = auto()
    LOSING = auto()
    GESTURE = auto()
    OTHER_GESTURE = auto()
    SMIRKING = auto()
    SIGHING = auto()
    STARING = auto()
    FUMING = auto()
    TALKING = auto()
    SHOWING = auto()
    TAKING = auto()
    SWEEPING = auto()
    SHOCKED = auto()
    PLEADING = auto()
    COMMANDING = auto()
    DRINKING = auto()


class Spot(NamedTuple):
    anchor: tuple[float, float]  # where the table's edge crosses the middle of the body
    scale: float  # design units for each figure unit
    facing: int = 0

    def _at(self, x: float, y: float) -> Vector2:
        return Vector2(self.anchor) + Vector2(x * (self.facing or 1), y - TABLE_EDGE) * self.scale

    def face(self) -> FRect:
        """The area that a speech bubble must not cover: the face, and the space where gestures are made."""
        size = Vector2(320, 380) * self.scale
        return FRect(self._at(0, 70) - size / 2, size)

    def mouth(self) -> Vector2:
        return self._at(24 if self.facing else 0, 64)

    def fan(self) -> Vector2:
        return self._at(-20, 240)

    def reach(self) -> Vector2:
        return self._at(60 if self.facing else 0, 380)


class _Strokes(NamedTuple):
    behind: list[Stroke]  # drawn behind the table
    in_front: list[Stroke]


def _strokes(state: FigureState, spot: Spot, unit: float) -> _Strokes:
    """The parts lie on whole pixels, so that joints always look alike."""
    assembly = assemble(state)
    zoom = spot.scale * unit * assembly.scale
    x = round(spot.anchor[0] * unit)
    y = round((spot.anchor[1] - TABLE_EDGE * spot.scale) * unit)
    floor = round((spot.anchor[1] + (CUT_OFF - TABLE_EDGE) * spot.scale) * unit)

    def place(pieces: Iterable[Piece], cut_off: bool) -> Iterator[Stroke]:
        for part, at in pieces:
            for box in bands(part, zoom):
                left = x + round(at.real * zoom) + box[0]
                top = y + round(at.imag * zoom) + box[1]
                if (height := min(box[3], floor - top) if cut_off else box[3]) > 0:
                    yield Stroke((left, top, box[2], height), tile(part, zoom, box))

    return _Strokes([*place(assembly.behind, cut_off=True)], [*place(assembly.in_front, cut_off=state.whole)])


def _prepare(state: FigureState, scale: float) -> Steps:
    assembly = assemble(state)
    for part, _ in (*assembly.behind, *assembly.in_front):
        yield from prepare(part, scale * assembly.scale)


class Figure:
    def __init__(self, character: str, seat: int = 0, back: str = USUAL_BACK.field) -> None:
        """`back` is the colour of its cards."""
        self.character = character
        self.seat = seat
        self._back = back
        self.cards = 0
        self.lean = 0.0
        self.without_prop = False
        self.headwear = ""  # if set, it replaces the headwear of every pose
        self.furious = False  # if set, the figure scowls instead of looking calm
        self.rattled = False  # if set, it looks nervous instead of calm, and its usual headwear has slipped
        # How far the mouth is open, from 0 to 2, or None if the figure is not speaking.
        self.mouth: int | None = None
        self._drawn: tuple[FigureState, Spot, float] | None = None  # the last pose, its spot and the canvas's unit
        self._strokes = _Strokes([], [])
        self.reset()

    def reset(self) -> None:
        self._rng = Random(f"{self.character} {self.seat}")
        self._breath = self._rng.uniform(0, len(_BREATH))
        self._breathed = 0
        self._blinking = False
        self._mood = Mood.CALM
        self._mood_left = 0.0
        self._look = (0, 0)
        self._shown: FigureState | None = None
        self.act(Act.REST)
        self.settle()

    def act(self, act: Act, seconds: float | None = None) -> None:
        """Start an act, and return to rest after `seconds`. The default is the act's own length."""
        self.doing = act
        self._begin(act)
        self._left = math.inf if act is Act.REST else self._routine.seconds if seconds is None else seconds

    def _begin(self, name: str) -> None:
        self._routine: Routine = routine(self.character, name)
        self._clock = 0.0
        self._frame = 0
        self._blinking = False
        self._pastime_ticks: int | None = None

    @property
    def passing_time(self) -> bool:
        """Whether the figure is playing with its prop, which counts as resting."""
        return self._pastime_ticks is not None

    def feel(self, mood: Mood, seconds: float = 2.5) -> None:
        self._mood = mood
        self._mood_left = seconds

    def look(self, across: int, down: int = 0) -> None:
        self._look = (across, down)

    def settle(self) -> None:
        """Jump to the last frame of the present act."""
        if self._pastime_ticks is not None:
            self._begin(Act.REST)
        ends = self._routine.ends
        self._frame = len(ends) - 1
        self._clock = max(self._clock, (0, *ends)[-2])

    def update(self, seconds: float, still: bool) -> bool:
        """Advance the animation and return whether the picture changed. `still` means reduced motion."""
        self._mood_left -= seconds
        if self._mood_left <= 0:
            self._mood = Mood.CALM
        self._left -= seconds
        if self._left <= 0:
            self.act(Act.REST)
        elif self._pastime_ticks is None:
            self._clock += seconds
            self._frame = self._routine.frame_at(self._clock)
        if still:
            self.settle()
            self._blinking = False
            self._breathed = 0
        return self._changed()

    def idle(self, drowsy: bool) -> bool:
        """Advance breathing, blinking and playing with the prop by one tick. Return whether the picture changed."""
        blink = self._rng.random()
        starts_pastime = self._rng.random() < _TICK / _PASTIME_SECONDS
        at_ease = self._stance().face == "mood"
        every = _DROWSY_BLINK_SECONDS if drowsy else _BLINK_SECONDS
        self._blinking = at_ease and not self._blinking and blink < _TICK / every
        if not drowsy:
            self._breath += pose_set(self.character).tempo
            self._breathed = _BREATH[int(self._breath) % len(_BREATH)]
        if self._pastime_ticks is not None:
            self._pastime_ticks += 1
            self._frame = self._routine.frame_at(self._pastime_ticks * _TICK)
            if drowsy or self._pastime_ticks * _TICK >= self._routine.seconds:
                self.settle()
        elif self.doing is Act.REST and self._resting_face() == Mood.CALM and not drowsy and starts_pastime:
            self._begin(_PASTIME)
            self._pastime_ticks = 0
        return self._changed()

    def _resting_face(self) -> str:
        if self._mood is not Mood.CALM:
            return self._mood
        return _SCOWL if self.furious else Mood.NERVOUS if self.rattled else Mood.CALM

    def _stance(self) -> KeyFrame:
        return self._with_headwear(self._routine.frames[self._frame])

    def _with_headwear(self, stance: KeyFrame) -> KeyFrame:
        slipped = _SLIPPED if self.rattled and stance.wear == _USUAL_WEAR else stance.wear
        return stance._replace(wear=self.headwear or slipped) if self.headwear or self.rattled else stance

    def _state(self, facing: int, whole: bool = False) -> FigureState:
        stance = self._stance()
        directed = self._routine.directed
        lean = round(min(1, max(0, self.lean)) * _LEAN_STEPS) * _LEAN_STEP if stance.face == "mood" else 0
        return FigureState(
            self.character,
            stance,
            facing,
            fan_size(self.cards),
            mood=self._resting_face() if stance.face == "mood" else Mood.CALM,
            look=self._look if directed or stance.turn == "look" else (0, 0),
            directed=directed,
            blinking=self._blinking,
            speaking=self.mouth,
            sink=lean + self._breathed,
            whole=whole,
            back=self._back,
            without_prop=self.without_prop,
        )

    def _changed(self) -> bool:
        before = self._shown
        self._shown = self._state(0)
        return before != self._shown

    @property
    def has_appeared(self) -> bool:
        return self._drawn is not None

    def draw_body(self, canvas: Canvas, spot: Spot) -> None:
        """Draw the parts that are behind the table."""
        self._take_pose(canvas, spot, whole=False)
        canvas.put_all(self._strokes.behind)

    def draw_arms(self, canvas: Canvas) -> None:
        """Draw the parts that are in front of the table, where `draw_body` last put the figure."""
        canvas.put_all(self._strokes.in_front)

    def draw_whole(self, canvas: Canvas, spot: Spot) -> None:
        """Draw the whole figure, for a scene with no table."""
        self._take_pose(canvas, spot, whole=True)
        canvas.put_all([*self._strokes.behind, *self._strokes.in_front])

    def _take_pose(self, canvas: Canvas, spot: Spot, whole: bool) -> None:
        """Move to the present pose if the frame has time to render it. Otherwise the figure holds its last one."""
        state = self._state(spot.facing, whole)
        unit = canvas.unit
        scale = spot.scale * unit
        if (state, spot, unit) == self._drawn:
            return
        if not BUDGET.finish((state, scale), _prepare(state, scale)):
            if not self._drawn or self._drawn[1].scale * self._drawn[2] != scale:
                self._drawn = None
                self._strokes = _Strokes([], [])
                return
            state = self._drawn[0]
        if (state, spot, unit) != self._drawn:
            self._drawn = (state, spot, unit)
            self._strokes = _strokes(state, spot, unit)

    def prerender(self, canvas: Canvas, spot: Spot, acts: Iterable[Act], whole: bool = False) -> Steps:
        """Render the tiles that the acts will need into the cache, yielding after each small piece of work."""
        for state in dict.fromkeys(self._states(spot.facing, acts, whole)):
            yield from _prepare(state, spot.scale * canvas.unit)
            yield

    def _states(self, facing: int, acts: Iterable[Act], whole: bool) -> Iterator[FigureState]:
        """Yield every frame of the acts with each gaze and mouth. For REST, also yield the blinks and the moods."""
        for act in acts:
            at_table = act is Act.REST and not whole
            for name in (act, _PASTIME) if at_table else (act,):
                frames, *_, directed = routine(self.character, name)
                for stance in map(self._with_headwear, frames):
                    plain = FigureState(
                        self.character,
                        stance,
                        facing,
                        fan_size(self.cards),
                        directed=directed,
                        whole=whole,
                        back=self._back,
                    )
                    for across in (0, 1, -1):
                        yield plain._replace(look=(across, 0))
                        yield plain._replace(look=(across, 0), blinking=stance.face == "mood")
                        yield from (plain._replace(look=(across, 0), speaking=opening) for opening in range(3))
            if at_table:
                rest = FigureState(
                    self.character,
                    routine(self.character, act).frames[-1],
                    facing,
                    fan_size(self.cards),
                    back=self._back,
                )
                for mood in Mood:
                    yield from (rest._replace(mood=mood, look=(across, 0)) for across in (0, 1, -1))
                yield from (rest._replace(look=(across, 1)) for across in (0, 1, -1))
