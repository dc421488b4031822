"""Keyboards of any layout, rebinding, wheels, and text input."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui.input import keyboard_mouse
from game.ui.input.keyboard_mouse import Pointer
from game.ui.input.keymap import DEFAULT_KEYS, Command, give_buzzers
from game.ui.scenes.settings.settings_page import KeysPage
from game.ui.scenes.xray.xray_page import XRay
from game.ui.window import desktop
from tests.table.test_history import finish_a_game

CYRILLIC = {pygame.KSCAN_B: ord("и"), pygame.KSCAN_P: ord("п")}
AZERTY = {pygame.KSCAN_M: ord(","), pygame.KSCAN_GRAVE: ord("²")}
DVORAK = {pygame.KSCAN_B: ord("x"), pygame.KSCAN_P: ord("l")}


@pytest.fixture
def use_layout(monkeypatch):
    def use(layout, qwerty=desktop.keycode_at):
        monkeypatch.setattr(desktop, "keycode_at", lambda scancode: layout.get(scancode) or qwerty(scancode))

    return use


@pytest.fixture
def rebinding(start):
    """The game waits for Call's new key."""
    robot = start()
    robot.choose("settings", "keys", "bind.call")
    robot.read()
    return robot


@pytest.fixture
def text_input(monkeypatch):
    """Whether text input was turned on or off, each time that SDL was told."""
    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append(False))
    return told


def test_a_key_is_remapped_swapped_and_remembered(rebinding, start):
    rebinding.scancode(pygame.KSCAN_M, ord("ж"))
    app = start().app
    assert (app.keymap.key(Command.CALL).scancode, app.settings.muted) == (pygame.KSCAN_M, False)
    assert (app.keymap.label(Command.CALL), app.keymap.label(Command.MUTE)) == ("Ж", "B")


def test_the_default_keys_can_be_had_back(rebinding, start):
    rebinding.scancode(pygame.KSCAN_M, ord("m"))
    rebinding.choose("defaults")
    keymap = start().app.keymap
    assert {command: keymap.key(command) for command in DEFAULT_KEYS} == DEFAULT_KEYS


@pytest.mark.parametrize("how", ["escape", "a click"])
def test_a_rebinding_that_is_cancelled_binds_nothing(rebinding, how):
    if how == "escape":
        rebinding.scancode(pygame.KSCAN_ESCAPE, pygame.K_ESCAPE)
    else:
        rebinding.click(rebinding.control("bind.pass").rect.center)
    rebinding.read()
    rebinding.scancode(pygame.KSCAN_Y, ord("q"))
    assert (type(rebinding.scene), rebinding.app.settings.keys) == (KeysPage, {})


def test_escape_cancels_even_when_another_key_pauses(start):
    robot = start()
    for command, scancode in ((Command.PAUSE, pygame.KSCAN_Y), (Command.CALL, pygame.KSCAN_ESCAPE)):
        robot.choose(*(("settings", "keys") if command is Command.PAUSE else ()), f"bind.{command}")
        robot.read()
        robot.scancode(scancode)
    assert (list(robot.app.settings.keys), robot.scene.tree.find("key")) == (["pause"], None)


def test_keys_work_on_a_cyrillic_layout(table):
    robot = table("psycho", ("AC 2C", "3C 4C"), "1 play 3C as A")
    robot.read()
    robot.scancode(pygame.KSCAN_B, ord("и"))
    assert robot.runner.actions[-1].do == "call"


@pytest.mark.parametrize(
    ("layout", "labels"),
    [({}, "B P M `~"), (CYRILLIC, "И П M `~"), (AZERTY, "B P , ²"), (DVORAK, "X L M `~")],
    ids=["QWERTY", "Cyrillic", "AZERTY", "Dvorak"],
)
def test_default_keys_are_labelled_as_on_the_layout_in_use(start, use_layout, layout, labels):
    robot = start()
    use_layout(layout)
    robot.choose("settings", "keys")
    shown = [robot.control(f"bind.{command}").key for command in ("call", "pass", "mute")]
    assert [*shown, give_buzzers({0: None}, robot.app.keymap)[0].label] == labels.split()
    assert robot.control("bind.play").key == "Enter"


def test_a_held_key_acts_once_and_a_shortcut_of_the_system_not_at_all(start):
    robot = start()
    robot.post(pygame.KEYDOWN, scancode=pygame.KSCAN_M, key=ord("m"), mod=pygame.KMOD_LGUI)
    robot.post(pygame.KEYUP, scancode=pygame.KSCAN_M, key=ord("m"), mod=0)
    assert not robot.app.settings.muted
    for _ in range(4):
        robot.scancode(pygame.KSCAN_M, ord("m"), release=False)
    assert robot.app.settings.muted


def test_clicks_are_counted_where_pygame_does_not_count_them(monkeypatch):
    pointer = Pointer(lambda: 1.0)

    def clicks(seconds, x):
        monkeypatch.setattr(keyboard_mouse, "time", SimpleNamespace(monotonic=lambda: seconds))
        return pointer.translate(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, 0), button=pygame.BUTTON_LEFT)).clicks

    assert [clicks(0, 0), clicks(0.2, 3), clicks(1, 3), clicks(1.1, 90)] == [1, 2, 1, 1]


def test_a_touchpads_small_steps_add_up(start):
    """SDL gives each small step as `precise_y`, and a whole one as `y` whenever they have come to that."""
    robot = start()
    robot.app.push(XRay(robot.app, finish_a_game().revealed()))
    for whole in (0, 0, 0, -1) * 3:
        robot.post(pygame.MOUSEWHEEL, y=whole, precise_y=-0.25)
    assert robot.scene.step == 3


def test_text_input_is_on_only_while_a_name_has_the_focus(start, text_input):
    robot = start()
    robot.choose("setup")
    robot.point(robot.control("name.0").rect.center)
    assert text_input == [False]
    robot.choose("name.0")
    assert text_input == [False, True]
    robot.choose("bench.tod")
    assert text_input == [False, True, False]
    robot.choose("name.0", "deal")
    assert text_input == [False, True, False, True, False]


@pytest.mark.parametrize("typing", [False, True])
def test_text_input_is_said_again_when_the_window_gains_the_focus(start, text_input, typing):
    robot = start()
    robot.choose(*(("setup", "name.0") if typing else ("psycho",)))
    robot.post(pygame.WINDOWFOCUSLOST)
    text_input.clear()
    robot.post(pygame.WINDOWFOCUSGAINED)
    assert text_input == [typing]
