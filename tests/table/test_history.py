import json
import shutil
from pathlib import Path

from game.ai.decision import Habits, Tell
from game.storage import records
from game.storage.settings import Customs, Place, Settings, SettingsFile
from game.table.history import History
from game.table.pace import Pace
from game.table.rigging import record, rigged
from game.table.sitting import Sitting
from game.table.stored_game import read_stored_game

SAMPLES = Path(__file__).parents[1] / "samples"
HANDS = ("2C 9D 9H KS", "3C 4C 8D", "5C 6C 7C 8C")
SCRIPT = """0 play 9D 9H as 2; 1 play 3C as 3; 2 play 5C as 4; 0 call; 1 play 4C as 4; 2 call; 0 play KS as 7;
    1 joker; 2 play 6C as 6; 0 play 2C as 7; 0 tod; 1 pass"""


def finish_a_game():
    return Sitting(rigged(record("stockholm", HANDS, SCRIPT)), Pace())


def loaded(settings=None):
    history = History(settings or Settings())
    history.refresh()
    return history


def test_hindsight_finds_the_story():
    game = finish_a_game().hindsight()
    assert [(deed.play.seat, bool(deed.faults), deed.caller) for deed in game.deeds] == [
        (0, True, None),
        (1, False, None),
        (2, True, 0),
        (1, False, 2),
        (0, True, None),
        (2, False, None),
        (0, True, None),
    ]
    assert (game.boldest_bluff(), game.worst_call(), game.lie_that_won()) == (
        game.deeds[0],
        game.deeds[3],
        game.deeds[6],
    )


def test_a_summary_counts_what_a_person_did_and_the_opponents_know_only_what_they_saw():
    finish_a_game()
    (summary,) = loaded().games()
    you = summary.people["person:you"]
    assert (you.won, you.plays, you.bluffs, you.bluffs_through, you.calls, you.calls_right) == (True, 3, 3, 3, 1, 1)
    assert (you.lies_heard, you.lies_let_pass, summary.level) == (1, 0, "easy")
    assert (you.habits.lies, you.habits.truths) == (1, 0)


def test_the_opponents_remember_until_they_are_made_to_forget():
    history = loaded()
    finish_a_game()
    finish_a_game()
    assert (history.habits("person:you", "stockholm").lies, history.habits("person:you", "psycho")) == (2, Habits())
    history.forget("person:you")
    assert (history.habits("person:you", "stockholm"), len(history.games())) == (Habits(), 2)
    finish_a_game()
    assert history.habits("person:you", "stockholm").lies == 1


def test_summaries_are_rebuilt_from_the_records(home):
    for _ in range(20):
        finish_a_game()
    history = loaded()
    while history.catch_up(3):
        pass
    assert (len(history.games()), loaded().missing) == (20, 0)
    (home / "history.json").write_text("{ruined")
    again = loaded()
    again.catch_up(100)
    assert again.games() == history.games()


def test_summaries_from_a_newer_version_are_left_untouched(home):
    finish_a_game()
    (home / "history.json").write_text('{"format": 2}')
    assert (len(loaded().games()), (home / "history.json").read_text()) == (1, '{"format": 2}')


def test_two_copies_of_the_game_share_one_history():
    first, second = loaded(), loaded()
    for copy in (first, second):
        finish_a_game()
        copy.refresh()
    first.refresh()
    assert len(first.games()) == len(second.games()) == len(loaded().games()) == 2


def test_a_damaged_record_is_set_aside_and_a_newer_one_left_untouched(home):
    finish_a_game()
    (home / "games" / "cut.json").write_text('{"format": 1, "ru')
    (home / "games" / "new.json").write_text('{"format": 2}')
    history = loaded()
    assert len(history.games()) == 1
    assert sorted(path.name for path in (home / "games").glob("[cn]*")) == ["cut.json.damaged-1", "new.json"]
    assert ("cut off" in history.warnings[0], "NEWER_FORMAT" in history.warnings[1]) == (True, True)


def test_a_record_never_names_a_bot_to_load(tmp_path):
    raw = json.loads(json.dumps(finish_a_game().record_json()))
    raw["table"]["seats"][1] |= {"player": "evil.py:Bot", "name": "A\0\ud800" * 99, "id": "../x"}
    (tmp_path / "game.json").write_text(json.dumps(raw))
    seat = read_stored_game(tmp_path / "game.json").resume().seats[1]
    assert (seat.player, seat.name, seat.face) == ("normal", "A" * 20, "stranger")


def test_the_files_of_format_1_open_whole(home):
    shutil.copytree(SAMPLES / "format-1", home)
    stored = SettingsFile(home / "settings.json")
    table = stored.settings.tables["stockholm"]
    assert (stored.warning, stored.settings.clocks, stored.settings.keys["call"].label) == (None, "longer", "Q")
    assert (table.places[0], table.customs) == (Place("you", "Zoë", "mali"), Customs(3, "sips", True))

    save = read_stored_game(records.save_path(records.save_ids()[0]))
    assert ([seat.name for seat in save.seats][:2], save.scoreboard.wins, len(save.record.actions)) == (
        ["Zoë", "Bo"],
        {1: 1},
        12,
    )
    assert save.seats[0].habits.lies == 3

    game = read_stored_game(records.finished_path(*records.finished_ids()))
    assert game.record.position.winner is not None
    assert any(isinstance(cues.tell, Tell) for cues in game.cues.values())
    history = loaded(stored.settings)
    assert (history.games()[0].people["person:zoë"].name, list(history.warnings)) == ("Zoë", [])
