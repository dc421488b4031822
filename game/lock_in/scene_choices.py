"""What the answers of a scene do to a night."""

from enum import auto

from game.engine.reasons import Cause, Reason
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import ids_of
from game.lock_in.interludes import Answer, Outcome, interludes
from game.lock_in.night_run import NightRun
from game.lock_in.offers import TOD
from game.lock_in.tiers import most_lives
from game.lock_in.trophy_pool import things_of
from game.storage.lock_in_progress import Spoil


class CannotChoose(Cause):
    LAST_LIFE = auto()
    LIVES_FULL = auto()
    NO_TROPHY = auto()
    NO_TAB = auto()
    HAS_THEM_ALL = auto()
    TOD_IS_DISARMED = auto()


def gift(run: NightRun) -> str:
    """The host's thing that this scene gives, or "" if the person has them all."""
    things = things_of(interludes()[run.night.scene].host)
    order = run.code.dice("gift", run.night.scene).sample(things, len(things))
    return next((each for each in order if each not in run.night.trophies), "")


def why_not_answer(run: NightRun, answer: Answer) -> Reason | None:
    night = run.night
    for outcome in (answer.outcome, answer.or_outcome):
        refusals = {
            CannotChoose.LAST_LIFE: night.lives + outcome.lives < 1,
            CannotChoose.LIVES_FULL: outcome.lives > 0 and night.lives >= most_lives(run.code.tier),
            CannotChoose.NO_TROPHY: outcome.lose and not night.trophies,
            CannotChoose.NO_TAB: night.tab + outcome.tab < 0,
            CannotChoose.HAS_THEM_ALL: outcome.gain and not gift(run),
            CannotChoose.TOD_IS_DISARMED: outcome.disarm and len(night.last_table.rivals[0].trophies) < 2,
        }
        if cause := next((cause for cause, applies in refusals.items() if applies), None):
            return cause()
    return None


def give_answer(run: NightRun, key: str) -> tuple[str, Outcome]:
    """Ends the scene. Returns the host's reply, and what came of it."""
    night = run.night
    answer = interludes()[night.scene].answers[key]
    unlucky = bool(answer.or_reply) and run.code.dice("gamble", night.scene).random() < 0.5
    outcome = answer.or_outcome if unlucky else answer.outcome
    _apply(run, outcome)
    night.scenes[night.scene] = key
    night.scene = ""
    run.draw_offers()
    return answer.or_reply if unlucky else answer.reply, outcome


def _apply(run: NightRun, outcome: Outcome) -> None:
    night = run.night
    tod = night.last_table.rivals[0]
    run.add_lives(outcome.lives)
    run.add_to_the_tab(outcome.tab)
    night.extra_cards = outcome.cards
    if outcome.gain:
        night.spoils += (Spoil([gift(run)]),)
    if outcome.lose:
        night.trophies = night.trophies[1:]
    if outcome.forget:
        night.forgotten = len(night.played)
    if outcome.new_cheat:
        others = [each for each in ids_of(TwistKind.CHEAT, night.last_table.game) if each != tod.trophies[0]]
        tod.trophies = [run.code.dice("cheat", night.scene).choice(others), *tod.trophies[1:]]
    if outcome.disarm:
        tod.trophies = tod.trophies[:1]
    coming = [rival.character for offer in night.offers for rival in offer.rivals]
    unknown = [each for each in dict.fromkeys((*coming, *night.regulars, TOD)) if each not in night.known_tells]
    night.known_tells = [*night.known_tells, *unknown[: outcome.tells]]
