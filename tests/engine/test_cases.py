import json
from pathlib import Path

import pytest

from game.commands.replay_command import replay

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.json"))


def unordered(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    return sorted(value) if key in ("pile", "aside") else value


def test_the_cases_are_there():
    assert len(CASES) >= 49


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path):
    expected = json.loads(path.read_bytes())["expect"]
    result = replay(path)
    assert ("error" in result) == ("action" in expected), result
    for key, value in expected.items():
        assert unordered(key, result[key]) == unordered(key, value)
