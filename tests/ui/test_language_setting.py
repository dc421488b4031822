"""The language of the window, of each phone, and of what is stored."""

import pygame
import pytest

from game.language.grammar import language_named
from game.storage.settings import Settings
from game.table.prompt import Ask
from game.table.scripted_tables import record, scripted_table
from game.ui.app.application import Overrides
from game.ui.input.keymap import Command
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.text.system_language import chosen_language
from game.ui.widgets.text_field import TextField

HANDS = ["QC QD 7H", "3C QS 9H", "4C JD 8H"]


@pytest.mark.parametrize(
    ("setting", "system", "code"),
    [("", ["fi", "sv"], "sv"), ("", ["fi"], "en"), ("es", ["sv"], "es"), ("xx", [], "en")],
)
def test_the_systems_language_is_used_until_one_is_chosen(monkeypatch, setting, system, code):
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in system])
    assert chosen_language(Settings(language=setting)).code == code


def test_the_setting_changes_a_game_in_progress_and_is_kept(table, start):
    robot = table("psycho", HANDS, "2 play 4C JD as Q")
    robot.press(Command.PAUSE)
    robot.choose("settings", "language", "language", "back", "back")
    assert "2 дамы" in robot.texts() and any("2 дамы" in line for line in robot.board.log.lines)
    assert robot.app.canvas.card_style.letters == ("В", "Д", "К", "Т")
    assert start().app.say.language.code == "ru"


def test_a_game_is_stored_alike_in_every_language(start):
    def stored(code):
        runner = scripted_table(record("psycho", HANDS, "2 play 4C as Q"))
        robot = start(runner, overrides=Overrides(language_named(code)))
        robot.until_asked(Ask.TURN)
        robot.play("QC QD")
        robot.until(lambda: len(robot.board.view.hand) == 1)
        written = runner.record_json()
        return written["actions"][:2], [seat["name"] for seat in written["table"]["seats"]]

    assert stored("en") == stored("ru")


def test_each_phone_has_its_own_language(night):
    robot, phones = night("psycho", HANDS, "2 play 4C JD as Q", phones=(0, 1, 2))
    for phone, code in zip(phones.values(), ("ru", "sv", "nonsense"), strict=True):
        phone.language = code
    robot.wait(0.5)
    tables = [phone.snapshot.table for phone in phones.values()]
    assert [each.claim for each in tables] == ["Две дамы", "Två damer", "Two queens"]
    assert [each.log[-1].text.partition(": ")[2] for each in tables] == ["2 дамы", "2 damer", "2 queens"]
    assert "2 queens" in robot.texts()


@pytest.mark.parametrize(("code", "first"), [("sv", "A"), ("ru", "А")])
def test_the_pads_keyboard_opens_on_the_languages_own_letters(start, code, first):
    robot = start(overrides=Overrides(language_named(code)))
    open_keyboard(robot.app, TextField("", "", print, 20))
    robot.frame(0)
    assert robot.control("letter.0.0").label == first
