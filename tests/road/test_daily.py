from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.road import daily
from game.road.daily_par import TRIES, ParSearch
from game.setup.players import Players
from game.storage.journal import Day
from game.storage.settings import SeatSetup, Settings
from game.table.seats import PERSON

DAY = date(2026, 12, 29)


def described(day, person=None):
    game = daily.deal_for(day, person or SeatSetup(PERSON), counts=True)
    raw = game.record_json()
    return (
        raw["rules"]["game"],
        [(seat.id, seat.player) for seat in game.seats[1:]],
        raw["dealer"],
        raw["hands"],
        game.seed,
    )


def test_the_deal_is_pinned_for_good():
    """These values never change: people compare their games."""
    game, rivals, dealer, hands, _ = described(DAY)
    assert (game, rivals, dealer) == ("stockholm", [("dez", "easy"), ("ingrid", "easy"), ("priya", "easy")], 1)
    assert " ".join(hands[0]) == "2D 2H 3H 4C 5S 7C 8D TD QH KD KH AS AH"
    year = [described(DAY + timedelta(days=ahead)) for ahead in range(366)]
    assert sha256(repr(year).encode()).hexdigest()[:16] == "6fc42d42cd3ce618"


def test_it_is_the_same_for_everybody_and_nobody_remembers_them():
    assert described(DAY, SeatSetup(PERSON, "Ingrid", "dez")) == described(DAY)
    game = daily.deal_for(DAY, SeatSetup(PERSON, "Bo", "dez"), counts=True)
    assert game.seats[0].face == "stranger" and game.seats[0].habits == type(game.seats[0].habits)()


@pytest.mark.parametrize("day", [date.min, date.max, date(2024, 2, 29)])
def test_any_date_has_a_deal(day):
    assert sum(map(len, described(day)[3])) == 52


def test_only_today_has_a_try_and_only_one():
    players = Players(Settings())
    today = date.today()
    tries = [today - timedelta(days=1), today + timedelta(days=1), today, today]
    assert [daily.begin_a_game(players, day) for day in tries] == [False, False, True, False]


def test_a_changed_clock_loses_no_streak():
    days = {f"2026-12-{day}": Day(finished=day != 23) for day in (20, 21, 22, 23, 27, 28)} | {"soon": Day(True)}
    assert daily.streak(days, DAY) == (2, 3)
    assert daily.streak(days, date(2031, 1, 1)) == (0, 3)
    days["2031-01-01"] = Day(finished=True)
    assert daily.streak(days, DAY) == (2, 3)
    assert daily.streak(days | {"2026-12-29": Day(finished=True)}, DAY) == (3, 3)


def test_a_days_par_is_the_same_for_everybody_and_comes_a_turn_at_a_time():
    one, other = ParSearch(date(2026, 1, 5)), ParSearch(date(2026, 1, 5))
    one.step()
    assert one.par is None and one.finish() == other.finish()
    assert 0 < one.par.wins < TRIES and 0 < one.par.cards < 52
