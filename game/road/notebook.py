"""What a person has seen of each character. Only a play that they saw turned over or picked up is counted."""

from collections.abc import Iterator

from game.ai.characters import CAST
from game.ai.decision import Gesture
from game.ai.manner import tell_of
from game.engine.event_log import EventLog
from game.engine.events import Called, Played
from game.engine.pickups import uncovered_by_pickup
from game.road.feats import VERDICT
from game.road.stops import is_open, road
from game.storage.journal import GestureNotes, NotebookEntry, Progress, Sightings, StopProgress

STILL = "still"
EVIDENCE_NEEDED = 6  # plays seen that came with a gesture
BIG_CLAIM = 3


def plays_revealed(seen: EventLog, pile: list[Played], top_was_called: bool) -> Iterator[tuple[Played, bool]]:
    """The plays that a viewer's last event showed them, and whether each was a lie."""
    if isinstance(seen.last, Called):
        yield pile[-1], bool(seen.last.faults)
    for each in uncovered_by_pickup(seen):
        play, *others = each.plays
        if not others and not (top_was_called and play.number == pile[-1].number):
            yield play, each.was_a_lie


def note_play(page: NotebookEntry, play: Played, lie: bool) -> None:
    big = play.claim.size >= BIG_CLAIM
    page.lies += lie
    page.truths += not lie
    page.big_lies += big and lie
    page.big_truths += big and not lie


def note_gesture(reading: GestureNotes, gesture: Gesture | None, lie: bool) -> None:
    sightings = reading.seen.setdefault(gesture.value if gesture else STILL, Sightings())
    sightings.lies += lie
    sightings.truths += not lie


def reading_of(page: NotebookEntry, tells: int) -> GestureNotes:
    return page.readings.setdefault(str(tells), GestureNotes())


def evidence(reading: GestureNotes) -> int:
    return sum(each.lies + each.truths for gesture, each in reading.seen.items() if gesture != STILL)


def tell_if_due(reading: GestureNotes) -> bool:
    """Reveal the tell once a gesture is marked and there is enough evidence. Returns whether that has just happened."""
    due = bool(reading.mark) and not reading.told and evidence(reading) >= EVIDENCE_NEEDED
    reading.told |= due
    return due


def known_tell(reading: GestureNotes, character: str, tells: int) -> Gesture | None:
    """The character's real tell, once the person has been told it."""
    return tell_of(CAST[character], tells) if reading.told else None


def mark_the_tell(progress: Progress, character: str, gesture: Gesture, tells: int) -> bool:
    """Mark a gesture as the tell. Returns whether the real one is now revealed, which earns a star at one stop."""
    reading = reading_of(progress.met[character], tells)
    reading.mark = gesture.value
    if not tell_if_due(reading):
        return False
    for stop in road():
        if stop.host == character and VERDICT in stop.feats and is_open(progress, stop):
            progress.stops.setdefault(stop.id, StopProgress()).stars[VERDICT] = True
    return True
