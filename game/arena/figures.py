"""What a series of games adds up to."""

from collections.abc import Sequence

from game.arena.series import Game
from game.engine.events import Called, PickedUp, Played, PutAside
from game.engine.reading import Json

BIG_PILE = 12


class Figures:
    def __init__(self, players: Sequence[str]) -> None:
        self._players = players
        self._wins = [0] * len(players)
        self._games = self._actions = self._plays = self._calls = self._big_piles = self._sweeps = 0

    def add(self, game: Game) -> None:
        end = game.croupier.position
        events = list(end.events)
        if end.winner is not None:
            self._wins[game.entrants[end.winner]] += 1
        piles = [len(end.pile_cards), *(event.size for event in events if isinstance(event, PickedUp | PutAside))]
        self._games += 1
        self._actions += len(game.croupier.actions)
        self._plays += sum(isinstance(event, Played) for event in events)
        self._calls += sum(isinstance(event, Called) for event in events)
        self._big_piles += max(piles) >= BIG_PILE
        self._sweeps += bool(end.aside)

    def json(self) -> Json:
        return {
            "games": self._games,
            "wins": self._wins,
            "unfinished": self._games - sum(self._wins),
            "mean_actions": self._actions / self._games,
            "mean_calls": self._calls / self._games,
            "plays_called": self._calls / max(1, self._plays),
            "games_with_big_pile": self._big_piles / self._games,
            "games_with_sweep": self._sweeps / self._games,
        }

    def text(self) -> str:
        figures, width = self.json(), max(map(len, self._players))
        rows = zip(self._players, self._wins, strict=True)
        return "\n".join(
            [
                *(f"{player:<{width}}  {wins:>6} wins  {wins / self._games:>6.1%}" for player, wins in rows),
                "",
                f"Games: {self._games}, of which {figures['unfinished']} unfinished",
                f"A game has {figures['mean_actions']:.1f} actions and {figures['mean_calls']:.1f} calls on average",
                f"Plays that were called: {figures['plays_called']:.1%}",
                f"Games in which a pile reached {BIG_PILE} cards: {figures['games_with_big_pile']:.1%}",
                f"Games in which a pile was swept aside: {figures['games_with_sweep']:.1%}",
            ]
        )
