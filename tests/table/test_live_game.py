import json

import pytest
from msgspec.structs import replace

from game.ai.decision import Cues, Gesture, Habits
from game.engine.actions import Do
from game.engine.events import Called
from game.engine.games import GAMES
from game.engine.reading import read_action, read_record
from game.engine.views import Onlooker
from game.english import sentence
from game.storage import background
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, NotNow
from game.table.runner import NO_CUES, GameRunner, fresh_deal
from game.table.scripted_tables import actions, record, scripted_table
from game.table.seats import take_seats

HANDS = ("AC AD 2C", "3C 3D 4C", "5C 5D 6C", "7C 7D 8C")
GOING_OUT = ("2C 2D", "3C 3D", "4C 4D")


class Room:
    """A table with a fake clock, and a screen that is always up to date unless told otherwise."""

    def __init__(self, runner, **pace):
        self.runner = runner
        self.live_game = LiveGame(runner, Pace(**pace), Autosave(runner))
        self.catch_up()

    def catch_up(self):
        background.finish()
        while beat := self.live_game.next_beat(Onlooker.PUBLIC):
            self.view = beat.view
            self.live_game.beat_presented()

    def wait(self, seconds):
        for _ in range(round(seconds * 100)):
            self.live_game.advance(0.01)
            self.catch_up()

    def offer(self, move, catch_up=True):
        refusal = self.live_game.offer(Intent(read_action(actions(move)[0]), self.view.top and self.view.top.number))
        if catch_up:
            self.catch_up()
        return refusal

    @property
    def done(self):
        return [f"{action.seat} {action.do}" for action in self.runner.actions if action.is_move]

    @property
    def prompt(self):
        return self.live_game.prompt(0)


def room(game, hands, before="", script="", **pace):
    return Room(scripted_table(record(game, hands, before), script), **pace)


def real_table(game, players, seed):
    return GameRunner(fresh_deal(GAMES[game](), len(players), seed), take_seats(players, seed), seed)


@pytest.mark.parametrize("speed", [0, 1, 3])
@pytest.mark.parametrize("level", ["easy", "master"])
def test_the_race_gives_a_person_two_to_five_seconds_at_any_speed(level, speed):
    table = Room(real_table("psycho", ["you", level, level], 1), speed=speed)
    table.wait(1.99)
    assert (table.done, table.prompt.ask) == ([], Ask.RACE)
    table.wait(3.1)
    assert table.done[0] in ("1 play", "2 play")


def test_a_ready_person_wins_the_race():
    table = room("psycho", HANDS, script="1 play 3C as 3")
    table.wait(2.9)
    table.offer("0 play AC as A")
    table.wait(1)
    assert table.done == ["0 play"]


def test_nothing_moves_until_the_screen_has_caught_up():
    live_game = LiveGame(runner := real_table("psycho", ["you", "easy"], 1), Pace())
    for _ in range(100):
        live_game.advance(1)
    assert (runner.actions, live_game.prompt(0).may(Do.PLAY)) == ([], False)


@pytest.mark.parametrize("speed", [0, 1, 4])
def test_the_ring_runs_two_seconds_before_a_play_is_covered(speed):
    table = room("psycho", HANDS, "1 play 3C as 3", "2 play 5C as 3", speed=speed)
    table.wait(1.0)
    assert (table.prompt.ask, table.prompt.ring) == (Ask.RING, pytest.approx(0.5))
    table.wait(0.99)
    assert len(table.done) == 1
    table.wait(0.02)
    assert table.done[-1] == "2 play"


def test_opponents_leave_a_person_the_start_of_the_ring():
    table = room("psycho", HANDS, "1 play 4C as 3", "3 call")
    table.wait(1.2)
    assert len(table.done) == 1
    table.wait(0.79)
    assert table.done[-1] == "3 call"


def test_of_two_calls_in_one_frame_the_persons_counts():
    table = room("psycho", HANDS, "1 play 4C as 3", "3 call")
    table.wait(1.2)
    table.offer("0 call", catch_up=False)
    table.live_game.advance(1)
    table.wait(3)
    assert [event.seat for event in table.view.events if isinstance(event, Called)] == [0]


@pytest.mark.parametrize("before", ["1 play 4C as 3", "3 play 8C as 3"])
def test_hurrying_first_lets_a_decided_call_through(before):
    table = room("psycho", HANDS, before, "2 call")
    assert table.offer("0 play AC as 3")
    table.offer("0 pass")
    assert table.done[1:] == ["2 call"]


def test_the_ring_runs_before_a_persons_own_turn():
    table = room("psycho", HANDS, "3 play 8C as 3")
    table.wait(1.99)
    assert (table.prompt.ask, table.offer("0 play AC as 3")) == (Ask.RING, NotNow.OTHERS_MAY_CALL())
    table.wait(0.02)
    assert table.prompt.ask is Ask.TURN


@pytest.mark.parametrize("game", ["psycho", "classic"])
def test_once_it_is_a_persons_turn_no_opponent_takes_it_away(game):
    table = Room(real_table(game, ["you", "shaz", "hard", "easy"], 2), speed=3)
    turns = 0
    while turns < 12 and not table.live_game.finished:
        table.live_game.advance(0.3)
        table.catch_up()
        if table.prompt.ask is Ask.TURN:
            moves = len(table.done)
            turns = turns + 1
            view = table.live_game.view(0)
            for _ in range(20):
                table.live_game.advance(0.3)
                table.catch_up()
            assert (table.prompt.ask, len(table.done)) == (Ask.TURN, moves)
            assert not table.offer(f"0 play {view.hand[0]} as {(view.rank_due or view.hand[0].rank).code}")
        elif table.prompt.ask is Ask.LAST_CARDS:
            table.offer("0 call")
    assert turns >= 6


def test_letting_it_go_ends_the_ring_and_is_no_pass():
    table = room("psycho", HANDS, "1 play 3C as 3", "2 play 5C as 3")
    table.wait(0.1)
    table.offer("0 pass")
    table.wait(0.05)
    assert table.done == ["1 play", "2 play"]


def test_a_call_on_a_play_that_has_been_covered_is_dropped():
    table = room("psycho", HANDS, "1 play 4C as 3", "2 play 5C as 3")
    stale = Intent(read_action({"seat": 0, "do": "call"}), table.view.top.number)
    table.wait(2.1)
    assert table.live_game.offer(stale) == NotNow.PLAY_COVERED()
    assert table.done == ["1 play", "2 play"]


@pytest.mark.parametrize(("clocks", "lasts"), [("longer", 4.9), ("untimed", 60)])
def test_longer_clocks(clocks, lasts):
    for table in (
        room("psycho", HANDS, "1 play 3C as 3", "2 play 5C as 3", clocks=clocks),
        room("stockholm", GOING_OUT, "0 play 2C 2D as 2", clocks=clocks),
    ):
        table.wait(lasts)
        assert len(table.done) == 1
        table.wait(0.2) if clocks == "longer" else table.offer("0 pass")
        table.wait(0.1)
        assert len(table.done) > 1


@pytest.mark.parametrize(("delay", "outcome"), [(1.99, "0 tod"), (2.01, "0 lapse")])
@pytest.mark.parametrize("speed", [0, 1, 2])
def test_tod_has_two_seconds(delay, outcome, speed):
    table = room("stockholm", GOING_OUT, speed=speed)
    table.offer("0 play 2C 2D as 2")
    table.wait(delay)
    table.offer("0 tod")
    assert table.done[1] == outcome


def test_tod_counts_before_the_screen_has_caught_up():
    table = room("stockholm", GOING_OUT)
    table.offer("0 play 2C 2D as 2", catch_up=False)
    table.offer("0 tod", catch_up=False)
    assert table.done == ["0 play", "0 tod"]


def test_tod_at_another_time_is_only_a_joke():
    table = room("stockholm", GOING_OUT)
    table.offer("0 tod")
    assert (table.done, list(table.live_game.gaffes)) == ([], [(0, Gaffe.IDLE_TOD)])


def others_last_cards(tod, script=""):
    return room("stockholm", GOING_OUT, "0 play 2C as 2; 1 play 3C as 3; 2 play 4C 4D as 5", f"2 {tod}; {script}")


def test_the_pause_and_the_prompt_are_the_same_with_tod_or_without():
    said = others_last_cards("tod")
    missed = others_last_cards("lapse", "1 catch")
    for _ in range(400):
        said.wait(0.01)
        missed.wait(0.01)
        assert said.prompt == missed.prompt
    assert said.prompt.ask is Ask.LAST_CARDS


@pytest.mark.parametrize(
    ("tod", "answer", "moves", "winner"),
    [
        ("lapse", "catch", ["0 catch"], None),
        ("lapse", "call", ["0 pass", "1 pass", "0 call"], None),
        ("lapse", "pass", ["0 pass", "1 pass", "0 pass"], 2),
        ("tod", "catch", ["0 pass"], 2),
        ("tod", "call", ["0 call"], None),
        ("tod", "pass", ["0 pass"], 2),
    ],
)
def test_one_answer_covers_the_catch_and_the_last_call(tod, answer, moves, winner):
    table = others_last_cards(tod)
    table.wait(2.6)
    table.offer(f"0 {answer}")
    assert table.prompt.ask is not Ask.LAST_CARDS
    table.wait(1)
    assert (table.done[4:], table.view.winner) == (moves, winner)
    assert bool(table.live_game.gaffes) == ((tod, answer) == ("tod", "catch"))


def test_an_illegal_claim_is_refused_with_its_reason():
    table = room("psycho", HANDS, "3 play 7C as 7")
    table.wait(2.1)
    assert sentence(table.offer("0 play AC as A")).startswith("Sevens are due")
    assert table.done == ["3 play"]


def test_talk_redraws_nothing():
    draws = []
    for seed in range(60):
        for talk in ("", "1 say doubt"):
            runner = scripted_table(record("stockholm", HANDS, talk), seed=seed)
            runner.submit(read_action(actions("0 play AC AD as A 1")[0]))
            draws.append(runner.actions[-1].shown)
    assert draws[::2] == draws[1::2]
    assert 10 <= sum(draws[::2]) <= 30


def test_a_blind_play_is_drawn_by_the_table():
    drawn = set()
    for seed in range(20):
        runner = scripted_table(record("psycho", HANDS), seed=seed)
        runner.submit(read_action(actions("0 play AC as A among AC AD 2C")[0]))
        drawn.add(str(*runner.actions[-1].cards))
    assert drawn == {"AC", "AD", "2C"}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_the_same_at_any_speed_and_is_saved_as_it_goes(game, home):
    games = []
    for speed in (0, 1):
        table = Room(real_table(game, ["easy"] * 4, 7), speed=speed)
        while not table.live_game.finished:
            table.live_game.advance(0.3)
            table.catch_up()
        saved = json.loads((home / "games" / f"{table.runner.id}.json").read_bytes())
        assert read_record(saved).position == table.runner.position
        games.append(table.runner.actions)
    assert games[0] == games[1]


def test_in_a_rematch_the_deal_moves_left():
    table = room("stockholm", HANDS)
    again = Room(table.runner.rematch())
    assert (again.view.events.last.dealer, again.view.turn, again.view.hand_sizes) == (0, 1, (13,) * 4)
    assert again.live_game.seats == table.live_game.seats


def across_the_table(game, seed, cues=NO_CUES, **pace):
    """The person is in seat 0, has a good record, and has just seen seat 1 lie. Seat 2 is next."""
    start = record(game, ("2C+", "9D+", "+", "+"), "0 play 2C as 2")
    person, *rivals = take_seats(["you", "easy", "easy", "easy"], seed)
    runner = GameRunner(start, [replace(person, habits=Habits(true_words=20)), *rivals], seed)
    runner.submit(read_action(actions(f"1 play 9D as {3 if game == 'stockholm' else 2}")[0]), cues)
    return Room(runner, **pace)


@pytest.mark.parametrize("game", ["stockholm", "psycho"])
def test_a_doubt_is_heard_by_opponents_that_had_already_decided(game):
    def is_called(seed, doubts):
        table = across_the_table(game, seed)
        table.wait(0.2)
        if doubts:
            table.offer("0 say doubt")
        while len(table.done) < 3:
            table.wait(0.1)
        return table.done[2].endswith("call")

    assert sum(is_called(seed, doubts=False) for seed in range(12)) <= 4
    assert sum(is_called(seed, doubts=True) for seed in range(12)) >= 10


@pytest.mark.parametrize(("cues", "moves"), [(NO_CUES, 3), (Cues(tell=Gesture.CAP), 2)])
def test_a_gesture_leaves_time_to_doubt_where_only_the_next_seat_may_call(cues, moves):
    table = across_the_table("stockholm", 1, cues)
    table.wait(1.3)
    assert len(table.done) == moves
    table.wait(0.6)
    assert len(table.done) > 2
