import json

import pytest

from game.banter.heard import Heard
from game.storage import background


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "heard.json"


def restarted(path):
    background.finish()
    return Heard(path)


def test_a_line_is_barred_for_three_games_across_restarts(path):
    Heard(path).add("abc")
    fresh = []
    for _ in range(4):
        heard = restarted(path)
        fresh.append(heard.is_fresh("abc"))
        heard.end_game()
    assert fresh == [False, False, False, True]


@pytest.mark.parametrize(("lines", "games"), [(1, 0), (12, 1)])
def test_a_game_that_is_given_up_counts_only_if_much_was_said(lines, games):
    heard = Heard()
    for key in range(lines):
        heard.add(str(key))
    for _ in range(3):
        heard.begin_game()
    assert heard.games_since("0") == games


def test_the_file_stays_small(path):
    heard = Heard(path)
    for _ in range(20):
        heard.end_game()
    background.finish()
    assert len(json.loads(path.read_text())["games"]) == 12


@pytest.mark.parametrize(
    "spoilt",
    [
        *(b"", b"\xff\xfe\x00", b"[]", b"null", b'{"format": 1, "games": [["ab"', b"[" * 100_000),
        *(b'{"format": 1, "games": %b}' % games for games in (b"[]", b"[[1]]", b'[["\\ud800"]]', b"{}")),
    ],
    ids=lambda spoilt: repr(spoilt[:40]),
)
def test_a_spoilt_file_is_set_aside_whole_and_a_new_one_begun(path, spoilt, notices):
    path.write_bytes(spoilt)
    Heard(path).add("abc")
    assert not restarted(path).is_fresh("abc")
    assert path.with_name("heard.json.damaged-1").read_bytes() == spoilt
    assert notices() == []


def test_a_later_versions_file_is_left_as_it_is(path):
    path.write_text(later := '{"format": 2, "games": "otherwise"}')
    heard = Heard(path)
    heard.add("abc")
    background.finish()
    assert not heard.is_fresh("abc") and path.read_text() == later


def test_with_nowhere_to_write_it_lasts_as_long_as_the_program(path, notices):
    path.mkdir()
    heard = Heard(path)
    heard.add("abc")
    assert not heard.is_fresh("abc") and notices() == [] and path.is_dir()
