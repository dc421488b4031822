import pygame
import pytest
from msgspec.structs import replace

from game.engine.actions import Do
from game.engine.games import GAMES
from game.storage.settings import NightOptions
from game.table.hot_seat import BuzzRefusal
from game.table.pace import ROOM
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import take_seats
from game.ui.art.card_pictures import Blank
from game.ui.input.keymap import Command
from game.ui.popups.choose_person import CatchOrCall, ChoosePerson
from game.ui.scenes.table.game_over import GameOver
from tools.players import SeveralPlayers

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H", "7C 7D 8C 9S")
GOING_OUT = ("2C 2D", "3C 3D", "4C 4D")
THREE = (0, 1, 2)


def done(robot):
    return [f"{action.seat} {action.do}" for action in robot.runner.actions]


def looking(robot):
    return robot.board.view.seat


def check_the_open_table(robot):
    board = robot.board
    if (
        looking(robot) is None
        and not board.cards.showcase
        and not robot.table.director.busy
        and board.view.winner is None
    ):
        assert {sprite.side for sprite in board.cards} <= set(Blank)
        assert (board.hand.cards, board.hand.picked, board.hand.new) == ((), [], set())


@pytest.mark.parametrize("game", GAMES)
def test_three_people_and_an_opponent_play_a_whole_game_and_a_rematch_starts_hidden(start, game):
    players = ["you", "you", "easy", "you"]
    robot = start(
        GameRunner(fresh_deal(GAMES[game](), 4, 3), take_seats(players, 3), 3), speed=0 if game == "classic" else 4
    )
    robot.step_length = 0.3
    robot.watch = lambda: check_the_open_table(robot)
    SeveralPlayers(robot).finish_the_game()
    assert isinstance(robot.scene, GameOver)
    assert {action.seat for action in robot.runner.actions if action.do == "play"} == {0, 1, 2, 3}
    robot.wait(0.6)
    robot.choose("again")
    robot.settle()
    assert (looking(robot), robot.board.view.winner) == (None, None)


def test_everybody_looks_once_and_only_then_comes_the_race(table):
    robot = table("psycho", HANDS, script="3 play 7C as 7", people=THREE)
    for seat in THREE:
        robot.buzz(1)
        assert robot.scene.tree.refusal.cause is BuzzRefusal.STILL_LOOKING
        robot.wait(6)
        robot.look()
        assert looking(robot) == seat
        robot.key(Command.PICK, Command.PLAY)
    for seat in THREE:
        robot.wait(6)
        assert (robot.table.director.busy, robot.table.mode.hot_seat.unready) == (False, list(THREE[seat:]))
        robot.buzz(seat)
    robot.wait(0.5)
    robot.key(Command.PICK)  # which skips anything else
    robot.buzz(1)
    assert robot.scene.tree.refusal.cause is BuzzRefusal.FALSE_START
    robot.settle()
    assert (robot.prompt.ask, done(robot)) == (Ask.RACE, [])
    robot.buzz(2)
    robot.buzz(0)
    robot.wait(10)
    robot.look()
    robot.play("5C")
    assert done(robot) == ["2 play"]


def test_go_is_called_even_if_the_looks_are_skipped(start):
    robot = start(scripted_table(record("psycho", HANDS), people=THREE))
    sounds = []
    robot.app.sounds.play = sounds.append
    robot.settle()
    for _ in THREE:
        assert "go" not in sounds
        robot.press(Command.PASS)
        robot.confirm()
    for seat in THREE:
        robot.buzz(seat)
    robot.wait(2.4)
    assert (sounds.count("tick"), sounds.count("go")) == (3, 1)


def test_a_turn_costs_one_input_and_the_hand_is_hidden_before_the_cards_land(table):
    robot = table("stockholm", HANDS, people=THREE)
    sounds = []
    robot.app.sounds.play = sounds.append
    robot.look()
    robot.play("AC")
    assert (looking(robot), sounds) == (None, ["chime"])
    robot.wait(0.4)
    assert robot.board.view.pile_size == 0
    robot.wait(0.5)
    assert robot.board.view.pile_size == 1


@pytest.mark.parametrize("how", ["pause", "focus", "rules", "talk"])
def test_a_hand_is_hidden_at_once_and_its_selection_goes_with_it(table, how):
    robot = table("stockholm", HANDS, people=THREE)
    robot.look()
    robot.pick("AC")
    robot.post(pygame.WINDOWFOCUSLOST) if how == "focus" else robot.key(Command(how))
    assert looking(robot) is None
    check_the_open_table(robot)


def test_neither_a_held_key_nor_a_double_press_carries_through_a_curtain(table):
    robot = table("stockholm", HANDS, people=THREE, speed=0)
    robot.look()
    robot.pick("AC")
    for _ in range(30):
        robot.scancode(pygame.KSCAN_RETURN, release=False)
        robot.frame()
    assert (done(robot), looking(robot)) == (["0 play"], None)
    robot.post(pygame.KEYUP, scancode=pygame.KSCAN_RETURN)
    robot.look()
    robot.play("3C")
    robot.frame()
    robot.key(Command.PLAY)
    assert looking(robot) is None


def test_there_is_a_ring_only_before_the_computer_plays_and_the_first_buzzer_counts(table):
    robot = table("psycho", HANDS, "2 play 6C as A", "3 pass", people=THREE)
    assert (robot.table.mode.hot_seat.curtain, robot.prompt.ask) == (None, Ask.RING)
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    robot.frame()
    assert (robot.table.mode.hot_seat.curtain, robot.prompt.ring) == (1, None)
    robot.click(robot.board.layout.seats[2].plate.center)
    robot.buzz(1)
    assert done(robot)[1:] == ["2 call"]


def test_the_computer_makes_its_call_before_the_next_look(table):
    robot = table("psycho", HANDS, "0 play 2C as A", "3 call", people=THREE)
    robot.watch = lambda: len(done(robot)) > 1 or robot.table.mode.hot_seat.curtain is None or pytest.fail("a curtain")
    robot.wait(1)
    assert done(robot)[1:] == ["3 call"]


def test_the_next_hand_opens_within_1_2_seconds_of_a_play(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    robot.look()
    robot.play("3C")
    robot.step_length = 0.02
    robot.wait(1.2)
    robot.hold(Command.PEEK)
    assert looking(robot) == 2


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_quick_look_lasts_while_it_is_held(table, by):
    robot = table("stockholm", HANDS, people=THREE)
    sounds = []
    robot.app.sounds.play = sounds.append
    button = robot.control("peek").rect.center
    robot.hold(Command.PEEK) if by == "key" else robot.mouse(pygame.MOUSEBUTTONDOWN, button)
    robot.wait(3)
    robot.key(Command.RIGHT, Command.PICK)
    if by == "key":
        robot.pick("KS")
    assert (looking(robot), sounds) == (0, [])
    robot.let_go(Command.PEEK) if by == "key" else robot.mouse(pygame.MOUSEBUTTONUP, button)
    assert (looking(robot), sounds, robot.table.mode.hot_seat.curtain) == (None, ["chime"], 0)
    check_the_open_table(robot)


def test_a_key_still_held_after_a_play_does_not_show_the_next_hand(table):
    robot = table("stockholm", HANDS, people=THREE)
    robot.hold(Command.PEEK)
    robot.play("AC")
    for _ in range(30):
        robot.hold(Command.PEEK)
        robot.frame()
    assert (done(robot), looking(robot)) == (["0 play"], None)


def test_a_buzzer_is_live_during_the_next_look_and_hides_the_hand_at_once(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    robot.look()
    robot.wait(20)
    robot.buzz(2)
    assert (looking(robot), done(robot)[1:]) == (None, ["2 call"])


@pytest.mark.parametrize(("game", "seat"), [("psycho", 0), ("stockholm", 2)])
def test_a_buzzer_that_cannot_act_says_why_and_still_hides_the_hand(table, game, seat):
    robot = table(game, HANDS, "0 play 2C as A", people=THREE)
    robot.look()
    robot.buzz(seat)
    assert (looking(robot), done(robot)[1:]) == (None, [])
    assert robot.scene.tree.refusal == robot.table.live_game.prompt(seat).refusals[Do.CALL]


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_late_nobody_does_not_pass_a_friends_turn(table, by):
    robot = table("psycho", HANDS, "2 play 6C as A", "3 pass", people=THREE)
    button = robot.control("nobody").rect.center
    for _ in range(12):
        robot.key(Command.PICK) if by == "key" else robot.click(button)
        robot.wait(0.5)
    assert (done(robot)[1:], looking(robot)) == (["3 pass"], None)
    robot.key(Command.PASS)
    assert done(robot)[2:] == ["0 pass"]


def keep_passing(robot, seat):
    robot.press(Command.KEEP_PASSING)
    robot.read()
    robot.buzz(seat)


def test_passing_until_the_rank_changes(table):
    robot = table("psycho", HANDS, "0 play 2C as A", "1 pass; 2 play 5C as A; 3 pass; 0 play AC as A", people=THREE)
    keep_passing(robot, 1)
    for seat, card in ((2, "5C"), (0, "AC")):
        robot.look()
        assert looking(robot) == seat
        robot.play(card)
    robot.until(lambda: robot.table.mode.hot_seat.curtain is not None)
    assert (done(robot)[-1], robot.table.mode.hot_seat.curtain) == ("1 pass", 2)
    robot.read()
    robot.buzz(1)
    assert (done(robot)[-1], robot.table.live_game.passing) == ("1 call", set())


def test_passing_can_be_taken_back_and_never_costs_the_room_its_ring(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    keep_passing(robot, 0)
    keep_passing(robot, 2)
    robot.choose("passing 0")
    robot.look()
    robot.play("3C")
    robot.until_asked(Ask.RING)  # for the computer is next but for one who passes
    assert (done(robot)[1:], robot.table.live_game.passing) == (["1 play"], {2})


def test_a_click_on_the_pile_asks_who_and_the_ring_waits(table):
    robot = table("psycho", HANDS, "2 play 6C as A", "3 pass", people=THREE)
    robot.click(robot.board.layout.pile)
    assert isinstance(robot.scene, ChoosePerson)
    robot.wait(5)
    robot.choose("seat 1")
    assert done(robot)[1:] == ["1 call"]


def test_anyone_may_look_before_calling_and_the_clocks_stop(table):
    robot = table("psycho", HANDS, "2 play 6C as A", "3 pass", people=THREE)
    robot.key(Command.LOOK)
    robot.choose("seat 0")
    robot.wait(5)
    robot.look()
    robot.wait(5)
    robot.key(Command.PASS)
    assert (looking(robot), done(robot)[1:]) == (0, [])
    robot.key(Command.CALL)
    assert (looking(robot), done(robot)[1:]) == (None, ["0 call"])
    assert robot.board.log.lines.count("Player 1 looked out of turn") == 1


def test_a_pile_is_shown_at_its_takers_next_look_and_only_once(table):
    robot = table(
        "psycho", HANDS, "0 play 2C as A; 1 play 3C 4C as A; 2 call; 2 play 5C as 5; 3 pass; 0 pass", people=THREE
    )
    robot.look()
    assert [(caption.who, caption.what) for caption in robot.board.effects.captions] == [
        ("Player 1", "1 ace: a lie"),
        ("Player 2", "2 aces: a lie"),
    ]
    robot.press(Command.LOOK)
    assert not robot.board.effects.captions
    robot.look()
    assert (looking(robot), robot.board.effects.captions, len(robot.board.hand.new)) == (1, (), 3)


@pytest.mark.parametrize(("delay", "outcome"), [(0, "0 tod"), (2.9, "0 tod"), (3.6, "0 lapse")])
def test_tods_seconds_start_when_the_cards_have_landed(table, delay, outcome):
    robot = table("stockholm", GOING_OUT, people=THREE)
    robot.look()
    robot.play("2C 2D")
    robot.wait(delay)
    robot.key(Command.TOD)
    assert done(robot)[1] == outcome


@pytest.mark.parametrize(
    ("aloud", "answer", "moves"),
    [
        (False, "buzz", ["0 lapse", "2 catch"]),
        (False, "nobody", ["0 lapse", "2 pass", "1 pass", "1 pass"]),
        (False, "call", ["0 lapse", "1 pass", "2 pass", "1 call"]),
        (True, "buzz", ["0 lapse", "2 catch"]),
        (True, "nobody", ["0 tod", "1 pass"]),
        (True, "call", ["0 tod", "1 call"]),
    ],
)
def test_answers_to_last_cards(table, aloud, answer, moves):
    robot = table(
        "stockholm", GOING_OUT, "0 play 2C 2D as 2", people=THREE, scoreboard=Scoreboard(NightOptions(tod_aloud=aloud))
    )
    robot.until_asked(Ask.LAST_CARDS)
    robot.wait(5)
    if answer == "nobody":
        robot.press(Command.PICK, Command.PASS)
    else:
        robot.buzz(2) if answer == "buzz" else robot.key(Command.CALL)
    robot.wait(1)
    assert done(robot)[1:] == moves


@pytest.mark.parametrize(("said", "means", "last"), [("; 0 tod", "call", "1 call"), ("", "catch", "1 catch")])
def test_the_next_players_buzzer_asks_whether_they_catch_or_call(table, said, means, last):
    robot = table("stockholm", GOING_OUT, f"0 play 2C 2D as 3{said}", people=THREE)
    robot.until_asked(Ask.LAST_CARDS)
    robot.read()
    robot.buzz(1)
    assert isinstance(robot.scene, CatchOrCall)
    robot.press(Command(means))
    robot.wait(1)
    assert (done(robot)[-1], robot.runner.position.winner) == (last, None)


def test_nobody_does_not_give_up_the_next_players_call(table):
    robot = table("stockholm", GOING_OUT, "0 play 2C 2D as 3; 0 tod", people=THREE)
    robot.until_asked(Ask.LAST_CARDS)
    robot.wait(ROOM)
    robot.press(*[Command.PICK] * 4)
    robot.wait(10)
    assert (done(robot)[2:], robot.table.mode.hot_seat.last_caller) == ([], 1)
    robot.key(Command.CALL)
    assert done(robot)[2:] == ["1 call"]


def test_one_nobody_lets_last_cards_go_for_all(table):
    robot = table("psycho", GOING_OUT, "0 play 2C 2D as K", people=THREE)
    robot.wait(ROOM)
    robot.key(Command.PICK)
    robot.wait(1)
    assert robot.board.view.winner == 0


def test_a_match_is_scored_and_the_party_is_tallied(table):
    scoreboard = Scoreboard(NightOptions(match=3, party="sips"), wins={0: 1}, forfeits={1: 4})
    script = "0 play 2C as 2; 1 call; 2 play 4C as 4; 0 play 2D as 5; 0 tod"
    robot = table("stockholm", GOING_OUT, script, people=THREE, scoreboard=scoreboard)
    robot.until_asked(Ask.LAST_CARDS)
    robot.wait(ROOM)
    robot.press(Command.PICK, Command.PASS)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    robot.wait(0.5)
    robot.choose("again")
    assert robot.table.live_game.scoreboard == replace(scoreboard, wins={0: 2}, forfeits={1: 6, 2: 1})
