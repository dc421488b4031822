"""Puts the table's conversation into words."""

from collections.abc import Mapping, Sequence

from game.ai.characters import CAST
from game.ai.decision import Gesture
from game.banter.conversation import Conversation, Utterance
from game.banter.facts import PublicStanding
from game.banter.heard import Heard
from game.banter.host import Host, has_a_host
from game.banter.lines import Occasion
from game.engine.views import Onlooker
from game.history.past_games import Meetings
from game.table.live_game import LiveGame
from game.table.prompt import Gaffe
from game.ui.text.catalogue import TextCatalogue

_POINTED = (Occasion.NOTICE, Occasion.WARY, Occasion.TILTED, Occasion.MISLED, Occasion.HEEDED)
_LONGEST = 72  # letters; a long name is left out of a line that it would take past this


class TableBanter:
    """The characters' talk. They know only what the whole room has seen, whoever is looking at the screen."""

    def __init__(
        self,
        live_game: LiveGame,
        heard: Heard | None = None,
        meetings: Meetings | None = None,
        titles: Mapping[int, int] | None = None,
    ) -> None:
        self._live_game = live_game
        view = live_game.view(Onlooker.PUBLIC)
        heard = heard or Heard()
        standing = PublicStanding(titles or {}, live_game.scoreboard.origin.rattled)
        self._conversation = Conversation(
            view, live_game.seats, live_game.cosmetic_seed, heard, meetings or {}, standing
        )
        self.host = Host(live_game.seats, live_game.cosmetic_seed, heard)
        self.somebody_remarked = False  # on the last beat, in more than the words of a move

    def on_the_beat(self, gesture: Gesture | None) -> list[Utterance]:
        """What is said about the last beat that was presented."""
        talk = self._conversation.react(self._live_game.view(Onlooker.PUBLIC), gesture)
        if has_a_host(self._live_game.seats):  # then his opening line is his greeting
            talk = [said for said in talk if (said.seat, said.occasion) != (self.host.seat, Occasion.GREET)]
        self.somebody_remarked = any(said.occasion not in (Occasion.CLAIM, Occasion.BLIND) for said in talk)
        return talk

    def on_a_gaffe(self, seat: int, gaffe: Gaffe) -> list[Utterance]:
        return self._conversation.laugh_at(self._live_game.view(Onlooker.PUBLIC), seat, gaffe)


def in_words(said: Utterance, names: Sequence[str], say: TextCatalogue) -> str:
    text = said.line.text
    who = names[said.to]
    blanks = {"claim": said.claim, "ranks": said.claim and said.claim.rank, "count": said.cards}
    named = say.fill(text, name=say("moments.addressed", who=who), **blanks)
    if _could_be_misheard(said):
        named = say("moments.hailed", who=who, line=named)
    return named if len(named) <= _LONGEST else say.fill(text, name="", **blanks)


def _could_be_misheard(said: Utterance) -> bool:
    """Whether a line needs its listener's name in front, because a reader could wrongly take it to be about them."""
    facts = {condition.fact for condition in said.line.conditions}
    is_pointed = said.occasion in _POINTED or (said.occasion in (Occasion.GREET, Occasion.DOUBT) and bool(facts))
    return is_pointed and "{name}" not in said.line.text and facts.isdisjoint(CAST)
