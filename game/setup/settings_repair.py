"""Settings can be edited by hand. This corrects the values that have the right type but make no sense."""

from pathlib import Path

from msgspec.structs import replace

from game.ai.characters import NAMES
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.plain_text import one_line
from game.setup.guest_list import MOST_ABSENT
from game.storage import timestamps
from game.storage.file_errors import StoreName
from game.storage.json_store import JsonStore
from game.storage.migrations import current_look, upgrade_folder
from game.storage.settings import SeatSetup, Settings
from game.table.guest_looks import is_look
from game.table.seats import PERSON, clean_name, names_of, seating_fault

_CHARACTERS = {spelling.casefold(): key for key, name in NAMES.items() for spelling in (key, name)} | {"": ""}


def open_settings(path: Path) -> JsonStore[Settings]:
    return JsonStore(path, Settings, StoreName.SETTINGS(), migrate=upgrade_folder, repair=repair_settings)


def repair_settings(settings: Settings) -> list[str]:
    """Correct the settings, and return the names of the values that were reset. A clear misspelling is not named."""
    lost: list[str] = []
    for game in GAMES:
        if table := settings.tables.get(game):
            where = f"tables.{game}.places"
            setups = [_repair_seat(setup, f"{where}[{index}]", lost) for index, setup in enumerate(table.setups)]
            fitted = _fit(setups, GAMES[game].fewest_seats)
            if fitted != setups:
                lost.append(where)
            settings.tables[game] = replace(table, setups=tuple(fitted))
    friends = [replace(setup, player=PERSON) if setup.player in LEVELS else setup for setup in settings.absent]
    absent = [_repair_seat(setup, f"absent[{index}]", lost) for index, setup in enumerate(friends)]
    settings.absent = tuple(replace(setup, player=PERSON) for setup in absent[:MOST_ABSENT] if clean_name(setup.name))
    settings.evening_ended = _repair_mark(settings.evening_ended)
    settings.forgotten_until = {person: _repair_mark(mark) for person, mark in settings.forgotten_until.items()}
    return lost


def _repair_mark(mark: str) -> str:
    """A timestamp as it is, or other text limited to the present, since a later one would hide all new games."""
    return mark if timestamps.is_stamp(mark) else timestamps.stamp_in(mark) or min(mark, timestamps.now())


def _repair_seat(setup: SeatSetup, where: str, lost: list[str]) -> SeatSetup:
    player = setup.player.strip().lower()
    name = clean_name(setup.name)
    if player not in (PERSON, *LEVELS):
        player = PERSON if name or setup.buzzer else "easy"
        lost.append(f"{where}.player")
    character = _repair_character(setup.character.strip().casefold(), player)
    if character is None:
        lost.append(f"{where}.character")
    if one_line(setup.name) == " ".join(setup.name.split()):
        name = setup.name  # as it was typed at set-up
    else:
        lost.append(f"{where}.name")
    return SeatSetup(player, name, character or "", setup.buzzer, setup.person)


def _repair_character(stored: str, player: str) -> str | None:
    """A person's look or an opponent's character. None means that the value is neither."""
    if player != PERSON:
        return _CHARACTERS.get(stored)
    look = current_look(_CHARACTERS.get(stored, stored))
    return look if not look or is_look(look) else None


def _fit(setups: list[SeatSetup], fewest: int) -> list[SeatSetup]:
    """The most similar table that can be dealt."""
    setups = [*setups[:MOST_SEATS], *[SeatSetup("easy")] * (fewest - len(setups))]
    if not any(setup.player == PERSON for setup in setups):
        setups[0] = replace(setups[0], player=PERSON, character="")
    for index in reversed(range(len(setups))):
        names = [name.casefold() for name in names_of(setups)]
        if names[index] and names.count(names[index]) > 1:
            setups[index] = replace(setups[index], name="", character="", person="")
        character = setups[index].character
        if character in NAMES and character in (setup.character for setup in setups[:index]):
            setups[index] = replace(setups[index], character="")
    return [replace(setup, name="", person="") for setup in setups] if seating_fault(setups) else setups
