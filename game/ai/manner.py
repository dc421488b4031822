"""How an opponent makes its move: the time that it takes, its face, its tell, and its remarks on people's habits."""

from random import Random

from game.ai.cast import Character
from game.ai.decision import Cues, Decision, Gesture, Mood, Read
from game.ai.habits import noticed
from game.ai.levels import POKER_FACE, Level
from game.ai.mind import Mind
from game.engine.actions import Action, Call, Line, Pass, Play, Say
from game.engine.events import faults_of
from game.engine.state import Phase
from game.engine.views import View

_PILE_WORTH_A_FEINT = 4
_CHANCE_OF_A_READ = 0.06
_USUAL_LIES = 0.3


def tell_of(character: Character, tells: int) -> Gesture:
    """`tells` is a seed, which decides it for the whole cast."""
    return Random(f"{tells} {character.name}").choice(character.gestures)


class Manner:
    def __init__(self, level: Level, character: Character, tells: int) -> None:
        self._level, self._character = level, character
        self._odds = POKER_FACE if character.poker_face else level.tell
        self._tell = tell_of(character, tells)
        self._herring = next(gesture for gesture in character.gestures if gesture is not self._tell)

    def deliver(self, view: View, mind: Mind, action: Action, rng: Random) -> Decision:
        match action:
            case Play():
                return self._play(view, mind, action, rng)
            case Call():
                read = _read(view, mind, view.pile[-1].seat, Read.BLUFFS_OFTEN, rng)
                return Decision(action, rng.uniform(0.4, 1.4), Cues(Mood.SUSPICIOUS, read=read))
            case Pass():
                read = _read(view, mind, view.pile[-1].seat, Read.BLUFFS_RARELY, rng)
                return Decision(action, rng.uniform(0.1, 0.3), Cues(read=read))
            case Say():
                face = Mood.CALM if action.line is Line.VOUCH else Mood.SUSPICIOUS
                return Decision(action, rng.uniform(0.5, 1.0), Cues(face))
        return Decision(action, rng.uniform(0.7, 1.5), Cues(Mood.SMUG))

    def _play(self, view: View, mind: Mind, play: Play, rng: Random) -> Decision:
        """Only the tell knows what the cards are."""
        quickest, slowest = self._level.race if view.phase is Phase.RACE else (0.45, 1.0)
        think, face = rng.uniform(quickest, slowest), rng.choice(self._character.faces)
        read = _read(view, mind, view.left_of(mind.me), rng.choice((Read.CALLS_OFTEN, Read.CALLS_RARELY)), rng)
        if not read and view.top and not view.rules.passes_on_turn:  # here playing on is how a play is let go
            read = _read(view, mind, view.top.seat, Read.BLUFFS_RARELY, rng)
        return Decision(play, think, Cues(face, self._gesture(view, play, rng.random()), read))

    def _gesture(self, view: View, play: Play, draw: float) -> Gesture | None:
        """The red herring comes as often as the tell does with somebody who lies as often as most."""
        odds = self._odds
        herring = odds.with_truth + _USUAL_LIES * (odds.with_lie - odds.with_truth)
        if draw < herring:
            return self._herring
        return self._tell if draw < herring + self._chance_of_tell(view, play) else None

    def _chance_of_tell(self, view: View, play: Play) -> float:
        if play.among:
            return self._odds.with_truth  # it does not know itself
        if faults_of(play.cards, play.claim, view.rank_due):
            return self._odds.with_lie
        return self._odds.with_truth + (self._odds.feint if view.pile_size >= _PILE_WORTH_A_FEINT else 0)


def _read(view: View, mind: Mind, seat: int, habit: Read, rng: Random) -> tuple[int, Read] | None:
    """Now and then, the habit that explains a move, if that seat has it."""
    if rng.random() < _CHANCE_OF_A_READ and seat != mind.me and habit in noticed(mind.ledger.habits[seat], view.rules):
        return seat, habit
    return None
