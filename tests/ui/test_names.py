"""Typing names, and drawing them."""

import pygame
import pytest

from game.ui.art import fonts
from game.ui.art.writing_systems import pieces
from game.ui.input.keymap import Command
from game.ui.text.short_names import short_names


@pytest.fixture
def robot(start):
    robot = start()
    robot.choose("setup", "name.0")
    return robot


def typed(robot):
    return robot.scene.plan.setups[0].name


def test_the_caret_moves_by_key_and_by_click(robot):
    robot.post(pygame.TEXTINPUT, text="Anne")
    robot.key(Command.LEFT)
    robot.post(pygame.TEXTINPUT, text="i")
    robot.scancode(pygame.KSCAN_HOME)
    robot.scancode(pygame.KSCAN_DELETE)
    robot.post(pygame.TEXTINPUT, text="Je")
    assert typed(robot) == "Jennie"
    robot.read()
    robot.click(robot.control("name.0").rect.inflate(-4, 0).midright)
    robot.scancode(pygame.KSCAN_BACKSPACE)
    assert typed(robot) == "Jenni"


def test_what_is_pasted_becomes_one_line(robot, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Zoë\r\n\tB\x07" + "x" * 30)
    robot.post(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert typed(robot) == "Zoë B" + "x" * 15


def test_an_input_method_is_shown_and_keeps_the_keys_until_it_is_done(robot):
    robot.post(pygame.TEXTINPUT, text="A")
    before = robot.pixels()
    robot.post(pygame.TEXTEDITING, text="tarou", start=0, length=0)
    robot.scancode(pygame.KSCAN_BACKSPACE)
    robot.press(Command.PAUSE)
    assert typed(robot) == "A" and robot.pixels() != before
    robot.post(pygame.TEXTINPUT, text="太郎")
    assert (typed(robot), robot.control("name.0").caret.composing) == ("A太郎", "")


def test_a_letter_that_no_font_has_is_named_at_once_and_is_no_box(robot):
    robot.post(pygame.TEXTINPUT, text="Bo\U0010fffd")
    assert robot.scene.about().startswith("No font on this computer can draw u+10fffd.")
    assert "".join(run.text for run in fonts.runs(typed(robot), fonts.Font.BODY)) == "Bo?"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("عبد الله wins", (("عبد الله", "arab"), (" wins", ""))),
        ("דן caught עדי 2", (("דן", "hebr"), (" caught ", ""), ("עדי", "hebr"), (" 2", ""))),
        ("דן, עדי", (("דן", "hebr"), (", ", ""), ("עדי", "hebr"))),
    ],
)
def test_a_name_is_one_piece_in_its_own_script(text, expected):
    assert pieces(text) == expected


def test_hebrew_runs_from_right_to_left_and_arabic_is_joined(robot):
    if fonts.undrawable("ישبـ"):
        pytest.skip("no font has these scripts")

    def ink(text):
        picture = fonts.lettering(text, fonts.Font.BODY, 60, "#ffffff")
        return sorted(pygame.mask.from_surface(picture).get_bounding_rects(), key=lambda rect: rect.x)

    shin, yod = ink("יש")
    assert shin.w > 2 * yod.w
    assert len(ink("سلمم")) == 1


@pytest.mark.parametrize(
    "names",
    [
        ["Christopher Andrews", "Christopher Baker"],
        ["Alexandria Smith A", "Alexandria Smith B", "Alexandria Jones"],
        ["Maximilian Feather", "Maximilian Featherst", "Maximilian"],
        ["Wwwwwwwwwwwwwwwwwww1", "Wwwwwwwwwwwwwwwwwww2"],
    ],
)
def test_long_names_that_begin_alike_differ_within_nine_letters(names):
    assert len({name[:9] for name in short_names(names)}) == len(names)


def test_other_names_are_left_as_they_are():
    names = ["Player 1", "Player 2", "Maximilian Featherst", "Maxine"]
    assert short_names(names) == names
