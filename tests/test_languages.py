"""Each language is whole, well formed and grammatical in its claims."""

import re
import shutil

import polib
import pytest

from game.engine.cards import LARGEST_CLAIM, RANKS, Card, Claim, Rank, Suit
from game.language import po_files
from game.language.grammar import Language, language_named
from game.language.po_files import FOLDER, KEYED, UNKEYED, PoFile, read_po
from game.storage.settings import Settings
from game.ui.text.catalogue import for_audience
from tools import translations
from tools.translation_faults import faults_in

CODES = ("es", "ru", "sv")
RUDE = {
    "es": r"\b(mierdas?|merda|gilipoll\w*|jod\w+|cabr[oó]n\w*|cojones|coño|put(a|ada)|culo|que te den)\b",
    "ru": r"хрен|\bхерн|жоп|дерьм|сволоч|мудил|засран|твою мать|\bмерда|\bч[её]рт\b",
    "sv": r"\b(fan|merda|helvete|jävl\w*|skit\w*|ars(el|le)\w*)\b",
}


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_missing_or_stale_and_every_blank_and_plural_form_is_right(code):
    assert [(kind, entry.msgid) for kind, _, entry in translations.gaps(FOLDER / code)] == []
    assert list(faults_in(language_named(code))) == []


@pytest.mark.parametrize(
    ("code", "count", "rank", "words"),
    [
        ("ru", 1, Rank.QUEEN, "одна дама"),
        ("ru", 2, Rank.QUEEN, "две дамы"),
        ("ru", 5, Rank.QUEEN, "пять дам"),
        ("ru", 1, Rank.JACK, "один валет"),
        ("ru", 2, Rank.ACE, "два туза"),
        ("ru", 11, Rank.KING, "одиннадцать королей"),
        ("ru", 21, Rank.SEVEN, "21 семёрка"),
        ("ru", 22, Rank.SEVEN, "22 семёрки"),
        ("es", 1, Rank.QUEEN, "una reina"),
        ("es", 1, Rank.KING, "un rey"),
        ("es", 3, Rank.ACE, "tres ases"),
        ("es", 2, Rank.TEN, "dos dieces"),
        ("sv", 3, Rank.JACK, "tre knektar"),
        ("sv", 1, Rank.ACE, "ett ess"),
        ("sv", 1, Rank.FIVE, "en femma"),
        ("sv", 4, Rank.ACE, "fyra ess"),
    ],
)
def test_a_claim_is_grammatical(code, count, rank, words):
    assert language_named(code).in_words(Claim(count, rank)) == words


@pytest.mark.parametrize("code", CODES)
def test_no_two_claims_or_cards_read_alike(code):
    language = language_named(code)
    claims = [Claim(count, rank) for count in range(1, LARGEST_CLAIM + 1) for rank in RANKS]
    things = [*claims, *(Card(rank, suit) for rank in RANKS for suit in Suit)]
    assert len({language.in_words(each, "spoken") for each in things}) == len(things)


@pytest.mark.parametrize(
    ("code", "last", "words"),
    [("es", "Ines", "Ana e Ines"), ("es", "Bo", "Ana y Bo"), ("es", "You", "Ana y tú"), ("sv", "You", "Ana och du")],
)
def test_a_list_of_names_is_grammatical(code, last, words):
    assert language_named(code).in_words(["Ana", last], "and") == words


@pytest.mark.parametrize("code", CODES)
def test_the_family_setting_cleans_every_language(code):
    everything = "\n".join(text for name in (*KEYED, *UNKEYED) for text in read_po(code, name).texts.values())
    assert re.search(RUDE[code], for_audience(everything, Settings()), re.IGNORECASE)
    assert re.findall(RUDE[code], for_audience(everything, Settings(family=True)), re.IGNORECASE) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{count, plural, one {{count} карта} other {{count} карт}}", "has no form few"),
        ("{count, plural, one {одна} few {{count}} other {{count}}}", "also for 21"),
        ("{cuont} карт", "there is no blank"),
        ("много карт", "is left out"),
        ("{count, wrods}", "has no form for"),
        ("{count", "Expected"),
    ],
)
def test_a_planted_fault_is_found(text, fault):
    files = {"words": PoFile(), "screens": PoFile({("key", "{count} cards"): text})}
    assert fault in " ".join(faults_in(language_named("ru"), files))


def test_a_new_folder_is_a_language_in_which_english_fills_each_gap(tmp_path, monkeypatch):
    translations.update(tmp_path / "de")
    screens = polib.pofile(str(tmp_path / "de" / "screens.po"))
    screens.find("menu.quit", by="msgctxt").msgstr = "Beenden"
    reworded = screens.find("menu.history", by="msgctxt")
    reworded.msgid = "Old games"
    reworded.msgstr = "Alte Spiele"
    screens.save()
    shutil.move(tmp_path / "de" / "cast.po", tmp_path / "elsewhere.po")
    monkeypatch.setattr(po_files, "FOLDER", tmp_path)
    german = Language("de", lambda name: read_po.__wrapped__("de", name))
    assert po_files.language_codes.__wrapped__() == ("en", "de")
    assert [german.keyed("screens", f"menu.{each.lower()}", each) for each in ("Quit", "History")] == [
        "Beenden",
        "History",
    ]
    assert german.translated("Pass.") == "Pass."
    assert [entry.msgctxt for kind, _, entry in translations.gaps(tmp_path / "de") if kind == "stale"] == [
        "menu.history"
    ]
