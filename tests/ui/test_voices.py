import shutil
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pygame
import pytest

from game.ai.characters import CAST
from game.banter.spoken import GAP, pause_between, phrases
from game.engine.cards import LARGEST_CLAIM, RANKS, Claim, Rank
from game.engine.games import GAMES
from game.resources import ASSETS
from game.road.stops import road
from game.storage.files import home
from game.storage.json_files import read_json
from game.storage.settings import SeatSetup
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import record, scripted_table
from game.table.seats import take_seats
from game.ui.audio import clips, decoding
from game.ui.audio.clips import archive_of, join, name_of
from game.ui.audio.mixer import VOICE_CHANNEL, mixing_paused
from game.ui.audio.voices import Saying, Urgency
from game.ui.input.keymap import Command
from game.ui.scenes.road.stop_flow import arrive
from tools.voices.readings import casting, readings_of

HANDS = ("2C 2D 2H 3C 3D 3H 4C 4D+", "5C 5D 5H 6C 6D 6H 7C+", "8C 8D 8H 9C+")
JACKS = Claim(2, Rank.JACK)
LONG_LINE = ["Tod has until ten. Then Tod's lift arrives."]


def self_playing(game, seed=3):
    return GameRunner(fresh_deal(GAMES[game](), 3, seed), take_seats(["shaz", "tod", "ingrid"], seed), seed)


@pytest.fixture
def table(start):
    def sit(game, hands, before="", script=""):
        setups = [SeatSetup("you"), SeatSetup("easy", character="shaz"), SeatSetup("easy", character="dez")]
        robot = start(scripted_table(record(game, hands, before), script, setups=setups))
        robot.settle()
        return robot

    return sit


class Ear:
    """Notes each saying as it begins. On the robot's clock, decoding takes no time."""

    def __init__(self, robot):
        self.robot = robot
        self.voices = robot.app.sounds.voices
        self.heard = []
        robot.app.sounds.open()
        robot.app.sounds.wait()
        robot.watch = self.listen

    def listen(self):
        self.robot.app.sounds.wait()
        if (saying := self.voices.speaking) and not (self.heard and self.heard[-1] is saying):
            self.heard.append(saying)

    def say(self, *sayings):
        for saying in sayings:
            self.robot.app.sounds.speak(saying)
        self.robot.app.sounds.wait()

    def from_seat(self, seat):
        return [phrase for saying in self.heard if saying.seat == seat for phrase in saying.phrases]


@pytest.mark.parametrize("voice", casting().voices)
def test_every_line_has_a_clip_and_none_is_stale(voice):
    with ZipFile(archive_of(voice)) as archive:
        baked = {entry.filename: entry.comment.decode() for entry in archive.infolist()}
        assert archive.testzip() is None
    lines = readings_of(voice)
    unbaked = [phrase for phrase, reading in lines.items() if baked.get(name_of(phrase)) != reading.stamp]
    assert not unbaked and len(baked) == len(lines), "docs/sound.md says how to bake"


def test_everybody_has_a_voice_of_their_own_that_can_make_any_claim():
    voices = casting().voices
    assert voices.keys() > CAST.keys() and len({frozenset(each.blend) for each in voices.values()}) == len(voices)
    claims = [Claim(size, rank) for size in range(1, LARGEST_CLAIM + 1) for rank in RANKS]
    wanted = {phrase for claim in claims for phrase in phrases("{claim}", claim)}
    assert all(readings_of(voice).keys() >= wanted for voice in voices)


def test_a_line_is_joined_from_phrases_and_has_no_name_in_it():
    assert phrases("Not tonight{name}.") == ["Not tonight."]
    assert phrases("{claim, Spoken}.", JACKS) == ["two jacks."]
    assert phrases("{claim}", Claim(23, Rank.ACE)) == ["20,", "three,", "aces."]
    assert phrases("{count} cards.", count=12) == ["twelve,", f"{GAP} cards."]
    before, claim, after = phrases("Tod possesses {claim}. Tremble.", JACKS)
    assert (before, after) == (f"Tod possesses {GAP}", f"{GAP}. Tremble.")
    assert pause_between(claim, after) > pause_between(before, claim) == pause_between("20,", "three,") == 0


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_all_that_is_said_in_a_game_can_be_heard_and_hardly_a_move_is_lost(start, game):
    robot = start(self_playing(game))
    ear = Ear(robot)
    asked = []
    speak = ear.voices.speak
    ear.voices.speak = lambda saying: (asked.append(saying), speak(saying))
    robot.wait(45)
    assert all(readings_of(saying.voice).keys() >= set(saying.phrases) for saying in asked)
    moves = [saying for saying in asked if saying.urgency is Urgency.MOVE]
    assert len(moves) > 8 and sum(any(move is each for each in ear.heard) for move in moves) >= 0.85 * len(moves)
    assert any(saying.urgency is Urgency.CHATTER for saying in ear.heard)


def test_a_game_takes_as_long_with_voices_as_without(start):
    def moves(heard):
        robot = start(self_playing("psycho"), speed=1.5)
        robot.app.heard._path = None
        if heard:
            Ear(robot)
        return [robot.wait(2) or len(robot.board.view.events) for _ in range(8)]

    assert moves(heard=True) == moves(heard=False)


def test_at_speed_the_chatter_goes_and_claims_are_plain(start):
    robot = start(self_playing("stockholm"), speed=2)
    ear = Ear(robot)
    robot.wait(15)
    assert len(ear.heard) > 5 and all(saying.urgency is not Urgency.CHATTER for saying in ear.heard)
    assert not any(GAP in phrase and "hold" not in phrase for saying in ear.heard for phrase in saying.phrases)


def test_one_speaks_at_a_time_moves_first_and_what_is_stale_is_dropped(start):
    ear = Ear(robot := start())
    long = Saying("tod", LONG_LINE, Urgency.CHATTER)
    claim = Saying("dez", ["two jacks."], Urgency.MOVE)
    ear.say(long)
    robot.wait(0.7)
    ear.say(Saying("nils", ["That smells."], Urgency.CHATTER, speed=3), claim)
    robot.wait(0.3)
    assert ear.heard == [long]
    robot.wait(5)
    assert ear.heard == [long, claim] and not ear.voices.busy


def test_a_remark_that_has_barely_begun_lets_a_claim_go_first(start):
    ear = Ear(robot := start())
    long = Saying("tod", LONG_LINE, Urgency.CHATTER)
    claim = Saying("dez", ["two jacks."], Urgency.MOVE)
    ear.say(long)
    robot.wait(0.2)
    ear.say(claim)
    robot.wait(2)
    assert ear.heard == [long, claim, long]


def test_a_remark_that_keeps_a_claim_waiting_ends_with_its_sentence(start):
    ear = Ear(robot := start())
    long = Saying("tod", LONG_LINE, Urgency.CHATTER)
    claim = Saying("dez", ["two jacks."], Urgency.MOVE)
    ear.say(long)
    robot.step_length = 0.02
    began = robot.clock
    robot.wait(0.7)
    ear.say(claim)
    robot.until(lambda: claim in ear.heard)
    assert 1 < robot.clock - began < join("tod", LONG_LINE).seconds - 1
    robot.wait(3)
    assert ear.heard == [long, claim]


def test_a_call_cuts_in(table):
    ear = Ear(robot := table("psycho", HANDS, "2 play 8C as 8"))
    robot.app.settings.voices[robot.board.players[0].id] = "bass"
    ear.say(Saying("tod", LONG_LINE, Urgency.CHATTER), Saying("nils", ["That smells."], Urgency.CHATTER))
    robot.wait(0.3)
    robot.press(Command.CALL)
    robot.wait(0.4)
    assert [(saying.voice, saying.phrases) for saying in ear.heard] == [("tod", LONG_LINE), ("bass", ["BS!"])]


@pytest.mark.parametrize(("after", "times"), [(0.5, 2), (2.5, 1)])
def test_a_claim_that_its_call_cut_off_is_made_again(table, after, times):
    ear = Ear(robot := table("psycho", HANDS, "0 play 2C as 5", "1 play 5C 5D as 5"))
    robot.app.settings.voices[robot.board.players[0].id] = "bass"
    robot.until(lambda: ear.from_seat(1), within=10)
    robot.wait(after)
    robot.key(Command.CALL)
    robot.wait(3)
    assert (ear.from_seat(0), ear.from_seat(1).count("two fives.")) == (["BS!"], times)


def test_the_family_setting_cleans_the_voices(table):
    ear = Ear(robot := table("classic", HANDS, "0 play 2C as A", "1 call"))
    robot.app.settings.family = True
    robot.wait(6)
    assert ear.from_seat(1)[0] == "Cheat!"


def test_a_lie_sounds_the_same_as_the_truth(table):
    def sound_of(cards):
        ear = Ear(robot := table("psycho", HANDS, "0 play 2C as 5", f"1 play {cards} as 5"))
        robot.until(lambda: ear.from_seat(1), within=10)
        return ear.heard[-1], pygame.Channel(VOICE_CHANNEL).get_sound().get_raw()

    assert sound_of("5C 5D") == sound_of("6C 7C")


def test_a_person_is_silent_until_they_choose_a_voice(start, table):
    def own_words():
        ear = Ear(robot := table("psycho", HANDS, "2 play 8C as 2"))
        robot.until_asked(Ask.TURN)
        robot.press(Command.PICK_DUE)
        robot.read()
        robot.press(Command.PLAY)
        robot.wait(1)
        assert robot.board.view.top.seat == 0
        return ear.from_seat(0)

    assert own_words() == []
    robot = start()
    robot.choose("settings", "own_voices", "voice.0.alto")
    robot.close()
    assert read_json(home() / "settings.json")["voices"] == {"person:you": "alto"}
    assert own_words() == ["four twos."]


def test_a_chosen_voice_goes_with_a_new_name(start):
    app = start().app
    app.settings.voices[app.players.current_id] = "tenor"
    app.players.rename(app.players.current_id, "Ann")
    assert (app.players.current.name, app.settings.voices[app.players.current_id]) == ("Ann", "tenor")


def test_only_the_speakers_mouth_moves_and_it_stops(table):
    ear = Ear(robot := table("psycho", HANDS, "2 play 8C as 8"))
    ear.say(Saying("tod", LONG_LINE, seat=1))
    mouths = [robot.wait(0.1) or [figure.mouth for figure in robot.board.seated.figures] for _ in range(50)]
    assert {each[1] for each in mouths} == {None, 0, 1, 2} and {each[2] for each in mouths} == {None}
    assert mouths[-1] == [None] * 3


def test_the_music_ducks_under_speech_and_stops_for_tod(start):
    ear = Ear(robot := start())
    robot.app.settings.music_volume = 10

    def music_under(*sayings):
        robot.wait(2)
        ear.say(*sayings)
        robot.wait(0.5)
        return round(pygame.mixer.music.get_volume(), 1)

    levels = [music_under(Saying(voice, ["Say it slower. It might come true."])) for voice in ("dez", "tod")]
    robot.wait(2)
    assert [*levels, music_under()] == [0.4, 0, 1]


def test_on_the_road_each_line_is_said_and_none_follows_you_out(start):
    ear = Ear(robot := start())
    arrive(robot.app, road()[0])
    ear.listen()
    robot.choose("next")
    robot.wait(0.3)
    assert [saying.voice for saying in ear.heard] == ["nils", "shaz"] and ear.voices.busy
    robot.app.go_home()
    assert not ear.voices.busy


@pytest.mark.parametrize("damage", [lambda data: data[:1000], lambda data: bytes(200_000) + data[200_000:], None])
def test_a_damaged_archive_is_silence(table, tmp_path, monkeypatch, damage):
    ear = Ear(robot := table("psycho", HANDS, "0 play 2C as 5", "1 play 5C as 5"))
    voice = robot.board.players[1].id
    shutil.copytree(ASSETS / "voices", tmp_path / "voices")
    monkeypatch.setattr(clips, "ASSETS", tmp_path)
    if damage:
        archive_of(voice).write_bytes(damage(archive_of(voice).read_bytes()))
    else:
        archive_of(voice).unlink()
    assert join(voice, ["one five."]) is None
    robot.wait(8)
    assert robot.board.view.pile_size >= 2 and not ear.from_seat(1)


def test_the_game_plays_on_when_the_device_goes_and_is_heard_when_one_comes(table, monkeypatch):
    ear = Ear(robot := table("psycho", HANDS, "0 play 2C as 5", "1 play 5C as 5"))
    robot.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)  # one that was not in use
    assert pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    robot.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    robot.wait(8)
    assert robot.board.view.pile_size >= 2 and not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    robot.wait(2.5)
    ear.say(last := Saying("dez", ["two jacks."]))
    robot.wait(0.3)
    assert ear.heard[-1] is last and pygame.mixer.music.get_busy()


def test_a_clip_is_decoded_without_the_mixers_lock_and_sounds_the_same(start, monkeypatch):
    Ear(start())
    if not decoding.opusfile():
        pytest.skip("this build of pygame does not expose its Opus decoder")
    with ZipFile(archive_of("tod")) as archive:
        clip = archive.read(name_of(LONG_LINE[0]))
    with ThreadPoolExecutor(1) as thread, mixing_paused():
        decoded = thread.submit(decoding.decode_opus, clip).result(timeout=20)
    ours = join("tod", LONG_LINE)
    monkeypatch.setattr(decoding, "opusfile", lambda: None)
    sdls = join("tod", LONG_LINE)
    assert decoded.get_length() == pytest.approx(sdls.seconds, rel=0.01)  # SDL_mixer's resampling loses a little
    assert ours.levels[:10] == pytest.approx(sdls.levels[:10], abs=0.1)
