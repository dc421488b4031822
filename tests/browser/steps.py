"""What the tests of the page do and check again and again."""

import json
import os
import time
from contextlib import suppress
from unittest.mock import patch

from playwright.sync_api import expect

from game.table.scripted_tables import actions
from tools.robot import Robot
from tools.served_game import wait_for


def play(phone, cards, **claim):
    """`claim` may set the `rank` and the `count`."""
    phone.pick(cards)
    for name, value in claim.items():
        phone.control(name).select_option(str(value))
    phone.tap("play")


def sees(phone, text):
    """It must be on the screen, and not only in what a screen reader is told."""
    expect(phone.page.get_by_role("main")).to_contain_text(text, use_inner_text=True)


def holds(phone, cards):
    for card in cards.split():
        expect(phone.card(card)).to_be_visible()
    expect(phone.cards).to_have_count(len(cards.split()))


def recorded(game, script):
    """Wait for the record to be as long as `script`, and check that it is exactly that, but for cues."""
    expected = list(map(_in_full, actions(script)))
    with suppress(TimeoutError):
        wait_for(lambda: len(game.record["actions"]) >= len(expected))
    assert list(map(_in_full, game.record["actions"])) == expected


def _in_full(action):
    count = {"count": len(action["cards"])} if action["do"] == "play" else {}
    kept = {key: value for key, value in action.items() if key not in ("cues", "shown")}
    return count | {key: sorted(value) if isinstance(value, list) else value for key, value in kept.items()}


def press_until(press, done):
    """The big screen ignores a press on a control that has only just appeared, so press again until it works."""

    def try_once():
        press()
        deadline = time.monotonic() + 1
        while not done() and time.monotonic() < deadline:
            time.sleep(0.05)
        return done()

    wait_for(try_once, "a press to be taken")


def place_on_the_menu(name, folder):
    """Where to click that control at 960x600. A copy of the game with no display says."""
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KNEEL_BEFORE_TOD_HOME=str(folder)):
        robot = Robot()
        place = [side * robot.app.canvas.unit for side in robot.control(name).rect.center]
        robot.close()
    return place


def stored_night(home):
    wait_for((home / "game-night.json").exists, "the game night to be stored")
    return json.loads((home / "game-night.json").read_bytes())
