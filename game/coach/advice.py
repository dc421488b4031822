"""Estimates the chance of winning after each of a seat's moves. Hints and reviews both use it."""

from operator import attrgetter
from typing import NamedTuple

from game.ai.beliefs import Beliefs
from game.ai.candidates import Choices, Move, Question, truthful_last_play
from game.ai.decision import Habits
from game.ai.feature_table import LIE, SCORES, WIN, WINS_AFTER
from game.ai.features import FeatureBuilder
from game.ai.network import network_for, network_name
from game.ai.policy import NetworkScorer
from game.ai.suspicion import looks_wrong
from game.coach import clues, endgame
from game.coach.clues import Clues
from game.coach.odds import odds_of
from game.engine.actions import Action, Call, Do, Play
from game.engine.cards import RANKS, Rank
from game.engine.state import Phase
from game.engine.views import View

# The network's forecast is poor after a move that it never makes, so a low policy score also lowers a move's worth.
_LOW_SCORE_PENALTY = 0.08
_LARGEST_SCORE_GAP = 12.0
# The penalty for each card by which a play differs from the nearest candidate move.
_DISTANCE_PENALTY = 0.15
_LARGEST_DISTANCE = 6


class Option(NamedTuple):
    action: Action | None  # None means not calling, out of turn
    win: float


class _Candidate(NamedTuple):
    move: Move
    action: Action | None
    worth: float  # in log odds of a win


class Adviser:
    """Follows one seat through one game. It assumes nothing about any rival's level or past games."""

    def __init__(self, view: View) -> None:
        self._beliefs = Beliefs(view, (Habits(),) * len(view.seats))

    def weigh(self, view: View) -> "Advice":
        """Advice on this view. It is valid only until the next call, which changes the beliefs that it uses."""
        self._beliefs.catch_up(view)
        return Advice(view, self._beliefs)


class Advice:
    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self.view = view
        self._beliefs = beliefs
        self._game = view.rules.name
        self.possible = beliefs.most_they_could_hold
        self._in_open_play = view.phase in (Phase.RACE, Phase.TURN) and bool(view.hand)
        self._outputs: dict[tuple[Question, Rank | None], list[float]] = {}
        self._candidate_cache: list[_Candidate] = []
        self._leads: dict[Rank, float] = {}
        self._builder = FeatureBuilder(view, beliefs) if self._in_open_play else None

    @property
    def lie(self) -> float | None:
        """The chance that the top play is a lie, or None if there is no rival's play on top."""
        if self.view.top is None or self.view.top.seat == self.view.seat:
            return None
        found = self.lie_clues()
        return odds_of("lie", self._game, found) if found else 1.0

    def lie_clues(self) -> Clues:
        """The clues about the top play. There are none if it is certainly a lie."""
        view = self.view
        if looks_wrong(view.pile[-1]) or view.pile[-1].claim.size > self.possible:
            return {}
        # In a game with no calls out of turn, the network was never trained on WATCH.
        question = Question.WATCH if view.may(Do.CALL) and not view.may(Do.PLAY) else Question.TURN
        return clues.of_a_lie(
            view, self._beliefs, self._network_outputs(question, view.rank_due)[LIE] if self._builder else 0.0
        )

    def options(self) -> list[Option]:
        """The seat's moves, best first. The list is empty if the seat has nothing to decide."""
        if not self._in_open_play:
            return [Option(*each) for each in endgame.chances(self.view, self.lie)]
        found = [Option(each.action, self._chance(each.worth)) for each in self._candidates()]
        if self.view.may(Do.PLAY) and (last_cards := truthful_last_play(self.view)):
            return [Option(last_cards, 1.0), *(each for each in found if _distance(each.action, last_cards))]
        return found

    def chance_after(self, action: Action | None) -> float:
        """The chance of winning after any legal move. It never exceeds that of the best option."""
        options = self.options()
        if isinstance(action, Play) and self._in_open_play and _distance(action, options[0].action):
            return self._chance(self._worth_of(action))
        return min(options, key=lambda option: _distance(action, option.action)).win

    def win_clues(self, action: Action | None) -> Clues:
        """The clues to the chance of winning after a move. The seat must be in the race or turn phase."""
        return self._clues(self._worth_of(action))

    def _chance(self, worth: float) -> float:
        return odds_of("win", self._game, self._clues(worth))

    def _clues(self, worth: float) -> Clues:
        regret = max(0.0, self._candidates()[0].worth - worth)
        return clues.of_a_win(self.view, self._network_outputs(self._question, self._focus())[WIN]) | {"regret": regret}

    @property
    def _question(self) -> Question:
        return Question.TURN if self.view.may(Do.PLAY) else Question.WATCH

    def _focus(self) -> Rank:
        """The rank due or, on a lead, the best rank to lead."""
        return self.view.rank_due or max(RANKS, key=self._lead_scores().__getitem__)

    def _lead_scores(self) -> dict[Rank, float]:
        if not self._leads:
            self._leads = dict(zip(RANKS, self._scorer().ranks(None, Move.WAIT, list(RANKS)), strict=True))
        return self._leads

    def _candidates(self) -> list[_Candidate]:
        if not self._candidate_cache and (self.view.may(Do.PLAY) or self.view.may(Do.CALL)):
            best, *others = sorted(self._moves_with(self._focus()), key=attrgetter("worth"), reverse=True)
            self._candidate_cache = [self._with_the_best_junk(best), *others]
        return self._candidate_cache

    def _moves_with(self, focus: Rank) -> list[_Candidate]:
        actions: dict[Move, Action | None] = {Move.WAIT: None, Move.CALL: Call(self._beliefs.me)}
        if self.view.may(Do.PLAY):
            choices = Choices(self.view, focus)
            actions = {move: choices.action(move) for move in choices.open_moves()}
        outputs = self._network_outputs(self._question, focus)
        scores = outputs[SCORES]
        wins = outputs[WINS_AFTER]
        favourite = max(scores[move] for move in actions)
        if self.view.rank_due is None:
            favourite += max(self._lead_scores().values()) - self._lead_scores()[focus]
        return [
            _Candidate(
                move, action, wins[move] - _LOW_SCORE_PENALTY * min(favourite - scores[move], _LARGEST_SCORE_GAP)
            )
            for move, action in actions.items()
        ]

    def _with_the_best_junk(self, best: _Candidate) -> _Candidate:
        choices = Choices(self.view, self._focus())
        if not choices.needs_junk(best.move):
            return best
        scores = self._scorer().ranks(choices.focus, best.move, choices.spare_ranks)
        return best._replace(action=choices.action(best.move, choices.spare_ranks[scores.index(max(scores))]))

    def _worth_of(self, action: Action | None) -> float:
        leads = isinstance(action, Play) and self.view.rank_due is None and action.claim.rank is not self._focus()
        known = self._moves_with(action.claim.rank) if leads and isinstance(action, Play) else self._candidates()
        nearest = min(known or self._candidates(), key=lambda each: _distance(action, each.action))
        return nearest.worth - _DISTANCE_PENALTY * min(_distance(action, nearest.action), _LARGEST_DISTANCE)

    def _scorer(self) -> NetworkScorer:
        return NetworkScorer(self.view, self._beliefs, attentive=True)

    def _network_outputs(self, question: Question, focus: Rank | None) -> list[float]:
        if (question, focus) not in self._outputs:
            assert self._builder
            network = network_for(network_name(self._game, len(self.view.seats)))
            self._outputs[question, focus] = network(self._builder.features(question, focus))
        return self._outputs[question, focus]


def _distance(action: Action | None, other: Action | None) -> int:
    """How different two moves are. Plays that differ only in which false cards they use have distance 0."""
    if isinstance(action, Play) and isinstance(other, Play):
        (true, junk, hidden) = _shape(action)
        (true_2, junk_2, hidden_2) = _shape(other)
        cards = abs(true - true_2) + abs(junk - junk_2) + 2 * abs(hidden - hidden_2)
        return cards + 3 * (bool(junk) != bool(junk_2)) + 4 * (action.claim.rank is not other.claim.rank)
    return 0 if action == other else 1000


def _shape(play: Play) -> tuple[int, int, int]:
    true = sum(card.counts_as(play.claim.rank) for card in play.cards)
    return true, len(play.cards) - true, len(play.cards) - play.claim.size
