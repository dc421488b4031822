"""What a table stores beside its game: the match, the party's forfeits, and its notes."""

from collections.abc import Iterator, Mapping
from enum import auto
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from game.ai.decision import Count
from game.engine.event_log import EventLog
from game.engine.events import Caught, Event, JokerWon, PickedUp, Played, Won
from game.engine.reasons import Cause
from game.engine.state import State
from game.storage.salvage import Text
from game.storage.settings import NightOptions
from game.table.knockout import Knockout
from game.table.notes import Note, OpenDare, first_open_dare, is_away, was_xrayed

_CARDS_A_FORFEIT = 8  # a lost call costs one more for each so many cards in the pile


class Penalty(Cause):
    MISSED_TOD = auto()
    LOST_CALL = auto()
    LOST_BIG_PILE = auto()
    LOST_JOKER = auto()
    LOST_GAME = auto()


class Forfeit(NamedTuple):
    seat: int
    size: int
    cause: Penalty


class Origin(Struct, frozen=True, omit_defaults=True):
    """The stop, daily deal, play-off or Lock-in that a game belongs to. In free play it is empty."""

    stop: Text = ""  # on the Road
    day: Text = ""  # of a daily deal
    counts: bool = False  # for stars, as the day's try, or in the Lock-in
    play_off: bool = False  # whether it settles a tie for the evening
    staged: bool = False  # whether it is the staged first try at its stop
    rattled: bool = False  # whether the host has lost a game of this match to the person
    lock_in: Text = ""  # the numbers of the night and of the table


class Scoreboard(Struct, frozen=True):
    night: NightOptions = field(default=NightOptions(), name="customs")
    wins: dict[int, Count] = {}  # by seat, before this game
    forfeits: dict[int, Count] = {}  # by seat, before this game
    notes: tuple[Note, ...] = ()  # of this game
    origin: Origin = field(default=Origin(), name="outing")
    absent_wins: dict[Text, Count] = {}  # by id, for those who have left in the middle of the match
    fresh: bool = False  # whether nobody could have known the deal, as they could one from a seed or a file
    knockout: Knockout = field(default_factory=Knockout)

    @property
    def champion(self) -> int | None:
        return next((seat for seat, wins in self.wins.items() if wins >= self.night.match), None)

    @property
    def match_goes_on(self) -> bool:
        return self.night.match > 1 and self.champion is None

    @property
    def earns_stars(self) -> bool:
        return self.origin.counts and not was_xrayed(self.notes)

    @property
    def open_dare(self) -> OpenDare | None:
        return first_open_dare(self.notes)

    @property
    def outlasts_its_game(self) -> bool:
        """Whether Continue must bring the game back even once it is over: for a dare, or for the goblets."""
        return bool(self.open_dare) or self.knockout.goes_on

    def of(self, seats: range) -> "Scoreboard":
        """A copy with the scores and notes of these seats only."""
        return self.moved({seat: seat for seat in seats})

    def moved(self, new_seats: Mapping[int, int]) -> "Scoreboard":
        """`new_seats` maps the old seat of each player who stays to their new one."""
        return replace(
            self,
            wins={new_seats[seat]: count for seat, count in self.wins.items() if seat in new_seats},
            forfeits={new_seats[seat]: owed for seat, owed in self.forfeits.items() if seat in new_seats},
            notes=tuple(replace(note, seat=new_seats[note.seat]) for note in self.notes if note.seat in new_seats),
        )

    def after(self, game: State) -> "Scoreboard":
        """The score with this game's forfeits so far, and its win, added."""
        wins = dict(self.wins)
        owed = dict(self.forfeits)
        for index, (before, event) in enumerate(pairwise(game.events), start=1):
            for forfeit in self._owed_by_those_present(event, before, index, game.seats):
                owed[forfeit.seat] = owed.get(forfeit.seat, 0) + forfeit.size
        if (winner := self.earned_by(game)) is not None:
            wins[winner] = wins.get(winner, 0) + 1
        return replace(self, wins=wins, forfeits=owed)

    def earned_by(self, game: State) -> int | None:
        """The winner, unless the computer made their last play for them."""
        if game.winner is None:
            return None
        since = next((back for back, event in enumerate(reversed(game.events), 1) if isinstance(event, Played)), 0)
        return None if is_away(self.notes, game.winner, len(game.events) - since) else game.winner

    def next_game(self, game: State) -> "Scoreboard":
        """The next game's scoreboard. A won match starts again, forfeits carry over, and whoever is away stays away."""
        away = tuple(Note("left", seat=seat) for seat in game.seats if is_away(self.notes, seat))
        return replace(self.after(game), notes=away).restarted_if_won()

    def restarted_if_won(self) -> "Scoreboard":
        return self if self.champion is None else replace(self, wins={}, absent_wins={}, origin=Origin())

    def forfeits_for(self, events: EventLog, seats: range) -> list[Forfeit]:
        """The forfeits that the last of these events earns."""
        newest_first = reversed(events)
        event = next(newest_first)
        before = next(newest_first, None)
        return self._owed_by_those_present(event, before, len(events) - 1, seats)

    def _owed_by_those_present(self, event: Event, before: Event | None, index: int, seats: range) -> list[Forfeit]:
        return [each for each in self._owed_for(event, before, seats) if not is_away(self.notes, each.seat, index)]

    def _owed_for(self, event: Event, before: Event | None, seats: range) -> Iterator[Forfeit]:
        if self.night.party == "off":
            return
        match event:
            case PickedUp() if isinstance(before, Caught):
                yield Forfeit(event.seat, 2, Penalty.MISSED_TOD)
            case PickedUp():
                extra = event.size // _CARDS_A_FORFEIT
                yield Forfeit(event.seat, 1 + extra, Penalty.LOST_BIG_PILE if extra else Penalty.LOST_CALL)
            case JokerWon() if event.victim is not None:
                yield Forfeit(event.victim, 1, Penalty.LOST_JOKER)
            case Won():
                yield from (Forfeit(seat, 1, Penalty.LOST_GAME) for seat in seats if seat != event.seat)
