"""The name plates, with each seat's count of cards, wins and temper."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ai.roster import PLAYERS
from game.ai.temper import Temper
from game.engine.state import Phase
from game.engine.views import View
from game.table.scoreboard import Scoreboard
from game.table.seats import Seat, tempers_at
from game.ui.art import svg
from game.ui.art.canvas import Canvas, anchored, box
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MUTED, PLUM_EDGE, RED, ROSE
from game.ui.art.tween import Countdown, approach
from game.ui.board.layout import NARROW_PLATE, Layout
from game.ui.text.catalogue import TextCatalogue

NEARLY_OUT = 3
_ROOM_FOR_LARGE_TYPE = 85
_NOTE = "#e4efff"
_NOTE_GROUND = "#100d24a8"
_NOTE_STRAYS = 24  # how far a note may move to find room
_STAR = "M10 1.5 L12.6 7 L18.6 7.7 L14.2 11.9 L15.3 17.8 L10 14.9 L4.7 17.8 L5.8 11.9 L1.4 7.7 L7.4 7Z"


def on_turn(view: View) -> int | None:
    """The seat to mark as on turn. There is none while Tod may be said, so that the mark cannot show a missed Tod."""
    return None if view.phase is Phase.TOD else view.turn


class Plates:
    def __init__(self, players: Sequence[Seat], view: View, scoreboard: Scoreboard, say: TextCatalogue) -> None:
        self.sizes = list(view.hand_sizes)  # what the badges show; they tick towards `due_sizes`
        self.due_sizes = list(view.hand_sizes)
        self.recounting: int | None = None
        self.dealing = False
        self._players = players
        self._scoreboard = scoreboard
        self._say = say
        self._tick = Countdown()
        self._names = [player.name for player in players]
        self._tempers = tempers_at(players)
        self._read = 0

    def follow(self, view: View) -> None:
        self.due_sizes = list(view.hand_sizes)
        for event in view.events.since(self._read):
            self._tempers.observe(event)
        self._read = len(view.events)

    def is_on_tilt(self, seat: int) -> bool:
        felt = self._temper_of(seat)
        return felt is not None and felt[0] is Temper.TILTED

    def tempers(self) -> dict[int, str]:
        """The words on each seat's tab, for those that have one."""
        felt = {seat: temper for seat in range(len(self._players)) if (temper := self._temper_of(seat))}
        return {seat: self._in_words(*temper) for seat, temper in felt.items()}

    def _in_words(self, temper: Temper, towards: int) -> str:
        return self._say(f"table.temper.{temper}", who=self._names[towards])

    def _temper_of(self, seat: int) -> tuple[Temper, int] | None:
        """A built-in opponent's strongest temper, and the seat at which it is aimed."""
        if self._players[seat].player not in PLAYERS:
            return None
        felt = [(temper, other) for other in range(len(self._players)) if (temper := self._tempers.of(seat, other))]
        return min(
            felt, key=lambda pair: (pair[0] is not Temper.TILTED, not self._players[pair[1]].is_person), default=None
        )

    def update(self, seconds: float) -> bool:
        self._tick.update(seconds)
        if self.sizes != self.due_sizes and not self._tick:
            self._tick.start(0.025 if self.recounting is None else 0.3)
            self.sizes = [round(approach(size, due, 1)) for size, due in zip(self.sizes, self.due_sizes, strict=True)]
            return True
        return self.sizes != self.due_sizes

    def settle(self) -> None:
        self.sizes = list(self.due_sizes)

    def draw(self, canvas: Canvas, layout: Layout, active: int | None, heading: FRect | None) -> None:
        """Draw the plates. A `heading` hides the tempers, and any plate that it would partly cover."""
        for seat, place in enumerate(layout.seats):
            if heading and heading.colliderect(place.plate):
                continue
            self._draw_plate(canvas, place.plate, seat, seat == active)
            canvas.keep_clear(place.plate)
            if not heading and (felt := self._temper_of(seat)):
                self._draw_temper(canvas, place.plate, *felt)

    def draw_notes(self, canvas: Canvas, layout: Layout, view: View) -> None:
        """Say who has passed and what each last claimed. Call this last: a note with no room is left out."""
        notes = {play.seat: self._say("table.note.said", claim=play.claim) for play in view.pile}
        if view.top:
            del notes[view.top.seat]  # it is on the plaque
        notes |= dict.fromkeys(view.passed, self._say("table.note.passed"))
        for seat, note in sorted(notes.items()):
            place = layout.seats[seat]
            if place.spot and seat != self.recounting:
                wanted = canvas.label_rect(note, place.note, 16, _NOTE)
                pill = canvas.free_place(wanted.inflate(-2, -2))
                if math.dist(pill.center, wanted.center) < _NOTE_STRAYS:
                    canvas.label(note, pill.center, 16, _NOTE, _NOTE_GROUND)

    def _draw_temper(self, canvas: Canvas, plate: FRect, temper: Temper, towards: int) -> None:
        words = self._in_words(temper, towards)
        ink = "#ffffff" if temper is Temper.TILTED else INK
        ground = RED if temper is Temper.TILTED else MUTED
        width = canvas.measure(canvas.lettering(words, 15, ink, Font.BOLD, max(plate.w, NARROW_PLATE) - 12)).x + 16
        draw_tab(canvas, tab_over(plate, self._scoreboard.night.match > 1, width), words, ink, ground)

    def _draw_plate(self, canvas: Canvas, plate: FRect, seat: int, active: bool) -> None:
        ground = GOLD if active else INK
        ink = INK if active else CREAM
        narrow = plate.w < NARROW_PLATE and canvas.is_compact
        canvas.panel(plate, ground, 10 if narrow else plate.h / 2, edge=CREAM if active else PLUM_EDGE, pen=2.5)
        name = self._say.name(self._names[seat])
        if narrow:
            canvas.text(name, plate.move(0, -10).center, 16, ink, Font.BOLD, widest=plate.w - 6)
            alarm = (RED if active else ROSE) if self.sizes[seat] <= NEARLY_OUT else ink
            canvas.text(str(self.sizes[seat]), plate.move(0, 10).center, 18, alarm, Font.DISPLAY)
            return
        room = plate.w - 57
        fits = canvas.fit(name, 19, Font.DISPLAY, room)[0] == name
        font = Font.DISPLAY if fits else Font.BOLD  # the bold face is narrower
        size = 19 if fits or room < _ROOM_FOR_LARGE_TYPE else 21
        canvas.text(name, (plate.x + 11, plate.centery), size, ink, font, "midleft", room)
        badge = box((plate.right - 24, plate.centery), (37, 24))
        fill = ink
        figure = ground
        if seat == self.recounting:
            badge = badge.inflate(10, 18)
            fill = GOLD
            figure = INK
        elif self.sizes[seat] <= NEARLY_OUT and not self.dealing:
            badge = badge.inflate(5, 18)
            fill = RED
            figure = "#ffffff"
        canvas.panel(badge, fill, badge.h / 2, edge=CREAM if badge.h > plate.h else None)
        canvas.text(
            str(self.sizes[seat]), badge.center, 26 if badge.h > plate.h else 18, figure, Font.DISPLAY, widest=32
        )
        if (needed := self._scoreboard.night.match) > 1:
            _draw_wins(canvas, plate, self._scoreboard.wins.get(seat, 0), needed)


def tab_over(plate: FRect, stars: bool, width: float) -> FRect:
    return anchored((plate.centerx, plate.top + 3 - 19 * stars), (width, 22), "midbottom")


def draw_tab(canvas: Canvas, tab: FRect, words: str, ink: str, ground: str) -> None:
    canvas.cover(tab)
    canvas.panel(tab, ground, 9, INK)
    canvas.text(words, tab.center, 15, ink, Font.BOLD, widest=tab.w - 8)


def _draw_wins(canvas: Canvas, plate: FRect, wins: int, needed: int) -> None:
    tab = anchored((plate.right - 46, plate.top + 5), (10 + 15 * needed, 21), "bottomright")
    canvas.panel(tab, INK, 9, PLUM_EDGE)
    for game in range(needed):
        star = svg.path(_STAR, GOLD, GOLD, 1) if game < wins else svg.path(_STAR, INK, MUTED, 1.8)
        canvas.shape(star, (20, 20), (tab.x + 12.5 + 15 * game, tab.centery), 15)
