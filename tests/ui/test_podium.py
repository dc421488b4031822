"""The podium's way through the play-off, the awards and the best lie."""

import pytest

from game.engine.actions import Pass, Play
from game.engine.cards import Claim, Rank
from game.storage.settings import NightOptions, SeatSetup
from game.table.runner import NO_CUES
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.input.keymap import Command
from game.ui.scenes.evening.lie_replay import LieReplay
from game.ui.scenes.table.podium import Podium
from tests.stored import saves
from tools.gallery_evening import open_podium, store_win
from tools.gallery_screens import store


@pytest.fixture
def podium(start):
    def open_it():
        robot = start()
        robot.stop_drawing()
        open_podium(robot)
        return robot

    return open_it


def store_tie():
    store_win(("Ann", "Bo", "Cy"), "stockholm")
    store_win(("Bo", "Ann", "Cy"), "stockholm")


def win_the_play_off(robot, leads_to=Podium):
    """The first of two seats goes out in one play, which the other lets go."""
    live_game = robot.table.live_game
    hand = live_game.view(0).hand
    for action in (Play(0, hand, Claim(len(hand), Rank.ACE)), Pass(1)):
        live_game._act(action, NO_CUES)
    robot.step_length = 0.5
    robot.until(lambda: isinstance(robot.scene, leads_to))


def test_the_main_button_leads_through_the_awards_and_the_lie_to_good_night(podium):
    store_win(("Ann", "Bo", "Cy"))
    robot = podium()
    scene = robot.scene
    robot.press(Command.PLAY)
    assert [scene.has_presented(each.id) for each in scene.evening.people] == [False, False, True]
    robot.step_length = 0.5
    robot.until(lambda: robot.scene is scene)
    assert scene.has_presented("person:ann") and "Silver tongue" in robot.texts()
    robot.press(Command.PLAY)
    captions = []
    while isinstance(robot.scene, LieReplay):
        captions.append(robot.scene.cutscene.caption)
        robot.frame()
    assert list(dict.fromkeys(captions)) == [
        "Ann is holding 3 cards.",
        "One call, and Ann picks up 3 cards.",
        "Two of them can call it.",
        "Bo is holding two aces, and still lets it go!",
        "Ann said three aces.",
        "Ann said three aces. There is not an ace among them.",
        "That lie won the game.",
    ]
    assert not robot.app.settings.evening_ended
    robot.press(Command.PLAY)
    assert robot.app.settings.evening_ended and len(robot.app.scenes) == 1


def test_nothing_moves_in_the_replay_under_reduced_motion(podium):
    store_win(("Ann", "Bo"))
    robot = podium()
    robot.app.settings.reduced_motion = True
    robot.choose("best_lie")
    while isinstance(robot.scene, LieReplay):
        first = robot.compose()
        robot.frame(0.05)
        assert not first.moving and robot.compose().strokes == first.strokes
        robot.choose("next")


def test_a_tied_person_who_has_left_sits_out_unless_the_room_says_otherwise(podium):
    store_win(("Ann", "Bo", "Cy"))
    store_win(("Bo", "Cy"))
    robot = podium()
    robot.choose("play_off")
    assert "Has left" in robot.texts() and not robot.scene.tree.find("deal")
    robot.choose("player.1", "deal")
    assert [seat.name for seat in robot.table.live_game.seats] == ["Bo", "Ann"]


def test_a_play_off_comes_back_to_the_podium_and_leaves_the_match_and_the_set_up_alone(podium):
    store_tie()
    match = Scoreboard(NightOptions(match=3), wins={0: 1, 1: 1})
    setups = [SeatSetup(PERSON, name) for name in ("Ann", "Bo", "Cy")]
    store(scripted_table(record("stockholm", ["+"] * 3), setups=setups, scoreboard=match), actions=0)
    robot = podium()
    before = (saves(), dict(robot.app.settings.tables), robot.app.settings.absent)
    robot.choose("play_off", "deal")
    win_the_play_off(robot)
    assert {"Bo wins the evening!", "Won the play-off", "Two games tonight"} <= set(robot.texts())
    assert (saves(), robot.app.settings.tables, robot.app.settings.absent) == before


def test_a_play_off_that_is_left_is_replaced_by_the_next_and_deleted_by_good_night(podium):
    store_tie()
    robot = podium()
    for _ in range(2):
        robot.choose("play_off", "deal")
        assert len(saves()) == 1
        open_podium(robot)
    robot.choose("share")
    assert "Bo and Ann share the evening!" in robot.texts()
    robot.choose("good_night")
    assert not saves() and robot.control("continue").refusal
