"""Two different names are never drawn alike, however little room they have."""

import re
import unicodedata
from random import Random

import pytest

from game.history.evening import tonight
from game.storage.settings import NightOptions, SeatSetup
from game.table.revealed_game import RevealedGame
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.art.fonts import Font
from game.ui.art.name_fit import shorten_name
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.podium import Podium
from tools.gallery_crowding import set_view
from tools.gallery_screens import played, store

GROUPS = [
    ("Christopher Baker", "Christopher Barker", "Christopher Andrews"),
    ("Alexandria Smith A", "Alexandria Smith B", "Alexandria Jones"),
    ("Maximilian Feather", "Maximilian Featherst", "Maximilian"),
    ("Wwwwwwwwwwwwwwwwwww1", "Wwwwwwwwwwwwwwwwwww2", "Wwwwwwwwww1wwwwwwww2"),
    ("Mmmmmmmmmmmmmmmmmmmm", "Mmmmmmmmmmmmmmmmmmm", "Mmmmmmmmmmmmmmmmmm"),
    ("Annabelle Jo Walker", "Annabelle Jay Walker", "Annabelle Jo Waller"),
    ("WWWWWA", "WWWWWB", "WWWW…"),
    ("Александра Смирнова", "Александра Смирнина", "Александр Смирнов"),
    ("Αλέξανδρος Παππάς", "Αλέξανδρος Παππάκης", "Αλεξάνδρα Παππά"),
    ("عبد الرحمن بن سعيد", "عبد الرحمن بن سعود", "عبد الرحيم بن سعيد"),
    ("אברהם בן יצחק כהן", "אברהם בן יעקב כהן", "אברהם בן יצחק לוי"),
    ("長谷川健太郎左衛門一郎", "長谷川健太郎左衛門二郎", "長谷川健次郎左衛門一郎"),
    ("कृष्णमूर्ति शर्मा", "कृष्णमूर्ति वर्मा", "कृष्णकुमार शर्मा"),
]
EIGHT = [name for group in GROUPS[:1] + GROUPS[3:5] for name in group][:8]


def could_be(drawn, name):
    return re.fullmatch(".*".join(map(re.escape, drawn.split("…"))), name) is not None


def stands_for(drawn, names):
    """The names that a reader could take the drawn text for."""
    if numbered := re.fullmatch(r".*#(\d)", drawn):
        return [sorted(names)[int(numbered[1]) - 1]]
    return [drawn] if drawn in names else [name for name in names if could_be(drawn, name)]


def random_groups():
    dice = Random(1)
    for _ in range(25):
        stem = dice.choices("Wilm aé", k=dice.randint(8, 18))
        variants = {"".join(dice.choice("Wil") if dice.random() < 0.08 else each for each in stem) for _ in range(4)}
        yield tuple(f"A{variant}z" for variant in sorted(variants))


@pytest.mark.parametrize("larger_text", [False, True])
def test_a_shortened_name_fits_and_matches_no_other(start, larger_text):
    canvas = start(scale=1.25 if larger_text else 1.0).app.canvas
    for names in (*GROUPS, *random_groups()):
        canvas.names = names
        for widest in (52, 70, 93, 140):
            for name in names:
                drawn, _ = canvas.fit(name, 19, Font.BOLD, widest)
                assert stands_for(drawn, names) == [name], (drawn, widest)
                assert canvas.lettering(name, 19, "#ffffff", Font.BOLD, widest).width <= canvas.px(widest)
                assert not any(unicodedata.category(part[0]).startswith("M") for part in drawn.split("…") if part)


@pytest.mark.parametrize("sentence", ["{} says", "furious with {}", "Recount: {} slipped in 2 cards"])
def test_names_in_a_sentence_stay_distinct(start, sentence):
    canvas = start().app.canvas
    for names in GROUPS:
        canvas.names = names
        for widest in (100, 174):
            drawn = {canvas.fit(sentence.format(name), 17, Font.BODY, widest)[0] for name in names}
            assert len(drawn) == len(names), drawn


def test_a_name_that_is_wider_than_a_paragraph_stays_inside_it(start):
    canvas = start().app.canvas
    assert canvas.measure(canvas.paragraph(f"{'W' * 20} said two fours.", 19, "#ffffff", 200)).x <= 200


def test_a_name_keeps_as_much_as_fits_and_prefers_whole_words():
    def within(letters, name, *others):
        return shorten_name(name, [name, *others], lambda form: len(form) <= letters)

    assert within(20, "Maximilian Featherst", "Maxine") == "Maximilian Featherst"
    assert within(9, "Maximilian Featherst", "Maxine") == "Maximili…"
    assert within(11, "Christopher Baker", "Christopher Barker") == "Chris…Baker"


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_plate_names_one_person(start, seats):
    names = EIGHT[:seats]
    robot = start(scripted_table(record("psycho", ["+"] * seats), setups=[SeatSetup(PERSON, name) for name in names]))
    robot.stop_drawing()
    for larger_text, log_pinned in ((False, False), (False, True), (True, True)):
        set_view(robot, larger_text, log_pinned)
        texts = [each for each in robot.compose().regions if each.is_text]
        for name, place in zip(names, robot.board.layout.seats, strict=True):
            drawn = next(each.name for each in texts if place.plate.collidepoint(each.rect.center))
            assert stands_for(drawn, names) == [name], drawn


def test_game_over_and_the_x_ray_name_each_person(start):
    robot = start()
    robot.stop_drawing()
    runner = played("stockholm", [SeatSetup(PERSON, name) for name in EIGHT], 2, Scoreboard(NightOptions(5, "dares")))
    game = RevealedGame(runner.record, runner.seats, runner.cues)
    robot.app.open(GameOver(robot.app, game.view(-1), game, runner.scoreboard.after(runner.position), print))
    for button in ("xray", "back"):
        named = [stands_for(text, EIGHT) for text in robot.texts()]
        assert {name for each in named for name in each} == set(EIGHT)
        assert max(map(len, named)) == 1
        robot.choose(button)


def test_the_podium_names_each_person(start):
    store(played("psycho", [SeatSetup(PERSON, name) for name in EIGHT], 1))
    robot = start()
    robot.stop_drawing()
    robot.app.history.refresh()
    robot.frame(0)
    robot.app.push(Podium(robot.app, tonight(robot.app.history, robot.app.settings)))
    named = [stands_for(text, EIGHT) for text in robot.texts()]
    assert {name for each in named for name in each} == set(EIGHT)
    assert max(map(len, named)) == 1
