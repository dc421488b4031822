"""People have figures of their own, which they choose, and which stay theirs."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from xml.etree import ElementTree

import pygame
import pytest

from game.ai.characters import CAST
from game.history.stored_game import stored_game
from game.resources import read_toml
from game.setup.players import Players
from game.setup.settings_repair import open_settings
from game.storage import background
from game.storage.migrations import current_look
from game.storage.settings import SeatSetup, Settings, TableSetup
from game.table.guest_looks import PARTS, Look, is_look, look_for, parse_look, random_look
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON, seats_from
from game.ui.board.card_positions import close_up
from game.ui.figures.guests.faces import FACES
from game.ui.figures.guests.hair import STYLES
from game.ui.figures.guests.hats import HATS
from game.ui.figures.guests.outfits import COSTUMES
from game.ui.figures.looks import likeness
from game.ui.figures.pen_marks import corners
from game.ui.figures.portrait import portrait
from game.ui.figures.portrait_svg import PORTRAIT_TOP, portrait_svg
from game.ui.input.keymap import Command
from tests.ui.test_pads import choose
from tests.ui.test_setup import type_into
from tools.fake_pads import FakePad

OWN = "guest-3-0-7-2"
OTHER = "guest-16-6-10-4"
ANN = SeatSetup(PERSON, "Ann")
BO = SeatSetup(PERSON, "Bo")
# Every choice of every part is in at least one of these.
EACH_CHOICE = [Look(*(index % count for count in PARTS.values())).id for index in range(max(PARTS.values()))]


def test_every_choice_has_a_drawing_and_a_name_of_its_own():
    names = read_toml("text/looks.toml")
    assert [len(each) for each in (FACES, STYLES, HATS, COSTUMES)] == list(PARTS.values())
    assert {part: len(set(names[part])) for part in names["parts"]} == PARTS


def test_only_the_exact_form_is_a_look():
    wrong = [
        "",
        "dez",
        "guest-3-0-7",
        f"{OWN}-1",
        f"{OWN}\n",
        f" {OWN}",
        OWN.upper(),
        "guest-03-0-7-2",
        "guest-٣-0-7-2",
    ]
    wrong += [f"guest-{'9' * 5000}-0-0-0", "guest--1-0-0-0", None, 7]
    wrong += [Look(0, 0, 0, 0)._replace(**{part: count}).id for part, count in PARTS.items()]
    assert all(map(is_look, EACH_CHOICE))
    assert [each for each in wrong if is_look(each)] == []


def test_eight_defaults_share_no_part_and_guess_nothing_about_anybody():
    names = read_toml("text/looks.toml")
    rng = Random(1)
    for table in range(20):
        seats = seats_from([SeatSetup(PERSON, f"{table} {index}") for index in range(8)], table)
        looks = [parse_look(seat.face) for seat in seats]
        assert [len(set(choices)) for choices in zip(*looks, strict=True)] == [8] * len(PARTS)
        assert not any(FACES[look.face].features.lipstick or "beard" in names["face"][look.face] for look in looks)
        assert not {names["hat"][look.hat] for look in [*looks, random_look(rng)]} & {"Headscarf", "Turban"}


def test_a_default_follows_from_the_name():
    assert look_for("Ann", []) == look_for("ANN", ["dez", ""]) != look_for("Bo", [])
    assert is_look(look_for("\ud800", EACH_CHOICE))


def test_a_person_wears_no_opponents_face_and_keeps_their_own_whoever_sits_down():
    people = [SeatSetup(PERSON, "Tod", "tod"), SeatSetup(PERSON, "Bo", OWN)]
    tables = [seats_from([*people, SeatSetup("easy", character=each)], seed) for seed, each in enumerate(CAST)]
    assert {(seats[0].face, seats[1].face) for seats in tables} == {(look_for("Tod", [OWN]), OWN)}


def test_no_hair_or_hat_leaves_the_portrait():
    for hair in range(PARTS["hair"]):
        for hat in range(PARTS["hat"]):
            who = likeness(Look(0, hair, hat, 0).id)
            marks = [*who.hair, *who.back_hair, *who.headwear["usual"]]
            top = min((point.imag - mark.pen / 2 for mark in marks for point in corners(mark)), default=0)
            assert top > PORTRAIT_TOP, (hair, hat)


def test_the_svg_portraits_are_small_documents_that_any_thread_can_make():
    faces = [*EACH_CHOICE, "tod", "stranger"]
    with ThreadPoolExecutor(4) as threads:
        documents = list(threads.map(portrait_svg, faces))
    assert len(set(documents)) == len(faces) and documents[0] == portrait_svg(faces[0])
    assert all(ElementTree.fromstring(each).get("viewBox") and len(each) < 30_000 for each in documents)


def test_the_svg_portrait_is_the_one_on_the_screen(start, tmp_path):
    start()
    (tmp_path / "face.svg").write_text(portrait_svg(OTHER))
    pictures = [pygame.image.load_sized_svg(tmp_path / "face.svg", (100, 100)), portrait(OTHER, 100)]
    same = pygame.mask.from_threshold(pictures[0].convert_alpha(), "black", (40, 40, 40, 255), pictures[1])
    assert same.overlap_area(pygame.Mask((60, 70), fill=True), (20, 12)) > 0.9 * 60 * 70


def test_a_look_is_remembered_for_the_person_and_not_for_the_chair():
    settings = Settings()
    players = Players(settings)
    ann, bo = players.identified([SeatSetup(PERSON, "Ann", OWN), BO])
    settings.tables["psycho"] = TableSetup((ann, bo))
    players.remember_look(bo.person, OTHER)
    players.remember_look(ann.person, "dez")
    players.remember_look("person:nobody", OWN)
    assert [each.character for each in settings.tables["psycho"].setups] == [OWN, OTHER]

    background.finish()
    players = Players(Settings())
    assert [players.look_of(name) for name in ("ann", "Bo", "Nobody")] == [OWN, OTHER, ""]
    assert players.identified([BO, SeatSetup("easy")])[0].character == players.current_setup.character == OTHER
    typed_over = SeatSetup(PERSON, "Bo", OWN, person=ann.person)
    assert [each.character for each in players.identified([typed_over, ANN])] == [OTHER, OWN]


def test_a_nameless_person_keeps_their_look_when_a_friend_joins():
    players = Players(Settings())
    players.identified([SeatSetup(PERSON, "", OTHER), BO])
    (alone,) = players.identified([SeatSetup(PERSON, "", OWN)])
    assert players.identified([alone, BO])[0].character == OWN


def test_a_look_stays_through_a_rename_and_does_not_pass_to_the_next_lone_player():
    players = Players(Settings(tables={"psycho": TableSetup((SeatSetup(PERSON, "Ann", OWN), SeatSetup("easy")))}))
    players.rename(players.current_id, "Anna")
    players.choose("Bo")
    assert players.current_setup.character == ""
    players.choose("Anna")
    assert players.current_setup.character == OWN


def test_a_stored_characters_face_becomes_a_look_in_the_settings_and_in_a_save(home, notices):
    assert all(is_look(current_look(each)) for each in CAST) and len(set(map(current_look, CAST))) == len(CAST)
    places = [{"player": "you", "name": "Ann", "character": "dez"}, {"player": "easy", "character": "dez"}]
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"tables": {"psycho": {"places": places}}, "absent": places[:1]}))
    settings = open_settings(home / "settings.json").contents
    stored = [*settings.tables["psycho"].setups, *settings.absent]
    assert ([each.character for each in stored], notices()) == ([current_look("dez"), "dez", current_look("dez")], [])
    assert Players(settings).look_of("Ann") == current_look("dez")

    raw = scripted_table(record("psycho", ("2C", "+")), setups=[ANN, BO]).record_json()
    raw["table"]["seats"][0]["portrait"] = "shaz"
    assert stored_game(raw).resume().seats[0].face == current_look("shaz")


def test_a_look_is_chosen_by_mouse_keys_and_pad_and_is_there_after_a_restart(start):
    robot = start()
    robot.stop_drawing()
    robot.choose("setup", "bench.friend")
    type_into(robot, "name.1", "Bo")
    robot.choose("look.1", "face.16", "part.hair", "hair.5")
    robot.press(Command.RIGHT, Command.PLAY)
    robot.choose("part.colour", "colour.4", "part.hat", "hat.9")
    choose(robot, FakePad(robot), "hat.10", "done")
    robot.choose("look.1", "surprise", "back", "bench.dez")
    shown = [robot.control(f"chair.{index}").face for index in range(2)]
    robot.choose("deal")
    assert [seat.face for seat in robot.table.live_game.seats[:2]] == shown and shown[1] == OTHER
    assert start().app.players.look_of("Bo") == OTHER


@pytest.mark.parametrize("name", ["Bo", "Maximilian Featherst"])
def test_the_face_off_names_both_sides_clear_of_the_cards(start, name):
    setups = [SeatSetup(PERSON, name), SeatSetup("easy", character="dez")]
    robot = start(scripted_table(record("psycho", ("2C+", "3C+"), "1 play 3C as 4"), setups=setups))
    robot.stop_drawing()
    robot.settle()
    robot.press(Command.CALL)
    robot.until(lambda: robot.board.cutscene)
    area = robot.app.canvas.area
    unit = robot.app.canvas.unit
    texts = {region.name: region.rect for region in robot.compose().regions}
    first, *_, last = close_up(20, area)
    assert max(texts[name].right, texts["Caller"].right) / unit < first.x - first.width / 2
    assert min(texts["Big Dez"].left, texts["Accused"].left) / unit > last.x + last.width / 2
