"""Talk as it reaches the screen."""

import pytest

from game.banter.lines import Occasion, own_lines
from game.storage.settings import SeatSetup, TableSetup
from game.table.prompt import Ask
from game.table.scripted_tables import record, scripted_table
from game.ui.board.speech_bubbles import SpeechBubbles
from game.ui.input.keymap import Command
from game.ui.scenes.table.game_flow import start_table
from tools.transcript import transcribe

PLACES = (SeatSetup("you"), SeatSetup("easy", character="ingrid"), SeatSetup("easy", character="priya"))


@pytest.fixture
def bubbles(monkeypatch):
    said = []
    say = SpeechBubbles.say
    monkeypatch.setattr(
        SpeechBubbles, "say", lambda self, *words, **how: said.append(words) or say(self, *words, **how)
    )
    return said


def lines(character, *occasions):
    return [line.text.replace("{name}", "") for occasion in occasions for line in own_lines(character)[occasion]]


def test_a_doubt_is_answered_in_a_bubble_and_the_answer_is_stored(start, bubbles, home):
    robot = start(
        scripted_table(record("psycho", ("+", "2C+", "+"), "1 play 2C as 2; 2 pass"), setups=PLACES), one_frame_in=1
    )
    robot.until_asked(Ask.TURN)
    robot.press(Command.TALK)
    robot.choose("doubt")
    robot.settle()
    doubt, (seat, answer) = bubbles
    assert doubt == (0, "I doubt it.") and len(robot.board.bubbles.places) == 2
    assert answer in (lines("ingrid", Occasion.DOUBTED) if seat == 1 else lines("priya", Occasion.HEARS_DOUBT))
    assert (home / "heard.json").exists()


def test_a_bubble_keeps_off_the_open_log(start):
    robot = start(scripted_table(record("stockholm", ("+", "+", "+")), setups=PLACES), one_frame_in=1)
    robot.until_asked(Ask.TURN)
    robot.key(Command.LOG)
    robot.board.bubbles.hush()
    robot.board.bubbles.say(2, "Somebody is heading for the exit, and I do not like it.")
    robot.frame()
    (bubble,) = robot.board.bubbles.places
    assert not bubble.colliderect(robot.board.layout.drawer)


def test_the_last_game_comes_up_at_a_table_from_the_menu_but_not_at_a_seeded_one(start, bubbles):
    transcribe(scripted_table(record("psycho", ("2C", "+", "+"), "0 play 2C as 2; 1 pass; 2 pass"), setups=PLACES))
    robot = start(scripted_table(record("psycho", ("+", "+", "+")), setups=PLACES))
    robot.app.history.refresh()
    robot.settle()
    start_table(robot.app, "psycho", TableSetup(PLACES))
    robot.settle()
    assert ["you won last time" in words.lower() for _, words in bubbles[:2]] == [False, True]


def test_a_loser_has_the_last_word_when_a_person_wins(start):
    robot = start(scripted_table(record("psycho", ("2C", "+", "+")), setups=PLACES))
    robot.play("2C")
    robot.until(lambda: robot.board.cutscene and "“" in robot.board.cutscene.caption)
    name, _, quote = robot.board.cutscene.caption.partition(": ")
    assert quote.strip("“”") in lines(name.lower(), Occasion.LOSE)


def test_a_claim_does_not_wipe_out_a_remark_that_is_still_being_read():
    bubbles = SpeechBubbles()
    kept = []
    bubbles.say(1, "Granny counts, dear.")
    for seconds in (0.5, 1.2):
        bubbles.update(seconds)
        bubbles.say(1, "Two kings.", gives_way=True)
        kept.append(bubbles._bubbles[1].text)
    assert kept == ["Granny counts, dear.", "Two kings."]
