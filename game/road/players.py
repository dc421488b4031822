"""Whose stars, notebook and streak are whose. A person goes by their name, and takes them along to a new one."""

from enum import auto
from pathlib import Path

from msgspec import Struct
from msgspec.structs import fields

from game.engine.reasons import Cause, Reason
from game.history.saved_games import counted_saves
from game.setup.guest_list import lone_people, name_the_lone_person
from game.storage.file_errors import StoreName
from game.storage.files import home
from game.storage.journal import Journal, Progress
from game.storage.json_store import JsonStore
from game.storage.settings import SeatSetup, Settings
from game.table.scoreboard import Origin
from game.table.seats import PERSON, clean_name, default_name, is_nameless, person_id

_NAMELESS = default_name(1, alone=True)


class BadName(Cause):
    NO_NAME = auto()
    TAKEN = auto()


class Players:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._file = JsonStore(home() / "journal.json", Journal, StoreName.JOURNAL(), lambda journal: [])

    @property
    def everybody(self) -> list[Progress]:
        return [each for each in self._journal.people.values() if each.introduced and each.name]

    @property
    def current(self) -> Progress:
        """Whoever plays alone. Until it is settled who a new name is, it is the last one."""
        return self.of(self._journal.current if self.stranger else person_id(self._name_in_the_chair()))

    @property
    def setup(self) -> SeatSetup:
        name = self.current.name
        faces = (setup.character for setup in lone_people(self._settings))
        return SeatSetup(PERSON, name, next(faces, ""))

    @property
    def stranger(self) -> str:
        """A name that has been typed at set-up, which may be somebody new or only a new name."""
        journal = self._journal
        name = self._name_in_the_chair()
        named = self.find(person_id(name))
        last = journal.people.get(journal.current)
        has_a_past = last is not None and bool(last.stops or last.met or last.days)
        return name if has_a_past and named is not last and not (named and named.introduced) else ""

    def unfinished(self) -> list[tuple[Origin, Path]]:
        """The current person's saves that count, the newest first."""
        current = self.current
        return [(origin, save) for origin, person, save in counted_saves() if self.find(person) is current]

    def find(self, person: str) -> Progress | None:
        return self._journal.people.get(self._journal.renamed.get(person, person))

    def of(self, person: str, name: str = "") -> Progress:
        """A first meeting begins their pages."""
        if (found := self.find(person)) is None:
            self._journal.renamed.pop(person, None)
            found = self._journal.people[person] = Progress()
        found.name = clean_name(found.name) or name or self._name_in_the_chair()
        return found

    def settle(self) -> None:
        """Take whoever is in the chair for who they seem to be, unless that has to be asked."""
        if not self.stranger:
            current = self.current
            current.introduced = True
            self._journal.current = next(key for key, each in self._journal.people.items() if each is current)

    def choose(self, typed: str) -> Reason | None:
        """Somebody who has been here, or somebody new."""
        if not (name := clean_name(typed)):
            return BadName.NO_NAME()
        self._journal.renamed.pop(person_id(name), None)
        self.of(person_id(name), name).introduced = True
        self._seat(name)
        return None

    def rename(self, typed: str) -> Reason | None:
        """The current person. What was noted under the new name meanwhile is added to theirs."""
        if not (name := clean_name(typed)):
            return BadName.NO_NAME()
        journal = self._journal
        own = self.current
        new = person_id(name)
        old = next(key for key, each in journal.people.items() if each is own)
        namesake = journal.people.get(new)
        if namesake and namesake is not own:
            if namesake.introduced:
                return BadName.TAKEN(name=name)
            _add(own, namesake)
        own.name = name
        own.introduced = True
        journal.people[new] = journal.people.pop(old)
        if voice := self._settings.voices.pop(old, None):
            self._settings.voices[new] = voice
        moved = {before: new if now == old else now for before, now in {**journal.renamed, old: old}.items()}
        journal.renamed = {before: now for before, now in moved.items() if before != new}
        self._seat(name)
        return None

    def catch_up(self) -> None:
        """With another running copy. Whatever was taken from here before is out of date."""
        self._file.catch_up()

    def save(self) -> None:
        self._file.save()

    @property
    def _journal(self) -> Journal:
        return self._file.contents

    def _seat(self, name: str) -> None:
        self._journal.current = person_id(name)
        name_the_lone_person(self._settings, "" if is_nameless(person_id(name)) else name)
        self.save()

    def _name_in_the_chair(self) -> str:
        names = [clean_name(setup.name) or _NAMELESS for setup in lone_people(self._settings)]
        last = self._journal.people.get(self._journal.current)
        if last and clean_name(last.name) and (not names or self._journal.current in map(person_id, names)):
            return clean_name(last.name)
        return names[0] if names else _NAMELESS


def _add(own: Struct, other: Struct) -> None:
    """Counts are summed, and of anything else what `own` has is kept."""
    for field in fields(own):
        mine = getattr(own, field.name)
        theirs = getattr(other, field.name)
        if isinstance(mine, dict):
            for key, value in theirs.items():
                if key in mine and isinstance(value, Struct):
                    _add(mine[key], value)
                mine.setdefault(key, value)
        else:
            setattr(own, field.name, mine + theirs if type(mine) is int else mine or theirs)
