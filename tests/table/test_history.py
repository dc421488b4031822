import json
import os
import shutil
from pathlib import Path

import msgspec
import pytest

from game.ai.decision import Gesture, Habits
from game.banter.heard import Heard
from game.history.saved_games import counted_saves
from game.history.stored_game import read_stored_game
from game.history.track_record import head_to_head, track_record
from game.phones.night_file import read_night
from game.setup.players import Players
from game.setup.settings_repair import open_settings, repair_settings
from game.storage import background, record_folders, timestamps
from game.storage.dares_file import read_own_dares
from game.storage.file_errors import BadFile, FileNotice, StorageError
from game.storage.json_files import read_json
from game.storage.migrations import current_look
from game.storage.settings import NightOptions, SeatSetup, Settings
from game.storage.xray_marks import is_marked
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.runner import ONE_GAME
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from tests.stored import caught_up, loaded, saves

SAMPLES = Path(__file__).parents[1] / "samples"
HANDS = ("2C 9D 9H KS", "3C 4C 8D", "5C 6C 7C 8C")
SCRIPT = """0 play 9D 9H as 2; 1 play 3C as 3; 2 play 5C as 4; 0 call; 1 play 4C as 4; 2 call; 0 play KS as 7;
    1 joker; 2 play 6C as 6; 0 play 2C as 7; 0 tod; 1 pass"""


def finish_a_game(scoreboard=ONE_GAME):
    return keep(scripted_table(record("stockholm", HANDS, SCRIPT), scoreboard=scoreboard))


def leave_a_game(scoreboard=ONE_GAME):
    return keep(scripted_table(record("stockholm", HANDS, "0 play 9D 9H as 2"), scoreboard=scoreboard))


def keep(runner):
    live_game = LiveGame(runner, Pace(), Autosave(runner))
    background.finish()
    return live_game


def finished_record():
    return json.loads(json.dumps(scripted_table(record("stockholm", HANDS, SCRIPT)).record_json()))


def lies_remembered(history):
    history.refresh()
    background.finish()
    return history.remembered(scripted_table(record("stockholm", HANDS)).seats, "stockholm")[0].habits.lies


def test_a_revealed_game_has_the_story():
    game = finish_a_game().revealed()
    assert [
        (revealed_play.play.seat, bool(revealed_play.faults), revealed_play.caller) for revealed_play in game.plays
    ] == [
        (0, True, None),
        (1, False, None),
        (2, True, 0),
        (1, False, 2),
        (0, True, None),
        (2, False, None),
        (0, True, None),
    ]
    assert (game.boldest_bluff(), game.worst_call(), game.lie_that_won()) == (
        game.plays[0],
        game.plays[3],
        game.plays[6],
    )


def test_a_summary_counts_what_a_person_did_and_the_opponents_know_only_what_they_saw():
    finish_a_game()
    ((_, summary),) = loaded().games
    you = summary.people["person:you"]
    assert (you.won, you.plays, you.bluffs, you.bluffs_through, you.calls, you.calls_right) == (True, 3, 3, 3, 1, 1)
    assert (you.lies_heard, you.lies_let_pass, summary.level) == (1, 0, "easy")
    assert (you.habits.lies, you.habits.truths) == (1, 0)


def test_the_opponents_remember_until_they_are_made_to_forget():
    history = loaded()
    finish_a_game()
    finish_a_game()
    assert (lies_remembered(history), history.habits("person:you", "psycho")) == (2, Habits())
    history.forget("person:you")
    assert (lies_remembered(history), len(history.games)) == (0, 2)
    finish_a_game()
    assert lies_remembered(history) == 1


def test_they_remember_twelve_games():
    for _ in range(14):
        finish_a_game()
    assert lies_remembered(loaded()) == 12


@pytest.mark.parametrize("name", ["zzz", "0", "29991231-000000-000000-abcdef-stockholm"])
def test_a_renamed_or_copied_record_is_one_game_in_its_own_place_and_is_forgotten_with_the_rest(home, name):
    finish_a_game()
    (first,) = (home / "games").iterdir()
    finish_a_game()
    before = [summary for _, summary in loaded().games]
    first.with_name("copy.JSON").write_text(json.dumps(json.loads(first.read_bytes()), indent=2), encoding="utf-16")
    first.rename(first.with_name(f"{name}.json"))
    history = loaded()
    assert [summary for _, summary in history.games] == before
    history.forget("person:you")
    finish_a_game()
    assert lies_remembered(history) == 1


@pytest.mark.parametrize(
    "game_id", [None, "29991231-000000-000000-abcdef-stockholm", "20251399-000000-000000-abcdef-a"]
)
def test_a_record_with_no_believable_time_takes_its_files(home, game_id):
    raw = finished_record()
    path = home / "games" / "found.json"
    raw["table"]["id"] = game_id
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(raw))
    os.utime(path, (10**9, 10**9))
    assert timestamps.time_of(loaded().games[0].summary.stamp).timestamp() == 10**9


def test_a_file_name_that_format_1_stored_for_a_time_no_longer_stops_the_remembering():
    finish_a_game()
    settings = Settings(forgotten_until={"person:you": "zzz"})
    assert repair_settings(settings) == []
    finish_a_game()
    assert lies_remembered(loaded(settings)) == 1


def test_summaries_are_rebuilt_from_the_records_and_then_read_from_the_cache(home, monkeypatch):
    for _ in range(20):
        finish_a_game()
    games = loaded().games
    (home / "history.json").write_text("{ruined")
    assert (len(games), loaded().games) == (20, games)
    monkeypatch.setattr("game.history.game_index.summarise", None)
    assert loaded().games == games


@pytest.mark.parametrize(("key", "value"), [("game", "Psycho"), ("game", "psycho"), ("winner", 1), ("winner", 9)])
def test_a_wrong_row_is_rebuilt_however_plausible(home, key, value):
    finish_a_game()
    games = loaded().games
    cache = json.loads((home / "history.json").read_bytes())
    (home / "history.json").write_text(json.dumps({**cache, "games": [{**cache["games"][0], key: value}]}))
    assert loaded().games == games
    assert json.loads((home / "history.json").read_bytes()) == cache


def test_the_row_of_a_record_that_was_edited_is_rebuilt(home):
    finish_a_game()
    ((path, _),) = loaded().games
    path.write_bytes(path.read_bytes().replace(b'"You"', b'"Mira"'))
    assert loaded().games[0].summary.names[0] == "Mira"


def test_summaries_from_a_newer_version_are_left_untouched(home):
    finish_a_game()
    (home / "history.json").write_text('{"format": 99}')
    assert (len(loaded().games), (home / "history.json").read_text()) == (1, '{"format": 99}')


def test_two_copies_of_the_game_share_one_history():
    first = loaded()
    second = loaded()
    for copy in (first, second):
        finish_a_game()
        lies_remembered(copy)
    assert lies_remembered(first) == lies_remembered(second) == len(loaded().games) == 2


def test_a_damaged_record_is_set_aside_and_a_newer_one_left_untouched(home, notices):
    finish_a_game()
    (home / "games" / "cut.json").write_text('{"format": 1, "ru')
    (home / "games" / "new.json").write_text('{"format": 2}')
    (home / "games" / "folder.json").mkdir()
    assert len(loaded().games) == 1
    assert sorted(path.name for path in (home / "games").glob("[cn]*")) == ["cut.json.damaged-1", "new.json"]
    cut, newer = sorted(notices())
    assert "cut off" in cut and "newer version" in newer


def test_a_game_of_a_match_and_the_save_of_the_next_give_the_names_and_the_score():
    names = tuple(seat.name for seat in finish_a_game(Scoreboard(NightOptions(match=3), wins={0: 1, 2: 2})).seats)
    history = loaded()
    ((_, summary),) = history.games
    ((_, unfinished),) = history.saves
    assert (summary.names, summary.you, summary.winner, summary.match, summary.wins) == (names, 0, 0, 3, (2, 0, 2))
    assert (unfinished.names, unfinished.match, unfinished.wins) == (names, 3, (2, 0, 2))


def test_a_deleted_game_leaves_the_statistics_and_the_opponents_memory_until_it_is_put_back():
    def traces(history):
        summaries = [summary for _, summary in caught_up(history).games]
        won = track_record(summaries, "person:you", "stockholm").skills.won
        return won.whole, head_to_head(summaries, "person:you", rival)[0], lies_remembered(history)

    finish_a_game()
    rival = finish_a_game().seats[1].id
    history = loaded()
    games = history.games
    history.delete(games[1].summary.fingerprint)
    assert traces(history) == traces(loaded()) == (1, 1, 1)
    history.undelete(games[1].summary.fingerprint)
    assert traces(history) == traces(loaded()) == (2, 2, 2)
    assert (history.games, history.deleted) == (games, set())


@pytest.mark.parametrize(("folder", "play"), [("games", finish_a_game), ("saves", leave_a_game)])
def test_deleting_moves_a_file_and_its_copies_whole_and_undoing_brings_them_back(home, folder, play):
    def files_in(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    play()
    (original,) = (home / folder).iterdir()
    shutil.copy(original, original.with_name("copy.json"))
    files = files_in(home / folder)
    history = loaded()
    fingerprint = record_folders.fingerprint(json.loads(original.read_bytes()))
    history.delete(fingerprint)
    assert (caught_up(history).games, history.saves, record_folders.save_files()) == ([], [], [])
    record_folders.sweep_home()
    assert (files_in(home / folder), files_in(home / "deleted" / folder)) == ({}, files)
    history.undelete(fingerprint)
    assert len(caught_up(history).games + history.saves) == 1
    assert (files_in(home / folder), files_in(home / "deleted" / folder)) == (files, {})


def test_neither_deleting_nor_undoing_writes_over_a_file_of_the_same_name(home):
    finish_a_game()
    history = loaded()
    ((path, summary),) = history.games
    earlier = home / "deleted" / "games" / path.name
    earlier.parent.mkdir(parents=True)
    earlier.write_text("deleted earlier")
    history.delete(summary.fingerprint)
    background.finish()
    path.write_text(json.dumps(finished_record()))
    history.undelete(summary.fingerprint)
    assert (len(caught_up(history).games), earlier.read_text()) == (2, "deleted earlier")


def test_a_game_that_cannot_be_deleted_says_so_and_stays(home, notices):
    finish_a_game()
    (home / "deleted").write_text("a file in the way")
    history = loaded()
    ((path, summary),) = history.games
    history.delete(summary.fingerprint)
    assert (len(caught_up(history).games), history.deleted) == (1, set())
    assert [path.name in notice for notice in notices()] == [True]


def test_a_record_never_names_a_bot_to_load(tmp_path):
    raw = finished_record()
    raw["table"]["seats"][1] |= {"player": "evil.py:Bot", "name": "A\0\ud800" * 99, "id": "../x"}
    (tmp_path / "game.json").write_text(json.dumps(raw))
    seat = read_stored_game(tmp_path / "game.json").resume().seats[1]
    assert (seat.player, seat.name, seat.face) == ("normal", "A" * 20, "stranger")


def test_the_files_of_format_1_open_whole(home, notices):
    shutil.copytree(SAMPLES / "format-1", home)
    stored = open_settings(home / "settings.json")
    table = stored.contents.tables["stockholm"]
    assert (notices(), stored.contents.clocks, stored.contents.keys["call"].label) == ([], "longer", "Q")
    assert (table.setups[0], table.night) == (
        SeatSetup("you", "Zoë", current_look("mali")),
        NightOptions(3, "sips", True),
    )

    save = read_stored_game(saves()[0].path)
    assert ([seat.name for seat in save.seats][:2], save.scoreboard.wins, len(save.record.actions)) == (
        ["Zoë", "Bo"],
        {1: 1},
        12,
    )
    assert save.seats[0].habits.lies == 3

    game = read_stored_game(record_folders.finished_files()[0].path)
    assert game.record.position.winner is not None
    assert any(isinstance(cues.tell, Gesture) for cues in game.cues.values())
    history = loaded(stored.contents)
    assert (notices(), save.warnings, game.warnings) == ([], [], [])
    assert keeps(
        upgraded(read_json(home / "settings.json")), upgraded(read_json(SAMPLES / "format-1" / "settings.json"))
    )
    (row,) = json.loads((SAMPLES / "format-1" / "history.json").read_bytes())["games"]
    rebuilt = as_json(history.games[0].summary)
    assert keeps(rebuilt, {key: row[key] for key in row if key != "id"})


def keeps(new, old):
    """A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old


def assert_every_record_opens_whole(home):
    for path in home.glob("**/2026*.json"):
        stored = read_stored_game(path)
        written = read_json(path)
        assert (stored.warnings, len(stored.record.actions)) == ([], len(written["actions"]))
        assert keeps(as_json(stored.seats), written["table"]["seats"])
        assert keeps(as_json(stored.scoreboard), written["table"]["night"])


def upgraded(settings):
    """Stored settings, with each character's face that a person wore as the look that resembles it, and a scale."""
    if settings.pop("larger_text", False):
        settings["scale"] = 1.25
    seats = [seat for table in settings["tables"].values() for seat in table["places"]] + settings.get("absent", [])
    for seat in seats:
        if seat["player"] == "you" and "character" in seat:
            seat["character"] = current_look(seat["character"])
    return settings


def as_json(contents):
    return json.loads(msgspec.json.encode(contents))


def test_the_files_of_0_2_0_open_whole(home, notices):
    shutil.copytree(sample := SAMPLES / "0.2.0", home)
    settings = open_settings(home / "settings.json").contents
    assert keeps(as_json(settings), upgraded(read_json(sample / "settings.json")))
    assert (settings.voices, settings.music_volume) == ({"person:zoë": "alto"}, 3)

    players = Players(settings)
    written = read_json(sample / "journal.json")
    assert keeps(as_json(players.current) | {"introduced": True}, written["people"]["person:you"])
    assert [origin.stop for origin, _ in counted_saves(loaded(settings), players.current_id)] == ["arlanda"]
    players.save()
    background.finish()
    assert keeps(read_json(home / "journal.json"), written)
    assert read_own_dares().dares == ["Sing the next claim"]
    assert not Heard(home / "heard.json").is_fresh(read_json(sample / "heard.json")["games"][-2][0])

    assert_every_record_opens_whole(home)
    unfinished = [read_stored_game(path) for path in sorted(home.glob("saves/*"))]
    assert [is_marked(save.record.opening.hands) for save in unfinished] == [True, False, False]

    history = loaded(settings)
    assert (len(history.games), len(history.saves), notices()) == (15, 3, [])


def test_the_files_of_0_3_0_open_whole(home, notices):
    shutil.copytree(sample := SAMPLES / "0.3.0", home)
    settings = open_settings(home / "settings.json").contents
    assert keeps(as_json(settings), read_json(sample / "settings.json"))
    assert (settings.language, settings.scale, settings.narrator) == ("sv", 1.25, False)

    players = Players(settings)
    assert keeps(as_json(players.journal), read_json(sample / "journal.json"))
    progress = players.current
    assert progress.rated and progress.puzzles and progress.blunders and progress.days
    assert (progress.lock_in.night.code, len(progress.lock_in.past)) == ("1B-3SNVJ", 1)
    assert keeps(as_json(read_night()), read_json(sample / "game-night.json"))
    assert read_own_dares().dares == ["Prata som en pirat till din nästa tur"]

    assert_every_record_opens_whole(home)
    history = loaded(settings)
    assert (len(history.games), len(history.saves), notices()) == (13, 3, [])


def test_a_record_that_cannot_be_read_just_now_is_not_taken_for_damaged(tmp_path):
    path = tmp_path / "locked.json"
    path.write_text("{}")
    told = record_folders.give_up_on(path, StorageError(BadFile.UNREADABLE(error="permission denied")))
    assert (told.cause, path.exists()) == (FileNotice.GAME_LEFT_ALONE, True)
