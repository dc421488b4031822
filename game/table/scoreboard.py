"""What lasts from game to game at one table: the match, and the party's forfeits."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.events import Called, Caught, Event, JokerWon, PickedUp, Won
from game.engine.state import State
from game.storage.settings import Customs

_CARDS_A_FORFEIT = 8  # a lost call costs one more for each so many cards in the pile


class Forfeit(NamedTuple):
    seat: int
    size: int
    reason: str


class Scoreboard(Struct, frozen=True):
    customs: Customs = Customs()
    wins: dict[int, int] = {}  # by seat, before this game
    forfeits: dict[int, int] = {}

    @property
    def champion(self) -> int | None:
        return next((seat for seat, wins in self.wins.items() if wins >= self.customs.match), None)

    def after(self, game: State) -> "Scoreboard":
        """With a game counted in, as far as it has gone."""
        wins, owed, previous = dict(self.wins), dict(self.forfeits), None
        for event in game.events:
            for forfeit in self.forfeits_for(event, previous, len(game.seats)):
                owed[forfeit.seat] = owed.get(forfeit.seat, 0) + forfeit.size
            previous = event if isinstance(event, Called | Caught) else previous
        if game.winner is not None:
            wins[game.winner] = wins.get(game.winner, 0) + 1
        return replace(self, wins=wins, forfeits=owed)

    def next_game(self, game: State) -> "Scoreboard":
        """A match that has been won starts again. The forfeits run all night."""
        after = self.after(game)
        return after if after.champion is None else replace(after, wins={})

    def forfeits_for(self, event: Event, challenge: Event | None, seats: int) -> Iterator[Forfeit]:
        """`challenge` is the last call or catch."""
        if self.customs.party == "off":
            return
        match event:
            case PickedUp() if isinstance(challenge, Caught):
                yield Forfeit(event.seat, 2, "for forgetting Tod")
            case PickedUp():
                extra = event.size // _CARDS_A_FORFEIT
                yield Forfeit(event.seat, 1 + extra, "for losing a big pile" if extra else "for losing the call")
            case JokerWon() if event.victim is not None:
                yield Forfeit(event.victim, 1, "for losing a joker")
            case Won():
                yield from (Forfeit(seat, 1, "kneeling to the winner") for seat in range(seats) if seat != event.seat)
