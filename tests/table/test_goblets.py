"""Last one standing, below the screen."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.history.stored_game import stored_game
from game.storage.settings import NightOptions
from game.table.goblets import Goblets
from game.table.knockout import Knockout
from game.table.notes import Note
from game.table.runner import GameRunner
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record
from game.table.seats import take_seats
from game.ui.scenes.last_standing.goblet_visit import GobletVisit, VisitStep

HANDS = ("2C", "3C 3D", "4C", "5C 5D")
WON = "0 play 2C as 2; 1 pass; 2 pass; 3 pass"


def goblets_after(seed=1, visits=0, players=("you",) * 4, game="stockholm", night=NightOptions()):  # noqa: B008
    seats = take_seats(players, seed)
    knockout = Knockout(1, game, twists=["winner_leads", "bonfire"], entrants=seats, visits={seats[1].id: visits})
    return Goblets(
        GameRunner(record("psycho", HANDS, WON), seats, seed, scoreboard=Scoreboard(night, knockout=knockout)),
        lambda: None,
    )


def test_everybody_who_ties_for_most_cards_drinks_and_the_winner_does_not():
    assert goblets_after().summoned == [1, 3]


@pytest.mark.parametrize("visits", range(5))
def test_the_odds_are_worse_with_each_visit_and_no_goblet_is_safer(visits):
    poisoned = Counter(each for seed in range(200) for each in goblets_after(seed, visits).drink(1, 0))
    assert poisoned.total() == 200 * min(4, visits + 1)
    assert max(poisoned.values()) - min(poisoned[each] for each in range(4)) < 35


def test_a_second_pick_changes_nothing():
    goblets = goblets_after()
    goblets.drink(1, 2)
    goblets.drink(1, 3)
    assert goblets.knockout.picks == {1: 2}


def test_the_next_deal_is_of_the_hosts_game_until_two_are_left():
    found = {}
    for seed in range(40):
        goblets = goblets_after(seed)
        fallen = [seat for seat in (1, 3) if 0 in goblets.drink(seat, 0)]
        deal = goblets.next_deal()
        assert list(map(len, deal.dealt_hands)) == [5] * (4 - len(fallen))
        assert stored_game(deal.record_json()).scoreboard == deal.scoreboard
        found[len(deal.seats)] = (deal.rules.name, list(map(str, deal.rules.twists)))
    stockholm = ("stockholm", ["winner_leads", "bonfire"])
    assert found == {4: stockholm, 3: stockholm, 2: ("psycho", ["bonfire"])}


def test_it_ends_when_no_person_is_left():
    goblets = goblets_after(visits=3, players=("easy", "you", "easy", "easy"))
    goblets.drink(1, 0)
    assert goblets.next_deal() is None


def test_it_ends_when_the_only_person_left_has_stepped_out():
    goblets = goblets_after(visits=3, players=("you", "you", "easy", "easy"))
    goblets._runner.add_note(Note("left", seat=0))
    goblets.drink(1, 0)
    assert goblets.next_deal() is None


def test_a_drawn_twist_changes_from_deal_to_deal():
    night = NightOptions(draw_twist=True)
    assert len({goblets_after(seed, night=night).next_deal().rules.twists for seed in range(12)}) > 4
    game = goblets_after(night=night).next_deal()
    assert len(game.rules.twists) == 1 and game.rematch().rules.twists != game.rules.twists


def test_bets_are_settled_by_what_the_play_really_was():
    goblets = goblets_after()
    goblets.bet("a", 0, lie=False)
    goblets.bet("a", 0, lie=True)
    goblets.bet("b", 0, lie=True)
    score = goblets.score()
    assert (score.right_bets, score.wrong_bets, score.best_bettors()) == ({"a": 1}, {"b": 1}, ["a"])


def test_a_stored_score_that_does_not_fit_its_table_is_dropped_with_a_warning():
    deal = goblets_after().next_deal()
    deal.scoreboard = replace(deal.scoreboard, knockout=replace(deal.scoreboard.knockout, game="snap"))
    stored = stored_game(deal.record_json())
    assert stored.scoreboard.knockout == Knockout() and stored.warnings


@pytest.mark.parametrize("visits", range(3))
def test_the_goblets_that_are_shown_first_say_nothing_of_the_verdict(visits):
    verdicts = set()
    for seed in range(30):
        visit = GobletVisit(goblets_after(seed, visits), 1, True, Random(seed))
        visit.pick(0)
        while visit.step is not VisitStep.SECOND_SHOWN:
            visit.update(10)
        assert Counter(map(visit.contents, range(4))) == Counter(unknown=2, poison=visits, wine=2 - visits)
        assert visit.is_out is None and visit.contents(0) == "unknown"
        visit.update(10)
        verdicts.add(visit.is_out)
    assert verdicts == {True, False}
