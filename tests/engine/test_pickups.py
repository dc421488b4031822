from game.engine.pickups import uncovered_by_pickup
from game.engine.views import view_of
from game.table.scripted_tables import record

HANDS = ("2C 5C 9C KC", "3C 3D 6C 8C 8D", "4C 7C QC")


def uncovered(script, seat):
    events = view_of(record("stockholm", HANDS, script).position, seat).events
    found = next(filter(None, map(uncovered_by_pickup, events.each_since(0))), [])
    return [(len(each.plays), " ".join(map(str, each.cards)), each.was_a_lie) for each in found]


def test_whoever_picks_up_learns_which_plays_were_lies_and_nobody_else_does():
    script = "0 play 2C as 2; 1 play 8C as 3; 2 play 4C as 4; 0 call"
    assert uncovered(script, 0) == [(1, "2C", False), (1, "8C", True), (1, "4C", False)]
    assert uncovered(script, 1) == []


def test_plays_that_could_each_hide_the_miscount_come_as_one():
    script = "0 play 2C as 2; 1 play 3C 3D as 3 1 hidden; 2 play 4C as 4;"
    script += "0 play 5C as 5; 1 play 6C as 6; 2 play 7C as 7; 0 call"
    assert uncovered(script, 0) == [(1, "2C", False), (4, "3C 3D 4C 5C 6C", True), (1, "7C", False)]
