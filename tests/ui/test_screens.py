from random import Random

import pygame
import pytest

from game.ai.characters import NAMES
from game.engine.games import GAMES
from game.storage.settings import Key
from game.ui.art import fonts, theme
from game.ui.art.canvas import DESIGN_SIZE, Canvas
from game.ui.art.fonts import Font
from game.ui.figures.looks import LIKENESSES
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.setup.own_dares import OwnDares
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.buttons import DANGER, MAIN, PLAIN, QUIET, ROYAL, UNUSABLE
from game.ui.widgets.paper import FADED_INK, PAPER
from tests.table.test_history import finish_a_game


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_one_click_starts_a_game_against_three_easy_opponents(start, game):
    robot = start()
    robot.choose(game)
    assert robot.board.view.rules == GAMES[game]()
    assert [seat.player for seat in robot.table.live_game.seats] == ["you", "easy", "easy", "easy"]


def test_the_rule_pages_follow_the_options(start):
    app = start().app
    headings = [
        [entry.heading for entry in RulePages(app, GAMES["stockholm"](skips=on)).entries()] for on in (True, False)
    ]
    assert set(headings[0]) - set(headings[1]) == {"Skips"}


def test_no_control_is_outside_the_smallest_window_with_larger_text_and_long_key_names(start):
    finish_a_game()
    robot = start()
    robot.app.settings.keys |= {command: Key(key.scancode, "Backspace") for command, key in DEFAULT_KEYS.items()}
    tour = "settings scale.1.25 keys back back setup game.stockholm rules back back detector back history row.0"
    for name in tour.split():
        robot.choose(name)
        robot.read()
        area = robot.app.canvas.area.inflate(2, 1e6 if robot.scene.tree.find("scroll bar") else 2)
        controls = robot.scene.tree.controls
        assert [each.name for each in controls if each.name and not each.hidden and not area.contains(each.rect)] == []
    assert isinstance(robot.scene, XRay)


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_breaks_nothing(start, seed):
    robot = start(one_frame_in=1)
    dice = Random(seed)
    met = set()
    robot.app.sounds.open()
    robot.app.quit = lambda: None
    keys = [key.scancode for command, key in DEFAULT_KEYS.items() if command is not Command.FULL_SCREEN]
    for step in range(500):
        if step % 125 == 124 and robot.app.night:  # any letter there opens a name field, which takes most keys
            robot.app.go_home()
        area = robot.app.canvas.area
        roll = dice.random()
        points = [(dice.uniform(0, area.w), dice.uniform(0, area.h)) for _ in range(2)]
        if roll < 0.45:
            robot.scancode(dice.choice([*keys, *[pygame.KSCAN_RETURN, pygame.KSCAN_SPACE] * 3, pygame.KSCAN_TAB]))
        elif roll < 0.7:
            robot.click(points[0], dice.choice((1, 1, 3)), dice.choice((1, 2)))
        elif roll < 0.8:
            robot.drag(*points, drop=dice.random() < 0.8)
        elif roll < 0.83:
            robot.post(pygame.MOUSEWHEEL, y=dice.randint(-5, 5))
        elif roll < 0.84:
            robot.resize((dice.randint(960, 1300), dice.randint(600, 900)))
        robot.frame(dice.uniform(0, 0.6))
        met.add(type(robot.scene).__name__)
    assert len(met) >= 4


def test_every_character_has_a_face():
    assert set(NAMES) == set(LIKENESSES) - {"stranger"}


def luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in bytes.fromhex(colour[1:7])]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "pair",
    [
        *((style.fill, style.ink) for style in (PLAIN, MAIN, DANGER, ROYAL, QUIET, UNUSABLE)),
        *((ink, PAPER) for ink in (theme.INK, theme.RED, theme.GREEN, FADED_INK)),
        *(
            (ink, ground)
            for ink in (theme.CREAM, theme.GOLD, theme.MUTED, theme.MINT, theme.ROSE)
            for ground in (theme.INK, theme.PLUM)
        ),
        (theme.RED, theme.CREAM),
        (theme.GREEN, theme.CREAM),
        (theme.VIOLET, theme.CREAM),
    ],
)
def test_text_has_contrast(pair):
    dark, light = sorted(map(luminance, pair))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_each_part_of_a_line_gets_a_font_that_has_its_letters(start):
    start()
    assert fonts.runs("Zoë wins!", Font.DISPLAY) == (("Zoë wins!", Font.DISPLAY, ""),)
    assert fonts.runs("Жанна wins!", Font.DISPLAY) == (("Жанна wins!", Font.CYRILLIC_DISPLAY, ""),)
    mixed = fonts.runs("太郎 wins!", Font.DISPLAY)
    assert mixed[-1].font is Font.BOLD
    assert "".join(run.text for run in mixed) == ("?? wins!" if fonts.undrawable("太郎") else "太郎 wins!")
    assert Canvas(DESIGN_SIZE).lettering("\u200b", 15, "white", Font.BOLD, 70).width < 15
    assert Canvas(DESIGN_SIZE).lettering("W" * 20, 15, "white", Font.BOLD, 70).width <= 70


def test_a_popup_that_a_quiet_scene_opens_by_itself_is_drawn(start):
    robot = start()
    robot.app.settings.reduced_motion = True
    robot.wait(1)
    menu = robot.scene
    menu.update = lambda seconds: bool(robot.app.push(OwnDares(robot.app)))
    assert robot.loop.frame(0.02)
