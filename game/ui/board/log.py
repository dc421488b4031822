"""The log of the whole game, as the viewer saw it. A skip or a miscount is marked only once it has been called."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from pygame import FRect

from game.engine import events
from game.engine.cards import Cards
from game.engine.event_log import EventLog
from game.engine.events import Fault
from game.engine.pickups import uncovered_by_pickup
from game.engine.views import View
from game.table.notes import Note
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import chip_picture
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, MINT, MUTED, PLUM, ROSE
from game.ui.text.catalogue import TextCatalogue, Who
from game.ui.text.game_story import headline

_TEXT_SIZE = 17
_ROW_HEIGHT = 27
_WRAPPED_LINE_HEIGHT = 21
_MARGIN = 10
_CHIP_HEIGHT = 23
_CHIP_STEP = 36
_CHIPS_IN_A_ROW = 6


@dataclass
class _Row:
    text: str  # a sentence, or the name of whoever made the claim
    claim: str = ""
    cards: Cards = ()
    colour: str = MUTED
    ends_pile: bool = False


class Log:
    def __init__(self, names: Sequence[Who], say: TextCatalogue) -> None:
        self.scroll = 0  # rows back from the latest
        self.pulled_out = False
        self._names = names
        self._say = say
        self._turned_over: dict[int, int] = {}  # the hidden extra cards that a call has just shown, by seat
        self._events_read = 0
        self._notes_read = 0
        self._landed = 0  # how many cards the latest play seemed to be
        self._rows: list[_Row] = []
        self._plays: list[_Row] = []  # by the play's number
        self._top: _Row | None = None
        self._hidden_above = True

    def follow(self, view: View, notes: Sequence[Note] = ()) -> None:
        before = len(self._rows)
        for seen in view.events.each_since(self._events_read):
            self._add_notes(notes, len(seen) - 1)
            self._add(seen)
        self._add_notes(notes, len(view.events))
        self._top = self._plays[view.top.number] if view.top else None
        self._events_read = len(view.events)
        if self.scroll:
            self.scroll += len(self._rows) - before  # so that the rows being read do not move

    @property
    def lines(self) -> list[str]:
        """Each row as text, with any cards in their notation."""
        return [" ".join(filter(None, (row.text, row.claim, *map(str, row.cards)))) for row in self._rows]

    def scroll_by(self, rows: int) -> None:
        if rows < 0 or self._hidden_above:
            self.scroll = max(0, min(len(self._rows) - 1, self.scroll + rows))

    def draw(self, canvas: Canvas, area: FRect, four_colour: bool) -> None:
        inside = area.inflate(-2 * _MARGIN, 0)
        shown: list[tuple[_Row, float]] = []
        room = area.h
        index = len(self._rows) - 1 - self.scroll
        while index >= 0 and ((height := _height(canvas, self._rows[index], inside.w)) <= room or not shown):
            shown.append((self._rows[index], height))
            room -= height
            index -= 1
        self._hidden_above = index >= 0
        y = area.y
        for row, height in reversed(shown):
            if row is self._top:
                canvas.panel(FRect(area.x, y, area.w, height), PLUM, 8)
            _draw_row(canvas, row, FRect(inside.x, y, inside.w, _ROW_HEIGHT * canvas.text_scale), four_colour)
            if row.ends_pile:
                canvas.panel(FRect(inside.x, y + height - 6, inside.w, 2), PLUM, 1)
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
                self._add_recounts({event.seat: event.slipped})
            case events.BlindLearned() if event.cards:  # other viewers get no cards, but may have seen them called
                self._plays[event.number].cards = event.cards
            case events.Called():
                self._add_call(event)
            case events.Caught():
                add(_Row(say("log.no_tod", who=names[event.seat], whom=names[event.accused]), colour=GOLD))
            case events.PickedUp():
                self._show_picked_up_cards(seen)
                self._add_recounts(dict(enumerate(event.slipped)))
                add(_Row(say("log.took", who=names[event.seat], count=event.size), colour=CREAM, ends_pile=True))
            case events.PutAside():
                if event.spender is not None:
                    add(_Row(say("log.spent", who=names[event.spender]), colour=GOLD))
                self._add_recounts(dict(enumerate(event.slipped)))
                if event.size:
                    add(_Row(say("log.aside", count=event.size), colour=CREAM))
                self._rows[-1].ends_pile = True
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

    def _add_call(self, call: events.Called) -> None:
        say = self._say
        self._plays[-1].cards = call.cards
        self._turned_over = {call.accused: len(call.cards) - self._landed}
        both = {"who": self._names[call.seat], "whom": self._names[call.accused]}
        self._rows.append(_Row(say("log.caught", **both) if call.faults else say("log.wrong", **both), colour=GOLD))
        faults = []
        if Fault.CARDS in call.faults:
            false = sum(not card.counts_as(call.claim.rank) for card in call.cards)
            faults.append(say("log.fault.cards", count=false, rank=call.claim.rank))
        if Fault.COUNT in call.faults:
            faults.append(say("log.fault.count", count=len(call.cards), claimed=call.claim.size))
        if Fault.SKIP in call.faults:
            faults.append(say("log.fault.skip", due=call.due))
        self._rows += [_Row(fault, colour=ROSE) for fault in faults]

    def _add_notes(self, notes: Sequence[Note], events_so_far: int) -> None:
        for note in takewhile(lambda note: note.after <= events_so_far, notes[self._notes_read :]):
            self._notes_read += 1
            if note.what and note.what != "dare":  # a dare is logged once it is settled
                self._rows.append(_Row(self._say(f"log.notes.{note.what}", who=self._names[note.seat]), colour=MINT))
                self._rows += [_Row(note.text)] if note.text else []

    def _add_recounts(self, slipped: dict[int, int]) -> None:
        """Cards that a call has just shown need no recount: the miscount is already in the log."""
        for seat, extra in slipped.items():
            if (count := extra - self._turned_over.get(seat, 0)) > 0:
                self._rows.append(_Row(self._say("log.recount", who=self._names[seat], count=count), colour=GOLD))
        self._turned_over = {}

    def _show_picked_up_cards(self, seen: EventLog) -> None:
        """Whoever picks up learns what each play really was."""
        for plays, real in uncovered_by_pickup(seen):
            if len(plays) == 1:
                self._plays[plays[0].number].cards = real


def _lines(canvas: Canvas, row: _Row, width: float) -> Sequence[str]:
    """A sentence is wrapped and never cut. A name beside its claim takes one line, and may be shortened."""
    return [row.text] if row.claim else canvas.wrap(row.text, _TEXT_SIZE, width)


def _height(canvas: Canvas, row: _Row, width: float) -> float:
    text = (_ROW_HEIGHT + _WRAPPED_LINE_HEIGHT * (len(_lines(canvas, row, width)) - 1)) * canvas.text_scale
    return text + (_CHIP_HEIGHT + 4) * -(-len(row.cards) // _CHIPS_IN_A_ROW) + (10 if row.ends_pile else 0)


def _draw_row(canvas: Canvas, row: _Row, line: FRect, four_colour: bool) -> None:
    room = line.w
    if row.claim:
        room -= canvas.text(row.claim, line.midright, 18, CREAM, Font.BOLD, "midright", line.w * 0.62).w + 8
    for index, text in enumerate(_lines(canvas, row, line.w)):
        line = line.move(0, _WRAPPED_LINE_HEIGHT * canvas.text_scale if index else 0)
        canvas.text(text, line.midleft, _TEXT_SIZE, row.colour, anchor="midleft", widest=room)
    for index, card in enumerate(row.cards):
        down, across = divmod(index, _CHIPS_IN_A_ROW)
        in_row = min(_CHIPS_IN_A_ROW, len(row.cards) - down * _CHIPS_IN_A_ROW)
        at = (line.right - (in_row - across) * _CHIP_STEP + 3, line.bottom + down * (_CHIP_HEIGHT + 4))
        canvas.put(chip_picture(card, canvas.px(_CHIP_HEIGHT), four_colour), at, "topleft")
