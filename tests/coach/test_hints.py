import re

import pytest
from msgspec.structs import replace

from game.ai.decision import Gesture, Habits
from game.ai.rival_notes import RivalNotes
from game.coach import hints
from game.coach.advice import Adviser
from game.coach.move_reasons import Evidence
from game.engine.actions import Call, Do, Pass
from game.engine.games import GAMES, apply
from game.engine.reading import read_action
from game.engine.views import view_of
from game.english import sentences
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import actions, record
from game.table.seats import take_seats

NAMES = ["You", "Nils", "Big Dez"]


def view(game, hands, script):
    return view_of(record(game, hands, script).position, 0)


def reason(seen, action):
    advice = Adviser(seen).weigh(seen)
    return Evidence(seen, NAMES, advice.lie).why(action)


@pytest.mark.parametrize(
    ("game", "script", "why"),
    [
        (
            "psycho",
            "2 play 5C 6C 7C as J",
            "You hold two jacks, which leaves at most two for Big Dez. So three jacks must be a lie.",
        ),
        (
            "psycho",
            "0 play JC JD as J; 1 pass; 2 play 5C 6C 7C as J",
            "You have put two jacks in the pile yourself, which leaves at most two for Big Dez. "
            "So three jacks must be a lie.",
        ),
        ("psycho", "2 play 5C 6C 7C 8C 9C as 2", "The deck does not have five twos."),
        (
            "psycho",
            "2 play 5C 6C 7C as 9",
            "You hold no nines, and counting cannot rule the claim out. The odds of a lie are N%, with a pile of 3 at "
            "stake. Big Dez seems to have only 3 cards left, so even a long shot is worth taking.",
        ),
        (
            "psycho",
            "1 play 4C 4D as J; 2 play 5C as J",
            "Your rivals claimed three jacks in this pile, and could have had only two between them. "
            "The odds of a lie are N%, with a pile of 3 at stake.",
        ),
        ("stockholm", "0 play 2C as 2; 1 play 4C as 3; 2 play 5C as 5", "Fours were due, and Big Dez claimed fives."),
        ("stockholm", "0 play 2C as 2; 1 play 4C as 3; 2 play 5C 6C as 4 1 shown", "Big Dez claimed 1, but 2 landed."),
    ],
)
def test_the_reason_for_a_call(game, script, why):
    seen = view(game, ("JC JD 2C 3C", "4C 4D+", "5C 6C 7C 8C 9C TC"), script)
    assert re.sub(r"\d+%", "N%", sentences(reason(seen, Call(0)))) == why


ROUND = "0 play 2C as 8; 1 play 4C as 9; 2 play 5C as T"


@pytest.mark.parametrize(
    ("game", "script", "play", "why"),
    [
        ("stockholm", "", "JC JD as J", "That play sheds two cards, and whoever calls the truth picks up the pile."),
        ("stockholm", "", "2C 3C as K", "That lie sheds two cards, with no pile under it to pick up."),
        (
            "stockholm",
            ROUND,
            "JC 3C as J 1",
            "That play sheds two cards, and such a miscount goes unseen two times in three.",
        ),
        ("stockholm", ROUND, "3C as J", "You hold two jacks, so no other hand can disprove a claim of one jack."),
        (
            "stockholm",
            "",
            "2C 3C as 8",
            "That play leaves only two jacks, and with three players that rank is the next to come round to you.",
        ),
        ("classic", "", "3C as A", "You hold no aces and cannot pass, so any play means lying."),
        (
            "psycho",
            "2 play 5C as A",
            "3C as A",
            "That lie sheds one card, and a rival must have seen four aces to disprove it.",
        ),
        ("psycho", "0 play 2C 3C as J; 1 pass; 2 pass", "JC JD as J", "True last cards win, whoever calls them."),
    ],
)
def test_the_reason_for_a_play(game, script, play, why):
    seen = view(game, ("JC JD 2C 3C", "4C 4D+", "5C 6C"), script)
    assert sentences(reason(seen, read_action(actions(f"0 play {play}")[0]))) == why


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


@pytest.mark.parametrize(("rank", "why"), [("J", "KEEPS_FOR_LATER"), ("9", "ANY_PLAY_A_LIE")])
def test_the_reason_for_a_pass(rank, why):
    assert reason(view("psycho", ("JC 2C", "4C", "5C 6C"), f"2 play 5C as {rank}"), Pass(0))[0].cause.name == why


def test_a_known_tell_moves_the_odds_and_is_named():
    seen = view("psycho", ("JC 2C 3C+", "4C 4D+", "5C 6C+"), "2 play 5C as 9")
    knows = [RivalNotes(), RivalNotes(), RivalNotes(tell=Gesture.BEARD)]

    def advice(notes, gesture):
        return Adviser(seen, notes).weigh(seen, {0: gesture})

    stranger = advice((), Gesture.BEARD).lie.chance
    assert advice(knows, Gesture.CAP).lie.chance < stranger < advice(knows, Gesture.BEARD).lie.chance - 0.2
    assert "Big Dez’s tell" in sentences(Evidence(seen, NAMES, advice(knows, Gesture.BEARD).lie).why(Call(0)))


@pytest.mark.parametrize("game", GAMES)
def test_a_noted_liar_is_doubted_more_than_a_noted_saint(game):
    seen = view(
        game,
        ("JC 2C 3C+", "4C 4D+", "5C 6C+"),
        "0 play 2C as A; 1 play 4C as 2; 2 play 5C as 3" if game != "psycho" else "2 play 5C as 3",
    )
    liar, saint = (
        Adviser(seen, [RivalNotes(), RivalNotes(), RivalNotes(Habits(lies, 40 - lies))]).weigh(seen).lie.chance
        for lies in (32, 4)
    )
    assert liar > saint


def test_a_notebook_does_not_raise_the_chance_of_winning():
    seen = view("psycho", ("JC 2C 3C+", "4C 4D+", "5C 6C+"), "2 play 5C as 9")
    noted = [RivalNotes(), *[RivalNotes(Habits(lies=20, truths=30, calls=9, chances=80, wrong_calls=5))] * 2]
    assert Adviser(seen, noted).weigh(seen).options()[0].win == Adviser(seen).weigh(seen).options()[0].win
