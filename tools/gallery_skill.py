"""The gallery's tours of the first hour, the puzzles, the rating, and Tod between games."""

from random import Random

from game.road.first_try_tips import tip_for
from game.road.stops import road
from game.skill.puzzles import written_puzzles
from game.storage.journal import RatedGame
from game.ui.input.keymap import Command
from game.ui.scenes.dialogue import Dialogue, Setting
from game.ui.scenes.road.twist_card import TwistCard
from game.ui.widgets.buttons import MAIN, Button
from tools.gallery_road import sit_at_the_stop
from tools.gallery_screens import Open, Shots, make_text_larger
from tools.robot import Robot

_CALLING_TIPS = ("count", "count_alone", "tell")


def follow_the_tips(robot: Robot) -> Shots:
    """Play the staged first try as its tips say, and yield each tip before it is followed."""
    while True:
        robot.until(lambda: robot.board.effects.note or robot.table.live_game.finished, within=120)
        if robot.table.live_game.finished:
            return
        tip = robot.board.effects.note
        yield tip
        view = robot.board.view
        ranks = [card.rank for card in view.hand]
        if (advice := tip_for(view, robot.table.live_game.gestures)) and advice.kind in _CALLING_TIPS:
            robot.press(Command.CALL)
        else:
            robot.play(" ".join(str(card) for card in view.hand if card.rank is max(ranks, key=ranks.count)))
        robot.until(lambda: not robot.board.effects.note)


def first_try(start: Open) -> Shots:
    robot = start()
    sit_at_the_stop(robot, road()[0].id)
    for number, _ in enumerate(follow_the_tips(robot)):
        if number == 3:
            robot.key(Command.LOG)
        yield f"tip-{number}"
    robot.until(lambda: isinstance(robot.scene, Dialogue))
    robot.choose("back", "onward")
    robot.wait(4)
    yield "result"


def twists(start: Open) -> Shots:
    robot = start()
    robot.app.settings.lessons_offered.clear()
    robot.choose("stockholm")
    yield "lesson-offered"
    robot.choose("back", "learn")
    yield "lessons"
    for index, stop in enumerate(road()[1:]):
        robot.app.go_home()
        robot.app.push(TwistCard(robot.app, stop))
        yield f"twists-{index // 4}"


def puzzles(start: Open) -> Shots:
    robot = start()
    dice = Random(1)
    robot.choose("puzzles")
    yield "empty"
    results = robot.app.players.current.puzzles
    results |= {each.key: dice.choice(("starred", "starred", "solved", "missed")) for each in written_puzzles()[:40]}
    robot.app.players.save()
    played_out = next(index for index, each in enumerate(written_puzzles()) if each.wins)
    three_plays = next(index for index, each in enumerate(written_puzzles()) if "".join(each.moves).count("play") == 3)
    for index, choice in ((played_out, 0), (three_plays, 1), (len(written_puzzles()) - 1, 1)):
        robot.choose(f"puzzle.{index}")
        robot.wait(3)
        yield f"table-{index}"
        robot.choose(f"choice.{choice}")
        yield f"answer-{index}"
        robot.choose("back")
        if index == three_plays:
            yield "list"
            make_text_larger(robot)
    yield "larger-text"


def rating(start: Open) -> Shots:
    robot = start()
    dice = Random(3)
    robot.choose("rating")
    yield "empty"
    rated = robot.app.players.current.rated
    for number in range(40):
        rivals = "easy easy easy" if number < 12 else "normal hard normal"
        rated[str(number)] = RatedGame(number, "psycho", rivals, dice.random() < 0.38)
    robot.app.players.save()
    robot.choose("back", "rating")
    yield "forty-games"
    make_text_larger(robot)
    yield "larger-text"


def tod_rattled(start: Open) -> Shots:
    robot = start()
    stop = road()[-1]
    say = robot.app.say
    ways_on = [
        Button(say("road.parley.scores"), print, name="scores"),
        Button(say("game_over.next_game"), print, MAIN, name="again"),
    ]
    setting = Setting(
        stop.id,
        stop.colour,
        say("road.parley.score", own=1, who="Tod", theirs=0),
        tuple(each.character for each in stop.rivals),
        stop.host,
    )
    robot.app.push(Dialogue(robot.app, setting, stop.between["beaten"], ways_on, print))
    for line in range(4):
        robot.wait(1)
        yield "scene"
        robot.choose("back" if line == 2 else "next" if line < 2 else "again")


TOURS = {tour.__name__: tour for tour in (first_try, twists, puzzles, rating, tod_rattled)}
