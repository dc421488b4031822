"""While others may be looking, no hidden card reaches the screen, the speakers or a pad."""

import shutil
from random import Random

import pytest

from game.engine.cards import without
from game.engine.games import GAMES
from game.engine.games import start as start_game
from game.engine.reading import Record
from game.engine.views import Onlooker, view_of
from game.storage import background
from game.storage.files import home
from game.table.runner import NO_CUES, GameRunner
from game.table.scripted_tables import record
from game.table.seats import take_seats
from game.ui.input.keymap import Command
from game.ui.scenes.table.game_over import GameOver
from tests.random_play import random_game, relabelled
from tests.ui.test_hot_seat import HANDS
from tools.fake_pads import FakePad


def film(start, opening, actions):
    """Every frame and sound of the open table until the game is over, with these actions."""
    seats = take_seats(["you"] * len(opening.seats), 1)
    shutil.rmtree(home() / "games", ignore_errors=True)  # or the last film would be in the evening's score
    robot = start(GameRunner(Record(opening, [], opening), seats, 1), speed=3)
    robot.runner._with_draws = lambda play: play
    robot.step_length = 0.15
    frames = []
    robot.app.settings.voices = {seat.id: "alto" for seat in seats}
    robot.table.mode.hot_seat._queue.clear()
    robot.app.sounds.play = frames.append
    robot.app.sounds.speak = lambda saying: frames.append(repr(saying))
    robot.watch = lambda: isinstance(robot.scene, GameOver) or frames.append(hash(robot.pixels()))
    for action in actions:
        robot.settle()
        robot.frame()
        robot.table.live_game._act(action, NO_CUES)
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


def watched(robot):
    """What the room gets, from now on."""
    seen = []
    robot.app.sounds.play = robot.app.sounds.speak = robot.table.tree._sound = seen.append
    robot.watch = lambda: robot.board.view.seat is None and seen.append(hash(robot.pixels()))
    return seen


@pytest.mark.parametrize("by", ["key", "pad"])
def test_a_quick_look_gives_the_room_nothing(table, by):
    films = []
    for hands, picks in ((HANDS, 1), (("KC KD 2C 7H QS", *HANDS[1:]), 3)):
        robot = table("stockholm", hands, people=(0, 1, 2))
        pad = FakePad(robot)
        robot.app.pads.give(pad.number, robot.table.live_game.seats[0])
        films.append(watched(robot))
        pad.hold("left_trigger") if by == "pad" else robot.hold(Command.PEEK)
        assert robot.board.view.seat == 0
        for _ in range(picks):
            pad.tap("right", "a") if by == "pad" else robot.key(Command.RIGHT, Command.PICK)
        robot.wait(0.5)
        pad.let_go("left_trigger") if by == "pad" else robot.let_go(Command.PEEK)
        robot.wait(1)
        assert not pad.rumbles
        pad.pull_out()
    assert films[0] == films[1] and len(films[0]) > 10


def test_the_computer_shows_nothing_of_the_hand_that_it_plays(table):
    films = []
    for hands, card in ((HANDS, "AC"), (("KC KD 2C 7H QS", *HANDS[1:]), "KC")):
        robot = table("stockholm", hands, script=f"0 play {card} as A", people=(0, 1, 2, 3))
        robot.table.live_game.set_away(0, True)
        background.finish()  # the computer waits for this save, so a slow disk would delay one film by a frame
        films.append(watched(robot))
        robot.wait(3)
        assert (robot.board.view.pile_size, robot.board.view.seat) == (1, None)
        robot.table.live_game.set_away(0, False)
        robot.wait(1)
    assert films[0] == films[1] and len(set(films[0])) > 5
