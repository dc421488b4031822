"""Twists and Last one standing on the screen and on phones."""

from random import Random

import pytest

from game.commands.options import rules_from
from game.engine.cards import Card
from game.engine.games import GAMES
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS
from game.setup.guest_list import table_of
from game.storage import record_folders
from game.storage.settings import SeatSetup
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from game.ui.input.keymap import Command
from game.ui.scenes.last_standing.goblet_scene import GobletScene
from game.ui.scenes.last_standing.goblet_visit import VisitStep
from game.ui.scenes.last_standing.standing_result import StandingResult
from game.ui.scenes.night.lobby import Lobby
from game.ui.scenes.table.game_flow import start_table
from game.ui.scenes.table.table_scene import TableScene
from game.ui.scenes.xray.xray_page import XRay
from tools.fake_phones import GUESTS, FakePhone
from tools.gallery_lock_in import deal_last_standing
from tools.gallery_table import cast
from tools.players import KeyboardPlayer, SeveralPlayers
from tools.standing_pace import move_for

HANDS = ("2C 2D 3C 3D 9C", "4C 4D 5C 5D KC", "6C 6D 7C 7D QC")


def check_the_cards_on_screen(robot):
    board = robot.board
    if isinstance(robot.scene, TableScene) and not robot.table.director.busy and robot.table.live_game.caught_up:
        view = board.view
        assert tuple(map(len, board.cards.hands)) == view.hand_sizes and len(board.cards.aside) == view.aside_size
        for sprites, seen in zip(board.cards.hands, view.hands, strict=True):
            assert sorted(each.side for each in sprites if isinstance(each.side, Card)) == sorted(seen)
        assert not any(isinstance(each.side, Card) for each in board.cards.aside)


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("part", range(2))
def test_the_screen_keeps_up_with_every_twist(start, game, people, part):
    twists = [each for each in TWISTS.values() if game in each.games][part::2]
    names = [
        each.id if each.kind is TwistKind.HOUSE else f"{each.id}@{number % 3}" for number, each in enumerate(twists)
    ]
    seats = take_seats(["you"] * people + ["easy"] * (3 - people), part)
    robot = start(
        GameRunner(fresh_deal(rules_from(game, [], names), 3, part + people, cards=8), seats, part), one_frame_in=12
    )
    robot.watch = lambda: check_the_cards_on_screen(robot)
    (KeyboardPlayer if people == 1 else SeveralPlayers)(robot).finish_the_game()
    robot.choose("xray")
    xray = robot.scene
    assert isinstance(xray, XRay)
    for step in range(0, len(xray.game), 3):
        xray.show_the_table(step)
        xray.tree.refresh()
    assert xray.coaching.review.withheld and not robot.app.players.current.rated


def test_the_glasses_take_the_hints_key_and_leave_the_card_face_up(table):
    robot = table("psycho", HANDS, "1 play KC as 2", twists=["glasses@0"])
    robot.until_asked(Ask.RING)
    robot.press(Command.HINT)
    robot.until_asked(Ask.RING)
    assert [str(each.side) for each in robot.board.cards.pile[-1]] == ["KC"]
    assert robot.prompt.ring > 0.9 and robot.control("twist.glasses@0").count == 2


def test_what_a_trophy_shows_a_rival_is_not_on_the_screen(table):
    def pictures(card):
        hands = ("2C 2D 3C", "4C 4D 5C", f"{card} 7C 7D")
        robot = table("psycho", hands, script=f"2 play {card} as 2", twists=["teacup@1"], one_frame_in=1)
        robot.until(lambda: robot.board.effects.banner)
        return [(robot.wait(0.5), robot.pixels())[1] for _ in range(6)]

    assert pictures("2H") == pictures("KH")


def test_a_phone_uses_its_trophy_and_no_other_phone_learns_the_card(night):
    def bytes_sent(card):
        robot, phones = night(
            "psycho", ("2C 2D 3C", "4C 4D 5C", f"{card} 7C 7D"), f"2 play {card} as 2", twists=["camera@1"]
        )
        robot.until(lambda: phones[1].may("use"))
        assert not phones[0].button("use") and not phones[1].send("use", value="camera")
        robot.wait(4)
        assert phones[1].table.face_up == (card,) and "Priya’s phone" in phones[0].table.asides[0]
        game = phones[0].table.game.encode()
        return [(round(at, 2), sent.replace(game, b"")) for at, sent in phones[0].received if b'"table"' in sent]

    assert bytes_sent("2H") == bytes_sent("KH")


def test_house_twists_are_chosen_in_set_up_and_last_one_standing_is_not_kept(start):
    robot = start()
    robot.choose("last_standing", "side.twists", "twist.bonfire", "twist.pillory", "deal")
    assert list(map(str, robot.board.features.twists)) == ["bonfire", "pillory"]
    assert robot.board.view.hand_sizes == (5,) * 4
    robot.app.go_home()
    robot.choose("psycho")
    assert robot.board.view.hand_sizes == (13,) * 4 and not robot.table.live_game.scoreboard.knockout.deal


def test_quitting_at_the_goblets_gives_no_second_pick(start):
    robot = start()
    deal_last_standing(robot, cast("dez", "shaz", "nils"))
    robot.stop_drawing()
    KeyboardPlayer(robot).finish_the_game()
    robot = start()
    robot.choose("continue")
    robot.until(lambda: isinstance(robot.scene, GobletScene))
    visit = robot.scene.visit
    visit.pick(0)
    score = robot.table.live_game.goblets.score()
    robot = start()
    robot.choose("continue")
    robot.wait(0.5)
    if isinstance(robot.scene, GobletScene):
        assert robot.scene.visit.seat != visit.seat
    game = robot.table.live_game
    assert (game.goblets.score() if game.finished else game.scoreboard.knockout).visits == score.visits
    assert len(record_folders.save_files()) <= 1


def test_friends_at_one_screen_play_until_one_is_left(start):
    robot = start()
    robot.app.settings.speed = 4
    deal_last_standing(robot, [SeatSetup("you", name) for name in GUESTS[:3]], "stockholm")
    robot.stop_drawing()
    while not isinstance(robot.scene, StandingResult):
        if isinstance(robot.scene, TableScene):
            assert robot.board.view.rules.name == ("stockholm" if len(robot.board.players) > 2 else "psycho")
            SeveralPlayers(robot).finish_the_game()
        elif robot.scene.visit.step is VisitStep.CHOOSING:
            robot.press(Command.PLAY)
        robot.frame()
    assert "last one standing" in robot.scene.heading() and not record_folders.save_files()
    robot.choose("again")
    assert len(robot.board.players) == 3 and robot.board.scoreboard.knockout.deal == 1


def test_phones_pick_their_goblets_and_those_who_are_out_bet(start_night):
    robot = start_night()
    robot.app.settings.speed = 4
    robot.choose("night")
    phones = [FakePhone(robot).join(name) for name in GUESTS[:4]]
    robot.app.night.practised |= set(GUESTS)
    robot.choose("last_standing", "deal")
    dice = Random(1)
    bets = 0
    while not isinstance(robot.scene, StandingResult):
        assert robot.clock < 3000
        assert sum(phone.may("goblet") for phone in phones) <= 1
        for phone in phones:
            bets += phone.may("bet")
            move_for(phone, dice)
        robot.frame()
    score = robot.table.live_game.goblets.score()
    assert len(score.out) == 3 and bets
    assert score.right_bets.keys() | score.wrong_bets.keys() <= score.out.keys()
    robot.frame()
    assert all("last one standing" in phone.snapshot.heading for phone in phones)
    robot.choose("again")
    assert isinstance(robot.scene, Lobby) and len(robot.scene.plan.setups) == 4 and robot.scene.plan.last_standing


def test_a_slow_disk_does_not_have_the_next_deal_dealt_twice(start, monkeypatch):
    robot = start()
    deal_last_standing(robot, cast("dez", "shaz", "nils", "mali", "rocco", "priya", "ingrid"))
    robot.stop_drawing()
    KeyboardPlayer(robot).finish_the_game()
    goblets = robot.table.live_game.goblets
    for seat in goblets.summoned:
        goblets.drink(seat, min({0, 1} - goblets._poisoned(seat)))
    opened = []
    monkeypatch.setattr(
        robot.app.loader, "read", lambda *job: (opened.append(job), setattr(robot.app.loader, "busy", True))
    )
    robot.app.pop()
    for _ in range(3):
        robot.loop.frame(0.1)
    assert len(opened) == 1


def test_a_knockout_cannot_be_restarted_by_changing_the_table_and_leaves_the_stored_table_as_it_was(start):
    robot = start()
    robot.choose("hot_seat", "bench.friend", "cards.7", "side.night", "match.3", "side.rules", "last_standing", "deal")
    robot.press(Command.PAUSE)
    assert not robot.scene.tree.find("change")
    start_table(robot.app, *table_of(robot.table.live_game))
    robot.frame(0)
    stored = robot.app.settings.tables["psycho"]
    assert (stored.cards, stored.night.match, stored.night.last_standing) == (7, 3, False)
