"""The cast: who is seated, and how their styles differ."""

from collections import Counter
from random import Random
from statistics import mean

from game.ai.characters import NAMES
from game.ai.roster import cast_for
from game.arena.series_statistics import SeriesStatistics
from game.engine.actions import Say
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from tests.ai.opponent_helpers import decisions, play, played, position_from


def test_styles_show_in_the_figures():
    players = ("ingrid", "dez", "mali", "nils", "priya", "rocco", "shaz")
    totals = {player: Counter() for player in players}

    def add(rules, count):
        figures = SeriesStatistics(len(players))
        for game in played(rules, players, count):
            figures.add(game)
        for player, style in zip(players, figures.json()["styles"], strict=True):
            totals[player].update(style)

    def ranking(kind, per=None):
        return sorted(players, key=lambda player: -totals[player][kind] / (totals[player][per] if per else 1))

    add(Psycho(), 14)
    assert ranking("cards", "plays")[0] == "dez"  # in Stockholm Syndrome the higher levels make big claims too
    add(Stockholm(), 35)
    assert ranking("lies", "plays")[-1] == "nils"
    assert ranking("padded", "plays")[0] == ranking("says")[-1] == "priya"
    assert ranking("shows")[0] == ranking("blind")[0] == "rocco"
    assert ranking("calls")[0] == "shaz"
    assert ranking("says")[0] == "mali"


def test_mali_doubts_what_she_has_no_reason_to_and_ingrid_does_not():
    known_pair = [play(0, "5H", "4"), {"seat": 1, "do": "call"}, play(2, "4D", "4"), play(0, "5H", "5")]
    position = position_from("stockholm", ["5H 5S 5C", "6C 6D 7H 8S", "2C 3C 4D 7S"], *known_pair)

    def doubts(player):
        said = [decision.action for decision in decisions(player, position, 2, 200)]
        return mean(action.line == "doubt" for action in said if isinstance(action, Say))

    assert doubts("mali") > 0.2 and doubts("ingrid") == 0


def test_a_character_named_as_a_player_is_seated_and_nobody_else_doubles_it():
    for seed in range(20):
        cast = cast_for(["easy", "ingrid", "master", "you", "hard", "shaz", "easy", "easy"], Random(seed))
        assert (cast[1], cast[2], cast[5]) == ("ingrid", "tod", "shaz") and set(cast) == set(NAMES)
        assert "tod" not in cast_for(["you", *["easy"] * 7], Random(seed))[1:]
        assert cast_for(["master", "tod"], Random(seed)).count("tod") == 1
