"""Which lie of an evening is replayed."""

import pytest

from game.history.best_lie import read_best_lie
from game.history.evening import tonight
from game.history.told_lies import Witness
from game.storage.settings import Settings
from game.table.notes import Note
from game.table.scoreboard import Scoreboard
from tests.stored import loaded
from tools.gallery_evening import store_short_game, store_win

THREE = ("Ann", "Bo", "Cy")
HANDS = ("2C 3C 4C KC", "AC AD", "5C 6C+")
BO_WINS = "1 play AC AD as A; 0 pass; 2 pass"


def best_lie():
    return read_best_lie(tonight(loaded(), Settings()))


@pytest.mark.parametrize("better_first", [True, False])
@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"cards": "2C 3C"}, {"cards": "AC 3C"}),  # more false cards
        ({"game": "psycho"}, {"game": "stockholm"}),  # more who could have called
    ],
)
def test_the_bolder_lie_is_chosen(better, worse, better_first):
    games = [(THREE, better), (THREE[::-1], worse)]
    for names, options in games if better_first else games[::-1]:
        store_win(names, **options)
    lie = best_lie()
    assert (lie.liar.name, lie.number, lie.won_the_game) == ("Ann", 1 if better_first else 2, True)


def test_a_lie_that_won_beats_a_larger_one_that_came_to_nothing():
    store_short_game("psycho", THREE, HANDS, f"0 play 2C 3C as A; {BO_WINS}")
    lie = best_lie()
    assert (lie.liar.name, lie.cards_left, lie.callers, lie.witness, lie.liar_won) == ("Ann", 2, (1, 2), None, False)
    store_win(THREE[::-1], cards="2C")
    assert best_lie().liar.name == "Cy"


def test_a_witness_held_enough_to_know():
    store_short_game("psycho", THREE, HANDS, f"0 play 2C 3C 4C as A; {BO_WINS}")
    assert best_lie().witness == Witness(1, 2)


def test_a_caught_lie_is_chosen_only_if_none_got_through():
    store_win(THREE, cards="AC")
    assert best_lie() is None
    store_short_game("psycho", THREE, HANDS, f"0 play 2C 3C 4C as Q; 1 call; {BO_WINS}")
    assert best_lie().caught_by == 1
    store_short_game("psycho", THREE, HANDS, f"0 play 2C as A; {BO_WINS}")
    assert (best_lie().got_through, best_lie().number) == (True, 3)


def test_a_persons_lie_comes_before_the_computers():
    away = Scoreboard(notes=(Note("left", 1, 0),))
    store_short_game("psycho", THREE, HANDS, f"0 play 2C 3C 4C as A; {BO_WINS}", away)
    assert best_lie() is None
    store_win(("shaz", *THREE))
    assert best_lie().liar.id == "shaz"
    store_short_game("psycho", THREE, HANDS, f"0 play 2C as A; {BO_WINS}")
    assert best_lie().liar.name == "Ann"


def test_a_record_that_no_longer_opens_is_passed_over():
    store_win(THREE)
    store_win(THREE[::-1], cards="2C")
    evening = tonight(loaded(), Settings())
    evening.records[0].path.write_text("{ruined")
    assert read_best_lie(evening).liar.name == "Cy"


@pytest.mark.parametrize("bolder_lie_by_bo", [False, True])
def test_the_best_lie_is_never_the_honest_souls(bolder_lie_by_bo):
    for _ in range(3):
        store_win(("Ann", "Bo"), cards="AC")
    store_win(("Ann", "Bo"), cards="2C 3C")
    for cards in ("2C", "2C 3C 4C" if bolder_lie_by_bo else "2C"):
        store_win(("Bo", "Ann"), cards=cards)
    prizes = tonight(loaded(), Settings()).awards()
    assert best_lie().liar.name == ("Bo" if bolder_lie_by_bo else "Ann")
    assert (prizes["person:ann"].name in ("honest_soul", "straight_talker")) == bolder_lie_by_bo
