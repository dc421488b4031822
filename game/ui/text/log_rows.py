"""The log of a game, as the viewer saw it. A skip or a miscount is marked only once it has been called."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from game.ai.decision import NO_GESTURES, Gesture, Gestures
from game.engine import events
from game.engine.cards import Cards
from game.engine.event_log import EventLog
from game.engine.events import Fault
from game.engine.pickups import uncovered_by_pickup
from game.engine.views import View
from game.table.notes import Note
from game.table.seats import Seat
from game.ui.art.theme import CREAM, GOLD, MINT, MUTED, ROSE
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.game_story import gesture_of, headline
from game.ui.text.twist_text import what_moved, where_seen


@dataclass
class LogRow:
    text: str  # a sentence, or the name of whoever made the claim
    claim: str = ""
    cards: Cards = ()
    colour: str = MUTED
    ends_pile: bool = False
    gesture: tuple[str, Gesture] | None = None  # a figure, and what it did
    event: events.Event | None = None  # on the first of that event's rows


class LogRows:
    def __init__(self, seats: Sequence[Seat], say: TextCatalogue, gestures: Gestures = NO_GESTURES) -> None:
        self.rows: list[LogRow] = []
        self.plays: list[LogRow] = []  # by the play's number
        self._seats = seats
        self._names = [seat.name for seat in seats]
        self._gestures = gestures
        self._say = say
        self._turned_over: dict[int, int] = {}  # the hidden extra cards that a call has just shown, by seat
        self._events_read = 0
        self._notes_read = 0
        self._landed = 0  # how many cards the latest play seemed to be

    def follow(self, view: View, notes: Sequence[Note] = ()) -> None:
        for seen in view.events.each_since(self._events_read):
            self._add_notes(notes, len(seen) - 1)
            first = len(self.rows)
            self._add(seen)
            for row in self.rows[first : first + 1]:
                row.event = seen.last
        self._add_notes(notes, len(view.events))
        self._events_read = len(view.events)

    def _add(self, seen: EventLog) -> None:
        event = seen.last
        names = self._names
        say = self._say
        add = self.rows.append
        match event:
            case events.Played():
                claim = say("log.blind", claim=event.claim) if event.blind else say("log.claim", claim=event.claim)
                add(LogRow(say.name(names[event.seat]), claim, event.cards))
                self.plays.append(self.rows[-1])
                if gesture := self._gestures.get(event.number):
                    seat = self._seats[event.seat]
                    add(LogRow(gesture_of(seat, gesture, say), gesture=(seat.face, gesture)))
                self._landed = event.landed
                self._add_recounts({event.seat: event.slipped})
            case events.BlindLearned() if event.cards:  # other viewers get no cards, but may have seen them called
                self.plays[event.number].cards = event.cards
            case events.Called():
                self._add_call(event)
            case events.Caught():
                add(LogRow(say("log.no_tod", who=names[event.seat], whom=names[event.accused]), colour=GOLD))
            case events.PickedUp():
                self._show_picked_up_cards(seen)
                self._add_recounts(dict(enumerate(event.slipped)))
                add(LogRow(say("log.took", who=names[event.seat], count=event.size), colour=CREAM, ends_pile=True))
            case events.PutAside():
                if event.spender is not None:
                    add(LogRow(say("log.spent", who=names[event.spender]), colour=GOLD))
                self._add_recounts(dict(enumerate(event.slipped)))
                if event.size:
                    add(LogRow(say("log.aside", count=event.size), colour=CREAM))
                self.rows[-1].ends_pile = True
            case events.JokerWon(victim=None):
                self.rows[-1].ends_pile = False
                add(LogRow(say("log.joker", who=names[event.seat]), ends_pile=True))
            case events.JokerWon(victim=int(victim)):
                self.rows[-1].ends_pile = False
                add(LogRow(say("log.robbed", who=names[event.seat], whom=names[victim]), ends_pile=True))
            case events.Showed():
                add(LogRow(say("log.showed", who=names[event.seat]), cards=event.cards))
            case events.Acted():
                add(LogRow(headline(event, names, say), colour=MINT))
            case events.Moved():
                add(LogRow(what_moved(event, names, say), cards=event.cards))
            case events.Seen() if event.cards:
                add(LogRow(where_seen(event, seen, names, say), cards=event.cards))
            case events.Dealt() | events.Said() | events.Won() | events.Passed(on_last_cards=False):
                add(LogRow(headline(event, names, say), ends_pile=isinstance(event, events.Dealt)))

    def _add_call(self, call: events.Called) -> None:
        say = self._say
        self.plays[-1].cards = call.cards
        self._turned_over = {call.accused: len(call.cards) - self._landed}
        both = {"who": self._names[call.seat], "whom": self._names[call.accused]}
        self.rows.append(LogRow(say("log.caught", **both) if call.faults else say("log.wrong", **both), colour=GOLD))
        faults = []
        if Fault.CARDS in call.faults:
            false = len(events.false_cards(call.cards, call.claim))
            faults.append(say("log.fault.cards", count=false, rank=call.claim.rank))
        if Fault.COUNT in call.faults:
            faults.append(say("log.fault.count", count=len(call.cards), claimed=call.claim.size))
        if Fault.SKIP in call.faults:
            faults.append(say("log.fault.skip", due=call.due))
        self.rows += [LogRow(fault, colour=ROSE) for fault in faults]

    def _add_notes(self, notes: Sequence[Note], events_so_far: int) -> None:
        for note in takewhile(lambda note: note.after <= events_so_far, notes[self._notes_read :]):
            self._notes_read += 1
            if note.what and note.what != "dare":  # a dare is logged once it is settled
                self.rows.append(LogRow(self._say(f"log.notes.{note.what}", who=self._names[note.seat]), colour=MINT))
                self.rows += [LogRow(self._say.dare(note.text))] if note.text else []

    def _add_recounts(self, slipped: dict[int, int]) -> None:
        """Cards that a call has just shown need no recount: the miscount is already in the log."""
        for seat, extra in slipped.items():
            if (count := extra - self._turned_over.get(seat, 0)) > 0:
                self.rows.append(LogRow(self._say("log.recount", who=self._names[seat], count=count), colour=GOLD))
        self._turned_over = {}

    def _show_picked_up_cards(self, seen: EventLog) -> None:
        """Whoever picks up learns what each play really was."""
        for plays, real in uncovered_by_pickup(seen):
            if len(plays) == 1:
                self.plays[plays[0].number].cards = real
