import re
from random import Random

import pygame
import pytest

from game.ai.cast import NAMES
from game.engine.games import GAMES
from game.resources import ASSETS, read_toml
from game.storage.settings import Settings
from game.ui import theme
from game.ui.art import fonts
from game.ui.art.fonts import Font
from game.ui.art.portraits import PORTRAITS
from game.ui.keys import COMMANDS, Command
from game.ui.scenes.rules import RulePages
from game.ui.voices import Voices
from game.ui.widgets.controls import DANGER, MAIN, PLAIN, UNUSABLE
from game.ui.wording import for_audience


@pytest.mark.parametrize(("tile", "game"), [(0, "psycho"), (1, "stockholm")])
def test_one_click_starts_a_game_against_three_easy(start, tile, game):
    robot = start()
    robot.click(robot.scene.controls()[tile].rect.center)
    assert robot.board.view.rules == GAMES[game]()
    assert [seat.player for seat in robot.table.sitting.seats] == ["you", "easy", "easy", "easy"]


def test_a_table_that_was_set_up_is_the_tiles_table_next_time(start):
    robot = start()
    for label in ("Set up", "Game", "Seats", "Skips", "Deal"):
        robot.choose(label)
    robot = start()
    robot.key(Command.RIGHT, Command.PLAY)
    assert (robot.board.view.rules, len(robot.board.view.seats)) == (GAMES["stockholm"](skips=False), 5)


def test_a_key_is_remapped_swapped_and_remembered(start):
    robot = start()
    for label in ("Settings", "Keys", "Call"):
        robot.choose(label)
    robot.scancode(pygame.KSCAN_M, ord("ж"))
    keymap = start().app.keymap
    assert keymap.key(Command.CALL).scancode == pygame.KSCAN_M
    assert (keymap.label(Command.CALL), keymap.label(Command.MUTE)) == ("Ж", "B")


def test_keys_work_on_a_cyrillic_layout(table):
    robot = table("psycho", ("AC 2C", "3C 4C"), "1 play 3C as A")
    robot.scancode(pygame.KSCAN_B, ord("и"))
    assert robot.croupier.actions[-1].do == "call"


def test_the_rule_pages_follow_the_options(start):
    app = start().app
    headings = [
        [entry.heading for entry in RulePages(app, GAMES["stockholm"](skips=on)).entries()] for on in (True, False)
    ]
    assert set(headings[0]) - set(headings[1]) == {"Skips"}


@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_breaks_nothing(start, seed):
    robot, dice, met = start(), Random(seed), set()
    robot.app.sounds.open()
    robot.app.quit = lambda: None
    keys = [key.scancode for command, (_, key) in COMMANDS.items() if command is not Command.FULL_SCREEN]
    for _ in range(500):
        area, roll = robot.app.canvas.area, dice.random()
        places = [(dice.uniform(0, area.w), dice.uniform(0, area.h)) for _ in range(2)]
        if roll < 0.45:
            robot.scancode(dice.choice([*keys, *[pygame.KSCAN_RETURN, pygame.KSCAN_SPACE] * 3, pygame.KSCAN_TAB]))
        elif roll < 0.7:
            robot.click(places[0], dice.choice((1, 1, 3)), dice.choice((1, 2)))
        elif roll < 0.8:
            robot.drag(*places, drop=dice.random() < 0.8)
        elif roll < 0.83:
            robot.post(pygame.MOUSEWHEEL, precise_y=dice.uniform(-5, 5))
        elif roll < 0.84:
            robot.resize((dice.randint(960, 1300), dice.randint(600, 900)))
        robot.frame(dice.uniform(0, 0.6))
        met.add(type(robot.scene).__name__)
    assert len(met) >= 4


def lines():
    for speaker, occasions in read_toml("lines.toml").items():
        for occasion, said in occasions.items():
            yield from ((speaker, occasion, line) for line in ([said] if speaker == "plain" else said))


def test_every_character_has_a_face_and_a_voice_and_never_repeats_a_line():
    assert set(NAMES) == set(PORTRAITS) - {"stranger"} == set(read_toml("lines.toml")) - {"plain", "anyone"}
    voices = Voices(Settings(), Random(0))
    said = [
        voices.line(speaker, occasion, claim="two jacks", count="9", name="")
        for speaker, occasion, _ in lines()
        if speaker in NAMES
    ]
    assert len(set(said)) == len(said) > 200
    assert not re.search(r"[][{}|]", "".join(said))


rude = re.compile(r"(?i)shit|\bbs\b|arse|douche|piss|bitch|bastard|bollocks|damn|\bhell\b|bugger|crap|dick|merda")


def test_no_screen_of_the_menu_swears_in_front_of_the_family(start, monkeypatch):
    robot, drawn, set_lines = start(), [], fonts._set_lines
    robot.choose("Family")
    monkeypatch.setattr(fonts, "_set_lines", lambda lines, *a, **k: drawn.extend(lines) or set_lines(lines, *a, **k))
    robot.resize((1000, 640))
    for label in ("Set up", "New? Learn", "History", "Your ", "Settings", "Psycho"):
        robot.choose(label) if label != "Psycho" else robot.key(Command.RULES)
        robot.key(Command.PAUSE)
    assert len(drawn) > 80 and not list(filter(rude.search, drawn))


def test_the_family_setting_cleans_up_everything():
    games = re.sub(r"(?m)^#.*", "", (ASSETS / "games.toml").read_text(encoding="utf-8"))
    everything = "\n".join([games, *(line for _, _, line in lines())])
    assert rude.search(for_audience(everything, Settings()))
    assert not rude.search(for_audience(everything, Settings(family=True)))


def luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in bytes.fromhex(colour[1:7])]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "pair",
    [
        *(PLAIN, MAIN, DANGER, UNUSABLE),
        *(
            (ink, ground)
            for ink in (theme.CREAM, theme.GOLD, theme.MUTED, theme.MINT, theme.ROSE)
            for ground in (theme.INK, theme.PLUM)
        ),
        (theme.RED, theme.CREAM),
        (theme.GREEN, theme.CREAM),
        (theme.VIOLET, theme.CREAM),
    ],
)
def test_text_has_contrast(pair):
    dark, light = sorted(map(luminance, pair))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_each_part_of_a_line_gets_a_font_that_has_its_letters(start):
    start()
    assert fonts.runs("Zoë wins!", Font.DISPLAY) == (("Zoë wins!", Font.DISPLAY),)
    assert fonts.runs("Жанна wins!", Font.DISPLAY) == (("Жанна wins!", Font.BOLD),)
    name, rest = fonts.runs("太郎 wins!", Font.DISPLAY)
    assert (name[0], rest) == ("太郎", (" wins!", Font.BOLD))
    assert fonts.lettering("\u200b", Font.BOLD, 15, "white", 70).width < 15
    assert fonts.lettering("W" * 20, Font.BOLD, 15, "white", 70).width <= 70
