"""The name of every number that goes into the network or comes out of it, in order.

features.py works the inputs out, and the training simulator takes its sizes from here. Weights carry `FINGERPRINT`, so
that none are used with a table that they were not trained on.
"""

from zlib import crc32

from game.ai.candidates import Move


def _named(subject: str, names: str) -> tuple[str, ...]:
    return tuple(f"{subject}.{name}" for name in names.split())


def _rival(subject: str) -> tuple[str, ...]:
    return _named(
        subject,
        """cards few_cards ranks few_ranks largest_group known_cards holds_focus holds_due due_share goes_out_on_due
        one_rank_left jokers has_passed lie_rate call_rate wrong_call_rate""",
    )


def _impression(subject: str) -> tuple[str, ...]:
    return _named(
        f"{subject}.impression", "claim_size slips surprise doubtful_calls plausible_calls costly_calls dumps"
    )


QUESTION = _named("question", "watch turn lead junk no_rank_due junk_in_move truth_in_move")
TABLE = _named(
    "table",
    """seats two_seats three_seats wild_jokers miscounts keenest_caller keenest_big_caller next_seats_chances
    way_to_shortest way_from_turn undealt""",
)
HAND = _named(
    "hand",
    """cards few_cards ranks few_ranks one_rank two_ranks three_ranks singles pairs threes fours wild_jokers seen_share
    jokers lie_rate known_share reputed_ranks surprise called_share""",
)
PILE = _named(
    "pile", "cards fullness new_ranks own_cards one_play aside joker_stack passes last_to_pass own_top shortest_dumped"
)
FOCUS = _named(
    "focus",
    """none_held one_held two_held three_held four_held in_pile aside seen_in_hand seen_elsewhere
    held_next_turn held_in_two_turns held_in_three_turns cards_next_turn cards_in_two_turns
    no_surplus surplus_1 surplus_2 surplus_3 little_surplus
    no_later_surplus later_surplus_1 later_surplus_2 little_later_surplus
    next_has_none next_has_one next_has_two next_has_more next_is_stuck nobody_has_one nobody_has_two nobody_has_three
    looks_unheld one_looks_false two_look_false three_look_false four_look_false""",
)
TOP = (
    *_named(
        "top",
        """claims_one claims_two claims_three landed is_lead lie_odds could_hold log_could_hold disproved holds_exactly
        holds_none lie_rate_by_lead lie_rate_by_size plays_seen own_cards way_from_player room_lie_odds
        dumped skipped miscounted had_passed covers_own overclaimed lies_like_it truths_like_it""",
    ),
    *_rival("top.player"),
    *_impression("top.player"),
)
FEATURES = (
    *QUESTION,
    *TABLE,
    *HAND,
    *PILE,
    *FOCUS,
    *TOP,
    *(name for rival in ("next", "after_next", "previous", "shortest") for name in _rival(rival)),
    *(name for rivals in ("next", "shortest", "rivals") for name in _impression(rivals)),
    "rivals.impression.plays",
)

# What speaks for a rank, as the one to lead or to get rid of.
RANK_FEATURES = _named(
    "rank",
    """one_held two_held three_held four_held largest_rival_group danger gone next_holds next_can_follow
    previous_can_follow seen_in_hand seen_elsewhere held_next_turn held_in_two_turns soon_due due_next_turn reputed
    reputed_unheld rival_goes_out held_and_contested held_and_shared next_has_none""",
)

# All but the weights of a rank's features are logits.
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
