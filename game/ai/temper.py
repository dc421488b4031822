"""How repeated wrong calls change a character's calling. It uses public events only, so the screen can show it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from game.ai.characters import Character
from game.ai.levels import Level
from game.engine import events

_WRONG_CALLS = 3  # in a row, against one seat
_TILT_LASTS = 4  # plays by the accused seat


class Temper(StrEnum):
    WARY = "wary"  # calls that seat half as often
    TILTED = "tilted"  # calls it far more, and is wary afterwards


class Tempers:
    """Every seat's temper towards every other."""

    def __init__(self, hotheads: Iterable[int] = (), calm: Iterable[int] = ()) -> None:
        """`hotheads` are the seats that go on tilt before they become wary, and `calm` those that do neither."""
        self._calm = set(calm)
        self._hotheads = set(hotheads)
        self._wrong: dict[tuple[int, int], int] = {}  # keyed by caller and accused
        self._tilt_left: dict[tuple[int, int], int] = {}

    def of(self, seat: int, towards: int) -> Temper | None:
        if self._tilt_left.get((seat, towards), -1) >= 0:
            return Temper.TILTED
        return Temper.WARY if self._wrong.get((seat, towards), 0) >= _WRONG_CALLS else None

    def observe(self, event: events.Event) -> None:
        match event:
            case events.Played():
                for pair in (pair for pair in self._tilt_left if pair[1] == event.seat):
                    self._tilt_left[pair] -= 1
            case events.Called() if event.faults:  # once anybody catches a seat lying, nobody is wary of it
                self._wrong = {pair: wrong for pair, wrong in self._wrong.items() if pair[1] != event.accused}
                self._tilt_left.pop((event.seat, event.accused), None)
            case events.Called() if event.seat not in self._calm:
                pair = event.seat, event.accused
                self._wrong[pair] = self._wrong.get(pair, 0) + 1
                if self._wrong[pair] == _WRONG_CALLS and event.seat in self._hotheads:
                    self._tilt_left[pair] = _TILT_LASTS


def tempers_of(opponents: Mapping[int, tuple[Level, Character]]) -> Tempers:
    """The tempers of the built-in opponents in these seats."""
    hotheads = [seat for seat, (_, character) in opponents.items() if character.hothead]
    return Tempers(hotheads, calm=[seat for seat, (level, _) in opponents.items() if not level.has_temper])
