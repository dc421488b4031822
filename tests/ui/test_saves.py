import json
import os
import sys
import threading

import pygame
import pytest

from game.engine.actions import Line, Say
from game.engine.games import GAMES
from game.history.stored_game import read_stored_game
from game.storage import background, record_folders
from game.storage.settings import NightOptions
from game.table.prompt import Ask, Intent
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record_json
from game.table.seats import take_seats
from game.ui.input.keymap import Command
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.xray.xray_page import XRay
from tests.stored import saves
from tests.table.test_history import finish_a_game, finished_record
from tools.players import KeyboardPlayer

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H")


def test_a_game_that_is_continued_goes_on_as_if_it_had_never_stopped(start):
    def deal():
        return GameRunner(fresh_deal(GAMES["stockholm"](), 4, 9), take_seats(["you", "easy", "hard", "easy"], 9), 9)

    endings = []
    for interrupted in (False, True):
        robot = start(deal(), speed=0)
        player = KeyboardPlayer(robot, 4)
        for _ in range(3):
            robot.until_asked(Ask.TURN)
            robot.read()
            player.act()
        if interrupted:
            robot = player.robot = start()
            robot.app.settings.speed = 0
            robot.choose("continue")
            assert len(saves()) == 1
        player.finish_the_game()
        endings.append(robot.table.live_game._runner.record_json()["actions"])
    assert endings[0] == endings[1]
    assert (saves(), len(record_folders.finished_files())) == ([], 2)


def test_a_continued_hot_seat_game_shows_no_hand(table, start):
    table("stockholm", HANDS, people=(0, 1)).look()
    robot = start()
    robot.choose("continue")
    robot.settle()
    assert (robot.board.view.seat, robot.board.hand.cards, robot.table.mode.hot_seat.curtain) == (None, (), 0)


def test_continue_passes_over_a_damaged_save_and_a_newer_one(table, start, home):
    table("stockholm", HANDS, "0 play AC as A")
    (home / "saves" / "9-cut.json").write_text('{"format": 1')
    (home / "saves" / "9-new.json").write_text('{"format": 2}')
    robot = start()
    robot.choose("continue")
    assert robot.board.view.rules.name == "stockholm"
    assert sorted(path.name for path in (home / "saves").glob("9*")) == ["9-cut.json.damaged-1", "9-new.json"]


def test_two_copies_that_continue_one_save_keep_their_own_files(table, start):
    first = table("stockholm", HANDS).table.live_game
    robot = start()
    robot.choose("continue")
    robot.play("AC")
    first.offer(Intent(Say(0, Line.VOUCH)))
    kept = [read_stored_game(save.path).record.actions[0].do for save in saves()]
    assert kept == ["play", "say"]


def test_the_xray_opens_from_the_history_and_steps_scrubs_and_jumps(start):
    game = finish_a_game().revealed()
    robot = start()
    robot.choose("history")
    robot.press(Command.PLAY)
    xray = robot.scene
    lies = [revealed_play.step for revealed_play in game.plays if revealed_play.faults]
    for step in lies:
        robot.key(Command.DOWN)
        assert xray.step == step
    robot.key(Command.UP, Command.LEFT)
    assert xray.step == lies[-2] - 1
    timeline = robot.control("timeline").rect
    robot.drag(timeline.midleft, timeline.midright)
    assert xray.game.view(xray.step).winner == 0
    for _ in range(len(game)):
        robot.key(Command.LEFT)
    assert all(xray.game.view(xray.step).hands)


def test_a_dropped_record_opens_and_anything_else_gets_a_message(start, tmp_path):
    robot = start()
    path = tmp_path / "från Bo.json"
    path.write_bytes(b"\x89PNG\xff")
    robot.post(pygame.DROPFILE, file=str(path))
    assert (type(robot.scene), path.exists()) == (Menu, True)
    path.write_text(json.dumps(finished_record()), encoding="utf-16")
    robot.post(pygame.DROPFILE, file=str(path))
    assert isinstance(robot.scene, XRay)


def test_the_detector_can_wipe_what_the_opponents_remember(start):
    finish_a_game()
    robot = start()
    robot.choose("stockholm")
    assert robot.table.live_game.seats[0].habits.lies == 1
    robot.app.go_home()
    robot.choose("detector", "forget")
    robot = start()
    robot.choose("stockholm")
    assert robot.table.live_game.seats[0].habits.lies == 0


def test_the_tells_stay_from_one_start_to_the_next_until_they_are_drawn_again(start):
    def tells_at_a_new_table():
        robot = start()
        robot.choose("stockholm")
        return robot.table.live_game._runner.tells

    first = tells_at_a_new_table()
    assert tells_at_a_new_table() == first
    start().choose("detector", "tells")
    assert tells_at_a_new_table() != first


def test_a_folder_that_cannot_be_written_gets_one_warning_and_the_game_plays_on(start, home):
    home.write_text("a file in the way")
    robot = start()
    warnings = []
    robot.app.notices.add = warnings.append
    robot.choose("stockholm")
    robot.table.live_game.pace.speed = 0
    KeyboardPlayer(robot).finish_the_game()
    assert ["not being saved" in warning for warning in warnings] == [True]


def store(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record))


def test_a_match_outlives_a_window_that_is_closed_as_a_game_is_won(table, start):
    score = Scoreboard(NightOptions(match=3), wins={0: 1, 1: 2})
    robot = table("psycho", ("KS", "7H 9D"), "1 play 7H as K", scoreboard=score)
    robot.play("KS")
    robot.until(lambda: robot.board.view.winner == 0)
    robot = start()
    robot.choose("continue")
    assert (robot.table.live_game.scoreboard.wins, robot.board.view.hand_sizes) == ({0: 2, 1: 2}, (26, 26))
    assert (len(saves()), len(record_folders.finished_files())) == (1, 1)


def test_going_on_to_a_matchs_next_game_leaves_one_save(table):
    robot = table("psycho", ("KS", "7H 9D"), "1 play 7H as K", scoreboard=Scoreboard(NightOptions(match=3)), speed=0)
    KeyboardPlayer(robot).finish_the_game()
    (dealt,) = saves()
    robot.choose("again")
    assert ([save.path for save in saves()], robot.board.view.winner) == ([dealt.path], None)


def test_a_plain_record_among_the_saves_seats_the_person_and_is_continued_once(start, home):
    store(home / "saves" / "plain.json", record_json("stockholm", HANDS))
    robot = start()
    robot.choose("continue")
    robot.until_asked(Ask.TURN)
    assert [seat.player for seat in robot.table.live_game.seats] == ["you", "easy", "easy"]
    assert [save.path.name != "plain.json" for save in saves()] == [True]


def test_continue_opens_the_newest_save_whatever_they_are_called(table, start):
    table("psycho", HANDS)
    table("stockholm", HANDS)
    newer, older = saves()
    older.path.with_name("zzz.json").write_bytes(older.path.read_bytes())
    newer.path.rename(newer.path.with_name("0.json"))
    assert [save.game for save in saves()] == ["stockholm", "psycho"]
    robot = start()
    robot.choose("continue")
    assert robot.board.view.rules.name == "stockholm"


def test_a_save_with_a_misspelt_option_says_so_and_is_kept_as_it_was(start, home):
    store(home / "saves" / "typo.json", record_json("stockholm", HANDS, skip=False))
    robot = start()
    robot.choose("continue")
    assert robot.app.notices.waiting[0].startswith('The option "skip" is ignored')
    assert json.loads((home / "saves" / "typo.json.damaged-1").read_bytes())["rules"]["skip"] is False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has file names that are not text")
def test_file_names_that_are_not_utf_8_are_opened_and_spoken_of(start, home):
    odd = os.fsdecode(b"caf\xe9")
    store(home / "saves" / f"{odd}.json", record_json("stockholm", HANDS))
    store(home / "games" / f"{odd}.json", finished_record())
    store(home / "games" / f"{odd} 2.json", [])
    robot = start()
    robot.choose("history")
    robot.wait(0.3)
    assert sorted(listing.finished for listing in robot.scene.listings) == [False, True]
    assert "caf\\udce9 2.json.damaged-1" in robot.app.notices.waiting[0]
    robot.press(Command.PAUSE)
    robot.choose("continue")
    assert robot.board.view.rules.name == "stockholm"


def test_no_frame_waits_for_a_flush_and_no_opponent_gets_ahead_of_one(table, monkeypatch):
    robot = table("stockholm", HANDS, script="0 play AC as A; 1 play 3C as 2", speed=0)
    disk = threading.Event()
    robot.read()
    robot.pick("AC")
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=0, mod=0))
    for _ in range(50):
        robot.loop.frame(0.1)
    assert (background.busy(), len(robot.runner.actions)) == (True, 1)
    disk.set()
    robot.wait(1)
    assert len(read_stored_game(saves()[0].path).record.actions) == 2
