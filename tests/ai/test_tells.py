"""What a character's gestures reveal, and what it learns from a person's gestures."""

from random import Random

import pytest

from game.ai.characters import CAST, NAMES
from game.ai.decision import Gesture, Habits
from game.ai.habits import gesture_log_odds, learn
from game.ai.levels import LEVELS, POKER_FACE
from game.ai.manner import Manner, tell_of
from game.ai.roster import opponent
from game.engine.actions import Call, Play
from game.engine.cards import Claim, Rank
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from game.table.revealed_game import RevealedGame
from tests.ai.opponent_helpers import over_seeds, play, played, position_from, share, strangers

HANDS = ["5H 5S 5C 5D 9C JC QC KD", "6C 6D 7H 8S TC JD KS AS", "2C 3C 4D 7S 9H TH QH AH"]
LEAD = position_from("psycho", HANDS)
OVER_A_PILE = position_from("stockholm", HANDS, play(0, "5H 5S 5C 5D", "5"))
TELLS = 7


def deliveries(level, character, lie, position=LEAD, count=600):
    view = view_of(position, 1)
    manner = Manner(LEVELS[level], CAST[character], TELLS)
    action = Play(1, view.hand[-1:] if lie else view.hand[:1], Claim(1, Rank.SIX))
    return [manner.deliver(view, action, Random(seed)) for seed in range(count)]


def tell_rate(level, character, *args):
    tell = tell_of(CAST[character], TELLS)
    return share(deliveries(level, character, *args), lambda decision: decision.cues.tell is tell)


def test_no_tell_is_certain():
    for odds in (POKER_FACE, *(level.tell for level in LEVELS.values())):
        assert 0.1 <= odds.with_truth < odds.with_lie <= 0.75


@pytest.mark.parametrize("character", sorted(set(NAMES) - {"tod"}))
def test_a_tell_says_less_at_each_level(character):
    gaps = [tell_rate(level, character, True) - tell_rate(level, character, False) for level in LEVELS]
    assert gaps == sorted(gaps, reverse=True) and gaps[0] > 0.5 and 0.1 < gaps[-1] < 0.3


def test_the_other_gesture_comes_with_a_lie_just_as_with_the_truth():
    (decoy,) = set(CAST["nils"].gestures) - {tell_of(CAST["nils"], TELLS)}
    with_lie, with_truth = ([made.cues.tell is decoy for made in deliveries("easy", "nils", lie)] for lie in (1, 0))
    assert with_lie == with_truth and 0.2 < share(with_lie, bool) < 0.4


def test_in_real_games_the_tell_goes_with_lies_and_the_other_gesture_is_about_as_common():
    tells = []
    decoys = []
    for game in played(Stockholm(), ("mali", "dez", "shaz", "nils", "easy"), 40):
        runner = game.runner
        for revealed in RevealedGame(runner.record, runner.seats, runner.cues).plays:
            if revealed.gesture:
                is_tell = revealed.gesture is tell_of(CAST[runner.seats[revealed.play.seat].id], runner.tells)
                (tells if is_tell else decoys).append(revealed.faults)
    assert share(tells, bool) > share(decoys, bool) + 0.25
    assert 0.75 < len(tells) / len(decoys) < 1.33


def test_either_gesture_may_be_drawn_as_the_tell_and_for_each_character_apart():
    draws = {tuple(tell_of(character, tells) for character in CAST.values()) for tells in range(40)}
    assert len(draws) > 30
    assert [set(gestures) for gestures in zip(*draws, strict=True)] == [set(each.gestures) for each in CAST.values()]


def test_tods_is_the_faintest_at_any_level_and_over_a_pile_he_fakes_it():
    faintest_of_the_rest = tell_rate("master", "mali", True) - tell_rate("master", "mali", False)
    for level in LEVELS:
        assert 0 < tell_rate(level, "tod", True) - tell_rate(level, "tod", False) < faintest_of_the_rest
    assert tell_rate("master", "tod", False, OVER_A_PILE) > tell_rate("master", "tod", True, OVER_A_PILE)


def test_hard_fakes_its_tell_over_a_pile_and_easy_does_not():
    assert tell_rate("hard", "mali", False, OVER_A_PILE) > tell_rate("hard", "mali", False) + 0.05
    assert tell_rate("easy", "mali", False, OVER_A_PILE) < tell_rate("easy", "mali", False) + 0.05


@pytest.mark.parametrize("character", NAMES)
def test_apart_from_the_tell_a_lie_is_played_just_as_the_truth_is(character):
    lies, truths = (deliveries("easy", character, lie, OVER_A_PILE, 60) for lie in (True, False))
    assert [(lie.cues.face, lie.think) for lie in lies] == [(truth.cues.face, truth.think) for truth in truths]


def test_a_gesture_is_learnt_only_from_a_play_that_was_seen():
    called = [play(0, "9C", "5"), {"seat": 1, "do": "call"}, play(2, "2C", "2"), play(0, "JC", "3")]
    position = position_from("stockholm", HANDS, *called)
    habits = learn([view_of(position, 1)], 0, {0: Gesture.SMIRK, 2: Gesture.SIGH})
    assert (habits.smirk_lies, habits.sigh_lies, habits.sigh_truths) == (1, 0, 0)
    assert (
        gesture_log_odds(habits, Gesture.SMIRK)
        > 0
        == gesture_log_odds(habits, Gesture.SIGH)
        == gesture_log_odds(habits, None)
    )


def test_a_false_tell_once_built_draws_calls_from_normal_and_fewer_more_from_master():
    view = view_of(position_from("stockholm", HANDS, play(0, "5H 5S", "5")), 1)
    past_habits = (Habits(lies=6, truths=9, smirk_lies=6), *strangers(2))

    def more_calls(level):
        bot = opponent(level, "ingrid", past_habits)
        smirked, straight = (over_seeds(bot, view, 200, seen) for seen in ({0: Gesture.SMIRK}, {}))
        return share(smirked, lambda made: made.action == Call(1)) - share(
            straight, lambda made: made.action == Call(1)
        )

    assert more_calls("normal") > more_calls("master") + 0.1 and more_calls("master") >= 0
