import gc
import os
from datetime import datetime, timedelta

import pytest
from hypothesis import HealthCheck, settings

from game.english import sentence
from game.storage import background, timestamps

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_configure():
    """Many tests start the game in a new process. Without cached bytecode, each would compile all of it again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    """Tests of the real window mostly wait. They start first, on the third worker's share of the two cores."""
    items.sort(key=lambda item: item.path.parent.name != "window")


def pytest_collection_finish():
    """Full collections that walk every module and test would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """Only a power cut can tell the difference. The tests of flushing put in their own."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the files of whoever runs it."""
    monkeypatch.setenv("KNEEL_BEFORE_TOD_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    background.abandon_results()
    background.notices.clear()


@pytest.fixture
def notices():
    """Gives what the player has been told since it was last asked."""

    def take():
        background.finish()
        told = [sentence(reason) for reason in background.notices]
        background.notices.clear()
        return told

    return take


@pytest.fixture
def clock(monkeypatch):
    """Sets how far the computer's clock is out, as `timedelta` takes it."""

    def set_error(**error):
        class Wrong(datetime):
            @classmethod
            def now(cls, zone=None):
                return datetime.now(zone) + timedelta(**error)

        monkeypatch.setattr(timestamps, "datetime", Wrong)

    return set_error
