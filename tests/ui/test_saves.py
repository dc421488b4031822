import json
import os
import subprocess
import sys
import time
from random import Random

import pygame

from game.engine.actions import Line, Say
from game.engine.games import GAMES
from game.storage import records
from game.table.croupier import Croupier, fresh_deal
from game.table.prompt import Ask, Intent
from game.table.seats import take_seats
from game.table.stored_game import read_stored_game
from game.ui.keys import Command
from game.ui.scenes.menu import Menu
from game.ui.scenes.xray import XRay
from tests.table.test_history import finish_a_game
from tools.players import KeyboardPlayer

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H")

# Plays for ever, and says which actions the table has taken.
ENDLESS = """
from game.engine.actions import Line, Say
from game.table.pace import Pace
from game.table.prompt import Intent
from game.table.rigging import record, rigged
from game.table.sitting import Sitting

sitting = Sitting(rigged(record("psycho", ["+"] * 4)), Pace())
for count in range(1, 10**5):
    sitting.offer(Intent(Say(0, Line.DOUBT)))
    print(count, flush=True)
"""


def test_a_real_kill_loses_one_action_at_most(tmp_path):
    dice = Random(1)
    for attempt in range(8):
        variables = os.environ | {"KNEEL_BEFORE_TOD_HOME": str(tmp_path / str(attempt))}
        with subprocess.Popen([sys.executable, "-c", ENDLESS], env=variables, stdout=subprocess.PIPE) as game:
            first = game.stdout.readline()
            time.sleep(dice.uniform(0, 0.1))
            game.kill()
            taken = int((first + game.stdout.read()).split()[-1])
        (save,) = (tmp_path / str(attempt) / "saves").glob("*.json")
        assert len(read_stored_game(save).record.actions) in (taken, taken + 1)


def test_a_game_that_is_continued_goes_on_as_if_it_had_never_stopped(start):
    def deal():
        return Croupier(fresh_deal(GAMES["stockholm"](), 4, 9), take_seats(["you", "easy", "hard", "easy"], 9), 9)

    endings = []
    for interrupted in (False, True):
        robot = start(deal(), speed=0)
        player = KeyboardPlayer(robot, 4)
        for _ in range(3):
            robot.until_asked(Ask.TURN)
            player.act()
        if interrupted:
            robot = player.robot = start()
            robot.app.settings.speed = 0
            robot.choose("Continue")
            assert len(records.save_ids()) == 1
        player.finish_the_game()
        endings.append(robot.table.sitting.record_json()["actions"])
    assert endings[0] == endings[1]
    assert (records.save_ids(), len(records.finished_ids())) == ([], 2)


def test_a_continued_hot_seat_game_shows_no_hand(table, start):
    table("stockholm", HANDS, people=(0, 1)).look()
    robot = start()
    robot.choose("Continue")
    robot.settle()
    assert (robot.board.view.seat, robot.board.hand.cards, robot.table.hot_seat.curtain) == (None, (), 0)


def test_continue_passes_over_a_damaged_save_and_a_newer_one(table, start, home):
    table("stockholm", HANDS, "0 play AC as A")
    (home / "saves" / "9-cut.json").write_text('{"format": 1')
    (home / "saves" / "9-new.json").write_text('{"format": 2}')
    robot = start()
    robot.choose("Continue")
    assert robot.board.view.rules.name == "stockholm"
    assert sorted(path.name for path in (home / "saves").glob("9*")) == ["9-cut.json.damaged-1", "9-new.json"]


def test_two_copies_that_continue_one_save_keep_their_own_files(table, start):
    first = table("stockholm", HANDS).table.sitting
    robot = start()
    robot.choose("Continue")
    robot.play("AC")
    first.offer(Intent(Say(0, Line.VOUCH)))
    kept = [read_stored_game(records.save_path(save)).record.actions[0].do for save in records.save_ids()]
    assert kept == ["play", "say"]


def test_the_xray_opens_from_the_history_and_steps_scrubs_and_jumps(start):
    game = finish_a_game().hindsight()
    robot = start()
    robot.choose("History")
    robot.key(Command.PLAY)
    xray, lies = robot.scene, [deed.step for deed in game.deeds if deed.faults]
    for step in lies:
        robot.key(Command.DOWN)
        assert xray.step == step
    robot.key(Command.UP, Command.LEFT)
    assert xray.step == lies[-2] - 1
    robot.drag(xray.timeline.midleft, xray.timeline.midright)
    assert xray.game.view(xray.step).winner == 0
    for _ in range(len(game)):
        robot.key(Command.LEFT)
    assert all(xray.game.view(xray.step).hands)


def test_a_dropped_record_opens_and_anything_else_gets_a_message(start, tmp_path):
    robot, path = start(), tmp_path / "från Bo.json"
    path.write_bytes(b"\x89PNG\xff")
    robot.post(pygame.DROPFILE, file=str(path))
    assert (type(robot.scene), path.exists()) == (Menu, True)
    path.write_text(json.dumps(finish_a_game().record_json()), encoding="utf-16")
    robot.post(pygame.DROPFILE, file=str(path))
    assert isinstance(robot.scene, XRay)


def test_the_detector_can_wipe_what_the_opponents_remember(start):
    finish_a_game()
    robot = start()
    robot.key(Command.RIGHT, Command.PLAY)
    assert robot.table.sitting.seats[0].habits.lies == 1
    robot.app.go_home()
    robot.choose("Your BS")
    robot.choose("Make them forget")
    robot = start()
    robot.key(Command.RIGHT, Command.PLAY)
    assert robot.table.sitting.seats[0].habits.lies == 0


def test_a_folder_that_cannot_be_written_gets_one_warning_and_the_game_plays_on(start, home):
    home.write_text("a file in the way")
    robot, warnings = start(), []
    robot.app.notify = warnings.append
    robot.key(Command.RIGHT, Command.PLAY)
    robot.table.sitting.pace.speed = 0
    KeyboardPlayer(robot).finish_the_game()
    assert ["not being saved" in warning for warning in warnings] == [True]
