"""The built-in opponent."""

from random import Random

from game.ai.decision import Cues, Decision, Dossier, Mood
from game.ai.levels import Level
from game.ai.mind import Mind
from game.ai.talk import remark_on_top
from game.ai.weighing import Option, Weighing
from game.engine.actions import Action, Call, Catch, Do, Lapse, Pass, Play, Show, Steal, Tod
from game.engine.cards import Cards, without
from game.engine.events import faults_of
from game.engine.position import Phase
from game.engine.stockholm import victims
from game.engine.views import View


class BuiltIn:
    def __init__(self, level: Level, dossier: Dossier) -> None:
        self._level, self._dossier = level, dossier
        self._mind: Mind | None = None

    def decide(self, view: View, seed: int) -> Decision:
        assert view.seat is not None
        self._mind = self._mind or Mind(view, view.seat, self._dossier, self._level.memory)
        self._mind.catch_up(view)
        rng = Random(seed)
        if view.phase in (Phase.RACE, Phase.TURN):
            return self._at_play(view, self._mind, rng)
        return Decision(self._answer(view, view.seat, rng), rng.uniform(0.5, 1.2))

    def _answer(self, view: View, seat: int, rng: Random) -> Action | None:
        if view.may(Do.TOD):
            return Tod(seat) if rng.random() < self._level.remembers_tod else Lapse(seat)
        if view.may(Do.CATCH):
            # Each of many watchers is a little less alert, or a full table would never miss one.
            return Catch(seat) if rng.random() < self._level.attention ** (len(view.waiting) / 2) else Pass(seat)
        if view.may(Do.STEAL):
            return Steal(seat, min(victims(view, seat), key=view.hand_sizes.__getitem__))
        return Call(seat) if view.may(Do.CALL) else None

    def _at_play(self, view: View, mind: Mind, rng: Random) -> Decision:
        weighing = Weighing(view, mind, self._level)
        on_turn = view.may(Do.PLAY)
        if on_turn and (way_out := weighing.way_out()):
            return self._deliver(view, way_out, rng)

        rival_on_top = view.top is not None and view.top.seat != mind.me
        suspicion = weighing.suspicion(rng) if rival_on_top else 0.0
        options = list(weighing.turn(rng)) if on_turn else []
        if view.may(Do.CALL):
            worth, call = weighing.call(suspicion, rng)
            if not view.rules.calls_out_of_turn:
                options.append((worth, call))  # here a call takes the place of a play
            elif worth + rng.gauss(0, self._level.whim) > 0:
                return self._deliver(view, call, rng)

        # Drawn whether or not it is spoken, so that talk does not change the move that follows.
        remark = remark_on_top(view, mind.me, suspicion, rng) if rival_on_top else None
        if remark and not mind.has_spoken and not mind.shown:
            return Decision(remark, rng.uniform(0.5, 1.0), Cues(Mood.SUSPICIOUS if suspicion > 0.3 else Mood.CALM))
        if not options:
            return Decision(None)
        action = self._pick(options, rng)
        if isinstance(action, Play) and (among := self._flourish(view, action, rng)):
            action = Play(mind.me, action.cards, action.claim, among=among) if mind.shown else Show(mind.me, among)
        return self._deliver(view, action, rng)

    def _pick(self, options: list[Option], rng: Random) -> Action:
        return max(options, key=lambda option: option[0] + rng.gauss(0, self._level.whim))[1]

    def _flourish(self, view: View, play: Play, rng: Random) -> Cards:
        """Now and then, the cards to show and then play blind from: a true play, and one card more."""
        if not view.rules.blind_plays or view.phase is Phase.RACE or faults_of(play.cards, play.claim, view.rank_due):
            return ()
        if len(view.hand) < len(play.cards) + 3 or rng.random() > self._level.showmanship:
            return ()
        return tuple(sorted((*play.cards, rng.choice(without(view.hand, play.cards)))))

    def _deliver(self, view: View, action: Action, rng: Random) -> Decision:
        think = rng.uniform(*self._level.race) if view.phase is Phase.RACE else rng.uniform(0.7, 1.5)
        match action:
            case Call():
                return Decision(action, rng.uniform(0.4, 1.4), Cues(Mood.SUSPICIOUS))
            case Play(among=None):
                lying = faults_of(action.cards, action.claim, view.rank_due)
                nervous = rng.random() < (self._level.tell if lying else 0.15)
                return Decision(action, think, Cues(Mood.NERVOUS if nervous else rng.choice((Mood.CALM, Mood.SMUG))))
            case Pass():
                return Decision(action, think / 2)
        return Decision(action, think, Cues(Mood.SMUG))
