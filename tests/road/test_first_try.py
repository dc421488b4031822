from random import Random

import pytest

from game.engine.games import apply, start
from game.engine.reading import Record
from game.engine.views import view_of
from game.history.stored_game import stored_game
from game.road.dealing import deal_at, rivals_at
from game.road.stops import road
from game.storage.settings import SeatSetup
from game.table.runner import GameRunner
from game.table.seats import PERSON
from tests.random_play import relabelled
from tools.first_try import Newcomer, first_try, play_at_the_table


def staged(seed):
    return deal_at(road()[0], SeatSetup(PERSON), seed, seed, staged=True)


@pytest.mark.parametrize("heeds", [1, 0.5, 0])
def test_nine_first_tries_in_ten_show_everything(heeds):
    assert sum(first_try(seed, heeds).met_all for seed in range(30)) >= 27


def test_the_stacked_deal_is_as_the_ticket_says():
    deals = [staged(seed).position.hands for seed in range(5)]
    assert {tuple(map(len, hands)) for hands in deals} == {road()[0].hands} and len(set(deals)) == 5


@pytest.mark.parametrize("seed", range(6))
def test_no_rival_peeks(seed):
    """With the cards that a rival has not seen swapped about, it decides the same."""
    game = staged(seed)
    play_at_the_table(game, Newcomer(seed, 0.5))
    opening = game.record.opening
    for length in range(min(25, len(game.actions))):
        for seat in (1, 2):
            real = replayed(opening, game.actions[:length])
            seen = {card for event in view_of(real.position, seat).events for card in getattr(event, "cards", ())}
            played = {card for action in real.actions for card in getattr(action, "cards", ())}
            unseen = [card for card in opening.rules.deck if card not in {*seen, *played, *opening.hands[seat]}]
            swap = dict(zip(unseen, Random(length).sample(unseen, len(unseen)), strict=True))
            hands = [tuple(swap.get(card, card) for card in hand) for hand in opening.hands]
            other = replayed(
                start(opening.rules, hands, opening.events.last.dealer),
                [relabelled(each, swap) for each in real.actions],
            )
            maker = rivals_at(game.scoreboard.origin)
            one, two = (GameRunner(each, game.seats, seed, maker, tells=seed).ask(seat) for each in (real, other))
            assert one == two


def replayed(opening, actions):
    position = opening
    for action in actions:
        position = apply(position, action)
    return Record(opening, actions, position)


def test_a_saved_first_try_is_still_staged():
    stored = stored_game(staged(1).record_json())
    assert stored.resume(maker=rivals_at(stored.scoreboard.origin)).ask(1).think > 600
