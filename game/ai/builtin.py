"""The built-in opponent: a level's failings and a character's style, laid over the trained policy."""

from random import Random

from game.ai import reputation, showmanship, talk
from game.ai.cast import Character
from game.ai.decision import Decision, Dossier
from game.ai.instinct import InstinctJudge
from game.ai.levels import Level
from game.ai.manner import Manner
from game.ai.mind import Mind
from game.ai.moves import JUNK_IN_A_LIE, Move, way_out
from game.ai.policy import NetworkJudge, choose
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, Steal, Tod
from game.engine.state import Phase
from game.engine.views import View

_PILE_THAT_TEMPTS, _PILE_PAST_PATIENCE = 6, 14
_NEVER, _OUTRAGE, _SHAME_OF_A_DUMP = -100.0, 12.0, 8.0


class BuiltIn:
    def __init__(self, level: Level, character: Character, dossier: Dossier) -> None:
        self._level, self._character, self._dossier = level, character, dossier
        self._manner = Manner(level, character)
        self._mind: Mind | None = None

    def decide(self, view: View, seed: int) -> Decision:
        rng = Random(seed)
        if view.phase not in (Phase.RACE, Phase.TURN):
            answer = self._answer(view, rng)
            return Decision(answer, rng.uniform(0.2, 0.6) if view.may(Do.TOD) else rng.uniform(0.5, 1.2))
        if self._mind is None:
            forgetfulness = (1 - self._level.memory) * (1 - self._character.recall)
            self._mind = Mind(view, self._dossier, 1 - forgetfulness)
        self._mind.catch_up(view)
        action = self._act(view, self._mind, rng)
        return self._manner.deliver(view, self._mind, action, rng) if action else Decision(None)

    def _answer(self, view: View, rng: Random) -> Action | None:
        seat = view.seat
        assert seat is not None
        if view.may(Do.TOD):
            return Tod(seat) if rng.random() < self._level.remembers_tod else Lapse(seat)
        if view.may(Do.CATCH):
            # Each of many watchers is a little less alert, or a full table would never miss one.
            return Catch(seat) if rng.random() < self._level.attention ** (len(view.waiting) / 2) else Pass(seat)
        if view.may(Do.STEAL):
            return Steal(seat, min(view.victims, key=view.hand_sizes.__getitem__))
        return Call(seat) if view.may(Do.CALL) else None

    def _act(self, view: View, mind: Mind, rng: Random) -> Action | None:
        on_turn = view.may(Do.PLAY)
        if on_turn and (last_cards := way_out(view)):
            return last_cards
        if on_turn and mind.shown and (blind := showmanship.blind_play(view, mind.shown)):
            return blind
        attentive = self._notices(view, rng)
        patient = view.may(Do.CALL) and self._lets_it_go(view, mind, rng)
        action = None
        if on_turn or (view.may(Do.CALL) and not patient):
            judge = NetworkJudge if rng.random() < self._level.foresight else InstinctJudge
            action = choose(view, judge(view, mind, attentive), self._leanings(view, mind, patient), rng)
        if isinstance(action, Call) or mind.shown:
            return action
        # The move is drawn first, so that it is the same when the seat is asked again after speaking.
        rival_on_top = view.top is not None and view.top.seat != mind.me
        if not on_turn and rival_on_top and not mind.has_spoken:
            return talk.remark_on_top(view, mind, self._character, attentive, rng)
        shows_off = rng.random() < self._level.character * self._character.showmanship
        if shows_off and isinstance(action, Play) and view.phase is Phase.TURN and view.may(Do.SHOW):
            return showmanship.flourish(view, action, rng) or action
        return action

    def _leanings(self, view: View, mind: Mind, patient: bool) -> dict[Move, float]:
        level = self._level
        leanings = {move: level.character * self._character.leanings.get(move, 0.0) for move in Move}
        for move, leaning in reputation.leanings(view, self._dossier).items():
            leanings[move] += leaning
        leanings[Move.CALL] += _NEVER if patient else talk.sway(mind, level.gullibility)
        if _is_barefaced_dump(view):
            leanings[Move.CALL] += _OUTRAGE
        if not view.rules.passes_on_turn:
            leanings[Move.DUMP] -= _SHAME_OF_A_DUMP * level.scruples
            for move in JUNK_IN_A_LIE:
                leanings[move] -= level.scruples
        elif view.pile_size >= _PILE_THAT_TEMPTS:
            for move, junk in JUNK_IN_A_LIE.items():
                leanings[move] += level.exuberance * (1 + 0.3 * (min(junk, 3) - 1))
        return leanings

    def _notices(self, view: View, rng: Random) -> bool:
        """Whether it would see a skip or a miscount in the top play. Each further extra card is harder to miss."""
        extra = view.top.landed - view.top.claim.size if view.top else 0
        return rng.random() < self._level.attention + 0.25 * max(0, extra - 1)

    def _lets_it_go(self, view: View, mind: Mind, rng: Random) -> bool:
        """Where turns can be passed, piles grow only by patience. Nobody is patient with a dump or a short hand."""
        top, level = view.pile[-1], self._level
        if not level.patience or not view.rules.passes_on_turn or view.pile_size >= _PILE_PAST_PATIENCE:
            return False
        if top.landed > 4:
            return False
        short_hand = 2 if rng.random() < level.attention else 0
        if view.hand_sizes[top.seat] <= short_hand:
            return False
        eagerness = 1 - level.patience * (1 - level.character * self._character.impatience)
        eagerness *= min(1.0, 3 / (len(view.seats) - 1))  # in a crowd, each leaves it to the others
        if len(view.seats) > 4 and mind.yet_to_move:
            eagerness /= 4  # a call moves the lead, and at a big table that can leave a seat without a turn all game
        return rng.random() >= eagerness


def _is_barefaced_dump(view: View) -> bool:
    """Most of a hand, thrown down where only one seat may call. The network has met too few to be left to judge them.

    It does judge those where a call would give the lead to a seat that is nearly out.
    """
    if view.rules.calls_out_of_turn or view.top is None:
        return False
    next_leader = view.left_of(view.left_of(view.top.seat))
    most_of_a_hand = view.top.landed > 4 and view.hand_sizes[view.top.seat] <= 4
    return most_of_a_hand and view.hand_sizes[next_leader] > 3
