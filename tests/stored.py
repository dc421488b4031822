"""What is on disk, read as a fresh start of the game would."""

from game.history.past_games import History
from game.storage import background
from game.storage.journal import Journal
from game.storage.settings import Settings


def caught_up(history):
    while history.busy:
        background.finish()
        history.catch_up()
    return history


def loaded(settings=None, journal=None):
    history = History(settings or Settings(), journal or Journal())
    history.refresh()
    return caught_up(history)


def saves():
    """Newest first."""
    return [each.save for each in loaded().saves]
