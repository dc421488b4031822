"""What twists are made of: choosing cards, moving them, showing them, and giving the lead."""

from collections import Counter

from msgspec.structs import replace

from game.engine.cards import Cards, Rank, without
from game.engine.events import Moved, OffHand, Place, Played, Seen, false_cards
from game.engine.state import Phase, State, Steps, with_item
from game.engine.twists.twist import Twist


def any_cards(steps: Steps, cards: Cards, count: int) -> Cards:
    """Up to `count` of the cards, drawn by chance."""
    if count >= len(cards):
        return cards
    drawn: Cards = ()
    for _ in range(count):
        drawn += (steps.draw(without(cards, drawn)),)
    return drawn


def odd_cards(steps: Steps, seat: int, count: int) -> Cards:
    """Up to `count` cards of the ranks that a seat holds fewest of.

    One card always stays. Wild jokers go last, and so does the rank that will be due on the seat's next turn.
    """
    hand = steps.now.hands[seat]
    drawn: Cards = ()
    for _ in range(min(count, len(hand) - 1)):
        left = without(hand, drawn)
        held = Counter(card.rank for card in left)
        held.update(dict.fromkeys((Rank.JOKER, _next_due(steps.now, seat) or Rank.JOKER), len(hand)))
        fewest = min(held[card.rank] for card in left)
        drawn += (steps.draw(tuple(card for card in left if held[card.rank] == fewest)),)
    return drawn


def _next_due(now: State, seat: int) -> Rank | None:
    if not now.top or now.rank_due is None or now.turn is None:
        return None
    rises = now.rank_due is not now.top.claim.rank
    return now.rank_due.above(rises * ((seat - now.turn) % len(now.seats)))


def spare(steps: Steps, seat: int, cards: Cards) -> Cards:
    """Those of the cards that the seat still holds, less one if they are its whole hand."""
    hand = steps.now.hands[seat]
    return tuple(card for card in cards if card in hand)[: len(hand) - 1]


def send(
    steps: Steps, twist: Twist, source: int, target: Place, cards: Cards, other: int | None = None, shown: bool = False
) -> None:
    """Announce the twist and move cards out of a hand, if there are any. `other` is the second seat in its story."""
    if cards:
        twist.announce(steps, source if twist.holder is None else twist.holder, other)
        move(steps, source, target, cards, shown)


def move(steps: Steps, source: Place, target: Place, cards: Cards, shown: bool = False) -> None:
    """`shown` is for cards that everybody knows."""
    if steps.now.pile and steps.now.pile[-1].seat in (source, target):
        steps.learn_blind_play()
    now = steps.now
    hands = now.hands
    pile = now.pile
    if isinstance(source, int):
        hands = with_item(hands, source, without(hands[source], cards))
    else:
        pile = (*pile[:-1], replace(pile[-1], cards=without(pile[-1].cards, cards)))
    if isinstance(target, int):
        hands = with_item(hands, target, tuple(sorted(hands[target] + cards)))
    elif target is OffHand.TOP_PLAY:
        pile = (*pile[:-1], replace(pile[-1], cards=pile[-1].cards + cards))
    aside = now.aside + cards if target is OffHand.ASIDE else now.aside
    steps.emit(Moved(source, target, len(cards), cards, shown), hands=hands, pile=pile, aside=aside)


def show_hand(steps: Steps, owner: int, cards: Cards, viewer: int | None = None) -> None:
    """Let one seat see cards of a hand or, with no `viewer`, everybody."""
    steps.emit(Seen(viewer, owner, None, tuple(sorted(cards))))


def show_play(steps: Steps, play: Played, cards: Cards, viewer: int | None = None) -> None:
    steps.emit(Seen(viewer, play.seat, play.number, tuple(sorted(cards))))


def turn_up(steps: Steps, owner: int, cards: Cards) -> None:
    """Turn cards of a hand face up for the rest of the game."""
    show_hand(steps, owner, cards)
    steps.amend(face_up=steps.now.face_up + cards)


def give_lead(steps: Steps, twist: Twist, seat: int) -> None:
    """Announce the twist and give a seat the next turn, unless it has that already."""
    stealing = steps.now.phase is Phase.STEAL
    if seat != (steps.now.next_leader if stealing else steps.now.turn):
        twist.announce(steps, seat)
        steps.amend(**{"next_leader" if stealing else "turn": seat})


def reward_a_lie(steps: Steps, twist: Twist, play: Played, count: int) -> None:
    """Show a false card of a lie that got through, and put some of its teller's odd cards aside."""
    false = false_cards(play.cards, play.claim)
    if false and (cards := odd_cards(steps, play.seat, count)):
        twist.announce(steps, play.seat)
        show_play(steps, play, any_cards(steps, false, 1))
        move(steps, play.seat, OffHand.ASIDE, cards)


def shortest_hand(steps: Steps, but: tuple[int, ...]) -> int | None:
    """The other seat with fewest cards. Ask only when there is no pile, which could hide a miscount."""
    now = steps.now
    clockwise = sorted(set(now.seats) - set(but), key=lambda seat: (seat - but[-1]) % len(now.seats))
    return min(clockwise, key=lambda seat: len(now.hands[seat]), default=None)
