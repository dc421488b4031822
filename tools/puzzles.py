"""Finds puzzles in played games, proves them, and writes assets/puzzles.toml. Run: python -m tools.puzzles

Counting proves a puzzle where the cards show a lie, where the hand can go down truthfully, where the other moves are
lies with last cards, or where only one play sets up the finish at no greater risk. Any other puzzle is played out many
times, with the cards that the solver has not seen dealt afresh each time. The coach must agree with either proof.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.coach.advice import Advice, Adviser, Option
from game.coach.call_reasons import CallReason
from game.coach.counting import sets_up_the_finish
from game.coach.grades import grade_of
from game.coach.move_names import name_of
from game.coach.move_reasons import Evidence, MoveReason
from game.coach.play_reasons import PlayReason
from game.engine import games
from game.engine.actions import Action, Call, Do, Play, Steal
from game.engine.cards import Cards, Claim, without
from game.engine.events import Dealt, faults_of
from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.reading import Record
from game.engine.reasons import Cause
from game.engine.state import Phase
from game.engine.views import View, view_of
from game.resources import ASSETS
from game.skill.puzzles import WrittenPuzzle
from game.table import chance
from game.table.play_out import ask_bystanders, play_out
from game.table.runner import GameRunner
from game.table.scripted_tables import script_of
from game.table.seats import take_seats
from tools.coach.games import mixed_game

PLAY_OUTS = 60
LEAST_LEAD = 0.2  # in the share of play-outs won, over each other move
LEAST_ERRORS = 2.5  # the same lead, in standard errors

_FIRST_LOOK = 15  # play-outs, after which a move that is not ahead is given up
_MOST_ACTIONS = 50
_MOST_SEATS = 5
_MOST_CARDS = 14
_MARGIN_FOR_PLAY_OUTS = 0.12  # by which the coach must agree, before they are worth running
_MOST_CARDS_FOR_PLAY_OUTS = 6
_DEALS_FOR_PLAY_OUTS = 100  # they are slow, so after these a theme of counting makes up the number


class Theme(NamedTuple):
    difficulty: float
    wanted: int


# A puzzle's theme is the first reason that the coach gives for its answer. None is for those that are played out.
THEMES: dict[Cause | None, Theme] = {
    PlayReason.TRUE_AND_OUT: Theme(0, 16),
    CallReason.HELD: Theme(1, 28),
    MoveReason.WINS_THE_LEAD: Theme(1.5, 8),
    CallReason.SKIPPED: Theme(2, 8),
    MoveReason.ANY_PLAY_A_LIE: Theme(2, 8),
    CallReason.MISCOUNT_SHOWED: Theme(3, 10),
    MoveReason.BURIES_THE_PILE: Theme(3, 8),
    PlayReason.LEAVES_ONE_RANK: Theme(4, 12),
    CallReason.COUNTED_WITH_JOKERS: Theme(5, 6),
    None: Theme(5.5, 36),
    CallReason.HELD_AND_SEEN: Theme(6, 24),
    PlayReason.LEAVES_THE_NEXT_RANK: Theme(6, 40),
    CallReason.SEEN: Theme(7, 12),
}


class Candidate(NamedTuple):
    record: Record  # up to the decision
    seat: int
    moves: list[Action]  # the best first
    theme: Cause | None
    lie: float


def candidates_in(record: Record) -> Iterator[Candidate]:
    position = record.opening
    advisers = [Adviser(view_of(position, seat)) for seat in position.seats]
    for index, action in enumerate(record.actions[:_MOST_ACTIONS]):
        position = games.apply(position, action)
        seat = position.turn
        if position.phase is not Phase.TURN or seat is None or len(position.hands[seat]) > _MOST_CARDS:
            continue
        advice = advisers[seat].weigh(view_of(position, seat))
        best = advice.options()[0].action
        assert best
        before = Record(record.opening, record.actions[: index + 1], position)
        lie = advice.lie.chance if advice.lie else 0.0
        worse = _worse_moves(advice)
        theme = Evidence(advice.view, [""] * len(advisers), advice.lie).why(best)[0].cause
        theme = CallReason.SEEN if theme is CallReason.PUT_DOWN else theme
        if theme in THEMES and (beaten := [move for move in worse if counting_beats(advice, best, move)]):
            yield Candidate(before, seat, [best, *beaten[:2]], theme, lie)
        if _tempts_a_wrong_call(advice, position):
            yield Candidate(before, seat, [best, Call(seat)], None, lie)


def counting_beats(advice: Advice, best: Action, other: Action) -> bool:
    view = advice.view
    if isinstance(best, Play) and len(best.cards) == len(view.hand):
        return not _is_a_lie(view, best)
    if advice.lie and advice.lie.cards.proves_a_lie:
        return isinstance(best, Call)
    if isinstance(best, Call) or not isinstance(other, Play):
        return False
    if len(other.cards) == len(view.hand):
        return _is_a_lie(view, other)
    if not (isinstance(best, Play) and sets_up_the_finish(view, best)) or sets_up_the_finish(view, other):
        return False
    return not _is_a_lie(view, best) or (_is_a_lie(view, other) and other.claim == best.claim)


def _is_a_lie(view: View, play: Play) -> bool:
    return bool(view.claims.faults(play.cards, play.claim))


def _worse_moves(advice: Advice) -> list[Action]:
    """Moves that a beginner might make, and that the coach marks down. The most tempting come first."""
    view = advice.view
    assert view.seat is not None
    best, *others = advice.options()
    ranks = [view.rank_due] if view.rank_due else sorted({card.rank for card in view.hand} & set(view.claims.ranks))
    groups = [tuple(card for card in view.hand if card.rank is rank) for rank in ranks]
    plays = [Play(view.seat, cards, Claim(len(cards), cards[0].rank)) for cards in groups if cards]
    if isinstance(best.action, Play) and best.action.claim.size == len(best.action.cards) and view.rank_due:
        kept = without(view.hand, best.action.cards)
        plays += [replace(best.action, cards=(*best.action.cards[:-1], card)) for card in kept]
    if view.rank_due and len(view.hand) <= 3:
        plays.append(Play(view.seat, view.hand, Claim(len(view.hand), view.rank_due)))
    no_cards = [each.action for each in others if each.action and not isinstance(each.action, Play)]
    small_lies = [each.action for each in others if isinstance(each.action, Play) and len(each.action.cards) == 1]
    found: list[Action] = []
    names = [""] * len(view.seats)
    for move in [*no_cards, *plays, *small_lies]:
        is_new = all(name_of(move, view, names) != name_of(each, view, names) for each in (best.action, *found))
        if not grade_of(view, best, Option(move, advice.chance_after(move))).is_sound:
            found += [move] * is_new
        elif isinstance(best.action, Call):
            return []  # whether to call must not be in doubt
    return found


def _tempts_a_wrong_call(advice: Advice, position: Position) -> bool:
    """The top play must be true, since a true play can be made a lie in another world, but not the other way round."""
    top = position.top
    view = advice.view
    if not (top and advice.lie) or top.blind or faults_of(top.cards, top.claim, top.due):
        return False
    best = advice.options()[0]
    is_clear = best.win < 1 and best.win - advice.chance_after(Call(view.seat or 0)) >= _MARGIN_FOR_PLAY_OUTS
    return is_clear and len(view.hand) <= _MOST_CARDS_FOR_PLAY_OUTS


def another_world(found: Candidate, rng: Random) -> Record:
    """The same game as the solver saw it. Unseen cards that are unplayed move, and the top play may become a lie."""
    record = found.record
    dealt = record.opening.events.last
    assert isinstance(dealt, Dealt)
    actions = list(record.actions)
    touched = {card for each in actions for key in ("cards", "among") for card in getattr(each, key, None) or ()}
    loose = [card for card in record.opening.rules.deck if card not in touched and card not in dealt.hands[found.seat]]
    swap = dict(zip(loose, rng.sample(loose, len(loose)), strict=True))
    hands = [tuple(swap.get(card, card) for card in hand) for hand in dealt.hands]
    top = record.position.top
    if top and top.seat != found.seat and rng.random() < found.lie:
        last = max(index for index, each in enumerate(actions) if isinstance(each, Play))
        held = [swap.get(card, card) for card in record.position.hands[top.seat]]
        if junk := [card for card in held if not card.counts_as(top.claim.rank)]:
            actions[last] = replace(actions[last], cards=(*top.cards[1:], rng.choice(junk)))
    position = opening = games.start(record.opening.rules, hands, dealt.dealer)
    for action in actions:
        position = games.apply(position, action)
    return Record(opening, actions, position)


def _wins(world: Record, seat: int, move: Action, seed: int) -> bool:
    runner = GameRunner(world, take_seats(["hard"] * len(world.opening.hands), seed), seed)
    runner.submit(move)
    if isinstance(move, Play):
        ask_bystanders(runner)
    play_out(runner)
    return runner.position.winner == seat


def played_out(found: Candidate, seed: int) -> list[int] | None:
    """Each move's wins, or None unless the first is clearly the best."""
    rows: list[list[bool]] = []
    for number in range(PLAY_OUTS):
        world = another_world(found, chance.rng(seed, "world", number))
        rows.append([_wins(world, found.seat, move, chance.derive(seed, number)) for move in found.moves])
        leads = [[row[0] - row[other] for row in rows] for other in range(1, len(found.moves))]
        if len(rows) % _FIRST_LOOK == 0 and min(map(fmean, leads)) < LEAST_LEAD:
            return None
    if any(fmean(lead) < LEAST_ERRORS * stdev(lead) / sqrt(PLAY_OUTS) for lead in leads):
        return None
    return [sum(column) for column in zip(*rows, strict=True)]


def written(found: Candidate, wins: Sequence[int]) -> WrittenPuzzle:
    """With the seats turned so that the solver's is 0."""
    opening = found.record.opening
    dealt = opening.events.last
    assert isinstance(dealt, Dealt)
    seats = len(dealt.hands)

    def turned(action: Action) -> Action:
        action = replace(action, seat=(action.seat - found.seat) % seats)
        return replace(action, victim=(action.victim - found.seat) % seats) if isinstance(action, Steal) else action

    usual = type(opening.rules)().options
    return WrittenPuzzle(
        game=opening.rules.name,
        dealer=(dealt.dealer - found.seat) % seats,
        hands=tuple(_codes(dealt.hands[(found.seat + seat) % seats]) for seat in range(seats)),
        before=script_of(map(turned, found.record.actions)),
        moves=tuple(script_of([turned(move)]) for move in found.moves),
        options={name: on for name, on in opening.rules.options.items() if on != usual[name]},
        wins=tuple(wins),
        play_outs=PLAY_OUTS if wins else 0,
    )


def _codes(cards: Cards) -> str:
    return " ".join(map(str, cards))


def _difficulty(found: Candidate, rng: Random) -> float:
    """By theme, and by how much there is to take in. Chance mixes the themes, so that none gives itself away."""
    view = view_of(found.record.position, found.seat)
    clutter = len(view.hand) / 8 + len(found.record.actions) / 40 + len(found.moves) / 2 + view.may(Do.CALL) / 2
    return THEMES[found.theme].difficulty + clutter + rng.uniform(0, 1.5)


def _toml(puzzle: WrittenPuzzle) -> str:
    fields = msgspec.to_builtins(puzzle)
    options = [f"options.{name} = {json.dumps(on)}" for name, on in fields.pop("options", {}).items()]
    return "\n".join(["[[puzzles]]", *(f"{key} = {json.dumps(value)}" for key, value in fields.items()), *options])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=600, help="the most to search, of each game")
    args = parser.parse_args()
    rng = Random(args.seed)
    short = Counter({theme: each.wanted for theme, each in THEMES.items()})
    kept: list[tuple[float, WrittenPuzzle]] = []
    for number in takewhile(lambda _: +short, range(args.games)):
        if number == _DEALS_FOR_PLAY_OUTS:
            short[PlayReason.LEAVES_THE_NEXT_RANK] += short.pop(None)
        for game in list(GAMES)[: 3 if number % 3 == 0 else 2]:  # fewer from Classic, the last
            record = mixed_game(game, args.seed, number).record
            candidates = candidates_in(record) if len(record.opening.hands) <= _MOST_SEATS else ()
            if found := [each for each in candidates if short[each.theme] > 0]:
                rarest = max(found, key=lambda each: (short[each.theme] / THEMES[each.theme].wanted, rng.random()))
                wins = [] if rarest.theme else played_out(rarest, chance.derive(args.seed, number))
                if wins is not None:
                    short[rarest.theme] -= 1
                    kept.append((_difficulty(rarest, rng), written(rarest, wins)))
        if number % 20 == 0:
            print(f"{number} deals searched, {len(kept)} puzzles", flush=True)
    heading = f"# Written by: python -m tools.puzzles --seed {args.seed} --games {args.games}"
    entries = [_toml(puzzle) for _, puzzle in sorted(kept, key=lambda each: each[0])]
    (ASSETS / "puzzles.toml").write_text("\n\n".join([heading, *entries]) + "\n", encoding="utf-8")
    print(f"{len(kept)} puzzles. Themes still short: {dict(+short)}")


if __name__ == "__main__":
    main()
