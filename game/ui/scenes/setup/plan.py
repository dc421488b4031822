"""The tables as they are being set, one for each game."""

from msgspec.structs import replace

from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.storage.settings import Key, LastTable, Place, Settings
from game.table import places as seating
from game.table.arranging import last_table, rules_of
from game.table.outline import outline_of
from game.table.places import FRIEND, NoRoom, Places
from game.table.seats import PERSON, names_of
from game.ui.keys import Keymap, give_buzzers
from game.ui.scenes.unavailable import Unavailable


class SeatingPlan:
    def __init__(self, settings: Settings, keymap: Keymap) -> None:
        self.game = "psycho"
        self.chosen: int | None = None  # the chair that the bench will fill
        self.buzzing: int | None = None  # whose buzzer is being changed
        self._tables, self._keymap = {game: last_table(settings, game) for game in GAMES}, keymap

    @property
    def table(self) -> LastTable:
        return self._tables[self.game]

    @property
    def places(self) -> Places:
        return self.table.places

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.table)

    @property
    def people(self) -> list[int]:
        return [index for index, place in enumerate(self.places) if place.player == PERSON]

    @property
    def has_room(self) -> bool:
        return len(self.places) + 1 in outline_of(self.rules).seat_counts

    def name(self, chair: int) -> str:
        return names_of(self.places)[chair]

    def buzzers(self) -> dict[int, Key]:
        return give_buzzers({index: self.places[index].buzzer for index in self.people}, self._keymap)

    def chair_for(self, newcomer: Place) -> int | Reason:
        return seating.chair_for(self.places, newcomer) if self.chosen is None else self.chosen

    def why_keep_every_chair(self) -> Reason | None:
        fewest = outline_of(self.rules).seat_counts.start
        return NoRoom.TOO_FEW(count=fewest) if len(self.places) <= fewest else None

    def choose_game(self, game: str) -> None:
        self.game, self.chosen = game, None

    def pull_up(self) -> None:
        self._change(places=(*self.places, seating.anyone(self.places)))

    def seat(self, newcomer: Place, chair: int) -> None:
        if not (newcomer == FRIEND and chair in self.people):  # who would only lose their name
            self._change(places=seating.seated(self.places, newcomer, chair))
        self.chosen = None

    def dismiss(self, chair: int) -> None:
        self._change(places=seating.without_chair(self.places, chair))
        self.chosen = None

    def set_place(self, chair: int, field: str, value: object) -> None:
        self._change(places=seating.with_place(self.places, chair, replace(self.places[chair], **{field: value})))

    def set_option(self, option: str, on: bool) -> None:
        self._change(options={**self.table.options, option: on})

    def set_custom(self, custom: str, value: object) -> None:
        self._change(customs=replace(self.table.customs, **{custom: value}))

    def await_buzzer(self, chair: int | None) -> None:
        self.buzzing = chair

    def set_buzzer(self, chair: int, key: Key) -> Reason | None:
        buzzers, self.buzzing = self.buzzers(), None
        owner = next((seat for seat, other in buzzers.items() if other.scancode == key.scancode), chair)
        if self._keymap.command(key):
            return Unavailable.KEY_IN_USE(key=key.label)
        if owner != chair:
            return Unavailable.BUZZER_TAKEN(key=key.label, name=self.name(owner))
        for seat, buzzer in (buzzers | {chair: key}).items():
            self.set_place(seat, "buzzer", buzzer)
        return None

    def _change(self, **changes: object) -> None:
        self._tables[self.game] = replace(self.table, **changes)
