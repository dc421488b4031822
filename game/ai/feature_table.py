"""The name of every input and output of the network, in order.

features.py computes each input under its name, and this file alone gives the order. The training simulator takes its
sizes from here. Weights carry `FINGERPRINT`, so that they are never used with a table that they were not trained on.
"""

from collections.abc import Mapping
from operator import itemgetter
from zlib import crc32

from game.ai.candidates import Move


class FeatureGroup:
    """The names of consecutive inputs, in order."""

    def __init__(self, names: str) -> None:
        self.names = tuple(names.split())
        self._select = itemgetter(*self.names)

    def prefixed(self, prefix: str) -> tuple[str, ...]:
        return tuple(f"{prefix}.{name}" for name in self.names)

    def ordered(self, values: Mapping[str, float]) -> tuple[float, ...]:
        """The values in the group's order. Raises KeyError unless `values` has exactly the group's names."""
        if len(values) != len(self.names):
            raise KeyError(sorted(values.keys() ^ self.names))
        selected: tuple[float, ...] = self._select(values)
        return selected


QUESTION = FeatureGroup("watch turn lead junk no_rank_due junk_in_move truth_in_move")
TABLE = FeatureGroup(
    """seats two_seats three_seats wild_jokers miscounts keenest_caller keenest_big_caller next_seats_chances
    way_to_shortest way_from_turn undealt"""
)
HAND = FeatureGroup(
    """cards few_cards ranks few_ranks one_rank two_ranks three_ranks singles pairs threes fours wild_jokers seen_share
    jokers lie_rate known_share reputed_ranks surprise called_share contested few_contested"""
)
_WITH_PILE = "ranks_with_pile contested_with_pile few_contested_with_pile fours_with_pile"
PILE = FeatureGroup(
    f"""cards fullness new_ranks own_cards one_play aside joker_stack passes last_to_pass own_top shortest_dumped
    {_WITH_PILE}"""
)
FOCUS = FeatureGroup(
    """none_held one_held two_held three_held four_held in_pile aside seen_in_hand seen_elsewhere
    held_next_turn held_in_two_turns held_in_three_turns cards_next_turn cards_in_two_turns
    no_surplus surplus_1 surplus_2 surplus_3 little_surplus
    no_later_surplus later_surplus_1 later_surplus_2 little_later_surplus
    next_has_none next_has_one next_has_two next_has_more next_is_stuck nobody_has_one nobody_has_two nobody_has_three
    looks_unheld one_looks_false two_look_false three_look_false four_look_false claimed_before shown"""
)
TOP_PLAY = FeatureGroup(
    f"""claims_one claims_two claims_three landed is_lead lie_odds could_hold log_could_hold disproved holds_exactly
    holds_none lie_rate_by_lead lie_rate_by_size plays_seen own_cards way_from_player room_lie_odds
    dumped skipped miscounted had_passed covers_own overclaimed lies_like_it truths_like_it
    claimed_before after_show completes_four {_WITH_PILE}"""
)
RIVAL = FeatureGroup(
    """cards few_cards ranks few_ranks largest_group known_cards contested few_contested fours
    holds_focus holds_due due_share goes_out_on_due one_rank_left jokers has_passed
    lie_rate call_rate wrong_call_rate"""
)
IMPRESSION = FeatureGroup("claim_size slips surprise doubtful_calls plausible_calls costly_calls dumps")
# These are computed for each rank, to score it as the one to lead or to get rid of.
RANK = FeatureGroup(
    """one_held two_held three_held four_held largest_rival_group danger gone next_holds next_can_follow
    previous_can_follow seen_in_hand seen_elsewhere held_next_turn held_in_two_turns soon_due due_next_turn reputed
    reputed_unheld rival_goes_out held_and_contested held_and_shared next_has_none claimed_before shortest_has_none"""
)

# The sections of the input, by prefix.
SECTIONS = {
    "question": QUESTION,
    "table": TABLE,
    "hand": HAND,
    "pile": PILE,
    "focus": FOCUS,
    "top": TOP_PLAY,
    "top.player": RIVAL,
    "top.player.impression": IMPRESSION,
    "next": RIVAL,
    "after_next": RIVAL,
    "previous": RIVAL,
    "shortest": RIVAL,
    "next.impression": IMPRESSION,
    "shortest.impression": IMPRESSION,
    "rivals.impression": FeatureGroup(" ".join((*IMPRESSION.names, "plays"))),
}
FEATURES = tuple(name for prefix, group in SECTIONS.items() for name in group.prefixed(prefix))
RANK_FEATURES = RANK.prefixed("rank")

# Every output is a logit, except for the weights of the rank features.
OUTPUTS = (
    *(f"score.{move.name.lower()}" for move in Move),
    *(f"weight.{name}" for name in RANK_FEATURES),
    *(f"win_after.{move.name.lower()}" for move in Move),
    "win",
    "top_is_a_lie",
)
SCORES = slice(0, len(Move))
RANK_WEIGHTS = slice(SCORES.stop, SCORES.stop + len(RANK_FEATURES))
WINS_AFTER = slice(RANK_WEIGHTS.stop, RANK_WEIGHTS.stop + len(Move))
WIN = OUTPUTS.index("win")
LIE = OUTPUTS.index("top_is_a_lie")

FINGERPRINT = crc32(" ".join((*FEATURES, *OUTPUTS)).encode()).to_bytes(4, "little")
