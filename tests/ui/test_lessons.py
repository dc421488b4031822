from random import Random

import pytest

from game.engine.actions import Play
from game.resources import read_toml
from game.ui.keys import Command
from game.ui.scenes.lesson import Lesson, Moral
from game.ui.scenes.play import PlayScene

WRONG = [
    Command(name)
    for name in ("call", "pass", "catch", "joker", "tod", "show", "blind", "pick", "right", "up", "more", "play")
]


@pytest.mark.parametrize("fumbles", [0, 12])
@pytest.mark.parametrize(("game", "title"), [("psycho", "Psycho"), ("stockholm", "Stockholm")])
def test_a_lesson_ends_at_a_real_table_whatever_is_pressed(start, home, game, title, fumbles):
    robot, dice, morals = start(), Random(1), []
    robot.step_length = 0.25
    robot.choose("New? Learn")
    robot.choose(title)

    def learn():
        scene = robot.scene
        if isinstance(scene, Moral):
            assert not (home / "saves").exists()
            morals.append(scene.heading)
            robot.key(Command.PLAY)
        elif isinstance(scene, Lesson) and scene.wanted and not scene.director.busy:
            robot.frame(0)
            assert robot.board.effects.note
            wanted = scene.wanted
            for command in dice.sample(WRONG, fumbles):
                if scene.wanted is wanted and robot.scene is scene:
                    robot.key(command)
            robot.until(lambda: not scene.director.busy or robot.scene is not scene)
            if scene.wanted is wanted:
                robot.key(*((Command.HINT, Command.PLAY) if isinstance(wanted, Play) else (Command(wanted.do),)))
        return type(robot.scene) is PlayScene

    robot.until(learn, within=180)
    assert len(morals) == len(read_toml("lessons.toml")[game]["hands"])
    assert robot.board.view.rules.name == game
