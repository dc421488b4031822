"""A night's tells in the person's notebook. They are kept apart from the usual ones, by the seed of the tells."""

from game.ai.decision import Gesture
from game.lock_in.night_run import NightRun, is_sound
from game.road import notebook
from game.storage.journal import GestureNotes, NotebookEntry, Progress


def write_in_known_tells(progress: Progress) -> None:
    """Those that a scene has given away."""
    run = NightRun(progress.lock_in)
    for character in run.night.known_tells:
        reading = notebook.reading_of(progress.met.setdefault(character, NotebookEntry()), run.tells)
        if not reading.told:
            reading.mark = ""  # so that it is not taken for the person's own finding
        reading.told = True


def tell_known_tonight(progress: Progress, character: str) -> Gesture | None:
    tells = NightRun(progress.lock_in).tells
    reading = progress.met.get(character, NotebookEntry()).readings.get(str(tells), GestureNotes())
    return notebook.known_tell(reading, character, tells)


def drop_last_nights_tells(progress: Progress) -> None:
    if is_sound(progress.lock_in.night):
        for page in progress.met.values():
            page.readings.pop(str(NightRun(progress.lock_in).tells), None)
