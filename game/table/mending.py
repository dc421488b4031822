"""Settings can be edited by hand. This puts right the ones that only a table can judge."""

from pathlib import Path

from msgspec.structs import replace

from game.ai.cast import NAMES
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.storage import stamps
from game.storage.errors import Kept
from game.storage.kept_file import KeptFile
from game.storage.settings import Place, Settings
from game.table.guest_list import MOST_ABSENT
from game.table.seats import PERSON, clean_name, names_of, why_not_these

_CHARACTERS = {spelling.casefold(): key for key, name in NAMES.items() for spelling in (key, name)} | {"": ""}


def open_settings(path: Path) -> KeptFile[Settings]:
    return KeptFile(path, Settings, Kept.SETTINGS(), mend_settings)


def mend_settings(settings: Settings) -> list[str]:
    """Gives the names of the values that had to be given up. One whose meaning is plain is mended in silence."""
    lost: list[str] = []
    for game in GAMES:
        if table := settings.tables.get(game):
            where = f"tables.{game}.places"
            places = [_mend_place(place, f"{where}[{index}]", lost) for index, place in enumerate(table.places)]
            fitted = _fit(places, GAMES[game].fewest_seats)
            if fitted != places:
                lost.append(where)
            settings.tables[game] = replace(table, places=tuple(fitted))
    absent = [_mend_place(place, f"absent[{index}]", lost) for index, place in enumerate(settings.absent)]
    settings.absent = tuple(replace(place, player=PERSON) for place in absent[:MOST_ABSENT] if clean_name(place.name))
    settings.evening_ended = min(settings.evening_ended, stamps.now())
    for person, until in settings.forgotten_until.items():
        # Format 1 kept a file's name here. One that sorts after every time would have all later games forgotten too.
        settings.forgotten_until[person] = min(until, stamps.now())
    return lost


def _mend_place(place: Place, where: str, lost: list[str]) -> Place:
    player, name = place.player.strip().lower(), clean_name(place.name)
    character = _CHARACTERS.get(place.character.strip().casefold())
    if player not in (PERSON, *LEVELS):
        player = PERSON if name or place.buzzer else "easy"
        lost.append(f"{where}.player")
    if character is None:
        lost.append(f"{where}.character")
    if "".join(place.name.split()).isprintable():
        name = place.name  # as it was typed at set-up
    else:
        lost.append(f"{where}.name")
    return Place(player, name, character or "", place.buzzer)


def _fit(places: list[Place], fewest: int) -> list[Place]:
    """The nearest table that can be dealt."""
    places = [*places[:MOST_SEATS], *[Place("easy")] * (fewest - len(places))]
    if not any(place.player == PERSON for place in places):
        places[0] = replace(places[0], player=PERSON)
    for index in reversed(range(len(places))):
        names = [name.casefold() for name in names_of(places)]
        if names[index] and names.count(names[index]) > 1:
            places[index] = replace(places[index], name="", character="")
        if places[index].character in (place.character for place in places[:index]):
            places[index] = replace(places[index], character="")
    return [replace(place, name="") for place in places] if why_not_these(places) else places
