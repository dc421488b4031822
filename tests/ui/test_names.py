"""Typing names, and drawing them."""

import os
import sys

import pygame
import pytest

from game.ui.art import fonts, installed_fonts
from game.ui.art.writing_systems import pieces
from game.ui.input.keymap import Command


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


NAMES = {
    "beng": "লক্ষ্মী",
    "taml": "கோவிந்த்",
    "khmr": "ស្រីពៅ",
    "ethi": "አበበ",
    "sinh": "කුමාර",
    "mymr": "ကျော်",
    "tibt": "བསྟན",
    "geor": "ნინო",
    "cher": "ᏍᏏᏉᏯ",
    "java": "ꦱꦿꦶ",
    "olck": "ᱥᱟᱱᱛᱟᱲᱤ",
    "adlm": "𞤀𞤤𞤭",
}


@pytest.fixture
def noto(start):
    start()
    if not pygame.font.match_font("notosansolchiki"):
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)("Noto is not installed")


@pytest.mark.parametrize("system", NAMES)
def test_a_name_in_any_script_is_shaped_in_one_installed_font(noto, system):
    name = NAMES[system]
    run, rest = fonts.runs(f"{name} wins", fonts.Font.BODY)
    assert (run.text, run.system, rest.text, fonts.undrawable(name)) == (name, system, " wins", "")
    assert pygame.mask.from_surface(fonts.lettering(name, fonts.Font.BODY, 30, "#ffffff")).count() > 100


def test_stacked_letters_are_not_cut_off(noto):
    name = "ಶ್ರೀಕೃಷ್ಣ"
    (run,) = fonts.runs(name, fonts.Font.BODY)
    whole = fonts.face(run.font, 40, run.system).render(name, True, "#ffffff")
    drawn = fonts.lettering(name, fonts.Font.BODY, 40, "#ffffff")
    assert drawn.get_bounding_rect().size == whole.get_bounding_rect().size


def test_many_letters_that_no_font_has_take_one_pass_through_the_fonts(noto, monkeypatch):
    opened = []
    real = installed_fonts.letters_in
    monkeypatch.setattr(installed_fonts, "letters_in", lambda file, letters: opened.append(file) or real(file, letters))
    letters = "".join(map(chr, range(0x10FF00, 0x10FF14)))
    assert installed_fonts.files_for(letters) == installed_fonts.files_for(letters[::-1]) == [None] * 20
    assert len(opened) == len(set(opened)) > 100


def test_a_damaged_font_has_no_letters(tmp_path):
    (tmp_path / "cut.ttf").write_bytes(fonts.Font.BOLD.value.read_bytes()[:2000])
    assert installed_fonts.letters_in(tmp_path / "cut.ttf", "ab") == set()
    assert installed_fonts.letters_in(fonts.Font.BOLD.value, "a\u0995") == {"a"}


def test_hebrew_runs_from_right_to_left_and_arabic_is_joined(robot):
    if fonts.undrawable("ישبـ"):
        pytest.skip("no font has these scripts")

    def ink(text):
        picture = fonts.lettering(text, fonts.Font.BODY, 60, "#ffffff")
        return sorted(pygame.mask.from_surface(picture).get_bounding_rects(), key=lambda rect: rect.x)

    shin, yod = ink("יש")
    assert shin.w > 2 * yod.w
    assert len(ink("سلمم")) == 1
