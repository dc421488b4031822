"""Every claim that a seat could make, and its odds, as plain data for a screen to show."""

from functools import lru_cache

from msgspec import Struct

from game.engine.cards import LARGEST_CLAIM, Cards, Claim, Rank
from game.engine.events import Fault, faults_of
from game.engine.reasons import Reason
from game.engine.rules import Rules

_CACHED = 2048  # bounded, since each set of twists makes other rules


class Claims(Struct, frozen=True):
    due: Rank | None = None
    ranks: tuple[Rank, ...] = ()
    counts: dict[int, tuple[int, ...]] = {}  # the counts that may be claimed, by the number of cards played
    refusals: dict[int, Reason] = {}  # why a number of cards may not be played at all
    # Keyed by real and claimed count; chances of zero are left out.
    chances_to_hide: dict[tuple[int, int], float] = {}

    def faults(self, cards: Cards, claim: Claim) -> Fault:
        return faults_of(cards, claim, self.due)


@lru_cache(_CACHED)
def claims_for(rules: Rules, due: Rank | None, hand_size: int) -> Claims:
    counts = {real: _counts(rules, real) for real in range(1, hand_size + 1)}
    return Claims(
        due=due,
        ranks=tuple(rules.claimable_ranks(due)),
        counts=counts,
        refusals={real: reason for real in counts if (reason := rules.why_not_count(real, real))},
        chances_to_hide=_chances_to_hide(rules, hand_size),
    )


@lru_cache(_CACHED)
def _counts(rules: Rules, real: int) -> tuple[int, ...]:
    return tuple(count for count in range(1, LARGEST_CLAIM + 1) if not rules.why_not_count(real, count))


@lru_cache(_CACHED)
def _chances_to_hide(rules: Rules, hand_size: int) -> dict[tuple[int, int], float]:
    return {
        (real, claimed): 1 - shows
        for real in range(1, hand_size + 1)
        for claimed in _counts(rules, real)
        if (shows := rules.chance_to_show(real, claimed, hand_size)) < 1
    }
