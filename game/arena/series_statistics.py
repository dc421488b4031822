"""Statistics over a series of games."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from game.arena.series import Game
from game.engine import events
from game.engine.events import Fault
from game.engine.reading import Json

BIG_PILE = 12
STYLE_COUNTS = (
    "plays",
    "cards",
    "lies",
    "padded",
    "skips",
    "miscounts",
    "blind",
    "calls",
    "passes",
    "jokers",
    "shows",
    "says",
)
_Z_95 = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share of wins."""
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z_95**2)), min(1.0, (middle + spread) / (games + _Z_95**2))


class SeriesStatistics:
    """Running totals. They are all integers, so parts of a series merge to the same result in any order."""

    def __init__(self, players: int) -> None:
        self._table: Counter[str] = Counter()
        self._players: list[Counter[str]] = [Counter() for _ in range(players)]
        self._largest_pile = 0

    def add(self, game: Game) -> None:
        end = game.runner.position
        largest_pile = len(end.pile_cards)
        had_a_turn = set()
        for event in end.events:
            for seat, kind, count in _style_counts(event):
                self._players[game.entrants[seat]][kind] += count
                if kind in ("plays", "passes", "jokers") or (kind == "calls" and not end.rules.calls_out_of_turn):
                    had_a_turn.add(seat)
            if isinstance(event, events.PickedUp | events.PutAside):
                largest_pile = max(largest_pile, event.size)
        self._largest_pile = max(self._largest_pile, largest_pile)
        self._table.update(
            games=1,
            actions=len(game.runner.actions),
            big_piles=int(largest_pile >= BIG_PILE),
            sweeps=int(bool(end.aside)),
            left_out=int(len(had_a_turn) < len(end.seats)),
        )

    def merge(self, other: "SeriesStatistics") -> None:
        for ours, theirs in zip((self._table, *self._players), (other._table, *other._players), strict=True):
            ours.update(theirs)
        self._largest_pile = max(self._largest_pile, other._largest_pile)

    def json(self) -> Json:
        table = self._table
        games = self._table["games"]
        wins = [player["wins"] for player in self._players]
        everyone = sum(self._players, Counter[str]())
        return {
            "games": games,
            "wins": wins,
            "unfinished": games - sum(wins),
            "mean_actions": table["actions"] / games,
            "win_intervals": [[round(end, 4) for end in interval(won, games)] for won in wins],
            "mean_calls": everyone["calls"] / games,
            "plays_called": everyone["calls"] / max(1, everyone["plays"]),
            "games_with_big_pile": table["big_piles"] / games,
            "games_with_sweep": table["sweeps"] / games,
            "games_with_seat_left_out": table["left_out"] / games,
            "largest_pile": self._largest_pile,
            "styles": [{kind: player[kind] for kind in STYLE_COUNTS} for player in self._players],
        }


def _style_counts(event: events.Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case events.Played():
            faults = events.faults_of(event.cards, event.claim, event.due)
            counts = {
                "plays": 1,
                "cards": len(event.cards),
                "lies": bool(faults),
                "padded": Fault.CARDS in faults and any(card.rank is event.claim.rank for card in event.cards),
                "skips": Fault.SKIP in faults,
                "miscounts": Fault.COUNT in faults,
                "blind": event.blind,
            }
            yield from ((event.seat, kind, count) for kind, count in counts.items())
        case events.Called():
            yield event.seat, "calls", 1
        case events.Passed(on_last_cards=False):
            yield event.seat, "passes", 1
        case events.PutAside() if event.spender is not None:
            yield event.spender, "jokers", 1
        case events.Showed():
            yield event.seat, "shows", 1
        case events.Said():
            yield event.seat, "says", 1
        case events.Won():
            yield event.seat, "wins", 1
