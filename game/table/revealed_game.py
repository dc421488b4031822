"""A game with every card face up: who lied, and who got away with it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import Cues, Gesture
from game.engine import games
from game.engine.actions import Play
from game.engine.events import BlindLearned, Called, Fault, Passed, Played, faults_of
from game.engine.position import Position
from game.engine.reading import Record
from game.engine.views import Onlooker, View, view_of
from game.table import chance
from game.table.notes import is_away
from game.table.runner import ONE_GAME, GameRunner
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import PERSON, OpponentMaker, Seat, first_id, is_built_in


class RevealedPlay(NamedTuple):
    """A play, and what became of it."""

    step: int
    play: Played
    faults: Fault
    pile: int  # with the play on it
    gesture: Gesture | None
    author: int | None  # None where the computer played for a person who was away
    caller: int | None = None
    called_by: int | None = None  # likewise

    @property
    def got_away(self) -> bool:
        return bool(self.faults) and self.caller is None


class RevealedGame:
    def __init__(
        self,
        record: Record,
        seats: Sequence[Seat],
        cues: dict[int, Cues],
        scoreboard: Scoreboard = ONE_GAME,
        seed: int | None = None,
        tells: int | None = None,
    ) -> None:
        self.seats = seats
        self.notes = scoreboard.notes
        self.origin = scoreboard.origin
        self.whole_game = record
        self._cues = cues
        self._seed = seed
        self._tells = tells
        self._before: list[tuple[int, Position]] = []  # for each action, the last step and the position before it
        self.plays: list[RevealedPlay] = []
        self._steps = [record.opening]
        position = record.opening
        for index, action in enumerate(record.actions):
            self._before.append((len(self._steps) - 1, position))
            for position in games.unfold(position, action):  # noqa: B020
                event = position.events.last
                if isinstance(event, BlindLearned) or (isinstance(event, Passed) and event.on_last_cards):
                    continue
                if isinstance(event, Played):
                    faults = faults_of(event.cards, event.claim, event.due)
                    gesture = cues.get(index, Cues()).tell
                    author = self._in_person(event.seat, position)
                    self.plays.append(
                        RevealedPlay(len(self._steps), event, faults, len(position.pile_cards), gesture, author)
                    )
                elif isinstance(event, Called):
                    self.plays[-1] = self.plays[-1]._replace(
                        play=replace(self.plays[-1].play, cards=event.cards),  # a twist may have changed them
                        faults=event.faults,
                        caller=event.seat,
                        called_by=self._in_person(event.seat, position),
                    )
                self._steps.append(position)
        self.rules = position.rules
        self.winner = position.winner

    @property
    def gestures(self) -> dict[int, Gesture]:
        """By the number of the play."""
        return {each.play.number: each.gesture for each in self.plays if each.gesture}

    def __len__(self) -> int:
        return len(self._steps)

    def view(self, step: int) -> View:
        return view_of(self._steps[step], Onlooker.ALL_SEEING)

    def step_before(self, action: int) -> int:
        """The step before the action of that index. Past the last action, it is the last step."""
        return self._before[action][0] if action < len(self._before) else len(self) - 1

    def taken_up(self, step: int, seat: int, maker: OpponentMaker) -> GameRunner:
        """A practice game from that step on, for one person. At the end of a game, it starts from the last play."""
        record = self.whole_game
        due = bisect_left(self._before, step, key=lambda before: before[0])
        if due == len(self._before) and self.winner is not None:
            due = max(index for index, action in enumerate(record.actions) if isinstance(action, Play))
        position = self._before[due][1] if due < len(self._before) else record.position
        start = Record(record.opening, record.actions[:due], position)
        cues = self._cues
        return GameRunner(
            start,
            [_in_practice(each, index == seat) for index, each in enumerate(self.seats)],
            chance.new_seed() if self._seed is None else self._seed,
            maker,
            Scoreboard(origin=Origin(stop=self.origin.stop, rattled=self.origin.rattled)),
            tells=self._tells,
            cues={index: each for index, each in cues.items() if index < due},
        )

    def boldest_bluff(self) -> RevealedPlay | None:
        bluffs = (
            revealed_play for revealed_play in self.plays if revealed_play.got_away and revealed_play.author is not None
        )
        return max(
            bluffs, key=lambda revealed_play: 3 * len(revealed_play.play.cards) + revealed_play.pile, default=None
        )

    def worst_call(self) -> RevealedPlay | None:
        """The call on last cards costs nothing, so it does not count."""
        costly = self.plays[:-1] if self.winner is not None else self.plays
        mistakes = (
            revealed_play
            for revealed_play in costly
            if revealed_play.called_by is not None and not revealed_play.faults
        )
        return max(mistakes, key=lambda revealed_play: revealed_play.pile, default=None)

    def lie_that_won(self) -> RevealedPlay | None:
        bluffs = (
            revealed_play
            for revealed_play in reversed(self.plays)
            if revealed_play.got_away and revealed_play.author is not None
        )
        return next((revealed_play for revealed_play in bluffs if revealed_play.author == self.winner), None)

    def was_there(self, seat: int, revealed_play: RevealedPlay) -> bool:
        return self._in_person(seat, self._steps[revealed_play.step]) is not None

    def _in_person(self, seat: int, after: Position) -> int | None:
        return None if is_away(self.notes, seat, len(after.events) - 1) else seat


def reveal(game: GameRunner) -> RevealedGame:
    return RevealedGame(game.record, game.seats, game.cues, game.scoreboard, game.seed, game.tells)


def _in_practice(seat: Seat, practises: bool) -> Seat:
    """The seat in a practice game, where the computer plays for everybody but the person who practises."""
    if practises:
        return seat if seat.is_person else replace(seat, player=PERSON, id=first_id(seat.name), portrait=seat.face)
    return replace(seat, player="normal", id=seat.face) if seat.is_person or not is_built_in(seat.player) else seat
