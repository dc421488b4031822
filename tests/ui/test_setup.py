"""Seating people round a table."""

import pygame
import pytest

from game.ai.characters import CAST
from game.engine.games import GAMES
from game.setup.seating import NoRoom
from game.storage.settings import NightOptions
from game.ui.input.keymap import Command
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.setup.setup_page import SetupPage
from tests.table.test_history import finish_a_game


@pytest.fixture
def robot(start):
    robot = start()
    robot.choose("setup")
    return robot


def dealt(robot):
    robot.choose("deal")
    return robot.table.live_game.seats


def type_into(robot, field, text):
    robot.choose(field)
    robot.scancode(pygame.KSCAN_M, ord("m"))
    robot.post(pygame.TEXTINPUT, text=text)


@pytest.mark.parametrize("characters", [list(CAST)[:4], list(CAST)[4:]], ids=" ".join)
def test_each_character_comes_at_their_own_level(robot, characters):
    robot.choose(*(f"bench.{each}" for each in characters))
    assert [(seat.id, seat.player) for seat in dealt(robot)[1:]] == [(each, CAST[each].level) for each in characters]


def test_tod_is_a_master_even_in_the_chair_of_an_easy_opponent(robot):
    robot.choose("chair.2", "bench.tod")
    seats = dealt(robot)
    assert ([seat.player for seat in seats], seats[2].name) == (["you", "easy", "master", "easy"], "Tod")


def test_a_level_can_be_changed_and_stays_with_whoever_changes_chairs(robot):
    robot.choose("bench.tod", "level.1")
    robot.press(Command.RIGHT)
    robot.choose("chair.3", "bench.tod")
    assert [(seat.name == "Tod", seat.player) for seat in dealt(robot)[1::2]] == [(False, "easy"), (True, "normal")]


def test_nobody_is_seated_twice(robot):
    robot.choose("bench.dez", "bench.dez")
    assert robot.scene.tree.refusal.cause is NoRoom.ALREADY_SEATED
    assert [seat.id for seat in dealt(robot)].count("dez") == 1


@pytest.mark.parametrize(("game", "fewest"), [("psycho", 2), ("stockholm", 3)])
def test_a_table_keeps_as_many_chairs_as_its_game_needs(robot, game, fewest):
    robot.choose(f"game.{game}", *["remove.1"] * 3)
    assert robot.scene.tree.refusal.cause is NoRoom.TOO_FEW
    assert len(dealt(robot)) == fewest


def test_a_table_has_room_for_eight(robot):
    robot.choose(*["bench.anyone"] * 5)
    assert (robot.scene.tree.refusal.cause, robot.scene.tree.find("pull_up")) == (NoRoom.TABLE_FULL, None)
    assert len({seat.id for seat in dealt(robot)}) == 8


def test_a_table_with_no_person_is_not_dealt(robot):
    robot.choose("chair.0", "bench.nils", "deal")
    assert (type(robot.scene), robot.scene.tree.refusal.cause.name) == (SetupPage, "NO_PERSON")


def test_escape_lets_go_of_a_chair_before_it_leaves(robot):
    robot.choose("chair.1")
    robot.press(Command.PAUSE)
    assert robot.scene.plan.chosen is None
    robot.press(Command.PAUSE)
    assert isinstance(robot.scene, Menu)


def test_a_table_can_be_set_by_keys_alone(robot):
    def choose(name):
        for _ in robot.scene.tree.controls:
            if robot.scene.tree.focused.name == name:
                break
            robot.scancode(pygame.KSCAN_TAB, pygame.K_TAB)
        assert robot.scene.tree.focused.name == name
        robot.press(Command.PLAY)

    for name in ("chair.3", "bench.friend"):
        choose(name)
    robot.post(pygame.TEXTINPUT, text="Bo")
    for name in ("bench.tod", "deal"):
        choose(name)
    assert [seat.name for seat in robot.table.live_game.seats][1::2] == ["Tod", "Bo"]


def test_a_table_that_was_set_up_is_the_tiles_table_next_time(robot, start):
    robot.choose("game.stockholm", "bench.anyone", "bench.ingrid", "option.skips", "side.night", "match.3", "deal")
    robot = start()
    robot.choose("stockholm")
    live_game = robot.table.live_game
    assert (robot.board.view.rules, len(live_game.seats)) == (GAMES["stockholm"](skips=False), 5)
    assert (live_game.seats[1].name, live_game.scoreboard.night) == ("Ingrid", NightOptions(match=3))


def test_the_bench_gives_the_score_against_a_regular(start):
    rival = finish_a_game().seats[1]
    robot = start()
    robot.app.history.refresh()
    robot.frame(0)
    robot.choose("setup")
    assert robot.control(f"bench.{rival.id}").about.endswith("You lead 1–0.")


def test_names_are_kept_as_typed_and_defaulted_when_empty(robot):
    robot.choose("bench.friend")
    type_into(robot, "name.0", "  Zoe\u0308  {Ж}/太郎 " + "x" * 40)
    type_into(robot, "name.1", " \u200b")
    assert [seat.name for seat in dealt(robot)[:2]] == ["Zoë {Ж}/太郎 xxxxx", "Player 2"]
    assert not robot.app.settings.muted


def test_a_friend_can_type_at_once_and_a_nudged_mouse_does_not_take_the_keys(robot):
    robot.choose("bench.friend")
    robot.post(pygame.TEXTINPUT, text="Bob")
    robot.point(robot.control("deal").rect.center)
    robot.scancode(pygame.KSCAN_BACKSPACE)
    robot.scancode(pygame.KSCAN_SPACE, pygame.K_SPACE)
    robot.post(pygame.TEXTINPUT, text=" B")
    assert dealt(robot)[1].name == "Bo B"


@pytest.mark.parametrize(("newcomer", "names"), [("friend", ("Ann", "ann ")), ("tod", ("Tod",))])
def test_a_repeated_name_is_refused_with_a_message(robot, newcomer, names):
    robot.choose(f"bench.{newcomer}")
    for chair, name in enumerate(names):
        type_into(robot, f"name.{chair}", name)
    robot.choose("deal")
    assert robot.scene.about() == f"Two players are called {names[0]}."


@pytest.mark.parametrize(
    ("scancode", "label", "complaints"),
    [(pygame.KSCAN_GRAVE, "/", 1), (pygame.KSCAN_B, "/", 1), (pygame.KSCAN_ESCAPE, "/", 0), (pygame.KSCAN_Y, "Y", 0)],
    ids=["another's", "a command", "escape", "a free key"],
)
def test_a_buzzer_cannot_be_anothers_or_a_command(robot, scancode, label, complaints):
    robot.choose("bench.friend", "buzzer.1")
    robot.read()
    robot.scancode(scancode, ord("y"))
    assert len(robot.app.notices.waiting) == complaints
    assert [seat.buzzer and seat.buzzer.label for seat in dealt(robot)] == ["`~", label, None, None]


def test_two_players_are_offered_the_short_deal(robot):
    robot.choose("remove.3", "remove.2", "offer", "deal")
    assert robot.table.live_game.cards == 10
