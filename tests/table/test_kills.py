"""The game is killed after each write in turn, and continued. Nothing is lost, and nothing is counted twice."""

import os
import shutil
from itertools import count

import pytest

from game.engine.reading import read_action
from game.history.stored_game import read_stored_game
from game.road.progress_tracker import ProgressTracker
from game.setup.players import Players
from game.storage import background
from game.storage.settings import NightOptions, Settings
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.runner import NO_CUES
from game.table.scoreboard import Origin, Scoreboard
from game.table.scripted_tables import actions, record, scripted_table
from tests.stored import loaded

HANDS = ("2C 2D", "3C 4C", "5C 6C")
BEFORE = "1 play 3C as 2; 2 pass"
SCRIPT = "0 call; 0 play 2C 2D as 2; 1 pass; 2 pass"
DAY = "2026-01-05"


def play_to_the_end(runner, replaces=None):
    players = Players(Settings())
    live_game = LiveGame(runner, Pace(), Autosave(runner, replaces=replaces))
    live_game.add_observer(ProgressTracker(players, runner.tells))
    for action in actions(f"{BEFORE}; {SCRIPT}")[len(runner.actions) :]:
        live_game._act(read_action(action), NO_CUES)
    background.finish()


def folders_after_each_write(home, tmp_path, monkeypatch, play):
    """What a kill would leave is what is on disk after some rename or removal."""
    numbers = count()
    copies = []

    def copying(change):
        def changed(*args, **options):
            result = change(*args, **options)
            copies.append(shutil.copytree(home, tmp_path / f"kill-{next(numbers)}"))
            return result

        return changed

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(os, name, copying(getattr(os, name)))
        play()
    return copies


@pytest.mark.parametrize("match", [1, 3])
def test_a_game_is_counted_once_wherever_it_is_killed(home, tmp_path, monkeypatch, match):
    scoreboard = Scoreboard(NightOptions(match), origin=Origin(day=DAY, counts=True))
    runner = scripted_table(record("psycho", HANDS, BEFORE), scoreboard=scoreboard)
    LiveGame(runner, Pace(), Autosave(runner))
    (save,) = loaded().saves

    def go_on(save):
        play_to_the_end(read_stored_game(save).resume(), save)

    folders = folders_after_each_write(home, tmp_path, monkeypatch, lambda: go_on(save.save.path))
    assert len(folders) > 10
    for folder in folders:
        monkeypatch.setenv("KNEEL_BEFORE_TOD_HOME", str(folder))
        assert len(loaded().saves) == 1 or (match == 1 and loaded().games), folder
        for left, table in loaded().saves:
            if not any(table.wins):  # otherwise it is the next game of the match
                go_on(left.path)
        history = loaded()
        progress = Players(Settings()).current
        liar = progress.met[runner.seats[1].id]
        assert (len(history.games), liar.games, liar.won, liar.lies) == (1, 1, 1, 1), folder
        assert progress.days[DAY].won
        assert [table.wins for _, table in history.saves] == [(1, 0, 0)] * (match > 1), folder
