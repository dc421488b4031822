"""Playing from phones: each seat's own answer, stale intents, slow connections and missing phones."""

import pygame
import pytest

from game.engine.actions import Pass, Play
from game.engine.cards import Claim
from game.engine.events import Called, Lapsed, Passed, Played, Said, TodSaid
from game.engine.views import Onlooker
from game.storage.settings import NightOptions
from game.table.dare_list import built_in_dares, ending_of
from game.table.pace import GRACE, PHONE_RING, TOD
from game.table.prompt import Intent
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import Command
from game.ui.scenes.table.dare_popup import DarePopup
from tools.fake_phones import FakePhone, with_phones

HANDS = ("7C 7D 9H 2C", "7H 3C 4C 5C", "7S 3D 4D 5D", "KC KD KH KS")
LED = "0 play 7C as 7"
GOING_OUT = ("7C", "8C 3C 4C", "9C 3D 4D")


def events(robot, kind):
    """As the engine has them, whether or not they have been presented."""
    return [event for event in robot.table.live_game._runner.position.events if isinstance(event, kind)]


def until_the_ring(robot, phone):
    robot.until(lambda: phone.table.clock)


def test_the_race_opens_at_go_and_the_first_play_leads(night):
    robot, phones = night("psycho", HANDS[:3])
    robot.until(lambda: phones[1].may("play"))
    assert phones[0].may("play") and phones[2].snapshot.heading == "Go!"
    phones[1].queue("play", cards=["7H"], rank="7", count=1)
    assert phones[0].play("7C") == "The table had moved on, so that was not done."
    assert [play.seat for play in events(robot, Played)] == [1]


def test_a_hand_comes_with_the_deal_but_cannot_be_played_before_go(start_night):
    robot = start_night(with_phones(scripted_table(record("psycho", HANDS[:2])), (0,)))
    phone = FakePhone(robot).join("Ann")
    robot.frame()
    assert robot.board.plates.dealing and phone.hand.cards == ("2C", "7C", "7D", "9H")
    while robot.table.director.busy:
        assert phone.play("7C")
        robot.frame()
    robot.frame()
    assert not phone.play("7C")


def test_a_play_cannot_be_covered_until_each_seat_has_answered_for_itself(night):
    robot, phones = night("psycho", HANDS, LED, phones=(0, 1, 2, 3))
    until_the_ring(robot, phones[2])
    assert phones[1].play("7H") and not phones[1].may("play")
    phones[2].send("pass")
    assert not phones[1].may("play") and phones[3].may("pass") and phones[2].may("call")
    phones[3].send("pass")
    robot.frame()
    assert phones[1].may("play") and len(events(robot, Played)) == 1 and not events(robot, Passed)


def test_the_ring_ends_on_time_when_every_phone_is_quick(night):
    robot, phones = night("psycho", HANDS[:3], LED)
    until_the_ring(robot, phones[2])
    began = robot.clock
    robot.until(lambda: phones[1].may("play"))
    assert PHONE_RING - 0.2 <= robot.clock - began <= PHONE_RING + 0.3


def test_a_late_let_it_go_does_not_pass_the_turn(night):
    robot, phones = night("psycho", HANDS[:3], LED)
    until_the_ring(robot, phones[1])
    let_go = phones[1].button("pass")
    robot.until(lambda: phones[1].may("play"))
    assert phones[1].send("pass", answers=let_go.meaning) and not events(robot, Passed)
    assert not phones[1].send("pass") and events(robot, Passed)


def test_a_play_can_be_called_as_it_lands_and_the_first_call_wins(night):
    robot, phones = night("classic", HANDS[:3])
    phones[0].play("9H")
    robot.until(lambda: phones[2].may("call"))
    assert robot.table.director.busy
    phones[2].queue("call")
    assert phones[1].send("call") == "Too late: that play can no longer be called."
    assert [call.seat for call in events(robot, Called)] == [2]


@pytest.mark.parametrize("next_is_a_computer", [False, True])
def test_a_slow_phones_call_at_the_end_of_its_ring_lands_on_the_play_that_it_saw(night, next_is_a_computer):
    seats = (0, 2) if next_is_a_computer else (0, 1, 2)
    robot, phones = night("psycho", HANDS[:3], LED, "1 play 7H as 7", phones=seats)
    phones[2].delay = GRACE - 0.5
    until_the_ring(robot, phones[2])
    robot.wait(PHONE_RING - 0.2)
    phones[2].queue("call")
    robot.until(lambda: events(robot, Called) or (1 in phones and phones[1].may("play")))
    assert [(call.seat, call.accused) for call in events(robot, Called)] == [(2, 0)]


def test_a_call_that_is_slower_than_the_grace_is_refused_and_calls_no_later_play(night):
    robot, phones = night("psycho", HANDS[:3], LED, "1 play 7H as 7", phones=(0, 2))
    until_the_ring(robot, phones[2])
    phones[2].delay = PHONE_RING + GRACE + 2
    phones[2].queue("call")
    robot.until(lambda: phones[2].snapshot.refusal)
    assert len(events(robot, Played)) == 2 and not events(robot, Called)


@pytest.mark.parametrize(
    ("delay", "after", "said"), [(0, 1.7, True), (2.5, 1.7, True), (0, 2.4, False), (2.5, 2.4, False), (4, 1.7, False)]
)
def test_tod_is_timed_by_the_phone_within_a_bounded_grace(night, delay, after, said):
    robot, phones = night("stockholm", GOING_OUT)
    phones[0].play("7C")
    phones[0].delay = delay
    until_the_ring(robot, phones[0])
    assert not phones[0].table.clock.shown
    robot.wait(after)
    phones[0].queue("tod")
    robot.until(lambda: phones[2].may("catch"), within=TOD + GRACE + 2)
    assert (bool(events(robot, TodSaid)), bool(events(robot, Lapsed))) == (said, not said)


def test_tod_counts_straight_after_the_play_and_only_from_the_phone_that_is_out(night):
    robot, phones = night("stockholm", GOING_OUT, phones=(0, 1), at_the_screen=(2,))
    phones[0].play("7C")
    phones[1].send("tod")
    robot.key(Command.TOD)
    assert not events(robot, TodSaid)
    phones[0].send("tod")
    assert events(robot, TodSaid)


def test_a_phone_acts_only_for_its_own_seat(night):
    robot, phones = night("classic", HANDS[:3])
    assert phones[1].send("play", answers=phones[0].button("play").meaning, cards=["7C"], rank="A", count=1)
    assert phones[0].play("7H") and phones[0].play("7C 7C") and phones[0].play("ZZ", "A")
    assert not events(robot, Played)


def test_no_intent_of_any_kind_or_value_stops_the_game(night):
    robot, phones = night("stockholm", HANDS[:3], LED)
    kinds = "play pass call joker steal tod lapse catch show say join return look leave time_up back dare rematch"
    for do in kinds.split():
        for odd in ("", "٣", "²", "9" * 30, "-1", "\0", "{x}"):
            answers = f"{phones[1].table.game}:{odd}"
            phones[2].send(do, answers=answers, value=odd, rank=odd, look=odd, cards=[odd], blind=True)
            phones[2].send(do, value=odd, rank=odd, gesture=odd, cards=[odd], count=54)
    robot.settle()
    assert not phones[1].play("3C")


def test_one_phones_talk_neither_floods_the_table_nor_takes_a_turn_away(night):
    robot, phones = night("stockholm", HANDS[:3], LED)
    turn = phones[1].button("play")
    assert [bool(phones[2].send("say", value="doubt")) for _ in range(3)] == [False, True, True]
    assert phones[1].button("play") == turn and len(events(robot, Said)) == 1


def test_the_table_goes_on_without_the_focus_and_shows_no_lone_phones_hand(night):
    robot, phones = night("classic", HANDS[:2], script="0 play 7C as A; 1 play 3C as 2", phones=(0,))
    robot.post(pygame.WINDOWFOCUSLOST)
    phones[0].play("7C")
    robot.until(lambda: len(phones[0].table.log) == 3)
    assert robot.board.view.seat is None and not any(robot.board.view.hands)


def test_the_pause_menu_holds_the_phones_too(night):
    robot, phones = night("classic", HANDS[:3])
    turn = phones[0].button("play")
    robot.press(Command.PAUSE)
    assert phones[0].snapshot.heading == "Paused"
    assert phones[0].play("7C", answers=turn.meaning) == "The game is paused."


def test_the_table_waits_for_a_missing_phone_until_the_computer_is_asked_and_gives_the_seat_back(night):
    robot, phones = night("classic", HANDS[:3], script="0 play 7C as A")
    phones[0].awake = False
    robot.wait(10)
    assert phones[1].snapshot.heading == "Waiting for Ann" and "Waiting for Ann" in robot.texts()
    assert not events(robot, Played)
    robot.choose("stand in")
    robot.until(lambda: events(robot, Played))
    phones[0].awake = True
    robot.wait(1)
    assert robot.table.live_game.present == [0, 1, 2] and phones[0].table.hand


def test_a_missing_phone_adds_no_grace_to_a_ring(night):
    robot, phones = night("classic", HANDS[:3])
    phones[2].awake = False
    robot.wait(7)
    phones[0].play("7C")
    until_the_ring(robot, phones[1])
    robot.until(lambda: phones[1].may("play"), within=PHONE_RING + 0.4)


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_a_seat_that_changes_hands_has_nobody_asked_again(night, game):
    robot, phones = night(game, (*GOING_OUT, "KC KD"), "0 play 7C as 7", phones=(0, 1, 2, 3))
    robot.until(lambda: phones[2].may("pass"))
    phones[2].send("pass")
    asked = phones[1].button("pass")
    robot.table.live_game.set_away(3, True)
    robot.wait(1)
    assert not phones[2].may("pass") and phones[1].button("pass") == asked
    phones[1].send("pass")
    robot.until(lambda: robot.table.live_game.view(Onlooker.PUBLIC).winner == 0)


def test_a_phones_call_hides_the_hand_on_the_big_screen_before_anything_moves(night):
    robot, phones = night("classic", HANDS[:3], "0 play 7C as A", phones=(0, 2), at_the_screen=(1,))
    robot.look()
    assert robot.board.view.seat == 1 and phones[2].snapshot.heading == "Eyes down"
    assert phones[2].send("say", value="doubt") and robot.board.view.seat == 1
    assert not phones[2].send("call")
    assert robot.board.view.seat is None and events(robot, Called)


def test_nobody_at_the_screen_answers_for_no_phone(night):
    robot, phones = night("classic", HANDS, "0 play 7C as A", phones=(0, 1, 2), at_the_screen=(3,))
    robot.press(Command.PICK)
    assert phones[2].may("pass") and not phones[1].may("play") and not robot.scene.tree.find("nobody")


def test_whoever_picks_up_sees_the_pile_and_nobody_else_does(night):
    _, phones = night("classic", HANDS[:3], "0 play 9H as A; 1 play 3C as 2; 2 call")
    assert [(line.text, line.cards) for line in phones[1].hand.picked_up] == [
        ("Ann said one ace. A lie.", ("9H",)),
        ("Bo said one two. A lie.", ("3C",)),
    ]
    assert set(phones[1].hand.new) == {"9H", "3C"} and not phones[2].hand.picked_up
    assert not any(b"9H" in snapshot for _, snapshot in phones[2].received)


def test_a_dare_comes_after_the_verdict_and_only_its_owner_marks_it_done(night):
    party = Scoreboard(NightOptions(party="dares"))
    robot, phones = night("classic", HANDS[:3], "0 play 9H as A", scoreboard=party)
    robot.app.dares.mark_drawn(filter(ending_of, built_in_dares(game_goes_on=True)))
    phones[2].send("call")
    assert not phones[0].button("dare")
    robot.until(lambda: isinstance(robot.scene, DarePopup))
    robot.frame()
    phones[1].send("dare", answers=phones[0].button("dare").meaning)
    assert phones[1].snapshot.heading == "A dare for Ann" and not phones[1].may("play")
    phones[0].send("dare")
    robot.wait(0.2)
    assert robot.scene is robot.table and phones[1].may("play")


def test_a_friend_who_cannot_see_the_big_screen_is_told_of_gestures_talk_and_sips(night):
    robot, phones = night("classic", HANDS[:3], scoreboard=Scoreboard(NightOptions(party="sips")))
    phones[0].play("9H", gesture="smirk")
    robot.settle()
    phones[1].send("say", value="doubt")
    robot.settle()
    assert phones[2].table.news == "Ann smirked · Bo: “I doubt it.”"
    phones[2].send("call")
    robot.until(lambda: phones[1].may("play"))
    assert phones[1].table.news.endswith("Cy caught Ann · A lie: one was not an ace · Ann took 1 card")
    assert (phones[1].table.face_up, phones[0].table.own) == (("9H",), "4 cards, 1 sip")


def test_a_phone_can_pass_until_the_rank_changes(night):
    robot, phones = night("psycho", HANDS[:3], LED)
    assert not phones[1].send("keep_passing") and phones[1].button("keep_passing").label == "Stop passing"
    robot.until(lambda: phones[2].may("play"))
    assert [each.seat for each in events(robot, Passed)] == [1]
    phones[2].send("call")
    robot.until(lambda: phones[0].may("play"))
    assert phones[1].button("keep_passing").label == "Keep passing"


@pytest.mark.parametrize("game", ["psycho", "classic"])
@pytest.mark.parametrize("how", ["lets it go", "comes back", "at the screen"])
def test_the_next_player_cannot_cover_a_play_while_others_may_call(night, game, how):
    phones = (0, 2, 3) if how == "at the screen" else (0, 1, 2, 3)
    robot, phones = night(game, HANDS, "0 play 7C as A", phones=phones, at_the_screen=() if 1 in phones else (1,))
    live_game = robot.table.live_game
    until_the_ring(robot, phones[2])
    if how == "comes back":
        live_game.set_away(1, True)
        live_game.set_away(1, False)
    else:
        assert not live_game.offer(Intent(Pass(1)))
    assert live_game.offer(Intent(Play(1, live_game.view(1).hand[:1], Claim(1, live_game.view(1).rank_due))))
    assert not phones[2].send("call") and events(robot, Called)


def test_after_a_pause_a_phone_shows_what_is_left_of_the_ring(night):
    robot, phones = night("psycho", HANDS[:3], LED)
    until_the_ring(robot, phones[2])
    robot.wait(1)
    robot.key(Command.PAUSE)
    robot.wait(5)
    robot.key(Command.PAUSE)
    left = phones[2].table.clock.seconds
    robot.wait(left - 0.2)
    assert left < PHONE_RING - 0.9 and not phones[1].may("play")
    robot.until(lambda: phones[1].may("play"), within=0.6)


def test_an_untimed_ring_says_whom_it_waits_for(night):
    robot, phones = night("psycho", HANDS[:3], LED)
    robot.table.live_game.pace.clocks = "untimed"
    phones[2].awake = False
    robot.wait(7)
    assert phones[1].snapshot.heading == "Waiting for Cy" and robot.scene.tree.find("stand in")


def test_the_last_person_is_offered_no_stand_in_but_can_be_removed(night):
    robot, phones = night("classic", HANDS[:2], "0 play 7C as A; 1 play 3C as 2", phones=(0,))
    phones[0].awake = False
    robot.wait(10)
    assert "Waiting for Ann" in robot.texts() and not robot.scene.tree.find("stand in")
    robot.press(Command.PAUSE)
    robot.choose("guests", "remove.Ann")
    assert not robot.app.night.book.guests
