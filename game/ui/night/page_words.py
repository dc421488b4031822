"""The page's fixed words and its portraits. The page has no text of its own."""

import msgspec

from game.ai.decision import ACTED
from game.engine.cards import DECK, JOKERS, LARGEST_CLAIM, RANKS, Card, Claim, Rank
from game.english import noun
from game.resources import read_toml
from game.table.guest_looks import is_look
from game.table.seats import LONGEST_NAME
from game.ui.art.card_pictures import rank_label
from game.ui.figures.looks import LIKENESSES
from game.ui.figures.portrait_svg import portrait_svg
from game.ui.text.catalogue import TextCatalogue


def page_words(say: TextCatalogue, four_colour: bool) -> bytes:
    looks = read_toml("text/looks.toml")
    return msgspec.json.encode(
        {
            "text": {key: say(f"phone.page.{key}") for key in read_toml("text/phone.toml")["page"]},
            "logo": [say("menu.logo"), say("menu.logo_name")],
            "talk": {line: say(f"talk.{line}") for line in ("heading", "about", "doubt", "vouch")},
            "acting": {"": say("table.acting.none")} | {each: say(f"table.acting.{each}") for each in ACTED},
            "cards": {str(card): _card_words(card, say) for card in (*DECK, *JOKERS)},
            "ranks": [_rank_words(rank, say) for rank in RANKS],
            "looks": [{"heading": heading, "choices": looks[part]} for part, heading in looks["parts"].items()],
            "longest_name": LONGEST_NAME,
            "four_colour": four_colour,
        }
    )


def draw_face(face: str) -> str | None:
    return portrait_svg(face) if is_look(face) or face in LIKENESSES else None


def _card_words(card: Card, say: TextCatalogue) -> dict[str, str]:
    if card.rank is Rank.JOKER:
        return {"index": "", "name": noun(card.rank, 1)}
    suit = say(f"phone.suits.{card.suit.name.lower()}")
    return {"index": rank_label(card.rank), "name": say("phone.card", rank=noun(card.rank, 1), suit=suit)}


def _rank_words(rank: Rank, say: TextCatalogue) -> dict[str, object]:
    claims = [Claim(count, rank) for count in range(1, LARGEST_CLAIM + 1)]
    return {
        "code": rank.code,
        "one": noun(rank, 1),
        "many": noun(rank, 2),
        "pick": say("phone.pick", rank=rank),
        "claims": [say("table.play.say", claim=claim) for claim in claims],
        "holdings": [say("talk.holding", claim=claim) for claim in claims[: len(DECK)]],
    }
