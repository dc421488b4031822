"""Puts the table's conversation into words, and the words into bubbles."""

from collections.abc import Sequence

from game.ai.decision import Gesture
from game.banter.conversation import Conversation, Utterance
from game.banter.heard import Heard
from game.engine.views import Onlooker
from game.table.history import Meetings
from game.table.prompt import Gaffe
from game.table.sitting import Sitting
from game.ui.wording import Who, Wording

_LONGEST = 72  # letters; a long name is left out of a line that it would take past this


class Voices:
    """Whoever is looking at the screen, the characters are shown only what the whole room has seen."""

    def __init__(self, sitting: Sitting, heard: Heard | None = None, meetings: Meetings | None = None) -> None:
        self._sitting, view = sitting, sitting.view(Onlooker.PUBLIC)
        self._conversation = Conversation(view, sitting.seats, sitting.cosmetic_seed, heard or Heard(), meetings or {})

    def on_the_beat(self, gesture: Gesture | None) -> list[Utterance]:
        """About the last one that was presented."""
        return self._conversation.react(self._sitting.view(Onlooker.PUBLIC), gesture)

    def on_a_gaffe(self, seat: int, gaffe: Gaffe) -> list[Utterance]:
        return self._conversation.laugh_at(self._sitting.view(Onlooker.PUBLIC), seat, gaffe)


def in_words(said: Utterance, names: Sequence[Who], say: Wording) -> str:
    blanks = {"claim": said.claim, "count": said.cards}
    named = say.fill(said.quip.text, name=say("moments.addressed", who=names[said.to]), **blanks)
    return named if len(named) <= _LONGEST else say.fill(said.quip.text, name="", **blanks)
