"""The gallery's tours of crowded tables, where one thing is most likely to cover another."""

from game.storage.settings import NightOptions, SeatSetup
from game.table.prompt import Ask
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.input.keymap import Command
from tools.gallery_road import sit_at_the_stop
from tools.gallery_table import Open, Shots, cast
from tools.robot import Robot

_CHARACTERS = ("dez", "ingrid", "mali", "tod", "rocco", "priya", "shaz")
_LONG_NAMES = (
    "Christopher Baker",
    "Christopher Barker",
    "Wwwwwwwwwwwwwwwwwww1",
    "Wwwwwwwwwwwwwwwwwww2",
    "Александра Смирнова",
    "Александра Смирнина",
    "Maximilian Featherst",
    "Maximilian Feather",
)
_REMARK = "I have seen a great many things in my time, dear, but never that."


def set_view(robot: Robot, larger_text: bool = False, log_pinned: bool = False) -> None:
    robot.app.settings.scale = max(robot.usual_scale, 1.25 if larger_text else 1.0)
    robot.app.settings.log_pinned = log_pinned
    robot.app.save_settings()
    robot.board.lay_out()
    robot.app.renderer.stale = True
    robot.frame(0)


def _in_each_view(robot: Robot, name: str) -> Shots:
    yield name
    set_view(robot, larger_text=True)
    robot.key(Command.LOG)
    yield f"{name}-larger-open-log"
    robot.key(Command.LOG)
    set_view(robot, larger_text=True, log_pinned=True)
    yield f"{name}-larger-pinned-log"
    set_view(robot)


def near_misses(start: Open) -> Shots:
    """Things that are shown close together, each at its largest."""
    robot = start(scripted_table(record("psycho", ("2C 2D 9H+", "+", "+", "+"))))
    robot.settle()
    robot.pick("2C 2D")
    robot.key(Command.BLIND)
    set_view(robot, log_pinned=True)
    yield "pinned-log-and-ranks"

    robot = start(scripted_table(record("stockholm", ("+", "+", "+", "+", "+", "+"))))
    set_view(robot)
    robot.until_asked(Ask.TURN)
    robot.board.bubbles.hush()
    robot.board.bubbles.say(5, _REMARK)
    robot.wait(0.3)
    yield "bubble"
    robot.key(Command.LOG)
    yield "bubble-and-log"

    hands = ("2C 3H+", "3C 3D 6C+", "4D 4H 6D+", "5C JS JH+")
    two_jokers = "0 play 2C as 2; 1 call; 2 play 4D as 4; 3 play JS as 5; 0 call"
    one_spent = "1 play 3C as 3; 2 play 4H as 4; 3 play 5C as 5; 0 joker"
    next_round = "1 play 6C as 6; 2 play 6D as 7; 3 play JH as 8"
    robot = start(scripted_table(record("stockholm", hands, f"{two_jokers}; {one_spent}; {next_round}")))
    robot.until_asked(Ask.TURN)
    yield "spend-it-and-aside"

    robot = start(scripted_table(record("psycho", ("+", "+", "3C+", "+"), "2 play 3C as 3")))
    robot.until_asked(Ask.RING)
    robot.key(*[Command.RIGHT] * 7, Command.PICK)
    robot.wait(0.2)
    yield "cursor-and-pile-label"
    robot.press(Command.PLAY)
    yield "refusal-and-let-it-go"
    robot.app.notify(robot.app.say("table.missed_tod", key=robot.app.keymap.label(Command.TOD)))
    yield "notice"

    robot = start()
    sit_at_the_stop(robot, "khao_san")
    robot.until(lambda: robot.prompt.ask is not Ask.NOTHING and not robot.table.director.busy)
    robot.key(Command.HINT)
    robot.wait(0.2)
    yield from _in_each_view(robot, "hint-and-feats")


def full_tables(start: Open) -> Shots:
    for seats in (2, 5, 8):
        setups = cast(*_CHARACTERS[: seats - 1])
        hands = ("2C 2D 9H+", *["+"] * (seats - 2), "3C 3D+")
        for game in ("psycho", "stockholm") if seats > 2 else ("psycho",):
            robot = start(scripted_table(record(game, hands), setups=setups))
            robot.settle()
            robot.pick("2C 2D 9H")
            robot.key(Command.BLIND if game == "psycho" else Command.FEWER)
            robot.board.bubbles.say(seats - 1, _REMARK)
            robot.wait(0.3)
            yield from _in_each_view(robot, f"{game}-{seats}")


def long_names(start: Open) -> Shots:
    for seats in (2, 5, 6, 8):
        setups = [SeatSetup(PERSON, name) for name in _LONG_NAMES[:seats]]
        hands = ("7C 9H KH+", "4C 4D 8H+", *["+"] * (seats - 2))
        game = "stockholm" if seats in (5, 8) else "psycho"
        caught = (
            "0 play 7C as 7; 1 play 4C 4D 8H as 4 2 hidden; 2 call" if game == "stockholm" else "0 play 7C as 8; 1 call"
        )
        going_on = "" if game == "stockholm" else "; 1 play 4C 4D as 7"
        night = Scoreboard(NightOptions(match=3), wins={1: 2})
        robot = start(scripted_table(record(game, hands, caught + going_on), setups=setups, scoreboard=night))
        robot.settle()
        robot.wait(0.3)
        yield from _in_each_view(robot, f"{seats}-people")
        robot.look()
        robot.key(Command.PICK, Command.HINT)
        robot.wait(0.3)
        yield from _in_each_view(robot, f"{seats}-people-hand")


def jokers(start: Open) -> Shots:
    """Jokers to steal, beside everything else that a plate can carry: stars, a buzzer's key and a temper."""
    both_won = "0 play KH as 2; 1 call; 2 play 4D as 4; 3 call"
    up_to_a_lie = {
        4: "0 play 2C as 2; 1 play 3C as 3; 2 play 4C as 4; 3 play 5S as A",
        8: "4 play 6S as 6; 5 play 7S as 7; 6 play 8S as 8; 7 play 9S as A",
    }
    hands = ("KH 2C+", "3C+", "4D 4C+", "5S+", "6S+", "7S+", "8S+", "9S+")
    for seats, plays in up_to_a_lie.items():
        people = [SeatSetup(PERSON, name) for name in _LONG_NAMES[:seats]]
        for name, setups in (("alone", cast(*_CHARACTERS[: seats - 1])), ("friends", people)):
            opening = record("stockholm", hands[:seats], f"{both_won}; {plays}; 0 call")
            robot = start(scripted_table(opening, setups=setups, scoreboard=Scoreboard(NightOptions(match=3))))
            robot.until_asked(Ask.STEAL)
            yield from _in_each_view(robot, f"{name}-{seats}")


TOURS = {tour.__name__: tour for tour in (near_misses, full_tables, long_names, jokers)}
