"""The screen's words are in assets/text, and game/ui asks for exactly those."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from game import ui
from game.english import ENGLISH
from game.language.icu import parts_of
from game.language.po_files import PoFile
from game.resources import ASSETS, read_toml
from game.setup.seating import regular
from game.storage.settings import SeatSetup, Settings, TableSetup
from game.ui.art import fonts
from game.ui.input.keymap import DEFAULT_KEYS, Command, Keymap
from game.ui.scenes.menu.main_menu import table_summary
from game.ui.text.catalogue import TextCatalogue, for_audience
from tools.source_texts import source_entries
from tools.translation_faults import blanks_in, faults_in

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in Path(ui.__file__).parent.rglob("*.py")}
RUDE = re.compile(r"(?i)shit|\bbs\b|arse|douche|piss|bitch|bastard|bollocks|damn|\bhell\b|bugger|crap|dick|merda")


class Request(NamedTuple):
    where: str
    pattern: str  # a regex for the key, in which each f-string field matches any one step
    blanks: set[str]


def entries_in(table, key):
    for step, value in table.items():
        if isinstance(value, str):
            yield f"{key}.{step}", value
        elif isinstance(value, dict):  # a list has the names of a look's choices, which test_guest_looks.py checks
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
                if None in blanks:  # given as **blanks, from `say.keys()` or one of the file's dictionaries
                    blanks |= set(DEFAULT_KEYS)
                    blanks |= {
                        getattr(key, "value", None) for node in ast.walk(tree) for key in getattr(node, "keys", ())
                    }
                yield from (Request(where, pattern, blanks) for pattern in patterns_of(call.args[0]))


REQUESTS = list(requests_in(SOURCES))
ENTRIES = {
    key: message
    for path in (ASSETS / "text").glob("*.toml")
    for key, message in entries_in(read_toml(f"text/{path.name}"), path.stem)
}


def keys_for(request):
    return [key for key in ENTRIES if re.fullmatch(request.pattern, key)]


def needs_of(message):
    return {blank["name"] for blank in blanks_in(parts_of(for_audience(message, Settings())))}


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


def test_every_blank_has_a_format_that_something_can_fill():
    files = {
        name: PoFile({(each.msgctxt, each.msgid): each.msgid for each in entries})
        for name, entries in source_entries().items()
    }
    assert list(faults_in(ENGLISH, files)) == []


def test_the_form_follows_who_and_how_many(say):
    assert [say("game_over.won", who=who) for who in ("You", "Bo")] == ["You win!", "Bo wins!"]
    assert [say("detector.plays_seen", count=count, lies=1) for count in range(3)] == [
        "We have yet to see one of your plays.",
        "We remember one of your plays.",
        "You lied in 1 of the 2 plays we saw.",
    ]


def test_a_name_is_never_taken_for_a_blank_or_for_swearing(say):
    assert say("game_over.won", who="{who} [a|b]") == "{who} [a|b] wins!"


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
    books += ENTRIES.values()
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
