"""The title and the sentence of a person's award for the evening."""

from typing import NamedTuple

from game.history.awards import Prize
from game.ui.text.catalogue import TextCatalogue

_SUPERLATIVES = {"honest_soul": "best_share", "big_gulp": "biggest"}  # any other record is "the most"


class AwardText(NamedTuple):
    title: str
    sentence: str  # it has no subject, so it reads the same on the big screen and to its holder


def award_text(prize: Prize, holder: str, say: TextCatalogue) -> AwardText:
    """`holder` is the person's name."""
    title = say(f"awards.titles.{prize.name}", who=holder)
    deed = say(f"awards.deeds.{prize.name}", count=prize.times, plays=prize.plays)
    if not prize.lead:
        return AwardText(title, say("awards.plain", deed=deed))
    superlative = say(f"awards.superlatives.{_SUPERLATIVES.get(prize.name, 'most')}")
    field = say("awards.any_human" if prize.computers_played else "awards.anybody")
    sentence = say(
        "awards.sole" if prize.lead == "sole" else "awards.joint", deed=deed, superlative=superlative, field=field
    )
    return AwardText(title, sentence)
