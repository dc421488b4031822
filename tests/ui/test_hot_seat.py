from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.engine.cards import without
from game.engine.games import GAMES
from game.engine.games import start as start_game
from game.engine.reading import Record
from game.engine.views import Onlooker, view_of
from game.storage.settings import Customs
from game.table.croupier import NO_CUES, Croupier, fresh_deal
from game.table.prompt import Ask
from game.table.rigging import record, rigged
from game.table.scoreboard import Scoreboard
from game.table.seats import take_seats
from game.ui.art.cards import Blank
from game.ui.keys import Command
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.who import WhoSheet
from tests.random_play import random_game, relabelled
from tools.players import SeveralPlayers

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H", "7C 7D 8C 9S")
GOING_OUT = ("2C 2D", "3C 3D", "4C 4D")
THREE = (0, 1, 2)


def done(robot):
    return [f"{action.seat} {action.do}" for action in robot.croupier.actions]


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
        Croupier(fresh_deal(GAMES[game](), 4, 3), take_seats(players, 3), 3), speed=0 if game == "classic" else 4
    )
    robot.step_length, robot.watch = 0.3, lambda: check_the_open_table(robot)
    SeveralPlayers(robot).finish_the_game()
    assert isinstance(robot.scene, GameOver)
    assert {action.seat for action in robot.croupier.actions if action.do == "play"} == {0, 1, 2, 3}
    robot.wait(0.6)
    robot.choose("again")
    robot.settle()
    assert (looking(robot), robot.board.view.winner) == (None, None)


def test_everybody_looks_once_and_only_then_comes_the_race(table):
    robot = table("psycho", HANDS, script="3 play 7C as 7", people=THREE)
    for seat in THREE:
        robot.buzz(1)
        robot.wait(6)
        robot.look()
        assert looking(robot) == seat
        robot.key(Command.PICK, Command.PLAY)
    robot.frame()
    robot.buzz(1)  # in the countdown
    robot.settle()
    assert (robot.prompt.ask, done(robot)) == (Ask.RACE, [])
    robot.buzz(2)
    robot.buzz(0)
    robot.wait(10)
    robot.look()
    robot.play("5C")
    assert done(robot) == ["2 play"]


def test_go_is_called_even_if_the_looks_are_skipped(start):
    robot, sounds = start(rigged(record("psycho", HANDS), people=THREE)), []
    robot.table.director._sound = sounds.append
    robot.settle()
    for _ in THREE:
        assert "go" not in sounds
        robot.press(Command.PASS)
    robot.wait(2.4)
    assert (sounds.count("tick"), sounds.count("go")) == (3, 1)


def test_a_turn_costs_one_input_and_the_hand_is_hidden_before_the_cards_land(table):
    robot = table("stockholm", HANDS, people=THREE)
    sounds = []
    robot.app.sounds.play = sounds.append
    robot.look()
    robot.play("AC")
    assert (looking(robot), sounds) == (None, ["chime"])
    robot.wait(0.8)
    assert robot.board.view.pile_size == 0
    robot.wait(0.7)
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


def test_the_ring_runs_before_the_next_curtain_and_the_first_buzzer_counts(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    robot.wait(1.1)
    assert (robot.table.mode.hot_seat.curtain, robot.prompt.ask) == (None, Ask.RING)
    robot.wait(0.6)
    assert robot.table.mode.hot_seat.curtain == 1
    robot.click(robot.board.layout.seats[2].plate.center)
    robot.buzz(1)
    assert done(robot)[1:] == ["2 call"]


def test_a_second_nobody_does_not_pass_the_next_persons_turn(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    robot.key(Command.PASS, Command.PASS)
    assert (done(robot), robot.table.mode.hot_seat.curtain) == (["0 play"], 1)
    robot.wait(0.6)
    robot.key(Command.PASS)
    assert done(robot)[1:] == ["1 pass"]


def test_a_click_on_the_pile_asks_who_and_the_ring_waits(table):
    robot = table("psycho", HANDS, "2 play 6C as A", "3 pass", people=THREE)
    robot.click(robot.board.layout.pile)
    assert isinstance(robot.scene, WhoSheet)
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


@pytest.mark.parametrize(("delay", "outcome"), [(0, "0 tod"), (3.4, "0 tod"), (4.1, "0 lapse")])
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
        (False, "nobody", ["0 lapse", "1 pass", "2 pass", "1 pass"]),
        (False, "call", ["0 lapse", "1 pass", "2 pass", "1 call"]),
        (True, "buzz", ["0 lapse", "2 catch"]),
        (True, "nobody", ["0 tod", "1 pass"]),
        (True, "call", ["0 tod", "1 call"]),
    ],
)
def test_answers_to_last_cards(table, aloud, answer, moves):
    robot = table(
        "stockholm", GOING_OUT, "0 play 2C 2D as 2", people=THREE, scoreboard=Scoreboard(Customs(tod_aloud=aloud))
    )
    robot.until_asked(Ask.LAST_CARDS)
    robot.wait(5)
    robot.buzz(2) if answer == "buzz" else robot.key(Command.PASS if answer == "nobody" else Command.CALL)
    robot.wait(1)
    assert done(robot)[1:] == moves


def test_one_nobody_lets_last_cards_go_for_all(table):
    robot = table("psycho", GOING_OUT, "0 play 2C 2D as K", people=THREE)
    robot.key(Command.PASS)
    robot.wait(1)
    assert robot.board.view.winner == 0


def film(start, opening, actions):
    """Every frame and sound of the open table until the game is over, with these actions."""
    seats = take_seats(["you"] * len(opening.seats), 1)
    robot = start(Croupier(Record(opening, [], opening), seats, 1), speed=3)
    robot.croupier._with_draws = lambda play: play
    robot.step_length, frames = 0.15, []
    robot.table.mode.hot_seat._queue.clear()
    robot.table.director._sound = frames.append
    robot.watch = lambda: isinstance(robot.scene, GameOver) or frames.append(hash(robot.pixels()))
    for action in actions:
        robot.settle()
        robot.frame()
        robot.table.sitting._act(action, NO_CUES)
    robot.settle()
    return frames


def game_so_far(game, seed):
    opening, steps = random_game((GAMES[game](), 4, seed), Random(seed), longest=22)
    return opening, [action for action, _ in steps], steps[-1][1]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_swapping_unseen_cards_changes_no_pixel_or_sound_of_the_open_table(start, game, seed):
    opening, actions, end = game_so_far(game, seed)
    seen = {card for event in view_of(end, Onlooker.PUBLIC).events for card in getattr(event, "cards", ())}
    unseen = without(opening.rules.deck, tuple(seen))
    swap = dict(zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True))
    hands = [tuple(swap.get(card, card) for card in hand) for hand in opening.hands]
    twin = start_game(opening.rules, hands, opening.events.last.dealer)
    frames = film(start, opening, actions)
    assert frames == film(start, twin, [relabelled(action, swap) for action in actions])
    assert len(set(frames)) > 30


def test_a_hidden_miscount_looks_like_a_true_count_until_the_recount(start):
    films = []
    for play in ("AC AD 2C as A 1 hidden", "AC as A 1"):
        game = record("stockholm", HANDS, f"0 play {play}; 1 play 3C as 2; 2 play 5C as 3; 3 play 7C as 4; 0 call")
        films.append([film(start, game.opening, game.actions[:moves]) for moves in (4, 5)])
    assert films[0][0] == films[1][0]
    assert films[0][1] != films[1][1]


def test_a_match_is_scored_and_the_party_is_tallied(table):
    scoreboard = Scoreboard(Customs(match=3, party="sips"), wins={0: 1}, forfeits={1: 4})
    script = "0 play 2C as 2; 1 call; 2 play 4C as 4; 0 play 2D as 5; 0 tod"
    robot = table("stockholm", GOING_OUT, script, people=THREE, scoreboard=scoreboard)
    robot.until_asked(Ask.LAST_CARDS)
    robot.press(Command.PASS)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    robot.wait(0.5)
    robot.choose("again")
    assert robot.table.sitting.scoreboard == replace(scoreboard, wins={0: 2}, forfeits={1: 6, 2: 1})
