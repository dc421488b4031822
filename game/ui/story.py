"""A game told in hindsight."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.decision import Tell
from game.engine import events
from game.engine.actions import Line
from game.engine.events import Fault
from game.table.hindsight import Deed, Hindsight
from game.ui.wording import as_object
from game.words import cards, in_figures, spoken

_TELLS = {
    Tell.SWEAT: "broke into a sweat",
    Tell.GLANCE: "glanced about",
    Tell.BLINK: "blinked a lot",
    Tell.GRIN: "grinned",
    Tell.FIDGET: "fidgeted",
    Tell.PAUSE: "took a long time",
    Tell.PHRASE: "said “honest”",
}
_FAULTS = {Fault.CARDS: "a lie", Fault.COUNT: "a miscount", Fault.SKIP: "a skip"}


class Highlight(NamedTuple):
    title: str
    text: str
    deed: Deed


def highlights(game: Hindsight) -> list[Highlight]:
    names, found = [seat.name for seat in game.seats], []
    if deed := game.boldest_bluff():
        text = f"{names[deed.play.seat]} passed this off as {spoken(deed.play.claim)}."
        found.append(Highlight("The boldest bluff", text, deed))
    if (deed := game.worst_call()) and deed.caller is not None:
        text = f"{names[deed.caller]} doubted {spoken(deed.play.claim)}, and picked up {cards(deed.pile)}."
        found.append(Highlight("The worst call", text, deed))
    if deed := game.lie_that_won():
        text = f"{names[deed.play.seat]} said {spoken(deed.play.claim)}, and nobody called."
        found.append(Highlight("The lie that won", text, deed))
    return found


def verdict_on(deed: Deed, names: Sequence[str]) -> str:
    what = " and ".join(name for fault, name in _FAULTS.items() if fault in deed.faults) or "the truth"
    caller = "" if deed.caller is None else as_object(names[deed.caller])
    if deed.faults:
        outcome = f", caught by {caller}" if caller else ", and it got through"
    else:
        outcome = f", wrongly called by {caller}" if caller else ""
    tell = f" The tell: {names[deed.play.seat]} {_TELLS[deed.tell]}." if deed.tell else ""
    return f"{what[0].upper()}{what[1:]}{outcome}.{tell}"


def headline(event: events.Event, names: Sequence[str]) -> str:
    match event:
        case events.Dealt():
            return f"{names[event.dealer]} dealt"
        case events.Played():
            return f"{names[event.seat]} said {spoken(event.claim)}{', blind' if event.blind else ''}"
        case events.Called():
            return f"{names[event.seat]} called, {'rightly' if event.faults else 'wrongly'}"
        case events.PickedUp():
            return f"{names[event.seat]} picked up {cards(event.size)}"
        case events.PutAside():
            spent = "" if event.spender is None else f"{names[event.spender]} spent a joker: "
            return f"{spent}{cards(event.size)} went aside"
        case events.Said():
            return f"{names[event.seat]}: “{remark(event)}”"
        case (
            events.Passed()
            | events.JokerWon()
            | events.TodSaid()
            | events.Lapsed()
            | events.Caught()
            | events.Showed()
            | events.Won()
        ):
            return f"{names[event.seat]} {_DEEDS[type(event)]}"
    return ""


def remark(event: events.Said) -> str:
    if event.holding:
        return f"I hold {in_figures(event.holding)}"
    return "I doubt it" if event.line is Line.DOUBT else "I believe it"


_DEEDS = {
    events.Passed: "passed",
    events.JokerWon: "won a joker",
    events.TodSaid: "said “Kneel before Tod!”",
    events.Lapsed: "forgot Tod",
    events.Caught: "caught the missed Tod",
    events.Showed: "showed some cards",
    events.Won: "won",
}
