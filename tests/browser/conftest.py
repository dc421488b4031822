"""Real Chromium against the real game. Playwright is imported late, so that without it these tests are skipped."""

import json
import os
import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.table.scripted_tables import record_json
from tools import xvfb
from tools.served_game import FROM_SOURCE, ROOT, find_chromium, served_game

pytest.register_assert_rewrite("tests.browser.steps")

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def give_up(config, missing):
    """Skip. But fail if CI asked for this folder by name, since it has then installed all that is needed."""
    asked = any(Path(__file__).parent in (path, *path.parents) for path in (Path(a).resolve() for a in config.args))
    stop = pytest.fail if asked and os.environ.get("CI") else pytest.skip
    stop(f"not installed: {', '.join(missing)}")


class ModuleThatNeedsABrowser(pytest.Module):
    def collect(self):
        needs = {name: find_spec(name) for name in ("playwright", "zxingcpp", "PIL")}
        needs |= {"chromium": find_chromium(), "Xvfb and xdotool": xvfb.available()}
        if missing := [name for name, found in needs.items() if not found]:
            give_up(self.config, missing)
        return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    return ModuleThatNeedsABrowser.from_parent(parent, path=module_path)


@pytest.fixture
def needs(pytestconfig):
    def check(*programs):
        if missing := [program for program in programs if not shutil.which(program)]:
            give_up(pytestconfig, missing)

    return check


@pytest.fixture(scope="package")
def screen():
    with xvfb.display() as name:
        yield name


@pytest.fixture(scope="package")
def driver():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def chromium(driver):
    from tools.browser_phone import launch_chromium

    with launch_chromium(driver, find_chromium()) as browser:
        yield browser


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_phone(chromium, cleanup):
    """The test fails if the page's script throws."""
    from tools.browser_phone import BrowserPhone

    phones = []

    def make(browser=chromium, **options):
        phones.append(BrowserPhone(browser, **options))
        cleanup.callback(phones[-1].close)
        return phones[-1]

    yield make
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def launch(screen, tmp_path, home, cleanup):
    """Starts the game. Its clocks are untimed unless the test is about them, so a busy machine misses none."""

    def start(flags="", clocks="untimed", within=()):
        if not home.exists():
            home.mkdir()
            settings = {"clocks": clocks, "speed": 10, "muted": True, "reduced_motion": True, "window": [960, 600]}
            (home / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        variables = xvfb.environment(screen, PYTHONPATH=str(ROOT))
        return cleanup.enter_context(served_game([*within, *FROM_SOURCE, *flags.split()], tmp_path, variables))

    return start


@pytest.fixture
def deal(launch, tmp_path):
    """Starts a rigged game, which waits for a phone at each seat. `script` is what has been played already."""

    def start(game, hands, script="", flags="", **options):
        (tmp_path / "deal.json").write_text(json.dumps(record_json(game, hands, script)))
        seats = ",".join(["phone"] * len(hands))
        listen = "" if options.get("within") else "--listen 127.0.0.1:0"
        return launch(
            f"play --from deal.json --seats {seats} {listen} --speed 0 --record record.json {flags}", **options
        )

    return start


@pytest.fixture
def seat(new_phone):
    """Seats a new phone for each URL, and returns them once they all have their cards."""

    def join(*urls, names=NAMES):
        phones = [new_phone().scan(url).join(name) for url, name in zip(urls, names, strict=False)]
        for phone in phones:
            phone.page.get_by_role("button", name="Log").wait_for()
        return phones

    return join


@pytest.fixture
def table(deal, seat):
    """A rigged game, followed by its phones in the order of their seats."""

    def start(game, hands, script="", **options):
        served = deal(game, hands, script, **options)
        return served, *seat(*[served.url] * len(hands))

    return start
