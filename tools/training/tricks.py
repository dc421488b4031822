"""A family of simple scripted strategies, called tricks, and their mutation.

A trick is one value for each trait. simulator/tricks.c plays them, and says exactly what each trait does.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

Trick = dict[str, float]

FOUND = Path(__file__).with_name("tricks.json")  # the best tricks of past searches, which join the league

_NEVER = -1
_ANY = 99
# The values that each trait can take. One that is listed twice is drawn twice as often.
TRAITS: Mapping[str, Sequence[float]] = {
    "calls_disproved": (0, 1, 1),
    "calls_overclaimed_above": (4, 4, 5, 7, _ANY, _ANY),
    "calls_slips": (0, 1, 1),
    "calls_passers": (0, 1),
    "calls_hands_up_to": (_NEVER, _NEVER, 1, 2, 3, 5),
    "calls_odds_above": (0.5, 0.7, 0.9, _ANY, _ANY, _ANY, _ANY),
    "calls_claims_from": (3, 4, 5, 5, _ANY, _ANY),
    "calls_when_covered": (0, 0, 1),
    "calls_to_complete": (0, 1),
    "spares_hands_below": (0, 3, 4, 6),
    "calls_when_stuck_on_piles_up_to": (_NEVER, _NEVER, _NEVER, 2, 5, _ANY),
    "calls_when_waiting": (0, 1),
    "calls_at_random": (0, 0, 0, 0, 0.1, 0.4),
    "calls_piles_up_to": (3, 8, _ANY, _ANY, _ANY, _ANY),
    "calls_out_of_turn": (0, 1, 1, 1),
    "leads_shortest": (0, 1),
    "fakes_groups_from": (1, 2, 3, 4, _ANY, _ANY),
    "fake_size": (0, 0, 0, 1, 2, 3, 4),
    "fakes_again": (0, 0, 1),
    "fakes_when_following": (0, 0, 1),
    "leads_unheld": (0, 0, 0, 0, 1),
    "follows": (0, 1, 1, 1),
    "follows_itself": (0, 1),
    "dribbles": (0, 0, 0, 1),
    "pads": (0, 0, 0, 1, 1, 2, 3),
    "pads_to": (2, 3, 4, 4, _ANY),
    "sneaks": (0, 0, 1, 1, 2, 3),
    "lies_on_piles_up_to": (0, 3, 8, _ANY, _ANY),
    "honest_from_hands_of": (0, 0, 3, 5),
    "bluffs": (0, 0, 1, 1, 2, 3, 4),
    "leaps": (0, 0, 0, 1),
    "jokers_on_piles_from": (0, 0, 4, 8, _ANY),
    "junks_last_due": (0, 1),
    "dumps": (0, 0, 0, 0, 1, 2, 3, 4, 4),
    "dump_is_aimed": (0, 1, 1),
    "dump_keeps": (1, 1, 1, 2),
    "dumps_hands_up_to": (6, 9, _ANY, _ANY),
    "dumps_on_piles_up_to": (3, 8, _ANY, _ANY),
}
_RANDOM_SHARE = 0.3
_MOST_CHANGES = 4


def any_trick(rng: Random) -> Trick:
    return {trait: rng.choice(values) for trait, values in TRAITS.items()}


def offspring(parents: Sequence[Trick], rng: Random) -> Trick:
    """A new random trick, or a parent with some of its traits changed."""
    random_trick = any_trick(rng)
    if not parents or rng.random() < _RANDOM_SHARE:
        return random_trick
    donor = rng.choice([random_trick, random_trick, rng.choice(parents)])
    changed = rng.sample(list(TRAITS), rng.randint(2, 2 * _MOST_CHANGES))
    return rng.choice(parents) | {trait: donor[trait] for trait in changed}


def found(game: str) -> list[Trick]:
    tricks: list[Trick] = json.loads(FOUND.read_bytes()).get(game, [])
    return tricks


def keep(game: str, tricks: Sequence[Trick]) -> None:
    by_game = json.loads(FOUND.read_bytes())
    by_game[game] = [*by_game.get(game, []), *(trick for trick in tricks if trick not in by_game.get(game, []))]
    lists = (",\n".join(f"    {json.dumps(trick)}" for trick in by_game[name]) for name in by_game)
    games = (f'  "{name}": [\n{listed}\n  ]' for name, listed in zip(by_game, lists, strict=True))
    FOUND.write_text("{\n" + ",\n".join(games) + "\n}\n", encoding="utf-8")
