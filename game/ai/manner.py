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
_STILL_LIES = 0.05  # at least so many come with no gesture, or keeping still would prove the truth
_USUAL_LIES = 0.45
_USUAL_LIES_WITH_PASSING = 0.33


def tell_of(character: Character, tells: int) -> Gesture:
    """`tells` is a seed, which decides it for the whole cast."""
    return Random(f"{tells} {character.name}").choice(character.gestures)


class Manner:
    def __init__(self, level: Level, character: Character, tells: int) -> None:
        self._level = level
        self._character = character
        self._odds = POKER_FACE if character.poker_face else level.tell
        self._tell = tell_of(character, tells)
        self._herring = next(gesture for gesture in character.gestures if gesture is not self._tell)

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
        """Only the tell knows what the cards are."""
        quickest, slowest = self._level.race if view.phase is Phase.RACE else (0.45, 1.0)
        think = rng.uniform(quickest, slowest)
        face = rng.choice(self._character.faces)
        return Decision(play, think, Cues(face, self._gesture(view, play, rng.random())))

    def _gesture(self, view: View, play: Play, draw: float) -> Gesture | None:
        """The red herring comes as often as the tell does with somebody who lies as often as most."""
        odds = self._odds
        usual_lies = _USUAL_LIES_WITH_PASSING if view.rules.passes_on_turn else _USUAL_LIES
        usual_tells = odds.with_truth + usual_lies * (odds.with_lie - odds.with_truth)
        herring = min(usual_tells, 1 - odds.with_lie - _STILL_LIES)
        if draw < herring:
            return self._herring
        return self._tell if draw < herring + self._chance_of_tell(view, play) else None

    def _chance_of_tell(self, view: View, play: Play) -> float:
        if play.among:
            return self._odds.with_truth  # it does not know itself
        if faults_of(play.cards, play.claim, view.rank_due):
            return self._odds.with_lie
        return self._odds.with_truth + (self._odds.feint if view.pile_size >= _PILE_WORTH_A_FEINT else 0)
