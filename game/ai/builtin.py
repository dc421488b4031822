"""The built-in opponent: the trained policy, with a level's weaknesses and a character's style added."""

from functools import partial
from random import Random

from game.ai import common_sense, reputation, showmanship, table_talk, twist_tactics
from game.ai.beliefs import Beliefs
from game.ai.biases import style_biases
from game.ai.calling import NEVER, call_bias
from game.ai.candidates import Move, truthful_last_play
from game.ai.characters import Character
from game.ai.decision import NO_GESTURES, Decision, Gestures, TableHabits
from game.ai.heuristics import HeuristicScorer
from game.ai.levels import Level
from game.ai.manner import Manner
from game.ai.policy import NetworkScorer, choose
from game.ai.temper import tempers_of
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, Steal, Tod
from game.engine.state import Phase
from game.engine.views import View

# A lie on the first move is so cheap that the network would hardly ever open with the truth, so it is used less there.
_OPENING_NETWORK_SHARE = 0.7


class BuiltIn:
    def __init__(self, level: Level, character: Character, past_habits: TableHabits, tells: int = 0) -> None:
        self._level = level
        self._character = character
        self._past_habits = past_habits
        self._manner = Manner(level, character, tells)
        self._beliefs: Beliefs | None = None

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        rng = Random(seed)
        if view.phase not in (Phase.RACE, Phase.TURN):
            answer = self._answer(view, rng)
            return Decision(answer, rng.uniform(0.2, 0.6) if view.may(Do.TOD) else rng.uniform(0.5, 1.2))
        if self._beliefs is None:
            assert view.seat is not None
            forgetfulness = (1 - self._level.memory) * (1 - self._character.recall)
            tempers = tempers_of({view.seat: (self._level, self._character)})
            self._beliefs = Beliefs(view, self._past_habits, 1 - forgetfulness, tempers)
        self._beliefs.catch_up(view, gestures)
        action = self._act(view, self._beliefs, rng)
        return self._manner.deliver(view, action, rng) if action else Decision(None)

    def _answer(self, view: View, rng: Random) -> Action | None:
        """Answer in the phases that follow last cards or a call: say Tod, catch, steal or make the free call."""
        seat = view.seat
        assert seat is not None
        if view.may(Do.TOD):
            return Tod(seat) if rng.random() < self._level.remembers_tod else Lapse(seat)
        if view.may(Do.CATCH):
            # The more seats can catch it, the less alert each is. Otherwise a full table would never miss it.
            return Catch(seat) if rng.random() < self._level.attention ** (len(view.waiting) / 2) else Pass(seat)
        if view.may(Do.STEAL):
            return Steal(seat, min(view.victims, key=view.hand_sizes.__getitem__))
        return Call(seat) if view.may(Do.CALL) else None

    def _act(self, view: View, beliefs: Beliefs, rng: Random) -> Action | None:
        on_turn = view.may(Do.PLAY)
        if on_turn and (last_cards := truthful_last_play(view)):
            return last_cards
        if on_turn and beliefs.shown and (blind := showmanship.blind_play(view, beliefs.shown)):
            return blind
        attentive = self._notices(view, rng)
        if view.may(Do.CALL) and common_sense.must_call(view, beliefs, self._level, attentive, rng):
            return Call(beliefs.me)
        believes = common_sense.believes_its_eyes(view, beliefs, self._level)
        bias_to_call = NEVER
        if view.may(Do.CALL) and not believes:
            bias_to_call = call_bias(view, beliefs, self._level, self._character, attentive, rng)
        action = None
        if on_turn or bias_to_call > NEVER:
            network_rate = self._level.network_rate * (1.0 if view.moves else _OPENING_NETWORK_SHARE)
            heuristics = partial(HeuristicScorer, nearly_out=self._level.nearly_out)
            scorer = NetworkScorer if rng.random() < network_rate else heuristics
            biases = self._biases(view, beliefs, attentive, bias_to_call)
            action = choose(view, beliefs, scorer(view, beliefs, attentive), biases, rng)
            action = twist_tactics.with_a_card_kept_back(view, action)
        if isinstance(action, Call) or beliefs.shown:
            return action
        # The move is drawn first, so that it is the same when the seat is asked again after speaking.
        rival_on_top = view.top is not None and view.top.seat != beliefs.me
        if not on_turn and rival_on_top and not believes and not beliefs.has_spoken:
            return table_talk.remark_on_top(view, beliefs, self._character, attentive, rng)
        shows_off = rng.random() < self._level.style_weight * self._character.showmanship
        if shows_off and isinstance(action, Play) and view.phase is Phase.TURN and view.may(Do.SHOW):
            return showmanship.show_before_play(view, action, rng) or action
        return action

    def _biases(self, view: View, beliefs: Beliefs, attentive: bool, bias_to_call: float) -> dict[Move, float]:
        biases = style_biases(view, beliefs, self._level, self._character, attentive)
        for move, bias in reputation.biases(view, self._past_habits).items():
            biases[move] += bias
        for move, bias in twist_tactics.move_biases(view).items() if view.rules.twists else ():
            biases[move] += bias
        biases[Move.CALL] += bias_to_call
        return biases

    def _notices(self, view: View, rng: Random) -> bool:
        """Draw whether it notices a skip or a miscount in the top play. Each further extra card is easier to see."""
        extra = view.top.landed - view.top.claim.size if view.top else 0
        return rng.random() < self._level.attention + 0.25 * max(0, extra - 1)
