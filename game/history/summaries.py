"""A finished game in figures, for History, the statistics and the opponents' memory."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from game.ai.decision import Habits
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.events import PickedUp
from game.history.stored_game import StoredGame
from game.history.told_lies import lies_in
from game.table.notes import is_away, was_xrayed
from game.table.runner import gestures_in, habits_shown
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import Seat

FRIENDS = "friends"  # the level of a game with no opponent


class PersonSummary(Struct, frozen=True):
    """How one person did in one game."""

    name: str
    won: bool
    plays: int
    bluffs: int
    bluffs_through: int
    calls: int
    calls_right: int
    cards_lost_by_calls: int  # picked up after a wrong call of their own
    doubted_the_winner: bool  # whether they called the true last cards, which costs nothing
    plays_heard: int  # others' plays that they could have called
    lies_heard: int  # others' lies that they could have called
    lies_let_pass: int
    doubted: int  # their true plays that were called
    biggest_bluff: int  # the most false cards that they got through in one play
    best_lie: float  # the highest score of a lie that they got through
    picked_up: int  # cards
    biggest_pile: int  # of those that they picked up
    forfeits: int
    habits: Habits  # what the opponents saw of their play


class LineUp(Struct, frozen=True):
    """Who sat at a table, and how their match stood."""

    ids: tuple[str, ...]
    names: tuple[str, ...]
    faces: tuple[str, ...]
    you: int | None  # the seat of somebody who played alone under no name
    match: int  # the number of wins that takes the match
    wins: tuple[int, ...]
    xrayed: bool  # whether the game was X-rayed before its end
    origin: Origin


class Summary(LineUp, frozen=True):
    stamp: str  # the time on the computer's clock
    order: str  # the game's place in the order of games
    fingerprint: str
    game: str
    winner: int | None
    level: str  # of the strongest opponent
    people: dict[str, PersonSummary]


def line_up(seats: Sequence[Seat], scoreboard: Scoreboard) -> LineUp:
    return LineUp(
        ids=tuple(seat.id for seat in seats),
        names=tuple(seat.name for seat in seats),
        faces=tuple(seat.face for seat in seats),
        you=next((index for index, seat in enumerate(seats) if seat.is_nameless), None),
        match=scoreboard.night.match,
        wins=tuple(scoreboard.wins.get(index, 0) for index in range(len(seats))),
        xrayed=was_xrayed(scoreboard.notes),
        origin=scoreboard.origin,
    )


def summarise(stored: StoredGame, stamp: str, order: str, fingerprint: str) -> Summary:
    end = stored.record.position
    seats = stored.seats
    game = stored.revealed()
    score = stored.scoreboard.after(end)
    plays = game.plays
    opponents = [index for index, seat in enumerate(seats) if not seat.is_person]
    people = {}
    gestures = gestures_in(stored.record.actions, stored.cues)
    pickups = [(at, event) for at, event in enumerate(end.events) if isinstance(event, PickedUp)]
    got_through = [lie for lie in lies_in(game) if lie.got_through]
    for index in set(end.seats).difference(opponents):
        own = [play for play in plays if play.author == index]
        called = [play for play in plays if play.called_by == index]
        there_for = (play for play in plays if game.was_there(index, play))
        heard = [play for play in there_for if index in end.rules.callers(play.play.seat, len(seats))]
        own_bluffs = [lie for lie in got_through if lie.play.seat == index]
        piles = [event.size for at, event in pickups if event.seat == index and not is_away(game.notes, index, at)]
        people[seats[index].id] = PersonSummary(
            name=seats[index].name,
            won=stored.scoreboard.earned_by(end) == index,
            plays=len(own),
            bluffs=sum(bool(play.faults) for play in own),
            bluffs_through=sum(play.got_away for play in own),
            calls=len(called),
            calls_right=sum(bool(play.faults) for play in called),
            cards_lost_by_calls=sum(play.pile for play in called if not play.faults and play is not plays[-1]),
            doubted_the_winner=any(play is plays[-1] and not play.faults for play in called),
            plays_heard=len(heard),
            lies_heard=sum(bool(play.faults) for play in heard),
            lies_let_pass=sum(play.got_away for play in heard),
            doubted=sum(play.caller is not None and not play.faults for play in own),
            biggest_bluff=max((lie.false_cards for lie in own_bluffs), default=0),
            best_lie=max((lie.score for lie in own_bluffs), default=0.0),
            picked_up=sum(piles),
            biggest_pile=max(piles, default=0),
            forfeits=score.forfeits.get(index, 0) - stored.scoreboard.forfeits.get(index, 0),
            habits=habits_shown(end, seats, index, gestures, game.notes),
        )
    return Summary(
        **asdict(line_up(seats, score)),
        stamp=stamp,
        order=order,
        fingerprint=fingerprint,
        game=end.rules.name,
        winner=end.winner,
        level=max((level_of(seats[index].player) for index in opponents), key=list(LEVELS).index, default=FRIENDS),
        people=people,
    )
