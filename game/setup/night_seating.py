"""Who sits where at a game night, as guests come and go."""

from collections.abc import Sequence

from game.engine.rules import MOST_SEATS
from game.setup.seating import SeatSetups, anyone
from game.storage.settings import SeatSetup
from game.table.seats import PERSON


def seat_guests(before: SeatSetups, guests: Sequence[SeatSetup], fewest: int) -> SeatSetups:
    """The next table. Whoever stays keeps their place, and opponents only make up the numbers or fill spare seats.

    With more guests than seats, those who have sat longest make way for those who were watching.
    """
    waiting = {guest.name.casefold(): guest for guest in guests}
    staying = [waiting.pop(setup.name.casefold(), None) if setup.player == PERSON else setup for setup in before]
    setups = [*filter(None, staying), *list(waiting.values())[:MOST_SEATS]]
    while len(setups) > MOST_SEATS:
        rivals = [index for index, setup in enumerate(setups) if setup.player != PERSON]
        del setups[rivals[-1] if rivals else 0]
    return (*setups, *[anyone(tuple(setups))] * (fewest - len(setups)))
