import re

import pytest
from msgspec.structs import replace

from game.coach import hints
from game.coach.advice import Adviser
from game.coach.move_reasons import Evidence
from game.engine.actions import Call, Do, Pass
from game.engine.games import GAMES, apply
from game.engine.reading import read_action
from game.engine.views import view_of
from game.english import sentence
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import actions, record
from game.table.seats import take_seats

NAMES = ["You", "Nils", "Big Dez"]


def view(game, hands, script):
    return view_of(record(game, hands, script).position, 0)


def reason(seen, action):
    advice = Adviser(seen).weigh(seen)
    return Evidence(seen, NAMES, advice.lie, advice.possible).why(action)


@pytest.mark.parametrize(
    ("game", "script", "why"),
    [
        ("psycho", "2 play 5C 6C 7C as J", "You hold two jacks, so Big Dez cannot have three."),
        ("psycho", "2 play 5C 6C 7C 8C 9C as 2", "The deck does not have five twos."),
        ("psycho", "2 play 5C 6C 7C as 9", "Big Dez seems to have only 3 left, and the odds of a lie are N%."),
        (
            "psycho",
            "1 play 4C 4D as J; 2 play 5C as J",
            "The pile claims 3 jacks and you hold two more: the odds of a lie are N%.",
        ),
        ("psycho", "2 play 5C 6C as J", "The odds of a lie are only N%, but a pile of 2 is cheap to lose."),
        ("stockholm", "0 play 2C as 2; 1 play 4C as 3; 2 play 5C as 5", "Fours were due, and Big Dez claimed fives."),
        ("stockholm", "0 play 2C as 2; 1 play 4C as 3; 2 play 5C 6C as 4 1 shown", "Big Dez claimed 1, but 2 landed."),
    ],
)
def test_the_reason_for_a_call(game, script, why):
    seen = view(game, ("JC JD 2C 3C", "4C 4D+", "5C 6C 7C 8C 9C TC"), script)
    assert re.sub(r"\d+%", "N%", sentence(reason(seen, Call(0)))) == why


ROUND = "0 play 2C as 8; 1 play 4C as 9; 2 play 5C as T"


@pytest.mark.parametrize(
    ("game", "script", "play", "why"),
    [
        ("stockholm", "", "JC JD as J", "It is true, so whoever calls it picks up the pile."),
        ("stockholm", "", "2C 3C as K", "The lie sheds two, with no pile under it to pick up."),
        ("stockholm", ROUND, "JC 3C as J 1", "The miscount goes unseen two times in three."),
        ("stockholm", "", "JC 2C 3C as J 1", "The miscount goes unseen one time in three."),
        ("stockholm", ROUND, "3C as J", "The jacks in your hand make it hard to disprove, and stay there for later."),
        ("classic", "", "3C as A", "You hold no aces, so you have to lie to shed a card."),
        ("psycho", "2 play 5C as A", "3C as A", "The lie sheds one, with a pile of 1 at stake."),
        ("psycho", "0 play 2C 3C as J; 1 pass; 2 pass", "JC JD as J", "It is true, and empties your hand."),
    ],
)
def test_the_reason_for_a_play(game, script, play, why):
    seen = view(game, ("JC JD 2C 3C", "4C 4D+", "5C 6C"), script)
    assert sentence(reason(seen, read_action(actions(f"0 play {play}")[0]))) == why


def test_a_hint_does_not_give_a_missed_tod_away():
    hands = ("2C 2D", "3C", "4C")
    given = [
        hints.hint_for(view("stockholm", hands, f"0 play 2C as 2; 1 play 3C as 3; 1 {tod}"), NAMES)
        for tod in ("tod", "lapse")
    ]
    assert given[0] == given[1]


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_legal_hint_at_every_turn(game):
    runner = GameRunner(fresh_deal(GAMES[game](), 3, 2), take_seats(["easy"] * 3, 2), 2)
    advice = set()
    while not runner.finished and len(runner.actions) < 60:
        now = runner.position
        seat = now.turn if now.turn is not None else min(now.waiting, default=0)
        hint = hints.hint_for(view_of(now, seat), NAMES)
        advice.add(hint.sentences[0].cause)
        assert hint.sentences[0].cause is not hints.HintText.WAIT or not view_of(now, seat).may(Do.PLAY)
        if hint.play:
            assert apply(now, replace(hint.play, shown=True)).moves == now.moves + 1
        runner.submit(runner.ask(seat).action)
    assert {hints.HintText.PLAY, hints.HintText.CALL} <= advice


def test_on_last_cards_their_player_waits_and_the_others_challenge():
    position = record("psycho", ("2C", "3C", "4C"), "0 play 2C as 2").position
    advice = [hints.hint_for(view_of(position, seat), NAMES).sentences[0].cause for seat in (0, 1)]
    assert advice == [hints.HintText.AWAIT_VERDICT, hints.HintText.CHALLENGE]


@pytest.mark.parametrize(("rank", "why"), [("J", "PASSING_IS_FREE"), ("9", "ANY_PLAY_A_LIE")])
def test_the_reason_for_a_pass(rank, why):
    assert reason(view("psycho", ("JC 2C", "4C", "5C 6C"), f"2 play 5C as {rank}"), Pass(0)).cause.name == why
