"""One seat's moves, each with its chance of winning. Hints and reviews both come from here."""

from operator import attrgetter
from typing import NamedTuple

from game.ai.beliefs import Mind
from game.ai.candidates import Choices, Move, Question, way_out
from game.ai.decision import Habits
from game.ai.feature_table import LIE, SCORES, WIN, WINS_AFTER
from game.ai.features import Situation
from game.ai.network import network_for
from game.ai.policy import NetworkJudge
from game.ai.suspicion import looks_wrong
from game.coach import clues, endgame
from game.coach.clues import Clues
from game.coach.odds import odds_of
from game.engine.actions import Action, Call, Do, Play
from game.engine.cards import RANKS, Rank
from game.engine.state import Phase
from game.engine.views import View

# The network foresees badly after a move that it never makes, so its reluctance to make one counts against it too.
_RELUCTANCE = 0.08
_MOST_RELUCTANT = 12.0
# For each card by which a play differs from the nearest that it knows:
_OFF_THE_LIST = 0.15
_FURTHEST = 6


class Option(NamedTuple):
    action: Action | None  # None keeps quiet, out of turn
    win: float


class _Weighed(NamedTuple):
    move: Move
    action: Action | None
    worth: float  # in log odds of a win


class Adviser:
    """Follows one seat through one game, taking every rival for a stranger."""

    def __init__(self, view: View) -> None:
        self._mind = Mind(view, (Habits(),) * len(view.seats))

    def weigh(self, view: View) -> "Advice":
        """It holds good until the next is asked for."""
        self._mind.catch_up(view)
        return Advice(view, self._mind)


class Advice:
    def __init__(self, view: View, mind: Mind) -> None:
        self.view = view
        self._mind = mind
        self._game = view.rules.name
        self.possible = mind.most_they_could_hold
        self._in_open_play = view.phase in (Phase.RACE, Phase.TURN) and bool(view.hand)
        self._outputs: dict[tuple[Question, Rank | None], list[float]] = {}
        self._listed: list[_Weighed] = []
        self._leads: dict[Rank, float] = {}
        self._situation = Situation(view, mind) if self._in_open_play else None

    @property
    def lie(self) -> float | None:
        """The chance that the top play is one, if it is a rival's."""
        if self.view.top is None or self.view.top.seat == self.view.seat:
            return None
        found = self.lie_clues()
        return odds_of("lie", self._game, found) if found else 1.0

    def lie_clues(self) -> Clues:
        """There are none where the lie is proved."""
        view = self.view
        if looks_wrong(view.pile[-1]) or view.pile[-1].claim.size > self.possible:
            return {}
        # Where calls wait for their turn, it was never asked out of turn.
        question = Question.WATCH if view.may(Do.CALL) and not view.may(Do.PLAY) else Question.TURN
        return clues.of_a_lie(view, self._mind, self._ask(question, view.rank_due)[LIE] if self._situation else 0.0)

    def options(self) -> list[Option]:
        """The best first. There are none for a seat that has nothing to decide."""
        if not self._in_open_play:
            return [Option(*each) for each in endgame.chances(self.view, self.lie)]
        found = [Option(each.action, self._chance(each.worth)) for each in self._list()]
        if self.view.may(Do.PLAY) and (last_cards := way_out(self.view)):
            return [Option(last_cards, 1.0), *(each for each in found if _distance(each.action, last_cards))]
        return found

    def chance_after(self, action: Action | None) -> float:
        """Any legal move's. It is never more than the best's."""
        options = self.options()
        if isinstance(action, Play) and self._in_open_play and _distance(action, options[0].action):
            return self._chance(self._worth_of(action))
        return min(options, key=lambda option: _distance(action, option.action)).win

    def win_clues(self, action: Action | None) -> Clues:
        """For a seat in open play that makes that move."""
        return self._clues(self._worth_of(action))

    def _chance(self, worth: float) -> float:
        return odds_of("win", self._game, self._clues(worth))

    def _clues(self, worth: float) -> Clues:
        regret = max(0.0, self._list()[0].worth - worth)
        return clues.of_a_win(self.view, self._ask(self._question, self._focus())[WIN]) | {"regret": regret}

    @property
    def _question(self) -> Question:
        return Question.TURN if self.view.may(Do.PLAY) else Question.WATCH

    def _focus(self) -> Rank:
        """The rank due, or the best to lead."""
        return self.view.rank_due or max(RANKS, key=self._lead_scores().__getitem__)

    def _lead_scores(self) -> dict[Rank, float]:
        if not self._leads:
            self._leads = dict(zip(RANKS, self._judge().ranks(None, Move.WAIT, list(RANKS)), strict=True))
        return self._leads

    def _list(self) -> list[_Weighed]:
        if not self._listed and (self.view.may(Do.PLAY) or self.view.may(Do.CALL)):
            best, *others = sorted(self._moves_with(self._focus()), key=attrgetter("worth"), reverse=True)
            self._listed = [self._with_the_best_junk(best), *others]
        return self._listed

    def _moves_with(self, focus: Rank) -> list[_Weighed]:
        actions: dict[Move, Action | None] = {Move.WAIT: None, Move.CALL: Call(self._mind.me)}
        if self.view.may(Do.PLAY):
            choices = Choices(self.view, focus)
            actions = {move: choices.action(move) for move in choices.open_moves()}
        outputs = self._ask(self._question, focus)
        scores = outputs[SCORES]
        wins = outputs[WINS_AFTER]
        favourite = max(scores[move] for move in actions)
        if self.view.rank_due is None:
            favourite += max(self._lead_scores().values()) - self._lead_scores()[focus]
        return [
            _Weighed(move, action, wins[move] - _RELUCTANCE * min(favourite - scores[move], _MOST_RELUCTANT))
            for move, action in actions.items()
        ]

    def _with_the_best_junk(self, best: _Weighed) -> _Weighed:
        choices = Choices(self.view, self._focus())
        if not choices.needs_junk(best.move):
            return best
        scores = self._judge().ranks(choices.focus, best.move, choices.spare_ranks)
        return best._replace(action=choices.action(best.move, choices.spare_ranks[scores.index(max(scores))]))

    def _worth_of(self, action: Action | None) -> float:
        leads = isinstance(action, Play) and self.view.rank_due is None and action.claim.rank is not self._focus()
        known = self._moves_with(action.claim.rank) if leads and isinstance(action, Play) else self._list()
        nearest = min(known or self._list(), key=lambda each: _distance(action, each.action))
        return nearest.worth - _OFF_THE_LIST * min(_distance(action, nearest.action), _FURTHEST)

    def _judge(self) -> NetworkJudge:
        return NetworkJudge(self.view, self._mind, attentive=True)

    def _ask(self, question: Question, focus: Rank | None) -> list[float]:
        if (question, focus) not in self._outputs:
            assert self._situation
            self._outputs[question, focus] = network_for(self._game)(self._situation.features(question, focus))
        return self._outputs[question, focus]


def _distance(action: Action | None, other: Action | None) -> int:
    """How unlike two moves are. Plays that differ only in which cards are false count as the same."""
    if isinstance(action, Play) and isinstance(other, Play):
        (true, junk, hidden) = _shape(action)
        (true_2, junk_2, hidden_2) = _shape(other)
        cards = abs(true - true_2) + abs(junk - junk_2) + 2 * abs(hidden - hidden_2)
        return cards + 3 * (bool(junk) != bool(junk_2)) + 4 * (action.claim.rank is not other.claim.rank)
    return 0 if action == other else 1000


def _shape(play: Play) -> tuple[int, int, int]:
    true = sum(card.counts_as(play.claim.rank) for card in play.cards)
    return true, len(play.cards) - true, len(play.cards) - play.claim.size
