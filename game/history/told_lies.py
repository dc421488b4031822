"""The lies of a finished game, each with a score for how good it was."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.events import Fault, Played
from game.table.revealed_game import RevealedGame, RevealedPlay
from game.table.seats import Seat

# What each part of a lie adds to its score.
_A_WRONG_CARD = 3.0  # one that is false, or that makes the count wrong
_A_CLAIMED_CARD = 1.0
_A_POSSIBLE_CALLER = 1.0
_A_CARD_AT_STAKE = 0.25
_MOST_AT_STAKE = 24  # cards; a larger pile adds no more
_PROVABLE = 4.0
_WON_THE_GAME = 12.0
_LED_TO_A_WIN = 3.0


class Witness(NamedTuple):
    """Somebody who could have called a lie, and held enough of its rank to know that it was one."""

    seat: int
    held: int


class ToldLie(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    play: Played
    faults: Fault
    pile: int  # the number of cards at stake, with the lie's own
    cards_left: int  # in the liar's hand after it
    callers: tuple[int, ...]  # who could have called it
    caught_by: int | None
    witness: Witness | None
    liar_won: bool
    number: int = 0  # of the game in its evening. A play-off has none

    @property
    def liar(self) -> Seat:
        return self.seats[self.play.seat]

    @property
    def false_cards(self) -> int:
        """How many of its cards are not of the rank that was claimed."""
        return sum(not card.counts_as(self.play.claim.rank) for card in self.play.cards)

    @property
    def got_through(self) -> bool:
        return self.caught_by is None

    @property
    def won_the_game(self) -> bool:
        return self.got_through and self.liar_won and not self.cards_left

    @property
    def score(self) -> float:
        """The sum of its audacity, the risk of a call, and what came of it."""
        play = self.play
        wrong_cards = self.false_cards + abs(len(play.cards) - play.claim.size)
        audacity = _A_WRONG_CARD * wrong_cards + _A_CLAIMED_CARD * play.claim.size
        risk = _A_POSSIBLE_CALLER * len(self.callers) + _A_CARD_AT_STAKE * min(self.pile, _MOST_AT_STAKE)
        result = _WON_THE_GAME * self.won_the_game + _LED_TO_A_WIN * self.liar_won
        return audacity + risk + _PROVABLE * bool(self.witness) + result


def lies_in(game: RevealedGame) -> Iterator[ToldLie]:
    """Yield a game's lies, except those that the computer told for a person who had stepped out."""
    for told in game.plays:
        if told.faults and told.author is not None:
            callers = game.rules.callers(told.author, len(game.seats))
            yield ToldLie(
                game=game.rules.name,
                seats=tuple(game.seats),
                play=told.play,
                faults=told.faults,
                pile=told.pile,
                cards_left=len(game.view(told.step).hands[told.author]),
                callers=tuple(callers),
                caught_by=told.caller,
                witness=_witness(game, told, callers),
                liar_won=game.winner == told.author,
            )


def _witness(game: RevealedGame, told: RevealedPlay, callers: list[int]) -> Witness | None:
    claim = told.play.claim
    hands = game.view(told.step).hands
    in_the_deck = sum(card.counts_as(claim.rank) for card in game.rules.deck)
    present = (seat for seat in callers if game.was_there(seat, told))
    holders = (Witness(seat, sum(card.rank is claim.rank for card in hands[seat])) for seat in present)
    best = max(holders, key=lambda holder: holder.held, default=None)
    return best if best and best.held and best.held + claim.size > in_the_deck else None
