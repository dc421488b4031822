"""The weights that ship know their games. Each check fails for weights that are zeroed or out of date."""

from pathlib import Path
from statistics import fmean

import pytest

from game.ai import outlook
from game.ai.feature_table import FINGERPRINT
from game.ai.network import HEADER, Network, read_layers, weights_file
from game.engine.games import GAMES
from tests.ai.sittings import played, share
from tools.opponents import tricks
from tools.opponents.calibration import forecasts

TABLE, GAMES_PLAYED = ("master", "easy", "easy"), 48


def wins(games):
    return share(games, lambda game: game.entrants[game.croupier.position.winner or 0] == 0)


def insight(game):
    """For each forecast, how much higher its odds were when it came true."""
    games = played(GAMES[game](), TABLE, GAMES_PLAYED)[:8]
    made = [forecast for each in games for entrant in range(len(TABLE)) for forecast in forecasts(each, entrant)]

    def odds(subject, came_true):
        return fmean(each.odds for each in made if (each.of, each.came_true) == (subject, came_true))

    return {subject: odds(subject, True) - odds(subject, False) for subject in {each.of for each in made}}


@pytest.mark.parametrize("game", GAMES)
def test_they_beat_the_rules_of_thumb(game):
    assert wins(played(GAMES[game](), TABLE, GAMES_PLAYED)) > 0.45


@pytest.mark.parametrize("game", GAMES)
def test_they_foresee_wins_and_lies_and_zeroed_weights_do_not(game, monkeypatch):
    gaps = insight(game)
    assert len(gaps) == 3 and min(gaps.values()) > 0.05
    layers = read_layers(weights_file(game).read_bytes())
    zeroes = (HEADER.pack(len(weights) // 2 // width - 1, width) + bytes(len(weights)) for width, weights in layers)
    zeroed = Network(FINGERPRINT + b"".join(zeroes))
    monkeypatch.setattr(outlook, "network_for", lambda game: zeroed)
    assert min(insight(game).values()) <= 0.05


@pytest.mark.parametrize(("game", "trick"), [("psycho", "FakeQuads"), ("stockholm", "SkipDump")])
def test_they_are_not_beaten_by_a_cheap_trick(game, trick):
    assert wins(played(GAMES[game](), (f"{Path(tricks.__file__)}:{trick}", *["master"] * 3), 20)) <= 0.25


def test_weights_for_another_table_of_features_are_refused():
    with pytest.raises(ValueError, match="another table"):
        Network(bytes(len(FINGERPRINT)) + weights_file("psycho").read_bytes()[len(FINGERPRINT) :])
