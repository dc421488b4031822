from random import Random

import pytest
from msgspec.structs import replace

from game.engine.games import GAMES
from game.history.stored_game import stored_game
from game.road.dealing import deal_at
from game.road.stops import road
from game.setup.players import Players
from game.skill.rated_games import RatingChange, RatingTracker, Unrated
from game.skill.rating import LEVEL_RATINGS, Rating, Title, rating_after, rating_of, title_for
from game.storage import background
from game.storage.journal import Day, Progress, RatedGame
from game.storage.settings import SeatSetup, Settings
from game.table.notes import Note
from game.table.play_out import play_out
from game.table.rated_tables import could_be_rated
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import PERSON, take_seats


def finished(seed=1, players=(PERSON, "easy", "normal"), cards=None, **scoreboard):
    deal = fresh_deal(GAMES["stockholm"](), len(players), seed, cards=cards)
    play_out(played := GameRunner(deal, take_seats(["easy"] * len(players), seed), seed))
    return GameRunner(
        played.record, take_seats(players, seed), seed, scoreboard=Scoreboard(**{"fresh": True} | scoreboard)
    )


def rate(players, game):
    tracker = RatingTracker(players)
    tracker(game)
    return tracker.news


def test_one_game_follows_glickmans_formulas():
    # Against three of its own strength: E = 1/4, and 1/d² = q²·E(1-E).
    after = rating_after(Rating(1000, 100), "psycho", ["easy"] * 3, won=True)
    assert after == pytest.approx((1041.2, 97.7, 1), abs=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_a_player_of_a_levels_strength_settles_at_that_level(game):
    rng = Random(1)
    for own in LEVEL_RATINGS[game].values():
        rating = Rating()
        seen = []
        for _ in range(3000):
            rivals = ["master", *rng.choices(list(LEVEL_RATINGS[game]), k=2)]
            others = sum(10 ** ((LEVEL_RATINGS[game][level] - own) / 400) for level in rivals)
            rating = rating_after(rating, game, rivals, rng.random() < 1 / (1 + others))
            seen.append(rating.value)
        assert sum(seen) / len(seen) == pytest.approx(own, abs=30)


@pytest.mark.parametrize("game", GAMES)
def test_beating_easy_for_ever_never_reaches_normal(game):
    rating = Rating()
    for _ in range(500):
        rating = rating_after(rating, game, ["easy"] * 7, won=True)
    assert 1100 < rating.value < LEVEL_RATINGS[game]["normal"] and title_for(rating, game) is Title.FIBBER


def test_a_table_that_is_outgrown_takes_nothing_away():
    assert rating_after(Rating(1300, 80, 20), "psycho", ["easy"] * 3, won=False) == Rating(1300, 80, 20)


def test_a_title_takes_ten_games():
    assert [title_for(Rating(1500, 90, games), "psycho") for games in (9, 10)] == [None, Title.PRETENDER]


def test_a_game_is_rated_once_and_both_running_copies_are_kept():
    one, other = Players(Settings()), Players(Settings())
    news = rate(one, finished(1))
    assert isinstance(news, RatingChange) and news.after.games == 1
    assert rate(one, finished(1)) is None
    rate(other, finished(2))
    background.finish()
    assert rating_of(Players(Settings()).current, "stockholm").games == 2


def test_of_two_copies_of_one_game_the_first_result_stands():
    one, other = Players(Settings()), Players(Settings())
    for players, won in ((one, False), (other, True)):
        players.current.rated["deal"] = RatedGame(1, "psycho", "easy", won)
        players.save()
    background.finish()
    assert not Players(Settings()).current.rated["deal"].won


def test_a_daily_deal_that_somebody_else_has_had_is_not_rated():
    players = Players(Settings())
    players.journal.people["other"] = Progress("Bo", days={"2026-01-01": Day()})
    assert rate(players, finished(origin=Origin(day="2026-01-01", counts=True))) == Unrated.PLAYED_BEFORE()


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ({"notes": (Note("hinted"),)}, Unrated.HINTED()),
        ({"notes": (Note("xrayed"),)}, Unrated.XRAYED()),
        ({"cards": 7}, Unrated.NOT_THE_WHOLE_DECK()),
        ({"fresh": False}, None),
        ({"players": (PERSON, PERSON, "easy")}, None),
    ],
)
def test_what_earns_nothing(table, why):
    players = Players(Settings())
    assert rate(players, finished(**table)) == why and not players.current.rated


def test_a_game_from_a_file_is_not_rated_and_one_that_is_continued_is():
    stored = stored_game(finished().record_json())
    assert could_be_rated(stored.resume()) and not could_be_rated(stored.as_free_play().resume())


def test_on_the_road_only_an_even_table_is_rated():
    rated = [stop for stop in road() if could_be_rated(deal_at(stop, SeatSetup(PERSON), 1, 1))]
    assert [stop.id for stop in rated] == ["arlanda"] and not rated[0].quirks


def test_a_stored_game_with_an_unknown_level_is_passed_over():
    players = Players(Settings())
    rate(players, finished())
    rated = players.current.rated
    rated["edited"] = replace(next(iter(rated.values())), rivals="godlike")
    assert rating_of(players.current, "stockholm").games == 1
