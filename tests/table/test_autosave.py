"""What is on disk as a game goes."""

import os
import subprocess
import sys
import time
from random import Random

import pytest

from game.engine.actions import Line, Pass, Say
from game.history.stored_game import read_stored_game
from game.storage import background, record_folders, record_text
from game.storage.record_copy import RecordCopy
from game.storage.settings import NightOptions
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.prompt import Intent
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from tests.stored import saves

# Opponents play on as fast as the table lets them, and it says how many actions have been taken.
ENDLESS = """
import sys
from pathlib import Path
from game.engine.views import Onlooker
from game.storage.record_copy import RecordCopy
from game.table.autosave import Autosave
from game.table.pace import Pace
from game.table.scripted_tables import record, scripted_table
from game.table.live_game import LiveGame

runner = scripted_table(record("psycho", ["+"] * 4), "1 say doubt;" * 1900, people=())
live_game = LiveGame(runner, Pace(0), Autosave(runner, [RecordCopy(Path(sys.argv[1]), print)]))
said = 0
while True:
    live_game.advance(1)
    while live_game.next_beat(Onlooker.PUBLIC):
        live_game.beat_presented()
    if len(runner.actions) > said:
        print(said := len(runner.actions), flush=True)
"""


def last_cards_to_answer(match=1, copies=()):
    runner = scripted_table(
        record("psycho", ("2C 3C", "4C"), "1 play 4C as 4"), scoreboard=Scoreboard(NightOptions(match))
    )
    live_game = LiveGame(runner, Pace(), Autosave(runner, copies))
    live_game.beat_presented()
    background.finish()
    return live_game


def let_them_go(live_game):
    assert live_game.offer(Intent(Pass(0))) is None
    background.finish()


def test_a_real_kill_loses_one_action_at_most(tmp_path):
    dice = Random(1)
    for attempt in range(8):
        path = tmp_path / f"{attempt}.json"
        with subprocess.Popen([sys.executable, "-c", ENDLESS, path], env=os.environ, stdout=subprocess.PIPE) as game:
            first = game.stdout.readline()
            time.sleep(dice.uniform(0, 0.1))
            game.kill()
            taken = int((first + game.stdout.read()).split()[-1])
        assert len(read_stored_game(path).record.actions) in (taken - 1, taken, taken + 1)


def test_a_save_stays_if_the_finished_game_cannot_be_written(home, notices):
    live_game = last_cards_to_answer()
    (home / "games").write_text("a file in the way")
    let_them_go(live_game)
    assert (len(saves()), len(notices())) == (1, 1)


def test_a_single_game_leaves_no_save_behind():
    let_them_go(last_cards_to_answer())
    assert (saves(), len(record_folders.finished_files())) == ([], 1)


def test_a_rematch_moves_the_record_of_the_last_game_aside(tmp_path):
    told = []
    live_game = last_cards_to_answer(match=3, copies=[RecordCopy(tmp_path / "game.json", told.append)])
    let_them_go(live_game)
    finished = (tmp_path / "game.json").read_bytes()
    assert (told, read_stored_game(tmp_path / "game.json").record.position.winner) == ([], 1)
    runner, copies = live_game.rematch()
    LiveGame(runner, Pace(), Autosave(runner, copies))
    background.finish()
    assert ((tmp_path / "game.json.1").read_bytes(), len(told)) == (finished, 1)
    assert read_stored_game(tmp_path / "game.json").record.actions == []


@pytest.mark.parametrize(("limit", "value"), [("MOST_ACTIONS", 4), ("LARGEST_FILE", 600)])
def test_a_game_too_long_to_open_keeps_the_last_save_that_can_be_and_says_so_once(monkeypatch, notices, limit, value):
    monkeypatch.setattr(record_text, limit, value)
    live_game = last_cards_to_answer()
    for _ in range(20):
        live_game.offer(Intent(Say(0, Line.DOUBT)))
        live_game.beat_presented()
    let_them_go(live_game)
    (save,) = (each.path for each in saves())
    kept = len(read_stored_game(save).record.actions)
    assert kept == 4 if limit == "MOST_ACTIONS" else 560 < save.stat().st_size <= 600
    assert notices() == [f"This game has grown too long to save. Its last save is kept, with {kept} actions."]
