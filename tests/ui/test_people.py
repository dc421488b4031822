"""What a person has belongs to their id, whatever they are called."""

import json
import shutil
from collections import deque
from datetime import date
from pathlib import Path

import pygame
import pytest

from game.ai.characters import NAMES
from game.ai.decision import Habits
from game.history.evening import tonight
from game.history.track_record import head_to_head
from game.road.daily import table_for
from game.road.stops import road
from game.setup.guest_list import setups_of
from game.storage.settings import SeatSetup, Settings
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from tests.stored import loaded
from tools.gallery_road import sit_at_the_stop

FIRST = road()[0]


def type_over(robot, field, name):
    robot.choose(field)
    robot.scancode(pygame.KSCAN_END)
    for _ in robot.control(field).text:
        robot.scancode(pygame.KSCAN_BACKSPACE)
    robot.post(pygame.TEXTINPUT, text=name)


def in_players(robot, answer, name):
    robot.choose("road", "who")
    robot.post(pygame.TEXTINPUT, text=name)
    robot.choose(answer)
    robot.app.go_home()


def lose_a_lie(*seats):
    """A stored game, in which the first of these people is caught lying and then wins."""
    setups = [*seats, *[SeatSetup("easy")] * (3 - len(seats))]
    script = "0 play 2C as 3; 1 call; 1 play 4C as 4; 2 pass; 0 play 2C as 4; 1 pass; 2 pass"
    runner = scripted_table(record("psycho", ("2C", "4C 4D", "5C 5D"), script), setups=setups)
    LiveGame(runner, Pace(), Autosave(runner))


def test_a_renamed_person_keeps_everything_and_a_newcomer_of_their_old_name_gets_nothing(start):
    robot = start()
    in_players(robot, "new", "Ann")
    ann = robot.app.players.current_id
    lose_a_lie(robot.app.players.current_setup)
    sit_at_the_stop(robot, FIRST.id)
    robot.app.go_home()
    robot.choose("daily", "play")
    robot.app.go_home()
    in_players(robot, "rename", "Anna")
    in_players(robot, "new", "Ann")

    robot = start()
    robot.choose("road")
    assert robot.control("sit").label == "Sit down" and robot.app.players.current_id != ann
    robot.choose("back", "daily")
    assert robot.control("play").label == "Deal"
    robot.choose("back", "psycho")
    assert (robot.table.live_game.seats[0].name, robot.table.live_game.seats[0].habits.lies) == ("Ann", 0)
    robot.app.go_home()

    in_players(robot, "new", "anna")
    robot.choose("psycho")
    assert (robot.table.live_game.seats[0].id, robot.table.live_game.seats[0].habits.lies) == (ann, 1)
    robot.app.go_home()
    robot.choose("detector")
    assert robot.control("person").options == {ann: "Anna"}
    for way in (["road", "sit"], ["daily", "play"]):
        robot.app.go_home()
        robot.choose(*way)
        assert robot.table.live_game.seats[0].name == "Anna" and robot.table.live_game.scoreboard.origin.counts
    assert robot.app.players.current.stops[FIRST.id].tries == 1


@pytest.mark.parametrize(("answer", "wins"), [("rename", 1), ("new", 0)])
def test_a_friend_whose_name_is_typed_over_is_asked_about(start, answer, wins):
    robot = start()
    robot.choose("setup", "bench.friend")
    robot.post(pygame.TEXTINPUT, text="Bo")
    type_over(robot, "name.0", "Ann")
    robot.choose("deal")
    lose_a_lie(*setups_of(robot.table.live_game.seats)[:2])
    robot = start()
    robot.choose("setup")
    type_over(robot, "name.0", "Anna")
    robot.choose("bench.friend")
    robot.post(pygame.TEXTINPUT, text="Ann")
    robot.choose("deal", answer)
    anna, _, ann, _ = robot.table.live_game.seats
    evening = tonight(robot.app.history, robot.app.settings)
    assert (anna.name, evening.wins_of(anna.id), anna.habits.lies) == ("Anna", wins, wins)
    assert (ann.name, evening.wins_of(ann.id)) == ("Ann", 1 - wins)
    assert evening.standings[0].name == ("Anna" if wins else "Ann")


@pytest.mark.parametrize("where", ["road", "daily", "free"])
def test_nobody_sits_opposite_an_opponent_of_their_own_name(start, where):
    rival = NAMES["nils" if where != "daily" else table_for(date.today()).rivals[0].character]
    robot = start()
    robot.choose("setup", "bench.nils", "back")
    in_players(robot, "rename", rival.upper())
    robot = start()
    if where == "road":
        sit_at_the_stop(robot, FIRST.id)
    else:
        robot.choose(*{"daily": ["daily", "play"], "free": ["psycho"]}[where])
    seats = robot.table.live_game.seats
    assert len({seat.name.casefold() for seat in seats}) == len(seats)
    assert (seats[0].id, robot.app.players.current.name, robot.app.notices.waiting) == (
        "person:you",
        rival.upper(),
        deque(),
    )


def test_a_person_and_an_opponent_of_one_name_have_separate_scores():
    lose_a_lie(SeatSetup(PERSON, "Nils"), SeatSetup(PERSON, "Bo"))
    lose_a_lie(SeatSetup("easy", character="nils"), SeatSetup(PERSON, "Bo"), SeatSetup(PERSON, "Cy"))
    history = loaded()
    evening = tonight(history, Settings())
    assert (evening.wins_of("person:nils"), evening.wins_of("nils")) == (1, 1)
    assert head_to_head([summary for _, summary in history.games], "person:bo", "nils") == (0, 1)


def test_a_rename_made_in_0_2_0_gets_its_statistics_and_saves_back(start, home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "0.2.0", home)
    journal = json.loads((home / "journal.json").read_bytes())
    journal["people"] = {"person:ann": journal["people"]["person:you"] | {"name": "Ann"}}
    journal |= {"renamed": {"person:you": "person:ann"}, "current": "person:ann"}
    (home / "journal.json").write_text(json.dumps(journal))
    loaded()  # which rebuilds the summaries
    robot = start()
    robot.choose("road", "stop.arlanda", "sit")
    seat = robot.table.live_game.seats[0]
    assert (seat.id, seat.name, robot.app.players.current.stops["arlanda"].tries) == ("person:ann", "Ann", 2)
    assert robot.app.history.habits("person:ann", "psycho") == loaded().habits("person:you", "psycho") != Habits()
    robot.app.go_home()
    in_players(robot, "new", "You")
    assert robot.app.history.habits(robot.app.players.current_id, "psycho") == Habits()


@pytest.mark.parametrize("sample", ["format-1", "0.2.0"])
@pytest.mark.parametrize("restart", ["never", "before typing", "after typing", "with no journal"])
def test_a_friend_from_an_older_release_can_be_renamed_at_set_up(start, home, sample, restart):
    shutil.copytree(Path(__file__).parents[1] / "samples" / sample, home)
    robot = start()
    robot.app.save_settings()
    if restart in ("before typing", "with no journal"):
        robot.frame(0)
        if restart == "with no journal":
            (home / "journal.json").unlink()
        robot = start()
    robot.choose("setup", "game.stockholm")
    type_over(robot, next(each.name for each in robot.scene.tree.controls if getattr(each, "text", "") == "Bo"), "Bob")
    if restart == "after typing":
        robot = start()
        robot.choose("setup", "game.stockholm")
    robot.choose("deal", "rename")
    assert ("person:bo", "Bob") in [(seat.id, seat.name) for seat in robot.table.live_game.seats]
