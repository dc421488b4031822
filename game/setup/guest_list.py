"""One roster for every game. Whoever gives up their chair is kept on it, with their face and their buzzer."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.ai.characters import NAMES
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.games import GAMES
from game.setup.new_game import last_table
from game.setup.seating import SeatSetups
from game.storage.settings import SeatSetup, Settings, TableSetup
from game.table.seats import PERSON, Seat, clean_name

MOST_ABSENT = 24


def people_at(setups: Iterable[SeatSetup]) -> list[SeatSetup]:
    return [setup for setup in setups if setup.player == PERSON]


def set_table(settings: Settings, game: str, table: TableSetup) -> None:
    """Friends keep their chairs and their customs in every game. Somebody alone keeps other rivals for each."""
    before = last_table(settings, game)
    people = people_at(table.setups)
    were = people_at(before.setups)
    leavers = were if len(people) < len(were) else []
    for other in GAMES.keys() - {game}:
        theirs = last_table(settings, other)
        live_game = people_at(theirs.setups)
        if len(people) > 1 or len(were) > 1:
            if table.setups != before.setups or live_game != people:
                leavers = [*leavers, *(setup for setup in live_game if setup not in were)]
                spare = [SeatSetup("easy")] * (GAMES[other].fewest_seats - len(table.setups))
                theirs = replace(theirs, setups=(*table.setups, *spare))
            settings.tables[other] = replace(theirs, night=table.night)
        elif len(people) == len(live_game) == 1 and people != were:
            settings.tables[other] = replace(theirs, setups=_with_person(theirs.setups, people[0]))
    settings.tables[game] = table
    named = {_name(setup): setup for setup in reversed([*leavers, *settings.absent]) if _name(setup)}
    absent = [setup for name, setup in reversed(named.items()) if name not in map(_name, people)]
    settings.absent = tuple(absent[:MOST_ABSENT])


def lone_people(settings: Settings) -> list[SeatSetup]:
    """Whoever sits alone against the computer, at each table that has been set so."""
    return [people[0] for table in settings.tables.values() if len(people := people_at(table.setups)) == 1]


def name_the_lone_person(settings: Settings, name: str) -> None:
    for game in GAMES:
        table = last_table(settings, game)
        if len(people := people_at(table.setups)) == 1:
            settings.tables[game] = replace(table, setups=_with_person(table.setups, replace(people[0], name=name)))


def as_they_return(friend: SeatSetup, setups: SeatSetups) -> SeatSetup:
    """Without what somebody else has taken meanwhile."""
    face = "" if any(setup.character == friend.character for setup in setups) else friend.character
    buzzer = None if any(setup.buzzer == friend.buzzer for setup in setups) else friend.buzzer
    return replace(friend, character=face, buzzer=buzzer)


def setups_of(seats: Sequence[Seat]) -> SeatSetups:
    """To set the same table again. Whoever was left to chance is now somebody, and has a score to keep."""
    return tuple(
        SeatSetup(PERSON, seat.name, seat.portrait, seat.buzzer) if seat.is_person else _rival(seat) for seat in seats
    )


def with_faces(setups: SeatSetups, seats: Sequence[Seat]) -> SeatSetups:
    """Friends keep the faces that they were dealt."""
    pairs = zip(setups, seats, strict=True)
    return tuple(replace(setup, character=seat.portrait) if seat.is_person else setup for setup, seat in pairs)


def _rival(seat: Seat) -> SeatSetup:
    level = level_of(seat.player)
    return SeatSetup(level if level in LEVELS else "normal", character=seat.id if seat.id in NAMES else "")


def _with_person(setups: SeatSetups, person: SeatSetup) -> SeatSetups:
    rivals = [setup for setup in setups if setup.player != PERSON]
    if any(NAMES.get(rival.character, "").casefold() == _name(person) != "" for rival in rivals):
        return setups
    return tuple(as_they_return(person, tuple(rivals)) if setup.player == PERSON else setup for setup in setups)


def _name(setup: SeatSetup) -> str:
    return clean_name(setup.name).casefold()
