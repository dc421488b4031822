"""The host's own dares, and dares that outlive a restart."""

import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.english import sentence
from game.history.stored_game import read_stored_game
from game.storage.dares_file import add_dares, dares_path, read_dares, read_own_dares
from game.storage.file_errors import StorageError
from game.storage.settings import NightOptions
from game.table.scoreboard import Scoreboard
from game.ui.input.keymap import Command
from game.ui.scenes.table import dare_popup
from game.ui.scenes.table.dare_popup import DarePopup
from game.ui.scenes.table.game_over import GameOver
from game.ui.widgets.labels import Paragraph
from tests.stored import loaded, saves

SAMPLES = Path(__file__).parents[1] / "samples"
THREE = (0, 1, 2)


def write_own(data):
    dares_path().parent.mkdir(parents=True, exist_ok=True)
    dares_path().write_bytes(data)


def open_own_dares(start):
    robot = start()
    robot.choose("setup", "side.night", "dares")
    return robot


def drop(robot, path, data):
    path.write_bytes(data)
    robot.post(pygame.DROPFILE, file=str(path))
    robot.frame(0)


def dare_on_screen(robot):
    robot.until(lambda: isinstance(robot.scene, DarePopup))
    return [each.text for each in robot.scene.tree.controls if isinstance(each, Paragraph)]


def continued(start):
    robot = start()
    robot.choose("continue")
    return robot


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("lines", ["{}\n{}\n", "{}\r\n\r\n  {}\t", "- {}\r• {}", "1. {0}\n2) {1}\n3. {0}"])
def test_dares_as_people_save_them(tmp_path, encoding, lines):
    dares = ["Sing “Für Elise”", "Make Zoë’s café au lait"]
    (path := tmp_path / "mine.txt").write_bytes(lines.format(*dares).encode(encoding))
    assert read_dares(path) == (dares, [])


@pytest.mark.parametrize("dare", ["Pay £1", "é", "Skål", "Спой", "唱歌", "🍺", "Â£"])
def test_a_dare_comes_back_as_it_was_typed(dare):
    add_dares([dare])
    assert read_own_dares().dares == [dare]
    add_dares(["Hop"])
    assert dares_path().read_bytes() == f"{dare}\nHop\n".encode()


@pytest.mark.parametrize("data", [b"{\\rtf1 Sing}", "Skål".encode("cp1252"), "Спой".encode("utf-16-le"), b"PK\3\4"])
def test_any_other_file_is_left_untouched_with_a_message_that_says_how_to_save_it(start, tmp_path, data):
    robot = open_own_dares(start)
    drop(robot, tmp_path / "mine.txt", data)
    assert re.match("mine.txt: .*UTF-8", sentence(robot.scene.trouble)) and not dares_path().exists()
    write_own(data)
    robot = open_own_dares(start)
    robot.post(pygame.TEXTINPUT, text="Hop")
    robot.press(Command.PLAY)
    assert re.match("dares.txt: .*UTF-8", sentence(robot.scene.trouble))
    assert (dares_path().read_bytes(), robot.control("dare").text) == (data, "Hop")


def test_an_older_releases_file_in_windows_encoding_is_converted_once(start, home):
    shutil.copytree(SAMPLES / "0.2.0", home)
    write_own(old := "Skål\r\nPay £1".encode("cp1252"))
    robot = open_own_dares(start)
    assert robot.scene.dares == ["Pay £1", "Skål"] and "dares.txt.original-1" in robot.app.notices.waiting[0]
    assert (home / "dares.txt.original-1").read_bytes() == old
    write_own(old)
    assert open_own_dares(start).scene.trouble and dares_path().read_bytes() == old


def test_the_host_types_drops_and_removes_dares(start, tmp_path):
    robot = open_own_dares(start)
    robot.post(pygame.TEXTINPUT, text="Спой нам")
    robot.press(Command.PLAY)
    drop(robot, tmp_path / "more.txt", b"Hop\nSkip\n")
    robot.choose("remove.1")
    assert read_own_dares().dares == ["Спой нам", "Skip"]


def test_pasting_many_lines_adds_them_all_and_names_any_that_is_too_long(start, monkeypatch):
    robot = open_own_dares(start)
    for text in ("Pay\0 £1\n", f"\r\n- Hop\r\n{'la ' * 60}\r\nSkip"):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda text=text: text)
        robot.post(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=pygame.K_v, mod=pygame.KMOD_CTRL)
    robot.frame(0)
    assert read_own_dares().dares == ["Pay £1", "Hop", "Skip"] and robot.control("dare").text == ""
    assert sentence(robot.scene.trouble).endswith("left out: 3.")


def test_one_long_dare_hides_no_other_and_stays_in_the_file(start):
    write_own(data := b"Hop\n" + b"la " * 60 + b"\nSkip\n")
    robot = open_own_dares(start)
    assert robot.scene.dares == ["Skip", "Hop"] and sentence(robot.scene.trouble).endswith("left out: 2.")
    add_dares(["Jump"])
    assert dares_path().read_bytes() == data + b"Jump\n"


def test_the_game_never_writes_a_file_of_dares_that_it_would_refuse(start, tmp_path, monkeypatch):
    with pytest.raises(StorageError):
        add_dares(["{\\rtf1 Sing}"])
    robot = open_own_dares(start)
    for name in "ab":
        drop(robot, tmp_path / f"{name}.txt", "".join(f"{name * 120} {n}\n" for n in range(6000)).encode())
    assert (len(robot.scene.dares), robot.scene.trouble) == (12000, None)


def test_both_dares_of_a_big_pile_come_back_after_a_restart_until_each_is_settled(table, start, monkeypatch):
    monkeypatch.setattr(dare_popup, "built_in_dares", lambda may_last: ["Hop", "Skip"])
    hands = ("2C 3C 4C 6D 7D 8D 9D TD JD", "5C 6C", "5D 7C")
    party = Scoreboard(NightOptions(party="dares"))
    robot = table("psycho", hands, "0 play 2C 3C 4C 6D 7D 8D 9D TD as A", people=THREE, scoreboard=party, speed=0)
    robot.buzz(1)
    dares = []
    for _ in range(2):
        dares.append(dare_on_screen(robot))
        robot = continued(start)
        assert dare_on_screen(robot) == dares[-1]
        robot.choose("dare_done")
    assert dares[0][1] == dares[1][1] and dares[0][0] != dares[1][0]
    robot = continued(start)
    robot.wait(1)
    assert robot.scene is robot.table and robot.board.log.lines.count("Player 1 did a dare:") == 2


@pytest.mark.parametrize("match", [1, 3])
def test_the_dare_at_the_end_of_a_game_comes_back_too(table, start, match):
    party = Scoreboard(NightOptions(match, "dares"))
    robot = table("psycho", ("2C", "5C", "5D"), "0 play 2C as 2", people=THREE, scoreboard=party, speed=0)
    robot.buzz(1)
    dare = dare_on_screen(robot)
    robot = continued(start)
    assert dare_on_screen(robot) == dare
    robot.choose("dare_waived")
    robot.until(lambda: isinstance(robot.scene, GameOver))
    (game,) = loaded().games
    assert [note.what for note in read_stored_game(game.path).scoreboard.notes] == ["dare"] * 2 + ["dare_waived"] * 2
    assert len(saves()) == (match > 1)


def test_a_dare_that_is_settled_from_elsewhere_closes_its_popup(table, monkeypatch):
    monkeypatch.setattr(dare_popup, "built_in_dares", lambda may_last: ["Hop"])
    party = Scoreboard(NightOptions(party="dares"))
    robot = table("psycho", ("2C 3C", "5C", "5D"), "0 play 2C as A", people=THREE, scoreboard=party, speed=0)
    robot.buzz(1)
    assert "Hop" in dare_on_screen(robot)
    live_game = robot.table.live_game
    live_game.dares.settle(live_game.scoreboard.open_dare, "dare_done")
    robot.frame()
    assert robot.scene is robot.table
