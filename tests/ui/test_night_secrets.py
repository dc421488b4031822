"""What a phone is sent, and when, is the same whatever the cards that it cannot see."""

from types import SimpleNamespace

import pytest

from game.engine.events import Called
from game.ui.night import table_phones


@pytest.fixture(autouse=True)
def one_game_id(monkeypatch):
    monkeypatch.setattr(table_phones, "secrets", SimpleNamespace(token_hex=lambda size: "game"))


def since(phone, start):
    return [(round(when - start, 3), snapshot) for when, snapshot in phone.received if when > start]


def play_when_allowed(robot, phone, cards, **claim):
    robot.until(lambda: phone.may("play"))
    assert not phone.play(cards, **claim)


@pytest.mark.parametrize(("game", "rank"), [("psycho", "7"), ("stockholm", "7"), ("classic", "A")])
def test_swapping_unseen_cards_changes_no_byte_and_no_moment(night, game, rank):
    def seen_by_the_third(first, second):
        """The first two play their first cards, and the third watches until it is their turn to play."""
        robot, phones = night(game, (first, second, "KC KD QS"))
        start = robot.clock
        play_when_allowed(robot, phones[0], first[:5], rank=rank, gesture="smirk")
        play_when_allowed(robot, phones[1], second[:2])
        play_when_allowed(robot, phones[2], "QS")
        robot.wait(4)
        return since(phones[2], start)

    truths = seen_by_the_third(f"{rank}C {rank}D 3C 4C", f"{'7H' if game == 'psycho' else '8H'} 2C 5C")
    lies = seen_by_the_third("3C 5C 7D AD", "JC 7H 8H")
    assert len(truths) > 4 and truths == lies


def test_a_hidden_miscount_and_the_cards_behind_a_blind_play_reach_no_other_phone(night):
    def seen(game, before):
        _, phones = night(game, ("7C 7D 9H 2C", "8C 3C 4C", "KC KD QS"), before)
        return phones[2].received[-1][1]

    assert seen("stockholm", "0 play 7C 9H as 7 1 hidden") == seen("stockholm", "0 play 7C as 7")
    assert seen("psycho", "0 play 7C as 7 among 7C 7D") == seen("psycho", "0 play 9H as 7 among 7C 9H 2C")


@pytest.mark.parametrize("stepped_out", [False, True])
@pytest.mark.parametrize("last_cards", [False, True])
def test_no_phone_has_the_verdict_before_the_big_screen(night, last_cards, stepped_out):
    def until_the_verdict(card):
        robot, phones = night(
            "classic", (card if last_cards else f"{card} 4C", "8C 3C", "KC KD"), f"0 play {card} as A"
        )
        start = robot.clock
        if stepped_out:
            robot.table.live_game.set_away(2, True)
        phones[1].send("call")
        while not isinstance(robot.board.view.events.last, Called):
            before = since(phones[2], start)
            phones[2].send("say", value="holding", count=1, rank="K")  # a refusal could tell too
            phones[2].send("back" if stepped_out else "call")
            robot.frame()
        return before, phones[2].snapshot.heading

    false, false_verdict = until_the_verdict("5C")
    true, true_verdict = until_the_verdict("AC")  # second, since a finished game would end the newcomers' tips
    assert true == false and b"Bo calls Ann" in true[-1][1]
    assert (true_verdict, false_verdict) == ("THE TRUTH!", "LIAR!")


@pytest.mark.parametrize("delay", [0, 1.5])
@pytest.mark.parametrize("watcher", [1, 2])
def test_but_for_the_shout_itself_a_missed_tod_changes_no_byte_and_no_moment(night, watcher, delay):
    def seen(says_it):
        robot, phones = night("stockholm", ("7C", "8C 3C", "KC KD", "QC QD"), phones=(0, 1, 2, 3))
        start = robot.clock
        phones[0].play("7C")
        phones[0].delay = delay
        robot.wait(1.5)
        if says_it:
            phones[0].queue("tod")
        robot.until(lambda: phones[3].may("pass"))
        phones[3].send("pass")
        phones[3 - watcher].send("pass")
        robot.wait(3)
        return since(phones[watcher], start)

    said = seen(True)
    shouts = [each for each in said if b"KNEEL BEFORE TOD" in each[1]]
    assert len(shouts) == 1
    assert [each for each in said if each not in shouts] == seen(False)
