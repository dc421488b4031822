"""The log of the whole game, as the viewer saw it. It never marks a skip or a miscount: spotting those is the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from textwrap import wrap

from pygame import FRect

from game.engine import events
from game.engine.cards import Cards
from game.engine.event_log import EventLog
from game.engine.pickups import uncovered_by_pickup
from game.engine.views import View
from game.table.notes import Note
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import chip_picture
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, MINT, MUTED, PLUM
from game.ui.text.catalogue import TextCatalogue, Who
from game.ui.text.game_story import headline

_LONGEST_NAME = 12
_LETTERS_IN_A_ROW = 30
_CHIP_HEIGHT = 23
_CHIP_STEP = 36
_CHIPS_IN_A_ROW = 6


@dataclass
class _Row:
    left: str
    right: str = ""
    cards: Cards = ()
    colour: str = MUTED
    ends_pile: bool = False


class Log:
    def __init__(self, names: Sequence[Who], say: TextCatalogue) -> None:
        self.scroll = 0  # rows back from the latest
        self.pulled_out = False
        self._names = [replace(each, name=_shortened(each.name)) for each in names]
        self._say = say
        self._owned_up: dict[int, int] = {}  # the extra cards that a call has just turned over, by seat
        self._read = self._noted = self._landed = 0
        self._rows: list[_Row] = []
        self._plays: list[_Row] = []  # by the play's number
        self._top: _Row | None = None
        self._hidden_above = True

    def follow(self, view: View, notes: Sequence[Note] = ()) -> None:
        before = len(self._rows)
        for seen in view.events.each_since(self._read):
            self._add_notes(notes, len(seen) - 1)
            self._add(seen)
        self._add_notes(notes, len(view.events))
        self._top = self._plays[view.top.number] if view.top else None
        self._read = len(view.events)
        if self.scroll:
            self.scroll += len(self._rows) - before  # what is being read stays put

    @property
    def lines(self) -> list[str]:
        return [f"{row.left} {row.right}".strip() for row in self._rows]

    def scroll_by(self, rows: int) -> None:
        if rows < 0 or self._hidden_above:
            self.scroll = max(0, min(len(self._rows) - 1, self.scroll + rows))

    def draw(self, canvas: Canvas, area: FRect, four_colour: bool) -> None:
        line = 27 * canvas.text_scale
        shown = []
        room = area.h
        index = len(self._rows) - 1 - self.scroll
        while index >= 0 and (height := _height(self._rows[index], line)) <= room:
            shown.append((self._rows[index], height))
            room = room - height
            index = index - 1
        self._hidden_above = index >= 0
        y = area.y
        for row, height in reversed(shown):
            if row is self._top:
                canvas.panel(FRect(area.x, y, area.w, height), PLUM, 8)
            _draw_row(canvas, row, FRect(area.x + 10, y, area.w - 20, line), four_colour)
            if row.ends_pile:
                canvas.panel(FRect(area.x + 10, y + height - 6, area.w - 20, 2), PLUM, 1)
            y += height
        if self._hidden_above or self.scroll:
            share = len(shown) / len(self._rows)
            top = area.y + (area.h - 40) * (index + 1) / len(self._rows) / max(0.01, 1 - share)
            canvas.panel(FRect(area.right - 1, min(top, area.bottom - 40), 4, 40), MUTED, 2)

    def _add(self, seen: EventLog) -> None:
        event = seen.last
        names = self._names
        say = self._say
        add = self._rows.append
        match event:
            case events.Played():
                claim = say("log.blind", claim=event.claim) if event.blind else say("log.claim", claim=event.claim)
                add(_Row(names[event.seat].name, claim, event.cards))
                self._plays.append(self._rows[-1])
                self._landed = event.landed
                self._recount({event.seat: event.slipped})
            case events.BlindLearned():
                self._plays[-1].cards = event.cards
            case events.Called():
                self._plays[-1].cards = event.cards
                self._owned_up = {event.accused: len(event.cards) - self._landed}
                both = {"who": names[event.seat], "whom": names[event.accused]}
                add(_Row(say("log.caught", **both) if event.faults else say("log.wrong", **both), colour=GOLD))
            case events.Caught():
                add(_Row(say("log.no_tod", who=names[event.seat]), colour=GOLD))
            case events.PickedUp():
                self._reveal(seen)
                self._recount(dict(enumerate(event.slipped)))
                add(_Row(say("log.took", who=names[event.seat], count=event.size), colour=CREAM, ends_pile=True))
            case events.PutAside():
                if event.spender is not None:
                    add(_Row(say("log.spent", who=names[event.spender]), colour=GOLD))
                self._recount(dict(enumerate(event.slipped)))
                add(_Row(say("log.aside", count=event.size), colour=CREAM, ends_pile=True))
            case events.JokerWon(victim=None):
                self._rows[-1].ends_pile = False
                add(_Row(say("log.joker", who=names[event.seat]), ends_pile=True))
            case events.JokerWon(victim=int(victim)):
                self._rows[-1].ends_pile = False
                add(_Row(say("log.robbed", who=names[event.seat], whom=names[victim]), ends_pile=True))
            case events.Showed():
                add(_Row(say("log.showed", who=names[event.seat]), cards=event.cards))
            case events.Dealt() | events.Said() | events.Won() | events.Passed(on_last_cards=False):
                add(_Row(headline(event, names, say), ends_pile=isinstance(event, events.Dealt)))

    def _add_notes(self, notes: Sequence[Note], events_so_far: int) -> None:
        for note in takewhile(lambda note: note.after <= events_so_far, notes[self._noted :]):
            self._noted += 1
            if note.what:
                self._rows.append(_Row(self._say(f"log.notes.{note.what}", who=self._names[note.seat]), colour=MINT))
                self._rows += [_Row(line) for line in wrap(note.text, _LETTERS_IN_A_ROW)]

    def _recount(self, slipped: dict[int, int]) -> None:
        for seat, extra in slipped.items():
            if (count := extra - self._owned_up.get(seat, 0)) > 0:
                self._rows.append(_Row(self._say("log.recount", who=self._names[seat], count=count), colour=GOLD))
        self._owned_up = {}

    def _reveal(self, seen: EventLog) -> None:
        """Whoever picks up learns what each play really was."""
        for plays, real in uncovered_by_pickup(seen):
            if len(plays) == 1:
                self._plays[plays[0].number].cards = real


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def _height(row: _Row, line: float) -> float:
    return line + (_CHIP_HEIGHT + 4) * -(-len(row.cards) // _CHIPS_IN_A_ROW) + (10 if row.ends_pile else 0)


def _draw_row(canvas: Canvas, row: _Row, line: FRect, four_colour: bool) -> None:
    room = line.w
    if row.right:
        room -= canvas.text(row.right, line.midright, 18, CREAM, Font.BOLD, "midright", line.w * 0.62).w + 8
    canvas.text(row.left, line.midleft, 17, row.colour, anchor="midleft", widest=room)
    for index, card in enumerate(row.cards):
        down, across = divmod(index, _CHIPS_IN_A_ROW)
        in_row = min(_CHIPS_IN_A_ROW, len(row.cards) - down * _CHIPS_IN_A_ROW)
        at = (line.right - (in_row - across) * _CHIP_STEP + 3, line.bottom + down * (_CHIP_HEIGHT + 4))
        canvas.put(chip_picture(card, canvas.px(_CHIP_HEIGHT), four_colour), at, "topleft")
