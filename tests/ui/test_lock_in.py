"""The Lock-in's screens."""

import json
import shutil

import pygame
import pytest

from game.lock_in.night_notes import write_in_known_tells
from game.storage import background, record_folders
from game.storage.files import home
from game.ui.input.keymap import Command
from game.ui.popups.twists_at_the_table import TwistsAtTheTable
from game.ui.scenes.dialogue import Dialogue
from game.ui.scenes.lock_in.door import Door
from game.ui.scenes.lock_in.night_story import NightStory
from game.ui.scenes.lock_in.table_choice import TableChoice
from game.ui.scenes.lock_in.table_result import TableResult
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.table.table_scene import TableScene
from game.ui.text.game_story import verdict_of_the_notebook
from tools.gallery_lock_in import go_on_with_the_night, night_so_far
from tools.players import KeyboardPlayer


def night_of(robot):
    return robot.app.players.current.lock_in.night


def go_in(robot, seed="1a 7kq2m"):
    robot.choose("lock_in", "seed")
    robot.post(pygame.TEXTINPUT, text=seed)
    robot.choose("begin")


def sit_and_move(robot):
    robot.choose("sit.0")
    player = KeyboardPlayer(robot)
    robot.until(player.is_wanted)
    robot.read()
    player.act()
    robot.until(lambda: robot.board.view.moves and not robot.table.director.busy)


def test_a_whole_night_survives_a_restart_at_every_screen(start):
    robot = start(speed=0)
    go_in(robot)
    assert night_of(robot).code == "1A-7KQ2M"
    while not isinstance(robot.scene, NightStory):
        robot.stop_drawing()
        if isinstance(robot.scene, TableScene):
            robot.table.live_game.pace.speed = 0
            KeyboardPlayer(robot).finish_the_game()
            assert isinstance(robot.scene, TableResult)
        elif not isinstance(robot.scene, TableResult) and not (
            isinstance(robot.scene, Dialogue) and not night_of(robot).scene
        ):
            before = (night_of(robot), type(robot.scene))
            robot = start()
            robot.choose("lock_in")
            assert (night_of(robot), type(robot.scene)) == before
        go_on_with_the_night(robot)
    night = night_of(robot)
    assert len(night.played) >= 3 and len(robot.app.players.current.lock_in.past) == 1
    assert not robot.app.players.current.rated and not record_folders.save_files()
    assert any(night.code in text for text in robot.texts())


@pytest.mark.parametrize("way_back", ["lock_in", "continue"])
def test_quitting_at_a_table_comes_back_to_the_same_moment(start, way_back):
    robot = start()
    go_in(robot)
    sit_and_move(robot)
    before = robot.table.live_game._runner.position
    robot = start()
    robot.choose(way_back)
    assert robot.table.live_game._runner.position == before
    robot.stop_drawing()
    KeyboardPlayer(robot).finish_the_game()
    assert isinstance(robot.scene, TableResult) and len(night_of(robot).played) == 1


def test_deleting_the_save_of_a_begun_table_loses_it(start):
    robot = start()
    go_in(robot)
    sit_and_move(robot)
    background.finish()
    shutil.rmtree(home() / "saves")
    robot = start()
    robot.choose("lock_in")
    assert isinstance(robot.scene, TableResult) and night_of(robot).lives == 2


def test_a_bad_seed_and_a_locked_tier_are_refused_with_a_reason(start):
    robot = start()
    go_in(robot, "banana")
    assert isinstance(robot.scene, Door) and robot.scene.tree.refusal
    assert robot.control("tier.2").refusal


def test_a_tell_from_a_scene_is_shown_at_the_next_choice_and_leaves_the_usual_notes_alone(start):
    robot = start()
    night_so_far(robot, [True]).night.scene = "ingrid_detention"
    robot.choose("lock_in", "answer.lesson", "onward")
    assert isinstance(robot.scene, TableChoice)
    assert len({each.name.split(".")[-1] for each in robot.scene.tree.controls if each.name.startswith("tell.")}) == 3
    assert not any(str(robot.app.tells) in page.readings for page in robot.app.players.current.met.values())


def test_a_story_that_was_missed_is_told_on_coming_back_and_only_then(start):
    robot = start()
    night_so_far(robot, [False] * 3)
    robot.choose("lock_in")
    assert isinstance(robot.scene, NightStory)
    robot.choose("back", "lock_in")
    assert isinstance(robot.scene, Door)


def leaves(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    yield path
    for key, child in children:
        yield from leaves(child, (*path, key))


def test_no_edit_of_a_stored_night_crashes_its_screens(start):
    robot = start()
    night_so_far(robot, [True, False], ["mug", "rabbit"])
    robot = start()
    path = home() / "journal.json"
    text = path.read_text()
    (person,) = json.loads(text)["people"].values()
    for number, keys in enumerate(list(leaves(person["lock_in"]))[1:]):
        journal = json.loads(text)
        (person,) = journal["people"].values()
        holder = person["lock_in"]
        for key in keys[:-1]:
            holder = holder[key]
        holder[keys[-1]] = type(holder[keys[-1]])() if number % 2 else "snap"
        path.write_text(json.dumps(journal))
        robot.choose("lock_in")
        assert isinstance(robot.scene, TableChoice | Door), keys
        robot.press(Command.PAUSE)


def test_a_newcomer_is_offered_the_lesson_before_sitting_down(start):
    robot = start(newcomer=True)
    go_in(robot)
    robot.choose("sit.0", "lesson")
    assert not night_of(robot).seated
    robot.press(Command.PAUSE)
    robot.choose("skip_lesson")
    assert isinstance(robot.scene, TableChoice)
    robot.choose("sit.0")
    assert robot.table.counts


def test_the_rules_at_a_twisted_table_begin_with_its_twists(start):
    robot = start()
    go_in(robot)
    robot.choose("sit.0")
    robot.press(Command.RULES)
    assert [type(scene) for scene in robot.app.scenes[-2:]] == [RulePages, TwistsAtTheTable]


def test_a_tell_that_a_scene_gave_away_is_not_praised_as_read(start):
    robot = start()
    run = night_so_far(robot, [True])
    run.night.known_tells = ["nils"]
    write_in_known_tells(progress := robot.app.players.current)
    reading = progress.met["nils"].readings[str(run.tells)]
    verdict = verdict_of_the_notebook("nils", reading, run.tells, robot.app.say)
    assert reading.told and "Nils" in verdict and "right" not in verdict and "fooled" not in verdict
