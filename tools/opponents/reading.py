"""Does reading faces pay, and does acting? One scripted player plays the same deals with the skill and without.

python -m tools.opponents.reading --skill tells --game psycho --level easy
python -m tools.opponents.reading --skill acting --game stockholm --level normal
"""

import argparse
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from game.ai.beliefs import Mind
from game.ai.candidates import Choices, Move, way_out
from game.ai.characters import CAST
from game.ai.decision import NO_GESTURES, Cues, Decision, Dossier, Gesture, Gestures, Habits, Opponent
from game.ai.habits import learn, meaning_of
from game.ai.levels import LEVELS
from game.ai.manner import tell_of
from game.ai.suspicion import looks_wrong
from game.arena.running import in_batches
from game.arena.series import play_out
from game.engine.actions import Action, Call, Catch, Do, Line, Play, Say, Steal, Tod
from game.engine.cards import RANKS
from game.engine.events import faults_of
from game.engine.games import GAMES
from game.engine.rules import Rules
from game.engine.state import Phase
from game.engine.views import View, view_of
from game.table import chance
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import Seat, built_in, take_seats

GAMES_IN_A_SERIES = 5
_SCRIPT = "script"
_WAYS_TO_WAIT = (Do.PASS, Do.JOKER)
_PILE_WORTH_A_TURN = 5
_PILE_WORTH_A_JOKER = 8
_SHORT_HAND = 3
# How many times the odds of a lie each makes:
_TELL_SHOWN = 7.0
_TELL_MISSING = 0.1
_RISK_OF_A_CARD = 0.2  # each one in the pile raises the odds of a lie that a call needs
_PILE_THAT_MATTERS = 4
_LONG_HAND = 5
_DARING = 0.5
# How much a gesture has come to mean:
_HINTED = 0.3
_ESTABLISHED = 1.0


class Steady:
    """Counts cards, lies when it must and now and then on a small pile, and calls what it takes for a lie."""

    def __init__(self, dossier: Dossier, tells: dict[int, Gesture], acts: bool, eager: bool = False) -> None:
        """It reads the seats that are in `tells`. An `eager` one gives up its turn for any call."""
        self._dossier = dossier
        self._tells = tells
        self._acts = acts
        self._eager = eager
        self._mind: Mind | None = None

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        assert view.seat is not None
        if view.phase not in (Phase.RACE, Phase.TURN):
            answers = [Tod(view.seat), Catch(view.seat), *(Steal(view.seat, each) for each in view.victims)]
            return Decision(next(answer for answer in (*answers, Call(view.seat)) if view.may(answer.do)))
        self._mind = self._mind or Mind(view, self._dossier)
        self._mind.catch_up(view, gestures)
        action = self._act(view, self._mind, gestures, daring=Random(seed).random() < _DARING)
        return Decision(action, cues=Cues(tell=_acted(view, self._mind, action) if self._acts else None))

    def _act(self, view: View, mind: Mind, gestures: Gestures, daring: bool) -> Action | None:
        if view.may(Do.PLAY) and (last_cards := way_out(view)):
            return last_cards
        if view.may(Do.CALL) and _is_cornered(view):
            return Call(mind.me)
        if view.may(Do.CALL) and (self._eager or _is_worth_a_call(view)) and self._doubts(view, mind, gestures):
            return Call(mind.me)
        if not view.may(Do.PLAY):
            return self._word(view, mind, gestures)
        held = [card.rank for card in view.hand]
        choices = Choices(view, view.rank_due or max(RANKS, key=held.count))
        escape = Move.JOKER if len(set(held)) <= 2 or view.pile_size >= _PILE_WORTH_A_JOKER else Move.WAIT
        wishes = [Move.TRUTH, escape, Move.WAIT, Move.BLUFF_1]
        if view.rules.passes_on_turn and len(held) > _LONG_HAND and view.pile_size < _PILE_THAT_MATTERS and daring:
            wishes.insert(0, Move.PAD_1 if choices.focus in held else Move.BLUFF_1)
        return choices.action(next(filter(choices.open_moves().__contains__, wishes)))

    def _word(self, view: View, mind: Mind, gestures: Gestures) -> Say | None:
        """Where it may not call, it tells the one who may."""
        if view.may(Do.CALL) or view.top is None or view.top.seat == mind.me or mind.has_spoken:
            return None
        return Say(mind.me, Line.DOUBT) if self._doubts(view, mind, gestures) else None

    def _doubts(self, view: View, mind: Mind, gestures: Gestures) -> bool:
        """Whether the top play is likely enough to be a lie."""
        top = mind.ledger.pile[-1]
        lie = mind.suspicion.lie
        weight = 1.0
        gesture = gestures.get(top.number)
        if top.seat in self._tells and gesture in (None, self._tells[top.seat]):
            weight = _TELL_SHOWN if gesture else _TELL_MISSING
        return looks_wrong(top) or lie * weight > (1 - lie) * (1 + view.pile_size * _RISK_OF_A_CARD)


def _is_worth_a_call(view: View) -> bool:
    """Where a call costs the turn: over a pile, against a short hand, or in place of a lie."""
    return (
        view.rules.calls_out_of_turn
        or all(card.rank is not view.rank_due for card in view.hand)
        or view.pile_size >= _PILE_WORTH_A_TURN
        or view.hand_sizes[view.pile[-1].seat] <= _SHORT_HAND
    )


def _is_cornered(view: View) -> bool:
    """Its only other move is a lie with its last rank."""
    return view.may(Do.PLAY) and len({card.rank for card in view.hand}) == 1 and not any(map(view.may, _WAYS_TO_WAIT))


def _acted(view: View, mind: Mind, action: Action | None) -> Gesture | None:
    """While little is at stake, it teaches them that a smirk is a lie and a stare the truth. Then it swaps the two."""
    if not isinstance(action, Play):
        return None
    habits = mind.ledger.habits[mind.me]
    taught = {Gesture.SMIRK: meaning_of(habits, Gesture.SMIRK), Gesture.STARE: -meaning_of(habits, Gesture.STARE)}
    lie = bool(faults_of(action.cards, action.claim, view.rank_due))
    honest, false = (Gesture.SMIRK, Gesture.STARE) if lie else (Gesture.STARE, Gesture.SMIRK)
    if view.pile_size >= _PILE_THAT_MATTERS or len(view.hand) - len(action.cards) <= _SHORT_HAND:
        return false if taught[false] > _HINTED else None
    return honest if taught[honest] < _ESTABLISHED else None


def share_of_wins(rules: Rules, level: str, skill: str | None, seed: int, eager: bool = False) -> float:
    """Over a series in which the opponents remember what they saw, and keep their tells."""
    script, *others = take_seats([_SCRIPT, *[level] * 3], seed)
    tells = {seat: tell_of(CAST[other.id], seed) for seat, other in enumerate(others, start=1) if skill == "tells"}

    def make(seat: Seat, dossier: Dossier, own_seed: int, drawn: int) -> Opponent:
        if seat.player == _SCRIPT:
            return Steady(dossier, tells, acts=skill == "acting", eager=eager)
        return built_in(seat, dossier, own_seed, drawn)

    habits = Habits()
    wins = 0
    for number in range(GAMES_IN_A_SERIES):
        game_seed = chance.derive(seed, number)
        seats = [replace(script, habits=habits), *others]
        runner = GameRunner(fresh_deal(rules, len(seats), game_seed), seats, game_seed, make, tells=seed)
        play_out(runner)
        wins += runner.position.winner == 0
        habits += learn([view_of(runner.position, seat) for seat in range(1, len(seats))], 0, runner.gestures)
    return wins / GAMES_IN_A_SERIES


def _both_ways(rules: Rules, level: str, skill: str, first: int, eager: bool, seeds: range) -> list[list[float]]:
    return [[share_of_wins(rules, level, each, first + seed, eager) for each in (None, skill)] for seed in seeds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--skill", choices=("tells", "acting"), required=True)
    parser.add_argument("--game", choices=GAMES, default="psycho")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--series", type=int, default=100, help=f"of {GAMES_IN_A_SERIES} games each")
    parser.add_argument("--seed", type=int, default=0, help="of the first series")
    parser.add_argument("--eager", action="store_true", help="call every suspected lie, even where that costs a turn")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    work = partial(_both_ways, GAMES[args.game](), args.level, args.skill, args.seed, args.eager)
    pairs = [pair for batch in in_batches(work, args.series, args.workers, "series") for pair in batch]
    gains = [after - before for before, after in pairs]
    (plain, skilled) = map(mean, zip(*pairs, strict=True))
    margin = 196 * stdev(gains) / sqrt(len(gains))
    print(f"It wins {plain:.1%} without and {skilled:.1%} with: {100 * mean(gains):+.1f} ± {margin:.1f} points (95%)")


if __name__ == "__main__":
    main()
