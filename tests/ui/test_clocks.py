"""A wrong clock spoils nothing for good, and a daily deal that has been seen never counts."""

import json
from datetime import date, timedelta

import pygame
import pytest

from game.cli import main
from game.history.evening import tonight
from game.road.daily import deal_for, streak
from game.storage.journal import Day
from game.storage.settings import SeatSetup
from game.table.scoreboard import Origin, Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.app.main_loop import MainLoop
from game.ui.scenes.daily.daily_page import DailyPage
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.game_over import GameOver
from game.ui.widgets.buttons import PLAIN, ROYAL

TODAY = date.today()
TOMORROW = TODAY + timedelta(days=1)


def finish_a_game(robot, people=(0, 1)):
    """Seat 0 is caught lying, and then wins."""
    before = "0 play 2C as 3; 2 call; 2 play 5C as 5; 0 play 2C as 5; 1 pass"
    open_table(robot.app, scripted_table(record("psycho", ("2C", "4C", "5C 5D"), before), people=people), speed=0)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    robot.app.go_home()
    robot.frame(0)


def games_tonight(robot):
    return tonight(robot.app.history, robot.app.settings).games


def lies_remembered(robot):
    robot.choose("psycho")
    lies = robot.table.live_game.seats[0].habits.lies
    robot.app.go_home()
    return lies


def launch(monkeypatch, *options):
    """Runs `play` as far as its first scene, and gives that."""
    scenes = []
    monkeypatch.setattr(MainLoop, "run", lambda loop: scenes.append(loop.app.scenes[-1]))
    assert main(["play", *map(str, options)]) == 0
    return scenes[0]


@pytest.mark.parametrize("days", [30, -30])
def test_one_game_with_a_wrong_clock_leaves_the_evening_alone(start, clock, days):
    robot = start()
    for error in (0, days, 0, 0):
        clock(days=error)
        finish_a_game(robot)
    assert games_tonight(robot) == 3
    clock(days=1)
    finish_a_game(robot)
    assert games_tonight(robot) == 1


@pytest.mark.parametrize("days", [30, -30])
def test_an_evening_that_is_ended_by_a_wrong_clock_stays_ended_and_the_next_begins(start, clock, days):
    robot = start()
    finish_a_game(robot)
    clock(days=days)
    robot.app.history.end_the_evening()
    robot.app.save_settings()
    clock(days=0)
    assert games_tonight(robot) == 0
    robot = start()
    finish_a_game(robot)
    assert games_tonight(robot) == 1


@pytest.mark.parametrize("errors", [(0, 0, -400, 0), (30, 0, 0, 0), (0, 30, 0, 0), (0, -30, 0, 0), (0, 0, 0, -30)])
def test_the_opponents_forget_just_what_came_before_whatever_the_clock_said(start, clock, errors):
    first_game, forgetting, a_launch, second_game = errors
    clock(days=first_game)
    finish_a_game(robot := start(), people=(0,))
    clock(days=forgetting)
    robot.choose("detector", "forget")
    clock(days=a_launch)
    start().app.save_settings()
    clock(days=0)
    robot = start()
    assert lies_remembered(robot) == 0
    clock(days=second_game)
    finish_a_game(robot, people=(0,))
    clock(days=0)
    assert lies_remembered(start()) == 1


def test_continue_opens_the_last_game_that_was_played_whatever_the_clock_said(start, clock):
    clock(days=30)
    start().choose("psycho")
    clock(days=0)
    start().choose("stockholm")
    robot = start()
    robot.choose("continue")
    assert robot.board.view.rules.name == "stockholm"


@pytest.mark.parametrize("person", ["You", "Bo"])
def test_tomorrows_deal_counts_for_nobody_once_it_has_been_dealt_today(start, clock, monkeypatch, person):
    assert not launch(monkeypatch, "--daily", TOMORROW).counts
    clock(days=1)
    robot = start()
    robot.app.players.choose(person)
    robot.choose("daily")
    assert robot.control("play").label == "Play for fun"
    assert any("have been seen" in getattr(each, "text", "") for each in robot.scene.tree.controls)
    robot.choose("play")
    assert robot.table.live_game.scoreboard.origin == Origin(day=TOMORROW.isoformat())


@pytest.mark.parametrize("says_its_day", [True, False])
@pytest.mark.parametrize("how", ["not at all", "in the X-ray", "with --from"])
def test_a_friends_record_of_todays_deal_gives_it_away(start, tmp_path, monkeypatch, how, says_its_day):
    raw = deal_for(TODAY, SeatSetup(PERSON, "Bo"), counts=True).record_json()
    (path := tmp_path / "theirs.json").write_text(json.dumps(raw if says_its_day else raw | {"table": {}}))
    if how == "with --from":
        launch(monkeypatch, "--from", path)
    else:
        robot = start()
        robot.post(pygame.DROPFILE, file=str(path))
        assert robot.scene.heading() == "This is a daily deal"
        robot.choose("look" if how == "in the X-ray" else "back")
    robot = start()
    robot.choose("daily", "play")
    assert robot.table.counts == (how == "not at all")


def test_a_try_whose_cards_were_seen_before_its_end_is_no_part_of_a_streak():
    days = {(TODAY - timedelta(days=back)).isoformat(): Day(finished=True, xrayed=back == 1) for back in range(3)}
    assert streak(days | {TOMORROW.isoformat(): Day(finished=True)}, TODAY) == (1, 1)


def test_an_open_calendar_and_the_menu_turn_at_midnight(start, clock):
    robot = start()
    robot.choose("daily")
    clock(days=40)
    robot.frame()
    day = TODAY + timedelta(days=40)
    assert (robot.scene.day, robot.control("play").label) == (day, "Deal")
    assert robot.control(f"day.{day.day}").today
    robot.choose("play")
    assert robot.table.live_game.scoreboard.origin == Origin(day=day.isoformat(), counts=True)
    robot.app.go_home()
    robot.wait(3)
    assert robot.control("daily").style is PLAIN
    clock(days=41)
    robot.frame()
    assert robot.control("daily").style is ROYAL


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_save_of_the_first_or_last_date_ends_on_its_calendar(start, home, day):
    scoreboard = Scoreboard(origin=Origin(day=day.isoformat(), counts=True))
    raw = scripted_table(record("psycho", ("2C", "3C 3D"), "0 play 2C as 2"), scoreboard=scoreboard).record_json()
    raw["table"] |= {"id": f"{day.year:04}{day:%m%d}-235959-999999-abcdef-psycho", "order": "99991231-235959-999999"}
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "odd.json").write_text(json.dumps(raw))
    robot = start()
    robot.choose("continue")
    robot.until(lambda: isinstance(robot.scene, DailyPage))
    for step in (-1, -1, 1, 1, 1):
        robot.control("month").nudge(step)
        robot.point((0, 0))
    assert robot.scene.day == day
    robot.choose("copy", "back", "history")
    assert len(robot.scene.listings) == 1
