"""What a person's notebook says of one rival, in the form that the coach uses and that a record keeps."""

from msgspec import Struct

from game.ai.decision import Count, Gesture, Habits

# Until a tell has been seen often, its rates are taken to be near these.
_USUAL_WITH_LIE = 0.55
_USUAL_WITH_TRUTH = 0.12
_PRIOR_PLAYS = 8


class RivalNotes(Struct, frozen=True, omit_defaults=True):
    habits: Habits = Habits()
    tell: Gesture | None = None  # only once the notebook has confirmed it
    # The plays seen since the tells were drawn, and how many of them came with that gesture:
    lies: Count = 0
    truths: Count = 0
    tell_lies: Count = 0
    tell_truths: Count = 0

    def odds_ratio(self, gesture: Gesture | None) -> float:
        """The factor by which a play's gesture, or the lack of the tell, changes the odds of a lie."""
        if not self.tell:
            return 1.0
        with_lie = _rate(self.tell_lies, self.lies, _USUAL_WITH_LIE)
        with_truth = _rate(self.tell_truths, self.truths, _USUAL_WITH_TRUTH)
        return with_lie / with_truth if gesture is self.tell else (1 - with_lie) / (1 - with_truth)


def _rate(part: int, whole: int, usual: float) -> float:
    return (min(part, whole) + _PRIOR_PLAYS * usual) / (whole + _PRIOR_PLAYS)
