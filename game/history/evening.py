"""An evening with friends: its score and its awards. It is worked out from History, so it outlives any table."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

from game.history.past_games import History
from game.history.summaries import Showing, Summary
from game.storage import timestamps
from game.storage.settings import Settings

_A_NIGHTS_SLEEP = timedelta(hours=6)  # between two games, it ends an evening that nobody ended

# What each award counts in a game.
_AWARDS: dict[str, Callable[[Showing], int]] = {
    "liar": lambda game: game.bluffs_through,
    "nose": lambda game: game.calls_right,
    "saint": lambda game: game.plays - game.bluffs,
    "trigger": lambda game: game.calls - game.calls_right,
    "caught": lambda game: game.bluffs - game.bluffs_through,
}


class Standing(NamedTuple):
    name: str
    face: str
    wins: int
    games: int
    showings: tuple[Showing, ...]  # a person's


class Prize(NamedTuple):
    name: str
    winners: list[Standing]
    times: int


class Evening(NamedTuple):
    games: int
    standings: list[Standing]  # the best first

    def wins_of(self, name: str) -> int:
        return next((each.wins for each in self.standings if each.name.casefold() == name.casefold()), 0)

    def place_of(self, standing: Standing) -> int:
        """Those with as many wins share one."""
        return 1 + sum(other.wins > standing.wins for other in self.standings)

    def awards(self) -> list[Prize]:
        found = []
        for name, count in _AWARDS.items():
            totals = [sum(map(count, each.showings)) for each in self.standings]
            if most := max(totals, default=0):
                winners = [each for each, total in zip(self.standings, totals, strict=True) if total == most]
                found.append(Prize(name, winners, most))
        return found


def tonight(history: History, settings: Settings) -> Evening:
    """As of History's last refresh."""
    history.wait()
    games = []
    later = timestamps.time_of(timestamps.now())
    for _, game in history.games:
        if game.stamp <= settings.evening_ended or later - timestamps.time_of(game.stamp) > _A_NIGHTS_SLEEP:
            break
        if len(game.people) > 1:
            games.append(game)
            later = timestamps.time_of(game.stamp)
    return evening_of(games)


def evening_of(newest_first: Sequence[Summary]) -> Evening:
    found: dict[str, Standing] = {}
    for game in newest_first:
        for seat, (name, face) in enumerate(zip(game.names, game.faces, strict=True)):
            own = tuple(showing for showing in game.people.values() if showing.name == name)
            won = own[0].won if own else game.winner == seat
            so_far = Standing(name, face, 0, 0, ())
            so_far = found.get(name.casefold(), so_far)
            found[name.casefold()] = so_far._replace(
                wins=so_far.wins + won, games=so_far.games + 1, showings=so_far.showings + own
            )
    return Evening(len(newest_first), sorted(found.values(), key=lambda each: (-each.wins, not each.showings)))
