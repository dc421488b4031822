"""The arena command: its seating, its figures and its records."""

import io
import json
import sys
from collections import Counter

import pytest

from game.arena.running import in_batches
from game.arena.series import Series, seating
from game.arena.series_statistics import SeriesStatistics, interval
from game.cli import main
from game.engine.psycho import Psycho
from game.engine.reading import read_record
from game.table import runner

SMALL = ["arena", "--game", "stockholm", "--seats", "easy,master,shaz", "--seed", "3"]


def output(capsys, *options):
    assert main([*SMALL, *options]) == 0
    return capsys.readouterr().out


def test_the_seats_shift_by_one_and_the_deal_moves_on_each_circle():
    tables = [seating(4, number, seed=1) for number in range(40)]
    assert [order for order, _ in tables[:3]] == [[0, 1, 2, 3], [3, 0, 1, 2], [2, 3, 0, 1]]
    assert [dealer for _, dealer in tables[:20:4]] == [0, 1, 2, 3, 0]
    assert set(Counter((seat, player) for order, _ in tables for seat, player in enumerate(order)).values()) == {10}
    assert {order[(order.index(0) + 1) % 4] for order, _ in tables} == {1, 2, 3}


def test_the_records_replay_to_the_wins_and_actions_that_are_reported(capsys, tmp_path):
    figures = json.loads(output(capsys, "--games", "9", "--json", "--records", str(tmp_path), "--rule", "tod=false"))
    records = [json.loads(path.read_text()) for path in tmp_path.glob("*.json")]
    winners = Counter(record["table"]["seats"][read_record(record).position.winner]["player"] for record in records)
    assert figures["games"] == len(records) == 9 and figures["unfinished"] == 0
    assert figures["wins"] == [winners["easy"], winners["master"], winners["shaz"]]
    actions = Counter(action["do"] for record in records for action in record["actions"])
    assert figures["mean_actions"] == actions.total() / 9
    assert figures["plays_called"] == actions["call"] / actions["play"]
    assert sum(style["says"] for style in figures["styles"]) == actions["say"]
    assert all(record["rules"]["tod"] is False for record in records)


def test_the_figures_depend_on_the_seed_and_not_on_the_workers(capsys):
    alone, shared = (output(capsys, "--games", "24", "--json", "--workers", workers) for workers in "12")
    assert alone == shared
    assert output(capsys, "--games", "2", "--json") != output(capsys, "--games", "2", "--json", "--seed", "4")


def test_the_table_gives_each_share_with_its_interval(capsys):
    wins = json.loads(output(capsys, "--games", "4", "--json"))["wins"][1]
    low, high = interval(wins, 4)
    row = output(capsys, "--games", "4").splitlines()[2]
    assert row.split() == ["master", str(wins), f"{wins / 4:.1%}", f"{low:.1%}", "to", f"{high:.1%}"]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(runner, "MOST_ACTIONS_WITHOUT_A_PERSON", 3)
    figures = SeriesStatistics(4)
    figures.add(Series(Psycho(), ["easy"] * 4, 0).play(0))
    told = figures.json()
    assert (told["unfinished"], told["wins"], told["mean_actions"]) == (1, [0] * 4, 3)
    assert told["games_with_seat_left_out"] == 1


@pytest.mark.parametrize("terminal", [True, False])
def test_the_progress_bar_is_drawn_only_on_a_terminal(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    assert list(in_batches(len, 45, workers=1)) == [20, 20, 5]
    assert ("/45" in screen.getvalue()) == terminal


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--seats", "easy,hard"], "3 to 8"), (["--seats", "easy,you,hard"], '"you"'), (["--rule", "x=true"], "option")],
)
def test_a_table_that_cannot_be_is_refused_in_a_sentence(capsys, options, cause):
    assert main([*SMALL, *options]) == 1
    assert cause in capsys.readouterr().err


def test_the_records_of_an_earlier_run_are_kept(capsys, tmp_path):
    output(capsys, "--games", "2", "--records", str(tmp_path))
    earlier = {f"{path.name}.1": path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*SMALL, "--games", "2", "--records", str(tmp_path), "--rule", "tod=false"]) == 0
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.1")} == earlier
    assert len(capsys.readouterr().err.splitlines()) == len(list(tmp_path.glob("*.json"))) == 2


def test_a_short_deal_gives_everybody_so_many_cards_and_its_records_replay(capsys, tmp_path):
    assert (
        json.loads(output(capsys, "--games", "3", "--cards", "5", "--json", "--records", str(tmp_path)))["games"] == 3
    )
    records = [json.loads(path.read_text()) for path in tmp_path.glob("*.json")]
    assert [list(map(len, record["hands"])) for record in records] == [[5, 5, 5]] * 3
    assert all(read_record(record).position.winner is not None for record in records)


@pytest.mark.parametrize(("cards", "limit"), [("4", "5"), ("-1", "5"), ("18", "17")])
def test_a_short_deal_that_cannot_be_dealt_is_refused_with_the_limit(capsys, cards, limit):
    assert main([*SMALL, "--cards", cards]) == 1
    assert limit in capsys.readouterr().err


def test_the_tells_are_drawn_once_for_a_whole_run():
    def tells(seed):
        return {Series(Psycho(), ["easy"] * 3, seed, cards=5).play(number).runner.tells for number in range(3)}

    assert len(tells(1)) == 1 and tells(1) != tells(2)
