"""The tables as they are being set. Every change that leaves one fit to deal is stored at once."""

from msgspec.structs import replace

from game.engine.reasons import Reason
from game.engine.rules import Rules
from game.setup import seating
from game.setup.guest_list import set_look_at_every_table, set_table, without_clashes
from game.setup.new_game import last_table, rules_of
from game.setup.seating import FRIEND, NoRoom, SeatSetups
from game.storage.settings import Key, SeatSetup, Settings, TableSetup
from game.table.game_features import features_of
from game.table.seats import PERSON, names_of, seating_fault
from game.ui.app.application import App
from game.ui.input.keymap import give_buzzers
from game.ui.text.menu_refusals import MenuRefusal

_OPPOSITE_TWISTS = {"loser_leads", "winner_leads"}  # only one of them can hold


class SeatingPlan:
    def __init__(self, app: App, in_play: tuple[str, TableSetup] | None = None) -> None:
        """`in_play` is the game and the table to start from."""
        self.game = "psycho"
        self.side = "rules"  # the side of the card of house rules that is shown
        self.chosen: int | None = None  # the chair that the bench will fill
        self.buzzing: int | None = None  # whose buzzer is being changed
        self.last_standing = bool(in_play and in_play[1].night.last_standing)
        self._app = app
        self._keymap = app.keymap
        self._draft = Settings(tables=dict(app.settings.tables), absent=app.settings.absent)
        if in_play:
            self.game = in_play[0]
            set_table(self._draft, *in_play)

    @property
    def table(self) -> TableSetup:
        table = last_table(self._draft, self.game)
        return replace(table, night=replace(table.night, last_standing=self.last_standing))

    @property
    def absent(self) -> SeatSetups:
        return self._draft.absent

    @property
    def setups(self) -> SeatSetups:
        return self.table.setups

    @property
    def as_dealt(self) -> SeatSetups:
        """The seats with each person's remembered or default look filled in."""
        return self._app.players.with_looks(self.setups)

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.table)

    @property
    def people(self) -> list[int]:
        return [index for index, setup in enumerate(self.setups) if setup.player == PERSON]

    @property
    def has_room(self) -> bool:
        return len(self.setups) + 1 in features_of(self.rules).seat_counts

    def name(self, index: int) -> str:
        return names_of(self.setups)[index]

    def buzzers(self) -> dict[int, Key]:
        return give_buzzers({index: self.setups[index].buzzer for index in self.people}, self._keymap)

    def index_for(self, newcomer: SeatSetup) -> int | Reason:
        return (
            seating.index_for(self.setups, FRIEND if newcomer.player == PERSON else newcomer)
            if self.chosen is None
            else self.chosen
        )

    def why_not_remove(self) -> Reason | None:
        fewest = features_of(self.rules).seat_counts.start
        return NoRoom.TOO_FEW(count=fewest) if len(self.setups) <= fewest else None

    def choose_game(self, game: str) -> None:
        self.game = game
        self.chosen = None

    def pull_up(self) -> None:
        self._change(setups=(*self.setups, seating.anyone(self.setups)))

    def seat(self, newcomer: SeatSetup, index: int) -> None:
        if newcomer.player == PERSON and newcomer != FRIEND:
            if index in self.people:  # emptying the seat first puts its person on the list of the absent
                self._change(setups=seating.with_setup(self.setups, index, seating.anyone(self.setups)))
            self._change(setups=seating.with_setup(self.setups, index, without_clashes(newcomer, self.setups)))
        elif newcomer != FRIEND or index not in self.people:  # a new friend in a person's seat would only erase a name
            self._change(setups=seating.seated(self.setups, newcomer, index))
        self.chosen = None

    def dismiss(self, index: int) -> None:
        self._change(setups=seating.without_seat(self.setups, index))
        self.chosen = None

    def set_seat(self, index: int, field: str, value: object) -> None:
        self._change(setups=seating.with_setup(self.setups, index, replace(self.setups[index], **{field: value})))

    def set_look(self, index: int, look: str) -> None:
        """Give a person a look. If they are known, it is remembered at once, and otherwise at the deal."""
        players = self._app.players
        if person := players.named(self.name(index)):
            players.remember_look(person, look)
            set_look_at_every_table(self._draft, person, look)
        self.set_seat(index, "character", look)

    def set_option(self, option: str, on: bool) -> None:
        self._change(options={**self.table.options, option: on})

    def set_night_option(self, custom: str, value: object) -> None:
        self._change(night=replace(self.table.night, **{custom: value}))

    def flip_twist(self, twist: str) -> None:
        chosen = set() if self.table.night.draw_twist else set(self.table.twists)
        chosen -= _OPPOSITE_TWISTS - {twist} if twist in _OPPOSITE_TWISTS else set()
        self._change(twists=sorted(chosen ^ {twist}), night=replace(self.table.night, draw_twist=False))

    def set_cards(self, cards: int) -> None:
        self._change(cards=cards or None)

    def turn_to(self, side: str) -> None:
        self.side = side

    def forget(self, friend: SeatSetup) -> None:
        self._draft.absent = tuple(each for each in self.absent if each != friend)
        self._store()

    def await_buzzer(self, index: int | None) -> None:
        self.buzzing = index

    def set_buzzer(self, index: int, key: Key) -> Reason | None:
        buzzers = self.buzzers()
        self.buzzing = None
        owner = next((seat for seat, other in buzzers.items() if other.scancode == key.scancode), index)
        if self._keymap.command(key):
            return MenuRefusal.KEY_IN_USE(key=key.label)
        if owner != index:
            return MenuRefusal.BUZZER_TAKEN(key=key.label, name=self.name(owner))
        self._change(setups=_with_buzzers(self.setups, buzzers | {index: key}))
        return None

    def _change(self, **changes: object) -> None:
        table = replace(self.table, **changes)
        self.last_standing = table.night.last_standing
        wanted = {index: setup.buzzer for index, setup in enumerate(table.setups) if setup.player == PERSON}
        if len(wanted) > 1:  # store the buzzers, so that they do not shift when somebody leaves
            table = replace(table, setups=_with_buzzers(table.setups, give_buzzers(wanted, self._keymap)))
        set_table(self._draft, self.game, table)
        self._store()

    def _store(self) -> None:
        if not any(seating_fault(table.setups) for table in self._draft.tables.values()):
            self._app.settings.tables = dict(self._draft.tables)
            self._app.settings.absent = self.absent
            self._app.save_settings()


def _with_buzzers(setups: SeatSetups, buzzers: dict[int, Key]) -> SeatSetups:
    return tuple(replace(setup, buzzer=buzzers.get(index)) for index, setup in enumerate(setups))
