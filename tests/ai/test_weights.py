"""The weights that ship play well. Each check fails for weights that are zeroed or out of date."""

from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from game.ai.feature_table import FINGERPRINT
from game.ai.network import HEADER, NETWORKS, Network, read_layers, weights_file
from game.coach import advice
from game.engine.games import GAMES
from tests.ai.opponent_helpers import played, share
from tools.coach.games import rows_of
from tools.opponents import tricks
from tools.opponents.recipe_check import recipe

TABLE = ("master", "easy", "easy")
GAMES_PLAYED = 48


def wins(games):
    return share(games, lambda game: game.entrants[game.runner.position.winner or 0] == 0)


def insight(network, count):
    """For each forecast, how much higher the network's log odds were when it came true."""
    game, _, seats = network.partition("-")
    table = ("master", *["easy"] * (int(seats or 4) - 1))
    games = played(GAMES[game](), table, count)
    by_seat = [list(rows_of(each.runner.record, seat, Random(0), 1)) for each in games for seat in range(len(table))]
    rows = [row for own in by_seat for row in own[len(own) * 2 // 3 :]]  # early on, a game says little of its winner

    def odds(subject, came_true):
        clue = {"lie": "network", "win": "edge"}[subject]
        return fmean(row.clues[clue] for row in rows if row[::2] == (subject, came_true) and clue in row.clues)

    return {subject: odds(subject, True) - odds(subject, False) for subject in ("lie", "win")}


@pytest.mark.parametrize("game", GAMES)
def test_they_beat_the_rules_of_thumb(game):
    assert wins(played(GAMES[game](), TABLE, GAMES_PLAYED)) > 0.45


@pytest.mark.parametrize("network", NETWORKS)
def test_they_foresee_wins_and_lies(network):
    assert min(insight(network, 8).values()) > 0.25


def test_zeroed_weights_foresee_neither(monkeypatch):
    layers = read_layers(weights_file("psycho").read_bytes())
    zeroes = (HEADER.pack(len(weights) // 2 // width - 1, width) + bytes(len(weights)) for width, weights in layers)
    zeroed = Network(FINGERPRINT + b"".join(zeroes))
    monkeypatch.setattr(advice, "network_for", lambda game: zeroed)
    assert max(insight("psycho", 3).values()) <= 0.25


@pytest.mark.parametrize(("game", "trick"), [("psycho", "FakeQuads"), ("stockholm", "SkipDump")])
def test_they_are_not_beaten_by_a_cheap_trick(game, trick):
    assert wins(played(GAMES[game](), (f"{Path(tricks.__file__)}:{trick}", *["master"] * 3), 20)) <= 0.25


@pytest.mark.parametrize(
    ("game", "name", "seats"),
    [("psycho", "Hoover", 2), ("psycho", "QuietCollector", 2), ("psycho", "Collector", 3), ("stockholm", "OneCard", 3)],
)
def test_they_are_not_beaten_by_a_recipe_at_a_small_table(game, name, seats):
    assert wins(played(GAMES[game](), (recipe(name), *["master"] * (seats - 1)), 20)) <= 1.2 / seats


def test_weights_for_another_table_of_features_are_refused():
    with pytest.raises(ValueError, match="another table"):
        Network(bytes(len(FINGERPRINT)) + weights_file("psycho").read_bytes()[len(FINGERPRINT) :])
