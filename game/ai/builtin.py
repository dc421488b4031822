"""The built-in opponent: a level's failings and a character's style, laid over the trained policy."""

from random import Random

from game.ai import reputation, showmanship, table_talk
from game.ai.beliefs import Mind
from game.ai.biases import of_its_nature
from game.ai.calling import NEVER, urge_to_call
from game.ai.candidates import Move, way_out
from game.ai.characters import Character
from game.ai.decision import NO_GESTURES, Decision, Dossier, Gestures
from game.ai.heuristics import InstinctJudge
from game.ai.levels import Level
from game.ai.manner import Manner
from game.ai.policy import NetworkJudge, choose
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, Steal, Tod
from game.engine.state import Phase
from game.engine.views import View

_CARE_OVER_AN_OPENING = 0.7  # a lie there is so cheap that the network would never open with the truth


class BuiltIn:
    def __init__(self, level: Level, character: Character, dossier: Dossier, tells: int = 0) -> None:
        self._level = level
        self._character = character
        self._dossier = dossier
        self._manner = Manner(level, character, tells)
        self._mind: Mind | None = None

    def decide(self, view: View, seed: int, gestures: Gestures = NO_GESTURES) -> Decision:
        rng = Random(seed)
        if view.phase not in (Phase.RACE, Phase.TURN):
            answer = self._answer(view, rng)
            return Decision(answer, rng.uniform(0.2, 0.6) if view.may(Do.TOD) else rng.uniform(0.5, 1.2))
        if self._mind is None:
            forgetfulness = (1 - self._level.memory) * (1 - self._character.recall)
            self._mind = Mind(view, self._dossier, 1 - forgetfulness, self._character.hothead)
        self._mind.catch_up(view, gestures)
        action = self._act(view, self._mind, rng)
        return self._manner.deliver(view, action, rng) if action else Decision(None)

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
        urge = urge_to_call(view, mind, self._level, self._character, attentive, rng) if view.may(Do.CALL) else NEVER
        action = None
        if on_turn or urge > NEVER:
            foresight = self._level.foresight * (1.0 if view.moves else _CARE_OVER_AN_OPENING)
            judge = NetworkJudge if rng.random() < foresight else InstinctJudge
            action = choose(view, judge(view, mind, attentive), self._leanings(view, mind, attentive, urge), rng)
        if isinstance(action, Call) or mind.shown:
            return action
        # The move is drawn first, so that it is the same when the seat is asked again after speaking.
        rival_on_top = view.top is not None and view.top.seat != mind.me
        if not on_turn and rival_on_top and not mind.has_spoken:
            return table_talk.remark_on_top(view, mind, self._character, attentive, rng)
        shows_off = rng.random() < self._level.character * self._character.showmanship
        if shows_off and isinstance(action, Play) and view.phase is Phase.TURN and view.may(Do.SHOW):
            return showmanship.flourish(view, action, rng) or action
        return action

    def _leanings(self, view: View, mind: Mind, attentive: bool, urge: float) -> dict[Move, float]:
        leanings = of_its_nature(view, mind, self._level, self._character, attentive)
        for move, leaning in reputation.leanings(view, self._dossier).items():
            leanings[move] += leaning
        leanings[Move.CALL] += urge
        return leanings

    def _notices(self, view: View, rng: Random) -> bool:
        """Whether it would see a skip or a miscount in the top play. Each further extra card is harder to miss."""
        extra = view.top.landed - view.top.claim.size if view.top else 0
        return rng.random() < self._level.attention + 0.25 * max(0, extra - 1)
