"""What a person has seen of each character. A play counts once it is turned over or picked up, or its game is over."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.ai.characters import CAST
from game.ai.decision import Gesture, Habits
from game.ai.manner import tell_of
from game.ai.rival_notes import RivalNotes
from game.engine.event_log import EventLog
from game.engine.events import Called, Played
from game.engine.pickups import uncovered_by_pickup
from game.road.feats import VERDICT
from game.road.first_try import LIAR_SEAT
from game.road.stops import is_open, road
from game.storage.journal import GestureNotes, NotebookEntry, Progress, Sightings, StopProgress
from game.table.scoreboard import Origin
from game.table.seats import Seat

STILL = "still"
EVIDENCE_NEEDED = 6  # plays seen that came with a gesture
BIG_CLAIM = 3


def plays_revealed(seen: EventLog, pile: list[Played]) -> Iterator[tuple[Played, bool]]:
    """The plays that a viewer's last event showed them, and whether each was a lie."""
    if isinstance(seen.last, Called):
        yield pile[-1], bool(seen.last.faults)
    for each in uncovered_by_pickup(seen):
        play, *others = each.plays
        if not others:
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


def awaiting_a_guess(progress: Progress, characters: Iterable[str], tells: int) -> str:
    """The first of these of whom there is evidence enough for a verdict, and no guess. "" if there is none."""
    readings = ((each, progress.met[each].readings.get(str(tells))) for each in characters if each in progress.met)
    return next((each for each, seen in readings if seen and not seen.mark and evidence(seen) >= EVIDENCE_NEEDED), "")


def notes_for_the_coach(progress: Progress, seats: Sequence[Seat], tells: int, origin: Origin) -> list[RivalNotes]:
    """For each seat. `tells` are those of the game, so a tell from another draw is left out."""
    known = (seat.id if seat.id in CAST and seat.id in progress.met and not seat.is_person else "" for seat in seats)
    notes = [_notes_on(progress.met[each], each, tells) if each else RivalNotes() for each in known]
    if origin.staged and (liar := CAST.get(seats[LIAR_SEAT].id)):  # the tips give this tell away
        notes[LIAR_SEAT] = replace(notes[LIAR_SEAT], tell=tell_of(liar, tells))
    return notes


def _notes_on(page: NotebookEntry, character: str, tells: int) -> RivalNotes:
    wrong_calls = max(0, page.calls - page.calls_right)
    habits = Habits(page.lies, page.truths, page.calls, page.chances, wrong_calls=wrong_calls)
    reading = page.readings.get(str(tells), GestureNotes())
    if not (tell := known_tell(reading, character, tells)):
        return RivalNotes(habits)
    with_tell = reading.seen.get(tell.value, Sightings())
    lies = sum(each.lies for each in reading.seen.values())
    truths = sum(each.truths for each in reading.seen.values())
    return RivalNotes(habits, tell, lies, truths, with_tell.lies, with_tell.truths)


def mark_the_tell(progress: Progress, character: str, gesture: Gesture, tells: int, for_stars: bool = True) -> bool:
    """Mark a gesture as the tell. Returns whether the real one is now revealed, which earns a star at one stop."""
    reading = reading_of(progress.met[character], tells)
    reading.mark = gesture.value
    if not tell_if_due(reading):
        return False
    for stop in road() if for_stars else ():
        if stop.host == character and VERDICT in stop.feats and is_open(progress, stop):
            progress.stops.setdefault(stop.id, StopProgress()).stars[VERDICT] = True
    return True
