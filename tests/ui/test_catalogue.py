"""The screen's words are in assets/text, and game/ui asks for exactly those."""

import ast
import re
from datetime import datetime
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest

from game import ui
from game.resources import ASSETS, read_toml
from game.setup.seating import regular
from game.storage.settings import SeatSetup, Settings, TableSetup
from game.ui.art import fonts
from game.ui.input.keymap import DEFAULT_KEYS, Command, Keymap
from game.ui.scenes.menu.main_menu import table_summary
from game.ui.text.catalogue import TextCatalogue, Who, for_audience

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in Path(ui.__file__).parent.rglob("*.py")}
RUDE = re.compile(r"(?i)shit|\bbs\b|arse|douche|piss|bitch|bastard|bollocks|damn|\bhell\b|bugger|crap|dick|merda")


class Request(NamedTuple):
    where: str
    pattern: str  # a regex for the key, in which each f-string field matches any one step
    blanks: set[str]


def entries_in(table, key):
    """Yield each key with its forms. A table that has an `other` is one entry."""
    for step, value in table.items():
        if isinstance(value, str):
            yield f"{key}.{step}", {"other": value}
        elif isinstance(value, list):  # the names of a look's choices, which test_guest_looks.py checks
            continue
        elif "other" in value:
            yield f"{key}.{step}", value
        else:
            yield from entries_in(value, f"{key}.{step}")


def patterns_of(key):
    match key:
        case ast.Constant():
            return [re.escape(key.value)]
        case ast.IfExp():
            return patterns_of(key.body) + patterns_of(key.orelse)
        case ast.JoinedStr():
            return ["".join(re.escape(each.value) if isinstance(each, ast.Constant) else r"\w+" for each in key.values)]
    raise AssertionError(f"say({ast.unparse(key)}) does not show which entry it asks for")


def requests_in(sources):
    for path, tree in sources.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            callee = ast.unparse(call.func)
            where = f"{path.name}:{call.lineno}"
            if callee.split(".")[-1] in ("say", "_say") and not callee.endswith("bubbles.say"):
                blanks = {each.arg for each in call.keywords}
                if None in blanks:  # given as **blanks, from one of the file's dictionaries
                    blanks |= {
                        getattr(key, "value", None) for node in ast.walk(tree) for key in getattr(node, "keys", ())
                    }
                yield from (Request(where, pattern, blanks) for pattern in patterns_of(call.args[0]))


REQUESTS = list(requests_in(SOURCES))
ENTRIES = {
    key: forms
    for path in (ASSETS / "text").glob("*.toml")
    for key, forms in entries_in(read_toml(f"text/{path.name}"), path.stem)
}


def keys_for(request):
    return [key for key in ENTRIES if re.fullmatch(request.pattern, key)]


def blanks_of(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(for_audience(template, Settings())) if name}


def needs_of(forms):
    choosers = {"count" if form in ("one", "none") else form for form in forms} - {"other"}
    return choosers | {name for template in forms.values() for name, _ in blanks_of(template)}


@pytest.fixture
def say():
    return TextCatalogue(Settings(), Keymap({}))


def test_every_key_that_is_asked_for_is_there():
    assert len(REQUESTS) > 200
    assert [request for request in REQUESTS if not keys_for(request)] == []
    assert {f"commands.{command}" for command in DEFAULT_KEYS} <= set(ENTRIES)


def test_every_entry_is_asked_for():
    assert set(ENTRIES) - {key for request in REQUESTS for key in keys_for(request)} == set()


def test_every_blank_is_given_and_every_form_can_be_chosen():
    """A computed key can match entries that it never asks for, so it need only fit one of them."""
    filled = set()
    for request in REQUESTS:
        fitting = {key for key in keys_for(request) if needs_of(ENTRIES[key]) <= request.blanks}
        assert fitting, request
        filled |= fitting
    assert set(ENTRIES) - filled == set()


def test_every_blank_has_a_format_that_something_can_fill(say):
    samples = [3, 0.25, ["Ann", "Bo"], datetime(2026, 1, 2)]
    # A claim and a rank take any format, so theirs are named here.
    of_cards = {"", "figures", "Spoken", "Many", "a"}

    def fills(form, value):
        try:
            return say.fill(f"{{blank:{form}}}", blank=value) != form
        except (ValueError, TypeError):
            return False

    formats = {form for forms in ENTRIES.values() for template in forms.values() for _, form in blanks_of(template)}
    assert {form for form in formats - of_cards if not any(fills(form, value) for value in samples)} == set()


def test_the_form_follows_who_and_how_many(say):
    assert [say("game_over.won", who=who) for who in (Who("You", True), Who("Bo"))] == ["You win!", "Bo wins!"]
    assert [say("detector.plays_seen", count=count, lies=1) for count in range(3)] == [
        "We have yet to see one of your plays.",
        "We remember one of your plays.",
        "You lied in 1 of the 2 plays we saw.",
    ]


def test_a_name_is_never_taken_for_a_blank_or_for_swearing(say):
    assert say("game_over.won", who=Who("{who} [a|b]")) == "{who} [a|b] wins!"


YOU = SeatSetup("you")
EASY = SeatSetup("easy")


@pytest.mark.parametrize(
    ("setups", "description"),
    [
        ((YOU, EASY, EASY, EASY), "You against three easy opponents"),
        ((YOU, SeatSetup("master")), "You against a master"),
        ((YOU, EASY, SeatSetup("hard")), "You against two opponents of mixed levels"),
        ((YOU, regular("tod"), regular("dez")), "You against Tod and Big Dez"),
        ((YOU, regular("tod"), EASY), "You against Tod and one other"),
        ((SeatSetup("you", "Ann"), SeatSetup("you", "Bo")), "Ann and Bo, with no strangers"),
        ((*[YOU] * 4, EASY), "Four friends and one opponent"),
    ],
)
def test_a_table_is_described_in_english(say, setups, description):
    assert table_summary(TableSetup(setups), say) == description


def test_the_family_setting_cleans_up_everything():
    books = [
        (ASSETS / name).read_text(encoding="utf-8")
        for name in ("games.toml", "lessons.toml", "lines.toml", "road.toml", "feats.toml")
    ]
    books += [path.read_text(encoding="utf-8") for path in (ASSETS / "lines").iterdir()]
    books += [template for forms in ENTRIES.values() for template in forms.values()]
    everything = re.sub(r"(?m)^#.*", "", "\n".join(books))
    assert RUDE.search(for_audience(everything, Settings()))
    assert RUDE.findall(for_audience(everything, Settings(family=True))) == []


def test_no_screen_of_the_menu_swears_in_front_of_the_family(start, monkeypatch):
    robot = start()
    drawn = []
    set_lines = fonts._set_lines
    robot.choose("family")
    monkeypatch.setattr(fonts, "_set_lines", lambda lines, *a, **k: drawn.extend(lines) or set_lines(lines, *a, **k))
    robot.resize((1000, 640))
    for name in ("road", "daily", "notebook", "setup", "learn", "puzzles", "rating", "history", "detector", "settings"):
        robot.choose(name)
        robot.press(Command.PAUSE)
    robot.press(Command.RULES)
    assert len(drawn) > 80 and not list(filter(RUDE.search, drawn))
