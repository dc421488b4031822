"""The Road, the notebook and the daily deal, as a player meets them."""

import json
from datetime import date

import pygame
import pytest

from game.cli import main
from game.english import sentence
from game.road.dealing import deal_at, next_in_the_match
from game.road.stops import WIN, road, stars_at
from game.setup.guest_list import setups_of
from game.storage import background
from game.table import scripted_tables
from game.table.scoreboard import Origin
from game.ui.app.main_loop import MainLoop
from game.ui.input.keymap import Command
from game.ui.modes.lesson_mode import LessonMode
from game.ui.scenes.changed_name import NewOrRenamed
from game.ui.scenes.daily.daily_page import DailyPage
from game.ui.scenes.dialogue import Dialogue
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.scenes.road import stop_flow
from game.ui.scenes.road.finale import Finale
from game.ui.scenes.road.road_page import RoadPage
from game.ui.scenes.road.stop_result import StopResult
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.xray.xray_page import XRay
from tests.stored import saves
from tools.gallery_road import sit_at_the_stop, travel
from tools.players import KeyboardPlayer

FIRST = road()[0]
LAST = road()[-1]


@pytest.fixture
def rig(monkeypatch):
    """The next tries are dealt these hands, and the rivals follow the script."""

    def stack(hands, script):
        def restacked(game):
            setups = setups_of(game.seats)
            start = scripted_tables.record(game.rules.name, hands)
            stacked = scripted_tables.scripted_table(start, script, setups=setups, scoreboard=game.scoreboard)
            stacked.tells = game.tells
            return stacked

        monkeypatch.setattr(stop_flow, "deal_at", lambda *args: restacked(deal_at(*args)))
        monkeypatch.setattr(stop_flow, "next_in_the_match", lambda game: restacked(next_in_the_match(game)))

    return stack


def texts(robot):
    return [words for each in robot.scene.tree.controls if (words := getattr(each, "text", getattr(each, "label", "")))]


def finish(robot):
    robot.step_length = 0.4
    KeyboardPlayer(robot).finish_the_game()


def everything_stored(home):
    background.finish()
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.name != "heard.json"}


def test_a_newcomer_who_only_presses_enter_is_taught_and_may_skip_it(start):
    robot = start()
    robot.press(*[Command.PLAY] * (2 + len(FIRST.before)))
    assert isinstance(robot.table.mode, LessonMode) and robot.board.room == FIRST.id
    robot.press(Command.PAUSE)
    robot.choose("skip_lesson")
    assert robot.table.live_game.scoreboard.origin == Origin(FIRST.id, counts=True, staged=True)


def test_a_stop_that_is_shut_says_why(start):
    robot = start()
    robot.choose("road", "stop.silom")
    assert robot.scene.stop is FIRST and "as far as Khao San" in sentence(robot.scene.tree.refusal)


def test_a_win_opens_the_next_stop_and_outlives_its_game(start, rig):
    rig(("2C 3C KS", "2H 4C 4D", "5C 5D"), "0 play 2C 3C as 2; 1 play 2H as 2; 2 pass; 0 pass; 1 pass")
    robot = start()
    sit_at_the_stop(robot, FIRST.id)
    robot.play("2C 3C")
    robot.settle()
    assert not any("A star!" in words for words in texts(robot))
    robot.until(lambda: any("A star!" in words for words in texts(robot)))
    rig(("2C", "3C 3D", "4C 4D"), "0 play 2C as 2; 1 call")
    robot.press(Command.PAUSE)
    robot.choose("road", "afresh", "back", "deal")
    finish(robot)
    assert isinstance(robot.scene, Dialogue) and not saves()
    robot.choose("back", "onward")
    assert isinstance(robot.scene, StopResult)
    robot.choose("onward")
    assert isinstance(robot.scene, RoadPage) and robot.scene.stop is road()[1]
    robot.choose("souvenirs", f"room.{FIRST.id}", "card_back.lantern")
    assert (robot.app.settings.room, robot.app.settings.card_back) == (FIRST.id, "")
    robot.app.go_home()
    robot.choose("detector", "forget", "back", "history")
    robot.wait(0.5)
    robot.choose("delete.0")
    robot = start()
    assert stars_at(robot.app.players.current, FIRST) == [WIN, "padded"] and robot.app.players.current.met
    robot.choose("psycho")
    assert robot.board.room == FIRST.id


def test_a_try_goes_on_after_quitting(start):
    robot = start()
    sit_at_the_stop(robot, FIRST.id)
    hand = robot.board.view.hand
    for way_back in (["continue"], ["road", "sit"]):
        robot = start()
        robot.choose(*way_back)
        assert robot.board.view.hand == hand and robot.control("feat.padded")
    assert len(saves()) == 1 and robot.app.players.current.stops[FIRST.id].tries == 1


def test_tod_kneels_after_two_wins_and_not_before(start, rig):
    rig(("2C", "3C 3D", "4C 4D"), "0 play 2C as 2; 1 call")
    robot = start()
    travel(robot, len(road()) - 1)
    sit_at_the_stop(robot, LAST.id)
    finish(robot)
    assert robot.scene.cue in LAST.between["beaten"] and WIN not in stars_at(robot.app.players.current, LAST)
    assert not robot.board.seated.figures[1].rattled
    robot.choose("back", "scores")
    assert isinstance(robot.scene, GameOver)
    robot.choose("again")
    assert robot.board.view.rules.name == "stockholm" and robot.board.seated.figures[1].rattled
    finish(robot)
    robot.choose("back", "onward")
    assert isinstance(robot.scene, Finale)
    robot.step_length = 2
    robot.until(lambda: "still out there" in robot.scene.tableau.caption, within=200)
    robot.choose("next")
    assert isinstance(robot.scene, StopResult) and WIN in stars_at(robot.app.players.current, LAST)


def test_practice_leaves_nothing_behind(start, rig, home):
    rig(("2C 5H", "3C", "4C 4D"), "1 play 3C as 3")
    robot = start()
    sit_at_the_stop(robot, FIRST.id)
    robot.until(lambda: robot.board.view.moves)
    finish(robot)
    robot.choose("xray")
    stored = everything_stored(home)
    journal = repr(robot.app.players.current)
    robot.choose("practise")
    assert sorted(map(str, robot.board.view.hand)) == ["2C", "5H"]
    finish(robot)
    robot.choose("back")
    assert isinstance(robot.scene, XRay)
    assert (everything_stored(home), repr(robot.app.players.current)) == (stored, journal)


def test_the_notebook_takes_a_mark_at_the_table_and_tells_nothing_yet(start):
    robot = start()
    travel(robot, 2)
    sit_at_the_stop(robot, "silom")
    robot.choose("notebook", "mark.cap")
    assert isinstance(robot.scene, NotebookPage) and "Your guess" in texts(robot) and "The tell" not in texts(robot)
    robot = start()
    robot.choose("notebook")
    assert robot.control("mark.cap").label == "Your guess"


def test_a_name_typed_at_set_up_is_asked_about(start):
    robot = start()
    robot.choose("road", "back")
    travel(robot, 1)
    robot.choose("setup", "name.0")
    robot.post(pygame.TEXTINPUT, text="Bo")
    robot.press(Command.PAUSE)
    robot.choose("road")
    assert isinstance(robot.scene, NewOrRenamed)
    robot.choose("rename")
    assert robot.scene.stop is road()[1] and robot.app.players.current.name == "Bo"


def test_quitting_the_daily_deal_gives_no_second_try(start):
    robot = start()
    robot.choose("daily", "play")
    hand = robot.board.view.hand
    today = date.today().isoformat()
    robot = start()
    robot.choose("daily", "play")
    assert robot.table.live_game.scoreboard.origin == Origin(day=today, counts=True) and len(saves()) == 1
    saves()[0].path.unlink()
    robot = start()
    robot.choose("daily", "play")
    assert robot.board.view.hand == hand and robot.table.live_game.scoreboard.origin == Origin(day=today)


def test_the_story_of_the_day_is_copied_without_a_card(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    robot = start()
    robot.app.settings.speed = 4
    robot.choose("daily", "play")
    finish(robot)
    assert isinstance(robot.scene, DailyPage)
    robot.choose("copy")
    heading, *rest = copied[0].splitlines()
    assert date.today().isoformat() in heading and rest[-1] == "Streak: one day" and len(rest) <= 6
    assert " par (" in rest[0]
    assert set(rest[1]) <= set("🟩🟪🟥🎯❌")
    assert not {"ace", "aces", "king", "kings", "queen", "queens", "jack", "jacks"} & set(copied[0].lower().split())


@pytest.mark.parametrize("text", ["2026-02-30", "29/12/2026", "tomorrow", "2026-13-01", ""])
def test_a_date_that_is_none_gets_a_sentence(capsys, text):
    with pytest.raises(SystemExit):
        main(["play", "--daily", text])
    assert f'YYYY-MM-DD, not "{text}"' in capsys.readouterr().err


def test_the_date_alone_sets_the_table(capsys):
    assert main(["play", "--daily", "--seed", "0"]) == 1
    assert "--seed cannot be used with --daily" in capsys.readouterr().err


def test_the_command_line_deals_that_day_and_a_copy_of_a_try_does_not_count(monkeypatch, tmp_path):
    seen = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(MainLoop, "run", lambda loop: seen.append(loop.app.scenes[-1].live_game.scoreboard.origin))
    for options in (
        ["--daily", "2026-1-5"],
        ["--daily", "--record", str(tmp_path / "r")],
        ["--from", str(tmp_path / "r")],
    ):
        assert main(["play", *options]) == 0
    assert seen == [Origin(day="2026-01-05"), Origin(day=date.today().isoformat(), counts=True), Origin()]
    assert json.loads((tmp_path / "r").read_bytes())["table"]["night"]["outing"]["counts"]
