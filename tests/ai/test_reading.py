"""What the opponents work out: where the cards are, and what habits people have."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from game.ai import reputation, table_talk
from game.ai.beliefs import Beliefs
from game.ai.candidates import Move
from game.ai.card_tracking import CardTracker
from game.ai.characters import CAST
from game.ai.decision import Habits, Read
from game.ai.habits import learn, noticed
from game.ai.impressions import Impression
from game.ai.roster import opponent
from game.engine.actions import Call, Line, Say
from game.engine.cards import DECK, JOKERS
from game.engine.classic import Classic
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from tests.ai.opponent_helpers import decisions, play, played, position_from, positions_of, share, strangers

HANDS = ["5H 5S 8D 9C JC", "5C 6D 7H 8S", "2C 3C 4D 5D"]
# Seat 0 leads a lie of two and later plays a true card, which seat 1 doubts and seat 2 calls.
ROUND = [
    play(0, "8D 9C", "5"),
    play(1, "5C", "5"),
    {"seat": 2, "do": "pass"},
    play(0, "5H", "5"),
    {"seat": 1, "do": "say", "line": "doubt"},
    {"seat": 2, "do": "call"},
]


def beliefs_of(position, seat):
    view = view_of(position, seat)
    beliefs = Beliefs(view, strangers(len(view.seats)))
    beliefs.catch_up(view)
    return beliefs


def learned(position, by, about):
    return learn([view_of(position, seat) for seat in by], about)


def test_only_what_was_turned_over_or_picked_up_is_learned_and_each_play_once():
    position = position_from("psycho", HANDS, *ROUND)
    assert learned(position, [1], 0) == Habits(truths=1, chances=1)
    with_the_pile = Habits(truths=1, lies=1, lead_lies=1, big_lies=1, chances=1)
    assert learned(position, [2], 0) == learned(position, [1, 2], 0) == with_the_pile
    assert learned(position_from("psycho", HANDS, *ROUND[:-1]), [1, 2], 0) == Habits(chances=1)
    assert learned(position, [], 0) == Habits()


def test_calls_and_talk_are_scored_by_how_they_turned_out():
    position = position_from("psycho", HANDS, *ROUND)
    assert learned(position, [0], 2) == Habits(calls=1, wrong_calls=1, chances=3, big_chances=1)
    assert learned(position, [0], 1) == Habits(false_words=1, chances=2, big_chances=1)


def test_the_free_last_call_is_no_habit():
    position = position_from("psycho", ["5H", "6C"], play(0, "5H", "5"), {"seat": 1, "do": "call"})
    assert learned(position, [0], 1) == Habits()


def test_a_hidden_miscount_comes_to_light_with_the_pile():
    hidden = play(0, "5H 8D", "5", count=1, shown=False)
    position = position_from("stockholm", HANDS, hidden, play(1, "6D", "6"), {"seat": 2, "do": "call"})
    assert learned(position, [1], 0).lies == 1


def test_habits_add_up_and_survive_storage():
    total = Habits(lies=2, true_words=1) + Habits(lies=3, calls=4)
    assert total == Habits(lies=5, calls=4, true_words=1)
    assert msgspec.json.decode(msgspec.json.encode(total), type=Habits) == total


def test_a_habit_is_noticed_only_once_it_is_plain():
    assert noticed(Habits(lies=3, calls=3, chances=3), Psycho()) == []
    assert noticed(Habits(lies=9, truths=1, chances=40), Psycho()) == [Read.BLUFFS_OFTEN, Read.CALLS_RARELY]
    caller = Habits(truths=9, calls=12, chances=40)
    assert noticed(caller, Psycho()) == [Read.BLUFFS_RARELY, Read.CALLS_OFTEN]
    assert noticed(caller, Stockholm()) == [Read.BLUFFS_RARELY]


@pytest.mark.parametrize("level", ["easy", "master"])
@pytest.mark.parametrize("rules", [Psycho(), Stockholm()], ids=lambda rules: rules.name)
def test_a_known_liar_is_called_more_than_a_known_truth_teller(rules, level):
    runners = [game.runner for game in played(rules, ("easy",) * 4, 6)]
    positions = [now for each in runners for now in positions_of(each)[:35] if now.top and now.phase == "turn"]

    def calls(habits):
        made = [
            opponent(level, "tod", (habits,) * 4).decide(view_of(now, now.turn), seed)
            for seed, now in enumerate(positions)
        ]
        return share(made, lambda decision: isinstance(decision.action, Call))

    liar = Habits(lies=30, big_lies=15, lead_lies=10)
    truth_teller = Habits(truths=30, big_truths=15, lead_truths=10)
    assert calls(liar) > calls(truth_teller)


def test_a_reputation_counts_against_the_seat_that_has_it_and_a_stranger_has_none():
    position = position_from("stockholm", ["5H 5S 8D", "6C 7H 8S", "2C 3C 4D"], play(0, "5H", "5"))

    def biases(*past_habits):
        return reputation.biases(view_of(position, 1), past_habits)

    stranger = Habits()
    liar = Habits(lies=18, truths=2)
    soft_touch = Habits(chances=40)
    assert not any(biases(stranger, stranger, stranger).values())
    assert not any(biases(soft_touch, stranger, liar).values())
    assert biases(liar, stranger, stranger)[Move.CALL] > 1
    assert biases(Habits(truths=20), stranger, stranger)[Move.CALL] < -1
    assert biases(stranger, stranger, soft_touch)[Move.PAD_1] > 1
    assert biases(stranger, stranger, Habits(calls=30, chances=40))[Move.PAD_1] < -1


@pytest.mark.parametrize("habits", [Habits(lies=10**9, calls=10**9), Habits(truths=-4, lead_lies=50, chances=-5)])
def test_a_record_that_makes_no_sense_still_gives_a_move(habits):
    position = position_from("psycho", HANDS, ROUND[0])
    assert all(decision.action for decision in decisions("master", position, 1, 5, past_habits=(habits,) * 3))


@pytest.mark.parametrize("rules", [Psycho(jokers=True), Stockholm(), Classic()], ids=lambda rules: rules.name)
def test_tracing_never_rules_out_where_a_card_really_is(rules):
    for game in played(rules, ("easy", "rocco", "mali", "master"), 3):
        positions = positions_of(game.runner)[:100]
        beliefs = Beliefs(view_of(positions[0], 0), strangers(4))
        for position in positions:
            view = view_of(position, 0)
            beliefs.catch_up(view)
            assert beliefs.card_tracker.sizes == [*view.hand_sizes, view.pile_size, view.aside_size]
            if position.face_down is None:
                places = zip(
                    beliefs.card_tracker.odds, (*position.hands, position.pile_cards, position.aside), strict=True
                )
                assert all(odds[(DECK + JOKERS).index(card)] > 0 for odds, cards in places for card in cards)


def test_a_card_that_was_picked_up_is_remembered_unless_memory_is_poor():
    hands = [" ".join(map(str, DECK[seat::3])) for seat in range(3)]
    view = view_of(position_from("psycho", hands, play(0, "2C", "9"), {"seat": 1, "do": "call"}), 2)
    sharp = Beliefs(view, strangers(3))
    hazy = Beliefs(view, strangers(3), memory=0.4)
    for beliefs in (sharp, hazy):
        beliefs.catch_up(view)
    assert sharp.card_tracker.odds[0][0] == pytest.approx(1) and 0.5 < hazy.card_tracker.odds[0][0] < 0.8


@pytest.mark.parametrize("rules", [Psycho(jokers=True), Stockholm(), Classic()], ids=lambda rules: rules.name)
def test_every_seat_has_the_same_idea_of_what_the_room_knows(rules):
    for position in positions_of(played(rules, ("easy", "rocco", "mali", "master"), 3)[0].runner)[10:60:10]:
        first, *others = (beliefs_of(position, seat).public.card_tracker for seat in position.seats)
        assert all(public.sizes == first.sizes and public.odds == first.odds for public in others)


def test_the_room_knows_the_card_that_was_turned_over_and_not_the_one_under_it():
    hands = [" ".join(map(str, DECK[seat::3])) for seat in range(3)]
    position = position_from("psycho", hands, play(0, "2C", "9"), play(1, "2D", "9"), {"seat": 2, "do": "call"})
    beliefs = beliefs_of(position, 1)
    (hidden, turned) = (0, 1)
    assert beliefs.card_tracker.odds[1][hidden] == beliefs.public.card_tracker.odds[1][turned] == pytest.approx(1)
    assert beliefs.public.card_tracker.odds[1][hidden] < 0.5


def test_a_short_hand_is_judged_by_what_it_is_known_to_hold():
    card_tracker = CardTracker(DECK, 0, DECK[8:], [44, 2, 6])
    assert card_tracker.lone_rank(1) == pytest.approx([6 / 28, 6 / 28] + [0] * 11)
    assert card_tracker.lone_rank(2) == [0] * 13
    card_tracker.locate(DECK[:1], 1)
    assert card_tracker.lone_rank(1) == pytest.approx([3 / 7] + [0] * 12, abs=0.01)


def test_an_impression_weighs_a_call_by_how_doubtful_the_play_looked():
    hands = [" ".join(map(str, DECK[seat::3])) for seat in range(3)]

    def after_a_called_lie(size):
        lie = play(0, " ".join(hands[0].split()[:size]), "9")
        impressions = beliefs_of(position_from("stockholm", hands, lie, {"seat": 1, "do": "call"}), 2).impressions
        return [impressions.of([seat]) for seat in range(3)]

    liar, caller, bystander = after_a_called_lie(1)
    assert caller.plausible_calls == caller.plausible_chances > caller.doubtful_calls
    assert liar.surprise > 0.5 and bystander == Impression()
    liar, caller, _ = after_a_called_lie(5)
    assert (caller.doubtful_calls, caller.doubtful_chances, caller.plausible_calls, liar.surprise) == (1, 1, 0, 0)


def test_however_forgetful_a_seat_is_sure_of_its_own_hand():
    card_tracker = CardTracker(DECK, 0, DECK[:4], [4, 24, 24])
    card_tracker.resize(1, card_tracker.pile, 2)
    card_tracker.move_pile(2, (), memory=0.4)
    assert card_tracker.odds[0][:5] == [1, 1, 1, 1, 0]


@pytest.mark.parametrize("attentive", [False, True])
def test_a_skip_is_doubted_aloud_only_by_one_who_noticed(attentive):
    position = position_from("stockholm", HANDS, play(0, "5H", "5"), play(1, "7H", "7"))
    view = view_of(position, 0)
    chatty = replace(CAST["nils"], chatter=10)
    beliefs = beliefs_of(position, 0)
    unsure = SimpleNamespace(me=0, suspicion=beliefs.suspicion._replace(lie=0.5))
    said = table_talk.remark_on_top(view, unsure, chatty, attentive, Random(0))
    assert said == (Say(0, Line.DOUBT) if attentive else None)
