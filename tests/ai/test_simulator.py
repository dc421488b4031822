"""The training simulator follows the same rules as the engine, and computes the same features as game/ai."""

import ctypes
import shutil
from random import Random

import pytest

from game.ai import common_sense
from game.ai.beliefs import Beliefs
from game.ai.candidates import Choices, Move, Question, truthful_last_play
from game.ai.decision import Habits
from game.ai.feature_table import FEATURES, RANK_FEATURES
from game.ai.features import FeatureBuilder
from game.ai.levels import LEVELS
from game.engine import games
from game.engine.actions import Call, Do, Pass, Play, Show, SpendJoker, Steal, Tod
from game.engine.cards import DECK, JOKERS, RANKS, Claim
from game.engine.classic import Classic
from game.engine.psycho import Psycho
from game.engine.state import Phase
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from tools.training import native
from tools.training.tricks import any_trick

pytestmark = pytest.mark.skipif(not shutil.which(native.COMPILER), reason="the simulator needs a C compiler")

LOG_WIDTH = 6
FEATURES_BY_RANK = [(rank, name) for rank in RANKS for name in RANK_FEATURES]


def differences(names, ours, theirs):
    """The values that differ by over 1e-4 or are NaN, by name. This is many times quicker than pytest.approx."""
    return {name: (a, b) for name, a, b in zip(names, ours, theirs, strict=True) if not abs(a - b) <= 1e-4}


def cards_of(bits):
    return tuple(card for index, card in enumerate(DECK + JOKERS) if bits >> index & 1)


def logged_action(kind, seat, bits, number, claimed, shown):
    if kind == 0:
        return Play(seat, cards_of(bits), Claim(claimed, RANKS[number]), bool(shown))
    return [Pass(seat), Call(seat), SpendJoker(seat), Steal(seat, number), Show(seat, cards_of(bits))][kind - 1]


def same_move(ours, theirs):
    if isinstance(ours, Play):
        return (ours.seat, set(ours.cards), ours.claim) == (theirs.seat, set(theirs.cards), theirs.claim)
    return ours == theirs


class SideBySide:
    """One game in the simulator, with the engine following its log."""

    def __init__(self, rules, seats, seed, cards=0, trick=None):
        self.log = (ctypes.c_int64 * (LOG_WIDTH * 4000))()
        dealt = (ctypes.c_int64 * (seats + 1))()
        options = [rules.options.get(name, False) for name in ("jokers", "skips", "miscounts")]
        self.trick = trick and (ctypes.c_double * (len(trick) + 2))(*trick.values())
        setup = native.packed([native.Setup(seats, cards, *options)])
        number = native.GAME_NUMBERS[rules.name]
        self.table = native.simulator().open_logged(number, setup, seed, self.trick, self.log, dealt)
        self.position = games.start(rules, [cards_of(bits) for bits in dealt[:seats]], (dealt[seats] - 1) % seats)
        self.beliefs_by_seat = [Beliefs(view_of(self.position, seat), (Habits(),) * seats) for seat in range(seats)]
        self.replayed = 0
        self.focus = None
        self.move = Move.WAIT
        self.made = set()
        self.rogue = 1 if trick else None
        self.rogue_moves = set()
        self.forced_calls = 0

    def step(self):
        features = (ctypes.c_float * native.FEATURES)()
        by_rank = (ctypes.c_float * (native.RANKS * native.RANK_FEATURES))()
        is_open = (ctypes.c_uint8 * native.CHOICES)()
        told = (ctypes.c_int64 * 6)()
        native.simulator().step_logged(self.table, features, by_rank, is_open, told)
        seat, question, choice, logged, over, winner = told
        listed = [index for index, flag in enumerate(is_open) if flag]
        self.replay(self.decide(seat, Question(question), choice, list(features), list(by_rank), listed), logged)
        if over:
            assert self.position.winner == (None if winner < 0 else winner)
            native.simulator().close_tables(self.table)
        return not over

    def decide(self, seat, question, choice, features, by_rank, listed):
        view = view_of(self.position, seat)
        beliefs = self.beliefs_by_seat[seat]
        beliefs.catch_up(view)
        builder = FeatureBuilder(view, beliefs)
        focus = None if question is Question.LEAD else self.focus or view.rank_due
        move = self.move if question is Question.JUNK else Move.WAIT
        if move is None:  # the false cards for a rogue's move
            return None
        assert differences(FEATURES, builder.features(question, focus, move), features) == {}
        if choice < 0:  # a trick's move need only be legal
            return None
        if native.MOVES <= choice < native.ALL_MOVES:  # and so need a rogue's
            self.rogue_moves.add(native.ROGUE_MOVES[choice - native.MOVES])
            self.move = None
            return None
        sensible = seat != self.rogue
        may_call = view.may(Do.CALL) and question is not Question.JUNK
        if sensible and may_call and common_sense.must_call(view, beliefs, LEVELS["master"], True, Random(0)):
            self.forced_calls += 1
            assert listed == [Move.CALL]
            return Call(seat)
        if question is Question.WATCH:
            assert view.may(Do.CALL) and not view.may(Do.PLAY) and listed == [Move.WAIT, Move.CALL]
            return Call(seat) if choice == Move.CALL else None
        assert truthful_last_play(view) is None
        if question is not Question.TURN:
            rows = builder.rank_features(focus, list(RANKS))
            assert differences(FEATURES_BY_RANK, [value for row in rows for value in row], by_rank) == {}
        ranks = [RANKS[index - native.ALL_MOVES] for index in listed if index >= native.ALL_MOVES]
        if question is Question.LEAD:
            assert not sensible or ranks == common_sense.sensible_leads(view, beliefs)
            self.focus = RANKS[choice - native.ALL_MOVES]
            return None
        choices = Choices(view, focus)
        if question is Question.JUNK:
            assert sorted(choices.spare_ranks) == ranks
            return choices.action(move, RANKS[choice - native.ALL_MOVES])
        if sensible:
            assert common_sense.sensible_moves(view, beliefs, choices) == listed
        self.move = Move(choice)
        self.made.add(self.move)
        return None if choices.needs_junk(self.move) else choices.action(self.move)

    def replay(self, expected, logged):
        actions = [
            logged_action(*self.log[LOG_WIDTH * at : LOG_WIDTH * (at + 1)]) for at in range(self.replayed, logged)
        ]
        assert expected is None or same_move(expected, actions[0])
        for action in actions:
            self.focus = None if action.is_move else self.focus
            self.position = games.apply(self.position, action)
            if self.position.phase is Phase.TOD:
                self.position = games.apply(self.position, Tod(action.seat))
        self.replayed = logged


def play_side_by_side(*table, **more):
    game = SideBySide(*table, **more)
    while game.step():
        pass
    return game


@pytest.mark.parametrize("rules", [Psycho(), Stockholm(skips=False, miscounts=False, tod=False), Classic()], ids=str)
@pytest.mark.parametrize("seats", [0, 4, 8], ids=["fewest", "4", "8"])
def test_the_simulator_agrees_with_the_engine_and_the_opponents(rules, seats):
    assert play_side_by_side(rules, seats or rules.fewest_seats, seed=seats).position.moves > 0


def test_they_agree_on_every_move_that_the_options_allow():
    tables = [(Psycho(jokers=True), 3, seed) for seed in range(3)]
    tables += [(Stockholm(), seats, seed) for seats in (3, 4, 6) for seed in range(6)]
    played = [play_side_by_side(*table) for table in tables]
    assert set().union(*(game.made for game in played)) == set(Move)
    assert sum(game.forced_calls for game in played) > 0


def test_a_rogue_makes_every_other_kind_of_move_and_each_is_legal():
    tables = [(rules, 3, seed) for rules, games in ((Psycho(), 8), (Stockholm(), 30)) for seed in range(games)]
    played = [play_side_by_side(*table, trick=any_trick(Random(table[-1]))) for table in tables]
    assert set().union(*(game.rogue_moves for game in played)) == set(native.ROGUE_MOVES)


@pytest.mark.parametrize("rules", [Psycho(), Stockholm(), Classic()], ids=str)
def test_they_agree_on_short_deals_with_a_trickster_and_a_rogue_whose_every_move_is_legal(rules):
    for seed in range(8):
        game = play_side_by_side(rules, 4, seed, cards=12 - seed, trick=any_trick(Random(seed)))
        assert game.position.moves > 0
