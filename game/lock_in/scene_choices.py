"""What the answers of a scene do to a night."""

from game.ai.characters import TOD
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import ids_of
from game.lock_in.interludes import Outcome, interludes
from game.lock_in.night_run import NightRun
from game.storage.lock_in_progress import Spoil


def give_answer(run: NightRun, key: str) -> tuple[str, Outcome]:
    """Ends the scene. Returns the host's reply, and what came of it."""
    night = run.night
    answer = interludes()[night.scene].answers[key]
    unlucky = bool(answer.or_reply) and run.code.dice("gamble", night.scene).random() < 0.5
    outcome = answer.or_outcome if unlucky else answer.outcome
    _apply(run, outcome)
    night.scenes[night.scene] = key
    night.scene = ""
    run.take_what_needs_no_choice()
    return answer.or_reply if unlucky else answer.reply, outcome


def _apply(run: NightRun, outcome: Outcome) -> None:
    night = run.night
    tod = night.last_table.rivals[0]
    run.add_lives(outcome.lives)
    run.add_to_the_tab(outcome.tab)
    night.extra_cards = outcome.cards
    if outcome.gain:
        night.spoils += (Spoil([run.gift]),)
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
