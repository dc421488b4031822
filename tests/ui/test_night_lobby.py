"""Getting into a game night, staying in it from game to game, and getting back in."""

import json
import socket

import pygame
import pytest

from game.engine.views import Onlooker
from game.phones.night_file import night_path
from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import Command
from game.ui.scenes.night.lobby import Lobby
from game.ui.scenes.night.night_flow import NightResult
from game.ui.scenes.night.practice_round import PracticeRoundOver
from game.ui.scenes.night.seat_claim import SeatClaimPopup
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.podium import Podium
from tests.stored import saves
from tests.ui.test_podium import win_the_play_off
from tools.fake_pads import FakePad
from tools.fake_phones import GUESTS, FakePhone, with_phones
from tools.gallery_evening import store_win

HANDS = ("AC", "7H 3C", "7S 3D")


@pytest.fixture
def lobby(start_night):
    def open_lobby(*names):
        robot = start_night()
        robot.choose("night")
        return robot, [FakePhone(robot).join(name) for name in names]

    return open_lobby


def names(robot):
    return [seat.name for seat in robot.table.live_game.seats if seat.is_person]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def finish(robot, phones):
    """Ann goes out with the truth, and Bo calls it."""
    phones[0].play("AC")
    robot.until(lambda: phones[1].may("call"))
    phones[1].send("call")
    robot.until(lambda: isinstance(robot.scene, NightResult))
    robot.frame()


def test_the_host_deals_in_three_presses_and_nothing_listens_before_or_after(start_night, capsys):
    robot = start_night()
    assert robot.app.night is None
    robot.choose("night")
    stored = robot.app.night.stored
    assert f"Join at http://127.0.0.1:{stored.port}/#{stored.secret}\n" in capsys.readouterr().out
    assert {stored.code, f"127.0.0.1:{stored.port}"} <= set(robot.texts()) and is_listening(stored.port)
    ann, _ = FakePhone(robot).join("Ann", "guest-1-2-3-4"), FakePhone(robot).join("Bo")
    robot.choose("deal", "skip")
    assert names(robot) == ["Ann", "Bo"] and len(ann.hand.cards) == 26
    assert robot.table.live_game.seats[0].face == robot.app.players.look_of("ann") == "guest-1-2-3-4"
    robot.press(Command.PAUSE)
    robot.choose("leave")
    assert robot.app.night is None and not is_listening(stored.port)


def test_no_record_holds_the_secret_the_code_or_a_token(lobby, home):
    robot, phones = lobby("Ann", "Bo")
    robot.choose("deal", "skip")
    stored = robot.app.night.stored
    secrets = [stored.secret, stored.code, *stored.book.phones, *(phone.token for phone in phones)]
    files = {path: path.read_text() for path in home.rglob("*.json")}
    assert saves() and phones[0].token not in files.pop(night_path())
    assert not [secret for secret in secrets for text in files.values() if secret in text]


@pytest.mark.parametrize("typed", ["", " \u200b ", "You", "\0\x07"])
def test_a_name_that_cannot_be_used_is_refused_with_the_reason(lobby, typed):
    robot, (phone,) = lobby(typed)
    assert phone.snapshot.screen == "join" and "name" in phone.snapshot.refusal and not robot.app.night.book.guests


def test_a_name_stays_text(lobby):
    robot, (phone,) = lobby("<b>{x}[a|b]%s\n../..")
    robot.choose("deal", "skip")
    assert names(robot) == [phone.snapshot.name] == ["<b>{x}[a|b]%s ../.."]


def test_people_without_a_phone_join_by_a_key_or_a_pads_button(lobby):
    robot, _ = lobby("Ann")
    robot.scancode(pygame.KSCAN_K, pygame.K_k)
    robot.post(pygame.TEXTINPUT, text="Kit")
    robot.choose("sit")
    robot.read()
    FakePad(robot).press("x")
    robot.choose("sit", "deal", "skip")
    game = robot.table.live_game
    assert names(robot) == ["Ann", "Kit", "Player 3"] and game.at_the_screen == [1, 2]
    assert robot.app.pads.buzzers_of(game.seats[2]) and game.seats[0].buzzer is None


def test_the_lobby_says_what_to_try_when_nobody_comes(lobby):
    robot, _ = lobby()
    assert {"Is a firewall in the way?", "Are you all on the same Wi-Fi?", "Try another address"} <= set(robot.texts())
    FakePhone(robot).scan()
    assert "Try another address" not in robot.texts()


def test_a_locked_table_takes_nobody_and_a_removed_phone_stays_out(lobby):
    robot, (ann, bo) = lobby("Ann", "Bo")
    robot.choose("remove.Bo")
    assert bo.send("join", value="Bob") and bo.snapshot.heading == "The host did not let this phone in."
    robot.choose("lock", "forgive")
    assert bo.send("join", value="Bob") == bo.send("join", value="Ann") == "The host has locked the table."
    robot.choose("lock")
    assert not bo.send("join", value="Bob") and [each.name for each in ann.snapshot.players] == ["Ann", "Bob"]


def test_somebody_removed_in_mid_game_loses_their_hand_and_nobody_takes_it_by_their_name(night):
    robot, phones = night("classic", HANDS)
    robot.press(Command.PAUSE)
    robot.choose("guests", "remove.Bo")
    assert robot.table.live_game.present == [0, 2] and phones[1].snapshot.table is None
    assert "is taken" in FakePhone(robot).join("bo").snapshot.refusal


@pytest.mark.parametrize("answer", ["confirm", "back"])
def test_a_phone_that_has_forgotten_everything_gets_its_seat_only_if_the_room_agrees(night, answer):
    robot, phones = night("classic", HANDS)
    new = FakePhone(robot).join(" BO ")
    assert isinstance(robot.scene, SeatClaimPopup) and new.snapshot.table is None
    assert "asked again in a moment" in FakePhone(robot).join("Cy").snapshot.refusal
    robot.choose(answer)
    holder, other = (new, phones[1]) if answer == "confirm" else (phones[1], new)
    assert holder.hand.cards == ("3C", "7H") and other.snapshot.table is None
    FakePhone(robot).join("Cy")
    assert isinstance(robot.scene, SeatClaimPopup) == (answer == "confirm")  # so a nuisance cannot keep the game paused


def test_enter_meant_for_the_table_gives_no_seat_away(night):
    robot, phones = night("classic", HANDS)
    FakePhone(robot).join("Bo")
    robot.press(Command.PLAY)
    assert phones[1].table.hand


def test_a_late_arrival_watches_and_the_vote_deals_them_in(night):
    robot, phones = night("classic", HANDS)
    late = FakePhone(robot).join("Di")
    assert late.table.hand is None and late.play("AC", "A") == "You have no hand in this game."
    finish(robot, phones)
    for phone in (phones[0], phones[1], late):
        phone.send("rematch")
    assert "3 of 4 are ready" in robot.texts()
    phones[2].send("leave")
    robot.wait(0.2)
    assert names(robot) == ["Ann", "Bo", "Di"] and late.hand.cards


def test_a_move_from_one_game_is_not_taken_in_the_next(night):
    robot, phones = night("classic", HANDS)
    first_turn = phones[0].button("play").meaning
    finish(robot, phones)
    robot.choose("again")
    robot.settle()
    leader = next(phone for phone in phones.values() if phone.may("play"))
    assert leader.button("play").meaning.endswith(first_turn.partition(":")[2])
    assert leader.play(leader.hand.cards[0], answers=first_turn)


def test_continue_brings_the_same_phones_back_to_the_same_address(night, start_night):
    robot, phones = night("classic", HANDS)
    invitation = robot.app.night.invitation
    robot.app.night.close = robot.app.night._stop_serving  # as a kill would
    robot = start_night()
    robot.choose("continue")
    bo = FakePhone(robot, phones[1].token)
    robot.wait(0.3)
    assert robot.app.night.invitation == invitation and bo.hand.cards == ("3C", "7H")


def test_continue_with_the_nights_file_lost_lets_each_guest_scan_and_claim_their_seat(night, start_night):
    night("classic", HANDS)
    robot = start_night()
    night_path().write_text('{"book": {"guests": [7]}, "secret": 1, "game": "snap", "host": "\\u0000"}')
    robot.choose("continue")
    bo = FakePhone(robot).scan()
    assert [button.label for button in bo.snapshot.buttons] == ["I am Ann", "I am Bo", "I am Cy"]
    bo.send("return", value="Bo")
    robot.choose("confirm")
    assert bo.hand.cards == ("3C", "7H")


def test_the_next_evening_has_a_new_secret_and_no_guests(lobby):
    robot, _ = lobby("Ann")
    before = robot.app.night.invitation
    robot.choose("back", "night")
    assert robot.app.night.invitation == before
    robot.app.history.end_the_evening()
    robot.choose("back", "night")
    assert robot.app.night.stored.secret not in before and not robot.app.night.book.guests


def test_the_practice_round_is_offered_once_takes_a_minute_and_is_not_stored(lobby):
    robot, phones = lobby(*GUESTS[:3])
    robot.choose("game.stockholm", "deal", "practise")
    robot.until(lambda: any(phone.may("play") for phone in phones))
    leader = next(phone for phone in phones if phone.may("play"))
    assert leader.table.asides[0].startswith("Tip: tap cards")
    leader.play(leader.hand.cards[0])
    robot.until(lambda: isinstance(robot.scene, PracticeRoundOver), within=62)
    robot.frame()
    assert "Kneel before Tod!" in leader.snapshot.notes[-1] and not saves()
    robot.choose("deal")
    assert len(saves()) == 1 and len(robot.table.live_game.view(Onlooker.PUBLIC).events) == 1
    robot.press(Command.PAUSE)
    robot.choose("guests")
    assert isinstance(robot.scene, Lobby)
    robot.choose("deal")
    assert robot.scene is robot.table and len(saves()) == 1


def test_a_tie_is_played_off_on_the_phones_and_each_keeps_its_own_award(night):
    store_win(("Bo", "Ann", "Cy"))
    robot, phones = night("psycho", HANDS)
    robot.until(lambda: phones[0].may("play"))
    finish(robot, phones)
    robot.choose("podium", "play_off", "deal")
    assert [bool(phone.table.hand) for phone in phones.values()] == [True, True, False]
    win_the_play_off(robot)
    robot.frame()
    assert phones[2].snapshot.heading.endswith("wins the evening!") and not phones[2].snapshot.notes
    robot.choose("awards")
    robot.until(lambda: isinstance(robot.scene, Podium), within=120)
    robot.frame()
    awards = [phone.snapshot.notes for phone in phones.values()]
    assert len(set(awards)) == 3 and all(awards)
    boxes = robot.app.night.mailboxes
    robot.choose("good_night")
    farewell = json.loads(boxes.poll(phones[0].token, "")[1])
    assert (farewell["screen"], farewell["notes"][0]) == ("ended", awards[0][0])


@pytest.mark.parametrize("name", ["Tod", "nils"])
def test_a_guest_with_a_characters_name_keeps_their_hand_off_the_big_screen(lobby, name):
    robot, (phone,) = lobby(name)
    robot.choose(*["rival"] * 6, "deal", "skip")
    assert len({seat.name.casefold() for seat in robot.table.live_game.seats}) == 8
    assert phone.hand.cards and robot.board.view.seat is None


def test_a_record_with_phones_opens_no_port(start):
    robot = start()
    open_table(robot.app, with_phones(scripted_table(record("classic", HANDS), people=(0, 1)), (0, 1)))
    robot.frame()
    assert robot.app.night is None and robot.table.live_game.at_the_screen == [0, 1]


def test_no_scene_over_the_table_lets_a_hand_be_left_or_taken_by_its_name(night):
    store_win(("Bo", "Ann", "Cy"))
    robot, phones = night("classic", HANDS, "0 play AC as A")
    robot.app.history.refresh()
    robot.press(Command.PAUSE)
    robot.choose("guests", "remove.Cy", "back", "podium")
    phones[1].send("leave")
    assert not phones[1].button("leave") and robot.app.night.book.named("Bo")
    assert "is taken" in FakePhone(robot).join("cy").snapshot.refusal


def test_somebody_alone_at_the_screen_plays_as_usual_while_a_latecomer_watches(lobby):
    robot, _ = lobby()
    robot.choose("here", "sit", "deal")
    late = FakePhone(robot).join("Ann")
    robot.wait(8)
    robot.compose()
    assert robot.board.view.hand and late.table.log and late.table.hand is None
