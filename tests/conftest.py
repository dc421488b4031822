from datetime import datetime, timedelta

import pytest
from hypothesis import HealthCheck, settings

from game.english import sentence
from game.storage import background, timestamps

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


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
