import os
import shutil
import sys

import pytest

from tools import xvfb


@pytest.fixture(scope="session")
def needs():
    """Skips the test if a program is not installed. CI on Linux installs them all, so there it fails instead."""

    def check(*programs):
        if missing := [program for program in programs if not shutil.which(program)]:
            give_up = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
            give_up(f"not installed: {', '.join(missing)}")

    return check


@pytest.fixture(scope="session")
def screen(needs):
    needs("Xvfb", "xdotool")
    with xvfb.display() as name:
        yield name
