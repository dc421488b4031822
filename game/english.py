"""English: the names of numbers and cards, and the sentence for each reason."""

import sys
from collections.abc import Iterable, Mapping
from fractions import Fraction
from string import Formatter

from game.engine.cards import Claim, Rank
from game.engine.reasons import Reason
from game.plain_text import escaped
from game.resources import read_toml


def sentence(reason: Reason) -> str:
    template = read_toml("reasons.toml")[type(reason.cause).__name__.lower()][reason.cause.name.lower()]
    return fill(template, reason.details)


def sentences(reasons: Iterable[Reason]) -> str:
    return " ".join(map(sentence, reasons))


def fill(template: str, blanks: Mapping[str, object]) -> str:
    return _Blanks().vformat(template, (), blanks) if "{" in template else template


def tell(reason: Reason) -> None:
    print(sentence(reason), file=sys.stderr, flush=True)


def number(count: int) -> str:
    words: list[str] = read_toml("words.toml")["numbers"]
    return words[count] if count < len(words) else str(count)


def noun(rank: Rank, count: int) -> str:
    return _counted(read_toml("words.toml")["ranks"][rank.code], count)


def cards(count: int) -> str:
    return counted("card", count)


def counted(thing: str, count: int) -> str:
    return f"{count} {_counted(read_toml('words.toml')['things'][thing], count)}"


def spoken(claim: Claim) -> str:
    return f"{number(claim.size)} {noun(claim.rank, claim.size)}"


def group(cards: Claim) -> str:
    """Cards of one rank, as "a five" or "two fives"."""
    return str(read_toml("words.toml")["one_of"][cards.rank.code]) if cards.size == 1 else spoken(cards)


def in_figures(claim: Claim) -> str:
    return f"{claim.size} {noun(claim.rank, claim.size)}"


def odds(chance: float) -> str:
    times, tries = Fraction(chance).limit_denominator(10).as_integer_ratio()
    return _counted(read_toml("words.toml")["odds"], times).format(times=number(times), tries=number(tries))


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _counted(one_and_many: list[str], count: int) -> str:
    one, many = one_and_many
    return one if count == 1 else many


class _Blanks(Formatter):
    """The forms that assets/reasons.toml describes."""

    def format_field(self, value: object, form: str) -> str:
        match value, form:
            case Reason() as cause, _:
                return sentence(cause)
            case bool(past), _ if "|" in form:
                return form.split("|")[past]
            case float(chance), "chance":
                return percent(chance)
            case Claim() as claim, "figures":
                return in_figures(claim)
            case Claim() as claim, "Spoken":
                return capitalised(spoken(claim))
            case Claim() as claim, _:
                return spoken(claim)
            case Rank() as rank, "Many":
                return capitalised(noun(rank, 2))
            case Rank() as rank, "a":
                return str(read_toml("words.toml")["one_of"][rank.code])
            case Rank() as rank, _:
                return noun(rank, 2)
            case int(count), "words":
                return number(count)
            case int(count), "amount":
                return number(count) if count else str(read_toml("words.toml")["none"])
            case int(count), "most":
                return str(read_toml("words.toml")["at_most"][bool(count)].format(number(count)))
            case int(count), _ if "|" in form:
                return form.split("|")[count != 1]
            case list(groups), "groups":
                return self.format_field([group(each) for each in groups], "and")
            case int(count), "Words":
                return capitalised(number(count))
            case int(count), "cards":
                return cards(count)
            case float(chance), "odds":
                return odds(chance)
            case float(chance), "Odds":
                return capitalised(odds(chance))
            case [*others, last], "and" if others:
                return escaped(read_toml("words.toml")["and"].format(", ".join(map(str, others)), last))
            case list() | dict(), "json":
                return str(read_toml("words.toml")["json"][type(value).__name__])
            case _, "json":
                return str(value)
            case list(items), _:
                return escaped(", ".join(map(str, items)))
        return escaped(format(value, form))
