import shutil
from array import array
from concurrent.futures import Future
from itertools import pairwise

import pygame
import pytest

from game.engine.views import Onlooker, view_of
from game.resources import ASSETS
from game.table.scripted_tables import record
from game.ui.audio import music, sounds
from game.ui.audio.mixer import FIRST_MUSIC_CHANNEL, RATE, ROOM_CHANNEL
from game.ui.audio.music import BED, LAYERS, PIECES, THEME, Tension, file_of, tension_at
from game.ui.input.keymap import Command
from tools.music.score import read_score

HANDS = ("2C 2D 2H 3C 3D 3H 4C 4D+", "5C 5D 5H 6C 6D 6H 7C+", "8C 8D 8H 9C+")


def levels():
    channels = [pygame.Channel(FIRST_MUSIC_CHANNEL + index) for index in range(len(LAYERS))]
    return [round(channel.get_volume(), 1) if channel.get_busy() else None for channel in channels]


def listen(robot, seconds=2):
    for _ in range(round(seconds * 4)):
        robot.app.sounds._music.close()  # on a clock of its own, decoding takes no time
        robot.frame(0.25)
    return levels()


def sounding(robot):
    robot.app.settings.music_volume = 10
    robot.app.sounds.open()
    return robot


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_is_as_long_as_its_score_and_goes_round_with_no_seam(start, piece):
    sounding(start())
    score = read_score(piece)
    for layer in LAYERS if piece != THEME else [BED]:
        samples = array("h", pygame.Sound(file_of(piece, layer)).get_raw())[::2]
        assert len(samples) == score.quavers_in(layer) * RATE * 30 // score.tempo
        steepest = max(abs(after - before) for before, after in pairwise(samples[: 3 * RATE]))
        assert abs(samples[0] - samples[-1]) < steepest / 4
    assert all(list(score.notes_of(part)) for part in score.parts)


def test_it_tightens_with_the_pile_and_when_somebody_is_nearly_out():
    def tension(hands, script):
        return tension_at(view_of(record("psycho", hands, script).position, Onlooker.PUBLIC))

    assert tension(HANDS, "0 play 2C as 2") == Tension(0, 0)
    assert tension(HANDS, "0 play 2C 2D 2H 3C 3D 3H as 2; 1 play 5C 5D 5H 6C 6D 6H as 2") == Tension(1, 0)
    assert tension(("2C 2D", "5C+"), "0 play 2C as 2") == Tension(0, 1)
    assert tension(("2C", "5C+"), "0 play 2C as 2; 1 call") == Tension(0, 0)


def test_a_miscount_that_did_not_show_is_not_heard(table):
    honest, sly = (
        table("stockholm", ("2C 2D 2H 3C 3D", "5C+", "8C+"), f"0 play {cards} as 2 2 {drawn}").table.tension
        for cards, drawn in (("2C 2D", ""), ("2C 2D 2H", "hidden"))
    )
    assert honest == sly and honest.brink


def test_each_place_has_its_piece_and_tod_brings_his_own(start):
    robot = sounding(start())
    assert listen(robot) == [1, None, None]
    robot.choose("stockholm")
    assert robot.app.sounds._piece == (
        "tod" if "tod" in [seat.id for seat in robot.table.live_game.seats] else "stockholm"
    )
    assert listen(robot, 3)[0] == 1 and None not in levels()
    assert music.piece_for("khao_san", ["nils"]) == "psycho" and music.piece_for("khao_san", ["tod"]) == "tod"


def test_it_stops_dead_for_the_last_card_of_a_call_and_comes_back(table):
    robot = sounding(table("psycho", HANDS, "1 play 5C 5D 5H 6C 6D 6H as 5; 2 play 8C 8D 8H 9C as 5"))
    robot.app.settings.voices_volume = 0  # or it would duck
    assert listen(robot) == [1, 0.8, 0]
    robot.press(Command.CALL)
    heard = []
    robot.watch = lambda: heard.append(levels()[0])
    robot.settle()
    assert (1, 0) in pairwise(heard) and heard.count(0) > 10
    assert listen(robot, 3) == [1, 0, 0]


def test_no_frame_touches_the_mixer_while_a_piece_is_decoded(start, monkeypatch):
    robot = sounding(start())
    decoded = Future()
    monkeypatch.setattr(music._decoder, "submit", lambda *_: decoded)
    robot.frame()
    pygame.Channel(FIRST_MUSIC_CHANNEL).set_volume(0.5)
    robot.frame()
    robot.app.sounds.play("tod")
    touched = pygame.Channel(FIRST_MUSIC_CHANNEL).get_volume() != 0.5, pygame.mixer.get_busy()
    decoded.set_result([None] * len(LAYERS))
    assert touched == (False, False)


def test_all_is_quiet_when_the_window_is_not_in_front(table):
    robot = sounding(table("psycho", HANDS, "2 play 8C as 8"))
    listen(robot)
    robot.post(pygame.WINDOWFOCUSLOST)
    assert listen(robot) == [0, 0, 0] and pygame.Channel(ROOM_CHANNEL).get_sound().get_volume() == 0
    robot.app.sounds.play("tod")
    assert not robot.app.sounds._takes["tod"][0].get_num_channels()
    robot.post(pygame.WINDOWFOCUSGAINED)
    assert listen(robot)[0] == 1


def test_music_that_is_turned_off_is_not_kept(start):
    robot = sounding(start())
    listen(robot)
    robot.app.settings.music_volume = 0
    assert listen(robot) == [None] * 3


def test_damaged_files_are_silence(table, tmp_path, monkeypatch):
    shutil.copytree(ASSETS / "sounds", tmp_path / "sounds")
    (tmp_path / "music").mkdir()
    for name in ("sounds/call.ogg", "sounds/room-psycho.ogg", "music/psycho-bed.ogg"):
        (tmp_path / name).write_bytes(b"OggS and no more")
    for module in (music, sounds):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    robot = sounding(table("psycho", HANDS, "2 play 8C as 7"))
    assert listen(robot) == [None] * 3
    robot.press(Command.CALL)
    robot.settle()
    assert robot.board.view.pile_size == 0
