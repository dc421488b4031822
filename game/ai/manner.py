"""How an opponent makes its move: the time that it takes, its face and its gestures."""

from random import Random

from game.ai.characters import Character
from game.ai.decision import Cues, Decision, Gesture, Mood
from game.ai.levels import POKER_FACE, Level
from game.engine.actions import Action, Call, Line, Pass, Play, Say
from game.engine.events import faults_of
from game.engine.state import Phase
from game.engine.views import View

_PILE_WORTH_A_FEINT = 4
_LIES_WITHOUT_GESTURE = 0.05  # at least this share of lies has no gesture, or no gesture would prove the truth
_USUAL_LIES = 0.45
_USUAL_LIES_WITH_PASSING = 0.33


def tell_of(character: Character, tells: int) -> Gesture:
    """Which of a character's two gestures is its tell. `tells` is one seed for all the characters."""
    return Random(f"{tells} {character.name}").choice(character.gestures)


class Manner:
    """Adds a thinking time, an expression and a gesture to one opponent's actions."""

    def __init__(self, level: Level, character: Character, tells: int) -> None:
        self._level = level
        self._character = character
        self._odds = POKER_FACE if character.poker_face else level.tell
        self._tell = tell_of(character, tells)
        self._decoy = next(gesture for gesture in character.gestures if gesture is not self._tell)

    def deliver(self, view: View, action: Action, rng: Random) -> Decision:
        match action:
            case Play():
                return self._play(view, action, rng)
            case Call():
                return Decision(action, rng.uniform(0.4, 1.4), Cues(Mood.SUSPICIOUS))
            case Pass():
                return Decision(action, rng.uniform(0.1, 0.3))
            case Say():
                face = Mood.CALM if action.line is Line.VOUCH else Mood.SUSPICIOUS
                return Decision(action, rng.uniform(0.5, 1.0), Cues(face))
        return Decision(action, rng.uniform(0.7, 1.5), Cues(Mood.SMUG))

    def _play(self, view: View, play: Play, rng: Random) -> Decision:
        """Only the tell depends on the cards. The time and the expression do not."""
        quickest, slowest = self._level.race if view.phase is Phase.RACE else (0.45, 1.0)
        think = rng.uniform(quickest, slowest)
        face = rng.choice(self._character.faces)
        return Decision(play, think, Cues(face, self._gesture(view, play, rng.random())))

    def _gesture(self, view: View, play: Play, draw: float) -> Gesture | None:
        """The tell, the meaningless gesture or None. For a usual liar the two gestures are about equally common."""
        odds = self._odds
        usual_lies = _USUAL_LIES_WITH_PASSING if view.rules.passes_on_turn else _USUAL_LIES
        usual_tells = odds.with_truth + usual_lies * (odds.with_lie - odds.with_truth)
        decoy = min(usual_tells, 1 - odds.with_lie - _LIES_WITHOUT_GESTURE)
        if draw < decoy:
            return self._decoy
        return self._tell if draw < decoy + self._chance_of_tell(view, play) else None

    def _chance_of_tell(self, view: View, play: Play) -> float:
        if play.among:
            return self._odds.with_truth  # in a blind play, the player does not know whether it is lying
        if faults_of(play.cards, play.claim, view.rank_due):
            return self._odds.with_lie
        return self._odds.with_truth + (self._odds.feint if view.pile_size >= _PILE_WORTH_A_FEINT else 0)
