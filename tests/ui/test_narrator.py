"""The game by ear: every decision here comes from what the narrator has said."""

import re
from threading import Event
from types import SimpleNamespace

import pygame
import pytest

from game.engine.games import GAMES
from game.language.grammar import language_named
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import record, scripted_table
from game.table.seats import take_seats
from game.ui.app.application import Overrides
from game.ui.audio import narrator
from game.ui.input.keymap import Command
from game.ui.widgets.focus import reachable
from tools.ears import EarPlayer, Ears
from tools.fake_pads import FakePad

HANDS = ["2C 2D 7H KS", "3C 3D 9H QS", "4C 4D 8H JS"]
READ_OUTS = (pygame.KSCAN_H, pygame.KSCAN_C, pygame.KSCAN_P, pygame.KSCAN_S, pygame.KSCAN_R, pygame.KSCAN_K)


@pytest.fixture
def by_ear(start):
    def open_game(runner=None, language=None, **options):
        ears = Ears()
        robot = start(runner, overrides=Overrides(language and language_named(language), ears), **options)
        robot.stop_drawing()
        return robot, ears, EarPlayer(robot, ears)

    return open_game


def rigged(game, hands=HANDS, before="", script="", people=(0,)):
    return scripted_table(record(game, hands, before), script, people)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_from_what_is_spoken(by_ear, game):
    seats = take_seats(["you", "easy", "easy"], 3)
    robot, ears, player = by_ear(GameRunner(fresh_deal(GAMES[game](), 3, 3, cards=6), seats, 3, cards=6), speed=3)
    player.play_until("Rematch")
    said = "\n".join(ears.lines)
    assert robot.table.live_game.finished
    assert re.search(r"(?m)^You(: | put down)", said) and re.search(r"(?m)(wins|You win)!", said)


def test_the_first_stop_is_won_from_an_empty_folder(by_ear):
    robot, _, player = by_ear(newcomer=True)
    robot.app.settings.speed = 3
    assert "The Road to Tod" in player.listen()
    assert "Sit down" in player.press(Command.PLAY)
    while "Teach me first" not in player.press(Command.PLAY):
        pass
    player.play_until("Next", player.choose("I know the rules"))
    while "is yours!" not in (result := player.press(Command.PLAY)):
        pass
    assert "Star earned, Win the table" in result
    assert "win" in robot.app.players.current.stops["khao_san"].stars


def heard_at(by_ear, runner, until="Your turn|Do you call"):
    robot, ears, player = by_ear(runner)
    robot.until(lambda: re.search(until, ears.lines[-1]), within=120)
    for key in READ_OUTS:
        player.ask(key)
    for _ in range(6):
        player.press(Command.LOG_BACK)
    return ears.lines


@pytest.mark.parametrize(("game", "ranks"), [("psycho", "33"), ("stockholm", "34"), ("classic", "23")])
def test_swapping_unseen_cards_changes_nothing_that_is_heard(by_ear, game, ranks):
    def table(hands):
        first, second = (hand.split()[0] for hand in hands[1:])
        lead = "A" if game == "classic" else ranks[0] if game == "psycho" else "2"
        script = f"1 play {first} as {ranks[0]}; 2 play {second} as {ranks[1]}"
        return rigged(game, hands, f"0 play 7H as {lead}", script)

    heard = heard_at(by_ear, table(HANDS))
    assert heard == heard_at(by_ear, table([HANDS[0], "JS 8H 4D QS", "9H 3D 3C 4C"]))
    assert sum("two twos and a king" in line for line in heard) >= 2


def test_a_skip_and_a_miscount_are_given_as_bare_facts(by_ear):
    heard = heard_at(
        by_ear,
        rigged("stockholm", before="0 play 7H as 7", script="1 play 3C 3D 9H as 9 2 shown"),
        until="Tens are due",
    )
    told = " ".join(heard)
    assert "Eights are due" in told and "puts down 3 cards: two nines." in told
    assert not re.search("skip|miscount", told)


def test_a_missed_tod_is_not_spoken(by_ear):
    def lines(ending):
        hands = ["2C 2D 7H", "4C 4D 8H", "9H"]
        return heard_at(by_ear, rigged("stockholm", hands, "0 play 7H as 7; 1 play 8H as 8", f"2 play 9H as 9{ending}"))

    said, missed = lines("; 2 tod"), lines("; 2 lapse")
    shout = [line for line in said if line.endswith("said “Kneel before Tod!”")]
    assert len(shout) == 1 and [line for line in said if line not in shout] == missed


def test_the_ring_waits_for_the_narrator_and_only_a_press_interrupts(by_ear):
    robot, ears, player = by_ear(rigged("psycho", before="0 play 7H as 7", script="1 play 3C as 7; 2 play 4C as 7"))
    robot.until(lambda: "Call? B calls, and P lets it go." in ears.lines)
    player.ask(pygame.KSCAN_K)
    ring = robot.prompt.ring
    robot.wait(10)
    assert robot.app.sounds.narrator.busy and robot.prompt.ask is Ask.RING and robot.prompt.ring == ring
    assert ears.interruptions == 1
    robot.scancode(pygame.KSCAN_LCTRL)
    robot.wait(0.5)
    assert robot.prompt.ring < ring


def test_the_focus_is_spoken_with_its_state_and_its_refusal(by_ear):
    _, _, player = by_ear()
    assert player.choose("Continue, There is no unfinished game") == "There is no unfinished game to continue."
    player.choose("Settings")
    assert player.choose("Four-colour deck, off") == "on"


@pytest.mark.parametrize("page", [None, "Set up a table", "Settings"])
def test_down_goes_to_every_control_of_a_page(by_ear, page):
    robot, _, player = by_ear()
    if page:
        player.choose(page)
    names = {each.name for each in reachable(robot.scene.tree.controls)}
    reached = set()
    for _ in names:
        player.press(Command.DOWN)
        reached.add(robot.scene.tree.focus)
    assert reached == names


def test_a_press_that_the_guard_stops_is_said_to_be_too_soon(by_ear):
    robot, ears, player = by_ear()
    player.choose("Settings")
    robot.key(Command.PLAY)
    assert ears.news() == "Too soon. Press again."


def test_a_choice_says_how_many_others_there_are(by_ear):
    _, _, player = by_ear()
    player.choose("Settings")
    player.tab_to("Relaxed")
    assert player.press(Command.RIGHT) == "Normal, 2 of 5, chosen"


def test_the_keys_read_the_table_and_walk_its_history(by_ear):
    robot, _, player = by_ear(rigged("psycho", before="1 play 3C 9H as 3; 2 play 4C as 3"))
    (_, left, right) = robot.board.names
    player.listen()
    assert player.ask(pygame.KSCAN_H) == "Your hand, 4 cards: two twos, a seven and a king."
    assert player.ask(pygame.KSCAN_C) == f"{right}: one three. Threes are due, Your turn, Call?"
    assert player.ask(pygame.KSCAN_P) == f"The pile has 3 cards, {left}: two threes. {right}: one three."
    assert player.ask(pygame.KSCAN_2) == f"{left}, 2 cards."
    assert [player.press(Command.LOG_BACK) for _ in range(2)] == [f"{right}: one three.", f"{left}: two threes."]
    assert [player.press(Command.RIGHT) for _ in range(2)] == ["two of clubs", "two of diamonds"]
    assert player.press(Command.PICK) == "Picked: a two. Your claim: one three, a lie."


def test_a_pad_reads_each_fact_in_turn(by_ear):
    robot, ears, player = by_ear(rigged("psycho", before="2 play 4C as 3"))
    pad = FakePad(robot)
    player.listen()
    for _ in range(4):
        pad.press("right_shoulder", "right_stick")
    pad.pull_out()
    starts = [line.split()[0] for line in ears.news().splitlines()[:4]]
    assert starts == ["Your", f"{robot.board.names[2]}:".split()[0], "The", "You,"]


@pytest.mark.parametrize("wearer", [None, 0, 1])
def test_at_a_shared_table_only_the_hand_of_whoever_wears_the_headphones_is_read(by_ear, wearer):
    robot, ears, player = by_ear(rigged("psycho", before="2 play 4C as 3", people=(0, 1)))
    assert "Who wears the headphones?" in player.listen()
    if wearer is None:
        assert "play from your phone" in player.press(Command.PLAY) + player.listen()
    else:
        player.choose(robot.board.names[wearer])
    robot.app.settings.clocks = robot.table.live_game.pace.clocks = "untimed"
    robot.look()
    assert robot.board.view.seat == 0
    for command in (Command.RIGHT, Command.PICK_RANK, Command.HINT, Command.UP):
        player.press(command)
    for key in READ_OUTS:
        player.ask(key)
    assert bool(re.search("twos?\\b(?! cards)|seven|\\bking", " ".join(ears.lines))) == (wearer == 0)


def test_one_key_turns_it_on_and_the_choice_is_kept(start, monkeypatch):
    ears = Ears()
    monkeypatch.setattr(narrator.Narrator, "_opened", lambda self: ears)
    start().press(Command.NARRATOR)
    assert ears.news().startswith("Narrator on.")
    start().press(Command.NARRATOR)
    assert ears.lines[-1] == "Narrator off." and "The Road to Tod" in ears.news()
    start().wait(1)
    assert not ears.news()


@pytest.mark.parametrize(("setting", "is_on"), [(None, True), (False, False)])
def test_a_running_screen_reader_turns_it_on_unless_the_player_has_turned_it_off(start, monkeypatch, setting, is_on):
    robot = start()
    system = SimpleNamespace(screen_reader_is_running=lambda: True, open_service=Ears)
    monkeypatch.setattr(narrator, "system_speech", lambda: system)
    robot.app.settings.narrator = setting
    robot.app.follow_any_screen_reader()
    robot.wait(0.3)
    assert robot.app.sounds.narrator.is_on is is_on


def test_with_no_speech_service_the_screen_says_so_and_the_game_plays_on(table):
    robot = table("psycho", HANDS, "2 play 4C as 2")
    robot.press(Command.NARRATOR)
    robot.wait(0.3)
    assert any("nothing to speak through" in text for text in robot.texts())
    robot.press(Command.CALL)
    robot.until(lambda: not robot.board.view.pile, within=20)


def test_a_service_that_never_answers_counts_as_none(notices):
    stuck = Event()
    speaker = narrator.Narrator(
        SimpleNamespace(speak=lambda *text: stuck.wait(), is_speaking=bool, close=list, stop=list)
    )
    speaker.switch(True)
    speaker.tell("Hello")
    while speaker.is_on:
        speaker.update(0.1)
    assert not speaker.busy and "nothing to speak through" in notices()[0]
    stuck.set()
    speaker.close()


def test_in_another_language_a_voiced_line_is_read_as_a_subtitle(by_ear, monkeypatch):
    def first_scene(language):
        robot, _, player = by_ear(language=language)
        monkeypatch.setattr(robot.app.sounds, "speak", lambda saying: True)
        player.press(Command.PLAY)
        return player.press(Command.PLAY)

    assert "Nils" not in first_scene("en") and "Nils" in first_scene("sv")
