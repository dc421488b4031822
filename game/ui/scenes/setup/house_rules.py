"""The card of house rules: the game's options, and how the night is spent."""

from functools import partial

from game.engine.actions import Do
from game.resources import read_toml
from game.table.outline import outline_of
from game.ui.scenes.setup.plan import SeatingPlan
from game.ui.scenes.unavailable import Unavailable
from game.ui.widgets.boxes import Column, Gap
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import FADED_INK, NotedSwitch, caption, card_title, paper, pills
from game.ui.wording import Wording

_WIDTH = 356
_MATCHES = (1, 3, 5)
_PARTIES = ("off", "sips", "dares")
_ROOM_FOR_THE_PITCH = 2  # switches


def house_rules(plan: SeatingPlan, say: Wording, foot: Control) -> Control:
    rules, book, customs = plan.rules, read_toml("games.toml")[plan.game], plan.table.customs
    set_option, set_custom = plan.set_option, plan.set_custom
    switches = []
    for option, on in rules.options.items():
        label, note, about = book["options"][option]
        switches.append(NotedSwitch(label, note, on, partial(set_option, option), name=f"option.{option}", about=about))
    if Do.TOD in outline_of(rules).moves:
        alone = len(plan.people) < 2
        switches.append(
            NotedSwitch(
                say("setup.tod_aloud.label"),
                say("setup.tod_aloud.note"),
                customs.tod_aloud,
                partial(set_custom, "tod_aloud"),
                name="tod_aloud",
                about=say("setup.tod_aloud.about"),
                refusal=Unavailable.TOD_ALOUD_ALONE() if alone else None,
            )
        )
    matches = {wins: say("setup.match.length", count=wins) for wins in _MATCHES}
    parties = {party: say(f"setup.parties.{party}") for party in _PARTIES}
    match = [
        caption(say("setup.match.label"), say("setup.match.note", count=customs.match)),
        pills("match", matches, customs.match, partial(set_custom, "match"), say("setup.match.about")),
    ]
    party = [
        caption(say("setup.party.label"), say(f"setup.party_notes.{customs.party}")),
        pills("party", parties, customs.party, partial(set_custom, "party"), say("setup.party.about")),
    ]
    items: list[Control] = [*switches, Column(match, gap=3), Column(party, gap=3)]
    if len(switches) < _ROOM_FOR_THE_PITCH:
        items.insert(0, Paragraph(book["pitch"], 19, FADED_INK))
    spaced = [each for item in (*items, foot) for each in (Gap(), item)]
    return paper(Column([card_title(say("setup.house_rules")), *spaced], gap=0), _WIDTH)
