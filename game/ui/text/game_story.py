"""Sentences about a game whose cards are all known: its awards, its plays and its events."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.characters import CAST
from game.ai.decision import ACTED, Gesture, Mood
from game.engine import events
from game.engine.actions import Line
from game.engine.events import Fault
from game.road.notebook import known_tell
from game.storage.journal import GestureNotes
from game.table.revealed_game import RevealedGame, RevealedPlay
from game.table.seats import Seat
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.twist_text import title_of_twist, what_it_did, what_moved

_FAULTS = {Fault.CARDS: "lie", Fault.COUNT: "miscount", Fault.SKIP: "skip"}


class Highlight(NamedTuple):
    title: str
    text: str
    revealed_play: RevealedPlay
    seat: int  # whose award it is
    mood: Mood


def highlights(game: RevealedGame, say: TextCatalogue) -> list[Highlight]:
    def award(name: str, revealed_play: RevealedPlay, seat: int, mood: Mood) -> Highlight:
        text = say(
            f"story.awards.{name}", who=game.seats[seat].name, claim=revealed_play.play.claim, pile=revealed_play.pile
        )
        return Highlight(say(f"story.award_titles.{name}"), text, revealed_play, seat, mood)

    found = []
    winning_lie = game.lie_that_won()
    if (revealed_play := game.boldest_bluff()) and revealed_play is not winning_lie:  # one award to a play
        found.append(award("boldest_bluff", revealed_play, revealed_play.play.seat, Mood.SMUG))
    if (revealed_play := game.worst_call()) and revealed_play.caller is not None:
        found.append(award("worst_call", revealed_play, revealed_play.caller, Mood.DESPAIRING))
    if winning_lie:
        found.append(award("lie_that_won", winning_lie, winning_lie.play.seat, Mood.GLEEFUL))
    return found


def verdict_on(revealed_play: RevealedPlay, seats: Sequence[Seat], say: TextCatalogue) -> str:
    faults = [say(f"story.faults.{name}") for fault, name in _FAULTS.items() if fault in revealed_play.faults]
    if revealed_play.caller is None:
        return say("story.verdict.got_through", faults=faults) if faults else say("story.verdict.truth")
    caller = seats[revealed_play.caller].name
    return (
        say("story.verdict.caught", faults=faults, who=caller) if faults else say("story.verdict.doubted", who=caller)
    )


def gesture_of(seat: Seat, gesture: Gesture, say: TextCatalogue) -> str:
    """The sentence for a gesture. One that is not this character's is described, and drawn, as their first."""
    own = CAST[seat.face].gestures if seat.face in CAST else ()
    if gesture not in (*ACTED, *own):
        return say(f"story.gestures.{own[0] if own else 'unknown'}", who=seat.name)
    return say(f"story.gestures.{gesture}", who=seat.name)


def verdict_of_the_notebook(character: str, reading: GestureNotes, tells: int, say: TextCatalogue) -> str:
    tell = known_tell(reading, character, tells)
    name = CAST[character].name
    gesture = say(f"story.gestures.{tell}", who=name)
    if not reading.mark:
        return say("lock_in.choice.tell", deed=gesture)
    return say("notebook.right" if tell == reading.mark else "notebook.wrong", deed=gesture)


def headline(event: events.Event, names: Sequence[str], say: TextCatalogue) -> str:
    match event:
        case events.Dealt():
            return say("story.dealt", who=names[event.dealer])
        case events.Played(blind=True):
            return say("story.played_blind", who=names[event.seat], claim=event.claim)
        case events.Played():
            return say("story.played", who=names[event.seat], claim=event.claim)
        case events.Called() if event.faults:
            return say("story.called_rightly", who=names[event.seat])
        case events.Called():
            return say("story.called_wrongly", who=names[event.seat])
        case events.PickedUp():
            return say("story.picked_up", who=names[event.seat], size=event.size)
        case events.PutAside(spender=int(spender)):
            return say("story.spent_a_joker", who=names[spender], size=event.size)
        case events.PutAside():
            return say("story.swept", size=event.size)
        case events.Said() if event.holding:
            return say("story.holds", who=names[event.seat], claim=event.holding)
        case events.Said(line=Line.DOUBT):
            return say("story.doubts", who=names[event.seat])
        case events.Said():
            return say("story.vouches", who=names[event.seat])
        case events.Acted():
            return say("twists.tip", title=title_of_twist(event.twist, say), text=what_it_did(event, names, say))
        case events.Moved():
            return what_moved(event, names, say)
        case events.Seen() if event.viewer is None:
            return say("twists.seen.by_all", whom=names[event.owner])
        case events.Seen(viewer=int(viewer)):
            return say("twists.seen.by_one", who=names[viewer], whom=names[event.owner])
        case (
            events.Passed()
            | events.JokerWon()
            | events.TodSaid()
            | events.Lapsed()
            | events.Caught()
            | events.Showed()
            | events.Won()
        ):
            return say(f"story.deeds.{_DEEDS[type(event)]}", who=names[event.seat])
    return ""


_DEEDS = {
    events.Passed: "passed",
    events.JokerWon: "won_a_joker",
    events.TodSaid: "said_tod",
    events.Lapsed: "forgot_tod",
    events.Caught: "caught",
    events.Showed: "showed",
    events.Won: "won",
}
