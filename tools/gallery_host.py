"""The gallery's tour of Tod as the host, and of pinned dares."""

from collections.abc import Sequence

from game.setup.seating import regular
from game.storage.dares_file import LONGEST_DARE
from game.storage.settings import NightOptions, SeatSetup
from game.table.dare_list import built_in_dares, ending_of
from game.table.notes import Note
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.input.keymap import Command
from game.ui.scenes.table.dare_popup import DarePopup
from tools.gallery_crowding import set_view
from tools.gallery_table import Open, Shots
from tools.robot import Robot

_NAMES = ("Christopher Andrews", "Bea", "Zoë", "Жанна", "Gus", "Maximilian Featherst", "Ola", "Wim")
_LONGEST_OWN_DARE = ("Speak as a sorrowful lighthouse keeper until your next turn, " * 3)[:LONGEST_DARE]


def _party(start: Open, setups: Sequence[SeatSetup], game: str, lasting: bool) -> Robot:
    """A table at which seat 0 has just lied, and every other person has a pinned dare."""
    dares = sorted(filter(ending_of, built_in_dares(game_goes_on=True)), key=len, reverse=True)
    dares = [dare for dare in dares if "next call" not in dare and "picked up" not in dare]
    dares[4] = _LONGEST_OWN_DARE
    owners = [seat for seat, setup in enumerate(setups) if seat and setup.player == PERSON]
    notes = tuple(Note("dare_pinned", 2, seat, dares[seat]) for seat in owners)
    night = Scoreboard(NightOptions(match=3, party="dares"), notes=notes)
    opening = record(game, ("KH+", *["+"] * (len(setups) - 1)), "0 play KH as 2")
    robot = start(scripted_table(opening, setups=setups, scoreboard=night))
    set_view(robot)
    robot.app.dares.mark_drawn(dare for dare in built_in_dares(True) if bool(ending_of(dare)) != lasting)
    robot.settle()
    return robot


def _people(count: int) -> list[SeatSetup]:
    return [SeatSetup(PERSON, name) for name in _NAMES[:count]]


def _call_and_skip(robot: Robot) -> None:
    robot.read()
    robot.buzz(1)
    while not robot.table.live_game.caught_up or robot.table.director.busy:
        robot.table.director.skip()
        robot.frame(0)


def _until_the_decree(robot: Robot) -> None:
    dare = robot.table.live_game.dares.pinned()[-1]
    while not robot.table.director.host.words.endswith(robot.app.say.dare(dare.text)):
        assert robot.table.director.host.words
        robot.frame(1.0)


def host(start: Open) -> Shots:
    tables = {f"{count}-people": _people(count) for count in (2, 4, 5, 8)} | {"seated": [*_people(3), regular("tod")]}
    for name, setups in tables.items():
        robot = _party(start, setups, "psycho" if len(setups) < 4 else "stockholm", lasting=True)
        _call_and_skip(robot)
        yield f"{name}-heckle"
        _until_the_decree(robot)
        yield f"{name}-decree"
        if len(setups) > 4:
            set_view(robot, larger_text=True, log_pinned=True)
            yield f"{name}-larger-pinned-log"
            set_view(robot)
            robot.look()
            yield f"{name}-hand"

    robot = _party(start, _people(8), "psycho", lasting=False)
    robot.choose(Command.PAUSE, "pinned dares")
    yield "pinned-list"
    robot.choose("back", "back")
    _call_and_skip(robot)
    robot.until(lambda: isinstance(robot.scene, DarePopup))
    yield "dare"

    robot = start(scripted_table(record("psycho", ("2C", "+", "+"), "0 play 2C as 2"), setups=_people(3)))
    robot.settle()
    robot.read()
    robot.buzz(1)
    while robot.board.view.winner is None:
        robot.table.director.skip()
        robot.frame(0)
    robot.wait(0.3)
    yield "win"


TOURS = {host.__name__: host}
