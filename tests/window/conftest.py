import os
import sys

import pytest

from tools import xvfb


@pytest.fixture(scope="session")
def screen():
    if not xvfb.available():
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail("CI must install Xvfb and xdotool")
        pytest.skip("the real window is tested under Xvfb with xdotool, which are not installed")
    with xvfb.display() as name:
        yield name
