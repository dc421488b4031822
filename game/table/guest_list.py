"""One roster for every game. Whoever gives up their chair is kept on it, with their face and their buzzer."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.ai.cast import NAMES
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.games import GAMES
from game.storage.settings import LastTable, Place, Settings
from game.table.arranging import last_table
from game.table.places import Places
from game.table.seats import PERSON, Seat, clean_name

MOST_ABSENT = 24


def people_at(places: Iterable[Place]) -> list[Place]:
    return [place for place in places if place.player == PERSON]


def set_table(settings: Settings, game: str, table: LastTable) -> None:
    """Friends keep their chairs and their customs in every game. Somebody alone keeps other rivals for each."""
    before, people = last_table(settings, game), people_at(table.places)
    were = people_at(before.places)
    leavers = were if len(people) < len(were) else []
    for other in GAMES.keys() - {game}:
        theirs = last_table(settings, other)
        sitting = people_at(theirs.places)
        if len(people) > 1 or len(were) > 1:
            if table.places != before.places or sitting != people:
                leavers = [*leavers, *(place for place in sitting if place not in were)]
                spare = [Place("easy")] * (GAMES[other].fewest_seats - len(table.places))
                theirs = replace(theirs, places=(*table.places, *spare))
            settings.tables[other] = replace(theirs, customs=table.customs)
        elif len(people) == len(sitting) == 1 and people != were:
            settings.tables[other] = replace(theirs, places=_with_person(theirs.places, people[0]))
    settings.tables[game] = table
    named = {_name(place): place for place in reversed([*leavers, *settings.absent]) if _name(place)}
    absent = [place for name, place in reversed(named.items()) if name not in map(_name, people)]
    settings.absent = tuple(absent[:MOST_ABSENT])


def lone_people(settings: Settings) -> list[Place]:
    """Whoever sits alone against the computer, at each table that has been set so."""
    return [people[0] for table in settings.tables.values() if len(people := people_at(table.places)) == 1]


def name_the_lone_person(settings: Settings, name: str) -> None:
    for game in GAMES:
        table = last_table(settings, game)
        if len(people := people_at(table.places)) == 1:
            settings.tables[game] = replace(table, places=_with_person(table.places, replace(people[0], name=name)))


def as_they_return(friend: Place, places: Places) -> Place:
    """Without what somebody else has taken meanwhile."""
    face = "" if any(place.character == friend.character for place in places) else friend.character
    buzzer = None if any(place.buzzer == friend.buzzer for place in places) else friend.buzzer
    return replace(friend, character=face, buzzer=buzzer)


def places_of(seats: Sequence[Seat]) -> Places:
    """To set the same table again. Whoever was left to chance is now somebody, and has a score to keep."""
    return tuple(
        Place(PERSON, seat.name, seat.portrait, seat.buzzer) if seat.is_person else _rival(seat) for seat in seats
    )


def with_faces(places: Places, seats: Sequence[Seat]) -> Places:
    """Friends keep the faces that they were dealt."""
    pairs = zip(places, seats, strict=True)
    return tuple(replace(place, character=seat.portrait) if seat.is_person else place for place, seat in pairs)


def _rival(seat: Seat) -> Place:
    level = level_of(seat.player)
    return Place(level if level in LEVELS else "normal", character=seat.id if seat.id in NAMES else "")


def _with_person(places: Places, person: Place) -> Places:
    rivals = [place for place in places if place.player != PERSON]
    if any(NAMES.get(rival.character, "").casefold() == _name(person) != "" for rival in rivals):
        return places
    return tuple(as_they_return(person, tuple(rivals)) if place.player == PERSON else place for place in places)


def _name(place: Place) -> str:
    return clean_name(place.name).casefold()
