"""Two copies of the game run at once, with one folder."""

from datetime import date

import pygame
import pytest

from game.cli import main
from game.road.stops import road
from game.setup.players import Players
from game.setup.settings_repair import open_settings
from game.storage import background
from game.storage.journal import Day, NotebookEntry
from game.storage.locks import FileLock
from game.storage.settings import Settings
from game.ui.app.application import App
from game.ui.app.main_loop import MainLoop
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.table.table_scene import TableScene
from tests.stored import loaded
from tools.gallery_road import sit_at_the_stop

FIRST = road()[0]


@pytest.fixture
def copies(start, home):
    """Gives a function that has the robot turn to the first copy or the second. They share its window."""
    robot = start()
    second = App(robot.app.window, open_settings(home / "settings.json"))
    second.settings.lessons_offered = robot.app.settings.lessons_offered
    second.push(Menu(second))
    loops = [robot.loop, MainLoop(second)]

    def turn_to(number):
        robot.loop = loops[number - 1]
        robot.app = robot.loop.app
        robot.frame(0)
        return robot

    yield turn_to
    for loop in loops:
        loop.app.loader.close()


def two_journals():
    first = Players(Settings())
    first.current.met["nils"] = NotebookEntry(games=5)
    first.save()
    return first, Players(Settings())


@pytest.mark.parametrize("way", [["daily", "play"], ["continue"], ["road", "sit"]])
def test_only_one_copy_plays_what_counts_and_the_other_says_so(copies, way):
    sit_at_the_stop(copies(1), FIRST.id)
    copies(2).app.scenes[0].uncovered()
    robot = copies(2)
    robot.choose(*way)
    assert not any(isinstance(scene, TableScene) for scene in robot.app.scenes)
    assert "open twice" in robot.app.notices.waiting[0] and not robot.app.players.current.days
    copies(1).app.go_home()
    copies(1)
    copies(2).choose(way[-1])
    assert robot.table.counts


def test_the_other_copy_can_still_play_freely(copies):
    copies(1).choose("daily", "play")
    copies(2).choose("psycho")
    assert copies(2).table.live_game.people == [0]


def test_a_second_copy_that_is_to_quit_after_the_daily_deal_says_why_it_cannot_play(start, capsys):
    lock = FileLock("counted-play")
    assert lock.try_acquire()
    assert main(["play", "--daily", "--quit"]) == 1
    assert "open twice" in capsys.readouterr().err
    lock.release()


def test_a_calendar_that_was_left_open_gives_no_second_try(copies):
    copies(2).choose("daily")
    copies(1).choose("daily", "play")
    copies(1).app.go_home()
    copies(1)
    loaded().saves[0].save.path.unlink()
    copies(2).choose("play")
    assert not copies(2).table.counts


def test_the_first_result_of_a_day_stands():
    first, second = two_journals()
    day = date.today().isoformat()
    first.current.days[day] = result = Day(finished=True, winner="Nils", cards_left=3)
    second.current.days[day] = Day(finished=True, won=True, winner="You")
    first.save()
    second.save()
    assert Players(Settings()).current.days[day] == result


def test_what_both_copies_count_is_added_up_however_often_they_save_or_reload():
    first, second = two_journals()
    entry = second.current.met["nils"]
    for players in (first, second, first, second):
        players.current.met["nils"].games += 1
        players.reload()
        players.current.met["nils"].lies += 1
        players.save()
        background.finish_and_deliver()
    second.reload()
    background.finish_and_deliver()
    assert entry == Players(Settings()).current.met["nils"] == NotebookEntry(games=9, lies=4)


@pytest.mark.parametrize("way", [["psycho"], ["setup", "deal"], ["daily", "play"]])
def test_a_rename_in_one_copy_is_the_same_person_in_the_other(copies, way):
    for number in (1, 2):
        robot = copies(number)
        robot.choose("road", "who")
        robot.post(pygame.TEXTINPUT, text="Ann")
        robot.choose("new", "back")
    robot.choose(*way[:-1])
    assert copies(1).app.players.rename("person:ann", "Anna") is None
    assert copies(1).app.players.choose("Ann") is None
    copies(2).choose(way[-1])
    seat = robot.table.live_game.seats[0]
    assert (seat.id, seat.name) == ("person:ann", "Anna")
    assert sorted(each.name for each in Players(Settings()).journal.people.values()) == ["Ann", "Anna", "You"]


def test_a_journal_over_ten_megabytes_opens(home, notices):
    players = Players(Settings())
    players.current.days["2026-01-05"] = Day(finished=True, story="t" * 11_000_000)
    players.save()
    assert (Players(Settings()).current, notices()) == (players.current, [])
