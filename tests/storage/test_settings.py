import json
import sys

import pytest

from game.setup.settings_repair import open_settings
from game.storage import background
from game.storage.settings import Key, SeatSetup, Settings, TableSetup

MIRA = TableSetup((SeatSetup("you", "Mira"), SeatSetup("hard")))
GOOD = {
    "revision": 1,
    "tables": {"psycho": {"places": [{"player": "you", "name": "Mira"}, {"player": "hard"}]}},
    "keys": {"call": {"scancode": 20, "label": "Q"}},
}
KEPT = {"tables": {"psycho": MIRA}, "keys": {"call": Key(20, "Q")}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def load(path):
    return open_settings(path)


def save(stored):
    stored.save()
    background.finish()


def test_settings_come_back(tmp_path):
    stored = load(tmp_path / "new" / "settings.json")
    stored.contents.clocks = "untimed"
    stored.contents.family = True
    stored.save()
    assert load(tmp_path / "new" / "settings.json").contents == Settings(clocks="untimed", family=True)
    assert json.loads((tmp_path / "new" / "settings.json").read_bytes())["format"] == 1


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "clo', b"[1]"])
def test_settings_that_are_not_json_are_set_aside_whole(path, damage, notices):
    for number in (1, 2):
        path.write_bytes(damage)
        stored = load(path)
        save(stored)
        assert stored.contents == Settings()
        assert f"settings.json.damaged-{number}" in notices()[0]
        assert path.with_name(f"settings.json.damaged-{number}").read_bytes() == damage


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ('"effects_volume": 11', "effects_volume"),
        ('"clocks": "cuckoo"', "clocks"),
        ('"speed": NaN', "speed"),
        ('"window": [0, 1e99]', "window"),
        ('"format": "one"', "format"),
        ('"muted": true, "muted": false', "muted"),
        ('"forgotten_until": {"a": 1}', "forgotten_until.a"),
    ],
)
def test_one_bad_value_costs_only_itself_and_is_named_once(path, bad, named, notices):
    path.write_text(text := f"{{{bad}, {json.dumps(GOOD)[1:]}")
    assert load(path).contents == Settings(**KEPT)
    (told,) = notices()
    assert f"are reset: {named}." in told
    assert path.with_name("settings.json.damaged-1").read_text() == text
    assert (load(path).contents, notices()) == (Settings(**KEPT), [])


@pytest.mark.parametrize(
    ("second", "mended", "named"),
    [
        ({"player": "easy", "character": "Nils"}, SeatSetup("easy", character="nils"), None),
        ({"player": " Hard", "character": "big dez"}, SeatSetup("hard", character="dez"), None),
        ({"player": "hard", "character": "Nobody"}, SeatSetup("hard"), "places[1].character"),
        ({"player": "wizard", "character": "nils"}, SeatSetup("easy", character="nils"), "places[1].player"),
        ({"player": 7, "name": "Bo"}, SeatSetup("you", "Bo"), "places[1].player"),
        ({"player": "you", "name": "B\0o\ud800"}, SeatSetup("you", "Bo"), "places[1].name"),
        ({"player": "you", "name": "Bo", "buzzer": {"label": "0"}}, SeatSetup("you", "Bo"), "places[1].buzzer"),
        ({"player": "you", "name": "mira"}, SeatSetup("you"), "places"),
        (None, SeatSetup("easy"), "places[1]"),
    ],
)
def test_a_seat_is_mended_and_the_rest_of_its_table_kept(path, second, mended, named, notices):
    path.write_text(json.dumps({"tables": {"psycho": {"places": [{"player": "you", "name": "Mira"}, second]}}}))
    assert load(path).contents.tables["psycho"].setups == (SeatSetup("you", "Mira"), mended)
    assert [f"tables.psycho.{named}" in told for told in notices()] == ([True] if named else [])
    assert (load(path).contents.tables["psycho"].setups[1], notices()) == (mended, [])


@pytest.mark.parametrize(("given", "seats"), [(0, 3), (2, 3), (12, 8)])
def test_a_table_of_the_wrong_size_or_with_nobody_at_it_is_made_to_fit(path, given, seats):
    path.write_text(json.dumps({"tables": {"stockholm": {"places": [{"player": "hard"}] * given}}}))
    setups = load(path).contents.tables["stockholm"].setups
    assert (len(setups), [setup.player for setup in setups].count("you")) == (seats, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_people_save_and_type_them_are_as_good_as_clean(path, encoding, notices):
    path.write_text(json.dumps({**GOOD, "room_volume": "3", "effects_volume": 2.0, "muted": "true"}), encoding=encoding)
    assert (load(path).contents, notices()) == (Settings(**KEPT, room_volume=3, effects_volume=2, muted=True), [])


@pytest.mark.parametrize("table", [None, 9, "hard", [], {"customs": 3}])
def test_a_table_that_is_no_table_costs_only_itself(path, table, notices):
    path.write_text(json.dumps({**GOOD, "tables": {**GOOD["tables"], "classic": table}}))
    assert load(path).contents.tables["psycho"] == MIRA
    assert "tables.classic" in notices()[0]


def test_no_two_seats_have_one_character(path):
    setups = [{"player": "you"}, {"player": "easy", "character": "Nils"}, {"player": "easy", "character": "nils"}]
    path.write_text(json.dumps({"tables": {"psycho": {"places": setups}}}))
    assert [setup.character for setup in load(path).contents.tables["psycho"].setups] == ["", "nils", ""]


def test_unknown_keys_are_kept_at_every_depth(path):
    raw = json.loads(json.dumps({**GOOD, "theme": ["\ud800é"], "speed": 99}))
    raw["tables"] |= {"poker": {"blinds": 5}}
    raw["tables"]["psycho"]["places"][0]["hat"] = "fez"
    path.write_text(json.dumps(raw))
    stored = load(path)
    stored.contents.tables["psycho"] = TableSetup((SeatSetup("you", "Zoë"), SeatSetup("hard")))
    save(stored)
    after = json.loads(path.read_bytes())
    assert (after["theme"], after["tables"]["poker"]) == (["\ud800é"], {"blinds": 5})
    assert after["tables"]["psycho"]["places"][0] == {"player": "you", "name": "Zoë", "hat": "fez"}


@pytest.mark.parametrize("while_running", [False, True])
def test_newer_settings_are_left_untouched(path, while_running, notices):
    stored = load(path)
    path.write_text('{"format": 2}')
    stored = stored if while_running else load(path)
    save(stored)
    save(stored)
    assert ["newer version" in told for told in notices()] == [True]
    assert path.read_text() == '{"format": 2}'


def test_two_copies_keep_each_others_changes_tables_and_keys(path):
    path.write_text(json.dumps({"revision": 1, "keys": {"tod": {"scancode": 4, "label": "A"}}}))
    first = load(path)
    second = load(path)
    first.contents.muted = True
    second.contents.family = True
    first.contents.tables["psycho"] = MIRA
    second.contents.tables["classic"] = MIRA
    first.contents.keys["call"] = Key(20, "Q")
    second.contents.keys["pass"] = Key(26, "W")
    del first.contents.keys["tod"]
    for copy in (first, second, first):
        save(copy)
    keys = {"call": Key(20, "Q"), "pass": Key(26, "W")}
    assert load(path).contents == Settings(muted=True, family=True, tables={"psycho": MIRA, "classic": MIRA}, keys=keys)


def test_a_file_that_is_damaged_while_the_game_runs_is_set_aside_and_written_whole_again(path, notices):
    path.write_text(json.dumps({**GOOD, "theme": "dark"}))
    stored = load(path)
    path.write_text("{oops")
    stored.contents.muted = True
    save(stored)
    assert ["damaged while the game ran" in told for told in notices()] == [True]
    assert path.with_name("settings.json.damaged-1").read_text() == "{oops"
    assert (load(path).contents, json.loads(path.read_bytes())["theme"]) == (Settings(**KEPT, muted=True), "dark")


def test_a_change_that_could_not_be_stored_is_stored_with_the_next(tmp_path, notices):
    stored = load(tmp_path / "folder" / "settings.json")
    (tmp_path / "folder").write_text("a file in the way")
    stored.contents.muted = True
    save(stored)
    assert ["not being saved" in told for told in notices()] == [True]
    (tmp_path / "folder").unlink()
    save(stored)
    assert load(tmp_path / "folder" / "settings.json").contents.muted


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_a_link_to_the_settings_stays_a_link(path):
    path.symlink_to(real := path.with_name("real.json"))
    stored = load(path)
    stored.contents.muted = True
    save(stored)
    assert (path.is_symlink(), json.loads(real.read_bytes())["muted"]) == (True, True)
