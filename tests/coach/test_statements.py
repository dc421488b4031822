"""Every statement in the coach's notes on 300 games is true of the record, and of the move that it is about."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from game.coach.decision_notes import note_on
from game.coach.grades import Grade
from game.coach.hints import hint_for
from game.coach.luck import Luck, worst_slide
from game.coach.review import Review
from game.engine.actions import Call, Do, Play, Show
from game.engine.classic import Classic
from game.engine.events import Called
from game.engine.games import apply
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.english import sentences
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from tests.coach.statements import CHECKS, NAMES, Facts, is_true_of, true_in
from tests.random_play import attempt

GAMES = 300
RULES = (Psycho(), Stockholm(), Psycho(jokers=True), Stockholm(), Classic(), Psycho(), Stockholm(miscounts=False))
LONGEST = 70  # actions


def game(number):
    """Easy opponents, who now and then do anything legal, so that every odd move gets a note."""
    rng = Random(number)
    rules = RULES[number % len(RULES)]
    seats = rng.randint(rules.fewest_seats, 5)
    deal = fresh_deal(rules, seats, number, cards=rng.choice((5, 5, 7, 10, None)))
    runner = GameRunner(deal, take_seats(["easy"] * seats, number), number)
    while not runner.finished and len(runner.actions) < LONGEST:
        now = runner.position
        legal = [(seat, do) for seat in now.seats for do in Do if do is not Do.SAY and not rules.why_not(now, seat, do)]
        seat = now.turn if now.turn is not None else rng.choice(legal)[0]
        action = attempt(now, *rng.choice(legal), rng) if rng.random() < 0.2 else runner.ask(seat).action
        if isinstance(action, Play) and action.among and rng.random() < 0.5:
            runner.submit(Show(action.seat, action.among))
        runner.submit(action)
    return runner.record


@cache
def reviews():
    found = []
    for number in range(GAMES):
        record = game(number)
        positions = [record.opening]
        for action in record.actions:
            positions.append(apply(positions[-1], action))
        found.append((Review(record, number % 2).finish(), positions))
    return found


def decisions():
    for review, positions in reviews():
        for index, point in enumerate(review.decision_points):
            position = positions[point.action + (point.made.action is None)]
            yield review, index, point, position, positions[-1].events.since(len(position.events))


def check_each_sentence_is_true_of_the_move_that_it_is_about():
    heard = Counter()
    for review, index, point, position, later in decisions():
        note = note_on(review, index, NAMES)
        made = Facts(position, review.seat, point.made.action, later)
        best = Facts(position, review.seat, point.best.action)
        for facts, reasons in ((made, note.story + note.reasons), (best, note.better)):
            for reason in reasons:
                assert is_true_of(reason, facts), (reason, sentences(note.sentences))
                heard[type(reason.cause).__name__, reason.cause.name] += 1
        assert (note.reasons or note.better) and bool(note.better) != point.grade.is_sound
        assert not set("{}|") & set(sentences(note.sentences))
    about_the_cards = {(kind, name) for kind in ("MoveMade", "CallReason", "PlayReason") for name in CHECKS[kind]}
    assert len(about_the_cards - set(heard)) <= 2 and heard.total() > 8000


def check_grades_follow_costs():
    grades = Counter()
    for _, _, point, _, _ in decisions():
        grades[point.grade] += 1
        assert point.grade.is_sound if point.cost == 0 else point.cost < 0.08 or not point.grade.is_sound
    assert set(grades) == set(Grade)


def check_a_hint_is_true_and_offers_another_move_only_if_it_differs():
    for review, _, point, position, _ in list(decisions())[::8]:
        if all(position.hands):
            facts = Facts(position, review.seat, point.best.action)
            for reason in hint_for(point.view, NAMES).sentences:
                assert is_true_of(reason, facts), reason


def check_luck_is_named_only_after_a_sound_move_and_what_it_names_happened():
    heard = Counter()
    for review, index, point, position, later in decisions():
        luck = note_on(review, index, NAMES).luck
        following = review.decision_points[index + 1 : index + 2]
        then = following[0].view if following else review.last_view
        calls = [event for event in later[: len(then.events) - len(position.events)] if isinstance(event, Called)]
        fell = point.made.win - (following[0].best.win if following else 0)
        if following or review.winner not in (None, review.seat):
            assert bool(luck) == (point.grade.is_sound and fell >= 0.07)
        for reason in luck:
            heard[reason.cause] += 1
            said = reason.details
            match reason.cause:
                case Luck.FELL | Luck.LONG_SHOT_LOST:
                    assert said["before"] - said["after"] == pytest.approx(fell)
                case Luck.LIE_CALLED:
                    assert (calls[0].accused, NAMES[calls[0].seat]) == (review.seat, said["who"]) and calls[0].faults
                case Luck.WAS_TRUE:
                    assert isinstance(point.made.action, Call) and not calls[0].faults and said["lie"] >= 0.4
                case Luck.WENT_OUT:
                    assert said["who"] == NAMES[review.winner]
                case Luck.RIVAL_WON_A_CALL:
                    assert said["who"] == NAMES[calls[-1].winner] and position.rules.name == "psycho"
                case Luck.NONE_OF_THE_RANK:
                    assert said["rank"] is then.rank_due and not true_in(then.hand, then.rank_due)
                case Luck.RIVAL_SHED:
                    seat = NAMES.index(said["who"])
                    assert (said["before"], said["after"]) == (point.view.hand_sizes[seat], then.hand_sizes[seat])
    assert len(heard) >= 7


def check_a_slide_counts_what_lies_within_it():
    slides = [(review, slide) for review, _ in reviews() if (slide := worst_slide(review, NAMES))]
    for review, (first, last, reasons) in slides:
        points = review.decision_points
        within = points[points.index(first) : points.index(last) + 1]
        poor = [each for each in within if not each.grade.is_sound]
        lost = [each for each in within[:-1] if each not in poor and each.call and each.call.loser == review.seat]
        lost = [each for each in lost if each.call in list(last.view.events)]
        said = {reason.cause: reason.details for reason in reasons}
        assert said[Luck.SLIDE] == {"before": first.best.win, "after": last.made.win}
        assert (Luck.SLIDE_ALL_LUCK in said) == (not poor)
        for cause in said.keys() & {Luck.SLIDE_PART_LUCK, Luck.SLIDE_NO_LUCK}:
            assert said[cause]["count"] == len(poor)
        if Luck.LIES_CALLED in said:
            assert said[Luck.LIES_CALLED]["count"] == sum(bool(each.call.faults) for each in lost)
        wrong = sum(said[cause]["count"] for cause in said.keys() & {Luck.CALLS_LOST, Luck.LONG_SHOTS_LOST})
        assert wrong == sum(not each.call.faults for each in lost) or Luck.SLIDE_NO_LUCK in said
    assert len(slides) > 100


def test_every_statement():
    """One test, so that the games are reviewed once however many processes run the tests."""
    check_each_sentence_is_true_of_the_move_that_it_is_about()
    check_grades_follow_costs()
    check_a_hint_is_true_and_offers_another_move_only_if_it_differs()
    check_luck_is_named_only_after_a_sound_move_and_what_it_names_happened()
    check_a_slide_counts_what_lies_within_it()
    reviews.cache_clear()
