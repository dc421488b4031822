"""Measures the gain from tells and talk, or from acting. A script plays the same deals with and without the skill.

python -m tools.opponents.reading --skill tells --game psycho --level easy
python -m tools.opponents.reading --skill acting --game stockholm --level normal
"""

import argparse
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.beliefs import Beliefs
from game.ai.candidates import Choices, Move, truthful_last_play
from game.ai.characters import CAST
from game.ai.decision import NO_GESTURES, Cues, Decision, Gesture, Gestures, Habits, Opponent, TableHabits
from game.ai.habits import gesture_log_odds, learn
from game.ai.levels import LEVELS
from game.ai.manner import tell_of
from game.ai.suspicion import looks_wrong
from game.arena.running import in_batches
from game.engine.actions import Action, Call, Catch, Do, Line, Play, Say, Steal, Tod
from game.engine.cards import RANKS
from game.engine.events import faults_of
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.engine.state import Phase
from game.engine.views import View, view_of
from game.table import chance
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import Seat, built_in, take_seats

GAMES_IN_A_SERIES = 5
_SCRIPTED = "script"
_WAYS_TO_WAIT = (Do.PASS, Do.JOKER)
_PILE_WORTH_A_TURN = 5
_PILE_WORTH_A_JOKER = 8
_SHORT_HAND = 3
# These multiply the odds of a lie.
_TELL_SHOWN = 7.0
_TELL_MISSING = 0.1
_RISK_OF_A_CARD = 0.2  # each card in the pile raises the odds of a lie that a call needs
_PILE_THAT_MATTERS = 4
_LONG_HAND = 5
# Thresholds on `gesture_log_odds`, for how firmly the opponents have learnt a gesture.
_HINTED = 0.3
_ESTABLISHED = 0.6


class Style(NamedTuple):
    eager: bool = False  # it calls even when that costs its turn
    daring: float = 0.5  # the share of its chances to lie by choice that it takes


_USUAL = Style()


class Steady:
    """Counts cards, lies when it must and now and then by choice, and calls what it takes for a lie."""

    def __init__(self, past_habits: TableHabits, tells: dict[int, Gesture], acts: bool, style: Style = _USUAL) -> None:
        """It knows the tells of the seats in `tells`."""
        self._past_habits = past_habits
        self._tells = tells
        self._acts = acts
        self._style = style
        self._beliefs: Beliefs | None = None

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        assert view.seat is not None
        if view.phase not in (Phase.RACE, Phase.TURN):
            answers = [Tod(view.seat), Catch(view.seat), *(Steal(view.seat, each) for each in view.victims)]
            return Decision(next(answer for answer in (*answers, Call(view.seat)) if view.may(answer.do)))
        self._beliefs = self._beliefs or Beliefs(view, self._past_habits)
        self._beliefs.catch_up(view, gestures)
        action = self._act(view, self._beliefs, gestures, daring=Random(seed).random() < self._style.daring)
        return Decision(action, cues=Cues(tell=_acted(view, self._beliefs, action) if self._acts else None))

    def _act(self, view: View, beliefs: Beliefs, gestures: Gestures, daring: bool) -> Action | None:
        if view.may(Do.PLAY) and (last_cards := truthful_last_play(view)):
            return last_cards
        if view.may(Do.CALL) and _is_cornered(view):
            return Call(beliefs.me)
        if (
            view.may(Do.CALL)
            and (self._style.eager or _is_worth_a_call(view))
            and self._doubts(view, beliefs, gestures)
        ):
            return Call(beliefs.me)
        if not view.may(Do.PLAY):
            return self._remark(view, beliefs, gestures)
        held = [card.rank for card in view.hand]
        choices = Choices(view, view.rank_due or max(RANKS, key=held.count))
        escape = Move.JOKER if len(set(held)) <= 2 or view.pile_size >= _PILE_WORTH_A_JOKER else Move.WAIT
        wishes = [Move.TRUTH, escape, Move.WAIT, Move.BLUFF_1]
        if view.rules.passes_on_turn and len(held) > _LONG_HAND and view.pile_size < _PILE_THAT_MATTERS and daring:
            wishes.insert(0, Move.PAD_1 if choices.focus in held else Move.BLUFF_1)
        elif not view.rules.passes_on_turn and daring:
            wishes.insert(0, Move.PAD_1 if choices.focus in held else Move.BLUFF_2)
        return choices.action(next(filter(choices.open_moves().__contains__, wishes)))

    def _remark(self, view: View, beliefs: Beliefs, gestures: Gestures) -> Say | None:
        """A reader of tells doubts the top play aloud when it may not call it, to prompt the seat that may."""
        if (
            not self._tells
            or view.may(Do.CALL)
            or view.top is None
            or view.top.seat == beliefs.me
            or beliefs.has_spoken
        ):
            return None
        return Say(beliefs.me, Line.DOUBT) if self._doubts(view, beliefs, gestures) else None

    def _doubts(self, view: View, beliefs: Beliefs, gestures: Gestures) -> bool:
        """Whether the top play is likely enough to be a lie."""
        top = beliefs.habit_tracker.pile[-1]
        lie = beliefs.suspicion.lie
        weight = 1.0
        gesture = gestures.get(top.number)
        if top.seat in self._tells and gesture in (None, self._tells[top.seat]):
            weight = _TELL_SHOWN if gesture else _TELL_MISSING
        return looks_wrong(top) or lie * weight > (1 - lie) * (1 + view.pile_size * _RISK_OF_A_CARD)


def _is_worth_a_call(view: View) -> bool:
    """Whether to spend a turn on a call: only on a big pile, against a short hand, or instead of lying."""
    return (
        view.rules.calls_out_of_turn
        or all(card.rank is not view.rank_due for card in view.hand)
        or view.pile_size >= _PILE_WORTH_A_TURN
        or view.hand_sizes[view.pile[-1].seat] <= _SHORT_HAND
    )


def _is_cornered(view: View) -> bool:
    """Whether the only move other than a call is a lie with the seat's last rank."""
    return view.may(Do.PLAY) and len({card.rank for card in view.hand}) == 1 and not any(map(view.may, _WAYS_TO_WAIT))


def _acted(view: View, beliefs: Beliefs, action: Action | None) -> Gesture | None:
    """Teach a gesture while little is at stake, and use it falsely once it is learnt.

    In Psycho BS a wrong call hands over the lead, so it teaches that a smirk is a lie. Elsewhere it pays more to get
    lies through, so it teaches that a stare is the truth.
    """
    if not isinstance(action, Play):
        return None
    habits = beliefs.habit_tracker.habits[beliefs.me]
    lie = bool(faults_of(action.cards, action.claim, view.rank_due))
    if not view.rules.passes_on_turn:
        return Gesture.STARE if not lie or -gesture_log_odds(habits, Gesture.STARE) > _HINTED else None
    learnt = gesture_log_odds(habits, Gesture.SMIRK)
    matters = view.pile_size >= _PILE_THAT_MATTERS or len(view.hand) - len(action.cards) <= _SHORT_HAND
    if lie:
        return Gesture.SMIRK if not matters and learnt < _ESTABLISHED else None
    return Gesture.SMIRK if matters and learnt > _HINTED else None


def share_of_wins(rules: Rules, level: str, skill: str | None, seed: int, style: Style = _USUAL) -> float:
    """The scripted player's share of wins in a series, in which the opponents keep their memory and their tells."""
    scripted, *others = take_seats([_SCRIPTED, *[level] * 3], seed)
    tells = {seat: tell_of(CAST[other.id], seed) for seat, other in enumerate(others, start=1) if skill == "tells"}

    def make(seat: Seat, past_habits: TableHabits, own_seed: int, drawn: int) -> Opponent:
        if seat.player == _SCRIPTED:
            return Steady(past_habits, tells, acts=skill == "acting", style=style)
        return built_in(seat, past_habits, own_seed, drawn)

    habits = Habits()
    wins = 0
    for number in range(GAMES_IN_A_SERIES):
        game_seed = chance.derive(seed, number)
        seats = [replace(scripted, habits=habits), *others]
        runner = GameRunner(fresh_deal(rules, len(seats), game_seed), seats, game_seed, make, tells=seed)
        play_out(runner)
        wins += runner.position.winner == 0
        habits += learn([view_of(runner.position, seat) for seat in range(1, len(seats))], 0, runner.gestures)
    return wins / GAMES_IN_A_SERIES


def _both_ways(rules: Rules, level: str, skill: str, first: int, style: Style, seeds: range) -> list[list[float]]:
    return [[share_of_wins(rules, level, each, first + seed, style) for each in (None, skill)] for seed in seeds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--skill", choices=("tells", "acting"), required=True)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--series", type=int, default=100, help=f"of {GAMES_IN_A_SERIES} games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first series")
    parser.add_argument("--eager", action="store_true", help="call every suspected lie, even where that costs a turn")
    parser.add_argument("--daring", type=float, default=_USUAL.daring, help="how often it lies by choice, from 0 to 1")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    work = partial(_both_ways, GAMES[args.game](), args.level, args.skill, args.seed, Style(args.eager, args.daring))
    pairs = [pair for batch in in_batches(work, args.series, args.workers, "series") for pair in batch]
    gains = [after - before for before, after in pairs]
    (plain, skilled) = map(mean, zip(*pairs, strict=True))
    margin = 196 * stdev(gains) / sqrt(len(gains))
    print(f"It wins {plain:.1%} without and {skilled:.1%} with: {100 * mean(gains):+.1f} ± {margin:.1f} points (95%)")


if __name__ == "__main__":
    main()
