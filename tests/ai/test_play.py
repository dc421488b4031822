"""What every opponent does, and what the levels do differently."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.ai.builtin import BuiltIn
from game.ai.characters import CAST
from game.ai.decision import Cues, Habits
from game.ai.levels import LEVELS
from game.ai.roster import PLAYERS
from game.engine.actions import Call, Catch, Do, Lapse, Line, Play, Say, Tod
from game.engine.cards import Claim, Rank
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from tests.ai.opponent_helpers import decisions, play, played, position_from, share, strangers
from tools.opponents.memory import BOTS

LAST_CARDS = position_from("stockholm", ["5H", "3C 4C", "9S 9D"], play(0, "5H", "5"))
HANDS = ["5H 5S 8D 9C JC QC KD 2D", "6C 6D 7H 8S TC JD KS AS", "2C 3C 4D 7S 9H TH QH AH"]


def calls(player, position, seat, **keys):
    return share(decisions(player, position, seat, 200, **keys), lambda decision: isinstance(decision.action, Call))


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize(("game", "rank"), [("psycho", "A"), ("stockholm", "K"), ("classic", "A")])
def test_it_goes_out_on_the_truth(player, game, rank):
    due = {"psycho": "A", "stockholm": "A", "classic": "2"}[game]
    position = position_from(game, ["7H 8H 9H", f"{due}C {due}D", "3S 4S"], play(0, "7H", rank))
    for decision in decisions(player, position, 1, 10):
        assert decision.action == Play(1, position.hands[1], Claim(2, position.rank_due))


def test_dealt_jokers_go_out_with_any_rank_or_alone():
    for hand, claim in (("9C X1 X2", Claim(3, Rank.NINE)), ("X1", Claim(1, Rank.ACE))):
        position = position_from("psycho", [hand, "3S 4S"], jokers=True)
        assert decisions("easy", position, 0, 1)[0].action == Play(0, position.hands[0], claim)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("game", ["psycho", "stockholm", "classic"])
def test_it_always_makes_the_free_last_call(player, game):
    position = position_from(game, ["AH", "3C 4C", "9S 9D"], play(0, "AH", "A"), tod=False)
    assert {decision.action for decision in decisions(player, position, 1, 30)} == {Call(1)}


def test_every_level_forgets_tod_at_times_and_the_lower_more_often():
    answers = [decisions(level, LAST_CARDS, 0, 600, "nils") for level in LEVELS]
    lapses = [share(made, lambda decision: decision.action == Lapse(0)) for made in answers]
    assert 0.35 > lapses[0] > lapses[1] > lapses[2] > lapses[3] > 0
    for decision in answers[0]:
        assert decision.action in (Tod(0), Lapse(0)) and 0.2 <= decision.think <= 0.6 and decision.cues == Cues()


def test_lower_levels_miss_a_missed_tod():
    position = position_from("stockholm", ["5H", "3C 4C", "9S 9D"], play(0, "5H", "5"), {"seat": 0, "do": "lapse"})
    caught = [share(decisions(level, position, 1, 300), lambda made: made.action == Catch(1)) for level in LEVELS]
    assert 0.3 < caught[0] < caught[1] < caught[2] < caught[3] == 1


@pytest.mark.parametrize(
    "slip", [play(1, "7H 8S", "7"), play(1, "6C 8S", "6", count=1, shown=True)], ids=["skip", "miscount"]
)
def test_lower_levels_overlook_a_slip_that_showed(slip):
    view = view_of(position_from("stockholm", HANDS, play(0, "5H 5S", "5"), slip), 2)
    rates = []
    for level in LEVELS.values():
        # The heuristics call a slip that is noticed. The network may notice one and still prefer its turn.
        bot = BuiltIn(replace(level, network_rate=0), CAST["tod"], strangers(3))
        rates.append(share([bot.decide(view, seed).action for seed in range(200)], lambda action: action == Call(2)))
    assert 0.3 < rates[0] < rates[1] < rates[2] < rates[3] and rates[0] < 0.65 and rates[3] > 0.8


def test_master_calls_a_barefaced_dump():
    position = position_from("stockholm", HANDS, play(0, "8D 9C JC QC KD 2D", "5"))
    assert calls("master", position, 1) == 1


def test_at_three_seats_master_is_not_robbed_by_a_dump_that_it_can_hardly_afford_to_call():
    games = played(Stockholm(), (f"{BOTS}:Opportunist", "master", "master"), 60)
    assert share(games, lambda game: game.entrants[game.runner.position.winner] == 0) < 0.2


def test_talk_sways_by_the_level_and_by_the_speakers_record():
    def after(line):
        return position_from("stockholm", HANDS, play(0, "5H 5S", "5"), {"seat": 2, "do": "say", "line": line})

    def talk_bias(level, **record):
        past_habits = (*strangers(2), Habits(**record))
        return calls(level, after("doubt"), 1, past_habits=past_habits) - calls(
            level, after("vouch"), 1, past_habits=past_habits
        )

    assert talk_bias("easy") > 0
    assert talk_bias("master") == 0
    assert talk_bias("master", true_words=20) > 0 > talk_bias("master", false_words=20)


def test_the_race_is_run_in_two_to_five_seconds_and_faster_at_higher_levels():
    position = position_from("psycho", HANDS)
    times = [[decision.think for decision in decisions(level, position, 0, 40, "ingrid")] for level in LEVELS]
    assert all(2 <= think <= 5 for thinks in times for think in thinks)
    assert all(sum(slower) > sum(faster) for slower, faster in pairwise(times))


def test_between_them_they_make_every_kind_of_move():
    tables = played(Psycho(), ("rocco", "dez", "nils", "priya"), 10)
    tables = tables + played(Stockholm(), ("mali", "dez", "shaz", "nils", "easy"), 40)
    actions = [action for game in tables for action in game.runner.actions]
    assert {action.do for action in actions} == set(Do) - {Do.USE}
    assert {action.line for action in actions if isinstance(action, Say)} == set(Line)
    plays = [action for action in actions if isinstance(action, Play)]
    assert any(action.among for action in plays)
    assert {True, False} <= {action.shown for action in plays}
    events = [event for game in tables for event in game.runner.position.events if hasattr(event, "landed")]
    assert any(event.due not in (None, event.claim.rank) for event in events)


def test_with_the_heuristics_an_ordinary_play_is_seldom_called_however_attentive():
    view = view_of(position_from("stockholm", HANDS, play(0, "5H", "5")), 1)
    bot = BuiltIn(replace(LEVELS["master"], network_rate=0), CAST["tod"], strangers(3))
    assert share([bot.decide(view, seed).action for seed in range(200)], lambda action: action == Call(1)) < 0.2
