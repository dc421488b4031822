"""What an opponent learns within one game."""

import pytest

from game.ai.levels import LEVELS
from game.ai.temper import Temper, Tempers
from game.engine.actions import Call, Do, Play
from game.engine.views import view_of
from tests.ai.opponent_helpers import decisions, play, position_from, share

HANDS = [
    "2C 3C 4C 5C 6C 7C 8C 8D 8H 9C TC JC QC KC AC 2D 3D 4D 5D 6D",
    "2H 3H 4H 5H 6H 7H 9H TH JH QH",
    "2S 3S 4S 5S 6S 7S 9S TS JS QS",
]


def wrong_calls(*callers):
    leads = [play(0, f"{rank}C", rank) for rank in "234"]
    return [
        action for lead, seat in zip(leads, callers, strict=False) for action in (lead, {"seat": seat, "do": "call"})
    ]


def temper_after(actions, hotheads=()):
    tempers = Tempers(hotheads)
    for event in position_from("psycho", HANDS, *actions).events:
        tempers.observe(event)
    return tempers.of(1, 0)


def calls(level, character, actions):
    made = decisions(level, position_from("psycho", HANDS, *actions), 1, 400, character)
    return share(made, lambda decision: decision.action == Call(1))


def test_three_wrong_calls_running_make_it_wary_until_that_seat_is_caught():
    assert temper_after(wrong_calls(1, 1)) is temper_after(wrong_calls(1, 2, 1)) is None
    assert temper_after(wrong_calls(1, 1, 1)) is Temper.WARY
    assert temper_after([*wrong_calls(1, 1, 1), play(0, "5C", "9"), {"seat": 2, "do": "call"}]) is None


def test_a_hothead_is_on_tilt_for_four_plays_and_then_wary():
    def after(leads):
        rounds = [action for rank in leads for action in (play(0, f"{rank}C", rank), {"seat": 2, "do": "call"})]
        return temper_after([*wrong_calls(1, 1, 1), *rounds], hotheads=[1])

    assert (after(""), after("5679"), after("5679T")) == (Temper.TILTED, Temper.TILTED, Temper.WARY)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_wary_call_far_less_and_those_on_tilt_far_more(level):
    lead = play(0, "8C 8D 8H 2D", "8")  # a smaller lead is called too seldom to compare
    usual = [*wrong_calls(2, 1, 1), lead]
    after_three = [*wrong_calls(1, 1, 1), lead]
    assert 0 < calls(level, "ingrid", after_three) <= 0.6 * calls(level, "ingrid", usual)
    assert calls(level, "dez", after_three) > calls(level, "dez", usual) + 0.1


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_a_trick_that_was_turned_over_twice_stops_working(level):
    fake = play(0, "2C 3C 4C", "8")
    caught = [fake, {"seat": 2, "do": "call"}, play(2, "2S", "9"), {"seat": 0, "do": "call"}]  # and it leads again
    made = decisions(level, position_from("psycho", HANDS, *caught, *caught, fake), 1, 200, "ingrid")
    assert share(made, lambda decision: decision.action == Call(1)) > 0.6


def lies(character, hands, actions):
    made = (each.action for each in decisions("normal", position_from("psycho", hands, *actions), 0, 200, character))
    return share(
        [*made], lambda action: isinstance(action, Play) and {card.rank for card in action.cards} != {action.claim.rank}
    )


def test_a_character_that_keeps_being_caught_loses_the_taste_for_its_trick():
    caught = [play(0, "2C 3C", "2"), {"seat": 2, "do": "call"}, play(2, "2S", "9"), {"seat": 0, "do": "call"}]
    assert lies("priya", HANDS, caught * 4) < lies("priya", HANDS, []) - 0.2


def test_it_does_not_pad_in_front_of_a_short_hand_nor_lie_over_its_own_play():
    assert lies("priya", [HANDS[0], "2H", HANDS[2]], []) < 0.35 < 0.6 < lies("priya", HANDS, [])
    passed_round = [play(0, "8C 8D 8H", "8"), {"seat": 1, "do": "pass"}, {"seat": 2, "do": "pass"}]
    assert lies("dez", HANDS, passed_round) < 0.05


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_lies_with_a_last_card_who_could_call_instead(level):
    position = position_from("stockholm", ["2C 9D 9H", "KS", "4C 4D"], play(0, "2C", "2"))
    assert share(decisions(level, position, 1, 100), lambda decision: isinstance(decision.action, Play)) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_spends_a_joker_on_an_empty_table(level):
    hands = ["2C 9D 9H 5S", "KS KD 7C 8H", "4C 4D 6S"]
    wins_one = [play(0, "2C", "2"), play(1, "KS", "3"), {"seat": 2, "do": "call"}]
    then_leads = [play(0, "9D", "5"), {"seat": 1, "do": "call"}]
    position = position_from("stockholm", hands, *wins_one, *then_leads)
    assert view_of(position, 2).may(Do.JOKER) and not position.pile
    assert share(decisions(level, position, 2, 100), lambda decision: decision.action.do is Do.JOKER) == 0
