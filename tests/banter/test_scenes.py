"""What is said in scripted games."""

import pytest

from game.ai.decision import Gesture
from game.banter.conversation import Conversation
from game.banter.heard import Heard
from game.banter.lines import Occasion
from game.engine.views import Onlooker, view_of
from game.storage.settings import SeatSetup
from game.table.scripted_tables import record, scripted_table
from tests.stored import loaded
from tools.transcript import positions, transcribe

HANDS = ("2C 3C 4C 5C 6C 7C 8C 9C TC+", "2D 3D 4D 5D 6D 7D 8D 9D+", "2H 3H 4H 5H+")


def table(game, hands, script, cast=("shaz", "ingrid")):
    return scripted_table(
        record(game, hands, script), setups=[SeatSetup("you"), *(SeatSetup("easy", character=c) for c in cast)]
    )


def talk_at(runner, seed=0, acts=None):
    """Everything that is said in a game. `acts` are a person's gestures, keyed by the number of the play."""
    opening = view_of(runner.record.opening, Onlooker.PUBLIC)
    conversation = Conversation(opening, runner.seats, seed, Heard(), {})
    return [
        said
        for position, _ in positions(runner)
        for said in conversation.react(view_of(position, Onlooker.PUBLIC), (acts or {}).get(position.plays - 1))
    ]


def tempers(talk):
    return [(said.seat, said.occasion, said.to) for said in talk if said.occasion in (Occasion.WARY, Occasion.TILTED)]


def test_three_wrong_calls_make_one_say_that_she_is_wary():
    script = "; ".join(f"0 play {rank}C as {rank}; 2 call" for rank in "234")
    assert tempers(talk_at(table("psycho", HANDS, script))) == [(2, Occasion.WARY, 0)]


def test_a_hothead_says_that_she_is_on_tilt_and_later_that_she_is_over_it():
    script = "; ".join(f"0 play {rank}C as {rank}; 1 call" for rank in "234")
    script += "".join(f"; 0 play {rank}C as 5; 1 pass; 2 pass" for rank in "56789")
    assert tempers(talk_at(table("psycho", HANDS, script))) == [(1, Occasion.TILTED, 0), (1, Occasion.WARY, 0)]


@pytest.mark.parametrize(("called", "recalled"), [("9; 1 call; 1 play 2D as 2", True), ("2; 1 play 2D as 2", False)])
def test_a_smirk_is_remembered_as_a_lie_only_if_one_was_turned_over(called, recalled):
    runner = table("psycho", HANDS, f"0 play 4C as {called}; 2 pass; 0 play 3C as 2")
    talk = talk_at(runner, acts=dict.fromkeys((0, 2), Gesture.SMIRK))
    assert (talk[-1].line.text == "Your last smirk was a fib, dear. I noted it.") == recalled


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("0 say doubt", Occasion.ABOUT_NOTHING),
        ("0 play 2C as 2; 0 say doubt", Occasion.DOUBTS_SELF),
        ("0 play 2C as 2; 0 say vouch", Occasion.BACKS_SELF),
        ("0 say holding 9 K", Occasion.HEARS_HOLDING),
    ],
)
def test_even_nonsense_is_answered(script, answer):
    assert talk_at(table("psycho", HANDS, script))[-1].occasion is answer


def test_somebody_who_never_stops_talking_is_answered_without_a_repeat_and_then_ignored():
    talk = talk_at(table("psycho", HANDS, "1 play 2D as 2" + "; 0 say doubt" * 60))
    answers = [said.line.text for said in talk if said.seat]
    assert 15 < len(answers) == len(set(answers)) < 60


@pytest.mark.parametrize(
    ("game", "hands", "script", "secrets"),
    [
        ("psycho", HANDS, "1 play {} as 2; 0 say doubt; 2 play 2H as 2; 0 call", ("2D", "9D")),
        ("stockholm", ("2C 3C 4C 5C", "+", "+"), "0 play 2C 3C as 2 1 {}", ("shown", "hidden")),
        ("stockholm", ("2C", "+", "+"), "0 play 2C as 9; 0 {}; 1 call", ("tod", "lapse; 1 pass; 2 pass")),
    ],
)
def test_talk_gives_away_no_hidden_card_no_hidden_miscount_and_no_missed_tod(game, hands, script, secrets):
    one, other = (table(game, hands, script.format(secret)) for secret in secrets)
    for seed in range(25):
        assert talk_at(one, seed) == talk_at(other, seed)


def test_talk_refuses_a_view_with_anybodys_cards():
    runner = table("psycho", HANDS, "")
    for viewer in (0, Onlooker.ALL_SEEING):
        with pytest.raises(AssertionError, match="public view"):
            Conversation(view_of(runner.position, viewer), runner.seats, 0, Heard(), {})


def won_by_the_person():
    return table("psycho", ("2C", "+", "+"), "0 play 2C as 2; 1 pass; 2 pass")


def test_the_last_game_is_brought_up_until_the_person_is_forgotten():
    first = transcribe(won_by_the_person())
    second = transcribe(won_by_the_person())
    assert not first.meetings and second.moments[0].talk[0].line.text.startswith("You won last time")
    history = loaded()
    assert [meeting.persons_streak for meeting in history.meetings(first.seats).values()] == [2, 2]
    history.forget(first.seats[0].id)
    assert history.meetings(first.seats) == {}


def test_a_last_game_that_no_longer_opens_is_not_brought_up():
    seats = transcribe(won_by_the_person()).seats
    history = loaded()
    history.games[0].path.write_text("{")
    assert history.meetings(seats) == {}


LONG_HANDS = ("2C 3C 4C 5C 5D 6C 7C 8C 9C TC+", "KD+", "3S 4S+")
SWEPT = "1 pass; 2 pass; 0 pass"


@pytest.mark.parametrize(
    ("game", "script", "speaker", "occasion"),
    [
        ("stockholm", "0 play 2C 3C 4C 6C as 5 1; 1 call", 1, Occasion.SAW_DUMP),
        ("psycho", "0 play 2C 3C 4C 6C 7C as 5; 2 call", 2, Occasion.SAW_DUMP),
        ("psycho", f"0 play 2C 3C 4C as 5; {SWEPT}; 0 play 6C 7C 8C 9C as 5; 1 call", 1, Occasion.HOW_MANY),
    ],
)
def test_a_caller_always_says_what_it_noticed(game, script, speaker, occasion):
    for seed in range(5):
        talk = talk_at(table(game, LONG_HANDS, script), seed)
        assert (speaker, occasion, 0) in [(said.seat, said.occasion, said.to) for said in talk]


@pytest.mark.parametrize(
    ("game", "script", "unlike", "occasion"),
    [
        ("psycho", "0 show 5C 5D; 0 play 5C 5D as 5", "0 show 5C; 0 play 5C 5D as 5", Occasion.WATCHED),
        (
            "psycho",
            "1 play KD as 9; 0 call; 0 play 2C as 3; 1 call; 1 play KD as K",
            "1 play KD as 9; 0 call; 0 play 2C as 3; 1 call; 1 play KD as 9",
            Occasion.TRIES_ANOTHER,
        ),
        (
            "stockholm",
            "0 play 2C as 2; 1 play KD as 3; 0 say doubt; 2 call",
            "0 play 2C as 2; 1 play KD as 3; 0 say vouch; 2 call",
            Occasion.HEEDED,
        ),
    ],
)
def test_other_common_sense_is_sometimes_remarked_on_and_only_when_it_applies(game, script, unlike, occasion):
    def is_said(script):
        runner = table(game, LONG_HANDS, script)
        return any(said.occasion is occasion for seed in range(30) for said in talk_at(runner, seed))

    assert is_said(script) and not is_said(unlike)
