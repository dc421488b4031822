"""The notebook counts what was seen, and a person's pages are theirs whatever else happens."""

import json

import pytest

from game.ai.decision import Gesture
from game.english import sentence
from game.road import notebook
from game.road.stops import WIN, furthest, is_open, road, souvenirs, stars_at
from game.setup.guest_list import seat_alone
from game.setup.players import Players
from game.storage import background
from game.storage.journal import Day, Sightings, StopProgress
from game.storage.settings import Settings
from game.table.scoreboard import Origin
from tests.road.scripted_games import Watched

FIRST = road()[0]


def reopened(settings=None):
    background.finish()
    return Players(settings or Settings())


def with_a_star(settings=None):
    players = reopened(settings)
    players.current.stops[FIRST.id] = StopProgress(1, {WIN: True})
    players.current.days["2026-01-02"] = Day()
    players.save()
    return players


def gestures_seen(table, character="nils"):
    return notebook.reading_of(table.progress.met[character], table.game.tells).seen


def test_a_play_that_was_covered_swept_or_picked_up_by_another_is_not_counted():
    table = Watched(FIRST).play("1 play 3D as 7 !brow; 2 play 7C as 7; 0 pass; 1 pass; 2 pass")
    table.play("2 play 7D as 7; 0 pass; 1 play 3H as 7 !brow; 2 play 8C as 7; 1 call")
    assert gestures_seen(table) == {}
    assert gestures_seen(table, "shaz") == {"still": Sightings(lies=1)}


def test_a_pile_that_is_picked_up_shows_each_play_once():
    table = Watched(FIRST).play("1 play 3D as 2 !brow; 2 pass; 0 pass; 1 play 2H as 2 !collar; 0 call")
    assert gestures_seen(table) == {"brow": Sightings(lies=1), "collar": Sightings(truths=1)}
    page = reopened().current.met["nils"]
    assert (page.lies, page.truths) == (1, 1)


def test_a_game_that_is_taken_up_again_is_not_counted_twice():
    table = Watched(FIRST).play("1 play 3D as 2 !brow; 0 call")
    table.tracker.trackers = None
    table.tracker(table.game)
    assert gestures_seen(table) == {"brow": Sightings(lies=1)}


def test_the_record_is_of_games_together():
    met = Watched(FIRST, ("2C 2D", "3C", "4C")).play("1 play 3C as 3; 2 call").progress.met
    assert [(page.games, page.won, page.lost) for page in met.values()] == [(1, 0, 1), (1, 0, 0)]


def test_a_win_opens_the_next_stop_and_stars_open_souvenirs():
    progress = with_a_star().current
    assert furthest(progress) is road()[1] and not is_open(progress, road()[2])
    assert not any(souvenirs(progress))
    progress.stops[FIRST.id].stars |= dict.fromkeys(FIRST.feats, True)
    assert souvenirs(progress) == ({"lantern"}, {FIRST.id})


def test_a_new_name_takes_everything_along_and_an_old_save_still_earns_for_it():
    settings = Settings()
    assert with_a_star(settings).rename("person:you", "  Zoë {x} ") is None
    players = reopened(settings)
    assert (players.current.name, list(players.current.days)) == ("Zoë {x}", ["2026-01-02"])
    Watched(FIRST, players=players).play("0 play 2C 3C as 2; 1 play 2H as 2")
    assert stars_at(reopened(settings).current, FIRST) == [WIN, "padded"]


def test_each_person_has_their_own_and_nobody_takes_anothers_name():
    players = with_a_star()
    players.rename("person:you", "Ann")
    players.choose("Bo")
    assert players.current.stops == {}
    assert "somebody else" in sentence(players.rename(players.current_id, "ANN"))
    players.choose("ann")
    assert stars_at(players.current, FIRST) == [WIN]


def test_a_name_typed_at_set_up_loses_nothing_while_it_is_unexplained():
    settings = Settings()
    players = with_a_star(settings)
    seat_alone(settings, players.current_id, "Bo")
    players = reopened(settings)
    assert players.changed_name([players.lone_setup]) == (0, "person:you", "You", "Bo")
    assert stars_at(players.current, FIRST) == [WIN]
    players.rename("person:you", "Bo")
    assert stars_at(players.current, FIRST) == [WIN] and not players.changed_name([players.lone_setup])


def test_two_running_copies_keep_each_others_stars():
    one = with_a_star()
    other = reopened()
    one.current.stops[FIRST.id].stars["padded"] = other.current.stops[FIRST.id].stars["catches"] = True
    one.save()
    other.save()
    assert stars_at(reopened().current, FIRST) == list(FIRST.stars)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_itself(home, notices, encoding):
    with_a_star()
    background.finish()
    raw = json.loads((home / "journal.json").read_bytes())
    raw["people"]["person:you"]["stops"][FIRST.id]["tries"] = "lots"
    (home / "journal.json").write_text(json.dumps(raw), encoding)
    assert stars_at(reopened().current, FIRST) == [WIN]
    assert "tries" in notices()[0]


@pytest.mark.parametrize(("text", "told"), [('{"people": {', "set aside"), ('{"format": 2}', "newer version")])
def test_a_journal_that_cannot_be_read_is_never_written_over(home, notices, text, told):
    home.mkdir()
    (home / "journal.json").write_text(text)
    with_a_star()
    assert told in notices()[0]
    assert text in [path.read_text() for path in home.glob("journal*")]


def test_when_a_game_is_over_every_play_in_it_counts_once():
    table = Watched(FIRST, ("2C 2D", "3C 3D 3H 9C", "4C 4D 8C"))
    table.play("1 play 3C as 7 !brow; 2 pass; 0 pass; 1 pass; 1 play 3D as 3 !collar; 2 play 4C as 3; 1 call")
    table.play("1 play 9C as 2 !brow; 2 pass; 0 play 2C 2D as 2; 1 pass")
    assert gestures_seen(table) == {}
    table.play("2 pass")
    table.tracker.trackers = None
    table.tracker(table.game)
    assert gestures_seen(table) == {"brow": Sightings(lies=2), "collar": Sightings(truths=1)}
    assert gestures_seen(table, "shaz") == {"still": Sightings(lies=1)}


def test_the_coach_is_told_a_tell_only_once_it_is_confirmed_and_for_that_draw():
    table = Watched(FIRST)
    game = table.game
    reading = notebook.reading_of(table.progress.met["nils"], game.tells)
    reading.seen |= {"brow": Sightings(3, 1), "collar": Sightings(3, 1), "still": Sightings(1, 5)}

    def notes(tells):
        return notebook.notes_for_the_coach(table.progress, game.seats, tells, Origin())[1]

    assert (
        notes(game.tells).tell is None
        and notebook.awaiting_a_guess(table.progress, ["shaz", "nils"], game.tells) == "nils"
    )
    notebook.mark_the_tell(table.progress, "nils", Gesture.BROW, game.tells)
    known = notes(game.tells)
    assert (known.lies, known.truths, known.tell_lies, known.tell_truths) == (7, 7, 3, 1)
    assert known.tell and notes(game.tells + 1).tell is None
