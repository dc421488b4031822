"""What older releases stored is upgraded where it is read."""

import json

import pygame

from game.ai.characters import CAST
from game.history.stored_game import stored_game
from game.setup.settings_repair import open_settings
from game.storage import migrations
from game.storage.settings import Key
from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import DEFAULT_KEYS, Command


def test_a_stored_buzzer_or_key_stays_though_a_newer_command_wants_it(home):
    ann = {"player": "you", "name": "Ann", "buzzer": {"scancode": 20, "label": "Q"}}
    old = {"tables": {"psycho": {"places": [ann, {"player": "you"}]}}, "keys": {"call": {"scancode": 26, "label": "W"}}}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(old))
    settings = open_settings(home / "settings.json").contents
    assert {command: key.label for command, key in settings.keys.items()} == {
        "call": "W",
        "peek": "Z",
        "keep_passing": "Y",
    }
    assert settings.tables["psycho"].setups[0].buzzer == Key(20, "Q")


def test_a_key_on_f4_stays_and_larger_text_becomes_a_scale(home):
    home.mkdir()
    old = {"larger_text": True, "keys": {"call": {"scancode": 61, "label": "F4"}}}
    (home / "settings.json").write_text(json.dumps(old))
    settings = open_settings(home / "settings.json").contents
    assert {command: key.label for command, key in settings.keys.items()} == {"call": "F4", "narrator": "Z"}
    assert settings.scale == 1.25


def test_the_migration_knows_the_real_keys():
    assert {name: DEFAULT_KEYS[Command(name)].scancode for name in migrations._ADDED_KEYS} == migrations._ADDED_KEYS
    assert {label: getattr(pygame, f"KSCAN_{label}") for label in migrations._SPARE_KEYS} == migrations._SPARE_KEYS
    assert {key.scancode for key in DEFAULT_KEYS.values()}.isdisjoint(migrations._SPARE_KEYS.values())


def test_an_old_gesture_becomes_its_characters_first_and_an_old_remark_is_ignored():
    game = scripted_table(record("psycho", ("2C 3C", "4C 5C"), "1 play 4C as 4; 0 play 2C as 4"))
    raw = game.record_json()
    for action in raw["actions"]:
        action["cues"] = {"face": "smug", "tell": "grin", "read": [9, "calls_often"]}
    stored = stored_game(raw)
    assert [cues.tell for cues in stored.cues.values()] == [CAST[game.seats[1].id].gestures[0], None]
    assert (stored.cues[0].face, stored.warnings) == ("smug", [])


def test_the_folders_that_a_killed_0_1_0_left_are_removed(home):
    for path in (home / "saves" / ".writing-a_1" / "draft", home / "games" / ".writing-mine" / "novel"):
        path.parent.mkdir(parents=True)
        path.touch()
    (home / "settings.json").write_text('{"format": 1}')
    open_settings(home / "settings.json")
    assert [path.name for path in home.glob("*/.writing-*")] == [".writing-mine"]
