from itertools import count

import pygame
import pytest

from game.engine.cards import Claim, Rank
from game.engine.games import GAMES
from game.engine.writing import action_json
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import actions
from game.table.seats import take_seats
from game.ui.art.card_pictures import Blank
from game.ui.input.keymap import Command
from game.ui.scenes.table.game_over import GameOver
from tools.overlaps import overlaps
from tools.players import KeyboardPlayer, MousePlayer

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H", "7C 7D 8C 9S")
STEALING = "0 play KS as 2; 1 call; 2 play 5C as 5; 3 call;"
STEALING += "0 play 2C as 2; 1 play 3C as 3; 2 play 6C as 4; 3 play 8C as 5; 0 call"


def last(robot):
    return action_json(robot.runner.actions[-1]) if robot.runner.actions else None


def move(text, **keys):
    return {**actions(text)[0], **keys}


def check_sprites(robot):
    board = robot.board
    if not robot.table.director.busy and board.view.winner is None:
        view = board.view
        cards = board.cards
        assert [len(hand) for hand in cards.hands] == list(view.hand_sizes)
        assert [tuple(s.side for s in hand if s.side is not Blank.BACK) for hand in cards.hands] == list(view.hands)
        assert [s.side for play in cards.pile for s in play] == [Blank.BACK] * view.pile_size
        assert [len(jokers) for jokers in cards.jokers] == list(view.jokers)


@pytest.mark.parametrize("player", [KeyboardPlayer, MousePlayer])
@pytest.mark.parametrize(("game", "seats", "speed"), [("psycho", 4, 3), ("stockholm", 4, 3), ("classic", 8, 0)])
def test_a_whole_game_and_a_rematch(start, player, game, seats, speed):
    players = ["you", *["easy"] * (seats - 1)]
    robot = start(GameRunner(fresh_deal(GAMES[game](), seats, 5), take_seats(players, 5), 5), speed=speed)
    robot.step_length = 0.25
    robot.stop_drawing()
    frames = count()

    def watch():
        check_sprites(robot)
        if next(frames) % 25 == 0:
            assert overlaps(robot.compose(), robot.app.canvas.unit) == []

    robot.watch = watch
    player(robot).finish_the_game()
    assert isinstance(robot.scene, GameOver)
    assert robot.board.view.winner is not None
    assert any(action.seat == 0 and action.do == "play" for action in robot.runner.actions)
    robot.wait(0.5)
    robot.key(Command.PLAY) if player is KeyboardPlayer else robot.choose("again")
    dealers = [next(iter(state.events)).dealer for state in (robot.runner.position, robot.board.view)]
    assert (robot.board.view.winner, dealers[1]) == (None, (dealers[0] + 1) % seats)


def test_an_honest_play_takes_two_inputs(table):
    robot = table("stockholm", HANDS)
    robot.click(robot.place_of("AC"), pygame.BUTTON_RIGHT)
    robot.click(robot.control("play").rect.center)
    assert last(robot) == move("0 play AC AD as A 2")
    robot = table("psycho", HANDS, "2 play 5C as A; 3 pass")
    robot.key(Command.PICK_DUE, Command.PLAY)
    assert last(robot) == move("0 play AC AD as A 2")


def test_a_double_click_picks_the_rank(table):
    robot = table("psycho", HANDS)
    at = robot.place_of("AD")
    robot.click(at)
    robot.click(at, clicks=2)
    assert sorted(map(str, robot.board.hand.picked)) == ["AC", "AD"]


def test_a_lead_claims_the_first_card_picked_and_a_follow_the_rank_due(table):
    robot = table("psycho", HANDS)
    robot.play("KS 2C")
    assert last(robot) == move("0 play KS 2C as K 2")
    robot = table("psycho", HANDS, "2 play 5C as 9; 3 pass")
    robot.pick("KS")
    robot.key(Command.UP, Command.MORE, Command.PLAY)
    assert last(robot) == move("0 play KS as 9 1")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_skip_and_a_miscount_take_a_deliberate_change(table, by_mouse):
    robot = table("stockholm", HANDS, "0 play 2C as 2; 1 play 3C as 3; 2 play 5C as 4; 3 play 7C as 5")
    robot.pick("7H")
    if by_mouse:
        for name in ("rank", "count"):
            robot.click(robot.control(name).rect.move(-10, 0).midright)
    else:
        robot.key(Command.UP, Command.MORE)
    assert (robot.control("play").label, robot.control("play").note) == ("“Two sevens”", "a miscount and a skip")
    robot.key(Command.PLAY)
    assert last(robot) == move("0 play 7H as 7 2")


@pytest.mark.parametrize("player", [KeyboardPlayer, MousePlayer])
class TestEveryMove:
    def test_show_and_play_blind(self, table, player):
        robot = table("psycho", HANDS)
        robot.pick("AC KS")
        player(robot).press(Command.SHOW)
        assert last(robot) == move("0 show AC KS")
        robot.settle()
        robot.read()
        player(robot).press(Command.BLIND)
        player(robot).press(Command.PLAY)
        assert (last(robot)["among"], last(robot)["count"]) == (["AC", "KS"], 1)
        robot.settle()
        check_sprites(robot)
        assert sorted(map(str, robot.board.hand.cards)) == ["2C", "7H", "AD"]

    def test_call_out_of_turn_and_pass(self, table, player):
        for before, command in (("1 play 4C as 3", Command.CALL), ("2 play 5C as 3; 3 pass", Command.PASS)):
            robot = table("psycho", HANDS, before)
            player(robot).press(command)
            assert last(robot) == move(f"0 {command}")

    def test_steal_and_spend_a_joker(self, table, player):
        robot = table("stockholm", HANDS, STEALING, "0 steal 2; 1 play 3D as 3; 2 play 5D as 4; 3 play 7D as 5")
        player(robot).steal()
        assert last(robot) == move("0 steal 2")
        robot.until_asked(Ask.TURN)
        robot.read()
        player(robot).spend_joker()
        assert last(robot) == move("0 joker")

    def test_tod_through_the_animation(self, table, player):
        robot = table("stockholm", ("2C", "3C", "4C"))
        robot.play("2C")
        assert robot.table.director.busy
        player(robot).press(Command.TOD)
        assert last(robot) == move("0 tod")

    def test_catch(self, table, player):
        robot = table("stockholm", ("2C 2D", "3C", "4C"), "0 play 2C as 2", "1 play 3C as 3; 1 lapse")
        robot.until_asked(Ask.LAST_CARDS)
        robot.read()
        player(robot).press(Command.CATCH)
        assert last(robot) == move("0 catch")

    def test_talk(self, table, player):
        robot = table("psycho", HANDS, "1 play 4C as A")
        player(robot).press(Command.TALK)
        robot.choose("holding") if player is MousePlayer else robot.press(Command.NEXT, Command.NEXT, Command.PLAY)
        assert last(robot) == move("0 say holding 2 A")


def test_cards_dragged_over_the_pile_and_away_make_no_move(table):
    robot = table("psycho", HANDS, "2 play 5C as 5; 3 pass")
    robot.drag(robot.place_of("AC"), robot.board.layout.pile, drop=False)
    robot.point((300, 700))
    robot.mouse(pygame.MOUSEBUTTONUP, (300, 700))
    assert last(robot)["seat"] == 3
    robot.choose("pile")
    assert last(robot) == move("0 call")


def test_play_does_not_make_a_claim_that_has_just_changed(table):
    robot = table("psycho", HANDS, script="3 play 7C as 7", speed=0)
    robot.pick("AC")
    robot.until_asked(Ask.TURN)
    robot.key(Command.PLAY)
    assert last(robot)["seat"] == 3
    robot.press(Command.PLAY)
    assert last(robot) == move("0 play AC as 7 1")


def test_a_held_key_makes_one_move(table):
    robot = table("psycho", HANDS, "2 play 5C as 5", "3 play 7C as 5", speed=0)
    for _ in range(30):
        robot.scancode(pygame.KSCAN_P, release=False)
        robot.frame()
    assert last(robot)["seat"] == 3


STOPS = {
    "pause": (lambda robot: robot.press(Command.PAUSE),) * 2,
    "rules": (lambda robot: robot.press(Command.RULES),) * 2,
    "focus": (lambda robot: robot.post(pygame.WINDOWFOCUSLOST), lambda robot: robot.post(pygame.WINDOWFOCUSGAINED)),
}
CLOCKS = {
    "race": ("psycho", HANDS, "", "1 play 3C as 3"),
    "ring": ("psycho", HANDS, "1 play 3C as 3", "2 pass"),
    "tod": ("stockholm", ("2C", "3C", "4C"), "0 play 2C as 2"),
}


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("clock", CLOCKS)
def test_every_clock_stops(table, clock, stop):
    robot = table(*CLOCKS[clock])
    robot.stop_drawing()
    robot.wait(0.2)
    before = last(robot)
    STOPS[stop][0](robot)
    robot.wait(10)
    STOPS[stop][1](robot)
    robot.wait(0.7)
    assert last(robot) == before
    robot.wait(2)
    assert last(robot) != before


def test_scrolling_the_log_holds_the_ring(table):
    robot = table("psycho", HANDS, "1 say doubt;" * 40 + "1 play 3C as 3", "2 pass")
    robot.key(Command.LOG_BACK)
    robot.wait(5)
    assert last(robot)["do"] == "play"
    robot.key(Command.LOG)
    robot.wait(2.2)
    assert last(robot)["do"] == "pass"


def test_a_hint_holds_the_ring_out_of_turn(table):
    robot = table("psycho", HANDS, "1 play 3C as 3", "2 pass")
    robot.key(Command.HINT)
    robot.wait(5)
    assert last(robot)["do"] == "play"


def test_a_hint_before_your_own_turn_lets_the_turn_come(table):
    robot = table("psycho", HANDS, "3 play 7C as A")
    robot.until_asked(Ask.RING)
    robot.key(Command.HINT)
    robot.wait(3)
    assert robot.table.mode.prompt().ask is Ask.TURN and robot.board.effects.note


def test_no_counter_spoils_a_verdict(table):
    robot = table("psycho", HANDS, "1 play 4C as 3")
    robot.key(Command.CALL)
    robot.wait(1)
    assert (robot.board.plates.due_sizes[1], robot.board.view.pile_size) == (3, 1)
    robot.settle()
    assert (robot.board.plates.due_sizes[1], robot.board.view.pile_size) == (4, 0)


def test_the_prompt_on_last_cards_looks_the_same_with_tod_or_without(table):
    pictures = []
    for tod in ("tod", "lapse"):
        robot = table("stockholm", ("2C 2D", "3C", "4C"), "0 play 2C as 2", f"1 play 3C as 3; 1 {tod}")
        robot.until_asked(Ask.LAST_CARDS)
        pictures.append(robot.pixels())
    assert pictures[0] == pictures[1]


def test_unseen_cards_change_no_pixel(table, home):
    films = []
    for a, b, c, d in (("3C", "9D", "5C", "QH"), ("QH", "5C", "9D", "3C")):
        hands = ("AC AD 2C", f"{a} {b} 4C JD", f"{c} {d} 6C")
        robot = table("stockholm", hands, "0 play 2C as 2", f"1 play {a} as 3; 2 play 6C as 4; 0 play AC as 5; 1 call")
        film = []
        robot.watch = lambda robot=robot, film=film: film.append(hash(robot.pixels()))
        robot.until_asked(Ask.TURN)
        robot.pick("AC")
        robot.wait(1)
        films.append(film)
        (home / "heard.json").unlink(missing_ok=True)  # or the second table would be spared the lines of the first
    assert films[0] == films[1]
    assert len(set(films[0])) > 10


def test_a_waiting_table_lives_on_few_frames_and_dozes_on_fewer(table):
    robot = table("stockholm", HANDS)
    robot.wait(3)
    assert 5 < sum(robot.loop.frame(1 / 30) for _ in range(300)) <= 50
    robot.frame(60)
    robot.wait(2)
    assert sum(robot.loop.frame(1 / 30) for _ in range(300)) < 10


def test_every_card_of_a_long_hand_can_be_picked_in_the_smallest_window(table):
    robot = table("stockholm", ("+", "2C", "3C"))
    hand = robot.board.hand
    for card in hand.cards:
        robot.click(robot.place_of(card))
    assert hand.picked == list(hand.cards)
    assert len(hand.cards) == 50


def test_painting_only_what_changed_leaves_nothing_behind(table):
    robot = table("stockholm", HANDS, script="0 play KS AC as 2; 1 play 3C as 3; 2 call", one_frame_in=1)
    robot.step_length = 0.07

    def compare():
        whole = robot.app.window.surface.copy()
        whole.fill("magenta")
        robot.scene.draw(robot.app.canvas)
        robot.app.canvas.paint(whole, afresh=True)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(robot.app.window.surface, "RGB")

    robot.watch = compare
    robot.play("KS AC")
    robot.until(lambda: any(robot.board.view.jokers))


def test_a_hints_cards_and_claim_go_when_the_turn_is_spent_another_way(table):
    robot = table("stockholm", HANDS, "0 play 2C as 2; 1 play 3C as 3; 2 play 5C as 4; 3 play 7C as 5", "0 call")
    robot.key(Command.HINT)
    robot.key(Command.UP, Command.MORE)
    assert robot.board.hand.picked
    robot.key(Command.CALL)
    robot.settle()
    assert (robot.board.hand.picked, robot.board.effects.note) == ([], "")
    robot.pick("KS")
    assert robot.board.draft.claim == Claim(1, robot.board.view.rank_due or Rank.KING)


def test_the_piles_label_names_the_top_play_and_not_the_total(table):
    robot = table("psycho", HANDS, "1 play 3C 3D 4C as 4; 2 play 5C as 4")
    assert robot.control("pile").label == f"Call {robot.board.names[2]}’s one four"


def test_on_a_lead_one_click_sets_the_rank(table):
    robot = table("psycho", HANDS)
    robot.pick("AC")
    robot.click(robot.control("rank 9").rect.center)
    robot.key(Command.PLAY)
    assert last(robot) == move("0 play AC as 9 1")


def test_a_hand_is_sorted_by_rank_by_group_or_by_what_falls_due(table):
    robot = table("stockholm", ("2C 3H 7H 7S 7D AC AD 9C", "3C 3D", "4C 4D", "5C 5D"), "0 play 2C as 2")
    orders = []
    for _ in range(4):
        orders.append("".join(card.rank.code for card in robot.board.hand.cards))
        robot.key(Command.SORT)
    assert orders == ["37779AA", "777AA39", "AA93777", "37779AA"]


def test_a_hint_goes_when_somebody_else_moves(table):
    robot = table("psycho", HANDS, "0 play AC as A", script="1 play 3C as A")
    robot.key(Command.HINT)
    assert robot.board.effects.note.startswith("Wait")
    robot.until(lambda: robot.board.view.top.seat == 1, within=5)
    robot.frame(0)
    assert not robot.board.effects.note
