"""Every person gets one award, which is true of the records and contradicts no other."""

from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine import events
from game.engine.games import GAMES
from game.history.awards import AWARD_NAMES, hand_out
from game.history.evening import evening_of
from game.history.game_index import PastGame
from game.history.person_totals import PersonTotals
from game.history.stored_game import stored_game
from game.history.summaries import summarise
from game.resources import read_toml
from game.storage.settings import NightOptions, SeatSetup, Settings
from game.table.play_out import play_out
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, seats_from, take_seats
from game.ui.input.keymap import Keymap
from game.ui.text.award_text import award_text
from game.ui.text.catalogue import TextCatalogue
from tests.random_play import random_game

# The figure in each record's sentence, which no other person may beat.
RECORDS = {
    "silver_tongue": "through",
    "sharpest_nose": "right",
    "daredevil": "biggest_bluff",
    "trigger_happy": "wrong",
    "open_book": "caught",
    "usual_suspect": "doubted",
    "storyteller": "lies",
    "collector": "picked_up",
    "big_gulp": "biggest_pile",
    "trusting_heart": "let_pass",
    "good_sport": "forfeits",
    "busy_hands": "plays",
}
# The figure in each other award's sentence, and the figure that the sentence says is zero. A courtesy gives the games.
FACTS = {
    "honest_soul": ("truths", None),
    "poker_face": ("lies", "caught"),
    "sure_shot": ("calls", "wrong"),
    "clean_hands": ("plays", "lies"),
    "smooth_talker": ("through", None),
    "sleuth": ("right", None),
    "closer": ("wins", None),
    "cleared": ("doubted", None),
    "straight_talker": ("truths", None),
    "strong_arms": ("picked_up", None),
    "chancer": ("lies", None),
    "speaks_up": ("calls", None),
    "peacekeeper": ("games", "calls"),
    "light_traveller": ("games", "picked_up"),
}
# Each of the first holders must have more of each figure than each of the second.
ORDERS = [
    ("silver_tongue storyteller", "honest_soul clean_hands straight_talker", "through lies lie_share"),
    ("daredevil smooth_talker", "honest_soul clean_hands straight_talker", "through"),
    ("chancer", "honest_soul clean_hands straight_talker", "lie_share"),
    ("silver_tongue smooth_talker", "open_book", "through success"),
    ("poker_face", "open_book", "success"),
    ("sharpest_nose sleuth", "trigger_happy", "right accuracy"),
    ("sure_shot", "trigger_happy", "accuracy"),
    ("sharpest_nose trigger_happy speaks_up", "trusting_heart peacekeeper", "calls"),
    ("collector big_gulp strong_arms", "light_traveller", "picked_up"),
]
LARGEST = ("biggest_bluff", "biggest_pile")


def figures_in(end):
    """Each seat's figures, counted from the game's events without History's help."""
    seats = [Counter(games=1, wins=seat == end.winner) for seat in end.seats]
    story = [each for each in end.events if isinstance(each, events.Played | events.Called | events.PickedUp)]
    for event, after in zip(story, [*story[1:], None], strict=True):
        own = seats[event.seat]
        if isinstance(event, events.Played):
            lie = bool(events.faults_of(event.cards, event.claim, event.due))
            called = isinstance(after, events.Called)
            own.update(plays=1, lies=lie, truths=not lie, caught=lie and called, doubted=called and not lie)
            if lie and not called:
                false = sum(not card.counts_as(event.claim.rank) for card in event.cards)
                own["through"] += 1
                own["biggest_bluff"] = max(own["biggest_bluff"], false)
                for caller in end.rules.callers(event.seat, len(seats)):
                    seats[caller]["let_pass"] += 1
        elif isinstance(event, events.Called):
            own.update(calls=1, right=bool(event.faults), wrong=not event.faults)
        else:
            own["picked_up"] += event.size
            own["biggest_pile"] = max(own["biggest_pile"], event.size)
    return seats


def played_at_random(rules, seats, rng):
    """A very short deal, in which nearly every play is a lie and some seats do nothing."""
    while True:
        table = (rules, seats, rng.randrange(10**6), None, rng.choice([1, 3]))
        _, steps = random_game(table, rng, longest=60)
        if steps[-1][1].winner is not None:
            return fresh_deal(*table)._replace(actions=[action for action, _ in steps], position=steps[-1][1])


def played_by_opponents(rules, seats, rng, cards=5):
    seed = rng.randrange(10**6)
    runner = GameRunner(fresh_deal(rules, seats, seed, cards=cards), take_seats(["easy"] * seats, seed), seed)
    play_out(runner)
    return runner.record


def summary_and_figures(record, rng):
    """The game as if people had played it."""
    seats = len(record.position.seats)
    party = Scoreboard(NightOptions(party=rng.choice(["off", "sips"])))
    runner = GameRunner(record, seats_from([SeatSetup(PERSON)] * seats, 0), 0, scoreboard=party)
    figures = figures_in(record.position)
    for seat, owed in party.after(record.position).forfeits.items():
        figures[seat]["forfeits"] = owed
    return summarise(stored_game(runner.record_json()), "", "", ""), figures


def random_evening(pool, rng):
    """An evening of games from the pool, among guests who come and go, and each person's figures."""
    guests = [f"person:{number}" for number in range(rng.randint(2, 12))]
    games = []
    people = defaultdict(Counter)
    for summary, figures in rng.choices(
        [each for each in pool if len(each[1]) <= len(guests) + 1], k=rng.randint(1, 6)
    ):
        players = rng.sample(guests, min(len(guests), len(figures))) + ["shaz"] * (len(figures) > len(guests))
        rng.shuffle(players)
        results = {new: summary.people[old] for new, old in zip(players, summary.ids, strict=True) if new != "shaz"}
        games.append(PastGame(Path(), replace(summary, ids=tuple(players), people=results)))
        for player, own in zip(players, figures, strict=True):
            for name, value in own.items() if player != "shaz" else ():
                total = people[player]
                total[name] = max(total[name], value) if name in LARGEST else total[name] + value
    for own in people.values():
        own["lie_share"] = Fraction(own["lies"], own["plays"] or 1)
        own["honesty"] = Fraction(own["truths"], own["plays"] or 1)
        own["success"] = Fraction(own["through"], own["lies"] or 1)
        own["accuracy"] = Fraction(own["right"], own["calls"] or 1)
    return evening_of(games), people


def check_awards(evening, people):
    prizes = evening.awards()
    holders = {prize.name: people[person] for person, prize in prizes.items()}
    assert prizes.keys() == people.keys()
    assert len({prize.name if prize.name != "one_and_only" else person for person, prize in prizes.items()}) == len(
        people
    )
    for person, prize in prizes.items():
        own = people[person]
        figure, zero = FACTS.get(prize.name, (RECORDS.get(prize.name, "games"), None))
        assert (prize.times, prize.plays) == (own[figure], own["plays"]) and prize.times > 0 and not own[zero]
        if record := "honesty" if prize.name == "honest_soul" else RECORDS.get(prize.name):
            best_of_the_rest = max((other[record] for other in people.values() if other is not own), default=0)
            assert own[record] >= best_of_the_rest
            assert prize.lead == ("sole" if own[record] > best_of_the_rest else "joint")
            assert prize.computers_played == any(each.id == "shaz" for each in evening.standings)
        else:
            assert not prize.lead
    for highs, lows, figures in (map(str.split, order) for order in ORDERS):
        for high, low in ((high, low) for high in highs if high in holders for low in lows if low in holders):
            assert all(holders[high][figure] > holders[low][figure] for figure in figures), (high, low)
    return prizes


def test_awards_are_one_each_true_and_consistent_over_many_evenings():
    rng = Random(1)
    tables = [(kind(), seats) for kind in GAMES.values() for seats in (kind.fewest_seats, 4, 5, 8)]
    records = [play(*table, rng) for table in tables for play in (played_at_random, played_by_opponents)]
    pool = [summary_and_figures(record, rng) for record in records]
    sizes = set()
    given = set()
    for _ in range(200):
        prizes = check_awards(*random_evening(pool, rng))
        sizes.add(len(prizes))
        given.update(prize.name for prize in prizes.values())
    assert sizes == set(range(2, 13)) and given >= RECORDS.keys() | FACTS.keys()


@pytest.fixture
def say():
    return TextCatalogue(Settings(), Keymap({}))


def test_any_number_of_people_who_did_nothing_get_different_titles(say):
    prizes = hand_out({f"Guest {number}": PersonTotals(games=1) for number in range(30)}, computers_played=False)
    assert len({award_text(prize, name, say).title for name, prize in prizes.items()}) == 30


def test_every_award_has_its_words():
    text = read_toml("text/awards.toml")
    assert tuple(text["titles"]) == tuple(text["deeds"]) == AWARD_NAMES


@pytest.mark.parametrize(
    ("rival", "computers", "ending"),
    [(1, False, "the most of anybody."), (3, False, "the joint most of anybody."), (1, True, "the most of any human.")],
)
def test_a_record_says_whom_it_beats(say, rival, computers, ending):
    people = {name: PersonTotals(1, 0, lies, lies, lies) for name, lies in (("Ann", 3), ("Bo", rival))}
    prize = hand_out(people, computers)["Ann"]
    assert award_text(prize, "Ann", say) == ("Silver tongue", f"Got 3 lies through: {ending}")
