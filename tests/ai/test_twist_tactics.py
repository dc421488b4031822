from game.ai.twist_tactics import TACTICS
from game.engine.actions import Call, Play
from game.engine.events import faults_of
from game.engine.twists.twist_list import TWISTS
from game.table.scripted_tables import record
from tests.ai.opponent_helpers import decisions, share

HANDS = ("2C 2D 3C 3D 9C TC JC", "4C 4D 5C 5D KC 8C 8D", "6C 6D 7C 7D QC AC AD")


def calls(script, twists, player="hard"):
    position = record("psycho", HANDS, script, twists).position
    return share(decisions(player, position, 1, 300), lambda each: isinstance(each.action, Call))


def test_every_twist_has_a_tactic():
    assert TACTICS.keys() == TWISTS.keys()


def test_a_rival_calls_what_it_has_seen_to_be_false_and_never_what_it_has_seen_to_be_true():
    for player in ("easy", "master"):
        assert calls("0 play 2C 9C as 2; 1 use camera", ["camera@1"], player) == 1
        assert calls("0 play 2C 2D as 2; 1 use camera", ["camera@1"], player) == 0


def test_a_rival_is_wary_of_the_rabbit_and_bold_with_the_megaphone():
    lead = "0 play 2C 2D 9C as 2"
    assert calls(lead, ["rabbit@0"]) < calls(lead, []) < calls(lead, ["megaphone@1"])


def test_with_the_rabbit_a_rival_keeps_a_true_card_back():
    position = record("psycho", HANDS, "2 play QC as 2", ["rabbit@0"]).position
    plays = [each.action for each in decisions("hard", position, 0, 50) if isinstance(each.action, Play)]
    pairs = [play for play in plays if len(play.cards) > 1]
    assert pairs and all(faults_of(play.cards, play.claim, None) for play in pairs)
