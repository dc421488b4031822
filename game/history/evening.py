"""An evening with friends and its score. It is worked out from History, so a restart keeps it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.history.awards import Prize, hand_out
from game.history.game_index import PastGame
from game.history.past_games import History
from game.history.person_totals import totals_of
from game.history.summaries import PersonSummary, Summary
from game.storage import timestamps
from game.storage.settings import Settings


class Standing(NamedTuple):
    """One player's evening. A play-off is among the `results`, but adds to neither `wins` nor `games`."""

    id: str
    name: str
    face: str
    wins: int
    games: int
    results: tuple[PersonSummary, ...]  # empty for an opponent

    @property
    def is_person(self) -> bool:
        return bool(self.results)


class Evening(NamedTuple):
    games: int = 0  # not counting play-offs
    standings: Sequence[Standing] = ()  # the best first
    records: Sequence[PastGame] = ()  # oldest first, with the play-offs
    play_off_winner: str = ""  # the id of whoever settled the present tie for the most wins

    @property
    def people(self) -> list[Standing]:
        return [each for each in self.standings if each.is_person]

    @property
    def leaders(self) -> list[Standing]:
        """Whoever has the most wins, before any play-off."""
        most = max((each.wins for each in self.standings), default=0)
        return [each for each in self.standings if each.wins == most > 0]

    @property
    def champions(self) -> list[Standing]:
        """Whoever wins or shares the evening as it stands."""
        return [each for each in self.leaders if self.play_off_winner in ("", each.id)]

    @property
    def needs_a_play_off(self) -> bool:
        """Whether first place is tied, with a person in the tie."""
        return len(self.champions) > 1 and any(each.is_person for each in self.champions)

    def wins_of(self, player: str) -> int:
        return sum(each.wins for each in self.standings if each.id == player)

    def forfeits_of(self, person: str) -> int:
        return sum(result.forfeits for each in self.standings if each.id == person for result in each.results)

    def place_of(self, standing: Standing) -> int:
        """Players with as many wins share a place, except for the winner of a play-off."""
        return 1 + sum(self._merit(other) > self._merit(standing) for other in self.standings)

    def awards(self) -> dict[str, Prize]:
        """Each person's one award, by their id, in the order of the standings."""
        totals = {each.id: totals_of(each.results, each.wins, each.games) for each in self.people}
        return hand_out(totals, computers_played=len(totals) < len(self.standings))

    def _merit(self, standing: Standing) -> tuple[int, bool]:
        return standing.wins, standing.id == self.play_off_winner


def tonight(history: History, settings: Settings) -> Evening:
    """The evening as of History's last refresh. A game that a wrong clock has dated on another day is left out."""
    since_the_podium = takewhile(lambda game: game.summary.order > settings.evening_ended, history.games)
    later = timestamps.time_of(timestamps.now())
    games = []
    for game in sorted(since_the_podium, key=lambda game: game.summary.stamp, reverse=True):
        played = timestamps.time_of(game.summary.stamp)
        if later - played > timestamps.LONGEST_BREAK:
            break
        with_friends = len(game.summary.people) > 1 or game.summary.origin.play_off
        if with_friends and played - later <= timestamps.LONGEST_BREAK:
            games.append(game)
            later = min(later, played)
    evening = evening_of(sorted(games, key=lambda game: game.summary.order))
    named = [each._replace(name=history.name_of(each.id, each.name)) for each in evening.standings]
    return evening._replace(standings=named)


def evening_of(oldest_first: Sequence[PastGame]) -> Evening:
    """The evening that these games make. A play-off counts only if all its players were tied for the lead then."""
    evening = Evening()
    for game in oldest_first:
        if not game.summary.origin.play_off or {each.id for each in evening.leaders}.issuperset(game.summary.ids):
            evening = _with_game(evening, game)
    return evening


def _with_game(evening: Evening, game: PastGame) -> Evening:
    summary = game.summary
    scores = not summary.origin.play_off
    winner = _winner_of(summary)
    before = {each.id: each for each in evening.standings}
    seated = []
    for player, name, face in zip(summary.ids, summary.names, summary.faces, strict=True):
        so_far = before.pop(player, Standing(player, name, face, 0, 0, ()))
        results = (*so_far.results, summary.people[player]) if player in summary.people else ()
        wins = so_far.wins + (scores and player == winner)
        seated.append(Standing(player, name, face, wins, so_far.games + scores, results))
    after = Evening(evening.games + scores, [*seated, *before.values()], [*evening.records, game])
    # A play-off stands until a later game changes the tie that it settled.
    tie_changed = any(each.id == winner for each in after.leaders)
    settled_by = ("" if tie_changed else evening.play_off_winner) if scores else winner
    ranked = sorted(after.standings, key=lambda each: (-each.wins, each.id != settled_by, not each.is_person))
    return after._replace(standings=ranked, play_off_winner=settled_by)


def _winner_of(game: Summary) -> str:
    """The winner's id. It is empty if nobody won, or if the computer won for a person who had stepped out."""
    if game.winner is None:
        return ""
    player = game.ids[game.winner]
    return player if player not in game.people or game.people[player].won else ""
