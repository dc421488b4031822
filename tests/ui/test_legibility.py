"""Over the whole gallery at 960 by 600: every text can be read, and none bypasses translation."""

import re

import pytest
from pygame import FRect

from game.ai.characters import NAMES
from game.english import ENGLISH
from game.ui.app.screen_reading import ScreenReading
from game.ui.widgets.focus import reachable
from tools import legibility
from tools.gallery import TOURS
from tools.legibility import covered, cut, faint, faults_on, outside, small
from tools.pseudo_language import PLAIN_VOWEL, pseudo_language

# What the tours type or plant.
NOT_THE_GAMES_WORDS = re.compile(r"Do the washing-up|great many things|sorrowful|dares\.txt|^pseudo$")
KEYS_AND_CODES = re.compile(r"\b(Esc|PgUp|Home|View|Menu|Options|Share|[AEIOU])\b|\d[A-H]-\w+")
PEOPLE = re.compile(
    r"(Chri|Max|Wilh|Wolf|Mumb|Andr|Ba[kr]|Fe)\w*|Ann?e?|Bo|Bea|Zoë|Gus|Di|Eve|Flo|Hal|Ida|Jo|Kit|Lou|Ed|Ho|Mary|Yamada|Ola|Wim"
)


def unspoken(robot, frame):
    reading = ScreenReading(robot.app.renderer.screen_text(), robot.app.say, robot.scene.announces)
    for control in reachable(robot.scene.tree.controls):
        if not reading.name_of(control) and not reading.words_for(control):
            yield f"the narrator has nothing to say of {control.name}"


def untranslated(robot, frame):
    for region in frame.regions:
        text = region.lettering.whole if region.lettering else ""
        words = [word for word in re.findall(r"[^\W\d]+", KEYS_AND_CODES.sub("", text)) if PLAIN_VOWEL.search(word)]
        if not NOT_THE_GAMES_WORDS.search(text) and not text.isupper() and not all(map(PEOPLE.fullmatch, words)):
            yield f"not translated: {text}"


@pytest.fixture(autouse=True)
def dummy_drivers(start):
    """`start` sets them."""


@pytest.mark.parametrize("tour", TOURS)
def test_no_text_is_small_faint_cut_or_covered_and_every_control_is_spoken(tour):
    assert faults_on(tour, [small, faint, cut, covered, outside, unspoken], ENGLISH) == []


@pytest.mark.parametrize("tour", TOURS)
def test_at_twice_the_size_every_screen_reflows(tour):
    assert faults_on(tour, [cut, covered, outside], ENGLISH, scale=2) == []


@pytest.mark.parametrize("tour", TOURS)
def test_every_text_goes_through_translation(tour):
    assert faults_on(tour, [untranslated], pseudo_language()) == []


@pytest.mark.parametrize(
    ("check", "paint"),
    [
        (faint, lambda canvas: canvas.label("dim", (200, 200), 20, "#777777", "#555555")),
        (cut, lambda canvas: canvas.text("a sentence with no room", (200, 200), 20, "#ffffff", widest=60)),
        (outside, lambda canvas: canvas.text("at the edge", (0, 200), 20, "#ffffff")),
        (untranslated, lambda canvas: canvas.text(NAMES["nils"], (200, 200), 20, "#ffffff")),
    ],
)
def test_a_planted_fault_is_found(start, check, paint):
    robot = start()
    canvas = robot.app.canvas
    canvas.fill(FRect(canvas.area), "#000000")
    paint(canvas)
    assert len(list(check(robot, canvas.take_frame()))) == 1


def test_type_is_never_set_under_twelve_pixels(start):
    canvas = start().app.canvas
    canvas.text("tiny", (200, 200), 8, "#ffffff", widest=20)
    assert canvas.take_frame().regions[0].lettering.pixels == legibility.SMALLEST_TYPE
