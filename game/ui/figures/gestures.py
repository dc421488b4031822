"""Maps each gesture to the act that shows it. Nothing here knows which of a character's two is the tell."""

from game.ai.characters import CAST
from game.ai.decision import Gesture
from game.ui.figures.figure import Act

_ACTS = {
    Gesture.SMIRK: Act.SMIRKING,
    Gesture.SIGH: Act.SIGHING,
    Gesture.STARE: Act.STARING,
    **{character.gestures[1]: Act.OTHER_GESTURE for character in CAST.values()},
}


def act_of(gesture: Gesture) -> Act:
    return _ACTS.get(gesture, Act.GESTURE)
