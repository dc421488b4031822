"""The gallery's tour of the guests' looks: choosing one, and a face-off between two people."""

from game.storage.settings import SeatSetup, TableSetup
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from tools.gallery_screens import make_text_larger
from tools.gallery_table import Open, Shots

_NAMES = ("Maximilian Featherst", "Zoë Αλεξάνδρα Смирно", "Bo", "Yamada", "Ed", "Жанна", "Gus", "Hal")
_GUESTS = tuple(SeatSetup(PERSON, name) for name in _NAMES)


def guests(start: Open) -> Shots:
    robot = start()
    robot.app.settings.tables["psycho"] = TableSetup(_GUESTS)
    robot.choose("setup")
    yield "set-up"
    robot.choose("look.0")
    for part in ("face", "colour"):
        robot.choose(f"part.{part}", f"{part}.4")
        yield part
    make_text_larger(robot)
    yield "larger-text"

    hands = ("KH KS KD KC 2H 2S 2D+", "+", "+", "+", "+")
    robot = start(scripted_table(record("psycho", hands, "0 play KH KS KD KC 2H 2S 2D as K"), setups=_GUESTS[:5]))
    robot.settle()
    robot.choose("pile", "seat 1")
    robot.until(lambda: robot.board.cutscene)
    robot.wait(1)
    yield "face-off"


TOURS = {"guests": guests}
