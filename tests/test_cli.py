import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.history.stored_game import read_stored_game
from game.table.scripted_tables import record_json
from game.ui.launch import Launcher


def run(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, env=environment | variables, capture_output=True, text=True, timeout=120)


def test_version():
    assert run("--version").stdout.split() == ["kneel-before-tod", __version__]


@pytest.mark.parametrize("command", ["play", "arena", "replay"])
def test_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"kneel-before-tod {command}" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_gets_a_sentence():
    result = run()
    assert (result.returncode, result.stderr.splitlines()[-1][:19]) == (1, "There is no display")


def test_with_no_audio_device_a_table_plays_itself_to_the_end(tmp_path):
    kept = tmp_path / "new folder" / "game.json"
    flags = [
        "--game",
        "stockholm",
        "--seats",
        "easy,hard,normal",
        "--seed",
        3,
        "--speed",
        0,
        "--quit",
        "--record",
        kept,
    ]
    result = run("play", *flags, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(run("replay", "--json", kept).stdout)["phase"] == "over"


def test_going_on_from_a_record_keeps_it_and_loads_no_bot_that_it_names(tmp_path):
    source = tmp_path / "source.json"
    kept = tmp_path / "kept.json"
    record = record_json("psycho", ("AC 2C 3C", "4C 5C 6C"), "0 play AC as A")
    record["actions"][0]["cues"] = {"face": "smug"}
    source.write_text(
        json.dumps({**record, "table": {"seed": 5, "seats": [{"player": "nowhere.py:Bot", "id": "", "name": ""}] * 2}})
    )
    flags = ["--from", source, "--seats", "easy,easy", "--speed", 0, "--quit", "--record", kept]
    assert run("play", *flags, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy").returncode == 0
    after = json.loads(kept.read_bytes())
    assert (after["table"]["seed"], after["actions"][0]) == (5, {**record["actions"][0], "count": 1})


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game stockholm --seats you,easy", "3 to 8 players, not 2"),
        ("--seats you,wizard", '"wizard"'),
        ("--seats you,missing.py:Bot", "no file missing.py"),
        ("--rule skips=false", 'no option "skips"'),
        ("--rule jokers=true --rule jokers=false", "both true and false"),
        ("--from missing.json", "missing.json"),
        ("--record .", "annot write"),
    ],
)
def test_a_table_that_cannot_be_gets_a_sentence(flags, cause, capsys):
    assert main(["play", *flags.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags", ["--size 100x100", "--size big", "--speed nan", "--speed -1", "--rule tod=maybe", "--bot-seconds 0"]
)
def test_a_bad_value_is_named(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *flags.split()])
    assert flags.split()[1] in capsys.readouterr().err


@pytest.fixture
def opened(monkeypatch):
    """The tables that `play` would have opened a window on."""
    tables = []
    monkeypatch.setattr(Launcher, "launch", lambda self, opening: tables.append(opening.runner))
    return tables


def match_record(first_player):
    seats = [
        {"player": first_player, "id": "person:mira", "name": "Mira"},
        {"player": "hard", "id": "shaz", "name": "Shaz"},
    ]
    night = {"customs": {"match": 3}, "wins": {"0": 1, "1": 2}}
    return {**record_json("psycho", ("KS", "7H 9D")), "table": {"seats": seats, "night": night}}


@pytest.mark.parametrize(
    ("first_player", "flags", "players", "first_name"),
    [
        ("you", [], ["you", "hard"], "Mira"),
        ("master", [], ["you", "hard"], "You"),
        ("you", ["--seats", "you,easy"], ["you", "easy"], "You"),
    ],
)
def test_going_on_from_a_record_uses_its_own_seats_if_a_person_is_among_them(
    opened, tmp_path, first_player, flags, players, first_name
):
    (tmp_path / "match.json").write_text(json.dumps(match_record(first_player)))
    assert main(["play", "--from", str(tmp_path / "match.json"), *flags]) == 0
    (table,) = opened
    assert ([seat.player for seat in table.seats], table.seats[0].name) == (players, first_name)
    assert table.scoreboard.wins == {0: 1, 1: 2}


def test_a_record_file_with_anything_in_it_is_first_moved_to_a_free_name(opened, tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("milk")
    for _ in range(2):
        assert main(["play", "--record", str(notes)]) == 0
    assert (tmp_path / "notes.txt.1").read_text() == "milk"
    assert [read_stored_game(path).id for path in (tmp_path / "notes.txt.2", notes)] == [table.id for table in opened]
    assert [line[-12:] for line in capsys.readouterr().err.splitlines()] == ["notes.txt.1.", "notes.txt.2."]


def test_an_empty_record_file_is_simply_used(opened, tmp_path, capsys):
    (tmp_path / "new").touch()
    assert main(["play", "--record", str(tmp_path / "new")]) == 0
    assert (capsys.readouterr().err, [path.name for path in tmp_path.iterdir()]) == ("", ["new"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")
@pytest.mark.parametrize("make", [lambda path: os.mkfifo(path), lambda path: path.symlink_to(os.devnull)])
def test_what_is_not_a_plain_file_is_refused(opened, tmp_path, capsys, make):
    make(tmp_path / "odd")
    assert main(["play", "--record", str(tmp_path / "odd")]) == 1
    assert "not a plain file" in capsys.readouterr().err
    assert not (tmp_path / "odd").is_file()


@pytest.mark.parametrize("command", ["replay", "play --from"])
def test_a_misspelt_option_is_named_and_another_games_is_not(opened, tmp_path, capsys, command):
    (tmp_path / "typo.json").write_text(json.dumps(record_json("stockholm", ["+"] * 3, skip=False, jokers=True)))
    assert main([*command.split(), str(tmp_path / "typo.json")]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert 'The option "skip" is ignored' in line


def test_a_reader_that_leaves_early_gets_no_traceback(tmp_path):
    (tmp_path / "a").write_text(json.dumps(record_json("psycho", ["+"] * 3)))
    command = [sys.executable, "-m", "game", "replay", *[str(tmp_path / "a")] * 100]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(("code", "claim"), [("en", "one ace"), ("ru", "один туз")])
def test_the_narrator_is_appended_to_a_file_in_the_language_asked_for(tmp_path, home, code, claim):
    (tmp_path / "deal.json").write_text(json.dumps(record_json("classic", ("AC", "2C 2D"))))
    (heard := tmp_path / "heard.txt").write_text("before\n")
    flags = ["--seats", "easy,easy", "--speed", 0, "--quit", "--language", code, "--speak-to", heard]
    result = run("play", "--from", tmp_path / "deal.json", *flags, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    lines = heard.read_text(encoding="utf-8").lower().splitlines()
    assert (result.returncode, lines[0]) == (0, "before") and any(claim in line for line in lines)
    stored = json.loads((home / "settings.json").read_bytes()) if (home / "settings.json").exists() else {}
    assert not stored.get("language") and not stored.get("narrator")


def test_a_file_that_cannot_be_spoken_to_is_refused_before_the_window_opens(tmp_path):
    result = run("--speak-to", tmp_path)
    assert result.returncode == 1 and str(tmp_path) in result.stderr and "Traceback" not in result.stderr
