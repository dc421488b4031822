"""The written lines, read without playing."""

import re
from collections import Counter

import pytest

from game.ai.characters import CAST
from game.banter.conversation import MAY_REPEAT, Utterance
from game.banter.facts import FACTS
from game.banter.lines import Occasion, own_lines, shared_lines
from game.engine.cards import Claim, Rank
from game.storage.settings import Settings
from game.ui.input.keymap import Keymap
from game.ui.text.banter_text import in_words
from game.ui.text.catalogue import TextCatalogue

LINES = [
    (occasion, entry)
    for line_set in (*map(own_lines, CAST), shared_lines())
    for occasion, entries in line_set.items()
    for entry in entries
]
TALLY = "(i|they)_(caught|wronged|doubted)|(my|their)_(lies|truths|misses|streak)"
# Phrases that state a fact, each with the condition or occasion that a line needs in order to use it.
STATEMENTS = {
    r"last (time|game)": r"last_(i|they|their)_\w+>=.*|\w+_streak>?=[1-9]",
    r"you (won|stole my show)|keeps? winning|winning streak|wins running": r"their_streak>?=[1-9]",
    r"(i|tod|who) won(?!'t)|won last|won again|about winning|triumph": r"my_streak>=1|their_streak>=1|win",
    r"\btwice\b|\btwo wins": rf"({TALLY})=2",
    r"\bthree (times|wrong|fibs|fakes|tricks|lies|flops|misses)|^three\?": rf"({TALLY})=3|wary|tilted",
    r"\bagain\b": rf"({TALLY})>=[2-9]|\w+_streak>=1|act_lied>=1",
    r"\b(keep|kept) \w+ing\b(?!\. )": rf"(last_)?({TALLY})>=[2-9]|incredulous",
    r"never (been )?(caught|sprung)": r"their_lies=0",
    r"never call": r"their_calls=0",
    r"first offence": r"my_lies=1",
    r"\bbefore(?! (you|handing|rocco|tod|taking))|earlier": rf"({TALLY}|i_caught|their_\w+_tips)>=\d",
    r"(been|were) right before|right before": r"their_good_tips>=1",
    r"(wrong|rubbish|failed) before": r"their_bad_tips>=1",
    r"you (caught|exposed|dobbed|embarrassed|started it|got me,)": r"(last_)?they_caught>=\d",
    r"catching (me|tod)|dobbing on": r"(last_)?they_caught>=\d",
    r"caught you|sprung ya": r"(last_)?i_caught>=1",
    r"(that|the|your|game's) pile": r"(last_)?they_fed>=8",
    r"joker|jester\b(?!\.$)": r"they_robbed>=1|robbed",
    r"forgot (tod|me)": r"last_they_forgot>=1|catch",
    r"smirk": r"smirk>=1",
    r"\bsigh": r"sigh>=1",
    r"\bstar(e|ing)\b": r"stare>=1",
    r"last (smirk|sigh|stare).*(lie|fib|fake|false)": r"act_lied>=1",
    r"last (smirk|sigh|stare).*(tru|honest|legit|real)": r"act_true>=1",
    r"\bskip|in order": r"skip>=1",
    r"miscount|palming": r"miscount>=1",
    r"without looking|blindfold": r"blind>=1|blind",
    r"one of us (is|needs)|enough to go round": r"clash>=1",
    r"me first|started it|^finally": r"i_caught=1",
    r"call it\b": r"may_call>=1",
    r"i did say|i said so|^said so|what did i say|prophesied|foreseen|listen to me": r"i_doubted>=1",
    r"told you|did i vouch|stuck up for|i believed you|did warn|did mention": r"i_vouched>=1",
    r"you said|talked me into": r"misled|wary",
    r"nearly (out|finished|home)|few cards|hardly a": r"nearly_out|last_cards>=1",
    r"many cards|more cards": r"their_cards>=\d\d",
    r"\{ranks\}": r"how_many",
    r"(saw|seen|watched|witnessed) those|those i have seen": r"watched",
    r"\{count\}": r"buried",
    r"\{claim": r"claim|blind|holding|hears_holding|incredulous",
}
# Any of these could be taken for a hint at which gesture is a tell.
PROPS = "|".join(
    rf"\b{word}s?\b"
    for word in (
        *(gesture for character in CAST.values() for gesture in character.gestures),
        *("pearl", "nail", "spectacles", "sunglasses", "sunnies", "hoodie", "bubble", "sweat", "(my|your) tell"),
    )
)


def warrants(occasion, entry):
    return [occasion.value, *(f"{fact}{comparison}{number}" for fact, comparison, number in entry.conditions)]


@pytest.mark.parametrize("character", CAST)
def test_a_character_has_a_hundred_lines_besides_its_claims(character):
    line_set = own_lines(character)
    assert sum(len(entries) for occasion, entries in line_set.items() if occasion not in MAY_REPEAT) >= 100
    assert line_set[Occasion.TILTED] if CAST[character].hothead else Occasion.TILTED not in line_set


def test_no_line_is_written_twice():
    texts = Counter(text.lower() for _, entry in LINES for text in (entry.text, entry.comeback) if text)
    assert [text for text, times in texts.items() if times > 1] == []
    assert len({entry.key for _, entry in LINES}) == len(LINES)


def test_every_condition_is_a_fact_and_every_fact_is_asked_for():
    assert {condition.fact for _, entry in LINES for condition in entry.conditions} == set(FACTS)


@pytest.mark.parametrize("words", STATEMENTS)
def test_words_that_state_something_carry_its_condition(words):
    stating = [(occasion, entry) for occasion, entry in LINES if re.search(words, entry.text.lower())]
    unfounded = [
        entry.text
        for occasion, entry in stating
        if not any(re.fullmatch(STATEMENTS[words], each) for each in warrants(occasion, entry))
    ]
    assert stating and unfounded == []


def test_a_comeback_states_nothing_and_is_written_for_one_character():
    for _, entry in (line for line in LINES if line[1].comeback):
        assert [words for words in STATEMENTS if re.search(words, entry.comeback.lower())] == [], entry.comeback
        assert len({condition.fact for condition in entry.conditions} & set(CAST) - {entry.author}) == 1, entry.text


def test_a_character_is_named_only_to_their_face():
    for _, entry in LINES:
        named = {name for name in CAST if re.search(rf"\b{name}\b", entry.text.lower())} - {entry.author, "tod"}
        assert named <= {condition.fact for condition in entry.conditions}, entry.text


def test_no_line_draws_the_eye_to_a_gesture():
    assert [entry.text for _, entry in LINES if re.search(PROPS, f"{entry.text} {entry.comeback}".lower())] == []


@pytest.mark.parametrize("family", [False, True])
def test_every_line_fills_in_and_fits_a_bubble(family):
    say = TextCatalogue(Settings(family=family), Keymap({}))
    names = ["Maximilian Featherst"]
    for occasion, entry in LINES:
        words = in_words(Utterance(0, occasion, entry, 0, Claim(13, Rank.QUEEN), 40), names, say)
        assert len(words) <= 72 and not re.search(r"[][{}|]", words), words


def test_a_name_stays_text():
    entry = next(entry for _, entry in LINES if entry.text == "Not tonight{name}.")
    said = Utterance(0, Occasion.GOTCHA, entry, 0)
    say = TextCatalogue(Settings(family=True), Keymap({}))
    assert in_words(said, ["{claim} [a|b] {0"], say) == "Not tonight, {claim} [a|b] {0."
    assert in_words(said, ["You"], say) == "Not tonight."


def test_a_grudge_says_whom_it_is_against():
    said = Utterance(0, Occasion.WARY, shared_lines()[Occasion.WARY][2], 0)
    say = TextCatalogue(Settings(), Keymap({}))
    assert in_words(said, ["Priya"], say) == "Priya. Calling you costs too much."
    assert in_words(said, ["You"], say) == "Calling you costs too much."
