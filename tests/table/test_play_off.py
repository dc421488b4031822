"""Who plays a play-off, and what its result does to the evening."""

import json

import pytest

from game.history.evening import tonight
from game.setup.play_off import can_play_off, deal_play_off, read_tie
from game.storage import record_folders
from game.storage.settings import Settings
from game.table.notes import Note
from game.table.scoreboard import Origin, Scoreboard
from tests.stored import loaded
from tools.gallery_evening import store_short_game, store_win

PLAY_OFF = Scoreboard(origin=Origin(play_off=True))


def evening():
    return tonight(loaded(), Settings())


def champions():
    return sorted(each.name for each in evening().champions)


def store_tie(game="psycho"):
    store_win(("Ann", "Bo", "Cy"), game)
    store_win(("Bo", "Ann", "Cy"), game)


def store_play_off(winner, loser, scoreboard=PLAY_OFF):
    store_short_game("psycho", (winner, loser), ("2C", "3C"), "0 play 2C as 2; 1 pass", scoreboard)


def test_a_play_off_settles_the_tie_and_adds_no_win():
    store_tie()
    store_play_off("Ann", "Bo")
    after = evening()
    score = [(each.name, after.place_of(each), each.wins, each.games) for each in after.standings]
    assert score == [("Ann", 1, 1, 2), ("Bo", 2, 1, 2), ("Cy", 3, 0, 2)]
    assert (after.games, after.needs_a_play_off) == (2, False)


@pytest.mark.parametrize(("winners", "expected"), [("Cy", "Ann"), ("Cy Cy", "Ann Bo Cy"), ("Bo Ann", "Ann Bo")])
def test_a_play_off_stands_until_the_tie_changes(winners, expected):
    store_tie()
    store_tie()
    store_play_off("Ann", "Bo")
    for winner in winners.split():
        store_win((winner, "Di"))
    assert champions() == expected.split()


def test_a_play_off_settles_nothing_without_a_tie_or_an_earned_win():
    store_play_off("Ann", "Bo")
    assert not evening().standings
    store_tie()
    store_play_off("Cy", "Bo")
    store_play_off("Ann", "Bo", Scoreboard(origin=PLAY_OFF.origin, notes=(Note("left", 1, 0),)))
    assert champions() == ["Ann", "Bo"] and evening().needs_a_play_off


@pytest.mark.parametrize(("tied", "game"), [(2, "psycho"), (3, "stockholm")])
def test_it_is_a_short_deal_of_the_last_game_if_that_seats_them(tied, game):
    store_tie("stockholm")
    if tied == 3:
        store_win(("Cy", "Ann", "Bo"), "stockholm")
    tie = read_tie(evening())
    runner = deal_play_off(tie, tie.seats, loaded(), 0)
    assert (runner.rules.name, [len(hand) for hand in runner.dealt_hands]) == (game, [7] * tied)
    assert runner.scoreboard == PLAY_OFF and sorted(seat.name for seat in runner.seats) == champions()


def test_a_tied_opponent_plays_a_person_but_opponents_alone_share():
    store_win(("shaz", "Ann", "Bo"))
    store_win(("nils", "Ann", "Bo"))
    assert champions() == ["Nils", "Shaz"] and not evening().needs_a_play_off
    store_win(("Ann", "Bo"))
    tie = read_tie(evening())
    assert not tie.gone and can_play_off(tie.seats) and not can_play_off(tie.seats[1:])
    store_play_off("shaz", "Ann")
    assert champions() == ["Shaz"]


def test_a_play_off_keeps_house_twists_and_drops_trophies():
    store_tie()
    for path in record_folders.finished_path("any").parent.glob("*.json"):
        stored = json.loads(path.read_text())
        path.write_text(json.dumps(stored | {"format": 2, "rules": {"game": "psycho", "twists": ["bonfire", "mug@2"]}}))
    tie = read_tie(evening())
    assert list(map(str, deal_play_off(tie, tie.seats, loaded(), 0).rules.twists)) == ["bonfire"]
