"""What the log says of a call, and when."""

import pytest

from game.engine.views import Onlooker, view_of
from game.storage.settings import SeatSetup, Settings
from game.table.notes import Note
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON, Seat
from game.ui.board.log import Log
from game.ui.input.keymap import Command, Keymap
from game.ui.text.catalogue import TextCatalogue
from tools.gallery_crowding import set_view

HANDS = ("2C 9D KS", "7C 6C KD", "4C 4D 8C 8D 8H KH")
SEATS = [Seat(PERSON, name=name) for name in ("You", "Bo", "Cy")]
VIEWERS = [0, 1, 2, Onlooker.PUBLIC]
LIE = "A lie: one was not an eight"
MISCOUNT = "A miscount: 3 cards, not 2"
SKIP = "A skip: eights were due"


def lines(game, script, viewer, notes=()):
    log = Log(SEATS, TextCatalogue(Settings(), Keymap({})))
    log.follow(view_of(record(game, HANDS, script).position, viewer), notes)
    return log.lines


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize(
    ("play", "faults"),
    [
        ("8C 8D as 8", []),
        ("4C 4D as 4", [SKIP]),
        ("8C KH as 8", [LIE]),
        ("4C 4D as 8", ["A lie: 2 were not eights"]),
        ("8C 8D 8H as 8 2 hidden", [MISCOUNT]),
        ("8C 8D 8H as 8 2 shown", [MISCOUNT]),
        ("4C 4D KH as 4 2 hidden", ["A lie: one was not a four", MISCOUNT, SKIP]),
    ],
)
def test_each_fault_of_a_play_is_named_once_it_is_called_and_not_before(play, faults, viewer):
    played = f"0 play 2C as 6; 1 play 7C as 7; 2 play {play}"
    for script, expected in ((played, []), (f"{played}; 0 call", faults)):
        assert [line for line in lines("stockholm", script, viewer) if line.startswith("A ")] == expected


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize("rank", ["7", "6"])
def test_everybody_sees_the_cards_of_a_called_blind_play(rank, viewer):
    played = f"1 play 7C as {rank} among 7C 6C"
    assert lines("psycho", played, viewer)[1].endswith("blind")
    assert lines("psycho", f"{played}; 2 call", viewer)[1].endswith("blind 7C")


def test_only_its_player_learns_the_cards_of_a_blind_play_that_is_covered():
    script = "1 play 7C as 7 among 7C 6C; 2 play 4C as 7"
    assert ["7C" in lines("psycho", script, viewer)[1] for viewer in VIEWERS] == [False, True, False, False]


def test_a_missed_tod_is_logged_only_once_caught_and_with_whose_it_was():
    missed = "0 play 2C 9D KS as 2; 0 lapse"
    assert not any("Tod" in line for line in lines("stockholm", missed, 2))
    assert "Bo caught your missed Tod" in lines("stockholm", f"{missed}; 1 catch", 0)


def test_a_note_about_the_player_is_in_the_second_person():
    assert lines("psycho", "", 0, [Note("dare_waived", 1, 0, "Sing")])[1:] == ["You were let off a dare:", "Sing"]


@pytest.mark.parametrize("larger_text", [False, True])
def test_no_sentence_is_cut_off(start, larger_text):
    names = ("Wwwwwwwwwwwwwwwwwww1", "Christopher Baker", "Christopher Barker")
    script = "0 play 2C as 6; 1 play 7C as 7; 2 play 4C 4D KH as 4 2 hidden; 0 call"
    robot = start(
        scripted_table(record("stockholm", HANDS, script), setups=[SeatSetup(PERSON, each) for each in names])
    )
    robot.stop_drawing()
    robot.settle()
    robot.table.live_game.note("dare_done", 1, "Ha" * 70)
    set_view(robot, larger_text)
    robot.key(Command.LOG)
    drawn = ""
    for scroll in range(len(robot.board.log.lines)):
        robot.board.log.scroll = scroll
        drawer = robot.control("drawer").rect
        texts = [each for each in robot.compose().regions if each.is_text and drawer.colliderect(each.rect)]
        assert all(drawer.contains(each.rect) for each in texts)
        drawn += "".join(each.name for each in texts).replace(" ", "")
    sentences = robot.board.log.lines[4:]
    assert {MISCOUNT, SKIP, "Ha" * 70} < set(sentences)
    assert [line for line in sentences if line.replace(" ", "") not in drawn] == []
