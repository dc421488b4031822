"""The players: their faces, and the plates that say how each stands."""

from collections.abc import Sequence
from random import Random

from pygame import Vector2

from game.ai.decision import Mood, Tell
from game.engine.state import Phase
from game.engine.views import View
from game.ui.art import faces
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.board.layout import PLATE, Layout
from game.ui.theme import CREAM, GOLD, INK, PLUM_EDGE
from game.ui.tween import Countdown, approach, ease_out
from game.words import in_figures

_TELL_LASTS = 1.3
_TELL_MOODS = {Tell.SWEAT: Mood.NERVOUS, Tell.GRIN: Mood.GLEEFUL}
_SLOW_FRAME = 0.045
_NOTE = "#e4efff"


class Face:
    def __init__(self, character: str) -> None:
        self.character = character
        self.looking_at: Vector2 | None = None
        self._mood, self._feeling = Mood.CALM, Countdown()
        self._tell: Tell | None = None
        self._telling, self._blink, self._kneeling = Countdown(), Countdown(), Countdown()
        self._sunk = 0.0
        self._look = (Mood.CALM, (0, 0), False)

    def feel(self, mood: Mood, seconds: float = 2.5) -> None:
        self._mood = mood
        self._feeling.start(seconds)

    def betray(self, tell: Tell) -> None:
        self._tell = tell
        self._telling.start(_TELL_LASTS)
        if tell in _TELL_MOODS:
            self.feel(_TELL_MOODS[tell], 2.0)

    def blink(self) -> None:
        self._blink.start(0.12)

    def kneel(self, seconds: float) -> None:
        self._kneeling.start(seconds)

    def update(self, seconds: float, still: bool) -> bool:
        changed = [timer.update(seconds) for timer in (self._feeling, self._telling, self._blink, self._kneeling)]
        before, self._sunk = self._sunk, approach(self._sunk, bool(self._kneeling), 1 if still else seconds * 5)
        return any(changed) or bool(self._telling) or before != self._sunk

    def catch_up(self, plate: Vector2, pile: Vector2) -> bool:
        """Take on the look that it should have by now. Says whether that is a new one."""
        towards = (self.looking_at or pile) - plate
        gaze = (int(towards.x > 70) - int(towards.x < -70), int(towards.y > 110) - int(towards.y < -110))
        if self._telling and self._tell is Tell.GLANCE:
            gaze = (1 if self._beat // 2 % 2 else -1, -1)
        fluttering = self._telling and self._tell is Tell.BLINK and self._beat % 2
        closed = bool(self._blink or fluttering) or self._sunk > 0.5
        before, self._look = self._look, (self._mood if self._feeling else Mood.CALM, gaze, closed)
        return self._look != before

    def draw(self, canvas: Canvas, plate: Vector2, width: float) -> None:
        sway = 4 * (-1) ** self._beat if self._telling and self._tell is Tell.FIDGET else 0
        picture = faces.bust(self.character, canvas.px(width), *self._look)
        canvas.put(picture, plate + Vector2(sway, -10 + 38 * ease_out(self._sunk)), "midbottom", above=plate.y)

    @property
    def _beat(self) -> int:
        return int(self._telling.left / _TELL_LASTS * 8)


class Seats:
    def __init__(self, names: Sequence[str], characters: Sequence[str], view: View, dice: Random) -> None:
        self.names, self.faces = names, [Face(character) for character in characters]
        self.sizes = list(view.hand_sizes)  # what the badges show; they tick towards `due_sizes`
        self.due_sizes = list(view.hand_sizes)
        self.recounting: set[int] = set()
        self._dice, self._next_blink, self._tick = dice, Countdown(), Countdown()

    def look_at(self, point: Vector2 | None) -> None:
        for face in self.faces:
            face.looking_at = point

    def update(self, seconds: float, still: bool, layout: Layout) -> bool:
        changed = [face.update(seconds, still) for face in self.faces]
        # A new look is slow to render, so heads turn one a frame. That also keeps them from turning as one.
        turning = (
            face.catch_up(place.plate, layout.pile) for face, place in zip(self.faces, layout.seats, strict=True)
        )
        changed.append(any(turning if seconds < _SLOW_FRAME else list(turning)))
        for timer in (self._next_blink, self._tick):
            timer.update(seconds)
        # One face at a time, and seldom: a blink costs two whole frames at a table that is otherwise asleep.
        if not self._next_blink and not still:
            self._next_blink.start(self._dice.uniform(2.5, 5.0))
            self._dice.choice(self.faces).blink()
        if self.sizes != self.due_sizes and not self._tick:
            self._tick.start(0.3 if self.recounting else 0.025)
            self.sizes = [round(approach(size, due, 1)) for size, due in zip(self.sizes, self.due_sizes, strict=True)]
            changed.append(True)
        return any(changed)

    def settle(self) -> None:
        self.sizes = list(self.due_sizes)

    def draw_faces(self, canvas: Canvas, layout: Layout) -> None:
        for seat, (face, place) in enumerate(zip(self.faces, layout.seats, strict=True)):
            if seat != layout.faceless:
                face.draw(canvas, place.plate, layout.bust_width)

    def draw_plates(self, canvas: Canvas, layout: Layout, view: View, notes: bool) -> None:
        said = {play.seat: f"said {in_figures(play.claim)}" for play in view.pile} | dict.fromkeys(
            view.passed, "passed"
        )
        for seat, place in enumerate(layout.seats):
            # In Tod's two seconds nobody is marked, or the mark's going would say when Tod was missed.
            active = seat == view.turn and view.phase is not Phase.TOD
            plate = box(place.plate, PLATE)
            canvas.panel(plate, GOLD if active else INK, 18, edge=CREAM if active else PLUM_EDGE, shadow=True)
            name_at = (plate.x + 15, plate.centery - 1)
            canvas.text(self.names[seat], name_at, 20, INK if active else CREAM, Font.BOLD, "midleft", plate.w - 64)
            badge = box((plate.right - 25, plate.centery), (38, 26))
            canvas.panel(badge, GOLD if seat in self.recounting else INK if active else CREAM, 13)
            ink = CREAM if active and seat not in self.recounting else INK
            canvas.text(str(self.sizes[seat]), badge.center, 18, ink, Font.DISPLAY, widest=32)
            if notes and seat in said and seat != layout.faceless:
                at = place.note + Vector2(-22 if view.jokers[seat] else 0, 0)
                canvas.label(said[seat], at, 16, _NOTE, "#100d2470")
