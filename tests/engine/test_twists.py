"""What each twist does, on a small table."""

import json

import pytest

from game.cli import main
from game.engine.actions import Do
from game.engine.errors import RecordError
from game.engine.events import Acted, Seen
from game.engine.reading import read_record
from game.engine.twists.twist_list import TWISTS
from game.engine.views import Onlooker, view_of
from game.engine.writing import ViewWriter, position_json
from game.resources import read_toml
from game.table.scripted_tables import record, record_json

HANDS = ("2C 2D 3C 3D 9C", "4C 4D 5C 5D KC", "6C 6D 7C 7D QC")
# Seat 0's lie of two cards, on top of seat 2's play, is caught by seat 1.
CAUGHT = {"psycho": "2 play 6C as 6; 0 play 2C 2D as 6; 1 call"}
CAUGHT["stockholm"] = "0 play 9C as 9; 1 play KC as T; 2 play 6C as J; 0 play 2C 2D as Q; 1 call"
CLEARED = "0 play 2C 2D as 2; 1 call"
PASSED = "0 play 9C as 2; 1 pass; 2 pass; 0 pass"

# The twist, the game, the moves, and then each hand's size and whose turn it is.
CASES = [
    ("loser_leads", "psycho", CLEARED, (3, 7, 5), 1),
    ("winner_leads", "stockholm", CLEARED, (3, 7, 5), 0),
    ("bonfire", "psycho", "0 play 2C 2D 3C 3D as 2; 1 play 4C 4D as 2; 2 call", (1, 5, 5), 2),
    ("bonfire", "psycho", "0 play 2C 2D as 2; 1 play 4C 4D as 2; 2 call", (3, 7, 5), 2),
    ("hot_potato", "psycho", CLEARED, (2, 8, 5), 0),
    ("bragging_rights", "psycho", PASSED + " drawing 2C", (3, 5, 5), 0),
    ("bragging_rights", "psycho", PASSED.replace("as 2", "as 9"), (4, 5, 5), 0),
    ("free_shot", "psycho", CLEARED, (3, 5, 5), 0),
    ("free_shot", "psycho", CLEARED + "; 0 play 3C 3D as 3; 1 call", (1, 7, 5), 0),
    ("backfire", "psycho", CLEARED + " drawing 3C", (1, 9, 5), 0),
    ("rabbit@0", "psycho", "0 play 2C 9C as 2; 1 call", (3, 7, 5), 0),
    ("rabbit@0", "psycho", "0 play 3C 9C as 2; 1 call", (5, 5, 5), 1),
    ("wand@0", "psycho", CAUGHT["psycho"], (4, 5, 4), 1),
    ("top_hat@0", "psycho", CLEARED, (2, 8, 5), 0),
    ("jumper@0", "stockholm", CAUGHT["stockholm"], (4, 4, 4), 2),
    ("olive@0", "stockholm", CAUGHT["stockholm"], (4, 7, 4), 2),
    ("lost_bag@0", "stockholm", CAUGHT["stockholm"], (4, 7, 4), 2),
    ("beanie@0", "psycho", CAUGHT["psycho"], (6, 5, 4), 0),
    ("beanie@0", "psycho", "0 play 9C as 2; 1 call", (5, 5, 5), 1),
    ("gum@0", "psycho", PASSED + " drawing 2C", (2, 5, 5), 0),
    ("darts@0", "psycho", "0 play 2C 2D as 2; 1 play KC as 2", (2, 5, 5), 2),
    ("flower@2", "stockholm", CAUGHT["stockholm"] + " drawing 6D", (9, 4, 2), 2),
    ("hanky@0", "stockholm", CLEARED, (3, 7, 5), 0),
    ("red_pen@1", "psycho", CAUGHT["psycho"], (7, 4, 4), 1),
    ("pearls@1", "stockholm", CAUGHT["stockholm"], (7, 4, 4), 1),
    ("cocktail@1", "psycho", CAUGHT["psycho"] + " drawing 4C", (6, 3, 4), 1),
    ("megaphone@1", "psycho", CLEARED, (3, 5, 5), 0),
    ("shades@1", "psycho", CLEARED, (3, 7, 5), 1),
    ("earrings@1", "psycho", CLEARED, (4, 6, 5), 0),
    ("mug@0", "psycho", CAUGHT["psycho"] + " drawing 6C", (4, 5, 4), 1),
    ("mug@0", "psycho", "0 play 2C 9C as 2; 1 call", (5, 5, 5), 1),
    ("crown@2", "psycho", PASSED, (4, 5, 5), 0),
    ("crown@0", "psycho", "0 play 9C as 2; 1 play KC as 2; 2 pass; 0 pass; 1 pass", (4, 4, 5), 0),
    ("sceptre@0", "stockholm", CLEARED + "; 2 play 6C as 6; 0 joker", (3, 7, 4), 1),
    ("sceptre@1", "stockholm", "0 play 9C as 2; 1 call; 2 play 6C as 6; 0 play 3C as 7; 1 joker", (4, 5, 4), 1),
    ("trapdoor@0", "psycho", CAUGHT["psycho"], (5, 5, 4), 1),
    ("treason@0", "psycho", CLEARED + " drawing 3C", (1, 9, 5), 0),
    ("tribute@1", "psycho", CAUGHT["psycho"], (7, 4, 4), 1),
    ("throne@1", "psycho", CLEARED, (3, 7, 5), 1),
]
# The twist, the moves of Psycho BS, and then what seat 1 and what everybody is shown.
SIGHTS = [
    ("glass_pile", CAUGHT["psycho"], "6C", "6C"),
    ("pillory", "0 play 9C as 2; 1 call", "2C 2D 3C 3D 9C", "2C 2D 3C 3D 9C"),
    ("butter_fingers", "0 play 2C 9C as 2 drawing 9C", "9C", "9C"),
    ("butter_fingers", "0 play 9C as 2", "", ""),
    ("nosy_neighbour", "0 play 2C 9C as 2 drawing 2C", "2C", ""),
    ("marked_cards", "1 play KC as K; 0 call drawing 3C; 1 play 4C as 4; 2 pass; 0 play 3C 3D as 4", "3C 3C", "3C 3C"),
    ("glasses@1", "0 play 2C 9C as 2; 1 use glasses drawing 9C", "9C", ""),
    ("camera@1", "0 play 2C 9C as 2; 1 use camera", "2C 9C", ""),
    ("teacup@1", "2 play QC as 2; 0 play 9C as 2", "QC", ""),
    ("black_book@1", "0 play 9C as 2; 2 call", "2C 2D 3C 3D 9C", ""),
    ("mirror@1", "0 play 2C 9C as 2 drawing 9C", "9C", ""),
]


def after(twist, script, game="psycho"):
    return record(game, HANDS, script, [twist]).position


def shown_to(position, viewer):
    events = view_of(position, viewer).events
    return " ".join(str(card) for event in events if isinstance(event, Seen) for card in event.cards)


@pytest.mark.parametrize(("twist", "game", "script", "sizes", "turn"), CASES)
def test_what_a_twist_does_to_the_hands_and_the_turn(twist, game, script, sizes, turn):
    position = after(twist, script, game)
    assert (tuple(map(len, position.hands)), position.turn) == (sizes, turn)


@pytest.mark.parametrize(("twist", "script", "to_one", "to_all"), SIGHTS)
def test_what_a_twist_shows(twist, script, to_one, to_all):
    position = after(twist, script)
    assert [shown_to(position, viewer) for viewer in (1, 2, Onlooker.PUBLIC)] == [to_one, to_all, to_all]


def test_one_on_one_leaves_calls_and_last_cards_to_the_next_seat():
    for script in ("0 play 9C as 2", "0 play 2C 2D 3C 3D 9C as 2"):
        assert [view_of(after("one_on_one", script), seat).may(Do.CALL) for seat in range(3)] == [False, True, False]


def test_the_hoodie_shields_one_pair_and_no_other_play():
    assert not view_of(after("hoodie@0", "0 play 2C 9C as 2"), 1).may(Do.CALL)
    assert view_of(after("hoodie@0", "0 play 2C 9C as 2; 1 pass; 2 pass; 0 play 3C 3D as 2"), 1).may(Do.CALL)


def test_the_nail_file_trades_an_odd_card_for_a_match():
    hands = ("2C 4H 9C", "4C 4D KC")
    position = record("psycho", hands, "0 play 9C as 2; 1 call", ["nail_file@1"]).position
    assert position_json(position)["hands"] == [["2C", "9C", "KC"], ["4C", "4D", "4H"]]


def test_every_twist_has_a_case_and_its_words():
    tested = {case[0].partition("@")[0] for case in (*CASES, *SIGHTS)} | {"one_on_one", "hoodie", "nail_file"}
    assert tested == TWISTS.keys()
    words = read_toml("text/twists.toml")
    assert words["title"].keys() == words["text"].keys() == words["acts"].keys() == tested


def test_a_sentence_gives_the_number_of_uses():
    said = {1: ("once", "first"), 2: ("twice", "first two"), 3: ("three times", "first three")}
    for twist in (each for each in TWISTS.values() if each.uses):
        assert any(words in read_toml("text/twists.toml")["text"][twist.id].lower() for words in said[twist.uses])


def test_a_lead_that_is_given_waits_for_the_choice_of_a_joker():
    hands = ("2C 2D 9C", "4C 4D KC", "6C 6D QC", "8C 8D JC", "TC TD AC")
    script = "0 play 2C as 2; 1 call; 2 play 6C as 6; 3 call; 4 play TC as T; 0 play 2D as J; 1 play KC as Q"
    script += "; 2 play 6D as K; 3 play 8C as 8 ; 4 call; 4 steal 0"
    assert record("stockholm", hands, script, ["pearls@4"]).position.turn == 4


def test_a_trophy_that_is_used_up_or_has_nothing_to_show_does_nothing():
    position = after(
        "shades@1", CLEARED + "; 1 play KC as K; 2 pass; 0 pass; 1 pass; 1 play 4C as 4; 2 pass; 0 pass; 1 pass"
    )
    assert sum(isinstance(event, Acted) for event in position.events) == 1
    with pytest.raises(RecordError):
        after("camera@1", "0 play 9C as 2; 1 use camera; 1 use camera")


def test_a_view_has_the_new_events_without_their_secrets():
    view = ViewWriter().write(view_of(after("hot_potato", CLEARED), 2))
    assert view["rules"]["twists"] == ["hot_potato"]
    assert view["events"][-2:] == [
        {"event": "twist", "id": "hot_potato", "seat": 0, "other": 1},
        {"event": "moved", "from": 0, "to": 1, "size": 1},
    ]


@pytest.mark.parametrize(
    ("twists", "change", "said"),
    [
        (["mug@0"], {"format": 1}, '"format": 2'),
        (["mug@0"], {"format": 3}, "newer version"),
        (["mugs@0"], {}, 'no twist "mugs@0"'),
        ([7], {}, 'no twist "7"'),
        (["mug"], {}, "needs a holder"),
        (["bonfire@1"], {}, "no seat holds"),
        (["mug@3"], {}, "0 to 2"),
        (["hanky@0"], {}, "it is for stockholm"),
        (["mug@0", " MUG @ 0"], {}, "given twice"),
        (["butter_fingers"], {"actions": [{"seat": 0, "do": "play", "cards": ["2C", "9C"], "rank": 2}]}, '"drawn"'),
    ],
)
def test_a_bad_twist_is_refused_with_its_cause(tmp_path, capsys, twists, change, said):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record_json("psycho", HANDS, twists=twists) | change))
    assert main(["replay", "--json", str(path)]) == 1
    assert said in json.loads(capsys.readouterr().out)["error"]


def test_the_command_lists_enough_twists(capsys):
    assert main(["twists", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert all(each.keys() == {"id", "title", "text", "kind", "games"} for each in listed)
    kinds = [each["kind"] for each in listed]
    assert kinds.count("house") >= 12 and kinds.count("trophy") >= 24 and set(kinds) == {"house", "trophy"}


def test_in_the_arena_a_trophy_follows_its_player_and_works_for_an_outside_bot(tmp_path, capsys):
    bot = "tools/opponents/bots.py:Beginner"
    command = f"arena --seats easy,{bot},easy --cards 6 --games 3 --twist glasses@1 --twist bonfire --json --records"
    assert main([*command.split(), str(tmp_path)]) == 0
    records = [json.loads(path.read_text()) for path in sorted(tmp_path.glob("psycho*.json"))]
    for each in records:
        seat = [seat["player"] for seat in each["table"]["seats"]].index(bot)
        assert each["rules"]["twists"] == ["bonfire", f"glasses@{seat}"]
        assert {action["seat"] for action in each["actions"] if action["do"] == "use"} == {seat}
        assert read_record(each).position.winner is not None
    assert len(records) == 3


def test_the_coach_gives_no_odds_under_a_twist(tmp_path, capsys):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record_json("psycho", HANDS, CLEARED, ["hot_potato"])))
    assert main(["review", "--seat", "1", "--json", str(path)]) == 0
    review = json.loads(capsys.readouterr().out)
    assert review["plays"] == review["decisions"] == [] and "twists" in review["withheld"]
