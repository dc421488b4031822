"""The stops of the Road, from assets/road.toml, and what a person's stars open."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.resources import read_toml
from game.storage.journal import Progress
from game.table.seats import Seat

WIN = "win"
STARS_FOR_A_ROOM = 2


class Rival(NamedTuple):
    character: str
    level: str


class DialogueLine(NamedTuple):
    speaker: str
    act: str
    words: str


class TwistPicture(Struct, frozen=True, forbid_unknown_fields=True):
    """One panel of what a stop shows before its first deal: some cards, or some figures and their act."""

    caption: str
    cards: str = ""
    figures: tuple[str, ...] = ()
    act: str = "rest"


class Stop(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    city: str
    host: str
    games: tuple[str, ...]
    rivals: tuple[Rival, ...]
    twist: str
    motto: str
    feats: tuple[str, str]
    before: tuple[DialogueLine, ...]
    won: tuple[DialogueLine, ...]
    beaten: str
    lost: tuple[str, ...]
    options: dict[str, bool] = {}
    hands: tuple[int, ...] = ()
    match: bool = False
    hints: bool = True
    quirks: dict[str, float] = {}
    lesson: str = ""
    staged: bool = False
    shows: tuple[TwistPicture, ...] = ()
    between: dict[str, tuple[DialogueLine, ...]] = {}
    former_order: tuple[str, ...] | None = None

    @property
    def stars(self) -> tuple[str, ...]:
        return (WIN, *self.feats)

    @property
    def colour(self) -> str:
        return str(read_toml("road.toml")["cities"][self.city])

    def is_played_by(self, seats: Sequence[Seat]) -> bool:
        """Whether these are the stop's own players. A record may name a stop that it was not played at."""
        person, *others = seats
        rival_ids = tuple(None if seat.is_person else seat.id for seat in others)
        return person.is_person and rival_ids in (tuple(each.character for each in self.rivals), self.former_order)

    def scene_between_games(self, wins: Mapping[int, int], winner: int, host: int) -> tuple[DialogueLine, ...]:
        """`wins` are by seat, and include the game just won."""
        if winner == 0:
            return self.between["levelled" if wins.get(host) else "beaten"]
        return self.between["upstaged" if winner != host else "recovered" if wins.get(0) else "ahead"]

    def hosts_seat(self, seats: Sequence[Seat]) -> int:
        return [seat.id for seat in seats].index(self.host, 1)


class Goal(NamedTuple):
    name: str
    goal: str
    how: str


class Souvenirs(NamedTuple):
    backs: frozenset[str]
    rooms: frozenset[str]

    def since(self, before: "Souvenirs") -> "Souvenirs":
        return Souvenirs(self.backs - before.backs, self.rooms - before.rooms)


@cache
def road() -> tuple[Stop, ...]:
    return msgspec.convert(read_toml("road.toml")["stops"], tuple[Stop, ...])


def epilogue() -> tuple[DialogueLine, ...]:
    return msgspec.convert(read_toml("road.toml")["epilogue"], tuple[DialogueLine, ...])


def words_for(stop: Stop, star: str) -> Goal:
    return Goal(**read_toml("feats.toml")["match" if star == WIN and stop.match else star])


def stop_named(name: str) -> Stop | None:
    return next((stop for stop in road() if stop.id == name), None) if name else None


def after(stop: Stop) -> Stop | None:
    return next(iter(road()[road().index(stop) + 1 :]), None)


def stars_at(progress: Progress, stop: Stop) -> list[str]:
    visit = progress.stops.get(stop.id)
    return [star for star in stop.stars if visit and visit.stars.get(star)]


def total_stars(progress: Progress) -> int:
    return sum(len(stars_at(progress, stop)) for stop in road())


def most_stars() -> int:
    return sum(len(stop.stars) for stop in road())


def is_open(progress: Progress, stop: Stop) -> bool:
    return road().index(stop) <= road().index(furthest(progress))


def furthest(progress: Progress) -> Stop:
    """The stop after the last one that the person has won."""
    won = [stop for stop in road() if WIN in stars_at(progress, stop)]
    return (after(won[-1]) or won[-1]) if won else road()[0]


def prices_of_backs() -> dict[str, int]:
    """The stars needed for each card back. Stars are not spent."""
    return dict(read_toml("road.toml")["backs"])


def souvenirs(progress: Progress) -> Souvenirs:
    stars = total_stars(progress)
    return Souvenirs(
        frozenset(back for back, price in prices_of_backs().items() if price <= stars),
        frozenset(stop.id for stop in road() if len(stars_at(progress, stop)) >= STARS_FOR_A_ROOM),
    )
