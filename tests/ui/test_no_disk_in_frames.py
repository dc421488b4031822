"""No frame waits for the disk. The tour runs in a new process, since this one's caches already hold every asset."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disk")
    environment = {"KNEEL_BEFORE_TOD_HOME": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment["PYTHONPATH"] = str(ROOT)
    command = [sys.executable, str(Path(__file__).with_name("disk_tour.py"))]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)


def test_no_frame_opens_lists_or_imports_anything_or_waits_for_the_storage_thread(report):
    assert report.returncode == 0, report.stdout + report.stderr
    visited = set(report.stdout.splitlines()[-1].split())
    assert visited >= {"SetupPage", "TableScene", "DarePopup", "GameOver", "XRay", "PastGames", "RoadPage", "DailyPage"}
    assert visited >= {"Lobby", "SeatClaimPopup"}
