"""Estimates the chance of winning after each of a seat's moves. Hints and reviews both use it."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from game.ai.beliefs import Beliefs
from game.ai.candidates import Choices, Move, Question, truthful_last_play
from game.ai.decision import NO_GESTURES, Gesture, Gestures, Habits
from game.ai.feature_table import LIE, SCORES, WIN, WINS_AFTER
from game.ai.features import FeatureBuilder
from game.ai.network import network_for, network_name
from game.ai.policy import NetworkScorer
from game.ai.rival_notes import RivalNotes
from game.coach import clues, endgame
from game.coach.clues import Clues
from game.coach.counting import BlindDraw, CardCount, count_cards, sets_up_the_finish, true_among
from game.coach.odds import chance_from, odds_of, weighed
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
_SPOILT_FINISH_PENALTY = 0.9  # for the right kind of lie, with the card that would have won on the next turn
# A move whose worth is within this of the best costs nothing: the network cannot tell the two apart. Nineteen
# in twenty of the moves that `master` itself makes are within it.
NOISE = 0.3
_WITHIN_THE_NOISE = NOISE / 2
_DRAWN_FROM_THE_SHOW = 0.95  # the chance that a blind play after a show is drawn from the cards shown
_SURE_LIE = 0.9
_LIKELY_TRUTH = 0.25
NEARLY_OUT = 3  # cards


class Option(NamedTuple):
    action: Action | None  # None means not calling, out of turn
    win: float


class LieOdds(NamedTuple):
    """The chance that a rival's top play is a lie, and what it comes from."""

    chance: float
    cards: CardCount
    notes: RivalNotes
    gesture: Gesture | None


class _Candidate(NamedTuple):
    move: Move
    action: Action | None
    worth: float  # in log odds of a win


class Adviser:
    """Follows one seat through one game. It knows no rival's level, and of their past only what `notes` say."""

    def __init__(self, view: View, notes: Sequence[RivalNotes] = ()) -> None:
        self._notes = notes or [RivalNotes()] * len(view.seats)
        self._beliefs = Beliefs(view, tuple(each.habits for each in self._notes))
        strangers = (Habits(),) * len(view.seats)
        is_noted = any(each.habits != Habits() for each in self._notes)
        self._as_strangers = Beliefs(view, strangers) if is_noted else self._beliefs

    def weigh(self, view: View, gestures: Gestures = NO_GESTURES) -> "Advice":
        """Advice on this view. It is valid only until the next call, which changes the beliefs that it uses."""
        self._beliefs.catch_up(view)
        self._as_strangers.catch_up(view)
        return Advice(view, self._beliefs, self._as_strangers, self._notes, gestures)


class Advice:
    def __init__(
        self, view: View, beliefs: Beliefs, as_strangers: Beliefs, notes: Sequence[RivalNotes], gestures: Gestures
    ) -> None:
        self.view = view
        self._beliefs = beliefs
        self._as_strangers = as_strangers
        self._notes = notes
        self._gestures = gestures
        self._game = view.rules.name
        self._network = network_for(network_name(self._game, len(view.seats)))
        self._in_open_play = view.phase in (Phase.RACE, Phase.TURN) and bool(view.hand)
        self._outputs: dict[tuple[Question, Rank | None], list[float]] = {}
        self._leads: dict[Rank, float] = {}
        self._builder = FeatureBuilder(view, beliefs) if self._in_open_play else None

    @cached_property
    def lie(self) -> LieOdds | None:
        """None if there is no rival's play on top."""
        top = self.view.top
        if top is None or top.seat == self.view.seat:
            return None
        cards = count_cards(self.view, self._beliefs.most_they_could_hold)
        notes = self._notes[top.seat]
        gesture = self._gestures.get(top.number)
        if cards.proves_a_lie:
            return LieOdds(1.0, cards, notes, gesture)
        chance = odds_of("lie", self._game, self.lie_clues())
        if cards.draw:
            chance += _DRAWN_FROM_THE_SHOW * (cards.draw.lie - chance)
        elif not top.blind:  # a player who is blind to their own cards has nothing to give away
            ratio = notes.odds_ratio(gesture)
            chance = chance * ratio / (chance * ratio + 1 - chance)
        return LieOdds(chance, cards, notes, gesture)

    def lie_clues(self) -> Clues:
        """The clues about a rival's top play, for where counting does not prove it a lie."""
        view = self.view
        # In a game with no calls out of turn, the network was never trained on WATCH.
        question = Question.WATCH if view.may(Do.CALL) and not view.may(Do.PLAY) else Question.TURN
        return clues.of_a_lie(
            view, self._beliefs, self._network_outputs(question, view.rank_due)[LIE] if self._builder else 0.0
        )

    def options(self) -> list[Option]:
        """The seat's moves, best first. The list is empty if the seat has nothing to decide."""
        if not self._in_open_play:
            return [Option(*each) for each in endgame.chances(self.view, self.lie.chance if self.lie else 0.0)]
        found = [Option(each.action, self._chance(each.worth)) for each in self._candidates]
        if self.view.may(Do.PLAY) and (last_cards := truthful_last_play(self.view)):
            return [Option(last_cards, 1.0), *(each for each in found if not is_alike(each.action, last_cards))]
        return found

    def chance_after(self, action: Action | None) -> float:
        """The chance of winning after any legal move. It never exceeds that of the best option."""
        options = self.options()
        if isinstance(action, Play) and action.among:  # judged before the draw, as it was decided
            return min(options[0].win, sum(share * self.chance_after(play) for play, share in _draws(action)))
        if (
            isinstance(action, Play)
            and self._in_open_play
            and (options[0].win < 1 or not is_alike(action, options[0].action))
        ):
            return self._chance(self._worth_of(action))
        return min(options, key=lambda option: _distance(action, option.action)).win

    def win_clues(self, action: Action | None) -> Clues:
        """The clues to the chance of winning after a move. The seat must be in the race or turn phase."""
        return self._clues(self._worth_of(action))

    def call_clues(self, lie: float) -> Clues:
        """The clues to how much more a call is worth than the network thinks, if these are the odds of a lie."""
        return clues.of_a_call(self.view, lie - chance_from(self._network_outputs(self._question, self._focus())[LIE]))

    def _chance(self, worth: float) -> float:
        return odds_of("win", self._game, self._clues(worth))

    def _clues(self, worth: float) -> Clues:
        return self._position_clues | {"regret": max(0.0, self._candidates[0].worth - worth - NOISE)}

    @cached_property
    def _position_clues(self) -> Clues:
        # The chance of a win was fitted among strangers, and runs high with a notebook's counts.
        if self._as_strangers is self._beliefs:
            outputs = self._network_outputs(self._question, self._focus())
        else:
            features = FeatureBuilder(self.view, self._as_strangers).features(self._question, self._focus())
            outputs = self._network(features)
        return clues.of_a_win(self.view, outputs[WIN])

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

    @cached_property
    def _candidates(self) -> list[_Candidate]:
        if not (self.view.may(Do.PLAY) or self.view.may(Do.CALL)):
            return []
        found = self._moves_with(self._focus())
        best_other = max(each.worth for each in found if each.move is not Move.CALL)
        found = [self._at_the_coachs_odds(each, best_other) if each.move is Move.CALL else each for each in found]
        best, *others = sorted(found, key=attrgetter("worth"), reverse=True)
        return [self._with_the_best_junk(best), *others]

    def _at_the_coachs_odds(self, call: _Candidate, best_other: float) -> _Candidate:
        """The network values a call by its own odds of a lie, which know nothing of a blind draw or a tell."""
        assert self.lie
        worth = call.worth + weighed("call", self._game, self.call_clues(self.lie.chance))
        # Whatever the network sees in it, nobody is marked down for calling a sure lie or believing a likely truth.
        if self.lie.chance >= _SURE_LIE:
            worth = max(worth, best_other - _WITHIN_THE_NOISE)
        elif self.lie.chance <= _LIKELY_TRUTH:  # and such a call is advised only against a rival who is nearly out
            is_urgent = self.view.hand_sizes[self.view.pile[-1].seat] <= NEARLY_OUT
            worth = min(worth, best_other + (_WITHIN_THE_NOISE if is_urgent else -_WITHIN_THE_NOISE))
        return call._replace(worth=worth)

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
        known = self._moves_with(action.claim.rank) if leads and isinstance(action, Play) else self._candidates
        nearest = min(known or self._candidates, key=lambda each: _distance(action, each.action))
        worth = nearest.worth - _DISTANCE_PENALTY * min(_distance(action, nearest.action), _LARGEST_DISTANCE)
        if isinstance(action, Play) and isinstance(nearest.action, Play) and is_alike(action, nearest.action):
            spoilt = sets_up_the_finish(self.view, nearest.action) and not sets_up_the_finish(self.view, action)
            return worth - _SPOILT_FINISH_PENALTY * spoilt
        return worth

    def _scorer(self) -> NetworkScorer:
        return NetworkScorer(self.view, self._beliefs, attentive=True)

    def _network_outputs(self, question: Question, focus: Rank | None) -> list[float]:
        if (question, focus) not in self._outputs:
            assert self._builder
            self._outputs[question, focus] = self._network(self._builder.features(question, focus))
        return self._outputs[question, focus]


def is_alike(action: Action | None, other: Action | None) -> bool:
    return not _distance(action, other)


def _draws(blind: Play) -> list[tuple[Play, float]]:
    """Each play that a blind one could turn out to be, with its chance."""
    assert blind.among
    (size, rank) = blind.claim
    true = [card for card in blind.among if card.counts_as(rank)]
    junk = [card for card in blind.among if card not in true]
    draw = BlindDraw(len(blind.among), len(true), size)
    return [
        (Play(blind.seat, (*true[:drawn], *junk[: size - drawn]), blind.claim), chance)
        for drawn in range(size + 1)
        if (chance := draw.chance_of(drawn))
    ]


def _distance(action: Action | None, other: Action | None) -> int:
    """How different two moves are. Plays that differ only in which false cards they use have distance 0."""
    if isinstance(action, Play) and isinstance(other, Play):
        (true, junk, hidden) = _shape(action)
        (true_2, junk_2, hidden_2) = _shape(other)
        cards = abs(true - true_2) + abs(junk - junk_2) + 2 * abs(hidden - hidden_2)
        return cards + 3 * (bool(junk) != bool(junk_2)) + 4 * (action.claim.rank is not other.claim.rank)
    return 0 if action == other else 1000


def _shape(play: Play) -> tuple[int, int, int]:
    true = true_among(play.cards, play.claim.rank)
    return true, len(play.cards) - true, len(play.cards) - play.claim.size
