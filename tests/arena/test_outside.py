"""Outside bots: what they are told, and what happens when they answer wrongly."""

import json
import os
import sys
from textwrap import dedent, indent

import pytest

from game.arena import bot_process
from game.cli import main

# Plays one card a turn, and otherwise stays quiet.
PLAIN_MOVE = """
if "play" in view["may"]:
    return {"do": "play", "cards": view["hand"][:1], "rank": view["rank_due"] or "A"}
if "steal" in view["may"]:
    return {"do": "steal", "from": next(s for s, n in enumerate(view["jokers"]) if n and s != view["seat"])}
"""


@pytest.fixture
def arena(tmp_path, capfd):
    def run(body, *options, game="psycho", others="easy,easy"):
        source = "class Bot:\n    def __init__(self, seed):\n        self.asked = 0\n\n    def act(self, view):\n"
        (tmp_path / "bot.py").write_text(source + indent("self.asked += 1\n" + dedent(body) + PLAIN_MOVE, " " * 8))
        seats = f"{tmp_path / 'bot.py'}:Bot,{others}".replace("itself", f"{tmp_path / 'bot.py'}:Bot")
        status = main(["arena", "--game", game, "--seats", seats, "--games", "2", "--json", *options])
        return status, *capfd.readouterr()

    return run


def actions_in(folder):
    return [action for path in folder.glob("*.json") for action in json.loads(path.read_text())["actions"]]


def test_a_bot_gets_its_own_copy_of_the_view_and_what_it_prints_stays_out_of_the_json(arena):
    status, out, err = arena("""
        assert None not in view["events"]
        view["events"].append(None)
        print(*sorted(view))
    """)
    assert status == 0 and json.loads(out)["games"] == 2
    keys = "events hand hand_sizes joker_stack jokers may phase pile_size rank_due rules seat turn"
    assert set(err.splitlines()) == {keys}


def test_none_lapses_for_tod_and_passes_on_last_cards(arena, tmp_path):
    status, _, _ = arena("", "--records", str(tmp_path), game="stockholm", others="itself,itself")
    assert status == 0
    assert [action["do"] for action in actions_in(tmp_path)][-5:] == ["play", "lapse", "pass", "pass", "pass"]


@pytest.mark.parametrize(("game", "asked_out_of_turn"), [("psycho", True), ("classic", True), ("stockholm", False)])
def test_a_bot_is_asked_out_of_turn_once_a_play_and_only_where_it_may_call(arena, tmp_path, game, asked_out_of_turn):
    body = 'if view["phase"] == "turn" and view["turn"] != view["seat"]:\n    return {"do": "say", "line": "doubt"}'
    arena(body, "--records", str(tmp_path), game=game, others="itself,itself")
    done = [action["do"] for action in actions_in(tmp_path)]
    assert done.count("say") == (done.count("play") - 2) * asked_out_of_turn


def test_a_blind_play_is_drawn_afresh(arena, tmp_path):
    body = """
        if "play" in view["may"]:
            return {"do": "play", "cards": view["hand"][:1], "among": view["hand"], "rank": "A"}
    """
    arena(body, "--records", str(tmp_path), others="itself")
    plays = [action for action in actions_in(tmp_path) if action["do"] == "play"]
    assert all(len(play["cards"]) == 1 and play["cards"][0] in play["among"] for play in plays)
    assert sum(play["cards"] != play["among"][:1] for play in plays) > len(plays) / 2


def test_three_asides_in_a_row_are_allowed(arena):
    body = 'if "play" in view["may"] and self.asked % 4:\n    return {"do": "say", "line": "vouch"}'
    assert arena(body, game="stockholm", others="itself,itself")[0] == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return None", "None, when it had to move"),
        ("return 7", "must be an object"),
        ('return {"do": "dance"}', '"do" must be one of'),
        ('return {"do": "joker"}', 'no "joker" in this game'),
        ('return {"do": "say", "line": "doubt"}', "a fourth"),
        ('if "play" in view["may"]: return {"do": "play", "cards": ["X1"], "rank": "A"}', "does not hold X1"),
        ("1 / 0", "bot.py, line 7, with ZeroDivisionError"),
        ("import json; json.loads('x')", "bot.py, line 7, with JSONDecodeError"),
        ("def 1", "bot.py, line 7, with SyntaxError"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("import sys; sys.exit()", "called exit in bot.py, line 7"),
        ("import os; os._exit(0)", "exit, with status 0"),
    ],
)
def test_an_illegal_answer_stops_the_run_and_names_the_bot_and_the_cause(arena, body, cause):
    status, out, err = arena(body)
    assert (status, out) == (1, "")
    assert "bot.py:Bot" in err and cause in err and "Traceback" not in err


@pytest.mark.parametrize(("body", "cause"), [("return 7", "bot.py:Bot"), ("import os; os._exit(1)", "with status 1")])
def test_a_failure_in_another_process_is_told_in_a_sentence(arena, body, cause):
    status, _, err = arena(body, "--games", "21", "--workers", "2")
    assert status == 1 and cause in err and len(err.splitlines()) == 1


@pytest.mark.parametrize(("name", "cause"), [("missing.py:Bot", "no file"), ("empty.py:Bot", "no class")])
def test_a_bot_that_is_not_there_is_refused(tmp_path, capfd, name, cause):
    (tmp_path / "empty.py").touch()
    assert main(["arena", "--seats", f"{tmp_path / name},easy"]) == 1
    assert cause in capfd.readouterr().err


@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("body", ["import time; time.sleep(3600)", "import re; re.match('(a*)*b', 'a' * 99)"])
def test_bot_seconds_stops_a_bot_that_never_answers_and_leaves_it_running_nowhere(arena, tmp_path, body, workers):
    (tmp_path / "running").mkdir()
    sign_in = f"import os; open(os.path.join({str(tmp_path)!r}, 'running', str(os.getpid())), 'w').close(); "
    status, out, err = arena(sign_in + body, "--bot-seconds", "0.5", "--games", "21", "--workers", workers)
    assert (status, out) == (1, "")
    assert err.endswith("bot.py:Bot took longer than --bot-seconds allows, which is 0.5.\n")
    if sys.platform != "win32":  # where a signal of 0 is Ctrl-C
        for bot in (tmp_path / "running").iterdir():
            with pytest.raises(ProcessLookupError):
                os.kill(int(bot.name), 0)


def test_a_slow_bot_is_named_and_the_run_waits_on(arena, monkeypatch):
    monkeypatch.setattr(bot_process, "SLOW", 0.2)
    status, out, err = arena("if self.asked == 1:\n    import time; time.sleep(0.4)")
    assert (status, json.loads(out)["games"]) == (0, 2)
    assert "bot.py:Bot has not answered in 0.2 seconds" in err


def test_each_bot_imports_the_files_beside_it(tmp_path, capfd):
    for folder in ("one", "two"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "helper.py").write_text(f"def act(view):{indent(PLAIN_MOVE, '    ')}print({folder!r})")
        source = "import helper\nclass Bot:\n    def __init__(self, seed):\n        self.act = helper.act"
        (tmp_path / folder / "bot.py").write_text(source)
    assert main(["arena", "--games", "1", "--seats", f"{tmp_path}/one/bot.py:Bot,{tmp_path}/two/bot.py:Bot"]) == 0
    assert capfd.readouterr().err.split() == ["one", "two"]


def test_a_bot_keeps_its_module_from_game_to_game_and_may_tidy_up_at_the_end(arena):
    body = """
        if not hasattr(Bot, "all"):
            import atexit
            Bot.all = set()
            atexit.register(lambda: print(len(Bot.all), "games"))
        Bot.all.add(self)
    """
    assert arena(body)[2].splitlines() == ["2 games"]


def test_no_card_is_in_a_bots_process_but_those_of_its_view(arena):
    body = "import gc; assert not any(type(each).__name__ == 'Position' for each in gc.get_objects())"
    assert arena(f"if self.asked == 1:\n    {body}")[0] == 0
