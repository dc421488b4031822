"""An opponent's decision, with its timing, words and face, depends on its view and its seed alone."""

from random import Random

import pytest
from msgspec.structs import replace

from game.ai.roster import PLAYERS, opponent
from game.engine import events, games
from game.engine.actions import Play, Show
from game.engine.classic import Classic
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from tests.ai.opponent_helpers import played, positions_of, strangers

GAMES = pytest.mark.parametrize("rules", [Psycho(jokers=True), Stockholm(), Classic()], ids=lambda rules: rules.name)
TABLE = ("easy", "rocco", "mali", "master")


def unseen_by(position, seat):
    seen = set()
    for event in view_of(position, seat).events:
        seen.update(event.hands[seat] if isinstance(event, events.Dealt) else getattr(event, "cards", ()))
    return [card for card in position.rules.deck if card not in seen]


def with_cards_swapped(opening, actions, swap):
    def swapped(cards):
        return cards and tuple(swap.get(card, card) for card in cards)

    dealt = opening.events.last
    position = games.start(opening.rules, [swapped(hand) for hand in dealt.hands], dealt.dealer)
    for action in actions:
        if isinstance(action, Play | Show):
            action = replace(action, cards=swapped(action.cards))
        if isinstance(action, Play):
            action = replace(action, among=swapped(action.among))
        position = games.apply(position, action)
    return position


@GAMES
def test_swapping_unseen_cards_changes_nothing_that_a_seat_does(rules):
    rng = Random(1)
    changed = 0
    acted = 0
    for game in played(rules, TABLE, 3):
        positions = positions_of(game.runner)[:40]
        for length, position in enumerate(positions):
            seat = position.turn if position.turn is not None and length % 3 else rng.randrange(4)
            unseen = unseen_by(position, seat)
            swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
            twin = with_cards_swapped(positions[0], game.runner.actions[:length], swap)
            player = PLAYERS[length % len(PLAYERS)]
            character = game.runner.seats[seat].id
            first, second = (
                opponent(player, character, strangers(4)).decide(view_of(world, seat), length)
                for world in (position, twin)
            )
            assert first == second
            changed += twin.hands != position.hands
            acted += first.action is not None
    assert changed > 60 and acted > 50


@GAMES
def test_a_fresh_opponent_decides_as_one_that_followed_the_game(rules):
    runner = played(rules, TABLE, 3)[0].runner
    for index, seat in enumerate(runner.seats):
        follower = opponent(seat.player, seat.id, strangers(4))
        for number, position in enumerate(positions_of(runner)[:80]):
            view = view_of(position, index)
            decision = follower.decide(view, number)
            if number % 4 == index:
                assert opponent(seat.player, seat.id, strangers(4)).decide(view, number) == decision


@GAMES
def test_master_has_a_legal_hint_for_any_seat_at_any_moment(rules):
    hints = 0
    for position in positions_of(played(rules, TABLE, 3)[1].runner)[:70]:
        for seat in position.seats:
            action = opponent("master", "tod", strangers(4)).decide(view_of(position, seat), 5).action
            assert action or (seat != position.turn and seat not in position.waiting)
            if action:
                games.apply(position, replace(action, shown=True) if isinstance(action, Play) else action)
                hints += 1
    assert hints > 20
