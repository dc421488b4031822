"""The card of house rules. Its sides have the game's options, the twists, and how the night is spent."""

from functools import partial

from game.engine.actions import Do
from game.resources import read_toml
from game.setup.new_game import cards_each
from game.table.game_features import features_of
from game.ui.scenes.setup.seating_plan import SeatingPlan
from game.ui.scenes.setup.twist_options import twist_options
from game.ui.text.catalogue import TextCatalogue
from game.ui.text.menu_refusals import MenuRefusal
from game.ui.widgets.boxes import Column, Gap
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import FADED_INK, NotedSwitch, caption, paper, pills

_WIDTH = 356
_SIDES = ("rules", "twists", "night")
_MATCHES = (1, 3, 5)
_SHORT_DEALS = (5, 7, 10)
_PARTIES = ("off", "sips", "dares")
_ROOM_FOR_THE_PITCH = 2  # switches


def house_rules(plan: SeatingPlan, say: TextCatalogue, read: Control, open_dares: Handler) -> Control:
    tabs = pills("side", {side: say(f"setup.sides.{side}") for side in _SIDES}, plan.side, plan.turn_to)
    if plan.side == "twists":
        items = twist_options(plan, say)
    else:
        items = [*_rules(plan, say), read] if plan.side == "rules" else _night(plan, say, open_dares)
    return paper(Column([tabs, *(each for item in items for each in (Gap(), item))], gap=0), _WIDTH)


def _rules(plan: SeatingPlan, say: TextCatalogue) -> list[Control]:
    book = read_toml("games.toml")[plan.game]
    switches = list[Control]()
    for option, on in plan.rules.options.items():
        (label, note, about) = map(say.fill, book["options"][option])
        change = partial(plan.set_option, option)
        switches.append(NotedSwitch(label, note, on, change, name=f"option.{option}", about=about))
    deals = {0: say("setup.cards.all")} | {cards: str(cards) for cards in _SHORT_DEALS}
    deal = [
        caption(say("setup.cards.label"), say("setup.cards.note", count=cards_each(plan.game, plan.table) or 0)),
        pills("cards", deals, plan.table.cards or 0, plan.set_cards, say("setup.cards.about")),
    ]
    pitch = [Paragraph(say.pitch(plan.game), 19, FADED_INK)] if len(switches) < _ROOM_FOR_THE_PITCH else []
    standing = _switch(plan, say, "last_standing")
    if standing.on:
        return [*switches, standing, Paragraph(standing.about, 16, FADED_INK)]
    return [*pitch, *switches, standing, Column(deal, gap=3, is_group=True)]


def _switch(plan: SeatingPlan, say: TextCatalogue, custom: str) -> NotedSwitch:
    label, note, about = (say(f"setup.switches.{custom}.{part}") for part in ("label", "note", "about"))
    change = partial(plan.set_night_option, custom)
    return NotedSwitch(label, note, getattr(plan.table.night, custom), change, name=custom, about=about)


def _night(plan: SeatingPlan, say: TextCatalogue, open_dares: Handler) -> list[Control]:
    night = plan.table.night
    set_night_option = plan.set_night_option
    matches = {wins: say("setup.match.length", count=wins) for wins in _MATCHES}
    parties = {party: say(f"setup.parties.{party}") for party in _PARTIES}
    match = [
        caption(say("setup.match.label"), say("setup.match.note", count=night.match)),
        pills("match", matches, night.match, partial(set_night_option, "match"), say("setup.match.about")),
    ]
    party = [
        caption(say("setup.party.label"), say(f"setup.party_notes.{night.party}")),
        pills("party", parties, night.party, partial(set_night_option, "party"), say("setup.party.about")),
    ]
    items: list[Control] = [
        *[Column(match, gap=3, is_group=True)] * (not night.last_standing),
        Column(party, gap=3, is_group=True),
        _switch(plan, say, "hints"),
    ]
    if Do.TOD in features_of(plan.rules).moves:
        items.append(aloud := _switch(plan, say, "tod_aloud"))
        aloud.refusal = MenuRefusal.TOD_ALOUD_ALONE() if len(plan.people) < 2 else None
    return [*items, Button(say("party.own.heading"), open_dares, name="dares", size=19, height=42)]
