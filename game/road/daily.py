"""The daily deal. A date's table and cards are the same in every release, so nothing here may ever change them."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.engine import games
from game.engine.cards import DECK
from game.engine.events import Called, Event, Played
from game.engine.reading import Record
from game.road.feats import meant_faults
from game.road.players import Players
from game.setup.guest_list import as_they_return
from game.storage.journal import Day, Progress
from game.storage.settings import NightOptions, SeatSetup
from game.table import chance
from game.table.runner import GameRunner
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import seats_from

T = TypeVar("T")

_REGULARS = ("dez", "ingrid", "mali", "nils", "priya", "rocco", "shaz")
# From Monday. It gets harder through the week, and the master is Tod.
_WEEK = (
    ("easy", "easy"),
    ("easy", "easy", "easy"),
    ("easy", "normal", "easy"),
    ("normal", "normal"),
    ("normal", "easy", "normal", "easy"),
    ("normal", "hard", "normal"),
    ("normal", "master", "easy"),
)


class StoryMark(StrEnum):
    TRUTH = "t"
    LIE = "l"
    CAUGHT = "c"
    RIGHT_CALL = "r"
    WRONG_CALL = "w"


class DailyTable(NamedTuple):
    game: str
    rivals: list[SeatSetup]


class Streak(NamedTuple):
    now: int
    best: int


def table_for(day: date) -> DailyTable:
    characters = iter(_shuffled(_REGULARS, _seed(day), "cast"))
    rivals = [
        SeatSetup(level, character="tod" if level == "master" else next(characters)) for level in _WEEK[day.weekday()]
    ]
    return DailyTable(("psycho", "stockholm")[day.toordinal() % 2], rivals)


def deal_for(day: date, person: SeatSetup, counts: bool) -> GameRunner:
    seed = _seed(day)
    (game, rivals) = table_for(day)
    seats = seats_from([as_they_return(person, tuple(rivals)), *rivals], seed)
    dealer = chance.derive(seed, "dealer") % len(seats)
    hands = games.deal(_shuffled(DECK, seed, "deal"), len(seats), dealer)
    opening = games.start(games.GAMES[game](), hands, dealer)
    origin = Origin(day=day.isoformat(), counts=counts)
    return GameRunner(
        Record(opening, [], opening), seats, seed, scoreboard=Scoreboard(NightOptions(hints=False), origin=origin)
    )


def use_the_try(progress: Progress, day: date) -> bool:
    """Says whether there was one to use."""
    if day != date.today() or day.isoformat() in progress.days:
        return False
    progress.days[day.isoformat()] = Day()
    return True


def unfinished_tries(players: Players) -> dict[date, Path]:
    """The current person's saves."""
    return {day: save for origin, save in reversed(players.unfinished()) if (day := date_in(origin.day))}


def story_of(seen: Iterable[Event], seat: int) -> str:
    """That seat's plays and calls, with no card, rank or count in it."""
    story = []
    for event in seen:
        if isinstance(event, Played) and event.seat == seat:
            story.append(StoryMark.LIE if meant_faults(event) else StoryMark.TRUTH)
        elif isinstance(event, Called) and event.seat == seat:
            story.append(StoryMark.RIGHT_CALL if event.faults else StoryMark.WRONG_CALL)
        elif isinstance(event, Called) and event.accused == seat and event.faults:
            story[-1] = StoryMark.CAUGHT
    return "".join(story)


def date_in(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def streak(days: Mapping[str, Day], today: date) -> Streak:
    """Of days played to the end, won or lost. It is counted afresh each time, so no clock can break it for good."""
    played = sorted(day for text, each in days.items() if each.finished and (day := date_in(text)))
    runs: list[list[date]] = []
    for day in played:
        if not runs or day - runs[-1][-1] > timedelta(days=1):
            runs.append([])
        runs[-1].append(day)
    alive = [run for run in runs if today - run[-1] <= timedelta(days=1)]
    return Streak(len(alive[0]) if alive else 0, max(map(len, runs), default=0))


def _seed(day: date) -> int:
    return chance.derive(0, "daily", day.isoformat())


def _shuffled(things: Iterable[T], seed: int, purpose: str) -> list[T]:
    """By a hash, since Python does not promise that its own shuffle will stay as it is."""
    return sorted(things, key=lambda thing: chance.derive(seed, purpose, str(thing)))
