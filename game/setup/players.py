"""The people who play on this computer.

Stars, looks, statistics, saves and the opponents' memory belong to a person's id, which never changes. A name only
picks a person out: no two have the same one at a time, and it can be changed.
"""

from collections.abc import Sequence
from enum import auto
from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.reasons import Cause, Reason
from game.setup.guest_list import lone_people, people_at, rename_at_every_table, seat_alone, set_look_at_every_table
from game.setup.seating import SeatSetups
from game.storage.files import home
from game.storage.journal import Progress, open_journal
from game.storage.migrations import current_id
from game.storage.settings import SeatSetup, Settings
from game.table.guest_looks import is_look
from game.table.seats import PERSON, Seat, clean_name, default_name, first_id, looks_of, names_of


class BadName(Cause):
    NO_NAME = auto()
    TAKEN = auto()


class ChangedName(NamedTuple):
    """An unknown name, typed at set-up over a known person's. Only they can say whether it is somebody new."""

    seat: int
    person: str
    old: str
    new: str


class Players:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._store = open_journal(home() / "journal.json")
        self.journal = self._store.contents
        self._last_alone = self.journal.current  # kept here, as another running copy may change the journal's
        self._renamed_elsewhere: set[tuple[str, str]] = set()  # ids, with the names that this copy's seats still have
        self._give_the_stored_seats_ids()
        self._adopt_the_stored_looks()

    @property
    def current_id(self) -> str:
        """The person who plays alone. While a changed name is unexplained, it is the person who sat there before."""
        setup = self.lone_setup
        return self._known(setup, _lone_name(setup)) or self._id(setup.person) or self._add(_lone_name(setup))

    @property
    def current(self) -> Progress:
        return self.journal.people[self.current_id]

    @property
    def current_setup(self) -> SeatSetup:
        """The current person's seat, on the Road and in the daily deal."""
        look = self.look_in(self.lone_setup, self.current.name)
        return SeatSetup(PERSON, self.current.name, look, person=self.current_id)

    @property
    def lone_setup(self) -> SeatSetup:
        """The seat of the person who plays alone."""
        if setups := lone_people(self._settings):
            return min(setups, key=lambda setup: setup.person != self._last_alone)
        last = self.journal.people.get(self._last_alone)
        return SeatSetup(PERSON, last.name, person=self._last_alone) if last else SeatSetup(PERSON)

    @property
    def with_progress(self) -> dict[str, Progress]:
        """The current person and everybody who has played, by id."""
        current = self.current_id
        return {person: each for person, each in self.journal.people.items() if each.has_played or person == current}

    def find(self, person: str) -> Progress | None:
        return self.journal.people.get(person)

    def named(self, name: str) -> str:
        """The id of the person with that name, or "" if there is none."""
        return next((person for person, each in self.journal.people.items() if _same(each.name, name)), "")

    def progress_of(self, seat: Seat) -> Progress:
        """The journal's entry for a seat's person, which is added if there is none."""
        return self.journal.people.setdefault(seat.id, Progress(seat.name))

    def id_in(self, setup: SeatSetup, name: str) -> str:
        """The id that a seat would most likely be dealt with. Nobody is added."""
        return self._known(setup, name) or self._id(setup.person) or self._free_id(name)

    def look_of(self, name: str) -> str:
        """The remembered look of the person with that name, or "" if there is none."""
        return self._look(self.named(name))

    def look_in(self, setup: SeatSetup, name: str) -> str:
        """A seat's look, or else its person's. A known name that is typed over another brings its own look."""
        person = self._known(setup, name)
        typed_over = person and clean_name(setup.name) and self._id(setup.person) not in ("", person)
        return setup.character if is_look(setup.character) and not typed_over else self._look(person)

    def with_looks(self, setups: Sequence[SeatSetup]) -> SeatSetups:
        """The seats with the look that each person would be dealt. Nothing is stored."""
        own = _wearing(setups, list(map(self.look_in, setups, names_of(setups))))
        return _wearing(own, looks_of(own))

    def remember_look(self, person_id: str, look: str) -> None:
        """Store a person's look, and put it on their stored seats. An unknown person or look is ignored."""
        if (person := self._id(person_id)) and is_look(look):
            self._set_look(person, look)
            self.save()

    def changed_name(self, setups: Sequence[SeatSetup]) -> ChangedName | None:
        """The first question to ask before these seats can be identified."""
        for index, (setup, name) in enumerate(zip(setups, names_of(setups), strict=True)):
            person = self._id(setup.person)
            if person and clean_name(setup.name) and not self._known(setup, name):
                return ChangedName(index, person, self.journal.people[person].name, name)
        return None

    def identified(self, setups: Sequence[SeatSetup]) -> SeatSetups:
        """The seats with each person's id and look, which is remembered. A name that nobody has is somebody new."""

        def with_id(setup: SeatSetup, name: str) -> SeatSetup:
            person = self._known(setup, name) or self._add(name)
            if (person, name) in self._renamed_elsewhere:
                return replace(setup, person=person, name=self.journal.people[person].name)
            return replace(setup, person=person)

        pairs = zip(self.with_looks(setups), names_of(setups), strict=True)
        found = tuple(with_id(setup, name) if setup.player == PERSON else setup for setup, name in pairs)
        for setup in people_at(found):
            self._set_look(setup.person, setup.character)
        if len(people := people_at(found)) == 1:
            self._make_current(people[0].person)
        self.save()
        return found

    def as_they_are_now(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """The seats of a game, with each person's present name. No person shares a name with an opponent."""
        found = list(seats)
        alone = sum(seat.is_person for seat in seats) == 1
        for index, seat in enumerate(seats):
            if seat.is_person:
                person = self._id(seat.id) or self.named(seat.name) or seat.id
                name = self.journal.people[person].name if person in self.journal.people else seat.name
                others = [*found[:index], *found[index + 1 :]]
                if any(other.name.casefold() == name.casefold() for other in others):
                    name = default_name(1, alone=True) if alone else seat.name
                found[index] = replace(seat, id=person, name=name, portrait=seat.portrait or self._look(person))
        return tuple(found)

    def choose(self, typed: str) -> Reason | None:
        """Make the person of that name current. If there is none, they are somebody new."""
        if not (name := clean_name(typed)):
            return BadName.NO_NAME()
        self._make_current(self.named(name) or self._add(name))
        self.save()
        return None

    def rename(self, person: str, typed: str) -> Reason | None:
        if not (name := clean_name(typed)):
            return BadName.NO_NAME()
        tables = (people_at(table.setups) for table in self._settings.tables.values())
        friends = (setup for setups in tables if len(setups) > 1 for setup in setups if setup.person != person)
        if self.named(name) not in ("", person) or any(_same(setup.name, name) for setup in friends):
            return BadName.TAKEN(name=name)
        if person == self.current_id:
            self._make_current(person)
        self.journal.people[person].name = name
        rename_at_every_table(self._settings, person, name)
        self.save()
        return None

    def reload(self) -> None:
        """Start taking in what another running copy has stored."""
        names = {person: each.name for person, each in self.journal.people.items()}

        def note_renames() -> None:
            people = self.journal.people
            self._renamed_elsewhere |= {
                pair for pair in names.items() if pair[0] in people and people[pair[0]].name != pair[1]
            }

        self._store.reload(then=note_renames)

    def save(self) -> None:
        self._store.save()

    def _make_current(self, person: str) -> None:
        name = self.journal.people[person].name
        lone = self.lone_setup
        look = self._look(person) or (self.look_in(lone, name) if _same(_lone_name(lone), name) else "")
        self._last_alone = person
        self.journal.current = person
        seat_alone(self._settings, person, name)
        self._set_look(person, look)

    def _look(self, person: str) -> str:
        progress = self.find(person)
        return progress.look if progress and is_look(progress.look) else ""

    def _set_look(self, person: str, look: str) -> None:
        self.journal.people[person].look = look
        set_look_at_every_table(self._settings, person, look)

    def _known(self, setup: SeatSetup, name: str) -> str:
        """The id of the person whom a seat names, or "" if they are not in the journal."""
        return self._id(setup.person) if (setup.person, name) in self._renamed_elsewhere else self.named(name)

    def _id(self, stored: str) -> str:
        person = current_id(stored, self.journal)
        return person if person in self.journal.people else ""

    def _add(self, name: str) -> str:
        person = self._free_id(name)
        self.journal.people[person] = Progress(name)
        return person

    def _free_id(self, name: str) -> str:
        """An unused id for a name, the same in every running copy. A later holder of the name gets a suffix."""
        ids = chain([first_id(name)], (f"{first_id(name)}:N{number}" for number in count(2)))
        return next(each for each in ids if each not in self.journal.people and each not in self.journal.former_ids)

    def _give_the_stored_seats_ids(self) -> None:
        """Give each named person's seat an id, so that a name typed over it can be recognised as a rename."""
        settings = self._settings
        known = len(self.journal.people)
        for game, table in settings.tables.items():
            if len(people_at(table.setups)) > 1:
                settings.tables[game] = replace(table, setups=self._with_ids(table.setups))
        settings.absent = self._with_ids(settings.absent)
        if len(self.journal.people) > known:
            self.save()  # before the settings can be, or they would hold ids that are nobody's
        lone = self.lone_setup
        person = self.named(_lone_name(lone)) or self._id(self._last_alone)
        if person and not lone.person and self.journal.people[person].has_played:
            seat_alone(settings, person, _lone_name(lone))

    def _adopt_the_stored_looks(self) -> None:
        """A person with no look in the journal takes the one on their stored seat."""
        tables = self._settings.tables.values()
        for setup in [*(each for table in tables for each in people_at(table.setups)), *self._settings.absent]:
            if (person := self._id(setup.person)) and is_look(setup.character) and not self._look(person):
                self._set_look(person, setup.character)

    def _with_ids(self, setups: SeatSetups) -> SeatSetups:
        def with_id(setup: SeatSetup) -> SeatSetup:
            if setup.player != PERSON or self._id(setup.person) or not (name := clean_name(setup.name)):
                return setup
            person = self.named(name) or self._add(name)
            taken = any(other.person == person for other in setups if other is not setup)
            return setup if taken else replace(setup, person=person)

        return tuple(map(with_id, setups))


def _wearing(setups: Sequence[SeatSetup], looks: Sequence[str]) -> SeatSetups:
    """The seats with these looks. Opponents stay as they are."""
    pairs = zip(setups, looks, strict=True)
    return tuple(replace(setup, character=look) if setup.player == PERSON else setup for setup, look in pairs)


def _lone_name(setup: SeatSetup) -> str:
    return names_of([setup])[0]


def _same(name: str, other: str) -> bool:
    return clean_name(name).casefold() == clean_name(other).casefold()
