"""An evening with friends: its score and its awards. They are worked out from History, so a restart keeps them."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from game.history.past_games import History
from game.history.summaries import PersonSummary, Summary
from game.storage import timestamps
from game.storage.settings import Settings

_LONGEST_BREAK = timedelta(hours=6)  # a longer one between two games ends an evening that nobody ended

# What each award counts in a game.
_AWARDS: dict[str, Callable[[PersonSummary], int]] = {
    "liar": lambda game: game.bluffs_through,
    "nose": lambda game: game.calls_right,
    "saint": lambda game: game.plays - game.bluffs,
    "trigger": lambda game: game.calls - game.calls_right,
    "caught": lambda game: game.bluffs - game.bluffs_through,
}


class Standing(NamedTuple):
    id: str
    name: str
    face: str
    wins: int
    games: int
    results: tuple[PersonSummary, ...]  # empty for an opponent


class Prize(NamedTuple):
    name: str
    winners: list[Standing]
    times: int


class Evening(NamedTuple):
    games: int
    standings: list[Standing]  # the best first

    def wins_of(self, player: str) -> int:
        return sum(each.wins for each in self.standings if each.id == player)

    def forfeits_of(self, person: str) -> int:
        return sum(result.forfeits for each in self.standings if each.id == person for result in each.results)

    def place_of(self, standing: Standing) -> int:
        """Players with as many wins share a place."""
        return 1 + sum(other.wins > standing.wins for other in self.standings)

    def awards(self) -> list[Prize]:
        found = []
        for name, count in _AWARDS.items():
            totals = [sum(map(count, each.results)) for each in self.standings]
            if most := max(totals, default=0):
                winners = [each for each, total in zip(self.standings, totals, strict=True) if total == most]
                found.append(Prize(name, winners, most))
        return found


def tonight(history: History, settings: Settings) -> Evening:
    """As of History's last refresh. A game that a wrong clock has dated on another day is passed over."""
    since_the_podium = takewhile(lambda game: game.order > settings.evening_ended, (game for _, game in history.games))
    later = timestamps.time_of(timestamps.now())
    games = []
    for game in sorted(since_the_podium, key=attrgetter("stamp"), reverse=True):
        played = timestamps.time_of(game.stamp)
        if later - played > _LONGEST_BREAK:
            break
        if len(game.people) > 1 and played - later <= _LONGEST_BREAK:
            games.append(game)
            later = min(later, played)
    return _evening_of(games, history)


def _evening_of(newest_first: Sequence[Summary], history: History) -> Evening:
    found: dict[str, Standing] = {}
    for game in newest_first:
        for seat, (player, name, face) in enumerate(zip(game.ids, game.names, game.faces, strict=True)):
            own = (game.people[player],) if player in game.people else ()
            won = own[0].won if own else game.winner == seat
            so_far = found.get(player) or Standing(player, history.name_of(player, name), face, 0, 0, ())
            found[player] = so_far._replace(
                wins=so_far.wins + won, games=so_far.games + 1, results=so_far.results + own
            )
    return Evening(len(newest_first), sorted(found.values(), key=lambda each: (-each.wins, not each.results)))
