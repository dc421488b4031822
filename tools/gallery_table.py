"""The gallery's tours of the table. Each yields a name whenever the window is worth a picture."""

from collections.abc import Callable, Iterator

import pygame

from game.engine.games import GAMES
from game.storage.settings import NightOptions, SeatSetup
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON, take_seats
from game.ui.art.theme import GOLD
from game.ui.figures.figure import Act
from game.ui.input.keymap import Command
from game.ui.scenes.lessons import LessonSummary
from tools.robot import Robot

Open = Callable[..., Robot]
Shots = Iterator[str]  # a name that starts with "strip-" is one of a run of frames, which are put side by side

_FOUR = ("KH QS 7D 2C 2D AC 9H 9S JD+", "3C 3D 4C 9C 2H+", "4D 4H 5S 5H TD+", "5C 6C 6D JS JH+")
_TWO_JOKERS_OUT = "0 play KH as 2; 1 call; 2 play 4D as 4; 3 call"
_NEARLY_OUT = ("2C 2D", "3C 3D", "4C 4D+", "+", "+")
_FRIENDS = (
    SeatSetup(PERSON, "Zoë Αλεξάνδρα Смирно", "guest-4-4-5-1"),
    SeatSetup(PERSON, "Bo", "guest-13-0-9-8"),
    SeatSetup("easy", character="ingrid"),
    SeatSetup(PERSON, "Ann", "guest-16-6-10-4"),
)


def cast(*characters: str) -> list[SeatSetup]:
    return [SeatSetup(PERSON), *(SeatSetup("easy", character=character) for character in characters)]


def strip(robot: Robot, name: str, frames: int, gap: float) -> Shots:
    for _ in range(frames):
        yield f"strip-{name}"
        robot.wait(gap)


def sketches(start: Open) -> Shots:
    """The moments that the sketches show."""
    hands = (
        "2H 4C 5D 7C 9S TD JS JH QD QS AH 2C 3C",
        "3D 4D 5C 9C 9D 8S 8H 8C 6D 6H",
        "4H 6C TC 6S 7D+",
        "5H 5S JC JD KD 7H 7S KS",
    )
    before = "0 play 2C as 2; 1 play 3D as 3; 2 play 4H as 4; 3 call; 0 play 3C as 8; 1 play 9C 9D as 9"
    script = "2 play TC 6S 7D as T; 3 play JC JD KD as J; 0 call"
    robot = start(scripted_table(record("stockholm", hands, before), script, setups=cast("ingrid", "dez", "shaz")))
    robot.until(lambda: robot.board.seated.figures[2].doing is Act.PLAYING)
    yield from strip(robot, "play", 6, 0.1)
    robot.until_asked(Ask.TURN)
    robot.pick("7C QD QS")
    robot.key(Command.FEWER)
    robot.wait(0.6)
    robot.board.seated.act(2, Act.GESTURE)
    robot.wait(0.5)
    yield "stage"
    robot.key(Command.CALL)
    yield from strip(robot, "face-off", 8, 0.25)
    yield "call"
    robot.wait(1.3)
    yield "verdict"
    robot.until(lambda: robot.board.seated.figures[3].doing is Act.RAKING)
    yield from strip(robot, "rake", 6, 0.15)


def tables(start: Open) -> Shots:
    for game, seats in (("psycho", 2), ("stockholm", 5), ("psycho", 8), ("classic", 6)):
        players = ["you", *["easy"] * (seats - 1)]
        robot = start(GameRunner(fresh_deal(GAMES[game](), seats, 4, 0), take_seats(players, 4), 4))
        robot.wait(1.1)
        if seats == 5:
            yield "deal"
        robot.settle()
        robot.wait(0.3)
        if seats == 2:
            robot.pick(str(robot.board.hand.cards[3]))
            robot.wait(0.3)
            yield "race"
        robot.until_asked(Ask.TURN)
        robot.key(Command.PICK_RANK)
        robot.wait(0.4)
        yield f"{game}-{seats}"
    robot = start(GameRunner(fresh_deal(GAMES["stockholm"](), 8, 2), take_seats(["normal"] * 8, 2), 2))
    robot.until(lambda: sum(robot.board.view.jokers) == 2 and robot.board.view.pile_size > 4, 300)
    robot.wait(0.5)
    yield "watching"


def psycho(start: Open) -> Shots:
    hands = ("AC 2C 3C 4C 5C 7H 7S+", "2D 3D 4D 5D 6D+", "2H 3H 4H 5H+", "AS+")
    pile = "0 play 2C 3C 4C 5C as A; 1 play 2D 3D 4D 5D 6D as A; 2 play 2H 3H 4H 5H as A; 3 pass"
    script = "0 play AC as A; 1 pass; 2 pass; 3 play AS as A; 0 call"
    robot = start(scripted_table(record("psycho", hands, pile), script, setups=cast("mali", "rocco", "priya")))
    robot.read()
    robot.drag(robot.place_of("AC"), robot.board.layout.pile_area.move(60, 10).center, drop=False)
    robot.wait(0.3)
    yield "drag"
    robot.mouse(pygame.MOUSEBUTTONUP, robot.board.layout.pile)
    robot.until(lambda: robot.board.view.pile_size == 15)
    robot.wait(0.8)
    yield "fifteen-aces"
    robot.settle()
    robot.press(Command.CALL)
    robot.until(lambda: robot.board.cutscene and robot.board.cutscene.confetti)
    robot.wait(1.4)
    yield "true-fifteenth-ace"
    robot.until(lambda: robot.board.effects.captions)
    robot.wait(1)
    yield "pick-up"
    robot.settle()
    robot.key(Command.LOG)
    robot.wait(1)
    yield "new-cards-and-log"

    script = "1 play 2D 3D as 9; 2 show 2H 3H 4H; 2 play 2H as 9 among 2H 3H; 3 pass; 0 pass; 1 pass; 2 pass"
    robot = start(scripted_table(record("psycho", hands), script))
    robot.until(lambda: robot.prompt.ring and robot.prompt.ring < 0.75)
    yield "ring"
    robot.until(lambda: robot.board.effects.dark)
    robot.wait(0.8)
    yield "show"
    robot.until_asked(Ask.TURN)
    robot.key(Command.BLIND)
    robot.pick("7H 7S AC")
    robot.wait(0.4)
    yield "blind-claim"
    robot.key(Command.CLEAR, Command.PASS)
    robot.until(lambda: robot.board.view.aside_size)
    robot.wait(0.35)
    yield "sweep"

    robot = start(
        scripted_table(record("psycho", ("+", "AC AD", "+", "+")), "1 play AC AD as A; 0 pass; 2 call; 3 call")
    )
    robot.until_asked(Ask.LAST_CARDS)
    robot.read()
    yield "last-cards"
    robot.key(Command.PASS)
    robot.until(lambda: robot.board.cutscene)
    robot.wait(1.2)
    yield "desperation"
    robot.until(lambda: robot.board.view.winner is not None)
    robot.wait(1.4)
    yield "win"


def stockholm(start: Open) -> Shots:
    played = "0 play 9H as 9; 1 call; 2 play TD as A; 3 play 6C as 2; 0 play 2C as 3"
    script = "1 play 3C 3D 9C as 4 1 hidden; 2 play 5S as 5; 3 play 6D JS as 7; 0 call"
    robot = start(scripted_table(record("stockholm", _FOUR, played), script))
    robot.until_asked(Ask.TURN)
    robot.key(Command.HINT)
    robot.wait(0.5)
    yield "hint"
    robot.key(Command.CALL)
    robot.wait(1.2)
    yield "small-call"
    robot.until(lambda: robot.board.plates.recounting)
    robot.wait(0.7)
    yield "recount"
    robot.until(lambda: robot.board.view.jokers[0] == 2)
    robot.wait(0.9)
    yield "jokers-won"

    stack_empty = f"{_TWO_JOKERS_OUT}; 0 play 2C as 2; 1 play 3C as 3; 2 play 4H as 4; 3 play JS as 5; 0 call"
    robot = start(scripted_table(record("stockholm", _FOUR, stack_empty)))
    robot.wait(0.5)
    yield "steal"
    truth = "0 play 2C as 2; 1 call; 2 play 4D as 4; 3 play JS as 5; 0 call"
    robot = start(
        scripted_table(record("stockholm", _FOUR, f"{truth}; 1 play 3C as 3; 2 play 4H as 4; 3 play 5C as 5"))
    )
    robot.press(Command.JOKER)
    robot.wait(0.6)
    yield "joker-spent"

    robot = start(scripted_table(record("stockholm", _NEARLY_OUT, "0 play 2C as 2"), "1 play 3C 3D as 3; 1 tod"))
    robot.until(lambda: robot.board.cutscene)
    yield from strip(robot, "tod", 6, 0.15)
    yield "tod"
    robot.until_asked(Ask.LAST_CARDS)
    robot.wait(0.5)
    yield "catch-prompt"

    robot = start(
        scripted_table(record("stockholm", ("2C 2D", "+", "+")), "0 play 2C 2D as 2; 0 lapse; 1 catch; 2 catch")
    )
    robot.play("2C 2D")
    robot.until(lambda: robot.board.effects.stamp)
    robot.wait(0.8)
    yield "missed-tod"

    everybody = cast("nils", "dez", "mali", "tod", "rocco", "priya", "shaz")
    robot = start(scripted_table(record("stockholm", ("2C", *["+"] * 7)), setups=everybody))
    robot.play("2C")
    robot.key(Command.TOD)
    robot.until(lambda: robot.board.cutscene)
    robot.wait(1.2)
    yield "tod-at-eight"
    robot.until(lambda: robot.board.view.winner is not None)
    robot.wait(2.4)
    yield "tod-kneels"


def faces(start: Open) -> Shots:
    wrong_calls = "; ".join(f"0 play {card} as 2; 1 call" for card in ("2C", "2D", "2H"))
    hands = ("2C 2D 2H 2S 9H 9S KD 3H", *["+"] * 7)
    everybody = cast("shaz", "dez", "mali", "tod", "rocco", "priya", "nils")
    robot = start(scripted_table(record("psycho", hands, wrong_calls), setups=everybody))
    robot.settle()
    robot.pick("2S")
    robot.wait(0.4)
    yield "tilt"
    robot.key(Command.ACT)
    robot.wait(0.3)
    yield "about-to-smirk"
    robot.key(Command.PLAY)
    robot.wait(0.9)
    yield "smirk"


def crowded(start: Open) -> Shots:
    robot = start(scripted_table(record("stockholm", ("+", "2C", "3C 3D", "4C", "5C", "6C", "7C", "8C"))))
    robot.settle()
    robot.pick("9H 9S KD")
    robot.wait(0.4)
    yield "long-hand"
    settings = robot.app.settings
    settings.jumbo_ranks = settings.high_contrast = settings.four_colour = settings.log_pinned = True
    robot.app.save_settings()
    robot.key(Command.PLAY)
    robot.wait(1)
    yield "larger-text-four-colours-pinned-log"


def hot_seat(start: Open) -> Shots:
    scoreboard = Scoreboard(NightOptions(match=3, party="sips"), wins={1: 2, 3: 1})
    robot = start(scripted_table(record("psycho", _FOUR), setups=_FRIENDS, scoreboard=scoreboard))
    robot.settle()
    robot.wait(0.6)
    yield "first-curtain"
    robot.press(Command.PEEK)
    yield "done-looking"
    robot.press(Command.PASS, Command.PASS)
    yield "is-that-you"
    robot.confirm()
    robot.look()
    yield "last-look"
    robot.press(Command.PLAY)
    for seat in robot.table.live_game.people:
        if seat == robot.table.live_game.people[-1]:
            yield "ready"
        robot.buzz(seat)
    robot.wait(2)
    yield "go"
    robot.buzz(3)
    robot.look()
    robot.pick("5C 6C")
    robot.wait(0.3)
    yield "private-hand"
    robot.key(Command.PLAY)
    robot.wait(1.5)
    yield "next"
    robot.choose("pile")
    yield "who"
    robot.choose("seat 1")
    robot.until(
        lambda: robot.board.effects.heading and robot.board.effects.stamp and robot.board.effects.stamp.colour == GOLD
    )
    robot.wait(0.4)
    yield "forfeit"

    eight = [
        SeatSetup(PERSON, name) for name in ("Ann", "Bo", "Maximilian Featherst", "Yamada", "Ed", "Жанна", "Gus", "Hal")
    ]
    played = "0 play KH as 2; 1 play 3C 3D as 3; 2 play 4D as 4; 3 call;"
    played += "4 play 9S as 9; 5 play 9H as T; 6 play AC as J"
    hands = ("KH+", "3C 3D+", "4D+", "+", "9S+", "9H+", "AC+", "+")
    robot = start(scripted_table(record("stockholm", hands, played), setups=eight))
    robot.wait(0.6)
    yield "eight-people"


def lessons(start: Open) -> Shots:
    robot = start()
    robot.choose("learn")
    yield "lessons"
    robot.choose("psycho")
    robot.settle()
    robot.wait(1.5)
    yield "lesson"
    robot.app.push(LessonSummary(robot.app, "psycho", 0))
    yield "moral"


TOURS = {tour.__name__: tour for tour in (sketches, tables, psycho, stockholm, faces, crowded, hot_seat, lessons)}
