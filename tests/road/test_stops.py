import pytest
from msgspec.structs import replace

from game.ai.characters import CAST
from game.ai.manner import tell_of
from game.engine.games import GAMES
from game.road.dealing import deal_at, next_in_the_match, rivals_at
from game.road.stops import epilogue, prices_of_backs, road, words_for
from game.storage.settings import SeatSetup
from game.table.play_out import play_out
from game.table.revealed_game import reveal
from game.table.runner import GameRunner
from game.table.seats import PERSON, take_seats
from game.ui.art.backs import BACKS
from game.ui.art.posters import sides_named
from game.ui.art.rooms import is_a_room
from game.ui.figures.figure import Act
from tools.climb import PLAYERS, wins_at


@pytest.mark.parametrize("stop", road(), ids=lambda stop: stop.id)
def test_a_stop_is_whole_and_each_try_is_a_fresh_deal(stop):
    company = [rival.character for rival in stop.rivals]
    assert is_a_room(stop.id) and stop.host in company and stop.colour
    assert all(cue.speaker in company and Act(cue.act) for cue in (*stop.before, *stop.won))
    assert all(words_for(stop, star).goal for star in stop.stars)
    assert set(stop.options) <= {name for game in stop.games for name in GAMES[game]().options}
    one, other = (deal_at(stop, SeatSetup(PERSON, character=stop.host), seed, 0) for seed in (1, 2))
    assert one.position.hands != other.position.hands and stop.is_played_by(one.seats)
    assert not stop.hands or tuple(map(len, one.position.hands)) == stop.hands
    assert one.seats[0].face not in company


def test_there_are_twelve_and_no_two_tables_are_alike():
    tables = {
        (stop.games, len(stop.rivals), stop.hands, str(stop.options), stop.match, str(stop.quirks)) for stop in road()
    }
    assert len(tables) == len(road()) == 12
    assert {"", *prices_of_backs()} == set(BACKS) and all(Act(cue.act) for cue in epilogue())


def test_the_last_stand_is_over_both_games():
    dealt = deal_at(road()[-1], SeatSetup(PERSON), 1, 0)
    play_out(played := GameRunner(dealt.record, take_seats(["easy"] * len(dealt.seats), 1), 1))
    second = next_in_the_match(GameRunner(played.record, dealt.seats, 1, scoreboard=dealt.scoreboard))
    assert (dealt.rules.name, second.rules.name) == ("psycho", "stockholm")
    assert second.scoreboard.wins == {played.position.winner: 1} and second.scoreboard.origin.counts


def test_a_beginner_mostly_wins_the_first_stop_and_not_the_last():
    assert sum(wins_at(road()[0], PLAYERS["beginner"], seed) for seed in range(40)) > 20
    assert not any(wins_at(road()[-1], PLAYERS["beginner"], seed) for seed in range(3))


def test_a_record_with_other_seats_is_not_of_that_stop():
    you, nils, shaz = deal_at(road()[0], SeatSetup(PERSON), 1, 0).seats
    for seats in ([you, nils], [you, shaz, nils], [you, replace(nils, player=PERSON), shaz], [nils, nils, shaz]):
        assert not road()[0].is_played_by(seats)


def test_tod_sits_after_the_player_at_his_last_stand_and_a_game_saved_with_mali_there_still_counts():
    last = road()[-1]
    you, tod, mali = deal_at(last, SeatSetup(PERSON), 1, 0).seats
    assert (tod.id, tod.player, last.hosts_seat([you, tod, mali])) == ("tod", "master", 1)
    assert last.is_played_by([you, mali, tod]) and last.hosts_seat([you, mali, tod]) == 2


def test_every_later_stop_shows_its_twist():
    for stop in road()[1:]:
        assert len(stop.shows) >= 2
        assert all(sides_named(each.cards) or (set(each.figures) <= set(CAST) and Act(each.act)) for each in stop.shows)


@pytest.mark.parametrize(
    ("wins", "winner", "scene"),
    [
        ({0: 1}, 0, "beaten"),
        ({0: 1, 1: 1}, 0, "levelled"),
        ({1: 1}, 1, "ahead"),
        ({0: 1, 1: 1}, 1, "recovered"),
        ({2: 1}, 2, "upstaged"),
    ],
)
def test_tod_has_a_scene_however_the_match_stands(wins, winner, scene):
    last = road()[-1]
    assert last.scene_between_games(wins, winner, host=1) == last.between[scene]
    assert all(Act(line.act) and line.speaker in ("tod", "mali") for line in last.between[scene])


def test_tod_shows_his_tell_far_more_once_he_is_rattled():
    def tells_with_lies(rattled):
        lies = []
        for seed in range(12):
            dealt = deal_at(road()[-1], SeatSetup(PERSON), seed, 0)
            seats = [replace(dealt.seats[0], player="easy"), *dealt.seats[1:]]
            maker = rivals_at(replace(dealt.scoreboard.origin, rattled=rattled))
            play_out(game := GameRunner(dealt.record, seats, seed, maker, tells=0))
            lies += [each.gesture for each in reveal(game).plays if each.play.seat == 1 and each.faults]
        return lies.count(tell_of(CAST["tod"], 0)) / len(lies)

    assert tells_with_lies(True) > tells_with_lies(False) + 0.2
