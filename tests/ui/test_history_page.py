"""The rows of History, and deleting a game with a way back."""

import json

import pygame
import pytest

from game.storage import record_folders
from game.storage.settings import NightOptions
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import Command
from game.ui.scenes.history.game_list import ROWS
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.control import flatten
from game.ui.widgets.labels import Label
from tests.table.test_history import HANDS, SCRIPT, finish_a_game, leave_a_game


@pytest.fixture
def open_history(start):
    def restart():
        robot = start()
        robot.choose("history")
        robot.read()
        return robot

    return restart


def words_of(robot, row):
    """All but the date."""
    title, _, *rest = (part.text for part in flatten([robot.control(f"row.{row}")]) if isinstance(part, Label))
    return [title, *rest]


def rows(robot):
    return [control.name for control in robot.scene.tree.controls if control.name.startswith(("row.", "undo."))]


def store(names, people, scoreboard):
    raw = json.loads(
        json.dumps(scripted_table(record("stockholm", HANDS, SCRIPT), "", people, scoreboard=scoreboard).record_json())
    )
    for seat, name in zip(raw["table"]["seats"], names, strict=True):
        seat["name"] = name
    path = record_folders.finished_path(raw["table"]["id"])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(raw))


@pytest.mark.parametrize(
    ("names", "people", "scoreboard", "words"),
    [
        (("You", "Dez", "Nils"), (0,), Scoreboard(), ["You won", "against Dez and Nils"]),
        (("Dez", "You", "Nils"), (1,), Scoreboard(), ["Dez won", "against you and Nils"]),
        (
            ("Ann", "Bo", "Cy"),
            (0, 1, 2),
            Scoreboard(NightOptions(3), {1: 2}),
            ["Ann won", "against Bo and Cy", "2–1", "first to three"],
        ),
        (
            ("Ann", "Bo", "Cy"),
            (0, 1, 2),
            Scoreboard(NightOptions(3), {0: 2, 1: 1, 2: 2}),
            ["Ann won the match", "against Bo and Cy", "3–2–1", "first to three"],
        ),
    ],
    ids=["won", "lost", "a game of a match", "a match"],
)
def test_a_row_gives_the_names_the_winner_and_the_match_score(open_history, names, people, scoreboard, words):
    store(names, people, scoreboard)
    assert words_of(open_history(), 0) == ["Stockholm Syndrome", *words]


def test_a_save_has_a_row_from_which_it_is_played_on(open_history):
    _, second, third = (seat.name for seat in leave_a_game(Scoreboard(NightOptions(3), {1: 1})).seats)
    robot = open_history()
    assert words_of(robot, 0)[1:] == [
        "Unfinished: play on",
        f"between you, {second} and {third}",
        "1–0",
        "first to three",
    ]
    robot.choose("row.0")
    assert (robot.board.view.pile_size, robot.table.live_game.scoreboard.wins) == (2, {1: 1})


def test_a_deleted_game_keeps_its_row_for_the_way_back(open_history):
    for _ in range(3):
        finish_a_game()
    robot = open_history()
    before = robot.scene.listings
    robot.choose("delete.1")
    robot.read()
    assert (rows(robot), len(record_folders.finished_files())) == (["row.0", "undo.1", "row.2"], 2)
    robot.press(Command.PLAY)
    robot.read()
    assert (rows(robot), robot.scene.listings) == (["row.0", "row.1", "row.2"], before)
    robot.press(Command.PLAY)
    assert isinstance(robot.scene, XRay)
    assert open_history().scene.listings == before


def test_a_double_click_on_delete_does_not_undo_it(open_history):
    finish_a_game()
    robot = open_history()
    place = robot.control("delete.0").rect.center
    for clicks in (1, 2):
        robot.click(place, clicks=clicks)
        robot.frame(0.2)
    assert (rows(robot), record_folders.finished_files()) == (["undo.0"], [])


def test_a_deleted_game_is_gone_from_the_charts_and_after_a_restart(open_history):
    finish_a_game()
    finish_a_game()
    robot = open_history()
    newer, _ = robot.scene.listings
    robot.choose("delete.1", "back", "detector")
    robot.read()
    assert robot.scene.form.skills.won == (1, 1)
    assert open_history().scene.listings == [newer]


def test_a_deleted_save_cannot_be_continued_until_it_is_put_back(open_history):
    leave_a_game()
    robot = open_history()
    robot.choose("delete.0", "undo.0", "back")
    robot.read()
    assert not robot.control("continue").refusal
    robot.choose("history", "delete.0", "back")
    robot.read()
    assert robot.control("continue").refusal


def test_a_file_that_is_moved_back_by_hand_has_its_row_again(open_history, home):
    finish_a_game()
    robot = open_history()
    robot.choose("delete.0", "back")
    (thrown,) = (home / "deleted" / "games").iterdir()
    thrown.rename(home / "games" / thrown.name)
    robot.choose("history")
    robot.read()
    assert rows(robot) == ["row.0"]


def test_the_wheel_and_the_keys_turn_the_pages_and_delete_takes_the_game_that_is_shown(open_history):
    for _ in range(ROWS + 1):
        finish_a_game()
    robot = open_history()
    *newer, _ = robot.scene.listings
    robot.post(pygame.MOUSEWHEEL, y=-3)
    robot.choose("delete.0")
    assert rows(robot) == ["undo.0"]
    robot.key(Command.LOG_BACK)
    assert (len(rows(robot)), open_history().scene.listings) == (ROWS, newer)
