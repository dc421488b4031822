"""How the table acts things out, and that nothing on it hides anything else."""

from itertools import combinations

import pytest

from game.ai.characters import NAMES
from game.ai.decision import Cues, Gesture
from game.engine.games import GAMES
from game.engine.reading import read_action
from game.storage.settings import SeatSetup
from game.table.game_features import features_of
from game.table.prompt import Ask
from game.table.scripted_tables import actions, record, scripted_table
from game.table.seats import PERSON
from game.ui.art.canvas import Canvas
from game.ui.art.card_pictures import ASPECT
from game.ui.board import card_positions
from game.ui.board.layout import lay_out
from game.ui.figures.figure import Act
from game.ui.input.keymap import Command

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D+", "5C 5D 6C 9H+", "7C 7D 8C 9S+")
WINDOWS = [(960, 600), (1920, 1080), (1000, 1000), (3440, 1440)]


def seconds_of(robot, showing):
    """How long something is on screen, from now until the table has caught up."""
    frames = []
    robot.watch = lambda: frames.append(bool(showing()))
    robot.settle()
    return sum(frames) * robot.step_length


@pytest.mark.parametrize(
    ("before", "script", "big"),
    [
        ("1 play 3C as 3", "2 call", False),
        ("1 play 3C 3D 4C 9D as 3; 2 play 5C 5D 6C 9H as 3", "3 call", True),
        ("0 play AC as 3", "2 call", True),
        ("0 play AC as 3; 1 call; 1 play 3C as 3; 2 pass; 3 pass; 0 play 2C as 3", "2 call", False),
    ],
    ids=["small", "a pile of eight", "a person's first", "a person's second"],
)
def test_a_big_call_is_a_face_off_and_a_small_one_can_still_be_read(table, before, script, big):
    robot = table("psycho", HANDS, before, script)
    robot.until(lambda: robot.table.director.busy)
    seen = []
    robot.watch = lambda: seen.append((bool(robot.board.cutscene), bool(robot.board.effects.heading)))
    robot.settle()
    in_close_up, headed = (sum(each) * robot.step_length for each in zip(*seen, strict=True))
    assert in_close_up > 3 if big else (in_close_up == 0 and headed >= 1.5)


def test_in_a_face_off_the_deciding_card_is_turned_last(table):
    robot = table("psycho", HANDS, "1 play 3C 9D 3D as 3")
    robot.key(Command.CALL)
    robot.until(lambda: robot.board.cutscene and "not a three" in robot.board.cutscene.caption)
    assert str(robot.board.cards.showcase[0][-1].side) == "9D"


def test_a_click_skips_a_face_off_and_does_nothing_else(table):
    robot = table("psycho", HANDS, "1 play 9D as 3")
    robot.key(Command.CALL)
    robot.until(lambda: robot.board.cutscene)
    robot.read()
    robot.click(robot.place_of("AC"))
    assert (robot.board.cutscene, robot.board.hand.picked, len(robot.runner.actions)) == (None, [], 2)


def test_at_tod_everybody_else_kneels(table):
    robot = table("stockholm", ("2C", "+", "+", "+"))
    robot.play("2C")
    robot.key(Command.TOD)
    robot.until(lambda: robot.board.cutscene)
    assert [actor.figure.doing for actor in robot.board.cutscene.actors] == [*[Act.KNEELING] * 3, Act.COMMANDING]


@pytest.mark.parametrize(("rival", "act"), [("nils", Act.LOSING), ("tod", Act.KNEELING)])
def test_beating_tod_does_not_look_like_beating_nils(start, rival, act):
    robot = start(
        scripted_table(record("psycho", ("2C", "+")), setups=[SeatSetup(PERSON), SeatSetup("easy", character=rival)])
    )
    robot.play("2C")
    robot.until(lambda: robot.board.cutscene)
    acts = {actor.figure.character: actor.figure.doing for actor in robot.board.cutscene.actors}
    assert acts == {"stranger": Act.WINNING, rival: act}


def test_a_recount_is_stamped_at_the_seat_that_slipped_and_is_logged(table):
    robot = table("stockholm", HANDS, "0 play 2C as 2; 1 play 3C 3D as 3 1 hidden; 2 play 5C as 4; 3 play 7C as 5")
    assert not any("slipped" in line for line in robot.board.log.lines)
    robot.key(Command.CALL)
    robot.until(lambda: robot.board.plates.recounting is not None)
    board = robot.board
    slipped = robot.board.names[1]
    nearest = min(range(4), key=lambda seat: board.effects.stamp.at.distance_to(board.layout.seats[seat].plate.center))
    assert (nearest, board.effects.stamp.cause.startswith(slipped), board.cards.showcase) == (1, True, [])
    robot.settle()
    assert [line.startswith("Recount") and slipped in line for line in board.log.lines].count(True) == 1


@pytest.mark.parametrize(
    ("tell", "act"), [(Gesture.BROW, Act.GESTURE), (Gesture.COLLAR, Act.OTHER_GESTURE), (Gesture.CROWN, Act.GESTURE)]
)
def test_a_characters_own_gesture_or_anothers_is_shown_in_no_more_time(table, tell, act):
    lengths = []
    for cues in (Cues(), Cues(tell=tell)):
        robot = table("stockholm", HANDS, "0 play 2C as 2", speed=3)
        robot.table.live_game._act(read_action(actions("1 play 9D as 3")[0]), cues)
        lengths.append(seconds_of(robot, lambda: True))
        assert (robot.board.seated.figures[1].doing is act) == bool(cues.tell)
    assert lengths[0] == lengths[1]


@pytest.mark.parametrize("seats", [2, 4, 5, 8])
def test_no_bubble_covers_a_face_or_the_pile(table, seats):
    robot = table("classic", ["+"] * seats, one_frame_in=1)
    board = robot.board
    longest = "I have seen a great many things in my time, dear, but never that."
    kept_clear = [board.layout.pile_area, *(place.spot.face() for place in board.layout.seats if place.spot)]
    for seat in range(seats):
        for words in ("One ace.", longest):
            board.bubbles.say(seat, words)
            robot.frame()
            for bubble in board.bubbles.places:
                assert board.layout.area.contains(bubble)
                assert not [rect for rect in kept_clear if bubble.colliderect(rect.inflate(-2, -2))], (seat, words)


@pytest.mark.parametrize("pixels", WINDOWS)
@pytest.mark.parametrize("game", GAMES)
def test_the_named_places_keep_apart_and_inside_the_window(game, pixels):
    area = Canvas(pixels).area
    for seats in range(2, len(NAMES) + 1):
        for alone in (False, True):
            layout = lay_out(area, features_of(GAMES[game]()), seats, 0, alone, log_pinned=False)
            setups = [layout.hand, layout.call, layout.play, layout.passing, layout.catch, layout.plaque, layout.tray]
            setups += [layout.pile_area, *(seat.plate for seat in layout.seats)]
            assert all(map(area.contains, setups))
            assert not [pair for pair in combinations(setups, 2) if pair[0].colliderect(pair[1])], (seats, alone)


@pytest.mark.parametrize("size", [1, 13, 18, 19, 45, 52])
def test_the_window_does_not_cut_off_the_foot_of_the_hand(size):
    area = Canvas(WINDOWS[0]).area
    layout = lay_out(area, features_of(GAMES["psycho"]()), 4, 0, True, log_pinned=False)
    for pose in card_positions.hand(
        [card.rank for card in sorted(GAMES["psycho"]().deck)[:size]], layout.hand, layout.pile.x
    ):
        assert pose.y + pose.width * (ASPECT / 2 + abs(pose.angle) / 115) <= area.bottom


def test_reduced_motion_leaves_a_waiting_table_quite_still(table):
    robot = table("stockholm", HANDS)
    robot.app.settings.reduced_motion = True
    robot.until_asked(Ask.TURN)
    robot.wait(3)
    assert not any(robot.loop.frame(0.25) for _ in range(80))


def test_three_wrong_calls_put_a_hothead_on_tilt_for_all_to_see(start):
    wrong_calls = "; ".join(f"0 play {card} as 2; 1 call" for card in ("2C", "2D", "2H"))
    setups = [SeatSetup(PERSON), SeatSetup("normal", character="shaz"), SeatSetup("normal", character="nils")]
    robot = start(scripted_table(record("psycho", ("2C 2D 2H 2S 9H+", "+", "+"), wrong_calls), setups=setups))
    robot.settle()
    assert [figure.furious for figure in robot.board.seated.figures] == [False, True, False]


def test_a_play_goes_down_with_the_gesture_chosen_for_it_and_the_next_with_none(table):
    robot = table("stockholm", HANDS)
    robot.pick("2C")
    robot.key(Command.ACT)
    robot.key(Command.ACT)
    assert robot.table.tree.focused is None  # a ring round a tag would say that Enter presses it
    robot.key(Command.PLAY)
    robot.settle()
    assert robot.runner.gestures == {0: Gesture.SIGH}
    assert robot.board.draft.gesture is None
