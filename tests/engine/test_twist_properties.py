"""Every twist, and random sets of them, in seeded games between opponents at every size of table."""

import json
from functools import cache
from random import Random

import pytest

from game.ai.beliefs import Beliefs
from game.ai.decision import Habits
from game.commands.options import rules_from
from game.engine.cards import DECK, Card, Suit
from game.engine.events import Acted, Called, Moved, PickedUp, Seen, Showed
from game.engine.games import GAMES, apply, start, unfold
from game.engine.reading import read_record
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS
from game.engine.views import Onlooker, view_of
from game.engine.writing import ViewWriter
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from tests.engine.test_properties import cards_within
from tests.random_play import relabelled

SIZES = [(game, seats) for game, rules in GAMES.items() for seats in range(rules.fewest_seats, 9)]


def named(twist, seat):
    return twist.id if twist.kind is TwistKind.HOUSE else f"{twist.id}@{seat}"


@cache
def played(game, seats, twists, seed):
    deal = fresh_deal(rules_from(game, [], twists), seats, seed, cards=5)
    runner = GameRunner(deal, take_seats(["normal"] * seats, seed), seed, cards=5)
    play_out(runner)
    return runner


def random_set(game, seats, seed):
    dice = Random(f"{game} {seats} {seed}")
    chosen = dice.sample([twist for twist in TWISTS.values() if game in twist.games], 8)
    return played(game, seats, tuple(named(twist, dice.randrange(seats)) for twist in chosen), seed)


def positions_of(runner):
    positions = [runner.record.opening]
    for action in runner.actions:
        positions += unfold(positions[-1], action)
    return positions


def check_it_ends_and_replays(runner):
    assert runner.position.winner is not None
    written = json.loads(json.dumps(runner.record_json()))
    assert written["format"] == 2
    assert read_record(written).position == runner.position
    for seat in runner.position.seats:
        json.dumps(ViewWriter().write(view_of(runner.position, seat)))


def check_no_card_is_lost(runner):
    dealt = sorted(card for hand in runner.dealt_hands for card in hand)
    for position in positions_of(runner):
        assert sorted([*position.pile_cards, *position.aside, *(c for hand in position.hands for c in hand)]) == dealt
        if isinstance(move := position.events.last, Moved) and isinstance(move.source, int):
            assert position.hands[move.source], "only last cards may empty a hand"


def entitled(runner, seat):
    cards = set(() if seat is None else runner.dealt_hands[seat])
    for event in runner.position.events:
        match event:
            case Called() | Showed() | Moved(shown=True) | Seen(viewer=None):
                cards.update(event.cards)
            case PickedUp(seat=one) | Seen(viewer=one) if one == seat:
                cards.update(event.cards)
            case Moved() if seat in (event.source, event.target):
                cards.update(event.cards)
    return cards


def check_nothing_leaks(runner):
    """Twists look at ranks, so the twin game swaps each unseen card for an unseen one of the same rank."""
    opening = runner.record.opening
    for viewer in (0, len(runner.seats) - 1, Onlooker.PUBLIC):
        view = view_of(runner.position, viewer)
        seen = entitled(runner, view.seat)
        assert cards_within(view) <= seen
        swap = {}
        for rank in {card.rank for card in DECK}:
            unseen = [card for suit in Suit if (card := Card(rank, suit)) not in seen]
            swap |= zip(unseen, unseen[1:] + unseen[:1], strict=True)
        hands = [tuple(swap.get(card, card) for card in hand) for hand in opening.hands]
        twin = start(opening.rules, hands, opening.events.last.dealer)
        for action in runner.actions:
            twin = apply(twin, relabelled(action, swap))
        assert view_of(twin, viewer) == view


def check_the_count_is_right(runner, seat):
    """An opponent's sizes are those of its view, and it rules out no place where a card really is."""
    position = runner.record.opening
    beliefs = Beliefs(view_of(position, seat), (Habits(),) * len(runner.seats))
    for action in runner.actions:
        position = apply(position, action)
        beliefs.catch_up(view := view_of(position, seat))
        tracker = beliefs.card_tracker
        assert tracker.sizes[: tracker.aside] == [*view.hand_sizes, view.pile_size]
        assert beliefs.habit_tracker._sizes == list(view.hand_sizes)
        if position.face_down is None and not position.pile:
            assert {card for card, odds in zip(DECK, tracker.odds[seat], strict=True) if odds} == set(view.hand)
            for odds, hand in zip(tracker.odds, position.hands, strict=False):
                assert all(odds[DECK.index(card)] > 0 for card in hand)


def check_everything(runner):
    check_it_ends_and_replays(runner)
    check_no_card_is_lost(runner)
    check_nothing_leaks(runner)
    check_the_count_is_right(runner, 0)


@pytest.mark.parametrize("twist", TWISTS.values(), ids=TWISTS)
def test_each_twist_acts_and_is_sound_at_every_size_of_table(twist):
    acted = False
    for seats in range(2, 9):
        games = [game for game in twist.games if seats >= GAMES[game].fewest_seats]
        if games:
            everybody = tuple(dict.fromkeys(named(twist, seat) for seat in range(seats)))
            runner = played(games[seats % len(games)], seats, everybody, seats)
            check_everything(runner)
            acted |= any(isinstance(event, Acted) for event in runner.position.events)
    assert acted


@pytest.mark.parametrize(("game", "seats"), SIZES)
def test_random_sets_of_twists_are_sound(game, seats):
    for seed in range(2):
        check_everything(random_set(game, seats, seed))
