"""Chooses what Tod says as the host of a table of people. He is given only the public view."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.banter.facts import cards_held
from game.banter.heard import Heard
from game.banter.host_lines import HOST, HostCue, host_lines, least_recent_line, plain_host_line
from game.engine import events
from game.engine.views import View
from game.table import chance
from game.table.dare_list import built_in_dares
from game.table.notes import Note, OpenDare, is_away
from game.table.scoreboard import Scoreboard
from game.table.seats import Seat

EVENING = 8  # games in which no joke is repeated
_NEARLY_OUT = 2  # cards
_BIG_PILE = 10  # cards
_COOLDOWN = 3  # plays after one of his lines before he makes an optional remark
_HECKLE_CHANCE = 0.6


class HostLine(NamedTuple):
    cue: HostCue
    text: str
    to: int | None = None  # the seat that it is about, whose name is shown but not spoken
    dare: str = ""  # the dare that it introduces


def has_a_host(seats: Sequence[Seat]) -> bool:
    return sum(seat.is_person for seat in seats) >= 2


class Host:
    def __init__(self, seats: Sequence[Seat], seed: int, heard: Heard) -> None:
        self.seat = next((index for index, seat in enumerate(seats) if not seat.is_person and seat.id == HOST), None)
        self._seats = seats
        self._seed = seed
        self._heard = heard
        self._used: Counter[HostCue] = Counter()
        self._last_spoke = -_COOLDOWN  # the number of plays so far, when he last spoke
        self._nearly_out: set[int] = set()

    def open_the_game(self, view: View, scoreboard: Scoreboard) -> HostLine:
        needed = scoreboard.night.match
        leaders = [seat for seat, wins in scoreboard.wins.items() if needed > 1 and wins == needed - 1]
        if not leaders:
            return self._any_line(HostCue.OPEN, view)
        is_named = len(leaders) == 1 and self._is_playing(leaders[0], scoreboard.notes)
        line = self._fresh_line(HostCue.MATCH_POINT, view, leaders[0] if is_named else None)
        return line or self._plain_line(HostCue.MATCH_POINT, view, leaders[0] if is_named else None)

    def race(self, view: View) -> HostLine:
        return self._any_line(HostCue.RACE, view)

    def remark(self, view: View, cue: HostCue) -> HostLine | None:
        return self._fresh_line(cue, view)

    def last_cards(self, view: View, scoreboard: Scoreboard) -> HostLine | None:
        """The announcement of the top play, which was its player's last cards."""
        seat = view.pile[-1].seat
        if seat == self.seat:
            return None
        # Where the table listens for a shout of "Tod", he must not say his own name.
        may_joke = self._is_playing(seat, scoreboard.notes) and not scoreboard.night.tod_aloud
        line = self._fresh_line(HostCue.LAST_CARDS, view) if may_joke else None
        return line or self._plain_line(HostCue.LAST_CARDS, view)

    def dawdling(self, view: View, seat: int) -> HostLine | None:
        return self._fresh_line(HostCue.DAWDLE, view, seat)

    def introduce(self, view: View, dare: OpenDare) -> HostLine:
        cue = HostCue.DARE if dare.text in built_in_dares(game_goes_on=True) else HostCue.OWN_DARE
        owner = dare.seats[0] if len(dare.seats) == 1 else None
        return self._any_line(cue, view, owner)._replace(dare=dare.text)

    def react(self, view: View, scoreboard: Scoreboard, others_spoke: bool = False) -> HostLine | None:
        """His line about the view's last event. If `others_spoke` about it, he makes no optional remark."""
        event = view.events.last
        may_remark = not others_spoke and _plays(view) - self._last_spoke >= _COOLDOWN
        match event:
            case events.Played() if view.hand_sizes[event.seat]:
                return self._on_a_play(view, event, scoreboard.notes, may_remark)
            case events.PickedUp() if not others_spoke:
                return self._on_a_pickup(view, event, scoreboard.notes, may_remark)
            case events.Won() if self.seat is None and self._seats[event.seat].is_person:
                return self._on_a_win(view, scoreboard)
        return None

    def _on_a_play(self, view: View, play: events.Played, notes: Sequence[Note], may_remark: bool) -> HostLine | None:
        seat = play.seat
        if cards_held(view, seat) <= _NEARLY_OUT and seat not in (*self._nearly_out, self.seat):
            self._nearly_out.add(seat)
            line = self._fresh_line(HostCue.NEARLY_OUT, view, seat) if self._is_playing(seat, notes) else None
            return line or self._plain_line(HostCue.NEARLY_OUT, view, seat)
        # Claims are added up, because the pile's size would tell a player whether their miscount showed.
        claimed = sum(each.claim.size for each in view.pile)
        if may_remark and claimed >= _BIG_PILE:
            return self._fresh_line(HostCue.BIG_PILE, view)
        return None

    def _on_a_pickup(
        self, view: View, pickup: events.PickedUp, notes: Sequence[Note], may_remark: bool
    ) -> HostLine | None:
        seat = pickup.seat
        losses = _losses_of(seat, view, notes)
        if not (self._seats[seat].is_person and self._is_playing(seat, notes) and losses and losses[-1]):
            return None
        cue = losses[-1]
        is_news = cue is HostCue.FORGOT or pickup.size >= _BIG_PILE or not self._used.keys() & _HECKLES
        if not (is_news or (may_remark and self._rng(view, "heckle").random() < _HECKLE_CHANCE)):
            return None
        cues = [cue]
        if cue in _AGAIN and losses.count(cue) > 1:
            cues.insert(0, _AGAIN[cue])
        if cue is not HostCue.FORGOT and pickup.size >= _BIG_PILE:
            cues.insert(0, HostCue.BURIED)
        return next(filter(None, (self._fresh_line(each, view, seat) for each in cues)), None)

    def _on_a_win(self, view: View, scoreboard: Scoreboard) -> HostLine | None:
        winner = scoreboard.earned_by(view)
        if winner is None:
            return None
        takes_a_match = scoreboard.night.match > 1 and scoreboard.after(view).champion == winner
        line = self._fresh_line(HostCue.MATCH_WON, view) if takes_a_match else None
        return line or self._any_line(HostCue.WIN, view)

    def _is_playing(self, seat: int, notes: Sequence[Note]) -> bool:
        """Whether a seat is played by its owner, and is not the host's."""
        return seat != self.seat and not is_away(notes, seat)

    def _fresh_line(self, cue: HostCue, view: View, to: int | None = None) -> HostLine | None:
        """A line that has not been heard this evening, unless this game has used its share of the cue's lines."""
        line = least_recent_line(cue, self._heard, self._rng(view, cue))
        share = math.ceil(len(host_lines(cue)) / EVENING)
        if self._used[cue] >= share or self._heard.games_since(line.key) < EVENING:
            return None
        return self._any_line(cue, view, to)

    def _any_line(self, cue: HostCue, view: View, to: int | None = None) -> HostLine:
        line = least_recent_line(cue, self._heard, self._rng(view, cue))
        self._heard.add(line.key)
        self._used[cue] += 1
        self._last_spoke = _plays(view)
        return HostLine(cue, line.text, to)

    def _plain_line(self, cue: HostCue, view: View, to: int | None = None) -> HostLine:
        self._last_spoke = _plays(view)
        return HostLine(cue, plain_host_line(cue), to)

    def _rng(self, view: View, purpose: str) -> Random:
        assert view.seat is None and not any(view.hands), "the host may use only the public view"
        return chance.rng(self._seed, "host", str(purpose), _plays(view), self._used.total())


_AGAIN = {HostCue.CAUGHT: HostCue.CAUGHT_AGAIN, HostCue.WRONG_CALL: HostCue.WRONG_AGAIN}
_HECKLES = {*_AGAIN, *_AGAIN.values(), HostCue.BURIED}


def _plays(view: View) -> int:
    """The number of plays so far. The number of events would reveal whether Tod was said."""
    return next((event.number + 1 for event in reversed(view.events) if isinstance(event, events.Played)), 0)


def _losses_of(seat: int, view: View, notes: Sequence[Note]) -> list[HostCue | None]:
    """The cue for each call or catch that the seat has lost, or None where the computer was playing for it."""
    losses: list[HostCue | None] = []
    latest_play = 0
    for index, event in enumerate(view.events):
        match event:
            case events.Played():
                latest_play = index
            case events.Called() if event.loser == seat and not event.faults:
                losses.append(None if is_away(notes, seat, index) else HostCue.WRONG_CALL)
            case events.Called() if event.loser == seat:
                losses.append(None if is_away(notes, seat, latest_play) else HostCue.CAUGHT)
            case events.Caught() if event.accused == seat:
                losses.append(None if is_away(notes, seat, latest_play) else HostCue.FORGOT)
    return losses
