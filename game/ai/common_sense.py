"""Plain rules for what any person would notice. They overrule both the network and the heuristics.

The simulator's common_sense.c has the same rules for a master, so that training and the audit include them.
"""

from random import Random

from game.ai.beliefs import Beliefs
from game.ai.candidates import SHAPES, Choices, Move
from game.ai.claim_history import ClaimHistory
from game.ai.levels import Level
from game.ai.suspicion import looks_wrong
from game.ai.twist_tactics import glimpsed_a_lie, glimpsed_the_truth
from game.engine.cards import RANKS, Rank
from game.engine.events import Played
from game.engine.rules import Rules
from game.engine.views import View

TOO_MANY_CLAIMED = 7  # cards of one rank
_BLATANT_EXTRA_CARDS = 2
_SHORT_HAND = 3


def is_blatant_dump(rules: Rules, play: Played, extra_cards: int = _BLATANT_EXTRA_CARDS) -> bool:
    """Whether so many cards were seen to land beyond the claim, or it is for more of a rank than the deck holds."""
    size, rank = play.claim
    return play.landed - size >= extra_cards or (size > 4 and size > sum(card.counts_as(rank) for card in rules.deck))


def is_one_lead_too_many(claims: ClaimHistory, top: Played) -> bool:
    """Whether the top play leads a rank for its seat's seventh card or more, with none picked up since."""
    return top.due is None and claims.top_claimed_before + top.claim.size >= TOO_MANY_CLAIMED


def must_call(view: View, beliefs: Beliefs, level: Level, attentive: bool, rng: Random) -> bool:
    """Draw whether the seat calls the top play, whatever the call costs."""
    top = view.pile[-1]
    if is_blatant_dump(view.rules, top, level.extra_cards_always_seen):
        return True
    if is_one_lead_too_many(beliefs.claims, top):
        # The level's chance is for the whole table, however many seats may call.
        callers = len(view.rules.callers(top.seat, len(view.seats)))
        if rng.random() >= (1 - level.counts_claims) ** (1 / callers):
            return True
    if glimpsed_a_lie(view) and (view.rules.calls_out_of_turn or not _may_let_slip_go(view)):
        return True
    return attentive and looks_wrong(top) and not _may_let_slip_go(view)


def believes_its_eyes(view: View, beliefs: Beliefs, level: Level) -> bool:
    """Whether the seat neither calls nor doubts the top play, because it has just seen those cards."""
    top = view.top
    if top is None or looks_wrong(top) or glimpsed_a_lie(view):
        return False
    return glimpsed_the_truth(view) or (level.trusts_watched_cards and beliefs.claims.top_was_watched)


def sensible_leads(view: View, beliefs: Beliefs) -> list[Rank]:
    """Every rank, except one that the seat was just caught lying about and could only lie about again."""
    caught = beliefs.claims.caught.get(beliefs.me)
    barred = caught.rank if caught and all(card.rank is not caught.rank for card in view.hand) else None
    return [rank for rank in RANKS if rank is not barred]


def sensible_moves(view: View, beliefs: Beliefs, choices: Choices) -> list[Move]:
    """The open moves, without the foolish ones unless there is nothing else."""
    moves = choices.open_moves()
    foolish = {Move.JOKER} if not view.pile else set()
    if len(view.hand) == 1:
        foolish.add(Move.BLUFF_1)  # a call on last cards is free
    caught = beliefs.claims.caught.get(beliefs.me)
    if caught and caught.rank is choices.focus:
        lies = [move for move in moves if move in SHAPES and SHAPES[move].junk]
        foolish.update(move for move in lies if view.rank_due is None or choices.claimed(move) == caught.size)
    return [move for move in moves if move not in foolish] or moves


def _may_let_slip_go(view: View) -> bool:
    """Whether to let a skip or a miscount go, since a call costs the turn: this seat or the next is nearly out."""
    assert view.seat is not None
    ranks = {card.rank for card in view.hand}
    return len(ranks) <= _SHORT_HAND or view.hand_sizes[view.left_of(view.seat)] <= _SHORT_HAND
