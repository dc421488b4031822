from random import Random

import pytest
from msgspec.structs import replace

from game.coach.advice import Adviser
from game.coach.grades import grade_of
from game.engine.actions import Call, Play
from game.engine.events import faults_of
from game.engine.games import apply
from game.engine.psycho import Psycho
from game.engine.reading import read_action
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from game.english import sentences
from game.setup.players import Players
from game.skill.puzzles import note_answer, written_puzzles
from game.storage import background
from game.storage.journal import Progress
from game.storage.settings import Settings
from game.table.scripted_tables import actions, script_of
from tests.coach.statements import NAMES, Facts, is_true_of
from tests.random_play import random_game
from tools.puzzles import LEAST_LEAD, Candidate, another_world, counting_beats


def test_every_puzzle_is_legal_proved_and_truly_explained():
    assert len({each.key for each in written_puzzles()}) == len(written_puzzles()) >= 200
    for written in written_puzzles():
        puzzle = written.read()
        position = puzzle.record.position
        view = view_of(position, 0)
        advice = Adviser(view).weigh(view)
        best, *others = puzzle.moves
        assert others and len(set(map(repr, puzzle.moves))) == len(puzzle.moves)
        for move in puzzle.moves:
            apply(position, replace(move, shown=True) if isinstance(move, Play) else move)
        if puzzle.wins:
            assert puzzle.wins[0] - max(puzzle.wins[1:]) >= LEAST_LEAD * puzzle.play_outs
        else:
            assert all(counting_beats(advice, best, other) for other in others), written
        if isinstance(best, Call):
            assert faults_of(position.top.cards, position.top.claim, position.top.due)
        assert grade_of(view, advice.options()[0], advice.options()[0]._replace(win=advice.chance_after(best))).is_sound
        named = puzzle._replace(
            seats=[replace(seat, name=name) for seat, name in zip(puzzle.seats, NAMES, strict=False)]
        )
        reasons, flaws = named.explanation(1)
        assert sentences(reasons) and all(is_true_of(each, Facts(position, 0, best)) for each in reasons)
        assert all(is_true_of(each, Facts(position, 0, others[0])) for each in flaws)


def test_the_answer_is_not_always_in_one_place():
    places = [each.read().order.index(0) for each in written_puzzles()[:60]]
    assert 15 < places.count(0) < 40


def test_a_play_out_is_of_a_world_that_looks_the_same_to_the_solver():
    for written in [each for each in written_puzzles() if each.wins][:5]:
        record = written.read().record
        worlds = [another_world(Candidate(record, 0, [], None, 0.5), Random(seed)).position for seed in range(8)]
        assert all(view_of(world, 0) == view_of(record.position, 0) for world in worlds)
        assert len({(world.hands, world.top.cards) for world in worlds}) > 1


def test_only_a_quick_first_answer_earns_the_star():
    progress = Progress()
    answers = {
        "a": [(True, True), (False, True)],
        "b": [(True, False), (True, True)],
        "c": [(False, True), (True, True)],
    }
    for key, tries in answers.items():
        for right, in_time in tries:
            note_answer(progress, key, right, in_time)
    note_answer(progress, "d", False, True)
    assert progress.puzzles == {"a": "starred", "b": "solved", "c": "solved", "d": "missed"}


def test_a_script_reads_back_as_the_moves_that_it_was_written_from():
    for rules in (Psycho(jokers=True), Stockholm()):
        moves = [action for action, _ in random_game((rules, 4, 1), Random(1), 300)[1]]
        assert [read_action(each) for each in actions(script_of(moves))] == moves


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [("starred", "missed", "starred"), ("solved", "missed", "solved"), ("missed", "starred", "solved")],
)
def test_two_running_copies_keep_what_one_would_have(first, second, kept):
    for players, result in [(Players(Settings()), first), (Players(Settings()), second)]:
        players.current.puzzles["a"] = result
        players.save()
    background.finish()
    assert Players(Settings()).current.puzzles == {"a": kept}
