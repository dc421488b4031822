"""What Tod says as the host of a table of people."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from game.banter.heard import Heard
from game.banter.host import EVENING, Host
from game.banter.host_lines import HostCue, everything_the_host_says, host_lines
from game.engine.reading import read_action
from game.engine.views import Onlooker, view_of
from game.setup.seating import regular
from game.storage.settings import NightOptions, SeatSetup, Settings
from game.table.notes import Note, OpenDare
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import actions, record, scripted_table
from game.table.seats import PERSON
from game.ui.text.catalogue import for_audience
from tests.banter.test_lines import PROPS

HANDS = ("2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D", "2H 3H 4H 5H 6H 7H 8H")
PEOPLE = [SeatSetup(PERSON, name) for name in ("Ann", "Bo", "Cy")]
JOKES = [line.text for cue in HostCue for line in host_lines(cue)]
TEN_CARDS = "0 play 2C 3C 4C as 2; 1 play 2D 3D 4D as 2; 2 play 2H 3H 4H 5H as 2"
ONE_GAME = Scoreboard()


def hosted(script, game="psycho", hands=HANDS, setups=PEOPLE, scoreboard=ONE_GAME, heard=None, seed=1):
    """His lines through a scripted game, from the opening."""
    runner = scripted_table(record(game, hands), setups=setups)
    host = Host(runner.seats, seed, heard or Heard())
    said = [host.open_the_game(view_of(runner.position, Onlooker.PUBLIC), scoreboard)]
    for action in actions(script):
        for position in runner.submit(read_action(action)):
            said.append(host.react(view_of(position, Onlooker.PUBLIC), scoreboard))
    return [line for line in said if line]


def cues(*arguments, **options):
    return [(line.cue, line.to) for line in hosted(*arguments, **options)[1:]]


def test_the_lines_fit_a_bubble_and_are_written_once():
    assert len(set(JOKES)) == len(JOKES) >= 170
    for family in (False, True):
        assert max(len(for_audience(text, Settings(family=family))) for text in JOKES) <= 72


def test_the_family_setting_leaves_nothing_rude():
    clean = " ".join(for_audience(text, Settings(family=True)) for text in everything_the_host_says())
    assert not re.search(r"shit|\barse|\bass\b|damn|\bhell\b|bloody|douche", clean, re.IGNORECASE)


def test_no_line_at_the_table_draws_the_eye_to_a_gesture():
    at_the_table = list(HostCue)[: list(HostCue).index(HostCue.LOBBY)]
    assert not [line for cue in at_the_table for line in host_lines(cue) if re.search(PROPS, line.text.lower())]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("0 play 2C as 2", []),
        ("0 play 2C as 3; 1 call", [(HostCue.CAUGHT, 0)]),
        ("0 play 2C as 2; 1 call", [(HostCue.WRONG_CALL, 1)]),
        ("0 play 2C 3C 4C 5C 6C as 2", [(HostCue.NEARLY_OUT, 0)]),
        (f"{TEN_CARDS}; 0 call", [(HostCue.BIG_PILE, None), (HostCue.BURIED, 2)]),
        ("0 play 2C 3C 4C 5C 6C 7C 8C as 2; 1 pass; 2 pass", [(HostCue.WIN, None)]),
    ],
)
def test_what_he_remarks_on(script, expected):
    assert cues(script) == expected


def test_he_calls_a_repeat_offender_one_only_if_the_first_offence_was_their_own():
    twice = "0 play 2C as 3; 1 call; 1 play 2D as 2; 2 play 2H as 2; 0 play 3C as 2; 1 call"
    stood_in_for = Scoreboard(notes=(Note("left", 0, 0), Note("back", 4, 0)))
    own = {cue for seed in range(6) for cue, _ in cues(twice, seed=seed)}
    assert own == {HostCue.CAUGHT, HostCue.CAUGHT_AGAIN}
    assert {cue for seed in range(6) for cue, _ in cues(twice, scoreboard=stood_in_for, seed=seed)} == {HostCue.CAUGHT}


@pytest.mark.parametrize(
    "script", ["0 play 2C as 3; 1 call", "1 play 2D as 2; 0 call", "0 play 2C 3C 4C 5C 6C 7C 8C as 2; 1 pass; 2 pass"]
)
def test_he_blames_and_praises_nobody_for_what_the_computer_did(script):
    assert cues(script) and not cues(script, scoreboard=Scoreboard(notes=(Note("left", 0, 0),)))


def test_he_does_not_blame_a_person_who_came_back_for_the_computers_lie():
    assert not cues("0 play 2C as 3; 1 call", scoreboard=Scoreboard(notes=(Note("left", 0, 0), Note("back", 2, 0))))


def test_from_a_seat_he_hosts_everybody_but_himself():
    setups = [*PEOPLE[:2], regular("tod")]
    assert not cues("2 play 2H 3H 4H 5H 6H as 2; 0 call", setups=setups)
    assert cues("0 play 2C as 3; 2 call", setups=setups) == [(HostCue.CAUGHT, 0)]


def test_he_announces_match_point_and_the_match():
    night = Scoreboard(NightOptions(match=3), wins={0: 2, 1: 1})
    said = hosted("0 play 2C 3C 4C 5C 6C 7C 8C as 2; 1 pass; 2 pass", scoreboard=night)
    assert [(line.cue, line.to) for line in said] == [(HostCue.MATCH_POINT, 0), (HostCue.MATCH_WON, None)]


def test_no_joke_comes_twice_in_an_evening():
    script = (
        f"{TEN_CARDS}; 0 call; 0 play 5C 6C as 5; 1 play 5D as 5; 2 play 6H as 5; 1 call; "
        "1 play 6D as 6; 2 play 7H as 6; 0 play 7C as 6; 1 call; 1 play 7D 8D as 7; 2 pass; 0 pass"
    )
    heard = Heard()
    said = Counter()
    for seed in range(EVENING):
        said.update(line.text for line in hosted(script, heard=heard, seed=seed) if line.text in JOKES)
        heard.end_game()
    assert len(said) > 5 * EVENING and max(said.values()) == 1


def test_unseen_cards_and_a_hidden_miscount_change_nothing():
    def said(cards, shown):
        script = f"0 play {cards} as 2 4 {shown}; 1 play 2D 3D 4D as 3; 2 play 2H 3H 4H as 4"
        return hosted(script, "stockholm")

    first = said("2C 3C 4C 5C 6C", "hidden")
    assert len(first) > 1 and first == said("4C 5C 6C 7C 8C", "hidden") == said("2C 3C 4C 5C 6C", "shown")


def test_he_refuses_any_view_but_the_public_one():
    runner = scripted_table(record("psycho", HANDS), setups=PEOPLE)
    with pytest.raises(AssertionError):
        Host(runner.seats, 1, Heard()).open_the_game(view_of(runner.position, 0), ONE_GAME)


def test_he_does_not_say_tod_while_the_table_listens_for_it():
    runner = scripted_table(record("stockholm", ("2C", "3C", "4C"), "0 play 2C as 2"), setups=PEOPLE)
    view = view_of(runner.position, Onlooker.PUBLIC)
    aloud = replace(ONE_GAME, night=NightOptions(tod_aloud=True))
    assert {Host(runner.seats, seed, Heard()).last_cards(view, aloud).text for seed in range(9)} == {"Last cards!"}


def test_he_reads_out_a_built_in_dare_and_only_introduces_the_hosts_own():
    runner = scripted_table(record("psycho", HANDS), setups=PEOPLE)
    host = Host(runner.seats, 1, Heard())
    view = view_of(runner.position, Onlooker.PUBLIC)
    assert host.introduce(view, OpenDare("Sing your next claim.", (1,), 1)).cue is HostCue.DARE
    assert host.introduce(view, OpenDare("Do the washing-up", (1,), 1)).cue is HostCue.OWN_DARE
