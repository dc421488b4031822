import sys
import threading
import time
from array import array
from itertools import pairwise

import pygame
import pytest

from game.engine.views import Onlooker, view_of
from game.resources import ASSETS
from game.table.scripted_tables import record
from game.ui.audio import decoding, music, room_tone, sounds
from game.ui.audio.mixer import LAYER_CHANNELS, RATE, ROOM_CHANNEL, Mixer
from game.ui.audio.music import BED, LAYERS, PIECES, THEME, Music, Tension, file_of, tension_at
from game.ui.input.keymap import Command
from tools.music.score import read_score

HANDS = ("2C 2D 2H 3C 3D 3H 4C 4D+", "5C 5D 5H 6C 6D 6H 7C+", "8C 8D 8H 9C+")


def levels():
    """The volume of the bed and of each layer, or None for one that is not playing."""
    bed = round(pygame.mixer.music.get_volume(), 1) if pygame.mixer.music.get_busy() else None
    channels = map(pygame.Channel, LAYER_CHANNELS)
    return [bed, *(round(channel.get_sound().get_volume(), 1) if channel.get_busy() else None for channel in channels)]


def listen(robot, seconds=2):
    for _ in range(round(seconds * 4)):
        robot.frame(0.25)
    return levels()


def sounding(robot):
    robot.app.settings.music_volume = 10
    robot.app.sounds.open()
    robot.app.sounds.wait()
    robot.watch = robot.app.sounds.wait  # on the robot's clock, the sound threads take no time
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
    robot.watch = lambda: robot.app.sounds.wait() or heard.append(levels()[0])
    robot.settle()
    assert (1, 0) in pairwise(heard) and heard.count(0) > 10
    assert listen(robot, 3) == [1, 0, 0]


def test_an_effect_is_played_while_the_music_changes(start):
    robot = sounding(start())
    robot.app.sounds.update(0.1, True, Tension())
    robot.app.sounds.play("win")
    robot.app.sounds.wait()
    assert pygame.mixer.music.get_busy() and robot.app.sounds._effects["win"][0].get_num_channels()


def test_the_main_thread_opens_no_device_and_reads_no_sound_file(table, monkeypatch):
    used_by_main = []
    used_by_others = set()

    def spy_on(owner, name):
        real = getattr(owner, name)

        def spy(*arguments, **options):
            on_main = threading.current_thread() is threading.main_thread()
            (used_by_main.append if on_main else used_by_others.add)(name)
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, spy)

    robot = table("psycho", HANDS, "2 play 8C as 7")
    spied = [(pygame.mixer, "init"), (pygame, "Sound"), (pygame.mixer.music, "load"), (decoding, "is_intact")]
    for owner, name in spied:
        spy_on(owner, name)
    sounding(robot).press(Command.CALL)
    robot.settle()
    assert (used_by_main, used_by_others) == ([], {name for _, name in spied})


def test_no_long_file_is_decoded_whole(table, monkeypatch):
    lengths = []
    real = pygame.Sound

    def measured(*arguments, **options):
        lengths.append((sound := real(*arguments, **options)).get_length())
        return sound

    monkeypatch.setattr(pygame, "Sound", measured)
    assert None not in listen(sounding(table("psycho", HANDS)))
    assert max(lengths) <= 8


@pytest.mark.skipif(sys.platform == "win32", reason="the recording cannot be read while SDL writes it")
def test_the_streamed_bed_and_the_layers_are_in_step_after_it_has_looped(tmp_path, monkeypatch):
    recording = tmp_path / "mix.raw"
    for name, value in {"AUDIODRIVER": "disk", "DISKAUDIOFILE": str(recording), "DISKAUDIODELAY": "1"}.items():
        monkeypatch.setenv(f"SDL_{name}", value)
    # The brink layer stands in for the bed, so that the stream loops after four seconds.
    files = {BED: file_of("psycho", "brink"), "pile": file_of("psycho", "pile"), "brink": file_of("psycho", "brink")}
    monkeypatch.setattr(music, "file_of", lambda piece, layer: files[layer])
    mixer = Mixer(lambda: None, lambda: None)
    mixer.start()
    mixer.wait()
    mixer.update(0)
    try:
        Music(mixer).update(10, "psycho", Tension(1, 1), 1)
        mixer.wait()
        begun = recording.stat().st_size
        loops = [array("h", pygame.Sound(file).get_raw()) for file in files.values()]
        loop_bytes = 2 * len(loops[0])
        while recording.stat().st_size < begun + 4 * loop_bytes:
            time.sleep(0.02)
    finally:
        mixer.stop()
        mixer.wait()
    expected = array("h", map(sum, zip(*loops, strict=True)))
    heard = array("h", recording.read_bytes()[begun + 2 * loop_bytes :])
    loudest = expected.index(max(expected))
    offset = (heard.index(max(heard)) - loudest) % len(expected)
    assert list(heard[offset:][: RATE * 2]) == pytest.approx(list(expected[: RATE * 2]), abs=4)


def test_all_is_quiet_when_the_window_is_not_in_front(table):
    robot = sounding(table("psycho", HANDS, "2 play 8C as 8"))
    listen(robot)
    robot.post(pygame.WINDOWFOCUSLOST)
    assert listen(robot) == [0, 0, 0] and pygame.Channel(ROOM_CHANNEL).get_sound().get_volume() == 0
    robot.app.sounds.play("tod")
    robot.app.sounds.wait()
    assert not robot.app.sounds._effects["tod"][0].get_num_channels()
    robot.post(pygame.WINDOWFOCUSGAINED)
    assert listen(robot)[0] == 1


def test_music_that_is_turned_off_is_not_kept(start):
    robot = sounding(start())
    listen(robot)
    robot.app.settings.music_volume = 0
    assert listen(robot) == [None] * 3


DAMAGE = {
    "empty": lambda data: b"",
    "only a signature": lambda data: b"OggS and no more",
    "cut to 4,096 bytes": lambda data: data[:4096],
    "cut in half": lambda data: data[: len(data) // 2],
    "cut at a page": lambda data: data[: data.rindex(b"OggS")],
    "cut by one byte": lambda data: data[:-1],
    "overwritten": lambda data: data[:-300] + bytes(100) + data[-200:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_files_are_silence(table, tmp_path, monkeypatch, damage):
    for path in [*ASSETS.glob("sounds/*"), *ASSETS.glob("music/psycho-*")]:
        copy = tmp_path / path.relative_to(ASSETS)
        copy.parent.mkdir(exist_ok=True)
        if (damaged := DAMAGE[damage](path.read_bytes())) != path.read_bytes():
            copy.write_bytes(damaged)
    for module in (music, room_tone, sounds):
        monkeypatch.setattr(module, "ASSETS", tmp_path)
    robot = sounding(table("psycho", HANDS, "2 play 8C as 7"))
    robot.app.settings.voices_volume = 0
    assert listen(robot, 0.5) == [None] * 3
    robot.press(Command.CALL)
    assert not pygame.mixer.get_busy()
    robot.settle()
    assert robot.board.view.pile_size == 0


def test_every_sound_file_passes_the_check_for_damage():
    assert all(map(decoding.read_ogg, [*ASSETS.glob("sounds/*"), *ASSETS.glob("music/*")]))
