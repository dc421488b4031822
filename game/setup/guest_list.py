"""Keeps the same people at every game's table, and remembers the look and buzzer of whoever leaves."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.ai.characters import NAMES
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.games import GAMES
from game.engine.views import Onlooker
from game.setup.new_game import last_table
from game.setup.seating import SeatSetups
from game.storage.settings import SeatSetup, Settings, TableSetup
from game.table.live_game import LiveGame
from game.table.seats import PERSON, Seat, clean_name, is_no_name

MOST_ABSENT = 24


def people_at(setups: Iterable[SeatSetup]) -> list[SeatSetup]:
    return [setup for setup in setups if setup.player == PERSON]


def set_table(settings: Settings, game: str, table: TableSetup) -> None:
    """Store a game's table. Friends get the same seats in every game, and a lone player keeps each game's rivals.

    Last one standing is not stored, so that the menu's tiles always deal an ordinary game.
    """
    before = last_table(settings, game)
    if table.night.last_standing:
        table = replace(
            table, cards=before.cards, night=replace(table.night, last_standing=False, match=before.night.match)
        )
    people = people_at(table.setups)
    were = people_at(before.setups)
    leavers = were if len(people) < len(were) else []
    for other in GAMES.keys() - {game}:
        theirs = last_table(settings, other)
        seated = people_at(theirs.setups)
        if len(people) > 1 or len(were) > 1:
            if table.setups != before.setups or seated != people:
                leavers = [*leavers, *(setup for setup in seated if setup not in were)]
                spare = [SeatSetup("easy")] * (GAMES[other].fewest_seats - len(table.setups))
                theirs = replace(theirs, setups=(*table.setups, *spare))
            settings.tables[other] = replace(theirs, night=table.night)
        elif len(people) == len(seated) == 1 and people != were:
            settings.tables[other] = replace(theirs, setups=_with_person(theirs.setups, people[0]))
    settings.tables[game] = table
    named = {_name(setup): setup for setup in reversed([*leavers, *settings.absent]) if _name(setup)}
    absent = [setup for name, setup in reversed(named.items()) if name not in map(_name, people)]
    settings.absent = tuple(absent[:MOST_ABSENT])


def lone_people(settings: Settings) -> list[SeatSetup]:
    """Whoever sits alone against the computer, at each table that has been set so."""
    return [people[0] for table in settings.tables.values() if len(people := people_at(table.setups)) == 1]


def seat_alone(settings: Settings, person: str, name: str) -> None:
    """Put a person at every table that is set for one."""
    for game in GAMES:
        table = last_table(settings, game)
        if len(people := people_at(table.setups)) == 1:
            settings.tables[game] = _with_name(table, people[0], person, name)


def rename_at_every_table(settings: Settings, person: str, name: str) -> None:
    for game, table in settings.tables.items():
        for setup in people_at(table.setups):
            if setup.person == person:
                settings.tables[game] = _with_name(table, setup, person, name)
    settings.absent = tuple(replace(each, name=name) if each.person == person else each for each in settings.absent)


def set_look_at_every_table(settings: Settings, person: str, look: str) -> None:
    def changed(setups: SeatSetups) -> SeatSetups:
        return tuple(
            replace(each, character=look) if each.player == PERSON and each.person == person else each
            for each in setups
        )

    for game, table in settings.tables.items():
        settings.tables[game] = replace(table, setups=changed(table.setups))
    settings.absent = changed(settings.absent)


def _with_name(table: TableSetup, target: SeatSetup, person: str, name: str) -> TableSetup:
    """The table with that person in the `target` seat. An opponent of the same name is left to chance instead."""

    def changed(setup: SeatSetup) -> SeatSetup:
        if setup is target:
            return replace(setup, person=person, name="" if is_no_name(name) else name)
        return replace(setup, character="") if _is_namesake(setup, name) else setup

    return replace(table, setups=tuple(map(changed, table.setups)))


def _is_namesake(rival: SeatSetup, name: str) -> bool:
    return rival.player != PERSON and rival.character in NAMES and NAMES[rival.character].casefold() == name.casefold()


def without_clashes(friend: SeatSetup, setups: SeatSetups) -> SeatSetup:
    """The friend, without a buzzer that somebody in `setups` has."""
    return replace(friend, buzzer=None) if any(setup.buzzer == friend.buzzer for setup in setups) else friend


def table_of(live_game: LiveGame) -> tuple[str, TableSetup]:
    """The game's name, and the set-up for the same table again."""
    rules = live_game.view(Onlooker.PUBLIC).rules
    night = live_game.scoreboard.night
    if (knockout := live_game.scoreboard.knockout).deal:
        return knockout.game, TableSetup(setups_of(knockout.entrants), knockout.options, night, None, knockout.twists)
    twists = [twist.id for twist in rules.twists if twist.holder is None and not night.draw_twist]
    return rules.name, TableSetup(setups_of(live_game.seats), dict(rules.options), night, live_game.cards, twists)


def setups_of(seats: Sequence[Seat]) -> SeatSetups:
    """The set-up for the same table again. An opponent who was left to chance stays the same character."""
    return tuple(
        SeatSetup(PERSON, seat.name, seat.portrait, seat.buzzer, seat.id) if seat.is_person else _rival(seat)
        for seat in seats
    )


def _rival(seat: Seat) -> SeatSetup:
    level = level_of(seat.player)
    return SeatSetup(level if level in LEVELS else "normal", character=seat.id if seat.id in NAMES else "")


def _with_person(setups: SeatSetups, person: SeatSetup) -> SeatSetups:
    rivals = [setup for setup in setups if setup.player != PERSON]
    if any(_is_namesake(rival, clean_name(person.name)) for rival in rivals):
        return setups
    return tuple(without_clashes(person, tuple(rivals)) if setup.player == PERSON else setup for setup in setups)


def _name(setup: SeatSetup) -> str:
    return clean_name(setup.name).casefold()
