"""The cast: who is seated, how their styles differ, and what their manner gives away."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from game.ai.cast import CAST, NAMES
from game.ai.decision import Habits, Read, Tell
from game.ai.levels import LEVELS
from game.ai.manner import Manner
from game.ai.mind import Mind
from game.ai.roster import cast_for
from game.arena.figures import Figures
from game.engine.actions import Call, Play, Say
from game.engine.cards import Claim, Rank
from game.engine.psycho import Psycho
from game.engine.stockholm import Stockholm
from game.engine.views import view_of
from tests.ai.sittings import decisions, play, played, position_from, share, strangers

HANDS = ["5H 5S 5C 5D 9C JC QC KD", "6C 6D 7H 8S TC JD KS AS", "2C 3C 4D 7S 9H TH QH AH"]
LEAD, OVER_A_PILE = position_from("psycho", HANDS), position_from("stockholm", HANDS, play(0, "5H 5S 5C 5D", "5"))
TELLS = {
    "ingrid": Tell.PAUSE,
    "dez": Tell.GRIN,
    "mali": Tell.GLANCE,
    "nils": Tell.SWEAT,
    "priya": Tell.BLINK,
    "rocco": Tell.FIDGET,
    "shaz": Tell.PHRASE,
}


def deliveries(level, character, lie, position=LEAD, count=400):
    view = view_of(position, 1)
    mind, manner = Mind(view, strangers(3)), Manner(LEVELS[level], CAST[character])
    action = Play(1, view.hand[-1:] if lie else view.hand[:1], Claim(1, Rank.SIX))
    return [manner.deliver(view, mind, action, Random(seed)) for seed in range(count)]


def tell_rate(*args):
    return share(deliveries(*args), lambda decision: decision.cues.tell)


@pytest.mark.parametrize("character", TELLS)
def test_each_tell_carries_information_less_at_each_level_and_is_never_certain(character):
    rates = [(tell_rate(level, character, True), tell_rate(level, character, False)) for level in LEVELS]
    assert all(0 < with_truth < with_lie < 0.9 for with_lie, with_truth in rates)
    gaps = [with_lie - with_truth for with_lie, with_truth in rates]
    assert gaps == sorted(gaps, reverse=True) and gaps[0] > 0.5 and gaps[2] < 0.25
    assert {decision.cues.tell for decision in deliveries("easy", character, True)} == {None, TELLS[character]}


def test_tells_go_with_lies_in_real_games():
    tells = {True: [], False: []}
    for game in played(Stockholm(), ("mali", "dez", "shaz", "nils", "easy"), 40):
        croupier = game.croupier
        indices = [index for index, action in enumerate(croupier.actions) if isinstance(action, Play)]
        for index in indices:
            action = croupier.actions[index]
            tells[any(card.rank is not action.claim.rank for card in action.cards)].append(croupier.cues[index].tell)
    assert share(tells[True], bool) > share(tells[False], bool) + 0.2


def test_tod_has_no_tell():
    assert all(tell_rate(level, "tod", True) == 0 for level in LEVELS)


def test_hard_fakes_its_tell_over_a_pile_and_easy_does_not():
    assert tell_rate("hard", "mali", False, OVER_A_PILE) > tell_rate("hard", "mali", False) + 0.05
    assert tell_rate("easy", "mali", False, OVER_A_PILE) < tell_rate("easy", "mali", False) + 0.05


@pytest.mark.parametrize("character", NAMES)
def test_apart_from_the_tell_a_lie_is_played_just_as_the_truth_is(character):
    lies, truths = (deliveries("easy", character, lie, OVER_A_PILE, 60) for lie in (True, False))
    for lie, truth in zip(lies, truths, strict=True):
        assert (lie.cues.face, lie.cues.read) == (truth.cues.face, truth.cues.read)
        assert lie.think == truth.think


def test_styles_show_in_the_figures():
    players = ("ingrid", "dez", "mali", "nils", "priya", "rocco", "shaz")
    totals = {player: Counter() for player in players}
    for rules, count in ((Psycho(), 14), (Stockholm(), 35)):
        figures = Figures(len(players))
        for game in played(rules, players, count):
            figures.add(game)
        for player, style in zip(players, figures.json()["styles"], strict=True):
            totals[player].update(style)

    def ranking(deed, per=None):
        return sorted(players, key=lambda player: -totals[player][deed] / (totals[player][per] if per else 1))

    assert "dez" in ranking("cards", "plays")[:2]  # Shaz picks up so much that her true plays are big too
    assert ranking("lies", "plays")[-1] == "nils"
    assert ranking("padded", "plays")[0] == ranking("says")[-1] == "priya"
    assert ranking("shows")[0] == ranking("blind")[0] == "rocco"
    assert ranking("calls")[0] == "shaz"
    assert ranking("says")[0] == "mali"


def test_mali_doubts_what_she_has_no_reason_to_and_ingrid_does_not():
    known_pair = [play(0, "5H", "4"), {"seat": 1, "do": "call"}, play(2, "4D", "4"), play(0, "5H", "5")]
    position = position_from("stockholm", ["5H 5S 5C", "6C 6D 7H 8S", "2C 3C 4D 7S"], *known_pair)

    def doubts(player):
        said = [decision.action for decision in decisions(player, position, 2, 200)]
        return mean(action.line == "doubt" for action in said if isinstance(action, Say))

    assert doubts("mali") > 0.2 and doubts("ingrid") == 0


def test_now_and_then_they_say_what_they_have_noticed_and_only_that():
    position = position_from("psycho", HANDS, play(0, "9C JC QC", "6"))
    known = decisions("tod", position, 1, 300, dossier=(Habits(lies=20, truths=2), *strangers(2)))
    calls = [decision for decision in known if isinstance(decision.action, Call)]
    assert 0 < share(calls, lambda decision: decision.cues.read == (0, Read.BLUFFS_OFTEN)) < 0.2
    assert not any(decision.cues.read for decision in decisions("tod", position, 1, 100))


def test_a_character_named_as_a_player_is_seated_and_nobody_else_doubles_it():
    for seed in range(20):
        cast = cast_for(["easy", "ingrid", "master", "you", "hard", "shaz", "easy", "easy"], Random(seed))
        assert (cast[1], cast[2], cast[5]) == ("ingrid", "tod", "shaz") and set(cast) == set(NAMES)
        assert "tod" not in cast_for(["you", *["easy"] * 7], Random(seed))[1:]
        assert cast_for(["master", "tod"], Random(seed)).count("tod") == 1
