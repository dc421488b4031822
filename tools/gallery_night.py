"""The gallery's tour of a game night with phones."""

import pygame

from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import Command
from game.ui.scenes.night.night_flow import NightResult
from game.ui.scenes.night.practice_round import PracticeRoundOver
from tools.fake_phones import GUESTS, FakePhone, on_the_robots_clock, with_phones
from tools.gallery_screens import Open, Shots

_LONG_NAMES = ("Christopher Andrews", "Wolfgang Mumbletwerp", "Жанна", *GUESTS[3:])


def lobby(start: Open) -> Shots:
    robot = start(None)
    with on_the_robots_clock(lambda: robot.clock):
        robot.choose("night")
        yield "nobody"
        phones = [FakePhone(robot).scan()]
        yield "empty"
        phones[0].join(_LONG_NAMES[0])
        robot.choose("game.stockholm")
        yield "one"
        robot.scancode(pygame.KSCAN_K, pygame.K_k)
        yield "no-phone"
        robot.choose("back", "rules", "side.night")
        yield "house-rules"
        robot.choose("back", "help")
        yield "help"
        robot.choose("back")
        phones += [FakePhone(robot).join(name) for name in _LONG_NAMES[1:]]
        yield "twelve"
        robot.choose("remove.Lou", "lock")
        yield "locked"
        robot.choose("deal")
        yield "offer"
        robot.choose("practise")
        robot.until(lambda: any(phone.may("play") for phone in phones))
        leader = next(phone for phone in phones if phone.may("play"))
        leader.play(leader.hand.cards[0])
        robot.wait(3)
        yield "practice"
        robot.step_length = 0.5
        robot.until(lambda: isinstance(robot.scene, PracticeRoundOver), within=70)
        yield "practice-over"


def night(start: Open) -> Shots:
    opening = record("psycho", ("KH KD", *["+"] * 7), "1 play 2C as 2")
    robot = start(with_phones(scripted_table(opening, people=range(8)), tuple(range(8))))
    with on_the_robots_clock(lambda: robot.clock):
        phones = [FakePhone(robot).join(name) for name in _LONG_NAMES[:7]]
        yield "one-more"
        phones.append(FakePhone(robot).join(_LONG_NAMES[7]))
        robot.wait(1)
        yield "ring"
        phones[2].awake = False
        robot.wait(8)
        yield "missing"
        FakePhone(robot).join(_LONG_NAMES[1])
        yield "claim"
        robot.choose("back")
        robot.press(Command.PAUSE)
        yield "pause"
        robot.choose("guests")
        yield "guests"

    going_out = record("stockholm", ("2C", *["+"] * 4), "0 play 2C as 2; 0 tod")
    robot = start(with_phones(scripted_table(going_out, people=range(5)), tuple(range(5))))
    with on_the_robots_clock(lambda: robot.clock):
        phones = [FakePhone(robot).join(name) for name in _LONG_NAMES[:5]]
        robot.until(lambda: phones[1].may("pass"))
        yield "last-cards"
        for phone in phones[1:]:
            phone.send("pass")
        robot.until(lambda: isinstance(robot.scene, NightResult))
        robot.frame()
        phones[0].send("rematch")
        yield "vote"


TOURS = {tour.__name__: tour for tour in (lobby, night)}
