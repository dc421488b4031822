import json

import pytest

from game.cli import main
from game.table.scripted_tables import record_json

CLEAN = record_json("stockholm", ("KH TD 7D", "3C JC", "5H 5S"), "0 play TD as T; 1 play JC as J; 2 say holding 2 5")
TEXT = json.dumps(CLEAN, indent=1)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "récord.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main(["replay", "--json", *flags, str(path)])
        result = json.loads(capsys.readouterr().out)
        assert status == ("error" in result)
        return result

    return run


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"KH"', '"kh"').replace('"J"', '"j"').encode(),
        TEXT.replace('"TD"', '"10d"').replace('"T"', '"10"').encode(),
        TEXT.replace('"T"', "10").replace('"5"', "5").encode(),
        TEXT.replace('"stockholm"', '" Stockholm"').replace('"play"', '"PLAY"').encode(),
        {**CLEAN, "comment": "é", "seats": 3, "rules": {"game": "stockholm", "jokers": "who cares"}},
    ],
    ids=range(9),
)
def test_a_record_as_people_save_it_replays_like_the_clean_one(replay, content):
    assert replay(content) == replay(CLEAN)
    assert replay(content)["pile"] == ["TD", "JC"]


def first(action):
    return {**CLEAN, "actions": [action]}


REFUSALS = [
    (b"", "empty", None),
    (TEXT.encode()[:150], "cut off", None),
    (TEXT.encode("utf-16")[:151], "not text", None),
    (b"\x89PNG\r\n\x1a\n\0\0\xff", "not text", None),
    (b"PK\x03\x04\0\0\0", "binary", None),
    (b'{"format": 1,, "dealer": 0}', "line 1, column 14", None),
    (b"[" * 200_000, "nested too deeply", None),
    (b'{"format": 1' + b"0" * 5000 + b"}", "too many digits", None),
    (b'{"dealer": 1, "dealer": 2}', '"dealer" is given twice', None),
    (b" " * 10_000_001, "10 MB", None),
    (b'{"format": NaN}', "not NaN", None),
    ([], "must be an object", None),
    ({**CLEAN, "format": 2, "hands": "new"}, "newer version", None),
    ({**CLEAN, "format": True}, '"format" must be a whole number', None),
    ({key: value for key, value in CLEAN.items() if key != "dealer"}, '"dealer" is missing', None),
    ({**CLEAN, "dealer": 3}, "dealer must be a seat", None),
    ({**CLEAN, "rules": {"game": "poker"}}, '"poker"', None),
    ({**CLEAN, "rules": {"game": ["psycho"]}}, "not a list", None),
    ({**CLEAN, "rules": {"game": "stockholm", "skips": "maybe"}}, '"skips" must be true or false', None),
    ({**CLEAN, "hands": [["KH"], ["kh"], ["2C"]]}, "KH is dealt more than once", None),
    ({**CLEAN, "hands": [["KH"], [], ["2C"]]}, "no cards", None),
    ({**CLEAN, "hands": [["KH"], ["X1"], ["2C"]]}, "joker X1", None),
    ({**CLEAN, "hands": [["KH"], ["1H"], ["2C"]]}, '"1H" is not a card', None),
    ({**CLEAN, "hands": [["KH"], ["\ud800"], ["2C"]]}, "not a card", None),
    ({**CLEAN, "actions": [{}] * 100_001}, "100,000 actions", None),
    (first("call"), "must be an object", 0),
    (first({"seat": 0, "do": "dance"}), '"dance"', 0),
    (first({"seat": -1, "do": "say", "line": "doubt"}), "no seat -1", 0),
    (first({"seat": 0, "do": "say", "line": "holding", "count": 53, "rank": "A"}), "1 to 52", 0),
    (first({"seat": 0, "do": "play", "cards": ["KH"], "rank": "X"}), "not a rank", 0),
    (first({"seat": 0, "do": "play", "cards": ["KH"], "rank": "K", "count": 55}), "1 to 54", 0),
    (first({"seat": 0, "do": "play", "cards": [], "rank": "K"}), "at least one card", 0),
    (first({"seat": 0, "do": "play", "cards": ["KH", "KH"], "rank": "K"}), "twice", 0),
    (first({"seat": 0, "do": "play", "cards": ["KH"], "rank": "K", "among": ["KH"]}), "no blind play", 0),
    (first({"seat": 0, "do": "show", "cards": ["KH"]}), 'no "show"', 0),
    ({**CLEAN, "actions": [*CLEAN["actions"], {"seat": 0, "do": "call"}, "nonsense"]}, "whose turn it is", 3),
]


@pytest.mark.parametrize(("content", "cause", "action"), REFUSALS, ids=[cause for _, cause, _ in REFUSALS])
def test_bad_input_gets_one_sentence_that_names_the_cause(replay, content, cause, action):
    result = replay(content)
    assert cause in result["error"]
    assert result["action"] == action
    assert len(result["error"]) < 200


def test_the_longest_record_replays(replay):
    talk = [{"seat": 0, "do": "say", "line": "doubt"}] * 100_000
    assert len(replay({**CLEAN, "actions": talk}, "--seat", "1")["events"]) == 100_000


def test_a_seat_that_is_not_there(replay):
    assert "no seat 3" in replay(CLEAN, "--seat", "3")["error"]


def test_every_file_gets_its_line_in_order(tmp_path, capsys):
    good = tmp_path / "good.json"
    good.write_text(TEXT)
    assert main(["replay", "--json", str(tmp_path / "missing.json"), str(good), str(tmp_path)]) == 1
    assert ["error" in json.loads(line) for line in capsys.readouterr().out.splitlines()] == [True, False, True]
    assert main(["replay", str(good)]) == 0
    assert "pile: TD JC" in capsys.readouterr().out
