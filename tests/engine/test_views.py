import pytest

from game.engine.errors import RecordError
from game.engine.views import Onlooker, view_of
from game.engine.writing import ViewWriter
from game.table.scripted_tables import record

THREE = ("KH QS 7D 9C 2D", "3C 4C 4D", "5H 5S 6S")


def view(game, script, seat, hands=THREE, **options):
    return ViewWriter().write(view_of(record(game, hands, script, **options).position, seat))


def test_the_documented_view():
    hands = ("KH QS 7D 9C", "3C 4C", "5H 5S")
    assert view("stockholm", "0 play KH QS 7D as 2 2 hidden", 1, hands) == {
        "seat": 1,
        "rules": {"game": "stockholm", "skips": True, "miscounts": True, "tod": True},
        "hand": ["3C", "4C"],
        "hand_sizes": [2, 2, 2],
        "pile_size": 2,
        "jokers": [0, 0, 0],
        "joker_stack": 2,
        "phase": "turn",
        "turn": 1,
        "rank_due": "3",
        "may": ["play", "call", "say"],
        "events": [{"event": "played", "seat": 0, "rank": "2", "count": 2, "landed": 2}],
    }


def test_a_player_is_not_told_whether_their_miscount_showed():
    for after in ("", "; 1 play 3C as 3; 2 call"):
        hidden, shown = (
            record("stockholm", THREE, f"0 play KH QS as 2 1 {draw}{after}") for draw in ("hidden", "shown")
        )
        assert view_of(hidden.position, 0) == view_of(shown.position, 0)


@pytest.mark.parametrize(
    ("play", "landed"),
    [
        ("KH QS as 2 1 hidden", 1),
        ("KH QS as 2 1 shown", 2),
        ("KH QS 7D as 2 1 hidden", 1),
        ("KH QS 7D 9C as 2 1 hidden", 4),
        ("KH as 2 2 hidden", 1),
        ("KH QS 7D 9C 2D as 2 4 hidden", 5),
    ],
)
def test_how_many_cards_are_seen_to_land(play, landed):
    seen = view("stockholm", f"0 play {play}", 2)
    assert (seen["events"][0]["landed"], seen["pile_size"], seen["hand_sizes"][0]) == (landed, landed, 5 - landed)


def test_a_miscount_that_could_hide_needs_its_draw():
    with pytest.raises(RecordError, match="DRAW_MISSING") as refusal:
        record("stockholm", THREE, "0 play KH QS as 2 1")
    assert refusal.value.action == 0


def test_sizes_come_right_when_the_pile_is_picked_up():
    seen = view("stockholm", "0 play KH QS 7D as 2 1 hidden; 1 play 3C as 3; 2 call", 1)
    assert seen["hand_sizes"] == [2, 2, 7]
    assert seen["events"][2:] == [
        {"event": "called", "seat": 2, "accused": 1, "cards": ["3C"], "lie": False},
        {"event": "picked_up", "seat": 2, "size": 4},
        {"event": "joker_won", "seat": 1, "from": None},
    ]


def test_a_seats_share_comes_right_when_its_hand_is_empty():
    script = "0 play KH QS 7D as 2 1 hidden; 1 play 3C 4C as 3 1 hidden; 2 play 5H as 4; 0 play 9C 2D as 5"
    seen = view("stockholm", script, 2)
    assert (seen["hand_sizes"], seen["pile_size"]) == ([0, 2, 2], 7)


def test_the_picker_sees_the_pile_in_the_order_played():
    seen = view("psycho", "0 play QS 7D KH as 2; 1 play 4D 3C as 2; 2 call", 1)
    assert seen["events"][-1] == {"event": "picked_up", "seat": 1, "size": 5, "cards": ["QS", "7D", "KH", "4D", "3C"]}


@pytest.mark.parametrize(
    ("after", "known"),
    [
        ("", False),
        ("1 pass", False),
        ("1 say doubt", False),
        ("1 pass; 2 pass", True),
        ("1 play 3C as K", True),
        ("2 call", True),
    ],
)
def test_a_blind_play_is_learned_when_called_or_covered_or_the_turn_returns(after, known):
    script = f"0 play KH as K among KH QS 7D; {after}"
    mine = view("psycho", script, 0)
    theirs = view("psycho", script, 1)
    assert mine["events"][0].get("cards") == (["KH"] if known else None)
    assert sorted(mine["hand"]) == (["2D", "7D", "9C", "QS"] if known else ["2D", "9C"])
    assert mine["hand_sizes"][0] == 4
    assert theirs["events"][0] == {"event": "played", "seat": 0, "rank": "K", "count": 1, "landed": 1, "blind": True}


def test_blind_last_cards_are_learned_when_the_game_ends():
    script = "0 play KH as K among KH"
    hands = ("KH", "3C")
    assert "cards" not in view("psycho", script, 0, hands)["events"][0]
    assert view("psycho", f"{script}; 1 pass", 0, hands)["events"][0]["cards"] == ["KH"]


def test_talk_and_showing_do_not_break_a_run_of_passes():
    seen = view("psycho", "0 play KH as K; 1 pass; 2 show 5H; 0 say holding 3 K; 2 pass; 0 pass", 1)
    assert seen["events"][2:4] == [
        {"event": "showed", "seat": 2, "cards": ["5H"]},
        {"event": "said", "seat": 0, "line": "holding", "rank": "K", "count": 3},
    ]
    assert (seen["events"][-1], seen["rank_due"]) == ({"event": "put_aside", "size": 1}, None)


def test_a_joker_may_be_spent_on_an_empty_pile():
    seen = view(
        "stockholm", "0 play KH as 2; 1 play 3C as 3; 2 play 5H as 4; 0 call; 1 play 4C as 4; 2 call; 0 joker", 2
    )
    assert (seen["events"][-1], seen["turn"]) == ({"event": "put_aside", "size": 0, "seat": 0}, 1)


def test_a_catch_and_the_passes_before_it():
    seen = view("stockholm", "0 play KH as K; 0 lapse; 1 pass; 2 catch", 1, ("KH", "3C", "5H"))
    assert [event["event"] for event in seen["events"]] == ["played", "lapsed", "passed", "caught", "picked_up"]


def test_without_tod_the_next_seat_has_the_last_call_at_once():
    views = [view("stockholm", "0 play KH as K", seat, ("KH", "3C", "5H"), tod=False) for seat in range(3)]
    assert [seen["may"] for seen in views] == [["say"], ["pass", "call", "say"], ["say"]]


def test_onlookers():
    position = record("stockholm", THREE, "0 play KH QS as 2 1 hidden").position
    public = view_of(position, Onlooker.PUBLIC)
    all_seeing = view_of(position, Onlooker.ALL_SEEING)
    assert (public.hands, public.top.cards, public.hand_sizes) == (((), (), ()), (), (4, 3, 3))
    assert (all_seeing.hands, all_seeing.hand_sizes, len(all_seeing.top.cards)) == (position.hands, (3, 3, 3), 2)
