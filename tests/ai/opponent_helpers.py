"""Positions and games for the opponents' tests."""

from functools import cache
from unittest.mock import patch

from game.ai import policy
from game.ai.decision import NO_GESTURES, Habits
from game.ai.network import network_for
from game.ai.roster import opponent
from game.arena.series import Series
from game.engine import games
from game.engine.reading import read_record
from game.engine.views import view_of


def strangers(seats):
    return (Habits(),) * seats


def position_from(game, hands, *actions, **options):
    """Seat 0 leads. Hands are written as "KH QS", and actions as in a record."""
    record = {
        "format": 1,
        "rules": {"game": game, **options},
        "dealer": len(hands) - 1,
        "hands": [hand.split() for hand in hands],
        "actions": list(actions),
    }
    return read_record(record).position


def play(seat, cards, rank, **keys):
    return {"seat": seat, "do": "play", "cards": cards.split(), "rank": rank, **keys}


def decisions(player, position, seat, count, character="tod", past_habits=None):
    """What one player decides in one position, over many seeds."""
    bot = opponent(player, character, past_habits or strangers(len(position.seats)))
    view = view_of(position, seat)
    return over_seeds(bot, view, count)


def over_seeds(bot, view, count, gestures=NO_GESTURES):
    """A bot's decisions in one view. The network gets the same inputs for most seeds, so its outputs are reused."""
    outputs = cache(network_for(view.rules.name))
    with patch.object(policy, "network_for", lambda game: lambda features: outputs(tuple(features))):
        return [bot.decide(view, seed, gestures) for seed in range(count)]


def share(items, test):
    return sum(map(bool, map(test, items))) / len(items)


@cache
def _game(rules, players, number):
    return Series(rules, players, seed=11).play(number)


def played(rules, players, count):
    """The first games of a series. Each is played once, however many tests use it."""
    return [_game(rules, players, number) for number in range(count)]


def positions_of(runner):
    """Every position of a game, from the deal on."""
    dealt = next(iter(runner.position.events))
    positions = [games.start(runner.position.rules, dealt.hands, dealt.dealer)]
    for action in runner.actions:
        positions.append(games.apply(positions[-1], action))
    return positions
