"""Choosing the best lie of an evening from its records."""

from game.history.evening import Evening
from game.history.evening_records import read_games
from game.history.told_lies import ToldLie, lies_in


def read_best_lie(evening: Evening) -> ToldLie | None:
    """Read the evening's records, and return its best lie, or None if nobody lied.

    Any lie that got through comes before one that was caught, and then a person's before an opponent's.
    """
    lies = (lie._replace(number=number) for number, game in read_games(evening) for lie in lies_in(game.revealed()))
    return max(lies, key=lambda lie: (lie.got_through, lie.liar.is_person, lie.score), default=None)
