import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli import main
from game.coach.decision_notes import note_on
from game.coach.grades import Grade
from game.coach.habit_lesson import HabitLesson, HabitTally, lesson_from, lesson_of, tally_of
from game.coach.moments import WELL_DONE, Verdict, turning_points
from game.coach.review import Review
from game.engine import games
from game.engine.actions import Play
from game.engine.reading import read_action, read_record
from game.english import sentence, sentences
from game.storage.settings import SeatSetup
from game.table.scripted_tables import record, record_json
from game.table.seats import PERSON
from tools.gallery_screens import played

NAMES = ["You", "Mali", "Dez"]


def notes(game, hands, script):
    review = Review(record(game, hands, script), 0).finish()
    return {verdict: sentences(note_on(review, index, NAMES).sentences) for index, verdict in turning_points(review)}


def reviewed(capsys, tmp_path, raw, *options):
    (tmp_path / "game.json").write_text(json.dumps(raw))
    status = main(["review", str(tmp_path / "game.json"), *options])
    return status, *capsys.readouterr()


def test_it_says_what_could_have_been_known():
    hands = ("JC JD JH 2C 3C 4C", "5C 5D 6C 7C 7D 7H", "8C 8D 9C 9D TC TD")
    told = notes("psycho", hands, "2 play 8C 8D as J; 0 pass; 1 pass; 2 pass")
    assert "You held three jacks, which left at most one for Dez." in told[Verdict.MISSED_CALL]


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
        assert row["cost"] >= 0 and row["grade"].upper() in Grade.__members__ and row["text"].endswith((".", "”"))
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
    moments = turning_points(Review(game.record, game.position.winner).finish())
    assert any(each.verdict in WELL_DONE for each in moments)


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


@pytest.mark.parametrize(("shown", "odds"), [("5C 5S TD 3D", 0.8), ("5C 5S TD", 0.65), ("5C TD", 0.97)])
def test_a_blind_play_after_a_show_is_taken_for_a_draw_from_those_cards(shown, odds):
    hands = ("2C 7D 9S JH", "5C 5S TD 3D 4H 8C", "2D 4C 6H 7S")
    script = f"1 show {shown}; 1 play 5C TD as 5 among {shown}; 0 call"
    review = Review(record("psycho", hands, script), 0).finish()
    assert review.lie_odds[1] == pytest.approx(odds, abs=0.03)
    assert "drew two of those blind" in sentences(note_on(review, 0, NAMES).sentences)


def test_ones_own_blind_play_is_judged_before_the_draw():
    hands = ("5C 5S TD 3D 4H 8C", "2C 7D 9S JH", "2D 4C 6H 7S")
    scripts = (f"0 play {cards} as 5 among 5C 5S TD" for cards in ("5C 5S", "5C TD"))
    lucky, unlucky = (Review(record("psycho", hands, script), 0).finish().decision_points[0] for script in scripts)
    assert lucky.made.win == unlucky.made.win


def test_lying_with_the_card_that_would_have_won_is_marked_down():
    hands = ("4C JH", "2D 9C TD 6S 6H", "3H 8S QC 7D 7C")
    right, wrong = (Review(record("classic", hands, f"0 play {card} as A"), 0).finish() for card in ("JH", "4C"))
    assert right.decision_points[0].grade is Grade.BEST and not wrong.decision_points[0].grade.is_sound
    assert "gives up fours" in sentences(note_on(wrong, 0, NAMES).sentences)


def test_the_first_stop_that_slid_is_explained(capsys):
    assert main(["review", "--seat", "0", "--json", str(Path(__file__).with_name("first-stop.json"))]) == 0
    report = json.loads(capsys.readouterr().out)
    assert "you held none of the rank" in report["slide"]["text"] and "3 were wrong" in report["lesson"]
    assert not [row for row in report["decisions"] if "You lied" in row["text"] and "It was true" in row["text"]]


@pytest.mark.parametrize(
    ("tally", "lesson", "figures"),
    [
        (HabitTally(60, 25, 5, 120, 2, 1), HabitLesson.CALL_MORE, "2 of the 120"),
        (HabitTally(60, 25, 5, 120, 30, 6), HabitLesson.CALL_WITH_PROOF, "30 calls, 24 were wrong"),
        (HabitTally(60, 25, 5, 120, 20, 16, 50), HabitLesson.CALL_SMALLER_PILES, "4 wrong calls, at a cost of 50"),
        (HabitTally(60, 2, 0, 120, 20, 12), HabitLesson.LIE_MORE, "2 of your 60"),
        (HabitTally(60, 25, 19, 120, 20, 12), HabitLesson.LIE_WITH_CARE, "25 lies, 19 were caught"),
        (HabitTally(60, 25, 5, 120, 20, 12), HabitLesson.KEEP_IT_UP, "20 of 25"),
    ],
)
def test_the_lesson_is_of_the_habit_that_is_furthest_off(tally, lesson, figures):
    assert lesson_from(tally).cause is lesson and figures in sentence(lesson_from(tally))


def test_one_games_lesson_does_not_blame_lies_that_were_graded_sound():
    hands = ("9C 9D 9H", "2C 3C 4C 5C 6C+", "2D 3D 4D 5D 6D+")
    script = "0 play 9C as A; 1 call; 1 play 2C as 2; 2 play 3D as 3; 0 play 9C as 4; 1 call"
    review = Review(record("classic", hands, script), 0).finish()
    assert all(point.grade.is_sound for point in review.decision_points)
    assert lesson_from(tally_of(review)).cause is HabitLesson.LIE_WITH_CARE
    assert lesson_of(review).cause is HabitLesson.KEEP_IT_UP


def test_the_free_call_on_true_last_cards_is_no_bad_habit():
    review = Review(record("classic", ("9C 9D", "2C", "2D 3D"), "0 play 9C as A; 1 play 2C as 2; 0 call"), 0).finish()
    assert review.winner == 1 and tally_of(review).calls == 0
