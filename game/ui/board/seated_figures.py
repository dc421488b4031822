"""The figures at the table: what each is doing, and whom they are all watching."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.ai.decision import Mood
from game.ui.art.canvas import Canvas
from game.ui.art.tween import ease_out
from game.ui.board.layout import Layout
from game.ui.figures.figure import Act, Figure, Spot

_RIPPLE = 0.05  # seconds between one figure's reaction and the next, so that no frame draws many new poses
_RISE = 0.2  # seconds
_RISE_DEPTH = 26
_PILE_TO_LEAN_OVER = 12
_PRERENDERED = (
    Act.REST,
    Act.PLAYING,
    Act.THINKING,
    Act.CALLING,
    Act.ACCUSED,
    Act.SHOCKED,
    Act.RAKING,
    Act.GLOATING,
    Act.CAUGHT,
    Act.PASSING,
)


class SeatedFigures:
    def __init__(self, characters: Sequence[str], layout: Layout, back: str) -> None:
        self.figures = [Figure(character, seat, back) for seat, character in enumerate(characters)]
        self.layout = layout
        self._pending: list[tuple[float, Callable[[], None]]] = []
        self._turned: dict[int, int] = {}  # who has turned to point at somebody, and which way
        self._thinker: int | None = None
        self._rising: dict[Figure, float] = {}  # seconds since each figure that was too late for a frame appeared

    def act(self, seat: int, act: Act, seconds: float | None = None, towards: int | None = None) -> None:
        self._turned.pop(seat, None)
        if towards is not None and self.layout.seats[towards].spot:
            self._turned[seat] = self._side(seat, self.layout.seats[towards].plate.centerx)
        self.figures[seat].act(act, seconds)

    def feel(self, seat: int, mood: Mood, seconds: float = 2.5) -> None:
        self.figures[seat].feel(mood, seconds)

    def everybody(self, do: Callable[[int], None], but: int | None = None) -> None:
        seats = [seat for seat in range(len(self.figures)) if seat != but]
        self._pending += [(_RIPPLE * (index + 1), partial(do, seat)) for index, seat in enumerate(seats)]

    def watch(self, seat: int | None) -> None:
        """Turn everybody's eyes to a seat, or with None to the pile."""
        self.everybody(partial(self._look, at=seat))

    def wait_for(self, seat: int | None) -> None:
        if seat is not None and seat != self._thinker:
            self.watch(seat)
        self._thinker = seat

    def lean(self, pile: int) -> None:
        self.everybody(lambda seat: setattr(self.figures[seat], "lean", min(1.0, pile / _PILE_TO_LEAN_OVER)))

    def compose(self) -> None:
        """Return every figure to its resting pose, and drop any pending reactions."""
        self._pending = []
        self._turned = {}
        for figure in self.figures:
            figure.reset()

    def settle(self) -> None:
        self._catch_up(math.inf)
        for figure in self.figures:
            figure.settle()

    def update(self, seconds: float, still: bool) -> bool:
        changed = self._catch_up(seconds) or bool(self._rising)
        self._rising = {figure: age + seconds for figure, age in self._rising.items() if age < _RISE and not still}
        for seat, figure in enumerate(self.figures):
            if seat == self._thinker and figure.doing is Act.REST:
                self.act(seat, Act.THINKING, math.inf)
                changed = True
            elif seat != self._thinker and figure.doing is Act.THINKING:
                self.act(seat, Act.REST)
                changed = True
            changed |= figure.update(seconds, still) and self.layout.seats[seat].spot is not None
            if figure.doing is Act.REST:
                self._turned.pop(seat, None)
        return changed

    def prerender(self, canvas: Canvas) -> Iterator[None]:
        """Draw into the cache the commonest acts, and those that the whole table does at once."""
        for act in _PRERENDERED:
            for figure, spot in self._seated():
                yield from figure.prerender(canvas, spot, [act])

    def idle(self, drowsy: bool) -> bool:
        moved = [figure.idle(drowsy) for figure, _ in self._seated()]
        return any(moved)

    def draw_bodies(self, canvas: Canvas) -> None:
        for figure, spot in self._seated():
            figure.draw_body(canvas, self._risen(figure, spot))
            if not figure.has_appeared:
                self._rising[figure] = 0.0

    def draw_arms(self, canvas: Canvas) -> None:
        for figure, _ in self._seated():
            figure.draw_arms(canvas)

    def _risen(self, figure: Figure, spot: Spot) -> Spot:
        """The figure's spot, lowered while it rises from behind the table because it was rendered late."""
        if figure not in self._rising:
            return spot
        (x, y) = spot.anchor
        return spot._replace(anchor=(x, y + _RISE_DEPTH * (1 - ease_out(min(1, self._rising[figure] / _RISE)))))

    def _seated(self) -> list[tuple[Figure, Spot]]:
        """The figures and their spots in drawing order. Those that are acting come last, so that they are in front."""
        seated = [
            (figure, place.spot._replace(facing=self._turned.get(seat, place.spot.facing)))
            for seat, (figure, place) in enumerate(zip(self.figures, self.layout.seats, strict=True))
            if place.spot
        ]
        return sorted(seated, key=lambda pair: pair[0].doing is not Act.REST)

    def _catch_up(self, seconds: float) -> bool:
        due = [do for delay, do in self._pending if delay <= seconds]
        self._pending = [(delay - seconds, do) for delay, do in self._pending if delay > seconds]
        for do in due:
            do()
        return bool(due)

    def _look(self, seat: int, at: int | None) -> None:
        if at is None or at == seat:
            self.figures[seat].look(self._side(seat, self.layout.pile.x), 1)
        elif self.layout.seats[at].spot is None:
            self.figures[seat].look(0, 0)
        else:
            self.figures[seat].look(self._side(seat, self.layout.seats[at].plate.centerx), 0)

    def _side(self, seat: int, x: float) -> int:
        offset = x - self.layout.seats[seat].plate.centerx
        return 0 if abs(offset) < 40 else round(math.copysign(1, offset))
