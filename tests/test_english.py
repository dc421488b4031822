"""Every reason has its sentence, and no English for a player is written anywhere in the code."""

import ast
import builtins
import importlib
import re
from pathlib import Path

import pytest

from game import english
from game.ai.characters import NAMES
from game.engine.cards import Claim, Rank
from game.engine.errors import Illegal, Malformed
from game.engine.reasons import Cause
from game.language.icu import parts_of
from game.resources import read_toml
from tools.translation_faults import blanks_in

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "game").rglob("*.py"))
for source in (each for each in SOURCES if each.stem != "prism_speech"):  # its library is not for Linux
    importlib.import_module(".".join(source.relative_to(ROOT).with_suffix("").parts))
KINDS = {kind.__name__: kind for kind in Cause.__subclasses__()}

# In these patterns {} stands for a field of an f-string.
ENGLISH = re.compile(
    r"^\W*[A-Z][a-z’']+(\W*$|[,:]? [A-Za-z{])"  # starts with a capitalised word
    r"|[a-z}] [a-z]+[.!?…]$|[A-Za-z]{2}[!…]$"  # ends as a sentence does
    r"|[a-z]{2,}(,? [a-z]+){3}"  # has four words in a row
    r"|[\w},] (a|an|the|of|to|and|or|is|are|was|has|not|for|with) [\w{]"  # has a small word between two others
)
WORD = re.compile(r"[A-Za-z]{2}")
PRINTED_KEYWORDS = {"help", "description", "epilog", "unit", "desc"}
# The messages of these exceptions are for programmers. SystemExit is left out, because it prints its message.
PROGRAMMER_ERRORS = {name for name in dir(builtins) if name.endswith("Error")} | {"pygame.error"}

# These strings look like English, but are names or identifiers.
NOT_TEXT = {
    *(("ai/characters.py", name) for name in NAMES.values()),  # a name also seeds its character's tell
    ("storage/json_files.py", "Unterminated"),  # matched against an error from Python's json module
    ("storage/crashes.py", "Kneel Before Tod {}, Python {}, {}\n\n"),  # the heading of a crash log
    ("ui/window/game_window.py", "Kneel Before Tod"),
}
UNICODE_CATEGORY = re.compile(r"C[cfnos]|L[lmotu]|M[cen]|N[dl]|P[cdefios]|S[ckm]|Z[lps]")  # but "No" and "So" are words
KEY_NAMES_FILE = "ui/input/keymap.py"  # what is printed on a key is stored with its binding


def test_the_sentences_are_exactly_those_of_the_causes():
    wanted = {name.lower(): {cause.name.lower() for cause in kind} for name, kind in KINDS.items()}
    assert {name: set(table) for name, table in read_toml("reasons.toml").items()} == wanted


def test_every_reason_is_given_with_the_blanks_of_its_sentence():
    checked = 0
    for path in SOURCES:
        for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
            kind, _, cause = ast.unparse(call.func).rpartition(".")
            if kind in KINDS:
                template = read_toml("reasons.toml")[kind.lower()][cause.lower()]
                blanks = {blank["name"] for blank in blanks_in(parts_of(template))}
                assert {keyword.arg for keyword in call.keywords} == blanks, (path, cause)
                checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    ("reason", "text"),
    [
        (Illegal.RANK_NOT_DUE(due=Rank.SIX), "Sixes are due, and no other rank may be claimed."),
        (Illegal.TOO_MANY_CARDS(most=4), "A play is four cards at most."),
        (Malformed.ACTION_REFUSED(index=3, cause=Illegal.GAME_OVER()), "Action 3 is refused: The game is over."),
        (Malformed.MISSING(key="{a}\0\udcff [b|c]"), '"{a}\\x00\\udcff [b|c]" is missing.'),
    ],
)
def test_blanks_are_filled_and_text_stays_text(reason, text):
    assert english.sentence(reason) == text


def test_one_and_many():
    claims = [english.spoken(Claim(size, Rank.SIX)) for size in (1, 2, 16)]
    assert claims == ["one six", "two sixes", "16 sixes"]


def strings_in(node, printed=False):
    """Yield each string literal, and whether it is passed straight to something that prints it.

    Docstrings, annotations, lists of feature names and messages for a programmer are skipped.
    """
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.FunctionDef(name="__repr__"):
            return
        case ast.Call() if ast.unparse(node.func) in (*PROGRAMMER_ERRORS, "FeatureGroup"):
            return
        case ast.Constant(value=str()):
            yield node.value, printed
        case ast.JoinedStr():
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values), printed
            for part in node.values:
                if isinstance(part, ast.FormattedValue):
                    yield from strings_in(part.value)
            return
    prints = (isinstance(node, ast.keyword) and node.arg in PRINTED_KEYWORDS) or (
        isinstance(node, ast.Call) and ast.unparse(node.func) in ("print", "sys.exit", "SystemExit")
    )
    annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from strings_in(child, prints)


def english_in(source):
    return {
        text
        for text, printed in strings_in(ast.parse(source))
        if (WORD if printed else ENGLISH).search(text) and not UNICODE_CATEGORY.fullmatch(text)
    }


def test_no_english_is_written_in_the_code():
    names = {path: path.relative_to(ROOT / "game").as_posix() for path in SOURCES}
    assert {"cli.py", "arena/report.py", "engine/rules.py", "ui/launch.py"} <= set(names.values())
    found = {
        (name, text) for path, name in names.items() if name != KEY_NAMES_FILE for text in english_in(path.read_bytes())
    }
    assert found - NOT_TEXT == set()


@pytest.mark.parametrize(
    "planted",
    [
        'label = "The pile is empty."',
        'label = "Continue"',
        'label = "nothing left here today"',
        'headings = ["x", "cards a play"]',
        'label = f"Player {number}"',
        'label = f"{low} to {high}"',
        'label = f"{name} wins!"',
        "label = f\"{'You lose' if lost else ''}\"",
        'print("done")',
        'parser.add_argument("--fast", help="hurry")',
        "raise argparse.ArgumentTypeError(f'give a whole number, not {text}')",
        'raise SystemExit("failed")',
        'def greet(name="Dear friend"): pass',
    ],
)
def test_planted_english_is_found_in_a_real_file(planted):
    source = (ROOT / "game" / "arena" / "report.py").read_text(encoding="utf-8")
    assert not english_in(source) and len(english_in(f"{source}\n{planted}")) == 1


@pytest.mark.parametrize(
    "code",
    [
        '"""This is a docstring."""',
        'assert ready, "This is for a programmer."',
        'raise ValueError("This is for a programmer.")',
        'def first(log: "EventLog") -> "Event": pass',
        'print(say("menu.play"), text["summary"])',
    ],
)
def test_text_for_programmers_and_keys_are_not_taken_for_english(code):
    assert english_in(code) == set()
