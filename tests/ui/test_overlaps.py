"""What counts as one thing covering another. test_legibility.py looks for it over the gallery."""

from random import Random

import pytest
from pygame import FRect

from game.table import chance
from game.table.prompt import Ask
from game.ui.figures.figure import Figure
from game.ui.input.keymap import Command
from tools.gallery import STEP_LENGTH
from tools.gallery_road import sit_at_the_stop
from tools.overlaps import overlaps


@pytest.fixture
def start_undrawn(start, monkeypatch):
    """Opens games that are drawn only when asked, and without their figures, which take most of the time."""
    seeds = Random(1)
    monkeypatch.setattr(chance, "SystemRandom", lambda: seeds)
    for method in ("draw_body", "draw_arms", "draw_whole"):
        monkeypatch.setattr(Figure, method, lambda *arguments: None)

    def open_game(runner=None):
        open_game.robot = start(runner)
        open_game.robot.step_length = STEP_LENGTH
        open_game.robot.stop_drawing()
        return open_game.robot

    return open_game


def test_a_hint_leaves_the_feats_on_screen(start_undrawn):
    robot = start_undrawn()
    sit_at_the_stop(robot, "khao_san")
    robot.until(lambda: robot.prompt.ask is not Ask.NOTHING and not robot.table.director.busy)
    feats = {region.name for region in robot.compose().regions if region.name.startswith("feat.")}
    robot.key(Command.HINT)
    assert len(feats) == 2
    assert {*feats, robot.board.effects.note} <= {region.name for region in robot.compose().regions}


def _button(canvas):
    with canvas.region(FRect(100, 100, 200, 50), "button"):
        canvas.panel(FRect(100, 100, 200, 50), "#3f3779")


def _word(canvas):
    canvas.text("word", (200, 125), 20, "#ffffff")


def _label(canvas):
    canvas.label("label", (200, 125), 20, "#ffffff", "#000000")


def _picture(canvas):
    canvas.fill(FRect(190, 110, 20, 30), "#ff0000")


def _flying_picture(canvas):
    with canvas.moving():
        _picture(canvas)


@pytest.mark.parametrize(
    ("painters", "covered"),
    [
        ((_word, _picture), {"word"}),
        ((_word, _button), {"word"}),
        ((_button, _word), {"button"}),
        ((_button, _label), {"button"}),
        ((_picture, _word), set()),
        ((_word, _flying_picture), set()),
        ((_word, lambda canvas: canvas.dim(0.5), _button), set()),
        ((lambda canvas: canvas.dim(0.5), _word, _button), {"word"}),
    ],
)
def test_what_counts_as_covering(start, painters, covered):
    canvas = start().app.canvas
    for paint in painters:
        paint(canvas)
    assert {below for _, below in overlaps(canvas.take_frame(), canvas.unit)} == covered
