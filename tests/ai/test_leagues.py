"""The tables that the networks are trained at."""

from random import Random

import pytest

from game.ai.network import NETWORKS, network_name
from game.engine.games import GAMES
from game.table.game_features import features_of
from tools.training.leagues import LEAGUES


@pytest.mark.parametrize("game", GAMES)
def test_every_size_of_table_is_in_the_league_of_the_network_that_plays_it(game):
    for seats in features_of(GAMES[game]()).seat_counts:
        setups = LEAGUES[network_name(game, seats)].setups(384, Random(1))
        assert len(setups) == 384
        assert {bool(setup.cards) for setup in setups if setup.seats == seats} == {False, True}


def test_every_network_that_ships_has_a_league():
    assert set(NETWORKS) == set(LEAGUES)
