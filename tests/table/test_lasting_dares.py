"""Dares that are pinned to their owner while play goes on."""

from random import Random

import pytest

from game.engine.reading import read_action
from game.storage.dares_file import add_dares
from game.storage.settings import NightOptions
from game.table.dare_bag import DareBag
from game.table.dare_list import DareEnding, built_in_dares, ending_of
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import actions, record, scripted_table
from game.table.table_dares import TableDares

HANDS = ("2C 3C 4C 5C", "2D 3D 4D 5D", "2H 3H 4H 5H")
LIE_CAUGHT = "0 play 2C as A; 1 call"
PARTY = Scoreboard(NightOptions(party="dares"))


class Party:
    """A table of three people whose every dare is `dare`, or "Bow." when it may not last."""

    def __init__(self, dare, game="psycho", hands=HANDS):
        self.runner = scripted_table(record(game, hands), people=(0, 1, 2), scoreboard=PARTY)
        self.presented = self.runner.position
        self.dares = TableDares(self.runner, lambda may: dare if may else "Bow.", lambda: self.presented, self.store)

    def store(self, *notes):
        for note in notes:
            self.runner.add_note(note)

    def do(self, script, present=True):
        for action in actions(script):
            for position in self.runner.submit(read_action(action)):
                self.dares.set_for(position)
        if present:
            self.presented = self.runner.position
        return [(dare.text, dare.seats) for dare in self.dares.pinned()]


@pytest.mark.parametrize(
    ("dare", "meanwhile", "ending"),
    [
        ("Hold a heroic pose until the next play.", "", "1 play 2D as 2"),
        ("Speak only in questions until your next turn.", "1 play 2D as 2", "2 pass"),
        ("Play your next turn in slow motion.", "1 play 2D as 2; 2 pass", "0 pass"),
        ("Sing your next claim.", "1 play 2D as 2; 2 play 2H as 2; 0 pass; 1 play 3D as 2; 2 pass", "0 play 2C as 2"),
        ("Talk like a pirate until the next call.", "1 play 2D as 2; 2 pass; 0 play 2C as 2", "1 call"),
        ("Whisper until the pile is next picked up.", "1 play 2D as 2; 2 play 2H as 2", "1 call"),
        ("Stand up for the rest of the game", "1 play 2D 3D 4D 5D as 2; 2 pass", "0 pass"),
    ],
)
def test_a_lasting_dare_stops_nothing_and_ends_when_its_ending_is_presented(dare, meanwhile, ending):
    party = Party(dare)
    pin = (dare, (0,))
    assert party.do(LIE_CAUGHT, present=False) == []
    assert party.do("") == [pin] and party.runner.scoreboard.open_dare is None
    assert party.do(meanwhile) == [pin]
    assert party.do(ending, present=False) == [pin]
    assert pin not in party.do("")


def test_a_turn_that_comes_with_the_dare_is_not_the_next():
    party = Party("Whisper until your next turn", "classic", ("AC 3C 4C", "2D 3D 4D", "2H 3H 4H"))
    assert party.do("0 play AC as A; 1 call") and party.runner.position.turn == 1
    assert party.do("1 play 2D as 2; 2 play 3H as 3")
    assert not party.do("0 play 4C as 4")


def test_a_seat_has_one_pinned_dare_at_most():
    party = Party("Stand up for the rest of the game")
    assert len(party.do(f"{LIE_CAUGHT}; 1 play 2D as 2; 0 call")) == 1
    assert party.runner.scoreboard.open_dare.text == "Bow."


def test_a_pinned_dare_is_waived_once():
    party = Party("Sing your next claim.")
    party.do(LIE_CAUGHT)
    (dare,) = party.dares.pinned()
    party.dares.settle(dare, "dare_waived")
    party.dares.settle(dare, "dare_done")
    assert party.do("1 play 2D as 2; 2 pass; 0 play 2C as 2") == []
    assert [note.what for note in party.runner.scoreboard.notes] == ["dare_pinned", "dare_waived"]


def test_a_continued_game_has_its_pinned_dare():
    party = Party("Sing your next claim.")
    party.do(LIE_CAUGHT)
    assert LiveGame(party.runner, Pace()).dares.pinned() == party.dares.pinned() != []


def test_every_built_in_dare_that_names_a_later_moment_lasts():
    for dare in built_in_dares(game_goes_on=True):
        assert (ending_of(dare) is not None) == (" next " in dare), dare


@pytest.mark.parametrize(
    ("dare", "ending"),
    [
        ("Wear the lampshade UNTIL YOUR NEXT TURN!", DareEnding.TURN_STARTS),
        ("No vowels till it’s your go", DareEnding.TURN_STARTS),
        ("Stand until the end of your next turn", DareEnding.TURN_ENDS),
        ("Yodel your next claim", DareEnding.OWN_CLAIM),
        ("Boo the next play", DareEnding.PLAY),
        ("Hum until somebody calls", DareEnding.CALL),
        ("No thumbs until someone picks up", DareEnding.PICKUP),
        ("Be French for the rest of the game", DareEnding.GAME_ENDS),
        ("Spin until your goldfish is dizzy", None),
        ("Hop until somebody laughs", None),
        ("Tickle the next player", None),
    ],
)
def test_a_hosts_own_dare_lasts_if_it_says_so(dare, ending):
    assert ending_of(dare) is ending


def test_a_hosts_lasting_dare_is_not_drawn_when_it_cannot_last():
    add_dares(["Whisper until your next turn", "Hop"])
    bag = DareBag()
    bag.load_own()
    assert {bag.draw(["Bow"], Random(seed), may_last=False) for seed in range(9)} == {"Bow", "Hop"}


@pytest.mark.parametrize(
    ("ending", "dares"),
    [
        (
            "turn_ends",
            [
                "Habla como un robot durante tu próximo turno",
                "Говори басом до конца своего хода",
                "Stå upp under din nästa tur",
            ],
        ),
        (
            "turn_starts",
            ["No hables hasta que te toque", "Молчи до своего следующего хода", "Var tyst tills det är din tur"],
        ),
        ("own_claim", ["Susurra tu proxima jugada", "Спой свою следующую заявку", "Viska ditt nästa bud"]),
        ("play", ["Aplaude la siguiente jugada", "Замри, пока кто-нибудь не сходит", "Applådera nästa drag"]),
        (
            "call",
            ["Sonríe hasta que alguien acuse", "Улыбайся, пока кто-то не скажет «не верю»", "Le tills någon synar"],
        ),
        (
            "pickup",
            [
                "Susurra hasta que alguien se lleve el montón",
                "Шепчи, пока кто-нибудь не возьмет стопку",
                "Viska tills någon tar upp högen",
            ],
        ),
        (
            "game_ends",
            ["Lleva sombrero el resto de la partida", "Сиди в шляпе до конца игры", "Ha hatt på dig resten av spelet"],
        ),
    ],
)
def test_a_dare_that_is_typed_in_another_language_lasts_too(ending, dares):
    assert {ending_of(dare) for dare in dares} == {DareEnding(ending)}
