"""Every reason has its sentence, and the layers below the screen have no other words for a player."""

import ast
import importlib
from pathlib import Path
from string import Formatter

import pytest

from game import english
from game.engine.cards import Claim, Rank
from game.engine.errors import Illegal, Malformed
from game.engine.reasons import Cause
from game.resources import read_toml

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "game").rglob("*.py"))
for source in SOURCES:
    importlib.import_module(".".join(source.relative_to(ROOT).with_suffix("").parts))
KINDS = {kind.__name__: kind for kind in Cause.__subclasses__()}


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
                blanks = {name for _, name, _, _ in Formatter().parse(template) if name}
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
    assert [english.counted("sips", size) for size in (1, 2)] == ["1 sip", "2 sips"]
