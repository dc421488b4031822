"""What a finished game comes to, for History, the statistics and the opponents' memory."""

from msgspec import Struct

from game.ai.decision import Habits
from game.ai.habits import learn
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.views import view_of
from game.table.stored_game import StoredGame

FRIENDS = "friends"  # the level of a game with no opponent


class Showing(Struct, frozen=True):
    """How one person did in one game."""

    name: str
    won: bool
    plays: int
    bluffs: int
    bluffs_through: int
    calls: int
    calls_right: int
    lies_heard: int  # others' lies that they could have called
    lies_let_pass: int
    habits: Habits  # as far as the opponents saw


class Summary(Struct, frozen=True):
    stamp: str
    fingerprint: str
    game: str
    names: tuple[str, ...]
    winner: int | None
    level: str  # of the strongest opponent
    people: dict[str, Showing]


def summarise(stored: StoredGame, stamp: str, fingerprint: str) -> Summary:
    end, seats, deeds = stored.record.position, stored.seats, stored.hindsight().deeds
    opponents = [index for index, seat in enumerate(seats) if not seat.is_person]
    people = {}
    for index in set(end.seats).difference(opponents):
        own = [deed for deed in deeds if deed.play.seat == index]
        called = [deed for deed in deeds if deed.caller == index]
        heard = [deed for deed in deeds if deed.faults and index in end.rules.callers(deed.play.seat, len(seats))]
        people[seats[index].id] = Showing(
            name=seats[index].name,
            won=end.winner == index,
            plays=len(own),
            bluffs=sum(bool(deed.faults) for deed in own),
            bluffs_through=sum(deed.got_away for deed in own),
            calls=len(called),
            calls_right=sum(bool(deed.faults) for deed in called),
            lies_heard=len(heard),
            lies_let_pass=sum(deed.got_away for deed in heard),
            habits=learn([view_of(end, opponent) for opponent in opponents], index),
        )
    return Summary(
        stamp=stamp,
        fingerprint=fingerprint,
        game=end.rules.name,
        names=tuple(seat.name for seat in seats),
        winner=end.winner,
        level=max((level_of(seats[index].player) for index in opponents), key=list(LEVELS).index, default=FRIENDS),
        people=people,
    )
