"""Sentences about twists, and about the events that they make."""

from collections.abc import Sequence

from game.engine.event_log import EventLog
from game.engine.events import Acted, Moved, OffHand, Played, Seen
from game.engine.twists.twist_list import TWISTS
from game.ui.text.catalogue import TextCatalogue


def title_of_twist(twist: str, say: TextCatalogue) -> str:
    return say(f"twists.title.{twist}")


def text_of_twist(twist: str, say: TextCatalogue) -> str:
    return say(f"twists.text.{twist}")


def tip_on_twist(twist: str, say: TextCatalogue, uses_left: int | None = None) -> str:
    tip = say("twists.tip", title=title_of_twist(twist, say), text=text_of_twist(twist, say))
    return tip if uses_left is None else say("twists.left", tip=tip, count=uses_left)


def games_of(trophy: str, say: TextCatalogue) -> str:
    games = TWISTS[trophy].games
    return say("twists.only_in", game=say.title(games[0])) if len(games) == 1 else say("twists.in_both")


def what_it_did(event: Acted, names: Sequence[str], say: TextCatalogue) -> str:
    whom = "" if event.other is None else names[event.other]
    return say(f"twists.acts.{event.twist}", who=names[event.seat], whom=whom)


def what_moved(event: Moved, names: Sequence[str], say: TextCatalogue) -> str:
    match event.source, event.target:
        case int(source), int(target):
            return say("twists.moved.to_seat", who=names[source], whom=names[target], count=event.size)
        case int(source), OffHand.ASIDE:
            return say("twists.moved.aside", who=names[source], count=event.size)
        case int(source), _:
            return say("twists.moved.to_play", who=names[source])
    assert isinstance(event.target, int)
    return say("twists.moved.from_play", who=names[event.target])


def where_seen(event: Seen, log: EventLog, names: Sequence[str], say: TextCatalogue) -> str:
    if event.play is None:
        return say("twists.seen.hand", who=names[event.owner])
    play = next(each for each in reversed(log) if isinstance(each, Played) and each.number == event.play)
    return say("twists.seen.play", who=names[event.owner], claim=play.claim)
