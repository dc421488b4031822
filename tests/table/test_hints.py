import pytest
from msgspec.structs import replace

from game.engine.actions import Do
from game.engine.games import GAMES, apply
from game.engine.views import view_of
from game.table import hints
from game.table.croupier import Croupier, fresh_deal
from game.table.rigging import record
from game.table.seats import take_seats

SEATS = take_seats(["you", "nils", "dez"], 1)


def view(game, hands, script):
    return view_of(record(game, hands, script).position, 0)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("2 play 5C 6C 7C as J", "you hold two jacks, so Big Dez cannot have three"),
        ("2 play 5C 6C 7C 8C 9C as 2", "the deck does not have five twos"),
    ],
)
def test_the_reason_for_a_call(script, why):
    seen = view("psycho", ("JC JD 2C 3C", "4C 4D+", "5C 6C 7C 8C 9C TC"), script)
    assert hints.why_call(seen, [seat.name for seat in SEATS]) == why


def test_a_hint_does_not_give_a_missed_tod_away():
    hands = ("2C 2D", "3C", "4C")
    given = [
        hints.hint_for(view("stockholm", hands, f"0 play 2C as 2; 1 play 3C as 3; 1 {tod}"), SEATS)
        for tod in ("tod", "lapse")
    ]
    assert given[0] == given[1]


@pytest.mark.parametrize("game", GAMES)
def test_there_is_a_legal_hint_at_every_turn(game):
    croupier, advice = Croupier(fresh_deal(GAMES[game](), 3, 2), take_seats(["easy"] * 3, 2), 2), set()
    while not croupier.finished and len(croupier.actions) < 60:
        now = croupier.position
        seat = now.turn if now.turn is not None else min(now.waiting, default=0)
        hint = hints.hint_for(view_of(now, seat), SEATS)
        advice.add(hint.advice.split()[0])
        assert hint.advice != "Wait" or not view_of(now, seat).may(Do.PLAY)
        if hint.play:
            assert apply(now, replace(hint.play, shown=True)).moves == now.moves + 1
        croupier.submit(croupier.ask(seat).action)
    assert {"Play", "Call"} <= advice
