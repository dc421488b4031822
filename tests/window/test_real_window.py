"""Whole games in the real window. The player here follows the game through its record, as its own seat sees it."""

import json
import re
import sys
import time
from collections import deque

import pytest

from game.engine.actions import Do
from game.engine.events import Played
from game.engine.reading import read_record
from game.engine.views import view_of
from game.storage.json_files import read_json
from game.table.scripted_tables import record_json
from game.ui.widgets.guard import GUARD
from tools.xvfb import real_window

GAME = [sys.executable, "-m", "game"]


def wait_for(found, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def press_until(press, until):
    """Press until it has an effect, because the game ignores a press on a control that has only just appeared."""

    def done():
        press()
        time.sleep(0.5)
        return until()

    return wait_for(done, 60)


def short_deal(folder, game, hands=("2C 2D 6C 9C", "3C 7C 7D TC", "4C 4D 8C JC KC KD", "5C 5D 9D QC")):
    """A record with few cards, because every turn takes real time."""
    (folder / "deal.json").write_text(json.dumps(record_json(game, hands)))
    return folder / "deal.json"


def keys_for(view):
    if view.may(Do.STEAL):
        return ["Return"]
    if view.may(Do.TOD):
        return ["t"]
    if view.phase == "last_call" and view.may(Do.CALL):
        return ["b"]
    if not view.may(Do.PLAY):
        in_the_ring = isinstance(view.events.last, Played) and view.may(Do.CALL)
        return ["p"] if in_the_ring or view.phase != "turn" else []
    if not view.rank_due or any(card.rank is view.rank_due for card in view.hand):
        return ["BackSpace", "d", "Return"]
    if view.may(Do.JOKER):
        return ["j"]
    if len(view.hand) == 1:
        return ["p" if view.may(Do.PASS) else "b"]
    return ["BackSpace", "space", "Return"]


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_a_whole_game(screen, tmp_path, game):
    path = tmp_path / "game.json"
    flags = "play --seats you,easy,easy,easy --seed 11 --speed 0 --size 960x600 --quit --record"
    with real_window(screen, [*GAME, *flags.split(), path, "--from", short_deal(tmp_path, game)]) as window:
        answered = None
        when = 0

        def over():
            nonlocal answered, when
            view = view_of(read_record(read_json(path)).position, 0)
            # Keys are pressed again only if they seem to have come before the window was ready for them.
            if (keys := keys_for(view)) and (view.moves != answered or time.monotonic() > when + 0.25):
                window.keys(*keys)
                answered = view.moves
                when = time.monotonic()
            return window.process.poll() is not None

        wait_for(over, 150)
        assert window.process.returncode == 0
    record = read_record(read_json(path))
    assert record.position.winner is not None
    assert sum(action.seat == 0 and action.do is Do.PLAY for action in record.actions) >= 2


def x_name_of(label):
    """xdotool's name for the key with this label in the game."""
    if len(label) == 1 or label == "`~":
        return f"{ord(label[0].lower()):#06x}"
    sides = {f"{side} {key}": f"{key}_{side[0]}" for side in ("Left", "Right") for key in ("Shift", "Alt")}
    return {"Enter": "Return", "Space": "space", "Backspace": "BackSpace", **sides}.get(label, label)


def buzzers_in(home):
    """The keys that the running game has given out, from its save."""
    save = wait_for(lambda: next((home / "saves").glob("*.json"), None))
    labels = re.findall(r'"buzzer":\s*{[^}]*"label":\s*("(?:[^"\\]|\\.)*")', save.read_text(encoding="utf-8"))
    return deque(x_name_of(json.loads(label)) for label in labels)


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_three_people_and_an_opponent_play_a_whole_game(screen, tmp_path, home, game):
    path = tmp_path / "game.json"
    people = (0, 1, 3)
    source = short_deal(tmp_path, game, ("2C 2D 6C", "3C 7C 7D", "4C 4D 8C JC KC KD", "5C 5D 9D"))
    flags = "play --seats you,you,easy,you --seed 11 --speed 0 --size 960x600 --quit"
    with real_window(screen, [*GAME, *flags.split(), "--record", path, "--from", source]) as window:
        buzzers = buzzers_in(home)
        assert len(buzzers) == len(people)

        def open_the_hand():
            window.keys("Return")
            time.sleep(GUARD + 0.1)
            window.click(480, 287)  # on "Yes, it is", if the table asks. Otherwise nothing is there
            time.sleep(GUARD + 0.1)

        def over():
            """Press what the record calls for. The game ignores a press that is too soon, so it is repeated."""
            position = read_record(read_json(path)).position
            if position.phase == "race":
                # The record does not show looks or buzzes. This round ends one look, or else starts or wins the race.
                time.sleep(GUARD + 0.1)
                open_the_hand()
                window.keys("BackSpace", "d", "Return")
                time.sleep(1)
                if read_record(read_json(path)).position.phase == "race":  # after the lead, a buzz would be a call
                    window.keys(*buzzers)
                    buzzers.rotate()
            elif position.turn in people and position.phase == "turn":
                time.sleep(GUARD + 0.1)
                open_the_hand()
                window.keys(*keys_for(view_of(position, position.turn)))
            elif position.phase == "last_call":
                window.keys("space", "p")  # nobody calls, or the one who may lets it go
                time.sleep(2.1)
            elif position.phase != "over":
                window.keys({"tod": "t", "steal": "Return"}.get(position.phase, "space"))
            return window.process.poll() is not None

        wait_for(over, 240)
        assert window.process.returncode == 0
    record = read_record(read_json(path))
    assert record.position.winner is not None
    assert {action.seat for action in record.actions if action.do is Do.PLAY} >= set(people)


def test_a_click_on_the_menu_deals_and_the_window_survives_resizing(screen, home):
    with real_window(screen, GAME) as window:
        window.xdotool("windowsize", "--sync", window.id, "1000", "700")

        def deal_without_the_lesson():
            window.click(234, 535)
            time.sleep(GUARD + 0.3)
            window.keys("Left", "Return")

        saved = press_until(deal_without_the_lesson, until=lambda: list((home / "saves").glob("*.json")))
        assert read_json(saved[0])["rules"]["game"] == "stockholm"

        def quit_from_the_pause_menu():
            window.keys("Escape", "Up")
            time.sleep(GUARD + 0.3)
            window.keys("Return")

        press_until(quit_from_the_pause_menu, until=lambda: window.process.poll() is not None)
        assert window.process.returncode == 0
    assert read_json(home / "settings.json")["window"] == [1000, 700]


def test_sigterm_closes_a_window_whose_bot_hangs(screen, tmp_path):
    bot = tmp_path / "bot.py"
    asked = tmp_path / "asked"
    hang = f"def act(self, view):\n        open({str(asked)!r}, 'w').close()\n        while True: pass"
    bot.write_text(f"class Bot:\n    def __init__(self, seed): pass\n    {hang}")
    with real_window(screen, [*GAME, "play", "--speed", "0", "--seats", f"{bot}:Bot,easy"]) as window:
        wait_for(asked.exists)
        window.process.terminate()
        assert window.process.wait(20) == 0
