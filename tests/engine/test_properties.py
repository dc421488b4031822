import gc
import json
from enum import Enum
from random import Random

import pytest
from hypothesis import given, settings

from game.engine.actions import Do
from game.engine.cards import Card
from game.engine.errors import IllegalError
from game.engine.events import Called, PickedUp, Showed
from game.engine.games import apply, start, unfold
from game.engine.pickups import uncovered_by_pickup
from game.engine.reading import read_record
from game.engine.state import Phase
from game.engine.views import Onlooker, view_of
from game.engine.writing import ViewWriter, action_json, deal_json, position_json
from game.table.scripted_tables import record
from tests.random_play import any_table, attempt, random_game, relabelled


@given(any_table)
def test_no_card_or_joker_is_made_or_lost(table):
    rules = table[0]
    _, steps = random_game(table, Random(table[2]))
    for _, position in steps:
        everywhere = [*position.pile_cards, *position.aside, *(card for hand in position.hands for card in hand)]
        assert sorted(everywhere) == sorted(rules.deck)
        assert sum(position.jokers) + position.joker_stack == (2 if rules.name == "stockholm" else 0)
        assert min(*position.jokers, position.joker_stack) >= 0
        for viewer in (*position.seats, *Onlooker):
            view = view_of(position, viewer)
            assert sum(view.hand_sizes) + view.pile_size + view.aside_size == len(rules.deck)


@given(any_table)
def test_the_deal_is_even_and_starts_left_of_the_dealer(table):
    opening, _ = random_game(table, Random(0), longest=0)
    dealer = opening.events.last.dealer
    seats = table[1]
    sizes = [len(opening.hands[(dealer + 1 + step) % seats]) for step in range(seats)]
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] - sizes[-1] <= 1


@settings(max_examples=30)
@given(any_table)
def test_may_is_exactly_what_is_legal_and_a_refusal_changes_nothing(table):
    rng = Random(table[2])
    _, steps = random_game(table, rng, longest=80)
    for _, position in steps:
        before = position_json(position), len(position.events)
        for seat in position.seats:
            view = view_of(position, seat)
            for do in Do:
                action = attempt(position, seat, do, rng)
                if view.may(do):
                    assert len(apply(position, action).events) > len(position.events)
                else:
                    with pytest.raises(IllegalError):
                        apply(position, action)
        assert (position_json(position), len(position.events)) == before


@given(any_table)
def test_the_callers_of_a_play_are_those_who_may_call_it(table):
    _, steps = random_game(table, Random(table[2]))
    for action, position in steps:
        if action.do is Do.PLAY and position.phase in (Phase.TURN, Phase.LAST_CALL):
            may_call = [seat for seat in position.seats if view_of(position, seat).may(Do.CALL)]
            assert sorted(position.rules.callers(action.seat, table[1])) == may_call


@given(any_table)
def test_a_record_replays_to_the_same_position(table):
    opening, steps = random_game(table, Random(table[2]))
    written = {**deal_json(opening.rules, opening.events.last), "actions": [action_json(action) for action, _ in steps]}
    assert read_record(json.loads(json.dumps(written))).position == steps[-1][1]


@given(any_table)
def test_a_view_does_not_depend_on_cards_that_were_not_seen(table):
    rng = Random(table[2])
    opening, steps = random_game(table, rng, longest=rng.randint(1, 50))
    end = steps[-1][1]
    for viewer in (rng.choice(end.seats), Onlooker.PUBLIC):
        view = view_of(end, viewer)
        seen = {
            *view_of(opening, viewer).hand,
            *(card for event in view.events for card in getattr(event, "cards", ())),
        }
        unseen = [card for card in opening.rules.deck if card not in seen]
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        hands = [tuple(swap.get(card, card) for card in hand) for hand in opening.hands]
        twin = start(opening.rules, hands, opening.events.last.dealer)
        for action, _ in steps:
            twin = apply(twin, relabelled(action, swap))
        assert view_of(twin, viewer) == view


def cards_within(thing):
    """Every card that can be reached from an object, by any attribute, private or not."""
    found = set()
    visited = set()
    waiting = [thing]
    while waiting:
        each = waiting.pop()
        if isinstance(each, Card):
            found.add(each)
        elif id(each) not in visited and not isinstance(each, type | Enum):
            visited.add(id(each))
            waiting += gc.get_referents(each)
    return found


@settings(max_examples=40)
@given(any_table)
def test_no_unseen_card_can_be_reached_from_a_view_even_after_the_game_has_moved_on(table):
    opening, steps = random_game(table, Random(table[2]), longest=30)
    positions = [opening, *(position for _, position in steps)]
    viewers = (*opening.seats, Onlooker.PUBLIC)
    for position, view in [(position, view_of(position, viewer)) for position in positions[::5] for viewer in viewers]:
        own = () if view.seat is None else opening.hands[view.seat]
        turned = [event.cards for event in position.events if isinstance(event, Called | Showed)]
        taken = [event.cards for event in position.events if isinstance(event, PickedUp) and event.seat == view.seat]
        assert cards_within(view) == set(own).union(*turned, *taken)


@settings(max_examples=30)
@given(any_table)
def test_views_written_along_the_way_equal_one_written_at_the_end(table):
    _, steps = random_game(table, Random(table[2]))
    writer = ViewWriter()
    for _, position in steps:
        assert writer.write(view_of(position, 0)) == ViewWriter().write(view_of(position, 0))


@given(any_table)
def test_a_pickup_is_matched_to_the_right_plays(table):
    position, steps = random_game(table, Random(table[2]))
    for action, _ in steps:
        for after in unfold(position, action):
            if isinstance(pickup := after.events.last, PickedUp):
                real = {play.number: play.cards for play in position.pile}
                groups = uncovered_by_pickup(view_of(after, pickup.seat).events)
                assert [play.number for plays, _ in groups for play in plays] == list(real)
                for plays, cards in groups:
                    assert cards == tuple(card for play in plays for card in real[play.number])
            position = after


def test_two_futures_of_one_position_keep_their_own_histories():
    position = record("psycho", ("AC 2C", "3C 4C"), "0 play 2C as A").position
    called = apply(position, attempt(position, 1, Do.CALL, Random(0)))
    passed = apply(position, attempt(position, 1, Do.PASS, Random(0)))
    assert any(isinstance(event, Called) for event in called.events)
    assert not any(isinstance(event, Called) for event in passed.events)
    assert len(list(position.events)) == 2
