import json

import pytest
from msgspec.structs import replace

from game.cli import main
from game.coach.moments import WELL_DONE, Verdict, turning_points
from game.coach.review import Review
from game.engine import games
from game.engine.actions import Play
from game.engine.reading import read_action, read_record
from game.english import sentence
from game.storage.settings import SeatSetup
from game.table.scripted_tables import record, record_json
from game.table.seats import PERSON
from tools.gallery_screens import played

NAMES = ["You", "Mali", "Dez"]


def notes(game, hands, script):
    moments = turning_points(Review(record(game, hands, script), 0).finish(), NAMES)
    return {each.verdict.cause: " ".join(map(sentence, each.sentences)) for each in moments}


def reviewed(capsys, tmp_path, raw, *options):
    (tmp_path / "game.json").write_text(json.dumps(raw))
    status = main(["review", str(tmp_path / "game.json"), *options])
    return status, *capsys.readouterr()


def test_it_says_what_could_have_been_known():
    hands = ("JC JD JH 2C 3C 4C", "5C 5D 6C 7C 7D 7H", "8C 8D 9C 9D TC TD")
    told = notes("psycho", hands, "2 play 8C 8D as J; 0 pass; 1 pass; 2 pass")
    assert "You held three jacks, so Dez could not have two." in told[Verdict.MISSED_CALL]


def test_the_same_call_is_judged_alike_whatever_the_cards_were():
    hands = ("JC JD 2C 3C 4C+", "5C 5D 6C+", "8C 8D JH JS+")
    right, wrong = (
        Review(record("psycho", hands, f"2 play {cards} as J; 0 call"), 0).finish() for cards in ("8C 8D", "JH JS")
    )
    assert right.lie_odds == wrong.lie_odds
    assert [(each.best, each.made) for each in right.decision_points] == [
        (each.best, each.made) for each in wrong.decision_points
    ]


def test_a_wrong_call_at_good_odds_is_unlucky_and_one_at_poor_odds_is_bad():
    hands = ("JC JD 2C 3C 4C+", "5C 5D 6C 6D 6H 6S+", "8C 8D JH JS+")
    assert list(notes("psycho", hands, "1 play 5C 5D as J; 2 play JH JS as J; 0 call")) == [Verdict.UNLUCKY_CALL]
    script = "0 play 2C 3C 7C as 2; 1 play 5C 5D 6C as 3; 2 play 4D as 4; 0 call"
    assert Verdict.BAD_CALL in notes("stockholm", ("2C 3C 7C 5H 9H", "5C 5D 6C+", "4D+"), script)


@pytest.mark.parametrize("game", ["psycho", "stockholm", "classic"])
def test_gestures_change_nothing_and_every_best_is_legal(capsys, tmp_path, game):
    raw = played(game, [SeatSetup(PERSON), SeatSetup("easy"), SeatSetup("normal")], 4).record_json()
    bare = {**raw, "actions": [{key: each[key] for key in each if key != "cues"} for each in raw["actions"]]}
    assert bare != raw
    answer = reviewed(capsys, tmp_path, raw, "--seat", "0", "--json")
    assert answer == reviewed(capsys, tmp_path, bare, "--seat", "0", "--json")
    report = json.loads(answer[1])
    plays = [index for index, each in enumerate(raw["actions"]) if each["do"] == "play" and each["seat"]]
    assert [row["action"] for row in report["plays"]] == plays
    assert all(0 <= row["lie_odds"] <= 1 for row in report["plays"]) and len(report["moments"]) == 3
    for row in report["decisions"]:
        before = read_record({**raw, "actions": raw["actions"][: row["action"]]}).position
        assert row["cost"] >= 0
        if row["best"] is None:
            assert raw["actions"][row["action"]]["do"] == "call" and before.turn != 0
            continue
        best = read_action(row["best"])
        needs_a_draw = isinstance(best, Play) and 0 < len(best.cards) - best.claim.size < 3
        games.apply(before, replace(best, shown=False) if needs_a_draw else best)


def test_notes_on_a_game_so_far_are_those_that_the_whole_game_has():
    whole = played("stockholm", [SeatSetup(PERSON), SeatSetup("easy"), SeatSetup("easy")], 2)
    raw = whole.record_json()
    part = Review(read_record({**raw, "actions": raw["actions"][:15]}), 0).finish()
    full = Review(whole.record, 0).finish()
    assert part.decision_points and part.lie_odds.items() <= full.lie_odds.items()
    assert [each.cost for each in part.decision_points] == [
        each.cost for each in full.decision_points[: len(part.decision_points)]
    ]


def test_a_winner_hears_something_good():
    game = played("psycho", [SeatSetup(PERSON), SeatSetup("easy"), SeatSetup("easy")], 1)
    moments = turning_points(Review(game.record, game.position.winner).finish(), NAMES)
    assert any(each.verdict.cause in WELL_DONE for each in moments)


@pytest.mark.parametrize(
    ("raw", "seat", "told"),
    [
        (record_json("psycho", ("2C", "3C")), "2", "There is no seat 2"),
        (record_json("psycho", ("2C", "3C")), "-1", "There is no seat -1"),
        ([], "0", "must be an object"),
        (record_json("psycho", ("2C", "3C"), "0 play 3C as 3"), "0", "does not hold"),
    ],
)
def test_a_bad_file_or_seat_gets_a_sentence(capsys, tmp_path, raw, seat, told):
    status, out, err = reviewed(capsys, tmp_path, raw, "--seat", seat)
    assert (status, out, err.count("\n")) == (1, "", 1) and told in err


def test_a_game_with_no_moves_has_nothing_to_say(capsys, tmp_path):
    assert "nothing to decide" in reviewed(capsys, tmp_path, record_json("psycho", ("2C", "3C")), "--seat", "1")[1]
