import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.table.rigging import record_json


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
    source, kept = tmp_path / "source.json", tmp_path / "kept.json"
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


@pytest.mark.parametrize("flags", ["--size 100x100", "--size big", "--speed nan", "--speed -1", "--rule tod=maybe"])
def test_a_bad_value_is_named(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *flags.split()])
    assert flags.split()[1] in capsys.readouterr().err
