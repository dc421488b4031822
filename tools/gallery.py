"""Render every screen and staged moment at 960x600 and 1920x1080. Run: python -m tools.gallery [NAME...]"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.ai.cast import NAMES
from game.ai.decision import Mood
from game.engine.games import GAMES
from game.storage.settings import Customs, LastTable, Place
from game.table.croupier import Croupier, fresh_deal
from game.table.prompt import Ask
from game.table.rigging import record, rigged
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, take_seats
from game.ui.art import faces
from game.ui.keys import Command
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.lesson import Moral
from tools.players import KeyboardPlayer
from tools.robot import Robot

SIZES = ((960, 600), (1920, 1080))

Open = Callable[..., Robot]
Shots = Iterator[str]  # a name is yielded whenever the window is worth a picture

_FOUR = ("KH QS 7D 2C 2D AC 9H 9S JD+", "3C 3D 4C 9C 2H+", "4D 4H 5S 5H TD+", "5C 6C 6D JS JH+")
_TWO_JOKERS_OUT = "0 play KH as 2; 1 call; 2 play 4D as 4; 3 call"
_NEARLY_OUT = ("2C 2D", "3C 3D", "4C 4D+", "+", "+")


def screens(start: Open) -> Shots:
    robot = start()
    yield "menu"
    robot.choose("Set up")
    robot.choose("Game")
    for _ in range(4):
        robot.choose("Seats")
    yield "setup"
    robot.choose("Read the rules")
    yield "rules"
    robot.choose("Fine print")
    yield "rulings"
    robot.choose("Controls")
    yield "controls"
    robot.key(Command.PAUSE, Command.PAUSE)
    robot.choose("Settings")
    yield "settings"
    robot.choose("Keys")
    yield "keys"
    robot.frame(0)
    canvas = robot.app.canvas
    canvas.fill(canvas.area, "#23406a")
    for across, character in enumerate(NAMES):
        for down, mood in enumerate(Mood):
            canvas.put(faces.bust(character, canvas.px(92), mood), (110 + 150 * across, 60 + 112 * down))
    canvas.paint(robot.app.window.surface)
    yield "faces"


def tables(start: Open) -> Shots:
    for game, seats in (("psycho", 2), ("stockholm", 5), ("psycho", 8), ("classic", 7)):
        players = ["you", *["easy"] * (seats - 1)]
        robot = start(Croupier(fresh_deal(GAMES[game](), seats, 4, 0), take_seats(players, 4), 4))
        robot.wait(1.1)
        yield f"{game}-{seats}-deal"
        robot.settle()
        robot.wait(0.3)
        if game == "psycho":
            yield f"{game}-{seats}-race"
        robot.until_asked(Ask.TURN)
        robot.key(Command.PICK_RANK)
        robot.wait(0.4)
        yield f"{game}-{seats}-turn"
    robot = start(Croupier(fresh_deal(GAMES["stockholm"](), 8, 2), take_seats(["normal"] * 8, 2), 2))
    robot.until(lambda: sum(robot.board.view.jokers) == 2 and robot.board.view.pile_size > 4, 300)
    robot.wait(0.5)
    yield "watching"


def psycho(start: Open) -> Shots:
    hands = ("AC 2C 3C 4C 5C 7H 7S+", "2D 3D 4D 5D 6D+", "2H 3H 4H 5H+", "AS+")
    pile = "0 play 2C 3C 4C 5C as A; 1 play 2D 3D 4D 5D 6D as A; 2 play 2H 3H 4H 5H as A; 3 pass"
    robot = start(rigged(record("psycho", hands, pile), "0 play AC as A; 1 pass; 2 pass; 3 play AS as A; 0 call"))
    robot.drag(robot.place_of("AC"), robot.board.layout.pile_area.move(30, 60).center, drop=False)
    robot.wait(0.3)
    yield "drag"
    robot.mouse(pygame.MOUSEBUTTONUP, robot.board.layout.pile)
    robot.until(lambda: robot.board.view.pile_size == 15)
    robot.wait(0.7)
    yield "fifteen-aces"
    robot.settle()
    robot.key(Command.CALL)
    robot.wait(0.9)
    yield "call"
    robot.wait(1.1)
    yield "true-fifteenth-ace"
    robot.until(lambda: robot.board.effects.captions)
    robot.wait(0.5)
    yield "pick-up"
    robot.settle()
    robot.wait(3)
    yield "new-cards"

    script = "1 play 2D 3D as 9; 2 show 2H 3H 4H; 2 play 2H as 9 among 2H 3H; 3 pass; 0 pass; 1 pass; 2 pass"
    robot = start(rigged(record("psycho", hands), script))
    robot.until(lambda: robot.prompt.ring and robot.prompt.ring < 0.85)
    yield "ring"
    robot.until(lambda: robot.board.effects.dark)
    robot.wait(0.8)
    yield "show"
    robot.until_asked(Ask.TURN)
    robot.key(Command.BLIND)
    robot.pick("7H 7S AC")
    robot.wait(0.3)
    yield "blind-claim"
    robot.key(Command.CLEAR, Command.PASS)
    robot.until(lambda: robot.board.view.aside_size)
    robot.wait(0.25)
    yield "sweep"

    robot = start(rigged(record("psycho", hands)))
    robot.settle()
    robot.key(Command.BLIND)
    robot.play("7H 7S AC")
    robot.wait(0.55)
    yield "blind-shuffle"
    robot.wait(1.5)
    yield "blind-hand"

    robot = start(rigged(record("psycho", ("+", "AC AD", "+", "+")), "1 play AC AD as A; 0 call"))
    robot.until_asked(Ask.LAST_CARDS)
    yield "last-cards"
    robot.key(Command.CALL)
    robot.wait(0.9)
    yield "desperation"
    robot.until(lambda: robot.board.view.winner is not None)
    robot.wait(1.2)
    yield "win"
    robot.until(lambda: isinstance(robot.scene, GameOver))
    robot.wait(0.2)
    yield "game-over"


def stockholm(start: Open) -> Shots:
    played = "0 play 2C as 2; 1 play 3C 3D 9C as 3 1 hidden; 2 play 4D as 4; 3 play 6C 6D as 6"
    robot = start(rigged(record("stockholm", _FOUR, played), "0 call"))
    robot.pick("7D KH QS")
    robot.key(Command.FEWER)
    robot.wait(0.3)
    yield "miscount"
    robot.key(Command.TALK)
    yield "talk"
    robot.choose("“I hold")
    robot.key(Command.CALL)
    robot.wait(2.3)
    yield "skip-called"
    robot.until(lambda: robot.board.seats.recounting)
    robot.wait(0.4)
    yield "recount"
    robot.until(lambda: robot.board.view.jokers[0])
    robot.wait(0.15)
    yield "joker-won"
    robot.key(Command.PAUSE)
    yield "pause"

    truth = "0 play 2C as 2; 1 call; 2 play 4D as 4; 3 play JS as 5; 0 call"
    stack_empty = f"{_TWO_JOKERS_OUT}; 0 play 2C as 2; 1 play 3C as 3; 2 play 4H as 4; 3 play JS as 5; 0 call"
    robot = start(rigged(record("stockholm", _FOUR, stack_empty)))
    robot.wait(0.2)
    yield "steal"
    robot = start(rigged(record("stockholm", _FOUR, f"{truth}; 1 play 3C as 3; 2 play 4H as 4; 3 play 5C as 5")))
    robot.key(Command.JOKER)
    robot.wait(0.6)
    yield "joker-spent"

    robot = start(rigged(record("stockholm", _NEARLY_OUT, "0 play 2C as 2"), "1 play 3C 3D as 3; 1 tod"))
    robot.key(Command.TOD)
    robot.wait(0.3)
    yield "idle-tod"
    robot.until(lambda: robot.board.view.phase == "last_call")
    robot.wait(0.5)
    yield "tod"
    robot.until_asked(Ask.LAST_CARDS)
    yield "catch-prompt"
    robot.key(Command.CATCH)
    robot.wait(0.3)
    yield "false-catch"

    robot = start(rigged(record("stockholm", ("2C 2D", "+", "+")), "0 play 2C 2D as 2; 0 lapse; 1 catch; 2 catch"))
    robot.play("2C 2D")
    robot.until(lambda: robot.board.view.phase == "catch")
    robot.wait(1.1)
    yield "missed-tod"


def crowded(start: Open) -> Shots:
    hands = ("+", "2C", "3C 3D", "4C", "5C", "6C", "7C", "8C")
    deal = record("stockholm", hands)
    robot = start(rigged(deal))
    robot.settle()
    robot.pick("9H 9S KD")
    robot.wait(0.3)
    yield "long-hand"
    robot.app.settings.larger_text = robot.app.settings.four_colour = True
    robot.app.save_settings()
    robot.key(Command.PLAY)
    robot.wait(1)
    yield "larger-text-four-colours"
    robot.app.settings.larger_text = robot.app.settings.four_colour = False
    robot.app.save_settings()


_FRIENDS = (
    Place(PERSON, "Zoë Αλεξάνδρα Смирно", "mali"),
    Place(PERSON, "Bo", "dez"),
    Place("easy", character="ingrid"),
    Place(PERSON, "Ann", "shaz"),
)


def hot_seat(start: Open) -> Shots:
    robot = start()
    robot.app.settings.tables["psycho"] = LastTable((*_FRIENDS, Place("master"), Place(PERSON)))
    robot.choose("Set up")
    yield "setup"

    scoreboard = Scoreboard(Customs(match=3, party="sips"))
    robot = start(rigged(record("psycho", _FOUR), places=_FRIENDS, scoreboard=scoreboard))
    robot.settle()
    robot.wait(0.6)
    yield "first-curtain"
    robot.key(Command.PLAY)
    robot.wait(0.6)
    yield "first-look"
    for _ in range(5):
        robot.key(Command.PLAY)
        robot.wait(0.6)
    yield "go"
    robot.buzz(3)
    robot.look()
    robot.pick("5C 6C")
    robot.wait(0.3)
    yield "private-hand"
    robot.key(Command.PLAY)
    robot.until_asked(Ask.RING)
    robot.wait(0.5)
    yield "ring"
    robot.click(robot.board.layout.pile)
    yield "who"
    robot.choose("Bo")
    robot.until(lambda: "losing" in robot.board.effects.heading)
    robot.wait(0.4)
    yield "forfeit"

    eight = [
        Place(PERSON, name) for name in ("Ann", "Bo", "Maximilian Featherst", "山田太郎", "Ed", "Жанна", "Gus", "Hal")
    ]
    played = "0 play KH as 2; 1 play 3C 3D as 3; 2 play 4D as 4; 3 call;"
    played += "4 play 9S as 9; 5 play 9H as T; 6 play AC as J; 7 call"
    hands = ("KH+", "3C 3D+", "4D+", "+", "9S+", "9H+", "AC+", "+")
    robot = start(rigged(record("stockholm", hands, played), places=eight))
    robot.wait(0.6)
    yield "eight-people"
    played = "0 play KH as 2; 1 play 3C 9C as 3; 2 play 4D as 4; 3 play 5C as 5; 0 call"
    played += "; 1 play 2H as 2; 2 play TD as 3; 3 play JS as 4"
    robot = start(rigged(record("stockholm", _FOUR, played), places=_FRIENDS))
    robot.look()
    robot.wait(1)
    yield "pick-up-at-the-next-look"


def afterwards(start: Open) -> Shots:
    robot = start()
    robot.choose("New? Learn")
    yield "lessons"
    robot.choose("Psycho")
    robot.settle()
    robot.wait(1.5)
    yield "lesson"
    robot.app.push(Moral(robot.app, "psycho", 0))
    yield "moral"
    for seed in range(8):
        players = ["you", *[("easy", "normal")[seed % 2]] * 4]
        deal, scoreboard = fresh_deal(GAMES["stockholm"](), 5, seed), Scoreboard(Customs(3, "sips"), {1: 1})
        robot = start(Croupier(deal, take_seats(players, seed), seed, scoreboard=scoreboard))
        robot.table.sitting.pace.speed = 0
        if seed == 7:
            robot.until_asked(Ask.TURN)
            robot.key(Command.HINT)
            yield "hint"
        KeyboardPlayer(robot, seed).finish_the_game()
    robot.wait(0.5)
    yield "game-over"
    robot.choose("X-ray")
    robot.key(*[Command.DOWN] * 6)
    yield "x-ray"
    robot.key(Command.PAUSE, Command.PAUSE)
    yield "menu"
    robot.choose("History")
    yield "history"
    robot.key(Command.PAUSE)
    robot.choose("Your BS")
    yield "detector"


TOURS = {tour.__name__: tour for tour in (screens, tables, psycho, stockholm, crowded, hot_seat, afterwards)}


def photograph(tour: Callable[[Open], Shots], size: tuple[int, int], folder: Path) -> list[Path]:
    robots: list[Robot] = []

    def start(croupier: Croupier | None = None) -> Robot:
        if robots:
            robots.pop().close()
        robots.append(Robot(croupier, size))
        robots[0].step_length = 1 / 20
        return robots[0]

    paths = []
    for name in tour(start):
        paths.append(folder / f"{size[0]}-{tour.__name__}-{name}.png")
        robots[0].frame(0)
        robots[0].screenshot(paths[-1])
    robots[0].close()
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="NAME", help=f"any of {', '.join(TOURS)} (default: all)")
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for name in args.tours or TOURS:
        for size in SIZES:
            with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
                print(*photograph(TOURS[name], size, args.out), sep="\n")


if __name__ == "__main__":
    main()
