"""The first hour, tells, the coach, the rating and the puzzles, as a player meets them."""

import json

import pytest

from game.ai.decision import Cues, Gesture
from game.cli import main
from game.engine.reading import read_action
from game.english import sentence
from game.road.stops import road, stars_at
from game.skill.puzzles import written_puzzles
from game.storage import background
from game.storage.journal import RatedGame
from game.storage.settings import SeatSetup, TableSetup
from game.table import scripted_tables
from game.table.prompt import Ask
from game.table.scoreboard import Scoreboard
from game.ui.input.keymap import Command
from game.ui.modes.first_try_mode import FirstTryMode
from game.ui.modes.lesson_mode import LessonMode
from game.ui.scenes.lesson_offer import LessonOffer
from game.ui.scenes.road.twist_card import TwistCard
from game.ui.scenes.skill.puzzle_table import PuzzleAnswer
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.table_scene import TableScene
from tools.gallery_road import sit_at_the_stop, travel
from tools.gallery_screens import played, store
from tools.gallery_skill import follow_the_tips
from tools.players import KeyboardPlayer


def finish(robot):
    robot.step_length = 0.4
    robot.app.settings.speed = 4
    KeyboardPlayer(robot).finish_the_game()


def on_screen(robot):
    return " ".join(robot.texts())


def test_a_newcomer_who_follows_the_tips_lies_counts_reads_a_tell_and_wins(start):
    robot = start()
    sit_at_the_stop(robot, road()[0].id)
    tips = []
    for tip in follow_the_tips(robot):
        tips.append(tip)
        if "So lie!" in tip:
            robot.until_asked(Ask.TURN)
            robot.press(Command.PASS)
            assert "Not this time" in sentence(robot.scene.tree.refusal)
    for words in ("Nobody will race you", "You told the truth", "So lie!", "Count!", "may be a tell", "go out"):
        assert any(words in tip for tip in tips), words
    assert stars_at(robot.app.players.current, road()[0]) == ["win", "catches"]
    robot.app.go_home()
    sit_at_the_stop(robot, road()[0].id)
    assert not isinstance(robot.table.mode, FirstTryMode)


def test_a_games_lesson_is_offered_once(start):
    robot = start(newcomer=True)
    robot.choose("stockholm")
    assert isinstance(robot.scene, LessonOffer)
    robot.choose("back", "stockholm", "lesson")
    assert isinstance(robot.table.mode, LessonMode)
    robot.press(Command.PAUSE)
    robot.choose("skip_lesson")
    assert len(robot.table.live_game.seats) == 4 and robot.board.view.rules.name == "stockholm"
    robot = start(newcomer=True)
    robot.choose("stockholm")
    assert isinstance(robot.scene, TableScene)
    robot.app.go_home()
    robot.choose("setup", "game.classic", "deal", "deal")
    assert robot.board.view.rules.name == "classic" and robot.app.settings.lessons_offered["classic"]


def test_no_lesson_is_offered_of_a_game_that_has_been_played(start):
    store(played("psycho", [SeatSetup("you"), SeatSetup("easy")], 1))
    robot = start(newcomer=True)
    robot.choose("psycho")
    assert isinstance(robot.scene, TableScene)


def test_a_later_stop_shows_its_twist_before_its_first_deal_only(start):
    robot = start()
    travel(robot, 1)
    robot.choose("road", "sit", "back", "deal")
    robot.wait(10)
    assert isinstance(robot.scene, TwistCard) and not robot.board.view.moves
    robot.press(Command.PLAY, Command.PAUSE)
    robot.choose("road", "afresh", "back", "deal")
    assert isinstance(robot.scene, TableScene)


def test_a_gesture_holds_the_light_and_stays_on_the_claim_and_in_the_log(start):
    setups = [SeatSetup("you"), SeatSetup("easy", character="dez"), SeatSetup("easy", character="nils")]
    game = scripted_tables.scripted_table(scripted_tables.record("psycho", ("2C 3C", "4C 5C", "6C 7C")), setups=setups)
    robot = start(game, one_frame_in=1)
    robot.settle()
    plain = len(robot.compose().strokes)
    robot.table.live_game._act(read_action(*scripted_tables.actions("1 play 4C as 4")), Cues(tell=Gesture.CAP))
    robot.settle()
    assert (robot.board.active, robot.board.lit) == (2, 1)
    robot.wait(3)
    assert robot.board.lit == 2 and robot.board.log.lines[-1] == "Big Dez pulled his cap down."
    with_picture = len(robot.compose().strokes)
    game.gestures.clear()
    assert with_picture == len(robot.compose().strokes) + 1 > plain


@pytest.mark.parametrize("hint", [False, True])
def test_a_game_from_the_menu_is_rated_unless_a_hint_was_taken(start, hint):
    robot = start()
    robot.app.settings.tables["stockholm"] = TableSetup((SeatSetup("you"), *[SeatSetup("master")] * 2))
    robot.choose("stockholm")
    robot.settle()
    if hint:
        robot.until(lambda: robot.table.live_game.caught_up and not robot.table.director.busy)
        robot.press(Command.HINT)
    finish(robot)
    assert isinstance(robot.scene, GameOver) and len(robot.app.players.current.rated) == (not hint)
    assert ("you took a hint" if hint else "Stockholm Syndrome rating: ") in on_screen(robot)


def test_the_cast_greets_a_person_by_their_title(start):
    robot = start()
    robot.app.players.current.rated |= {str(n): RatedGame(n, "psycho", "easy easy", False) for n in range(10)}
    robot.app.players.save()
    robot.choose("psycho")
    robot.until(lambda: "tourist" in on_screen(robot).lower(), within=10)


def test_a_puzzle_is_answered_explained_and_remembered(start):
    robot = start()
    first, second, third = (each.read() for each in written_puzzles()[:3])
    robot.choose("puzzles", "next", f"choice.{first.order.index(0)}")
    assert isinstance(robot.scene, PuzzleAnswer) and "is best" in on_screen(robot)
    robot.choose("onward", f"choice.{second.order.index(1)}")
    assert "is worse" in on_screen(robot)
    robot.choose("onward")
    robot.wait(11)
    assert robot.board.view.moves == third.record.position.moves
    robot.choose(f"choice.{third.order.index(0)}")
    progress = start().app.players.current
    assert list(progress.puzzles.values()) == ["starred", "missed", "solved"] and not (progress.met or progress.rated)


def test_leaving_a_puzzle_does_not_restart_its_clock(start):
    robot = start()
    robot.choose("puzzles", "next")
    robot.wait(15)
    robot.press(Command.PAUSE)
    robot.choose("puzzles", "puzzle.0", f"choice.{written_puzzles()[0].read().order.index(0)}")
    assert list(robot.app.players.current.puzzles.values()) == ["solved"]


def test_a_blunder_becomes_a_puzzle_until_its_game_is_deleted(start):
    hands = ("2C 2D", "3C 3D", "4C 4D")
    script = "0 play 2C as 2; 1 pass; 2 pass; 0 pass; 0 play 2D as 2; 1 call"
    game = scripted_tables.scripted_table(
        scripted_tables.record("psycho", hands), script, scoreboard=Scoreboard(fresh=True)
    )
    robot = start(game)
    robot.play("2C")
    finish(robot)
    robot.app.go_home()
    robot.choose("puzzles", "next")
    assert "A mistake of your own" in on_screen(robot) and len(robot.board.view.hand) == 2
    robot.choose("choice.0")
    assert "Playing two twos honestly is best" in on_screen(robot)
    robot.app.go_home()
    robot.choose("history")
    robot.wait(0.5)
    robot.choose("delete.0", "back", "puzzles")
    assert not robot.scene.tree.find("own.0")


def test_the_window_reviews_with_the_notebook_of_the_deal_and_the_command_without(start, home, capsys, tmp_path):
    for _ in range(2):
        robot = start()
        robot.choose("stockholm")
        finish(robot)
    seats = robot.table.live_game.seats
    met = robot.app.players.current.met
    assert all(seat.noted.habits.truths <= met[seat.id].truths for seat in seats[1:])
    background.finish()
    raw = json.loads(max((home / "games").iterdir()).read_bytes())
    raw["table"]["seats"][1]["noted"] = {"habits": {"lies": 50}, "tell": "cap"}
    answers = []
    for each in (
        raw,
        {**raw, "table": {**raw["table"], "seats": [seat | {"noted": {}} for seat in raw["table"]["seats"]]}},
    ):
        (tmp_path / "game.json").write_text(json.dumps(each))
        main(["review", "--seat", "0", "--json", str(tmp_path / "game.json")])
        answers.append(capsys.readouterr().out)
    assert answers[0] == answers[1]
    robot.choose("xray")
    robot.until(lambda: robot.scene.tree.find("lesson"))
    review = robot.scene.coaching.review
    assert all(
        point.lie.notes == seats[point.lie.cards.play.seat].noted for point in review.decision_points if point.lie
    )
    for point in review.decision_points[:5]:
        robot.press(Command.LOG_ON)
        assert sentence(point.grade()) in robot.texts()
    robot.choose("lesson")
    assert "The lesson of your last two games" in robot.texts()
