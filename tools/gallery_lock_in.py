"""The gallery's tours of twists at the table, the Lock-in, and Last one standing."""

from collections.abc import Sequence

from game.commands.options import rules_from
from game.history.evening import Evening
from game.lock_in.interludes import interludes
from game.lock_in.night_code import read_code
from game.lock_in.night_run import NightRun
from game.lock_in.trophy_pool import pool_of
from game.setup.new_game import deal_new_game
from game.storage.lock_in_progress import PlayedTable, Spoil
from game.storage.settings import NightOptions, SeatSetup, TableSetup
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON, take_seats
from game.ui.input.keymap import Command
from game.ui.scenes.last_standing.goblet_scene import GobletScene
from game.ui.scenes.last_standing.goblet_visit import VisitStep
from game.ui.scenes.last_standing.standing_result import StandingResult
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.table_scene import TableScene
from tools.gallery_screens import Open, Shots, make_text_larger
from tools.gallery_table import cast
from tools.players import KeyboardPlayer
from tools.robot import Robot

_WAYS_ON = ("answer.", "take.", "sit.", "deal", "onward")
_HANDS = ("KH QS 7D 2C 2D AC 9H", "3C 3D 4C 9C 2H", "4D 4H 5S 5H TD", "5C 6C 6D JS JH")


def twisted_table(start: Open) -> Shots:
    twists = ["marked_cards", "bonfire", "glasses@0", "mug@0", "rabbit@2", "red_pen@1", "gum@3"]
    opening = record("psycho", _HANDS, twists=twists)
    script = "1 play 3C as 4; 2 play 4D TD as 4; 0 call; 2 play 5S 5H as 9"
    robot = start(scripted_table(opening, script, setups=cast("rocco", "dez", "priya")))
    robot.until(lambda: robot.board.effects.banner)
    robot.wait(0.5)
    yield "house-twist"
    robot.until(lambda: len(robot.board.view.pile) == 2)
    robot.until_asked(Ask.RING)
    robot.read()
    robot.point((robot.scene.tree.find("twist.rabbit@2") or robot.control("twists")).rect.center)
    yield "tip"
    robot.key(Command.HINT)
    robot.wait(0.6)
    yield "glasses"
    robot.until_asked(Ask.RING)
    yield "glimpsed"
    robot.press(Command.CALL)
    robot.until(lambda: (banner := robot.board.effects.banner) and banner.twist == "mug")
    robot.until(lambda: robot.board.cards.showcase)
    robot.wait(0.6)
    yield "moved"
    robot.until_asked(Ask.RING)
    robot.key(Command.LOG)
    yield "marked-and-logged"
    robot.press(Command.PAUSE)
    robot.choose("twists")
    yield "explained"

    twists = [f"{each}@{seat}" for seat in range(8) for each in ("mug", "gum", "pearls", "crown")[: 4 - seat % 3]]
    rules = rules_from("stockholm", [], [*twists, "marked_cards", "hot_potato", "bonfire"])
    robot = start(GameRunner(fresh_deal(rules, 8, 4, 3, cards=6), take_seats([PERSON, *["easy"] * 7], 4), 4))
    robot.until_asked(Ask.TURN)
    robot.wait(3)
    yield "eight"
    robot.choose("twists" if robot.app.canvas.is_compact else "twist.bonfire")
    yield "many"


def night_so_far(
    robot: Robot, results: Sequence[bool], trophies: Sequence[str] = (), code: str = "1H-7KQ2M"
) -> NightRun:
    """Store a night in which these tables have been won or lost."""
    run = NightRun(robot.app.players.current.lock_in)
    run.begin(read_code(code))
    for number, won in enumerate(results):
        run.night.scene = ""
        run.sit(min(number % 3, len(run.night.offers) - 1))
        winner = "" if won else run.table.rivals[0].character
        run.settle(PlayedTable(won=won, winner=winner, lies_through=number, catches=2, acts={"mug": 2}))
        run.night.spoils = ()
        if run.night.scene and number < len(results) - 1:
            run.night.scenes[run.night.scene] = next(iter(interludes()[run.night.scene].answers))
    run.night.scene = ""
    run.night.trophies = list(trophies)
    if not run.night.result:
        run.draw_offers()
    robot.app.players.save()
    return run


def go_on_with_the_night(robot: Robot) -> None:
    """Make the first choice that a page between tables offers."""
    names = [each.name for each in robot.scene.tree.controls if not each.refusal]
    robot.choose(next(name for way in _WAYS_ON for name in names if name.startswith(way)))
    if leave := next((each.name for each in robot.scene.tree.controls if each.name.startswith("leave.")), None):
        robot.choose(leave)


def lock_in(start: Open) -> Shots:
    robot = start()
    yield "menu"
    robot.choose("lock_in")
    yield "door"
    robot.choose("cabinet")
    yield "empty-cabinet"
    robot.choose("back", "begin")
    yield "first-choice"
    robot.app.go_home()
    run = night_so_far(robot, [True, False, True], ["lost_bag", "glasses", "rabbit", "mug"])
    robot.choose("lock_in")
    yield "choice"
    robot.choose(next(each.name for each in robot.scene.tree.controls if each.name.startswith("stake.")))
    yield "stake"
    robot.choose("sit")
    robot.wait(7)
    yield "table"
    KeyboardPlayer(robot).finish_the_game()
    yield "result"
    robot.app.go_home()
    run.night.spoils = (Spoil(["hoodie", "nail_file", "flower"]),)
    run.night.trophies = ["lost_bag", "glasses", "rabbit", "mug"]
    robot.choose("lock_in")
    yield "spoils"
    robot.choose("take.flower")
    yield "full"
    robot.app.go_home()
    make_text_larger(robot)
    night_so_far(robot, [True, False], ["lost_bag", "rabbit"])
    robot.choose("lock_in")
    yield "larger-text"


def lock_in_ending(start: Open) -> Shots:
    robot = start()
    trophies = ["lost_bag", "glasses", "rabbit", "mug"]
    run = night_so_far(robot, [True, False, True, True, True, True], trophies)
    robot.choose("lock_in")
    yield "tod"
    robot.choose("sit.0")
    robot.wait(1)
    yield "greeting"
    robot.choose("deal")
    robot.wait(4)
    yield "table"
    robot.app.go_home()
    run.settle(PlayedTable(won=True))
    run.progress.found = dict.fromkeys(pool_of(0)[:7], 2)
    run.night.result = ""
    run.night.seated = ()
    robot.choose("lock_in", "give_up")
    yield "give-up"
    robot.app.go_home()
    night_so_far(robot, [True, False, True, True, False, True, False], trophies, "1A-22222")
    run.night.result = ""
    run.night.lives = 1
    run.progress.tiers_won = 7
    robot.choose("lock_in", "give_up", "give_up")
    yield "story"
    robot.choose("cabinet")
    yield "cabinet"
    robot.choose("back", "again")
    yield "eighth-tier"


def lock_in_scenes(start: Open) -> Shots:
    robot = start()
    for name, scene in interludes().items():
        run = night_so_far(robot, [True, False], ["lost_bag", "black_book"])
        run.night.scene = name
        robot.choose("lock_in")
        robot.wait(0.5)
        yield name
        robot.choose(f"answer.{next(key for key in scene.answers if not robot.control(f'answer.{key}').refusal)}")
        robot.wait(0.5)
        yield f"{name}-reply"
        robot.app.go_home()


def deal_last_standing(robot: Robot, setups: Sequence[SeatSetup], game: str = "psycho") -> GameRunner:
    table = TableSetup(tuple(setups), night=NightOptions(last_standing=True))
    runner = deal_new_game(game, table, robot.app.history, Evening(), robot.app.tells)
    open_table(robot.app, runner)
    robot.frame(0)
    return runner


def last_standing(start: Open) -> Shots:
    robot = start()
    robot.choose("last_standing", "game.stockholm")
    yield "setup"
    robot.choose("side.twists", "twist.bonfire")
    yield "twists"
    deal_last_standing(robot, cast("dez", "shaz", "nils", "rocco"))
    robot.wait(3)
    yield "table"
    shown = set()
    player = KeyboardPlayer(robot)
    while not isinstance(scene := robot.scene, StandingResult):
        if isinstance(scene, TableScene):
            player.finish_the_game()
        elif isinstance(scene, GobletScene):
            visit = scene.visit
            moment = f"{visit.step.name.lower()}-{visit.is_out}-{visit.may_pick}"
            if visit.age > 0.5 and moment not in shown:
                shown.add(moment)
                yield moment
            if visit.may_pick and visit.step is VisitStep.CHOOSING and visit.age > 0.6:
                robot.choose("goblet.2")
        robot.frame()
    yield "result"


TOURS = {tour.__name__: tour for tour in (twisted_table, lock_in, lock_in_ending, lock_in_scenes, last_standing)}
