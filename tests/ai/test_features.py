"""The network's inputs are matched to their names by name, never by position."""

import pytest

from game.ai import feature_table, features
from game.ai.beliefs import Beliefs
from game.ai.candidates import Question
from game.ai.feature_table import FeatureGroup
from game.engine.cards import Rank
from game.engine.views import view_of
from tests.ai.opponent_helpers import play, position_from, strangers

HANDS = ["5H 5S 8D 9C JC", "5C 6D 6H 7H 8S KD", "2C 3C 4D 5D"]


def builder():
    view = view_of(position_from("stockholm", HANDS, play(0, "5H 8D", "5")), 1)
    beliefs = Beliefs(view, strangers(3))
    beliefs.catch_up(view)
    return features.FeatureBuilder(view, beliefs)


def backwards(group):
    return FeatureGroup(" ".join(reversed(group.names)))


def test_reordering_the_table_moves_each_value_with_its_name(monkeypatch):
    def inputs():
        names = [name for prefix, group in features.SECTIONS.items() for name in group.prefixed(prefix)]
        return list(zip(names, builder().features(Question.TURN, Rank.SIX), strict=True))

    before = inputs()
    assert len(before) == 248 and [name for name, _ in before] == list(feature_table.FEATURES)
    assert [dict(before)[name] for name in ("hand.cards", "focus.two_held", "top.claims_two")] == [6 / 13, 1, 1]
    reordered = {prefix: backwards(group) for prefix, group in reversed(features.SECTIONS.items())}
    monkeypatch.setattr(features, "SECTIONS", reordered)
    assert inputs() == before[::-1]


def test_reordering_the_rank_features_moves_each_value_with_its_name(monkeypatch):
    (before,) = builder().rank_features(None, [Rank.SIX])
    assert before[feature_table.RANK_FEATURES.index("rank.two_held")] == 1
    monkeypatch.setattr(features, "RANK", backwards(features.RANK))
    assert builder().rank_features(None, [Rank.SIX]) == [before[::-1]]


@pytest.mark.parametrize("values", [{"a": 1}, {"a": 1, "c": 2}, {"a": 1, "b": 2, "c": 3}])
def test_a_missing_misspelt_or_extra_feature_is_refused(values):
    with pytest.raises(KeyError):
        FeatureGroup("a b").ordered(values)
