"""The tables as they are being set. Every change that leaves one fit to deal is stored at once."""

from msgspec.structs import replace

from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.storage.settings import Key, LastTable, Place, Settings
from game.table import places as seating
from game.table.arranging import last_table, rules_of
from game.table.guest_list import as_they_return, set_table
from game.table.outline import outline_of
from game.table.places import FRIEND, NoRoom, Places
from game.table.seats import PERSON, names_of, why_not_these
from game.ui.app import App
from game.ui.keys import give_buzzers
from game.ui.scenes.unavailable import Unavailable


class SeatingPlan:
    def __init__(self, app: App, in_play: tuple[str, LastTable] | None = None) -> None:
        """`in_play` is the game and the table to start from."""
        self.game, self.side = "psycho", "rules"  # of the card of house rules
        self.chosen: int | None = None  # the chair that the bench will fill
        self.buzzing: int | None = None  # whose buzzer is being changed
        self._app, self._keymap = app, app.keymap
        self._draft = Settings(tables=dict(app.settings.tables), absent=app.settings.absent)
        if in_play:
            self.game = in_play[0]
            set_table(self._draft, *in_play)

    @property
    def table(self) -> LastTable:
        return last_table(self._draft, self.game)

    @property
    def absent(self) -> Places:
        return self._draft.absent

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
        return (
            seating.chair_for(self.places, FRIEND if newcomer.player == PERSON else newcomer)
            if self.chosen is None
            else self.chosen
        )

    def why_keep_every_chair(self) -> Reason | None:
        fewest = outline_of(self.rules).seat_counts.start
        return NoRoom.TOO_FEW(count=fewest) if len(self.places) <= fewest else None

    def choose_game(self, game: str) -> None:
        self.game, self.chosen = game, None

    def pull_up(self) -> None:
        self._change(places=(*self.places, seating.anyone(self.places)))

    def seat(self, newcomer: Place, chair: int) -> None:
        if newcomer.player == PERSON and newcomer != FRIEND:
            if chair in self.people:  # who goes on the list of the absent
                self._change(places=seating.with_place(self.places, chair, seating.anyone(self.places)))
            self._change(places=seating.with_place(self.places, chair, as_they_return(newcomer, self.places)))
        elif not (newcomer == FRIEND and chair in self.people):  # who would only lose their name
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

    def set_cards(self, cards: int) -> None:
        self._change(cards=cards or None)

    def turn_to(self, side: str) -> None:
        self.side = side

    def forget(self, friend: Place) -> None:
        self._draft.absent = tuple(each for each in self.absent if each != friend)
        self._store()

    def await_buzzer(self, chair: int | None) -> None:
        self.buzzing = chair

    def set_buzzer(self, chair: int, key: Key) -> Reason | None:
        buzzers, self.buzzing = self.buzzers(), None
        owner = next((seat for seat, other in buzzers.items() if other.scancode == key.scancode), chair)
        if self._keymap.command(key):
            return Unavailable.KEY_IN_USE(key=key.label)
        if owner != chair:
            return Unavailable.BUZZER_TAKEN(key=key.label, name=self.name(owner))
        self._change(places=_with_buzzers(self.places, buzzers | {chair: key}))
        return None

    def _change(self, **changes: object) -> None:
        table = replace(self.table, **changes)
        wanted = {index: place.buzzer for index, place in enumerate(table.places) if place.player == PERSON}
        if len(wanted) > 1:  # or each would get another's when somebody left
            table = replace(table, places=_with_buzzers(table.places, give_buzzers(wanted, self._keymap)))
        set_table(self._draft, self.game, table)
        self._store()

    def _store(self) -> None:
        if not any(why_not_these(table.places) for table in self._draft.tables.values()):
            self._app.settings.tables, self._app.settings.absent = dict(self._draft.tables), self.absent
            self._app.save_settings()


def _with_buzzers(places: Places, buzzers: dict[int, Key]) -> Places:
    return tuple(replace(place, buzzer=buzzers.get(index)) for index, place in enumerate(places))
