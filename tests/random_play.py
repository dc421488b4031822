"""Random legal play of any game, for property tests."""

from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine import actions
from game.engine.actions import Do
from game.engine.cards import RANKS, Claim
from game.engine.classic import Classic
from game.engine.games import apply
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.table.runner import fresh_deal

BARE = {
    kind.do: kind
    for kind in (actions.Pass, actions.Call, actions.SpendJoker, actions.Tod, actions.Lapse, actions.Catch)
}

any_rules = st.one_of(
    st.builds(Psycho, st.booleans()),
    st.builds(Stockholm, st.booleans(), st.booleans(), st.booleans()),
    st.just(Classic()),
)
any_table = any_rules.flatmap(
    lambda rules: st.tuples(st.just(rules), st.integers(rules.fewest_seats, 8), st.integers(0, 10**6))
)


def attempt(position, seat, do, rng):
    """An action of this kind that is legal if any is."""
    hand = position.hands[seat] or position.rules.deck[:1]
    rules = position.rules
    if do is Do.PLAY:
        cards = tuple(rng.sample(hand, rng.randint(1, min(4, len(hand)))))
        counts = [count for count in range(1, 6) if not rules.why_not_count(len(cards), count)]
        rank = rng.choice([position.rank_due or cards[0].rank] * 30 + rules.claimable_ranks(position.rank_due))
        claim = Claim(rng.choice([len(cards)] * 3 + counts), rank if rank in RANKS else RANKS[0])
        among = tuple(sorted({*cards, rng.choice(hand)})) if rules.blind_plays and rng.random() < 0.25 else None
        return actions.Play(seat, cards, claim, rng.random() < 0.4, among)
    if do is Do.SHOW:
        return actions.Show(seat, hand[:2])
    if do is Do.STEAL:
        return actions.Steal(seat, rng.choice(rules.victims(position, seat) or [0]))
    if do is Do.USE:
        return actions.Use(seat, "glasses")
    if do is Do.SAY:
        return actions.Say(seat, actions.Line.HOLDING, Claim(3, rng.choice(RANKS)))
    return BARE[do](seat)


def random_game(table, rng, longest=120):
    """The opening, and then each action with the position that it led to."""
    position = opening = fresh_deal(*table).opening
    steps = []
    while position.winner is None and len(steps) < longest:
        legal = [(seat, do) for seat in position.seats for do in Do if not position.rules.why_not(position, seat, do)]
        weights = [{Do.PLAY: 12, Do.SAY: 0.1, Do.CALL: 3 / len(position.seats)}.get(do, 3) for _, do in legal]
        action = attempt(position, *rng.choices(legal, weights)[0], rng)
        position = apply(position, action)
        steps.append((action, position))
    return opening, steps


def relabelled(action, swap):
    """The same action with other cards in the same places."""
    changes = {
        key: tuple(swap.get(card, card) for card in cards)
        for key in ("cards", "among", "drawn")
        if (cards := getattr(action, key, None))
    }
    return replace(action, **changes)
