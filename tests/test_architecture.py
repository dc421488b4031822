import ast
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from game.engine.games import GAMES
from game.engine.rules import Rules

ROOT = Path(__file__).parents[1]

BELOW_THE_TABLE = {"engine", "ai", "storage", "plain_text"}
MAY_IMPORT = {
    "engine": set(),
    "language": {"engine", "plain_text", "resources"},
    "ai": {"engine", "resources"},
    "storage": {"engine", "plain_text"},
    "table": {*BELOW_THE_TABLE, "resources"},
    "history": {*BELOW_THE_TABLE, "table"},
    "setup": {*BELOW_THE_TABLE, "table", "history"},
    "arena": {*BELOW_THE_TABLE, "table", "english"},
    "banter": {*BELOW_THE_TABLE, "table", "history", "english", "resources"},
    "coach": {"engine", "ai", "resources"},
    "road": {*BELOW_THE_TABLE, "table", "history", "setup", "resources"},
    "skill": {*BELOW_THE_TABLE, "table", "history", "setup", "coach", "resources"},
    "lock_in": {*BELOW_THE_TABLE, "table", "road", "resources"},
    "phones": {*BELOW_THE_TABLE, "table", "resources"},
    "ui": {
        *BELOW_THE_TABLE,
        "phones",
        "table",
        "history",
        "setup",
        "banter",
        "coach",
        "road",
        "skill",
        "lock_in",
        "english",
        "language",
        "resources",
    },
}
UI_LAYERS = "art window input text audio figures widgets night app popups board controls modes scenes launch"
BOARD_PARTS = "hand claim_draft seated_figures plates centre speech_bubbles effects log card_layer cutscene"


@pytest.fixture(scope="module", autouse=True)
def forget_the_trees():
    """Or every later garbage collection would walk them."""
    yield
    nodes_in.cache_clear()


@cache
def nodes_in(path):
    return list(ast.walk(ast.parse(path.read_bytes())))


def imports(path):
    for node in nodes_in(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    for path in (ROOT / "game" / package).rglob("*.py"):
        for name in imports(path):
            if name[0] == "game":
                assert name[1] in {package, "__version__", *MAY_IMPORT[package]}, path
            assert name[0] != "pygame" or package == "ui", path
            assert name[0] not in ("random", "time", "os", "pathlib") or package != "engine", path


def test_every_file_of_the_screen_is_in_a_layer_and_imports_none_above_it():
    layers = UI_LAYERS.split()
    for path in set((ROOT / "game" / "ui").rglob("*.py")) - {ROOT / "game" / "ui" / "__init__.py"}:
        height = layers.index(path.relative_to(ROOT).with_suffix("").parts[2])
        for name in (name for name in imports(path) if name[:2] == ["game", "ui"]):
            assert layers.index(name[2]) <= height, path


def test_the_parts_of_the_board_do_not_import_each_other():
    parts = BOARD_PARTS.split()
    for part in parts:
        for name in imports(ROOT / "game" / "ui" / "board" / f"{part}.py"):
            assert not (name[:3] == ["game", "ui", "board"] and name[3] in parts), part


def test_no_two_modules_share_a_name():
    names = Counter(path.stem for path in (ROOT / "game").rglob("*.py") if path.stem != "__init__")
    assert [name for name, times in names.items() if times > 1] == []


@pytest.mark.parametrize("package", ["ui", "ai", "banter"])
def test_the_screen_and_the_opponents_never_hold_a_position(package):
    for path in (ROOT / "game" / package).rglob("*.py"):
        assert not {name[-1] for name in imports(path)} & {"Position", "view_of"}, path


def test_no_modules_import_each_other_in_a_circle():
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in (ROOT / "game").rglob("*.py")}
    needs = {
        module: {".".join(name[:length]) for name in imports(path) for length in (None, -1)} & modules.keys()
        for module, path in modules.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(modules)


def test_no_two_classes_share_a_name():
    trees = [nodes_in(path)[0] for path in (ROOT / "game").rglob("*.py")]
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1 and not name.startswith("_")] == []


def nodes_of(package):
    for path in (ROOT / "game" / package).rglob("*.py"):
        yield from ((path, node) for node in nodes_in(path))


def test_the_screen_asks_the_rules_for_nothing_but_their_name_and_options():
    rulings = {name for name in dir(Rules) if not name.startswith("__")} - {"name", "options"}
    for path, node in nodes_of("ui"):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("rules"):
            assert node.attr not in rulings, path
        if isinstance(node, ast.ImportFrom):
            assert node.module.removeprefix("game.engine.") not in GAMES, path
            assert "faults_of" not in {alias.name for alias in node.names}, path


def test_the_screen_never_reaches_past_a_view_for_the_cards():
    secrets = {"position", "record", "opening", "record_json", "action_json", "actions", "_runner", "_beats"}
    for path, node in nodes_of("ui"):
        # A lesson's hands are in the assets, for all to read. The window's position is its place on the desktop.
        if isinstance(node, ast.Attribute) and path.stem not in ("lessons", "lesson_mode", "game_window"):
            assert node.attr not in secrets, path


def test_a_line_makes_one_assignment():
    for path, node in nodes_of(""):
        if isinstance(node, ast.Assign):
            assert not (isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)), (
                path,
                node.lineno,
            )
