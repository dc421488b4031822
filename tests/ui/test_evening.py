"""An evening with friends: the roster, coming and going, the score, dares, and fair play."""

from random import Random

import pygame
import pytest

from game.engine.games import GAMES
from game.engine.reading import read_action
from game.history.evening import tonight
from game.setup.new_game import last_table
from game.storage.dares_file import dares_path
from game.storage.settings import NightOptions, SeatSetup, TableSetup
from game.table.dare_bag import DareBag
from game.table.dare_list import built_in_dares
from game.table.pace import ROOM
from game.table.prompt import Ask, NotNow
from game.table.runner import NO_CUES
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import actions
from game.table.seats import names_of
from game.ui.input.keymap import Command
from game.ui.scenes.table.dare_popup import DarePopup
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.podium import Podium
from game.ui.scenes.xray.xray_page import XRay
from game.ui.scenes.xray.xray_warning import XRayWarning
from game.ui.text.game_story import highlights
from tests.stored import saves
from tests.ui.test_hot_seat import GOING_OUT, HANDS, THREE, done, looking


def invite(robot, *names):
    for name in names:
        robot.choose("bench.friend")
        if robot.scene.tree.find("new"):
            robot.choose("new")
        robot.post(pygame.TEXTINPUT, text=name)


def people(seats):
    return {seat.name: (seat.face, seat.buzzer) for seat in seats if seat.is_person}


def win(table, scoreboard=Scoreboard(NightOptions(match=3))):  # noqa: B008
    """Player 1 goes out on a lie that nobody calls."""
    robot = table("psycho", GOING_OUT, "0 play 2C 2D as K", people=THREE, scoreboard=scoreboard, speed=0)
    robot.wait(ROOM)
    robot.key(Command.PICK)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    return robot


def test_the_roster_outlives_escape_a_restart_and_a_change_of_game(start):
    robot = start()
    robot.choose("setup")
    invite(robot, "Bo", "Cy")
    robot.press(Command.PAUSE)
    robot = start()
    robot.choose("psycho")
    first = people(robot.table.live_game.seats)
    robot = start()
    robot.choose("stockholm")
    assert people(robot.table.live_game.seats) == first and list(first) == ["Player 1", "Bo", "Cy"]
    assert {tuple(names_of(last_table(robot.app.settings, game).setups)[1:3]) for game in GAMES} == {("Bo", "Cy")}


def test_a_friend_who_gave_up_their_chair_comes_back_as_they_were(start):
    robot = start()
    robot.choose("setup")
    invite(robot, "Bo", "Cy")
    robot.choose("deal")
    before = people(robot.table.live_game.seats)
    robot.app.go_home()
    robot.choose("setup", "remove.1")
    robot = start()
    assert [place.name for place in robot.app.settings.absent] == ["Bo"]
    robot.choose("setup", "bench.friend", "friend.0", "deal")
    assert (people(robot.table.live_game.seats), robot.app.settings.absent) == (before, ())


def test_somebody_alone_keeps_their_name_in_every_game_and_their_rivals_in_each(start):
    robot = start()
    robot.choose("setup", "bench.tod", "name.0")
    robot.post(pygame.TEXTINPUT, text="Ann")
    tables = [names_of(last_table(robot.app.settings, game).setups)[:2] for game in ("psycho", "stockholm")]
    assert (tables, robot.app.settings.absent) == ([["Ann", "Tod"], ["Ann", ""]], ())


@pytest.mark.parametrize("restart", [False, True])
def test_one_leaves_and_one_joins_and_the_match_goes_on_in_another_game(table, start, restart):
    robot = win(table, Scoreboard(NightOptions(match=3), wins={1: 1, 2: 2}))
    if restart:
        robot = start()
        robot.choose("continue")
        robot.press(Command.PAUSE)
    robot.choose("change", "remove.1")
    invite(robot, "Di")
    robot.choose("game.stockholm", "deal")
    live_game = robot.table.live_game
    wins = {seat.name: live_game.scoreboard.wins.get(index, 0) for index, seat in enumerate(live_game.seats)}
    assert (wins, live_game.scoreboard.night.match) == ({"Player 1": 1, "Player 3": 2, "Di": 0}, 3)
    assert [save.game for save in saves()] == ["stockholm"]


def test_the_evening_adds_up_across_restarts_and_ends_on_a_podium(table):
    win(table)
    robot = win(table)
    robot.choose("podium")
    evening = robot.scene.evening
    assert isinstance(robot.scene, Podium) and (evening.games, evening.wins_of("person:player 1")) == (2, 2)
    assert evening.awards()["person:player 1"][:2] == ("silver_tongue", 2)
    robot.choose("good_night")
    robot = win(table)
    assert tonight(robot.app.history, robot.app.settings).games == 1


def test_an_evening_that_nobody_ended_is_over_by_the_next(table, monkeypatch):
    robot = win(table)
    monkeypatch.setattr("game.storage.timestamps.now", lambda: "29990101-000000-000000")
    assert tonight(robot.app.history, robot.app.settings).games == 0


def test_the_computer_takes_a_seat_across_a_restart_and_gives_it_back(table, start):
    robot = table("stockholm", HANDS, people=(0, 1, 2, 3))
    robot.press(Command.PAUSE)
    robot.choose("out", "seat 0")
    robot = start()
    robot.choose("continue")
    robot.until(lambda: robot.table.mode.hot_seat.curtain is not None)
    assert robot.board.view.moves == 1 and robot.table.mode.hot_seat.curtain == 1
    robot.press(Command.PAUSE)
    robot.choose("out", "seat 0", "back", "back")
    lines = robot.board.log.lines
    assert (lines[1], lines[-1]) == ("The computer took Player 1’s seat", "Player 1 came back")
    assert robot.table.live_game.present == [0, 1, 2, 3]


def test_what_the_computer_does_is_not_that_persons(table):
    scoreboard = Scoreboard(NightOptions(match=3, party="sips"))
    robot = table("psycho", GOING_OUT, script="0 play 2C 2D as K", people=THREE, scoreboard=scoreboard, speed=0)
    live_game = robot.table.live_game
    assert [live_game.set_away(seat, True) for seat in THREE] == [None, None, NotNow.SOMEBODY_MUST_STAY()]
    robot.frame()
    robot.press(Command.PASS)
    robot.buzz(2)
    robot.until_asked(Ask.LAST_CARDS)
    live_game.set_away(0, False)
    robot.wait(ROOM)
    robot.press(Command.PICK)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    ((_, summary),) = robot.app.history.games
    showing = summary.people[live_game.seats[0].id]
    score = live_game.score_for_the_next_game
    assert (summary.winner, showing.won, showing.plays, showing.bluffs_through) == (0, False, 0, 0)
    assert (score.wins, score.forfeits, live_game.revealed().boldest_bluff()) == ({}, {2: 1}, None)


def test_one_lie_takes_one_award(table):
    robot = win(table)
    awards = highlights(robot.table.live_game.revealed(), robot.scene.say)
    assert [award.title for award in awards] == ["The lie that won"]


def test_the_short_deal_and_no_hints_are_house_rules(start):
    robot = start()
    robot.choose("setup", "cards.10", *["bench.anyone"] * 2, "side.night", "hints", "deal")
    robot.settle()
    robot.press(Command.HINT)
    assert (robot.board.view.hand_sizes, robot.board.effects.note) == ((8,) * 6, "")


@pytest.mark.parametrize(
    ("key", "line"), [(Command.PICK_DUE, "did a dare:"), (Command.KEEP_PASSING, "was let off a dare:")]
)
def test_a_dare_stays_up_until_it_is_settled_and_goes_in_the_log(table, start, key, line):
    dares_path().parent.mkdir(parents=True, exist_ok=True)
    dares_path().write_text("Do the {washing|up} [a|b]")
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE, scoreboard=Scoreboard(NightOptions(party="dares")))
    robot.buzz(2)
    robot.until(lambda: isinstance(robot.scene, DarePopup))
    robot.wait(30)
    robot.press(Command.PLAY, Command.PLAY, Command.PICK, Command.PAUSE, Command.PASS)
    assert isinstance(robot.scene, DarePopup)
    robot.press(key)
    robot.frame()
    assert (looking(robot), done(robot)[1:]) == (None, ["2 call"])
    robot = start()
    robot.choose("continue")
    assert robot.board.log.lines[-2:] == [f"Player 1 {line}", "Do the {washing|up} [a|b]"]


def test_enter_pressed_through_a_call_opens_no_hand(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE, scoreboard=Scoreboard(NightOptions(party="sips")))
    robot.buzz(2)
    robot.until(lambda: "losing" in robot.board.effects.heading)
    robot.press(Command.PLAY, Command.PLAY)
    assert (looking(robot), robot.board.effects.dark) == (None, True)


def test_no_dare_comes_twice_until_all_sixty_have():
    ours = built_in_dares(True)
    bag = DareBag()
    dice = Random(1)
    assert len({bag.draw(ours, dice) for _ in ours}) == len(ours) >= 60
    assert bag.draw(ours, dice) in ours


def test_a_dare_at_the_end_of_a_game_needs_no_more_play():
    bag = DareBag()
    dice = Random(1)
    assert not any("next" in bag.draw(built_in_dares(False), dice) for _ in range(100))


def test_a_continued_game_does_not_set_its_first_dare_again():
    first = DareBag().draw(built_in_dares(True), Random(1))
    bag = DareBag()
    bag.mark_drawn([first])
    assert bag.draw(built_in_dares(True), Random(1)) != first


@pytest.mark.parametrize("looks", [False, True])
def test_the_xray_of_a_game_in_play_warns_and_marks_it(table, start, tmp_path, looks):
    robot = table("psycho", GOING_OUT, "0 play 2C as 2", people=THREE)
    (copy := tmp_path / "copy.json").write_bytes(saves()[0].path.read_bytes())
    robot.post(pygame.DROPFILE, file=str(copy))
    assert isinstance(robot.scene, XRayWarning)
    robot.choose("look") if looks else robot.press(Command.PLAY)
    assert isinstance(robot.scene, XRay) == looks
    robot = start()
    robot.choose("continue")
    assert ("Somebody X-rayed this game" in robot.board.log.lines) == looks
    robot.app.go_home()
    robot.choose("history")
    robot.wait(0.3)
    assert [each.line_up.xrayed for each in robot.scene.listings] == [looks]


def test_the_rules_list_the_buzzers_and_no_key_can_be_bound_to_one(table):
    robot = table("psycho", HANDS, people=THREE)
    robot.press(Command.RULES)
    robot.choose("page.friends")
    assert robot.scene.entries()[0].text.replace("\xa0", " ") == "Player 1 (`~), Player 2 (/), Player 3 (F5)"
    robot.press(Command.PAUSE, Command.PAUSE)
    robot.choose("settings", "keys", "bind.call")
    robot.read()
    robot.scancode(pygame.KSCAN_SLASH, ord("/"))
    assert (robot.app.settings.keys, list(robot.app.notices.waiting)) == ({}, ["/ is already Player 2’s buzzer."])


def test_the_evenings_forfeits_outlive_a_restart_until_the_podium(table, start):
    for _ in range(2):
        win(table, Scoreboard(NightOptions(party="sips")))
    for owed in ({1: 2, 2: 2}, {}):
        robot = start()
        robot.app.settings.tables["psycho"] = TableSetup((SeatSetup("you"),) * 3, night=NightOptions(party="sips"))
        robot.choose("psycho")
        assert robot.table.live_game.scoreboard.forfeits == owed
        robot.app.history.end_the_evening()
        robot.app.save_settings()


def test_a_friend_who_returns_after_a_restart_has_their_wins_and_forfeits(table, start):
    robot = win(table, Scoreboard(NightOptions(match=5, party="sips"), wins={1: 3}))
    robot.choose("change", "remove.1", "deal")
    robot = start()
    robot.choose("continue")
    robot.press(Command.PAUSE)
    robot.choose("change", "bench.friend", "friend.0", "deal")
    live_game = robot.table.live_game
    seat = [each.name for each in live_game.seats].index("Player 2")
    assert (live_game.scoreboard.wins[seat], live_game.scoreboard.forfeits[seat]) == (3, 1)


@pytest.mark.parametrize("ends", ["not", "when it is taken back", "with the pile"])
def test_a_standing_pass_outlives_a_restart(table, start, ends):
    live_game = table("psycho", HANDS, "0 play 2C as A", people=(0, 1, 2, 3)).table.live_game
    live_game.keep_passing(3, True)
    if ends == "when it is taken back":
        live_game.keep_passing(3, False)
    elif ends == "with the pile":
        for action in actions("1 call; 1 play 3C as 3"):
            live_game._act(read_action(action), NO_CUES)
    robot = start()
    robot.choose("continue")
    assert robot.table.live_game.passing == ({3} if ends == "not" else set())
