"""Tod as the host on screen and aloud, and the dares that are pinned to their owners."""

import pytest
from pygame import FRect

from game.banter.host_lines import HostCue, host_lines
from game.engine.reading import read_action
from game.setup.seating import regular
from game.storage.settings import NightOptions, SeatSetup
from game.table.prompt import Ask
from game.table.runner import NO_CUES
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import actions, record, scripted_table
from game.table.seats import PERSON
from game.ui.audio.sounds import Sounds
from game.ui.board.host_panel import host_says
from game.ui.board.layout import head_of
from game.ui.board.table_host import DAWDLING, TableHost
from game.ui.figures.figure import Figure
from game.ui.input.keymap import Command
from game.ui.scenes.table import dare_popup
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.pinned_dares import PinnedDares
from tests.ui.test_voices import Ear

HANDS = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H")
PEOPLE = [SeatSetup(PERSON, name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
PARTY = Scoreboard(NightOptions(party="dares"))
SING = "Sing your next claim."


@pytest.fixture
def sit(start, monkeypatch):
    """Opens a table that is drawn only when asked, and without its figures."""
    for method in ("draw_body", "draw_arms", "draw_whole"):
        monkeypatch.setattr(Figure, method, lambda *arguments: None)

    monkeypatch.setattr(Sounds, "_load_effects", lambda sounds: None)

    def open_table(game="psycho", hands=HANDS, before="", setups=None, **options):
        robot = start(scripted_table(record(game, hands, before), setups=setups or PEOPLE[: len(hands)], **options))
        robot.stop_drawing()
        robot.app.settings.music_volume = 0
        robot.app.settings.room_volume = 0
        return robot

    return open_table


def move(robot, script):
    """Make moves for the people without their curtains, and wait for the screen."""
    for action in actions(script):
        robot.table.live_game._act(read_action(action), NO_CUES)
    robot.settle()


def lines_of(cue):
    return [line.text for line in host_lines(cue)]


def test_he_opens_the_game_and_starts_the_race_aloud(sit):
    robot = sit()
    assert robot.board.host.words in lines_of(HostCue.OPEN) and robot.board.host.words in robot.texts()
    ear = Ear(robot)
    robot.wait(6)
    for _ in HANDS:
        robot.table.mode.hot_seat.end_look()
    for seat in range(len(HANDS)):
        robot.buzz(seat)
    mouths = {robot.frame() or robot.board.host.mouth for _ in range(15)}
    (saying,) = ear.heard
    assert (saying.voice, saying.phrases) == ("tod", [robot.board.host.words]) and len(mouths) >= 3
    assert robot.board.host.words in lines_of(HostCue.RACE)


def test_a_table_of_one_person_has_no_host(sit):
    robot = sit(setups=[PEOPLE[0], regular("dez"), regular("shaz")])
    assert not (robot.board.host.words or robot.board.host.stays)


def test_from_a_seat_he_speaks_with_his_own_mouth_and_bubble(sit):
    robot = sit(setups=[*PEOPLE[:2], regular("tod")])
    words = robot.table.director.host.words
    mouths = {robot.frame() or robot.board.seated.figures[2].mouth for _ in range(8)}
    assert words in robot.texts() and mouths >= {0, 1, 2} and not (robot.board.host.words or robot.board.host.stays)


def test_the_game_takes_as_long_with_him_as_without(sit, monkeypatch):
    def seconds():
        robot = sit(before="0 play 2C as 3")
        Ear(robot)
        robot.step_length = 0.25
        move(robot, "1 call; 1 play 2D 3D 4D as 2; 2 play 2H 3H 4H 5H as 2; 0 pass; 1 pass")
        robot.until(lambda: isinstance(robot.scene, GameOver))
        return robot.clock, robot.app.sounds.voices.speaking

    hosted, speaking = seconds()
    assert speaking.phrases[0] in lines_of(HostCue.WIN)  # the next screen does not cut him off
    monkeypatch.setattr(TableHost, "_queue", lambda *arguments: None)
    assert seconds() == (hosted, None)


@pytest.mark.parametrize(("excuse", "heckled"), [(None, True), ("missing", False), ("untimed", False)])
def test_he_heckles_a_person_who_dawdles(sit, excuse, heckled):
    robot = sit(before="0 play 2C as 2")
    robot.step_length = 1.0
    robot.table.director.host.excused = {1} if excuse == "missing" else set()
    robot.table.live_game.pace.clocks = "untimed" if excuse == "untimed" else "normal"
    robot.wait(DAWDLING - 2)
    assert not robot.board.host.words
    robot.wait(4)
    assert (robot.board.host.words in [f"Bo. {line}" for line in lines_of(HostCue.DAWDLE)]) == heckled


def test_nothing_that_he_says_or_when_depends_on_whether_tod_was_missed(sit):
    def timeline(tod_after):
        robot = sit("stockholm", ("2C", "3C 3D", "4C 4D"))
        robot.app.settings.voices = {robot.table.live_game.seats[0].id: "bass"}
        ear = Ear(robot)
        robot.table.director.skip()
        move(robot, "0 play 2C as A")
        seen = []
        for frame in range(50):
            if frame == tod_after:
                robot.key(Command.TOD)
            robot.frame()
            is_heard = bool(ear.voices.speaking and ear.voices.speaking.voice == "tod")
            seen.append((robot.prompt.ask, robot.board.host.words, robot.board.host.mouth, is_heard))
        return seen

    missed = timeline(None)
    assert missed == timeline(18)
    assert {ask for ask, words, *_ in missed if words} == {Ask.LAST_CARDS}  # any sooner would be a reminder
    assert any(is_heard for *_, is_heard in missed)


@pytest.mark.parametrize("seats", range(2, 9))
def test_he_keeps_clear_of_controls_faces_and_plates_in_large_type(sit, seats):
    robot = sit("classic", ["+"] * seats, scoreboard=Scoreboard(NightOptions(match=3)))
    cameo = robot.board.host
    cameo.words = max(lines_of(HostCue.OPEN), key=len)
    layout = robot.board.layout
    frame = robot.compose()
    text, bubble = (region.rect for region in frame.regions if region.name == cameo.words)
    places = [layout.hand, layout.call, layout.play, layout.tod, layout.own, layout.passing, layout.catch]
    places += [rect for seat in layout.seats for rect in (seat.plate, head_of(seat.spot))]
    assert bubble.collidelist(places) == cameo._place.portrait.collidelist(places) == -1
    assert text.w * text.h >= robot.app.canvas.width_of(cameo.words, 26) * 26


def test_a_lasting_dare_is_read_out_and_pinned_and_play_goes_on(sit, start, monkeypatch):
    monkeypatch.setattr(dare_popup, "built_in_dares", lambda may_last: [SING])
    robot = sit(before="0 play 2C as 3", scoreboard=PARTY)
    ear = Ear(robot)
    move(robot, "1 call")
    assert robot.scene is robot.table and robot.prompt.ask is Ask.TURN and SING in robot.texts()
    plate = robot.board.layout.seats[0].plate
    assert robot.board.pins.places[0].colliderect(FRect(plate.x, 0, plate.w, plate.y))
    robot.until(lambda: ear.heard and ear.heard[-1].phrases[-1] == SING, within=6)
    assert robot.board.host.words.startswith("Ann. ") and robot.board.host.words.endswith(SING)

    robot = start()
    robot.stop_drawing()
    robot.choose("continue")
    robot.frame()
    assert SING in robot.texts() and robot.board.log.lines[-2:] == ["Ann has a dare that lasts:", SING]
    move(robot, "1 play 2D as 2; 2 pass; 0 play 2C as 2")
    assert SING in robot.texts() and robot.board.log.lines[-2:] == ["Ann’s dare is over:", SING]
    robot.wait(3)
    assert SING not in robot.texts()


@pytest.mark.parametrize("way", [["pin.0"], [Command.PAUSE, "pinned dares"]])
def test_a_pinned_dare_is_waived_from_its_list(sit, monkeypatch, way):
    monkeypatch.setattr(dare_popup, "built_in_dares", lambda may_last: [SING])
    robot = sit(before="0 play 2C as 3", scoreboard=PARTY)
    move(robot, "1 call")
    robot.compose()
    robot.table.tree.refresh()
    robot.choose(*way, "waive.0")
    robot.frame()
    assert not isinstance(robot.scene, PinnedDares)
    robot.table.update(0)
    assert robot.board.log.lines[-2:] == ["Ann was let off a dare:", SING]


def test_he_reads_out_a_dare_in_its_popup_until_it_is_settled(sit, monkeypatch):
    monkeypatch.setattr(dare_popup, "built_in_dares", lambda may_last: ["Bow to the table, deeply."])
    robot = sit(before="0 play 2C as 3", scoreboard=PARTY)
    ear = Ear(robot)
    move(robot, "1 call")
    robot.until(lambda: ear.heard and ear.heard[-1].phrases[-1] == "Bow to the table, deeply.", within=6)
    assert ear.heard[-1].phrases[0] in robot.texts()
    robot.choose("dare_done")
    assert not ear.voices.busy


def test_a_scene_gets_each_of_a_cues_lines_aloud_before_any_comes_again(start):
    robot = start()
    robot.stop_drawing()
    ear = Ear(robot)
    lines = lines_of(HostCue.ARRIVAL)
    said = [host_says(robot.app, HostCue.ARRIVAL) for _ in lines]
    robot.wait(0.3)
    assert sorted(said) == sorted(lines) and ear.heard[0].phrases == said[:1]
