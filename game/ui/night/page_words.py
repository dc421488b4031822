"""The page's fixed words and its portraits. The page has no text of its own."""

import msgspec

from game.ai.decision import ACTED
from game.engine.cards import DECK, JOKERS, LARGEST_CLAIM, RANKS, Claim, Rank
from game.language.grammar import Language, language_named
from game.language.po_files import language_codes
from game.resources import read_toml
from game.storage.settings import Settings
from game.table.guest_looks import is_look
from game.table.seats import LONGEST_NAME
from game.ui.figures.looks import LIKENESSES
from game.ui.figures.portrait_svg import portrait_svg
from game.ui.input.keymap import Keymap
from game.ui.text.catalogue import TextCatalogue


def page_words(settings: Settings, usual: Language) -> bytes:
    """In every language, since each phone chooses its own. `usual` is for one that knows none of them."""
    catalogues = {code: TextCatalogue(settings, Keymap({}), language_named(code)) for code in language_codes()}
    languages = {code: _words_in(say) | {"four_colour": settings.four_colour} for code, say in catalogues.items()}
    return msgspec.json.encode({"usual": usual.code, "languages": languages})


def draw_face(face: str) -> str | None:
    return portrait_svg(face) if is_look(face) or face in LIKENESSES else None


def _words_in(say: TextCatalogue) -> dict[str, object]:
    index_of = say.card_style().index_of
    parts = read_toml("text/looks.toml")["parts"]
    return {
        "own_name": say.language.own_name,
        "text": {key: say(f"phone.page.{key}") for key in read_toml("text/phone.toml")["page"]},
        "logo": [say("menu.logo"), say("menu.logo_name")],
        "talk": {line: say(f"talk.{line}") for line in ("heading", "about", "doubt", "vouch")},
        "acting": {"": say("table.acting.none")} | {each: say(f"table.acting.{each}") for each in ACTED},
        "cards": {
            str(card): {"index": "" if card in JOKERS else index_of(card.rank), "name": say.words(card, "spoken")}
            for card in (*DECK, *JOKERS)
        },
        "ranks": [_rank_words(rank, say) for rank in RANKS],
        "looks": [{"heading": say(f"looks.parts.{part}"), "choices": say.choices(f"looks.{part}")} for part in parts],
        "longest_name": LONGEST_NAME,
    }


def _rank_words(rank: Rank, say: TextCatalogue) -> dict[str, object]:
    claims = [Claim(count, rank) for count in range(1, LARGEST_CLAIM + 1)]
    return {
        "code": rank.code,
        "one": say.words(rank, "one"),
        "many": say.words(rank),
        "pick": say("phone.pick", rank=rank),
        "claims": [say("table.play.say", claim=claim) for claim in claims],
        "holdings": [say("talk.holding", claim=claim) for claim in claims[: len(DECK)]],
    }
