from random import Random

import pytest

from game.engine.actions import Play
from game.resources import read_toml
from game.ui.input.keymap import Command
from game.ui.modes.lesson_mode import LessonMode
from game.ui.modes.solo_mode import SoloMode
from game.ui.scenes.lessons import LessonSummary

WRONG = [
    Command(name)
    for name in ("call", "pass", "catch", "joker", "tod", "show", "blind", "pick", "right", "up", "more", "play")
]


@pytest.mark.parametrize("fumbles", [0, 12])
@pytest.mark.parametrize("game", ["psycho", "stockholm", "classic"])
def test_a_lesson_ends_at_a_real_table_whatever_is_pressed(start, home, game, fumbles):
    robot = start()
    dice = Random(1)
    morals = []
    robot.step_length = 0.25
    robot.choose("learn", game)

    def learn():
        scene = robot.scene
        mode = robot.table.mode
        if isinstance(scene, LessonSummary):
            assert not (home / "saves").exists()
            morals.append(scene.heading())
            robot.press(Command.PLAY)
        elif isinstance(mode, LessonMode) and mode.wanted and not scene.director.busy and not scene.board.cutscene:
            wanted = mode.wanted
            robot.read()
            assert robot.board.effects.note
            for command in dice.sample(WRONG, fumbles):
                if mode.wanted is wanted and robot.scene is scene:
                    robot.key(command)
            robot.until(lambda: not scene.director.busy or robot.scene is not scene)
            if mode.wanted is wanted:
                robot.press(*((Command.HINT, Command.PLAY) if isinstance(wanted, Play) else (Command(wanted.do),)))
        return isinstance(robot.table.mode, SoloMode)

    robot.until(learn, within=180)
    assert len(morals) == len(read_toml("lessons.toml")[game]["hands"])
    assert robot.board.view.rules.name == game


def test_the_cursor_starts_on_a_card_that_the_coach_asks_for(start):
    robot = start()
    robot.choose("learn", "psycho")
    robot.until(lambda: robot.board.effects.note)
    robot.key(Command.PICK)
    assert "nines" in robot.board.effects.note
    assert [card.rank.code for card in robot.board.hand.picked] == ["9"]
