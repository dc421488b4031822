"""Draws the tables that a night offers, and Tod's."""

from random import Random

from game.ai.characters import TOD
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of
from game.lock_in.night_code import NightCode
from game.lock_in.tiers import TABLES, Hardship, most_lives
from game.lock_in.trophy_pool import pool_of, things_of
from game.storage.lock_in_progress import LockInNight, NightRival, TableOffer

QUIET, LIVELY, ROUGH, TODS = range(4)
NIGHT_GAMES = ("psycho", "stockholm")

# A rival's level is drawn near this index into LEVELS.
_FIRST_SKILL = 0.1
_SKILL_A_TABLE = 0.35
_SKILL_OF_SHARP_RIVALS = 1.0
_RAISES = {QUIET: (0, 0), LIVELY: (0, 1), ROUGH: (0, 1, 0)}  # levels added to each rival, so that danger always shows
_DULL = {"psycho": ("bonfire", "glass_pile"), "stockholm": ()}  # the piles of a short deal are too small for these
_TAB = {QUIET: 0, LIVELY: 1, ROUGH: 2}  # one fewer where it pays a life
_ARMED = {QUIET: 0, LIVELY: 1, ROUGH: 2}  # how many rivals carry a trophy


def draw_offers(code: NightCode, night: LockInNight) -> tuple[TableOffer, ...]:
    """The next tables, the mildest first. Both games are always on offer."""
    table = len(night.played)
    if table >= TABLES - 1:
        return (night.last_table,)
    dice = code.dice("offers", table)
    dangers = [QUIET, LIVELY, ROUGH] if table else [QUIET, LIVELY]
    games = dice.sample([*NIGHT_GAMES, dice.choice(NIGHT_GAMES)][: len(dangers)], len(dangers))
    twists = dice.sample(house := ids_of(TwistKind.HOUSE), len(house))
    twists.sort(key=[each.twist for each in night.played].count)
    offers: list[TableOffer] = []
    for danger, game in zip(dangers, games, strict=True):
        twist = next(each for each in twists if game in TWISTS[each].games and each not in _DULL[game])
        twists.remove(twist)
        choices = (2 if danger == QUIET else 3) - (code.tier >= Hardship.FEWER_PRIZES)
        life = danger == ROUGH and night.lives < most_lives(code.tier)
        tab = max(0, _TAB[danger] - life - (code.tier >= Hardship.SHORT_TAB))
        rivals = _rivals(code, night, game, danger, dice)
        offers.append(
            TableOffer(game, rivals, twist, danger, _prizes(code, night, danger, offers)[:choices], tab, life)
        )
    return tuple(offers)


def draw_last_table(code: NightCode, regulars: list[str]) -> TableOffer:
    """Tod's first trophy is his cheat. A game that needs three seats gets one of the regulars."""
    dice = code.dice("tod")
    game = dice.choice(NIGHT_GAMES)
    cheat = dice.choice(ids_of(TwistKind.CHEAT, game))
    own = things_of(TOD, game)
    trophies = dice.sample(own, len(own))[: 1 + (code.tier >= Hardship.ARMED_TOD)]
    courtiers = [NightRival(dice.choice(regulars), "hard")] * (GAMES[game].fewest_seats - 2)
    return TableOffer(game, (NightRival(TOD, "master", [cheat, *trophies]), *courtiers), danger=TODS)


def _prizes(code: NightCode, night: LockInNight, danger: int, milder: list[TableOffer]) -> list[str]:
    """Two at least are for Tod's game, so that there is something to weigh. Milder tables' prizes come last."""
    pool = pool_of(code.pool)
    offered = {each for offer in milder for each in offer.trophies}
    order = code.dice("prizes", len(night.played), danger).sample(pool, len(pool))
    prizes = sorted((each for each in order if each not in night.trophies), key=offered.__contains__)
    for_tod = [each for each in prizes if night.last_table.game in TWISTS[each].games]
    return for_tod if len(night.played) == TABLES - 2 else list(dict.fromkeys([*for_tod[:2], *prizes]))


def _rivals(code: NightCode, night: LockInNight, game: str, danger: int, dice: Random) -> tuple[NightRival, ...]:
    skill = _FIRST_SKILL + _SKILL_A_TABLE * len(night.played)
    skill += _SKILL_OF_SHARP_RIVALS * (code.tier >= Hardship.SHARP_RIVALS)
    armed = _ARMED[danger] + (code.tier >= Hardship.ARMED_RIVALS)
    rivals = []
    luck = code.dice("levels", len(night.played))  # the same for every table on offer
    for character, raised in zip(dice.sample(night.regulars, len(_RAISES[danger])), _RAISES[danger], strict=True):
        level = list(LEVELS)[min(len(LEVELS) - 1, max(0, int(skill + luck.random())) + raised)]
        things = [each for each in things_of(character, game) if each not in night.trophies]
        rivals.append(NightRival(character, level, dice.sample(things, min(len(things), armed > 0))))
        armed -= bool(things)
    dice.shuffle(rivals)
    return tuple(rivals)
