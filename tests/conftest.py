import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the files of whoever runs it."""
    monkeypatch.setenv("KNEEL_BEFORE_TOD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
