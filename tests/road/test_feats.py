"""Every star is earned by a script, at its last move and no sooner."""

import pytest

from game.ai.characters import CAST
from game.ai.decision import Gesture
from game.ai.manner import tell_of
from game.road import notebook
from game.road.feats import FEATS, VERDICT
from game.road.stops import WIN, road, stars_at, stop_named
from game.table.notes import Note
from tests.road.scripted_games import Watched

ACES = ("2C 2D 2H 2S 3C 3D 3H 3S KC", "4C 4D 4H 4S 5C 5D 5H KD", "6C 6D 6H 6S KH", "7C 7D KS")
SCRIPTS = {
    "padded": "0 play 2C 3C as 2; 1 play 2H as 2",
    "catches": "1 play 3D as K; 0 call; 0 play 2C as 2; 1 play 6C as 2; 0 call",
    "blind": "0 play 2C as 2 among 2C 3C; 1 play 2H as 2",
    "misdirection": "0 show 2C 2D; 0 play 3C 4C as 2; 1 play 2H as 2",
    "miscount": "0 play 2C 2D 3C as 2 2 hidden; 1 play 3D as 3",
    "joker": "0 play 2C as 2; 1 call; 2 play 4D as 4; 0 play KC as 5; 1 play 6C as 6; 2 play 7C as 7; 0 joker",
    "skip": "0 play 2C as 2; 1 play 3D as 3; 2 play 4D as 4; 3 play 5D as 5; 0 play KC as K; 1 play QC as A",
    "sharp_eyes": "0 play 2C as 2; 1 play 3D as 3; 2 play 4D as 4; 3 play 9C as 9; 0 call",
    "robbery": "0 play KC as 2; 1 call; 2 play 7C as 2; 3 call; 4 play TC as 2; 0 call; 0 steal 1",
    "stirring": "0 play 2C as 2; 1 play 3D as 3; 0 say doubt; 2 call",
    "caught_tod": ("0 play 2C as 2; 1 play 3C as 3; 1 lapse; 0 catch", ("2C 2D", "3C", "4C")),
    "said_tod": ("0 play 2C as 2; 0 tod", ("2C", "3C", "4C")),
    "fifteenth_ace": (
        "0 play 2C 2D 2H 2S as A; 1 play 4C 4D 4H 4S as A; 2 play 6C 6D 6H 6S as A; 3 play 7C as A; 0 play 3C 3D as A",
        ACES,
    ),
    "sweep": "0 play KC as 2; 1 pass; 2 pass; 3 pass; 0 pass",
    "out_of_turn": "2 play 7C as 2; 0 call",
    "bait": "0 play 2C as 2 !smirk; 3 call",
    "whopper": "0 play 2C 3C 4C as 9; 1 pass; 2 play 7C as 9",
    "feeding": "0 play 2C 2D 3C 4C as 9; 1 play 2H 3D 3H as 9; 2 pass; 3 play 5D 5H 9C as 9; 0 call",
    "top_marks": "0 play 2C as 2; 1 play 3D as 3; 2 play 4D as 4; 3 play 9C as 5; 0 call;"
    "1 play 3H as 3; 2 play 4H as 4; 3 play 9C as 5; 0 call",
    "unscathed": ("0 play 2C as 2; 0 tod; 1 call", ("2C", "3C", "4C", "5C")),
    "treason": "0 play 3C as 2; 1 pass; 2 play 4D as 2; 0 play 4C as 2; 1 pass; 2 play 4H as 2; 0 play 5C as 2; 1 pass;"
    "2 play 7C as 2",
    "regicide": "1 play 6C as 2; 0 call; 0 play 2C as 2; 1 play 6C as 2; 0 call;0 play 2D as 2; 1 play 6C as 2; 0 call",
}
NEAR_MISSES = {
    "padded": "0 play 3C 4C as 2; 1 play 2H as 2",
    "blind": "0 play 2C as 2; 1 play 2H as 2",
    "misdirection": "0 show 2C 2D; 0 play 2C 2D as 2; 1 play 2H as 2",
    "miscount": "0 play 2C 2D 3C as 2 2 hidden; 1 call",
    "sweep": "0 play 2C as 2; 1 pass; 2 pass; 3 pass; 0 pass",
    "out_of_turn": "7 play TS as 2; 0 call",
    "bait": "0 play 2C as 2; 3 call",
    "stirring": "0 play 2C as 2; 1 play 3D as 3; 0 say vouch; 2 call",
    "feeding": "0 play 2C 2D 3C 4C as 9; 1 play 2H 3D 3H 6C 6D QC as 9; 0 call",
}
STOP_OF = {feat: stop for stop in road() for feat in stop.feats}
SILOM = STOP_OF[VERDICT]


def test_every_feat_is_at_one_stop_and_has_a_test():
    assert sorted(feat for stop in road() for feat in stop.feats) == sorted(FEATS)
    assert {*SCRIPTS, VERDICT, "on_a_tell"} == set(FEATS)


@pytest.mark.parametrize("feat", SCRIPTS)
def test_a_feat_is_earned_by_its_last_move(feat):
    script, hands = SCRIPTS[feat] if isinstance(SCRIPTS[feat], tuple) else (SCRIPTS[feat], ())
    before, _, last = script.rpartition(";")
    table = Watched(STOP_OF[feat], hands).play(before)
    assert feat not in stars_at(table.progress, STOP_OF[feat])
    assert feat in stars_at(table.play(last).progress, STOP_OF[feat])


@pytest.mark.parametrize("feat", NEAR_MISSES)
def test_a_near_miss_earns_nothing(feat):
    assert feat not in stars_at(Watched(STOP_OF[feat]).play(NEAR_MISSES[feat]).progress, STOP_OF[feat])


def test_a_call_is_on_a_tell_only_if_the_marked_gesture_came_with_the_lie():
    table = Watched(SILOM).play("1 play 3D as K !beard; 0 call")
    notebook.mark_the_tell(table.progress, "dez", Gesture.BEARD, table.game.tells)
    table.play("0 play 2C as 2; 1 play 3D as 2 !cap; 0 call")
    assert stars_at(table.progress, SILOM) == []
    assert stars_at(table.play("0 play 2D as 2; 1 play 3D as 2 !beard; 0 call").progress, SILOM) == ["on_a_tell"]


def test_the_verdict_comes_with_the_last_of_the_evidence():
    table = Watched(SILOM)
    notebook.mark_the_tell(table.progress, "dez", Gesture.CAP, table.game.tells)
    reading = table.tracker.alone.reading("dez")
    lead = ""
    for card in table.game.position.hands[0][: notebook.EVIDENCE_NEEDED]:
        assert notebook.known_tell(reading, "dez", table.game.tells) is None
        table.play(f"{lead}1 play 3D as K !beard; 0 call")
        lead = f"0 play {card} as K;"
    assert stars_at(table.progress, SILOM) == [VERDICT]
    assert notebook.known_tell(reading, "dez", table.game.tells) is tell_of(CAST["dez"], table.game.tells)


def test_a_win_is_a_star_and_one_game_of_a_match_is_not():
    script = "0 play 2C as 2; 1 call"
    hands = ("2C", "3C", "4C")
    last = road()[-1]
    assert stars_at(Watched(road()[0], hands).play(script).progress, road()[0]) == [WIN]
    assert stars_at(Watched(last, hands).play(script).progress, last) == []


def test_no_star_comes_from_an_xrayed_game_or_one_that_does_not_count():
    stop = stop_named("khao_san")
    xrayed = Watched(stop)
    xrayed.game.add_note(Note("xrayed"))
    for table in (xrayed, Watched(stop, counts=False)):
        assert stars_at(table.play(SCRIPTS["padded"]).progress, stop) == []
