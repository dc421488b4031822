"""What any person would notice, at every level."""

import pytest

from game.ai.levels import LEVELS
from game.engine.actions import Call, Line, Play, Say
from game.engine.cards import Rank
from game.engine.events import faults_of
from game.table.scripted_tables import record
from tests.ai.opponent_helpers import decisions, share

JUNK = "2C 3C 4C 6C 7C 8C 9C TC JC QC"
HANDS = (f"{JUNK} 5C 5D 5H", "+", "+", "+")
SWEPT = "1 pass; 2 pass; 3 pass; 0 pass"


def after(game, script, hands=HANDS, **options):
    return record(game, hands, script, **options).position


def call_rate(level, position, seat=1, count=100):
    return share(decisions(level, position, seat, count), lambda decision: isinstance(decision.action, Call))


def tables_rate(level, position, does=lambda action: isinstance(action, Call)):
    """How often at least one of the three rivals of seat 0 does it."""
    quiet = 1.0
    for seat in (1, 2, 3):
        quiet *= 1 - share(decisions(level, position, seat, 200, "shaz"), lambda decision: does(decision.action))
    return 1 - quiet


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("second_hand", ["+", "KD KH 6D"], ids=["a long hand", "nearly out"])
def test_a_blatant_miscount_is_always_called_whatever_it_costs(level, second_hand):
    hands = (HANDS[0], second_hand, "AD AH", "+")
    cards = "2C 3C 4C 6C" if level == "easy" else "2C 3C 4C"
    assert call_rate(level, after("stockholm", f"0 play {cards} as 5 1 shown", hands)) == 1


def test_easy_may_miss_two_extra_cards():
    assert 0 < call_rate("easy", after("stockholm", "0 play 2C 3C 4C as 5 1 shown")) < 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "seat"), [("psycho", 1), ("psycho", 3), ("stockholm", 1)])
def test_more_of_a_rank_than_the_deck_holds_is_always_called(level, game, seat):
    assert call_rate(level, after(game, "0 play 2C 3C 4C 6C 7C as 5"), seat) == 1


def test_five_of_a_rank_is_possible_with_wild_jokers_and_seven_is_not():
    assert call_rate("easy", after("psycho", "0 play 2C 3C 4C 6C 7C as 5", jokers=True)) < 1
    assert call_rate("easy", after("psycho", "0 play 2C 3C 4C 6C 7C 8C 9C as 5", jokers=True)) == 1


SIX_FIVES = f"0 play 2C 3C 4C as 5; {SWEPT}; 0 play 6C 7C 8C as 5; {SWEPT}"


@pytest.mark.parametrize(("level", "least"), [("easy", 0.75), ("normal", 0.9), ("hard", 1), ("master", 1)])
def test_a_lead_for_a_seventh_card_of_one_rank_is_called(level, least):
    assert tables_rate(level, after("psycho", f"{SIX_FIVES}; 0 play 9C as 5")) >= least


@pytest.mark.parametrize(("level", "least"), [("easy", 0.75), ("normal", 0.9)])
def test_a_lone_rival_calls_it_as_often_as_a_whole_table(level, least):
    script = "0 play 2C 3C 4C as 5; 1 pass; 0 pass; 0 play 6C 7C 8C as 5; 1 pass; 0 pass; 0 play 9C as 5"
    assert call_rate(level, after("psycho", script, HANDS[:2]), count=300) >= least


def test_the_count_starts_again_for_a_seat_that_picks_the_rank_up():
    hands = (HANDS[0], "5S KD+", "+", "+")
    script = f"{SIX_FIVES}; 0 play QC as 2; 1 call; 1 play 5S as 5; 0 call; 1 play KD as 3; 0 call; 0 play 9C as 5"
    assert tables_rate("normal", after("psycho", script, hands)) < 0.6


WATCHED = {
    "picked up": ("psycho", "0 play 5C 5D as 9; 1 call; 1 play KD as 3; 0 call; 0 play 5C 5D as 5"),
    "shown": ("psycho", "0 show 5C 5D 5H; 0 play 5C 5D 5H as 5"),
    "one caller": ("stockholm", "0 play 5C 5D as 9; 1 call; 2 play 3S as 3; 3 play 4S as 4; 0 play 5C 5D as 5"),
}
KNOWN_HANDS = (HANDS[0], "KD+", "3S+", "4S+")


def doubts(action):
    return isinstance(action, Call) or (isinstance(action, Say) and action.line is not Line.VOUCH)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("case", WATCHED)
def test_cards_that_were_just_watched_into_a_hand_are_not_doubted(level, case):
    assert tables_rate(level, after(*WATCHED[case], KNOWN_HANDS), doubts) == 0


def test_a_seat_that_is_caught_faking_watched_cards_is_not_believed_so_again():
    faked = "0 show 5C 5D 5H; 0 play 2C 3C 4C as 5; 1 call; 1 play KD as 3; 0 call"
    assert tables_rate("normal", after("psycho", f"{faked}; {WATCHED['shown'][1]}", KNOWN_HANDS)) > 0.1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rank", ["5", "A"], ids=["held", "not held"])
def test_nobody_leads_the_lie_that_was_just_caught(level, rank):
    script = f"0 play 2C 3C as {rank}; 1 call; 2 play 3S as 9; 3 call"
    position = after("stockholm", script, KNOWN_HANDS)
    plays = [each.action for each in decisions(level, position, 0, 300, "priya") if isinstance(each.action, Play)]
    lies = {play.claim.rank.code for play in plays if faults_of(play.cards, play.claim, None)}
    assert lies and rank not in lies


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_follows_with_the_claim_that_was_just_caught(level):
    hands = (HANDS[0], "KD+", "JS+", "KS+")
    position = after("stockholm", "0 play 2C as A; 1 call; 2 play JS as Q; 3 play KS as K", hands)
    claims = {each.action.claim for each in decisions(level, position, 0, 300) if isinstance(each.action, Play)}
    assert claims and (1, Rank.ACE) not in claims


@pytest.mark.parametrize("level", LEVELS)
def test_a_last_card_that_is_not_due_calls_rather_than_lies(level):
    assert call_rate(level, after("stockholm", "0 play 5C as 5", (HANDS[0], "KD", "+"))) == 1
