"""The daily deal. A date's table and cards are the same in every release, so nothing here may ever change them."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.engine import games
from game.engine.cards import DECK
from game.engine.events import Called, Event, Played
from game.engine.position import Position
from game.engine.reading import Record
from game.history.past_games import History
from game.history.saved_games import counted_saves
from game.history.stored_game import StoredGame
from game.road.feats import meant_faults
from game.setup.players import Players
from game.storage import timestamps
from game.storage.journal import Day
from game.storage.settings import NightOptions, SeatSetup
from game.storage.xray_marks import deal_key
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
    rivals = table_for(day).rivals
    seats = seats_from([person, *rivals], _seed(day))
    opening = _opening(day)
    scoreboard = Scoreboard(NightOptions(hints=False), origin=Origin(day=day.isoformat(), counts=counts), fresh=counts)
    return GameRunner(Record(opening, [], opening), seats, _seed(day), scoreboard=scoreboard)


def has_a_try(players: Players, day: date) -> bool:
    """Whether the current person's next game of that day's deal would count."""
    key = day.isoformat()
    return day == timestamps.today() and key not in players.current.days and not players.journal.seen_days.get(key)


def begin_a_game(players: Players, day: date) -> bool:
    """Note that the current person is about to be shown a day's deal. Returns whether this game counts."""
    counts = has_a_try(players, day)
    if counts:
        players.current.days[day.isoformat()] = Day()
    elif day != timestamps.today():
        players.journal.seen_days[day.isoformat()] = True
    return counts


def day_dealt_in(game: StoredGame) -> date | None:
    """The day whose deal a record holds. One that does not say is compared with the deals that could soon count."""
    if day := date_in(game.scoreboard.origin.day):
        return day
    soon = (timestamps.today() + timedelta(days=ahead) for ahead in range(2))
    return next((day for day in soon if deal_key(_opening(day).hands) == deal_key(game.record.opening.hands)), None)


def would_be_spoilt(players: Players, day: date) -> bool:
    """Whether seeing that day's cards would cost the current person a try that they could still finish."""
    played = players.current.days.get(day.isoformat())
    if played:
        return not (played.finished or played.xrayed)
    return day >= timestamps.today() and not players.journal.seen_days.get(day.isoformat())


def note_as_seen(players: Players, day: date) -> None:
    """The current person has been shown that day's cards in a record, so it cannot count for them."""
    key = day.isoformat()
    if day != timestamps.today():
        players.journal.seen_days[key] = True
    if day == timestamps.today() or key in players.current.days:
        played = players.current.days.setdefault(key, Day())
        played.xrayed |= not played.finished
    players.save()


def unfinished_tries(history: History, person: str) -> dict[date, Path]:
    saves = reversed(counted_saves(history, person))
    return {day: save for origin, save in saves if (day := date_in(origin.day))}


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
    """Days in a row played to the end, won or lost. It is never stored, so a wrong clock cannot break it for good."""
    counted = (text for text, each in days.items() if each.finished and not each.xrayed)
    played = sorted(day for text in counted if (day := date_in(text)) and day <= today)
    runs: list[list[date]] = []
    for day in played:
        if not runs or day - runs[-1][-1] > timedelta(days=1):
            runs.append([])
        runs[-1].append(day)
    alive = [run for run in runs if today - run[-1] <= timedelta(days=1)]
    return Streak(len(alive[0]) if alive else 0, max(map(len, runs), default=0))


def _opening(day: date) -> Position:
    game, rivals = table_for(day)
    seats = 1 + len(rivals)
    dealer = chance.derive(_seed(day), "dealer") % seats
    return games.start(games.GAMES[game](), games.deal(_shuffled(DECK, _seed(day), "deal"), seats, dealer), dealer)


def _seed(day: date) -> int:
    return chance.derive(0, "daily", day.isoformat())


def _shuffled(things: Iterable[T], seed: int, purpose: str) -> list[T]:
    """Sorts by a hash, since Python does not promise that its own shuffle will stay as it is."""
    return sorted(things, key=lambda thing: chance.derive(seed, purpose, str(thing)))
